//! Least squares, from how the signs of rival digs differ to how their results do.

use super::gather::study;
use super::sample::{FIRST, Sample, board};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Playout, fitting::*};
use strum::VariantArray;

const SIGNS: usize = Sign::VARIANTS.len();
/// An exact result counts for so many playouts. It has far less scatter, but is from a position
/// that is smaller than those where the weights decide.
const EXACT_WEIGHT: f64 = 4.0;
/// A slight pull of each weight towards zero, which settles signs that go together.
const RIDGE: f64 = 0.05;

/// The normal equations: a row for each sign, with the right-hand side last.
#[derive(Default)]
pub struct Equations([[f64; SIGNS + 1]; SIGNS]);

/// For each rival that can tell something: its signs, and then its result.
fn rows(sample: &Sample, counter: &mut Counter) -> Vec<Vec<f64>> {
    let mut playout = Playout::new(&board(sample.seed), FIRST);
    finish(playout.dig_all_certain(counter));
    for &guess in &sample.path {
        playout.dig(guess);
        finish(playout.dig_all_certain(counter));
    }
    let study = study(&playout, counter);
    let Flips::Shared(shared) = finish(weigh_flips(&study, u64::MAX, counter)) else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    for rival in &sample.rivals {
        let own = Signs::of_dig(&study, rival.place, shared[rival.place]);
        let signs = finish(with_outcomes(own, &study, rival.place, f64::MIN, counter));
        rows.extend(signs.map(|signs| [&signs.0[..], &[rival.result]].concat()));
    }
    rows
}

impl Equations {
    pub fn add(&mut self, sample: &Sample, counter: &mut Counter) {
        let rows = rows(sample, counter);
        let weight = if sample.is_exact { EXACT_WEIGHT } else { 1.0 };
        let mean = |column| rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64;
        let means: [f64; SIGNS + 1] = std::array::from_fn(mean);
        for row in &rows {
            for (sign, sums) in self.0.iter_mut().enumerate() {
                for (column, sum) in sums.iter_mut().enumerate() {
                    *sum += weight * (row[sign] - means[sign]) * (row[column] - means[column]);
                }
            }
        }
    }

    /// By Gauss and Jordan's elimination, in units of the weight of safety.
    pub fn weights(self) -> [f64; SIGNS] {
        let Self(mut rows) = self;
        for (sign, row) in rows.iter_mut().enumerate() {
            row[sign] += RIDGE;
        }
        for sign in 0..SIGNS {
            let pivot = rows[sign].map(|term| term / rows[sign][sign]);
            for row in &mut rows {
                *row = std::array::from_fn(|column| row[column] - row[sign] * pivot[column]);
            }
            rows[sign] = pivot;
        }
        rows.map(|row| row[SIGNS] / rows[Sign::Safety as usize][SIGNS])
    }
}
