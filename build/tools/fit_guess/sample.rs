//! One guess of a game and how its rival digs fared, as a line of text.

use pipsweeper::internals::mines::fitting::Place;
use pipsweeper::internals::mines::{Board, Spec, Square, uniform_board};
use std::fmt;

pub const FIRST: Square = Square::new(3, 3);

pub fn board(seed: u64) -> Board {
    uniform_board(Spec::HARD, FIRST, seed)
}

pub struct Sample {
    pub seed: u64,
    /// The earlier guesses of the game.
    pub path: Vec<Place>,
    /// If not, each result is from one playout.
    pub is_exact: bool,
    /// The first is the one that was dug.
    pub rivals: Vec<Rival>,
}

pub struct Rival {
    pub place: Place,
    /// The chance to win.
    pub result: f64,
}

impl fmt::Display for Sample {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.seed, self.is_exact)?;
        self.path.iter().try_for_each(|place| write!(out, " {place}"))?;
        self.rivals.iter().try_for_each(|it| write!(out, " {}={:.4}", it.place, it.result))
    }
}

impl Sample {
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let seed = words.next()?.parse().ok()?;
        let is_exact = words.next()?.parse().ok()?;
        let mut sample = Self { seed, path: Vec::new(), is_exact, rivals: Vec::new() };
        for word in words {
            match word.split_once('=') {
                Some((place, result)) => sample
                    .rivals
                    .push(Rival { place: place.parse().ok()?, result: result.parse().ok()? }),
                None => sample.path.push(word.parse().ok()?),
            }
        }
        Some(sample)
    }
}
