//! A friend's challenge that has not been played yet. It tells nothing of their result.

use crate::records::{Challenge, Effort};
use crate::scenes::mines::Drill;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::start::NewGame;
use crate::scenes::{Context, Message, Scene};
use crate::ui::{Button, Style, Ui, font};
use crate::words::Text;

pub struct Invitation(pub Challenge);

impl Scene for Invitation {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Self(theirs) = self;
        let what = match &theirs.effort {
            Effort::Mines(game) => ui.language.challenge_board(phrases::board(
                ui,
                game.size(),
                game.mine_count(),
                false,
                false,
            )),
            Effort::Yatzy(game) => ui.language.challenge_dice(ui.text(*game.rules())),
            Effort::Puzzle { .. } => ui.text(Text::ChallengePuzzle).into(),
        };
        let (text, width) = (
            format!("{what} {}", ui.text(Text::ChallengeFirstCounts)),
            page::dialog_width(ui, 290),
        );
        let title = ui.language.challenge_from(theirs.shown_name(ui.language));
        let mut area = page::dialog(
            ui,
            &title,
            width,
            font::height(&text, width) + 2 * GAP + ui.metrics.target,
        );
        let [play, cancel] = page::foot(ui, &mut area).columns(GAP);
        ui.paragraph(&mut area, &text, Style::TEXT.centred(), 0);
        if ui.button(play, Button::new(Text::DailyPlay).primary()) {
            cx.back();
            match &theirs.effort {
                Effort::Puzzle { puzzle, .. } => {
                    cx.push(Drill::against(theirs.clone(), puzzle.clone()))
                }
                _ => cx.send(Message::Start(NewGame::Challenge(theirs.clone().into()))),
            }
        }
        if ui.button(cancel, Button::new(Text::CommonCancel)) {
            cx.back();
        }
    }
}
