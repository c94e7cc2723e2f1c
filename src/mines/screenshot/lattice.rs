//! Where the lines between the squares run, if the grid went on over the whole picture.

use super::pitch::{Edges, Pitch, Strips};
use super::raster::Axis;
use super::series::{between, peak};
use crate::job::Pace;
use std::ops::Range;

/// A phase is found in so many steps of a pitch.
const STEPS: usize = 100;

/// In the photo's pixels.
pub struct Lattice {
    pub x: Lines,
    pub y: Lines,
}

#[derive(Clone)]
pub struct Lines {
    pub pitch: f32,
    pub places: Vec<f32>,
}

impl Lines {
    pub fn squares(&self) -> usize {
        self.places.len().saturating_sub(1)
    }
}

impl Lattice {
    /// The likeliest first. A column of digits can pass for a line, so each axis has two choices.
    pub async fn all_with(pitch: Pitch, edges: &Edges, pace: &mut Pace) -> Vec<Self> {
        let across = edges.x.repeating(pitch.x, &|_| 1.0);
        let mut x_fold = Fold::sharpest(&across, pitch.x, pace).await;
        // Lines of text repeat downwards too, so only what lies under the columns counts.
        let down = edges.y.repeating(pitch.y, &|columns| x_fold.fit(&across, columns));
        let mut y_fold = Fold::sharpest(&down, pitch.y, pace).await;
        if pitch.may_be_square() {
            // The axis that loses less by it takes the other's pitch, unless it clearly has its own.
            let x_as_y = Fold::of(&across, y_fold.pitch, pitch.x as usize);
            let y_as_x = Fold::of(&down, x_fold.pitch, pitch.y as usize);
            let x_keeps = x_as_y.sharpness() / x_fold.sharpness();
            let y_keeps = y_as_x.sharpness() / y_fold.sharpness();
            if x_keeps > y_keeps.max(0.85) {
                x_fold = x_as_y;
            } else if y_keeps > 0.4 {
                y_fold = y_as_x;
            }
        }
        let across = choices(&x_fold, &across, &edges.x, edges.scale);
        let down = choices(&y_fold, &down, &edges.y, edges.scale);
        let with = |y: &Lines| across.clone().map(|x| Self { x, y: y.clone() });
        down.iter().flat_map(with).collect()
    }

    pub fn lines(&self, axis: Axis) -> &Lines {
        match axis {
            Axis::X => &self.x,
            Axis::Y => &self.y,
        }
    }
}

fn choices(fold: &Fold, edges: &[f32], strips: &Strips, scale: f32) -> [Lines; 2] {
    let length = edges.len() as f32;
    let middle = Fold::of(&strips.sideways_change, fold.pitch, fold.pitch as usize).middle();
    fold.phases(middle).map(|phase| {
        // A picture may be cropped a little into its outermost squares.
        let first = ((phase + 0.25).fract() - 0.25) * fold.pitch;
        let places = (0..).map(|line| first + line as f32 * fold.pitch);
        let mut places: Vec<f32> =
            places.take_while(|&at| at < length + 0.25 * fold.pitch).collect();
        bend(&mut places, edges, fold, phase);
        places.iter_mut().for_each(|place| *place *= scale);
        Lines { pitch: fold.pitch * scale, places }
    })
}

/// The edges of all squares laid on each other, less their mean.
struct Fold {
    pitch: f32,
    bins: Vec<f32>,
}

impl Fold {
    fn of(edges: &[f32], pitch: f32, count: usize) -> Self {
        let mut bins = vec![0.0; count + 1];
        let step = count as f32 / pitch;
        let mut place = 0.0;
        for &edge in edges {
            let bin = place as usize;
            let share = place - bin as f32;
            bins[bin] += edge * (1.0 - share);
            bins[bin + 1] += edge * share;
            place += step;
            if place >= count as f32 {
                place -= count as f32;
            }
        }
        let mean = bins.iter().sum::<f32>() / count as f32;
        bins[0] += bins[count];
        bins[count] = bins[0];
        bins.iter_mut().for_each(|bin| *bin -= mean);
        Self { pitch, bins }
    }

    async fn sharpest(edges: &[f32], rough_pitch: f32, pace: &mut Pace) -> Self {
        // A step moves the farthest line by half a pixel.
        let step = 0.5 * rough_pitch / edges.len() as f32;
        let reach = 0.4 + 0.015 * rough_pitch;
        let fold = |index: usize| {
            Self::of(edges, rough_pitch - reach + index as f32 * step, rough_pitch as usize)
        };
        let mut sharpness = Vec::new();
        for index in 0..=(2.0 * reach / step) as usize {
            sharpness.push(fold(index).sharpness());
            pace.spend(4 * edges.len() as u64).await;
        }
        fold(peak(&sharpness))
    }

    fn sharpness(&self) -> f32 {
        self.bins.windows(2).map(|pair| (pair[0] + pair[1]).powi(2)).sum()
    }

    /// How strongly a stretch of the edges follows the fold.
    fn fit(&self, edges: &[f32], stretch: Range<usize>) -> f32 {
        let reach = self.pitch as usize / 2;
        let stretch = stretch.start.saturating_sub(reach)..edges.len().min(stretch.end + reach);
        let most = self.bins[peak(&self.bins)];
        let all = edges[stretch.clone()].iter().sum::<f32>() + 1.0;
        let fitting: f32 =
            stretch.map(|at| edges[at] * self.at(at as f32 / self.pitch) / most).sum();
        fitting.max(0.0).sqrt() * (fitting / all).powi(2)
    }

    /// At a share of the pitch, from -1 up.
    fn at(&self, phase: f32) -> f32 {
        between(&self.bins, (phase + 1.0).fract() * (self.bins.len() - 1) as f32)
    }

    /// The phase around which most lies.
    fn middle(&self) -> usize {
        let around = |step: usize| -> f32 {
            let at = |by: usize| {
                self.at((step + by) as f32 / STEPS as f32 - 0.5) * by.min(STEPS - by) as f32
            };
            (0..STEPS).step_by(2).map(at).sum()
        };
        peak(&(0..STEPS).map(around).collect::<Vec<_>>())
    }

    /// A line, a gap and two bevels are all edges that mirror each other around the border.
    /// Where there are none, the border is opposite the `middle` of the marks.
    fn phases(&self, middle: usize) -> [f32; 2] {
        let floor = self.bins.iter().fold(0.0, |least: f32, &bin| least.min(bin));
        let height = |step: usize| self.at(step as f32 / STEPS as f32) - floor;
        let mirrored = |step: usize| -> f32 {
            let pair = |by: usize| (height(step + STEPS - by) * height(step + by)).max(0.0).sqrt();
            (0..20).map(|by| pair(by) * (1.0 - (by as f32 / 20.0).powi(2))).sum()
        };
        let merits: Vec<f32> = (0..STEPS).map(mirrored).collect();
        let first = peak(&merits);
        let is_off_marks = (40..=60).contains(&((first + STEPS - middle) % STEPS));
        let start = if is_off_marks { first } else { middle } + STEPS / 2 - 10;
        let near_start = |by: usize| {
            merits[(start + by) % STEPS] - 0.02 * merits[first] * by.abs_diff(10) as f32
        };
        let second = start + peak(&(0..=20).map(near_start).collect::<Vec<_>>());
        [first, second % STEPS].map(|step| step as f32 / STEPS as f32)
    }
}

/// Some toolkits give the spare pixels to the first squares. This lets the lines follow, by the
/// best path of shifts, where that fits clearly better than even lines.
fn bend(places: &mut [f32], edges: &[f32], fold: &Fold, phase: f32) {
    let reach = (0.4 * fold.pitch).min(12.0) as usize;
    let shift = |state: usize| 0.5 * (state as f32 - reach as f32);
    let states = 2 * reach + 1;
    let half = (0.25 * fold.pitch) as i32;
    let pattern: Vec<f32> =
        (-half..=half).map(|by| fold.at(phase + by as f32 / fold.pitch)).collect();
    let fit = |place: f32| -> f32 {
        (-half..).zip(&pattern).map(|(by, weight)| weight * between(edges, place + by as f32)).sum()
    };
    let even: f32 = places.iter().map(|&place| fit(place)).sum();
    let toll = 0.05 * places.iter().fold(0.0, |most: f32, &place| most.max(fit(place)));
    let mut totals = vec![0.0; states];
    let mut came_from = Vec::new();
    for &place in places.iter() {
        let before = totals.clone();
        for (state, total) in totals.iter_mut().enumerate() {
            let arriving = |from: usize| before[from] - toll * from.abs_diff(state) as f32;
            let near = state.saturating_sub(2)..states.min(state + 3);
            let from =
                near.fold(state, |best, it| if arriving(it) > arriving(best) { it } else { best });
            *total = arriving(from) + fit(place + shift(state));
            came_from.push(from);
        }
    }
    let mut state = peak(&totals);
    if totals[state] > 1.15 * even {
        for (line, place) in places.iter_mut().enumerate().rev() {
            *place += shift(state);
            state = came_from[line * states + state];
        }
    }
}
