//! Boards and positions as small grids, with spaces or line ends between the rows.

use pipsweeper::internals::mines::{Board, Size, Square};

/// The grid's size, and its letter at a square.
pub fn grid(text: &str) -> (Size, impl Fn(Square) -> u8) {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged rows in {text}");
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    (size, move |square: Square| rows[usize::from(square.y)][usize::from(square.x)])
}

/// `*` is a mine and `o` the first dig.
pub fn board(text: &str) -> Board {
    let (size, letter) = grid(text);
    Board::new(size, size.squares().filter(|&square| letter(square) == b'*'))
        .with_first(size.squares().find(|&square| letter(square) == b'o'))
}

pub fn at(x: u8, y: u8) -> Square {
    Square::new(x, y)
}
