//! Whole games of Minesweeper, and what they leave in the records.

use crate::driver::{DESKTOP, Driver, click, launch};
use pipsweeper::internals::mines::{Face, Level, Square, Win, is_no_guess};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{CustomBoard, GameKind, MinesResult, Unranked};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Button, Event, Key};
use pipsweeper::internals::words::Text;

const CENTRE: Square = Square::new(4, 4);

fn under_way(mut driver: Driver) -> Driver {
    driver.start(GameKind::Mines);
    driver.dig(CENTRE);
    driver
}

#[test]
fn a_win_by_mouse_or_touch_is_named_and_listed_after_a_restart() {
    for mut driver in [Driver::desktop(), Driver::phone()] {
        driver.start(GameKind::Mines);
        driver.clear_board();
        driver.expect("You won!");
        driver.press(Text::EndingFigures);
        driver.expect("Efficiency 94%");
        driver.press("Enter your name");
        driver.write("Äijä");
        driver.key(Key::Enter);
        driver.press("Play again");
        driver.clear_board();

        let mut driver = driver.restarted();
        driver.go_home();
        driver.follow(&[Text::GameMines, Text::TimesTitle]);
        let widgets = driver.labels();
        let lines = widgets
            .iter()
            .filter(|label| label.contains(". Äijä, ") && label.ends_with("18 Mar 2026"));
        assert_eq!(lines.count(), 2, "the last name is used again: {widgets:?}");
        assert_eq!(driver.last_game().mines().unwrap().won_by, Some(Win::Cleared));
    }
}

#[test]
fn flagging_every_mine_wins_unless_that_is_turned_off() {
    for flag_wins in [true, false] {
        let mut driver = Driver::desktop();
        driver.set(|settings| settings.flag_wins = flag_wins);
        let mut driver = under_way(driver);
        driver.hidden(true).into_iter().for_each(|mine| driver.flag(mine));
        assert_eq!(driver.unfinished_mines().is_none(), flag_wins);
        if flag_wins {
            assert_eq!(driver.last_game().mines().unwrap().won_by, Some(Win::Flagged));
        }
    }
}

#[test]
fn the_timer_runs_from_the_first_dig_and_only_while_the_board_is_seen() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.wait(9_000);
    assert_eq!(driver.wake_at, None, "an untouched board lets the loop sleep");
    driver.dig(CENTRE);
    driver.wait(1_234);
    assert_eq!(driver.wake_at, Some(driver.now.steady + 766));
    let interruptions: [fn(&mut Driver); 4] = [
        |driver| driver.letter('p'),
        |driver| driver.send(&[Event::Background, Event::Foreground]),
        |driver| driver.press("Back to menu"),
        |driver| [Key::F1, Key::Escape].into_iter().for_each(|key| driver.key(key)),
    ];
    for interrupt in interruptions {
        interrupt(&mut driver);
        assert!(!driver.has("Board"));
        driver.wait(60_000);
        driver.press("Continue");
        driver.wait(100);
    }
    let mine = driver.hidden(true)[0];
    driver.dig(mine);
    driver.wait(5_000);
    driver.expect("Lost after 1.6 s");
    assert_eq!(driver.last_game().mines().unwrap().millis, 1_634);
    assert!(driver.last_game().mines().unwrap().was_ever_paused);
}

#[test]
fn board_flags_and_time_come_back_exactly() {
    let mut driver = under_way(Driver::desktop());
    let mine = driver.hidden(true)[0];
    driver.flag(mine);
    driver.wait(2_500);
    driver.send(&[Event::Background]);
    let before = driver.unfinished_mines().unwrap();
    assert_eq!((before.millis, before.game.mines_left()), (2_500, 9));

    let mut driver = driver.restarted();
    driver.press("Continue Minesweeper");
    assert!(driver.has("Board"));
    assert_eq!(driver.unfinished_mines(), Some(before));
}

#[test]
fn a_phone_reopens_its_game_covered() {
    let mut driver = under_way(Driver::phone()).restarted();
    driver.expect("Paused");
    driver.press("Back to menu");
    assert!(driver.restarted().has(Text::TitleExit));
}

#[test]
fn leaving_before_the_first_dig_resumes_an_untouched_board() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    let mut driver = driver.restarted();
    driver.press("Continue Minesweeper");
    driver.dig(Square::new(0, 0));
    assert_eq!(driver.mines().face(Square::new(0, 0)), Face::Open(0));
    assert!(!driver.unfinished_mines().unwrap().was_ever_paused);
}

#[test]
fn a_new_game_can_be_taken_back_until_its_first_dig() {
    let mut driver = under_way(Driver::desktop());
    let before = driver.mines();
    driver.wait(4_000);
    driver.press("New game");
    driver.key(Key::F2);
    driver.letter('n');
    assert!(!driver.mines().is_started());
    let mut driver = driver.restarted();
    driver.press("Continue Minesweeper");
    driver.press(Text::MinesBringBack);
    assert_eq!(driver.mines(), before);

    driver.letter('n');
    assert!(driver.records().history().games().is_empty());
    driver.dig(CENTRE);
    assert_eq!(driver.records().history().games().len(), 1);
    let game = driver.last_game().mines().cloned().unwrap();
    assert_eq!((game.result, game.millis), (MinesResult::Abandoned, 4_000));
    assert!(!driver.has(Text::MinesBringBack));
}

#[test]
fn quick_restarts_take_no_replays_place_and_are_listed_as_one_line() {
    let mut driver = under_way(Driver::desktop());
    let mine = driver.hidden(true)[0];
    driver.dig(mine);
    let loss = driver.last_game();
    driver.set(|settings| settings.level = Level::Hard);
    for _ in 0..131 {
        driver.key(Key::F2);
        driver.key(Key::Space);
    }
    let mut driver = driver.restarted();
    let loss = driver.records().history().find(loss.id()).cloned().unwrap();
    assert!(driver.records().mines_game(&loss).is_some());
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    let lines = Vec::from_iter(driver.labels().into_iter().filter(|it| it.starts_with(['E', 'H'])));
    assert!(lines.len() == 2 && lines[0].contains("130"), "{lines:?}");
}

#[test]
fn a_win_left_unnamed_can_be_named_from_its_details() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.clear_board();
    let mut driver = driver.restarted();
    driver.follow(&[Text::GameMines]);
    driver.press(Id::Item("game", 0));
    driver.press(Text::DetailsRename);
    driver.write("Anna");
    driver.key(Key::Enter);
    assert_eq!(driver.restarted().last_game().names()[0].text, "Anna");
}

#[test]
fn a_hint_before_the_first_dig_keeps_the_game_ranked() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.letter('h');
    driver.clear_board();
    assert!(driver.last_game().info.is_ranked());
}

#[test]
fn a_copy_that_comes_to_the_front_shows_the_newer_play() {
    let mut behind = under_way(Driver::desktop());
    behind.send(&[Event::Background]);
    let launch = Launch { start: Some(GameKind::Mines), entropy: 9, ..launch(false) };
    let mut ahead = Driver::new(DESKTOP, launch, behind.storage.clone());
    let mines = ahead.hidden(true);
    ahead.flag(mines[0]);
    behind.look_for_other_copies();
    behind.wait(10_000);
    behind.press("Continue");
    behind.flag(mines[1]);
    assert_eq!(behind.restarted().mines().mines_left(), 8);
}

#[test]
fn a_win_at_the_first_dig_stands_but_is_no_best_time() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(5, 5, 16);
    });
    driver.start(GameKind::Mines);
    driver.dig(Square::new(2, 2));
    driver.expect("Unranked: won in one dig.");
    assert!(driver.records().history().all_best_times().is_empty());
}

#[test]
fn a_hint_or_the_odds_unrank_the_game() {
    for (key, words) in [('h', "Look at the lit"), ('o', "in percent")] {
        let mut driver = under_way(Driver::desktop());
        driver.letter(key);
        driver.letter(key);
        driver.expect(words);
        driver.clear_board();
        assert_eq!(driver.last_game().info.unranked, [Unranked::Hint]);
    }
}

#[test]
fn a_loss_tells_bad_luck_from_a_missed_square_and_can_be_undone() {
    let mut driver = Driver::desktop();
    driver.open_board(&["*.", "..", ".."]);
    driver.dig(Square::new(0, 2));
    driver.dig(Square::new(0, 0));
    driver.expect_in_review("Bad luck: you had to guess, and this square's risk was 50%.");

    driver.open_board(&["*..*.*", "......", "......"]);
    driver.dig(Square::new(0, 2));
    driver.dig(Square::new(0, 0));
    driver.expect_in_review("This was certainly a mine.");
    driver.press("Undo, play on");
    driver.clear_board();
    let games = driver.records().history().games().to_vec();
    let results: Vec<_> = games.iter().map(|game| game.mines().unwrap().result).collect();
    assert_eq!(results, [MinesResult::Lost, MinesResult::Lost, MinesResult::Won]);
    assert_eq!(games[2].info.unranked, [Unranked::File, Unranked::Undo]);
}

#[test]
fn clicks_wait_for_a_no_guess_board_that_takes_many_frames() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(100, 100, 4000);
        settings.no_guess = true;
    });
    driver.start(GameKind::Mines);
    driver.letter('0');
    let [first, far] = [Square::new(50, 50), Square::new(1, 1)].map(|square| driver.spot(square));
    driver.frame(&[click(Button::Left, first), click(Button::Right, far)].concat());
    driver.expect("Laying a board");
    driver.send(&[Event::Background]);
    driver.wait(9_000);
    driver.press("Continue");
    assert_eq!(driver.unfinished_mines().unwrap().millis, 0);
    let game = driver.mines();
    assert_eq!(game.moves().len(), 2);
    assert_eq!(is_no_guess(game.board().unwrap()), Some(true));
}

#[test]
fn a_board_too_dense_for_no_guess_is_refused_with_the_limit() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(10, 10, 70);
        settings.no_guess = true;
    });
    let mut driver = Driver::new(
        DESKTOP,
        Launch { start: Some(GameKind::Mines), ..launch(false) },
        driver.storage,
    );
    driver.expect(" 40");
    assert!(!driver.has("Start") && driver.unfinished_mines().is_none());
}

#[test]
fn a_seed_gives_the_same_unranked_board_each_time() {
    let [first, second] = [1, 2].map(|entropy| {
        let launch =
            Launch { seed: Some(5), start: Some(GameKind::Mines), entropy, ..launch(false) };
        let mut driver = Driver::new(DESKTOP, launch, MemoryStorage::default());
        driver.dig(CENTRE);
        driver.expect("Unranked: known seed.");
        driver.mines()
    });
    assert_eq!(first.board(), second.board());
}

#[test]
fn a_replay_marks_the_mistake_and_retry_deals_the_same_board() {
    let mut driver = Driver::desktop();
    driver.open_board(&["*..*.*", "......", "o....."]);
    let board = driver.mines().board().cloned();
    driver.dig(Square::new(0, 2));
    driver.wait(3_000);
    driver.dig(Square::new(0, 0));
    driver.follow(&[Text::DetailsTitle, Text::DetailsReplay]);
    driver.expect("Guesses: 0, mistakes: 1");
    assert!(!driver.text().contains("certainly a mine"));
    driver.follow(&[Text::ReplayNextDoubt]);
    driver.expect("This was certainly a mine.");
    driver.press("Step back");
    assert!(!driver.text().contains("certainly a mine"));
    driver.key(Key::Escape);
    driver.press("Retry");
    assert_eq!(driver.mines().board().cloned(), board);
    driver.expect("Unranked: retry.");
    driver.dig(Square::new(0, 0));
    driver.expect_in_review("A needless guess");
}

#[test]
fn the_lesson_can_be_finished_and_takes_no_wrong_move() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::GameMines, Text::LessonTitle]);
    let dig = Button::Left;
    let flag = Button::Right;
    let steps: [&[(Button, i32, i32)]; 11] = [
        &[(dig, 2, 2)],
        &[(flag, 1, 1)],
        &[(dig, 2, 1)],
        &[(dig, 0, 0), (dig, 2, 0)],
        &[(flag, 0, 0), (flag, 2, 0)],
        &[(flag, 1, 0), (flag, 3, 0), (dig, 0, 0), (dig, 2, 0), (dig, 4, 0)],
        &[(flag, 1, 0), (flag, 2, 0), (dig, 0, 0), (dig, 4, 0)],
        &[(dig, 2, 0)],
        &[(dig, 2, 0), (dig, 2, 1), (dig, 2, 2), (dig, 0, 0)],
        &[(dig, 1, 3), (dig, 4, 0)],
        &[(dig, 0, 2), (dig, 4, 0)],
    ];
    for (moves, step) in steps.into_iter().zip(1..) {
        driver.expect(&format!("{step}/11"));
        for &(button, x, y) in moves {
            let board = driver.rect("Board");
            let at = |start: i32, place: i32| (start + board.w * (2 * place + 1) / 10) as f32;
            driver.send(&click(button, (at(board.x, x), at(board.y, y))));
        }
        assert!(!driver.has("Board"), "step {step} is not done");
        driver.key(Key::Enter);
    }
    assert!(driver.has(Text::CommonStart));
    assert!(driver.records().history().games().is_empty());
}

#[test]
fn a_new_game_follows_a_difficulty_that_was_changed_meanwhile() {
    let mut driver = under_way(Driver::desktop());
    driver.follow(&[
        Text::MinesPause,
        Text::SettingsTitle,
        Text::GameMines,
        Text::LevelHard,
        Text::CommonBack,
        Text::CommonNewGame,
    ]);
    assert_eq!(driver.mines().mine_count(), 99);
}

#[test]
fn two_copies_of_one_game_share_its_hint_and_its_first_ending() {
    let mut first = under_way(Driver::desktop());
    let launch = Launch { start: Some(GameKind::Mines), entropy: 9, ..launch(false) };
    let mut second = Driver::new(DESKTOP, launch, first.storage.clone());
    first.take_help(Text::CommonHint);
    second.clear_board();
    assert_eq!(second.last_game().info.unranked, [Unranked::Hint]);
    first.look_for_other_copies();
    first.expect("ended in another window");
    assert!(!first.has("Board") && first.unfinished_mines().is_none());
}
