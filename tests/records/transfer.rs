//! Exports and imports, within the bound and past it.

use crate::{export, fresh, games_played, import, lists};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::{Export, ImportError, Kind, Settings, Theme, Unranked};
use pipsweeper::internals::yatzy::{Player, RuleSet, Skill};

#[test]
fn an_import_into_an_empty_store_gives_the_same_records() {
    for count in [0, 40, 5_200] {
        let mut first = fresh(1);
        first.records.set_settings(Settings { theme: Theme::Dark, ..Settings::default() });
        first.play(count);
        first.clock -= 86_400_000;
        first.play(10);
        let play = first.mines(Spec::HARD, false, 20);
        first.records.keep_mines(&play);
        let (exported, mut second) = (export(&mut first), fresh(2));

        assert_eq!(import(&mut second, &exported), count as u32 + 10);
        assert!(export(&mut second) == exported);
        assert_eq!(lists(&second.records), lists(&first.records));
        assert_eq!(second.records.history().totals(), first.records.history().totals());
        for device in [&mut first, &mut second] {
            assert_eq!(import(device, &exported), 0);
            assert!(export(device) == exported);
        }
    }
}

/// Three devices play, set their clocks wrong and pass old and new exports around. Each always
/// counts exactly the games that it could have heard of.
#[test]
fn overlapping_imports_count_every_game_once_also_past_the_bound() {
    for (seed, most_games) in [(1, 30), (2, 30), (3, 2_500)] {
        let mut chance = Chance::new(seed);
        let mut devices = [1, 2, 3].map(|number| fresh(10 * seed + number));
        // How many of each device's games each device knows.
        let mut known = [[0_u32; 3]; 3];
        let mut exports = Vec::new();
        for _ in 0..16 {
            let index = chance.below(3) as usize;
            let (device, known) = (&mut devices[index], &mut known[index]);
            let games = chance.below(most_games);
            device.clock -= i64::from(chance.below(3) / 2 * games) * 200_000;
            // Games without a move to speak of, since only their number matters.
            let play = device.mines(Spec::EASY, true, 30);
            for _ in 0..games {
                let (mut play, now) = (play.clone(), device.later());
                play.standing = device.records.new_standing();
                device.records.end_mines(&play, now);
            }
            known[index] += games;
            exports.push((export(device), *known));

            let (other, theirs) = &exports[chance.below(exports.len() as u32) as usize];
            let before: u32 = known.iter().sum();
            known.iter_mut().zip(theirs).for_each(|(ours, theirs)| *ours = *theirs.max(ours));
            let after: u32 = known.iter().sum();
            assert_eq!(import(device, other), after - before);
            assert_eq!(games_played(&device.records), after);
        }
        assert!(known.iter().any(|it| it.iter().sum::<u32>() > 3 * most_games));
    }
}

#[test]
fn two_full_stores_agree_once_each_has_imported_the_other() {
    let mut devices = [fresh(1), fresh(2)];
    let exports = devices.each_mut().map(|device| {
        device.play(3_000);
        export(device)
    });
    import(&mut devices[0], &exports[1]);
    import(&mut devices[1], &exports[0]);
    assert_eq!(lists(&devices[0].records), lists(&devices[1].records));
    let merged = export(&mut devices[0]);
    for again in exports.iter().chain([&merged]) {
        assert_eq!(import(&mut devices[1], again), 0);
    }
    assert_eq!(devices.each_ref().map(|device| games_played(&device.records)), [6_000; 2]);
}

#[test]
fn an_exported_game_is_unranked_on_both_sides_and_its_first_ending_stands() {
    let (mut first, mut second) = (fresh(1), fresh(2));
    let play = first.mines(Spec::HARD, false, 20);
    first.records.keep_mines(&play);
    import(&mut second, &export(&mut first));
    second.clock -= 86_400_000;
    let exports = [&mut first, &mut second].map(|device| {
        let (play, now) = (device.records.unfinished_mines().unwrap().clone(), device.later());
        assert_eq!(play.standing.unranked, [Unranked::Exported]);
        device.records.end_mines(&play, now);
        export(device)
    });
    assert_eq!([import(&mut first, &exports[1]), import(&mut second, &exports[0])], [0, 0]);
    assert_eq!(first.records.history().games()[0].finished.unix_millis(), second.clock);
    assert_eq!(second.records.history().games()[0].finished.unix_millis(), second.clock);
}

#[test]
fn an_import_replaces_no_setting_or_unfinished_game() {
    let [mut ours, mut theirs] = [(1, "Aino"), (2, "Eero")].map(|(seed, name)| {
        let mut device = fresh(seed);
        device.records.set_settings(Settings { name: name.into(), ..Settings::default() });
        let play = device.mines(Spec::HARD, false, 20);
        device.records.keep_mines(&play);
        device
    });
    let before = ours.records.unfinished_mines().cloned();
    import(&mut ours, &export(&mut theirs));
    assert_eq!(ours.records.settings().name, "Aino");
    assert_eq!(ours.records.unfinished_mines(), before.as_ref());
}

#[test]
fn settings_travel_without_the_game_that_is_open() {
    let (mut ours, mut theirs) = (fresh(1), fresh(2));
    let settings = |theme, kind| Settings { theme, on_screen: Some(kind), ..Settings::default() };
    ours.records.set_settings(settings(Theme::default(), Kind::Mines));
    theirs.records.set_settings(settings(Theme::Dark, Kind::Yatzy));
    import(&mut ours, &export(&mut theirs));
    assert_eq!(*ours.records.settings(), settings(Theme::Dark, Kind::Mines));
}

#[test]
fn a_game_among_computers_counts_as_imported() {
    let mut first = fresh(1);
    let computer = Player { name: String::new(), computer: Some(Skill::Easy) };
    let (play, now) = (first.yatzy(RuleSet::Forced, vec![computer], 15), first.later());
    first.records.end_yatzy(&play, now);
    assert_eq!(import(&mut fresh(2), &export(&mut first)), 1);
}

#[test]
fn cleared_records_come_back_from_their_export() {
    let mut device = fresh(1);
    device.play(30);
    let (exported, before) = (export(&mut device), lists(&device.records));
    device.records.clear();
    assert!(device.save() && games_played(&device.records) == 0);
    assert_eq!(import(&mut device, &exported), 30);
    assert_eq!(lists(&device.records), before);
}

#[test]
fn an_export_reads_the_same_however_it_was_saved() {
    let mut device = fresh(1);
    device.play(5);
    let clean = export(&mut device);
    let value: serde_json::Value = serde_json::from_slice(&clean.to_json()).unwrap();
    let text = format!("{value:#}");
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let narrow =
        [text.replace('\n', " \r\n"), text.replace('\n', "\r"), format!("My games\n\n{text}")];
    for bytes in narrow.map(String::into_bytes).into_iter().chain([wide]) {
        assert_eq!(Export::from_json(&bytes).as_ref(), Ok(&clean));
    }
    let wrong = Export::from_json(b"Title\n{\n\"version\": 1,\n\"games\": 3}");
    assert!(matches!(wrong, Err(ImportError::Malformed { line: 4, .. })), "{wrong:?}");
}
