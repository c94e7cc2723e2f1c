//! Which of a lattice's squares are the board.

use super::GridBox;
use super::block::Block;
use super::lattice::Lattice;
use super::network::{Mark, Network, Scores};
use super::raster::{Axis, Colour, Raster};
use super::seams::{self, Seams};
use super::tile::{Sight, Tile};
use crate::job::Pace;
use crate::mines::Size;
use std::ops::Range;

const LEAST_SIDE: usize = 4;
/// How many squares are looked at around what is taken for the board.
const MARGIN: usize = 2;
/// Without lines, an opening is a gap that the search must reach over.
const UNLINED_MARGIN: usize = 5;
/// With less margin than this, in squares, the picture ends where the board does.
const FLUSH: f32 = 0.15;

pub struct SeenBoard {
    pub size: Size,
    /// In reading order.
    pub sights: Vec<Sight>,
    /// Whether each square is on a side past which the board seems to go on.
    pub is_at_cut: Vec<bool>,
    pub may_be_part: bool,
    pub grid: GridBox,
}

/// Of a square, by its column, its row and what is seen there.
type Test<'a> = dyn Fn(usize, usize, &Sight) -> bool + 'a;

/// One of a square's four borders: the square beyond it, and whether it shows.
struct Border {
    x: usize,
    y: usize,
    shows: bool,
}

/// How far the picture reaches past each side of the board, in squares.
struct Margins {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
}

impl Margins {
    fn is_any_flush(&self) -> bool {
        [self.left, self.right, self.top, self.bottom].iter().any(|&margin| margin < FLUSH)
    }
}

/// How a board draws its opened squares, or its hidden ones.
struct Manner {
    /// The share of the borders between two of them that show.
    lined: f32,
    ground: Colour,
}

impl Manner {
    fn fits(&self, sight: &Sight) -> bool {
        sight.ground.distance(self.ground) < 12.0
    }
}

/// A lattice, whose squares are looked at only when they are needed.
pub struct Survey<'a> {
    raster: &'a Raster<'a>,
    lattice: &'a Lattice,
    network: &'a Network,
    whole: Block,
    across: Seams,
    down: Seams,
    sights: Vec<Option<Box<Sight>>>,
}

impl<'a> Survey<'a> {
    pub async fn new(
        pyramid: &'a [Raster<'a>],
        lattice: &'a Lattice,
        network: &'a Network,
        pace: &mut Pace,
    ) -> Self {
        let raster = Raster::fit_for(pyramid, lattice.x.pitch.max(lattice.y.pitch));
        let whole =
            Block { left: 0, top: 0, right: lattice.x.squares(), bottom: lattice.y.squares() };
        let across = Seams::along(Axis::X, raster, lattice, pace).await;
        let down = Seams::along(Axis::Y, raster, lattice, pace).await;
        Self { raster, lattice, network, whole, across, down, sights: vec![None; whole.area()] }
    }

    pub fn squares_seen(&self) -> usize {
        self.sights.iter().flatten().count()
    }

    pub async fn find_board(&mut self, pace: &mut Pace) -> Option<SeenBoard> {
        let tiled = |(x, y)| if self.is_tiled(x, y) { 1.0 } else { -0.6 };
        let merits: Vec<f32> = self.whole.squares().map(tiled).collect();
        let tiled_part = self.whole.best_part(&merits, pace).await;
        if tiled_part.area() == 0 || self.is_mostly_junk(tiled_part) {
            return None;
        }
        let block = self.refine(tiled_part, pace).await?;
        let size = Size::new(block.width(), block.height())?;
        let sights = block.squares().filter_map(|(x, y)| self.sight(x, y).cloned()).collect();
        let is_large_enough = size.width().min(size.height()) >= LEAST_SIDE;
        is_large_enough.then(|| SeenBoard {
            size,
            sights,
            is_at_cut: self.cuts(block),
            may_be_part: self.margins(block).is_any_flush(),
            grid: self.grid_box(block),
        })
    }

    /// Moves a block's sides until they stay, by what its squares and those around it show.
    /// `None` once it is empty or too large for a board.
    async fn refine(&mut self, mut block: Block, pace: &mut Pace) -> Option<Block> {
        let mut margin = MARGIN;
        for _ in 0..Size::MAX_SIDE / MARGIN {
            Size::new(block.width(), block.height())?;
            let around = block.grown(margin, self.whole);
            for (x, y) in around.squares() {
                if self.sight(x, y).is_none() {
                    self.look_at(x, y);
                    pace.spend(20_000).await;
                }
            }
            self.take_pattern_for_blank(around);
            let opened = self.manner(block.grown(1, self.whole), &|_, _, _| true, &|sight| {
                sight.mark.is_number()
            });
            let cover = self.solid_cover(around, &opened);
            let merits: Vec<f32> =
                around.squares().map(|(x, y)| self.merit(x, y, &opened, cover.as_ref())).collect();
            let better = around.best_part(&merits, pace).await;
            let needed = if opened.lined < 0.5 { UNLINED_MARGIN } else { margin };
            if better == block && needed == margin {
                break;
            }
            block = better;
            margin = needed;
        }
        Some(block)
    }

    fn look_at(&mut self, x: usize, y: usize) -> Mark {
        let across = &self.lattice.x.places;
        let down = &self.lattice.y.places;
        let tile = Tile::cut(self.raster, across[x]..across[x + 1], down[y]..down[y + 1]);
        self.sights[y * self.whole.right + x].insert(Box::new(tile.sight(self.network))).mark
    }

    fn sight(&self, x: usize, y: usize) -> Option<&Sight> {
        let is_inside = x < self.whole.right && y < self.whole.bottom;
        is_inside.then(|| self.sights[y * self.whole.right + x].as_deref())?
    }

    /// A square beside the board has a border with it, but none the other way.
    fn is_tiled(&self, x: usize, y: usize) -> bool {
        (self.across.shows(x, y) || self.across.shows(x + 1, y))
            && (self.down.shows(y, x) || self.down.shows(y + 1, x))
    }

    /// A few squares are enough to turn down a wrong lattice.
    fn is_mostly_junk(&mut self, block: Block) -> bool {
        const SAMPLES: usize = 16;
        const PRIME: usize = 7919;
        let samples = (0..SAMPLES).map(|sample| block.square(sample * PRIME % block.area()));
        let marks: Vec<Mark> = samples.map(|(x, y)| self.look_at(x, y)).collect();
        let junk = marks.iter().filter(|&&mark| mark == Mark::Junk).count();
        junk > SAMPLES / 2 && !marks.iter().any(|mark| mark.is_number())
    }

    /// How many of the nine squares with this one in the middle pass a test.
    fn count_around(&self, x: usize, y: usize, test: &Test) -> usize {
        let alone = Block { left: x, top: y, right: x + 1, bottom: y + 1 };
        alone
            .grown(1, self.whole)
            .squares()
            .filter(|&(x, y)| self.sight(x, y).is_some_and(|it| test(x, y, it)))
            .count()
    }

    fn borders(&self, x: usize, y: usize) -> [Border; 4] {
        [
            Border { x: x.wrapping_sub(1), y, shows: self.across.shows(x, y) },
            Border { x: x + 1, y, shows: self.across.shows(x + 1, y) },
            Border { x, y: y.wrapping_sub(1), shows: self.down.shows(y, x) },
            Border { x, y: y + 1, shows: self.down.shows(y + 1, x) },
        ]
    }

    /// Of the squares that are `chosen`, and of their borders with those that are `alike`.
    fn manner(&self, block: Block, chosen: &Test, alike: &dyn Fn(&Sight) -> bool) -> Manner {
        let mut grounds = Vec::new();
        // Each is counted across and down.
        let mut counted = [0.5_f32; 2];
        let mut shown = [0.5_f32; 2];
        for (x, y) in block.squares() {
            let Some(sight) = self.sight(x, y).filter(|it| alike(it) && chosen(x, y, it)) else {
                continue;
            };
            grounds.push(sight.ground);
            for border in self.borders(x, y) {
                if self.sight(border.x, border.y).is_some_and(alike) {
                    let axis = usize::from(border.y != y);
                    counted[axis] += 1.0;
                    shown[axis] += f32::from(border.shows);
                }
            }
        }
        // Tall digits pass for lines, but only one way.
        let lined = (shown[0] / counted[0]).min(shown[1] / counted[1]);
        Manner { lined, ground: Colour::median(&grounds) }
    }

    /// The manner of the hidden squares, if they are one sheet of colour with no lines.
    fn solid_cover(&self, block: Block, opened: &Manner) -> Option<Manner> {
        // A square outside the board has at most three numbers beside it.
        let is_inner = |x, y, sight: &Sight| {
            sight.mark == Mark::Flag || self.count_around(x, y, &|_, _, it| it.mark.is_number()) > 3
        };
        let cover = self.manner(block, &is_inner, &|it| !it.mark.is_number() && !opened.fits(it));
        (cover.lined < 0.3).then_some(cover)
    }

    /// Above zero for a square that seems to be of the board.
    fn merit(&self, x: usize, y: usize, opened: &Manner, cover: Option<&Manner>) -> f32 {
        let Some(sight) = self.sight(x, y) else { return -1.0 };
        let is_tiled = self.is_tiled(x, y);
        let is_hidden =
            |x, y, it: &Sight| self.is_tiled(x, y) && !it.mark.is_number() && !opened.fits(it);
        let lacks_lines = ((opened.lined - 0.35) / 0.35).clamp(0.0, 1.0);
        match sight.mark {
            Mark::Junk if is_tiled => -0.7,
            Mark::Junk => -2.0,
            Mark::Blank if is_tiled => 1.0,
            Mark::Blank if cover.is_some_and(|cover| cover.fits(sight)) => 0.5,
            // Without lines this may be an empty square, unless it touches a hidden one.
            Mark::Blank if opened.fits(sight) && self.count_around(x, y, &is_hidden) == 0 => {
                if self.ends_panel(x, y, opened) {
                    0.2 - 1.2 * lacks_lines
                } else {
                    -0.03 - lacks_lines
                }
            }
            Mark::Blank => -1.0,
            Mark::Number(_) | Mark::Flag | Mark::Question if is_tiled => 1.5,
            Mark::Number(_) | Mark::Flag | Mark::Question => 1.5 - 2.5 * lacks_lines,
        }
    }

    /// Whether the colour of opened squares ends exactly at this one's border, and no tile begins.
    fn ends_panel(&self, x: usize, y: usize, opened: &Manner) -> bool {
        let is_page =
            |x, y| self.sight(x, y).is_some_and(|it| !opened.fits(it) && !self.is_tiled(x, y));
        self.borders(x, y).iter().any(|border| border.shows && is_page(border.x, border.y))
    }

    /// Many equal pictures on tiles are the look of a hidden square.
    fn take_pattern_for_blank(&mut self, block: Block) {
        let is_junk = |&(x, y): &(usize, usize)| {
            self.is_tiled(x, y) && self.sight(x, y).is_some_and(|it| it.mark == Mark::Junk)
        };
        let junk: Vec<(usize, usize)> = block.squares().filter(is_junk).collect();
        let Some(pattern) = junk.get(junk.len() / 2).and_then(|&(x, y)| self.sight(x, y)).cloned()
        else {
            return;
        };
        let is_alike =
            |&(x, y): &(usize, usize)| self.sight(x, y).is_some_and(|it| it.looks_like(&pattern));
        let alike: Vec<(usize, usize)> = block.squares().filter(is_alike).collect();
        if alike.len() >= 10.max(junk.len() / 2) {
            for (x, y) in alike {
                if let Some(sight) = &mut self.sights[y * self.whole.right + x] {
                    sight.mark = Mark::Blank;
                    sight.scores = Scores::certain(Mark::Blank);
                }
            }
        }
    }

    fn margins(&self, block: Block) -> Margins {
        let before = |axis, line: usize| {
            let lines = self.lattice.lines(axis);
            lines.places[line] / lines.pitch
        };
        let after = |axis, line| {
            let length = self.raster.length(axis) as f32 * self.raster.scale;
            length / self.lattice.lines(axis).pitch - before(axis, line)
        };
        Margins {
            left: before(Axis::X, block.left),
            right: after(Axis::X, block.right),
            top: before(Axis::Y, block.top),
            bottom: after(Axis::Y, block.bottom),
        }
    }

    /// Whether the board's lines go on past a side of it, as when it is scrolled or cropped.
    /// `outwards` is -1 or 1.
    fn goes_on(&self, axis: Axis, line: usize, outwards: f32, lanes: Range<usize>) -> bool {
        let lines = self.lattice.lines(axis);
        let crossing = self.lattice.lines(axis.other());
        let strengths = |by: f32| {
            let middle = lines.places[line] + outwards * by * lines.pitch;
            seams::crossed(self.raster, axis.other(), crossing, middle, 0.09 * lines.pitch)
        };
        let inside = strengths(-0.26);
        let outside = strengths(0.26);
        // JPEG leaves a faint echo of each line outside.
        let going_on = (lanes.start + 1..lanes.end).filter(|&at| outside[at] > 0.2 * inside[at]);
        3 * going_on.count() > 2 * lanes.len()
    }

    fn cuts(&self, block: Block) -> Vec<bool> {
        let Block { left, top, right, bottom } = block;
        let margins = self.margins(block);
        // A board that fills the picture from side to side, as on a phone, is most often whole.
        let fills = margins.left.max(margins.right) < 1.5 * FLUSH
            || margins.top.max(margins.bottom) < 1.5 * FLUSH;
        let is_cut = |margin: f32, axis, line, outwards, lanes| {
            margin < if fills { -FLUSH } else { FLUSH }
                || (margin >= 0.35 && self.goes_on(axis, line, outwards, lanes))
        };
        let at_left = is_cut(margins.left, Axis::X, left, -1.0, top..bottom);
        let at_right = is_cut(margins.right, Axis::X, right, 1.0, top..bottom);
        let at_top = is_cut(margins.top, Axis::Y, top, -1.0, left..right);
        let at_bottom = is_cut(margins.bottom, Axis::Y, bottom, 1.0, left..right);
        let is_at_cut = |(x, y): (usize, usize)| {
            (at_left && x == left)
                || (at_right && x + 1 == right)
                || (at_top && y == top)
                || (at_bottom && y + 1 == bottom)
        };
        block.squares().map(is_at_cut).collect()
    }

    fn grid_box(&self, block: Block) -> GridBox {
        let pixel = |axis: Axis, line: usize| {
            let most = self.raster.length(axis) as f32 * self.raster.scale;
            (self.lattice.lines(axis).places[line] + 0.5).min(most) as u32
        };
        let x = pixel(Axis::X, block.left);
        let y = pixel(Axis::Y, block.top);
        GridBox {
            x,
            y,
            width: pixel(Axis::X, block.right) - x,
            height: pixel(Axis::Y, block.bottom) - y,
        }
    }
}
