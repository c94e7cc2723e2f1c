//! The figures of many games at one table.

use crate::played::{Place, Played};
use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::yatzy::{Skill, Solution};
use std::fmt;

/// A percentage, with its 95% interval.
#[derive(Clone, Copy)]
pub struct Figure {
    pub percent: f64,
    pub margin: f64,
}

/// One game's part in a mean. The positions of one game are not independent of each other.
#[derive(Clone, Copy, Default)]
struct Part {
    sum: f64,
    count: f64,
}

impl Figure {
    fn of(parts: &[Part]) -> Self {
        let count: f64 = parts.iter().map(|part| part.count).sum();
        let mean = parts.iter().map(|part| part.sum).sum::<f64>() / count;
        let squares: f64 = parts.iter().map(|part| (part.sum - mean * part.count).powi(2)).sum();
        Self { percent: 100.0 * mean, margin: 196.0 * squares.sqrt() / count }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:.2}% ± {:.2}", self.percent, self.margin)
    }
}

pub struct Tally(pub Vec<Played>);

impl Tally {
    pub fn new(skills: &[Skill], games: u32, seeds: &mut Seeds, solution: &Solution) -> Self {
        Self((0..games).map(|_| Played::new(skills, seeds.draw(), solution)).collect())
    }

    /// A seat's outright wins, among the games that `counts` lets in.
    fn wins(&self, seat: usize, luck_weight: f64, counts: fn(&Played) -> bool) -> Figure {
        let part = |game: &Played| Part {
            sum: game.results[seat].floor() - luck_weight * game.luck[seat],
            count: f64::from(counts(game)),
        };
        Figure::of(&self.0.iter().map(part).collect::<Vec<_>>())
    }

    pub fn share_of_decided(&self, seat: usize) -> Figure {
        self.wins(seat, 1.0, |game| !game.is_tie)
    }

    pub fn share_of_decided_with_luck(&self, seat: usize) -> Figure {
        self.wins(seat, 0.0, |game| !game.is_tie)
    }

    pub fn share_of_all(&self, seat: usize) -> Figure {
        self.wins(seat, 1.0, |_| true)
    }

    /// In the tenth where these seats' chances were furthest from what came of them: by how much
    /// they were too low.
    pub fn worst_tenth(&self, place: Place, seats: &[usize]) -> Figure {
        let mut tenths = vec![vec![Part::default(); self.0.len()]; 10];
        for (number, game) in self.0.iter().enumerate() {
            for claim in
                game.claims.iter().filter(|it| it.place == place && seats.contains(&it.seat))
            {
                let part = &mut tenths[((claim.chance * 10.0) as usize).min(9)][number];
                part.sum += game.outcome(claim) - claim.chance;
                part.count += 1.0;
            }
        }
        let errors = tenths.iter().map(|parts| Figure::of(parts));
        errors.max_by(|a, b| a.percent.abs().total_cmp(&b.percent.abs())).expect("there are ten")
    }
}
