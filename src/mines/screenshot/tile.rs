//! One square cut out at a fixed size, and what is seen in it.

use super::network::{Mark, Network, Scores, Shape};
use super::raster::{Colour, PixelSum, Raster};
use std::ops::Range;

const SIDE: usize = 24;
/// Where a mark is looked for. Bevels and gaps lie outside.
const MIDDLE: Range<usize> = 6..18;
/// A middle that differs less than this from the ground is blank.
const FAINTEST_MARK: f32 = 14.0;

pub struct Tile {
    pixels: [[Colour; SIDE]; SIDE],
    /// The colour behind the mark.
    ground: Colour,
    contrast: f32,
}

/// What is kept of a tile.
#[derive(Clone)]
pub struct Sight {
    pub scores: Scores,
    pub mark: Mark,
    pub shape: Shape,
    pub ground: Colour,
    /// How the mark differs from the ground, with a length of one.
    pub ink: Colour,
    /// How each side differs from the ground, at three depths.
    rim: [Colour; 12],
}

/// The three pixels that one of the tile's is mixed from, with weights that add up to 256.
#[derive(Clone, Copy, Default)]
struct Taps {
    at: [usize; 3],
    weights: [u64; 3],
}

impl Taps {
    fn all(span: Range<f32>, scale: f32, length: usize) -> [Self; SIDE] {
        let step = (span.end - span.start) / scale / SIDE as f32;
        let radius = (0.85 * step).clamp(1.0, 1.5);
        std::array::from_fn(|index| {
            let centre = span.start / scale + (index as f32 + 0.5) * step;
            let nearest = centre.max(0.0) as usize;
            let off = (centre - nearest as f32 - 0.5).max(-0.5);
            let before = (radius - 1.0 - off).max(0.0);
            let after = (radius - 1.0 + off).max(0.0);
            let unit = 256.0 / (before + after + radius - off.abs());
            let before = (before * unit) as u64;
            let after = (after * unit) as u64;
            let last = length - 1;
            Self {
                at: [nearest.saturating_sub(1).min(last), nearest.min(last), last.min(nearest + 1)],
                weights: [before, 256 - before - after, after],
            }
        })
    }

    #[inline(always)]
    fn mix(&self, before: PixelSum, nearest: PixelSum, after: PixelSum) -> PixelSum {
        let sum = PixelSum::default().plus(before, self.weights[0]);
        sum.plus(nearest, self.weights[1]).plus(after, self.weights[2])
    }
}

impl Tile {
    /// The spans are in the photo's pixels.
    pub fn cut(raster: &Raster, across: Range<f32>, down: Range<f32>) -> Self {
        let columns = Taps::all(across, raster.scale, raster.width);
        let rows = Taps::all(down, raster.scale, raster.height);
        let left = columns[0].at[0];
        let right = columns[SIDE - 1].at[2];
        let mut pixels = [[Colour::default(); SIDE]; SIDE];
        let mut line = vec![PixelSum::default(); right + 1 - left];
        for (row, taps) in pixels.iter_mut().zip(&rows) {
            let [above, level, below] = taps.at.map(|y| &raster.row(y)[left..=right]);
            for (x, mixed) in line.iter_mut().enumerate() {
                let of = PixelSum::of;
                *mixed = taps.mix(of(above[x]), of(level[x]), of(below[x])).shifted(8);
            }
            for (pixel, taps) in row.iter_mut().zip(&columns) {
                let [before, nearest, after] = taps.at;
                let sum = taps.mix(line[before - left], line[nearest - left], line[after - left]);
                *pixel = sum.colour(1.0 / 256.0);
            }
        }
        let ground = ground(&pixels);
        let mut contrast = 0.0;
        for row in &pixels[MIDDLE] {
            for pixel in &row[MIDDLE] {
                let distance = pixel.distance(ground);
                contrast = if distance > contrast { distance } else { contrast };
            }
        }
        Self { pixels, ground, contrast }
    }

    pub fn is_flat(&self) -> bool {
        self.contrast < FAINTEST_MARK
    }

    /// What the network is given: for each pixel, how far and which way it is from the ground.
    pub fn features(&self) -> Vec<f32> {
        let gain = 1.0 / (self.contrast + 20.0);
        let mut features = vec![[0.0; 4]; SIDE * SIDE];
        for (feature, &pixel) in features.iter_mut().zip(self.pixels.as_flattened()) {
            let ink = pixel - self.ground;
            // A frame that is bolder than the mark must not drown it.
            let length = ink.length() * gain;
            let ink = ink * if length > 1.0 { gain / length } else { gain };
            *feature = [ink.length(), ink.light, ink.red, ink.blue];
        }
        features.into_flattened()
    }

    pub fn sight(&self, network: &Network) -> Sight {
        let (scores, shape) = if self.is_flat() {
            (Scores::certain(Mark::Blank), Shape::default())
        } else {
            network.judge(self.features())
        };
        let mark = scores.best();
        Sight { scores, mark, shape, ground: self.ground, ink: self.ink(), rim: self.rim() }
    }

    fn ink(&self) -> Colour {
        let mut sum = Colour::default();
        for row in &self.pixels[MIDDLE] {
            for &pixel in &row[MIDDLE] {
                let ink = pixel - self.ground;
                sum = sum + ink * ink.length();
            }
        }
        sum * (1.0 / (sum.length() + 1.0))
    }

    fn rim(&self) -> [Colour; 12] {
        let mut layers = [[Colour::default(); 4]; 4];
        for (depth, layer) in layers.iter_mut().enumerate() {
            let far = SIDE - 1 - depth;
            // A tall digit reaches the middle of the top and the bottom.
            for (x, y) in [3, 4, 5, 6, 17, 18, 19, 20].into_iter().zip((5..).step_by(2)) {
                layer[0] = layer[0] + self.pixels[depth][x];
                layer[1] = layer[1] + self.pixels[far][x];
                layer[2] = layer[2] + self.pixels[y][depth];
                layer[3] = layer[3] + self.pixels[y][far];
            }
        }
        std::array::from_fn(|index| {
            let two_layers = layers[index / 4][index % 4] + layers[index / 4 + 1][index % 4];
            two_layers * (1.0 / 16.0) - self.ground
        })
    }
}

/// The median colour of a ring between the rim and the mark.
fn ground(pixels: &[[Colour; SIDE]; SIDE]) -> Colour {
    let mut ring = [[Colour::default(); 4]; 7];
    for (index, four) in ring.iter_mut().enumerate() {
        let along = 5 + 2 * index + index / 4;
        let near = 3 + (index + 1) % 2;
        let far = SIDE - 1 - near;
        *four = [pixels[along][near], pixels[along][far], pixels[near][along], pixels[far][along]];
    }
    Colour::median(ring.as_flattened())
}

impl Sight {
    /// How much two squares differ apart from their marks, in levels of lightness.
    pub fn tile_distance(&self, other: &Self) -> f32 {
        let mut rim = 0.0;
        for (own, other) in self.rim.iter().zip(&other.rim) {
            rim += own.distance(*other);
        }
        rim / self.rim.len() as f32 + 0.6 * self.ground.distance(other.ground)
    }

    pub fn has_colours_of(&self, other: &Self) -> bool {
        self.ink.distance(other.ink) < 0.35 && self.ground.distance(other.ground) < 30.0
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        self.has_colours_of(other) && self.shape.likeness(&other.shape) > 0.93
    }

    pub fn is_sure(&self) -> bool {
        self.scores.of(self.mark) > -0.1
    }
}
