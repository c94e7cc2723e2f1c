//! `benches/run.sh peers-yatzy` runs it.
//!
//! It fails if a target is missed.

#![expect(clippy::disallowed_types, reason = "a benchmark never runs in the browser")]

use cpu_time::ProcessTime;
use peak_alloc::PeakAlloc;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{RuleSet, solve};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};
use yatzy_solver::{Solver, State, Variant};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const RUNS: usize = 9;
/// How many times as long as ours the peer must take.
const TARGET_RATIO: f64 = 60.0;
const TARGET_MEGABYTES: f64 = 32.0;

struct Run {
    mean: f64,
    processor: Duration,
    clock: Duration,
    megabytes: f64,
}

fn measure(solve: impl FnOnce() -> f64) -> Run {
    HEAP.reset_peak_usage();
    let (heap, processor, clock) = (HEAP.current_usage(), ProcessTime::now(), Instant::now());
    let mean = solve();
    let megabytes = HEAP.peak_usage().saturating_sub(heap) as f64 / 1e6;
    Run { mean, processor: processor.elapsed(), clock: clock.elapsed(), megabytes }
}

fn print(name: &str, rule_set: RuleSet, threads: usize, run: &Run) {
    let (rules, Run { mean, megabytes, .. }) = (rule_set.name(), run);
    let [processor, clock] = [run.processor, run.clock].map(|time| time.as_secs_f64() * 1e3);
    println!(
        "{name:13}{rules:13}{threads:7}{mean:10.4}{processor:14.1}{clock:10.1}{megabytes:9.1}"
    );
}

/// The run of median time, from nothing each time, with the largest heap of any.
fn ours(rule_set: RuleSet, threads: usize) -> Run {
    let run = |_| measure(|| finish(solve(rule_set, threads, Rc::default())).mean());
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    runs.sort_by_key(|run| run.processor);
    let megabytes = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
    let run = Run { megabytes, ..runs.swap_remove(RUNS / 2) };
    print("pipsweeper", rule_set, threads, &run);
    run
}

/// The most memory that the process has held, which Linux alone tells.
fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.strip_suffix("kB")?.trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    println!("solver       rules        threads      mean  processor ms  clock ms  heap MB");
    let [_, own, ..] = RuleSet::ALL.map(|rule_set| ours(rule_set, 1));
    let megabytes = resident_megabytes().unwrap_or(own.megabytes);
    ours(RuleSet::Scandinavian, std::thread::available_parallelism()?.get());
    let peer = measure(|| Solver::build(&Variant::scandinavian()).state_value(&State::new()));
    print("yatzy-solver", RuleSet::Scandinavian, 1, &peer);
    assert!((own.mean - peer.mean).abs() < 1e-3, "the means differ");
    let ratio = peer.processor.div_duration_f64(own.processor);
    println!("\nOn one thread each: 1/{ratio:.0} of the peer's time (target: 1/{TARGET_RATIO}).");
    println!("Peak memory on one thread: {megabytes:.1} MB (target: {TARGET_MEGABYTES} MB).");
    let met = ratio >= TARGET_RATIO && megabytes <= TARGET_MEGABYTES;
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
