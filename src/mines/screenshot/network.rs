//! A small convolutional network that tells what a square shows. `build/tools/screenshots` fits it.

use super::series::peak;
use fearless_simd::{Level, dispatch, f32x16, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Number(u8),
    /// Hidden or empty, which only the other squares can tell.
    Blank,
    Flag,
    Question,
    /// No square of a board: letters, a frame, or parts of several squares.
    Junk,
}

impl Mark {
    pub const COUNT: usize = 13;

    /// Its place among the network's outputs.
    pub fn index(self) -> usize {
        match self {
            Self::Number(number) => number.into(),
            Self::Blank => 9,
            Self::Flag => 10,
            Self::Question => 11,
            Self::Junk => 12,
        }
    }

    pub fn at(index: usize) -> Self {
        match index {
            0..=8 => Self::Number(index as u8),
            9 => Self::Blank,
            10 => Self::Flag,
            11 => Self::Question,
            _ => Self::Junk,
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }
}

/// The logarithm of each mark's probability.
#[derive(Clone, Copy)]
pub struct Scores(pub [f32; Mark::COUNT]);

impl Scores {
    pub fn certain(mark: Mark) -> Self {
        Self(std::array::from_fn(|index| if index == mark.index() { 0.0 } else { -30.0 }))
    }

    pub fn normalised(self) -> Self {
        let most = self.of(self.best());
        let total = most + self.0.iter().map(|score| (score - most).exp()).sum::<f32>().ln();
        Self(self.0.map(|score| score - total))
    }

    pub fn of(&self, mark: Mark) -> f32 {
        self.0[mark.index()]
    }

    pub fn best(&self) -> Mark {
        Mark::at(peak(&self.0))
    }
}

/// What the convolutions found. Equal marks have nearly equal shapes.
#[derive(Clone, Copy, Default)]
pub struct Shape([f32; 32]);

impl Shape {
    /// From 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        let dot = |a: &Self, b: &Self| a.0.iter().zip(&b.0).map(|(a, b)| a * b).sum::<f32>();
        (dot(self, other) + 1e-6) / ((dot(self, self) * dot(other, other)).sqrt() + 1e-6)
    }
}

/// A convolution over a square picture whose channels lie together.
#[derive(Clone, Copy)]
pub struct Layer {
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
}

/// Each but the last is rectified, and the last takes the greatest value of each channel.
pub const LAYERS: [Layer; 4] = [
    Layer { side: 24, inputs: 4, kernel: 4, stride: 2, outputs: 16 },
    Layer { side: 11, inputs: 16, kernel: 3, stride: 2, outputs: 32 },
    Layer { side: 5, inputs: 32, kernel: 3, stride: 1, outputs: 32 },
    Layer { side: 1, inputs: 32, kernel: 1, stride: 1, outputs: 16 },
];

impl Layer {
    pub fn output_side(self) -> usize {
        (self.side - self.kernel) / self.stride + 1
    }

    /// How many values an output is made from.
    pub fn window(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// The weights come in groups of 16 outputs: for each value of the window, and then the biases.
    #[inline(always)]
    fn apply<S: Simd>(self, simd: S, weights: &[[f32; 16]], input: &[f32], floor: f32) -> Vec<f32> {
        let side = self.output_side();
        let run = self.kernel * self.inputs;
        let mut output = Vec::with_capacity(side * side * self.outputs);
        for place in 0..side * side {
            let corner = (place / side * self.side + place % side) * self.stride * self.inputs;
            for group in weights.chunks(self.window() + 1) {
                // Four sums, so that no addition waits for the one before.
                let zero = f32x16::splat(simd, 0.0);
                let mut sums =
                    [f32x16::load_array_ref(simd, &group[self.window()]), zero, zero, zero];
                for row in 0..self.kernel {
                    let values =
                        input[corner + row * self.side * self.inputs..][..run].as_chunks::<4>();
                    for (values, weights) in
                        values.0.iter().zip(group[row * run..].as_chunks::<4>().0)
                    {
                        sums[0] += f32x16::load_array_ref(simd, &weights[0]) * values[0];
                        sums[1] += f32x16::load_array_ref(simd, &weights[1]) * values[1];
                        sums[2] += f32x16::load_array_ref(simd, &weights[2]) * values[2];
                        sums[3] += f32x16::load_array_ref(simd, &weights[3]) * values[3];
                    }
                }
                let sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
                output.extend_from_slice(sum.max(f32x16::splat(simd, floor)).as_slice());
            }
        }
        output
    }
}

/// For each layer the size of a step as a little-endian `f32`, and a signed byte for each weight.
static FITTED: &[u8] = include_bytes!("../../../assets/estimates/marks.bin");

/// The network was fitted on as many eights as ones, and boards have far fewer.
const RARITY: [f32; Mark::COUNT] =
    [2.5, 0.0, 0.0, 0.2, 0.6, 1.2, 1.8, 2.5, 3.0, 0.0, 0.0, 1.5, 0.0];

pub struct Network {
    level: Level,
    weights: Vec<Vec<f32>>,
}

impl Network {
    pub fn fitted() -> Self {
        let mut rest = FITTED;
        let read = |layer: &Layer| {
            let (step, bytes) = rest.split_first_chunk().expect("each layer is in the file");
            let (bytes, after) = bytes.split_at((layer.window() + 1) * layer.outputs);
            rest = after;
            bytes.iter().map(|&byte| f32::from(byte as i8) * f32::from_le_bytes(*step)).collect()
        };
        Self { level: Level::new(), weights: LAYERS.iter().map(read).collect() }
    }

    pub fn judge(&self, features: Vec<f32>) -> (Scores, Shape) {
        let last = LAYERS.len() - 1;
        let found = (0..last).fold(features, |values, layer| self.apply(layer, &values, 0.0));
        let mut shape = Shape::default();
        for (index, value) in found.into_iter().enumerate() {
            let channel = &mut shape.0[index % LAYERS[last].inputs];
            *channel = channel.max(value);
        }
        let outputs = self.apply(last, &shape.0, f32::MIN);
        (Scores(std::array::from_fn(|index| outputs[index] - RARITY[index])).normalised(), shape)
    }

    fn apply(&self, layer: usize, input: &[f32], floor: f32) -> Vec<f32> {
        let weights = self.weights[layer].as_chunks().0;
        dispatch!(self.level, simd => LAYERS[layer].apply(simd, weights, input, floor))
    }
}
