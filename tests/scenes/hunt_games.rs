//! Dice Hunt in the window: the path, hints, the timer and the lists.

use crate::driver::{DESKTOP, Driver, PHONE, launch, screen};
use pipsweeper::internals::goals::Goal;
use pipsweeper::internals::hunt::{Action, FieldSize, Hint};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Unranked};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Event, Key};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Die;

#[test]
fn the_first_chapter_opens_level_by_level_and_its_stars_unlock_dice() {
    let mut driver = Driver::phone();
    driver.press(Text::GameHunt);
    assert!(driver.has(Id::Item("level", 1)) && !driver.has(Id::Item("level", 2)));
    driver.press(Id::Item("level", 1));
    for level in 1..=10 {
        driver.expect(&format!("Level {level}\n"));
        driver.finish_hunt();
        driver.expect("3 stars");
        assert_eq!(driver.text().contains("New dice unlocked: Coral"), level == 7);
        driver.press(Text::HuntNext);
    }
    assert!(Goal::all_done(driver.records()).contains(&Goal::HuntChapter));
    let mut driver = driver.restarted();
    driver.go_home();
    driver.press(Text::GameHunt);
    driver.expect("30 stars");
    assert!(driver.has(Id::Item("level", 11)) && !driver.has(Id::Item("level", 12)));
}

#[test]
fn a_hint_lights_the_numbers_and_then_tells_a_step_at_each_press() {
    let mut driver = Driver::desktop();
    driver.open_level(1);
    let face = driver.hunt().position().hand[0].pips();
    driver.press(Text::CommonHint);
    driver.expect("costs the third star");
    driver.press(Text::CommonHint);
    driver.expect("Look at the lit number.");
    driver.press(Text::CommonHint);
    driver.expect(&format!(
        "1/2: The {face} needs {face} from its last square, so this is a {face}."
    ));
    driver.press(Text::CommonHint);
    driver.expect(&format!("2/2: Take this {face}: the best split has"));
    assert!(driver.heard().contains("hidden, column"));
    driver.finish_hunt();
    driver.expect("2 stars");
    driver.press(Text::HuntAgain);
    driver.finish_hunt();
    assert_eq!(driver.records().history().path_stars().total(), 3);
}

#[test]
fn an_undo_leaves_the_marks() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Hunt);
    driver.hunt_on(1);
    let mark = Action::Mark(driver.closed_square(true), Some(Die::ALL[0]));
    driver.make(mark);
    driver.press(Text::EndingUndoShort);
    driver.press(Text::EndingUndoShort);
    assert_eq!(Vec::from_iter(driver.hunt().moves().iter().map(|step| step.action)), [mark]);
}

#[test]
fn help_says_what_it_costs_before_it_is_taken() {
    for (button, reason) in
        [(Text::CommonHint, Unranked::Hint), (Text::EndingUndoShort, Unranked::Undo)]
    {
        let mut driver = Driver::desktop();
        driver.start(GameKind::Hunt);
        driver.hunt_on(1);
        driver.press(button);
        driver.expect("sets no record");
        assert!(driver.unfinished_hunt().unwrap().info.is_ranked());
        driver.press(button);
        assert_eq!(driver.hunt().moves().is_empty(), reason == Unranked::Undo);
        assert_eq!(driver.unfinished_hunt().unwrap().info.unranked, [reason]);
    }
}

#[test]
fn the_list_goes_by_points_short_of_par_and_then_by_time() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Hunt);
    let mut ids = Vec::new();
    for (slips, dawdling) in [(true, 0), (false, 900_000), (false, 200_000)] {
        ids.push(driver.unfinished_hunt().unwrap().info.id);
        driver.wait(dawdling);
        if slips {
            let square = driver.closed_square(true);
            driver.make(Action::Dig(square));
        }
        driver.finish_hunt();
        driver.press(Text::EndingAgain);
    }
    let list = driver.records().history().best_hunts(FieldSize::Small, false);
    assert_eq!(Vec::from_iter(list.iter().map(|it| it.entry.id())), [&ids[2], &ids[1], &ids[0]]);
}

#[test]
fn the_timer_stands_and_the_field_is_covered_while_the_player_is_away() {
    let mut driver = Driver::phone();
    driver.start(GameKind::Hunt);
    driver.wait(3_000);
    driver.send(&[Event::Background]);
    driver.wait(60_000);
    driver.send(&[Event::Foreground]);
    assert!(!driver.has(Text::HuntField));
    driver.press(Text::CommonContinue);
    driver.press(Text::CommonMore);
    driver.wait(60_000);
    driver.key(Key::Escape);
    driver.wait(2_000);
    driver.expect("0:05");
    driver.send(&[Event::Background]);
    let mut driver = driver.restarted();
    driver.wait(60_000);
    assert!(!driver.has(Text::HuntField));
    driver.expect("0:05");
}

#[test]
fn a_second_window_follows_the_first() {
    let mut first = Driver::desktop();
    first.start(GameKind::Hunt);
    let mut other = launch(false);
    other.entropy = 9;
    let mut second = Driver::new(DESKTOP, other, first.storage.clone());
    second.press(Id::Item("continue", GameKind::Hunt as usize));
    first.hunt_on(2);
    second.look_for_other_copies();
    assert_eq!(second.hunt(), first.hunt());
    first.finish_hunt();
    second.look_for_other_copies();
    assert!(second.has(Text::TitleExit));
    assert_eq!(second.records().history().games().len(), 1);
}

#[test]
fn a_large_field_fits_an_upright_phone_with_squares_that_a_finger_can_hit() {
    for (screen, least_points) in [(PHONE, 33.0), (screen(1080, 1920, 3.0), 27.0)] {
        let mut driver = Driver::new(screen, launch(true), MemoryStorage::default());
        driver.set(|settings| settings.hunt_size = FieldSize::Large);
        driver.start(GameKind::Hunt);
        let points = driver.rect(Text::HuntField).w as f32 / 10.0 / screen.pixel_ratio;
        assert!(points >= least_points, "{points}");
    }
}

#[test]
fn the_next_move_need_not_wait_for_a_die_in_flight() {
    let mut driver = Driver::desktop();
    driver.paints_twice = true;
    driver.open_level(2);
    for moves in 1..=2 {
        let Some(Hint { action: Action::Take(square, die), .. }) =
            Hint::of(driver.hunt().position())
        else {
            panic!("level 2 needs no dig");
        };
        let at = driver.hunt_spot(square);
        driver.send(&[Event::MouseMoved(at)]);
        driver.write(&die.pips().to_string());
        driver.hold_still(100);
        assert_eq!(
            (driver.hunt().moves().len(), driver.wake_at),
            (moves, Some(driver.now.steady + 16))
        );
    }
    driver.hold_still(1_200);
    assert_eq!(driver.wake_at, None);
}

#[test]
fn back_from_a_level_leads_to_the_map_after_a_restart() {
    let mut driver = Driver::phone();
    driver.press(Text::GameHunt);
    driver.press(Id::Item("level", 1));
    driver.hunt_on(1);
    let mut driver = driver.restarted();
    driver.press(Text::CommonToMenu);
    assert!(driver.has(Id::Item("level", 1)));
}
