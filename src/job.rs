//! Long work in resumable slices, because the browser has one thread.
//!
//! The work is written as an ordinary `async fn` that calls [`Pace::spend`] as it goes. No clock
//! is involved, so a result never depends on the speed of the device.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Work that advances one slice at a time and then holds its result.
pub enum Job<T> {
    Running(Pin<Box<dyn Future<Output = T>>>),
    Done(T),
}

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self::Running(Box::pin(work))
    }

    /// Runs the first few slices at once, so that short work is done within the frame.
    pub fn eager(work: impl Future<Output = T> + 'static) -> Self {
        let mut job = Self::new(work);
        for _ in 0..8 {
            job.advance();
        }
        job
    }

    /// Runs one slice. Returns whether there was anything left to run.
    pub fn advance(&mut self) -> bool {
        let Self::Running(work) = self else {
            return false;
        };
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            *self = Self::Done(result);
        }
        true
    }

    pub fn result(&self) -> Option<&T> {
        match self {
            Self::Running(_) => None,
            Self::Done(result) => Some(result),
        }
    }
}

/// Runs sliced work to its end at once.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// Counts work and ends the slice when enough is done. A unit is about a nanosecond on a desktop.
#[derive(Debug, Default)]
pub struct Pace {
    spent: u64,
}

impl Pace {
    const SLICE: u64 = 500_000;

    pub async fn spend(&mut self, units: u64) {
        self.spent += units;
        if self.spent >= Self::SLICE {
            self.spent = 0;
            end_slice().await;
        }
    }
}

/// Hands control back to the caller of [`Job::advance`].
pub async fn end_slice() {
    let mut rested = false;
    poll_fn(|_| if std::mem::replace(&mut rested, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}
