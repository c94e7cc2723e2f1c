//! Reads a position from a screenshot of any Minesweeper. `docs/screenshots.md` has the method.
//!
//! [`lattice`] proposes where the lines of a grid may run, [`extent`] finds the board on them,
//! [`network`] says what each square shows, and [`choice`] makes one position of that.

mod blanks;
mod block;
mod choice;
mod clashes;
mod extent;
mod families;
mod lattice;
mod network;
mod pitch;
mod raster;
mod seams;
mod series;
mod tile;

#[cfg(feature = "internals")]
pub mod fitting {
    pub use super::network::{LAYERS, Layer, Mark, Scores};
    pub use super::raster::Raster;
    pub use super::tile::Tile;
}

use super::{Cell, Position, Size, Square};
use crate::job::Pace;
use crate::photo::Photo;
use choice::Choice;
use extent::Survey;
use lattice::Lattice;
use network::Network;
use pitch::Edges;
use raster::Raster;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub size: Size,
    /// In reading order. A question mark is a hidden square. They may be no possible position.
    pub cells: Vec<Cell>,
    /// The squares that may have been misread, in reading order.
    pub doubtful: Vec<Square>,
    /// The squares on the sides past which the board may go on, with neighbours that are not seen.
    pub at_cut: Vec<Square>,
    /// The picture ends with the board on some side, as a neat crop would.
    pub may_be_part: bool,
    pub grid: GridBox,
}

/// Where the squares lie in the picture, in its pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridBox {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenshotError {
    NoBoard,
    /// There is a grid, but no number on it.
    NoNumbers,
}

impl Reading {
    pub fn position(&self, mines: usize) -> Position {
        Position::from_cells(self.size, mines, self.cells.iter().copied())
    }
}

/// A grid is first looked for at this many pixels at most, and last at `MOST_PIXELS`.
const FIRST_PIXELS: usize = 1_200_000;
const MOST_PIXELS: usize = 10_000_000;
/// The search ends when it has looked at so many squares.
const MOST_SQUARES: usize = 30_000;

/// The board's total of `mines`, where it is known, helps to choose between readings.
pub async fn read(photo: &Photo, mines: Option<usize>) -> Result<Reading, ScreenshotError> {
    let pace = &mut Pace::default();
    let network = Network::fitted();
    let pyramid = Raster::pyramid(photo, pace).await;
    let first = pyramid.iter().position(|raster| raster.area() <= FIRST_PIXELS).unwrap_or(0);
    let mut best: Option<(Choice, GridBox)> = None;
    let mut error = ScreenshotError::NoBoard;
    let mut squares_seen = 0;
    'search: for raster in pyramid[..=first].iter().rev().filter(|it| it.area() <= MOST_PIXELS) {
        let edges = Edges::of(raster, pace).await;
        for pitch in edges.pitches(pace).await {
            for lattice in Lattice::all_with(pitch, &edges, pace).await {
                let mut survey = Survey::new(&pyramid, &lattice, &network, pace).await;
                let board = survey.find_board(pace).await;
                squares_seen += survey.squares_seen();
                if let Some(board) = board {
                    let choice = Choice::of(&board, mines, pace).await;
                    // Squares of another shape are more often a near miss than the truth.
                    let is_convincing = choice.is_convincing() && pitch.may_be_square();
                    if choice.is_bare_grid() {
                        error = ScreenshotError::NoNumbers;
                    } else if choice.merit() > best.as_ref().map_or(0.0, |(it, _)| it.merit()) {
                        best = Some((choice, board.grid));
                        if is_convincing {
                            break 'search;
                        }
                    }
                }
                if squares_seen > MOST_SQUARES {
                    break 'search;
                }
            }
        }
    }
    let (choice, grid) = best.ok_or(error)?;
    Ok(choice.into_reading(grid))
}
