//! The statistics of a size of field, or of the path.

use super::finished::share_of_par;
use crate::hunt::{FieldSize, Level, Variant};
use crate::records::{Entry, History, HuntSummary, MOST_STARS};
use crate::scenes::Context;
use crate::scenes::games::GameStatistics;
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page;
use crate::scenes::records::{share_text, two_charts};
use crate::ui::space::GAP;
use crate::ui::{Rect, Style, Ui};
use crate::words::{Named, Text};

const CHOICES: [Option<FieldSize>; 4] =
    [None, Some(FieldSize::Small), Some(FieldSize::Medium), Some(FieldSize::Large)];

pub struct HuntStatistics {
    /// `None` for the path.
    size: Option<FieldSize>,
    path_stars: u32,
}

fn size_of(game: &HuntSummary) -> Option<FieldSize> {
    match game.variant {
        Variant::Free(size) => Some(size),
        Variant::Level(_) => None,
    }
}

impl HuntStatistics {
    /// Opens on what was played last.
    pub fn new(cx: &Context) -> Self {
        let last = cx.records.history().every_game().rev().find_map(Entry::hunt);
        Self { size: last.and_then(size_of), path_stars: 0 }
    }
}

impl GameStatistics for HuntStatistics {
    fn count(&mut self, history: &History) {
        self.path_stars = history.path_stars().total();
    }

    fn choose_variant(&mut self, ui: &mut Ui, _: &Context, rect: Rect) {
        let name = ui.text(self.size.map_or(Text::HuntPath, |size| size.text()));
        ui.cycle(rect, Text::HuntField, &mut self.size, &CHOICES, name);
    }

    fn write(&self, ui: &mut Ui, area: &mut Rect, in_span: &[&Entry]) {
        let mut shares: Vec<Dated> = Vec::new();
        let mut times: Vec<Dated> = Vec::new();
        let mut by_stars = [1, 2, 3].map(|stars| (ui.language.hunt_stars(stars), 0));
        let mut mistakes = 0;
        for &entry in in_span {
            if let Some(game) = entry.hunt().filter(|game| size_of(game) == self.size) {
                shares.push((entry.finished, share_of_par(game)));
                if entry.info.earns_credit() {
                    times.push((entry.finished, game.millis as f32 / 1000.0));
                }
                by_stars[usize::from(entry.stars()) - 1].1 += 1;
                mistakes += u64::from(game.mistakes);
            }
        }
        let played = shares.len() as u32;
        let stars = format!("{}/{}", self.path_stars, Level::COUNT * usize::from(MOST_STARS));
        let [.., (_, with_all_stars)] = by_stars;
        let figures = [
            (ui.text(Text::StatisticsPlayed), played.to_string()),
            (ui.text(Text::HuntThreeStars), share_text(ui, with_all_stars, played)),
            (ui.text(Text::ReviewMistakes), mistakes.to_string()),
            (ui.text(Text::HuntPathStars), stars),
        ];
        page::figures(ui, area, &figures);
        if played == 0 {
            return ui.paragraph(area, ui.text(Text::StatisticsNothing), Style::DIM.centred(), GAP);
        }
        let [left, right] = two_charts(area, 130);
        charts::percentages(ui, left, ui.text(Text::HuntShares), &shares);
        charts::bars(ui, right, ui.text(Text::StatisticsPlayed), &by_stars);
        if self.size.is_some() {
            charts::series(ui, area.cut_top(130, GAP), ui.text(Text::HuntTimes), &times);
        }
    }
}
