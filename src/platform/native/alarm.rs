//! The timed wake that miniquad's sleeping loop lacks.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

pub struct Alarm(Sender<Option<u64>>);

impl Alarm {
    /// `ring` is called on a thread of the alarm's own.
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, times) = channel();
        std::thread::spawn(move || {
            let mut time = None;
            loop {
                time = match times.recv_timeout(time.map_or(Duration::MAX, super::time_until)) {
                    Ok(time) => time,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// Replaces the time to ring at, by the steady clock.
    pub fn set(&self, time: Option<u64>) {
        let _ = self.0.send(time);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::now;

    #[test]
    fn it_rings_once_at_the_latest_time_set_and_not_before() {
        let (ring, rings) = channel();
        let alarm = Alarm::new(move || ring.send(now().steady).unwrap());
        let time = now().steady + 20;
        alarm.set(Some(time + 3_600_000));
        alarm.set(Some(time));
        assert!(rings.recv().unwrap() >= time);
        drop(alarm);
        assert!(rings.recv().is_err());
    }
}
