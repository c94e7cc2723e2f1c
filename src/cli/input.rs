//! A `FILE` argument.

use super::{Context, Failure, Progress};
use crate::mines::Boards;
use crate::text::{Lines, TextError};
use crate::words::{Problem, Text};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

/// A file, or standard input for `-`.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    path: Option<PathBuf>,
}

impl From<OsString> for Source {
    fn from(given: OsString) -> Self {
        let path = (given != "-").then(|| PathBuf::from(&given));
        Self { name: given.to_string_lossy().into(), path }
    }
}

impl Source {
    pub fn open(&self, context: &Context) -> Result<Box<dyn Read>, Failure> {
        match self.path.as_ref().map(File::open) {
            None => Ok(Box::new(io::stdin())),
            Some(Ok(file)) => Ok(Box::new(file)),
            Some(Err(error)) => Err(self.refuse(context, &TextError::from(error))),
        }
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.is_none()
    }

    /// In bytes, where that is known without reading.
    pub fn length(&self) -> Option<u64> {
        Some(self.path.as_ref()?.metadata().ok()?.len())
    }

    /// The input, with a progress bar that follows the reading.
    fn watched(&self, context: &Context) -> Result<Box<dyn Read>, Failure> {
        let input = self.open(context)?;
        Ok(match self.length() {
            None | Some(0) => input,
            Some(length) => Box::new(Progress::beside_output(length).following(input)),
        })
    }

    pub fn lines(&self, context: &Context) -> Result<Lines<'static>, Failure> {
        Ok(Lines::new(self.watched(context)?))
    }

    pub fn boards(&self, context: &Context) -> Result<Boards<'static>, Failure> {
        Boards::new(self.watched(context)?).map_err(|error| self.refuse(context, &error))
    }

    /// Bad input, with this file named.
    pub fn refuse(&self, context: &Context, problem: &dyn Problem) -> Failure {
        self.refuse_for(context, &problem.describe(context.language()))
    }

    /// Bad input, with this file and the line named.
    pub fn refuse_line(&self, context: &Context, line: usize, cause: &str) -> Failure {
        self.refuse_for(context, &context.language().problem_line(line, cause))
    }

    /// Bad input as a whole, with this file named.
    pub fn refuse_for(&self, context: &Context, cause: &str) -> Failure {
        let standard_input = context.language().text(Text::CliStandardInput);
        let name = if self.path.is_some() { &self.name } else { standard_input };
        Failure::Refused(format!("{name}: {cause}"))
    }
}
