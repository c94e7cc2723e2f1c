//! The window, the clocks, sound and storage on each platform. It knows no game.
//!
//! Each platform's module has the same few items, and the rest of the game sees only one of them.

mod inbox;
mod reader;
mod surface;
mod typing;
mod window;

#[cfg(any(target_arch = "wasm32", target_os = "android", test))]
mod bridge;
#[cfg(not(target_arch = "wasm32"))]
mod native;

#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
mod host;

#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub use bridge::setting;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use host::decode_photo;
#[cfg(target_arch = "wasm32")]
pub use host::{Worker, entropy, now, threads};
pub use host::{locale, open_storage};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Worker, entropy, now, threads};
pub use reader::Reader;
#[cfg(target_arch = "wasm32")]
pub use reader::send_description;
pub use window::{Setup, Window, open_window};
