//! A game of Minesweeper that takes typed commands.

use super::board_choice::lay;
use super::view::{self, Json};
use crate::cli::play::{Reply, TextGame, misunderstood, places};
use crate::cli::store::now;
use crate::job::finish;
use crate::mines::{Action, Face, Outcome, Refusal, Spec, Square, State, hint};
use crate::records::{MinesPlay, Records, Unranked};
use crate::words::{Language, Problem, hint_text_with_squares};
use serde::Serialize;

pub struct MinesTable {
    pub play: MinesPlay,
    language: Language,
    /// When the first dig came, from which the timer runs.
    first_dig: u32,
}

impl MinesTable {
    pub fn new(play: MinesPlay, language: Language) -> Self {
        Self { play, language, first_dig: 0 }
    }

    fn square(&self, x: &str, y: &str, usage: &str) -> Result<Square, String> {
        let size = self.play.game.size();
        let (x, y) = x.parse::<i128>().ok().zip(y.parse::<i128>().ok()).ok_or(usage)?;
        let square = u8::try_from(x).ok().zip(u8::try_from(y).ok()).map(|(x, y)| Square::new(x, y));
        square.filter(|&square| size.contains(square)).ok_or_else(|| {
            let (right, bottom) = (size.width() - 1, size.height() - 1);
            self.language.fill("play.off-board", &[("right", &right), ("bottom", &bottom)])
        })
    }

    fn lay(&mut self, first: Square) -> Result<(), String> {
        let game = &mut self.play.game;
        if let Ok(spec) = Spec::new(game.size().width(), game.size().height(), game.mine_count()) {
            let board = lay(spec, first, self.play.seed, self.play.no_guess);
            game.lay(board.map_err(|error| error.describe(self.language))?);
        }
        Ok(())
    }

    fn act(&mut self, action: Action, square: Square, millis: u32) -> Result<Reply, String> {
        if action == Action::Dig && self.play.game.needs_board_for(square) {
            self.lay(square)?;
        }
        if !self.play.game.is_started() {
            self.first_dig = millis;
        }
        self.play.millis = millis.saturating_sub(self.first_dig);
        let language = self.language;
        let at = |key| view::about(language, key, square);
        let clicks = self.play.clicks;
        let outcome = self.play.act(action, square).map_err(|refusal| {
            // The window counts idle clicks, but a refused line changes nothing.
            self.play.clicks = clicks;
            at(match refusal {
                Refusal::Flagged => "play.refused-flagged",
                Refusal::AlreadyOpen => "play.refused-open",
                Refusal::NotANumber => "play.refused-no-number",
                Refusal::FlagsDiffer => "play.refused-flags",
                _ => "play.refused-no-change",
            })
        })?;
        let game = &self.play.game;
        let mut said = vec![match outcome {
            Outcome::Opened(1) if action == Action::Dig => view::square(language, game, square),
            Outcome::Opened(count) => language.fill("play.opened", &[("count", &count)]),
            Outcome::Marked => {
                let done =
                    at(if action == Action::Flag { "play.flagged" } else { "play.unflagged" });
                format!("{done} {}", view::mines_left(language, game))
            }
            Outcome::Exploded => {
                let hit = game.size().squares().find(|&square| game.face(square) == Face::HitMine);
                view::about(language, "play.exploded", hit.unwrap_or(square))
            }
        }];
        said.extend(self.ending());
        Ok(Reply { said, shows_picture: true, ..Reply::default() })
    }

    fn ending(&self) -> Option<String> {
        let summary = self.play.summary("");
        let key = match self.play.game.state() {
            State::Playing => return None,
            State::Won(_) => "play.won",
            State::Lost => "play.lost",
        };
        let seconds = self.language.decimal(f64::from(summary.millis) / 1000.0, 2);
        Some(self.language.fill(
            key,
            &[("seconds", &seconds), ("bbbv", &summary.bbbv), ("moves", &summary.clicks)],
        ))
    }

    fn hint(&mut self) -> Reply {
        self.play.standing.unrank(Unranked::Hint);
        let (game, language) = (&self.play.game, self.language);
        Reply::hinting(match game.board().map(|board| board.first()) {
            None => language.text("play.hint-first").into(),
            Some(Some(first)) if !game.is_started() => {
                view::about(language, "play.marked-first", first)
            }
            Some(_) => match finish(hint(game.position())) {
                Ok(hint) => hint_text_with_squares(&hint, language),
                Err(_) => language.text("hint.impossible").into(),
            },
        })
    }
}

impl TextGame for MinesTable {
    const HELP: &str = "play.mines-help";

    fn begin(&mut self) -> Reply {
        let (game, language) = (&self.play.game, self.language);
        let (width, height) = (game.size().width(), game.size().height());
        let mut said = vec![language.fill(
            "play.mines-begin",
            &[("width", &width), ("height", &height), ("mines", &game.mine_count())],
        )];
        let first = game.board().and_then(|board| board.first());
        said.extend(first.map(|first| view::about(language, "play.marked-first", first)));
        Reply { said, shows_picture: true, ..Reply::default() }
    }

    fn obey(&mut self, command: &str, arguments: &[&str], millis: u32) -> Result<Reply, String> {
        let usage = match command {
            "dig" | "flag" | "chord" | "look" => Some(format!("{command} X Y")),
            "row" => Some("row Y".into()),
            _ => None,
        };
        let usage = misunderstood(self.language, command, usage.as_deref());
        let game = &self.play.game;
        match (command, arguments) {
            ("dig", [x, y]) => self.act(Action::Dig, self.square(x, y, &usage)?, millis),
            ("chord", [x, y]) => self.act(Action::Chord, self.square(x, y, &usage)?, millis),
            ("flag", [x, y]) => {
                let square = self.square(x, y, &usage)?;
                self.act(game.next_mark(square, false), square, millis)
            }
            ("look", [x, y]) => {
                let said = view::surroundings(self.language, game, self.square(x, y, &usage)?);
                Ok(Reply { said, ..Reply::default() })
            }
            ("row", [y]) => {
                Ok(Reply::saying(view::row(self.language, game, self.square("0", y, &usage)?.y)))
            }
            ("hint", []) => Ok(self.hint()),
            _ => Err(usage),
        }
    }

    fn state(&self) -> impl Serialize {
        Json::of(&self.play.game)
    }

    fn picture(&self) -> Vec<String> {
        view::picture(&self.play.game)
    }

    fn is_over(&self) -> bool {
        self.play.game.state() != State::Playing
    }

    fn record(&self, records: &mut Records) {
        records.end_mines(&self.play, now());
    }

    fn rank(&self, records: &Records) -> Vec<String> {
        let list = self.play.summary("").list(true);
        let times = list.map(|list| records.history().best_times(list)).unwrap_or_default();
        places(times, &self.play.standing)
            .map(|(place, _)| self.language.fill("play.best-time", &[("place", &place)]))
            .collect()
    }
}
