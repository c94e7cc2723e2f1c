//! Pipsweeper: Minesweeper and Yatzy in one retro pixel game.
//!
//! The released interfaces are the command line, the share codes and the stored records.

mod chance;
mod job;
mod mines;
mod platform;
mod records;
mod ui;
mod words;
mod yatzy;

/// The modules, for this package's own tests, benchmarks and tools. They change without notice.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    open!(chance, job, mines, platform, records, ui, words, yatzy);
}
