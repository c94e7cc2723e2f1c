//! Minesweeper's squares, at any size.

use super::{Art, Canvas, Colour, Point, Rect, Ui};
use crate::mines::Face;

const QUESTION: [Art; 3] = [Art::TinyQuestion, Art::SmallQuestion, Art::Question];
const PENNANT: [Art; 3] = [Art::TinyPennant, Art::SmallPennant, Art::Pennant];
const MINE: [Art; 3] = [Art::TinyMine, Art::SmallMine, Art::Mine];
const STRUCK: [Art; 3] = [Art::TinyStruck, Art::SmallStruck, Art::Struck];
/// Each digit, small and of the usual size.
pub const DIGITS: [[Art; 2]; 10] = [
    [Art::SmallNumber0, Art::Number0],
    [Art::SmallNumber1, Art::Number1],
    [Art::SmallNumber2, Art::Number2],
    [Art::SmallNumber3, Art::Number3],
    [Art::SmallNumber4, Art::Number4],
    [Art::SmallNumber5, Art::Number5],
    [Art::SmallNumber6, Art::Number6],
    [Art::SmallNumber7, Art::Number7],
    [Art::SmallNumber8, Art::Number8],
    [Art::SmallNumber9, Art::Number9],
];

/// Past so many pictures, as after much zooming, they are made anew.
const MOST_KEPT: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    side: i32,
    face: Face,
    ground: Option<Colour>,
}

/// Each look is made once, and copied after that.
#[derive(Default)]
pub(super) struct Tiles {
    made: Vec<(Look, Canvas)>,
}

impl Tiles {
    fn picture(&mut self, look: Look) -> &Canvas {
        let place = self.made.iter().position(|(other, _)| *other == look).unwrap_or_else(|| {
            if self.made.len() >= MOST_KEPT {
                self.made.clear();
            }
            self.made.push((look, make(look.side, look.face, look.ground)));
            self.made.len() - 1
        });
        &self.made[place].1
    }
}

impl Ui {
    /// `ground` takes the place of the square's own colour.
    pub fn tile(&mut self, at: Point, side: i32, face: Face, ground: Option<Colour>) {
        self.tile_run(at, side, face, ground, 1);
    }

    /// So many like squares side by side.
    pub fn tile_run(
        &mut self,
        at: Point,
        side: i32,
        face: Face,
        ground: Option<Colour>,
        count: i32,
    ) {
        if !self.is_painting() {
            return;
        }
        let ground = if face == Face::Hidden { ground.or(self.cover_colour) } else { ground };
        self.canvas.paste(self.tiles.picture(Look { side, face, ground }), at, count);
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
        tile.frame(
            if side < 14 { Art::ThinTile } else { Art::Tile },
            whole,
            &[(Colour::FACE, ground)],
        );
        whole
    } else {
        let line = if ground == Colour::PAPER_LINE { Colour::FACE } else { Colour::PAPER_LINE };
        tile.frame(Art::OpenTile, whole, &[(Colour::PAPER, ground), (Colour::PAPER_LINE, line)]);
        Rect::new(1, 1, side, side)
    };
    match face {
        Face::Hidden | Face::Open(0) | Face::Revealed(0) => {}
        Face::Open(number) | Face::Revealed(number) if (8..11).contains(&side) => {
            tile.tiny_number(number.into(), whole.centre(), 1, Colour::of_number(number));
        }
        Face::Open(number) | Face::Revealed(number) => {
            let [small, usual] = DIGITS[usize::from(number)];
            mark(&mut tile, inside, [small, small, usual], Colour::of_number(number));
        }
        Face::Question => mark(&mut tile, inside, QUESTION, Colour::PRINT),
        Face::Flag | Face::FlaggedMine => mark(&mut tile, inside, PENNANT, Colour::RED),
        Face::Mine | Face::HitMine => mark(&mut tile, inside, MINE, Colour::PRINT),
        Face::WrongFlag => mark(&mut tile, inside, STRUCK, Colour::PRINT_RED),
    }
    tile
}

/// Draws the size of a picture that suits the tile. The smallest tiles get a dot of its colour.
fn mark(tile: &mut Canvas, inside: Rect, [tiny, small, usual]: [Art; 3], colour: Colour) {
    let (art, scale) = match inside.w {
        ..8 => return tile.fill(tile.bounds().inset(inside.w / 3), colour),
        8..11 => (tiny, 1),
        11..15 => (small, 1),
        15..22 => (usual, 1),
        22..30 => (small, 2),
        side => (usual, side / 15),
    };
    tile.icon(art, inside, scale, colour);
}
