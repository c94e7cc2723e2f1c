//! `BOARD`, `--first` and `--no-guess`, which several commands take.

use crate::cli::options::{named, place, size};
use crate::cli::{Context, Failure};
use crate::mines::{Grade, Level, Spec, SpecError, Square, TooDense};
use crate::words::Problem;
use clap::{ArgGroup, Args};
use strum::VariantArray;

#[derive(Args)]
#[command(group = ArgGroup::new("which").required(true))]
pub struct BoardChoice {
    /// One of the three standard boards
    #[arg(long, group = "which", ignore_case = true)]
    #[arg(value_parser = named(&[Level::Easy, Level::Medium, Level::Hard]))]
    level: Option<Level>,
    /// A custom board, from 5x5 to 100x100
    #[arg(long, group = "which", value_name = "WxH", value_parser = size, requires = "mines")]
    size: Option<(usize, usize)>,
    /// The custom board's mines, from 1 to width × height − 9
    #[arg(long, value_name = "N", requires = "size", conflicts_with = "level")]
    mines: Option<usize>,
}

impl BoardChoice {
    pub fn spec(&self, context: &Context) -> Result<Spec, Failure> {
        let spec = match self.size.zip(self.mines) {
            Some(((width, height), mines)) => Spec::new(width, height, mines),
            None => self.level.and_then(Level::spec).ok_or(SpecError::Size),
        };
        spec.map_err(|error| Failure::Usage(error.describe(context.language())))
    }
}

#[derive(Args)]
pub struct FirstDig {
    /// The first dig, counted from 0,0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y", value_parser = place)]
    first: Option<(usize, usize)>,
}

impl FirstDig {
    pub fn square(&self, spec: Spec, context: &Context) -> Result<Square, Failure> {
        let right = spec.size().width() - 1;
        let bottom = spec.size().height() - 1;
        match self.first {
            None => Ok(spec.size().centre()),
            Some((x, y)) if x <= right && y <= bottom => Ok(Square::new(x as u8, y as u8)),
            Some((x, y)) => {
                Err(Failure::Usage(context.language().cli_first_outside(x, y, right, bottom)))
            }
        }
    }
}

#[derive(Args)]
pub struct BoardKind {
    /// Only boards that logic alone clears from the first dig
    #[arg(long)]
    no_guess: bool,
    /// Only no-guess boards that need exactly this much reasoning
    #[arg(long, value_name = "GRADE", requires = "no_guess", ignore_case = true, value_parser = named(Grade::VARIANTS))]
    pub logic: Option<Grade>,
}

impl BoardKind {
    /// Whether no-guess boards are wanted. Too dense a board is refused before any work is done.
    pub fn check(&self, spec: Spec, context: &Context) -> Result<bool, Failure> {
        if self.no_guess {
            TooDense::check(spec).map_err(|error| Failure::of(&error, context.language()))?;
        }
        Ok(self.no_guess)
    }
}
