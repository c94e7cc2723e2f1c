//! Naming a face by mouse, finger and keys, and the slips that must make no move.

use crate::driver::{Driver, centre, click, finger};
use pipsweeper::internals::hunt::{Action, Cell};
use pipsweeper::internals::mines::Square;
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Button, Event, Key, Phase};
use pipsweeper::internals::words::Text;

fn hunting(mut driver: Driver) -> Driver {
    driver.start(GameKind::Hunt);
    driver.wait(1_000);
    driver
}

#[test]
fn a_double_tap_on_any_square_makes_no_move_however_slow() {
    for mut driver in [Driver::desktop(), Driver::phone()].map(hunting) {
        for (square, pause) in
            driver.hunt().field().size.squares().step_by(3).zip([80, 600].repeat(9))
        {
            let at = driver.hunt_spot(square);
            driver.press_at_once(at);
            driver.pass_time(pause);
            driver.press_at_once(at);
            if driver.has(Text::CommonCancel) {
                driver.key(Key::Escape);
            }
            driver.pass_time(1_000);
        }
        assert_eq!(driver.hunt().moves(), []);
    }
}

#[test]
fn a_drag_or_a_cancelled_choice_makes_no_move() {
    let mut driver = hunting(Driver::phone());
    let square = driver.closed_square(true);
    let at = driver.hunt_spot(square);
    let away = (at.0, at.1 + 300.0);
    driver.send(&[
        finger(0, Phase::Started, at),
        finger(0, Phase::Moved, away),
        finger(0, Phase::Ended, at),
    ]);
    assert!(!driver.has(Text::CommonCancel));

    let cancels: [fn(&mut Driver); 4] = [
        |driver| driver.press(Text::CommonCancel),
        |driver| driver.key(Key::Escape),
        |driver| driver.key(Key::Enter),
        |driver| driver.press_at((5.0, 2500.0)),
    ];
    for cancel in cancels {
        driver.wait(1_000);
        driver.press_at(at);
        let [one, two] = [1, 2].map(|face| centre(driver.rect(Id::Item("take", face))));
        driver.send(&[
            finger(0, Phase::Started, one),
            finger(0, Phase::Moved, two),
            finger(0, Phase::Ended, two),
        ]);
        cancel(&mut driver);
        assert!(driver.has(Text::HuntField) && !driver.has(Text::CommonCancel));
    }
    assert_eq!(driver.hunt().moves(), []);
}

#[test]
fn a_double_tap_on_a_face_makes_one_move() {
    let mut driver = hunting(Driver::phone());
    let square = driver.closed_square(true);
    let at = driver.hunt_spot(square);
    driver.press_at(at);
    let face = centre(driver.rect(Id::Item("mark", 3)));
    driver.press_at_once(face);
    driver.pass_time(100);
    driver.press_at_once(face);
    assert_eq!(driver.hunt().moves().len(), 1);
    assert!(!driver.has(Text::CommonCancel));
}

#[test]
fn one_key_marks_takes_or_digs_the_square_under_the_mouse() {
    let mut driver = hunting(Driver::desktop());
    let [die, empty] = [true, false].map(|has_die| driver.closed_square(has_die));
    let face = driver.hunt().field().die(die).unwrap();
    let at = driver.hunt_spot(die);
    driver.send(&[Event::MouseMoved(at)]);
    driver.letter(char::from(b"qwerty"[face.index()]));
    assert_eq!(driver.hunt().position().cell(die), Cell::Marked(face));
    // The mark protects it.
    driver.letter('d');
    driver.send(&click(Button::Middle, at));
    driver.write(&face.pips().to_string());
    let at = driver.hunt_spot(empty);
    driver.send(&[Event::MouseMoved(at)]);
    driver.letter('d');
    let game = driver.hunt();
    assert_eq!((&game.position().hand, game.mistakes()), (&vec![face], 0));
    assert!(game.position().cell(empty).is_open());
}

#[test]
fn a_whole_hunt_can_be_played_by_keys_and_is_told_aloud() {
    let mut driver = hunting(Driver::desktop());
    let mut cursor = driver.hunt().field().size.centre();
    while driver.unfinished_hunt().is_some() {
        let action = driver.careful_move();
        let Square { x, y } = action.square().unwrap_or(cursor);
        for (key, times) in [
            (Key::Left, cursor.x.saturating_sub(x)),
            (Key::Right, x.saturating_sub(cursor.x)),
            (Key::Up, cursor.y.saturating_sub(y)),
            (Key::Down, y.saturating_sub(cursor.y)),
        ] {
            (0..times).for_each(|_| driver.key(key));
        }
        if std::mem::replace(&mut cursor, Square::new(x, y)) != cursor {
            assert!(driver.heard().contains(&format!("hidden, column {}, row {}", x + 1, y + 1)));
        }
        match action {
            Action::Take(_, die) => {
                driver.write(&die.pips().to_string());
                assert!(driver.heard().contains(&format!("You took a {}.", die.pips())));
            }
            Action::Score(row) => {
                let name = driver.language().text(row);
                for _ in 0..8 {
                    if !driver
                        .stage
                        .ui()
                        .will_focus(pipsweeper::internals::words::Named::text(&row))
                    {
                        driver.key(Key::Tab);
                    }
                }
                driver.key(Key::Enter);
                assert!(driver.heard().contains(name));
            }
            _ => driver.letter('d'),
        }
    }
    driver.expect("Perfect!");
}
