//! The first turn of a first game, step by step. It goes by a rule of thumb, so it is no hint.

use crate::scenes::parts::phrases;
use crate::ui::Ui;
use crate::words::Text;
use crate::yatzy::{Game, Places, Row};

/// What the player is led to do next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    Throw,
    Keep(Places),
    ThrowAgain,
    Score { row: Row, points: u16 },
}

impl Guidance {
    /// Collects the face that has been kept, or else the one that there are most of.
    pub fn next(game: &Game) -> Self {
        let Some(dice) = game.dice() else {
            return Self::Throw;
        };
        let kept = dice.counts_at(if game.throws_left() > 0 { game.held() } else { Places::NONE });
        let faces = game.legal_rows().iter().filter_map(Row::face);
        let Some(face) = faces.max_by_key(|&face| (kept.of(face), dice.counts().of(face), face))
        else {
            return Self::ThrowAgain;
        };
        let loose = game.loose().iter().filter(|&place| dice[place] == face);
        let loose = loose.fold(Places::NONE, Places::toggled);
        if game.check_throw().is_err() {
            let row = Row::of_face(face);
            Self::Score { row, points: game.preview(row, dice.counts()) }
        } else if loose == Places::NONE {
            Self::ThrowAgain
        } else {
            Self::Keep(loose)
        }
    }

    pub fn words(self, ui: &Ui) -> String {
        match self {
            Self::Throw => ui.text(Text::FirstTurnThrow).to_owned(),
            Self::Keep(_) => ui.text(Text::FirstTurnKeep).to_owned(),
            Self::ThrowAgain => ui.text(Text::FirstTurnAgain).to_owned(),
            Self::Score { row, points } => {
                ui.language.first_turn_score(ui.text(row), phrases::points(ui, points.into()))
            }
        }
    }
}
