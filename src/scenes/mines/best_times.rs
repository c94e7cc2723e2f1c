//! The ten best times of each kind of board.

use crate::mines::Spec;
use crate::records::{Entry, MinesList};
use crate::scenes::parts::{page, phrases};
use crate::scenes::records::{Line, top_ten};
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Scroll, Style, Ui};

pub struct BestTimes {
    list: MinesList,
    scroll: Scroll,
}

impl BestTimes {
    pub fn new(cx: &Context) -> Self {
        let (spec, no_guess) = (cx.settings().spec(), cx.settings().no_guess);
        Self { list: MinesList { spec, no_guess, text: false }, scroll: Scroll::default() }
    }
}

impl Scene for BestTimes {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, ui.text("times.title"), 440);
        let history = cx.records.history().clone();
        let all = history.all_best_times();
        // The levels come first even when they have no times.
        let levels = [Spec::EASY, Spec::MEDIUM, Spec::HARD];
        let mut lists =
            levels.map(|spec| MinesList { spec, no_guess: false, text: false }).to_vec();
        for list in all.iter().map(|(list, _)| *list).chain([self.list]) {
            if !lists.contains(&list) {
                lists.push(list);
            }
        }
        let MinesList { spec, no_guess, text } = self.list;
        let mut name = phrases::board(ui, spec.size(), spec.mines(), no_guess);
        if text {
            name = ui.fill("records.in-terminal", &[("list", &name)]);
        }
        let row = page::row(ui, &mut area);
        ui.cycle(row, ui.text("settings.difficulty"), &mut self.list, &lists, &name);

        let times = all.iter().find(|(list, _)| *list == self.list).map_or(&[][..], |it| &it.1);
        let is_paused = |entry: &Entry| entry.mines().is_some_and(|it| it.paused);
        if times.iter().any(|time| is_paused(time.entry)) {
            ui.label(area.cut_bottom(LINE, 2), ui.text("times.paused"), Style::DIM);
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
