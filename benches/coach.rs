//! The time to make a graded board, to review a whole Hard game, and to review scattered digs
//! on the largest board.
#![expect(clippy::disallowed_types, reason = "benchmarks never run in the browser")]

use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::mines::review::review;
use pipsweeper::internals::mines::{
    Action, Game, Grade, Level, Move, Spec, State, analyse, graded_board, judge, uniform_board,
};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use strum::VariantArray;

const RUNS: u32 = 100;
const LIMIT: Duration = Duration::from_millis(50);
const SCATTERED_DIGS: usize = 2_500;
const SCATTERED_LIMIT: Duration = Duration::from_secs(2);
/// Every so many estimates, one is held against a whole count.
const CHECKED_ESTIMATE: usize = 10;

/// Digs safe squares of a 100 by 100 board at random.
fn scattered_game(mines: usize) -> Game {
    let spec = Spec::new(100, 100, mines).unwrap();
    let size = spec.size();
    let board = uniform_board(spec, size.centre(), 1);
    let mut game = Game::on_board(board.clone(), false);
    let mut chance = Chance::new(1);
    let mut square = size.centre();
    while game.moves().len() < SCATTERED_DIGS && game.state() == State::Playing {
        if !board.is_mine(square) {
            // The square may be open already.
            let _ = game.play(Move { action: Action::Dig, square, at: game.last_move_at() + 300 });
        }
        square = size.square(chance.below(size.area() as u32) as usize);
    }
    game
}

/// Returns whether it was done in time.
fn review_scattered(mines: usize) -> bool {
    let game = scattered_game(mines);
    let start = Instant::now();
    let steps = finish(review(&game, &Default::default())).steps;
    let time = start.elapsed();
    let estimates = Vec::from_iter(steps.iter().filter(|step| !step.judgement.exact));
    let mut errors = Vec::new();
    for step in estimates.iter().step_by(CHECKED_ESTIMATE) {
        let whole = finish(judge(game.rewound(step.index).position(), vec![step.made.square]));
        errors.extend(whole.exact.then_some((whole.risk - step.judgement.risk).abs()));
    }
    println!(
        "100x100, {mines} mines, {} digs: {time:.2?}; {} estimates, of which {} are off by a mean of {:.4} and at most {:.4}",
        game.moves().len(),
        estimates.len(),
        errors.len(),
        errors.iter().sum::<f64>() / errors.len().max(1) as f64,
        errors.iter().copied().fold(0.0, f64::max),
    );
    time <= SCATTERED_LIMIT
}

/// Digs one certain square at a time. Where there is none it cheats, so that the game is whole.
fn whole_game(seed: u64) -> Game {
    let size = Spec::HARD.size();
    let board = uniform_board(Spec::HARD, Spec::HARD.size().centre(), seed);
    let mut game = Game::on_board(board.clone(), false);
    let mut square = size.centre();
    while game
        .play(Move {
            action: Action::Dig,
            square,
            at: game.last_move_at() + 50 * u32::from(square.x),
        })
        .is_ok()
        && game.state() == State::Playing
    {
        let analysis = finish(analyse(game.position())).unwrap();
        let lucky =
            size.squares().find(|&it| !board.is_mine(it) && analysis.probability(it).is_some());
        square = analysis.safe.first().copied().or(lucky).unwrap();
    }
    game
}

fn main() -> ExitCode {
    let mut is_met = true;
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for &grade in Grade::VARIANTS {
            let spec = level.spec().unwrap();
            let start = Instant::now();
            for seed in 0..RUNS {
                finish(graded_board(spec, spec.size().centre(), seed.into(), grade)).unwrap();
            }
            let mean = start.elapsed() / RUNS;
            println!("{level} board, {grade}: {mean:.2?}");
            is_met &= mean <= LIMIT;
        }
    }
    let mut sum = Duration::ZERO;
    let mut slowest = Duration::ZERO;
    let mut slowest_slice = Duration::ZERO;
    for game in (0..RUNS.into()).map(whole_game) {
        let mut job = Job::new(async move { review(&game, &Default::default()).await });
        let start = Instant::now();
        let mut slice = Instant::now();
        while job.advance() {
            slowest_slice =
                slowest_slice.max(std::mem::replace(&mut slice, Instant::now()).elapsed());
        }
        sum += start.elapsed();
        slowest = slowest.max(start.elapsed());
    }
    println!(
        "Hard review: mean {:.2?}, slowest {slowest:.2?}, longest slice {slowest_slice:.2?}",
        sum / RUNS
    );
    for mines in [1_500, 2_000, 2_500, 3_000, 5_000, 7_000] {
        is_met &= review_scattered(mines);
    }
    if is_met && slowest <= LIMIT { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
