//! The ten best times of each kind of board.

use crate::mines::Spec;
use crate::records::{Entry, MinesList};
use crate::scenes::parts::{page, phrases};
use crate::scenes::records::{Line, top_ten};
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Scroll, Style, Ui};
use crate::words::Text;

pub struct BestTimes {
    list: MinesList,
    scroll: Scroll,
}

impl BestTimes {
    pub fn new(cx: &Context) -> Self {
        let (spec, no_guess) = (cx.settings().spec(), cx.settings().no_guess);
        Self {
            list: MinesList { spec, no_guess, played_in_terminal: false },
            scroll: Scroll::default(),
        }
    }
}

impl Scene for BestTimes {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::TimesTitle, 440);
        let history = cx.records.history().clone();
        let all = history.all_best_times();
        // The levels come first even when they have no times.
        let levels = [Spec::EASY, Spec::MEDIUM, Spec::HARD];
        let mut lists = levels
            .map(|spec| MinesList { spec, no_guess: false, played_in_terminal: false })
            .to_vec();
        for list in all.keys().copied().chain([self.list]) {
            if !lists.contains(&list) {
                lists.push(list);
            }
        }
        let MinesList { spec, no_guess, played_in_terminal } = self.list;
        let mut name = phrases::board(ui, spec.size(), spec.mines(), no_guess);
        if played_in_terminal {
            name = ui.language.records_in_terminal(&name);
        }
        let row = page::row(ui, &mut area);
        ui.cycle(row, Text::SettingsDifficulty, &mut self.list, &lists, &name);

        let times = all.get(&self.list).map_or(&[][..], Vec::as_slice);
        let is_paused = |entry: &Entry| entry.mines().is_some_and(|it| it.paused);
        if times.iter().any(|time| is_paused(time.entry)) {
            ui.label(area.cut_bottom(LINE, 2), ui.text(Text::TimesPaused), Style::DIM);
        }
        let lines = times.iter().zip(1..).map(|(&placing, place)| {
            let mark = if is_paused(placing.entry) { "* " } else { "" };
            let value = format!("{mark}{}", phrases::seconds(ui, placing.value));
            Line { heading: format!("{place}."), placing, value }
        });
        let lines: Vec<Line> = lines.collect();
        top_ten(ui, cx, &mut self.scroll, area, &lines, "");
    }
}
