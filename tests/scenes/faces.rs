//! Faces, Yatzy's menu and its first turn, and a family on one phone.

use crate::driver::{DESKTOP, Driver, PHONE, launch};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::scenes::faces::Face;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Key, Request};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::{Player, Row, Rules, Skill};

fn people(names: &[&str]) -> Vec<Player> {
    names.iter().map(|&name| Player { name: name.into(), computer: None }).collect()
}

fn newcomer(change: impl FnOnce(&mut Launch)) -> Driver {
    let mut launch = Launch { skips_guides: false, ..launch(true) };
    change(&mut launch);
    Driver::new(PHONE, launch, MemoryStorage::default())
}

#[test]
fn doing_what_the_guide_says_scores_a_first_turn_that_stays_ranked() {
    for entropy in 1..=12 {
        let mut driver = newcomer(|launch| launch.entropy = entropy);
        driver.start(GameKind::Yatzy);
        while driver.has(Text::FirstTurnSkip) {
            let game = driver.yatzy();
            let said = driver.text().to_owned();
            let is_named =
                |row: &Row| said.contains(&format!("Tap {} to", driver.language().text(*row)));
            if said.contains("shining dice") {
                let dice = game.dice().unwrap();
                let commonest = dice.iter().copied().max_by_key(|&it| (dice.counts().of(it), it));
                let face = game.held().iter().next().map_or(commonest.unwrap(), |it| dice[it]);
                driver.hold(game.loose().iter().find(|&place| dice[place] == face).unwrap());
            } else if let Some(row) = game.legal_rows().iter().find(is_named) {
                driver.score(row);
            } else {
                driver.expect("Throw");
                driver.press(Text::YatzyThrow);
            }
        }
        driver.expect("Now fill the other rows, once each!");
        assert!(driver.yatzy().card().total() > 0);
        assert!(driver.unfinished_yatzy().unwrap().info.is_ranked());
    }
}

#[test]
fn the_guide_can_be_skipped_and_comes_only_to_a_newcomer() {
    let mut driver = newcomer(|_| {});
    driver.start(GameKind::Yatzy);
    driver.press(Text::FirstTurnSkip);
    assert!(!driver.has(Text::FirstTurnSkip));
    driver.finish_yatzy();
    let mut with_records = driver.restarted();
    with_records.go_home();
    with_records.start(GameKind::Yatzy);
    let mut seeded = newcomer(|launch| launch.seed = Some(7));
    seeded.start(GameKind::Yatzy);
    let started = newcomer(|launch| launch.start = Some(GameKind::Yatzy));
    for driver in [with_records, seeded, started] {
        assert!(driver.has(Text::YatzyThrow) && !driver.has(Text::FirstTurnSkip));
    }
}

#[test]
fn the_menu_is_short_and_a_group_keeps_its_seats() {
    let mut driver = Driver::phone();
    driver.set(|settings| settings.players = people(&["Aino", "Eero", "Ukki"]));
    driver.start(GameKind::Yatzy);
    driver.key(Key::Escape);
    for who in [Text::WhoAlone, Text::WhoComputer, Text::WhoRealDice, Text::WhoPeople] {
        driver.press(who);
        let controls = driver.stage.controls();
        assert!(controls.iter().filter(|it| matches!(it.id, Id::Text(_))).count() <= 10);
    }
    driver.follow(&[Text::SetupRules, Text::RulesScandinavian, Text::CommonStart]);
    let game = driver.yatzy();
    assert_eq!(game.players(), people(&["Aino", "Eero", "Ukki"]));
    assert!(*game.rules() == Rules::SCANDINAVIAN && !game.has_real_dice());
}

#[test]
fn the_lower_half_says_once_that_it_is_open() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Yatzy);
    for turn in 1..=14 {
        driver.play_turn();
        assert_eq!(driver.text().contains("lower rows are open"), turn == 6, "after turn {turn}");
    }
}

#[test]
fn a_chosen_face_outlasts_a_game_a_name_and_a_restart() {
    let mut driver = Driver::new(DESKTOP, launch(false), MemoryStorage::default());
    for label in ["Yatzy", "Picture of Player 1", "Owl", "Colour 4", "OK", "Start"] {
        driver.press(label);
    }
    driver.finish_yatzy();
    driver.press(Text::OverNickname);
    driver.write("Aino");
    driver.key(Key::Enter);
    assert_eq!(Face::called(driver.restarted().records(), "aino"), Face::new(6, 3));
}

#[test]
fn a_table_has_no_two_faces_alike_and_keeps_them_through_a_game_and_a_rematch() {
    let names = ["Aino", "Eero", "Mummo", "Ukki", "Bo", "Åsa"];
    let mut driver = Driver::desktop();
    names[..4].iter().for_each(|name| driver.records().choose_face(name, 2, 2));
    driver.set(|settings| (settings.players, settings.rules) = (people(&names), Rules::FORCED));
    let mut faces = Face::of_table(driver.records(), &people(&names));
    for (seat, face) in faces.iter().enumerate() {
        let differs = |other: &Face| other.colour != face.colour && other.portrait != face.portrait;
        assert!(faces[..seat].iter().all(differs));
    }
    driver.start(GameKind::Yatzy);
    driver.finish_yatzy();
    driver.press(Text::YatzyRematch);
    faces.rotate_left(1);
    let game = driver.yatzy();
    assert_eq!(Face::of_table(driver.records(), game.players()), faces);
}

#[test]
fn a_guest_gives_way_to_a_chosen_face() {
    let mut driver = Driver::desktop();
    driver.records().choose_face("Åsa", 1, 1);
    let faces = Face::of_table(driver.records(), &people(&["Åsa", "Player 2"]));
    assert!(faces[0] == Face::new(1, 1) && faces[1].colour != faces[0].colour);
}

#[test]
fn a_family_on_a_phone_sees_whose_turn_it_is_and_the_whole_card_with_whole_names() {
    let mut driver = Driver::phone();
    driver.set(|settings| settings.players = people(&["Marianne", "Markus", "Mummo", "Ukki"]));
    driver.start(GameKind::Yatzy);
    driver.play_turn();
    driver.wait(1_000);
    driver.expect("Markus\nYour turn!");
    let total = driver.yatzy().cards()[0].total();
    assert!(driver.has(&format!("Marianne: {total} points")));
    driver.press(Text::SheetWhole);
    assert!(driver.stage.ui().shortened().is_empty(), "{:?}", driver.stage.ui().shortened());
    driver.expect("Whole card");
}

#[test]
fn a_computer_reacts_to_its_zero_and_to_the_end() {
    let mut driver = Driver::desktop();
    let players =
        vec![Player::default(), Player { name: String::new(), computer: Some(Skill::Easy) }];
    driver.set(|settings| (settings.players, settings.rules) = (players, Rules::FORCED));
    driver.start(GameKind::Yatzy);
    driver.finish_yatzy();
    let entry = driver.last_game();
    let game = driver.records().yatzy_game(&entry).unwrap();
    let card = game.cards()[1];
    let zeros = card.filled().iter().filter(|&row| card.row(row) == Some(0)).count();
    assert!(zeros > 0);
    assert_eq!(driver.heard().lines().filter(|&line| line == "Bleep: Oops. Beep.").count(), zeros);
    driver.expect(if game.leaders().contains(&1) {
        "Bleep: Who, me?"
    } else {
        "Bleep: That was fun!"
    });
}

#[test]
fn a_finished_card_is_saved_as_a_picture_from_its_details() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.rules = Rules::FORCED);
    driver.start(GameKind::Yatzy);
    driver.finish_yatzy();
    driver.go_home();
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    driver.press(Id::Item("game", 0));
    driver.follow(&[Text::YatzyPicture, Text::YatzyPicture]);
    assert!(driver.requests.iter().any(|it| matches!(it, Request::SharePicture { .. })));
}
