//! The first game's guide: what a number means, a flag, and a safe square.
//!
//! It reasons from single numbers on the screen, and never looks under a square.

use super::board_view::BoardView;
use super::marks::Mark;
use crate::mines::{Action, Face, Game, Square};
use crate::ui::{Colour, Rect, Ui};
use crate::words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    FirstDig,
    Number(Proof),
    Flag(Proof),
    Safe(Proof),
    Done,
}

/// A number, and the square beside it that it decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    number: Square,
    value: u8,
    square: Square,
}

fn covered_around(game: &Game, square: Square) -> Vec<Square> {
    game.size().neighbours(square).filter(|&it| !matches!(game.face(it), Face::Open(_))).collect()
}

/// The next step on the shortest way to a safe square.
fn next_step(game: &Game) -> Guide {
    let mut touches = Vec::new();
    for number in game.size().squares() {
        if let Face::Open(value @ 1..) = game.face(number) {
            let around = covered_around(game, number).into_iter();
            touches.extend(around.map(|square| Proof { number, value, square }));
        }
    }
    touches.sort_by_cached_key(|touch| touch.value);
    let is_full = |it: &Proof| covered_around(game, it.number).len() == usize::from(it.value);
    let mines: Vec<Proof> = touches.iter().copied().filter(is_full).collect();
    let proof_of_mine = |square: Square| mines.iter().copied().find(|it| it.square == square);
    let way_to = |safe: &Proof| {
        let around = covered_around(game, safe.number).into_iter();
        let mut to_flag: Vec<Proof> = around.filter_map(proof_of_mine).collect();
        let is_safe = to_flag.len() == usize::from(safe.value)
            && proof_of_mine(safe.square).is_none()
            && game.face(safe.square) != Face::Flag;
        to_flag.retain(|mine| game.face(mine.square) != Face::Flag);
        let effort: u32 = to_flag.iter().map(|mine| u32::from(mine.value)).sum();
        is_safe.then(|| (effort, to_flag.first().map_or(Guide::Safe(*safe), |&it| Guide::Flag(it))))
    };
    let shortest = touches.iter().filter_map(way_to).min_by_key(|&(effort, _)| effort);
    shortest.map_or(Guide::Done, |(_, step)| step)
}

impl Guide {
    /// The step that follows a move. Any move is allowed, and the guide goes on from there.
    pub fn after(self, game: &Game, action: Action) -> Self {
        if self == Self::Done || !game.is_started() {
            return self;
        }
        match (self, next_step(game)) {
            (Self::Safe(proof), _) if matches!(game.face(proof.square), Face::Open(_)) => {
                Self::Done
            }
            (Self::Safe(_), _) if matches!(action, Action::Dig | Action::Chord) => self,
            (Self::FirstDig, Self::Flag(proof)) => Self::Number(proof),
            (_, step) => step,
        }
    }

    /// The step that a press on a square leads to in place of a move, if any.
    pub fn catches(self, action: Action, square: Square) -> Option<Self> {
        match self {
            Self::Number(proof) if square == proof.number => Some(Self::Flag(proof)),
            // A tap that was meant to be a long press must not end the first game.
            Self::Number(proof) | Self::Flag(proof) => {
                (square == proof.square && action == Action::Dig).then_some(Self::Flag(proof))
            }
            Self::FirstDig | Self::Safe(_) | Self::Done => None,
        }
    }

    /// The square to press.
    pub fn target(self) -> Option<Square> {
        match self {
            Self::Number(proof) => Some(proof.number),
            Self::Flag(proof) | Self::Safe(proof) => Some(proof.square),
            Self::FirstDig | Self::Done => None,
        }
    }

    /// With `taps_flag`, the switch is on Flag, and it takes a long press to dig.
    pub fn words(self, ui: &Ui, taps_flag: bool) -> String {
        let language = ui.language;
        match self {
            Self::FirstDig => ui.text(Text::GuideDig).to_owned(),
            Self::Number(Proof { value, .. }) => language.guide_number(value),
            Self::Flag(Proof { value, .. }) => {
                language.guide_flag(value, ui.text(how_to_flag(ui, taps_flag)))
            }
            Self::Safe(Proof { value, .. }) if taps_flag && !ui.keyboard_in_use() => {
                language.guide_safe_hold(value)
            }
            Self::Safe(Proof { value, .. }) => language.guide_safe(value),
            Self::Done => ui.text(Text::GuideDone).to_owned(),
        }
    }

    pub fn draw(self, ui: &mut Ui, view: &BoardView, game: &Game) {
        let (Self::Number(proof) | Self::Flag(proof) | Self::Safe(proof)) = self else {
            return;
        };
        let number = view.rect(proof.number);
        view.mark(ui, proof.number, game.face(proof.number), Mark::Reason);
        ui.canvas.outline(number.inset(-number.w).intersection(view.view()), 2, Colour::PRINT_BLUE);
        match self {
            Self::Flag(_) => view.mark(ui, proof.square, Face::Hidden, Mark::Mine),
            Self::Safe(_) => view.mark(ui, proof.square, Face::Hidden, Mark::Safe),
            Self::FirstDig | Self::Number(_) | Self::Done => {}
        }
        if let Some(target) = self.target() {
            ring(ui, view.rect(target));
        }
    }
}

fn how_to_flag(ui: &Ui, taps_flag: bool) -> Text {
    if ui.keyboard_in_use() {
        Text::GuideFlagKeys
    } else if ui.metrics.has_fingers {
        if taps_flag { Text::GuideFlagTap } else { Text::GuideFlagTouch }
    } else if ui.left_handed {
        Text::GuideFlagLeft
    } else {
        Text::GuideFlagMouse
    }
}

fn ring(ui: &mut Ui, square: Rect) {
    ui.canvas.outline(square.inset(-3), 5, Colour::INK);
    ui.canvas.outline(square.inset(-2), 3, Colour::GOLD);
}
