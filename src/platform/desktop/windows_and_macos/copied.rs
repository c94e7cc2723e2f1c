//! What is on the clipboard.

use crate::photo::{Photo, PhotoError};
use std::path::PathBuf;

pub struct Copied<'a>(&'a mut arboard::Clipboard);

impl<'a> Copied<'a> {
    pub fn look(clipboard: &'a mut arboard::Clipboard) -> Option<Self> {
        Some(Self(clipboard))
    }

    pub fn file(&mut self) -> Option<PathBuf> {
        self.0.get().file_list().ok()?.into_iter().next()
    }

    pub fn text(&mut self) -> String {
        self.0.get_text().unwrap_or_default()
    }

    pub fn picture(&mut self) -> Option<Result<Photo, PhotoError>> {
        let picture = match self.0.get_image() {
            Ok(picture) => picture,
            Err(arboard::Error::ConversionFailure) => return Some(Err(PhotoError::Damaged)),
            Err(_) => return None,
        };
        let mut rgba = picture.bytes.into_owned();
        // Many programs on Windows leave the fourth byte of every pixel at 0.
        if rgba.iter().skip(3).step_by(4).all(|&alpha| alpha == 0) {
            rgba.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
        }
        Some(Photo::new(picture.width as u32, picture.height as u32, rgba))
    }
}
