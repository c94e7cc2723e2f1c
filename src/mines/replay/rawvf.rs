//! RAWVF, the text format. `formats/rawvf.rs` reads its header and its board.

use super::{Fairness, Figures, Flaw, Format, Gesture, MAKER, MAX_BYTES, Played, Replay, reader};
use crate::mines::formats::{Fault, RawvfHeader, ReadError};
use crate::text::{HEADING_LIMIT, Lines};
use std::fmt::Write;

const GESTURES: [(&str, Gesture); 9] = [
    ("mv", Gesture::Move),
    ("lc", Gesture::LeftDown),
    ("lr", Gesture::LeftUp),
    ("rc", Gesture::RightDown),
    ("rr", Gesture::RightUp),
    ("mc", Gesture::MiddleDown),
    ("mr", Gesture::MiddleUp),
    ("sc", Gesture::BothDown),
    ("mt", Gesture::ToggleQuestionMarks),
];
/// How the names of the events that are no use to playing begin: what became of squares, mostly.
const PASSED_OVER: [&str; 12] = [
    "start",
    "number",
    "closed",
    "flag",
    "pressed",
    "questionmark",
    "blast",
    "mine",
    "reveal",
    "sx",
    "sy",
    "nonstandard",
];

pub fn read(bytes: &[u8]) -> Option<Result<Replay, ReadError>> {
    let (mut lines, mut header, mut fields) =
        (Lines::new(bytes), RawvfHeader::default(), Vec::new());
    for _ in 0..=HEADING_LIMIT {
        let Ok(Some(line)) = lines.read_filled() else { break };
        if header.note(line) {
            if bytes.len() > MAX_BYTES {
                return Some(Err(refusal(Flaw::TooLong).into()));
            }
            return Some(read_game(&header, &fields, &mut lines));
        }
        fields.extend(
            line.text
                .split_once(':')
                .map(|(name, value)| (name.trim().to_lowercase(), value.trim().to_owned())),
        );
    }
    header.is_replay().then(|| Err(refusal(Flaw::Cut).into()))
}

fn refusal(flaw: Flaw) -> Fault {
    Fault::Replay(Format::Rawvf, flaw)
}

fn read_game(
    header: &RawvfHeader,
    fields: &[(String, String)],
    lines: &mut Lines,
) -> Result<Replay, ReadError> {
    let mut replay = Replay::new(header.read_board(lines)?);
    for (name, value) in fields {
        match name.as_str() {
            "player" => replay.player = reader::name(value.as_bytes()),
            "marks" => replay.question_marks = value.eq_ignore_ascii_case("on"),
            "status" => replay.stated_win = Some(value.eq_ignore_ascii_case("won")),
            "squaresize" => {
                let side = value.parse::<u8>().ok().filter(|&side| side >= 5);
                replay.square_pixels = side.ok_or(refusal(Flaw::Board))?.into();
            }
            _ => {}
        }
    }
    let mut has_pixels = false;
    while let Some(line) = lines.read_filled()? {
        let (number, text) = (line.number, line.text.to_ascii_lowercase());
        if text.ends_with(':') {
            continue;
        }
        if let Err(flaw) = read_event(&text, has_pixels, &mut replay) {
            let is_last = flaw == Flaw::Event && lines.read_filled()?.is_none();
            return Err(ReadError {
                line: Some(number),
                fault: refusal(if is_last { Flaw::Cut } else { flaw }),
            });
        }
        has_pixels |= text.contains('(');
    }
    Ok(replay)
}

/// A line such as `1.25 lc 2 2 (24 18)`, where either the square or the pixels may be left out.
fn read_event(line: &str, needs_pixels: bool, replay: &mut Replay) -> Result<(), Flaw> {
    let (words, pixels) =
        line.split_once('(').map_or((line, None), |(words, rest)| (words, Some(rest)));
    let mut words = words.split_whitespace().peekable();
    let time = words.next_if(|word| !word.starts_with(char::is_alphabetic));
    let name = words.next().ok_or(Flaw::Event)?;
    let Some(&(_, gesture)) = GESTURES.iter().find(|(known, _)| *known == name) else {
        match name {
            "won" | "boom" => replay.stated_win = Some(name == "won"),
            _ if PASSED_OVER.iter().any(|start| name.starts_with(start)) => {}
            _ => return Err(Flaw::Event),
        }
        return Ok(());
    };
    let at = time.and_then(millis).ok_or(Flaw::Event)?;
    let pair = |numbers: &mut dyn Iterator<Item = &str>| {
        let mut next = || numbers.next()?.parse::<i32>().ok().map(|it| it.clamp(-0xffff, 0xffff));
        Some([next()?, next()?])
    };
    let spot = match pixels {
        _ if gesture == Gesture::ToggleQuestionMarks => Some([-1, -1]),
        Some(rest) => {
            rest.split_once(')').and_then(|(inside, _)| pair(&mut inside.split_whitespace()))
        }
        None if needs_pixels => None,
        None => pair(&mut words)
            .map(|square| square.map(|it| it * replay.square_pixels - replay.square_pixels / 2)),
    };
    let [x, y] = spot.ok_or(Flaw::Event)?;
    replay.push(at, gesture, x, y)
}

fn millis(seconds: &str) -> Option<i64> {
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    format!("{whole}{fraction:0<3.3}").parse().ok()
}

pub fn write(replay: &Replay) -> String {
    let (board, size, played) = (&replay.board, replay.board.size(), Played::of(replay));
    let figures = Figures::of(&played);
    let seconds = |millis: i32| {
        format!(
            "{}{}.{:03}",
            if millis < 0 { "-" } else { "" },
            millis.abs() / 1000,
            millis.abs() % 1000
        )
    };
    let level = match (size.width(), size.height(), board.mine_count()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let mode = match replay.fairness {
        Fairness::Classic => "Classic",
        Fairness::NoGuess => "Lucky",
        Fairness::KnownBoard | Fairness::Converted => "UPK",
        Fairness::Helped => "Cheat",
    };
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: {MAKER}\nPlayer: {}\nLevel: {level}\nWidth: {}\nHeight: {}\nMines: {}\n\
         Marks: {}\nTime: {}\nBBBV: {}\nMode: {mode}\nSquareSize: {}\nBoard:\n",
        crate::text::printable(&replay.player),
        size.width(),
        size.height(),
        board.mine_count(),
        if replay.question_marks { "On" } else { "Off" },
        seconds(figures.millis as i32),
        figures.bbbv,
        replay.square_pixels,
    );
    for square in size.squares() {
        text.push(if board.is_mine(square) { '*' } else { '0' });
        text.extend((usize::from(square.x) + 1 == size.width()).then_some('\n'));
    }
    text += "Events:\n";
    for event in &replay.events {
        let (time, x, y) = (seconds(event.at - played.started_at), event.x, event.y);
        let [column, row] = [x, y].map(|it| it.div_euclid(replay.square_pixels) + 1);
        let names = match GESTURES.iter().find(|(_, gesture)| *gesture == event.gesture) {
            Some((name, _)) => vec![*name],
            // An early flag has no event of its own here.
            None => vec!["rc", "rr"],
        };
        for name in names {
            let _ = writeln!(text, "{time} {name} {column} {row} ({x} {y})");
        }
    }
    text
}
