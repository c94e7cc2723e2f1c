//! What to practise in Yatzy: the points that each kind of choice loses.

use super::{YatzyDrill, banner};
use crate::job::Job;
use crate::records::{Entry, Records, Unranked};
use crate::scenes::Context;
use crate::scenes::parts::page;
use crate::scenes::parts::practice::{Cost, Course, Practice, Study};
use crate::ui::{Rect, Ui};
use crate::words::{Named, Text};
use crate::yatzy::{ChoiceKind, Game, JudgedChoice, review};
use strum::VariantArray;

struct YatzyCourse;

pub fn open_practice(cx: &mut Context) {
    cx.push(Practice::new(&YatzyCourse));
}

/// The seat of this device's person, or else of the first person.
fn own_seat(records: &Records, entry: &Entry) -> Option<usize> {
    let seats = entry.named_seats();
    let own = seats.iter().find(|&&seat| entry.names()[seat].person == records.current().me);
    own.or(seats.first()).copied()
}

/// A game whose every throw is known, and the player's seat in it.
pub fn own_game(records: &Records, entry: &Entry) -> Option<(Game, usize)> {
    let game = records.yatzy_game(entry)?;
    let seat = own_seat(records, entry).filter(|&seat| game.can_review(seat))?;
    Some((game, seat))
}

impl Course for YatzyCourse {
    fn variant(&self, ui: &Ui, cx: &Context, entry: &Entry) -> Option<String> {
        let game = entry.yatzy()?;
        let seat = &game.players[own_seat(&cx.records, entry)?];
        // Only a review tells that every throw of real dice was entered.
        let has_throws = !entry.info.has(&Unranked::RealDice) || seat.lost_tenths.is_some();
        let saw_answers = entry.info.has(&Unranked::TrueWorth);
        (has_throws && !saw_answers).then(|| cx.settings().name_of(game.rules, ui.language))
    }

    fn study(&self, cx: &mut Context, entry: &Entry) -> Result<Study, f32> {
        let solution = entry.yatzy().map(|game| cx.solutions.get(&game.rules)).transpose()?;
        let own = own_game(&cx.records, entry);
        let cost =
            |step: &JudgedChoice| Some(Cost { skill: step.kind()?.text(), amount: step.cost });
        Ok(Job::new(async move {
            let (game, seat) = own?;
            Some(review(game, seat, solution?).await.steps.iter().filter_map(cost).collect())
        }))
    }

    fn unit(&self) -> Text {
        Text::PracticePoints
    }

    fn method(&self) -> Text {
        Text::PracticeMethodYatzy
    }

    fn promise(&self) -> Text {
        Text::PracticePromiseYatzy
    }

    fn note(&self, _: &Ui, _: &Context) -> Option<String> {
        None
    }

    fn draw_rest(&self, ui: &mut Ui, cx: &Context, room: Rect, _: Option<Text>) {
        if room.h >= 2 * page::LEAST_BANNER_HEIGHT {
            banner::draw(ui, cx, room);
        }
    }

    fn has_general_drill(&self) -> bool {
        false
    }

    fn drill(&self, cx: &mut Context, weakest: Option<Text>, games: &[String]) {
        if let Some(&kind) = ChoiceKind::VARIANTS.iter().find(|it| Some(it.text()) == weakest) {
            cx.push(YatzyDrill::new(kind, games));
        }
    }
}
