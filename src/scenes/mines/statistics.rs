//! The statistics of a level.

use crate::mines::Level;
use crate::records::{Entry, History, MinesResult, MinesSummary, Totals};
use crate::scenes::Context;
use crate::scenes::games::GameStatistics;
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::records::{share_text, two_charts};
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

pub struct MinesStatistics {
    level: Level,
    totals: Totals,
    /// Of every kind.
    listed_games: usize,
}

impl MinesStatistics {
    /// Opens on the level that was played last.
    pub fn new(cx: &Context) -> Self {
        let last = cx.records.history().games().iter().rev().find_map(|it| it.mines());
        let level = last.map_or(cx.settings().level, |game| game.level);
        Self { level, totals: Totals::default(), listed_games: 0 }
    }
}

impl GameStatistics for MinesStatistics {
    fn count(&mut self, history: &History) {
        self.totals = history.totals();
        self.listed_games = history.games().len();
    }

    fn choose_variant(&mut self, ui: &mut Ui, _: &Context, rect: Rect) {
        let name = ui.text(self.level);
        ui.cycle(rect, Text::SettingsDifficulty, &mut self.level, Level::VARIANTS, name);
    }

    fn write(&self, ui: &mut Ui, area: &mut Rect, in_span: &[&Entry]) {
        let level = self.level;
        let totals = self.totals.of_level(level);
        let mut games: Vec<_> = in_span
            .iter()
            .filter_map(|&it| Some((it, it.mines()?)))
            .filter(|(_, game)| game.level == level)
            .collect();
        let begun = games.len() as u32;
        games.retain(|(_, game)| !game.is_false_start());
        let restarts = begun - games.len() as u32;
        let is_won = |game: &MinesSummary| game.result == MinesResult::Won;
        let of_counted_wins = |value: fn(&MinesSummary) -> f32| -> Vec<Dated> {
            let wins =
                games.iter().filter(|(entry, game)| entry.info.earns_credit() && is_won(game));
            wins.map(|(entry, game)| (entry.finished, value(game))).collect()
        };
        let times = of_counted_wins(|game| game.millis as f32 / 1000.0);
        let mean = match times.len() {
            0 => "–".to_owned(),
            count => phrases::seconds(
                ui,
                (times.iter().map(|(_, time)| time).sum::<f32>() * 1000.0 / count as f32) as u32,
            ),
        };
        let mut played = games.len() as u32;
        let mut won = games.iter().filter(|(_, game)| is_won(game)).count() as u32;
        // The totals also hold the games that early releases kept no line for.
        if in_span.len() == self.listed_games {
            played = totals.played.saturating_sub(restarts);
            won = totals.won;
        }
        let figures = [
            (ui.text(Text::StatisticsPlayed), played.to_string()),
            (ui.text(Text::StatisticsWon), won.to_string()),
            (ui.text(Text::StatisticsWinRate), share_text(ui, won, played)),
            (ui.text(Text::StatisticsMeanTime), mean),
            (ui.text(Text::StatisticsStreak), totals.streak.to_string()),
            (ui.text(Text::StatisticsBestStreak), totals.best_streak.to_string()),
        ];
        page::figures(ui, area, &figures);
        if restarts > 0 {
            ui.paragraph(area, &ui.language.statistics_restarts(restarts), Style::DIM, GAP);
        }
        if games.is_empty() {
            return ui.paragraph(area, ui.text(Text::StatisticsNothing), Style::DIM.centred(), GAP);
        }
        ui.paragraph(area, &ui.language.statistics_counted_mines(times.len()), Style::DIM, GAP);
        let [left, right] = two_charts(area, 130);
        charts::series(ui, left, ui.text(Text::StatisticsTimes), &times);
        let rate = |ten: &[(&Entry, &MinesSummary)]| {
            let won = ten.iter().filter(|(_, game)| is_won(game)).count();
            (ten[ten.len() - 1].0.finished, 100.0 * won as f32 / ten.len() as f32)
        };
        charts::percentages(
            ui,
            right,
            ui.text(Text::StatisticsRates),
            &Vec::from_iter(games.rchunks(10).rev().map(rate)),
        );
        let [left, right] = two_charts(area, 130);
        let speeds =
            of_counted_wins(|game| 1000.0 * game.bbbv_done as f32 / game.millis.max(1) as f32);
        charts::series(ui, left, ui.text(Text::FigureSpeed), &speeds);
        let efficiencies =
            of_counted_wins(|game| 100.0 * game.bbbv_done as f32 / game.clicks.max(1) as f32);
        charts::series(ui, right, ui.text(Text::FigureEfficiency), &efficiencies);
        let wins: Vec<bool> = games.iter().map(|(_, game)| is_won(game)).collect();
        charts::strip(ui, area.cut_top(59, 2), ui.text(Text::StatisticsLatest), &wins);
    }
}
