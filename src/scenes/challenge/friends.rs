//! The running score against each friend.

use crate::scenes::open::OpenDialog;
use crate::scenes::parts::charts;
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene};
use crate::ui::{Art, Scroll, Ui};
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
        if scores.is_empty() {
            page::sheet(ui, area, true, Text::ChallengeNoFriends);
        } else {
            page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| {
                page::heading(ui, area, Text::PeopleHeadToHead);
                for (&name, &meetings) in &scores {
                    let name = if name.is_empty() { ui.text(Text::ChallengeFriend) } else { name };
                    charts::head_to_head(ui, area, name, meetings);
                }
            });
        }
        if page::button(ui, open, Text::OpenButton, Art::Folder) {
            cx.push(OpenDialog::default());
        }
    }
}
