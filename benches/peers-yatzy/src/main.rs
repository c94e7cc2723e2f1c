//! `benches/run.sh peers-yatzy` runs it, on one core.
//!
//! It fails if a target is missed.

use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{Rules, solve};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::mpsc;
use yatzy_solver::{Solver, State, Variant};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const RUNS: usize = 9;
/// How many times as long as ours the peer must take.
const TARGET_RATIO: f64 = 60.0;
const TARGET_MEGABYTES: f64 = 32.0;

/// The solved mean, and the thread's processor time in milliseconds.
fn measure(solve: impl FnOnce() -> f64) -> (f64, f64) {
    let start = ThreadTime::now();
    (solve(), start.elapsed().as_secs_f64() * 1e3)
}

fn ours(rules: Rules) -> (f64, f64) {
    measure(|| finish(solve(rules, 1, Rc::default())).mean())
}

fn print_alone(rules: Rules) {
    HEAP.reset_peak_usage();
    let heap = HEAP.current_usage();
    let mut runs: Vec<_> = (0..RUNS).map(|_| ours(rules)).collect();
    runs.sort_by(|a, b| a.1.total_cmp(&b.1));
    let ((mean, millis), megabytes) = (runs[RUNS / 2], (HEAP.peak_usage() - heap) as f64 / 1e6);
    println!("{:13}{mean:10.4}{millis:11.1}{megabytes:9.1}", rules.to_string());
}

/// A shared machine's speed swings by half within seconds. So the two take turns on one core: ours
/// solves again and again for as long as the peer takes. Returns how many times faster ours is.
fn race() -> f64 {
    let (finished, result) = mpsc::channel();
    // On the pool's one thread, where all of the peer's work is then done.
    rayon::spawn(move || {
        let solve = || Solver::build(&Variant::scandinavian()).state_value(&State::new());
        finished.send(measure(solve)).expect("the race waits for it");
    });
    let mut runs = Vec::new();
    let (peer_mean, peer) = loop {
        runs.push(ours(Rules::SCANDINAVIAN));
        if let Ok(peer) = result.try_recv() {
            break peer;
        }
    };
    assert!(runs.iter().all(|(mean, _)| (mean - peer_mean).abs() < 1e-3), "the means differ");
    let own = runs.iter().map(|(_, millis)| millis).sum::<f64>() / runs.len() as f64;
    println!("\nyatzy-solver: {peer:.0} ms. Pipsweeper: {own:.0} ms, the mean of {}.", runs.len());
    peer / own
}

/// The most memory that the process has held, which Linux alone tells.
fn resident_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.strip_suffix("kB")?.trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    println!("rules              mean  median ms  heap MB");
    Rules::CLASSIC.into_iter().for_each(print_alone);
    let megabytes = resident_megabytes().ok_or("the peak memory cannot be read")?;
    let ratio = race();
    println!("On one thread each: 1/{ratio:.0} of the peer's time (target: 1/{TARGET_RATIO}).");
    println!("Peak memory on one thread: {megabytes:.1} MB (target: {TARGET_MEGABYTES} MB).");
    let met = ratio >= TARGET_RATIO && megabytes <= TARGET_MEGABYTES;
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
