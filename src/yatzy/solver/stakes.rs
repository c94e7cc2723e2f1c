//! The chance to beat the rivals with each final total, and with a spread of totals.

use super::curves::Curve;
use super::spread::Spread;

/// Totals this far past the rivals' reach are kept too, so that a wide curve finds its worth there.
const MARGIN: usize = 100;

pub struct Stakes {
    /// By the total. A tie is half a win.
    sharp: Vec<f64>,
    /// The same, ever more blurred. A normal curve's worth is read from those of about its width,
    /// which makes it smooth in the curve's mean: a point more is always worth something.
    blurred: Vec<Blurred>,
    /// Added to every total, so that no shortfall takes one below zero.
    lift: usize,
}

struct Blurred {
    variance: f64,
    worths: Vec<f64>,
}

/// A card's points so far, less any bonus, and the spread of the rest.
pub struct Outlook {
    pub base: usize,
    /// What its mistakes will take off the spread's points.
    pub shortfall: usize,
    pub spread: Spread,
}

impl Stakes {
    /// For spreads up to this variance.
    pub fn against(rivals: &[Outlook], own_shortfall: usize, most_variance: f64) -> Self {
        let lift = rivals.iter().map(|rival| rival.shortfall).max().unwrap_or(0);
        let base_of = |rival: &Outlook| rival.base + lift + own_shortfall - rival.shortfall;
        let reach = rivals.iter().map(|rival| base_of(rival) + rival.spread.reach()).max();
        let end = reach.unwrap_or(0) + MARGIN;
        let mut all_below = vec![1.0; end];
        for rival in rivals {
            for (all, one) in
                all_below.iter_mut().zip(rival.spread.chances_below(base_of(rival), end))
            {
                *all *= one;
            }
        }
        let sharp: Vec<f64> = all_below.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
        let mut blurred = vec![Blurred { variance: 0.0, worths: sharp.clone() }];
        while let Some(last) = blurred.last().filter(|last| last.variance <= most_variance) {
            blurred.push(last.wider());
        }
        Self { sharp, blurred, lift }
    }

    /// The chance to win from `base` points.
    pub fn chance(&self, base: usize, spread: &Spread) -> f64 {
        let base = base + self.lift;
        match spread {
            Spread::True(points) => {
                let worth = |total: usize| self.sharp[total.min(self.sharp.len() - 1)];
                // Counted from the least, so that a match that is decided comes out exactly so.
                let least = base + points.least;
                let gains = (least..)
                    .zip(&points.chances)
                    .map(|(total, &chance)| f64::from(chance) * (worth(total) - worth(least)));
                worth(least) + gains.sum::<f64>()
            }
            Spread::Estimated(curves) => {
                let possible = curves.iter().filter(|curve| curve.chance > 0.0);
                possible.map(|curve| curve.chance * self.worth_of_curve(base, curve)).sum()
            }
        }
    }

    fn worth_of_curve(&self, base: usize, curve: &Curve) -> f64 {
        let narrower = self.blurred.partition_point(|it| it.variance <= curve.variance);
        let place = narrower.clamp(1, self.blurred.len() - 1);
        let narrow = &self.blurred[place - 1];
        let wide = &self.blurred[place];
        let total = base as f64 + curve.mean;
        let share = (curve.variance - narrow.variance) / (wide.variance - narrow.variance);
        between(narrow.at(total), wide.at(total), share)
    }
}

impl Blurred {
    fn whole_at(&self, total: usize) -> f64 {
        self.worths[total.min(self.worths.len() - 1)]
    }

    fn at(&self, total: f64) -> f64 {
        let total = total.max(0.0);
        between(self.whole_at(total as usize), self.whole_at(total as usize + 1), total.fract())
    }

    /// With about a quarter more variance. These weights have a normal curve's first five moments.
    fn wider(&self) -> Self {
        let step = (0.85 * self.variance.sqrt()).max(1.0) as usize;
        let blur = |total: usize| {
            let sides = self.whole_at(total.saturating_sub(step)) + self.whole_at(total + step);
            between(self.worths[total], sides / 2.0, 1.0 / 3.0)
        };
        Self {
            variance: self.variance + (step * step) as f64 / 3.0,
            worths: (0..self.worths.len()).map(blur).collect(),
        }
    }
}

fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}
