//! A finished game of Yatzy in the history.

use super::{YatzyReplay, YatzyReview, card_picture, characters};
use crate::records::{Entry, Records, YatzySummary};
use crate::scenes::games::{Figures, FinishedGame, Headline, Sign, TrendPoint};
use crate::scenes::parts::page::GAP;
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene};
use crate::share::Shared;
use crate::ui::font::LINE;
use crate::ui::{Art, Colour, Rect, Style, Ui};
use crate::words::{Text, describe_rules};
use crate::yatzy::Rules;

impl FinishedGame for YatzySummary {
    fn headline(&self, ui: &Ui) -> Headline {
        let result = match &self.players[..] {
            [only] => phrases::points(ui, only.score.into()),
            all => Vec::from_iter(all.iter().map(|seat| seat.score.to_string())).join("–"),
        };
        Headline { variant: ui.text(self.rules).to_owned(), result }
    }

    fn sign(&self) -> Sign {
        Sign { icon: Art::Die, colour: Colour::PRINT_BLUE }
    }

    fn trend_point(&self, ui: &Ui) -> Option<TrendPoint> {
        let seat = self.players.iter().find(|seat| seat.is_person())?;
        let chart = ui.language.records_trend_scores(ui.text(self.rules));
        Some(TrendPoint { chart, value: seat.score.into() })
    }

    fn write_result(&self, ui: &mut Ui, area: &mut Rect) {
        for seat in &self.players {
            let mut line = area.cut_top(LINE, 0);
            ui.label(line.cut_right(40, GAP), &seat.score.to_string(), Style::TEXT.bold().right());
            let name = characters::shown_name(&seat.player(), ui.language);
            ui.label(line, phrases::name_or_dash(&name), Style::TEXT.may_cut());
        }
    }

    fn notes(&self, ui: &Ui) -> Vec<String> {
        let is_classic = Rules::CLASSIC.contains(&self.rules);
        Vec::from_iter((!is_classic).then(|| describe_rules(&self.rules, ui.language)))
    }

    fn figures(&self, _: &Records, _: &Entry) -> Option<Figures> {
        None
    }

    fn replay(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>> {
        Some(Box::new(YatzyReplay::new(entry.id().to_owned(), records.yatzy_game(entry)?)))
    }

    fn review(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>> {
        Some(Box::new(YatzyReview::new(entry.id().to_owned(), records.yatzy_game(entry)?)))
    }

    fn deal(&self, records: &Records, entry: &Entry) -> Option<Shared> {
        Some(Shared::dice_of(&records.yatzy_game(entry)?))
    }

    fn save_label(&self) -> Text {
        Text::YatzyPicture
    }

    fn save_dialog(&self, cx: &Context, entry: &Entry) -> Option<Box<dyn Scene>> {
        let mut game = cx.records.yatzy_game(entry)?;
        characters::name_computers(&mut game, cx.language());
        let question = Question::new(Text::SheetWhole, String::new())
            .answer(Text::YatzyPicture, move |ui, cx| card_picture::share(ui, cx, &game));
        Some(Box::new(question.or_cancel()))
    }
}
