//! Fits the network by AdamW, and writes it with a byte for each weight.

use crate::dice::Dice;
use crate::examples::{self, Example};
use crate::lettering::Fonts;
use pipsweeper::internals::mines::screenshot::fitting::{LAYERS, Layer, Mark, Scores};

const BATCH: usize = 32;
const FIRST_RATE: f32 = 0.003;
const DECAY: f32 = 0.03;
/// The share of each answer that is spread over the wrong marks, so that no score runs away.
const SMOOTHING: f32 = 0.0005;
/// Weights are stored as whole numbers up to this. Fewer values compress better.
const STEPS: f32 = 63.0;
const LAST: usize = LAYERS.len() - 1;

#[derive(Clone, Copy)]
struct Matrix<'a> {
    values: &'a [f32],
    rows: usize,
    columns: usize,
    strides: [isize; 2],
}

impl<'a> Matrix<'a> {
    fn new(values: &'a [f32], columns: usize) -> Self {
        Self { values, rows: values.len() / columns, columns, strides: [columns as isize, 1] }
    }

    fn turned(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            strides: [self.strides[1], self.strides[0]],
            ..self
        }
    }

    fn times(self, other: Self, product: &mut Vec<f32>) {
        assert_eq!(self.columns, other.rows);
        product.resize(self.rows * other.columns, 0.0);
        let [a, b] = [self.values.as_ptr(), other.values.as_ptr()];
        let [a_row, a_column] = self.strides;
        let [b_row, b_column] = other.strides;
        // SAFETY: each matrix's rows and columns come from the length of its values.
        unsafe {
            matrixmultiply::sgemm(
                self.rows,
                self.columns,
                other.columns,
                1.0,
                a,
                a_row,
                a_column,
                b,
                b_row,
                b_column,
                0.0,
                product.as_mut_ptr(),
                other.columns as isize,
                1,
            );
        }
    }
}

struct Learner {
    layer: Layer,
    /// A row for each value of the window, and one of biases.
    weights: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    /// For each output place of the batch, its window and a one.
    windows: Vec<f32>,
    window_errors: Vec<f32>,
}

impl Learner {
    fn new(layer: Layer, dice: &mut Dice) -> Self {
        let reach = (6.0 / layer.window() as f32).sqrt();
        let mut weights: Vec<f32> =
            (0..layer.window() * layer.outputs).map(|_| dice.around_zero(reach)).collect();
        weights.resize(weights.len() + layer.outputs, 0.0);
        let zeros = vec![0.0; weights.len()];
        Self {
            layer,
            weights,
            momentum: zeros.clone(),
            variance: zeros,
            windows: Vec::new(),
            window_errors: Vec::new(),
        }
    }

    /// Where each row of each window lies in the batch's input and in `windows`.
    fn each_run(layer: Layer, mut visit: impl FnMut(usize, usize, usize)) {
        let run = layer.kernel * layer.inputs;
        let mut window = 0;
        for example in 0..BATCH {
            for y in 0..layer.output_side() {
                for x in 0..layer.output_side() {
                    for row in 0..layer.kernel {
                        let line = example * layer.side + y * layer.stride + row;
                        visit(
                            (line * layer.side + x * layer.stride) * layer.inputs,
                            window + row * run,
                            run,
                        );
                    }
                    window += layer.window() + 1;
                }
            }
        }
    }

    fn forward(&mut self, input: &[f32]) -> Vec<f32> {
        let width = self.layer.window() + 1;
        self.windows.resize(BATCH * self.layer.output_side().pow(2) * width, 1.0);
        Self::each_run(self.layer, |from, to, run| {
            self.windows[to..to + run].copy_from_slice(&input[from..from + run]);
        });
        let mut output = Vec::new();
        Matrix::new(&self.windows, width)
            .times(Matrix::new(&self.weights, self.layer.outputs), &mut output);
        output
    }

    fn input_errors(&mut self, errors: &[f32]) -> Vec<f32> {
        let weights = Matrix::new(&self.weights, self.layer.outputs);
        Matrix::new(errors, self.layer.outputs).times(weights.turned(), &mut self.window_errors);
        let mut sums = vec![0.0; BATCH * self.layer.side.pow(2) * self.layer.inputs];
        Self::each_run(self.layer, |to, from, run| {
            for (sum, error) in sums[to..to + run].iter_mut().zip(&self.window_errors[from..]) {
                *sum += error;
            }
        });
        sums
    }

    fn learn(&mut self, errors: &[f32], rate: f32) {
        let mut slopes = Vec::new();
        let windows = Matrix::new(&self.windows, self.layer.window() + 1);
        windows.turned().times(Matrix::new(errors, self.layer.outputs), &mut slopes);
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, slope), (momentum, variance)) in
            self.weights.iter_mut().zip(slopes).zip(moments)
        {
            // The small terms keep unused weights from numbers so tiny that they are slow.
            *momentum += 0.1 * (slope - *momentum) + 1e-20;
            *variance += 0.005 * (slope * slope - *variance) + 1e-20;
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-6) + DECAY * *weight);
        }
    }

    fn store(&self, file: &mut Vec<u8>) {
        let step =
            self.weights.iter().fold(0.0, |most: f32, weight| most.max(weight.abs())) / STEPS;
        file.extend(step.to_le_bytes());
        for first in (0..self.layer.outputs).step_by(16) {
            for row in self.weights.chunks(self.layer.outputs) {
                file.extend(
                    row[first..first + 16].iter().map(|weight| (weight / step).round() as i8 as u8),
                );
            }
        }
    }
}

/// One step of learning. Returns how many of the batch were wrong before it.
fn step(learners: &mut [Learner], batch: &[Example], rate: f32) -> usize {
    let features = batch.iter().flat_map(|example| &example.features);
    let mut values = vec![features.map(|&value| f32::from(value) / 127.0).collect::<Vec<f32>>()];
    for learner in &mut learners[..LAST] {
        let mut output = learner.forward(&values[values.len() - 1]);
        output.iter_mut().for_each(|value| *value = value.max(0.0));
        values.push(output);
    }
    let found = &values[LAST];
    let channels = LAYERS[LAST].inputs;
    let each = found.len() / BATCH;
    let greatest = |index: usize| {
        let places =
            (index / channels * each + index % channels..).step_by(channels).take(each / channels);
        places.max_by(|&a, &b| found[a].total_cmp(&found[b])).expect("a place")
    };
    let places: Vec<usize> = (0..BATCH * channels).map(greatest).collect();
    let mut errors =
        learners[LAST].forward(&places.iter().map(|&place| found[place]).collect::<Vec<_>>());
    let mut wrong = 0;
    for (outputs, example) in errors.chunks_mut(LAYERS[LAST].outputs).zip(batch) {
        let scores = Scores(std::array::from_fn(|index| outputs[index])).normalised();
        wrong += usize::from(scores.best() != example.mark);
        outputs.fill(0.0);
        for (error, score) in outputs.iter_mut().zip(scores.0) {
            *error = score.max(-30.0).exp() - SMOOTHING / Mark::COUNT as f32;
        }
        outputs[example.mark.index()] -= 1.0 - SMOOTHING;
    }
    for (index, learner) in learners.iter_mut().enumerate().rev() {
        let mut earlier = if index > 0 { learner.input_errors(&errors) } else { Vec::new() };
        learner.learn(&errors, rate);
        if index == LAST {
            let pooled = std::mem::replace(&mut earlier, vec![0.0; found.len()]);
            places.iter().zip(pooled).for_each(|(&place, error)| earlier[place] = error);
        }
        for (error, &value) in earlier.iter_mut().zip(&values[index]) {
            *error = if value > 0.0 { *error } else { 0.0 };
        }
        errors = earlier;
    }
    wrong
}

pub fn fit(fonts: &Fonts, styles: usize, rounds: usize) -> Vec<u8> {
    let dice = &mut Dice::new(1, 0);
    let mut examples: Vec<Example> =
        (0..styles).flat_map(|_| examples::of_any_style(fonts, dice)).collect();
    println!("{} squares in {styles} styles", examples.len());
    let mut learners: Vec<Learner> =
        LAYERS.iter().map(|&layer| Learner::new(layer, dice)).collect();
    let batches = examples.len() / BATCH;
    for round in 0..rounds {
        dice.shuffle(&mut examples);
        let mut wrong = 0;
        for (done, batch) in (round * batches..).zip(examples.chunks_exact(BATCH)) {
            let left = 1.0 - done as f32 / (rounds * batches) as f32;
            wrong += step(&mut learners, batch, FIRST_RATE * left * (done as f32 / 300.0).min(1.0));
        }
        println!("Round {}: {:.2}% wrong", round + 1, 100.0 * wrong as f32 / examples.len() as f32);
    }
    let mut file = Vec::new();
    learners.iter().for_each(|learner| learner.store(&mut file));
    file
}
