//! Hints and odds on the board.

use super::board_view::BoardView;
use super::marks;
use super::marks::Mark;
use crate::job::Job;
use crate::mines::{self, Analysis, Face, Game, Hint, Impossible, Reason, Square};
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::{Text, hint_text};

#[derive(Default)]
pub struct Coach {
    pub hint: Option<Hint>,
    pub shows_odds: bool,
    odds: Option<Job<Result<Analysis, Impossible>>>,
}

impl Coach {
    pub fn work(&mut self) -> bool {
        self.odds.as_mut().is_some_and(Job::advance)
    }

    /// A hint stays for as long as the player is following it.
    pub fn note_move(&mut self, game: &Game, square: Square, has_opened: bool) {
        self.hint.take_if(|hint| {
            let is_followed = hint.safe.contains(&square) || hint.mines.contains(&square);
            let is_left = hint.safe.iter().any(|&it| !matches!(game.face(it), Face::Open(_)))
                || hint.mines[..hint.decided_mines].iter().any(|&it| game.face(it) != Face::Flag);
            !(is_followed && is_left) || matches!(hint.reason, Reason::WrongFlag { .. })
        });
        if has_opened {
            self.forget_odds();
        }
    }

    pub fn forget_odds(&mut self) {
        self.odds = None;
    }

    /// Starts counting the odds, if they are wanted and not known.
    pub fn count_odds(&mut self, game: &Game) {
        if self.shows_odds && game.is_started() && self.odds.is_none() {
            self.odds = Some(Job::eager(mines::analyse(game.position())));
        }
    }

    fn shown_odds(&self) -> Option<&Analysis> {
        if self.shows_odds { self.odds.as_ref()?.result()?.as_ref().ok() } else { None }
    }

    pub fn text(&self, ui: &Ui) -> Option<String> {
        let text = match (&self.hint, self.shown_odds()) {
            (Some(hint), _) => return Some(hint_text(hint, ui.language)),
            (_, Some(odds)) if !odds.exact => Text::MinesOddsRough,
            _ if self.shows_odds => Text::MinesOddsExact,
            _ => return None,
        };
        Some(ui.text(text).to_owned())
    }

    /// The chance of a mine in whole percent, of which only a certainty is 0 or 100.
    fn percent(&self, square: Square) -> Option<u32> {
        let risk = self.shown_odds()?.probability(square)?;
        let percent = (risk * 100.0).round() as u32;
        Some(if risk == 0.0 || risk == 1.0 { percent } else { percent.clamp(1, 99) })
    }

    /// A square's odds, for a screen reader.
    pub fn odds_text(&self, ui: &Ui, square: Square) -> Option<String> {
        self.percent(square).map(|percent| ui.language.percent(f64::from(percent) / 100.0, 0))
    }

    pub fn draw_odds(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        if !self.shows_odds {
            return;
        }
        for square in view.visible() {
            let (face, Some(percent)) = (game.face(square), self.percent(square)) else {
                continue;
            };
            match (percent, face) {
                (100, Face::Flag) => {}
                (100, _) => view.mark(ui, square, Face::Hidden, Mark::Mine),
                (0, _) => view.mark(ui, square, face, Mark::Safe),
                _ => {
                    // Not the tile set's colour, on which the number may not read.
                    let ground = if face == Face::Flag { Colour::NOTE_TINT } else { Colour::FACE };
                    view.repaint(ui, square, Face::Hidden, Some(ground));
                    let is_open = |near| matches!(game.face(near), Face::Open(_));
                    let is_beside_a_number = game.size().neighbours(square).any(is_open);
                    write_percent(ui, view.rect(square), percent, is_beside_a_number);
                }
            }
        }
    }

    pub fn draw_hint(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        if let Some(hint) = &self.hint {
            view.mark_all(ui, game, &marks::of_hint(hint));
        }
    }
}

/// The squares far from any number all have the same odds, so theirs are written small.
fn write_percent(ui: &mut Ui, rect: Rect, percent: u32, is_beside_a_number: bool) {
    match rect.w {
        ..9 => {}
        26.. if is_beside_a_number => {
            ui.caption(rect, &format!("{percent}%"), Style::PRINT.centred())
        }
        16.. if is_beside_a_number || rect.w >= 22 => {
            ui.caption(rect, &percent.to_string(), Style::PRINT.centred())
        }
        side => ui.canvas.tiny_number(percent, rect.centre(), (side / 11).max(1), Colour::PRINT),
    }
}
