//! Boards and positions as files: text, MBF, RAWVF and share codes.

mod board_text;
mod boards;
mod error;
mod mbf;
mod number;
mod positions;
mod rawvf;
mod rows;

pub use board_text::write_text;
pub use boards::{Boards, read_board};
pub use error::{Fault, ReadError};
pub(super) use mbf::is_whole as is_whole_mbf;
pub use mbf::write_mbf;
pub use number::{board_from_number, write_code};
pub use positions::Positions;
pub use positions::write_position;
pub(super) use rawvf::Header as RawvfHeader;
