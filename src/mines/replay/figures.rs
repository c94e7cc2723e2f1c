//! The figures that speed players compare.

use super::{Clicks, Played};
use crate::mines::State;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub millis: u32,
    pub won: bool,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: Clicks,
    pub openings: u32,
    pub islands: u32,
    /// In pixels of 16-pixel squares.
    pub path: f64,
}

impl Figures {
    pub fn of(played: &Played) -> Self {
        let game = &played.game;
        let last = played.instants.last().copied().unwrap_or_default();
        let workload = game.workload();
        Self {
            millis: last.at,
            won: matches!(game.state(), State::Won(_)),
            bbbv: workload.bbbv,
            bbbv_solved: workload.bbbv_done,
            clicks: last.clicks,
            openings: workload.openings,
            islands: game.board().map_or(0, |board| board.islands()),
            path: last.path,
        }
    }
}
