//! One session for each game. It owns the turn order, the timer, hints, undo, ranking and the
//! ending. A command goes in and events come out, which the window and the terminal only show.

pub mod drill;
pub mod mines;
mod solutions;
pub mod yatzy;

pub use mines::MinesSession;
pub use solutions::Solutions;
pub use yatzy::YatzySession;

use crate::records::{GameInfo, Play, Records, Timestamp};

/// The clocks, as a command finds them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds from some fixed moment. It never jumps.
    pub steady: u64,
    pub time: Timestamp,
}

/// What has become of an open game in the records, which other copies change too.
enum Elsewhere {
    Unchanged,
    Saved(Box<Play>),
    Ended,
}

/// Also takes in any new reasons that unrank the game.
fn look_elsewhere(info: &mut GameInfo, revision: u64, records: &Records) -> Elsewhere {
    if info.played_in_terminal {
        return Elsewhere::Unchanged;
    }
    match records.current().find(&info.id) {
        None => Elsewhere::Ended,
        Some(kept) if kept.revision() != revision => Elsewhere::Saved(kept.clone().into()),
        Some(kept) => {
            info.take_reasons(kept.info());
            Elsewhere::Unchanged
        }
    }
}
