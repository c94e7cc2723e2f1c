//! Positions from play, and plain pictures of them.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::{Action, Board, Cell, Game, Move, Position, Size, Square};

/// The page around the board, in pixels.
pub const MARGIN: u32 = 37;

/// Five columns of seven dots for each digit from 1, with the top dot in the lowest bit.
const DIGITS: [[u8; 5]; 8] = [
    [0x00, 0x42, 0x7f, 0x40, 0x00],
    [0x42, 0x61, 0x51, 0x49, 0x46],
    [0x22, 0x41, 0x49, 0x49, 0x36],
    [0x18, 0x14, 0x12, 0x7f, 0x10],
    [0x27, 0x45, 0x45, 0x45, 0x39],
    [0x3e, 0x49, 0x49, 0x49, 0x32],
    [0x01, 0x71, 0x09, 0x05, 0x03],
    [0x36, 0x49, 0x49, 0x49, 0x36],
];
const FLAG: [u8; 5] = [0x7f, 0x1f, 0x0e, 0x0e, 0x04];
pub const QUESTION: [u8; 5] = [0x02, 0x01, 0x51, 0x09, 0x06];
const INKS: [[u8; 3]; 4] = [[0, 0, 230], [0, 120, 0], [210, 0, 0], [70, 0, 110]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Bevelled,
    Chequered,
    /// Tiles with gaps between them, and white digits.
    Dark,
    /// Opened squares have the colour of the page.
    Unlined,
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Bevelled, Self::Chequered, Self::Dark, Self::Unlined];

    fn page(self) -> Rgb<u8> {
        match self {
            Self::Bevelled => Rgb([192; 3]),
            Self::Chequered => Rgb([70, 110, 40]),
            Self::Dark => Rgb([16; 3]),
            Self::Unlined => Rgb([250; 3]),
        }
    }

    fn tile(self, is_open: bool, is_odd: bool, x: u32, y: u32) -> Rgb<u8> {
        let is_near_edge = x.min(y) < 2;
        let is_far_edge = x.max(y) >= PITCH - 2;
        let shade = if is_odd { 9 } else { 0 };
        match self {
            Self::Bevelled if is_open && x.min(y) == 0 => Rgb([128; 3]),
            Self::Bevelled if !is_open && is_near_edge => Rgb([255; 3]),
            Self::Bevelled if !is_open && is_far_edge => Rgb([128; 3]),
            Self::Chequered if is_open => Rgb([228 - shade, 196 - shade, 160 - shade]),
            Self::Chequered => Rgb([168 - shade, 214 - shade, 84 - shade]),
            Self::Dark if !is_near_edge && !is_far_edge => Rgb([if is_open { 44 } else { 96 }; 3]),
            Self::Unlined if !is_open && !is_near_edge && !is_far_edge => Rgb([110, 170, 225]),
            Self::Bevelled | Self::Dark | Self::Unlined => self.page(),
        }
    }

    fn ink(self, number: u8) -> Rgb<u8> {
        if self == Self::Dark { Rgb([235; 3]) } else { Rgb(INKS[usize::from(number - 1) % 4]) }
    }
}

pub const PITCH: u32 = 22;

/// After so many safe digs, with half of the mines beside the opened squares flagged.
pub fn played(size: Size, digs: usize, chance: &mut Chance) -> Position {
    let board = Board::new(size, size.squares().filter(|_| chance.below(100) < 19));
    let safe: Vec<Square> = size.squares().filter(|&it| board.number(it).is_some()).collect();
    let mut game = Game::on_board(board.clone(), false);
    for _ in 0..digs {
        let square = safe[chance.below(safe.len() as u32) as usize];
        // A flood may have opened it.
        let _ = game.play(Move { action: Action::Dig, square, at: 0 });
    }
    let seen = game.position();
    Position::new(size, board.mine_count(), |square| {
        let is_beside_open = size.neighbours(square).any(|it| seen.cell(it) != Cell::Hidden);
        let is_flagged = board.number(square).is_none() && is_beside_open && chance.below(2) == 0;
        if is_flagged { Cell::Flagged } else { seen.cell(square) }
    })
}

pub fn corner(square: Square) -> [u32; 2] {
    [square.x, square.y].map(|at| MARGIN + u32::from(at) * PITCH)
}

pub fn stamp(picture: &mut RgbImage, square: Square, dots: [u8; 5], ink: Rgb<u8>) {
    let [left, top] = corner(square);
    for x in 0..10 {
        for y in (0..14).filter(|y| dots[x as usize / 2] >> (y / 2) & 1 == 1) {
            picture.put_pixel(left + 6 + x, top + 4 + y, ink);
        }
    }
}

pub fn paint(position: &Position, look: Look) -> RgbImage {
    let size = position.size();
    let [width, height] = [size.width(), size.height()].map(|it| it as u32 * PITCH + 2 * MARGIN);
    let mut picture = RgbImage::from_pixel(width, height, look.page());
    for square in size.squares() {
        let cell = position.cell(square);
        let is_odd = (square.x + square.y) % 2 == 1;
        let [left, top] = corner(square);
        for pixel in 0..PITCH * PITCH {
            let [x, y] = [pixel % PITCH, pixel / PITCH];
            picture.put_pixel(
                left + x,
                top + y,
                look.tile(matches!(cell, Cell::Open(_)), is_odd, x, y),
            );
        }
        match cell {
            Cell::Hidden | Cell::Open(0) => {}
            Cell::Flagged => stamp(&mut picture, square, FLAG, Rgb([240, 20, 20])),
            Cell::Open(number) => {
                stamp(&mut picture, square, DIGITS[usize::from(number - 1)], look.ink(number))
            }
        }
    }
    picture
}

pub fn jpeg(picture: &RgbImage) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 70).encode_image(picture).unwrap();
    file
}
