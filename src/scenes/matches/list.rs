//! All matches, with whose move it is in each.

use super::friends::FriendsPage;
use super::page::MatchPage;
use super::standings::{face_of, name_of};
use crate::matches::{self, Table, Turn};
use crate::records::Records;
use crate::scenes::faces::Face;
use crate::scenes::open::OpenDialog;
use crate::scenes::parts::{page, phrases};
use crate::scenes::{Context, Scene, daily};
use crate::ui::font::LINE;
use crate::ui::space::{GAP, WIDE};
use crate::ui::{Art, Button, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;

#[derive(Default)]
pub struct MatchList {
    tables: Vec<Table>,
    scroll: Scroll,
}

#[derive(Clone, Copy)]
enum Action {
    Friends,
    Open,
}

impl Scene for MatchList {
    fn read_records(&mut self, records: &Records) {
        self.tables = matches::tables(records);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::MatchList, 480);
        let has_friends = self.tables.iter().any(|table| table.others().next().is_some());
        let offers = [
            Button::new(Text::MatchFriends)
                .icon(Art::Person)
                .enabled(has_friends)
                .gives(Action::Friends),
            Button::new(Text::MatchOpenLink).icon(Art::Folder).gives(Action::Open),
        ];
        match ui.foot_buttons(&mut area, &offers) {
            Some(Action::Friends) => cx.push(FriendsPage::default()),
            Some(Action::Open) => cx.push(OpenDialog::default()),
            None => {}
        }
        if self.tables.is_empty() {
            page::sheet(ui, area, true, Text::MatchNone);
            return;
        }
        let height = ui.metrics.target.max(2 * LINE + WIDE);
        let sheet = ui.paper(area.cut_top(self.tables.len() as i32 * height + GAP, 0));
        ui.list(&mut self.scroll, sheet, self.tables.len(), height, &mut |ui, index, rect| {
            if line(ui, &cx.records, rect, index, &self.tables[index]) {
                cx.push(MatchPage::new(self.tables[index].id));
            }
        });
    }
}

/// Returns whether it was pressed.
fn line(ui: &mut Ui, records: &Records, rect: Rect, index: usize, table: &Table) -> bool {
    let names = Vec::from_iter(table.others().map(|other| name_of(ui, records, other)));
    let who =
        if names.is_empty() { ui.text(Text::MatchNoOneYet).to_owned() } else { names.join(", ") };
    let what = match table.day {
        Some(day) => daily::dated_title(ui, table.game, day),
        None => format!("{}, {}", ui.text(table.game), phrases::date_of(ui, table.at)),
    };
    let (turn, style) = match table.turn {
        Turn::Play => (Text::MatchPlay, Style::new(Colour::PRINT_BLUE).bold()),
        Turn::Send => (Text::MatchSend, Style::new(Colour::PRINT_BLUE).bold()),
        Turn::Waiting => (Text::MatchWaiting, Style::PRINT_DIM),
        Turn::Done => (Text::MatchDone, Style::PRINT_DIM),
    };
    let turn = ui.text(turn);
    let value = format!("{what}: {turn}");
    let control =
        Control::new(Role::ListItem, Label::item("match", index, &who)).with_value(&value);
    let is_pressed = ui.list_row(rect, control, Colour::PAPER);
    let mut inside = rect.pad(GAP, 0);
    let face_at = inside.cut_left(Face::SIDE, GAP);
    if let Some(first) = table.others().min_by_key(|other| other.person).or(table.own()) {
        face_of(records, first).draw(ui, face_at);
    }
    ui.caption(inside.cut_right(style.width(turn), GAP), turn, style);
    let mut words = inside.centred(inside.w, 2 * LINE);
    ui.caption(words.cut_top(LINE, 0), &who, Style::PRINT.bold().may_cut());
    ui.caption(words, &what, Style::PRINT_DIM.may_cut());
    is_pressed
}
