//! A small fitted network: two hidden layers, and a way straight from the inputs to the outputs.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so it gives the same on every device.

/// The units of the first hidden layer.
pub const FIRST: usize = 64;
/// A stored weight is 16 bits, in steps of one over this.
pub const STEPS: f32 = 4096.0;

/// Each layer has a row of weights for each of its inputs.
#[derive(Clone)]
pub struct Network<const INPUTS: usize, const SECOND: usize, const OUTPUTS: usize> {
    pub first: [[f32; FIRST]; INPUTS],
    pub second: [[f32; SECOND]; FIRST],
    pub last: [[f32; OUTPUTS]; SECOND],
    pub direct: [[f32; OUTPUTS]; INPUTS],
}

/// What each layer gave.
#[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "the fit reads the layers"))]
pub struct Layers<const SECOND: usize, const OUTPUTS: usize> {
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub outputs: [f32; OUTPUTS],
}

impl<const INPUTS: usize, const SECOND: usize, const OUTPUTS: usize>
    Network<INPUTS, SECOND, OUTPUTS>
{
    const WEIGHTS: usize = INPUTS * FIRST + FIRST * SECOND + SECOND * OUTPUTS + INPUTS * OUTPUTS;

    pub const ZERO: Self = Self {
        first: [[0.0; FIRST]; INPUTS],
        second: [[0.0; SECOND]; FIRST],
        last: [[0.0; OUTPUTS]; SECOND],
        direct: [[0.0; OUTPUTS]; INPUTS],
    };

    /// A file with more or fewer weights than the network stops the build.
    pub fn from_stored<const BYTES: usize>(stored: &[u8; BYTES]) -> Self {
        const { assert!(BYTES == 2 * Self::WEIGHTS, "the file does not fit the network") };
        let mut network = Self::ZERO;
        for (weight, bytes) in network.weights().zip(stored.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(*bytes)) / STEPS;
        }
        network
    }

    /// In the order in which they are stored.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights_by_layer().into_iter().flatten()
    }

    pub fn weights_by_layer(&mut self) -> [&mut [f32]; 4] {
        [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.last.as_flattened_mut(),
            self.direct.as_flattened_mut(),
        ]
    }

    pub fn run(&self, inputs: &[f32; INPUTS]) -> Layers<SECOND, OUTPUTS> {
        let first = layer(&self.first, inputs).map(|sum| sum.max(0.0));
        let second = layer(&self.second, &first).map(|sum| sum.max(0.0));
        let deep = layer(&self.last, &second);
        let direct = layer(&self.direct, inputs);
        Layers { first, second, outputs: std::array::from_fn(|place| deep[place] + direct[place]) }
    }
}

fn layer<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (row, &input) in weights.iter().zip(inputs) {
        if input != 0.0 {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
    }
    sums
}
