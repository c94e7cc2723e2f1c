//! A solver that tries every throw and every keep, in double precision.

use crate::plain;
use pipsweeper::internals::yatzy::{Choice, Row, Rules};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub open: Vec<Row>,
    pub upper_sum: u16,
    pub yatzy_scored: bool,
}

pub struct Slow {
    rules: Rules,
    memos: HashMap<State, Memo>,
}

/// By the dice and the throws left.
#[derive(Default)]
struct Memo {
    keeps: HashMap<(Vec<u8>, u8), f64>,
    hands: HashMap<(Vec<u8>, u8), f64>,
}

impl Slow {
    pub fn new(rules: Rules) -> Self {
        Self { rules, memos: HashMap::new() }
    }

    /// Every choice with its mean, some more than once.
    pub fn choices(&mut self, state: &State, dice: &[u8], throws_left: u8) -> Vec<(Choice, f64)> {
        let rules = self.rules;
        let mut choices = Vec::new();
        for (row, points, extra) in plain::scorings(rules, &state.open, state.yatzy_scored, dice) {
            let next = State {
                open: state.open.iter().copied().filter(|&other| other != row).collect(),
                upper_sum: state.upper_sum + if plain::is_upper(row) { points } else { 0 },
                yatzy_scored: state.yatzy_scored || (row == Row::Yatzy && points > 0),
            };
            let bonus = plain::bonus(rules, next.upper_sum) - plain::bonus(rules, state.upper_sum);
            let later = if next.open.is_empty() { 0.0 } else { self.keep(&next, vec![], 3) };
            choices.push((Choice::Score(row), f64::from(points + extra + bonus) + later));
        }
        for kept in (0..31).filter(|_| throws_left > 0).map(|bits| plain::subset(dice, bits)) {
            choices.push((Choice::Keep(plain::counts(&kept)), self.keep(state, kept, throws_left)));
        }
        choices
    }

    fn memo(&mut self, state: &State) -> &mut Memo {
        self.memos.entry(state.clone()).or_default()
    }

    fn keep(&mut self, state: &State, kept: Vec<u8>, throws_left: u8) -> f64 {
        let key = (kept, throws_left);
        if let Some(&mean) = self.memo(state).keeps.get(&key) {
            return mean;
        }
        let mut sum = 0.0;
        let mut count = 0.0;
        for thrown in plain::hands(5 - key.0.len()) {
            let mut dice = [&key.0[..], &thrown.dice].concat();
            dice.sort();
            sum += f64::from(thrown.ways) * self.hand(state, dice, throws_left - 1);
            count += f64::from(thrown.ways);
        }
        self.memo(state).keeps.insert(key, sum / count);
        sum / count
    }

    fn hand(&mut self, state: &State, dice: Vec<u8>, throws_left: u8) -> f64 {
        let key = (dice, throws_left);
        if let Some(&best) = self.memo(state).hands.get(&key) {
            return best;
        }
        let choices = self.choices(state, &key.0, throws_left);
        let best = choices.iter().map(|(_, mean)| *mean).fold(0.0, f64::max);
        self.memo(state).hands.insert(key, best);
        best
    }
}
