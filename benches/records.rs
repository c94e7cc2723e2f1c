//! Starting, reading and saving with a keen player's 500, 5,000 and 50,000 games, in a real folder.
//! With `--export N` it prints an export of so many games instead, for other benchmarks.
#![expect(clippy::disallowed_types, reason = "never in the browser")]

#[path = "../tests/support/device.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod device;
#[path = "support/keen_player.rs"]
mod keen_player;

use device::Device;
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::store::storage::Storage;
use pipsweeper::internals::records::{Store, Timestamp};
use std::path::Path;
use std::time::Instant;

const GAMES: [usize; 3] = [500, 5_000, 50_000];
const ROUNDS: usize = 21;
const STEPS: [&str; 5] = [
    "What the first frame needs",
    "Reading the history",
    "Saving a move",
    "Saving a finished game",
    "Totals and lists",
];

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

/// As the window does it: the tidying comes afterwards.
fn save_once(device: &mut Device) {
    let report = device.store.save(device.records.take_changes());
    assert!(report.saved);
    device.records.absorb(report);
}

/// Milliseconds for each of [`STEPS`].
fn round(folder: &Path, seed: u64) -> [f64; STEPS.len()] {
    let store = || Store::new(open_storage(Some(folder)), seed, Timestamp::default());
    let (start, _) = timed(|| store().start());
    let (read, _) = timed(|| store().load());
    let mut device = Device::on(open_storage(Some(folder)), seed);
    let play = keen_player::on_hard(&mut device, 30);
    let mut without_path = play.clone();
    without_path.trace = Default::default();
    let begun = device.keep(without_path);
    device.save();
    let (keep, ()) = timed(|| {
        device.records.keep(begun);
        save_once(&mut device);
    });
    let now = device.later();
    let (finish, ()) = timed(|| {
        device.records.finish(&play.clone().into(), now);
        save_once(&mut device);
    });
    device.records.give_up(&play.info.id, now);
    assert!(device.save());
    let history = device.records.history();
    let (lists, _) =
        timed(|| (history.totals(), history.all_best_times(), history.dice_progress()));
    [start, read, keep, finish, lists]
}

fn filled(storage: Box<dyn Storage>, games: usize) -> Device {
    let mut device = Device::on(storage, 0);
    device.clock -= 365 * 86_400_000;
    for played in 1..=games {
        keen_player::play_one(&mut device);
        if played % 100 == 0 {
            assert!(device.save());
        }
    }
    device
}

fn main() {
    if let Some(games) = std::env::args().skip_while(|word| word != "--export").nth(1) {
        let device = filled(Box::new(MemoryStorage::default()), games.parse().expect("a number"));
        let mut out = std::io::BufWriter::new(std::io::stdout().lock());
        device.records.export(&mut out).expect("an open output");
        return;
    }
    let folders = GAMES.map(|games| {
        let folder = tempfile::tempdir().expect("a scratch folder");
        filled(open_storage(Some(folder.path())), games);
        folder
    });
    // In turns, so that a busy moment slows all alike.
    let rounds: Vec<_> = (1..=ROUNDS as u64)
        .map(|seed| folders.each_ref().map(|folder| round(folder.path(), seed)))
        .collect();

    println!("| Median of {ROUNDS} | 500 games | 5,000 | 50,000 |\n|---|---|---|---|");
    let row = |name: &str, unit: &str, figures: [f64; 3]| {
        println!("| {name} | {} |", figures.map(|it| format!("{it:.1} {unit}")).join(" | "));
    };
    for (step, name) in STEPS.into_iter().enumerate() {
        let median = |store: usize| {
            let mut times = Vec::from_iter(rounds.iter().map(|round| round[store][step]));
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        };
        row(name, "ms", [0, 1, 2].map(median));
    }
    let sizes = folders.each_ref().map(|folder| {
        let folders = [folder.path().to_owned(), folder.path().join("replays")];
        let files = folders.into_iter().flat_map(|it| it.read_dir().expect("a folder")).flatten();
        Vec::from_iter(files.filter_map(|file| Some(file.metadata().ok()?.len() as f64 / 1e6)))
    });
    row("Stored, with the spares", "MB", sizes.each_ref().map(|sizes| sizes.iter().sum()));
    println!("| Files | {} |", sizes.map(|sizes| sizes.len().to_string()).join(" | "));
}
