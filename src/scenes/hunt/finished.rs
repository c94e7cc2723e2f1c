//! A finished hunt in the history.

use super::HuntReview;
use super::ending::{figures, hands_of};
use super::results::draw_results;
use crate::hunt::Variant;
use crate::records::{Entry, HuntSummary, Records};
use crate::scenes::games::{Figures, FinishedGame, Headline, Sign, TrendPoint};
use crate::scenes::parts::figures;
use crate::scenes::yatzy::look_of;
use crate::scenes::{Context, Scene, share};
use crate::share::Shared;
use crate::ui::space::GAP;
use crate::ui::{Art, Colour, Rect, Ui};
use crate::words::{self, Text};

/// In per cent.
pub fn share_of_par(game: &HuntSummary) -> f32 {
    100.0 * game.score.max(0) as f32 / f32::from(game.par.max(1))
}

impl FinishedGame for HuntSummary {
    fn headline(&self, ui: &Ui) -> Headline {
        let variant = words::hunt::variant(self.variant, ui.language);
        Headline { variant, result: ui.language.hunt_of_par(self.score, self.par) }
    }

    fn sign(&self) -> Sign {
        let colour =
            if self.short_of_par() == 0 { Colour::PRINT_GREEN } else { Colour::PRINT_BLUE };
        Sign { icon: Art::Star, colour }
    }

    fn trend_point(&self, ui: &Ui) -> Option<TrendPoint> {
        matches!(self.variant, Variant::Free(_)).then(|| TrendPoint {
            chart: ui.text(Text::HuntShares).to_owned(),
            value: share_of_par(self),
        })
    }

    /// The headline holds the whole result.
    fn write_result(&self, _: &mut Ui, _: &mut Rect) {}

    fn notes(&self, ui: &Ui) -> Vec<String> {
        Vec::from_iter(
            (!self.name.text.is_empty()).then(|| ui.language.details_by(&self.name.text)),
        )
    }

    fn figures(&self, records: &Records, entry: &Entry) -> Option<Figures> {
        let summary = self.clone();
        let stars = entry.stars();
        let hands = records.hunt_game(entry).as_ref().map(hands_of).unwrap_or_default();
        Some(Box::new(move |ui, cx, area| {
            let felt = area.cut_top(56 + 18 * hands.len() as i32, GAP);
            draw_results(ui, felt, stars, None, &hands, look_of(cx.settings().dice_set));
            let list = figures(ui, &summary);
            figures::write(ui, cx, area, &list);
        }))
    }

    fn replay(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>> {
        Some(Box::new(HuntReview::replay(records.hunt_game(entry)?)))
    }

    fn review(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>> {
        Some(Box::new(HuntReview::review(records.hunt_game(entry)?)))
    }

    fn deal(&self, records: &Records, entry: &Entry) -> Option<Shared> {
        Some(Shared::Hunt(records.hunt_game(entry)?.field().clone()))
    }

    fn save_label(&self) -> Text {
        Text::HuntCode
    }

    fn save_dialog(&self, cx: &Context, entry: &Entry) -> Option<Box<dyn Scene>> {
        self.deal(&cx.records, entry).map(share::dialog)
    }
}
