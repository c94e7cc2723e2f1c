//! Screen readers. One description of the screen serves every platform's.

#[cfg_attr(any(target_arch = "wasm32", target_os = "android"), path = "bridged.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "desktop/mod.rs")]
mod system;

pub use system::Reader;
#[cfg(target_arch = "wasm32")]
pub use system::send_description;
