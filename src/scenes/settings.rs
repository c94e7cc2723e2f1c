//! The settings.

use super::mines::{choose_level, edit_custom};
use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::records::{Settings, Speed, Theme};
use crate::ui::host::{Request, Sound};
use crate::ui::{Rect, Scroll, Style, Ui};
use crate::words::Language;

const PRESS_MILLIS: [u16; 7] = [150, 200, 250, 350, 500, 700, 1000];

#[derive(Default)]
pub struct SettingsPage {
    tab: usize,
    scroll: Scroll,
}

impl Scene for SettingsPage {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, ui.text("settings.title"), 420);
        let (row, tabs) =
            (page::row(ui, &mut area), ["settings.general", "game.mines", "game.yatzy"]);
        if let Some(tab) = ui.choice(row, &tabs.map(|key| ui.text(key)), self.tab, tabs.len()) {
            (self.tab, self.scroll) = (tab, Scroll::default());
        }
        let mut settings = cx.settings().clone();
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| match self.tab {
            0 => general(ui, cx, area, &mut settings),
            1 => mines(ui, area, &mut settings),
            _ => yatzy(ui, area, &mut settings),
        });
        cx.records.set_settings(settings);
    }
}

fn switch(ui: &mut Ui, area: &mut Rect, key: &str, on: &mut bool) {
    let row = page::row(ui, area);
    ui.switch(row, ui.text(key), on);
}

fn cycle<T: Copy + PartialEq>(
    ui: &mut Ui,
    area: &mut Rect,
    key: &str,
    value: &mut T,
    options: &[T],
    name: &str,
) {
    let rect = page::field(ui, area, ui.text(key));
    ui.cycle(rect, ui.text(key), value, options, name);
}

fn general(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    let shown = cx.launch.language.or(settings.language);
    let mut language = shown;
    let options = [&[None][..], &Language::ALL.map(Some)].concat();
    let name = ui.name("language", shown.map_or("system", Language::code));
    cycle(ui, area, "settings.language", &mut language, &options, name);
    if language != shown {
        // A choice made here wins over the one that the program was started with.
        (settings.language, cx.launch.language) = (language, None);
    }
    let name = ui.name("theme", settings.theme.name());
    cycle(ui, area, "settings.theme", &mut settings.theme, &Theme::ALL, name);
    let name = ui
        .name("size", ["small", "usual", "large"][(settings.interface_size.signum() + 1) as usize]);
    cycle(ui, area, "settings.size", &mut settings.interface_size, &[-1, 0, 1], name);

    let rect = page::field(ui, area, ui.text("settings.volume"));
    let volume = ui.slider(rect, ui.text("settings.volume"), settings.volume.min(10).into(), 10);
    if let Some(volume) = volume.map(|it| it as u8).filter(|&it| it != settings.volume) {
        (settings.volume, settings.muted, ui.volume) = (volume, false, f32::from(volume) / 10.0);
        ui.play(Sound::Score);
    }
    switch(ui, area, "settings.muted", &mut settings.muted);
    switch(ui, area, "settings.animation", &mut settings.animation);
    switch(ui, area, "settings.left-handed", &mut settings.left_handed);
    if cx.launch.abilities.full_screen {
        let row = page::row(ui, area);
        if page::button(ui, row, "settings.full-screen", "fit") {
            ui.request(Request::ToggleFullScreen);
        }
    }
}

fn mines(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, ui.text("settings.difficulty"));
    choose_level(ui, area, settings);
    switch(ui, area, "settings.no-guess", &mut settings.no_guess);
    page::heading(ui, area, ui.text("custom.title"));
    edit_custom(ui, area, settings);
    page::heading(ui, area, ui.text("settings.playing"));
    switch(ui, area, "settings.question-marks", &mut settings.question_marks);
    switch(ui, area, "settings.flag-wins", &mut settings.flag_wins);
    let name = ui.fill("unit.millis", &[("number", &settings.long_press_millis)]);
    cycle(ui, area, "settings.long-press", &mut settings.long_press_millis, &PRESS_MILLIS, &name);
}

fn yatzy(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    let name = ui.name("speed", settings.computer_speed.name());
    cycle(ui, area, "settings.computer-speed", &mut settings.computer_speed, &Speed::ALL, name);
    switch(ui, area, "settings.true-worth", &mut settings.true_worth);
    ui.paragraph(area, ui.text("settings.true-worth-note"), Style::DIM, GAP);
}
