//! Where a turn's values are kept: one for each keep, as a number or as a vector.

use fearless_simd::{f32x16, prelude::*};
use std::ops::{Add, Mul, Sub};

pub const LANES: usize = 16;
/// Of up to six dice.
pub const MOST_KEEPS: usize = 924;

/// A keep's place among the values, already multiplied by [`LANES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeepSlot(u16);

impl KeepSlot {
    #[inline(always)]
    pub fn of(keep: usize) -> Self {
        Self((keep * LANES) as u16)
    }

    pub fn keep(self) -> usize {
        usize::from(self.0) / LANES
    }
}

/// Up to six slots in one word. The solve is bound by its loads, and this takes one for them all.
#[derive(Clone, Copy, Default)]
pub struct Links(u64);

impl Links {
    const BITS: usize = 10;

    /// Fills an empty place.
    pub fn add(&mut self, place: usize, keep: usize) {
        self.0 |= ((keep * LANES) as u64) << (Self::BITS * place);
    }

    #[inline(always)]
    pub fn slots(self) -> [KeepSlot; 6] {
        [self.get(0), self.get(1), self.get(2), self.get(3), self.get(4), self.get(5)]
    }

    #[inline(always)]
    fn get(self, place: usize) -> KeepSlot {
        const MASK: u16 = (((1 << Links::BITS) - 1) * LANES) as u16;
        KeepSlot((self.0 >> (Self::BITS * place)) as u16 & MASK)
    }
}

pub trait Values {
    type Points: Copy
        + Add<Output = Self::Points>
        + Sub<Output = Self::Points>
        + Mul<Output = Self::Points>;

    fn get(&self, slot: KeepSlot) -> Self::Points;
    fn set(&mut self, slot: KeepSlot, points: Self::Points);
    fn constant(&self, number: f64) -> Self::Points;
    fn max(a: Self::Points, b: Self::Points) -> Self::Points;
    /// Whether it is above zero at any upper sum.
    fn is_gain(&self, points: Self::Points) -> bool;
}

/// For one upper sum, in double precision.
impl Values for [f64; MOST_KEEPS] {
    type Points = f64;

    fn get(&self, slot: KeepSlot) -> f64 {
        self[slot.keep()]
    }

    fn set(&mut self, slot: KeepSlot, points: f64) {
        self[slot.keep()] = points;
    }

    fn constant(&self, number: f64) -> f64 {
        number
    }

    fn max(a: f64, b: f64) -> f64 {
        if a < b { b } else { a }
    }

    fn is_gain(&self, points: f64) -> bool {
        points > 0.0
    }
}

/// Room for a vector at any [`KeepSlot`] at all, so that the inner loops need no bounds checks.
/// Five dice use only the first 30 KB, and those fit a first-level cache.
const ROOM: usize = (1 << 16) + LANES;

/// The memory behind one thread's [`Vectors`].
pub struct Scratch(Vec<f32>);

impl Scratch {
    pub fn new() -> Self {
        Self(vec![0.0; ROOM + LANES])
    }

    #[inline(always)]
    pub fn vectors<S: Simd>(&mut self, simd: S) -> Vectors<'_, S> {
        let start = self.0.as_ptr().align_offset(size_of::<[f32; LANES]>()) % LANES;
        Vectors { simd, lanes: self.0[start..].first_chunk_mut().expect("there is room to align") }
    }
}

/// For sixteen upper sums at once. It uses pointers, since slicing is a call in a build for size.
pub struct Vectors<'a, S> {
    simd: S,
    lanes: &'a mut [f32; ROOM],
}

impl<S: Simd> Values for Vectors<'_, S> {
    type Points = f32x16<S>;

    #[inline(always)]
    fn get(&self, slot: KeepSlot) -> f32x16<S> {
        // SAFETY: `ROOM` holds a whole vector at any `u16`.
        let lanes = unsafe { &*self.lanes.as_ptr().add(slot.0.into()).cast() };
        f32x16::load_array_ref(self.simd, lanes)
    }

    #[inline(always)]
    fn set(&mut self, slot: KeepSlot, points: f32x16<S>) {
        // SAFETY: as in `get`.
        points.store_array(unsafe { &mut *self.lanes.as_mut_ptr().add(slot.0.into()).cast() });
    }

    #[inline(always)]
    fn constant(&self, number: f64) -> f32x16<S> {
        f32x16::splat(self.simd, number as f32)
    }

    #[inline(always)]
    fn is_gain(&self, points: f32x16<S>) -> bool {
        points.simd_gt(self.constant(0.0)).any_true()
    }

    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn max(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
        a.max(b)
    }

    /// WebAssembly's `max` spends several instructions on NaNs, and its `pmax` is one.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn max(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
        use std::arch::wasm32::{f32x4_pmax as pmax, v128};
        use std::mem::transmute;
        // SAFETY: both types are 64 bytes, of which any are valid.
        let [p, q] = unsafe { transmute::<[[f32; LANES]; 2], [[v128; 4]; 2]>([*a, *b]) };
        let most = [pmax(p[0], q[0]), pmax(p[1], q[1]), pmax(p[2], q[2]), pmax(p[3], q[3])];
        // SAFETY: as above.
        f32x16::simd_from(a.simd, unsafe { transmute::<[v128; 4], [f32; LANES]>(most) })
    }
}
