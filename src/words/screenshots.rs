//! Why a screenshot was not read.

use super::{Language, Problem, Text};
use crate::mines::screenshot::ScreenshotError;

impl Problem for ScreenshotError {
    fn describe(&self, language: Language) -> String {
        let text = match self {
            Self::NoBoard => Text::ScreenshotNoBoard,
            Self::NoNumbers => Text::ScreenshotNoNumbers,
        };
        language.text(text).into()
    }
}
