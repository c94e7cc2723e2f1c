//! The rules of Yatzy written out plainly, sharing no code with the game's.

use pipsweeper::internals::yatzy::{Counts, Die, Row, Rules};
use std::collections::BTreeMap;
use std::sync::LazyLock;
use strum::VariantArray;

/// Every way that `count` dice can fall.
pub fn throws(count: usize) -> impl Iterator<Item = Vec<u8>> {
    let count = count as u32;
    (0..6_u32.pow(count))
        .map(move |code| (0..count).map(|place| (code / 6_u32.pow(place) % 6 + 1) as u8).collect())
}

/// Dice in ascending order, and how many of the [`throws`] show them.
pub struct Hand {
    pub dice: Vec<u8>,
    pub ways: u32,
}

/// The different hands among the throws of up to six dice.
pub fn hands(count: usize) -> &'static [Hand] {
    static HANDS: LazyLock<[Vec<Hand>; 7]> = LazyLock::new(|| std::array::from_fn(count_hands));
    &HANDS[count]
}

fn count_hands(count: usize) -> Vec<Hand> {
    let mut ways = BTreeMap::new();
    for mut dice in throws(count) {
        dice.sort();
        *ways.entry(dice).or_insert(0) += 1;
    }
    ways.into_iter().map(|(dice, ways)| Hand { dice, ways }).collect()
}

/// The dice in the places whose bits are set.
pub fn subset(dice: &[u8], bits: u8) -> Vec<u8> {
    (0..5).filter(|place| bits >> place & 1 == 1).map(|place| dice[place]).collect()
}

pub fn counts(dice: &[u8]) -> Counts {
    dice.iter().map(|&pips| Die::new(pips).unwrap()).collect()
}

pub fn rows(rules: Rules) -> Vec<Row> {
    let names = "ones twos threes fours fives sixes pair two-pairs three-kind four-kind \
                 small-straight large-straight full-house chance yatzy";
    let names = names.split(' ').filter(|name| rules != Rules::AMERICAN || !name.contains("pair"));
    names.map(|name| name.parse().unwrap()).collect()
}

pub fn is_upper(row: Row) -> bool {
    row <= Row::Sixes
}

pub fn bonus(rules: Rules, upper_sum: u16) -> u16 {
    match rules {
        Rules::UPPER_FIRST if upper_sum > 63 => 50,
        Rules::SCANDINAVIAN if upper_sum >= 63 => 50,
        Rules::FORCED if upper_sum >= 42 => 50,
        Rules::AMERICAN if upper_sum >= 63 => 35,
        _ => 0,
    }
}

pub fn points(rules: Rules, row: Row, dice: &[u8]) -> u16 {
    let american = rules == Rules::AMERICAN;
    let count = |face: u16| dice.iter().filter(|&&pips| u16::from(pips) == face).count() as u16;
    let sum: u16 = dice.iter().map(|&pips| u16::from(pips)).sum();
    let run = |from: u16, length: u16| (from..from + length).all(|face| count(face) > 0);
    let mut best = 0;
    for a in 1..=6 {
        for b in (1..=6).filter(|&b| b != a) {
            best = best.max(match (row, american) {
                _ if row as u16 + 1 == a => a * count(a),
                (Row::Pair, _) if count(a) >= 2 => 2 * a,
                (Row::TwoPairs, _) if count(a) >= 2 && count(b) >= 2 => 2 * a + 2 * b,
                (Row::ThreeKind, false) if count(a) >= 3 => 3 * a,
                (Row::ThreeKind, true) if count(a) >= 3 => sum,
                (Row::FourKind, false) if count(a) >= 4 => 4 * a,
                (Row::FourKind, true) if count(a) >= 4 => sum,
                (Row::SmallStraight, false) if run(1, 5) => 15,
                (Row::SmallStraight, true) if run(a, 4) => 30,
                (Row::LargeStraight, false) if run(2, 5) => 20,
                (Row::LargeStraight, true) if run(a, 5) => 40,
                (Row::FullHouse, false) if count(a) == 3 && count(b) == 2 => sum,
                (Row::FullHouse, true) if count(a) == 3 && count(b) == 2 => 25,
                (Row::Chance, _) => sum,
                (Row::Yatzy, _) if count(a) == 5 => 50,
                _ => 0,
            });
        }
    }
    best
}

/// Each row that five dice may go in, with its points and the extra points beside it.
pub fn scorings(
    rules: Rules,
    open: &[Row],
    yatzy_scored: bool,
    dice: &[u8],
) -> Vec<(Row, u16, u16)> {
    let (upper, lower): (Vec<Row>, Vec<Row>) = open.iter().partition(|&&row| is_upper(row));
    let five_alike = dice.iter().all(|&pips| pips == dice[0]);
    let joker = rules == Rules::AMERICAN && five_alike && !open.contains(&Row::Yatzy);
    let own_row = Row::VARIANTS[usize::from(dice[0]) - 1];
    let allowed = match rules {
        Rules::UPPER_FIRST if !upper.is_empty() => upper,
        Rules::FORCED => vec![open[0]],
        _ if joker && open.contains(&own_row) => vec![own_row],
        _ if joker && !lower.is_empty() => lower,
        _ => open.to_vec(),
    };
    let worth = |row| match row {
        Row::FullHouse if joker => 25,
        Row::SmallStraight if joker => 30,
        Row::LargeStraight if joker => 40,
        _ => points(rules, row, dice),
    };
    let extra = if joker && yatzy_scored { 100 } else { 0 };
    allowed.into_iter().map(|row| (row, worth(row), extra)).collect()
}
