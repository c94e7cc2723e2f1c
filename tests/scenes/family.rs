//! House rules, the scorepad, the podium and people.

use crate::driver::{Driver, launch, screen};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Meetings, Opponent, Unranked};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Key, Request};
use pipsweeper::internals::words::{Named, Text};
use pipsweeper::internals::yatzy::{Player, Row, Rules, Skill};

fn seat(driver: &mut Driver, names: &[&str], rules: Rules, real_dice: bool) {
    let players = names.iter().map(|&name| Player { name: name.into(), computer: None }).collect();
    driver.set(|settings| {
        (settings.players, settings.rules, settings.real_dice) = (players, rules, real_dice)
    });
    driver.start(GameKind::Yatzy);
}

#[test]
fn house_rules_are_kept_under_a_name_and_played() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::GameYatzy, Text::HouseTitle, Text::RulesMaxi, Text::HouseBonus]);
    driver.write("25");
    driver.press(Text::HouseKeep);
    driver.write("Mökki");
    driver.key(Key::Enter);
    driver.expect("Bonus 25 from 84");

    let mut driver = driver.restarted();
    assert_eq!(driver.records().settings().house_rules[0].name, "Mökki");
    driver.start(GameKind::Yatzy);
    driver.finish_yatzy();
    assert_eq!(driver.last_game().yatzy().unwrap().rules.to_string(), "maxi,bonus=25");
}

#[test]
fn maxi_says_that_its_hints_are_estimates_and_calls_no_computer_perfect() {
    let mut driver = Driver::phone();
    driver.set(|settings| {
        settings.players.push(Player { computer: Some(Skill::Perfect), ..Player::default() })
    });
    driver.follow(&[
        Text::GameYatzy,
        Text::RulesMaxi,
        Text::CommonStart,
        Text::YatzyThrow,
        Text::CommonHint,
    ]);
    driver.expect("by estimate");
    assert_eq!(driver.yatzy().players()[1].name, "Expert CPU");
}

#[test]
fn six_players_on_a_phone_have_rows_for_a_thumb() {
    let mut driver = Driver::new(screen(780, 1440, 2.0), launch(true), MemoryStorage::default());
    seat(&mut driver, &["Marianne", "Markus", "C", "D", "E", "F"], Rules::SCANDINAVIAN, false);
    driver.press(Text::YatzyThrow);
    assert!(driver.rect(Text::RowChance).h >= 2 * 40);
    assert!(driver.has("Markus: 0 points"));
}

#[test]
fn a_scorepad_keeps_each_die_and_gives_a_review_to_one_who_enters_throws() {
    let mut driver = Driver::phone();
    seat(&mut driver, &["Aino", "Eero"], Rules::SCANDINAVIAN, true);
    assert!(driver.requests.contains(&Request::KeepAwake(true)));
    driver.press(Text::PadEnterThrows);
    driver.write("663");
    let mut driver = driver.restarted();
    driver.write("21");
    driver.hold(0);
    driver.hold(1);
    driver.write("666");
    assert_eq!(driver.yatzy().dice().unwrap().to_string(), "66666");
    driver.press(Text::CommonHint);
    driver.expect("Best: Score Yatzy");

    for row in Vec::from_iter(Rules::SCANDINAVIAN.rows().iter()).into_iter().rev() {
        if row != Row::Yatzy {
            driver.write("12346");
        }
        driver.press(row.text());
        driver.press(row.text());
        driver.press(Id::Item("points", 0));
    }
    driver.press(Text::RowSixes);
    driver.press(Id::Item("more", 0));
    driver.press(Id::Item("points", 24));
    driver.press(Text::PadFinish);
    driver.expect("Aino wins!");
    assert!(driver.requests.contains(&Request::KeepAwake(false)));

    let entry = driver.last_game();
    let seats = &entry.yatzy().unwrap().players;
    assert_eq!([seats[0].score, seats[1].score], [50 + 16 + 16, 24]);
    assert!(seats[0].lost_tenths.is_some() && seats[1].lost_tenths.is_none());
    assert!(
        entry.info.has(&Unranked::RealDice)
            && driver.records().history().all_high_scores().is_empty()
    );
    assert!(driver.records().yatzy_game(&entry).is_some());
    driver.press(Text::YatzyPicture);
    assert!(matches!(driver.requests.last(), Some(Request::SharePicture { .. })));
}

#[test]
fn a_scorepad_says_what_it_wrote_and_whose_card_is_in_view() {
    let mut driver = Driver::phone();
    seat(&mut driver, &["Aino", "Eero", "Mummo", "Ukki"], Rules::MAXI, true);
    driver.press("Ukki: 0 points");
    driver.expect("Ukki's card");
    driver.expect("It is Aino's turn.");
    driver.press(Text::RowPair);
    driver.press(Id::Item("points", 12));
    driver.expect("Ukki scored 12 points in Pair.");
    driver.press(Text::YatzyUndo);
    driver.expect("Aino, round 1/20");

    driver.write("666551");
    driver.press(Text::RowFullHouse);
    driver.expect("Aino scored 28 points in Full house.");
}

#[test]
fn a_game_with_real_dice_tells_of_its_goal() {
    let mut driver = Driver::desktop();
    seat(&mut driver, &["Aino"], Rules::SCANDINAVIAN, true);
    for row in Rules::SCANDINAVIAN.rows().iter() {
        driver.write("12346");
        driver.press(row.text());
    }
    driver.press(Text::PadFinish);
    assert!(driver.heard().contains("Goal reached"));
}

#[test]
fn the_setup_says_how_each_seated_computer_plays() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::GameYatzy, Text::SetupAddComputer]);
    driver.press(Id::Item("seat-kind", 1));
    driver.expect("Perfect plays for the highest average");
    driver.press(Text::RulesMaxi);
    driver.expect("Expert plays for the highest average");
    driver.press(Id::Item("seat-kind", 1));
    driver.expect("Champion plays to beat you");
}

#[test]
fn a_rematch_passes_the_first_turn_on_and_a_retry_keeps_the_seats() {
    let mut driver = Driver::desktop();
    seat(&mut driver, &["Aino", "Eero"], Rules::FORCED, false);
    driver.finish_yatzy();
    driver.expect("played best");
    driver.press(Text::YatzyRematch);
    assert_eq!(driver.yatzy().player().name, "Eero");

    driver.go_home();
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    driver.press(Id::Item("game", 0));
    driver.press(Text::DetailsRetry);
    assert_eq!(
        Vec::from_iter(driver.yatzy().players().iter().map(|it| &it.name)),
        ["Aino", "Eero"]
    );
}

#[test]
fn two_names_are_merged_into_one_person_with_one_record() {
    let mut driver = Driver::desktop();
    let mut meetings = Meetings::default();
    for name in ["Aino", "Ainoo"] {
        seat(&mut driver, &[name, "Eero"], Rules::FORCED, false);
        driver.finish_yatzy();
        let scores = driver.last_game().yatzy().unwrap().players.clone();
        meetings.won += u32::from(scores[0].score > scores[1].score);
        meetings.lost += u32::from(scores[0].score < scores[1].score);
        driver.go_home();
    }
    driver.follow(&[Text::RecordsTitle, Text::PeopleTitle, Text::PeopleRename]);
    driver.write("Aino");
    driver.follow(&[Text::CommonOk, Text::PeopleMerge]);

    let mut driver = driver.restarted();
    let history = driver.records().history().clone();
    assert_eq!(history.people(), ["Aino", "Eero"]);
    assert_eq!(history.person("Aino", None).opponents[&Opponent::Person("Eero".into())], meetings);
    driver.follow(&[Text::GameYatzy, Text::SetupAddPerson]);
    driver.set(|settings| settings.players[1].name.clear());
    driver.press("Name of player 3");
    driver.press("Eero");
    assert_eq!(driver.records().settings().players[2].name, "Eero");
}
