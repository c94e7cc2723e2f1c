//! Sound through rodio.
#![expect(clippy::disallowed_methods, reason = "never in the browser")]

use rodio::buffer::SamplesBuffer;
use rodio::{OutputStream, OutputStreamBuilder};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// The device is closed this long after the start of the last sound, since an open one keeps the
/// computer awake.
const LINGER: Duration = Duration::from_secs(10);

/// The device has been unplugged.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Its thread starts with the first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<SamplesBuffer>>);

impl Speaker {
    pub fn play(&mut self, rate: u32, samples: Vec<f32>) {
        let sounds = self.0.get_or_insert_with(|| {
            let (sounds, queue) = channel();
            std::thread::spawn(move || serve(&queue));
            sounds
        });
        let _ = sounds.send(SamplesBuffer::new(1, rate, samples));
    }
}

fn serve(queue: &Receiver<SamplesBuffer>) {
    while let Ok(first) = queue.recv() {
        let mut device = None;
        let later = std::iter::from_fn(|| queue.recv_timeout(LINGER).ok());
        for sound in std::iter::once(first).chain(later) {
            if HAS_FAILED.swap(false, Ordering::SeqCst) || device.is_none() {
                device = open_device();
            }
            if let Some(device) = &device {
                device.mixer().add(sound);
            }
        }
    }
}

fn open_device() -> Option<OutputStream> {
    let device = OutputStreamBuilder::from_default_device().ok()?;
    let device = device.with_error_callback(|_| HAS_FAILED.store(true, Ordering::SeqCst));
    let mut stream = device.open_stream_or_fallback().ok()?;
    stream.log_on_drop(false);
    Some(stream)
}
