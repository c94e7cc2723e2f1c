//! The mean of the later turns where no table can hold it, from a small fitted network.

use super::network::Network;
use super::progress::Progress;
use crate::yatzy::{Family, Order, Row, RowSet, Rules};

pub const INPUTS: usize = 2 * Row::COUNT + 16;
/// The outputs are the points but for the bonus, and the log-odds, roughly, of the bonus.
pub type MeanNetwork = Network<INPUTS, 16, 2>;
/// The points that an output of 1 stands for.
pub const UNIT: f32 = 50.0;
/// Of the dice in a full house or a Yatzy.
const USUAL_SUM: u16 = 21;

/// A card as the network sees it.
#[derive(Clone, Copy)]
pub struct Features {
    pub inputs: [f32; INPUTS],
    /// The bonus if it is earned, and if it is still open.
    pub earned: f32,
    pub at_stake: f32,
}

/// What a Yatzy is worth.
pub fn usual_yatzy(rules: &Rules) -> u16 {
    rules.yatzy + if rules.yatzy_adds_dice { USUAL_SUM } else { 0 }
}

impl Features {
    pub fn new(rules: &Rules, progress: Progress) -> Self {
        let open = progress.open(rules);
        let base = rules.base();
        let faces = || open.and(RowSet::UPPER).iter().filter_map(Row::face).map(|it| it.pips());
        let pips = f32::from(faces().sum::<u8>());
        let spread = f32::from(faces().map(|pips| pips * pips).sum::<u8>()).sqrt();
        let needed = f32::from(rules.bonus_from.saturating_sub(progress.upper_sum));
        let is_at_stake = needed > 0.0 && needed <= pips * rules.dice() as f32 && rules.bonus > 0;
        let if_at_stake = |input: f32| if is_at_stake { input } else { 0.0 };
        // How far behind an even pace the upper sum is.
        let lag = (needed - pips * (rules.dice() as f32 - 2.0)) / (spread + 1.0);
        let saved = f32::from(progress.saved_throws);
        let change = |row: Row, points: u16, usual: u16| {
            if open.contains(row) { (f32::from(points) - f32::from(usual)) / UNIT } else { 0.0 }
        };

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
            change(Row::FullHouse, rules.full_house.unwrap_or(USUAL_SUM), USUAL_SUM),
            change(Row::Yatzy, usual_yatzy(rules), base.yatzy),
        ]);
        Self {
            inputs,
            earned: progress.bonus(rules).into(),
            at_stake: if_at_stake(rules.bonus.into()),
        }
    }

    /// The mean that the network's outputs stand for.
    pub fn mean(&self, [points, odds]: [f32; 2]) -> f32 {
        let bonus_chance = 0.5 + 0.5 * odds / (1.0 + odds * odds).sqrt();
        UNIT * points + self.earned + self.at_stake * bonus_chance
    }
}

impl MeanNetwork {
    /// The one that `fit_estimate` has fitted for such rules.
    pub fn fitted_for(rules: &Rules) -> Self {
        Self::from_stored(match (rules.family, rules.saved_throws) {
            (Family::Maxi, true) => include_bytes!("../../../assets/estimates/maxi.bin"),
            (Family::Maxi, false) => include_bytes!("../../../assets/estimates/maxi-plain.bin"),
            (Family::Scandinavian | Family::American, _) => {
                include_bytes!("../../../assets/estimates/five-saved.bin")
            }
        })
    }

    /// With the bonus, as a table's means are.
    pub fn mean(&self, rules: &Rules, progress: Progress) -> f64 {
        if progress.open(rules).is_empty() {
            return progress.bonus(rules).into();
        }
        let features = Features::new(rules, progress);
        features.mean(self.run(&features.inputs).outputs).into()
    }
}
