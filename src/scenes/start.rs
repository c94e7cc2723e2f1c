//! The ways into a game.

use super::Context;
use super::games::{self, Opening};
use super::parts::page::GAP;
use super::question::Question;
use crate::records::{Day, Entry, GameKind, Origin, Play, Slot};
use crate::session::dealer;
use crate::share::Shared;
use crate::ui::{Art, Button, Rect, Ui};
use crate::words::Text;

pub fn resume(cx: &mut Context, play: Play) {
    games::open(cx, play, Opening::Resumed);
}

/// Calls `begin`, after asking if that would end an ordinary game that has begun.
pub fn after_asking(cx: &mut Context, kind: GameKind, begin: impl FnOnce(&mut Context) + 'static) {
    if !cx.records.unfinished(kind, Slot::Ordinary).is_some_and(Play::is_started) {
        return begin(cx);
    }
    let text = cx.language().text(games::of(kind).replace_question());
    let question = Question::new(Text::StartTitle, text.to_owned());
    cx.push(question.answer(Text::StartAnyway, |_, cx| begin(cx)).or_cancel());
}

/// Plays a deal that could be known. One that is opened twice goes on.
pub fn given(cx: &mut Context, deal: Shared, source: Origin) {
    let kind = deal.kind();
    let today = cx.today();
    if source == Origin::Retry {
        return play_given(cx, deal, source);
    }
    cx.once_dealt(Shared::of_day(today, kind), move |cx, todays| {
        // Today's game has one first attempt, however it is come by.
        if todays.is_ok_and(|it| it.code() == deal.code()) {
            daily(cx, today, kind);
        } else {
            play_given(cx, deal, source);
        }
    });
}

fn play_given(cx: &mut Context, deal: Shared, source: Origin) {
    let kind = deal.kind();
    if let Some(old) = cx.records.unfinished(kind, Slot::Ordinary)
        && dealer::leads_to(source, &deal, old)
    {
        return resume(cx, old.clone());
    }
    after_asking(cx, kind, move |cx| {
        let deal = games::seated(cx, deal);
        let play = dealer::given(&mut cx.records, deal, source);
        games::open(cx, play, Opening::New);
    });
}

/// Opens a finished game again, to mend what was written wrongly.
pub fn correct(cx: &mut Context, entry: &Entry) -> Option<()> {
    let play = dealer::correction(&mut cx.records, entry)?;
    after_asking(cx, play.kind(), |cx| games::open(cx, play, Opening::New));
    Some(())
}

/// Goes on with the day's attempt, or else begins it. After that it is practice.
pub fn daily(cx: &mut Context, day: Day, kind: GameKind) {
    if let Some(play) = cx.records.current().daily_attempt(day, kind).cloned() {
        return resume(cx, play);
    }
    cx.once_dealt(Shared::of_day(day, kind), move |cx, deal| {
        let now = cx.moment();
        let deal = match deal {
            Ok(deal) => games::seated(cx, deal),
            Err(problem) => return cx.complain(&problem),
        };
        let play = dealer::daily(&mut cx.records, deal, day, now);
        games::open(cx, play, Opening::New);
    });
}

/// A game menu's Start, and Continue if there is a game to continue. That is the yellow one,
/// unless the player has just set up another game.
pub fn buttons(ui: &mut Ui, cx: &mut Context, mut rect: Rect, kind: GameKind, is_set_up: bool) {
    let can_start = games::of(kind).can_start(cx.settings());
    let unfinished = cx.records.unfinished(kind, Slot::Ordinary);
    let resume_at = unfinished.is_some().then(|| rect.cut_right(rect.w / 2 - 2, GAP));
    let mut start = Button::new(Text::CommonStart).enabled(can_start);
    let mut go_on = Button::new(Text::CommonContinue).icon(Art::Right);
    if unfinished.is_some_and(Play::is_started) && !is_set_up {
        go_on = go_on.primary();
    } else {
        start = start.primary();
    }
    if ui.button(rect, start) {
        games::of(kind).start_by_settings(cx);
    }
    if resume_at.is_some_and(|at| ui.button(at, go_on))
        && let Some(play) = cx.records.unfinished(kind, Slot::Ordinary).cloned()
    {
        resume(cx, play);
    }
}
