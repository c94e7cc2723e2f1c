//! How a program draws its board. Lengths are shares of a square's side.

use crate::canvas::{
    BLACK, Canvas, Figure, Rgb, WHITE, area, disc, hex, moved, polygon, rounded, stroked,
};
use crate::dice::Dice;
use crate::icons::any_marker;
use crate::lettering::{Font, Fonts};
use crate::skins::Skin;
use pipsweeper::internals::mines::screenshot::fitting::Mark;
use tiny_skia::{GradientStop, LinearGradient, Point, SpreadMode, Transform};

pub const CLASSIC_INKS: [u32; 9] =
    [0x808080, 0x0000ff, 0x008000, 0xff0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080];

#[derive(Clone, Copy)]
pub enum Border {
    None,
    /// At the top and the left.
    Line {
        width: f32,
        colour: Rgb,
    },
    Bevel {
        width: f32,
        near: Rgb,
        far: Rgb,
    },
    Outline {
        width: f32,
        colour: Rgb,
    },
}

/// A square without its mark.
#[derive(Clone)]
pub struct Face {
    pub colour: Rgb,
    /// How much lighter every other square is, and the bottom of each.
    pub chequer: f32,
    pub slope: f32,
    pub gap: f32,
    pub radius: f32,
    pub border: Border,
    pub ornament: Figure,
}

impl Face {
    pub fn plain(colour: Rgb) -> Self {
        Self {
            colour,
            chequer: 0.0,
            slope: 0.0,
            gap: 0.0,
            radius: 0.0,
            border: Border::None,
            ornament: Figure::default(),
        }
    }

    fn paint(&self, canvas: &mut Canvas, colour: Rgb, [x, y]: [f32; 2], pitch: f32) {
        let pixels = |share: f32| (share * pitch).round().max(1.0);
        let gap = if self.gap > 0.0 { pixels(self.gap) } else { 0.0 };
        let left = x + (gap / 2.0).floor();
        let top = y + (gap / 2.0).floor();
        let side = pitch - gap;
        let shape = |inset: f32| {
            let side = side - 2.0 * inset;
            rounded(left + inset, top + inset, side, side, self.radius * pitch - inset)
        };
        let stop = |at: f32| GradientStop::new(at, colour.lighter(self.slope * (at - 0.5)).color());
        let [start, end] = [Point::from_xy(x, y), Point::from_xy(x + 0.3 * pitch, y + pitch)];
        let shader = LinearGradient::new(
            start,
            end,
            vec![stop(0.0), stop(1.0)],
            SpreadMode::Pad,
            Transform::identity(),
        );
        match shader.filter(|_| self.slope != 0.0) {
            Some(shader) => canvas.shade(&shape(0.0), shader, Transform::identity()),
            None => canvas.fill(&shape(0.0), colour),
        }
        canvas.figure(&self.ornament, x, y, pitch);
        match self.border {
            Border::None => {}
            Border::Line { width, colour } => {
                canvas.rectangle(left, top, side, pixels(width), colour);
                canvas.rectangle(left, top, pixels(width), side, colour);
            }
            Border::Bevel { width, near, far } => {
                canvas.bevel(area(left, top, side, side), pixels(width), near, far)
            }
            Border::Outline { width, colour } => {
                canvas.fill(&stroked(&shape(pixels(width) / 2.0), pixels(width), false), colour);
            }
        }
    }
}

pub struct Style {
    /// In pixels.
    pub pitch: f32,
    pub is_smooth: bool,
    pub page: Rgb,
    /// Behind the squares.
    pub panel: Rgb,
    pub hidden: Face,
    pub open: Face,
    /// The colour of each number's square, where they have their own.
    pub tints: Option<[Rgb; 9]>,
    pub digits: [Figure; 9],
    pub flag: Figure,
    pub question: Figure,
    /// If there is one, it has all the squares.
    pub skin: Option<Skin>,
}

/// How the letters of a font are set on a square.
pub struct Setting {
    pub place: Transform,
    /// The width of a pen that goes round them, in their own colour or as an edge.
    pub bolder: f32,
    pub edge: Option<Rgb>,
    pub shadow: Option<Rgb>,
}

impl Setting {
    pub fn plain(height: f32) -> Self {
        let place = Transform::from_row(height, 0.0, 0.0, height, 0.5, 0.5);
        Self { place, bolder: 0.0, edge: None, shadow: None }
    }

    fn any(ground: Rgb, least_height: f32, most_height: f32, dice: &mut Dice) -> Self {
        let height = dice.between(least_height.min(most_height), most_height);
        let width = (height * (1.0 + dice.seldom(2, -0.15, 0.35))).min(0.8);
        let room = (0.3 * (0.9 - height)).min(0.1);
        let [x, y] = [0.5 + dice.around_zero(0.7 * room), 0.5 + dice.around_zero(room)];
        Self {
            place: Transform::from_row(width, 0.0, dice.seldom(20, -0.1, 0.03), height, x, y),
            bolder: dice.seldom(3, 0.01, 0.08),
            edge: dice.one_in(14).then(|| dice.pick(&[BLACK, WHITE])),
            shadow: dice.one_in(10).then(|| ground.shaded(-dice.between(20.0, 70.0))),
        }
    }

    pub fn figure(&self, font: &Font, letter: char, colour: Rgb) -> Figure {
        let path = font.letter(letter);
        let mut figure = Figure::default();
        if let Some(shadow) = self.shadow {
            figure.add(moved(path, Transform::from_translate(0.07, 0.07)), shadow);
        }
        if let Some(edge) = self.edge {
            figure.add(stroked(path, 0.1, true), edge);
        } else if self.bolder > 0.0 {
            figure.add(stroked(path, self.bolder, false), colour);
        }
        figure.add(path.clone(), colour);
        figure.moved(self.place)
    }

    pub fn digits(&self, font: &Font, inks: [Rgb; 9]) -> [Figure; 9] {
        std::array::from_fn(|number| {
            self.figure(font, char::from(b'0' + number as u8), inks[number])
        })
    }
}

fn any_ornament(colour: Rgb, dice: &mut Dice) -> Figure {
    let shade = colour.shaded(dice.pick(&[-1.0, 1.0]) * dice.between(8.0, 40.0));
    let inset = dice.between(0.1, 0.24);
    let side = 1.0 - 2.0 * inset;
    let path = match dice.below(16) {
        0 => rounded(inset, inset, side, side, dice.seldom(2, 0.0, 0.4)),
        1 => stroked(&rounded(inset, inset, side, side, dice.seldom(2, 0.0, 0.2)), 0.04, false),
        2 => rounded(0.1, 0.1, 0.8, dice.between(0.2, 0.45), dice.seldom(2, 0.0, 0.2)),
        3 => polygon(&[[0.1, 0.1], [0.9, 0.1], [0.1, 0.9]]),
        4 => disc(dice.between(0.25, 0.5), dice.between(0.25, 0.5), dice.between(0.04, 0.12)),
        5 => {
            let mut speck =
                || disc(dice.between(0.1, 0.9), dice.between(0.1, 0.9), dice.between(0.02, 0.08));
            return Figure((0..12).map(|_| (speck(), shade)).collect());
        }
        _ => return Figure::default(),
    };
    Figure(vec![(path, shade)])
}

fn any_faces(panel: Rgb, dice: &mut Dice) -> [Face; 2] {
    let mut hidden = Face::plain(dice.colour_on(panel, 25.0));
    let mut open = Face::plain(dice.colour_on(hidden.colour, 25.0));
    let line = |colour: Rgb, dice: &mut Dice| {
        let colour = colour.shaded(dice.pick(&[-1.0, -1.0, 1.0]) * dice.between(18.0, 90.0));
        let width = dice.between(0.02, 0.06);
        dice.pick(&[Border::Line { width, colour }, Border::Outline { width: width / 2.0, colour }])
    };
    match dice.below(8) {
        0..=2 => {
            if !dice.one_in(3) {
                open.colour = hidden.colour.lighter(dice.seldom(2, -30.0, 20.0));
            }
            let near = hidden.colour.lighter(dice.between(30.0, 90.0));
            let far = hidden.colour.lighter(-dice.between(35.0, 100.0));
            hidden.border = Border::Bevel { width: dice.between(0.06, 0.15), near, far };
            open.border = line(open.colour, dice);
        }
        3 => {
            hidden.border = line(hidden.colour, dice);
            open.border = if dice.one_in(2) { hidden.border } else { line(open.colour, dice) };
        }
        4 => {
            hidden.chequer =
                hidden.colour.shaded(dice.between(7.0, 14.0)).0[1] - hidden.colour.0[1];
            open.chequer = open.colour.shaded(dice.between(7.0, 14.0)).0[1] - open.colour.0[1];
        }
        _ => {
            hidden.gap = dice.between(0.03, 0.16);
            hidden.radius = dice.pick(&[0.0, 0.06, 0.12, 0.12, 0.2, 0.25, 0.5]);
            let colour =
                if dice.one_in(4) { panel } else { dice.visible(open.colour, panel, 12.0) };
            open = Face { colour, ..hidden.clone() };
            hidden.colour = dice.visible(hidden.colour, open.colour, 25.0);
            if dice.one_in(4) {
                hidden.border =
                    Border::Outline { width: 0.04, colour: hidden.colour.shaded(-40.0) };
            }
        }
    }
    if hidden.chequer == 0.0 {
        hidden.slope = dice.seldom(4, -60.0, 60.0);
        open.slope = dice.seldom(10, -25.0, 25.0);
        hidden.ornament = any_ornament(hidden.colour, dice);
        if dice.one_in(4) {
            open.ornament = any_ornament(open.colour, dice);
        }
    }
    [hidden, open]
}

impl Style {
    pub fn any(fonts: &Fonts, dice: &mut Dice) -> Self {
        let page = dice.colour();
        let panel = if dice.one_in(2) { page } else { dice.colour() };
        let [hidden, open] = any_faces(panel, dice);
        let pitch = dice.between(3.8, 6.8).powi(2).round();
        let by_pen = dice.one_in(3);
        let font = if by_pen { Font::by_pen(dice) } else { fonts.any(dice).clone() };
        let tints =
            dice.one_in(8).then(|| [(); 9].map(|()| open.colour.towards(dice.colour(), 0.3)));
        let one_ink = dice.one_in(4).then(|| dice.colour_on(open.colour, 80.0));
        let is_classic = dice.one_in(2);
        let inks = std::array::from_fn(|number| {
            let wish = if is_classic { hex(CLASSIC_INKS[number]) } else { dice.colour() };
            dice.visible(one_ink.unwrap_or(wish), tints.map_or(open.colour, |it| it[number]), 45.0)
        });
        let least_height = (7.5 / pitch).max(0.31);
        let most_height = 0.82 - hidden.gap - 0.2 * hidden.radius;
        let mut setting = Setting::any(open.colour, least_height, most_height, dice);
        setting.bolder *= f32::from(!by_pen);
        let flag_place = Setting::any(hidden.colour, least_height + 0.05, most_height, dice).place;
        Self {
            pitch,
            is_smooth: setting.place.sy * pitch < 9.0 || !dice.one_in(if by_pen { 2 } else { 8 }),
            page,
            panel,
            tints,
            digits: setting.digits(&font, inks),
            flag: any_marker(hidden.colour, fonts.any(dice), dice).moved(flag_place),
            question: setting.figure(&font, '?', dice.colour_on(hidden.colour, 60.0)),
            skin: None,
            hidden,
            open,
        }
    }

    /// `corner` is in pixels, and `is_odd` tells the colour of a chequered board.
    pub fn paint(&self, canvas: &mut Canvas, shown: Shown, corner: [f32; 2], is_odd: bool) {
        if let Some(skin) = &self.skin {
            return skin.paint(canvas, shown, corner);
        }
        let face = if shown.is_open { &self.open } else { &self.hidden };
        let (figure, tint) = match shown.mark {
            Mark::Number(number) => (
                Some(&self.digits[usize::from(number)]),
                self.tints.map(|it| it[usize::from(number)]),
            ),
            Mark::Flag => (Some(&self.flag), None),
            Mark::Question => (Some(&self.question), None),
            Mark::Blank | Mark::Junk => (None, None),
        };
        let colour = tint.unwrap_or(face.colour).lighter(face.chequer * f32::from(is_odd));
        canvas.is_smooth = face.radius > 0.0;
        face.paint(canvas, colour, corner, self.pitch);
        canvas.is_smooth = self.is_smooth;
        if let Some(figure) = figure {
            canvas.figure(figure, corner[0], corner[1], self.pitch);
        }
        canvas.is_smooth = true;
    }
}

/// What a square shows.
#[derive(Clone, Copy)]
pub struct Shown {
    pub mark: Mark,
    pub is_open: bool,
}
