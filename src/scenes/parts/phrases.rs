//! Times, dates, boards and records in words.

use crate::mines::{Level, Size};
use crate::records::{Day, GameInfo, MinesSummary, Timestamp, Unranked};
use crate::ui::Ui;
use crate::words::{Named, Text};

pub fn seconds(ui: &Ui, millis: u32) -> String {
    ui.language.unit_seconds(ui.language.decimal(f64::from(millis) / 1000.0, 3))
}

/// To a tenth, for times that are not results.
pub fn rough_seconds(ui: &Ui, millis: u32) -> String {
    ui.language.unit_seconds(ui.language.decimal(f64::from(millis) / 1000.0, 1))
}

pub fn points(ui: &Ui, points: u32) -> String {
    ui.language.unit_points(points)
}

pub fn date(ui: &Ui, day: Day) -> String {
    let (year, month, day) = day.parts();
    let name = ui.language.word(Text::DateShortMonths, month as usize - 1);
    ui.language.date_full(day, name, year)
}

pub fn date_of(ui: &Ui, moment: Timestamp) -> String {
    date(ui, moment.day(ui.now.utc_offset))
}

pub fn date_and_time(ui: &Ui, moment: Timestamp) -> String {
    let minutes = (moment.unix_millis() / 1000 + i64::from(ui.now.utc_offset)).div_euclid(60);
    let hour = minutes.rem_euclid(1440) / 60;
    let minute = format!("{:02}", minutes.rem_euclid(60));
    ui.language.date_time(date_of(ui, moment), hour, minute)
}

/// The level's name or a custom board's measures, and whether it needs no guess.
pub fn board(ui: &Ui, size: Size, mines: usize, no_guess: bool, is_lucky: bool) -> String {
    let name = match Level::of(size, mines) {
        Level::Custom => format!("{}×{}/{mines}", size.width(), size.height()),
        level => ui.text(level).to_owned(),
    };
    if no_guess {
        ui.language.board_no_guess(&name)
    } else if is_lucky {
        ui.language.board_lucky(&name)
    } else {
        name
    }
}

pub fn board_of(ui: &Ui, game: &MinesSummary) -> String {
    Size::new(game.width.into(), game.height.into()).map_or_else(String::new, |size| {
        board(ui, size, game.mines.into(), game.no_guess, game.is_lucky)
    })
}

/// A daily game, a match and real dice were never after a place in a list, so they lose none.
pub fn was_for_a_list(game: &GameInfo) -> bool {
    ![Unranked::Daily, Unranked::Challenge, Unranked::RealDice].iter().any(|it| game.has(it))
}

/// Why a game is in no best list. Empty for one that is ranked.
pub fn unranked(ui: &Ui, reasons: &[Unranked]) -> String {
    if reasons.is_empty() {
        return String::new();
    }
    ui.language.unranked_because(self::reasons(ui, reasons))
}

pub fn reasons(ui: &Ui, reasons: &[Unranked]) -> String {
    Vec::from_iter(reasons.iter().map(|it| ui.text(it.text()))).join(", ")
}

pub fn name_or_dash(name: &str) -> &str {
    if name.is_empty() { "–" } else { name }
}
