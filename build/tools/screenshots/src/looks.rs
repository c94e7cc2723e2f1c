//! Styles after the programs that players use most. None of them fitted the network.

use crate::canvas::{BLACK, Figure, Rgb, WHITE, hex, polygon, rounded};
use crate::dice::Dice;
use crate::icons::flag;
use crate::lettering::Fonts;
use crate::skins::Skin;
use crate::style::{Border, CLASSIC_INKS, Face, Setting, Style};
use tiny_skia::PathBuilder;

pub const LOOKS: [&str; 9] = [
    "classic",
    "classic-dark",
    "lawn",
    "blue",
    "rounded",
    "rounded-dark",
    "unlined",
    "solid",
    "random",
];

/// Heavy digits of ten by ten pixels, with a row in each number.
const BLOCK_DIGITS: [[u16; 10]; 9] = [
    [0; 10],
    [0x030, 0x070, 0x0f0, 0x1f0, 0x070, 0x070, 0x070, 0x070, 0x1fc, 0x1fc],
    [0x1fe, 0x3ff, 0x387, 0x007, 0x01e, 0x07c, 0x1f0, 0x3c0, 0x3ff, 0x3ff],
    [0x3fe, 0x3ff, 0x007, 0x007, 0x07e, 0x07e, 0x007, 0x007, 0x3ff, 0x3fe],
    [0x0ee, 0x0ee, 0x1ce, 0x1ce, 0x3ff, 0x3ff, 0x00e, 0x00e, 0x00e, 0x00e],
    [0x3ff, 0x3ff, 0x380, 0x380, 0x3fe, 0x3ff, 0x007, 0x007, 0x3ff, 0x3fe],
    [0x1fe, 0x3fe, 0x380, 0x380, 0x3fe, 0x3ff, 0x387, 0x387, 0x3ff, 0x1fe],
    [0x3ff, 0x3ff, 0x007, 0x007, 0x00e, 0x00e, 0x01c, 0x01c, 0x038, 0x038],
    [0x1fe, 0x3ff, 0x387, 0x387, 0x1fe, 0x1fe, 0x387, 0x387, 0x3ff, 0x1fe],
];

fn block_digit(number: usize, ink: Rgb) -> Figure {
    let mut path = PathBuilder::new();
    for (y, row) in (3_u8..).zip(BLOCK_DIGITS[number]) {
        for x in (3_u8..13).filter(|x| row >> (12 - x) & 1 == 1) {
            path.push_path(&rounded(f32::from(x) / 16.0, f32::from(y) / 16.0, 0.0625, 0.0625, 0.0));
        }
    }
    Figure(path.finish().map(|path| (path, ink)).into_iter().collect())
}

fn bevelled(plain: Style, colours: [u32; 5], inks: [u32; 9], pole: Rgb, dice: &mut Dice) -> Style {
    let [hidden, near, far, open, line] = colours.map(hex);
    let sixteenths = |points: &[[u8; 2]]| {
        polygon(&points.iter().map(|it| it.map(|at| f32::from(at) / 16.0)).collect::<Vec<_>>())
    };
    let stand = [
        [8, 7],
        [9, 7],
        [9, 10],
        [10, 10],
        [10, 11],
        [12, 11],
        [12, 13],
        [4, 13],
        [4, 11],
        [6, 11],
        [6, 10],
        [8, 10],
    ];
    let pitch = dice.pick(&[16.0, 16.0, 20.0, 24.0, 28.0, 32.0]);
    Style {
        pitch,
        is_smooth: pitch > 16.0,
        page: hidden,
        hidden: Face { border: Border::Bevel { width: 0.125, near, far }, ..Face::plain(hidden) },
        open: Face { border: Border::Line { width: 0.06, colour: line }, ..Face::plain(open) },
        digits: std::array::from_fn(|number| block_digit(number, hex(inks[number]))),
        flag: Figure(vec![
            (sixteenths(&stand), pole),
            (sixteenths(&[[9, 3], [9, 8], [7, 8], [3, 5], [7, 3]]), hex(inks[3])),
        ]),
        ..plain
    }
}

/// `look` is one of [`LOOKS`], or the file of a skin.
pub fn style(look: &str, fonts: &Fonts, dice: &mut Dice) -> Style {
    const BRIGHT_INKS: [u32; 9] =
        [0, 0x7cc7ff, 0x66c266, 0xff7788, 0xee88ff, 0xddaa22, 0x66cccc, 0x999999, 0xd0d8e0];
    const SOFT_INKS: [u32; 9] =
        [0, 0x1976d2, 0x388e3c, 0xd32f2f, 0x7b1fa2, 0xff8f00, 0x0097a7, 0x424242, 0x9e9e9e];
    let font = fonts.any(dice);
    let setting = Setting { bolder: 0.04, ..Setting::plain(dice.between(0.42, 0.6)) };
    let flat =
        |page: u32, hidden: Face, open: Face, inks: [u32; 9], cloth: u32, dice: &mut Dice| Style {
            pitch: dice.between(24.0, 46.0).round(),
            is_smooth: true,
            page: hex(page),
            panel: hex(page),
            tints: None,
            skin: None,
            digits: setting.digits(font, inks.map(hex)),
            flag: flag(hex(cloth), hidden.colour, dice).moved(Setting::plain(0.58).place),
            question: setting.figure(font, '?', dice.visible(BLACK, hidden.colour, 90.0)),
            hidden,
            open,
        };
    let plain = |colour: u32| Face::plain(hex(colour));
    let tile = |colour: u32| Face { gap: 0.09, radius: 0.16, ..plain(colour) };
    match look {
        "classic" => {
            let base = flat(0xc0c0c0, plain(0xc0c0c0), plain(0xc0c0c0), CLASSIC_INKS, 0, dice);
            bevelled(
                base,
                [0xc0c0c0, 0xffffff, 0x808080, 0xc0c0c0, 0x808080],
                CLASSIC_INKS,
                BLACK,
                dice,
            )
        }
        "classic-dark" => {
            let base = flat(0x4c545c, plain(0x4c545c), plain(0x384048), BRIGHT_INKS, 0, dice);
            bevelled(
                base,
                [0x4c545c, 0x707880, 0x222a32, 0x384048, 0x1e262e],
                BRIGHT_INKS,
                WHITE.lighter(-40.0),
                dice,
            )
        }
        "lawn" => {
            let hidden = Face { chequer: -7.0, ..plain(0xaad751) };
            flat(
                0x4a752c,
                hidden,
                Face { chequer: -10.0, ..plain(0xe5c29f) },
                SOFT_INKS,
                0xf23607,
                dice,
            )
        }
        "blue" => {
            let hidden = Face { gap: 0.05, radius: 0.05, slope: -70.0, ..plain(0x5a9bf0) };
            let open = Face { gap: 0.05, radius: 0.05, slope: 12.0, ..plain(0xe4ecf6) };
            flat(0x1b2440, hidden, open, SOFT_INKS, 0xffd21e, dice)
        }
        "rounded" => flat(0xffffff, tile(0x64a0dc), tile(0xeeeeee), SOFT_INKS, 0xffffff, dice),
        "rounded-dark" => {
            flat(0x121212, tile(0x50555f), tile(0x24262b), BRIGHT_INKS, 0xff5252, dice)
        }
        "unlined" => flat(0x303030, tile(0xd08a3c), plain(0x303030), [0xe0e0e0; 9], 0x303030, dice),
        "solid" => {
            let open = Face {
                border: Border::Line { width: 0.02, colour: hex(0xc8c8c8) },
                ..plain(0xfafafa)
            };
            flat(0xfafafa, plain(0xe09050), open, [0x404040; 9], 0xffffff, dice)
        }
        "random" => Style::any(fonts, dice),
        file => Style {
            pitch: Skin::PITCH as f32,
            skin: Some(Skin::load(file.as_ref())),
            ..style("classic", fonts, dice)
        },
    }
}
