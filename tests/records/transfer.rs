//! Exports and imports.

use crate::endings::{lost, won};
use crate::{export, fresh, games_played, import, import_all, lists, try_import};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::records::HouseRules;
use pipsweeper::internals::records::{
    GameKind, ImportError, Imported, MinesResult, Settings, Theme, Timestamp,
};
use pipsweeper::internals::yatzy::{Player, Rules, Skill};
use serde_json::json;

#[test]
fn an_import_into_an_empty_store_gives_the_same_records() {
    for count in [0, 40, 1_200] {
        let mut first = fresh(1);
        first.records.set_settings(Settings { theme: Theme::Dark, ..Settings::default() });
        first.play(count);
        first.clock -= 86_400_000;
        first.play(10);
        let play = first.mines(Spec::HARD, false, 20);
        first.keep(play.clone());
        let exported = export(&mut first);
        let mut second = fresh(2);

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

#[test]
fn house_rules_come_along_and_replace_none() {
    let house =
        |name: &str, text: &str| HouseRules { name: name.into(), rules: text.parse().unwrap() };
    let ours = vec![house("Mökki", "maxi,bonus=25"), house("Home", "maxi,bonus=30")];
    let theirs = vec![
        house("Mökki", "maxi,bonus=1"),
        house("Hem", "maxi,bonus=30"),
        house("Stugan", "maxi,bonus=2"),
    ];
    let mut device = fresh(1);
    let mut other = fresh(2);
    device.records.set_settings(Settings { house_rules: ours.clone(), ..Settings::default() });
    other.records.set_settings(Settings { house_rules: theirs.clone(), ..Settings::default() });
    for _twice in 0..2 {
        import(&mut device, &export(&mut other));
        let added = [house("Mökki 2", "maxi,bonus=1"), theirs[2].clone()];
        assert_eq!(device.records.settings().house_rules, [&ours[..], &added].concat());
    }
}

/// Three devices play, set their clocks wrong and pass old and new exports around. Each always
/// counts exactly the games that it could have heard of.
#[test]
fn overlapping_imports_count_every_game_once() {
    for (seed, most_games) in [(1, 30), (2, 30), (3, 300)] {
        let mut chance = Chance::new(seed);
        let mut devices = [1, 2, 3].map(|number| fresh(10 * seed + number));
        // How many of each device's games each device knows.
        let mut known = [[0_u32; 3]; 3];
        let mut exports = Vec::new();
        for _ in 0..16 {
            let index = chance.below(3) as usize;
            let device = &mut devices[index];
            let known = &mut known[index];
            let games = chance.below(most_games);
            device.clock -= i64::from(chance.below(3) / 2 * games) * 200_000;
            // Games without a move to speak of, since only their number matters.
            let play = device.mines(Spec::EASY, true, 30);
            for _ in 0..games {
                let mut play = play.clone();
                play.info = device.records.new_info();
                device.end(play.clone());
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
fn two_stores_agree_once_each_has_imported_the_other() {
    let mut devices = [fresh(1), fresh(2)];
    let exports = devices.each_mut().map(|device| {
        device.play(300);
        export(device)
    });
    import(&mut devices[0], &exports[1]);
    import(&mut devices[1], &exports[0]);
    assert_eq!(lists(&devices[0].records), lists(&devices[1].records));
    let merged = export(&mut devices[0]);
    for again in exports.iter().chain([&merged]) {
        assert_eq!(import(&mut devices[1], again), 0);
    }
    assert_eq!(devices.each_ref().map(|device| games_played(&device.records)), [600; 2]);
}

#[test]
fn an_exported_game_stays_ranked_on_both_sides_and_its_first_ending_stands() {
    let mut first = fresh(1);
    let mut second = fresh(2);
    let play = first.mines(Spec::HARD, false, 20);
    first.keep(play);
    import(&mut second, &export(&mut first));
    second.clock -= 86_400_000;
    let exports = [&mut first, &mut second].map(|device| {
        let play = crate::unfinished_mines(&device.records).unwrap().clone();
        assert!(play.info.is_ranked());
        device.end(lost(play));
        export(device)
    });
    assert_eq!([import(&mut first, &exports[1]), import(&mut second, &exports[0])], [0, 0]);
    assert_eq!(first.records.history().games()[0].finished.unix_millis(), second.clock);
    assert_eq!(second.records.history().games()[0].finished.unix_millis(), second.clock);
}

#[test]
fn a_real_ending_beats_an_abandonment_and_the_import_says_so() {
    let mut home = fresh(1);
    let mut away = fresh(2);
    let mut play = home.mines(Spec::HARD, false, 20);
    let day = "2026-01-01".parse().unwrap();
    play.info.daily = Some(day);
    home.keep(play.clone());
    assert_eq!(import_all(&mut away, &export(&mut home)).unfinished, 1);
    away.records.give_up(&play.info.id, Timestamp::default());
    home.end(won(play));
    let exports = [export(&mut away), export(&mut home)];

    let told = [&mut home, &mut away].into_iter().zip(exports).map(|(device, export)| {
        let imported = import_all(device, &export);
        let history = device.records.history();
        assert_eq!(history.games()[0].mines().unwrap().result, MinesResult::Won);
        assert_eq!((history.games().len(), history.daily_streak(day)), (1, 1));
        imported
    });
    let changed = Imported { endings: 1, daily: 1, ..Imported::default() };
    assert_eq!(Vec::from_iter(told), [Imported::default(), changed]);
}

#[test]
fn a_name_given_after_an_export_travels_with_the_next_and_an_old_export_does_not_undo_it() {
    let mut home = fresh(1);
    let mut away = fresh(2);
    let play = won(home.mines(Spec::EASY, false, 20));
    let now = home.end(play.clone());
    let unnamed = export(&mut home);
    import(&mut away, &unnamed);
    for name in ["Anna", "Aino"] {
        home.records.rename(&play.info.id, 0, name, now);
        assert_eq!(import_all(&mut away, &export(&mut home)).names, 1);
        import(&mut away, &unnamed);
        assert_eq!(away.records.history().games()[0].names()[0].text, name);
    }
}

#[test]
fn games_from_hundreds_of_origins_are_added_once() {
    let games = Vec::from_iter((0..6_000).map(|number| {
        let finished = Timestamp::from_unix_millis(number * 100_000).to_string();
        json!({
            "id": format!("g{number}"), "game": "mines", "finished": finished, "level": "easy",
            "result": "lost", "millis": 1, "origin": format!("o{}", number % 600),
            "serial": number / 600 + 1,
        })
    }));
    let file = json!({ "version": 1, "games": games });
    let mut device = fresh(1);
    assert_eq!([(); 3].map(|()| import(&mut device, &file)), [6_000, 0, 0]);
}

#[test]
fn an_import_replaces_no_setting_or_unfinished_game() {
    let [mut ours, mut theirs] = [(1, "Aino"), (2, "Eero")].map(|(seed, name)| {
        let mut device = fresh(seed);
        device.records.name_me(name);
        let play = device.mines(Spec::HARD, false, 20);
        device.keep(play.clone());
        device
    });
    let before = crate::unfinished_mines(&ours.records).cloned();
    let told = Imported { settings_left_out: true, unfinished_left_out: 1, ..Imported::default() };
    assert_eq!(import_all(&mut ours, &export(&mut theirs)), told);
    assert_eq!(ours.records.my_name(), "Aino");
    assert_eq!(crate::unfinished_mines(&ours.records), before.as_ref());
}

#[test]
fn settings_travel_without_the_game_that_is_open() {
    let mut ours = fresh(1);
    let mut theirs = fresh(2);
    let settings = |theme, kind| Settings { theme, on_screen: Some(kind), ..Settings::default() };
    ours.records.set_settings(settings(Theme::default(), GameKind::Mines));
    theirs.records.set_settings(settings(Theme::Dark, GameKind::Yatzy));
    import(&mut ours, &export(&mut theirs));
    assert_eq!(*ours.records.settings(), settings(Theme::Dark, GameKind::Mines));
}

#[test]
fn a_game_among_computers_counts_as_imported() {
    let mut first = fresh(1);
    let computer = Player { name: String::new(), computer: Some(Skill::Easy) };
    let play = first.yatzy(Rules::FORCED, vec![computer], 15);
    first.end(play.clone());
    assert_eq!(import(&mut fresh(2), &export(&mut first)), 1);
}

#[test]
fn an_export_reads_the_same_however_it_was_saved() {
    let mut device = fresh(1);
    device.play(5);
    let clean = export(&mut device);
    let text = format!("{clean:#}");
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let narrow = [
        text.replace('\n', " \r\n"),
        text.replace('\n', "\r"),
        text.replace("\n  ", "\n\u{a0}\u{200b}"),
        format!("\u{feff}My games\n\n{text}\u{1a}"),
        text.replacen('[', &format!("[{}", "\n".repeat(3 << 20)), 1),
    ];
    for bytes in narrow.map(String::into_bytes).into_iter().chain([wide]) {
        let mut other = fresh(2);
        try_import(&mut other, &bytes).unwrap();
        assert!(export(&mut other) == clean);
    }
}

#[test]
fn a_refusal_names_the_line() {
    let refusal = |file: &[u8]| try_import(&mut fresh(1), file).unwrap_err();
    let wrong = refusal(b"Title\n{\n\"version\": 1,\n\"games\": 3}");
    assert!(matches!(wrong, ImportError::Malformed { line: 4, .. }), "{wrong:?}");
    let wrong = refusal(b"{\"version\": 1,\r\n\"games\": [\r\n{\r\n\"id\": 1\r\n}]}");
    assert!(matches!(wrong, ImportError::Malformed { line: 3, .. }), "{wrong:?}");
    assert_eq!(refusal(b"{\n\"games\": [{\"name\": \"\xe4\"}]}"), ImportError::NotText { line: 2 });
    assert_eq!(refusal(b"{\0\"\0"), ImportError::NotText { line: 1 });
}

#[test]
fn a_value_that_never_ends_is_refused_at_the_limit() {
    let endless = std::io::Read::chain(&b"{\"x\": "[..], std::io::repeat(b'['));
    let refusal = fresh(1).records.import(endless, Timestamp::default());
    assert_eq!(refusal, Err(ImportError::TooLarge { limit_mib: 64 }));
}
