//! The name that a finished game is listed under.

use crate::scenes::parts::text_entry::TextEntry;

pub struct ResultName {
    pub id: String,
    pub seat: usize,
}

impl ResultName {
    pub fn dialog(self, title: String, offered: &str) -> TextEntry {
        TextEntry::name(title, offered, move |cx, name| {
            if !name.is_empty() {
                cx.records.rename(&self.id, self.seat, name, cx.timestamp());
            }
        })
    }
}
