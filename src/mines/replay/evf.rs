//! EVF, Metasweeper's open format. Versions 0 to 4 are read. Version 3 is written, since more
//! programs read that.

use super::reader::{self, Reader};
use super::{Fairness, Figures, Flaw, Gesture, MAKER, Played, Replay};
use crate::mines::{Action, Board, Size};

const COMPLETED: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;
const QUESTION_MARKS_OFF: u8 = 0x80;
const END_WITHOUT_CHECKSUM: u8 = 255;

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
    let (mine_count, square_pixels) = (file.word()?, file.byte()?.into());
    // The mode, the 3BV and the time, and in version 4 the country and two dates.
    file.bytes(if version == 4 { 2 + 2 + 4 + 2 + 16 } else { 2 + 2 + 3 })?;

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
        counts_early_clicks: texts[0].starts_with(b"Pipsweeper"),
        stated_win: Some(flags & COMPLETED != 0),
        player: reader::name(texts[1 + before_player]),
        ..Replay::new(board)
    };
    if version == 4 {
        read_steps(&mut file, &mut replay)
    } else {
        read_events(&mut file, &mut replay)
    }?;
    Ok(replay)
}

/// Numbers 10 to 12 say only that a button changed, so which are down is followed in `held`.
fn gesture(number: u8, held: &mut [bool; 3]) -> Result<Gesture, Flaw> {
    let number = match number {
        10..=12 => 2 * (number - 9) + u8::from(held[usize::from(number) - 10]),
        _ => number,
    };
    match number {
        2..=7 => held[usize::from(number) / 2 - 1] = number % 2 == 0,
        9 => held[..2].fill(true),
        _ => {}
    }
    GESTURES.get(usize::from(number).wrapping_sub(1)).copied().ok_or(Flaw::Event)
}

fn read_events(file: &mut Reader, replay: &mut Replay) -> Result<(), Flaw> {
    let mut held = [false; 3];
    loop {
        match file.byte()? {
            END_WITHOUT_CHECKSUM => return Ok(()),
            0 => return file.bytes(32).map(drop),
            number => {
                let (at, x, y) = (file.three_bytes()?, file.word()?, file.word()?);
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
    let (mut at, mut x, mut y, mut held) = (0, 0_i16, 0_i16, [false; 3]);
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
            // What became of a square.
            100..=199 => {
                at += i64::from(file.byte()?);
                x = x.wrapping_add(file.word()? as i16);
                y = y.wrapping_add(file.word()? as i16);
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
            255 => at += i64::from(file.word()?),
            _ => return Err(Flaw::Event),
        }
    }
    let checksum = file.word()?;
    file.bytes(checksum.into()).map(drop)
}

pub fn write(replay: &Replay) -> Vec<u8> {
    let (board, size, played) = (&replay.board, replay.board.size(), Played::of(replay));
    let figures = Figures::of(&played);
    let (mode, is_fair): (u16, _) = match replay.fairness {
        Fairness::Classic => (4, true),
        Fairness::NoGuess => (5, true),
        Fairness::KnownBoard => (1, false),
        Fairness::Helped => (2, false),
        Fairness::Converted => (0, false),
    };
    let has_flags = played.game.moves().iter().any(|step| step.action == Action::Flag);
    let flag = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    // It is never marked as official: that is for the programs that ranking sites know.
    let flags = flag(figures.won, COMPLETED)
        | flag(figures.won && is_fair, FAIR)
        | flag(!has_flags, NO_FLAGS);
    let three_bytes = |millis: i32| millis.clamp(0, 0xff_ffff).to_be_bytes()[1..].to_vec();

    let mut file = vec![3, flags, QUESTION_MARKS_OFF, size.height() as u8, size.width() as u8];
    file.extend((board.mine_count() as u16).to_be_bytes());
    file.push(replay.square_pixels as u8);
    file.extend([mode, figures.bbbv as u16].map(u16::to_be_bytes).as_flattened());
    file.extend(three_bytes(figures.millis as i32));
    // After the player come a race, an id, the start, the end, a country and a device.
    for text in [MAKER, &replay.player.replace('\0', ""), "", "", "0", "0", "", ""] {
        file.extend(text.bytes().chain([0]));
    }
    let mut bits = vec![0; size.area().div_ceil(8)];
    for index in board.mines().map(|mine| size.index(mine)) {
        bits[index / 8] |= 0x80 >> (index % 8);
    }
    file.extend(bits);

    // The format's one place for a pointer that is off the board.
    let outside = [size.width(), size.height()].map(|side| side as i32 * replay.square_pixels);
    // What came before the clicks began to count is left out.
    let uncounted = played.instants.iter().rposition(|it| it.clicks.total() == 0 && !it.is_pressed);
    for (index, event) in
        replay.events.iter().enumerate().skip(uncounted.map_or(0, |last| last + 1))
    {
        let Some(place) = GESTURES.iter().position(|&gesture| gesture == event.gesture) else {
            continue;
        };
        // To a reader without question marks the square is plain already, and this would flag it.
        let is_needless = played.instants.get(index).is_some_and(|it| it.has_cleared_question);
        let spot = if replay.square_at(event).is_some() && !is_needless {
            [event.x, event.y]
        } else {
            outside
        };
        file.push(place as u8 + 1);
        file.extend(three_bytes(event.at - played.started_at));
        file.extend(spot.map(|it| (it as u16).to_be_bytes()).as_flattened());
    }
    file.push(END_WITHOUT_CHECKSUM);
    file
}
