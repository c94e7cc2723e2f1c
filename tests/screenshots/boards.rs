//! Pictures that have a board.

use crate::painter::{Look, MARGIN, PITCH, QUESTION, corner, jpeg, paint, played, stamp};
use crate::{photo_of, read};
use image::Rgb;
use image::imageops::{self, FilterType};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::mines::{Cell, Position, Size, Square, screenshot, write_position};
use pipsweeper::internals::platform::decode_photo;

const SIZE: Size = Size::new(12, 9).unwrap();

fn midgame(seed: u64) -> Position {
    played(SIZE, 40, &mut Chance::new(seed))
}

fn first_with(position: &Position, cell: Cell) -> Square {
    SIZE.squares().find(|&square| position.cell(square) == cell).unwrap()
}

#[test]
fn every_look_is_read_from_the_first_dig_to_the_last() {
    let mut chance = Chance::new(1);
    for look in Look::ALL {
        for digs in [1, 8, 40, 120] {
            let position = played(SIZE, digs, &mut chance);
            let reading = read(&paint(&position, look)).unwrap();
            assert_eq!(reading.position(position.mine_count()), position, "{look:?}, {digs} digs");
            assert_eq!(reading.doubtful, [], "{look:?}:\n{}", write_position(&position));
            let grid = reading.grid;
            let found = [grid.x, grid.y, grid.width, grid.height];
            let drawn = [MARGIN, MARGIN, 12 * PITCH, 9 * PITCH];
            // Without lines, only the digits tell where the squares are.
            let slack = if look == Look::Unlined { 4 } else { 2 };
            assert!(
                found.iter().zip(drawn).all(|(a, b)| a.abs_diff(b) <= slack),
                "{look:?}: {grid:?}"
            );
        }
    }
}

#[test]
fn scaling_and_jpeg_change_nothing() {
    for (seed, (look, percent)) in (0..).zip(Look::ALL.into_iter().zip([73, 137, 91, 219])) {
        let position = midgame(seed);
        let picture = paint(&position, look);
        let [width, height] = [picture.width(), picture.height()].map(|it| it * percent / 100);
        let scaled = imageops::resize(&picture, width, height, FilterType::Triangle);
        let reading = finish(screenshot::read(&decode_photo(&jpeg(&scaled)).unwrap(), None));
        assert_eq!(reading.unwrap().cells, position.cells(), "{look:?}");
    }
}

#[test]
fn a_picture_may_end_where_the_board_does() {
    let position = midgame(5);
    for look in Look::ALL {
        let picture = paint(&position, look);
        let board = imageops::crop_imm(&picture, MARGIN, MARGIN, 12 * PITCH, 9 * PITCH).to_image();
        let reading = read(&board).unwrap();
        assert_eq!(reading.cells, position.cells(), "{look:?}");
        assert!(reading.at_cut.is_empty(), "{look:?}");
        assert!(reading.may_be_part, "a crop along the lines looks the same");
        assert!(!read(&picture).unwrap().may_be_part, "{look:?}");
    }
}

#[test]
fn numbers_are_doubtful_where_the_board_goes_on_past_the_picture() {
    let picture = paint(&midgame(6), Look::Bevelled);
    let cut = imageops::crop_imm(&picture, 0, 0, MARGIN + 9 * PITCH + PITCH / 2, picture.height());
    let reading = read(&cut.to_image()).unwrap();
    assert_eq!(reading.size, Size::new(9, 9).unwrap());
    let is_number =
        |square: &Square| matches!(reading.cells[reading.size.index(*square)], Cell::Open(1..));
    let at_the_cut: Vec<Square> = (0..9).map(|y| Square::new(8, y)).filter(is_number).collect();
    assert!(!at_the_cut.is_empty() && at_the_cut.iter().all(|it| reading.doubtful.contains(it)));
}

#[test]
fn a_crop_along_the_lines_is_a_cut() {
    let picture = paint(&midgame(6), Look::Bevelled);
    assert_eq!(read(&picture).unwrap().at_cut, []);
    let cut = imageops::crop_imm(&picture, 0, 0, MARGIN + 9 * PITCH, picture.height());
    let at_cut = read(&cut.to_image()).unwrap().at_cut;
    assert_eq!(at_cut, Vec::from_iter((0..9).map(|y| Square::new(8, y))));
    let filled = imageops::crop_imm(&picture, MARGIN, 0, 12 * PITCH, picture.height());
    let reading = read(&filled.to_image()).unwrap();
    assert!(reading.at_cut.is_empty() && reading.may_be_part);
}

#[test]
fn an_opening_that_the_numbers_take_for_hidden_is_doubted() {
    // The 2 has its mines past the right side, where something covers the board.
    let rows = ["??F2111", "???2002", "??F2000", "???3100", "???F100", "???2100", "???1000"];
    let size = Size::new(7, 7).unwrap();
    let position = Position::new(size, 10, |Square { x, y }| {
        match rows[usize::from(y)].as_bytes()[usize::from(x)] {
            b'?' => Cell::Hidden,
            b'F' => Cell::Flagged,
            digit => Cell::Open(digit - b'0'),
        }
    });
    // Numbers have tiles of their own, so an empty square is like neither kind.
    let mut picture = paint(&position, Look::Dark);
    for square in size.squares().filter(|&it| position.cell(it) == Cell::Open(0)) {
        let [left, top] = corner(square).map(|at| at + 2);
        for pixel in 0..18 * 18 {
            picture.put_pixel(left + pixel % 18, top + pixel / 18, Rgb([72; 3]));
        }
    }
    let reading = read(&picture).unwrap();
    assert_eq!(reading.size, size);
    for square in size.squares().filter(|square| !reading.doubtful.contains(square)) {
        assert_eq!(reading.cells[size.index(square)], position.cell(square), "{square:?}");
    }
}

#[test]
fn a_question_mark_is_a_hidden_square() {
    let position = midgame(7);
    let mut picture = paint(&position, Look::Bevelled);
    stamp(&mut picture, first_with(&position, Cell::Hidden), QUESTION, Rgb([0; 3]));
    assert_eq!(read(&picture).unwrap().cells, position.cells());
}

#[test]
fn a_number_that_cannot_be_is_kept_and_doubted() {
    let position = midgame(8);
    let mut cells = position.cells().to_vec();
    let changed = first_with(&position, Cell::Open(1));
    cells[SIZE.index(changed)] = Cell::Open(7);
    let impossible = Position::from_cells(SIZE, position.mine_count(), cells.into_iter());
    let reading = read(&paint(&impossible, Look::Bevelled)).unwrap();
    assert_eq!(reading.cells, impossible.cells());
    assert!(reading.doubtful.contains(&changed));
}

#[test]
fn a_covered_number_is_right_or_doubted() {
    let mut chance = Chance::new(9);
    for seed in 0..12 {
        let position = midgame(seed);
        let mut picture = paint(&position, Look::ALL[seed as usize % 4]);
        let covered = first_with(&position, Cell::Open(2));
        let [left, top] = corner(covered).map(|at| at + 2 + chance.below(6));
        for pixel in 0..12 * 12 {
            picture.put_pixel(left + pixel % 12, top + pixel / 12, Rgb([255, 200, 0]));
        }
        let reading = read(&picture).unwrap();
        for square in SIZE.squares().filter(|square| !reading.doubtful.contains(square)) {
            assert_eq!(
                reading.cells[SIZE.index(square)],
                position.cell(square),
                "{seed}: {square:?}"
            );
        }
    }
}

#[test]
fn reading_pauses() {
    let photo = photo_of(&paint(&midgame(10), Look::Dark));
    let mut job = Job::new(async move { screenshot::read(&photo, None).await });
    let slices = std::iter::from_fn(|| job.advance().then_some(())).count();
    assert!(slices > 5 && job.result().unwrap().is_ok(), "{slices} slices");
}
