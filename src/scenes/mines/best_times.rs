//! The ten best times of each kind of board.

use crate::mines::{Action, Spec};
use crate::records::{Entry, MinesList, MinesResult, Ranking, Records};
use crate::scenes::parts::{page, phrases};
use crate::scenes::records::{RankLine, top_ten};
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Scroll, Style, Ui};
use crate::words::Text;
use std::collections::HashSet;
use strum::VariantArray;

pub struct BestTimes {
    list: MinesList,
    ranking: Ranking,
    /// The ids of the wins without flags, while only those are shown.
    without_flags: Option<HashSet<String>>,
    scroll: Scroll,
}

impl BestTimes {
    pub fn new(cx: &Context) -> Self {
        let spec = cx.settings().spec();
        let no_guess = cx.settings().no_guess;
        Self {
            list: MinesList {
                spec,
                no_guess,
                is_lucky: cx.settings().is_lucky && !no_guess,
                played_in_terminal: false,
            },
            ranking: Ranking::Time,
            without_flags: None,
            scroll: Scroll::default(),
        }
    }

    /// Opens on another list if that of the chosen level is empty.
    pub fn on_a_filled_list(cx: &Context) -> Self {
        let chosen = Self::new(cx);
        let times = cx.records.history().all_best_times();
        match times.keys().find(|list| !list.played_in_terminal) {
            Some(&list) if !times.contains_key(&chosen.list) => Self { list, ..chosen },
            _ => chosen,
        }
    }
}

impl Scene for BestTimes {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::TimesTitle, 440);
        let history = cx.records.history().clone();
        let counts =
            |entry: &Entry| self.without_flags.as_ref().is_none_or(|ids| ids.contains(entry.id()));
        let all = history.best_wins(self.ranking, &counts);
        // The levels come first even when they have no times.
        let levels = [Spec::EASY, Spec::MEDIUM, Spec::HARD];
        let mut lists = levels
            .map(|spec| MinesList {
                spec,
                no_guess: false,
                is_lucky: false,
                played_in_terminal: false,
            })
            .to_vec();
        for list in all.keys().copied().chain([self.list]) {
            if !lists.contains(&list) {
                lists.push(list);
            }
        }
        let MinesList { spec, no_guess, is_lucky, played_in_terminal } = self.list;
        let mut name = phrases::board(ui, spec.size(), spec.mines(), no_guess, is_lucky);
        if played_in_terminal {
            name = ui.language.records_in_terminal(&name);
        }
        let row = page::row(ui, &mut area);
        ui.cycle(row, Text::SettingsDifficulty, &mut self.list, &lists, &name);

        let is_filtered = self.ranking != Ranking::Time || self.without_flags.is_some();
        if !all.contains_key(&self.list) && !is_filtered {
            return top_ten(ui, cx, &mut self.scroll, area, &[], "");
        }
        ui.tabs(&mut area, &mut self.ranking, Ranking::VARIANTS);
        let mut is_flagless = self.without_flags.is_some();
        if ui.switch(page::foot(ui, &mut area), Text::TimesNoFlags, &mut is_flagless) {
            self.without_flags = is_flagless.then(|| wins_without_flags(&cx.records));
        }
        let times = all.get(&self.list).map_or(&[][..], Vec::as_slice);
        let was_paused = |entry: &Entry| entry.mines().is_some_and(|it| it.was_ever_paused);
        if times.iter().any(|time| was_paused(time.entry)) {
            ui.label(area.cut_bottom(LINE, 2), ui.text(Text::TimesPaused), Style::DIM);
        }
        if no_guess {
            ui.label(area.cut_bottom(LINE, 2), ui.text(Text::TimesGrades), Style::DIM.may_cut());
        }
        let had_auto_flags = |entry: &Entry| entry.mines().is_some_and(|it| it.had_auto_flags);
        if times.iter().any(|time| had_auto_flags(time.entry)) {
            ui.label(area.cut_bottom(LINE, 2), ui.text(Text::TimesAutoFlags), Style::DIM);
        }
        let lines = times.iter().zip(1..).map(|(&placing, place)| {
            let mark = if was_paused(placing.entry) { "* " } else { "" };
            let aid = if had_auto_flags(placing.entry) { "+ " } else { "" };
            let figure = match self.ranking {
                Ranking::Time => phrases::seconds(ui, placing.value),
                Ranking::Speed => ui.language.decimal(f64::from(placing.value) / 1000.0, 3),
                Ranking::Efficiency => ui.language.percent(f64::from(placing.value) / 1000.0, 1),
            };
            let grade = placing.entry.mines().and_then(|game| game.grade);
            let grade =
                grade.map_or(String::new(), |grade| format!("{} ", "·".repeat(grade as usize + 1)));
            let value = format!("{grade}{mark}{aid}{figure}");
            RankLine { heading: format!("{place}."), placing, value }
        });
        let lines: Vec<RankLine> = lines.collect();
        top_ten(ui, cx, &mut self.scroll, area, &lines, "");
    }
}

/// The first release did not note flags, so its games' moves are looked through.
fn wins_without_flags(records: &Records) -> HashSet<String> {
    let had_flags = |entry: &Entry| {
        let summary = entry.mines().filter(|game| game.result == MinesResult::Won)?;
        summary.had_flags.or_else(|| {
            Some(records.mines_game(entry)?.moves().iter().any(|it| it.action == Action::Flag))
        })
    };
    let flagless = records.history().every_game().filter(|entry| had_flags(entry) == Some(false));
    flagless.map(|entry| entry.id().to_owned()).collect()
}
