//! Pieces that several scenes are built from.

pub mod charts;
pub mod effects;
pub mod ending;
pub mod figures;
pub mod help_cost;
pub mod page;
pub mod phrases;
pub mod playback;
pub mod practice;
pub mod spoken_board;
pub mod text_entry;
pub mod text_field;
pub mod toast;
