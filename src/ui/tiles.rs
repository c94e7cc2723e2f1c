//! Minesweeper's squares, at any size.

use super::{Canvas, Colour, Point, Rect, sprite};
use crate::mines::Face;

/// Draws squares of one size, making each look once and copying it after that.
pub struct Tiles {
    side: i32,
    made: Vec<(Face, Option<Colour>, Canvas)>,
}

impl Tiles {
    pub fn new(side: i32) -> Self {
        Self { side, made: Vec::new() }
    }

    /// `ground` takes the place of the square's own colour.
    pub fn draw(&mut self, canvas: &mut Canvas, at: Point, face: Face, ground: Option<Colour>) {
        let known = self.made.iter().position(|made| (made.0, made.1) == (face, ground));
        let index = known.unwrap_or_else(|| {
            self.made.push((face, ground, make(self.side, face, ground)));
            self.made.len() - 1
        });
        canvas.paste(&self.made[index].2, at);
    }
}

fn make(side: i32, face: Face, ground: Option<Colour>) -> Canvas {
    let mut tile = Canvas::new(side, side);
    let whole = tile.bounds();
    let (raised, own_ground) = match face {
        Face::Hidden | Face::Question => (true, Colour::FACE),
        Face::Flag | Face::FlaggedMine => (true, Colour::NOTE_TINT),
        Face::WrongFlag => (true, Colour::BAD_TINT),
        Face::Open(_) => (false, Colour::PAPER),
        Face::Revealed(_) | Face::Mine => (false, Colour::PAPER_LINE),
        Face::HitMine => (false, Colour::RED),
    };
    let ground = ground.unwrap_or(own_ground);
    let inside = if raised {
        tile.frame(if side < 14 { "thin-tile" } else { "tile" }, whole, &[(Colour::FACE, ground)]);
        whole
    } else {
        let line = if ground == Colour::PAPER_LINE { Colour::FACE } else { Colour::PAPER_LINE };
        tile.frame("open-tile", whole, &[(Colour::PAPER, ground), (Colour::PAPER_LINE, line)]);
        Rect::new(1, 1, side, side)
    };
    match face {
        Face::Hidden | Face::Open(0) | Face::Revealed(0) => {}
        Face::Open(number) | Face::Revealed(number) if (8..11).contains(&side) => {
            tile.tiny_number(number.into(), whole.centre(), 1, Colour::of_number(number));
        }
        Face::Open(number) | Face::Revealed(number) => {
            mark(&mut tile, inside, &format!("number-{number}"), Colour::of_number(number))
        }
        Face::Question => mark(&mut tile, inside, "question", Colour::PRINT),
        Face::Flag | Face::FlaggedMine => mark(&mut tile, inside, "pennant", Colour::RED),
        Face::Mine | Face::HitMine => mark(&mut tile, inside, "mine", Colour::PRINT),
        Face::WrongFlag => mark(&mut tile, inside, "struck", Colour::PRINT_RED),
    }
    tile
}

/// Draws the size of a picture that suits the tile. The smallest tiles get a dot of its colour.
fn mark(tile: &mut Canvas, inside: Rect, name: &str, colour: Colour) {
    let (prefix, scale) = match inside.w {
        ..8 => return tile.fill(tile.bounds().inset(inside.w / 3), colour),
        8..11 => ("tiny-", 1),
        11..15 => ("small-", 1),
        15..22 => ("", 1),
        22..30 => ("small-", 2),
        side => ("", side / 15),
    };
    tile.stamp(sprite(&format!("{prefix}{name}")), inside, scale, &[(Colour::WHITE, colour)]);
}
