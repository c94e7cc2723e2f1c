//! Pieces that several scenes are built from.

pub mod banners;
pub mod charts;
pub mod effects;
pub mod page;
pub mod phrases;
pub mod playback;
pub mod text_entry;
pub mod text_field;
pub mod toast;
