//! The marks that hints and reviews put on squares.

use super::steps::Steps;
use crate::mines::review::Finding;
use crate::mines::{Face, Judgement, Square, Verdict};
use crate::ui::{Art, Colour, Rect, Style, Ui};

const GROUP_COLOURS: [Colour; 4] =
    [Colour::SEATS[0], Colour::SEATS[3], Colour::SEATS[4], Colour::SEATS[1]];
const SUPPOSED: Colour = Colour::SEATS[5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A number that a reason rests on.
    Reason,
    /// A square that two numbers share, or one of the mine count's only group.
    Shaded,
    /// A square of one of the mine count's groups, by the group's place among them.
    Group(usize),
    /// A mine that an earlier step has proved.
    KnownMine,
    /// What a square would be, if what a proof supposes were true.
    SupposedMine,
    SupposedSafe,
    Safe,
    Mine,
    Guess,
    Start,
    /// The square that the player chose.
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marked {
    pub square: Square,
    pub mark: Mark,
}

impl Mark {
    pub fn on(self, square: Square) -> Marked {
        Marked { square, mark: self }
    }

    pub fn draw(self, ui: &mut Ui, rect: Rect, face: Face) {
        let is_flagged = matches!(face, Face::Flag | Face::FlaggedMine);
        let (ground, print, icon) = match self {
            Self::Reason => (Colour::NOTE_TINT, Colour::GOLD_DARK, None),
            Self::Chosen => return ui.canvas.outline(rect, (rect.w / 8).max(2), Colour::PRINT_RED),
            // A hint may be half followed.
            _ if matches!(face, Face::Open(_)) => return,
            // A red frame is for a wrong flag.
            Self::Mine if is_flagged => return shade(ui, rect, face, None),
            Self::KnownMine if is_flagged => return,
            Self::Shaded => return shade(ui, rect, face, None),
            Self::Group(place) => return shade(ui, rect, face, Some(place)),
            Self::KnownMine => (Colour::FACE, Colour::PRINT, Some(Art::Bomb9)),
            Self::SupposedMine => (SUPPOSED, Colour::INK, Some(Art::Bomb9)),
            Self::SupposedSafe => (SUPPOSED, Colour::INK, Some(Art::Tick)),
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

/// A group has a letter as well as a colour.
fn shade(ui: &mut Ui, rect: Rect, face: Face, group: Option<usize>) {
    let colour = GROUP_COLOURS[group.unwrap_or(0) % GROUP_COLOURS.len()];
    ui.tile(rect.corner(), rect.w, face, Some(colour));
    match group {
        _ if face != Face::Hidden => {}
        Some(place) if rect.w >= 11 => {
            let letter = char::from(b'A' + (place % 26) as u8).to_string();
            ui.caption(rect, &letter, Style::new(Colour::INK).centred());
        }
        _ => ui.canvas.dither(rect.inset(rect.w / 8 + 1), Colour::PANEL_LIGHT),
    }
}

/// What would have been better than a move.
pub fn of_judgement(judgement: &Judgement) -> Option<Marked> {
    match judgement.verdict {
        Verdict::MissedSafe { safe, .. } => Some(Mark::Safe.on(safe)),
        _ => judgement.better.map(|square| Mark::Guess.on(square)),
    }
}

/// `proof` is the finding's own, at the step that is shown.
pub fn of_finding(finding: &Finding, proof: Option<&Steps>) -> Vec<Marked> {
    let mut marks = match proof {
        Some(proof) => proof.marks(),
        None => Vec::from_iter(of_judgement(&finding.step.judgement)),
    };
    marks.extend(finding.chorded_mine.map(|square| Mark::Mine.on(square)));
    marks.push(Mark::Chosen.on(finding.wrong_flag.unwrap_or(finding.step.made.square)));
    marks
}
