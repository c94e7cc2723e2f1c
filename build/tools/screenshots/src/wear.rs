//! What happens to a screenshot on its way: scaling and JPEG.

use crate::dice::Dice;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use pipsweeper::internals::photo::Photo;
use resize::{Pixel, Type};
use rgb::FromSlice;
use tiny_skia::Pixmap;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

pub fn photo_of(pixmap: Pixmap) -> Photo {
    Photo { width: pixmap.width(), height: pixmap.height(), rgba: pixmap.take() }
}

pub fn scaled(photo: &Photo, factor: f32, filter: Type) -> Photo {
    let width = (photo.width as f32 * factor).round() as usize;
    let height = (photo.height as f32 * factor).round() as usize;
    let mut rgba = vec![0; 4 * width * height];
    resize::new(photo.width as usize, photo.height as usize, width, height, Pixel::RGBA8, filter)
        .and_then(|mut resizer| resizer.resize(photo.rgba.as_rgba(), rgba.as_rgba_mut()))
        .expect("sizes above zero");
    Photo { width: width as u32, height: height as u32, rgba }
}

/// With its colours at half the resolution, as phones and chat programs save it.
pub fn as_jpeg(photo: &Photo, quality: u8) -> Photo {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, quality);
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder
        .encode(&photo.rgba, photo.width as u16, photo.height as u16, ColorType::Rgba)
        .expect("a picture");
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let rgba =
        JpegDecoder::new_with_options(ZCursor::new(&file), options).decode().expect("its own file");
    Photo { rgba, ..*photo }
}

/// Scaled half of the time, by a factor from `least` to `most`, and saved as JPEG half of the time.
pub fn worn(mut photo: Photo, least: f32, most: f32, least_quality: f32, dice: &mut Dice) -> Photo {
    if dice.one_in(2) {
        let factor = dice.between(least.min(most).ln(), most.ln()).exp();
        let filter = match dice.below(4) {
            0 if factor > 1.0 => Type::Point,
            0 | 1 => Type::Triangle,
            2 => Type::Catrom,
            _ => Type::Lanczos3,
        };
        photo = scaled(&photo, factor, filter);
    }
    if dice.one_in(2) {
        photo = as_jpeg(&photo, dice.between(least_quality, 95.0) as u8);
    }
    photo
}
