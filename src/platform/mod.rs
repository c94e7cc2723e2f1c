//! The window, the clocks, sound and storage on each platform. It knows no game.

mod desktop;
mod native;

pub use desktop::{locale, open_storage};
pub use native::{entropy, now, threads};
