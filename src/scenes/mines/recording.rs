//! A finished game as its replay and its review show it.

use crate::job::Job;
use crate::mines::replay::{Figures, Played, Replay};
use crate::mines::review::{Finding, FindingKind, Review, review};
use crate::mines::{Game, State};
use crate::records::{Entry, Records};
use crate::session::MinesSession;
use crate::words::{Text, remark_text};
use std::cell::Cell;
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
    /// The first game's guide spoke until the timer read this.
    guided_millis: u32,
}

impl Recording {
    fn new(game: Game, played: Option<Played>, millis: u32) -> Self {
        Self { game, played, millis, player: String::new(), notes: Vec::new(), guided_millis: 0 }
    }

    /// A friend's game, whose clicks are timed only roughly.
    pub fn of_game(game: Game) -> Rc<Self> {
        let millis = game.last_move_at();
        Rc::new(Self::new(game, None, millis))
    }

    pub fn of_session(session: &MinesSession, guided_millis: u32) -> Rc<Self> {
        let game = session.game();
        let played = session.trace().played(game);
        Rc::new(Self { guided_millis, ..Self::new(game.clone(), played, session.play().millis) })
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

    /// Begins the review, during which `progress` goes from 0 to 1.
    pub fn review(self: Rc<Self>, progress: Rc<Cell<f32>>) -> Job<Review> {
        Job::eager(async move {
            let mut review = review(&self.game, &progress).await;
            review.findings.retain(|finding| !self.is_wait_for_guide(finding));
            review
        })
    }

    /// Reading the guide is no long think.
    fn is_wait_for_guide(&self, finding: &Finding) -> bool {
        let began_at = finding.step.made.at - finding.step.wait;
        finding.kind == FindingKind::Stall && began_at < self.guided_millis
    }
}
