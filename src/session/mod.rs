//! One session for each game. It owns the turn order, the timer, hints, undo, ranking and the
//! ending. A command goes in and events come out, which the window and the terminal only show.

pub mod dealer;
pub mod drill;
pub mod hunt;
pub mod mines;
mod solutions;
mod timer;
pub mod yatzy;

pub use dealer::Dealer;
pub use hunt::HuntSession;
pub use mines::MinesSession;
pub use solutions::Solutions;
pub use yatzy::YatzySession;

use crate::matches;
use crate::records::{GameInfo, GameKind, Play, Records, Slot, Timestamp, Unranked};

/// Of each kind. Every one costs time at each start and each move, and a script can leave thousands.
/// There is room for many copies that play at once.
const MOST_TEXT_GAMES: usize = 100;

/// The clocks, as a command finds them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Milliseconds from some fixed moment. It never jumps.
    pub steady: u64,
    pub time: Timestamp,
}

/// Records a game that is over, and adds it to its match.
pub fn record_ending(play: &Play, records: &mut Records, now: Moment) {
    records.finish(play, now.time);
    matches::note_ending(records, play, now.time);
}

/// What a front end asks of a session whose moves are clicks on a board. The default suits a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The settings for question marks and automatic flags change what a click does.
    pub follows_click_settings: bool,
    /// A click that does nothing still counts towards the game's clicks.
    pub counts_idle_clicks: bool,
    /// The pointer's path is stored with the game.
    pub keeps_pointer_path: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { follows_click_settings: true, counts_idle_clicks: true, keeps_pointer_path: true }
    }
}

/// What has become of an open game in the records, which other copies change too.
enum Elsewhere {
    Unchanged,
    Saved(Box<Play>),
    Ended,
}

/// Also takes in any new reasons that unrank the game.
fn look_elsewhere(info: &mut GameInfo, revision: u64, records: &Records) -> Elsewhere {
    match records.current().find(&info.id) {
        None => Elsewhere::Ended,
        Some(kept) if kept.revision() != revision => Elsewhere::Saved(kept.clone().into()),
        Some(kept) => {
            info.take_reasons(kept.info());
            Elsewhere::Unchanged
        }
    }
}

/// In the records at once, and not only with the next move.
fn unrank(info: &mut GameInfo, reason: Unranked, records: &mut Records) {
    records.unrank(&info.id, reason.clone());
    info.unrank(reason);
}

/// An ordinary game takes the place of the one before it.
fn make_room(kind: GameKind, new: &GameInfo, records: &mut Records, now: Moment) {
    if new.slot() == Slot::Ordinary
        && let Some(old) = records.unfinished(kind, Slot::Ordinary)
    {
        let id = old.id().to_owned();
        records.give_up(&id, now.time);
    }
    limit_text_games(kind, new, records);
}

/// Quits the text games that have waited longest. The one attempt at a match or a day stays.
fn limit_text_games(kind: GameKind, new: &GameInfo, records: &mut Records) {
    if new.slot() != Slot::Text {
        return;
    }
    let can_be_quit = |play: &&Play| {
        play.kind() == kind
            && play.info().slot() == Slot::Text
            && matches::id_of(play.info(), kind).is_none()
    };
    let latest_first = records.current().unfinished.iter().rev().filter(can_be_quit);
    let oldest: Vec<String> =
        latest_first.skip(MOST_TEXT_GAMES - 1).map(|play| play.id().to_owned()).collect();
    for id in oldest {
        records.discard(&id);
    }
}
