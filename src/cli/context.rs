//! What every command is given, and how it fails.

use super::options::Options;
use super::tell;
use crate::records::Store;
use crate::session::Dealer;
use crate::words::{Language, Problem};
use crate::{app, platform};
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
            let chosen = self.options.language.or_else(|| self.store().start().settings().language);
            chosen.or_else(|| Language::from_locale(&platform::locale()?)).unwrap_or_default()
        })
    }

    /// The data folder's store, which is not touched until it is used.
    pub fn store(&self) -> Store {
        let storage = platform::open_storage(self.options.data_dir.as_deref());
        Store::new(storage, platform::entropy(), super::saving::now().time)
    }

    pub fn dealer(&self) -> Dealer {
        Dealer::new(self.options.seed, platform::entropy())
    }

    /// The option, or else a fresh seed. Draw the seeds of games from it with `chance::Seeds`.
    pub fn seed(&self) -> u64 {
        self.options.seed.unwrap_or_else(platform::entropy)
    }

    /// Plays in the window until it is closed.
    pub(super) fn open_window(&self) -> Result<(), Failure> {
        let Options { ref data_dir, seed, language, window, start } = self.options;
        app::run(app::Options {
            site: None,
            data_dir: data_dir.clone(),
            seed,
            language,
            window,
            start,
            code: None,
        })
        .map_err(|cause| Failure::Refused(self.language().cli_no_window(&cause)))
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
    pub fn of(problem: &dyn Problem, language: Language) -> Self {
        Self::Refused(problem.describe(language))
    }

    pub(super) fn report(self, context: &Context) -> ExitCode {
        let (message, status) = match self {
            Self::Refused(message) => (message, 1),
            Self::Usage(message) => (message, 2),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (context.language().cli_unwritable(error), 1),
        };
        tell(&message);
        ExitCode::from(status)
    }
}
