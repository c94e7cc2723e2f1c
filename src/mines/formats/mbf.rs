//! MBF: width, height, a big-endian mine count, and an x and a y for each mine.

use super::message::Message;
use super::{Fault, ReadError};
use crate::mines::{Board, Size, Square};
use crate::text::{Bytes, is_blank};

const HEADER: usize = 4;

/// The format has no place for the first dig.
pub fn write_mbf(board: &Board) -> Vec<u8> {
    let mut bytes = vec![board.size().width() as u8, board.size().height() as u8];
    bytes.extend((board.mine_count() as u16).to_be_bytes());
    bytes.extend(board.mines().flat_map(|mine| [mine.x, mine.y]));
    bytes
}

/// Whether the input is MBF and not text. A mine count's first byte is mostly a control character.
pub(super) fn is_binary(input: &mut Bytes) -> Result<bool, ReadError> {
    let is_control = |byte: &u8| *byte < b'\t';
    let start = input.peek(HEADER)?;
    let length = match (start, header(start)) {
        // No board is this wide or has a side of zero. Wide text starts so.
        ([0 | 0xfe | 0xff, ..] | [_, 0, ..], _) => return Ok(false),
        ([_, _, high, ..], _) if is_control(high) => return Ok(true),
        (_, Ok((_, length))) => length,
        (_, Err(_)) => return Ok(false),
    };
    // With thousands of mines the header could be text, so the whole board decides.
    let board = input.peek(length)?;
    Ok(parse(board).is_ok() || board.iter().any(is_control))
}

/// The board's size, and its length in bytes.
fn header(bytes: &[u8]) -> Result<(Size, usize), Fault> {
    let &[width, height, high, low, ..] = bytes else {
        return Err(Fault::MbfCut);
    };
    let width = usize::from(width);
    let height = usize::from(height);
    let size = Size::new(width, height).ok_or(Fault::MbfSize { width, height })?;
    let mines = usize::from(u16::from_be_bytes([high, low]));
    if mines > size.area() {
        return Err(Fault::TooManyMines { squares: size.area() });
    }
    Ok((size, HEADER + 2 * mines))
}

fn parse(bytes: &[u8]) -> Result<Board, Fault> {
    let (size, length) = header(bytes)?;
    let (pairs, _) = bytes.get(HEADER..length).ok_or(Fault::MbfCut)?.as_chunks();
    let mines = pairs.iter().map(|&[x, y]| Square::new(x, y));
    let mut laid = vec![false; size.area()];
    for mine @ Square { x, y } in mines.clone() {
        if !size.contains(mine) {
            return Err(Fault::MineOutside { x, y });
        }
        if std::mem::replace(&mut laid[size.index(mine)], true) {
            return Err(Fault::MineTwice { x, y });
        }
    }
    Ok(Board::new(size, mines))
}

/// Whether the bytes are one or more boards, and nothing else.
pub fn is_whole(mut bytes: &[u8]) -> bool {
    while let Ok(board) = parse(bytes) {
        bytes = &bytes[HEADER + 2 * board.mine_count()..];
    }
    matches!(bytes, b"" | b"\n" | b"\r\n")
}

/// The next of the boards that stand one after another in a binary file.
pub(super) fn read_binary(input: &mut Bytes) -> Result<Option<Board>, ReadError> {
    let start = input.peek(HEADER)?;
    // An editor or `echo` may have added a line end.
    if matches!(start, b"" | b"\n" | b"\r\n") {
        return Ok(None);
    }
    let (_, length) = header(start)?;
    let board = parse(input.peek(length)?)?;
    input.skip(length);
    Ok(Some(board))
}

/// A line's bytes, if it is all hex: in pairs, or apart with or without `0x`.
pub(super) fn hex_bytes(line: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for word in line.split(|letter| is_blank(letter) || letter == ',') {
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
        if digits.len() > 1 && digits.len() % 2 == 1 {
            return None;
        }
        for pair in digits.as_bytes().chunks(2) {
            let add = |byte, &digit| Some(byte << 4 | char::from(digit).to_digit(16)? as u8);
            bytes.push(pair.iter().try_fold(0, add)?);
        }
    }
    Some(bytes)
}

/// Reads hex on from `bytes`, which came from line `number`, and leaves there what is left over.
pub(super) fn read_hex(
    bytes: &mut Vec<u8>,
    number: &mut usize,
    lines: &mut Message,
) -> Result<Board, ReadError> {
    loop {
        match parse(bytes) {
            Ok(board) => {
                bytes.drain(..HEADER + 2 * board.mine_count());
                return Ok(board);
            }
            Err(Fault::MbfCut) => {}
            Err(fault) => return Err(fault.at(*number)),
        }
        let line = lines.read_filled()?.ok_or(Fault::MbfCut.at(*number))?;
        *number = line.number;
        bytes.extend(hex_bytes(line.text).ok_or(Fault::MbfHex.at(line.number))?);
    }
}
