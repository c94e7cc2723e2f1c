//! The settings.

use super::mines::{choose_level, edit_custom};
use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::records::{Play, Settings, Speed, Theme};
use crate::ui::host::{Request, Sound};
use crate::ui::{Art, Rect, Scroll, Style, Ui};
use crate::words::{Language, Named, Text};
use strum::VariantArray;

const SQUARE_SIZES: [Option<u8>; 9] =
    [None, Some(16), Some(20), Some(24), Some(28), Some(32), Some(40), Some(48), Some(64)];
const PRESS_MILLIS: [u16; 7] = [150, 200, 250, 350, 500, 700, 1000];

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
enum Tab {
    #[default]
    General,
    Mines,
    Yatzy,
    Board,
    Flags,
    Clicks,
}

impl Named for Tab {
    fn text(&self) -> Text {
        match self {
            Self::General => Text::SettingsGeneral,
            Self::Mines => Text::GameMines,
            Self::Yatzy => Text::GameYatzy,
            Self::Board => Text::SettingsBoard,
            Self::Flags => Text::SettingsFlagsTab,
            Self::Clicks => Text::SettingsClicks,
        }
    }
}

#[derive(Default)]
pub struct SettingsPage {
    tab: Tab,
    scroll: Scroll,
}

impl Scene for SettingsPage {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::SettingsTitle, 420);
        let rows = area.cut_top(2 * ui.metrics.target + 3, GAP);
        if ui.choice(rows, &mut self.tab, Tab::VARIANTS, 3) {
            self.scroll = Scroll::default();
        }
        let mut settings = cx.settings().clone();
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| match self.tab {
            Tab::General => general(ui, cx, area, &mut settings),
            Tab::Mines => mines(ui, cx, area, &mut settings),
            Tab::Yatzy => yatzy(ui, area, &mut settings),
            Tab::Board => board(ui, area, &mut settings),
            Tab::Flags => flags(ui, cx, area, &mut settings),
            Tab::Clicks => clicks(ui, area, &mut settings),
        });
        cx.records.set_settings(settings);
    }
}

fn cycle<T: Copy + PartialEq>(
    ui: &mut Ui,
    area: &mut Rect,
    label: Text,
    value: &mut T,
    options: &[T],
    name: &str,
) {
    let rect = page::field(ui, area, label);
    ui.cycle(rect, label, value, options, name);
}

fn general(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    let shown = cx.launch.language.or(settings.language);
    let mut language = shown;
    let options: Vec<_> =
        [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some)).collect();
    let name = ui.text(shown.map_or(Text::LanguageSystem, |language| Named::text(&language)));
    cycle(ui, area, Text::SettingsLanguage, &mut language, &options, name);
    if language != shown {
        settings.language = language;
        // A choice made here wins over the one that the program was started with.
        cx.launch.language = None;
        ui.request(Request::ForgetLanguageOption);
    }
    let name = ui.text(settings.theme);
    cycle(ui, area, Text::SettingsTheme, &mut settings.theme, Theme::VARIANTS, name);
    let name = ui.text(match settings.interface_size {
        ..0 => Text::SizeSmall,
        0 => Text::SizeUsual,
        1.. => Text::SizeLarge,
    });
    cycle(ui, area, Text::SettingsSize, &mut settings.interface_size, &[-1, 0, 1], name);
    let rect = page::field(ui, area, Text::SettingsVolume);
    let volume = ui.slider(rect, Text::SettingsVolume, settings.volume.min(10).into(), 10);
    if let Some(volume) = volume.map(|it| it as u8).filter(|&it| it != settings.volume) {
        settings.volume = volume;
        settings.muted = false;
        ui.volume = f32::from(volume) / 10.0;
        ui.play(Sound::Score);
    }
    page::switch(ui, area, Text::SettingsMuted, &mut settings.muted);
    page::switch(ui, area, Text::SettingsAnimation, &mut settings.animation);
    if cx.launch.abilities.full_screen {
        let row = page::row(ui, area);
        if page::button(ui, row, Text::SettingsFullScreen, Art::Fit) {
            ui.request(Request::ToggleFullScreen);
        }
    }
}

fn mines(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SettingsDifficulty);
    choose_level(ui, area, settings);
    page::switch(ui, area, Text::SettingsNoGuess, &mut settings.no_guess);
    page::heading(ui, area, Text::CustomTitle);
    edit_custom(ui, cx, area, settings);
}

fn board(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::GameMines);
    let name =
        settings.square_size.map_or(ui.text(Text::SettingsFit).to_owned(), |side| side.to_string());
    cycle(ui, area, Text::SettingsSquareSize, &mut settings.square_size, &SQUARE_SIZES, &name);
    page::switch(ui, area, Text::SettingsLiveFigures, &mut settings.live_figures);
    page::switch(ui, area, Text::SettingsDimNumbers, &mut settings.dim_numbers);
}

fn flags(ui: &mut Ui, cx: &Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::GameMines);
    page::switch(ui, area, Text::SettingsFlags, &mut settings.flags);
    page::switch(ui, area, Text::SettingsAutoFlags, &mut settings.auto_flags);
    page::switch(ui, area, Text::SettingsQuestionMarks, &mut settings.question_marks);
    page::switch(ui, area, Text::SettingsFlagWins, &mut settings.flag_wins);
    let differs =
        |play: &Play| matches!(play, Play::Mines(it) if it.game.flag_wins() != settings.flag_wins);
    if cx.records.current().unfinished.iter().any(differs) {
        ui.paragraph(area, ui.text(Text::SettingsFromNextGame), Style::HEADING, GAP);
    }
}

fn clicks(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::GameMines);
    page::switch(ui, area, Text::SettingsLeftHanded, &mut settings.left_handed);
    page::switch(ui, area, Text::SettingsModeSwitch, &mut settings.mode_switch);
    let name = ui.language.unit_millis(settings.long_press_millis);
    cycle(ui, area, Text::SettingsLongPress, &mut settings.long_press_millis, &PRESS_MILLIS, &name);
}

fn yatzy(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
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
