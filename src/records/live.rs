//! The records as scenes and commands see them. A change shows here at once, and is queued for
//! the [`super::Keeper`].

use super::desk::Desk;
use super::{
    Change, Export, History, Kind, MAX_NAME_CHARS, MinesPlay, Notice, Report, Settings, Standing,
    Timestamp, YatzyPlay,
};
use crate::chance::Chance;
use crate::mines::State;
use std::sync::Arc;

pub struct Records {
    history: Arc<History>,
    desk: Desk,
    notices: Vec<Notice>,
    /// The failure that the player was last told of, so that it is not told at every move.
    failure: Option<Notice>,
    ids: Chance,
    queue: Vec<Change>,
    history_changes: usize,
}

pub(super) fn new_id(ids: &mut Chance) -> String {
    format!("{:016x}", ids.next_u64())
}

impl Records {
    pub(super) fn new(
        history: Arc<History>,
        desk: Desk,
        notices: Vec<Notice>,
        ids: Chance,
    ) -> Self {
        let mut records = Self {
            history,
            desk,
            notices: Vec::new(),
            failure: None,
            ids,
            queue: Vec::new(),
            history_changes: 0,
        };
        records.absorb(Report { notices, ..Report::default() });
        records
    }

    pub fn history(&self) -> &Arc<History> {
        &self.history
    }

    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    pub fn unfinished_mines(&self) -> Option<&MinesPlay> {
        self.desk.mines.as_ref()
    }

    pub fn unfinished_yatzy(&self) -> Option<&YatzyPlay> {
        self.desk.yatzy.as_ref()
    }

    /// The standing of the unfinished game of this kind.
    pub fn standing(&self, kind: Kind) -> Option<&Standing> {
        match kind {
            Kind::Mines => self.desk.mines.as_ref().map(|play| &play.standing),
            Kind::Yatzy => self.desk.yatzy.as_ref().map(|play| &play.standing),
        }
    }

    /// The standing of a new ranked game in the window.
    pub fn new_standing(&mut self) -> Standing {
        Standing { id: new_id(&mut self.ids), text: false, unranked: Vec::new(), daily: None }
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.desk.settings {
            self.change(Change::Settings(Box::new(settings)));
        }
    }

    /// Keeps a game for Continue.
    pub fn keep_mines(&mut self, play: &MinesPlay) {
        self.change(Change::Mines(Box::new(play.clone())));
    }

    /// Keeps a game for Continue.
    pub fn keep_yatzy(&mut self, play: &YatzyPlay) {
        self.change(Change::Yatzy(Box::new(play.clone())));
    }

    /// Records a game as won, lost or abandoned. One in which nothing was dug leaves no record.
    pub fn end_mines(&mut self, play: &MinesPlay, now: Timestamp) {
        if !play.game.is_started() && play.game.state() == State::Playing {
            return self.change(Change::Dropped(play.standing.id.clone()));
        }
        let time = matches!(play.game.state(), State::Won(_)).then_some(play.millis);
        if let Some(result) = play.standing.daily_result(Kind::Mines, now, time) {
            self.change(Change::Daily(result));
        }
        let name = if play.standing.text { "" } else { &self.desk.settings.name };
        self.change(Change::Finished(Box::new(play.entry(now, name))));
    }

    /// Records a game that is over. One that is given up leaves no record, but for the calendar.
    pub fn end_yatzy(&mut self, play: &YatzyPlay, now: Timestamp) {
        let score = play.game.is_over().then(|| play.game.card().total().into());
        if let Some(result) = play.standing.daily_result(Kind::Yatzy, now, score)
            && !play.game.moves().is_empty()
        {
            self.change(Change::Daily(result));
        }
        self.change(match score {
            Some(_) => Change::Finished(Box::new(play.entry(now))),
            None => Change::Dropped(play.standing.id.clone()),
        });
    }

    /// Ends the unfinished game of this kind, if there is one, to make room for another.
    pub fn abandon(&mut self, kind: Kind, now: Timestamp) {
        if let Some(play) = self.desk.mines.take_if(|_| kind == Kind::Mines) {
            self.end_mines(&play, now);
        }
        if let Some(play) = self.desk.yatzy.take_if(|_| kind == Kind::Yatzy) {
            self.end_yatzy(&play, now);
        }
    }

    pub fn rename(&mut self, id: &str, seat: usize, name: &str) {
        self.change(Change::Renamed {
            id: id.to_owned(),
            seat,
            name: name.chars().take(MAX_NAME_CHARS).collect(),
        });
    }

    /// Notes how many points a player lost to mistakes.
    pub fn note_review(&mut self, id: &str, seat: usize, lost: f64) {
        self.change(Change::Reviewed {
            id: id.to_owned(),
            seat,
            lost_tenths: (lost * 10.0).round() as u16,
        });
    }

    /// Everything stored. Unfinished games become unranked, since the export gives them away.
    pub fn export(&mut self) -> Export {
        self.change(Change::Exported);
        Export::new(&self.history, self.desk.clone())
    }

    /// Merges an export in, and returns how many games were new.
    pub fn import(&mut self, export: Export) -> u32 {
        let before = self.games_played();
        self.change(Change::Imported(Box::new(export)));
        self.games_played().saturating_sub(before)
    }

    fn games_played(&self) -> u32 {
        let totals = self.history.totals();
        let counts = totals
            .mines
            .map(|level| level.played)
            .into_iter()
            .chain(totals.yatzy.map(|rules| rules.games));
        // The totals leave out the games that computers play among themselves.
        let games = self.history.games().iter().filter_map(|entry| entry.yatzy());
        let unmanned = games.filter(|game| game.players.iter().all(|it| it.computer.is_some()));
        counts.fold(unmanned.count() as u32, u32::saturating_add)
    }

    /// Forgets every finished game. Settings and unfinished games stay.
    pub fn clear(&mut self) {
        let origin = new_id(&mut self.ids);
        self.change(Change::Cleared { origin });
    }

    fn change(&mut self, change: Change) {
        change.apply_to_desk(&mut self.desk);
        if change.touches_history() {
            change.apply_to_history(Arc::make_mut(&mut self.history));
            self.history_changes += 1;
            self.desk.drop_finished(&self.history);
        }
        self.queue.retain(|earlier| !change.replaces(earlier));
        self.queue.push(change);
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.queue)
    }

    /// Takes in a save's outcome, and with it what other copies have stored.
    pub fn absorb(&mut self, report: Report) {
        if let Some((history, _)) =
            report.history.filter(|(_, changes)| *changes == self.history_changes)
        {
            self.history = history;
            self.desk.drop_finished(&self.history);
        }
        if report.saved {
            self.failure = None;
        }
        for notice in report.notices {
            let is_failure = !matches!(notice, Notice::SetAside { .. });
            if !is_failure || self.failure.replace(notice.clone()).is_none() {
                self.notices.push(notice);
            }
        }
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether the last save failed.
    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }
}
