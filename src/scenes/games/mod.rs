//! All that the shared scenes know of any game.
//!
//! [`interface`] says what a game must answer. The lists here lead from each stored enum to the
//! game's own folder, and the compiler asks for a new game's line in each.

mod interface;

pub use interface::{
    Figures, Filter, FinishedGame, GameScenes, GameStatistics, Glance, GlanceLine, Headline, Link,
    Opening, SettingsTab, SharedFile, Sign, Topic, TrendPoint,
};

use super::{Context, hunt, mines, yatzy};
use crate::records::{Detail, Entry, GameKind, Play};
use crate::session::dealer;
use crate::share::Shared;
use strum::VariantArray;

/// The game that has the focus where all are offered.
pub const FIRST: GameKind = GameKind::VARIANTS[0];

pub fn of(kind: GameKind) -> &'static dyn GameScenes {
    match kind {
        GameKind::Mines => &mines::MinesScenes,
        GameKind::Yatzy => &yatzy::YatzyScenes,
        GameKind::Hunt => &hunt::HuntScenes,
    }
}

pub fn all() -> impl Iterator<Item = &'static dyn GameScenes> {
    GameKind::VARIANTS.iter().map(|&kind| of(kind))
}

pub fn finished(entry: &Entry) -> &dyn FinishedGame {
    match &entry.detail {
        Detail::Mines(summary) => summary,
        Detail::Yatzy(summary) => summary,
        Detail::Hunt(summary) => summary,
    }
}

/// Goes to the scene in which a game is played.
pub fn open(cx: &mut Context, mut play: Play, opening: Opening) {
    let today = cx.today();
    dealer::mark_if_late(&mut cx.records, &mut play, today);
    match play {
        Play::Mines(play) => mines::open(cx, play, opening),
        Play::Yatzy(play) => yatzy::open(cx, play, opening),
        Play::Hunt(play) => hunt::open(cx, play, opening),
    }
}

/// Seats the players at a deal, which holds no names when it comes from a code.
pub fn seated(cx: &Context, deal: Shared) -> Shared {
    match deal {
        Shared::Mines(_) | Shared::Hunt(_) => deal,
        Shared::Yatzy { rules, seed, players } => {
            Shared::Yatzy { rules, seed, players: yatzy::seated(cx, &players) }
        }
    }
}
