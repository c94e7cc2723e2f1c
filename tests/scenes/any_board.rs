//! Any board: a position from outside, its editor and its answer.

use crate::drawn::{position, screenshot};
use crate::driver::{Driver, click, finger};
use pipsweeper::internals::mines::{
    Cell, Level, Position, Size, Square, write_position, write_position_code,
};
use pipsweeper::internals::photo::{Photo, PhotoError};
use pipsweeper::internals::records::{CustomBoard, GameKind, Unranked};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Button, Event, Key, Phase, Request, ScreenPoint};
use pipsweeper::internals::words::Text;

/// Three squares of the top row are safe.
pub const SMALL: &str = "?F??? 11211 00000 00011 0001?";
/// Five squares above the numbers are safe, and four are mines.
pub const EASY: &str = "
    ????????? ????????? ????????? ?????????
    112111121 000000000 011100111 01F1001F1 011100111";
/// Its two 2s.
pub const SMUDGED: [Square; 2] = [Square::new(2, 4), Square::new(7, 4)];
/// The numbers prove ten mines, so the corner is safe only if there are no more.
const BY_TOTAL: &str = "
    ?F2011100 FF201F100 221011100 000000000 111111111
    1F11F11F1 111111111 111111111 1F11F11F1";

/// Opens the editor on what an earlier run left: `EASY`, with these squares doubtful.
fn go_on_with_doubts(driver: &mut Driver, doubtful: &str) {
    let code = write_position_code(&position(10, EASY));
    driver.set(|settings| settings.edited_position = Some(format!("{code} assumed {doubtful}")));
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::CommonContinue]);
}

fn spot(driver: &mut Driver, size: Size, x: u8, y: u8) -> ScreenPoint {
    let view = driver.rect(Text::MinesBoard);
    let side = view.w as f32 / size.width() as f32;
    (view.x as f32 + (f32::from(x) + 0.5) * side, view.y as f32 + (f32::from(y) + 0.5) * side)
}

fn press_square(driver: &mut Driver, position: &Position, x: u8, y: u8) {
    let at = spot(driver, position.size(), x, y);
    driver.pass_time(1_000);
    driver.press_at(at);
}

/// The editor's key for a number.
fn key(number: usize) -> Id {
    Id::Item("key", 2 + number)
}

/// Types the truth for each square that the reader asks about, and goes on to the answer if it can.
pub fn settle_doubts(driver: &mut Driver, truth: &Position) {
    while driver.has(Text::AnyConfirm) {
        let mut controls = driver.stage.controls().into_iter();
        let spoken = controls.find(|it| it.id == Text::MinesBoard.into()).unwrap().value;
        let numbers = spoken.split([' ', ',']).rev().filter_map(|word| word.parse::<u8>().ok());
        let [row, column, ..] = Vec::from_iter(numbers)[..] else {
            panic!("no square in {spoken:?}");
        };
        driver.press(match truth.cell(Square::new(column - 1, row - 1)) {
            Cell::Hidden => Id::Item("key", 0),
            Cell::Flagged => Id::Item("key", 1),
            Cell::Open(number) => key(number.into()),
        });
    }
    if driver.has(Text::AnySolve) && driver.has(Text::AnyMeasures) {
        driver.press(Text::AnySolve);
    }
}

pub fn bring_screenshot(driver: &mut Driver, position: &Position) {
    driver.send(&[screenshot(position, &[])]);
    settle_doubts(driver, position);
}

/// From the editor or the answer to the link.
fn sent(driver: &mut Driver) -> String {
    if driver.has(Text::AnySolve) {
        driver.press(Text::AnySolve);
    }
    driver.press(Text::MatchSend);
    driver.copy()
}

fn build(driver: &mut Driver, width: u32, height: u32, mines: u32) {
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(width as u16, height as u16, mines as u16);
    });
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::AnyBuild, Text::CommonOk]);
}

#[test]
fn a_position_opens_in_every_form_from_any_screen() {
    let small = position(3, SMALL);
    let code = write_position_code(&small);
    let dot_mine = "5x5x3\nHFHHH\n11211\n00000\n00011\n0001H\n";
    let mut driver = Driver::desktop();
    for text in [
        &write_position(&small),
        dot_mine,
        &format!("Stuck :(\n```\n{dot_mine}```\nAny ideas?"),
        &format!("Look: https://example.org/#code={code}."),
    ] {
        driver.paste(text);
        driver.expect("3 safe squares");
        driver.go_home();
        driver.follow(&[Text::SettingsTitle]);
        driver.drop_file("position", text.into());
        driver.expect("3 safe squares");
        driver.go_home();
        driver.follow(&[Text::GameMines, Text::OpenButton]);
        driver.paste(text);
        if driver.has(Text::OpenOpen) {
            driver.press(Text::OpenOpen);
        }
        assert_eq!(sent(&mut driver), code);
        driver.go_home();
    }
    driver.paste(&dot_mine.replace("11211", "1121"));
    driver.expect("line 3: The row's length is 4");
}

#[test]
fn a_board_in_an_exchanged_form_is_played() {
    for text in [
        "Try 5x5:2,2,u5000008 next",
        "https://example.org/?b=55&m=a0001",
        "5x5x3\nHFHFH\nHHHHH\nHHHHH\nHHHHH\nHHHHF",
        include_str!("../formats/samples/boards/spoilers.txt"),
    ] {
        let mut driver = Driver::desktop();
        driver.paste(text);
        let mines = Vec::from_iter(driver.mines().board().unwrap().mines());
        assert_eq!(mines, [Square::new(1, 0), Square::new(3, 0), Square::new(4, 4)], "{text}");
    }
    let mut driver = Driver::desktop();
    driver.paste("https://example.org/?b=1&m=a0001");
    driver.expect("Its mines take 5 characters, and its size needs 17.");
}

#[test]
fn a_screenshot_gives_its_safe_squares_a_proof_and_a_link() {
    let easy = position(10, EASY);
    let mut driver = Driver::phone();
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::AnyPick]);
    assert!(driver.requests.contains(&Request::PickPicture));
    bring_screenshot(&mut driver, &easy);
    driver.expect("5 safe squares");
    assert!(!driver.text().contains("Only if"), "the numbers alone prove them");

    driver.press(Text::AnyWhy);
    assert!(!driver.text().contains("Look at"), "the player has asked for the reason");
    while driver.has(Text::HintNextStep) {
        driver.press(Text::HintNextStep);
    }
    driver.expect("safe");
    driver.follow(&[Text::CommonClose, Text::MinesOdds]);
    driver.expect("Only if it has 10 mines in all.");
    press_square(&mut driver, &easy, 4, 0);
    driver.expect("Its risk of a mine is 15%.");

    driver.press(Text::MatchSend);
    driver.expect("Is 10 the number of mines");
    driver.press(Text::AnyConfirm);
    assert_eq!(driver.copy(), write_position_code(&easy));
}

#[test]
fn a_square_that_is_safe_only_by_an_assumed_total_says_so() {
    let mut driver = Driver::desktop();
    let by_total = position(10, BY_TOTAL);
    bring_screenshot(&mut driver, &by_total);
    driver.expect("safe square");
    driver.expect("Only if it has 10 mines in all.");
    driver.follow(&[Text::AnyWhy]);
    driver.expect("Only if it has 10 mines in all.");
    driver.follow(&[
        Text::CommonClose,
        Text::AnyEdit,
        Text::AnyMeasures,
        Text::CommonOk,
        Text::AnySolve,
    ]);
    driver.expect("safe square");
    assert!(!driver.text().contains("Only if"));
}

#[test]
fn the_total_is_asked_for_where_the_size_does_not_tell_it() {
    let rows = EASY.replacen("?????????", "", 2);
    let mut driver = Driver::desktop();
    bring_screenshot(&mut driver, &position(7, &rows));
    driver.expect("How many mines in all? Add your flags (2) to the counter.");
    assert!(!driver.has(Text::AnySolve));
    for (typed, said) in [("3", "do not fit a total of 3 mines"), ("7", "All set.")] {
        driver.press(Text::AnySetTotal);
        driver.write(typed);
        driver.key(Key::Enter);
        driver.expect(said);
    }
    driver.press(Text::AnySolve);
    driver.expect("Only if this is the whole board.");
    driver = driver.restarted();
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::CommonContinue, Text::AnySolve]);
    driver.expect("Only if this is the whole board.");
    driver.press(Text::MatchSend);
    driver.expect("Does the picture show the whole board?");
    driver.press(Text::AnyConfirm);
    assert_eq!(driver.copy(), write_position_code(&position(7, &rows)));
}

#[test]
fn no_answer_leans_on_a_doubtful_square_until_it_is_checked() {
    let mut driver = Driver::desktop();
    go_on_with_doubts(&mut driver, "38");
    driver.expect("1 doubtful square to check");
    driver.press(Text::AnySolve);
    driver.expect("1 doubtful square is left out.");
    // The answer is that of the position with the square hidden, less the square itself.
    let hidden = position(10, &EASY.replace("112111121", "11?111121"));
    let mut other = Driver::desktop();
    other.paste(&write_position(&hidden));
    other.expect("5 safe squares");
    driver.expect("4 safe squares");

    driver.press(Text::MatchSend);
    driver.expect("Check the doubtful squares");
    driver.wait(20_000);
    driver.press(key(2));
    driver.press(Text::AnySolve);
    driver.expect("5 safe squares");
    assert!(!driver.text().contains("doubtful"));
}

#[test]
fn smudged_squares_are_put_to_the_player_and_those_that_look_alike_only_once() {
    let easy = position(10, EASY);
    let mut driver = Driver::desktop();
    driver.send(&[screenshot(&easy, &SMUDGED)]);
    driver.expect("doubtful squares. Are these two the same?");
    press_square(&mut driver, &easy, 7, 4);
    assert!(driver.heard().contains("column 8, row 5, doubtful"));
    driver.press(key(2));
    press_square(&mut driver, &easy, 2, 4);
    assert!(driver.heard().lines().any(|line| line == "Board: 2, column 3, row 5"));
    if driver.has(Text::LessonNext) {
        driver.press(Text::LessonNext);
    }
    settle_doubts(&mut driver, &easy);
    driver.follow(&[Text::MatchSend, Text::AnyConfirm]);
    assert_eq!(driver.copy(), write_position_code(&easy));
}

#[test]
fn a_flag_is_never_taken_for_a_mine() {
    let mut driver = Driver::desktop();
    let guess = position(1, "F? 11");
    driver.paste(&write_position(&guess));
    driver.expect("No safe square found");
    driver.expect("50%");
    driver.paste(&write_position(&position(3, &SMALL.replace("?F???", "F????"))));
    driver.expect("A flag stands on a safe square");
    driver.key(Key::Escape);
    assert!(driver.has(Text::TitleExit), "the second paste took the place of the first");
}

#[test]
fn an_impossible_position_shows_which_numbers_clash() {
    let wrong = position(3, &SMALL.replace("11211", "11311"));
    let mut driver = Driver::desktop();
    driver.paste(&write_position(&wrong));
    driver.expect("The 2 framed numbers cannot all be right.");
    assert!(!driver.has(Text::AnySolve));
    driver.heard();
    press_square(&mut driver, &wrong, 2, 1);
    assert!(driver.heard().contains("3, column 3, row 2, clashes"));
    driver.press(key(8));
    driver.expect("too few hidden neighbours");
    press_square(&mut driver, &wrong, 2, 1);
    driver.press(key(2));
    assert_eq!(sent(&mut driver), write_position_code(&position(3, SMALL)));
}

#[test]
fn a_position_is_built_by_keys_by_mouse_and_by_touch() {
    let small = position(3, SMALL);
    let mut typing = Driver::desktop();
    build(&mut typing, 5, 5, 3);
    typing.write(&SMALL.replace(' ', "").replace('?', "h"));
    typing.key(Key::Enter);
    assert_eq!(sent(&mut typing), write_position_code(&small));

    for is_phone in [false, true] {
        let mut driver = if is_phone { Driver::phone() } else { Driver::desktop() };
        build(&mut driver, 5, 5, 3);
        let from = spot(&mut driver, small.size(), 4, 4);
        let to = spot(&mut driver, small.size(), 0, 2);
        driver.pass_time(1_000);
        if is_phone {
            let phases = [(Phase::Started, from), (Phase::Moved, to), (Phase::Ended, to)];
            driver.send(&phases.map(|(phase, at)| finger(0, phase, at)));
        } else {
            let drag = [Event::MouseDown(Button::Left, from), Event::MouseMoved(to)];
            driver.send(&[&drag[..], &[Event::MouseUp(Button::Left, to)]].concat());
        }
        driver.press(key(0));
        for (x, y, numbers) in [(0, 1, &[1, 1, 2, 1, 1][..]), (3, 3, &[1, 1]), (3, 4, &[1])] {
            press_square(&mut driver, &small, x, y);
            numbers.iter().for_each(|&number| driver.press(key(number)));
        }
        driver.press(Id::Item("key", 0));
        if is_phone {
            press_square(&mut driver, &small, 1, 0);
            driver.press(Id::Item("key", 1));
        } else {
            let at = spot(&mut driver, small.size(), 1, 0);
            driver.send(&click(Button::Right, at));
        }
        assert_eq!(sent(&mut driver), write_position_code(&small));
    }
}

#[test]
fn no_slip_loses_a_position() {
    let code = write_position_code(&position(3, SMALL));
    let go_on = [Text::GameMines, Text::AnyTitle, Text::CommonContinue];
    let mut driver = Driver::desktop();
    build(&mut driver, 5, 5, 3);
    driver.write(&SMALL.replace(' ', "").replace('?', "h"));
    driver.write("8u");
    driver.follow(&[Text::AnyMeasures, Text::LevelHard, Text::CommonOk, Text::YatzyUndo]);
    driver.paste("mines 1\n?? \n11");
    driver.follow(&[Text::AnyEdit, Text::YatzyUndo]);
    driver.go_home();
    driver.follow(&go_on);
    assert_eq!(sent(&mut driver), code);

    driver = driver.restarted();
    driver.follow(&go_on);
    assert_eq!(sent(&mut driver), code);
}

#[test]
fn doubt_and_an_assumed_total_outlast_a_restart() {
    let mut driver = Driver::desktop();
    go_on_with_doubts(&mut driver, "38 60");
    driver.expect("2 doubtful squares to check");
    driver.letter('2');
    driver.wait(2_000);
    driver = driver.restarted();
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::CommonContinue]);
    driver.expect("1 doubtful square to check");
    driver.letter('1');
    driver.follow(&[Text::AnySolve, Text::MinesOdds]);
    driver.expect("Only if it has 10 mines in all.");
}

#[test]
fn a_build_that_is_cancelled_changes_nothing() {
    let mut driver = Driver::desktop();
    go_on_with_doubts(&mut driver, "38");
    driver.go_home();
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::AnyBuild, Text::CommonCancel]);
    driver.press(Text::CommonContinue);
    driver.expect("1 doubtful square to check");
}

#[test]
fn keys_are_stored_once_they_rest_and_a_confirmed_total_at_once() {
    let go_on = [Text::GameMines, Text::AnyTitle, Text::CommonContinue];
    let mut driver = Driver::desktop();
    go_on_with_doubts(&mut driver, "38");
    driver.letter('2');
    assert!(driver.wake_at.is_some());
    driver = driver.restarted();
    driver.follow(&go_on);
    driver.expect("1 doubtful square to check");
    driver.letter('2');
    driver.follow(&[Text::AnySolve, Text::MatchSend, Text::AnyConfirm]);
    driver = driver.restarted();
    driver.follow(&go_on);
    assert_eq!(sent(&mut driver), write_position_code(&position(10, EASY)));
}

#[test]
fn a_picture_that_cannot_be_read_is_refused_with_the_cause_and_costs_nothing() {
    let mut driver = Driver::desktop();
    driver.paste(&write_position(&position(3, SMALL)));
    for (photo, cause) in [
        (Photo::new(64, 64, vec![200; 4 * 64 * 64]), "No Minesweeper board"),
        (Err(PhotoError::TooLarge { width: 9000, height: 9000 }), "40 megapixels"),
    ] {
        driver.send(&[Event::Picture(photo)]);
        driver.expect(cause);
        driver.press(Text::CommonOk);
        driver.expect("3 safe squares");
    }
}

#[test]
fn a_screenshot_of_ones_own_game_costs_what_a_hint_does() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.dig(Square::new(4, 4));
    driver.paste(&write_position(&position(10, EASY)));
    driver.key(Key::Escape);
    let own = driver.mines().position();
    bring_screenshot(&mut driver, &own);
    driver.press(Text::CommonCancel);
    assert!(driver.unfinished_mines().unwrap().info.is_ranked());
    bring_screenshot(&mut driver, &own);
    driver.press(Text::AnySolve);
    driver.expect("safe square");
    while driver.has(Text::CommonBack) {
        driver.key(Key::Escape);
    }
    if driver.has(Text::CommonContinue) {
        driver.press(Text::CommonContinue);
    }
    driver.pass_time(1_000);
    driver.clear_board();
    assert!(driver.last_game().info.has(&Unranked::Hint));
}
