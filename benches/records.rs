//! Start-up and saving at the stored bound of 5,000 games, and after 50,000, in a real folder.
#![expect(clippy::disallowed_types, reason = "never in the browser")]

#[path = "../tests/support/device.rs"]
mod device;

use device::Device;
use pipsweeper::internals::mines::Spec;
use pipsweeper::internals::platform::open_storage;
use std::path::Path;
use std::time::Instant;

const GAMES: [usize; 2] = [5_000, 50_000];
const ROUNDS: usize = 31;
const STEPS: [&str; 4] =
    ["Start-up", "Saving a finished game", "Saving a move", "Totals and lists"];

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

/// Milliseconds for each of [`STEPS`].
fn round(folder: &Path, seed: u64) -> [f64; STEPS.len()] {
    let (start_up, mut device) = timed(|| Device::on(open_storage(Some(folder)), seed));
    let (finish, finished) = timed(|| {
        device.play(1);
        device.save()
    });
    let play = device.mines(Spec::HARD, false, 300);
    let id = play.info.id.clone();
    let (keep, kept) = timed(|| {
        device.keep(play.clone());
        device.save()
    });
    device.records.give_up(&id, Default::default());
    assert!(finished && kept && device.save());
    let history = device.records.history();
    let (lists, _) =
        timed(|| (history.totals(), history.all_best_times(), history.dice_progress()));
    [start_up, finish, keep, lists]
}

fn main() {
    let folders = GAMES.map(|games| {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut device = Device::on(open_storage(Some(folder.path())), 0);
        for _ in 0..games / 1_000 {
            device.play(1_000);
            assert!(device.save());
        }
        folder
    });
    // In turns, so that a busy moment slows both alike.
    let rounds: Vec<_> = (1..=ROUNDS as u64)
        .map(|seed| folders.each_ref().map(|folder| round(folder.path(), seed)))
        .collect();

    println!("| Median of {ROUNDS} | 5,000 games | 50,000 games | Ratio |\n|---|---|---|---|");
    let row = |name: &str, unit: &str, [bound, past]: [f64; 2]| {
        println!("| {name} | {bound:.1} {unit} | {past:.1} {unit} | {:.2} |", past / bound);
    };
    for (step, name) in STEPS.into_iter().enumerate() {
        let median = |store: usize| {
            let mut times = Vec::from_iter(rounds.iter().map(|round| round[store][step]));
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        };
        row(name, "ms", [0, 1].map(median));
    }
    let kilobytes = folders.each_ref().map(|folder| {
        let files = folder.path().read_dir().expect("the folder").flatten();
        let sizes = files.filter_map(|file| file.metadata().ok().filter(|it| it.is_file()));
        sizes.map(|it| it.len() as f64 / 1e3).sum()
    });
    row("Stored", "KB", kilobytes);
}
