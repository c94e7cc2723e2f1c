//! Which borders of a lattice's squares can be seen: as a line, a gap, a bevel or a change of colour.

use super::lattice::{Lattice, Lines};
use super::raster::{Axis, Colour, Raster};
use crate::job::Pace;

/// The borders that a walk along one axis crosses.
pub struct Seams {
    lines: usize,
    strengths: Vec<f32>,
}

impl Seams {
    pub async fn along(
        axis: Axis,
        raster: &Raster<'_>,
        lattice: &Lattice,
        pace: &mut Pace,
    ) -> Self {
        let lines = lattice.lines(axis);
        let lanes = lattice.lines(axis.other());
        let mut strengths = Vec::new();
        for lane in lanes.places.windows(2) {
            strengths.extend(crossed(
                raster,
                axis,
                lines,
                0.5 * (lane[0] + lane[1]),
                0.3 * lanes.pitch,
            ));
            pace.spend(30 * raster.length(axis) as u64).await;
        }
        Self { lines: lines.places.len(), strengths }
    }

    /// Whether a line shows where it crosses a row or a column.
    pub fn shows(&self, line: usize, lane: usize) -> bool {
        self.strengths[lane * self.lines + line] > 0.0
    }
}

/// How strongly each line shows in a band that goes `reach` of the photo's pixels either way.
pub fn crossed(raster: &Raster, axis: Axis, lines: &Lines, middle: f32, reach: f32) -> Vec<f32> {
    let half = (reach / raster.scale).clamp(1.0, 64.0) as usize;
    let middle = (middle / raster.scale + 0.5) as usize;
    let middle = middle.min(raster.length(axis.other()) - half).max(half);
    let one = raster.band(axis, middle - half..middle);
    let other = raster.band(axis, middle..middle + half);
    let width = (0.16 * lines.pitch / raster.scale).max(2.0);
    let shows = |place: &f32| {
        let end = ((place / raster.scale + width + 0.5) as usize).min(one.len());
        let start = ((place / raster.scale - width + 0.5) as usize).min(end);
        strength(&one[start..end], &other[start..end])
    };
    lines.places.iter().map(shows).collect()
}

/// Zero unless both halves of a border change colour alike, which letters and wallpaper seldom do.
fn strength(one: &[Colour], other: &[Colour]) -> f32 {
    let one_mean = Colour::mean(one);
    let other_mean = Colour::mean(other);
    let mut shared = 0.0;
    let mut all = 0.0;
    for (&a, &b) in one.iter().zip(other) {
        let a = a - one_mean;
        let b = b - other_mean;
        shared += a.dot(b);
        all += a.dot(a) + b.dot(b);
    }
    if shared > 1.5 * one.len() as f32 && shared > 0.3 * all { shared } else { 0.0 }
}
