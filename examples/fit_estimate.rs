//! Fits the estimate of the later turns that Maxi and saved throws are played against.
//!
//! `cargo run --release --example fit_estimate -- maxi|maxi-plain|five-saved [ROUNDS]` writes the
//! file of that name in `assets/estimates`. In each round the network plays games under the boxed
//! rules and random house rules. The exact mean of each turn against the network's own later means
//! is then what it should have said of that turn's card.

use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::yatzy::fitting::*;
use pipsweeper::internals::yatzy::{Choice, Counts, Die, Order, Row, RuleKey, Rules};
use std::sync::Arc;

const GAMES_A_ROUND: usize = 100;
const HOUSE_RULES: usize = 400;
const BATCH: usize = 32;
/// How often a turn ends in a random row, so that the cards after poor choices are known too.
const STRAY_PERCENT: u32 = 12;

struct Example {
    features: Features,
    mean: f32,
}

fn house_rules(boxed: Rules, chance: &mut Chance) -> Rules {
    let mut rules = boxed;
    for key in
        RuleKey::all_for(&boxed).filter(|key| ![RuleKey::Order, RuleKey::SavedThrows].contains(key))
    {
        let (usual, any) = (u32::from(key.get(&boxed)), u32::from(*key.range(&boxed).end()));
        match chance.below(6) {
            0 => key.set(&mut rules, chance.below(any + 1) as u16),
            1 | 2 => key.set(&mut rules, (usual / 2 + chance.below(usual + 2)) as u16),
            _ => {}
        }
    }
    if rules.dice() == 6 && chance.below(5) == 0 {
        rules.order = Order::UpperFirst;
    }
    rules
}

fn throw(rules: &Rules, kept: Counts, chance: &mut Chance) -> Counts {
    let fresh = std::iter::repeat_with(|| Die::ALL[chance.below(6) as usize]);
    kept.dice().chain(fresh).take(rules.dice()).collect()
}

/// Returns the row, the dice and the throws that are left.
fn play_turn(rules: &Rules, turn: &Turn, saved: u8, chance: &mut Chance) -> (Row, Counts, u8) {
    let (mut kept, mut throws_left) = (Counts::default(), saved + Rules::THROWS);
    loop {
        let dice = throw(rules, kept, chance);
        throws_left -= 1;
        match turn.advise(dice, throws_left)[0].choice {
            Choice::Keep(keep) => kept = keep,
            Choice::Score(row) => return (row, dice, throws_left),
        }
    }
}

fn play(
    scoring: &Arc<Scoring>,
    network: &Network,
    chance: &mut Chance,
    examples: &mut Vec<Example>,
) {
    let (rules, mut progress) = (&scoring.rules, Progress::default());
    while !progress.open(rules).is_empty() {
        let turn = Turn::new(scoring.clone(), progress, 1.0, &mut |next| network.mean(rules, next));
        let fewer = chance.below(progress.saved_throws.into()) as u8;
        for saved_throws in [progress.saved_throws, fewer] {
            let features = Features::new(rules, Progress { saved_throws, ..progress });
            examples.push(Example {
                features,
                mean: turn.prospect(saved_throws) as f32 + features.earned,
            });
        }
        let (mut row, dice, mut throws_left) =
            play_turn(rules, &turn, progress.saved_throws, chance);
        if chance.below(100) < STRAY_PERCENT {
            let rows: Vec<Row> = rules.rows_in_turn(progress.sheet.filled).iter().collect();
            row = rows[chance.below(rows.len() as u32) as usize];
            throws_left = chance.below(u32::from(progress.saved_throws + Rules::THROWS)) as u8;
        }
        progress = progress.after(rules, row, rules.points(row, dice), throws_left);
    }
}

/// Adds a layer's share to the gradient, given the slope at each of its outputs.
fn add_slopes<const OUT: usize>(gradient: &mut [[f32; OUT]], inputs: &[f32], slopes: &[f32; OUT]) {
    for (row, input) in gradient.iter_mut().zip(inputs).filter(|(_, input)| **input != 0.0) {
        for (sum, slope) in row.iter_mut().zip(slopes) {
            *sum += input * slope;
        }
    }
}

/// The slopes at a layer's inputs, which are zero where those were cut off at zero.
fn slopes_before<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) -> [f32; IN] {
    let slope = |place: usize| weights[place].iter().zip(slopes).map(|(a, b)| a * b).sum();
    std::array::from_fn(|place| if inputs[place] > 0.0 { slope(place) } else { 0.0 })
}

/// Returns the error in points.
fn add_gradient(
    network: &Network,
    Example { features, mean }: &Example,
    gradient: &mut Network,
) -> f32 {
    let answer = network.run(features);
    let error = answer.mean - mean;
    // Odd house rules give large errors, which must not drown the rest.
    let pull = error.clamp(-2.0, 2.0);
    let odds = answer.outputs[1];
    let outputs = [pull, pull * features.at_stake / UNIT * 0.5 / (1.0 + odds * odds).powf(1.5)];
    let second = slopes_before(&network.last, &answer.second, &outputs);
    let first = slopes_before(&network.second, &answer.first, &second);
    add_slopes(&mut gradient.direct, &features.inputs, &outputs);
    add_slopes(&mut gradient.last, &answer.second, &outputs);
    add_slopes(&mut gradient.second, &answer.first, &second);
    add_slopes(&mut gradient.first, &features.inputs, &first);
    error
}

/// Kingma and Ba's optimiser: each weight's running mean of its slope, and of that squared.
struct Adam(Vec<(f32, f32)>);

impl Adam {
    fn step(&mut self, network: &mut Network, mut gradient: Network, rate: f32) {
        let limit = f32::from(i16::MAX) / STEPS;
        for ((weight, slope), (mean, square)) in
            network.weights().zip(gradient.weights()).zip(&mut self.0)
        {
            // The small terms keep idle weights' means from becoming subnormal, which is slow.
            *mean += 0.1 * (*slope - *mean + 1e-12);
            *square += 0.002 * (*slope * *slope - *square + 1e-6);
            *weight = (*weight - rate * *mean / square.sqrt()).clamp(-limit, limit);
        }
    }
}

fn main() {
    let name = std::env::args().nth(1).unwrap_or_default();
    let rounds: usize = std::env::args().nth(2).map_or(1000, |it| it.parse().expect("a number"));
    let boxed = match &*name {
        "maxi" => vec![Rules::MAXI],
        "maxi-plain" => vec![Rules::FINNISH_MAXI, Rules { saved_throws: false, ..Rules::MAXI }],
        "five-saved" => vec![Rules { saved_throws: true, ..Rules::SCANDINAVIAN }],
        _ => panic!("name maxi, maxi-plain or five-saved"),
    };
    let mut chance = Chance::new(1);
    let scoring = |rules| Arc::new(Scoring::new(rules));
    let houses: Vec<_> =
        (0..HOUSE_RULES).map(|_| scoring(house_rules(boxed[0], &mut chance))).collect();
    let boxed: Vec<_> = boxed.into_iter().map(scoring).collect();

    let mut network = Network::ZERO;
    for weight in network.weights() {
        *weight = (chance.below(2001) as f32 - 1000.0) / 6000.0;
    }
    let mut adam = Adam(vec![(0.0, 1.0); network.weights().count()]);
    for round in 1..=rounds {
        let mut examples = Vec::new();
        for game in 0..GAMES_A_ROUND {
            let pool = if game % 2 == 0 { &boxed } else { &houses };
            play(
                &pool[chance.below(pool.len() as u32) as usize],
                &network,
                &mut chance,
                &mut examples,
            );
        }
        let rate = 0.001 * (1.005 - round as f32 / rounds as f32).powi(2);
        let (batches, mut errors) = (3 * examples.len() / BATCH, 0.0);
        for _ in 0..batches {
            let mut gradient = Network::ZERO;
            for _ in 0..BATCH {
                let example = &examples[chance.below(examples.len() as u32) as usize];
                errors += add_gradient(&network, example, &mut gradient).abs();
            }
            adam.step(&mut network, gradient, rate);
        }
        if round % 100 == 0 {
            let (error, mean) = (
                errors / (batches * BATCH) as f32,
                network.mean(&boxed[0].rules, Progress::default()),
            );
            println!("Round {round}: off by {error:.2} points, and a game averages {mean:.1}");
        }
    }
    let stored =
        network.weights().flat_map(|weight| ((*weight * STEPS).round() as i16).to_le_bytes());
    std::fs::write(format!("assets/estimates/{name}.bin"), Vec::from_iter(stored))
        .expect("the project's folder");
}
