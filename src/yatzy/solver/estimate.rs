//! The mean of the later turns where no table can hold it, from a small fitted network.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so every device gives the same advice.

use super::progress::Progress;
use crate::yatzy::{Family, Order, Row, RowSet, Rules};

pub const INPUTS: usize = 2 * Row::COUNT + 16;
pub const FIRST: usize = 64;
pub const SECOND: usize = 16;
/// The outputs are the points but for the bonus, and the log-odds, roughly, of the bonus.
pub const OUTPUTS: usize = 2;
/// The points that an output of 1 stands for.
pub const UNIT: f32 = 50.0;
/// A stored weight is 16 bits, in steps of one over this.
pub const STEPS: f32 = 4096.0;

/// Each layer has a row of weights for each of its inputs.
#[derive(Clone)]
pub struct Network {
    pub first: [[f32; FIRST]; INPUTS],
    pub second: [[f32; SECOND]; FIRST],
    pub last: [[f32; OUTPUTS]; SECOND],
    /// Straight from the inputs to the outputs.
    pub direct: [[f32; OUTPUTS]; INPUTS],
}

/// A card as the network sees it.
#[derive(Clone, Copy)]
pub struct Features {
    pub inputs: [f32; INPUTS],
    /// The bonus if it is earned, and if it is still open.
    pub earned: f32,
    pub at_stake: f32,
}

/// What each layer gave.
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "the fit reads the layers"))]
pub struct Layers {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
    pub mean: f32,
}

impl Features {
    pub fn new(rules: &Rules, progress: Progress) -> Self {
        let (open, base) = (progress.open(rules), rules.base());
        let faces = || open.and(RowSet::UPPER).iter().filter_map(Row::face).map(|it| it.pips());
        let pips = f32::from(faces().sum::<u8>());
        let spread = f32::from(faces().map(|pips| pips * pips).sum::<u8>()).sqrt();
        let needed = f32::from(rules.bonus_from.saturating_sub(progress.upper_sum));
        let is_at_stake = needed > 0.0 && needed <= pips * rules.dice() as f32 && rules.bonus > 0;
        let if_at_stake = |input: f32| if is_at_stake { input } else { 0.0 };
        // How far behind an even pace the upper sum is.
        let lag = (needed - pips * (rules.dice() as f32 - 2.0)) / (spread + 1.0);
        let saved = f32::from(progress.saved_throws);
        let change = |row: Row, points: u16, usual: u16| match open.contains(row) {
            true => (f32::from(points) - f32::from(usual)) / UNIT,
            false => 0.0,
        };
        let usual_sum = 21;
        let yatzy = rules.yatzy + u16::from(rules.yatzy_adds_dice) * usual_sum;

        let mut inputs = [0.0; INPUTS];
        for row in open.iter() {
            inputs[row as usize] = 1.0;
        }
        inputs[Row::COUNT + open.len().saturating_sub(1)] = 1.0;
        inputs[2 * Row::COUNT..].copy_from_slice(&[
            1.0,
            if_at_stake(1.0),
            if_at_stake(f32::from(rules.bonus) / 100.0),
            if_at_stake(needed / 40.0),
            if_at_stake(needed.sqrt() / 4.0),
            if_at_stake(lag.clamp(-4.0, 4.0)),
            if_at_stake((needed / pips - 3.0) / 2.0),
            saved / 10.0,
            saved.sqrt() / 2.0,
            saved / (open.len() as f32 + 2.0),
            f32::from(u8::from(rules.order == Order::UpperFirst && pips > 0.0)),
            change(Row::SmallStraight, rules.small_straight, base.small_straight),
            change(Row::LargeStraight, rules.large_straight, base.large_straight),
            change(Row::FullStraight, rules.full_straight, base.full_straight),
            change(Row::FullHouse, rules.full_house.unwrap_or(usual_sum), usual_sum),
            change(Row::Yatzy, yatzy, base.yatzy),
        ]);
        Self {
            inputs,
            earned: progress.bonus(rules).into(),
            at_stake: if_at_stake(rules.bonus.into()),
        }
    }
}

fn layer<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (row, &input) in weights.iter().zip(inputs) {
        if input != 0.0 {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
    }
    sums
}

impl Network {
    pub const ZERO: Self = Self {
        first: [[0.0; FIRST]; INPUTS],
        second: [[0.0; SECOND]; FIRST],
        last: [[0.0; OUTPUTS]; SECOND],
        direct: [[0.0; OUTPUTS]; INPUTS],
    };

    /// The one that `examples/fit_estimate.rs` has fitted for such rules.
    pub fn fitted_for(rules: &Rules) -> Self {
        let stored: &[u8] = match (rules.family, rules.saved_throws) {
            (Family::Maxi, true) => include_bytes!("../../../assets/estimates/maxi.bin"),
            (Family::Maxi, false) => include_bytes!("../../../assets/estimates/maxi-plain.bin"),
            _ => include_bytes!("../../../assets/estimates/five-saved.bin"),
        };
        let mut network = Self::ZERO;
        for (weight, bytes) in network.weights().zip(stored.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*bytes)) / STEPS;
        }
        network
    }

    /// In the order in which they are stored.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { first, second, last, direct } = self;
        [
            first.as_flattened_mut(),
            second.as_flattened_mut(),
            last.as_flattened_mut(),
            direct.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }

    pub fn run(&self, features: &Features) -> Layers {
        let first = layer(&self.first, &features.inputs).map(|sum| sum.max(0.0));
        let second = layer(&self.second, &first).map(|sum| sum.max(0.0));
        let (deep, direct) = (layer(&self.last, &second), layer(&self.direct, &features.inputs));
        let [points, odds] = [deep[0] + direct[0], deep[1] + direct[1]];
        let chance = 0.5 + 0.5 * odds / (1.0 + odds * odds).sqrt();
        let mean = UNIT * points + features.earned + features.at_stake * chance;
        Layers { first, second, outputs: [points, odds], mean }
    }

    /// With the bonus, as a table's means are.
    pub fn mean(&self, rules: &Rules, progress: Progress) -> f64 {
        if progress.open(rules).is_empty() {
            return progress.bonus(rules).into();
        }
        self.run(&Features::new(rules, progress)).mean.into()
    }
}
