//! Minesweeper's answers to the shared scenes.

use super::statistics::MinesStatistics;
use super::{BestTimes, Lesson, MinesMenu, NewBoard, banner, help, open_practice, settings};
use crate::mines::{Level, write_mbf, write_text};
use crate::records::{MinesResult, Settings};
use crate::scenes::Context;
use crate::scenes::games::{
    Filter, GameScenes, GameStatistics, Glance, GlanceLine, Link, SettingsTab, SharedFile, Topic,
};
use crate::scenes::parts::phrases;
use crate::share::Shared;
use crate::ui::{Art, Rect, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

pub struct MinesScenes;

impl GameScenes for MinesScenes {
    fn icon(&self) -> Art {
        Art::Flag
    }

    fn draw_banner(&self, ui: &mut Ui, _: &Context, rect: Rect) {
        banner::draw(ui, rect);
    }

    fn open_menu(&self, cx: &mut Context) {
        cx.push(MinesMenu::default());
    }

    fn reminder(&self, cx: &Context) -> Option<Link> {
        let drill = Link { label: Text::TitleDrill, icon: Art::Clock, follow: open_practice };
        (!cx.due_patterns().is_empty()).then_some(drill)
    }

    fn start_by_settings(&self, cx: &mut Context) {
        NewBoard::by_settings(cx.settings()).start(cx);
    }

    fn can_start(&self, settings: &Settings) -> bool {
        NewBoard::by_settings(settings).too_dense().is_none()
    }

    fn replace_question(&self) -> Text {
        Text::StartReplacesMines
    }

    fn square_size(&self, settings: &Settings) -> Option<u8> {
        settings.square_size
    }

    fn about_code(&self) -> Text {
        Text::ShareBoard
    }

    fn deal_file(&self, deal: &Shared) -> Option<SharedFile> {
        let Shared::Mines(board) = deal else {
            return None;
        };
        // MBF has no place for the starting square.
        Some(match board.first() {
            Some(_) => SharedFile { ending: "txt", content: write_text(board).into_bytes() },
            None => SharedFile { ending: "mbf", content: write_mbf(board) },
        })
    }

    fn daily_title(&self) -> Text {
        Text::DailyMines
    }

    fn write_rules(&self, ui: &mut Ui, _: &Context, area: &mut Rect) {
        help::write(ui, area);
    }

    fn keys(&self) -> Topic {
        Topic { heading: Text::HelpHeadingMinesKeys, text: Text::HelpTextMinesKeys }
    }

    fn lesson(&self) -> Option<Link> {
        Some(Link {
            label: Text::HelpLesson,
            icon: Art::Hint,
            follow: |cx| cx.push(Lesson::new(0)),
        })
    }

    fn settings_tabs(&self) -> &'static [SettingsTab] {
        settings::TABS
    }

    fn glance(&self, ui: &Ui, cx: &Context) -> Glance {
        let times = cx.records.history().all_best_times();
        let line = |level: Level| {
            let lists = times
                .iter()
                .filter(|(list, _)| Some(list.spec) == level.spec() && !list.played_in_terminal);
            let best = lists.map(|(_, times)| times[0].value).min();
            GlanceLine {
                name: ui.text(level).into(),
                best: best.map(|millis| phrases::seconds(ui, millis)),
            }
        };
        Glance {
            title: Text::TimesTitle,
            lines: [Level::Easy, Level::Medium, Level::Hard].map(line).into(),
        }
    }

    fn open_best_lists(&self, cx: &mut Context) {
        cx.push(BestTimes::on_a_filled_list(cx));
    }

    fn variant_filters(&self, _: &Context) -> Vec<Filter> {
        let filter = |&level: &Level| {
            Filter::new(level.text(), move |entry| {
                entry.mines().is_some_and(|game| game.level == level)
            })
        };
        Level::VARIANTS.iter().map(filter).collect()
    }

    fn outcome_filters(&self) -> Vec<Filter> {
        let filter = |&result: &MinesResult| {
            Filter::new(result.text(), move |entry| {
                entry.mines().is_some_and(|game| game.result == result)
            })
        };
        MinesResult::VARIANTS.iter().map(filter).collect()
    }

    fn statistics(&self, cx: &Context) -> Box<dyn GameStatistics> {
        Box::new(MinesStatistics::new(cx))
    }
}
