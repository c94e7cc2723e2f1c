//! House rules, the scorepad, the podium and people.

use crate::driver::{Driver, launch, screen};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, HouseRules, Meetings, Opponent, Unranked};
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
    driver.follow(&[
        Text::GameYatzy,
        Text::SetupRules,
        Text::HouseTitle,
        Text::RulesMaxi,
        Text::HouseBonus,
    ]);
    driver.write("25");
    driver.press(Text::HouseKeep);
    driver.write("Mökki");
    driver.key(Key::Enter);
    driver.press(Text::SetupRules);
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
    driver.follow(&[Text::GameYatzy, Text::SetupRules, Text::RulesMaxi]);
    assert!(driver.has("Sage, Expert"));
    driver.follow(&[Text::CommonStart, Text::YatzyThrow, Text::CommonHint, Text::CommonHint]);
    driver.expect("by estimate");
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
    driver.press(Text::EndingSend);
    assert!(matches!(driver.requests.last(), Some(Request::SharePicture { .. })));

    driver.go_home();
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    driver.press(Id::Item("game", 0));
    driver.follow(&[Text::DetailsCorrect, Text::YatzyUndo]);
    let mut driver = driver.restarted();
    assert_eq!(driver.last_game().id(), entry.id(), "it stands until the correction is signed");
    driver.go_home();
    driver.press("Continue Yatzy");
    driver.press(Text::RowSixes);
    driver.press(Id::Item("points", 18));
    driver.press(Text::PadFinish);
    let corrected = driver.last_game();
    let seats = &corrected.yatzy().unwrap().players;
    assert_eq!([seats[0].score, seats[1].score], [82 - 6 + 18, 0]);
    assert_eq!(corrected.finished, entry.finished);
    assert_eq!(driver.records().history().games().len(), 1);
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
    driver.follow(&[Text::GameYatzy, Text::WhoComputer]);
    driver.press("Sage, Perfect");
    driver.expect("Plays for the highest average");
    driver.press("Rex, Champion");
    driver.expect("Plays to beat you");
    driver.press(Text::CommonStart);
    let champion = Player { name: "Rex".into(), computer: Some(Skill::Champion) };
    assert_eq!(driver.yatzy().players()[1], champion);
}

#[test]
fn a_rematch_passes_the_first_turn_on_and_a_retry_keeps_the_seats() {
    let mut driver = Driver::desktop();
    seat(&mut driver, &["Aino", "Eero"], Rules::FORCED, false);
    driver.finish_yatzy();
    driver.press(Text::ReviewTitle);
    driver.expect("played best");
    driver.key(Key::Escape);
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
    let people = history.people();
    assert_eq!(Vec::from_iter(people.iter().map(|it| &it.name)), ["Aino", "Eero"]);
    let opponents = history.figures_of(people[0].id, None).opponents;
    assert_eq!(opponents[&Opponent::Person(people[1].id)], meetings);
    driver.follow(&[Text::RecordsTitle, Text::PeopleTitle]);
    driver.press("Undo the merge with Ainoo");
    assert_eq!(driver.records().history().people().len(), 3);
    driver.go_home();
    driver.press(Text::GameYatzy);
    driver.press("Add person");
    driver.set(|settings| settings.players[1].name.clear());
    driver.press("Name of player 3");
    driver.press("Eero");
    assert_eq!(driver.records().settings().players[2].name, "Eero");
}

#[test]
fn house_rules_replace_others_of_their_name_only_when_asked_to() {
    let mut driver = Driver::desktop();
    let old = HouseRules { name: "Mökki".into(), rules: "maxi,bonus=25".parse().unwrap() };
    driver.set(|settings| settings.house_rules = vec![old.clone()]);
    driver.follow(&[Text::GameYatzy, Text::SetupRules, Text::HouseTitle, Text::HouseBonus]);
    driver.write("30");
    driver.press(Text::HouseKeep);
    for answer in [Text::HouseAnotherName, Text::HouseReplace] {
        driver.write("mökki");
        driver.key(Key::Enter);
        driver.expect("already have other rules called Mökki");
        assert_eq!(driver.records().settings().house_rules, std::slice::from_ref(&old));
        driver.press(answer);
    }
    let kept = driver.records().settings().house_rules.clone();
    assert_eq!(Vec::from_iter(kept.iter().map(|it| it.rules.bonus)), [30]);

    driver.press(Text::CommonStart);
    let with_name = driver.stage.picture().rgba.to_vec();
    driver.set(|settings| settings.house_rules.clear());
    assert!(driver.stage.picture().rgba != with_name, "the scoreboard does not show the name");
}

#[test]
fn a_further_yatzy_on_a_scorepad_earns_its_hundred_until_it_is_erased() {
    let mut driver = Driver::desktop();
    seat(&mut driver, &["Aino"], Rules::AMERICAN, true);
    driver.write("44444");
    driver.press(Text::RowYatzy);
    for _again_after_erasing in 0..2 {
        driver.write("66666");
        driver.expect("It earns 100 extra.");
        driver.press(Text::RowLargeStraight);
        assert_eq!(driver.yatzy().card().total(), 50);
        driver.press(Text::RowSixes);
        assert_eq!(driver.yatzy().card().total(), 50 + 30 + 100);
        driver = driver.restarted();
        driver.follow(&[Text::GameYatzy, Text::CommonContinue]);
        assert_eq!(driver.yatzy().card().total(), 50 + 30 + 100);
        driver.follow(&[Text::RowSixes, Text::PadErase]);
        assert_eq!(driver.yatzy().card().total(), 50);
    }
}

#[test]
fn a_locked_row_on_a_scorepad_takes_no_dice_and_no_points() {
    for rules in [Rules::UPPER_FIRST, Rules::FORCED] {
        let mut driver = Driver::desktop();
        seat(&mut driver, &["Aino", "Eero"], rules, true);
        for dice in ["", "66554"] {
            driver.write(dice);
            driver.press(Text::RowChance);
            driver.expect("These rules fill");
            assert!(driver.yatzy().moves().is_empty() && !driver.has(Text::PadErase));
        }
        driver.press(Text::RowOnes);
        assert_eq!(driver.yatzy().cards()[0].row(Row::Ones), Some(0));
    }
}
