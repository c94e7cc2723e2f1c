//! The records as scenes and commands see them. A change shows here at once, and is queued for
//! the [`super::Store`].

use super::Challenge;
use super::change::Kept;
use super::format::move_log;
use super::store::loaded;
use super::store::storage::Storage;
use super::{
    Attachment, Change, Current, DiceSet, Entry, Export, GameInfo, GameKind, History, ImportError,
    Imported, MinesResult, Name, Notice, Play, Report, Settings, Slot, Timestamp, Unranked,
};
use super::{Attempt, DrillAnswer, Journal};
use super::{Goal, TileSet};
use crate::chance::Chance;
use crate::mines::replay::{Fairness, Replay, Trace};
use crate::mines::{self, Size};
use crate::yatzy;
use std::collections::VecDeque;
use std::sync::Arc;
use strum::VariantArray;

pub struct Records {
    kept: Kept,
    /// For reading replays.
    storage: Box<dyn Storage>,
    ids: Chance,
    /// The changes that no report has covered yet. The first `handed` of them have been taken.
    unreported: VecDeque<Change>,
    handed: usize,
    reported: usize,
    notices: Vec<Notice>,
    /// The failure that the player was last told of, so that it is not told at every move.
    failure: Option<Notice>,
}

impl Records {
    pub(super) fn new(kept: Kept, storage: Box<dyn Storage>, ids: Chance) -> Self {
        Self {
            kept,
            storage,
            ids,
            unreported: VecDeque::new(),
            handed: 0,
            reported: 0,
            notices: Vec::new(),
            failure: None,
        }
    }

    pub fn history(&self) -> &Arc<History> {
        &self.kept.history
    }

    pub fn current(&self) -> &Current {
        &self.kept.current
    }

    pub fn settings(&self) -> &Settings {
        &self.kept.current.settings
    }

    pub fn unfinished(&self, kind: GameKind, slot: Slot) -> Option<&Play> {
        self.current().in_slot(kind, slot)
    }

    /// For a new ranked game in the window.
    pub fn new_info(&mut self) -> GameInfo {
        GameInfo { id: self.ids.id(), ..GameInfo::default() }
    }

    pub fn set_settings(&mut self, after: Settings) {
        if after != *self.settings() {
            self.change(Change::Settings {
                before: self.settings().clone().into(),
                after: after.into(),
            });
        }
    }

    /// Keeps a game for Continue, and returns the revision that its next save must have.
    pub fn keep(&mut self, mut play: Play, now: Timestamp) -> u64 {
        let is_new = self.current().find(play.id()).is_none() && play.revision() == 0;
        if is_new && self.current().is_crowded() {
            let oldest = self.current().unfinished[0].id().to_owned();
            self.give_up(&oldest, now);
        }
        let based_on = (!is_new).then_some(play.revision());
        // 53 bits, which any program's JSON keeps whole.
        let revision = self.ids.next_u64() >> 11 | 1;
        play.set_revision(revision);
        self.change(Change::Played { play: play.into(), based_on });
        revision
    }

    pub fn unrank(&mut self, id: &str, reason: Unranked) {
        if self.current().find(id).is_some_and(|play| !play.info().has(&reason)) {
            self.change(Change::Unranked { id: id.to_owned(), reason });
        }
    }

    /// Records a game that is over. A lone player in the window gets the name that was last given.
    pub fn finish(&mut self, play: &Play, now: Timestamp) {
        let mut entry = play.entry(now);
        let remembered = &self.settings().name;
        if let [seat] = entry.named_seats()[..]
            && entry.names()[seat].is_placeholder()
            && !remembered.is_empty()
            && !entry.info.played_in_terminal
        {
            *entry.names_mut()[seat] = Name::new(remembered);
        }
        self.change(Change::Finished(entry.into()));
        if let Some(Ok(theirs)) = play.challenge().map(Challenge::from_code) {
            self.meet(&theirs, now);
        }
    }

    /// Ends an unfinished game. Minesweeper is recorded as abandoned, if anything was dug.
    pub fn give_up(&mut self, id: &str, now: Timestamp) {
        if let Some(play) = self.current().find(id) {
            self.change(Change::GivenUp { play: play.clone().into(), at: now });
        }
    }

    pub fn rename(&mut self, id: &str, seat: usize, name: &str, now: Timestamp) {
        if let Some(old) = self.history().find(id).and_then(|it| it.names().get(seat).copied()) {
            let name = old.changed_to(name, now);
            self.change(Change::Renamed { id: id.to_owned(), seat, name });
        }
    }

    /// Giving a person another's name merges the two.
    pub fn rename_person(&mut self, from: &str, to: &str, now: Timestamp) {
        self.change(Change::PersonRenamed { from: from.into(), to: to.into(), at: now });
        let mut settings = self.settings().clone();
        let seated = settings.players.iter_mut().map(|player| &mut player.name);
        for name in seated.chain([&mut settings.name]).filter(|name| *name == from) {
            *name = to.into();
        }
        self.set_settings(settings);
    }

    /// Notes how many points a player lost to mistakes.
    pub fn note_review(&mut self, id: &str, seat: usize, lost: f64) {
        let lost_tenths = (lost * 10.0).round() as u16;
        self.change(Change::Reviewed { id: id.to_owned(), seat, lost_tenths });
    }

    pub fn journal(&self) -> &Journal {
        &self.current().journal
    }

    pub fn goals_done(&self) -> Vec<Goal> {
        Goal::VARIANTS
            .iter()
            .copied()
            .filter(|goal| goal.is_done(self.history(), self.journal()))
            .collect()
    }

    pub fn note_drill(&mut self, answer: DrillAnswer) {
        self.change(Change::Noted(Journal { drills: vec![answer], ..Journal::default() }));
    }

    /// Only each person's first attempt at a deal is kept.
    pub fn note_attempt(&mut self, attempt: Attempt) {
        if self.journal().known(&attempt).is_none() {
            self.change(Change::Noted(Journal { attempts: vec![attempt], ..Journal::default() }));
        }
    }

    fn moves_of(&self, entry: &Entry) -> Option<Arc<str>> {
        match loaded(&*self.storage, entry).moves {
            Attachment::InMemory(log) => Some(log),
            _ => None,
        }
    }

    /// The whole game, if its moves are still kept.
    pub fn mines_game(&self, entry: &Entry) -> Option<mines::Game> {
        let summary = entry.mines()?;
        let game = move_log::read_mines(&self.moves_of(entry)?)?;
        // An import may have been edited, and a replay must end as its record says.
        let ends_alike = MinesResult::of(game.state()) == summary.result
            && game.last_move_at() <= summary.millis
            && Size::new(summary.width.into(), summary.height.into()) == Some(game.size())
            && game.mine_count() == usize::from(summary.mines);
        ends_alike.then_some(game)
    }

    /// What the pointer did, if that is still kept.
    pub fn trace(&self, entry: &Entry) -> Option<Trace> {
        match loaded(&*self.storage, entry).pointer {
            Attachment::InMemory(text) => move_log::read_trace(&text),
            _ => None,
        }
    }

    /// A game of Minesweeper for other programs, marked for what it was.
    pub fn mines_replay(&self, entry: &Entry) -> Option<Replay> {
        let (summary, info) = (entry.mines()?, &entry.info);
        let replay = self.trace(entry).unwrap_or_default().replay(&self.mines_game(entry)?)?;
        let is_helped =
            info.was_helped() || summary.had_auto_flags || summary.paused || summary.is_lucky;
        let fairness = match summary.no_guess {
            _ if is_helped => Fairness::Helped,
            _ if !info.is_ranked() => Fairness::KnownBoard,
            true => Fairness::NoGuess,
            false => Fairness::Classic,
        };
        Some(Replay { fairness, player: summary.name.text.clone(), ..replay })
    }

    /// The whole game, if its moves are still kept.
    pub fn yatzy_game(&self, entry: &Entry) -> Option<yatzy::Game> {
        let summary = entry.yatzy()?;
        let players = summary.players.iter().map(|seat| seat.player()).collect();
        let game = move_log::read_yatzy(&self.moves_of(entry)?, summary.rules, players)?;
        let scores = summary.players.iter().map(|seat| seat.score);
        (game.is_over() && game.cards().iter().map(yatzy::Card::total).eq(scores)).then_some(game)
    }

    /// Everything stored. Unfinished games become unranked, since the export gives them away.
    pub fn export(&mut self) -> Export {
        let ids: Vec<String> =
            self.current().unfinished.iter().map(|play| play.id().into()).collect();
        for id in ids {
            self.unrank(&id, Unranked::Exported);
        }
        let mut history = History::clone(self.history());
        history.trim(self.storage.capacity().replays);
        for entry in history.every_game_mut().filter(|entry| entry.moves.is_kept()) {
            *entry = Arc::new(loaded(&*self.storage, entry));
        }
        Export::new(history, self.current().clone())
    }

    /// Merges an export in, and says what that brought and changed.
    pub fn import(&mut self, export: Export) -> Result<Imported, ImportError> {
        export.check_fits(self.history())?;
        let imported = self.kept.import(&export);
        self.unreported.push_back(Change::Imported(export.into()));
        Ok(imported)
    }

    /// Forgets every finished game, and so the dice that they unlocked.
    pub fn clear(&mut self) {
        let origin = self.ids.id();
        self.change(Change::Cleared { origin });
        self.set_settings(Settings {
            dice_set: DiceSet::default(),
            tile_set: TileSet::default(),
            ..self.settings().clone()
        });
    }

    fn change(&mut self, change: Change) {
        change.apply(&mut self.kept);
        self.unreported.push_back(change);
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        let handed = std::mem::replace(&mut self.handed, self.unreported.len());
        self.unreported.range(handed..).cloned().collect()
    }

    /// How many changes have been made since the start.
    pub fn change_count(&self) -> usize {
        self.reported + self.unreported.len()
    }

    /// Takes in a save's outcome, and with it what other copies have stored.
    pub fn absorb(&mut self, report: Report) {
        let covered = report.changes - std::mem::replace(&mut self.reported, report.changes);
        self.unreported.drain(..covered);
        self.handed -= covered;
        self.kept = report.kept;
        for change in &self.unreported {
            change.apply(&mut self.kept);
        }
        if report.saved {
            self.failure = None;
        }
        for notice in report.notices {
            if !notice.is_failure() || self.failure.replace(notice.clone()).is_none() {
                self.notices.push(notice);
            }
        }
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Why the last save failed, if it did.
    pub fn failure(&self) -> Option<&Notice> {
        self.failure.as_ref()
    }
}
