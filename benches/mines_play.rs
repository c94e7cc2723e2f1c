//! The win rate on each level, and the time of `best`: `cargo bench --bench mines_play [GAMES]`.
//! It fails if a target is missed.

#[path = "support/positions.rs"]
mod positions;

use cpu_time::ThreadTime;
use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use std::process::ExitCode;

/// `fit_guess` lays its boards from the seeds 0, 1, 2 and so on. Keep this series out of any tuning.
const SEED: u64 = 20_261_231;
const GAMES: u32 = 100_000;
const HARD_TARGET: f64 = 53.5;
const TIMED_GAMES: u64 = 1000;
const BEST_TARGET_MILLIS: f64 = 5.0;

fn main() -> ExitCode {
    let games = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(GAMES);
    println!("level   first    games     wins   share  95% interval  ms a game");
    win_rate("easy", Spec::EASY, 2, games);
    win_rate("medium", Spec::MEDIUM, 2, games);
    let share = win_rate("hard", Spec::HARD, 3, games);
    let millis = time_best();
    if share >= HARD_TARGET && millis < BEST_TARGET_MILLIS {
        return ExitCode::SUCCESS;
    }
    println!("MISSED: {HARD_TARGET}% on Hard, or {BEST_TARGET_MILLIS} ms a position");
    ExitCode::FAILURE
}

fn win_rate(level: &str, spec: Spec, inset: u8, games: u32) -> f64 {
    let first = Square::new(inset, inset);
    let mut seeds = Seeds::for_mines(SEED);
    let start = ThreadTime::now();
    let wins = (0..games).filter(|_| autoplay(&uniform_board(spec, first, seeds.draw()), first));
    let wins = wins.count();
    let count = f64::from(games);
    let millis = start.elapsed().as_secs_f64() * 1e3 / count;
    let share = 100.0 * wins as f64 / count;
    let margin = 1.96 * (share * (100.0 - share) / count).sqrt();
    println!(
        "{level:10}{inset},{inset}{games:9}{wins:9}{share:7.2}%{:>10}{margin:.2}{millis:11.3}",
        "±"
    );
    share
}

/// The mean milliseconds where a guess is needed, which is the slow case.
fn time_best() -> f64 {
    let mut sure = Vec::new();
    let mut guesses = Vec::new();
    for seed in 0..TIMED_GAMES {
        for position in positions::of_game(Spec::HARD, seed) {
            let is_guess = finish(analyse(position.clone())).is_ok_and(|odds| odds.safe.is_empty());
            let start = ThreadTime::now();
            std::hint::black_box(finish(best(position))).expect("it comes from play");
            let millis = start.elapsed().as_secs_f64() * 1e3;
            if is_guess { &mut guesses } else { &mut sure }.push(millis);
        }
    }
    println!("\nbest on Hard   positions  mean ms  slowest ms");
    let [_, guess] = [("a safe square", sure), ("a guess", guesses)].map(|(name, times)| {
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("{name:15}{:9}{mean:9.3}{slowest:12.2}", times.len());
        mean
    });
    guess
}
