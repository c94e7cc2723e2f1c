//! A finished game as its replay and its review show it.

use crate::mines::replay::{Figures, Played, Replay};
use crate::mines::{Game, State};
use crate::records::{Entry, Records};
use crate::session::MinesSession;
use crate::words::{Text, remark_text};
use std::rc::Rc;

pub struct Recording {
    pub game: Game,
    /// What the mouse did, where that is known.
    pub played: Option<Played>,
    /// The timer's last reading. In a game that was given up, it is past the last move.
    pub millis: u32,
    /// Another program's player, and what there is to say of the file.
    pub player: String,
    pub notes: Vec<Text>,
}

impl Recording {
    fn new(game: Game, played: Option<Played>, millis: u32) -> Self {
        Self { game, played, millis, player: String::new(), notes: Vec::new() }
    }

    /// A friend's game, whose clicks are timed only roughly.
    pub fn of_game(game: Game) -> Rc<Self> {
        let millis = game.last_move_at();
        Rc::new(Self::new(game, None, millis))
    }

    pub fn of_session(session: &MinesSession) -> Rc<Self> {
        let game = session.game();
        Rc::new(Self::new(game.clone(), session.trace().played(game), session.play().millis))
    }

    pub fn of_entry(records: &Records, entry: &Entry) -> Option<Rc<Self>> {
        let game = records.mines_game(entry)?;
        let played = records.trace(entry).and_then(|trace| trace.played(&game));
        Some(Rc::new(Self::new(game, played, entry.mines()?.millis)))
    }

    pub fn of_file(replay: &Replay) -> Rc<Self> {
        let played = Played::of(replay);
        let ending = match (replay.stated_win, played.game.state()) {
            (Some(false), State::Won(_)) => Some(Text::ReplayStatedLoss),
            (Some(true), State::Lost | State::Playing) => Some(Text::ReplayStatedWin),
            (_, State::Playing) => Some(Text::ReplayUnfinished),
            _ => None,
        };
        let remarks = replay.remarks.iter().map(|&remark| remark_text(remark));
        let millis = Figures::of(&played).millis;
        Rc::new(Self {
            player: replay.player.clone(),
            notes: ending.into_iter().chain(remarks).collect(),
            ..Self::new(played.game.with_safe_start(), Some(played), millis)
        })
    }
}
