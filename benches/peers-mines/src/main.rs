//! `benches/run.sh peers-mines` runs it. Run by hand, it takes `no-guess`, `odds` or `replays` for one part.
//!
//! It needs Debian's `sgt-puzzles`, and fails if a target is missed. All times are processor time.

mod no_guess;
mod odds;
#[path = "../../support/positions.rs"]
mod positions;
mod replays;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;
use std::process::{Command, ExitCode};
use std::time::Duration;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// How many times as long as ours a peer must take.
const TARGET: f64 = 10.0;

fn main() -> Result<ExitCode> {
    let met = match std::env::args().nth(1).as_deref() {
        // Started by itself, this program is the game's own command line.
        Some("mines") => return Ok(pipsweeper::run()),
        Some("no-guess") => no_guess::compare()?,
        Some("odds") => odds::compare()?,
        Some("replays") => replays::compare()?,
        // Replays first: the heap that the others leave slows the peer threefold.
        None => replays::compare()? & no_guess::compare()? & odds::compare()?,
        Some(other) => return Err(format!("{other} is not no-guess, odds or replays").into()),
    };
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn this_program(arguments: &str) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(arguments.split(' '));
    Ok(command)
}

/// A whole process's standard output, and its user and system seconds.
fn run(command: &mut Command) -> Result<(String, f64)> {
    let children = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        Result::Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
    };
    let before = children()?;
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok((String::from_utf8(output.stdout)?, children()? - before))
}

fn own_seconds() -> Result<f64> {
    Ok(Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now()?).as_secs_f64())
}

fn mark(met: bool) -> &'static str {
    if met { "" } else { "  MISSED" }
}
