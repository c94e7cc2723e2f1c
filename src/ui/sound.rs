//! The sound effects, synthesised from the three voices of an 8-bit sound chip.

use super::host::Sound;
use crate::chance::Chance;
use Voice::{Noise, Square, Triangle};

pub const SAMPLE_RATE: u32 = 44_100;

/// The root mean square of every effect's loudest tenth of a second.
const LOUDNESS: f32 = 0.09;
const ATTACK_MS: u16 = 3;
/// Lets the filters ring out after the last note.
const TAIL_MS: u16 = 15;

const G4: u16 = 392;
const C5: u16 = 523;
const E5: u16 = 659;
const G5: u16 = 784;
const C6: u16 = 1047;
const E6: u16 = 1319;

#[derive(Clone, Copy)]
enum Voice {
    Square,
    Triangle,
    /// A new random level in each period.
    Noise,
}

/// A voice, its start and length in milliseconds, its first and last pitch in hertz, and its
/// strength in per cent.
struct Note(Voice, u16, u16, u16, u16, u8);

fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        // Five knocks on wood, as the dice bounce and settle.
        Sound::Throw => &[
            Note(Noise, 0, 35, 7000, 4000, 70),
            Note(Triangle, 0, 45, 620, 480, 100),
            Note(Noise, 55, 30, 8000, 5000, 60),
            Note(Triangle, 55, 40, 830, 690, 85),
            Note(Noise, 135, 30, 6500, 4000, 55),
            Note(Triangle, 135, 40, 700, 560, 80),
            Note(Noise, 195, 25, 8000, 5000, 40),
            Note(Triangle, 195, 35, 900, 760, 55),
            Note(Noise, 240, 25, 7000, 4000, 25),
            Note(Triangle, 240, 40, 660, 540, 40),
        ],
        Sound::Hold => &[Note(Triangle, 0, 90, E5, G5, 100), Note(Noise, 0, 12, 6000, 4000, 25)],
        Sound::Score => &[Note(Square, 0, 110, G5, G5, 80), Note(Square, 70, 240, C6, C6, 100)],
        Sound::Bonus => &[
            Note(Square, 0, 120, C5, C5, 70),
            Note(Square, 65, 120, E5, E5, 70),
            Note(Square, 130, 120, G5, G5, 70),
            Note(Square, 195, 120, C6, C6, 70),
            Note(Square, 260, 380, E6, E6, 60),
            Note(Triangle, 260, 380, C5, C5, 70),
        ],
        Sound::Dig => &[Note(Triangle, 0, 90, 420, 190, 100), Note(Noise, 0, 45, 3500, 1200, 35)],
        Sound::Flag => &[Note(Square, 0, 55, C5, C5, 70), Note(Triangle, 35, 90, G5, C6, 100)],
        // A pop, the numbers ticking down, and the knock of the die as it lands in the hand.
        Sound::Take => &[
            Note(Triangle, 0, 110, G4, G5, 100),
            Note(Square, 110, 50, C6, C6, 40),
            Note(Square, 190, 50, G5, G5, 40),
            Note(Square, 270, 50, E5, E5, 40),
            Note(Noise, 600, 30, 7000, 4000, 55),
            Note(Triangle, 600, 45, 700, 560, 85),
        ],
        Sound::Slip => &[Note(Square, 0, 130, 311, 294, 80), Note(Square, 120, 260, 233, 196, 100)],
        Sound::Explosion => &[
            Note(Noise, 0, 260, 6000, 1200, 70),
            Note(Noise, 0, 850, 1500, 200, 100),
            Note(Triangle, 0, 450, 150, 40, 80),
        ],
        Sound::Win => &[
            Note(Square, 0, 150, G4, G4, 65),
            Note(Square, 105, 150, C5, C5, 65),
            Note(Square, 210, 150, E5, E5, 65),
            Note(Square, 315, 280, G5, G5, 65),
            Note(Triangle, 315, 280, C5, C5, 55),
            Note(Square, 525, 150, E5, E5, 60),
            Note(Square, 630, 640, C6, C6, 50),
            Note(Triangle, 630, 640, E5, E5, 45),
            Note(Triangle, 630, 640, G4, G4, 45),
        ],
    }
}

/// The effect in mono, between −1 and 1.
pub fn samples(sound: Sound) -> Vec<f32> {
    let notes = notes(sound);
    let end = notes.iter().map(|Note(_, start, length, ..)| start + length).max().unwrap_or(0);
    let mut samples = vec![0.0; sample_count(end + TAIL_MS)];
    for note in notes {
        note.mix_into(&mut samples);
    }
    mellow(&mut samples);
    let gain = LOUDNESS / loudness(&samples);
    for sample in &mut samples {
        *sample *= gain;
    }
    samples
}

fn sample_count(millis: u16) -> usize {
    usize::from(millis) * SAMPLE_RATE as usize / 1000
}

impl Note {
    fn mix_into(&self, samples: &mut [f32]) {
        let &Self(voice, start, length, from, to, strength) = self;
        let from = f32::from(from);
        let to = f32::from(to);
        let length = sample_count(length);
        let mut chance = Chance::new(start.into());
        let mut phase = 0.0_f32;
        let mut noise = 0.0;
        for (age, sample) in samples[sample_count(start)..][..length].iter_mut().enumerate() {
            let left = 1.0 - age as f32 / length as f32;
            let step = (to + (from - to) * left) / SAMPLE_RATE as f32;
            phase += step;
            if phase >= 1.0 {
                phase -= 1.0;
                noise = chance.below(2001) as f32 / 1000.0 - 1.0;
            }
            let triangle = 4.0 * (phase - 0.5).abs() - 1.0;
            let level = match voice {
                // Edges a few samples wide keep the square from aliasing.
                Square => (triangle / (6.0 * step)).clamp(-1.0, 1.0),
                Triangle => triangle,
                Noise => noise,
            };
            let attack = (age as f32 / sample_count(ATTACK_MS) as f32).min(1.0);
            *sample += level * attack * left * left * f32::from(strength);
        }
    }
}

/// Takes off the shrill top, above about 4 kHz, and any offset, below about 50 Hz.
fn mellow(samples: &mut [f32]) {
    let mut once = 0.0;
    let mut twice = 0.0;
    let mut offset = 0.0;
    for sample in samples {
        once += 0.45 * (*sample - once);
        twice += 0.45 * (once - twice);
        offset += 0.007 * (twice - offset);
        *sample = twice - offset;
    }
}

fn loudness(samples: &[f32]) -> f32 {
    let window = sample_count(100);
    let mut energy = 0.0_f32;
    let mut most = 0.0_f32;
    for (index, sample) in samples.iter().enumerate() {
        let leaving = index.checked_sub(window).map_or(0.0, |index| samples[index]);
        energy += sample * sample - leaving * leaving;
        most = most.max(energy);
    }
    (most / window as f32).sqrt()
}
