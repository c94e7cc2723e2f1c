//! Yatzy's rules, its solver and what is built on that. Each table is solved once for all tests.

mod believable;
mod champion;
#[path = "../support/chi_square.rs"]
mod chi_square;
mod commands;
#[path = "../support/device.rs"]
#[expect(dead_code, reason = "only its records and a Yatzy game are needed here")]
mod device;
mod exact;
mod first_hint;
mod house;
mod plain;
mod players;
mod reviews;
mod rules;
mod slow;
mod stakes;

use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{Action, Game, Move, Rules, Solution, solve};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Mutex, OnceLock};

fn solution(rules: Rules) -> &'static Solution {
    type Solved = BTreeMap<Rules, &'static OnceLock<Solution>>;
    static SOLVED: Mutex<Solved> = Mutex::new(BTreeMap::new());
    let place = *SOLVED.lock().unwrap().entry(rules).or_insert_with(|| Box::leak(Box::default()));
    place.get_or_init(|| finish(solve(rules, 2, Rc::default())))
}

fn act(game: &mut Game, action: Action) {
    game.play(Move { action, at: 0 }).unwrap();
}
