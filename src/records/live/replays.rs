//! A finished game, played out again from its stored moves.

use super::Records;
use crate::mines::replay::{Fairness, Replay, Trace};
use crate::mines::{self, Size};
use crate::records::format::event::EventKind;
use crate::records::format::{move_log, pointer};
use crate::records::ledger::ReplayPlace;
use crate::records::{Entry, MinesResult};
use crate::{hunt, yatzy};

impl Records {
    pub(in crate::records) fn replay_text(&self, entry: &Entry, kind: EventKind) -> Option<String> {
        // The history may show the game under an id of its own.
        let stored = self.ledger.games.joined(entry.key)?.entry;
        match self.ledger.games.replay(&stored, kind)? {
            (_, ReplayPlace::InMemory(text)) => Some(text.to_string()),
            (part, ReplayPlace::InSegment(segment)) => {
                self.replays.borrow_mut().read(part, *segment)
            }
        }
    }

    fn moves_of(&self, entry: &Entry) -> Option<String> {
        self.replay_text(entry, EventKind::Moves)
    }

    /// The whole game, if its moves are stored.
    pub fn mines_game(&self, entry: &Entry) -> Option<mines::Game> {
        let summary = entry.mines()?;
        let game =
            move_log::read_mines(&self.moves_of(entry)?)?.with_lucky_guesses(summary.is_lucky);
        // An import may have been edited, and a replay must end as its record says.
        let ends_alike = MinesResult::of(game.state()) == summary.result
            && game.last_move_at() <= summary.millis
            && Size::new(summary.width.into(), summary.height.into()) == Some(game.size())
            && game.mine_count() == usize::from(summary.mines);
        ends_alike.then_some(game)
    }

    /// What the pointer did, if that is stored.
    pub fn trace(&self, entry: &Entry) -> Option<Trace> {
        pointer::read(&self.replay_text(entry, EventKind::Pointer)?)
    }

    /// A game of Minesweeper for other programs, marked for what it was.
    pub fn mines_replay(&self, entry: &Entry) -> Option<Replay> {
        let summary = entry.mines()?;
        let info = &entry.info;
        let replay = self.trace(entry).unwrap_or_default().replay(&self.mines_game(entry)?)?;
        let is_helped = info.was_helped()
            || summary.had_auto_flags
            || summary.was_ever_paused
            || summary.is_lucky;
        let fairness = if is_helped {
            Fairness::Helped
        } else if !info.is_ranked() {
            Fairness::KnownBoard
        } else if summary.no_guess {
            Fairness::NoGuess
        } else {
            Fairness::Classic
        };
        Some(Replay { fairness, player: summary.name.text.clone(), ..replay })
    }

    /// The whole game, if its moves are stored.
    pub fn hunt_game(&self, entry: &Entry) -> Option<hunt::Game> {
        let summary = entry.hunt()?;
        let game = move_log::read_hunt(&self.moves_of(entry)?)?;
        let ends_alike = game.score() == summary.score && game.field().variant == summary.variant;
        (game.is_over() && ends_alike).then_some(game)
    }

    /// The whole game, if its moves are stored.
    pub fn yatzy_game(&self, entry: &Entry) -> Option<yatzy::Game> {
        let summary = entry.yatzy()?;
        let players = summary.players.iter().map(|seat| seat.player()).collect();
        let game = move_log::read_yatzy(&self.moves_of(entry)?, summary.rules, players)?;
        let scores = summary.players.iter().map(|seat| seat.score);
        (game.is_over() && game.cards().iter().map(yatzy::Card::total).eq(scores)).then_some(game)
    }
}
