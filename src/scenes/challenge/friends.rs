//! The running score against each friend.

use crate::scenes::open::OpenDialog;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::{Art, Scroll, Style, Ui};
use crate::words::Text;

#[derive(Default)]
pub struct FriendsPage {
    scroll: Scroll,
}

impl Scene for FriendsPage {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ChallengeFriends, 400);
        let open = page::foot(ui, &mut area);
        let scores = cx.records.journal().running_scores();
        let sheet = page::sheet(ui, area, scores.is_empty(), Text::ChallengeNoFriends).inset(GAP);
        ui.scroll(&mut self.scroll, sheet, &mut |ui, area| {
            for (&name, score) in &scores {
                let name = if name.is_empty() { ui.text(Text::ChallengeFriend) } else { name };
                ui.paragraph(
                    area,
                    &ui.language.challenge_score(name, score.won, score.lost, score.tied),
                    Style::PRINT,
                    GAP,
                );
            }
        });
        if page::button(ui, open, Text::OpenButton, Art::Folder) {
            cx.push(OpenDialog::default());
        }
    }
}
