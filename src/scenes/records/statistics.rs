//! Statistics for a level or a rule set.

use super::played_rules;
use crate::mines::Level;
use crate::records::{Entry, MinesSummary, Timestamp};
use crate::records::{GameKind, History, MinesResult};
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::{Context, Scene};
use crate::ui::Style;
use crate::ui::{Rect, Scroll, Ui};
use crate::words::Named;
use crate::words::Text;
use crate::yatzy::Rules;
use strum::VariantArray;

const DAY_MILLIS: i64 = 86_400_000;
const SCORE_STEP: u16 = 25;
const SCORE_BARS: u16 = 9;

/// How far back the charts go.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Span {
    Week,
    Month,
    Year,
    All,
}

impl Named for Span {
    fn text(&self) -> Text {
        match self {
            Self::Week => Text::SpanWeek,
            Self::Month => Text::SpanMonth,
            Self::Year => Text::SpanYear,
            Self::All => Text::SpanAll,
        }
    }
}

impl Span {
    fn games(self, history: &History, now: Timestamp) -> Vec<&Entry> {
        let days = match self {
            Self::Week => 7,
            Self::Month => 31,
            Self::Year => 366,
            Self::All => i64::from(i32::MAX),
        };
        let is_within =
            |entry: &&Entry| now.unix_millis() - entry.finished.unix_millis() < days * DAY_MILLIS;
        history.games().iter().map(|entry| &**entry).filter(is_within).collect()
    }
}

pub struct Statistics {
    span: Span,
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
        Self { span: Span::All, kind, level, rules, scroll: Scroll::default() }
    }
}

impl Scene for Statistics {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::StatisticsTitle, 620);
        let [games, which] = page::pair(ui, &mut area);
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
        let row = page::row(ui, &mut area);
        ui.choice(row, &mut self.span, Span::VARIANTS, Span::VARIANTS.len());
        let history = cx.records.history();
        let games = self.span.games(history, cx.timestamp());
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| match self.kind {
            GameKind::Mines => mines(ui, area, history, &games, self.level),
            GameKind::Yatzy => yatzy(ui, area, history, &games, self.rules),
        });
    }
}

/// Room for two charts, side by side where they fit.
fn two_charts(area: &mut Rect, height: i32) -> [Rect; 2] {
    let first = area.cut_top(height, GAP);
    if first.w >= 440 { first.columns(GAP) } else { [first, area.cut_top(height, GAP)] }
}

fn share(ui: &Ui, part: u32, whole: u32) -> String {
    if whole == 0 {
        "–".to_owned()
    } else {
        ui.language.percent(f64::from(part) / f64::from(whole), 0)
    }
}

fn mines(ui: &mut Ui, area: &mut Rect, history: &History, in_span: &[&Entry], level: Level) {
    let totals = history.totals().of_level(level);
    let games: Vec<_> = in_span
        .iter()
        .filter_map(|&it| Some((it, it.mines()?)))
        .filter(|(_, game)| game.level == level)
        .collect();
    let is_won = |game: &MinesSummary| game.result == MinesResult::Won;
    let of_ranked_wins = |value: fn(&MinesSummary) -> f32| -> Vec<Dated> {
        let wins = games.iter().filter(|(entry, game)| entry.info.is_ranked() && is_won(game));
        wins.map(|(entry, game)| (entry.finished, value(game))).collect()
    };
    let times = of_ranked_wins(|game| game.millis as f32 / 1000.0);
    let mean = match times.len() {
        0 => "–".to_owned(),
        count => phrases::seconds(
            ui,
            (times.iter().map(|(_, time)| time).sum::<f32>() * 1000.0 / count as f32) as u32,
        ),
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
    let speeds = of_ranked_wins(|game| 1000.0 * game.bbbv_done as f32 / game.millis.max(1) as f32);
    charts::series(ui, left, ui.text(Text::FigureSpeed), &speeds);
    let efficiencies =
        of_ranked_wins(|game| 100.0 * game.bbbv_done as f32 / game.clicks.max(1) as f32);
    charts::series(ui, right, ui.text(Text::FigureEfficiency), &efficiencies);
    let wins: Vec<bool> = games.iter().map(|(_, game)| is_won(game)).collect();
    charts::strip(ui, area.cut_top(59, 2), ui.text(Text::StatisticsLatest), &wins);
}

fn yatzy(ui: &mut Ui, area: &mut Rect, history: &History, in_span: &[&Entry], rules: Rules) {
    let all = history.totals();
    let totals = all.of_rules(&rules);
    let mut seats = Vec::new();
    for (entry, game) in
        in_span.iter().filter_map(|it| Some((it, it.yatzy()?))).filter(|(_, it)| it.rules == rules)
    {
        seats.extend(
            game.players.iter().filter(|seat| seat.is_person()).map(|seat| (entry.finished, seat)),
        );
    }
    let losses: Vec<Dated> = seats
        .iter()
        .filter_map(|(at, seat)| Some((*at, f32::from(seat.lost_tenths?) / 10.0)))
        .collect();
    let mean = |sum: f64, count: usize| match count {
        0 => "–".to_owned(),
        _ => ui.language.decimal(sum / count as f64, 1),
    };
    let figures = [
        (ui.text(Text::StatisticsPlayed), totals.games.to_string()),
        (ui.text(Text::StatisticsMeanScore), mean(totals.points.into(), totals.cards as usize)),
        (ui.text(Text::StatisticsBonusRate), share(ui, totals.bonuses, totals.cards)),
        (
            ui.text(Text::StatisticsMeanLoss),
            mean(losses.iter().map(|&(_, lost)| f64::from(lost)).sum(), losses.len()),
        ),
    ];
    page::figures(ui, area, &figures);

    ui.paragraph(
        area,
        &ui.language.statistics_counted_yatzy(losses.len(), seats.len()),
        Style::DIM,
        GAP,
    );

    // The first and the last bar take in all scores beyond them.
    let middle = (totals.points / totals.cards.max(1)).min(1000) as u16 / SCORE_STEP;
    let first = middle.saturating_sub(SCORE_BARS / 2);
    let mut spread: Vec<(String, u32)> =
        (first..first + SCORE_BARS).map(|it| ((it * SCORE_STEP).to_string(), 0)).collect();
    spread[0].0 = format!("<{}", (first + 1) * SCORE_STEP);
    for (_, seat) in &seats {
        spread[usize::from((seat.score / SCORE_STEP).saturating_sub(first).min(SCORE_BARS - 1))]
            .1 += 1;
    }
    let [left, right] = two_charts(area, 116);
    charts::bars(ui, left, ui.text(Text::StatisticsSpread), &spread);
    charts::series(ui, right, ui.text(Text::StatisticsLosses), &losses);
    let titles = [Text::StatisticsFacesPeople, Text::StatisticsFacesComputers];
    for ((rect, key), counts) in
        two_charts(area, 96).into_iter().zip(titles).zip([all.people_faces, all.computer_faces])
    {
        let faces: Vec<(String, u32)> =
            (1..).zip(counts).map(|(face, count): (u8, _)| (face.to_string(), count)).collect();
        charts::bars(ui, rect, ui.text(key), &faces);
    }
}
