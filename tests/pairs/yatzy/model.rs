//! A table of Yatzy under any rule text, written out plainly. It shares no code with the game.

use std::collections::BTreeMap;

const UPPER: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const SCANDINAVIAN: &str = "order=free,bonus=50,bonus-from=63,small-straight=15,large-straight=20,\
    full-straight=21,full-house=sum,yatzy=50,yatzy-adds-dice=no,saved-throws=no";

#[derive(Clone, Debug, Default)]
pub struct Card {
    pub points: BTreeMap<&'static str, u16>,
    extra: u16,
    saved_throws: u8,
}

#[derive(Clone, Debug)]
pub struct Table {
    base: &'static str,
    keys: BTreeMap<&'static str, &'static str>,
    pub cards: Vec<Card>,
}

/// The most that sets of these sizes can give, each of another face.
fn best_sets(dice: &[u8], sizes: &[usize]) -> Option<u16> {
    let Some((&size, rest)) = sizes.split_first() else { return Some(0) };
    let with_face = |face: u8| {
        let others = Vec::from_iter(dice.iter().copied().filter(|&die| die != face));
        let points = u16::from(face) * size as u16 + best_sets(&others, rest)?;
        (dice.len() - others.len() >= size).then_some(points)
    };
    (1..=6).filter_map(with_face).max()
}

impl Table {
    pub fn new(rule_text: &'static str, seats: usize) -> Self {
        let (base, changes) = rule_text.split_once(',').unwrap_or((rule_text, ""));
        let of_base = match base {
            "scandinavian" => "",
            "upper-first" => "order=upper-first,bonus-from=64",
            "forced" => "order=forced,bonus-from=42",
            "american" => "bonus=35,small-straight=30,large-straight=40,full-house=25",
            "maxi" => "bonus=100,bonus-from=84,yatzy=100,saved-throws=yes",
            other => unreachable!("{other}"),
        };
        let parts = [SCANDINAVIAN, of_base, changes].into_iter().flat_map(|text| text.split(','));
        let keys = parts.filter_map(|part| part.split_once('=')).collect();
        Self { base, keys, cards: vec![Card::default(); seats] }
    }

    fn number(&self, key: &str) -> u16 {
        self.keys[key].parse().unwrap()
    }

    pub fn dice(&self) -> usize {
        if self.base == "maxi" { 6 } else { 5 }
    }

    pub fn rows(&self) -> Vec<&'static str> {
        let lower = match self.base {
            "american" => "three-kind four-kind small-straight large-straight full-house",
            "maxi" => {
                "pair two-pairs three-pairs three-kind four-kind five-kind small-straight \
                 large-straight full-straight full-house villa tower"
            }
            _ => "pair two-pairs three-kind four-kind small-straight large-straight full-house",
        };
        UPPER.into_iter().chain(lower.split(' ')).chain(["chance", "yatzy"]).collect()
    }

    pub fn turns(&self) -> usize {
        self.cards.iter().map(|card| card.points.len()).sum()
    }

    pub fn seat(&self) -> usize {
        self.turns() % self.cards.len()
    }

    pub fn round(&self) -> usize {
        self.turns() / self.cards.len() + 1
    }

    pub fn is_full(&self) -> bool {
        self.round() > self.rows().len()
    }

    fn card(&self) -> &Card {
        &self.cards[self.seat()]
    }

    /// How many throws the turn begins with.
    pub fn throws(&self) -> u8 {
        3 + self.card().saved_throws
    }

    pub fn open_rows(&self) -> Vec<&'static str> {
        self.rows().into_iter().filter(|row| !self.card().points.contains_key(row)).collect()
    }

    fn is_joker(&self, dice: &[u8]) -> bool {
        self.base == "american"
            && best_sets(dice, &[5]).is_some()
            && self.card().points.contains_key("yatzy")
    }

    /// With no dice, the rows that the order allows.
    pub fn legal_rows(&self, dice: &[u8]) -> Vec<&'static str> {
        let open = self.open_rows();
        let (upper, lower): (Vec<_>, Vec<_>) = open.iter().partition(|row| UPPER.contains(row));
        if self.is_joker(dice) {
            let own = UPPER[usize::from(dice[0]) - 1];
            if open.contains(&own) {
                return vec![own];
            }
            return if lower.is_empty() { upper } else { lower };
        }
        match self.keys["order"] {
            "forced" => vec![open[0]],
            "upper-first" if !upper.is_empty() => upper,
            _ => open,
        }
    }

    pub fn points(&self, row: &str, dice: &[u8]) -> u16 {
        let sum = dice.iter().map(|&die| u16::from(die)).sum();
        let sets = |sizes: &[usize]| best_sets(dice, sizes);
        let has_run = |from: u8, length: u8| (from..from + length).all(|it| dice.contains(&it));
        let is_american = self.base == "american";
        let points = match row {
            "small-straight" | "large-straight" | "full-house" if self.is_joker(dice) => {
                Some(self.number(row))
            }
            "three-kind" if is_american => sets(&[3]).map(|_| sum),
            "four-kind" if is_american => sets(&[4]).map(|_| sum),
            "small-straight" if is_american => (1..=3).any(|it| has_run(it, 4)).then_some(30),
            "large-straight" if is_american => (1..=2).any(|it| has_run(it, 5)).then_some(40),
            "pair" => sets(&[2]),
            "two-pairs" => sets(&[2, 2]),
            "three-pairs" => sets(&[2, 2, 2]),
            "three-kind" => sets(&[3]),
            "four-kind" => sets(&[4]),
            "five-kind" => sets(&[5]),
            "small-straight" => has_run(1, 5).then(|| self.number(row)),
            "large-straight" => has_run(2, 5).then(|| self.number(row)),
            "full-straight" => has_run(1, 6).then(|| self.number(row)),
            "full-house" => sets(&[3, 2]).map(|sum| self.keys[row].parse().unwrap_or(sum)),
            "villa" => sets(&[3, 3]),
            "tower" => sets(&[4, 2]),
            "chance" => Some(sum),
            "yatzy" => {
                let added = if self.keys["yatzy-adds-dice"] == "yes" { sum } else { 0 };
                sets(&[self.dice()]).map(|_| self.number(row) + added)
            }
            upper => {
                let is_counted = |die: &&u8| UPPER[usize::from(**die) - 1] == upper;
                Some(dice.iter().filter(is_counted).map(|&die| u16::from(die)).sum())
            }
        };
        points.unwrap_or(0)
    }

    /// Fills a cell with no dice seen.
    pub fn write(&mut self, row: &'static str, points: u16) {
        let seat = self.seat();
        self.cards[seat].points.insert(row, points);
    }

    /// Ends the turn. `throws_left` is `None` where no one counted the throws.
    pub fn score(&mut self, row: &'static str, dice: &[u8], throws_left: Option<u8>) {
        assert!(self.legal_rows(dice).contains(&row), "{dice:?} in {row} on {:?}", self.card());
        let seat = self.seat();
        if self.is_joker(dice) && self.card().points["yatzy"] > 0 {
            self.cards[seat].extra += 100;
        }
        if let (Some(left), "yes") = (throws_left, self.keys["saved-throws"]) {
            self.cards[seat].saved_throws = left;
        }
        self.write(row, self.points(row, dice));
    }

    pub fn bonus(&self, seat: usize) -> u16 {
        let sum: u16 = UPPER.iter().filter_map(|row| self.cards[seat].points.get(row)).sum();
        if sum >= self.number("bonus-from") { self.number("bonus") } else { 0 }
    }

    pub fn totals(&self) -> Vec<u16> {
        let total = |(seat, card): (usize, &Card)| {
            card.points.values().sum::<u16>() + card.extra + self.bonus(seat)
        };
        self.cards.iter().enumerate().map(total).collect()
    }
}
