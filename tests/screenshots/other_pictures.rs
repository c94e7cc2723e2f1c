//! Pictures that have no board, or only the ruins of one.

use crate::painter::{Look, paint, played};
use crate::read;
use image::{Rgb, RgbImage, imageops};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::screenshot::{Reading, ScreenshotError};
use pipsweeper::internals::mines::{Cell, Position, Size};

const SIZE: Size = Size::new(9, 9).unwrap();

#[test]
fn flat_striped_and_noisy_pictures_of_any_shape_have_no_board() {
    let mut chance = Chance::new(1);
    for [width, height] in
        [[1, 1], [2, 3], [1, 40_000], [40_000, 1], [28, 28], [40, 3000], [300, 200]]
    {
        let flat = RgbImage::new(width, height);
        let striped = RgbImage::from_fn(width, height, |x, _| Rgb([(x % 20 * 12) as u8; 3]));
        let noisy =
            RgbImage::from_fn(width, height, |_, _| Rgb([(); 3].map(|()| chance.below(256) as u8)));
        for picture in [flat, striped, noisy] {
            assert_eq!(read(&picture), Err(ScreenshotError::NoBoard), "{width} by {height}");
        }
    }
}

/// The reader searches pitches from 7 pixels, and sides from 28 to 8,192.
#[test]
fn chequered_pictures_at_the_limits_give_a_whole_answer_or_none() {
    for [width, height] in [[28, 28], [28, 1500], [1500, 28], [29, 8193], [130, 127]] {
        for pitch in [1, 7, 32] {
            let shade =
                |x: u32, y: u32| if (x / pitch + y / pitch).is_multiple_of(2) { 0 } else { 255 };
            let picture = RgbImage::from_fn(width, height, |x, y| Rgb([shade(x, y); 3]));
            if let Ok(reading) = read(&picture) {
                assert_lies_within(&reading, &picture);
            }
        }
    }
}

fn assert_lies_within(reading: &Reading, picture: &RgbImage) {
    let grid = reading.grid;
    assert!(grid.x + grid.width <= picture.width() && grid.y + grid.height <= picture.height());
    assert_eq!(reading.cells.len(), reading.size.area());
    assert!(reading.doubtful.iter().all(|&square| reading.size.contains(square)));
}

#[test]
fn a_grid_without_numbers_is_refused_as_such() {
    let untouched = Position::new(SIZE, 10, |_| Cell::Hidden);
    for look in Look::ALL {
        assert_eq!(read(&paint(&untouched, look)), Err(ScreenshotError::NoNumbers), "{look:?}");
    }
}

#[test]
fn a_table_of_digits_is_no_board() {
    let mut chance = Chance::new(2);
    let sudoku = Position::new(SIZE, 0, |_| {
        Cell::Open(if chance.below(2) == 0 { 0 } else { 1 + chance.below(8) as u8 })
    });
    assert_eq!(read(&paint(&sudoku, Look::Bevelled)), Err(ScreenshotError::NoBoard));
}

#[test]
fn any_part_of_a_screenshot_gives_a_whole_answer_or_none() {
    let mut chance = Chance::new(3);
    for look in Look::ALL {
        let picture = paint(&played(SIZE, 25, &mut chance), look);
        for _ in 0..4 {
            let [x, y] = [(); 2].map(|()| chance.below(120));
            let [width, height] = [(); 2].map(|()| 1 + chance.below(250));
            let part = imageops::crop_imm(&picture, x, y, width, height).to_image();
            if let Ok(reading) = read(&part) {
                assert_lies_within(&reading, &part);
            }
        }
    }
}
