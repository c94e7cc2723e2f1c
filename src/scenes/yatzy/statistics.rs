//! The statistics of a rule set.

use crate::records::{Entry, History};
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
pub fn played_rules(cx: &Context) -> Vec<Rules> {
    let others = cx.records.history().totals().yatzy.into_keys();
    Rules::CLASSIC
        .into_iter()
        .chain(others.filter(|rules| !Rules::CLASSIC.contains(rules)))
        .collect()
}

pub struct YatzyStatistics {
    rules: Rules,
}

impl YatzyStatistics {
    /// Opens on the rules that were played last.
    pub fn new(cx: &Context) -> Self {
        let last = cx.records.history().games().iter().rev().find_map(|it| it.yatzy());
        Self { rules: last.map_or(cx.settings().rules, |game| game.rules) }
    }
}

impl GameStatistics for YatzyStatistics {
    fn choose_variant(&mut self, ui: &mut Ui, cx: &Context, rect: Rect) {
        let name = cx.settings().name_of(self.rules, ui.language);
        ui.cycle(rect, Text::SetupRules, &mut self.rules, &played_rules(cx), &name);
    }

    fn write(&self, ui: &mut Ui, area: &mut Rect, history: &History, in_span: &[&Entry]) {
        let rules = self.rules;
        let all = history.totals();
        let totals = all.of_rules(&rules);
        let mut seats = Vec::new();
        for (entry, game) in in_span
            .iter()
            .filter_map(|it| Some((it, it.yatzy()?)))
            .filter(|(_, it)| it.rules == rules)
        {
            seats.extend(
                game.players
                    .iter()
                    .filter(|seat| seat.is_person())
                    .map(|seat| (entry.finished, seat)),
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
            (ui.text(Text::StatisticsBonusRate), share_text(ui, totals.bonuses, totals.cards)),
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
            spread[usize::from(
                (seat.score / SCORE_STEP).saturating_sub(first).min(SCORE_BARS - 1),
            )]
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
}
