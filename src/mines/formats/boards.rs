//! A stream of boards in any of the formats, told apart by content.

use super::{Fault, ReadError, board_from_number, board_text, mbf, rawvf};
use crate::code::{self, CodeError, CodeKind};
use crate::mines::Board;
use crate::mines::replay::Format;
use crate::mines::replay::{MAX_BYTES, Replay};
use crate::text::{
    Bytes, HEADING_LIMIT, Line, Lines, foreign_format, is_blank, is_underline, is_words,
};
use std::io::Read;

/// The first board of a file.
pub fn read_board(bytes: &[u8]) -> Result<Board, ReadError> {
    Boards::new(bytes)?.read()?.ok_or(Fault::NoBoard.into())
}

pub struct Boards<'a> {
    source: Source<'a>,
    has_read_one: bool,
}

enum Source<'a> {
    /// Its board, until that has been read.
    Replay(Option<Board>),
    Mbf(Bytes<'a>),
    Text(TextBoards<'a>),
}

impl<'a> Boards<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, ReadError> {
        let mut bytes = Bytes::new(input);
        if bytes.peek(1)?.is_empty() {
            return Err(Fault::Empty.into());
        }
        if let Some(format) = foreign_format(bytes.peek(4)?) {
            return Err(Fault::Foreign(format).into());
        }
        let mut replay = None;
        let telling = Format::telling_bytes(bytes.peek(4)?);
        if Format::of_binary(bytes.peek(telling)?).is_some() {
            replay = Replay::read_binary(bytes.peek(MAX_BYTES + 1)?).transpose()?;
        }
        let source = if let Some(replay) = replay {
            Source::Replay(Some(replay.board))
        } else if mbf::is_binary(&mut bytes)? {
            Source::Mbf(bytes)
        } else {
            Source::Text(TextBoards { lines: bytes.into_lines(), state: State::Text })
        };
        Ok(Self { source, has_read_one: false })
    }

    /// What follows the boards that were read.
    pub fn into_lines(self) -> Lines<'a> {
        match self.source {
            Source::Replay(_) => Lines::new(std::io::empty()),
            Source::Mbf(bytes) => bytes.into_lines(),
            Source::Text(text) => text.lines,
        }
    }

    /// The next board, as soon as it is whole. Input with no board at all is an error.
    pub fn read(&mut self) -> Result<Option<Board>, ReadError> {
        let board = match &mut self.source {
            Source::Replay(board) => board.take(),
            Source::Mbf(bytes) => mbf::read_binary(bytes)?,
            Source::Text(text) => text.read()?,
        };
        if board.is_none() && !self.has_read_one {
            return Err(Fault::NoBoard.into());
        }
        self.has_read_one = true;
        Ok(board)
    }
}

struct TextBoards<'a> {
    lines: Lines<'a>,
    state: State,
}

enum State {
    Text,
    /// Bytes that were left over on this line.
    Hex(Vec<u8>, usize),
    Events,
}

impl TextBoards<'_> {
    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        match &mut self.state {
            State::Hex(bytes, line) if !bytes.is_empty() => {
                mbf::read_hex(bytes, line, &mut self.lines).map(Some)
            }
            State::Events => {
                rawvf::skip_events(&mut self.lines)?;
                self.read_text()
            }
            State::Text | State::Hex(..) => self.read_text(),
        }
    }

    fn read_text(&mut self) -> Result<Option<Board>, ReadError> {
        self.state = State::Text;
        let mut heading = Heading::default();
        let mut replay = rawvf::Header::default();
        while let Some(line) = self.lines.read_filled()? {
            if replay.note(line) {
                self.state = State::Events;
                return replay.read_board(&mut self.lines).map(Some);
            }
            if !replay.is_replay() {
                let not_a_row = match board_text::first_row(line) {
                    Ok(rows) => {
                        heading.check_last(line.number, rows.width)?;
                        return board_text::read_rest(rows, &mut self.lines).map(Some);
                    }
                    Err(error) => error,
                };
                if let Some(board) = heading.read_code(line)? {
                    return Ok(Some(board));
                }
                let has_digit = line.text.contains(|letter: char| letter.is_ascii_digit());
                if has_digit && let Some(bytes) = mbf::hex_bytes(line.text) {
                    self.state = State::Hex(bytes, line.number);
                    return self.read();
                }
                heading.accept(line, not_a_row)?;
            }
            heading.count(line.number)?;
        }
        heading.first.map_or(Ok(None), |line| Err(heading.failure(line)))
    }
}

/// The lines before a board. They are passed over as titles, but never so that a row or a code
/// with a slip in it is lost unseen.
#[derive(Default)]
struct Heading {
    first: Option<usize>,
    count: usize,
    /// If the last line could be a row: its width, and what is wrong with it.
    doubt: Option<(usize, ReadError)>,
    /// What looked like the start of a code, and why it is not a whole one.
    code: Option<(String, ReadError)>,
}

impl Heading {
    fn count(&mut self, line: usize) -> Result<(), ReadError> {
        let first = *self.first.get_or_insert(line);
        self.count += 1;
        if self.count > HEADING_LIMIT { Err(self.failure(first)) } else { Ok(()) }
    }

    fn failure(&self, first: usize) -> ReadError {
        self.code.as_ref().map_or(Fault::NoBoard.at(first), |(_, error)| error.clone())
    }

    fn accept(&mut self, line: Line, not_a_row: ReadError) -> Result<(), ReadError> {
        let width = line.text.chars().filter(|&letter| !is_blank(letter)).count();
        let squares = line.text.matches(['*', '.']).count();
        let is_title = is_words(line.text, board_text::LETTERS)
            || (self.count > 0 && is_underline(line.text))
            || (self.code.is_some() && squares == 0);
        if !is_title {
            return Err(not_a_row);
        }
        self.doubt = (squares * 3 > width).then_some((width, not_a_row));
        Ok(())
    }

    fn check_last(&mut self, first_row: usize, width: usize) -> Result<(), ReadError> {
        match self.doubt.take() {
            Some((found, error)) if found == width && error.line == Some(first_row - 1) => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// The board of the code on this line, or of the wrapped code that this line completes.
    fn read_code(&mut self, line: Line) -> Result<Option<Board>, ReadError> {
        let alone = code::read_alone(line.text);
        let read = match (&mut self.code, alone) {
            (Some((_, error)), Ok(_)) => return Err(error.clone()),
            (Some((start, _)), Err(_)) if start.len() < crate::text::LINE_LIMIT => {
                start.push_str(line.text);
                code::read_alone(start)
            }
            (None, Err(error)) if error != CodeError::Unknown && code::resembles(line.text) => {
                self.code = Some((line.text.into(), Fault::Code(error).at(line.number)));
                return Ok(None);
            }
            (_, alone) => alone,
        };
        let board = match read {
            Ok((CodeKind::Mines, number)) => board_from_number(number).map_err(Fault::Code),
            Ok((CodeKind::Yatzy | CodeKind::YatzyTable, _)) => Err(Fault::YatzyCode),
            Ok((CodeKind::Challenge, _)) => Err(Fault::ChallengeCode),
            Err(CodeError::Unknown) => Err(Fault::Code(CodeError::Unknown)),
            Err(_) => return Ok(None),
        };
        board.map(Some).map_err(|fault| fault.at(line.number))
    }
}
