//! The best of the friends in a match, as a bar beside the player's own.

use crate::matches::Attempt;
use crate::mines::{Game, State};
use crate::records::{GameKind, MinesPlay};
use crate::scenes::mines::race::Ghost;
use crate::scenes::parts::page::GAP;
use crate::scenes::{Context, matches};
use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::Text;

pub struct Rival {
    pub ghost: Ghost,
    /// Their time then does not count against one without an undo.
    pub has_undone: bool,
}

impl Rival {
    /// Only a finished game is raced against.
    pub fn of(cx: &Context, play: &MinesPlay) -> Option<Self> {
        let matches::Rival { name, attempt, has_undone } =
            matches::rivals(cx, &play.info, GameKind::Mines).into_iter().next()?;
        match attempt {
            Attempt::Mines(game) if game.state() != State::Playing => {
                Some(Self { ghost: Ghost::new(name, game), has_undone })
            }
            Attempt::Mines(_) | Attempt::Yatzy(_) | Attempt::Hunt(_) | Attempt::Puzzle { .. } => {
                None
            }
        }
    }

    pub fn write(&self, ui: &mut Ui, area: &mut Rect, own: &Game) {
        let theirs = self.ghost.game();
        // Before the first dig, the size of its opening is not known.
        let their_share = if own.is_started() { theirs.share_open() } else { 0.0 };
        let their_colour = if theirs.state() == State::Lost { Colour::RED } else { Colour::SKY };
        for (name, share, colour) in [
            (self.ghost.name.as_str(), their_share, their_colour),
            (ui.text(Text::MatchYou), own.share_open(), Colour::MINT),
        ] {
            let mut line = area.cut_top(LINE, 0);
            ui.label(line.cut_left(line.w / 2, GAP), name, Style::TEXT.may_cut());
            ui.bar(line.centred(line.w, 8), share, colour);
        }
        if theirs.state() == State::Lost && own.is_started() {
            ui.paragraph(area, ui.text(Text::MatchHitMine), Style::DIM, 0);
        }
    }
}
