//! Any board, with a picture that shows only a part of the board.

use crate::any_board::{EASY, settle_doubts};
use crate::drawn::{position, screenshot};
use crate::driver::Driver;
use pipsweeper::internals::mines::Position;
use pipsweeper::internals::photo::Photo;
use pipsweeper::internals::ui::host::{Event, Key};
use pipsweeper::internals::words::Text;

/// The picture ends where the last column does.
pub fn without_right_margin(seen: &Position) -> Event {
    let Event::Picture(Ok(whole)) = screenshot(seen, &[]) else { unreachable!() };
    let width = whole.width - 30;
    let rows = whole.rgba.chunks(4 * whole.width as usize);
    let rgba = rows.flat_map(|row| &row[..4 * width as usize]).copied().collect();
    Event::Picture(Photo::new(width, whole.height, rgba))
}

#[test]
fn a_number_at_a_cut_proves_nothing_and_is_never_sent() {
    // Three squares would be safe if the last 1 were on the board's edge.
    let seen = position(10, &EASY.replace("112111121 00", "F21111111 11"));
    let mut driver = Driver::phone();
    driver.send(&[without_right_margin(&seen)]);
    settle_doubts(&mut driver, &seen);
    driver.expect("The board seems cut off");
    driver.expect("No safe square found");
    driver.follow(&[Text::AnyEdit, Text::AnyMeasures, Text::CommonOk]);

    driver = driver.restarted();
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::CommonContinue, Text::AnySolve]);
    driver.expect("The board seems cut off");
    driver.expect("No safe square found");
    assert!(!driver.has(Text::MatchSend) && !driver.has(Text::MinesOdds));

    // Only the player can know that the picture was whole.
    driver.press(Text::AnyNotCut);
    settle_doubts(&mut driver, &seen);
    driver.expect("3 safe squares");
    assert!(!driver.has(Text::AnyNotCut));
}

#[test]
fn a_cut_board_of_any_size_is_answered_without_a_total_and_outlasts_a_restart() {
    let seen = position(10, &EASY.split_whitespace().skip(2).collect::<Vec<_>>().join(" "));
    let mut driver = Driver::phone();
    driver.send(&[without_right_margin(&seen)]);
    settle_doubts(&mut driver, &seen);
    driver.expect("safe squares");
    driver.press(Text::AnyWhy);
    assert!(driver.has(Text::CommonClose) && !driver.text().contains("mines in all"));
    driver.key(Key::Escape);
    for key in [Key::Up; 8].into_iter().chain([Key::Enter]) {
        driver.key(key);
    }
    driver.expect("The numbers in sight do not settle this square.");

    driver = driver.restarted();
    driver.follow(&[Text::GameMines, Text::AnyTitle, Text::CommonContinue, Text::AnySolve]);
    driver.expect("safe squares");
}
