//! When the records are saved and read again. The work itself is done off the frame.

use crate::platform::{self, Worker};
use crate::records::{Change, Progress, Records, Report, Store, Timestamp};
use crate::ui::host::{Event, Timed};
use std::path::Path;

/// How long the end of a game is held back for its save, so that what was shown is never lost.
const END_OF_GAME_PATIENCE: u64 = 250;
/// How long input waits for what other copies have stored.
const CATCH_UP_PATIENCE: u64 = 50;
/// How long saving may take when the game is put away, and when it exits.
const BACKGROUND_PATIENCE: u64 = 2_000;
const EXIT_PATIENCE: u64 = 60_000;
/// After so long without input, the player may have been using another copy.
const AWAY_MILLIS: u64 = 500;
const RETRY_MILLIS: u64 = 2_000;
/// How often a storage that is still opening is asked.
const OPENING_MILLIS: u64 = 20;

pub struct Saver {
    worker: Worker<Change, Report>,
    last_input: u64,
    last_try: u64,
    has_begun: bool,
}

impl Saver {
    /// Reads what a start needs. The history follows, a slice at a time.
    pub fn open(data_dir: Option<&Path>) -> (Self, Records) {
        let now = Timestamp::from_unix_millis(platform::now().unix);
        let mut store = Store::new(platform::open_storage(data_dir), platform::entropy(), now);
        let records = store.start();
        let worker = Worker::new(move |changes| store.save(changes));
        (Self { worker, last_input: 0, last_try: 0, has_begun: false }, records)
    }

    /// Goes on with reading and tidying the store. Returns whether there was any of that to do.
    pub fn work(&mut self, records: &mut Records) -> bool {
        let is_first = !std::mem::replace(&mut self.has_begun, true);
        if !is_first && matches!(records.progress(), Progress::Waiting | Progress::Done) {
            return false;
        }
        if self.worker.is_idle() {
            self.worker.hand(Vec::new());
        }
        self.worker.wait(1);
        self.take_reports(records);
        true
    }

    /// Brings the records up to date for the events that are about to be handled.
    pub fn before_frame(&mut self, records: &mut Records, events: &[Timed], now: u64) {
        let is_passing = |it: &Timed| matches!(it.event, Event::MouseMoved(_) | Event::MouseAway);
        let has_input = !events.iter().all(is_passing);
        let is_back = events.iter().any(|it| it.event == Event::Foreground)
            || (has_input && now > self.last_input + AWAY_MILLIS);
        if has_input {
            self.last_input = now;
        }
        if is_back && records.progress() == Progress::Done && records.failure().is_none() {
            self.worker.hand(Vec::new());
            self.worker.wait(CATCH_UP_PATIENCE);
        }
        self.take_reports(records);
    }

    /// Saves what the frame changed. Returns when to try again, if the storage fails or is opening.
    pub fn after_frame(
        &mut self,
        records: &mut Records,
        events: &[Timed],
        now: u64,
    ) -> Option<u64> {
        let changes = records.take_changes();
        let is_put_away = events.iter().any(|it| it.event == Event::Background);
        let is_failing = records.failure().is_some();
        let pause = match records.progress() {
            Progress::Waiting => Some(OPENING_MILLIS),
            Progress::Reading | Progress::Tidying | Progress::Done => {
                is_failing.then_some(RETRY_MILLIS)
            }
        };
        let is_retry_due = pause.is_some_and(|pause| is_put_away || now >= self.last_try + pause);
        let ends_game = changes.iter().any(Change::ends_game);
        if !changes.is_empty() || is_retry_due {
            self.worker.hand(changes);
            self.last_try = now;
        }
        if is_put_away {
            self.worker.wait(BACKGROUND_PATIENCE);
        } else if ends_game {
            self.worker.wait(END_OF_GAME_PATIENCE);
        }
        pause.map(|pause| self.last_try + pause)
    }

    /// Waits for every save, and gives what could not be saved a last chance.
    pub fn close(&mut self, records: &mut Records) {
        self.worker.wait(EXIT_PATIENCE);
        self.take_reports(records);
        if records.failure().is_some() {
            self.worker.hand(Vec::new());
            self.worker.wait(EXIT_PATIENCE);
        }
    }

    fn take_reports(&mut self, records: &mut Records) {
        for report in self.worker.answers() {
            records.absorb(report);
        }
    }
}
