//! The choice of board, which the game's menu and the settings share.

use crate::mines::{Level, Size, Spec};
use crate::records::Settings;
use crate::scenes::parts::page;
use crate::ui::{Rect, Ui};

pub fn choose_level(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    let names = Level::ALL.map(|level| ui.name("level", level.name()));
    let row = page::row(ui, area);
    if let Some(index) = ui.choice(row, &names, settings.level as usize, names.len()) {
        settings.level = Level::ALL[index];
    }
}

pub fn edit_custom(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    let spec = settings.custom_spec();
    let mut number = |key: &str, value: usize, least: usize, most: usize| {
        let rect = page::field(ui, area, ui.text(key));
        ui.number(rect, ui.text(key), value as u32, least as u32..=most as u32) as usize
    };
    let width = number("custom.width", spec.size().width(), Spec::MIN_SIDE, Size::MAX_SIDE);
    let height = number("custom.height", spec.size().height(), Spec::MIN_SIDE, Size::MAX_SIDE);
    let most = Size::new(width, height).map_or(1, Spec::most_mines);
    let shown = spec.mines().min(most);
    let mines = number("custom.mines", shown, 1, most);
    // A side that is half typed must not cut the mines for good.
    let mines = if mines == shown { settings.custom[2].into() } else { mines };
    settings.custom = [width, height, mines].map(|value| value as u16);
}
