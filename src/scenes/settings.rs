//! The settings.

use super::games::{self, SettingsTab};
use super::parts::page::{self, GAP, Half, cycle};
use super::{Context, Scene, open, records};
use crate::records::{Settings, Theme};
use crate::ui::host::{Request, Sound};
use crate::ui::{Art, Button, Rect, Scroll, Ui};
use crate::words::{Language, Named, Text};
use strum::VariantArray;

const PREVIEW_HEIGHT: i32 = 120;
const GENERAL: SettingsTab = SettingsTab { title: Text::SettingsGeneral, edit: general };

fn tabs() -> Vec<&'static SettingsTab> {
    [&GENERAL].into_iter().chain(games::all().flat_map(|game| game.settings_tabs())).collect()
}

pub struct SettingsPage {
    /// The title of the tab that is open.
    tab: Text,
    scroll: Scroll,
}

impl Default for SettingsPage {
    fn default() -> Self {
        Self { tab: GENERAL.title, scroll: Scroll::default() }
    }
}

impl Scene for SettingsPage {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area =
            page::page(ui, cx, Text::SettingsTitle, if ui.metrics.is_wide() { 600 } else { 420 });
        let tabs = tabs();
        let titles: Vec<Text> = tabs.iter().map(|tab| tab.title).collect();
        if ui.tabs(&mut area, &mut self.tab, &titles) {
            self.scroll = Scroll::default();
        }
        let open = tabs.into_iter().find(|tab| tab.title == self.tab).unwrap_or(&GENERAL);
        let mut settings = cx.settings().clone();
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| {
            (open.edit)(ui, cx, area, &mut settings)
        });
        cx.records.set_settings(settings);
        // The games' pictures show what a theme does.
        if area.h >= PREVIEW_HEIGHT / 2 {
            let row = area.cut_top(PREVIEW_HEIGHT, 0);
            for (index, game) in games::all().enumerate() {
                game.draw_banner(ui, cx, row.column(index, games::all().count(), GAP));
            }
        }
    }
}

fn general(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::halves(ui, area, &mut |ui, area, half| match half {
        Half::First => look(ui, cx, area, settings),
        Half::Second => {
            sound(ui, area, settings);
            keeping(ui, cx, area);
        }
    });
}

fn look(ui: &mut Ui, cx: &mut Context, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SettingsLook);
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
    if !cx.reduces_motion {
        page::switch(ui, area, Text::SettingsAnimation, &mut settings.animation);
    }
    if cx.launch.abilities.full_screen {
        let row = page::row(ui, area);
        if page::button(ui, row, Text::SettingsFullScreen, Art::Fit) {
            ui.request(Request::ToggleFullScreen);
        }
    }
}

fn sound(ui: &mut Ui, area: &mut Rect, settings: &mut Settings) {
    page::heading(ui, area, Text::SettingsSound);
    let name = if settings.volume == 0 { Text::SettingsSilent } else { Text::SettingsVolume };
    let rect = page::field(ui, area, name);
    let volume = ui.slider(rect, Text::SettingsVolume, settings.volume.min(10).into(), 10);
    if let Some(volume) = volume.map(|it| it as u8).filter(|&it| it != settings.volume) {
        settings.volume = volume;
        ui.volume = f32::from(volume) / 10.0;
        ui.play(Sound::Score);
    }
}

fn keeping(ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
    type Action = fn(&mut Ui, &mut Context);
    page::heading(ui, area, Text::RecordsTitle);
    let offers = [
        Button::new(Text::RecordsExport).icon(Art::File).gives::<Action>(records::export),
        Button::new(Text::RecordsImport).icon(Art::Folder).gives(open::pick_file),
        Button::new(Text::RecordsClear).icon(Art::Erase).gives(|_, cx| records::ask_to_clear(cx)),
    ];
    if let Some(action) = ui.buttons(area, &offers) {
        action(ui, cx);
    }
}
