//! The framebuffer, and the immediate-mode widgets that draw on it.

pub mod host;
pub mod sound;
