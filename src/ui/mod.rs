//! The framebuffer, and the immediate-mode widgets that draw on it.

mod canvas;
mod control;
mod dice;
mod display;
mod focus;
pub mod font;
mod frame;
mod geometry;
mod glyphs;
pub mod host;
mod input;
mod metrics;
mod palette;
mod pickers;
mod scroll;
pub mod sound;
mod sprites;
mod text;
mod tiles;
mod widgets;

pub use canvas::Canvas;
pub use control::{Control, Id, Label, Response, Role};
pub use dice::{DieLook, Pips};
pub use display::Display;
pub use focus::{Focus, Placed};
pub use frame::Ui;
pub use geometry::{Point, Rect};
pub use input::{Input, Press};
pub use metrics::Metrics;
pub use palette::{Colour, Palette};
pub use pickers::NumberEdit;
pub use scroll::Scroll;
pub use sprites::{Art, Sprite, icon};
pub use text::Style;
pub use widgets::{Button, ButtonLook};
