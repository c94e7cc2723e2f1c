//! A whole screenshot: a game in progress, in a window, on a page or on a phone.

use crate::canvas::{BLACK, Canvas, Rgb, WHITE, area, disc, hex, rounded};
use crate::dice::Dice;
use crate::lettering::{Font, Fonts};
use crate::style::{Shown, Style};
use pipsweeper::internals::mines::screenshot::fitting::Mark;
use pipsweeper::internals::mines::{Cell, Position, Size, Square};

const WORDS: [&str; 16] = [
    "Game",
    "Options",
    "Help",
    "New",
    "Beginner",
    "Expert",
    "Time",
    "Mines",
    "Pause",
    "Ranking",
    "0142",
    "10",
    "99",
    "the",
    "statistics",
    "30x16",
];

pub fn any_words(count: usize, dice: &mut Dice) -> String {
    (0..count).map(|_| dice.pick(&WORDS)).collect::<Vec<_>>().join(" ")
}

/// From a first dig to a nearly finished game, with none, some or all of the found mines flagged.
pub fn any_position(is_upright: bool, dice: &mut Dice) -> Position {
    let custom = [6 + dice.below(20), 6 + dice.below(14)];
    let custom = [custom[0], custom[1], custom[0] * custom[1] / (4 + dice.below(4))];
    let [width, height, total] =
        dice.pick(&[[9, 9, 10], [10, 8, 10], [16, 16, 40], [18, 14, 40], [30, 16, 99], custom]);
    let size = Size::new(width, height).expect("a small board");
    let size = if is_upright && width > height { size.turned() } else { size };
    let mut squares: Vec<Square> = size.squares().collect();
    dice.shuffle(&mut squares);
    let (mines, safe) = squares.split_at(total);
    let mut cells = vec![Cell::Hidden; size.area()];
    let touches_open = |cells: &[Cell], square| {
        size.neighbours(square).any(|it| matches!(cells[size.index(it)], Cell::Open(_)))
    };
    let goal =
        (safe.len() as f32 * dice.between(0.0, 0.97)) as usize * usize::from(!dice.one_in(6));
    let mut opened = 0;
    while opened <= goal {
        let dug = dice.pick(safe);
        if opened > 0 && !touches_open(&cells, dug) && !dice.one_in(100) {
            continue;
        }
        let mut waiting = vec![dug];
        while let Some(square) = waiting.pop() {
            if cells[size.index(square)] == Cell::Hidden {
                let number = size.neighbours(square).filter(|it| mines.contains(it)).count();
                cells[size.index(square)] = Cell::Open(number as u8);
                opened += 1;
                waiting.extend(size.neighbours(square).filter(|_| number == 0));
            }
        }
    }
    let flagged_tenths = dice.pick(&[0, 3, 7, 10]);
    for &mine in mines {
        if touches_open(&cells, mine) && dice.below(10) < flagged_tenths {
            cells[size.index(mine)] = Cell::Flagged;
        }
    }
    Position::from_cells(size, total, cells.into_iter())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Surround {
    Cropped,
    Window,
    Page,
    Phone,
}

struct Painter<'a> {
    canvas: Canvas,
    style: &'a Style,
    font: &'a Font,
    ink: Rgb,
    dice: &'a mut Dice,
}

impl Painter<'_> {
    fn words(&mut self, count: usize, x: f32, y: f32, height: f32) {
        self.canvas.fill(&self.font.text(&any_words(count, self.dice), x, y, height), self.ink);
    }

    /// Two counters, and a face between them.
    fn counters(&mut self, x: f32, y: f32, width: f32) {
        let pitch = self.style.pitch;
        let is_lit = self.dice.one_in(2);
        for left in [x + 0.3 * pitch, x + width - 2.8 * pitch] {
            let count = format!("{:03}", self.dice.below(300));
            if is_lit {
                self.canvas.rectangle(left, y, 2.5 * pitch, 1.3 * pitch, BLACK);
            }
            let digits = self.font.text(
                &count,
                left + 0.1 * pitch,
                y + 0.65 * pitch,
                pitch * if is_lit { 0.95 } else { 0.55 },
            );
            self.canvas.fill(&digits, if is_lit { hex(0xff0000) } else { self.ink });
        }
        self.canvas.fill(&disc(x + width / 2.0, y + 0.65 * pitch, 0.55 * pitch), hex(0xffdd00));
    }

    fn buttons(&mut self, x: f32, y: f32, step: [f32; 2]) {
        for index in 0..4 {
            let [left, top] = [x + index as f32 * step[0], y + index as f32 * step[1]];
            self.canvas.fill(&rounded(left, top, 80.0, 30.0, 4.0), self.style.page.shaded(-25.0));
            self.words(1, left + 8.0, top + 15.0, 9.0);
        }
    }
}

pub fn screenshot(
    position: &Position,
    style: &Style,
    surround: Surround,
    fonts: &Fonts,
    dice: &mut Dice,
) -> Canvas {
    let pitch = style.pitch;
    let size = position.size();
    let [width, height] = [size.width(), size.height()].map(|count| count as f32 * pitch);
    let frame = (pitch * dice.between(0.0, 0.8)).round();
    let header = pitch * dice.between(1.5, 2.4) + frame;
    let [left, top, right, bottom] = match surround {
        Surround::Cropped => [(); 4].map(|()| dice.seldom(2, 0.0, 1.5 * pitch)),
        Surround::Window => [
            frame + 4.0,
            header + 56.0,
            frame + 4.0 + dice.seldom(3, 110.0, 150.0),
            frame + dice.between(4.0, 40.0),
        ],
        Surround::Page => [
            dice.between(200.0, 400.0),
            header + dice.between(110.0, 200.0),
            dice.between(50.0, 400.0),
            dice.between(60.0, 250.0),
        ],
        Surround::Phone => {
            [frame, header + dice.between(60.0, 200.0), frame, dice.between(80.0, 250.0)]
        }
    }
    .map(f32::round);
    let canvas = Canvas::new(left + width + right, top + height + bottom, style.page);
    let ink = dice.colour_on(style.page, 80.0);
    let mut painter = Painter { canvas, style, font: fonts.any(dice), ink, dice };
    if surround != Surround::Cropped {
        let bar = painter.dice.colour();
        painter.canvas.rectangle(0.0, 0.0, left + width + right, 28.0, bar);
        painter.words(2, 10.0, 14.0, 10.0);
        painter.words(3, 6.0, 42.0, 9.0);
        painter.counters(left, top - header, width);
    }
    if bottom > frame + 24.0 {
        painter.words(4, left, top + height + frame + 13.0, 10.0);
    }
    if right > 105.0 + frame {
        painter.buttons(left + width + frame + 12.0, top, [0.0, 38.0]);
    }
    if surround == Surround::Page {
        painter.buttons(10.0, 60.0, [88.0, 0.0]);
        (0..20).for_each(|line| painter.words(2, 10.0, 120.0 + 21.0 * line as f32, 10.0));
    }
    let Painter { mut canvas, dice, .. } = painter;
    if frame >= 3.0 && surround != Surround::Phone && dice.one_in(2) {
        let depth = (frame / 3.0).round();
        let around = area(left - depth, top - depth, width + 2.0 * depth, height + 2.0 * depth);
        canvas.bevel(around, depth, style.page.towards(BLACK, 0.4), style.page.towards(WHITE, 0.7));
    }
    canvas.rectangle(left, top, width, height, style.panel);
    let has_questions = dice.one_in(5);
    for square in size.squares() {
        let cell = position.cell(square);
        let mark = match cell {
            Cell::Hidden if has_questions && dice.one_in(30) => Mark::Question,
            Cell::Hidden | Cell::Open(0) => Mark::Blank,
            Cell::Flagged => Mark::Flag,
            Cell::Open(number) => Mark::Number(number),
        };
        let corner = [left + f32::from(square.x) * pitch, top + f32::from(square.y) * pitch];
        style.paint(
            &mut canvas,
            Shown { mark, is_open: matches!(cell, Cell::Open(_)) },
            corner,
            (square.x + square.y) % 2 == 1,
        );
    }
    canvas
}
