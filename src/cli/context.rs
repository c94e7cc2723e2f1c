//! What every command is given, and how it fails.

use super::options::Options;
use super::tell;
use crate::platform;
use crate::words::Language;
use std::cell::OnceCell;
use std::io;
use std::process::ExitCode;

pub struct Context {
    options: Options,
    language: OnceCell<Language>,
}

impl Context {
    pub(super) fn new(options: Options) -> Self {
        Self { options, language: OnceCell::new() }
    }

    /// The option, the setting or the system's. It is looked up when first wanted.
    pub fn language(&self) -> Language {
        *self.language.get_or_init(|| {
            self.options
                .language
                .or_else(|| Language::from_locale(&platform::locale()?))
                .unwrap_or_default()
        })
    }

    /// The option, or else a fresh seed. Draw the seeds of games from it with `chance::Seeds`.
    pub fn seed(&self) -> u64 {
        self.options.seed.unwrap_or_else(platform::entropy)
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a failed read or write.
    Refused(String),
    /// The arguments do not go together.
    Usage(String),
    /// Standard output took no more.
    Output(io::Error),
}

impl Failure {
    pub(super) fn report(self, context: &Context) -> ExitCode {
        let (message, status) = match self {
            Self::Refused(message) => (message, 1),
            Self::Usage(message) => (message, 2),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                (context.language().fill("cli.unwritable", &[("cause", &error)]), 1)
            }
        };
        tell(&message);
        ExitCode::from(status)
    }
}
