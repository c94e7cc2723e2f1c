//! Yatzy's tab in the settings.

use crate::records::{Settings, Speed};
use crate::scenes::Context;
use crate::scenes::games::SettingsTab;
use crate::scenes::parts::page::{self, GAP, cycle};
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

pub const TABS: &[SettingsTab] = &[SettingsTab { title: Text::GameYatzy, edit }];

fn edit(ui: &mut Ui, _: &mut Context, area: &mut Rect, settings: &mut Settings) {
    let name = ui.text(settings.computer_speed);
    cycle(
        ui,
        area,
        Text::SettingsComputerSpeed,
        &mut settings.computer_speed,
        Speed::VARIANTS,
        name,
    );
    page::switch(ui, area, Text::SettingsSortedDice, &mut settings.sorted_dice);
    page::switch(ui, area, Text::SettingsTrueWorth, &mut settings.true_worth);
    ui.paragraph(area, ui.text(Text::SettingsTrueWorthNote), Style::DIM, GAP);
}
