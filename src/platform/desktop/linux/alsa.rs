//! Sound through ALSA, which is loaded at run time so that the game builds and runs without it.
#![expect(clippy::disallowed_methods, reason = "never in the browser")]

use macroquad::miniquad::native::module::Module;
use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{Receiver, Sender, channel};

const PLAYBACK: c_int = 0;
const SIGNED_16_BITS: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const LATENCY_MICROS: c_uint = 40_000;
const CHUNK: usize = 512;
/// The device stays open this long after a sound, so that the next starts at once.
const LINGER_SECONDS: usize = 2;

/// Its thread starts with the first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<Vec<f32>>>);

impl Speaker {
    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        let sounds = self.0.get_or_insert_with(|| {
            let (sounds, queue) = channel();
            std::thread::spawn(move || serve(rate, &queue));
            sounds
        });
        let _ = sounds.send(samples);
    }
}

fn serve(rate: u32, queue: &Receiver<Vec<f32>>) {
    let Some(alsa) = Alsa::load() else { return };
    while let Ok(first) = queue.recv() {
        let Some(device) = alsa.open(rate) else { continue };
        let mut ahead = VecDeque::from(first);
        let mut silence = 0;
        while silence < LINGER_SECONDS * rate as usize {
            for sound in queue.try_iter() {
                mix(&mut ahead, &sound);
            }
            silence = if ahead.is_empty() { silence + CHUNK } else { 0 };
            // The cast clips.
            let next = |_| (ahead.pop_front().unwrap_or(0.0) * f32::from(i16::MAX)) as i16;
            if !device.write(&std::array::from_fn(next)) {
                break;
            }
        }
    }
}

/// Adds a sound that starts now to the samples that are still to play.
fn mix(ahead: &mut VecDeque<f32>, sound: &[f32]) {
    ahead.resize(ahead.len().max(sound.len()), 0.0);
    for (sum, sample) in ahead.iter_mut().zip(sound) {
        *sum += sample;
    }
}

type Pcm = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, Pcm);

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_up: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    _library: Module,
}

/// With no sound card, ALSA would print a screenful.
extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: Pcm,
) {
}

impl Alsa {
    fn load() -> Option<Self> {
        let library = Module::load("libasound.so.2").ok()?;
        let on_error: unsafe extern "C" fn(ErrorHandler) -> Pcm =
            library.get_symbol("snd_lib_error_set_local").ok()?;
        // SAFETY: the handler has the signature that ALSA calls, and reads no argument.
        unsafe { on_error(say_nothing) };
        Some(Self {
            open: library.get_symbol("snd_pcm_open").ok()?,
            set_up: library.get_symbol("snd_pcm_set_params").ok()?,
            write: library.get_symbol("snd_pcm_writei").ok()?,
            recover: library.get_symbol("snd_pcm_recover").ok()?,
            close: library.get_symbol("snd_pcm_close").ok()?,
            _library: library,
        })
    }

    fn open(&self, rate: u32) -> Option<Device<'_>> {
        let mut pcm = std::ptr::null_mut();
        // SAFETY: the name ends in a zero, and `pcm` is used only if it was opened.
        unsafe {
            if (self.open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Device { alsa: self, pcm };
            let channels = 1;
            let resample = 1;
            let format = SIGNED_16_BITS;
            ((self.set_up)(pcm, format, INTERLEAVED, channels, rate, resample, LATENCY_MICROS) >= 0)
                .then_some(device)
        }
    }
}

struct Device<'a> {
    alsa: &'a Alsa,
    pcm: Pcm,
}

impl Device<'_> {
    /// Waits for room. Returns false if the device is gone.
    fn write(&self, chunk: &[i16; CHUNK]) -> bool {
        // SAFETY: the device is open for one channel, so the chunk is `CHUNK` frames.
        unsafe {
            let write = || (self.alsa.write)(self.pcm, chunk.as_ptr(), CHUNK as c_ulong);
            let written = write();
            written >= 0
                || ((self.alsa.recover)(self.pcm, written as c_int, 1) >= 0 && write() >= 0)
        }
    }
}

impl Drop for Device<'_> {
    fn drop(&mut self) {
        // SAFETY: it is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_sound_plays_over_the_rest_of_the_old() {
        let mut ahead = VecDeque::from([0.25, 0.25]);
        mix(&mut ahead, &[0.5, -0.25, 0.125]);
        mix(&mut ahead, &[0.125]);
        assert_eq!(ahead, [0.875, 0.0, 0.125]);
    }
}
