//! Games under way, with all that their records will need.

use super::{
    DailyResult, Day, Detail, Entry, Kind, MinesResult, MinesSummary, Seat, Timestamp, Unranked,
    YatzySummary, move_log,
};
use crate::mines::{self, Level, Square, State};
use crate::yatzy::{self, Row};
use serde::{Deserialize, Serialize};

/// How a game stands with the records. [`super::Records::new_standing`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// Given at the start, so that a game resumed by two copies is still one game.
    pub id: String,
    /// Played with a `play` command.
    pub text: bool,
    pub unranked: Vec<Unranked>,
    pub daily: Option<Day>,
}

impl Standing {
    pub fn unrank(&mut self, reason: Unranked) {
        if !self.unranked.contains(&reason) {
            self.unranked.push(reason);
        }
    }

    fn entry(self, finished: Timestamp, detail: Detail, moves: String) -> Entry {
        let Self { id, text, unranked, daily } = self;
        Entry {
            id,
            finished,
            detail,
            text,
            unranked,
            daily,
            origin: String::new(),
            serial: 0,
            moves: Some(moves),
        }
    }

    pub(super) fn daily_result(
        &self,
        game: Kind,
        finished: Timestamp,
        result: Option<u32>,
    ) -> Option<DailyResult> {
        let helped = [Unranked::Hint, Unranked::Undo, Unranked::TrueWorth, Unranked::Exported]
            .iter()
            .any(|help| self.unranked.contains(help));
        self.daily.map(|day| DailyResult { day, game, finished, result, helped })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesPlay {
    pub standing: Standing,
    #[serde(with = "move_log::mines_game")]
    pub game: mines::Game,
    /// Lays the field at the first dig.
    pub seed: u64,
    pub no_guess: bool,
    /// The timer's reading.
    pub millis: u32,
    /// The timer has stood still at some point.
    pub paused: bool,
    /// Every click on the board, the idle ones too.
    pub clicks: u32,
}

impl MinesPlay {
    pub fn new(standing: Standing, game: mines::Game, seed: u64, no_guess: bool) -> Self {
        Self { standing, game, seed, no_guess, millis: 0, paused: false, clicks: 0 }
    }

    /// Makes a move at the timer's reading.
    pub fn act(
        &mut self,
        action: mines::Action,
        square: Square,
    ) -> Result<mines::Outcome, mines::Refusal> {
        let (was_playing, was_started) =
            (self.game.state() == State::Playing, self.game.is_started());
        self.clicks = self.clicks.saturating_add(was_playing.into());
        let outcome = self.game.play(mines::Move { action, square, at: self.millis })?;
        if self.game.flags_probed() {
            self.standing.unrank(Unranked::FlagCount);
        }
        if !was_started && matches!(self.game.state(), State::Won(_)) {
            self.standing.unrank(Unranked::OneDig);
        }
        Ok(outcome)
    }

    /// The game as it stands; one that is still being played counts as abandoned.
    pub fn summary(&self, name: &str) -> MinesSummary {
        let game = &self.game;
        let won_by = if let State::Won(way) = game.state() { Some(way) } else { None };
        MinesSummary {
            level: Level::of(game.size(), game.mine_count()),
            result: MinesResult::of(game.state()),
            millis: self.millis,
            width: game.size().width() as u8,
            height: game.size().height() as u8,
            mines: game.mine_count() as u16,
            no_guess: self.no_guess,
            won_by,
            paused: self.paused,
            name: won_by.map_or("", |_| name).to_owned(),
            bbbv: game.board().map_or(0, |board| board.effort().bbbv),
            bbbv_done: game.bbbv_done(),
            clicks: self.clicks,
        }
    }

    pub(super) fn entry(&self, finished: Timestamp, name: &str) -> Entry {
        self.standing.clone().entry(
            finished,
            Detail::Mines(self.summary(name)),
            move_log::write_mines(&self.game),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct YatzyPlay {
    pub standing: Standing,
    #[serde(with = "move_log::yatzy_game")]
    pub game: yatzy::Game,
}

impl YatzyPlay {
    pub(super) fn entry(&self, finished: Timestamp) -> Entry {
        let game = &self.game;
        let seats = game.players().iter().zip(game.cards()).zip(faces_thrown(game));
        let players = seats.map(|((player, card), faces)| Seat {
            name: player.name.clone(),
            score: card.total(),
            computer: player.computer,
            rows: Row::ALL.map(|row| card.row(row).unwrap_or(0)),
            bonus: card.bonus().unwrap_or(0),
            faces,
            lost_tenths: None,
        });
        let summary = YatzySummary { rules: game.rule_set(), players: players.collect() };
        self.standing.clone().entry(finished, Detail::Yatzy(summary), move_log::write_yatzy(game))
    }
}

/// How often each face came up for each seat.
fn faces_thrown(game: &yatzy::Game) -> Vec<[u16; 6]> {
    let mut faces = vec![[0; 6]; game.players().len()];
    let mut replay = game.rewound(0);
    for &step in game.moves() {
        if let (yatzy::Action::Throw(dice), Ok(yatzy::Outcome::Thrown(places))) =
            (step.action, replay.play(step))
        {
            places.iter().for_each(|place| faces[replay.seat()][dice.0[place].index()] += 1);
        }
    }
    faces
}
