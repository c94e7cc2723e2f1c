//! The marks that hints and reviews put on squares.

use crate::mines::review::Finding;
use crate::mines::{Face, Hint, Square, Verdict};
use crate::ui::{Art, Colour, Rect, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A number that a reason rests on.
    Reason,
    /// The second of two such numbers.
    SecondReason,
    Safe,
    Mine,
    Guess,
    Start,
    /// The square that the player chose.
    Chosen,
}

impl Mark {
    pub fn draw(self, ui: &mut Ui, rect: Rect, face: Face) {
        let (ground, print, icon) = match self {
            Self::Reason => (Colour::NOTE_TINT, Colour::GOLD_DARK, None),
            Self::SecondReason => (Colour::PAPER, Colour::PRINT_BLUE, None),
            Self::Chosen => return ui.canvas.outline(rect, (rect.w / 8).max(2), Colour::PRINT_RED),
            // A hint may be half followed.
            _ if matches!(face, Face::Open(_)) => return,
            Self::Safe => (Colour::GOOD_TINT, Colour::PRINT_GREEN, Some(Art::Tick)),
            Self::Mine => (Colour::BAD_TINT, Colour::PRINT_RED, Some(Art::Bomb9)),
            Self::Guess => (Colour::NOTE_TINT, Colour::PRINT, Some(Art::Question)),
            Self::Start => (Colour::GOOD_TINT, Colour::PRINT_GREEN, Some(Art::Star)),
        };
        ui.tile(rect.corner(), rect.w, face, (face != Face::HitMine).then_some(ground));
        match icon {
            Some(icon) if face == Face::Hidden && rect.w >= 11 => {
                ui.canvas.icon(icon, rect, (rect.w / 14).max(1), print)
            }
            _ => ui.canvas.outline(rect, (rect.w / 12).max(1), print),
        }
    }
}

pub fn of_hint(hint: &Hint) -> Vec<(Square, Mark)> {
    let mut marks: Vec<_> = hint.numbers.iter().map(|&square| (square, Mark::Reason)).collect();
    if let [_, (_, second)] = &mut marks[..] {
        *second = Mark::SecondReason;
    }
    marks.extend(hint.mines.iter().map(|&square| (square, Mark::Mine)));
    marks.extend(hint.safe.iter().map(|&square| (square, Mark::Safe)));
    marks.extend(hint.guess.map(|(square, _)| (square, Mark::Guess)));
    marks
}

pub fn of_finding(finding: &Finding) -> Vec<(Square, Mark)> {
    let judgement = finding.step.judgement;
    let mut marks = match (&finding.proof, judgement.verdict) {
        (Some(proof), _) if !proof.numbers.is_empty() || !proof.safe.is_empty() => of_hint(proof),
        (_, Verdict::MissedSafe { safe, .. }) => vec![(safe, Mark::Safe)],
        _ => Vec::from_iter(judgement.better.map(|square| (square, Mark::Guess))),
    };
    marks.push((finding.wrong_flag.unwrap_or(finding.step.made.square), Mark::Chosen));
    marks
}
