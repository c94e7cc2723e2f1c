//! AVF, Minesweeper Arbiter's format.

use super::reader::{self, Reader};
use super::{Flaw, Gesture, Replay};
use crate::mines::{Size, Square};

const QUESTION_MARKS_ON: u8 = 17;

/// The first byte is the program's version, such as 52 for 0.52, and the sixth is the level.
pub fn is_one(bytes: &[u8]) -> bool {
    matches!(bytes, [32..=63, _, _, _, _, 3..=6, ..])
}

pub fn read(bytes: &[u8]) -> Result<Replay, Flaw> {
    let mut file = Reader(bytes);
    let [.., level] = file.array::<6>()?;
    let (size, mines) = match level {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(30, 16), 99),
        _ => {
            let [width, height] = file.array()?.map(|last| usize::from(last) + 1);
            (Size::new(width, height), file.word()?)
        }
    };
    let from_one = |row: u8, column: u8| Square::new(column.wrapping_sub(1), row.wrapping_sub(1));
    let mut replay = Replay::new(file.mines(size, mines, from_one)?);

    // Filler comes before and after a text such as `[2|date|…|B212T48.21]`.
    let filler = file.until(&[b'[', b'0' + level - 3, b'|'])?;
    replay.question_marks = filler.iter().nth_back(1) == Some(&QUESTION_MARKS_ON);
    file.until(b"]")?;
    let is_first_event = |start: &[u8]| start[1] <= 1 && start[2] == 1;
    file.bytes(file.0.windows(3).position(is_first_event).ok_or(Flaw::Cut)?)?;

    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            file.array()?;
        // The clock starts from one second.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            break;
        };
        let gesture = match kind {
            1 => Gesture::Move,
            3 => Gesture::LeftDown,
            5 | 21 => Gesture::LeftUp,
            9 => Gesture::RightDown,
            11 => Gesture::BothDown,
            17 | 145 => Gesture::RightUp,
            33 => Gesture::MiddleDown,
            65 | 193 => Gesture::MiddleUp,
            _ => return Err(Flaw::Event),
        };
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        replay.push(i64::from(seconds) * 1000 + i64::from(hundredths) * 10, gesture, x, y)?;
    }
    // Newer files end in lines of text, where the player follows the skin.
    if file.until(b"Skin:").and_then(|_| file.until(b"\r")).is_ok() {
        replay.player = reader::name(file.until(b"\r")?);
    }
    Ok(replay)
}
