//! Fits the spread of the later turns under the solver's play, which the chances to win rest on.

use crate::learning::{BATCH, Learner, rate};
use crate::{STRAY_PERCENT, any_of, house_rules};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::fitting::*;
use pipsweeper::internals::yatzy::{Counts, Family, Row, Rules, Solution, solve};
use std::collections::VecDeque;

const GAMES_A_ROUND: usize = 16;
/// A round's examples are learned from for this many rounds, since they are dear to make.
const ROUNDS_KEPT: usize = 8;
const PASSES: usize = 6;
/// A rarer ending is left out, which saves most of the work.
const RARE: f64 = 2e-5;

struct Example {
    prospects: Prospects,
    /// Moved so that together they have a mean of zero.
    curves: Curves,
}

/// One turn, and what the network says of the cards that it can leave.
struct Lookahead<'a> {
    rules: &'a Rules,
    network: &'a CurveNetwork,
    card: Progress,
    turn: MeanTurn,
    later: Vec<Option<Curves>>,
}

impl Lookahead<'_> {
    fn curves_after(&mut self, place: usize) -> Curves {
        let card = self.turn.next.cards[place];
        let mean = self.turn.means[place];
        *self.later[place].get_or_insert_with(|| {
            if !card.open(self.rules).is_empty() {
                return self.network.curves(self.rules, card, mean);
            }
            let mut certain = Curves::default();
            certain[0] = Curve { chance: 1.0, mean, variance: 0.0 };
            certain
        })
    }

    fn example(&mut self, saved_throws: u8, endings: &[Ending]) -> Example {
        // Until the end, the means and variances are sums of the first and second moments.
        let mut curves = Curves::default();
        for ending in endings.iter().filter(|ending| ending.chance > RARE) {
            let end = ending.end;
            let place = self.turn.next.place_after(end, ending.saved_throws);
            let wins_bonus =
                self.turn.next.cards[place].bonus(self.rules) > self.card.bonus(self.rules);
            let is_yatzy = (end.row == Row::Yatzy && end.points > 0) || end.extra > 0;
            for (fortune, later) in Fortune::ALL.iter().zip(self.curves_after(place)) {
                let yatzys = (fortune.yatzys + u8::from(is_yatzy)).min(2);
                let with_bonus = wins_bonus || fortune.wins_bonus;
                let sums = &mut curves[2 * usize::from(yatzys) + usize::from(with_bonus)];
                let chance = ending.chance * later.chance;
                let mean = f64::from(end.gain()) + later.mean;
                sums.chance += chance;
                sums.mean += chance * mean;
                sums.variance += chance * (later.variance + mean * mean);
            }
        }
        let whole: f64 = curves.iter().map(|sums| sums.chance).sum();
        let centre = curves.iter().map(|sums| sums.mean).sum::<f64>() / whole;
        for curve in curves.iter_mut().filter(|sums| sums.chance > 0.0) {
            let mean = curve.mean / curve.chance;
            let variance = curve.variance / curve.chance - mean * mean;
            *curve = Curve { chance: curve.chance / whole, mean: mean - centre, variance };
        }
        let card = Progress { saved_throws, ..self.card };
        Example { prospects: Prospects::new(self.rules, card), curves }
    }
}

fn drawn<'a>(endings: &'a [Ending], chance: &mut Chance) -> &'a Ending {
    let mut left = f64::from(chance.below(u32::MAX)) / f64::from(u32::MAX);
    let is_drawn = |ending: &&Ending| {
        left -= ending.chance;
        left < 0.0
    };
    endings.iter().find(is_drawn).unwrap_or(&endings[0])
}

fn play(solution: &Solution, network: &CurveNetwork, chance: &mut Chance) -> Vec<Example> {
    let rules = solution.rules();
    let mut examples = Vec::new();
    let mut card = Progress::default();
    while !card.open(rules).is_empty() {
        let turn = finish(solution.turn_without_endgame(card));
        let later = vec![None; turn.means.len()];
        let mut lookahead = Lookahead { rules, network, card, turn, later };
        let endings = lookahead.turn.strategy.endings(Counts::default(), card.throws());
        examples.push(lookahead.example(card.saved_throws, &endings));
        for _ in 0..card.saved_throws.min(2) {
            let fewer = chance.below(card.saved_throws.into()) as u8;
            let endings = lookahead.turn.strategy.endings(Counts::default(), fewer + Rules::THROWS);
            examples.push(lookahead.example(fewer, &endings));
        }
        let next = &lookahead.turn.next;
        let Ending { end, saved_throws, .. } = *drawn(&endings, chance);
        card = if chance.below(100) < STRAY_PERCENT {
            *any_of(&next.cards, chance)
        } else {
            next.cards[next.place_after(end, saved_throws)]
        };
    }
    examples
}

/// Follows the likelihood of the example's curves. Returns how far off the deviation was.
fn learn(learner: &mut Learner<CURVE_INPUTS, 32, CURVE_OUTPUTS>, example: &Example) -> f64 {
    let Example { prospects, curves } = example;
    let layers = learner.network.run(&prospects.inputs);
    let said = prospects.curves(&layers.outputs, 0.0);
    let prizes = prospects.prizes.iter().zip(curves);
    let mean_prize: f64 = prizes.map(|(prize, curve)| prize.unwrap_or(0.0) * curve.chance).sum();
    let mut slopes = [0.0; CURVE_OUTPUTS];
    for (place, slopes) in slopes.as_chunks_mut().0.iter_mut().enumerate() {
        if let Some(prize) = prospects.prizes[place] {
            let right = curves[place];
            let said = said[place];
            let right_shift = (right.mean + mean_prize - prize) / SHIFT_UNIT;
            let shift = 0.5 * (f64::from(layers.outputs[3 * place + 1]) - right_shift);
            let width = ((said.variance + 2.0) / (right.variance + 2.0)).ln();
            // A rare fortune's curve counts for more than its chance, or it would never be learned.
            let weight = right.chance.sqrt();
            *slopes = [
                4.0 * (said.chance - right.chance) as f32,
                (weight * shift.clamp(-1.0, 1.0)) as f32,
                (weight * width.clamp(-1.0, 1.0)) as f32,
            ];
        }
    }
    learner.note(&prospects.inputs, &layers, &slopes);
    (deviation(&said) - deviation(curves)).abs()
}

/// Of curves that together have a mean of zero.
fn deviation(curves: &Curves) -> f64 {
    curves.iter().map(|it| it.chance * (it.variance + it.mean * it.mean)).sum::<f64>().sqrt()
}

pub fn fit(boxed: &[Rules], rounds: usize) -> Vec<u8> {
    let mut chance = Chance::new(1);
    let solved = |rules| finish(solve(rules, 1, Default::default()));
    let house_count = match boxed[0].family {
        Family::American => 0,
        Family::Scandinavian if !boxed[0].saved_throws => 80,
        Family::Scandinavian | Family::Maxi => 400,
    };
    let houses: Vec<_> =
        (0..house_count).map(|_| solved(house_rules(boxed[0], true, &mut chance))).collect();
    let boxed: Vec<_> = boxed.iter().copied().map(solved).collect();

    let mut learner = Learner::new(&mut chance);
    let mut kept = VecDeque::<Vec<Example>>::new();
    for round in 1..=rounds {
        let mut examples = Vec::new();
        for game in 0..GAMES_A_ROUND {
            let pool = if game % 2 == 0 || houses.is_empty() { &boxed } else { &houses };
            examples.extend(play(any_of(pool, &mut chance), &learner.network, &mut chance));
        }
        let batches = PASSES * examples.len() / BATCH;
        kept.push_front(examples);
        kept.truncate(ROUNDS_KEPT);
        let mut errors = 0.0;
        for _ in 0..batches {
            for _ in 0..BATCH {
                let examples = any_of(kept.make_contiguous(), &mut chance);
                errors += learn(&mut learner, any_of(examples, &mut chance));
            }
            learner.step(2.0 * rate(round, rounds));
        }
        if round % 100 == 0 {
            let error = errors / (batches * BATCH) as f64;
            let start = learner.network.curves(boxed[0].rules(), Progress::default(), 0.0);
            let whole = deviation(&start);
            println!("Round {round}: off by {error:.2} points, and a game deviates by {whole:.1}");
        }
    }
    learner.stored()
}
