//! Prints an export of so many random games, for benchmarks: `cargo run --example many_games 5000`.

#[path = "../tests/support/device.rs"]
mod device;

use pipsweeper::internals::records::store::memory::MemoryStorage;
use std::io::Write;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = std::env::args().nth(1).ok_or("say how many games")?.parse()?;
    let mut device = device::Device::on(Box::new(MemoryStorage::default()), 1);
    device.play(games);
    Ok(std::io::stdout().write_all(&device.records.export().to_json())?)
}
