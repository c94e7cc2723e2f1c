//! Pipsweeper: Minesweeper, Yatzy and Dice Hunt in one retro pixel game.
//!
//! The released interfaces are the command line, the share codes and the stored records.

mod app;
mod chance;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod cli;
mod code;
mod goals;
mod hunt;
mod job;
mod matches;
mod mines;
mod opened;
mod photo;
mod platform;
mod records;
mod scenes;
mod session;
mod share;
mod text;
mod ui;
mod words;
mod yatzy;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use cli::run;

/// The modules, for this package's own tests, benchmarks and tools. They change without notice.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    open!(code, goals, matches, opened, photo, share, text);
    #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
    open!(cli);
    open!(chance, hunt, job, mines, platform, records, scenes, session, ui, words, yatzy);
}
