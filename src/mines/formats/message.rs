//! Lines as a chat or a mail brings them: in a code fence, quoted, and among other words.

use super::{Fault, ReadError};
use crate::code::{self, CodeError, CodeKind, Digits};
use crate::text::{LINE_LIMIT, Line, Lines, TextError, is_blank};

const FENCES: [&str; 2] = ["```", "~~~"];

/// Lines without their quote marks. A fence reads as an empty line.
pub(super) struct Message<'a> {
    pub lines: Lines<'a>,
    /// The line of the latest fence.
    pub fence: Option<usize>,
    /// That fence opened one.
    pub is_in_fence: bool,
    /// The last line had a fence at its end.
    owes_empty_line: bool,
}

impl<'a> Message<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, fence: None, is_in_fence: false, owes_empty_line: false }
    }

    pub fn read(&mut self) -> Result<Option<Line<'_>>, TextError> {
        if std::mem::take(&mut self.owes_empty_line) {
            return Ok(self.fence.map(|number| Line { number, text: "" }));
        }
        let Some(Line { number, text }) = self.lines.read()? else {
            return Ok(None);
        };
        if !text.starts_with(['>', '`', '~']) && !text.ends_with(['`', '~']) {
            return Ok(Some(Line { number, text }));
        }
        let text = text.trim_start_matches(|letter| letter == '>' || is_blank(letter));
        let opens = FENCES.iter().any(|fence| text.starts_with(fence));
        let closes = FENCES.iter().any(|fence| text.ends_with(fence));
        let text = text.trim_matches(|letter| matches!(letter, '`' | '~') || is_blank(letter));
        // A fence may name the language of what is in it.
        let is_bare = opens && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        // A line that comes again has been counted.
        if (opens || closes) && self.fence.replace(number) != Some(number) {
            self.is_in_fence ^= is_bare || opens != closes;
        }
        self.owes_empty_line = closes && !is_bare;
        Ok(Some(Line { number, text: if is_bare { "" } else { text } }))
    }

    /// Whether a line is of the message that goes on after a fence has closed.
    pub fn is_past_fence(&self, line: usize) -> bool {
        !self.is_in_fence && self.fence.is_some_and(|fence| fence < line)
    }

    /// The next line that is not empty.
    pub fn read_filled(&mut self) -> Result<Option<Line<'_>>, TextError> {
        while let Some(line) = self.read()? {
            if !line.text.is_empty() {
                self.unread();
                return self.read();
            }
        }
        Ok(None)
    }

    /// Makes the last line come again. It must not be an empty one.
    pub fn unread(&mut self) {
        self.owes_empty_line = false;
        self.lines.unread();
    }
}

/// Looks for a share code, line by line.
#[derive(Default)]
pub(super) struct CodeSearch {
    begun: Option<Begun>,
}

/// What looked like the start of a code.
struct Begun {
    text: String,
    /// Why it is not a whole one.
    error: ReadError,
}

impl CodeSearch {
    /// Why the lines so far hold no code, if one of them was meant as one.
    pub fn failure(&self) -> Option<ReadError> {
        self.begun.as_ref().map(|begun| begun.error.clone())
    }

    /// The code on this line, or the wrapped code that this line completes.
    pub fn read(&mut self, line: Line) -> Result<Option<(CodeKind, Digits)>, ReadError> {
        let within = |text: &str| code::read_alone(text).or_else(|it| code::find(text).ok_or(it));
        let read = match (&mut self.begun, within(line.text)) {
            (Some(begun), Ok(_)) => return Err(begun.error.clone()),
            (Some(begun), Err(_)) if begun.text.len() < LINE_LIMIT => {
                begun.text += &format!("\n{}", line.text);
                within(&begun.text)
            }
            (None, Err(error)) if error != CodeError::Unknown && code::is_meant(line.text) => {
                let error = Fault::Code(error).at(line.number);
                self.begun = Some(Begun { text: line.text.into(), error });
                return Ok(None);
            }
            (_, alone) => alone,
        };
        match read {
            Err(CodeError::Unknown) => Err(Fault::Code(CodeError::Unknown).at(line.number)),
            read => Ok(read.ok()),
        }
    }
}
