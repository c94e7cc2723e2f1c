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

use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{Action, Game, Move, Rules, Skill, Solution, autoplay, solve};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Mutex, OnceLock};

fn solution(rules: Rules) -> &'static Solution {
    type Solved = BTreeMap<Rules, &'static OnceLock<Solution>>;
    static SOLVED: Mutex<Solved> = Mutex::new(BTreeMap::new());
    let place = *SOLVED.lock().unwrap().entry(rules).or_insert_with(|| Box::leak(Box::default()));
    place.get_or_init(|| finish(solve(rules, 2, Rc::default())))
}

/// The totals of a computer's first games from one series of seeds, which the tests share.
fn totals(skill: Skill, rules: Rules, games: usize) -> Vec<u16> {
    static PLAYED: Mutex<BTreeMap<(Skill, Rules, u64), u16>> = Mutex::new(BTreeMap::new());
    let total = |seed| {
        let known = PLAYED.lock().unwrap().get(&(skill, rules, seed)).copied();
        let total = known.unwrap_or_else(|| autoplay(skill, seed, solution(rules)).card().total());
        PLAYED.lock().unwrap().insert((skill, rules, seed), total);
        total
    };
    let mut seeds = Seeds::for_yatzy(1);
    (0..games).map(|_| total(seeds.draw())).collect()
}

fn act(game: &mut Game, action: Action) {
    game.play(Move { action, at: 0 }).unwrap();
}
