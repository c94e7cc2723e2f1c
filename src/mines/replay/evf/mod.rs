//! EVF, Metasweeper's open format. Versions 0 to 4 are read.

mod write;

pub use write::write;

use super::reader::{self, Reader};
use super::{Fairness, Flaw, Gesture, Remark, Replay};
use crate::mines::{Board, Size};

const COMPLETED: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
const QUESTION_MARKS_OFF: u8 = 0x80;
const END_WITHOUT_CHECKSUM: u8 = 255;
const PAUSE: u8 = 255;
const MODE_KNOWN_BOARD: u16 = 1;
const MODE_CHEAT: u16 = 2;
const MODE_LUCKY: u16 = 8;

/// By their number, from 1.
const GESTURES: [Gesture; 9] = [
    Gesture::Move,
    Gesture::LeftDown,
    Gesture::LeftUp,
    Gesture::RightDown,
    Gesture::RightUp,
    Gesture::MiddleDown,
    Gesture::MiddleUp,
    Gesture::EarlyFlag,
    Gesture::BothDown,
];

pub fn is_one(bytes: &[u8]) -> bool {
    let (flags, settings, rest) = match bytes {
        [0..=2, flags, rest @ ..] => (*flags, 0, rest),
        [3..=8, flags, settings, rest @ ..] => (*flags, *settings, rest),
        _ => return false,
    };
    let &[height @ 1..=255, width @ 1..=255, high, low, 5..=255, ..] = rest else {
        return false;
    };
    flags & 0x07 == 0
        && settings & 0x1f == 0
        && u16::from_be_bytes([high, low]) <= u16::from(height) * u16::from(width)
}

pub fn read(bytes: &[u8]) -> Result<Replay, Flaw> {
    let mut file = Reader(bytes);
    let [version, flags] = file.array()?;
    if version > 4 {
        return Err(Flaw::Version(version.into()));
    }
    // The settings. Metasweeper has no question marks, yet does not always say that they are off.
    file.bytes((version >= 3).into())?;
    let [height, width] = file.array()?.map(usize::from);
    let size = Size::new(width, height).ok_or(Flaw::Board)?;
    let mine_count = file.word()?;
    let square_pixels = file.byte()?.into();
    let mode = file.word()?;
    // The 3BV and the time, and in version 4 the country and two dates.
    file.bytes(if version == 4 { 2 + 4 + 2 + 16 } else { 2 + 3 })?;

    let (before_player, after_player) = match version {
        0 | 1 => (0, 5),
        2 | 3 => (0, 6),
        _ => (if flags & TRANSCODED != 0 { 2 } else { 0 }, 2),
    };
    let mut texts = Vec::new();
    for _ in 0..2 + before_player + after_player {
        texts.push(file.until(&[0])?);
    }
    if version == 4 {
        let device = file.word()?;
        file.bytes(device.into())?;
    }
    let bits = file.bytes(size.area().div_ceil(8))?;
    let mines = (0..size.area()).filter(|index| bits[index / 8] << (index % 8) & 0x80 != 0);
    let board = Board::new(size, mines.map(|index| size.square(index)));
    if board.mine_count() != usize::from(mine_count) {
        return Err(Flaw::Board);
    }
    let mut replay = Replay {
        square_pixels,
        fairness: match mode {
            MODE_KNOWN_BOARD => Fairness::KnownBoard,
            MODE_CHEAT => Fairness::Helped,
            _ => Fairness::Converted,
        },
        remarks: Remark::all_in(&String::from_utf8_lossy(texts[0])),
        stated_win: Some(flags & COMPLETED != 0),
        player: reader::name(texts[1 + before_player]),
        ..Replay::new(board)
    };
    if mode == MODE_LUCKY {
        replay.remark(Remark::LuckyGuesses);
    }
    if version == 4 {
        read_steps(&mut file, &mut replay)
    } else {
        read_events(&mut file, &mut replay)
    }?;
    Ok(replay)
}

/// The buttons that are down.
#[derive(Default)]
struct Held {
    left: bool,
    right: bool,
    middle: bool,
}

/// Numbers 10 to 12 say only that a button changed, so which are down is followed in `held`.
fn gesture(number: u8, held: &mut Held) -> Result<Gesture, Flaw> {
    let gesture = match number {
        10 if held.left => Gesture::LeftUp,
        10 => Gesture::LeftDown,
        11 if held.right => Gesture::RightUp,
        11 => Gesture::RightDown,
        12 if held.middle => Gesture::MiddleUp,
        12 => Gesture::MiddleDown,
        _ => *GESTURES.get(usize::from(number).wrapping_sub(1)).ok_or(Flaw::Event)?,
    };
    match gesture {
        Gesture::LeftDown | Gesture::LeftUp => held.left = gesture == Gesture::LeftDown,
        Gesture::RightDown | Gesture::RightUp => held.right = gesture == Gesture::RightDown,
        Gesture::MiddleDown | Gesture::MiddleUp => held.middle = gesture == Gesture::MiddleDown,
        Gesture::BothDown => {
            held.left = true;
            held.right = true;
        }
        Gesture::Move | Gesture::EarlyFlag | Gesture::ToggleQuestionMarks => {}
    }
    Ok(gesture)
}

fn read_events(file: &mut Reader, replay: &mut Replay) -> Result<(), Flaw> {
    let mut held = Held::default();
    loop {
        match file.byte()? {
            END_WITHOUT_CHECKSUM => return Ok(()),
            0 => return file.bytes(32).map(drop),
            number => {
                let at = file.three_bytes()?;
                let x = file.word()?;
                let y = file.word()?;
                replay.push(at.into(), gesture(number, &mut held)?, x.into(), y.into())?;
            }
        }
    }
}

/// In version 4 each time and place is counted from the one before.
fn read_steps(file: &mut Reader, replay: &mut Replay) -> Result<(), Flaw> {
    for _own_figure in 0..file.word()? {
        file.until(&[0])?;
    }
    let mut at = 0;
    let mut x = 0_i16;
    let mut y = 0_i16;
    let mut held = Held::default();
    loop {
        match file.byte()? {
            0 => break,
            number @ 1..=80 => {
                at += i64::from(file.byte()?);
                x = x.wrapping_add(file.word()? as i16);
                y = y.wrapping_add(file.word()? as i16);
                replay.push(at, gesture(number, &mut held)?, x.into(), y.into())?;
            }
            // The game's state.
            81..=99 => at += i64::from(file.byte()?),
            // What became of a square, which a byte for its column and one for its row name.
            100..=199 => {
                at += i64::from(file.byte()?);
                file.bytes(2)?;
            }
            // One of the program's own figures, as a number or as text.
            kind @ (200 | 201) => {
                at += i64::from(file.byte()?);
                file.word()?;
                if kind == 200 {
                    file.bytes(8)?
                } else {
                    file.until(&[0])?
                };
            }
            PAUSE => at += i64::from(file.word()?),
            _ => return Err(Flaw::Event),
        }
    }
    let checksum = file.word()?;
    file.bytes(checksum.into()).map(drop)
}
