//! The best split of some dice among some rows.
//!
//! Only a row's core scores, such as the two dice of a pair, and any dice fill the hand up. So the
//! search shares out cores alone, and Chance takes the highest dice that they leave.

use super::Tally;
use crate::yatzy::{Die, Row, RowSet, Rules};
use std::sync::LazyLock;

/// The dice in a full hand.
pub const HAND: usize = 5;

/// Frozen: the rows that a card can have. Codes and logs name them by their places here.
pub const ROWS: [Row; 9] = [
    Row::Pair,
    Row::TwoPairs,
    Row::ThreeKind,
    Row::FourKind,
    Row::SmallStraight,
    Row::LargeStraight,
    Row::FullHouse,
    Row::Chance,
    Row::Yatzy,
];

#[derive(Clone, Copy)]
struct Scoring {
    dice: Tally,
    points: u16,
}

struct RowTable {
    row: Row,
    /// Every full hand, the best first.
    hands: Vec<Scoring>,
    /// The fewest dice that score, the best first.
    cores: Vec<Scoring>,
    /// How many dice give their pips, in a row whose points vary.
    summed: Option<u8>,
}

static TABLES: LazyLock<[RowTable; ROWS.len()]> = LazyLock::new(|| {
    let by_count = dice_by_count();
    ROWS.map(|row| RowTable::new(row, &by_count))
});

/// Every choice of no dice, of one, and so on up to a full hand.
fn dice_by_count() -> Vec<Vec<Tally>> {
    let mut by_count = vec![vec![Tally::default()]];
    for count in 0..HAND {
        let mut longer = Vec::new();
        for dice in &by_count[count] {
            let highest = dice.dice().next_back().map_or(0, Die::index);
            longer.extend(Die::ALL[highest..].iter().map(|&die| dice.with(die)));
        }
        by_count.push(longer);
    }
    by_count
}

/// Those with equal points keep their order.
fn best_first(row: Row, choices: &[Tally]) -> Vec<Scoring> {
    let mut sorted: Vec<Scoring> = Vec::new();
    for &dice in choices {
        let points = points(row, dice);
        let place = sorted.partition_point(|it| it.points >= points);
        sorted.insert(place, Scoring { dice, points });
    }
    sorted
}

/// What a hand gives in a row, or would give if no further die helped.
pub fn points(row: Row, hand: Tally) -> u16 {
    Rules::SCANDINAVIAN.points(row, hand.dice().collect())
}

/// The pips of so many of the highest dice.
fn highest(dice: Tally, mut wanted: u8) -> u16 {
    let mut sum = 0;
    for die in Die::ALL.into_iter().rev() {
        let count = dice.of(die).min(wanted);
        wanted -= count;
        sum += u16::from(count * die.pips());
    }
    sum
}

impl RowTable {
    fn new(row: Row, by_count: &[Vec<Tally>]) -> Self {
        let mut scorings = by_count.iter().map(|choices| best_first(row, choices));
        let mut cores = scorings.find(|it| it[0].points > 0).expect("every row can score");
        cores.retain(|core| core.points > 0);
        let varies = cores[0].points > cores[cores.len() - 1].points;
        let scoring_dice = if row == Row::Chance { HAND } else { cores[0].dice.count() };
        let summed = varies.then_some(scoring_dice as u8);
        Self { row, hands: best_first(row, &by_count[HAND]), cores, summed }
    }

    /// The most that the row could have if it had all the dice to itself.
    fn ceiling(&self, dice: Tally) -> u16 {
        if self.row == Row::Chance {
            return highest(dice, HAND as u8);
        }
        self.cores.iter().find(|core| dice.holds(core.dice)).map_or(0, |core| core.points)
    }
}

/// No split gives more. The rows that sum their dice cannot all have the highest ones.
fn ceiling(rows: &[&RowTable], dice: Tally) -> u16 {
    let mut fixed = 0;
    let mut summed = 0;
    let mut summed_dice = 0;
    for table in rows {
        match (table.ceiling(dice), table.summed) {
            (points @ 1.., Some(count)) => {
                summed += points;
                summed_dice += count;
            }
            (points, _) => fixed += points,
        }
    }
    fixed + summed.min(highest(dice, summed_dice))
}

/// The most that the rows can have together, if that is at least `least`. Chance comes last.
fn most_points(rows: &[&RowTable], dice: Tally, least: u16) -> Option<u16> {
    let Some((first, others)) = rows.split_first() else {
        return (least == 0).then_some(0);
    };
    if others.is_empty() {
        return Some(first.ceiling(dice)).filter(|&points| points >= least);
    }
    if ceiling(rows, dice) < least {
        return None;
    }
    let ceiling = ceiling(others, dice);
    let zero = Scoring { dice: Tally::default(), points: 0 };
    let mut best = None;
    for core in first.cores.iter().chain([&zero]) {
        let wanted = best.map_or(least, |best| best + 1);
        if core.points + ceiling < wanted {
            break;
        }
        if dice.holds(core.dice) {
            let rest =
                most_points(others, dice.minus(core.dice), wanted.saturating_sub(core.points));
            best = rest.map(|rest| rest + core.points).or(best);
        }
    }
    best
}

/// A row, and five dice for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredRow {
    pub row: Row,
    pub dice: Tally,
    pub points: u16,
}

pub struct BestPlans {
    /// What all the open rows can still give.
    pub total: u16,
    /// Every way to fill and score the hand that keeps the total within reach.
    pub plans: Vec<ScoredRow>,
}

fn tables_of(open: RowSet) -> Vec<&'static RowTable> {
    // The rows with the most at stake come first, which cuts the search soonest.
    let others = TABLES.iter().rev().filter(|table| table.row != Row::Chance);
    let chance = TABLES.iter().filter(|table| table.row == Row::Chance);
    others.chain(chance).filter(|table| open.contains(table.row)).collect()
}

/// The dice of `hand` must all go in one row. It takes no notice of where the hidden dice lie.
pub fn best_plans(hand: Tally, hidden: Tally, open: RowSet) -> BestPlans {
    let all = hand.plus(hidden);
    let mut best = BestPlans { total: 0, plans: Vec::new() };
    for table in tables_of(open) {
        let others = tables_of(open.without(table.row));
        let ceiling = most_points(&others, hidden, 0).unwrap_or(0);
        for &Scoring { dice, points } in &table.hands {
            if points + ceiling < best.total {
                break;
            }
            if !dice.holds(hand) || !all.holds(dice) {
                continue;
            }
            let least = best.total.saturating_sub(points);
            if let Some(rest) = most_points(&others, all.minus(dice), least) {
                if points + rest > best.total {
                    best = BestPlans { total: points + rest, plans: Vec::new() };
                }
                best.plans.push(ScoredRow { row: table.row, dice, points });
            }
        }
    }
    best
}

/// The most that any open row gives for the hand, once it is filled from these dice.
pub fn best_hand_points(hand: Tally, offered: Tally, open: RowSet) -> Option<u16> {
    let is_possible = |it: &&Scoring| it.dice.holds(hand) && hand.plus(offered).holds(it.dice);
    let best_of = |table: &&RowTable| Some(table.hands.iter().find(is_possible)?.points);
    tables_of(open).iter().filter_map(best_of).max()
}
