//! The time to make a graded board, and to review a whole Hard game.
#![expect(clippy::disallowed_types, reason = "benchmarks never run in the browser")]

use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::mines::review::review;
use pipsweeper::internals::mines::{
    Action, Game, Grade, Level, Move, Spec, State, analyse, graded_board, uniform_board,
};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use strum::VariantArray;

const RUNS: u32 = 100;
const LIMIT: Duration = Duration::from_millis(50);

/// Digs one certain square at a time. Where there is none it cheats, so that the game is whole.
fn whole_game(seed: u64) -> Game {
    let (size, board) =
        (Spec::HARD.size(), uniform_board(Spec::HARD, Spec::HARD.size().centre(), seed));
    let (mut game, mut square) = (Game::on_board(board.clone(), false), size.centre());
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
            let (spec, start) = (level.spec().unwrap(), Instant::now());
            for seed in 0..RUNS {
                finish(graded_board(spec, spec.size().centre(), seed.into(), grade)).unwrap();
            }
            let mean = start.elapsed() / RUNS;
            println!("{level} board, {grade}: {mean:.2?}");
            is_met &= mean <= LIMIT;
        }
    }
    let (mut sum, mut slowest, mut slowest_slice) =
        (Duration::ZERO, Duration::ZERO, Duration::ZERO);
    for game in (0..RUNS.into()).map(whole_game) {
        let mut job = Job::new(async move { review(&game, &Default::default()).await });
        let (start, mut slice) = (Instant::now(), Instant::now());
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
    if is_met && slowest <= LIMIT { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
