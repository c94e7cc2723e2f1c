//! Hints and odds on the board.

use super::board_view::BoardView;
use super::marks::Mark;
use super::steps::Steps;
use crate::job::Job;
use crate::mines::{Face, Game, Impossible, Luck, Odds, Square};
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::Text;

#[derive(Default)]
pub struct Coach {
    pub hint: Option<Steps>,
    pub shows_odds: bool,
    odds: Option<Job<Result<Odds, Impossible>>>,
}

impl Coach {
    pub fn work(&mut self) -> bool {
        self.odds.as_mut().is_some_and(Job::advance)
    }

    /// A hint stays for as long as the player is following it.
    pub fn note_move(&mut self, game: &Game, square: Square, has_opened: bool) {
        self.hint.take_if(|steps| {
            let hint = steps.hint();
            let mut proved = hint.steps().filter(|step| !step.is_supposed);
            let is_followed = if has_opened {
                // The steps that are still to come spoke of the board as it was.
                steps.is_at_end() && hint.last.safe.contains(&square)
            } else {
                game.face(square) == Face::Flag && proved.any(|step| step.mines.contains(&square))
            };
            let is_left = hint.last.safe.iter().any(|&it| !matches!(game.face(it), Face::Open(_)));
            !(is_followed && is_left)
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
            self.odds = Some(Job::eager(game.odds()));
        }
    }

    fn shown_odds(&self) -> Option<&Odds> {
        if self.shows_odds { self.odds.as_ref()?.result()?.as_ref().ok() } else { None }
    }

    pub fn text(&self, ui: &Ui) -> Option<String> {
        let text = match (&self.hint, self.shown_odds()) {
            (Some(steps), _) => return Some(steps.spoken(ui.language)),
            (_, Some(odds)) if !odds.analysis.exact => Text::MinesOddsRough,
            (_, Some(odds)) if odds.luck == Luck::Holds => Text::MinesOddsLucky,
            (_, Some(odds)) if odds.luck == Luck::NotYet => Text::MinesOddsNotLuckyYet,
            _ if self.shows_odds => Text::MinesOddsExact,
            _ => return None,
        };
        Some(ui.text(text).to_owned())
    }

    pub fn draw_odds(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        if let Some(odds) = self.shown_odds() {
            draw_odds(ui, view, odds, &|square| game.face(square));
        }
    }

    pub fn draw_hint(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        if let Some(steps) = &self.hint {
            view.mark_all(ui, game, &steps.marks());
        }
    }
}

/// The risk of a dig in whole percent, of which only a certainty is 0 or 100.
fn percent(odds: &Odds, square: Square) -> Option<u32> {
    let risk = odds.risk(square)?;
    let percent = (risk * 100.0).round() as u32;
    Some(if risk == 0.0 || risk == 1.0 { percent } else { percent.clamp(1, 99) })
}

pub fn odds_text(ui: &Ui, odds: &Odds, square: Square) -> Option<String> {
    percent(odds, square).map(|percent| ui.language.percent(f64::from(percent) / 100.0, 0))
}

pub fn draw_odds(ui: &mut Ui, view: &BoardView, odds: &Odds, face_of: &dyn Fn(Square) -> Face) {
    for square in view.visible() {
        let Some(percent) = percent(odds, square) else {
            continue;
        };
        let face = face_of(square);
        match (percent, face) {
            (100, Face::Flag) => {}
            (100, _) => view.mark(ui, square, Face::Hidden, Mark::Mine),
            (0, _) if odds.luck == Luck::Holds => view.mark(ui, square, face, Mark::Guess),
            (0, _) => view.mark(ui, square, face, Mark::Safe),
            _ => {
                // Not the tile set's colour, on which the number may not read.
                let ground = if face == Face::Flag { Colour::NOTE_TINT } else { Colour::FACE };
                view.repaint(ui, square, Face::Hidden, Some(ground));
                let is_open = |near| matches!(face_of(near), Face::Open(_));
                let is_beside_a_number = view.size().neighbours(square).any(is_open);
                write_percent(ui, view.rect(square), percent, is_beside_a_number);
                if ui.is_describing() {
                    let words = odds_text(ui, odds, square).unwrap_or_default();
                    ui.describe_on_cell(view.cell(square), &words);
                }
            }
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
