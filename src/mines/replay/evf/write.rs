//! Writes version 3, which more programs read, unless the game is too long for its clock.

use super::{
    COMPLETED, END_WITHOUT_CHECKSUM, FAIR, GESTURES, MODE_CHEAT, MODE_KNOWN_BOARD, MODE_LUCKY,
    NO_FLAGS, PAUSE, QUESTION_MARKS_OFF,
};
use crate::mines::Action;
use crate::mines::replay::{Fairness, Figures, Gesture, MouseEvent, Played, Remark, Replay};

const MODE_STANDARD: u16 = 0;
/// The first dig opens an area.
const MODE_WINDOWS_7: u16 = 4;
const MODE_NO_GUESS: u16 = 5;
/// Version 3 has three bytes for a time.
const LONGEST_IN_VERSION_3: u32 = 0xff_ffff;

pub fn write(replay: &Replay) -> Vec<u8> {
    let played = Played::of(replay);
    let figures = Figures::of(&played);
    let size = replay.board.size();
    let is_long = figures.millis > LONGEST_IN_VERSION_3;

    let mut file = vec![if is_long { 4 } else { 3 }, summary(replay, &played, figures.won)];
    file.extend([QUESTION_MARKS_OFF, size.height() as u8, size.width() as u8]);
    file.extend((replay.board.mine_count() as u16).to_be_bytes());
    file.push(replay.square_pixels as u8);
    file.extend(mode(replay).to_be_bytes());
    file.extend((figures.bbbv as u16).to_be_bytes());
    let maker = replay.maker();
    let player = replay.player.replace('\0', "");
    if is_long {
        file.extend(figures.millis.to_be_bytes());
        // No country, start or end.
        file.extend(b"XX");
        file.extend([0; 16]);
        // After the player come a race and an id, and then the length of a device's id.
        add_texts(&mut file, &[&maker, &player, "", ""]);
        file.extend([0, 0]);
        add_mines(&mut file, replay);
        add_steps(&mut file, &events(replay, &played));
    } else {
        file.extend(&figures.millis.to_be_bytes()[1..]);
        // After the player come a race, an id, the start, the end, a country and a device.
        add_texts(&mut file, &[&maker, &player, "", "", "0", "0", "", ""]);
        add_mines(&mut file, replay);
        add_events(&mut file, &events(replay, &played));
    }
    file
}

/// It is never marked as official: that is for the programs that ranking sites know.
fn summary(replay: &Replay, played: &Played, is_won: bool) -> u8 {
    let is_fair = matches!(replay.fairness, Fairness::Classic | Fairness::NoGuess)
        && replay.remarks.is_empty();
    let has_flags = played.game.moves().iter().any(|step| step.action == Action::Flag);
    let bit = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    bit(is_won, COMPLETED) | bit(is_won && is_fair, FAIR) | bit(!has_flags, NO_FLAGS)
}

fn mode(replay: &Replay) -> u16 {
    match replay.fairness {
        Fairness::Helped => MODE_CHEAT,
        Fairness::KnownBoard => MODE_KNOWN_BOARD,
        _ if replay.remarks.contains(&Remark::LuckyGuesses) => MODE_LUCKY,
        Fairness::Classic => MODE_WINDOWS_7,
        Fairness::NoGuess => MODE_NO_GUESS,
        Fairness::Converted => MODE_STANDARD,
    }
}

fn add_texts(file: &mut Vec<u8>, texts: &[&str]) {
    for text in texts {
        file.extend(text.bytes().chain([0]));
    }
}

fn add_mines(file: &mut Vec<u8>, replay: &Replay) {
    let size = replay.board.size();
    let mut bits = vec![0; size.area().div_ceil(8)];
    for index in replay.board.mines().map(|mine| size.index(mine)) {
        bits[index / 8] |= 0x80 >> (index % 8);
    }
    file.extend(bits);
}

/// The events from the first press that has left something on the board, timed from the first dig.
fn events(replay: &Replay, played: &Played) -> Vec<MouseEvent> {
    let size = replay.board.size();
    // The format's one place for a pointer that is off the board.
    let off_board = |event| MouseEvent {
        x: size.width() as i32 * replay.square_pixels,
        y: size.height() as i32 * replay.square_pixels,
        ..event
    };
    let untouched = played.instants.iter().rposition(|it| !it.is_started && !it.has_flags);
    // Only question marks make clicks count that have left no flag.
    let mut earlier_marks = untouched.map_or(0, |last| played.instants[last].clicks.right);
    let mut events = Vec::new();
    for instant in &played.instants[untouched.map_or(0, |last| last + 1)..] {
        let mut event = MouseEvent { at: instant.at.into(), ..instant.event };
        if replay.square_at(&event).is_none() {
            event = off_board(event);
        }
        let with = |gesture| MouseEvent { gesture, ..event };
        match event.gesture {
            Gesture::LeftUp if events.is_empty() => events.extend([with(Gesture::LeftDown), event]),
            Gesture::RightDown if events.is_empty() => {
                events.push(event);
                for _ in 0..std::mem::take(&mut earlier_marks) {
                    events.extend([with(Gesture::RightUp), event].map(off_board));
                }
            }
            // To a reader without question marks the square is plain already, and this would flag it.
            Gesture::RightDown if instant.has_cleared_question => {
                events.extend([with(Gesture::Move), off_board(event)]);
            }
            // After a click on an early flag, `ms_toollib` takes the button for still pressed.
            Gesture::LeftUp if !instant.is_started && !instant.is_pressed => {
                events.push(off_board(event));
            }
            Gesture::ToggleQuestionMarks => {}
            _ => events.push(event),
        }
    }
    // A file with no event at all is refused by some.
    if events.is_empty() {
        events.push(off_board(MouseEvent::default()));
    }
    events
}

fn number(gesture: Gesture) -> u8 {
    let listed = GESTURES.iter().zip(1..).find(|&(&listed, _)| listed == gesture);
    listed.map_or(1, |(_, number)| number)
}

fn add_events(file: &mut Vec<u8>, events: &[MouseEvent]) {
    for event in events {
        file.push(number(event.gesture));
        file.extend(&(event.at as u32).to_be_bytes()[1..]);
        file.extend((event.x as u16).to_be_bytes());
        file.extend((event.y as u16).to_be_bytes());
    }
    file.push(END_WITHOUT_CHECKSUM);
}

/// In version 4 each time and place is counted from the one before.
fn add_steps(file: &mut Vec<u8>, events: &[MouseEvent]) {
    // The count of the program's own figures.
    file.extend([0, 0]);
    let mut last = MouseEvent::default();
    for &event in events {
        let mut wait = event.at - last.at;
        while wait > u8::MAX.into() {
            let pause = u16::try_from(wait).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            wait -= i64::from(pause);
        }
        file.extend([number(event.gesture), wait as u8]);
        file.extend(((event.x - last.x) as i16).to_be_bytes());
        file.extend(((event.y - last.y) as i16).to_be_bytes());
        last = event;
    }
    // The end, and the length of the checksum.
    file.extend([0, 0, 0]);
}
