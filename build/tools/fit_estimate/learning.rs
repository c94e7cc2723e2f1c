//! Gradient descent on a network.

use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::yatzy::fitting::{Layers, Network, STEPS};

/// The examples of one step.
pub const BATCH: usize = 32;

/// A network, and Kingma and Ba's optimiser for it.
pub struct Learner<const INPUTS: usize, const SECOND: usize, const OUTPUTS: usize> {
    pub network: Network<INPUTS, SECOND, OUTPUTS>,
    gradient: Network<INPUTS, SECOND, OUTPUTS>,
    /// Each weight's running mean of its slope, and of that squared.
    means: Network<INPUTS, SECOND, OUTPUTS>,
    squares: Network<INPUTS, SECOND, OUTPUTS>,
}

impl<const INPUTS: usize, const SECOND: usize, const OUTPUTS: usize>
    Learner<INPUTS, SECOND, OUTPUTS>
{
    pub fn new(chance: &mut Chance) -> Self {
        let mut network = Network::ZERO;
        for weight in network.weights() {
            *weight = (chance.below(2001) as f32 - 1000.0) / 6000.0;
        }
        let mut squares = Network::ZERO;
        squares.weights().for_each(|square| *square = 1.0);
        Self { network, gradient: Network::ZERO, means: Network::ZERO, squares }
    }

    /// Notes one example, given the slope of its error at each output.
    pub fn note(
        &mut self,
        inputs: &[f32; INPUTS],
        layers: &Layers<SECOND, OUTPUTS>,
        slopes: &[f32; OUTPUTS],
    ) {
        let second = slopes_before(&self.network.last, &layers.second, slopes);
        let first = slopes_before(&self.network.second, &layers.first, &second);
        add_slopes(&mut self.gradient.direct, inputs, slopes);
        add_slopes(&mut self.gradient.last, &layers.second, slopes);
        add_slopes(&mut self.gradient.second, &layers.first, &second);
        add_slopes(&mut self.gradient.first, inputs, &first);
    }

    /// Learns from the examples that were noted since the last step.
    pub fn step(&mut self, rate: f32) {
        let limit = f32::from(i16::MAX) / STEPS;
        let layers = self.network.weights_by_layer().into_iter();
        let layers = layers.zip(self.gradient.weights_by_layer());
        let memories = self.means.weights_by_layer().into_iter();
        let memories = memories.zip(self.squares.weights_by_layer());
        for ((weights, slopes), (means, squares)) in layers.zip(memories) {
            let memories = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(memories) {
                // The small terms keep idle weights' means from becoming subnormal, which is slow.
                *mean += 0.1 * (*slope - *mean + 1e-12);
                *square += 0.002 * (*slope * *slope - *square + 1e-6);
                *weight = (*weight - rate * *mean / square.sqrt()).clamp(-limit, limit);
                *slope = 0.0;
            }
        }
    }

    pub fn stored(mut self) -> Vec<u8> {
        let stored = |weight: &mut f32| ((*weight * STEPS).round() as i16).to_le_bytes();
        self.network.weights().flat_map(stored).collect()
    }
}

/// It falls to almost nothing by the last round.
pub fn rate(round: usize, rounds: usize) -> f32 {
    0.001 * (1.005 - round as f32 / rounds as f32).powi(2)
}

/// Adds a layer's share to the gradient, given the slope at each of its outputs.
fn add_slopes<const OUT: usize>(gradient: &mut [[f32; OUT]], inputs: &[f32], slopes: &[f32; OUT]) {
    for (row, input) in gradient.iter_mut().zip(inputs).filter(|(_, input)| **input != 0.0) {
        for (sum, slope) in row.iter_mut().zip(slopes) {
            *sum += input * slope;
        }
    }
}

/// The slopes at a layer's inputs, which are zero where those were cut off at zero.
fn slopes_before<const IN: usize, const OUT: usize>(
    weights: &[[f32; OUT]; IN],
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
) -> [f32; IN] {
    let slope = |place: usize| weights[place].iter().zip(slopes).map(|(a, b)| a * b).sum();
    std::array::from_fn(|place| if inputs[place] > 0.0 { slope(place) } else { 0.0 })
}
