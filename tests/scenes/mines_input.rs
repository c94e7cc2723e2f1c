//! Mouse, finger and keyboard on the Minesweeper board.

use crate::driver::{Driver, centre, click, finger, screen};
use pipsweeper::internals::mines::{Face, Level, Square};
use pipsweeper::internals::records::{CustomBoard, GameKind};
use pipsweeper::internals::ui::host::{Button, Event, Key, Phase, Request};

const MINE: Square = Square::new(0, 0);
const ONE: Square = Square::new(1, 1);
const SAFE: Square = Square::new(2, 0);

/// The top row is hidden, and the rest is open.
fn opened(mut driver: Driver) -> Driver {
    driver.open_board(&["*..*.*", "......", "......"]);
    driver.dig(Square::new(0, 2));
    driver
}

fn large(mut driver: Driver) -> Driver {
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(100, 100, 2000);
    });
    driver.start(GameKind::Mines);
    driver
}

#[test]
fn two_hundred_clicks_in_one_frame_are_two_hundred_moves() {
    let mut driver = opened(Driver::desktop());
    let at = driver.spot(MINE);
    driver.send(&vec![click(Button::Right, at); 200].concat());
    assert_eq!(driver.mines().moves().len(), 201);
}

#[test]
fn clicks_in_one_frame_follow_the_scenes_that_they_open() {
    let mut scout = Driver::desktop();
    let mut events = Vec::new();
    for label in ["Minesweeper", "Start", "Board"] {
        events.extend(click(Button::Left, centre(scout.rect(label))));
        scout.press(label);
    }
    let mut driver = Driver::desktop();
    driver.send(&events);
    assert!(driver.mines().is_started());
}

#[test]
fn every_way_to_chord_needs_the_right_number_of_flags() {
    use Button::{Left, Middle, Right};
    for buttons in [&[Left][..], &[Middle], &[Left, Right], &[Right, Left]] {
        let mut driver = opened(Driver::desktop());
        let at = driver.spot(ONE);
        let downs = buttons.iter().map(|&button| Event::MouseDown(button, at));
        let chord: Vec<Event> =
            downs.chain(buttons.iter().map(|&it| Event::MouseUp(it, at))).collect();
        driver.send(&chord);
        assert_eq!(driver.mines().moves().len(), 1, "{buttons:?} without a flag");
        driver.flag(MINE);
        driver.send(&chord);
        assert_eq!(driver.mines().face(SAFE), Face::Open(1), "{buttons:?}");
        assert_eq!(driver.unfinished_mines().unwrap().clicks, 4);
    }
}

#[test]
fn releasing_off_the_board_cancels() {
    let mut driver = opened(Driver::desktop());
    driver.flag(MINE);
    let outside = centre(driver.rect("New game"));
    for (button, square) in [(Button::Left, SAFE), (Button::Left, ONE), (Button::Middle, ONE)] {
        let at = driver.spot(square);
        driver.send(&[
            Event::MouseDown(button, at),
            Event::MouseMoved(outside),
            Event::MouseUp(button, outside),
        ]);
    }
    assert_eq!(driver.mines().moves().len(), 2);
}

#[test]
fn question_marks_follow_flags_only_when_turned_on() {
    for (question_marks, face) in [(false, Face::Hidden), (true, Face::Question)] {
        let mut driver = opened(Driver::desktop());
        driver.set(|settings| settings.question_marks = question_marks);
        driver.flag(MINE);
        driver.dig(MINE);
        driver.flag(MINE);
        assert_eq!(driver.mines().face(MINE), face);
    }
}

#[test]
fn a_long_press_flags_once_and_the_switch_swaps_the_two() {
    let mut driver = opened(Driver::phone());
    driver.set(|settings| settings.long_press_millis = 250);
    let at = driver.spot(MINE);
    driver.send(&[finger(3, Phase::Started, at)]);
    driver.hold_still(240);
    assert_eq!(driver.mines().face(MINE), Face::Hidden);
    driver.wait(10);
    assert!(driver.requests.contains(&Request::Vibrate));
    driver.wait(2_000);
    driver.send(&[finger(3, Phase::Ended, at)]);
    assert_eq!((driver.mines().face(MINE), driver.mines().moves().len()), (Face::Flag, 2));

    driver.press("Flag");
    driver.dig(Square::new(3, 0));
    assert_eq!(driver.mines().face(Square::new(3, 0)), Face::Flag);
    driver.flag(Square::new(4, 0));
    assert_eq!(driver.mines().face(Square::new(4, 0)), Face::Open(2));
    driver.dig(ONE);
    driver.expect("You won!");
}

#[test]
fn a_drag_a_pinch_or_a_cancelled_touch_makes_no_move() {
    use Phase::{Cancelled, Ended, Moved, Started};
    let mut driver = large(Driver::phone());
    let here = centre(driver.rect("Board"));
    let there = (here.0 + 200.0, here.1 + 90.0);
    let gestures = [
        vec![
            finger(0, Started, here),
            finger(0, Moved, there),
            finger(0, Moved, here),
            finger(0, Ended, here),
        ],
        vec![
            finger(0, Started, here),
            finger(1, Started, there),
            finger(1, Ended, there),
            finger(0, Ended, here),
        ],
        vec![finger(0, Started, here), finger(0, Cancelled, here), finger(0, Ended, here)],
        vec![finger(0, Started, here), Event::Background, finger(0, Ended, here)],
    ];
    for (gesture, linger) in gestures.iter().flat_map(|it| [(it, 0), (it, 1_000)]) {
        let (last, rest) = gesture.split_last().unwrap();
        driver.send(rest);
        driver.wait(linger);
        driver.send(std::slice::from_ref(last));
        assert!(driver.mines().moves().is_empty(), "{gesture:?}");
    }
}

#[test]
fn a_drag_scrolls_and_a_pinch_zooms() {
    use Phase::{Ended, Moved, Started};
    let mut driver = large(Driver::phone());
    let here = centre(driver.rect("Board"));
    let left = |by: f32| (here.0 - by, here.1);
    let flag_at = |driver: &mut Driver, at| {
        driver.send(&click(Button::Right, at));
        i32::from(driver.mines().moves().last().unwrap().square.x)
    };
    let start = flag_at(&mut driver, here);
    let squares = start - flag_at(&mut driver, left(400.0));
    driver.send(&[
        finger(0, Started, here),
        finger(0, Moved, left(400.0)),
        finger(0, Ended, left(400.0)),
    ]);
    assert!((flag_at(&mut driver, here) - start - squares).abs() <= 1);
    driver.send(&[
        finger(0, Started, here),
        finger(1, Started, left(100.0)),
        finger(1, Moved, left(300.0)),
    ]);
    driver.send(&[finger(0, Ended, here), finger(1, Ended, left(300.0))]);
    assert!(flag_at(&mut driver, here) - flag_at(&mut driver, left(400.0)) <= squares / 2);
}

#[test]
fn zoom_resize_and_rotation_change_nothing_in_the_game() {
    let mut driver = Driver::phone();
    driver.set(|settings| settings.level = Level::Hard);
    driver.start(GameKind::Mines);
    driver.letter('0');
    let upright = driver.rect("Board");
    assert!(upright.h > upright.w, "a wide board is turned upright");
    driver.dig(Square::new(25, 3));
    let mine = driver.hidden(true)[0];
    driver.flag(mine);
    let before = driver.mines();
    assert_eq!((before.face(Square::new(25, 3)), before.face(mine)), (Face::Open(0), Face::Flag));
    for size in [screen(2532, 1170, 3.0), screen(1, 1, 1.0), screen(3840, 2160, 1.0)] {
        driver.screen = size;
        driver.write("++-");
        assert_eq!(driver.mines(), before);
    }
}

#[test]
fn the_keyboard_starts_at_the_top_left_and_plays_a_game() {
    let mut driver = Driver::desktop();
    driver.key(Key::Enter);
    driver.key(Key::Enter);
    driver.open_board(&["*..*.*", "......", "......"]);
    driver.letter('f');
    for key in
        [Key::Up, Key::Down, Key::Down, Key::Down, Key::Space, Key::Up, Key::Right, Key::Space]
    {
        driver.key(key);
    }
    assert_eq!(driver.mines().face(SAFE), Face::Open(1));
    for key in [Key::Up, Key::Right, Key::Right, Key::Right, Key::Space, Key::Space] {
        driver.key(key);
    }
    driver.expect("You won!");
    driver.wait(600);
    driver.key(Key::Enter);
    assert!(!driver.mines().is_started());
}

#[test]
fn left_handed_play_swaps_the_buttons() {
    let mut driver = opened(Driver::desktop());
    driver.set(|settings| settings.left_handed = true);
    driver.dig(MINE);
    driver.flag(SAFE);
    assert_eq!([MINE, SAFE].map(|it| driver.mines().face(it)), [Face::Flag, Face::Open(1)]);
}

#[test]
fn a_press_that_begins_off_the_board_digs_nothing() {
    let mut driver = opened(Driver::desktop());
    let at = driver.spot(SAFE);
    driver.send(&[Event::MouseDown(Button::Right, (1.0, 1.0)), Event::MouseMoved(at)]);
    driver.send(&click(Button::Left, at));
    assert_eq!(driver.mines().moves().len(), 1);
}

#[test]
fn flag_mode_goes_away_with_its_switch() {
    let mut driver = opened(Driver::desktop());
    driver.screen = screen(400, 700, 1.0);
    driver.send(&[]);
    driver.press("Flag");
    driver.screen = screen(1280, 720, 1.0);
    driver.send(&[]);
    driver.dig(SAFE);
    assert_eq!(driver.mines().face(SAFE), Face::Open(1));
}

#[test]
fn a_stray_space_lands_on_the_last_clicked_square() {
    let mut driver = opened(Driver::desktop());
    driver.key(Key::Space);
    assert_eq!(driver.mines().moves().len(), 1);
}

#[test]
fn enter_in_the_menu_goes_back_to_a_game_under_way() {
    let mut driver = Driver::desktop();
    driver.press("Minesweeper");
    for key in [Key::Tab, Key::BackTab, Key::Enter, Key::Space, Key::Escape, Key::Enter] {
        driver.key(key);
    }
    assert!(driver.has("Board") && driver.mines().is_started());
}
