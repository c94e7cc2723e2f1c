//! The size that the player last gave the window.

use macroquad::miniquad::window::{dpi_scale, screen_size};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const FILE_NAME: &str = "window-size.txt";
/// A minimised window reports less.
const SIDES: RangeInclusive<u32> = 100..=16_384;

/// Its sizes are as miniquad takes them: in points on macOS, and in pixels elsewhere.
#[derive(Default)]
pub struct WindowSize {
    /// `None` if the size is not to be kept.
    file: Option<PathBuf>,
    first: Option<(u32, u32)>,
    latest: Option<(u32, u32)>,
    pub is_full_screen: bool,
}

impl WindowSize {
    pub fn kept_in(folder: Option<&Path>) -> Self {
        // A save moves the working directory for a moment.
        let file = folder.and_then(|folder| std::path::absolute(folder.join(FILE_NAME)).ok());
        Self { file, ..Self::default() }
    }

    pub fn remembered(&self) -> Option<(u32, u32)> {
        let text = std::fs::read_to_string(self.file.as_ref()?).ok()?;
        let (width, height) = text.trim().split_once('x')?;
        Some((width.parse().ok()?, height.parse().ok()?)).filter(is_usable)
    }

    /// Called in every frame.
    pub fn follow(&mut self) {
        let unit = if cfg!(target_os = "macos") { dpi_scale() } else { 1.0 };
        let (width, height) = screen_size();
        let size = ((width / unit) as u32, (height / unit) as u32);
        if is_usable(&size) && !self.is_full_screen {
            self.first.get_or_insert(size);
            self.latest = Some(size);
        }
    }

    /// A failure is not worth a message.
    pub fn save(&self) {
        if let (Some(file), Some((width, height))) = (&self.file, self.latest)
            && self.latest != self.first
        {
            let _ = file.parent().map(std::fs::create_dir_all);
            let _ = std::fs::write(file, format!("{width}x{height}\n"));
        }
    }
}

fn is_usable((width, height): &(u32, u32)) -> bool {
    SIDES.contains(width) && SIDES.contains(height)
}
