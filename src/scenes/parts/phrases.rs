//! Times, dates, boards and records in words.

use crate::mines::{Level, Size};
use crate::records::{Day, MinesSummary, Timestamp, Unranked};
use crate::ui::Ui;

pub fn seconds(ui: &Ui, millis: u32) -> String {
    ui.fill("unit.seconds", &[("number", &ui.language.decimal(f64::from(millis) / 1000.0, 3))])
}

pub fn points(ui: &Ui, points: u32) -> String {
    ui.fill(if points == 1 { "unit.point" } else { "unit.points" }, &[("number", &points)])
}

pub fn date(ui: &Ui, day: Day) -> String {
    let (year, month, day) = day.parts();
    let name = ui.name("month.short", &month.to_string());
    ui.fill("date.full", &[("year", &year), ("month", &name), ("day", &day)])
}

pub fn date_of(ui: &Ui, moment: Timestamp) -> String {
    date(ui, moment.day(ui.now.utc_offset))
}

pub fn date_and_time(ui: &Ui, moment: Timestamp) -> String {
    let minutes = (moment.unix_millis() / 1000 + i64::from(ui.now.utc_offset)).div_euclid(60);
    let (hour, minute) = (minutes.rem_euclid(1440) / 60, format!("{:02}", minutes.rem_euclid(60)));
    ui.fill("date.time", &[("date", &date_of(ui, moment)), ("hour", &hour), ("minute", &minute)])
}

/// Such as "30×16, 99 mines".
pub fn dimensions(ui: &Ui, size: Size, mines: usize) -> String {
    let key = if mines == 1 { "board.one-mine" } else { "board.dimensions" };
    ui.fill(key, &[("width", &size.width()), ("height", &size.height()), ("mines", &mines)])
}

/// The level's name or a custom board's measures, and whether it needs no guess.
pub fn board(ui: &Ui, size: Size, mines: usize, no_guess: bool) -> String {
    let name = match Level::of(size, mines) {
        Level::Custom => format!("{}×{}/{mines}", size.width(), size.height()),
        level => ui.name("level", level.name()).to_owned(),
    };
    if no_guess { ui.fill("board.no-guess", &[("board", &name)]) } else { name }
}

pub fn board_of(ui: &Ui, game: &MinesSummary) -> String {
    Size::new(game.width.into(), game.height.into())
        .map_or_else(String::new, |size| board(ui, size, game.mines.into(), game.no_guess))
}

/// Why a game is in no best list. Empty for one that is ranked.
pub fn unranked(ui: &Ui, reasons: &[Unranked]) -> String {
    let names: Vec<&str> = reasons.iter().map(|it| ui.name("unranked", it.name())).collect();
    if names.is_empty() {
        return String::new();
    }
    ui.fill("unranked.because", &[("reasons", &names.join(", "))])
}

pub fn name_or_dash(name: &str) -> &str {
    if name.is_empty() { "–" } else { name }
}

/// The figures that keen Minesweeper players compare.
pub fn mines_figures(ui: &Ui, game: &MinesSummary) -> Vec<(&'static str, String)> {
    let done = f64::from(game.bbbv_done);
    let bbbv = if game.bbbv_done == game.bbbv {
        game.bbbv.to_string()
    } else {
        format!("{}/{}", game.bbbv_done, game.bbbv)
    };
    let speed = match game.millis {
        0 => "–".to_owned(),
        millis => ui.language.decimal(done * 1000.0 / f64::from(millis), 2),
    };
    let efficiency = ui.language.percent(done / f64::from(game.clicks.max(1)), 0);
    vec![
        (ui.text("figure.bbbv"), bbbv),
        (ui.text("figure.speed"), speed),
        (ui.text("figure.clicks"), game.clicks.to_string()),
        (ui.text("figure.efficiency"), efficiency),
    ]
}
