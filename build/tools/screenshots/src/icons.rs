//! Flags, and the other things that programs put on a square to mark a mine.

use crate::canvas::{
    BLACK, Figure, Rgb, WHITE, disc, hex, line, moved, polygon, polyline, rounded, stroked,
};
use crate::dice::Dice;
use crate::lettering::Font;
use std::f32::consts::TAU;
use tiny_skia::{Path, Transform};

/// Its middle is at the origin, and it is about one high.
pub fn any_marker(ground: Rgb, font: &Font, dice: &mut Dice) -> Figure {
    let wish = if dice.one_in(3) {
        dice.colour()
    } else {
        hex(0xff0000).towards(dice.colour(), dice.between(0.0, 0.3))
    };
    let colour = dice.visible(wish, ground, 45.0);
    let mut figure = Figure::default();
    match dice.below(30) {
        0 => figure.add(font.letter(dice.pick(&['F', 'X', 'P', '!', 'M'])).clone(), colour),
        1 => {
            figure.add(disc(0.0, 0.0, 0.36), colour);
            for spike in 0..4 {
                let (x, y) = (spike as f32 * TAU / 8.0).sin_cos();
                figure.add(line(&[[-0.46 * x, -0.46 * y], [0.46 * x, 0.46 * y]], 0.09), colour);
            }
            figure.add(disc(-0.12, -0.12, dice.between(0.01, 0.1)), WHITE);
        }
        2 => {
            let points = dice.pick(&[3, 4, 5, 6]);
            let inner = dice.between(0.18, 0.3);
            let corner = |index: usize| {
                let (x, y) = (index as f32 * TAU / (2 * points) as f32).sin_cos();
                [x, -y].map(|it| it * if index.is_multiple_of(2) { 0.55 } else { inner })
            };
            figure.add(polygon(&(0..2 * points).map(corner).collect::<Vec<_>>()), colour);
        }
        3 => figure.add(rounded(-0.35, -0.35, 0.7, 0.7, dice.seldom(2, 0.3, 0.35)), colour),
        4 => {
            figure.add(disc(0.0, 0.0, 0.58), colour);
            let inside = flag(dice.visible(WHITE, colour, 60.0), colour, dice);
            figure.0.extend(inside.moved(Transform::from_scale(0.7, 0.7)).0);
        }
        _ => return flag(colour, ground, dice),
    }
    figure
}

fn cloth(pole: f32, width: f32, depth: f32, dice: &mut Dice) -> Path {
    let top = -0.5 + dice.seldom(3, 0.0, 0.1);
    let low = top + depth;
    let end = pole + width;
    let middle = pole + width / 2.0;
    let wave = dice.around_zero(0.2);
    match dice.below(8) {
        0 => polygon(&[[pole, top], [end, top], [end, low], [pole, low]]),
        1 => polygon(&[
            [pole, top],
            [end, top],
            [end - 0.3 * width, top + depth / 2.0],
            [end, low],
            [pole, low],
        ]),
        2 => {
            let step = [
                [middle, top],
                [middle, top + 0.1],
                [end, top + 0.1],
                [end, low + 0.1],
                [middle, low + 0.1],
            ];
            polygon(&[&[[pole, top]], &step[..], &[[middle, low], [pole, low]]].concat())
        }
        3 | 4 => {
            let mut path = polyline(&[[pole, low], [pole, top]]);
            path.cubic_to(
                middle,
                top - wave,
                middle,
                top + wave,
                end,
                top + dice.seldom(3, 0.0, depth),
            );
            path.line_to(end, low);
            path.cubic_to(middle, low + wave, middle, low - wave, pole, low);
            path.finish().expect("a curve")
        }
        _ => polygon(&[
            [pole, top],
            [end, top + depth * dice.pick(&[0.5, 0.5, 0.5, 0.7, 1.0])],
            [pole, low],
        ]),
    }
}

pub fn flag(colour: Rgb, ground: Rgb, dice: &mut Dice) -> Figure {
    let width = dice.between(0.42, 0.85);
    let pole = -width * dice.between(0.15, 0.55);
    let pole_colour = match dice.below(5) {
        0 | 1 => colour,
        2 | 3 => BLACK.lighter(dice.seldom(2, 0.0, 110.0)),
        _ => dice.colour(),
    };
    let mut figure = Figure::default();
    figure.add(line(&[[pole, -0.44], [pole, 0.44]], dice.between(0.05, 0.14)), pole_colour);
    let foot = dice.between(0.15, 0.45);
    let foot_x = pole * dice.between(0.3, 1.0);
    let foot_colour = if dice.one_in(5) { dice.colour() } else { pole_colour };
    match dice.below(7) {
        0 => figure
            .add(polygon(&[[foot_x - foot, 0.5], [pole, 0.2], [foot_x + foot, 0.5]]), foot_colour),
        1 => figure.add(
            rounded(foot_x - foot, 0.38, 2.0 * foot, 0.12, dice.seldom(2, 0.05, 0.1)),
            foot_colour,
        ),
        2 | 3 => {
            figure.add(rounded(foot_x - foot, 0.32, 2.0 * foot, 0.18, 0.0), foot_colour);
            figure.add(rounded(foot_x - foot / 2.0, 0.21, foot, 0.12, 0.0), foot_colour);
        }
        _ => {}
    }
    let cloth = cloth(pole, width, dice.between(0.38, 0.7), dice);
    if dice.one_in(6) {
        let shadow = Transform::from_translate(dice.between(0.03, 0.15), dice.between(0.03, 0.2));
        figure.0.insert(0, (moved(&cloth, shadow), ground.lighter(-dice.between(20.0, 90.0))));
    }
    let outline = stroked(&cloth, dice.between(0.04, 0.11), true);
    match dice.below(12) {
        0 => figure.add(outline, colour),
        1 | 2 => figure.0.extend([(cloth, colour), (outline, pole_colour)]),
        _ => figure.add(cloth, colour),
    }
    let mirror = Transform::from_scale(dice.pick(&[1.0, 1.0, -1.0]), 1.0);
    figure.moved(mirror.post_rotate(dice.seldom(4, -22.0, 22.0)))
}

/// A mouse pointer whose tip is at the origin.
pub fn pointer(dice: &mut Dice) -> Figure {
    let arrow = polygon(&[
        [0.0, 0.0],
        [0.7, 0.7],
        [0.4, 0.7],
        [0.55, 1.05],
        [0.4, 1.1],
        [0.25, 0.75],
        [0.0, 1.0],
    ]);
    let [inside, edge] = dice.pick(&[[WHITE, BLACK], [BLACK, WHITE]]);
    let outline = stroked(&arrow, 0.06, true);
    Figure(vec![(arrow, inside), (outline, edge)])
}
