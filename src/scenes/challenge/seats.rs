//! The question of whose game, of a group's, is sent.

use crate::records::Entry;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Message, Scene};
use crate::ui::{Button, Label, Ui};
use crate::words::Text;

pub struct SeatPicker {
    id: String,
    seats: Vec<(usize, String)>,
}

impl SeatPicker {
    pub fn new(entry: &Entry) -> Self {
        let seats =
            entry.named_seats().into_iter().map(|seat| (seat, entry.names()[seat].text.clone()));
        Self { id: entry.id().to_owned(), seats: seats.collect() }
    }
}

impl Scene for SeatPicker {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let count = self.seats.len() + 1;
        let height = count.div_ceil(2) as i32 * (ui.metrics.target + GAP) - GAP;
        let area =
            page::dialog(ui, ui.text(Text::ChallengeWhose), page::dialog_width(ui, 290), height);
        for (place, (seat, name)) in self.seats.iter().enumerate() {
            if ui.button(
                area.cell(place, count, 2, GAP),
                Button::new(Label::item("seat", *seat, name)).may_cut(),
            ) {
                cx.back();
                cx.send(Message::ChallengeWith { id: self.id.clone(), seat: Some(*seat) });
            }
        }
        if ui.button(area.cell(count - 1, count, 2, GAP), Button::new(Text::CommonCancel)) {
            cx.back();
        }
    }
}
