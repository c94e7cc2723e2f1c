//! Fits the mean of the later turns that Maxi and saved throws are played against.

use crate::learning::{BATCH, Learner, rate};
use crate::{STRAY_PERCENT, any_of, house_rules};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::yatzy::fitting::*;
use pipsweeper::internals::yatzy::{Choice, Counts, Die, Row, Rules};
use std::sync::Arc;

const GAMES_A_ROUND: usize = 100;
const HOUSE_RULES: usize = 400;

struct Example {
    features: Features,
    mean: f32,
}

struct PlayedTurn {
    row: Row,
    dice: Counts,
    throws_left: u8,
}

fn throw(rules: &Rules, kept: Counts, chance: &mut Chance) -> Counts {
    let fresh = std::iter::repeat_with(|| *any_of(&Die::ALL, chance));
    kept.dice().chain(fresh).take(rules.dice()).collect()
}

fn play_turn(rules: &Rules, turn: &Turn, mut throws_left: u8, chance: &mut Chance) -> PlayedTurn {
    let mut kept = Counts::default();
    loop {
        let dice = throw(rules, kept, chance);
        throws_left -= 1;
        match turn.advise(dice, throws_left)[0].choice {
            Choice::Keep(keep) => kept = keep,
            Choice::Score(row) => return PlayedTurn { row, dice, throws_left },
        }
    }
}

fn play(
    scoring: &Arc<Scoring>,
    network: &MeanNetwork,
    chance: &mut Chance,
    examples: &mut Vec<Example>,
) {
    let rules = &scoring.rules;
    let mut progress = Progress::default();
    while !progress.open(rules).is_empty() {
        let turn = Turn::new(scoring.clone(), progress, 1.0, &mut |next| network.mean(rules, next));
        let fewer = chance.below(progress.saved_throws.into()) as u8;
        for saved_throws in [progress.saved_throws, fewer] {
            let features = Features::new(rules, Progress { saved_throws, ..progress });
            let mean = turn.prospect(saved_throws) as f32 + features.earned;
            examples.push(Example { features, mean });
        }
        let mut played = play_turn(rules, &turn, progress.throws(), chance);
        if chance.below(100) < STRAY_PERCENT {
            let rows: Vec<Row> = rules.rows_in_turn(progress.sheet.filled).iter().collect();
            played.row = *any_of(&rows, chance);
            played.throws_left = chance.below(progress.throws().into()) as u8;
        }
        let points = rules.points(played.row, played.dice);
        progress = progress.after(rules, played.row, points, played.throws_left);
    }
}

/// Returns the error in points.
fn learn(learner: &mut Learner<INPUTS, 16, 2>, Example { features, mean }: &Example) -> f32 {
    let layers = learner.network.run(&features.inputs);
    let error = features.mean(layers.outputs) - mean;
    // Odd house rules give large errors, which must not drown the rest.
    let pull = error.clamp(-2.0, 2.0);
    let odds = layers.outputs[1];
    let slopes = [pull, pull * features.at_stake / UNIT * 0.5 / (1.0 + odds * odds).powf(1.5)];
    learner.note(&features.inputs, &layers, &slopes);
    error
}

pub fn fit(boxed: &[Rules], rounds: usize) -> Vec<u8> {
    let mut chance = Chance::new(1);
    let scoring = |rules| Arc::new(Scoring::new(rules));
    // With five dice and the upper rows first, there is a whole table.
    let may_reorder = boxed[0].dice() == 6;
    let house = |_| scoring(house_rules(boxed[0], may_reorder, &mut chance));
    let houses: Vec<_> = (0..HOUSE_RULES).map(house).collect();
    let boxed: Vec<_> = boxed.iter().copied().map(scoring).collect();

    let mut learner = Learner::new(&mut chance);
    for round in 1..=rounds {
        let mut examples = Vec::new();
        for game in 0..GAMES_A_ROUND {
            let scoring = any_of(if game % 2 == 0 { &boxed } else { &houses }, &mut chance);
            play(scoring, &learner.network, &mut chance, &mut examples);
        }
        let batches = 3 * examples.len() / BATCH;
        let mut errors = 0.0;
        for _ in 0..batches {
            for _ in 0..BATCH {
                errors += learn(&mut learner, any_of(&examples, &mut chance)).abs();
            }
            learner.step(rate(round, rounds));
        }
        if round % 100 == 0 {
            let error = errors / (batches * BATCH) as f32;
            let mean = learner.network.mean(&boxed[0].rules, Progress::default());
            println!("Round {round}: off by {error:.2} points, and a game averages {mean:.1}");
        }
    }
    learner.stored()
}
