//! A stream of boards in any of the formats, told apart by content.

use super::message::{CodeSearch, Message};
use super::{
    Fault, ReadError, board_from_number, board_text, dot_mine, mbf, one_line, rawvf, spoilers,
};
use crate::code::{CodeKind, Digits};
use crate::mines::Board;
use crate::text::{Bytes, HEADING_LIMIT, Line, Lines, is_blank, is_underline, is_words};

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
    pub(in crate::mines) fn of_replay(board: Board) -> Self {
        Self { source: Source::Replay(Some(board)), has_read_one: false }
    }

    /// For all that is no binary replay.
    pub(in crate::mines) fn of_mbf_or_text(mut bytes: Bytes<'a>) -> Result<Self, ReadError> {
        let source = if mbf::is_binary(&mut bytes)? {
            Source::Mbf(bytes)
        } else {
            let message = Message::new(bytes.into_lines());
            Source::Text(TextBoards { message, state: State::Text })
        };
        Ok(Self { source, has_read_one: false })
    }

    /// What follows the boards that were read.
    pub fn into_lines(self) -> Lines<'a> {
        match self.source {
            Source::Replay(_) => Lines::new(std::io::empty()),
            Source::Mbf(bytes) => bytes.into_lines(),
            Source::Text(text) => text.message.lines,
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
    message: Message<'a>,
    state: State,
}

/// What the last board was.
enum State {
    Text,
    /// One of the forms that come in a message, so words may follow it.
    InMessage,
    /// Bytes that were left over on this line.
    Hex {
        bytes: Vec<u8>,
        line: usize,
    },
    Events,
}

impl TextBoards<'_> {
    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        match &mut self.state {
            State::Hex { bytes, line } if !bytes.is_empty() => {
                mbf::read_hex(bytes, line, &mut self.message).map(Some)
            }
            State::Events => {
                rawvf::skip_events(&mut self.message.lines)?;
                self.read_text(false)
            }
            State::InMessage => self.read_text(true),
            State::Text | State::Hex { .. } => self.read_text(false),
        }
    }

    fn read_text(&mut self, follows_message: bool) -> Result<Option<Board>, ReadError> {
        let may_end_in_words = follows_message || self.message.fence.is_some();
        self.state = State::Text;
        let mut heading = Heading::default();
        let mut replay = rawvf::Header::default();
        while let Some(line) = self.message.read_filled()? {
            let number = line.number;
            if replay.note(line) {
                self.state = State::Events;
                return replay.read_board(&mut self.message.lines).map(Some);
            }
            if !replay.is_replay() {
                let not_a_row = match board_text::first_row(line) {
                    Ok(rows) => {
                        if may_end_in_words && self.is_alone_past_fence(number)? {
                            heading.count(number)?;
                            continue;
                        }
                        heading.check_last(number, rows.width, self.message.fence)?;
                        return board_text::read_rest(rows, &mut self.message).map(Some);
                    }
                    Err(error) => error,
                };
                let text = line.text.to_owned();
                let line = Line { number, text: &text };
                if let Some(board) = self.read_exchanged(line, &mut heading)? {
                    self.state = State::InMessage;
                    return Ok(Some(board));
                }
                let has_digit = text.contains(|letter: char| letter.is_ascii_digit());
                if has_digit && let Some(bytes) = mbf::hex_bytes(&text) {
                    heading.check_stray(number, self.message.fence)?;
                    self.state = State::Hex { bytes, line: number };
                    return self.read();
                }
                heading.accept(line, not_a_row)?;
            }
            heading.count(number)?;
        }
        if may_end_in_words && heading.damage().is_none() && !replay.is_replay() {
            return Ok(None);
        }
        heading.first.map_or(Ok(None), |line| Err(heading.failure(line)))
    }

    /// A row such as `...` after a fence is a part of the message, unless another follows it.
    fn is_alone_past_fence(&mut self, row: usize) -> Result<bool, ReadError> {
        if !self.message.is_past_fence(row) {
            return Ok(false);
        }
        let Some(next) = self.message.read()?.filter(|line| !line.text.is_empty()) else {
            return Ok(true);
        };
        let is_row = board_text::first_row(next).is_ok();
        self.message.unread();
        Ok(!is_row || !self.message.is_past_fence(row))
    }

    /// The board that begins on this line, if it is in a form that tells where it begins.
    fn read_exchanged(
        &mut self,
        line: Line,
        heading: &mut Heading,
    ) -> Result<Option<Board>, ReadError> {
        let Line { number, text } = line;
        let board = if one_line::board_in_line(text).is_some() {
            if let Some(error) = heading.broken.take().filter(|_| heading.is_broken_alone) {
                return Err(error);
            }
            match one_line::read_wrapped(text.to_owned(), &mut self.message)? {
                Ok(board) => board,
                Err(fault) => {
                    heading.broken = Some(fault.at(number));
                    heading.is_broken_alone = !text.contains(is_blank);
                    return Ok(None);
                }
            }
        } else if let Some(header) = dot_mine::Header::of(text) {
            header.read(number, &mut self.message)?.board().ok_or(Fault::Position.at(number))?
        } else if let Some(tiles) = spoilers::row(text) {
            spoilers::read_rest(tiles, number, &mut self.message)?
        } else if let Some((kind, digits)) = heading.code.read(line)? {
            return board_of_code(kind, digits).map(Some).map_err(|fault| fault.at(number));
        } else if spoilers::is_meant(text) {
            return Err(Fault::Spoiler.at(number));
        } else {
            return Ok(None);
        };
        Ok(Some(board))
    }
}

fn board_of_code(kind: CodeKind, number: Digits) -> Result<Board, Fault> {
    match kind {
        CodeKind::Mines => board_from_number(number).map_err(Fault::Code),
        CodeKind::Position => Err(Fault::Position),
        CodeKind::Yatzy | CodeKind::YatzyTable => Err(Fault::YatzyCode),
        CodeKind::Hunt => Err(Fault::HuntCode),
        CodeKind::Challenge | CodeKind::Match => Err(Fault::ChallengeCode),
    }
}

/// The lines before a board. They are passed over as titles, but never so that a row or a code
/// with a slip in it is lost unseen.
#[derive(Default)]
struct Heading {
    first: Option<usize>,
    count: usize,
    /// The last line, if it could be a row with a slip in it.
    doubt: Option<NearRow>,
    /// The first line that is neither words nor a row, such as a smiley. It is passed over
    /// only before a board whose start is beyond doubt.
    stray: Option<ReadError>,
    code: CodeSearch,
    /// What is wrong with a link or an id, which may as well be a part of a title.
    broken: Option<ReadError>,
    /// It is all of its line. Before another link or id it is one of a list, and no title.
    is_broken_alone: bool,
}

struct NearRow {
    width: usize,
    error: ReadError,
}

impl Heading {
    fn count(&mut self, line: usize) -> Result<(), ReadError> {
        let first = *self.first.get_or_insert(line);
        self.count += 1;
        if self.count > HEADING_LIMIT { Err(self.failure(first)) } else { Ok(()) }
    }

    /// Of a code, a link or an id.
    fn damage(&self) -> Option<ReadError> {
        self.code.failure().or(self.broken.clone())
    }

    fn failure(&self, first: usize) -> ReadError {
        self.damage().or(self.stray.clone()).unwrap_or(Fault::NoBoard.at(first))
    }

    fn accept(&mut self, line: Line, not_a_row: ReadError) -> Result<(), ReadError> {
        let width = line.text.chars().filter(|&letter| !is_blank(letter)).count();
        let squares = line.text.matches(['*', '.']).count();
        let is_title = is_words(line.text, board_text::LETTERS)
            || (self.count > 0 && is_underline(line.text))
            || (self.code.failure().is_some() && squares == 0);
        let is_like_a_row = squares * 3 > width;
        if !is_title {
            // One such line may be a word like `ok...`.
            if is_like_a_row && self.doubt.is_some() {
                return Err(self.stray.take().unwrap_or(not_a_row));
            }
            self.stray.get_or_insert(not_a_row.clone());
        }
        self.doubt = is_like_a_row.then_some(NearRow { width, error: not_a_row });
        Ok(())
    }

    /// Before a board that begins on line `start`. What stands above its fence is no part of it.
    fn check_stray(&mut self, start: usize, fence: Option<usize>) -> Result<(), ReadError> {
        let is_fenced = fence.is_some_and(|fence| fence + 1 >= start);
        self.stray.take().filter(|_| !is_fenced).map_or(Ok(()), Err)
    }

    fn check_last(
        &mut self,
        first_row: usize,
        width: usize,
        fence: Option<usize>,
    ) -> Result<(), ReadError> {
        self.check_stray(first_row, fence)?;
        match self.doubt.take() {
            Some(row) if row.width == width && row.error.line == Some(first_row - 1) => {
                Err(row.error)
            }
            _ => Ok(()),
        }
    }
}
