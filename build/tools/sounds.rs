//! Writes each sound effect as a WAV file: `cargo run --example sounds -- FOLDER`.

use pipsweeper::internals::ui::host::Sound;
use pipsweeper::internals::ui::sound::{SAMPLE_RATE, samples};
use std::path::PathBuf;
use strum::VariantArray;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("target/sounds".into()));
    std::fs::create_dir_all(&folder)?;
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    for &sound in Sound::VARIANTS {
        let path = folder.join(format!("{sound:?}.wav").to_lowercase());
        let mut file = hound::WavWriter::create(&path, format)?;
        for sample in samples(sound) {
            file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()?;
        println!("{}", path.display());
    }
    Ok(())
}
