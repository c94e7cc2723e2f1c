//! Many scenes on one picture, for a person to look over.

use std::path::PathBuf;

/// Writes the pictures side by side, on as many sheets as it takes to keep each easy to read.
pub fn write_sheets(stem: PathBuf, pictures: &[(u32, u32, Vec<u8>)]) {
    const MARGIN: u32 = 8;
    let width = pictures[0].0 + MARGIN;
    let height = pictures[0].1 + MARGIN;
    let across = (1960 / width).max(1);
    let down = (1480 / height).max(1);
    std::fs::create_dir_all(stem.parent().unwrap()).unwrap();
    for (pictures, number) in pictures.chunks((across * down) as usize).zip(1..) {
        let rows = (pictures.len() as u32).div_ceil(across);
        let mut sheet = vec![255; (4 * across * width * rows * height) as usize];
        for ((picture_width, _, rgba), index) in pictures.iter().zip(0..) {
            for (row, y) in rgba.chunks(4 * *picture_width as usize).zip(index / across * height..)
            {
                let start = 4 * (y * across * width + index % across * width) as usize;
                sheet[start..][..row.len()].copy_from_slice(row);
            }
        }
        let file = std::fs::File::create(format!("{}-{number}.png", stem.display())).unwrap();
        let mut encoder = png::Encoder::new(file, across * width, rows * height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&sheet).unwrap();
    }
}
