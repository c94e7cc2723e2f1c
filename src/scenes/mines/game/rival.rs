//! The friend whose challenge is being answered, as a bar beside the player's own.

use crate::mines::{Game, State};
use crate::records::{Challenge, Effort, MinesPlay};
use crate::scenes::mines::race::Ghost;
use crate::scenes::parts::page::GAP;
use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::Text;

pub struct Rival {
    pub challenge: Challenge,
    pub ghost: Ghost,
}

impl Rival {
    pub fn of(play: &MinesPlay) -> Option<Self> {
        let challenge = Challenge::from_code(play.challenge.as_deref()?).ok()?;
        let Effort::Mines(game) = &challenge.effort else {
            return None;
        };
        Some(Self { ghost: Ghost::new(challenge.name.clone(), game.clone()), challenge })
    }

    pub fn write(&self, ui: &mut Ui, area: &mut Rect, own: &Game) {
        let theirs = self.ghost.game();
        // Before the first dig, the size of its opening is not known.
        let their_share = if own.is_started() { theirs.share_open() } else { 0.0 };
        let their_colour = if theirs.state() == State::Lost { Colour::RED } else { Colour::GOLD };
        for (name, share, colour) in [
            (self.challenge.shown_name(ui.language), their_share, their_colour),
            (ui.text(Text::ChallengeYou), own.share_open(), Colour::MINT),
        ] {
            let mut line = area.cut_top(LINE, 0);
            ui.label(line.cut_left(line.w * 2 / 5, GAP), name, Style::TEXT.may_cut());
            ui.bar(line.centred(line.w, 8), share, colour);
        }
        if theirs.state() == State::Lost && own.is_started() {
            ui.paragraph(area, ui.text(Text::ChallengeHitMine), Style::DIM, 0);
        }
    }
}
