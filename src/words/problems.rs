//! Why a file, a code or a choice was refused.

use super::Language;
use crate::code::{CodeError, MOST_SYMBOLS};
use crate::mines::{Fault, ReadError, Size, Spec, SpecError, TooDense};
use crate::text::{NOT_TEXT, TextError};

pub trait Problem {
    /// A sentence that names the cause, and the line where there is one.
    fn describe(&self, language: Language) -> String;
}

pub fn on_line(language: Language, line: usize, cause: &str) -> String {
    language.fill("problem.line", &[("line", &line), ("cause", &cause)])
}

/// A letter in quotes, or its number where it would not show.
fn quoted(letter: char) -> String {
    if letter.is_ascii_graphic() || letter.is_alphanumeric() {
        format!("\"{letter}\"")
    } else {
        format!("U+{:04X}", u32::from(letter))
    }
}

impl Problem for TextError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::LineTooLong { line, limit } => {
                let cause = language.fill("problem.long-line", &[("limit", &(limit >> 10))]);
                on_line(language, *line, &cause)
            }
            Self::Unreadable(cause) => language.fill("problem.unreadable", &[("cause", cause)]),
        }
    }
}

impl Problem for CodeError {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Empty => language.text("problem.code-empty").into(),
            Self::TooLong => language.fill("problem.code-long", &[("limit", &MOST_SYMBOLS)]),
            Self::Letter(NOT_TEXT) => language.text("problem.not-text").into(),
            Self::Letter(letter) => {
                language.fill("problem.code-letter", &[("letter", &quoted(letter))])
            }
            Self::Mistyped => language.text("problem.code-mistyped").into(),
            Self::Unknown => language.text("problem.code-unknown").into(),
        }
    }
}

impl Problem for SpecError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Size => language.fill(
                "problem.spec-size",
                &[("least", &Spec::MIN_SIDE), ("most", &Size::MAX_SIDE)],
            ),
            Self::Mines { most } => language.fill("problem.spec-mines", &[("most", most)]),
        }
    }
}

impl Problem for TooDense {
    fn describe(&self, language: Language) -> String {
        language.fill("problem.too-dense", &[("most", &self.most)])
    }
}

impl Problem for ReadError {
    fn describe(&self, language: Language) -> String {
        let cause = self.fault.describe(language);
        self.line.map(|line| on_line(language, line, &cause)).unwrap_or(cause)
    }
}

impl Problem for Fault {
    fn describe(&self, language: Language) -> String {
        let plain = |key| language.text(key).to_string();
        let square = |key, letter: &char| language.fill(key, &[("letter", &quoted(*letter))]);
        let mine = |key, x: &u8, y: &u8| language.fill(key, &[("x", x), ("y", y)]);
        match self {
            Self::Text(error) => error.describe(language),
            Self::Code(error) => error.describe(language),
            Self::Empty => plain("problem.empty"),
            Self::Foreign(format) => language.fill("problem.foreign", &[("format", format)]),
            Self::NotText => plain("problem.not-text"),
            Self::NoBoard => plain("problem.no-board"),
            Self::NoPosition => plain("problem.no-position"),
            Self::BoardSquare(letter) => square("problem.board-square", letter),
            Self::PositionSquare(letter) => square("problem.position-square", letter),
            Self::ReplaySquare(letter) => square("problem.replay-square", letter),
            Self::RaggedRow { found, expected } => {
                language.fill("problem.ragged-row", &[("found", found), ("expected", expected)])
            }
            Self::TooLarge => language.fill("problem.too-large", &[("most", &Size::MAX_SIDE)]),
            Self::SecondFirstDig => plain("problem.second-first-dig"),
            Self::SpacedRows => plain("problem.spaced-rows"),
            Self::NoMineCount => plain("problem.no-mine-count"),
            Self::TooManyMines { squares } => {
                language.fill("problem.too-many-mines", &[("squares", squares)])
            }
            Self::MbfSize { width, height } => language.fill(
                "problem.mbf-size",
                &[("width", width), ("height", height), ("most", &Size::MAX_SIDE)],
            ),
            Self::MbfCut => plain("problem.mbf-cut"),
            Self::MbfHex => plain("problem.mbf-hex"),
            Self::MineOutside { x, y } => mine("problem.mine-outside", x, y),
            Self::MineTwice { x, y } => mine("problem.mine-twice", x, y),
            Self::ReplayHeader { field, stated, found } => language.fill(
                "problem.replay-header",
                &[("field", field), ("stated", stated), ("found", found)],
            ),
            Self::YatzyCode => plain("problem.yatzy-code"),
        }
    }
}
