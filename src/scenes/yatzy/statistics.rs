//! The statistics of a rule set.

use crate::records::{Entry, History, Totals, YatzyTotals};
use crate::scenes::Context;
use crate::scenes::games::GameStatistics;
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::records::{share_text, two_charts};
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;
use crate::yatzy::Rules;

const SCORE_STEP: u16 = 25;
const SCORE_BARS: u16 = 9;

/// The classic rule sets, and any others that have been played.
pub fn played_rules(totals: &Totals) -> Vec<Rules> {
    let others = totals.yatzy.keys().copied().filter(|rules| !Rules::CLASSIC.contains(rules));
    Rules::CLASSIC.into_iter().chain(others).collect()
}

pub struct YatzyStatistics {
    rules: Rules,
    totals: Totals,
}

impl YatzyStatistics {
    /// Opens on the rules that were played last.
    pub fn new(cx: &Context) -> Self {
        let last = cx.records.history().games().iter().rev().find_map(|it| it.yatzy());
        let rules = last.map_or(cx.settings().rules, |game| game.rules);
        Self { rules, totals: Totals::default() }
    }
}

impl GameStatistics for YatzyStatistics {
    fn count(&mut self, history: &History) {
        self.totals = history.totals();
    }

    fn choose_variant(&mut self, ui: &mut Ui, cx: &Context, rect: Rect) {
        let name = cx.settings().name_of(self.rules, ui.language);
        ui.cycle(rect, Text::SetupRules, &mut self.rules, &played_rules(&self.totals), &name);
    }

    fn write(&self, ui: &mut Ui, area: &mut Rect, in_span: &[&Entry]) {
        let mut scores = Vec::new();
        let mut losses: Vec<Dated> = Vec::new();
        for entry in in_span {
            let Some(game) = entry.yatzy().filter(|game| game.rules == self.rules) else {
                continue;
            };
            for seat in game.players.iter().filter(|seat| seat.is_person()) {
                scores.push(seat.score);
                if let Some(tenths) = seat.lost_tenths {
                    losses.push((entry.finished, f32::from(tenths) / 10.0));
                }
            }
        }
        let totals = self.totals.of_rules(&self.rules);
        let lost = losses.iter().map(|&(_, lost)| f64::from(lost)).sum();
        let mean = |sum: f64, count: usize| match count {
            0 => "–".to_owned(),
            _ => ui.language.decimal(sum / count as f64, 1),
        };
        let figures = [
            (ui.text(Text::StatisticsPlayed), totals.games.to_string()),
            (ui.text(Text::StatisticsMeanScore), mean(totals.points.into(), totals.cards as usize)),
            (ui.text(Text::StatisticsBonusRate), share_text(ui, totals.bonuses, totals.cards)),
            (ui.text(Text::StatisticsMeanLoss), mean(lost, losses.len())),
        ];
        page::figures(ui, area, &figures);
        let counted = ui.language.statistics_counted_yatzy(losses.len(), scores.len());
        ui.paragraph(area, &counted, Style::DIM, GAP);

        let [left, right] = two_charts(area, 116);
        charts::bars(ui, left, ui.text(Text::StatisticsSpread), &score_bars(&scores, totals));
        charts::series(ui, right, ui.text(Text::StatisticsLosses), &losses);
        let [left, right] = two_charts(area, 96);
        draw_faces(ui, left, Text::StatisticsFacesPeople, self.totals.people_faces);
        draw_faces(ui, right, Text::StatisticsFacesComputers, self.totals.computer_faces);
    }
}

/// They lie around the mean of all games. The first and the last take in all scores beyond them.
fn score_bars(scores: &[u16], totals: YatzyTotals) -> Vec<(String, u32)> {
    let middle = (totals.points / totals.cards.max(1)).min(1000) as u16 / SCORE_STEP;
    let first = middle.saturating_sub(SCORE_BARS / 2);
    let mut counts = [0; SCORE_BARS as usize];
    for score in scores {
        let bar = (score / SCORE_STEP).saturating_sub(first).min(SCORE_BARS - 1);
        counts[usize::from(bar)] += 1;
    }
    let label = |step: u16| {
        let least = step * SCORE_STEP;
        if step == first { format!("<{}", least + SCORE_STEP) } else { least.to_string() }
    };
    (first..first + SCORE_BARS).map(label).zip(counts).collect()
}

/// How often each face came up.
fn draw_faces(ui: &mut Ui, rect: Rect, title: Text, counts: [u32; 6]) {
    let faces = (1..=6).map(|pips: u8| pips.to_string());
    charts::bars(ui, rect, ui.text(title), &Vec::from_iter(faces.zip(counts)));
}
