//! A picture from outside, such as a screenshot. The platform decodes it.

mod file;

pub use file::{check_file, is_picture};

pub const MAX_MEGAPIXELS: u64 = 40;

#[derive(Clone, PartialEq, Eq)]
pub struct Photo {
    pub width: u32,
    pub height: u32,
    /// Row by row from the top, upright and opaque.
    pub rgba: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoError {
    TooLarge {
        width: u32,
        height: u32,
    },
    /// It is neither PNG nor JPEG.
    OtherFormat,
    Damaged,
    NoMemory,
}

impl Photo {
    fn check_size(width: u32, height: u32) -> Result<(), PhotoError> {
        match u64::from(width) * u64::from(height) {
            0 => Err(PhotoError::Damaged),
            pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => {
                Err(PhotoError::TooLarge { width, height })
            }
            _ => Ok(()),
        }
    }

    /// What is transparent, such as the shadow of a window, is laid on white.
    pub fn new(width: u32, height: u32, mut rgba: Vec<u8>) -> Result<Self, PhotoError> {
        Self::check_size(width, height)?;
        if rgba.len() != (4 * width * height) as usize {
            return Err(PhotoError::Damaged);
        }
        let (pixels, _) = rgba.as_chunks_mut::<4>();
        for pixel in pixels.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
            let alpha = u16::from(pixel[3]);
            *pixel = pixel.map(|value| 255 - (u16::from(255 - value) * alpha / 255) as u8);
            pixel[3] = u8::MAX;
        }
        Ok(Self { width, height, rgba })
    }
}

impl std::fmt::Debug for Photo {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Photo of {} by {}", self.width, self.height)
    }
}
