//! How far apart the squares may be, by the distances at which the picture's edges repeat.

use super::raster::{Axis, Raster};
use super::series::{between, greatest};
use crate::job::Pace;
use std::ops::Range;

/// An edge must run for about a band to count, and a strip adds up several bands.
const BAND: usize = 8;
const STRIP: usize = 8 * BAND;
const MOST_TRIED: usize = 7;
const LEAST_PITCH: f32 = 7.0;
const MOST_PITCH: usize = 160;
/// A longer picture is not searched: it would take long, and no screen has that shape.
const MOST_LENGTH: usize = 8192;

/// From one square to the next, in the pixels of the raster that was searched.
#[derive(Clone, Copy)]
pub struct Pitch {
    pub x: f32,
    pub y: f32,
}

impl Pitch {
    /// As far as a rough pitch can tell.
    pub fn may_be_square(self) -> bool {
        (self.x - self.y).abs() < 0.4 + 0.02 * self.x
    }
}

pub struct Edges {
    pub scale: f32,
    pub x: Strips,
    pub y: Strips,
}

/// For each strip along an axis, how much edge crosses it before each pixel.
pub struct Strips {
    strips: Vec<Vec<u8>>,
    length: usize,
    /// How much the colour changes sideways at each pixel: most in the middle of the marks.
    pub sideways_change: Vec<f32>,
}

impl Edges {
    pub async fn of(raster: &Raster<'_>, pace: &mut Pace) -> Self {
        let x = Strips::along(Axis::X, raster, pace).await;
        let y = Strips::along(Axis::Y, raster, pace).await;
        Self { scale: raster.scale, x, y }
    }

    /// The likeliest first.
    pub async fn pitches(&self, pace: &mut Pace) -> Vec<Pitch> {
        let most = MOST_PITCH.min(self.x.length.min(self.y.length) / 4);
        let across = self.x.periods(most, pace).await;
        let down = self.y.periods(most, pace).await;
        let mut pitches = Vec::new();
        let mut merits = Vec::new();
        for x in &across {
            for y in &down {
                let pitch = Pitch { x: x.length, y: y.length };
                let squareness = match x.length.max(y.length) / x.length.min(y.length) {
                    _ if pitch.may_be_square() => 1.0,
                    ..1.4 => 0.2,
                    1.4..2.2 => 0.05,
                    _ => 0.0,
                };
                pitches.push(pitch);
                merits.push(squareness * x.strength * y.strength);
            }
        }
        // One axis may be drowned by lines of text.
        for (periods, others) in [(&across, &down), (&down, &across)] {
            for own in periods.iter().take(3) {
                let is_paired =
                    |other: &Period| Pitch { x: own.length, y: other.length }.may_be_square();
                if !others.iter().take(3).any(is_paired) {
                    pitches.push(Pitch { x: own.length, y: own.length });
                    let others_best = others.first().map_or(1.0, |it| it.strength);
                    merits.push(0.3 * own.strength * periods[0].strength.min(others_best));
                }
            }
        }
        let mut best: Vec<Pitch> = Vec::new();
        for pitch in greatest(merits, 12).into_iter().map(|index| pitches[index]) {
            let is_new =
                best.iter().all(|it| (it.x - pitch.x).abs() + (it.y - pitch.y).abs() > 0.6);
            if is_new && best.len() < MOST_TRIED {
                best.push(pitch);
            }
        }
        best
    }
}

struct Period {
    length: f32,
    strength: f32,
}

impl Strips {
    async fn along(axis: Axis, raster: &Raster<'_>, pace: &mut Pace) -> Self {
        let length = raster.length(axis);
        let breadth = raster.length(axis.other());
        if length.max(breadth) > MOST_LENGTH {
            return Self { strips: Vec::new(), length: 0, sideways_change: Vec::new() };
        }
        let mut strips = vec![vec![0; length]; breadth.div_ceil(STRIP)];
        let mut sideways_change = vec![0.0; length];
        let mut beside = Vec::new();
        for start in (0..breadth / BAND).map(|band| band * BAND) {
            let colours = raster.band(axis, start..start + BAND);
            let steps = colours.iter().zip(&colours[1..]);
            for (edge, (before, after)) in strips[start / STRIP][1..].iter_mut().zip(steps) {
                // A faint line counts nearly as much as a bold digit.
                let step = before.distance(*after);
                *edge += (31.0 * (step - 0.7) / (step + 4.0)) as u8;
            }
            for (sum, (own, beside)) in sideways_change.iter_mut().zip(colours.iter().zip(&beside))
            {
                *sum += own.distance(*beside);
            }
            beside = colours;
            pace.spend(14 * length as u64).await;
        }
        Self { strips, length, sideways_change }
    }

    async fn periods(&self, most: usize, pace: &mut Pace) -> Vec<Period> {
        let mut echoes = vec![0.0; most * 5 / 2 + 4];
        for strip in &self.strips {
            for (lag, echo) in echoes.iter_mut().enumerate().take(self.length) {
                let products = strip.iter().zip(&strip[lag..]);
                *echo += products.map(|(&a, &b)| u32::from(a) * u32::from(b)).sum::<u32>() as f32;
            }
            pace.spend((echoes.len() * self.length / 4) as u64).await;
        }
        let echo = |lag: f32| between(&echoes, lag - 0.5) + between(&echoes, lag + 0.5);
        // Twice the true period echoes as well, but also halfway.
        let strength = |period: f32| {
            let above_ground = |at: f32| {
                let ground = |by: f32| echo(at - by * period) + echo(at + by * period);
                echo(at) - 0.3 * ground(0.5) - 0.1 * (ground(0.35) + ground(0.2))
            };
            above_ground(period) + above_ground(2.0 * period)
        };
        let length = |quarter: usize| LEAST_PITCH + quarter as f32 / 4.0;
        let quarters = (0..).take_while(|&quarter| length(quarter) <= most as f32);
        let strengths: Vec<f32> = quarters.map(|quarter| strength(length(quarter))).collect();
        let peaks = strengths.iter().enumerate().map(|(quarter, &strength)| {
            let reach = 4 + quarter / 20;
            let mut near =
                strengths.iter().take(quarter + reach).skip(quarter.saturating_sub(reach));
            if near.any(|&other| other > strength) { 0.0 } else { strength }
        });
        let period = |quarter| Period { length: length(quarter), strength: strengths[quarter] };
        greatest(peaks.collect(), 8).into_iter().map(period).collect()
    }

    /// How much edge lies before each pixel, of that which has another a period away.
    /// `weight` says how much a strip counts, by the pixels that it covers sideways.
    pub fn repeating(&self, period: f32, weight: &dyn Fn(Range<usize>) -> f32) -> Vec<f32> {
        let step = period as usize;
        let mut sums = vec![0.0; self.length];
        for (index, strip) in self.strips.iter().enumerate() {
            let weight = weight(index * STRIP..(index + 1) * STRIP);
            let edge = |at: usize| strip.get(at).copied().unwrap_or(0);
            for (at, sum) in sums.iter_mut().enumerate() {
                let before = edge(at.wrapping_sub(step)).max(edge(at.wrapping_sub(step + 1)));
                let after = edge(at + step).max(edge(at + step + 1));
                let shared = f32::from(edge(at).min(before.max(after)));
                *sum += weight * shared * shared;
            }
        }
        sums
    }
}
