//! Whole games of Yatzy, and what they leave in the records.

use crate::driver::Driver;
use pipsweeper::internals::records::{Kind, Speed, Unranked, YatzyList};
use pipsweeper::internals::ui::host::{Key, Request};
use pipsweeper::internals::yatzy::{Places, Player, Row, RuleSet, Skill};

fn person(name: &str) -> Player {
    Player { name: name.to_owned(), computer: None }
}

fn computer(skill: Skill) -> Player {
    Player { name: String::new(), computer: Some(skill) }
}

fn seated(rules: RuleSet, players: &[Player]) -> Driver {
    let mut driver = Driver::desktop();
    driver.set(|settings| (settings.rules, settings.players) = (rules, players.to_vec()));
    driver.start(Kind::Yatzy);
    driver
}

/// The upper row of the first die, and that row's points with all five.
fn first_dies_row(driver: &mut Driver) -> (Row, u16) {
    let dice = driver.yatzy().dice().unwrap();
    let die = dice.0[0];
    (Row::ALL[die.index()], u16::from(die.pips() * dice.counts().of(die)))
}

#[test]
fn a_game_by_mouse_or_touch_ends_in_the_high_scores() {
    for mut driver in [Driver::desktop(), Driver::phone()] {
        driver.start(Kind::Yatzy);
        driver.finish_yatzy();
        let score = driver.last_game().yatzy().unwrap().players[0].score;
        driver.expect(&format!("{score} points"));
        driver.press("Continue");
        driver.expect("Your nickname?");
        for key in ["Å", "k", "e", "OK"] {
            driver.press(key);
        }
        let line = format!("1. Åke, {score}, 18 Mar 2026");
        assert!(driver.has(&line) && driver.has("New game"), "{:?}", driver.stage.widgets());
        driver.press("Quit");
        assert!(driver.requests.contains(&Request::Quit));

        let mut driver = driver.restarted();
        driver.follow(&["records.title", "scores.title"]);
        assert!(driver.has(&line));
        assert!(driver.last_game().yatzy().unwrap().players[0].lost_tenths.unwrap() > 0);
    }
}

#[test]
fn the_keyboard_alone_plays_a_game() {
    let mut driver = seated(RuleSet::Scandinavian, &[person("")]);
    driver.key(Key::Enter);
    assert!(driver.yatzy().moves().is_empty(), "nothing is scored before the first throw");
    driver.write(" 1353");
    assert_eq!(driver.yatzy().held(), Places::from_bits(0b10001));
    for key in [Key::Down, Key::Down, Key::Up, Key::Enter, Key::Space, Key::Enter] {
        driver.key(key);
    }
    assert_eq!(driver.yatzy().card().filled().iter().collect::<Vec<_>>(), [Row::Ones, Row::Twos]);
    for _ in 0..13 {
        driver.write("    ");
        driver.key(Key::Enter);
    }
    driver.key(Key::Space);
    driver.expect("Game over");
}

#[test]
fn dice_move_between_the_areas_while_a_throw_is_left() {
    let mut driver = seated(RuleSet::UpperFirst, &[person("")]);
    driver.press("Throw the dice");
    let (kept, loose) = (driver.yatzy().dice().unwrap().0[2], driver.rect("Die 3"));
    driver.hold(2);
    assert!(driver.rect("Die 3").y > loose.y);
    driver.press("Throw the dice");
    driver.press("Throw the dice");
    driver.hold(2);
    assert_eq!((driver.yatzy().held(), driver.yatzy().dice().unwrap().0[2]), (Places::ALL, kept));
    assert!(!driver.has("Throw the dice") && !driver.has("Chance"));
}

#[test]
fn dice_left_on_the_table_are_asked_about_once() {
    for (answer, counts) in
        [("Count them", Some(true)), ("Leave them out", Some(false)), ("Cancel", None)]
    {
        let mut driver = seated(RuleSet::UpperFirst, &[person("")]);
        driver.press("Throw the dice");
        let (row, points) = first_dies_row(&mut driver);
        driver.press(driver.language().name("row", row.name()));
        driver.press(answer);
        assert_eq!(
            driver.yatzy().card().row(row),
            counts.map(|counts| if counts { points } else { 0 })
        );
    }
}

#[test]
fn a_slip_of_the_thumb_scores_nothing() {
    let mut driver = Driver::phone();
    driver.set(|settings| settings.rules = RuleSet::Scandinavian);
    driver.start(Kind::Yatzy);
    for label in
        ["Throw the dice", "Chance", "Yatzy", "Throw the dice", "Yatzy", "Die 1", "Yatzy", "Chance"]
    {
        driver.press(label);
        assert!(driver.yatzy().card().filled().is_empty(), "after {label}");
    }
    driver.expect("Tap again");
    driver.press("Chance");
    assert!(driver.yatzy().card().row(Row::Chance).is_some());
}

#[test]
fn six_seats_take_turns_and_the_winner_is_named() {
    let players = [
        person("Ann"),
        computer(Skill::Perfect),
        person("Bo"),
        computer(Skill::Easy),
        person(""),
        computer(Skill::Normal),
    ];
    let mut driver = seated(RuleSet::Forced, &players);
    driver.finish_yatzy();
    let seats = driver.last_game().yatzy().unwrap().players.clone();
    let winner = seats.iter().max_by_key(|seat| seat.score).unwrap();
    driver.expect(&format!("{} wins!", winner.name));
    let history = driver.records().history().clone();
    let scores = history.high_scores(YatzyList { rules: RuleSet::Forced, text: false });
    let mut names: Vec<&str> = scores.iter().map(|score| score.name).collect();
    names.sort_unstable();
    assert_eq!(names, ["Ann", "Bo", "Player 5"]);
}

#[test]
fn a_computer_moves_step_by_step_and_a_person_cannot_move_for_it() {
    let mut driver = seated(RuleSet::Forced, &[computer(Skill::Perfect), person("")]);
    driver.set(|settings| settings.computer_speed = Speed::Slow);
    driver.wait(1_400);
    let before = driver.yatzy();
    assert_eq!(before.moves().len(), 1);
    driver.write(" 12h");
    driver.key(Key::Enter);
    assert!(!driver.has("Ones") && !driver.has("Die 1"));
    assert_eq!(driver.yatzy(), before);
    driver.wait(1_400);
    assert_eq!(driver.yatzy().moves().len(), 2);
    driver.letter('s');
    assert_eq!(driver.yatzy().seat(), 1);
}

#[test]
fn undo_returns_to_the_persons_choice_and_the_same_dice_come_again() {
    let mut driver = seated(RuleSet::Forced, &[person(""), computer(Skill::Normal)]);
    assert!(!driver.has("Undo"));
    driver.press("Throw the dice");
    let before = driver.yatzy();
    let play_on = |driver: &mut Driver| {
        driver.score(Row::Ones);
        driver.write("s ");
        (driver.yatzy().cards().to_vec(), driver.yatzy().dice())
    };
    let first = play_on(&mut driver);
    driver.press("Undo");
    assert_eq!(driver.yatzy(), before);
    assert_eq!(play_on(&mut driver), first);
    driver.expect("Unranked: undo.");
}

#[test]
fn a_hint_and_true_worth_unrank_the_game() {
    let mut driver = seated(RuleSet::Forced, &[person("")]);
    driver.write(" h");
    driver.expect("Best: ");
    driver.expect(" costs ");
    driver.set(|settings| settings.true_worth = true);
    driver.score(Row::Ones);
    driver.finish_yatzy();
    assert_eq!(driver.last_game().unranked, [Unranked::Hint, Unranked::TrueWorth]);
    driver.press("Continue");
    driver.expect("No one is on this list yet.");
}

#[test]
fn the_review_adds_up_and_leads_to_the_replay() {
    let mut driver = seated(RuleSet::Forced, &[person("")]);
    driver.finish_yatzy();
    driver.press("Review");
    let summary =
        driver.text().lines().find(|line| line.starts_with("Best play")).unwrap().to_owned();
    let numbers =
        summary.split(' ').filter_map(|word| word.trim_end_matches([',', '.']).parse().ok());
    let [mean, luck, mistakes, score]: [f64; 4] = numbers.collect::<Vec<_>>().try_into().unwrap();
    let luck = if summary.contains("Bad luck") { -luck } else { luck };
    assert!((mean + luck - mistakes - score).abs() < 1e-9 && mean == 150.2, "{summary}");
    let (first, _) =
        driver.stage.widgets().into_iter().find(|it| it.0.starts_with("Round 1,")).unwrap();
    driver.press(&first);
    driver.expect("Player 1: Score Ones");
    driver.key(Key::End);
    driver.expect(&summary);
}

#[test]
fn the_last_set_up_is_offered_again_and_other_screens_never_end_a_game() {
    let mut driver = Driver::desktop();
    for label in
        ["Yatzy", "American", "Add person", "Add person", "Remove player 3", "Name of player 2"]
    {
        driver.press(label);
    }
    driver.write("Öykkäri 17 kirjainta");
    driver.follow(&["common.ok", "common.start", "yatzy.throw"]);
    let game = driver.yatzy();
    assert_eq!(game.players(), [person("Player 1"), person("Öykkäri 17 kirja")]);
    driver.go_home();
    driver.follow(&["records.title", "statistics.title"]);

    let mut driver = driver.restarted();
    driver.press("Continue Yatzy");
    assert_eq!(driver.yatzy(), game);
    driver.go_home();
    driver.start(Kind::Yatzy);
    assert_eq!(driver.yatzy(), game, "Start asks before it ends a game");
    driver.press("Start anyway");
    assert_eq!(
        (driver.yatzy().rule_set(), driver.yatzy().players()),
        (RuleSet::American, game.players())
    );
}

#[test]
fn the_third_game_unlocks_dice_that_could_not_be_chosen_before() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.rules = RuleSet::Forced);
    for chosen in ["ivory", "ivory", "ruby"] {
        driver.start(Kind::Yatzy);
        driver.finish_yatzy();
        assert_eq!(driver.heard().contains("New dice unlocked: Ruby"), chosen == "ruby");
        driver.key(Key::Escape);
        driver.expect("Your nickname?");
        driver.key(Key::Escape);
        driver.press("Dice");
        driver.press("Ruby");
        assert_eq!(driver.records().settings().dice_set.name(), chosen);
        driver.go_home();
    }
}
