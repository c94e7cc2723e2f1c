//! The running score against each friend, and joining two devices of one friend.

use super::friends_name;
use crate::matches::{self, Friend};
use crate::records::Records;
use crate::scenes::faces::Face;
use crate::scenes::parts::page;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::space::{GAP, WIDE};
use crate::ui::{Colour, Control, Label, Role, Scroll, Style, Ui};
use crate::words::{Language, Text};

/// Friends with the same name are offered first.
const MOST_OFFERED: usize = 6;

#[derive(Default)]
pub struct FriendsPage {
    friends: Vec<Friend>,
    scroll: Scroll,
}

fn score_of(friend: &Friend, language: Language) -> String {
    language.match_meetings(friend.meetings.won, friend.meetings.tied, friend.meetings.lost)
}

impl FriendsPage {
    fn ask_who_else(&self, cx: &mut Context, friend: &Friend) {
        let language = cx.language();
        let id = friend.id;
        let text = language.match_same_as(friends_name(&friend.name, language));
        let mut question = Question::new(Text::MatchFriends, text).or_cancel();
        let mut others = Vec::from_iter(self.friends.iter().filter(|other| other.id != id));
        others.sort_by_cached_key(|other| other.name.to_lowercase() != friend.name.to_lowercase());
        for other in others.into_iter().take(MOST_OFFERED) {
            let into = other.id;
            let name = friends_name(&other.name, language).to_owned();
            question = question.answer_named(name, move |_, cx| cx.records.merge_friends(id, into));
        }
        if cx.records.has_merged_devices(id) {
            question = question.answer(Text::MatchPart, move |_, cx| cx.records.part_devices(id));
        }
        cx.push(question);
    }
}

impl Scene for FriendsPage {
    fn read_records(&mut self, records: &Records) {
        self.friends = matches::friends(records);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::MatchFriends, 420);
        ui.paragraph(&mut area, ui.text(Text::MatchAboutFriends), Style::DIM.centred(), WIDE);
        let height = ui.metrics.target.max(2 * LINE + WIDE);
        let sheet = ui.paper(area.cut_top(self.friends.len() as i32 * height + GAP, 0));
        let mut scroll = self.scroll;
        ui.list(&mut scroll, sheet, self.friends.len(), height, &mut |ui, index, rect| {
            let friend = &self.friends[index];
            let name = friends_name(&friend.name, ui.language);
            let score = score_of(friend, ui.language);
            let control = Control::new(Role::ListItem, Label::item("friend", index, name));
            if ui.list_row(rect, control.with_value(&score), Colour::PAPER) {
                self.ask_who_else(cx, friend);
            }
            let mut inside = rect.pad(GAP, 0);
            let face = Face::called(&cx.records, &friend.name);
            face.draw(ui, inside.cut_left(Face::SIDE, GAP));
            let mut words = inside.centred(inside.w, 2 * LINE);
            ui.caption(words.cut_top(LINE, 0), name, Style::PRINT.bold().may_cut());
            ui.caption(words, &score, Style::PRINT_DIM.may_cut());
        });
        self.scroll = scroll;
    }
}
