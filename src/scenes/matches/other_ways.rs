//! What a finished game can be sent as, besides a match: its deal's code, or a picture.

use crate::matches::CannotSend;
use crate::records::{Entry, Unranked};
use crate::scenes::question::Question;
use crate::scenes::yatzy::card_picture;
use crate::scenes::{Context, games, share};
use crate::share::Shared;
use crate::ui::Ui;
use crate::words::Text;

fn deal(cx: &Context, entry: &Entry) -> Option<Shared> {
    games::finished(entry).deal(&cx.records, entry).filter(|_| !entry.info.has(&Unranked::RealDice))
}

/// Ends a question with them.
pub fn offer(mut question: Question, cx: &Context, entry: &Entry) -> Question {
    if let Some(game) = cx.records.yatzy_game(entry) {
        question =
            question.answer(Text::MatchPicture, move |ui, cx| card_picture::share(ui, cx, &game));
    }
    if let Some(deal) = deal(cx, entry) {
        question = question.answer(Text::MatchDealOnly, |_, cx| share::show(cx, deal));
    }
    question.or_cancel()
}

pub fn send_without_match(ui: &mut Ui, cx: &mut Context, entry: &Entry) {
    match (deal(cx, entry), cx.records.yatzy_game(entry)) {
        (Some(deal), _) => share::show(cx, deal),
        (None, Some(game)) => card_picture::share(ui, cx, &game),
        (None, None) => cx.complain(&CannotSend::NoMoves),
    }
}
