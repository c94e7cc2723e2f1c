//! The ten best hunts of each size.

use crate::hunt::FieldSize;
use crate::records::HuntSummary;
use crate::scenes::parts::{page, phrases};
use crate::scenes::records::{RankLine, top_ten};
use crate::scenes::{Context, Scene};
use crate::ui::{Scroll, Ui};
use crate::words::Text;
use strum::VariantArray;

pub struct BestHunts {
    size: FieldSize,
    in_terminal: bool,
    scroll: Scroll,
}

impl BestHunts {
    pub fn new(cx: &Context) -> Self {
        Self { size: cx.settings().hunt_size, in_terminal: false, scroll: Scroll::default() }
    }
}

/// "Par", or the points short of it.
pub fn against_par(ui: &Ui, game: &HuntSummary) -> String {
    match game.short_of_par() {
        0 => ui.text(Text::HuntPar).to_owned(),
        short => format!("-{short}"),
    }
}

impl Scene for BestHunts {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::HuntBest, 440);
        let history = cx.records.history().clone();
        ui.tabs(&mut area, &mut self.size, FieldSize::VARIANTS);
        if self.in_terminal || !history.best_hunts(self.size, true).is_empty() {
            ui.switch(page::foot(ui, &mut area), Text::HuntTextGames, &mut self.in_terminal);
        }
        let list = history.best_hunts(self.size, self.in_terminal).into_iter();
        let lines = Vec::from_iter(list.zip(1..).filter_map(|(placing, place)| {
            let game = placing.entry.hunt()?;
            let value =
                format!("{}, {}", against_par(ui, game), phrases::rough_seconds(ui, game.millis));
            Some(RankLine { heading: format!("{place}."), placing, value })
        }));
        top_ten(ui, cx, &mut self.scroll, area, &lines, "");
    }
}
