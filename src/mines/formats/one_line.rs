//! Other programs' boards that are one word: a ZiNi calculator's link, and a game id of Tatham's.

use super::message::Message;
use super::{Fault, board_text};
use crate::code::unescaped;
use crate::mines::{Board, Size, Spec, Square};
use crate::text::{TextError, is_blank};
use sha1_smol::Sha1;

/// The board of a link or an id anywhere in the line. `None` if it has neither.
pub fn board_in_line(line: &str) -> Option<Result<Board, Fault>> {
    let line = unescaped(line);
    line.split(is_blank).find_map(|word| read_link(word).or_else(|| read_game_id(word)))
}

/// Like [`board_in_line`], but one that is too short goes on in the next lines, as mail wraps it.
pub(super) fn read_wrapped(
    mut text: String,
    message: &mut Message,
) -> Result<Result<Board, Fault>, TextError> {
    loop {
        let fault = match board_in_line(&text).unwrap_or(Err(Fault::NoBoard)) {
            Ok(board) => return Ok(Ok(board)),
            Err(fault) => fault,
        };
        let is_short = matches!(fault, Fault::Length { found, expected } if found < expected);
        let is_rest = |rest: &str| {
            let rest = rest.trim_end_matches('.');
            !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let next = if is_short { message.read()? } else { None };
        let Some(line) = next.filter(|line| !line.text.is_empty()) else {
            return Ok(Err(fault));
        };
        if !is_rest(line.text) || board_text::first_row(line).is_ok_and(|row| row.width > 1) {
            message.unread();
            return Ok(Err(fault));
        }
        text += line.text;
    }
}

/// The letters and digits that the text begins with.
fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or("")
}

/// The number that the text begins with, and the rest. One too large is kept so.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}

/// Each square's bit in reading order, from digits of `bits` bits with the highest first.
fn bitmap(digits: &str, bits: usize, size: Size) -> Result<Vec<u8>, Fault> {
    let expected = size.area().div_ceil(bits);
    if digits.len() != expected {
        return Err(Fault::Length { found: digits.len(), expected });
    }
    let mut bytes = vec![0; size.area().div_ceil(8)];
    for (letter, start) in digits.chars().zip((0..).step_by(bits)) {
        let value = letter.to_digit(1 << bits).ok_or(Fault::Digit(letter))?;
        for index in start..size.area().min(start + bits) {
            let bit = value >> (start + bits - 1 - index) & 1;
            bytes[index / 8] |= (bit as u8) << (7 - index % 8);
        }
    }
    Ok(bytes)
}

fn board_of(size: Size, bitmap: &[u8]) -> Board {
    let is_mine = |index: &usize| bitmap[index / 8] & (0x80 >> (index % 8)) != 0;
    Board::new(size, (0..size.area()).filter(is_mine).map(|index| size.square(index)))
}

/// `b=SIZE&m=MINES`, with five squares to a digit of base 32.
fn read_link(word: &str) -> Option<Result<Board, Fault>> {
    let value = |name: &str| {
        word.split(['?', '&', '#', '"']).find_map(|part| {
            let (key, value) = part.split_once('=')?;
            key.eq_ignore_ascii_case(name).then(|| first_word(value))
        })
    };
    let mines = value("m")?;
    let size = match value("b")? {
        "1" => Some(Spec::EASY.size()),
        "2" => Some(Spec::MEDIUM.size()),
        "3" => Some(Spec::HARD.size()),
        sides => {
            let (width, height) = sides.split_at(sides.len() / 2);
            Size::new(width.parse().ok()?, height.parse().ok()?)
        }
    };
    Some(size.ok_or(Fault::Sides).and_then(|size| Ok(board_of(size, &bitmap(mines, 5, size)?))))
}

/// `WxH:X,Y,mMINES`, with four squares to a hex digit. `m` says that they are masked, and `u` or
/// nothing that they are not. The first dig is optional.
fn read_game_id(word: &str) -> Option<Result<Board, Fault>> {
    word.match_indices([':', '#']).find_map(|(place, sign)| {
        let settings = word[..place].rsplit(|it: char| !it.is_ascii_alphanumeric()).next()?;
        let (width, rest) = leading_number(settings)?;
        let (height, rest) = leading_number(rest.strip_prefix(['x', 'X'])?)?;
        let description = word[place + 1..].to_ascii_lowercase();
        let is_seed = sign == "#" && rest.starts_with('n') && !description.is_empty();
        let is_undug = description.strip_prefix('r').and_then(leading_number).is_some();
        if is_seed || is_undug {
            return Some(Err(Fault::UnlaidId));
        }
        read_description(&description, Size::new(width, height))
    })
}

fn read_description(description: &str, size: Option<Size>) -> Option<Result<Board, Fault>> {
    /// A title such as `9x9:10` is no id that has been cut.
    const LEAST_DIGITS: usize = 6;
    let coordinate = |text| {
        let (number, rest) = leading_number(text)?;
        Some((u8::try_from(number).unwrap_or(u8::MAX), rest.strip_prefix(',')?))
    };
    let dug = coordinate(description)
        .and_then(|(x, rest)| coordinate(rest).map(|(y, rest)| (Square::new(x, y), rest)));
    let first = dug.map(|(square, _)| square);
    let mines = first_word(dug.map_or(description, |(_, rest)| rest));
    let digits = mines.strip_prefix(['m', 'u']).unwrap_or(mines);
    let is_hex = digits.len() >= LEAST_DIGITS && digits.bytes().all(|it| it.is_ascii_hexdigit());
    (first.is_some() || is_hex).then(|| {
        let size = size.ok_or(Fault::Sides)?;
        let mut bitmap = bitmap(digits, 4, size)?;
        if mines.starts_with('m') {
            unmask(&mut bitmap, size.area());
        }
        let board = board_of(size, &bitmap).with_first(first);
        if board.first() == first { Ok(board) } else { Err(Fault::FirstDig) }
    })
}

/// Each half of the bytes is masked with SHA-1 digests of the other, the second half last.
fn unmask(bitmap: &mut [u8], bits: usize) {
    let padding = 8 * bitmap.len() - bits;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= u8::MAX << padding;
    }
    mask(first, second);
}

fn mask(target: &mut [u8], seed: &[u8]) {
    for (count, chunk) in target.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = Sha1::from(seed);
        hash.update(count.to_string().as_bytes());
        chunk.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}
