//! One change to the records. It is applied in memory at once, and to the storage when saved.
//!
//! A change names what it changes and nothing else, so it can be applied to records that another
//! copy has changed since. Applying it twice does no more than applying it once.

use super::format::move_log;
use super::{
    Attachment, Current, DailyResult, Detail, Entry, Export, GameKind, History, Imported, Journal,
    Name, Play, Settings, Timestamp, Unknown, Unranked,
};
use std::sync::Arc;

/// All the records.
#[derive(Clone, Debug)]
pub struct Kept {
    pub history: Arc<History>,
    pub current: Current,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Settings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    /// `based_on` is the revision that was played on. A new game has none.
    Played {
        play: Box<Play>,
        based_on: Option<u64>,
    },
    Unranked {
        id: String,
        reason: Unranked,
    },
    GivenUp {
        play: Box<Play>,
        at: Timestamp,
    },
    Finished(Box<Entry>),
    Renamed {
        id: String,
        seat: usize,
        name: Name,
    },
    PersonRenamed {
        from: String,
        to: String,
        at: Timestamp,
    },
    Reviewed {
        id: String,
        seat: usize,
        lost_tenths: u16,
    },
    Noted(Journal),
    Imported(Box<Export>),
    /// The history starts afresh under a new origin.
    Cleared {
        origin: String,
    },
}

impl Change {
    /// Whether it holds a result that the player is shown.
    pub fn ends_game(&self) -> bool {
        matches!(self, Self::Finished(_))
    }

    pub(super) fn touches_history(&self) -> bool {
        match self {
            Self::Settings { .. }
            | Self::Played { .. }
            | Self::Unranked { .. }
            | Self::Noted(_) => false,
            Self::GivenUp { play, .. } => play.is_started(),
            _ => true,
        }
    }

    pub(super) fn touches_current(&self) -> bool {
        !matches!(self, Self::Renamed { .. } | Self::PersonRenamed { .. } | Self::Reviewed { .. })
    }

    /// Whether it can change any part of the history.
    pub(super) fn is_sweeping(&self) -> bool {
        matches!(self, Self::Imported(_) | Self::PersonRenamed { .. } | Self::Cleared { .. })
    }

    /// Moves in one game are joined, so that a queue that cannot be saved stays short.
    pub(super) fn queue_in(self, queue: &mut Vec<Self>) {
        if let (Some(Self::Played { play: last, .. }), Self::Played { play, based_on }) =
            (queue.last_mut(), &self)
            && last.id() == play.id()
            && *based_on == Some(last.revision())
        {
            return last.clone_from(play);
        }
        queue.push(self);
    }

    pub(super) fn apply(&self, kept: &mut Kept) {
        match self {
            Self::Settings { before, after } => kept.current.settings.take_changes(before, after),
            Self::Played { play, based_on } => kept.play(play, *based_on),
            Self::Unranked { id, reason } => {
                if let Some(play) = kept.current.find_mut(id) {
                    play.info_mut().unrank(reason.clone());
                }
            }
            Self::GivenUp { play, at } => kept.give_up(play, *at),
            Self::Finished(entry) => kept.finish(Entry::clone(entry)),
            Self::Renamed { id, seat, name } => {
                if let Some(entry) = kept.history_mut().find_mut(id)
                    && let Some(old) = entry.names_mut().get_mut(*seat)
                {
                    old.take_if_later(name);
                }
            }
            Self::PersonRenamed { from, to, at } => kept.rename_person(from, to, *at),
            Self::Reviewed { id, seat, lost_tenths } => {
                if let Some(Entry { detail: Detail::Yatzy(game), .. }) =
                    kept.history_mut().find_mut(id)
                    && let Some(seat) = game.players.get_mut(*seat)
                {
                    seat.lost_tenths = Some(*lost_tenths);
                }
            }
            Self::Noted(notes) => kept.current.journal.take_in(notes),
            Self::Imported(export) => drop(kept.import(export)),
            Self::Cleared { origin } => {
                kept.current.journal = Journal::default();
                if kept.history.origin != *origin {
                    kept.history =
                        Arc::new(History { origin: origin.clone(), ..History::default() });
                }
            }
        }
    }
}

impl Play {
    /// The game as the history keeps it. One that is still being played counts as abandoned.
    pub(super) fn entry(&self, finished: Timestamp) -> Entry {
        let (detail, moves) = match self {
            Self::Mines(play) => (Detail::Mines(play.summary()), move_log::write_mines(&play.game)),
            Self::Yatzy(play) => (Detail::Yatzy(play.summary()), move_log::write_yatzy(&play.game)),
        };
        let mut entry = Entry {
            info: self.info().clone(),
            finished,
            detail,
            origin: String::new(),
            serial: 0,
            moves: Attachment::Missing,
            pointer: Attachment::Missing,
        };
        if !entry.is_false_start() {
            entry.moves = Attachment::InMemory(moves.into());
            if let Self::Mines(play) = self
                && !play.trace.samples.is_empty()
            {
                entry.pointer = Attachment::InMemory(move_log::write_trace(&play.trace).into());
            }
        }
        entry
    }
}

impl Kept {
    pub fn new(history: Arc<History>, current: Current) -> Self {
        let mut kept = Self { history, current };
        kept.drop_ended();
        kept
    }

    fn drop_ended(&mut self) {
        self.current.unfinished.retain(|play| !self.history.has_ending_of(play.id()));
    }

    fn history_mut(&mut self) -> &mut History {
        Arc::make_mut(&mut self.history)
    }

    fn rename_person(&mut self, from: &str, to: &str, at: Timestamp) {
        for entry in self.history_mut().every_game_mut() {
            for seat in entry.named_seats() {
                let name = entry.names()[seat];
                if name.text == from {
                    let changed = name.changed_to(to, at);
                    *Arc::make_mut(entry).names_mut()[seat] = changed;
                }
            }
        }
    }

    /// Moves extend the stored game, or conflict with it and are dropped.
    fn play(&mut self, play: &Play, based_on: Option<u64>) {
        let mut play = play.clone();
        match self.current.find_mut(play.id()) {
            Some(stored) if based_on == Some(stored.revision()) || play.extends(stored) => {
                play.info_mut().take_reasons(stored.info());
            }
            Some(stored) => return stored.info_mut().take_reasons(play.info()),
            // Another copy has ended it, or given it up.
            None if based_on.is_some() && self.history.find(play.id()).is_some() => return,
            None => {}
        }
        if !self.history.has_ending_of(play.id()) {
            self.current.put(play);
        }
    }

    /// A game that has been played on since the player saw it is not the one that they gave up.
    fn give_up(&mut self, play: &Play, at: Timestamp) {
        if self.current.find(play.id()).is_some_and(|stored| stored.extends(play)) {
            return;
        }
        match (play, play.info().daily) {
            _ if !play.is_started() => {}
            (Play::Mines(_), _) => self.finish(play.entry(at)),
            (Play::Yatzy(_), None) => {}
            (Play::Yatzy(_), Some(day)) => {
                self.history_mut().add_daily(DailyResult {
                    day,
                    game: GameKind::Yatzy,
                    finished: at,
                    result: None,
                    helped: play.info().was_helped(),
                    abandoned: true,
                    unknown: Unknown::default(),
                });
            }
        }
        self.current.remove(play.id());
    }

    fn finish(&mut self, mut entry: Entry) {
        if let Some(stored) = self.current.find(entry.id()) {
            entry.info.take_reasons(stored.info());
        }
        self.current.remove(entry.id());
        if let Some(result) = entry.daily_result() {
            self.history_mut().add_daily(result);
        }
        self.history_mut().add(entry);
    }

    pub fn import(&mut self, export: &Export) -> Imported {
        let before = self.history.totals().all_games();
        let mut imported = self.history_mut().merge(&export.history);
        imported.added = self.history.totals().all_games().saturating_sub(before);
        self.drop_ended();
        self.current.take_from(&export.current, &self.history, &mut imported);
        imported
    }
}
