//! Fits the weights of `src/mines/solver/signs.rs`, and prints them:
//!
//! ```sh
//! cargo run --release --example fit_guess -- gather GAMES > samples.txt
//! cargo run --release --example fit_guess -- fit < samples.txt
//! ```
//!
//! The samples name squares and results, not signs, so one file serves for any signs.

mod fit;
mod gather;
mod sample;

use pipsweeper::internals::mines::fitting::{Counter, Sign};
use sample::Sample;
use strum::VariantArray;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match &words[..] {
        [step, games] if step == "gather" => {
            let seeds = 0..games.parse().expect("a number of games");
            seeds.flat_map(gather::samples).for_each(|sample| println!("{sample}"));
        }
        [step] if step == "fit" => {
            let mut equations = fit::Equations::default();
            let mut counter = Counter::default();
            for line in std::io::stdin().lines() {
                let sample = Sample::read(&line.expect("text")).expect("a line from `gather`");
                equations.add(&sample, &mut counter);
            }
            for (sign, weight) in Sign::VARIANTS.iter().zip(equations.weights()) {
                println!("Self::{sign:?} => {weight:.4},");
            }
        }
        _ => panic!("give `gather GAMES` or `fit`"),
    }
}
