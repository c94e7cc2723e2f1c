//! Challenges between friends: sending one, taking one up, and the result.

mod friends;
mod invitation;
mod result;
mod seats;
mod sending;

pub use friends::FriendsPage;

use super::{Context, start};
use crate::records::Challenge;
use crate::words::Text;

pub fn offer_game(cx: &mut Context, id: String, seat: Option<usize>) {
    let Some(entry) = cx.records.history().find(&id) else {
        return;
    };
    if seat.is_none() && entry.named_seats().len() > 1 {
        return cx.push(seats::SeatPicker::new(entry));
    }
    let seat = seat.or(entry.named_seats().first().copied()).unwrap_or(0);
    match Challenge::of_entry(&cx.records, entry, seat) {
        Some(own) => offer(cx, own),
        None => cx.warn(Text::ChallengeCannot),
    }
}

pub fn offer(cx: &mut Context, own: Challenge) {
    if own.code().is_none() {
        return cx.warn(Text::ChallengeTooLong);
    }
    cx.records.note_attempt(own.attempt(false, cx.timestamp()));
    let is_answer = cx.records.journal().table(own.effort.deal()).len() > 1;
    cx.push(sending::Sending::new(own, is_answer));
}

/// A deal that the player has played shows its result, and one that is under way goes on.
pub fn receive(cx: &mut Context, theirs: Challenge) {
    if cx.records.meet(&theirs, cx.timestamp()).is_some() {
        return compare(cx, theirs, None);
    }
    let is_same_deal =
        |code| Challenge::from_code(code).is_ok_and(|it| it.effort.deal() == theirs.effort.deal());
    match cx
        .records
        .current()
        .unfinished
        .iter()
        .find(|play| play.challenge().is_some_and(is_same_deal))
        .cloned()
    {
        Some(play) => {
            cx.records.note_attempt(theirs.attempt(true, cx.timestamp()));
            start::resume(cx, play);
        }
        None => cx.push(invitation::Invitation(theirs)),
    }
}

pub fn compare(cx: &mut Context, theirs: Challenge, own: Option<Challenge>) {
    if let Some(attempt) = cx.records.meet(&theirs, cx.timestamp()) {
        let own = own.or_else(|| cx.records.own_game(&theirs.effort));
        cx.home();
        cx.push(result::ChallengeResult::new(cx, theirs, own, attempt));
    }
}
