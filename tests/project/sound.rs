//! The synthesised effects: no clipping, no clicks, even loudness.

use pipsweeper::internals::ui::host::Sound;
use pipsweeper::internals::ui::sound::{SAMPLE_RATE, samples};
use strum::VariantArray;

const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn effects_are_short_and_leave_headroom() {
    for &sound in Sound::VARIANTS {
        let samples = samples(sound);
        assert!((50..1500).contains(&(samples.len() / MILLISECOND)), "{sound:?}");
        assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
        // Two effects at once must not clip either.
        assert!((0.1..0.5).contains(&peak(&samples)), "{sound:?}: {}", peak(&samples));
    }
}

#[test]
fn effects_rise_from_silence_and_end_in_it_without_a_jump() {
    for &sound in Sound::VARIANTS {
        let samples = samples(sound);
        assert!(peak(&samples[..4]) < 0.005, "{sound:?} starts with a click");
        assert!(peak(&samples[samples.len() - MILLISECOND..]) < 0.001, "{sound:?} is cut off");
        let steps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(peak(&steps) < 0.5 * peak(&samples), "{sound:?} jumps by {}", peak(&steps));
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.001, "{sound:?} is off centre");
    }
}

/// Measured over twice the stretch that the synthesiser levels, about as long as the ear sums.
#[test]
fn effects_are_within_four_decibels_of_each_other() {
    let decibels = Sound::VARIANTS.iter().copied().map(|sound| {
        let samples = samples(sound);
        let energy = |from: usize| -> f32 {
            samples[from..].iter().take(200 * MILLISECOND).map(|sample| sample * sample).sum()
        };
        10.0 * (0..samples.len()).step_by(5 * MILLISECOND).map(energy).fold(0.0, f32::max).log10()
    });
    let decibels = Vec::from_iter(decibels);
    assert!(decibels.iter().all(|a| decibels.iter().all(|b| a - b < 4.0)), "{decibels:?}");
}
