//! The signals that end a program, as an event, so that the game saves first.
#![expect(clippy::disallowed_methods, reason = "never in the browser")]

use crate::platform::inbox;
use crate::ui::host::Event;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// A second signal ends the program at once, in case the first could not.
pub fn watch() {
    let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGHUP]) else { return };
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        signals.next();
        inbox::post([Event::Terminated]);
        if let Some(signal) = signals.next() {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}
