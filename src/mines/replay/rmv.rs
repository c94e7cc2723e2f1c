//! RMV 1 and 2, Viennasweeper's format.

use super::reader::{self, Reader};
use super::{Flaw, Gesture, Replay};
use crate::mines::Square;

/// In version 1, places are measured from the window's corner.
const LEFT_MARGIN: i32 = 12;
const TOP_MARGIN: i32 = 56;
const SHORT_MOVE: u8 = 28;

pub fn read(bytes: &[u8]) -> Result<Replay, Flaw> {
    let mut file = Reader(bytes);
    file.bytes(4)?;
    let version = file.word()?;
    let is_old = match version {
        1 => true,
        2 => false,
        _ => return Err(Flaw::Version(version)),
    };
    // The program that made it, in version 2, and the file's length.
    file.bytes(if is_old { 4 } else { 6 })?;
    let mut length = || file.word().map(usize::from);
    let result = if is_old { length()? } else { 0 };
    let program = length()?;
    let player = length()?;
    let board = length()?;
    let flags = length()?;
    let properties = length()?;
    let extensions = if is_old { 0 } else { length()? };
    // The lengths of the events and the checksum.
    file.bytes(4 + 2)?;
    file.bytes(result + program)?;

    let mut player = Reader(file.bytes(player)?);
    let mut board = Reader(file.bytes(board)?);
    board.bytes(4)?;
    let mut replay = Replay::new(board.board(Square::new)?);
    if player.word()? > 0 {
        replay.player = reader::name(player.counted()?);
    }
    let flags = file.bytes(flags)?;
    let properties = file.bytes(properties)?;
    replay.question_marks = properties.first() == Some(&1);
    if !is_old {
        replay.square_pixels =
            (*properties.get(6).filter(|&&side| side > 0).ok_or(Flaw::Board)?).into();
    }
    for &pair in flags.as_chunks().0.iter().skip(1) {
        let [x, y] = pair.map(|index| i32::from(index) * replay.square_pixels);
        replay.push(0, Gesture::EarlyFlag, x, y)?;
    }
    file.bytes(extensions)?;
    read_events(&mut file, is_old, &mut replay)?;
    Ok(replay)
}

fn read_events(file: &mut Reader, is_old: bool, replay: &mut Replay) -> Result<(), Flaw> {
    use Gesture::{LeftDown, LeftUp, MiddleDown, MiddleUp, Move, RightDown, RightUp};
    let left = if is_old { LEFT_MARGIN } else { 0 };
    let top = if is_old { TOP_MARGIN } else { 0 };
    let mut at = 0;
    let mut x = 0;
    let mut y = 0;
    loop {
        match file.byte()? {
            // A time stamp.
            0 if is_old => drop(file.bytes(4)?),
            kind @ 1..=7 => {
                at = i64::from(file.three_bytes()?);
                file.byte()?;
                x = i32::from(file.word()? as i16) - left;
                y = i32::from(file.word()? as i16) - top;
                let gestures = [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp];
                replay.push(at, gestures[usize::from(kind) - 1], x, y)?;
            }
            SHORT_MOVE if !is_old => {
                // The step is two signed half bytes.
                let [wait, step] = file.array()?;
                at += i64::from(wait);
                x += i32::from(step as i8 >> 4);
                y += i32::from((step << 4) as i8 >> 4);
                replay.push(at, Move, x, y)?;
            }
            // What became of a square, which playing the game tells anyway.
            9..=14 | 18..=27 => drop(file.bytes(2)?),
            ending @ 15..=17 => {
                replay.stated_win = Some(ending == 16);
                return Ok(());
            }
            _ => return Err(Flaw::Event),
        }
    }
}
