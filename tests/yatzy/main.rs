//! Yatzy's rules, its solver and what is built on that. Each table is solved once for all tests.

#[path = "../support/chi_square.rs"]
mod chi_square;
mod commands;
mod exact;
mod plain;
mod players;
mod reviews;
mod rules;
mod slow;

use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{Action, Game, Move, RuleSet, Solution, solve};
use std::rc::Rc;
use std::sync::OnceLock;

fn solution(rule_set: RuleSet) -> &'static Solution {
    static SOLUTIONS: [OnceLock<Solution>; 4] = [const { OnceLock::new() }; 4];
    SOLUTIONS[rule_set as usize].get_or_init(|| finish(solve(rule_set, 2, Rc::default())))
}

fn act(game: &mut Game, action: Action) {
    game.play(Move { action, at: 0 }).unwrap();
}
