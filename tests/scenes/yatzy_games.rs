//! Whole games of Yatzy, and what they leave in the records.

use crate::driver::Driver;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::records::{GameKind, Speed, Unranked, YatzyList};
use pipsweeper::internals::ui::host::{Key, Request};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::{
    Action, Choice, Game, Places, Player, Row, Rules, Situation, Skill, solve,
};
use strum::VariantArray;

fn person(name: &str) -> Player {
    Player { name: name.to_owned(), computer: None }
}

fn computer(skill: Skill) -> Player {
    Player { name: String::new(), computer: Some(skill) }
}

fn seated(rules: Rules, players: &[Player]) -> Driver {
    let mut driver = Driver::desktop();
    driver.set(|settings| (settings.rules, settings.players) = (rules, players.to_vec()));
    driver.start(GameKind::Yatzy);
    driver
}

/// The upper row of the first die, and that row's points with all five.
fn first_dies_row(driver: &mut Driver) -> (Row, u16) {
    let dice = driver.yatzy().dice().unwrap();
    let die = dice[0];
    (Row::VARIANTS[die.index()], u16::from(die.pips() * dice.counts().of(die)))
}

#[test]
fn a_locked_row_says_why_and_scores_nothing() {
    for (rules, why) in
        [(Rules::UPPER_FIRST, "Ones to Sixes first"), (Rules::FORCED, "from top to bottom")]
    {
        for mut driver in [Driver::desktop(), Driver::phone()] {
            driver.set(|settings| settings.rules = rules);
            driver.start(GameKind::Yatzy);
            driver.follow(&[Text::YatzyThrow]);
            let before = driver.yatzy();
            driver.score(Row::Chance);
            driver.expect(why);
            assert_eq!(driver.yatzy(), before);
        }
    }
}

#[test]
fn a_game_by_mouse_or_touch_ends_in_the_high_scores() {
    for mut driver in [Driver::desktop(), Driver::phone()] {
        driver.start(GameKind::Yatzy);
        driver.finish_yatzy();
        let score = driver.last_game().yatzy().unwrap().players[0].score;
        driver.expect(&format!("{score} points"));
        driver.expect(&format!("Your {score} is number 1 in the top ten."));
        for key in ["Your nickname?", "Å", "k", "e", "OK", "Continue"] {
            driver.press(key);
        }
        let line = format!("1. Åke, {score}, 18 Mar 2026");
        assert!(driver.has(&line) && driver.has("New game"), "{:?}", driver.labels());
        driver.press("Quit");
        assert!(driver.requests.contains(&Request::Quit));

        let mut driver = driver.restarted();
        driver.follow(&[Text::RecordsTitle, Text::ScoresTitle]);
        assert!(driver.has(&line));
        assert!(driver.last_game().yatzy().unwrap().players[0].lost_tenths.unwrap() > 0);
    }
}

#[test]
fn the_keyboard_alone_plays_a_game() {
    let mut driver = seated(Rules::SCANDINAVIAN, &[person("")]);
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
    driver.expect("Top ten!");
}

#[test]
fn dice_move_between_the_areas_while_a_throw_is_left() {
    let mut driver = seated(Rules::UPPER_FIRST, &[person("")]);
    driver.press("Throw the dice");
    let kept = driver.yatzy().dice().unwrap()[2];
    let loose = driver.rect("Die 3");
    driver.hold(2);
    assert!(driver.rect("Die 3").y > loose.y);
    driver.press("Throw the dice");
    driver.press("Throw the dice");
    driver.hold(2);
    assert_eq!(
        (driver.yatzy().held(), driver.yatzy().dice().unwrap()[2]),
        (Places::first(5), kept)
    );
    assert!(!driver.has("Throw the dice"));
    driver.press("Chance");
    assert!(driver.yatzy().card().filled().is_empty());
}

#[test]
fn choosing_a_row_moves_the_dice_that_count_and_asks_nothing() {
    let mut driver = seated(Rules::UPPER_FIRST, &[person("")]);
    driver.press("Throw the dice");
    driver.wait(1_000);
    let dice = driver.yatzy().dice().unwrap();
    let (row, points) = first_dies_row(&mut driver);
    driver.press(driver.language().text(row));
    let game = driver.yatzy();
    assert_eq!(game.card().row(row), Some(points));
    let moved = game.rewound(game.moves().len() - 1).held();
    assert!((0..5).all(|place| moved.contains(place) == (dice[place] == dice[0])));

    let mut picture_after = |millis| {
        driver.wait(millis);
        driver.stage.picture().rgba.to_vec()
    };
    let [sliding, arrived, cleared, later] = [40, 300, 1_000, 1_000].map(&mut picture_after);
    assert!(sliding != arrived && arrived != cleared && cleared == later);
}

#[test]
fn a_slip_of_the_thumb_scores_nothing() {
    let mut driver = Driver::phone();
    driver.set(|settings| settings.rules = Rules::SCANDINAVIAN);
    driver.start(GameKind::Yatzy);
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
    let mut driver = seated(Rules::FORCED, &players);
    driver.finish_yatzy();
    let seats = driver.last_game().yatzy().unwrap().players.clone();
    let winner = seats.iter().max_by_key(|seat| seat.score).unwrap();
    driver.expect(&format!("{} wins!", winner.name.text));
    let history = driver.records().history().clone();
    let scores = history.high_scores(YatzyList { rules: Rules::FORCED, played_in_terminal: false });
    let mut names: Vec<&str> = scores.iter().map(|score| score.name).collect();
    names.sort_unstable();
    assert_eq!(names, ["Ann", "Bo", "Player 5"]);
}

#[test]
fn a_computer_moves_step_by_step_and_a_person_cannot_move_for_it() {
    let mut driver = seated(Rules::FORCED, &[computer(Skill::Perfect), person("")]);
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
    let mut driver = seated(Rules::FORCED, &[person(""), computer(Skill::Normal)]);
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
    driver.press("Undo");
    assert_eq!(driver.yatzy(), before);
    assert_eq!(play_on(&mut driver), first);
    assert_eq!(driver.unfinished_yatzy().unwrap().info.unranked, [Unranked::Undo]);
}

#[test]
fn a_hint_and_true_worth_unrank_the_game() {
    let mut driver = seated(Rules::FORCED, &[person("")]);
    driver.write(" h");
    assert!(driver.unfinished_yatzy().unwrap().info.is_ranked(), "it first says what it costs");
    driver.write("h");
    driver.expect("Best: ");
    driver.expect(" costs ");
    driver.set(|settings| settings.true_worth = true);
    driver.score(Row::Ones);
    driver.finish_yatzy();
    assert_eq!(driver.last_game().info.unranked, [Unranked::Hint, Unranked::TrueWorth]);
    driver.expect("Unranked: ");
    driver.press("Continue");
    driver.expect("The ten best will be here.");
}

/// From the solver's prices alone, for a game with one throw a turn: each throw's luck is how far
/// it moved the best mean, and each row's mistake is how far it fell short of the best choice.
fn luck_and_mistakes(game: &Game) -> (f64, f64) {
    let solution = finish(solve(*game.rules(), 1, Default::default()));
    let mut luck = 0.0;
    let mut mistakes = 0.0;
    let mut outlook = solution.mean();
    for (place, step) in game.moves().iter().enumerate() {
        if let Action::Score(row) = step.action {
            let before = game.rewound(place);
            let advice = finish(solution.advise(&Situation::of(&before).unwrap()));
            let chosen = advice.iter().find(|it| it.choice == Choice::Score(row)).unwrap();
            let banked = f64::from(before.card().banked());
            luck += banked + advice[0].expected - outlook;
            mistakes += advice[0].expected - chosen.expected;
            outlook = banked + chosen.expected;
        }
    }
    (luck, mistakes)
}

#[test]
fn the_review_shows_the_games_luck_and_mistakes_and_leads_to_the_replay() {
    let mut driver = seated(Rules::FORCED, &[person("")]);
    driver.finish_yatzy();
    driver.follow(&[Text::ReviewTitle, Text::ReviewEveryChoice]);
    let summary =
        driver.text().lines().find(|line| line.starts_with("Best play")).unwrap().to_owned();
    let numbers =
        summary.split(' ').filter_map(|word| word.trim_end_matches([',', '.']).parse().ok());
    let [mean, luck, mistakes, score]: [f64; 4] = numbers.collect::<Vec<_>>().try_into().unwrap();
    let luck = if summary.contains("Bad luck") { -luck } else { luck };
    let entry = driver.last_game();
    let (own_luck, own_mistakes) = luck_and_mistakes(&driver.records().yatzy_game(&entry).unwrap());
    assert_eq!((mean, score), (150.2, entry.yatzy().unwrap().players[0].score.into()));
    assert!((luck - own_luck).abs() < 0.11, "{summary}, not {own_luck}");
    assert!((mistakes - own_mistakes).abs() < 0.06, "{summary}, not {own_mistakes}");
    let first = driver.labels().into_iter().find(|it| it.starts_with("Round 1,")).unwrap();
    driver.press(&first);
    driver.expect("Player 1: Cross out Ones");
    driver.key(Key::End);
    driver.expect(&summary);
}

#[test]
fn the_last_set_up_is_offered_again_and_other_screens_never_end_a_game() {
    let mut driver = Driver::desktop();
    for label in [
        "Yatzy",
        "Rules",
        "American",
        "People here",
        "Add person",
        "Remove player 3",
        "Name of player 2",
    ] {
        driver.press(label);
    }
    driver.write("Öykkäri 17 kirjainta");
    driver.follow(&[Text::CommonOk, Text::CommonStart, Text::YatzyThrow]);
    let game = driver.yatzy();
    assert_eq!(game.players(), [person("Player 1"), person("Öykkäri 17 kirja")]);
    driver.go_home();
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);

    let mut driver = driver.restarted();
    driver.press("Continue Yatzy");
    assert_eq!(driver.yatzy(), game);
    driver.go_home();
    driver.start(GameKind::Yatzy);
    assert_eq!(driver.yatzy(), game, "Start asks before it ends a game");
    driver.press("Start anyway");
    assert_eq!(
        (driver.yatzy().rules(), driver.yatzy().players()),
        (&Rules::AMERICAN, game.players())
    );
}

#[test]
fn the_third_game_unlocks_dice_that_could_not_be_chosen_before() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.rules = Rules::FORCED);
    for chosen in ["ivory", "ivory", "ruby"] {
        driver.start(GameKind::Yatzy);
        driver.finish_yatzy();
        assert_eq!(driver.heard().contains("New dice unlocked: Ruby"), chosen == "ruby");
        driver.go_home();
        driver.follow(&[Text::RecordsTitle, Text::RewardsTitle, Text::DiceTitle]);
        driver.press("Ruby");
        assert_eq!(driver.records().settings().dice_set.to_string(), chosen);
        driver.go_home();
    }
}

#[test]
fn a_lone_players_score_has_the_remembered_name_even_if_the_ending_is_never_left() {
    let mut driver = seated(Rules::FORCED, &[person("")]);
    driver.name_me("Aino");
    driver.finish_yatzy();
    assert_eq!(driver.restarted().last_game().names()[0].text, "Aino");
}
