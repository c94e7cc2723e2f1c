//! What each hand is worth when the turn ends with it.

use super::keeps::Keeps;
use super::progress::Sheet;
use super::values::{KeepSlot, MOST_KEEPS, Values};
use crate::yatzy::{Counts, Row, Rules};
use strum::VariantArray;

/// A rule set's scoring, turned inside out: by row and points.
pub struct Scoring {
    pub rules: Rules,
    pub keeps: Keeps,
    /// For each row, with the zeros left out.
    groups: Vec<Vec<Group>>,
    /// For each row, the hands that give nothing in it.
    zeros: Vec<Group>,
    yatzys: Vec<(KeepSlot, Counts)>,
}

/// The hands that give the same points in one row.
struct Group {
    points: u16,
    hands: Vec<KeepSlot>,
}

impl Group {
    /// The hands that are in none of a row's groups.
    fn of_zeros(keeps: &Keeps, groups: &[Self]) -> Self {
        let mut has_points = [false; MOST_KEEPS];
        for hand in groups.iter().flat_map(|group| &group.hands) {
            has_points[hand.keep()] = true;
        }
        let hands = keeps.hands().filter(|&hand| !has_points[hand]).map(KeepSlot::of).collect();
        Self { points: 0, hands }
    }
}

/// One way to end a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnEnd {
    pub row: Row,
    pub points: u16,
    /// For a further Yatzy.
    pub extra: u16,
}

impl TurnEnd {
    pub fn gain(self) -> u16 {
        self.points + self.extra
    }
}

/// The best way to end a turn with each hand.
pub struct BestEnds {
    pub ends: Vec<TurnEnd>,
    /// For each hand, a place among the ends, and that end's worth.
    pub chosen: Vec<u16>,
    pub worths: Vec<f64>,
}

impl BestEnds {
    /// The hands are counted from the first. Among equals, the earlier offer stands.
    fn offer(&mut self, end: TurnEnd, worth: f64, hands: impl Iterator<Item = usize>) {
        for hand in hands {
            if worth > self.worths[hand] {
                self.worths[hand] = worth;
                self.chosen[hand] = self.ends.len() as u16;
            }
        }
        self.ends.push(end);
    }
}

impl Scoring {
    /// By any measure, on a sheet that is not full.
    pub fn best_ends(&self, sheet: Sheet, worth: &dyn Fn(TurnEnd) -> f64) -> BestEnds {
        let hands = self.keeps.hands();
        let mut best = BestEnds {
            ends: Vec::new(),
            chosen: vec![0; hands.len()],
            worths: vec![f64::MIN; hands.len()],
        };
        for row in self.rules.rows_in_turn(sheet.filled).iter() {
            for group in self.groups[row as usize].iter().chain([&self.zeros[row as usize]]) {
                let end = TurnEnd { row, points: group.points, extra: 0 };
                let places = group.hands.iter().map(|hand| hand.keep() - hands.start);
                best.offer(end, worth(end), places);
            }
        }
        if self.rules.has_jokers(sheet.filled) {
            for &(hand, dice) in &self.yatzys {
                let place = hand.keep() - hands.start;
                best.worths[place] = f64::MIN;
                for row in self.rules.legal_rows(sheet.filled, dice).iter() {
                    let end = sheet.end(&self.rules, row, dice);
                    best.offer(end, worth(end), std::iter::once(place));
                }
            }
        }
        best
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
        let groups: Vec<Vec<Group>> = Row::VARIANTS.iter().map(groups_of).collect();
        let zeros = groups.iter().map(|groups| Group::of_zeros(&keeps, groups)).collect();
        let yatzys = hands().filter(|&(_, dice)| rules.points(Row::Yatzy, dice) > 0).collect();
        Self { rules, keeps, groups, zeros, yatzys }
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
                    let end = sheet.end(&self.rules, row, dice);
                    let worth = future(row, end.points) + values.constant(end.gain().into());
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
