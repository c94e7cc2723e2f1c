//! A list under a finger.

use crate::driver::{Driver, centre, finger};
use crate::past_games::add_past_games;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::Phase;
use pipsweeper::internals::words::Text;

/// Drags the history upwards, and lifts the finger after it has rested this long.
fn swiped(rest_millis: u64) -> Driver {
    let mut driver = Driver::phone();
    add_past_games(&mut driver);
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    driver.wait(1_000);
    driver.paints_twice = true;
    let (x, mut y) = centre(driver.rect(Id::Item("game", 8)));
    driver.send(&[finger(0, Phase::Started, (x, y))]);
    for _ in 0..8 {
        y -= 100.0;
        driver.pass_time(16);
        driver.send(&[finger(0, Phase::Moved, (x, y))]);
    }
    driver.pass_time(rest_millis);
    driver.send(&[finger(0, Phase::Ended, (x, y))]);
    driver
}

#[test]
fn a_flung_list_glides_as_far_at_any_frame_rate_and_comes_to_rest() {
    let mut smooth = swiped(0);
    let at_release = smooth.labels();
    smooth.hold_still(3_000);
    assert_ne!(smooth.labels(), at_release);
    assert_eq!(smooth.wake_at, None);

    let mut stalled = swiped(0);
    stalled.wait(3_000);
    assert_eq!(stalled.labels(), smooth.labels());
}

#[test]
fn a_list_stays_where_a_resting_finger_leaves_it() {
    let mut driver = swiped(200);
    let at_release = driver.labels();
    driver.hold_still(1_000);
    assert_eq!(driver.labels(), at_release);
}

#[test]
fn a_tap_stops_a_gliding_list_and_opens_nothing() {
    let mut driver = swiped(0);
    driver.hold_still(100);
    let at_tap = driver.labels();
    driver.press_at_once((500.0, 1500.0));
    driver.hold_still(1_000);
    assert_eq!(driver.labels(), at_tap);
}
