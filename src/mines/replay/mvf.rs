//! MVF, Minesweeper Clone's format. It records the state of the buttons, not their changes.

use super::reader::{self, Reader};
use super::{Flaw, Gesture, Replay};
use crate::mines::Square;

const SIGNATURE: &[u8] = b"\x11Minesweeper";
/// Before 0.97 a file began with its board, which was one of the three levels.
pub const OLD_STARTS: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];

#[derive(Clone, Copy, Default)]
struct MouseState {
    at: i64,
    x: i32,
    y: i32,
    /// Left, right and middle.
    buttons: [bool; 3],
}

pub fn is_one(bytes: &[u8]) -> bool {
    let is_old = |start: &[u8; 4]| {
        bytes.starts_with(start) && matches!(bytes.get(4 + 2 * usize::from(start[3])), Some(0 | 1))
    };
    // One copy of 0.97 has zeros for a signature, and then the month and the day.
    let is_unsigned = matches!(bytes, [0, 0, _, _, _, _, _, 1..=12, 0..=31, 7, ..]);
    bytes.starts_with(SIGNATURE) || is_unsigned || OLD_STARTS.iter().any(is_old)
}

pub fn read(bytes: &[u8]) -> Result<Replay, Flaw> {
    let from = |start: usize| bytes.get(start..).map(Reader).ok_or(Flaw::Cut);
    match (bytes.first(), bytes.get(27)) {
        (Some(0), _) => read_shuffled(from(7)?, false),
        // The last digit of the copyright's year tells the version.
        (Some(0x11), Some(b'5' | b'8')) => read_shuffled(from(74)?, false),
        (Some(0x11), Some(b'6' | b'7')) => read_shuffled(from(71)?, true),
        (Some(0x11), Some(&year)) => Err(Flaw::Version(2000 + u16::from(year.wrapping_sub(b'0')))),
        (Some(0x11), None) => Err(Flaw::Cut),
        _ => read_old(from(0)?),
    }
}

/// Adds the events that lead from one state to the next.
fn note_state(replay: &mut Replay, before: &mut MouseState, now: MouseState) -> Result<(), Flaw> {
    use Gesture::{LeftDown, LeftUp, MiddleDown, MiddleUp, Move, RightDown, RightUp};
    if (now.x, now.y) != (before.x, before.y) {
        replay.push(now.at, Move, now.x, now.y)?;
    }
    for (is_down, gestures) in
        [(true, [LeftDown, RightDown, MiddleDown]), (false, [LeftUp, RightUp, MiddleUp])]
    {
        for (button, gesture) in gestures.into_iter().enumerate() {
            if now.buttons[button] == is_down && before.buttons[button] != is_down {
                replay.push(now.at, gesture, now.x, now.y)?;
            }
        }
    }
    *before = now;
    Ok(())
}

/// From 0.97 on, the bits of each state are shuffled. `is_wide` is for the releases of 2006 and 2007.
fn read_shuffled(mut file: Reader, is_wide: bool) -> Result<Replay, Flaw> {
    // The date, the level, the mode and the time.
    file.bytes(7 + 2 + 3)?;
    let stated_win = if is_wide { None } else { Some(file.word()? == file.word()?) };
    // The counts of clicks.
    file.bytes(if is_wide { 0 } else { 6 })?;
    let question_marks = file.byte()? != 0;
    let board = file.board(|x, y| Square::new(x.wrapping_sub(1), y.wrapping_sub(1)))?;
    let player = reader::name(file.counted()?);
    let mut replay = Replay { stated_win, question_marks, player, ..Replay::new(board) };

    let length = if is_wide { 6 } else { 5 };
    let order = bit_order(file.word()?, length);
    let mut before = MouseState::default();
    for _ in 0..file.three_bytes()? {
        let stored = file.bytes(length)?;
        let mut bits = 0_u64;
        for (place, &bit) in order.iter().enumerate() {
            bits |= u64::from(stored[bit / 8] >> (bit % 8) & 1) << place;
        }
        let mut take = |count: u32| {
            let field = bits % (1 << count);
            bits >>= count;
            field as i32
        };
        let [right, middle, left] = [take(1), take(1), take(1)].map(|bit| bit == 1);
        let y = if is_wide { take(11) - 32 } else { take(9) };
        let x = if is_wide { take(11) - 32 } else { take(9) };
        let at = if is_wide { take(22) } else { take(7) * 10 + take(10) * 1000 };
        note_state(
            &mut replay,
            &mut before,
            MouseState { at: at.into(), x, y, buttons: [left, right, middle] },
        )?;
    }
    Ok(replay)
}

/// Where each bit of a state is stored: the places of some digits, sorted by those digits.
fn bit_order(key: u16, bytes: usize) -> Vec<usize> {
    let root = f64::from(key).sqrt();
    let raised_root = (f64::from(key) + 1000.0).sqrt();
    let third = (root + 1000.0).sqrt();
    let fourth = (raised_root + 1000.0).sqrt();
    let waves = [
        (third + 1000.0).cos(),
        raised_root.sqrt().sin(),
        third.cos(),
        (root.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let digit = |place: usize| {
        let number = (waves[place / 8].abs() * 1e8).round_ties_even() as u32;
        number / 10_u32.pow(7 - place as u32 % 8) % 10
    };
    let mut order = Vec::from_iter(0..8 * bytes);
    order.sort_by_cached_key(|&place| digit(place));
    order
}

fn read_old(mut file: Reader) -> Result<Replay, Flaw> {
    let mut replay = Replay::new(file.board(Square::new)?);
    replay.question_marks = file.array::<2>()?[0] != 0;

    // The file ends in the time, from 0.76 on a name, and a checksum whose form tells the version.
    let from_end = |count: usize| file.0.iter().nth_back(count - 1).copied().ok_or(Flaw::Cut);
    let (name, checksum) = match (from_end(1)?, from_end(13)?) {
        (b'0'..=b'9', b' ') => (100, 10),
        (b'0'..=b'9', _) => (0, 10),
        _ => (100, 22),
    };
    let states = file.bytes(file.0.len().checked_sub(3 + name + checksum).ok_or(Flaw::Cut)?)?;
    let end = i64::from(file.word()?) * 1000 + i64::from(file.byte()?) * 10;
    replay.player = reader::name(file.bytes(name)?);

    let mut before = MouseState::default();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in states.as_chunks().0 {
        let at = i64::from(seconds) * 1000 + i64::from(hundredths) * 10;
        if at < before.at || at > end {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        let buttons = [1, 4, 2].map(|bit| buttons & bit != 0);
        note_state(&mut replay, &mut before, MouseState { at, x, y, buttons })?;
    }
    // A cut file has events where the time should be, and they do not lead up to that.
    if end - before.at > 1000 || replay.events.is_empty() {
        return Err(Flaw::Cut);
    }
    // The release that ended the game is not recorded.
    let released = MouseState { at: end, buttons: [false; 3], ..before };
    note_state(&mut replay, &mut before, released)?;
    Ok(replay)
}
