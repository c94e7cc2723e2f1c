//! Minesweeper's tab in the settings.

use super::choose_level;
use crate::records::{Play, Settings};
use crate::scenes::Context;
use crate::scenes::games::SettingsTab;
use crate::scenes::parts::page::{self, GAP, Half, cycle};
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;

const SQUARE_SIZES: [Option<u8>; 9] =
    [None, Some(16), Some(20), Some(24), Some(28), Some(32), Some(40), Some(48), Some(64)];
const PRESS_MILLIS: [u16; 7] = [150, 200, 250, 350, 500, 700, 1000];

pub const TABS: &[SettingsTab] = &[SettingsTab { title: Text::GameMines, edit }];

fn edit(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::halves(ui, area, &mut |ui, area, half| match half {
        Half::First => {
            page::heading(ui, area, Text::SettingsDifficulty);
            choose_level(ui, cx, area, settings, false);
            flags(ui, cx, area, settings);
        }
        Half::Second => {
            board(ui, area, settings);
            clicks(ui, area, settings);
        }
    });
}

fn board(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SettingsBoard);
    let name =
        settings.square_size.map_or(ui.text(Text::SettingsFit).to_owned(), |side| side.to_string());
    cycle(ui, area, Text::SettingsSquareSize, &mut settings.square_size, &SQUARE_SIZES, &name);
    page::switch(ui, area, Text::SettingsLiveFigures, &mut settings.live_figures);
    page::switch(ui, area, Text::SettingsDimNumbers, &mut settings.dim_numbers);
}

fn flags(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SettingsFlagsTab);
    page::switch(ui, area, Text::SettingsFlags, &mut settings.flags);
    page::switch(ui, area, Text::SettingsAutoFlags, &mut settings.auto_flags);
    page::switch(ui, area, Text::SettingsQuestionMarks, &mut settings.question_marks);
    page::switch(ui, area, Text::SettingsFlagWins, &mut settings.flag_wins);
    // Flags win no lucky game, now or later.
    let differs = |play: &Play| match play {
        Play::Mines(it) => {
            !it.game.has_lucky_guesses() && it.game.flag_wins() != settings.flag_wins
        }
        Play::Yatzy(_) | Play::Hunt(_) => false,
    };
    if cx.records.current().in_window().any(differs) {
        ui.paragraph(area, ui.text(Text::SettingsFromNextGame), Style::HEADING, GAP);
    }
}

fn clicks(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SettingsClicks);
    page::switch(ui, area, Text::SettingsLeftHanded, &mut settings.left_handed);
    let name = ui.language.unit_millis(settings.long_press_millis);
    cycle(ui, area, Text::SettingsLongPress, &mut settings.long_press_millis, &PRESS_MILLIS, &name);
}
