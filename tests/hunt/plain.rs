//! Dice Hunt straight from its rules. It shares no logic with the game.

use pipsweeper::internals::hunt::{Action, Field};
use pipsweeper::internals::mines::Square;
use std::collections::{BTreeMap, BTreeSet, HashMap};

pub type Place = (u8, u8);

pub fn place(square: Square) -> Place {
    (square.x, square.y)
}

pub fn points(row: &str, hand: &[u8]) -> i32 {
    let count = |face: u8| hand.iter().filter(|&&die| die == face).count();
    let faces_with = |least| Vec::from_iter((1..=6).rev().filter(|&face| count(face) >= least));
    let alike = |least: usize| faces_with(least).first().map_or(0, |&face| face * least as u8);
    let sum = hand.iter().sum();
    i32::from(match row {
        "pair" => alike(2),
        "three-kind" => alike(3),
        "four-kind" => alike(4),
        "two-pairs" if faces_with(2).len() == 2 => 2 * faces_with(2).iter().sum::<u8>(),
        "small-straight" if (1..=5).all(|face| count(face) == 1) => 15,
        "large-straight" if (2..=6).all(|face| count(face) == 1) => 20,
        "full-house" if faces_with(2).len() == 2 && faces_with(3).len() == 1 => sum,
        "chance" => sum,
        "yatzy" if alike(5) > 0 => 50,
        _ => 0,
    })
}

/// Every different way to pick so many of some sorted dice.
pub fn picks(dice: &[u8], count: usize) -> Vec<Vec<u8>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for first in (0..dice.len()).filter(|&at| at == 0 || dice[at] != dice[at - 1]) {
        for mut rest in picks(&dice[first + 1..], count - 1) {
            rest.push(dice[first]);
            all.push(rest);
        }
    }
    all
}

/// Tries every hand for every row in turn. The dice in `held` must stay together.
pub fn best_split(held: &[u8], hidden: &[u8], rows: &[&str]) -> i32 {
    type Counts = [i8; 6];
    let counts = |dice: &[u8]| {
        [1, 2, 3, 4, 5, 6].map(|it| dice.iter().filter(|&&die| die == it).count() as i8)
    };
    let every_hand = picks(&[1, 2, 3, 4, 5, 6].map(|face| [face; 5]).concat(), 5);
    let with_held_in = |holder: usize| {
        let mut best: HashMap<Counts, i32> = [(counts(&[held, hidden].concat()), 0)].into();
        for (index, row) in rows.iter().enumerate() {
            let holds =
                |hand: &Counts| hand.iter().zip(counts(held)).all(|(&has, needs)| has >= needs);
            let hands = every_hand.iter().map(|hand| (counts(hand), points(row, hand)));
            let hands = Vec::from_iter(hands.filter(|(hand, _)| index != holder || holds(hand)));
            for (dice, total) in std::mem::take(&mut best) {
                for (hand, points) in &hands {
                    let left: Counts = std::array::from_fn(|face| dice[face] - hand[face]);
                    if left.iter().all(|&count| count >= 0) {
                        let known = best.entry(left).or_default();
                        *known = (total + points).max(*known);
                    }
                }
            }
        }
        best.into_values().max().unwrap_or(0)
    };
    let holders = if held.is_empty() { 1 } else { rows.len() };
    (0..holders).map(with_held_in).max().unwrap_or(0)
}

#[derive(Clone, Debug)]
pub struct PlainHunt {
    pub width: u8,
    pub height: u8,
    /// Those that have not been taken.
    pub dice: BTreeMap<Place, u8>,
    pub open: BTreeSet<Place>,
    pub marks: BTreeMap<Place, u8>,
    /// The marks that mistakes have made.
    pub shown: BTreeSet<Place>,
    pub hand: Vec<u8>,
    pub card: BTreeMap<&'static str, Option<i32>>,
    pub mistakes: i32,
}

impl PlainHunt {
    pub fn new(field: &Field) -> Self {
        let dice = field.size.squares().filter_map(|it| Some((place(it), field.die(it)?.pips())));
        let mut game = Self {
            width: field.size.width() as u8,
            height: field.size.height() as u8,
            dice: dice.collect(),
            open: [place(field.start)].into(),
            marks: BTreeMap::new(),
            shown: BTreeSet::new(),
            hand: field.hand.iter().map(|die| die.pips()).collect(),
            card: field.card.iter().map(|row| (row.name(), None)).collect(),
            mistakes: 0,
        };
        assert_eq!(game.number(place(field.start)), 0);
        assert_eq!(game.dice.len() + game.hand.len(), 5 * game.card.len());
        game.flood();
        game
    }

    pub fn around(&self, (x, y): Place) -> Vec<Place> {
        let rows = y.saturating_sub(1)..(y + 2).min(self.height);
        let near =
            rows.flat_map(|y| (x.saturating_sub(1)..(x + 2).min(self.width)).map(move |x| (x, y)));
        near.filter(|&other| other != (x, y)).collect()
    }

    pub fn number(&self, at: Place) -> u8 {
        self.around(at).iter().filter_map(|it| self.dice.get(it)).sum()
    }

    pub fn open_rows(&self) -> Vec<&'static str> {
        self.card.iter().filter(|(_, points)| points.is_none()).map(|(&row, _)| row).collect()
    }

    pub fn score(&self) -> i32 {
        self.card.values().flatten().sum::<i32>() - 5 * self.mistakes
    }

    /// The score that the best split of what is left would end with.
    pub fn within_reach(&self) -> i32 {
        let hidden = Vec::from_iter(self.dice.values().copied());
        self.score() + best_split(&self.hand, &hidden, &self.open_rows())
    }

    fn flood(&mut self) {
        loop {
            let zeros = self.open.iter().filter(|&&it| self.number(it) == 0);
            let more = Vec::from_iter(
                zeros.flat_map(|&it| self.around(it)).filter(|it| !self.open.contains(it)),
            );
            if more.is_empty() {
                return self.marks.retain(|at, _| !self.open.contains(at));
            }
            self.open.extend(more);
        }
    }

    /// `face` is 0 for a dig. Returns whether that was right.
    fn name(&mut self, at: Place, face: u8) -> bool {
        let there = self.dice.get(&at).copied().unwrap_or(0);
        self.mistakes += i32::from(face != there);
        if there > 0 && face != there {
            self.marks.insert(at, there);
            self.shown.insert(at);
        } else {
            self.hand.extend(self.dice.remove(&at));
            self.open.insert(at);
            self.flood();
        }
        face == there
    }

    /// Returns whether the rules allow the move.
    pub fn play(&mut self, action: Action) -> bool {
        if self.open_rows().is_empty() || (self.hand.len() == 5) != action.square().is_none() {
            return false;
        }
        let at = action.square().map_or((0, 0), place);
        match action {
            Action::Score(row) if self.card.get(row.name()) == Some(&None) => {
                let hand = std::mem::take(&mut self.hand);
                self.card.insert(row.name(), Some(points(row.name(), &hand)));
            }
            Action::Score(_) => return false,
            Action::Chord(_) => {
                let marked: u8 = self.around(at).iter().filter_map(|it| self.marks.get(it)).sum();
                let is_plain = |game: &Self, it: &Place| {
                    !game.open.contains(it) && !game.marks.contains_key(it)
                };
                let has_any = self.around(at).iter().any(|it| is_plain(self, it));
                if !self.open.contains(&at) || marked != self.number(at) || !has_any {
                    return false;
                }
                for near in self.around(at) {
                    if is_plain(self, &near) && !self.name(near, 0) {
                        break;
                    }
                }
            }
            _ if self.open.contains(&at) => return false,
            Action::Dig(_) => _ = self.name(at, 0),
            Action::Take(_, die) => _ = self.name(at, die.pips()),
            Action::Mark(..) if self.shown.contains(&at) => return false,
            Action::Mark(_, Some(die)) => {
                return self.marks.insert(at, die.pips()) != Some(die.pips());
            }
            Action::Mark(_, None) => return self.marks.remove(&at).is_some(),
        }
        true
    }
}
