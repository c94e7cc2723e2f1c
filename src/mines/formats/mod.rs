//! Boards and positions as files: text, MBF, RAWVF, share codes and the forms that players exchange.

mod board_text;
mod boards;
mod dot_mine;
mod error;
mod mbf;
mod message;
mod number;
mod one_line;
mod position_code;
mod positions;
mod rawvf;
mod rows;
mod spoilers;

pub use board_text::write_text;
pub use boards::Boards;
pub use error::{Fault, Flaw, Format, ReadError};
pub(super) use mbf::is_whole as is_whole_mbf;
pub use mbf::write_mbf;
pub use number::{board_from_number, board_number, write_code};
pub use one_line::board_in_line;
pub use position_code::{position_from_number, write_position_code};
pub use positions::{Positions, write_position};
pub(super) use rawvf::Header as RawvfHeader;
