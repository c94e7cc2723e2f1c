//! `mines read`.

use crate::cli::{Context, Failure, Output, Source};
use crate::job::finish;
use crate::mines::{screenshot, write_position};
use crate::photo::MAX_MEGAPIXELS;
use crate::platform::decode_photo;
use crate::text::TextError;
use clap::Args;
use serde::Serialize;
use std::io::Read;

/// Room for the largest picture with no compression, so that an endless input ends too.
const MOST_BYTES: u64 = 5_000_000 * MAX_MEGAPIXELS;

#[derive(Args)]
pub struct ReadPicture {
    /// The board's total of mines, which helps to choose between readings
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// A screenshot as PNG or JPEG; - is standard input
    picture: Source,
}

#[derive(Serialize)]
struct Answer<'a> {
    width: usize,
    height: usize,
    rows: Vec<&'a str>,
    doubtful: Vec<[u8; 2]>,
    grid: [u32; 4],
}

impl ReadPicture {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let picture = &self.picture;
        let mut bytes = Vec::new();
        let read = picture.open(context)?.take(MOST_BYTES).read_to_end(&mut bytes);
        read.map_err(|error| picture.refuse(context, &TextError::from(error)))?;
        let photo = decode_photo(&bytes).map_err(|error| picture.refuse(context, &error))?;
        let reading = finish(screenshot::read(&photo, self.mines))
            .map_err(|error| picture.refuse(context, &error))?;
        let text = write_position(&reading.position(self.mines.unwrap_or(0)));
        let grid = reading.grid;
        Output::new().json(&Answer {
            width: reading.size.width(),
            height: reading.size.height(),
            rows: text.lines().skip(1).collect(),
            doubtful: reading.doubtful.iter().map(|square| [square.x, square.y]).collect(),
            grid: [grid.x, grid.y, grid.width, grid.height],
        })
    }
}
