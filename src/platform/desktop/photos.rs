//! PNG and JPEG files, as pixels.

use crate::photo::{self, Photo, PhotoError};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult};
use std::io::Cursor;

/// The picture in a file, turned as its EXIF says. A colour profile is left unused.
pub fn decode_photo(file: &[u8]) -> Result<Photo, PhotoError> {
    photo::check_file(file)?;
    match upright(file) {
        Ok(it) => Photo::new(it.width(), it.height(), it.into_rgba8().into_raw()),
        Err(ImageError::Limits(_)) => Err(PhotoError::NoMemory),
        Err(_) => Err(PhotoError::Damaged),
    }
}

fn upright(file: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
