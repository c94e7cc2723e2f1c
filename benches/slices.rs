//! The longest slice of each job that the window runs between frames: `cargo bench --bench slices`.
//! It fails if one takes too much of a frame.

#[path = "support/positions.rs"]
mod positions;

use cpu_time::ThreadTime;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::mines::*;
use pipsweeper::internals::yatzy::{Rules, Skill, autoplay, review, solve};
use std::process::ExitCode;
use std::rc::Rc;

/// Under a third of a frame at 60 Hz.
const TARGET_MILLIS: f64 = 5.0;

fn main() -> ExitCode {
    println!("job                               jobs  mean ms  slowest ms  longest slice ms");
    let longest = no_guess_boards().max(advice()).max(yatzy());
    if longest <= TARGET_MILLIS {
        return ExitCode::SUCCESS;
    }
    println!("MISSED: {TARGET_MILLIS} ms a slice");
    ExitCode::FAILURE
}

fn spec(width: usize, height: usize, mines: usize) -> Spec {
    Spec::new(width, height, mines).expect("it is a legal board")
}

fn no_guess_boards() -> f64 {
    let cases = [
        (9, 9, 30, 500),
        (30, 16, 99, 500),
        (100, 5, 150, 100),
        (100, 12, 480, 20),
        (30, 30, 240, 200),
        (100, 100, 2000, 50),
        (100, 100, 4000, 10),
    ];
    let longest = cases.map(|(width, height, mines, boards)| {
        let spec = spec(width, height, mines);
        let seeds: Vec<u64> = (0..boards).collect();
        report(&format!("no-guess {width}x{height}, {mines}"), &seeds, |&seed| {
            let first = Chance::new(seed).below(spec.size().area() as u32);
            Job::new(no_guess_board(spec, spec.size().square(first as usize), seed))
        })
    });
    longest.into_iter().fold(0.0, f64::max)
}

fn advice() -> f64 {
    let hard = (0..200).flat_map(|seed| positions::of_game(Spec::HARD, seed));
    let large = (0..12).flat_map(|seed| positions::of_game(spec(100, 100, 2000), seed));
    let is_stuck = |position: &Position| {
        finish(analyse(position.clone())).is_ok_and(|analysis| analysis.safe.len() < 3)
    };
    let large = large.enumerate().filter(|(step, position)| step % 8 == 0 || is_stuck(position));
    let sets: [(_, Vec<_>); 3] = [
        ("Hard", hard.collect()),
        ("100x100", large.map(|(_, position)| position).collect()),
        ("100x100 scattered", (1..=30).map(scattered).collect()),
    ];
    let mut longest = 0.0_f64;
    for (name, positions) in &sets {
        let odds = report(&format!("odds, {name}"), positions, |at| Job::new(analyse(at.clone())));
        let hints = report(&format!("hint, {name}"), positions, |at| Job::new(hint(at.clone())));
        let digs: Vec<_> = positions.iter().map(|at| (at, nearest_to_even_odds(at))).collect();
        let verdicts = report(&format!("verdict, {name}"), &digs, |&(at, dig)| {
            Job::new(judge(at.clone(), vec![dig]))
        });
        longest = longest.max(odds).max(hints).max(verdicts);
    }
    longest
}

/// The largest board with numbers strewn all over it, which can be past the solver's work limit.
fn scattered(seed: u64) -> Position {
    let board =
        uniform_board(spec(100, 100, 2000 + 500 * (seed as usize % 3)), Square::new(3, 3), seed);
    let mut chance = Chance::new(!seed);
    Position::new(board.size(), board.mine_count(), |square| match board.number(square) {
        Some(number) if chance.below(100) < 3 * seed as u32 => Cell::Open(number),
        _ => Cell::Hidden,
    })
}

/// The dig that takes longest to judge, since it may be a coin flip.
fn nearest_to_even_odds(position: &Position) -> Square {
    let analysis = finish(analyse(position.clone())).expect("it has a board behind it");
    let distance =
        |&square: &Square| (analysis.probability(square).unwrap_or(2.0) - 0.5).abs().to_bits();
    position.size().squares().min_by_key(distance).unwrap_or_default()
}

fn yatzy() -> f64 {
    let solves =
        report("Yatzy solve", &Rules::CLASSIC, |&rules| Job::new(solve(rules, 1, Rc::default())));
    let solution = Rc::new(finish(solve(Rules::SCANDINAVIAN, 1, Rc::default())));
    let games: Vec<_> = (0..200).map(|seed| autoplay(Skill::Easy, seed, &solution)).collect();
    solves.max(report("Yatzy review", &games, |game| {
        Job::new(review(game.clone(), 0, solution.clone()))
    }))
}

/// Prints one line for the jobs that the inputs give, and returns their longest slice.
fn report<I, T>(name: &str, inputs: &[I], start: impl Fn(&I) -> Job<T>) -> f64 {
    let mut sum = 0.0;
    let mut slowest = 0.0_f64;
    let mut longest = 0.0_f64;
    for input in inputs {
        // A job is cut at the same places every time, so the lesser of two runs sheds interrupts.
        let runs = slice_millis(start(input)).into_iter().zip(slice_millis(start(input)));
        let slices: Vec<f64> = runs.map(|(first, second)| first.min(second)).collect();
        let whole: f64 = slices.iter().sum();
        (sum, slowest) = (sum + whole, slowest.max(whole));
        longest = slices.into_iter().fold(longest, f64::max);
    }
    let jobs = inputs.len();
    let mean = sum / inputs.len() as f64;
    println!("{name:32}{jobs:6}{mean:9.2}{slowest:12.2}{longest:18.2}");
    longest
}

fn slice_millis<T>(mut job: Job<T>) -> Vec<f64> {
    let slice = || {
        let start = ThreadTime::now();
        job.advance().then(|| start.elapsed().as_secs_f64() * 1e3)
    };
    std::iter::from_fn(slice).collect()
}
