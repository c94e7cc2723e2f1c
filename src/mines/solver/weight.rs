//! Counts of arrangements, which on a large board run far past the range of `f64`.

use std::ops::{AddAssign, Mul};

/// A count that is zero only when there is nothing to count, so that certainty is never rounding.
pub trait Weight: Copy + AddAssign + Mul<Output = Self> {
    /// The work of one multiply and add, in the units of [`crate::job::Pace`].
    const COST: u64;

    fn of(value: f64) -> Self;
    fn wide(self) -> Wide;
    fn is_zero(self) -> bool;
    /// The quotient, which may round to zero.
    fn over(self, whole: Self) -> f64;
}

/// Up to this many squares, `f64` holds the number of their arrangements.
pub const F64_SQUARES: usize = 1000;

impl Weight for f64 {
    const COST: u64 = 3;

    fn of(value: f64) -> Self {
        value
    }

    fn wide(self) -> Wide {
        Wide::of(self)
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self / whole
    }
}

/// `fraction × 2^exponent`, with the fraction zero or from 1 to 2.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    fraction: f64,
    exponent: i32,
}

const BIAS: i32 = 1023;
const FRACTION_BITS: u32 = 52;

/// Zero below the range of `f64`, and infinite above it.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + BIAS).clamp(0, 2 * BIAS + 1) as u64) << FRACTION_BITS)
}

impl Wide {
    const ZERO: Self = Self { fraction: 0.0, exponent: i32::MIN / 4 };

    fn new(value: f64, exponent: i32) -> Self {
        if value == 0.0 {
            return Self::ZERO;
        }
        let own = (value.to_bits() >> FRACTION_BITS) as i32 - BIAS;
        Self { fraction: value * power_of_two(-own), exponent: exponent + own }
    }

    pub fn value(self) -> f64 {
        self.in_units_of(0)
    }

    /// The value over `2^exponent`.
    fn in_units_of(self, exponent: i32) -> f64 {
        self.fraction * power_of_two(self.exponent - exponent)
    }
}

impl AddAssign for Wide {
    fn add_assign(&mut self, other: Self) {
        let exponent = self.exponent.max(other.exponent);
        *self = Self::new(self.in_units_of(exponent) + other.in_units_of(exponent), exponent);
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.fraction * other.fraction, self.exponent + other.exponent)
    }
}

impl Weight for Wide {
    const COST: u64 = 10;

    fn of(value: f64) -> Self {
        Self::new(value, 0)
    }

    fn wide(self) -> Wide {
        self
    }

    fn is_zero(self) -> bool {
        self.fraction == 0.0
    }

    fn over(self, whole: Self) -> f64 {
        self.fraction / whole.fraction * power_of_two(self.exponent - whole.exponent)
    }
}
