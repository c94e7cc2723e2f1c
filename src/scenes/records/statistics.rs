//! Statistics for a level or a rule set.

use crate::records::{Entry, GameKind, Records};
use crate::scenes::games::{self, GameStatistics};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::{Rect, Scroll, Ui};
use crate::words::{Named, Text};
use std::collections::BTreeMap;
use strum::VariantArray;

/// How far back the charts go.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Span {
    Today,
    Week,
    Month,
    Year,
    All,
}

impl Named for Span {
    fn text(&self) -> Text {
        match self {
            Self::Today => Text::SpanToday,
            Self::Week => Text::SpanWeek,
            Self::Month => Text::SpanMonth,
            Self::Year => Text::SpanYear,
            Self::All => Text::SpanAll,
        }
    }
}

impl Span {
    fn games(self, cx: &Context) -> Vec<&Entry> {
        let games = cx.records.history().games().iter().map(|entry| &**entry);
        let days = match self {
            Self::Today => 1,
            Self::Week => 7,
            Self::Month => 31,
            Self::Year => 366,
            Self::All => return games.collect(),
        };
        let today = cx.today().number();
        let age = |entry: &Entry| today - entry.finished.day(cx.now.utc_offset).number();
        games.filter(|entry| age(entry) < days).collect()
    }
}

pub struct Statistics {
    span: Span,
    kind: GameKind,
    /// Each game that has been looked at keeps its choice of level or rules.
    parts: BTreeMap<GameKind, Box<dyn GameStatistics>>,
    scroll: Scroll,
}

impl Statistics {
    pub fn new(cx: &Context) -> Self {
        let kind = cx.records.history().games().last().map_or(games::FIRST, |last| last.kind());
        Self { span: Span::All, kind, parts: BTreeMap::new(), scroll: Scroll::default() }
    }
}

impl Scene for Statistics {
    fn read_records(&mut self, records: &Records) {
        self.parts.values_mut().for_each(|part| part.count(records.history()));
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::StatisticsTitle, 620);
        let [game_at, variant_at] = page::pair(ui, &mut area);
        ui.choice(game_at, &mut self.kind, GameKind::VARIANTS, GameKind::VARIANTS.len());
        let part = self.parts.entry(self.kind).or_insert_with(|| {
            let mut part = games::of(self.kind).statistics(cx);
            part.count(cx.records.history());
            part
        });
        part.choose_variant(ui, cx, variant_at);
        ui.tabs(&mut area, &mut self.span, Span::VARIANTS);
        let in_span = self.span.games(cx);
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| part.write(ui, area, &in_span));
    }
}

/// Room for two charts, side by side where they fit.
pub fn two_charts(area: &mut Rect, height: i32) -> [Rect; 2] {
    let first = area.cut_top(height, GAP);
    if first.w >= 440 { first.columns(GAP) } else { [first, area.cut_top(height, GAP)] }
}

/// A part of a whole, in per cent.
pub fn share_text(ui: &Ui, part: u32, whole: u32) -> String {
    if whole == 0 {
        "–".to_owned()
    } else {
        ui.language.percent(f64::from(part) / f64::from(whole), 0)
    }
}
