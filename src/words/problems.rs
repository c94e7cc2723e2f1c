//! Why a file, a code or a choice was refused.

use super::{Language, Text};
use crate::code::{CodeError, MOST_SYMBOLS};
use crate::mines::replay::{Flaw, MAX_BYTES, MAX_EVENTS, MAX_MILLIS};
use crate::mines::{Fault, NoBoard, ReadError, Size, Spec, SpecError, TooDense};
use crate::photo::{MAX_MEGAPIXELS, PhotoError};
use crate::text::{NOT_TEXT, TextError};

pub trait Problem {
    /// A sentence that names the cause, and the line where there is one.
    fn describe(&self, language: Language) -> String;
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
                let cause = language.problem_long_line(limit >> 10);
                language.problem_line(*line, &cause)
            }
            Self::NotText { line } => {
                language.problem_line(*line, language.text(Text::ProblemBadBytes))
            }
            Self::Unreadable(cause) => language.problem_unreadable(cause),
        }
    }
}

impl Problem for CodeError {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::Empty => language.text(Text::ProblemCodeEmpty).into(),
            Self::TooLong => language.problem_code_long(MOST_SYMBOLS),
            Self::Letter(NOT_TEXT) => language.text(Text::ProblemBadBytes).into(),
            Self::Letter(letter) => language.problem_code_letter(quoted(letter)),
            Self::Mistyped => language.text(Text::ProblemCodeMistyped).into(),
            Self::Unknown => language.text(Text::ProblemCodeUnknown).into(),
            Self::CutLink => language.text(Text::ProblemCodeCutLink).into(),
            Self::NoMatch => language.text(Text::ProblemCodeNoMatch).into(),
            Self::Match => language.text(Text::ProblemChallengeCode).into(),
            Self::Position => language.text(Text::FormPosition).into(),
            Self::ImpossibleMoves => language.text(Text::ProblemCodeImpossible).into(),
            Self::LaterDay => language.text(Text::ProblemCodeLaterDay).into(),
            Self::NoCode => language.text(Text::ProblemCodeNone).into(),
            Self::OtherDeal => language.text(Text::ProblemCodeOtherDeal).into(),
        }
    }
}

impl Problem for PhotoError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLarge { width, height } => {
                language.photo_too_large(width, height, MAX_MEGAPIXELS)
            }
            Self::OtherFormat => language.text(Text::PhotoOtherFormat).into(),
            Self::Damaged => language.text(Text::PhotoDamaged).into(),
            Self::NoMemory => language.text(Text::PhotoNoMemory).into(),
        }
    }
}

impl Problem for SpecError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Size => language.problem_spec_size(Spec::MIN_SIDE, Size::MAX_SIDE),
            Self::Mines { most } => language.problem_spec_mines(most),
        }
    }
}

impl Problem for TooDense {
    fn describe(&self, language: Language) -> String {
        language.problem_too_dense(self.most)
    }
}

impl Problem for NoBoard {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::TooDense(problem) => problem.describe(language),
            Self::OfGrade(grade) => language.problem_no_grade(language.text(grade)),
        }
    }
}

impl Problem for ReadError {
    fn describe(&self, language: Language) -> String {
        let cause = self.fault.describe(language);
        match self.line {
            Some(line) => language.problem_line(line, cause),
            None => cause,
        }
    }
}

impl Problem for Fault {
    fn describe(&self, language: Language) -> String {
        let plain = |text: Text| language.text(text).to_string();
        match self {
            Self::Text(error) => error.describe(language),
            Self::Code(error) => error.describe(language),
            Self::Empty => plain(Text::ProblemEmpty),
            Self::Foreign(format) => language.problem_foreign(format),
            Self::NotText => plain(Text::ProblemBadBytes),
            Self::NoBoard => plain(Text::ProblemNoBoard),
            Self::NoPosition => plain(Text::ProblemNoPosition),
            Self::BoardSquare(letter) => language.problem_board_square(quoted(*letter)),
            Self::PositionSquare(letter) => language.problem_position_square(quoted(*letter)),
            Self::ReplaySquare(letter) => language.problem_replay_square(quoted(*letter)),
            Self::RaggedRow { found, expected } => language.problem_ragged_row(found, expected),
            Self::TooLarge => language.problem_too_large(Size::MAX_SIDE),
            Self::SecondFirstDig => plain(Text::ProblemSecondFirstDig),
            Self::SpacedRows => plain(Text::ProblemSpacedRows),
            Self::NoMineCount => plain(Text::ProblemNoMineCount),
            Self::TooManyMines { squares } => language.problem_too_many_mines(squares),
            Self::MbfSize { width, height } => {
                language.problem_mbf_size(width, height, Size::MAX_SIDE)
            }
            Self::MbfCut => plain(Text::ProblemMbfCut),
            Self::MbfHex => plain(Text::ProblemMbfHex),
            Self::MineOutside { x, y } => language.problem_mine_outside(x, y),
            Self::MineTwice { x, y } => language.problem_mine_twice(x, y),
            Self::ReplayHeader { field, stated, found } => {
                language.problem_replay_header(field, stated, found)
            }
            Self::NoReplay => plain(Text::ProblemNoReplay),
            Self::Replay(format, flaw) => match flaw {
                Flaw::Cut => language.problem_replay_cut(format),
                Flaw::Version(version) => language.problem_replay_version(format, version),
                Flaw::Board => language.problem_replay_board(format, Size::MAX_SIDE),
                Flaw::Event => language.problem_replay_event(format),
                Flaw::Time => language.problem_replay_time(format, MAX_MILLIS / 86_400_000),
                Flaw::Setting(name) => language.problem_replay_setting(format, name),
                Flaw::TooLong => language.problem_replay_long(format, MAX_BYTES >> 20, MAX_EVENTS),
            },
            Self::DotMineSquare(letter) => language.form_mine_square(quoted(*letter)),
            Self::OtherSize { width, height } => language.form_other_size(width, height),
            Self::Sides => language.problem_spec_size(1, Size::MAX_SIDE),
            Self::Length { found, expected } => language.form_length(found, expected),
            Self::Digit(letter) => language.form_digit(quoted(*letter)),
            Self::FirstDig => plain(Text::FormFirstDig),
            Self::UnlaidId => plain(Text::FormUnlaid),
            Self::Spoiler => plain(Text::FormSpoiler),
            Self::Miscounted { column } => language.form_miscounted(column),
            Self::Position => plain(Text::FormPosition),
            Self::NoPositionCode => plain(Text::FormNoPosition),
            Self::YatzyCode => plain(Text::ProblemYatzyCode),
            Self::HuntCode => plain(Text::ProblemHuntCode),
            Self::ChallengeCode => plain(Text::ProblemChallengeCode),
        }
    }
}
