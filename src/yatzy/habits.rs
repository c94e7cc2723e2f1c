//! How Easy and Normal choose. They misjudge as people do, among moves that a person would make.

use super::solver::{RowOdds, Turn};
use super::{Advice, Card, Choice, Counts, Die, Family, Order, Row, RowSet, Rules, Solution};
use crate::chance::Chance;
use std::sync::Arc;

const STRAIGHTS: [Row; 3] = [Row::SmallStraight, Row::LargeStraight, Row::FullStraight];

/// How a player misjudges. The same dice on the same card always bring the same mistake.
#[derive(Clone, Copy)]
pub struct Habits {
    /// The weight of later turns. With little of it, a player grabs points, spends Chance early
    /// and neglects the bonus.
    foresight: f64,
    /// The weight of what another throw may bring. With little of it, a player will not risk a
    /// fair score.
    daring: f64,
    /// How much better a keep looks for each die in it that matches another. With much of it, a
    /// player clings to a pair that should be broken up.
    fondness: f64,
    /// How much better a keep looks for each five or six in it.
    greed: f64,
    /// How much better dice of an open straight look, for each past the second. With much of it,
    /// a player breaks up a good pair for a long shot.
    hope: f64,
    /// In how many throws of a hundred a player overlooks a die, if there is one to overlook.
    haste: u32,
}

impl Habits {
    /// Its haste is what brings it to about 72% of the best mean, without saved throws.
    pub fn easy(rules: &Rules) -> Self {
        let chases_straights =
            Self { foresight: 0.0, daring: 1.0, fondness: 0.0, greed: 0.5, hope: 5.0, haste: 10 };
        let clings_to_pairs =
            Self { foresight: 0.0, daring: 0.45, fondness: 2.0, greed: 0.0, hope: 0.0, haste: 50 };
        // Chasing straights is no mistake where they pay well, or where the card asks for them.
        match (rules.order, rules.family) {
            (Order::Forced, _) => Self { haste: 70, ..clings_to_pairs },
            (_, Family::American) => clings_to_pairs,
            (_, Family::Maxi) => Self { fondness: 1.0, haste: 60, ..chases_straights },
            (Order::UpperFirst, Family::Scandinavian) => Self { haste: 30, ..chases_straights },
            (Order::Free, Family::Scandinavian) => chases_straights,
        }
    }

    /// Its foresight is what brings it to about 88% of the best mean, without saved throws.
    pub fn normal(rules: &Rules) -> Self {
        let foresight = match (rules.order, rules.family) {
            (Order::UpperFirst | Order::Forced, _) => 0.11,
            (Order::Free, Family::American) => 0.17,
            (Order::Free, Family::Scandinavian) => 0.25,
            (Order::Free, Family::Maxi) if rules.saved_throws => 0.4,
            (Order::Free, Family::Maxi) => 0.28,
        };
        // With no row to choose, there is little else to get wrong.
        let haste = if rules.order == Order::Forced { 30 } else { 0 };
        Self { foresight, daring: 0.85, fondness: 0.1, greed: 0.05, hope: 0.0, haste }
    }
}

/// One turn, as a player with such habits sees it.
pub struct Amateur {
    habits: Habits,
    card: Card,
    turn: Turn,
    odds: Arc<RowOdds>,
}

/// A choice, and how much better than the least harmful zero it looks.
#[derive(Clone, Copy)]
struct Weighed<T> {
    choice: T,
    gain: f64,
}

impl Amateur {
    pub async fn new(habits: Habits, card: &Card, solution: &Solution) -> Self {
        let turn = solution.turn(card, habits.foresight).await;
        Self { habits, card: *card, turn, odds: solution.row_odds() }
    }

    /// `held` is the part of the hand that was not thrown just now.
    pub fn choose(&self, hand: Counts, held: Counts, throws_left: u8) -> Option<Choice> {
        let mut rows = Vec::new();
        let mut keeps = Vec::new();
        for Advice { choice, expected } in self.turn.advise(hand, throws_left) {
            let gain = expected - self.turn.floor();
            match choice {
                Choice::Score(row) => rows.push(Weighed { choice: row, gain }),
                Choice::Keep(keep) => keeps.push(Weighed { choice: keep, gain }),
            }
        }
        let row = *rows.first()?;
        let sensible = self.sensible(hand, row, &keeps);
        let keep = if self.is_content(row, &sensible) {
            self.free_throw(hand, row, &keeps)
        } else {
            self.favourite(hand, &sensible)
        };
        let Some(keep) = keep else {
            return Some(Choice::Score(row.choice));
        };
        if !self.is_hasty(hand, throws_left) {
            return Some(Choice::Keep(keep));
        }
        let mut new = keep.faces_with(1).filter(|&face| keep.of(face) > held.of(face));
        let overlooked = new.find(|&face| self.can_overlook(face, hand, keep));
        Some(Choice::Keep(overlooked.map_or(keep, |face| keep.less_one(face))))
    }

    /// It looks like chance, but follows from what is on the table.
    fn is_hasty(&self, hand: Counts, throws_left: u8) -> bool {
        let dice = hand.dice().fold(throws_left.into(), |all, die| 7 * all + u64::from(die.pips()));
        Chance::stream(self.card.total().into(), dice).below(100) < self.habits.haste
    }

    /// Nobody overlooks one of three alike, or a die of a combination that is made.
    fn can_overlook(&self, face: Die, hand: Counts, keep: Counts) -> bool {
        let rest = keep.less_one(face);
        let combinations = self.rows_in_turn().minus(RowSet::UPPER).without(Row::Chance);
        hand.of(face) < 3
            && combinations.iter().all(|row| self.points(row, rest) == self.points(row, keep))
            && self.has_aim(rest)
    }

    fn rows_in_turn(&self) -> RowSet {
        self.card.rules().rows_in_turn(self.card.filled())
    }

    fn points(&self, row: Row, dice: Counts) -> u16 {
        self.card.rules().points(row, dice)
    }

    /// Whether one row that may be scored now has a use for every die.
    fn has_aim(&self, keep: Counts) -> bool {
        self.rows_in_turn().iter().any(|row| self.odds.has_use_for(keep, row))
    }

    /// The keeps that have an aim. Nobody breaks up three of a kind that a row has a use for, or a
    /// straight or a full house for something worse.
    fn sensible(
        &self,
        hand: Counts,
        row: Weighed<Row>,
        keeps: &[Weighed<Counts>],
    ) -> Vec<Weighed<Counts>> {
        let set = hand.faces_with(3).find(|&face| self.has_aim([face; 3].into_iter().collect()));
        let is_made = |row| self.rows_in_turn().contains(row) && self.points(row, hand) > 0;
        let is_precious = is_made(Row::FullHouse) || STRAIGHTS.into_iter().any(is_made);
        let is_sensible = |keep: &&Weighed<Counts>| {
            set.is_none_or(|face| keep.choice.of(face) >= 3)
                && (!is_precious || keep.gain > row.gain)
                && self.has_aim(keep.choice)
        };
        keeps.iter().filter(is_sensible).copied().collect()
    }

    fn is_content(&self, row: Weighed<Row>, keeps: &[Weighed<Counts>]) -> bool {
        // Nobody is content with Chance.
        let daring = if row.choice == Row::Chance { 1.0 } else { self.habits.daring };
        keeps.first().is_none_or(|keep| daring * keep.gain <= row.gain)
    }

    /// How many times its worth a keep looks.
    fn charm(&self, hand: Counts, keep: Counts) -> f64 {
        /// Nobody breaks up two pairs of so many points for a straight.
        const HIGH_PAIRS: u16 = 18;
        let Habits { fondness, greed, hope, .. } = self.habits;
        let matched: u8 = keep.faces_with(2).map(|face| keep.of(face)).sum();
        let high: u8 = Die::ALL[4..].iter().map(|&face| keep.of(face)).sum();
        let begins = |row| self.rows_in_turn().contains(row) && self.odds.has_use_for(keep, row);
        let has_high_pairs = self.points(Row::TwoPairs, hand) >= HIGH_PAIRS;
        let is_hopeful = !has_high_pairs && STRAIGHTS.into_iter().any(begins);
        let hopes = if is_hopeful { keep.dice().count().saturating_sub(2) } else { 0 };
        1.0 + fondness * f64::from(matched) + greed * f64::from(high) + hope * hopes as f64
    }

    fn favourite(&self, hand: Counts, keeps: &[Weighed<Counts>]) -> Option<Counts> {
        let appeal = |keep: &Weighed<Counts>| keep.gain * self.charm(hand, keep.choice);
        // From the back, so that the better of two equals is the last, which stands.
        keeps.iter().rev().max_by(|a, b| appeal(a).total_cmp(&appeal(b))).map(|keep| keep.choice)
    }

    /// The dice that the row's points rest on, if throwing the others can only gain.
    fn free_throw(
        &self,
        hand: Counts,
        row: Weighed<Row>,
        keeps: &[Weighed<Counts>],
    ) -> Option<Counts> {
        /// A smaller gain is from rounding.
        const LEAST_GAIN: f64 = 1e-6;
        let points = self.card.rules().points_on_card(self.card.filled(), row.choice, hand);
        let safe = keeps.iter().filter(|keep| self.odds.secures(keep.choice, row.choice, points));
        let keep = safe.min_by_key(|keep| keep.choice.dice().count())?;
        let can_gain = keep.gain > row.gain + LEAST_GAIN
            || self.odds.improves_on(keep.choice, row.choice, points);
        can_gain.then_some(keep.choice)
    }
}
