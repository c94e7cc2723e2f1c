//! Squares with known marks, cut from small boards in random styles as the reader cuts them.

use crate::canvas::Canvas;
use crate::dice::Dice;
use crate::icons::pointer;
use crate::lettering::Fonts;
use crate::style::{Shown, Style};
use crate::wear::{photo_of, worn};
use crate::window::any_words;
use pipsweeper::internals::job::{Pace, finish};
use pipsweeper::internals::mines::screenshot::fitting::{Mark, Raster, Tile};

const COLUMNS: usize = 5;
const ROWS: usize = 4;

pub struct Example {
    /// In 127ths.
    pub features: Vec<i8>,
    pub mark: Mark,
}

fn any_shown(dice: &mut Dice) -> Shown {
    let mark = match dice.below(40) {
        0 => Mark::Number(0),
        1..=22 => Mark::Number(1 + dice.below(8) as u8),
        23 | 24 => Mark::Number(1),
        25..=31 => Mark::Flag,
        32 | 33 => Mark::Question,
        _ => Mark::Blank,
    };
    Shown { mark, is_open: mark.is_number() || (mark == Mark::Blank && dice.one_in(3)) }
}

/// A board with half a square of page around it, and a line of words below.
fn sheet(style: &Style, shown: &[Shown], fonts: &Fonts, dice: &mut Dice) -> Canvas {
    let pitch = style.pitch;
    let margin = (pitch / 2.0).floor();
    let [width, height] = [COLUMNS, ROWS].map(|count| count as f32 * pitch);
    let mut canvas = Canvas::new(width + 2.0 * margin, height + margin + 1.3 * pitch, style.page);
    canvas.rectangle(margin, margin, width, height, style.panel);
    for (index, &shown) in shown.iter().enumerate() {
        let corner = [index % COLUMNS, index / COLUMNS].map(|at| margin + at as f32 * pitch);
        style.paint(&mut canvas, shown, corner, index % 2 == 1);
    }
    let middle = margin + height + pitch * dice.between(0.35, 0.8);
    let words =
        fonts.any(dice).text(&any_words(8, dice), 0.0, middle, pitch * dice.between(0.2, 0.5));
    canvas.fill(&words, dice.colour_on(style.page, 60.0));
    if dice.one_in(6) {
        let [x, y] = [width, height].map(|length| margin + dice.between(0.0, length));
        canvas.figure(&pointer(dice), x, y, pitch * dice.between(0.3, 0.6));
    }
    canvas
}

pub fn of_any_style(fonts: &Fonts, dice: &mut Dice) -> Vec<Example> {
    let style = Style::any(fonts, dice);
    let shown: Vec<Shown> = (0..COLUMNS * ROWS).map(|_| any_shown(dice)).collect();
    let drawn = photo_of(sheet(&style, &shown, fonts, dice).pixmap);
    let drawn_width = drawn.width as f32;
    let digit_height = style.digits[8].0[0].0.bounds().height() * style.pitch;
    let photo =
        worn(drawn, (6.5 / digit_height).max(0.5), (44.0 / style.pitch).max(1.0), 35.0, dice);
    let scale = photo.width as f32 / drawn_width;
    let pitch = style.pitch * scale;
    let margin = (style.pitch / 2.0).floor() * scale;
    let pyramid = finish(Raster::pyramid(&photo, &mut Pace::default()));
    let mut examples = Vec::new();
    let mut cut = |[x, y]: [f32; 2], [width, height]: [f32; 2], mark: Mark| {
        let span = |middle: f32, length: f32| {
            margin + (middle - length / 2.0) * pitch..margin + (middle + length / 2.0) * pitch
        };
        let tile = Tile::cut(Raster::fit_for(&pyramid, pitch), span(x, width), span(y, height));
        if !tile.is_flat() {
            let features =
                tile.features().iter().map(|value| (value * 127.0).round() as i8).collect();
            examples.push(Example { features, mark });
        }
    };
    for (index, shown) in shown.iter().enumerate() {
        let middle = [index % COLUMNS, index / COLUMNS]
            .map(|at| at as f32 + 0.5 + dice.around_zero(0.04) + dice.around_zero(0.06));
        let side = dice.between(0.95, 1.08);
        cut(middle, [side + dice.seldom(8, -0.05, 0.3), side], shown.mark);
    }
    for _ in 0..3 {
        let [x, y] = [COLUMNS, ROWS].map(|count| 1.5 + dice.below(count - 2) as f32);
        let far = dice.pick(&[-1.0, 1.0]) * dice.between(0.35, 0.5);
        let any = dice.around_zero(0.5);
        match dice.below(6) {
            0 | 1 => cut([x + far, y + any], [1.0; 2], Mark::Junk),
            2 | 3 => cut([x + any, y + far], [1.0; 2], Mark::Junk),
            4 => cut([x + 0.5, y + far], [2.0; 2], Mark::Junk),
            _ => cut([x + any, ROWS as f32 + 0.55], [1.0; 2], Mark::Junk),
        }
    }
    examples
}
