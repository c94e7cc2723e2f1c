//! RAWVF, the text format. `formats/rawvf.rs` reads its header and its board.

use super::{Fairness, Figures, Flaw, Format, Gesture, MAX_BYTES, Played, Remark, Replay, reader};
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
const PASSED_OVER: [&str; 13] = [
    "start",
    "number",
    "closed",
    "flag",
    "pressed",
    "questionmark",
    "blast",
    "mine",
    "reveal",
    "reset",
    "sx",
    "sy",
    "nonstandard",
];
/// Settings that make moves which are not among the events.
const NOT_FOLLOWED: [&str; 5] =
    ["Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

/// A `Name: value` line of the header.
struct Field {
    name: String,
    value: String,
}

pub fn read(bytes: &[u8]) -> Option<Result<Replay, ReadError>> {
    let mut lines = Lines::new(bytes);
    let mut header = RawvfHeader::default();
    let mut fields = Vec::new();
    for _ in 0..=HEADING_LIMIT {
        let Ok(Some(line)) = lines.read_filled() else { break };
        if header.note(line) {
            if bytes.len() > MAX_BYTES {
                return Some(Err(refusal(Flaw::TooLong).into()));
            }
            return Some(read_game(&header, &fields, &mut lines));
        }
        if let Some((name, value)) = line.text.split_once(':') {
            fields.push(Field { name: name.trim().to_lowercase(), value: value.trim().to_owned() });
        }
    }
    header.is_replay().then(|| Err(refusal(Flaw::Cut).into()))
}

fn refusal(flaw: Flaw) -> Fault {
    Fault::Replay(Format::Rawvf, flaw)
}

fn read_game(
    header: &RawvfHeader,
    fields: &[Field],
    lines: &mut Lines,
) -> Result<Replay, ReadError> {
    let mut replay = Replay::new(header.read_board(lines)?);
    for field in fields {
        read_field(field, &mut replay).map_err(refusal)?;
    }
    let mut has_pixels = false;
    while let Some(line) = lines.read_filled()? {
        let number = line.number;
        let text = line.text.to_ascii_lowercase();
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

fn read_field(Field { name, value }: &Field, replay: &mut Replay) -> Result<(), Flaw> {
    let is = |word: &str| value.eq_ignore_ascii_case(word);
    match name.as_str() {
        "player" => replay.player = reader::name(value.as_bytes()),
        "program" => Remark::all_in(value).into_iter().for_each(|remark| replay.remark(remark)),
        "marks" | "questionmarks" => replay.question_marks = is("on"),
        "superclick" => replay.left_click_chords = is("on"),
        "status" => replay.stated_win = Some(is("won")),
        "mode" if is("lucky") => replay.remark(Remark::LuckyGuesses),
        "mode" if is("upk") => replay.fairness = Fairness::KnownBoard,
        "mode" if is("cheat") => replay.fairness = Fairness::Helped,
        "lives" if value.parse().is_ok_and(|lives: u64| lives > 1) => {
            return Err(Flaw::Setting("Lives"));
        }
        "squaresize" => {
            let side = value.parse::<u8>().ok().filter(|&side| side >= 5);
            replay.square_pixels = side.ok_or(Flaw::Board)?.into();
        }
        _ => {}
    }
    match NOT_FOLLOWED.into_iter().find(|setting| setting.eq_ignore_ascii_case(name)) {
        Some(setting) if is("on") => Err(Flaw::Setting(setting)),
        _ => Ok(()),
    }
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
            "won" | "boom" | "lost" | "defeat" => replay.stated_win = Some(name == "won"),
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
    // Read as a float, a number of any length is a time, if only one that is too late.
    format!("{whole}{fraction:0<3.3}").parse::<f64>().ok().map(|millis| millis as i64)
}

pub fn write(replay: &Replay) -> String {
    let board = &replay.board;
    let size = replay.board.size();
    let played = Played::of(replay);
    let figures = Figures::of(&played);
    let seconds = |millis: i64| {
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
        Fairness::Helped => "Cheat",
        Fairness::KnownBoard => "UPK",
        _ if replay.remarks.contains(&Remark::LuckyGuesses) => "Lucky",
        Fairness::Classic => "Classic",
        Fairness::NoGuess => "NG",
        Fairness::Converted => "UPK",
    };
    let mut text = format!(
        "RawVF_Version: Rev6\nProgram: {}\nPlayer: {}\nLevel: {level}\nWidth: {}\nHeight: {}\nMines: {}\n\
         Marks: {}\nTime: {}\nBBBV: {}\nMode: {mode}\nSquareSize: {}\nBoard:\n",
        replay.maker(),
        crate::text::printable(&replay.player),
        size.width(),
        size.height(),
        board.mine_count(),
        if replay.question_marks { "On" } else { "Off" },
        seconds(figures.millis.into()),
        figures.bbbv,
        replay.square_pixels,
    );
    for square in size.squares() {
        text.push(if board.is_mine(square) { '*' } else { '0' });
        text.extend((usize::from(square.x) + 1 == size.width()).then_some('\n'));
    }
    text += "Events:\n";
    for event in played.instants.iter().map(|instant| instant.event) {
        let time = seconds(event.at - played.started_at);
        let x = event.x;
        let y = event.y;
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
