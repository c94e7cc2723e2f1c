//! A board as rows of `*` and `.`, with at most one `o`.

use super::message::Message;
use super::rows::{Alphabet, Rows, write_rows};
use super::{Fault, ReadError};
use crate::mines::{Board, Spec};
use crate::text::Line;

pub(super) const LETTERS: &str = "*.o";
static ALPHABET: Alphabet = Alphabet::new(LETTERS, Fault::BoardSquare);

/// The rows, each with its line end.
pub fn write_text(board: &Board) -> String {
    let letter = |square| {
        if board.is_mine(square) {
            '*'
        } else if board.first() == Some(square) {
            'o'
        } else {
            '.'
        }
    };
    let mut text = String::new();
    write_rows(board.size(), board.size().squares().map(letter), &mut text);
    text
}

pub(super) fn first_row(line: Line) -> Result<Rows, ReadError> {
    let mut rows = Rows::default();
    push(&mut rows, line)?;
    Ok(rows)
}

fn push(rows: &mut Rows, line: Line) -> Result<(), ReadError> {
    rows.push(line, &ALPHABET)?;
    let digs = || rows.squares.iter().filter(|&&square| square == b'o').count();
    if line.text.contains(['o', 'O']) && digs() > 1 {
        return Err(Fault::SecondFirstDig.at(line.number));
    }
    Ok(())
}

/// Reads on from the first row to the empty line that ends the board.
pub(super) fn read_rest(mut rows: Rows, lines: &mut Message) -> Result<Board, ReadError> {
    while let Some(line) = lines.read()? {
        if !line.text.is_empty() {
            push(&mut rows, line)?;
            continue;
        }
        if rows.height == 1 {
            let gap = line.number;
            read_double_spaced(&mut rows, lines, gap)?;
        }
        break;
    }
    board_of(&rows)
}

/// Mail and web pages put an empty line after every row. Enough such rows for a game are one
/// board; fewer could as well be boards of one row each.
fn read_double_spaced(rows: &mut Rows, lines: &mut Message, gap: usize) -> Result<(), ReadError> {
    while let Some(line) = lines.read()?.filter(|line| !line.text.is_empty()) {
        if rows.height == 1 && !first_row(line).is_ok_and(|row| row.width == rows.width) {
            lines.unread();
            break;
        }
        push(rows, line)?;
        if lines.read()?.is_some_and(|line| !line.text.is_empty()) {
            return Err(Fault::SpacedRows.at(gap));
        }
    }
    if (2..Spec::MIN_SIDE).contains(&rows.height) { Err(Fault::SpacedRows.at(gap)) } else { Ok(()) }
}

pub(super) fn board_of(rows: &Rows) -> Result<Board, ReadError> {
    let size = rows.size().ok_or(Fault::NoBoard)?;
    let marked =
        |letter| size.squares().filter(move |&square| rows.squares[size.index(square)] == letter);
    Ok(Board::new(size, marked(b'*')).with_first(marked(b'o').next()))
}
