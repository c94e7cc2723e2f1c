//! `cargo run --release --manifest-path benches/peers-yatzy/Cargo.toml`

#![expect(clippy::disallowed_types, reason = "a benchmark never runs in the browser")]

use peak_alloc::PeakAlloc;
use pipsweeper::internals::job::Job;
use pipsweeper::internals::yatzy::{RuleSet, solve};
use std::rc::Rc;
use std::time::{Duration, Instant};
use yatzy_solver::{Solver, State, Variant};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const RUNS: usize = 9;

struct Run {
    mean: f64,
    time: Duration,
    megabytes: f64,
}

fn measure(solve: impl FnOnce() -> f64) -> Run {
    HEAP.reset_peak_usage();
    let (before, start) = (HEAP.current_usage(), Instant::now());
    let mean = solve();
    Run { mean, time: start.elapsed(), megabytes: (HEAP.peak_usage() - before) as f64 / 1e6 }
}

fn print(name: &str, rule_set: RuleSet, threads: usize, run: &Run, slice: &str) {
    let (rules, millis) = (rule_set.name(), run.time.as_secs_f64() * 1e3);
    let Run { mean, megabytes, .. } = run;
    println!("{name:13}{rules:13}{threads:7}{mean:10.4}{millis:10.1}{megabytes:9.1}{slice:>18}");
}

/// The run of median time, from nothing each time.
fn ours(rule_set: RuleSet, threads: usize) -> Run {
    let run = |_| {
        let mut longest = Duration::ZERO;
        let run = measure(|| {
            let mut job = Job::new(solve(rule_set, threads, Rc::default()));
            loop {
                let start = Instant::now();
                job.advance();
                longest = longest.max(start.elapsed());
                if let Some(solution) = job.result() {
                    return solution.mean();
                }
            }
        });
        (run, longest)
    };
    let mut runs: Vec<_> = (0..RUNS).map(run).collect();
    runs.sort_by_key(|(run, _)| run.time);
    let (run, longest) = runs.swap_remove(RUNS / 2);
    print("pipsweeper", rule_set, threads, &run, &format!("{:.2}", longest.as_secs_f64() * 1e3));
    run
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    println!("solver       rules        threads      mean        ms  heap MB  longest slice ms");
    let [_, own, ..] = RuleSet::ALL.map(|rule_set| ours(rule_set, 1));
    ours(RuleSet::Scandinavian, std::thread::available_parallelism()?.get());
    // Linux alone tells this, and it must be read before the peer raises it.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peer = measure(|| Solver::build(&Variant::scandinavian()).state_value(&State::new()));
    print("yatzy-solver", RuleSet::Scandinavian, 1, &peer, "");
    assert!((own.mean - peer.mean).abs() < 1e-3, "the means differ");
    let ratio = peer.time.div_duration_f64(own.time);
    println!("\nOn one thread each: 1/{ratio:.0} of the peer's time (target: 1/60).");
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("The whole process's peak before the peer: {} (target: 32 MB).", peak.trim());
    }
    Ok(())
}
