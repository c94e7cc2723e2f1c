//! What each hand is worth when the turn ends with it.

use super::keeps::Keeps;
use super::progress::Sheet;
use super::values::{KeepSlot, MOST_KEEPS, Values};
use crate::yatzy::{Counts, Row, Rules};
use strum::VariantArray;

/// A rule set's scoring, turned inside out: by row and points, with the zeros left out.
pub struct Scoring {
    pub rules: Rules,
    pub keeps: Keeps,
    /// For each row.
    groups: Vec<Vec<Group>>,
    yatzys: Vec<(KeepSlot, Counts)>,
}

/// The hands that give the same points in one row.
struct Group {
    points: u16,
    hands: Vec<KeepSlot>,
}

/// One way to end a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnEnd {
    pub row: Row,
    pub points: u16,
    /// For a further Yatzy.
    pub extra: u16,
}

impl Scoring {
    /// Each hand's best ending and its worth, by any measure for which more points never hurt.
    pub fn best_endings(
        &self,
        sheet: Sheet,
        worth: &mut dyn FnMut(TurnEnd) -> f64,
    ) -> Vec<(f64, TurnEnd)> {
        let (rows, first_hand) = (self.rules.rows_in_turn(sheet.filled), self.keeps.hands().start);
        let mut priced = |row, points, extra| {
            let ending = TurnEnd { row, points, extra };
            (worth(ending), ending)
        };
        let better = |a: (f64, TurnEnd), b: (f64, TurnEnd)| if b.0 >= a.0 { b } else { a };
        let Some(best_zero) = rows.iter().map(|row| priced(row, 0, 0)).reduce(better) else {
            return Vec::new();
        };
        let mut best = vec![best_zero; self.keeps.hands().len()];
        for row in rows.iter() {
            for group in &self.groups[row as usize] {
                let ending = priced(row, group.points, 0);
                for hand in group.hands.iter().map(|hand| hand.keep() - first_hand) {
                    best[hand] = better(best[hand], ending);
                }
            }
        }
        if !self.rules.has_jokers(sheet.filled) {
            return best;
        }
        for &(hand, dice) in &self.yatzys {
            let jokers = self.rules.legal_rows(sheet.filled, dice).iter().map(|row| {
                let (points, extra) = sheet.points(&self.rules, row, dice);
                priced(row, points, extra)
            });
            best[hand.keep() - first_hand] = jokers.reduce(better).unwrap_or(best_zero);
        }
        best
    }

    /// The chance of each ending, when the best by `worth` is played for from a keep.
    pub fn chances_of_endings(
        &self,
        sheet: Sheet,
        keep: Counts,
        throws: u8,
        worth: &mut dyn FnMut(TurnEnd) -> f64,
    ) -> Vec<(TurnEnd, f64)> {
        let (keeps, best) = (&self.keeps, self.best_endings(sheet, worth));
        let mut values = [0.0; MOST_KEEPS];
        for (hand, (worth, _)) in keeps.hands().zip(&best) {
            values[hand] = *worth;
        }
        let mut sums = Vec::new();
        for _ in 1..throws {
            keeps.throw(&mut values);
            sums.push(values);
            keeps.choose(&mut values);
        }
        let mut chances = [0.0; MOST_KEEPS];
        chances[keeps.place_of(keep)] = 1.0;
        keeps.scatter(&mut chances);
        for sums in sums.iter().rev() {
            keeps.keep_best(sums, &mut chances);
            keeps.scatter(&mut chances);
        }
        let mut endings = Vec::<(TurnEnd, f64)>::new();
        for (hand, &(_, ending)) in
            keeps.hands().zip(&best).filter(|&(hand, _)| chances[hand] > 0.0)
        {
            match endings.iter_mut().find(|(known, _)| *known == ending) {
                Some((_, chance)) => *chance += chances[hand],
                None => endings.push((ending, chances[hand])),
            }
        }
        endings
    }

    pub fn new(rules: Rules) -> Self {
        let keeps = Keeps::new(rules.dice());
        let hands = || keeps.hands().map(|hand| (KeepSlot::of(hand), keeps.dice(hand)));
        let groups_of = |&row: &Row| {
            let mut groups = Vec::<Group>::new();
            for (slot, dice) in hands() {
                let points = rules.points(row, dice);
                match groups.iter_mut().find(|group| group.points == points) {
                    Some(group) => group.hands.push(slot),
                    None if points > 0 => groups.push(Group { points, hands: vec![slot] }),
                    None => {}
                }
            }
            groups
        };
        let groups = Row::VARIANTS.iter().map(groups_of).collect();
        let yatzys = hands().filter(|&(_, dice)| rules.points(Row::Yatzy, dice) > 0).collect();
        Self { rules, keeps, groups, yatzys }
    }

    /// Gives each hand the worth of its best row, where `future` tells what is still to come
    /// once a row has some points.
    ///
    /// The worths are counted from that of the best zero, which is returned. More points in a row
    /// never hurt, so no other zero needs a look; and small numbers lose less in rounding.
    #[inline(always)]
    pub fn score<V: Values>(
        &self,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V::Points,
        values: &mut V,
    ) -> V::Points {
        let zero = values.constant(0.0);
        let floor = self.best_zero(sheet, &future, values);
        for hand in self.keeps.hands() {
            values.set(KeepSlot::of(hand), zero);
        }
        self.raise_above(
            zero,
            sheet,
            #[inline(always)]
            |row, points| future(row, points) - floor,
            values,
        );
        if self.rules.has_jokers(sheet.filled) {
            for &(hand, dice) in &self.yatzys {
                let mut best = zero;
                for row in self.rules.legal_rows(sheet.filled, dice).iter() {
                    let (points, extra) = sheet.points(&self.rules, row, dice);
                    let worth = future(row, points) + values.constant((points + extra).into());
                    best = V::max(best, worth);
                }
                values.set(hand, best - floor);
            }
        }
        floor
    }

    /// Raises each hand to the worth of its best row, for rules without jokers.
    #[inline(always)]
    pub fn raise<V: Values>(
        &self,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V::Points,
        values: &mut V,
    ) {
        let best_zero = self.best_zero(sheet, &future, values);
        for hand in self.keeps.hands().map(KeepSlot::of) {
            values.set(hand, V::max(values.get(hand), best_zero));
        }
        self.raise_above(best_zero, sheet, future, values);
    }

    #[inline(always)]
    fn best_zero<V: Values>(
        &self,
        sheet: Sheet,
        future: &impl Fn(Row, u16) -> V::Points,
        values: &V,
    ) -> V::Points {
        let mut best = values.constant(0.0);
        for row in self.rules.rows_in_turn(sheet.filled).iter() {
            best = V::max(best, future(row, 0));
        }
        best
    }

    /// Every hand is worth `least` already, so a score that is no better changes nothing.
    #[inline(always)]
    fn raise_above<V: Values>(
        &self,
        least: V::Points,
        sheet: Sheet,
        future: impl Fn(Row, u16) -> V::Points,
        values: &mut V,
    ) {
        for row in self.rules.rows_in_turn(sheet.filled).iter() {
            let mut later = least;
            for (index, group) in self.groups[row as usize].iter().enumerate() {
                // In a lower row, all scores above zero have the same future.
                if index == 0 || row.face().is_some() {
                    later = future(row, group.points);
                }
                let worth = later + values.constant(group.points.into());
                if values.is_gain(worth - least) {
                    for &hand in &group.hands {
                        values.set(hand, V::max(values.get(hand), worth));
                    }
                }
            }
        }
    }
}
