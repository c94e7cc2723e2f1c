//! Minesweeper's menu.

use super::{BestTimes, DrillMenu, Lesson, choose_level, edit_custom};
use crate::mines::{Grade, Level, TooDense};
use crate::records::{GameKind, Settings};
use crate::scenes::open::OpenDialog;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::records::GameList;
use crate::scenes::{Context, Scene, start};
use crate::ui::font::LINE;
use crate::ui::{Art, Button, Rect, Scroll, Style, Ui};
use crate::words::{Problem, Text};

#[derive(Default)]
pub struct MinesMenu {
    options: Scroll,
    earlier: GameList,
}

impl Scene for MinesMenu {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let target = ui.metrics.target;
        let is_wide = ui.metrics.is_wide();
        let mut area = page::page(ui, cx, Text::GameMines, if is_wide { 620 } else { 400 });
        let mut menu = if is_wide {
            area.cut_left((area.w / 2).max(264), 8)
        } else {
            let height = self.options.height() + 8 + 3 * (target + GAP);
            area.cut_top(height.min(area.h - target - LINE), 6)
        };
        let mut form = Rect { h: menu.h - 3 * (target + GAP), ..menu };
        self.options(ui, cx, &mut form);
        menu.cut_top(form.y.min(menu.bottom() - 3 * (target + GAP) + GAP) - menu.y, 0);
        let actions = page::row(ui, &mut menu);
        let [lesson, drills] = page::row(ui, &mut menu).columns(GAP);
        let [times, open] = page::row(ui, &mut menu).columns(GAP);

        let settings = cx.settings();
        let can_start = too_dense(settings).is_none();
        start::buttons(ui, cx, actions, GameKind::Mines, can_start);
        if page::button(ui, times, Text::TimesTitle, Art::Trophy) {
            cx.push(BestTimes::new(cx));
        }
        if page::button(ui, lesson, Text::LessonTitle, Art::Hint) {
            cx.push(Lesson::new(0));
        }
        if page::button(ui, drills, Text::DrillTitle, Art::Clock) {
            cx.push(DrillMenu::default());
        }
        if ui.button(open, Button::new(Text::OpenButton).icon(Art::Folder)) {
            cx.push(OpenDialog::default());
        }
        ui.label(area.cut_top(LINE, 2), ui.text(Text::MinesEarlier), Style::HEADING);
        self.earlier.update(ui, cx, area, &|entry| entry.kind() == GameKind::Mines);
    }
}

impl MinesMenu {
    fn options(&mut self, ui: &mut Ui, cx: &mut Context, rect: &mut Rect) {
        let mut settings = cx.settings().clone();
        page::form(ui, &mut self.options, rect, &mut |ui, area| {
            choose_level(ui, area, &mut settings);
            let spec = settings.spec();
            match too_dense(&settings) {
                Some(problem) => {
                    ui.paragraph(area, &problem.describe(ui.language), Style::HEADING, GAP)
                }
                None => {
                    let density =
                        ui.language.percent(spec.mines() as f64 / spec.size().area() as f64, 0);
                    let text = format!(
                        "{} ({density})",
                        phrases::dimensions(ui, spec.size(), spec.mines())
                    );
                    ui.paragraph(area, &text, Style::DIM.centred(), GAP);
                }
            }
            if settings.level == Level::Custom {
                edit_custom(ui, cx, area, &mut settings);
            }
            let row = area.cut_top(ui.metrics.target, 0);
            ui.switch(row, Text::SettingsNoGuess, &mut settings.no_guess);
            ui.paragraph(area, ui.text(Text::MinesNoGuessNote), Style::DIM, 2);
            if settings.no_guess {
                let grades = [None, Some(Grade::Simple), Some(Grade::Patterns), Some(Grade::Deep)];
                let (rect, name) = (
                    page::field(ui, area, Text::GradeTitle),
                    settings.grade.map_or(ui.text(Text::GradeAny), |it| ui.text(it)),
                );
                ui.cycle(rect, Text::GradeTitle, &mut settings.grade, &grades, name);
            } else {
                let row = area.cut_top(ui.metrics.target, 0);
                ui.switch(row, Text::SettingsLucky, &mut settings.is_lucky);
                ui.paragraph(area, ui.text(Text::MinesLuckyNote), Style::DIM, 2);
            }
        });
        cx.records.set_settings(settings);
    }
}

fn too_dense(settings: &Settings) -> Option<TooDense> {
    if settings.no_guess { TooDense::check(settings.spec()).err() } else { None }
}
