//! A board as Discord's bots post it: an emoji for each square, most of them between `||` marks.

use super::message::Message;
use super::{Fault, ReadError};
use crate::mines::{Board, Size};
use crate::text::is_blank;

const NUMBERS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const MINE_NAMES: [&str; 6] = ["bomb", "boom", "mine", "collision", "💣", "💥"];
/// What an uncovered empty square is named by, or drawn as.
const EMPTY_NAMES: [&str; 3] = ["square", "blank", "empty"];
const EMPTY_SHAPES: &str = "⬜⬛◻◼◽◾▫▪🔲🔳🟦🟩🟨🟧🟥🟪🟫⚪⚫🔵";

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// `None` for a mine.
    number: Option<u8>,
    is_covered: bool,
}

/// Bots have many pictures for an empty square. A mine that is taken for one is told by the
/// numbers around it.
fn number_of(emoji: &str) -> Option<u8> {
    let name =
        emoji.trim_matches(|it| is_blank(it) || matches!(it, ':' | '`')).to_ascii_lowercase();
    if MINE_NAMES.iter().any(|mine| name.contains(mine)) || matches!(&name[..], "x" | "b" | "*") {
        return None;
    }
    let named = NUMBERS.iter().position(|&number| number == name).map(|number| number as u8);
    let digit = name.bytes().next().filter(u8::is_ascii_digit).map(|digit| digit - b'0');
    named.or(digit).or(Some(0))
}

/// The emoji that the text begins with, by name or as itself, and the rest.
fn split_emoji(text: &str) -> Option<(&str, &str)> {
    if let Some(rest) = text.strip_prefix(':') {
        let is_name = |name: &str| !name.is_empty() && !name.contains(is_blank);
        return rest.split_once(':').filter(|(name, _)| is_name(name));
    }
    let first = text.chars().next()?;
    let (emoji, rest) = text.split_at(first.len_utf8());
    let rest = rest.trim_start_matches('\u{fe0f}');
    match first {
        '0'..='8' => Some((emoji, rest.strip_prefix('\u{20e3}')?)),
        '\u{25a0}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => Some((emoji, rest)),
        _ => None,
    }
}

/// Whether it tells a row with no spoilers from a line of cheers.
fn is_open_square(emoji: &str) -> bool {
    let name = emoji.to_ascii_lowercase();
    name.starts_with(|it: char| it.is_ascii_digit() || EMPTY_SHAPES.contains(it))
        || NUMBERS.contains(&&name[..])
        || EMPTY_NAMES.iter().any(|empty| name.contains(empty))
}

/// `None` unless the whole line is two squares or more.
pub(super) fn row(mut text: &str) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    let mut is_row = false;
    while !text.is_empty() {
        let covered = text.strip_prefix("||");
        let (emoji, rest) = covered.map_or(split_emoji(text), |inside| inside.split_once("||"))?;
        tiles.push(Tile { number: number_of(emoji), is_covered: covered.is_some() });
        is_row |= covered.is_some() || is_open_square(emoji);
        text = rest.trim_start_matches(is_blank);
    }
    (is_row && tiles.len() > 1).then_some(tiles)
}

/// Whether a line has too many spoilers to be a title.
pub(super) fn is_meant(text: &str) -> bool {
    text.matches("||").count() > 4
}

/// Reads on from the first row, which stood on line `start`. An uncovered square is the first dig.
pub(super) fn read_rest(
    mut tiles: Vec<Tile>,
    start: usize,
    message: &mut Message,
) -> Result<Board, ReadError> {
    let width = tiles.len();
    let mut size = Size::new(width, 1).ok_or(Fault::TooLarge.at(start))?;
    let mut lines = vec![start];
    while let Some(line) = message.read()? {
        // One row is no board yet, so it is one with an empty line after every row.
        let is_spaced = lines.get(1).is_none_or(|&second| second > start + 1);
        if line.text.is_empty() && is_spaced && lines.last() == Some(&(line.number - 1)) {
            continue;
        }
        let Some(more) = row(line.text) else {
            if is_meant(line.text) {
                return Err(Fault::Spoiler.at(line.number));
            }
            if !line.text.is_empty() {
                message.unread();
            }
            break;
        };
        if more.len() != width {
            return Err(Fault::RaggedRow { found: more.len(), expected: width }.at(line.number));
        }
        size = Size::new(width, size.height() + 1).ok_or(Fault::TooLarge.at(line.number))?;
        tiles.extend(more);
        lines.push(line.number);
    }
    let tile = |square| tiles[size.index(square)];
    let board = Board::new(size, size.squares().filter(|&square| tile(square).number.is_none()));
    if let Some(wrong) = size.squares().find(|&square| tile(square).number != board.number(square))
    {
        let column = usize::from(wrong.x) + 1;
        return Err(Fault::Miscounted { column }.at(lines[usize::from(wrong.y)]));
    }
    let uncovered = size.squares().filter(|&it| !tile(it).is_covered && !board.is_mine(it));
    let first = uncovered.min_by_key(|&square| board.number(square));
    Ok(board.with_first(first))
}
