//! Reading screenshots. `benches/run.sh screenshots` scores the reader on far more pictures.

mod boards;
mod command;
mod other_pictures;
mod painter;
#[path = "../support/program.rs"]
#[expect(dead_code, reason = "no game is played here")]
mod program;

use image::RgbImage;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::screenshot::{self, Reading, ScreenshotError};
use pipsweeper::internals::photo::Photo;

fn photo_of(picture: &RgbImage) -> Photo {
    let rgba = picture.pixels().flat_map(|pixel| [pixel[0], pixel[1], pixel[2], u8::MAX]);
    Photo::new(picture.width(), picture.height(), rgba.collect()).unwrap()
}

fn read(picture: &RgbImage) -> Result<Reading, ScreenshotError> {
    finish(screenshot::read(&photo_of(picture), None))
}
