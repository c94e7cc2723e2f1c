//! How a card's remaining points are spread early in a game, from a small fitted network.
//!
//! The bonus and a Yatzy are large and come whole or not at all. So there is a normal curve for
//! each way in which they can turn out.

use super::estimate::{self, Features};
use super::network::Network;
use super::progress::Progress;
use crate::yatzy::{Family, Row, Rules};

pub const CURVE_INPUTS: usize = estimate::INPUTS + 1;
/// For each fortune: its log-odds, a change to its mean, and the logarithm of its variance.
pub const CURVE_OUTPUTS: usize = 3 * Fortune::ALL.len();
pub type CurveNetwork = Network<CURVE_INPUTS, 32, CURVE_OUTPUTS>;

/// The points by which an output of 1 moves a mean.
pub const SHIFT_UNIT: f64 = 10.0;
/// The variance of each open row at an output of 0.
const ROW_VARIANCE: f64 = 40.0;

/// Which of the large prizes are still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fortune {
    pub wins_bonus: bool,
    /// Those that earn points as such. Two stands for more as well.
    pub yatzys: u8,
}

impl Fortune {
    pub const ALL: [Self; 6] = [
        Self { wins_bonus: false, yatzys: 0 },
        Self { wins_bonus: true, yatzys: 0 },
        Self { wins_bonus: false, yatzys: 1 },
        Self { wins_bonus: true, yatzys: 1 },
        Self { wins_bonus: false, yatzys: 2 },
        Self { wins_bonus: true, yatzys: 2 },
    ];
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Curve {
    pub chance: f64,
    pub mean: f64,
    pub variance: f64,
}

/// One for each [`Fortune`].
pub type Curves = [Curve; Fortune::ALL.len()];

/// A card as the network sees it.
#[derive(Clone, Copy)]
pub struct Prospects {
    pub inputs: [f32; CURVE_INPUTS],
    /// The points of each fortune, if it can come about.
    pub prizes: [Option<f64>; Fortune::ALL.len()],
    open_rows: usize,
}

impl Prospects {
    pub fn new(rules: &Rules, progress: Progress) -> Self {
        let features = Features::new(rules, progress);
        let mut inputs = [f32::from(progress.sheet.earns_extra); CURVE_INPUTS];
        inputs[..estimate::INPUTS].copy_from_slice(&features.inputs);

        let open = progress.open(rules);
        let further = rules.extra_yatzy();
        let first = if open.contains(Row::Yatzy) {
            Some(estimate::usual_yatzy(rules))
        } else {
            further.filter(|_| progress.sheet.earns_extra)
        };
        let prize = |fortune: Fortune| {
            let yatzys = match fortune.yatzys {
                0 => 0,
                1 => first?,
                _ => first? + further?,
            };
            let bonus = if fortune.wins_bonus { features.at_stake } else { 0.0 };
            let is_possible = !fortune.wins_bonus || bonus > 0.0;
            is_possible.then_some(f64::from(yatzys) + f64::from(bonus))
        };
        Self { inputs, prizes: Fortune::ALL.map(prize), open_rows: open.len() }
    }

    /// The curves that the network's outputs stand for, moved so that together they have `mean`.
    pub fn curves(&self, outputs: &[f32; CURVE_OUTPUTS], mean: f64) -> Curves {
        let mut curves = Curves::default();
        for (place, &[odds, shift, width]) in outputs.as_chunks().0.iter().enumerate() {
            if let Some(prize) = self.prizes[place] {
                curves[place] = Curve {
                    chance: f64::from(odds).clamp(-30.0, 30.0).exp(),
                    mean: prize + SHIFT_UNIT * f64::from(shift),
                    variance: ROW_VARIANCE
                        * self.open_rows as f64
                        * f64::from(width).clamp(-8.0, 4.0).exp(),
                };
            }
        }
        let whole: f64 = curves.iter().map(|curve| curve.chance).sum();
        let centre = curves.iter().map(|curve| curve.chance * curve.mean).sum::<f64>() / whole;
        for curve in &mut curves {
            curve.chance /= whole;
            curve.mean += mean - centre;
        }
        curves
    }
}

impl CurveNetwork {
    /// The one that `fit_estimate` has fitted for such rules.
    pub fn fitted_for(rules: &Rules) -> Self {
        Self::from_stored(match (rules.family, rules.saved_throws) {
            (Family::Maxi, true) => include_bytes!("../../../assets/estimates/maxi-spread.bin"),
            (Family::Maxi, false) => {
                include_bytes!("../../../assets/estimates/maxi-plain-spread.bin")
            }
            (Family::Scandinavian, true) => {
                include_bytes!("../../../assets/estimates/five-saved-spread.bin")
            }
            (Family::Scandinavian, false) => {
                include_bytes!("../../../assets/estimates/five-spread.bin")
            }
            (Family::American, _) => {
                include_bytes!("../../../assets/estimates/american-spread.bin")
            }
        })
    }

    /// Whether these are among the boxed rules, which half of each fit is spent on.
    pub fn is_close_for(rules: &Rules) -> bool {
        const OTHERS: [Rules; 4] = [
            Rules::MAXI,
            Rules::FINNISH_MAXI,
            Rules { saved_throws: false, ..Rules::MAXI },
            Rules { saved_throws: true, ..Rules::SCANDINAVIAN },
        ];
        Rules::CLASSIC.contains(rules) || OTHERS.contains(rules)
    }

    /// For a card that is not full, and whose remaining points have this mean.
    pub fn curves(&self, rules: &Rules, progress: Progress, mean: f64) -> Curves {
        let prospects = Prospects::new(rules, progress);
        prospects.curves(&self.run(&prospects.inputs).outputs, mean)
    }
}

impl Curve {
    /// The chance of this curve, and then of fewer points than these.
    pub fn chance_below(&self, points: f64) -> f64 {
        if self.chance == 0.0 {
            return 0.0;
        }
        // Page's logistic form of the normal distribution.
        let z = (points - self.mean) / self.variance.sqrt();
        self.chance / (1.0 + (-1.5976 * z * (1.0 + 0.04417 * z * z)).exp())
    }

    /// Points that the curve all but never passes.
    pub fn reach(&self) -> f64 {
        self.mean + 5.0 * self.variance.sqrt()
    }
}
