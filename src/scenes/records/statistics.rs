//! Statistics for a level or a rule set.

use super::{charts, played_rules};
use crate::mines::Level;
use crate::records::{GameKind, History, MinesResult};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::{Context, Scene};
use crate::ui::{Rect, Scroll, Ui};
use crate::words::Text;
use crate::yatzy::Rules;
use strum::VariantArray;

/// How many of the latest games a chart over time shows.
const LATEST: usize = 100;
const SCORE_STEP: u16 = 25;
const SCORE_BARS: u16 = 9;

pub struct Statistics {
    kind: GameKind,
    level: Level,
    rules: Rules,
    scroll: Scroll,
}

impl Statistics {
    pub fn new(cx: &Context) -> Self {
        let games = cx.records.history().games();
        let kind = games.last().map_or(GameKind::Mines, |last| last.kind());
        let level =
            games.iter().rev().find_map(|it| it.mines()).map_or(cx.settings().level, |it| it.level);
        let rules =
            games.iter().rev().find_map(|it| it.yatzy()).map_or(cx.settings().rules, |it| it.rules);
        Self { kind, level, rules, scroll: Scroll::default() }
    }
}

impl Scene for Statistics {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::StatisticsTitle, 620);
        let first = page::row(ui, &mut area);
        let [games, which] =
            if first.w >= 400 { first.columns(GAP) } else { [first, page::row(ui, &mut area)] };
        ui.choice(games, &mut self.kind, GameKind::VARIANTS, 2);
        let (level, rules) = (ui.text(self.level), cx.settings().name_of(self.rules, ui.language));
        match self.kind {
            GameKind::Mines => {
                ui.cycle(which, Text::SettingsDifficulty, &mut self.level, Level::VARIANTS, level)
            }
            GameKind::Yatzy => {
                ui.cycle(which, Text::SetupRules, &mut self.rules, &played_rules(cx), &rules)
            }
        }
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| match self.kind {
            GameKind::Mines => mines(ui, area, cx.records.history(), self.level),
            GameKind::Yatzy => yatzy(ui, area, cx.records.history(), self.rules),
        });
    }
}

/// Room for two charts, side by side where they fit.
fn pair(area: &mut Rect, height: i32) -> [Rect; 2] {
    let first = area.cut_top(height, GAP);
    if first.w >= 440 { first.columns(GAP) } else { [first, area.cut_top(height, GAP)] }
}

fn latest(values: &[f32]) -> &[f32] {
    &values[values.len().saturating_sub(LATEST)..]
}

fn share(ui: &Ui, part: u32, whole: u32) -> String {
    if whole == 0 {
        "–".to_owned()
    } else {
        ui.language.percent(f64::from(part) / f64::from(whole), 0)
    }
}

fn mines(ui: &mut Ui, area: &mut Rect, history: &History, level: Level) {
    let totals = history.totals().of_level(level);
    let games = || {
        history
            .games()
            .iter()
            .filter_map(|it| Some((it, it.mines()?)))
            .filter(|it| it.1.level == level)
    };
    let wins: Vec<bool> = games().map(|(_, game)| game.result == MinesResult::Won).collect();
    let ranked_wins = || {
        games().filter(|(entry, game)| entry.info.is_ranked() && game.result == MinesResult::Won)
    };
    let times: Vec<f32> = ranked_wins().map(|(_, game)| game.millis as f32 / 1000.0).collect();
    let mean = match times.len() {
        0 => "–".to_owned(),
        count => phrases::seconds(ui, (times.iter().sum::<f32>() * 1000.0 / count as f32) as u32),
    };
    let figures = [
        (ui.text(Text::StatisticsPlayed), totals.played.to_string()),
        (ui.text(Text::StatisticsWon), totals.won.to_string()),
        (ui.text(Text::StatisticsWinRate), share(ui, totals.won, totals.played)),
        (ui.text(Text::StatisticsMeanTime), mean),
        (ui.text(Text::StatisticsStreak), totals.streak.to_string()),
        (ui.text(Text::StatisticsBestStreak), totals.best_streak.to_string()),
    ];
    page::figures(ui, area, &figures);
    let [left, right] = pair(area, 130);
    charts::series(ui, left, ui.text(Text::StatisticsTimes), latest(&times), 10.0);
    let rate = |games: &[bool]| {
        100.0 * games.iter().filter(|&&won| won).count() as f32 / games.len() as f32
    };
    let mut rates: Vec<f32> = wins.rchunks(10).take(LATEST / 2).map(rate).collect();
    rates.reverse();
    charts::series(ui, right, ui.text(Text::StatisticsRates), &rates, 100.0);
    charts::strip(ui, area.cut_top(59, 2), ui.text(Text::StatisticsLatest), &wins);
}

fn yatzy(ui: &mut Ui, area: &mut Rect, history: &History, rules: Rules) {
    let all = history.totals();
    let totals = all.of_rules(&rules);
    let games =
        history.games().iter().filter_map(|entry| entry.yatzy()).filter(|it| it.rules == rules);
    let seats: Vec<_> =
        games.flat_map(|game| &game.players).filter(|it| it.computer.is_none()).collect();
    let losses: Vec<f32> =
        seats.iter().filter_map(|it| Some(f32::from(it.lost_tenths?) / 10.0)).collect();
    let mean = |sum: f64, count: usize| match count {
        0 => "–".to_owned(),
        _ => ui.language.decimal(sum / count as f64, 1),
    };
    let figures = [
        (ui.text(Text::StatisticsPlayed), totals.games.to_string()),
        (ui.text(Text::StatisticsMeanScore), mean(totals.points.into(), totals.cards as usize)),
        (ui.text(Text::StatisticsBonusRate), share(ui, totals.bonuses, totals.cards)),
        (ui.text(Text::StatisticsMeanLoss), mean(losses.iter().sum::<f32>().into(), losses.len())),
    ];
    page::figures(ui, area, &figures);

    // The first and the last bar take in all scores beyond them.
    let middle = (totals.points / totals.cards.max(1)).min(1000) as u16 / SCORE_STEP;
    let first = middle.saturating_sub(SCORE_BARS / 2);
    let mut spread: Vec<(String, u32)> =
        (first..first + SCORE_BARS).map(|it| ((it * SCORE_STEP).to_string(), 0)).collect();
    spread[0].0 = format!("<{}", (first + 1) * SCORE_STEP);
    for seat in &seats {
        spread[usize::from((seat.score / SCORE_STEP).saturating_sub(first).min(SCORE_BARS - 1))]
            .1 += 1;
    }
    let [left, right] = pair(area, 116);
    charts::bars(ui, left, ui.text(Text::StatisticsSpread), &spread);
    charts::series(ui, right, ui.text(Text::StatisticsLosses), latest(&losses), 10.0);
    let titles = [Text::StatisticsFacesPeople, Text::StatisticsFacesComputers];
    for ((rect, key), counts) in
        pair(area, 96).into_iter().zip(titles).zip([all.people_faces, all.computer_faces])
    {
        let faces: Vec<(String, u32)> =
            (1..).zip(counts).map(|(face, count): (u8, _)| (face.to_string(), count)).collect();
        charts::bars(ui, rect, ui.text(key), &faces);
    }
}
