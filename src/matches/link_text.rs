//! A link as the text that people send.

use super::{Link, Match, challenge, code};
use crate::code::{self as spelling, CodeError, CodeKind};

impl Link {
    /// Reads a code, a link or a message that holds one. Every log is played through.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let has_code = text.split_whitespace().any(spelling::is_meant);
        let named = |error| match error {
            CodeError::Letter(_) | CodeError::Mistyped if !has_code => CodeError::NoCode,
            _ => error,
        };
        let link = match spelling::read(text).map_err(named)? {
            (CodeKind::Match, number) => code::read(number).ok_or(CodeError::Unknown)?,
            (CodeKind::Challenge, number) => challenge::read(number).ok_or(CodeError::Unknown)?,
            (
                CodeKind::Mines
                | CodeKind::Position
                | CodeKind::Yatzy
                | CodeKind::YatzyTable
                | CodeKind::Hunt,
                _,
            ) => {
                return Err(CodeError::NoMatch);
            }
        };
        let Match { deal, logs, .. } = &link.game;
        if logs.iter().any(|(person, log)| log.attempt(deal, *person).is_none()) {
            return Err(CodeError::ImpossibleMoves);
        }
        Ok(link)
    }

    /// `None` if the game is too long for a code.
    pub fn code(&self) -> Option<String> {
        let code = spelling::write(CodeKind::Match, &code::write(self));
        (code.replace('-', "").len() <= spelling::MOST_SYMBOLS).then_some(code)
    }
}
