//! Tells hidden squares from empty ones, with no idea of how either should look.
//!
//! The numbers prove some blanks hidden, and show what an opened square looks like. The other
//! blanks go with whichever they resemble. An empty square never touches a hidden one, so blanks
//! that touch are decided together.

use super::clashes::Neighbours;
use super::extent::SeenBoard;
use super::network::Mark;
use super::series::peak;
use super::tile::Sight;
use crate::job::Pace;
use crate::mines::Cell;

/// Distances between tiles: one that noise explains, one that makes another kind of tile, and one
/// past which two neighbours are not taken together.
const NOISE: f32 = 1.5;
const OTHER_KIND: f32 = 12.0;
const UNRELATED: f32 = 25.0;
const MOST_EXAMPLES: usize = 24;
const NEAREST_WORK: u64 = 40 * MOST_EXAMPLES as u64;
/// A patch that leans less than this either way is doubtful.
const CLEAR_LEAN: f32 = 0.25;

/// A cell for each square, and whether its tile leaves a doubt.
pub struct Settled {
    pub cells: Vec<Cell>,
    pub is_doubtful: Vec<bool>,
}

/// Blanks that touch and look alike.
struct Patch {
    squares: Vec<usize>,
    /// How many numbers and flags say that it is hidden.
    votes: usize,
    /// The mean distance from the numbers' tiles.
    from_open: f32,
}

struct Blanks<'a> {
    sights: &'a [Sight],
    is_at_cut: &'a [bool],
    marks: &'a [Mark],
    neighbours: &'a Neighbours,
    /// For each square, the distance from the most alike tile with a number.
    from_open: Vec<f32>,
}

pub async fn settle(
    SeenBoard { sights, is_at_cut, .. }: &SeenBoard,
    marks: &[Mark],
    neighbours: &Neighbours,
    pace: &mut Pace,
) -> Settled {
    let numbers: Vec<usize> = (0..marks.len()).filter(|&it| marks[it].is_number()).collect();
    let mut from_open = vec![0.0; marks.len()];
    for square in (0..marks.len()).filter(|&it| !marks[it].is_number()) {
        from_open[square] = nearest(sights, square, &numbers);
        pace.spend(NEAREST_WORK).await;
    }
    Blanks { sights, is_at_cut, marks, neighbours, from_open }.settle(pace).await
}

/// An odd step meets both colours of a chequered board.
fn some_of(squares: &[usize]) -> impl ExactSizeIterator<Item = usize> {
    squares.iter().copied().step_by((squares.len() / MOST_EXAMPLES) | 1)
}

fn nearest(sights: &[Sight], square: usize, examples: &[usize]) -> f32 {
    some_of(examples).fold(255.0, |least, it| sights[square].tile_distance(&sights[it]).min(least))
}

fn mean(squares: &[usize], value: &dyn Fn(usize) -> f32) -> f32 {
    let count = some_of(squares).len();
    some_of(squares).map(value).sum::<f32>() / count as f32
}

impl Blanks<'_> {
    async fn settle(&self, pace: &mut Pace) -> Settled {
        let shown = |mark: &Mark| match *mark {
            Mark::Number(number) => Cell::Open(number),
            Mark::Flag => Cell::Flagged,
            Mark::Blank | Mark::Question | Mark::Junk => Cell::Hidden,
        };
        let mut cells: Vec<Cell> = self.marks.iter().map(shown).collect();
        let mut is_doubtful = vec![false; cells.len()];
        let patches = self.patches();
        let surest = self.surest_hidden(&patches);
        let hidden = self.hidden_examples(&patches, surest);
        let other_kind = OTHER_KIND.max(0.4 * mean(&hidden, &|square| self.from_open[square]));
        for patch in &patches {
            // Numbers may have tiles of their own, so what is unlike a hidden square is empty.
            let lean = mean(&patch.squares, &|square| {
                let from_hidden = nearest(self.sights, square, &hidden) + NOISE;
                (from_hidden / (self.from_open[square].min(other_kind) + NOISE)).ln()
            });
            pace.spend(3 * NEAREST_WORK * some_of(&patch.squares).len() as u64).await;
            let is_proved = hidden.contains(&patch.squares[0]);
            let is_empty = !is_proved && lean > 0.0;
            // Numbers whose mines are out of sight can make an opening pass for hidden.
            let is_odd = !is_empty
                && patch.squares.len() > 2
                && surest.is_some_and(|surest| self.distance(patch, surest) > other_kind);
            for &square in &patch.squares {
                is_doubtful[square] = is_odd || (!is_proved && lean.abs() < CLEAR_LEAN);
                if is_empty {
                    cells[square] = Cell::Open(0);
                }
            }
        }
        // A square under the pointer is like neither kind, and goes with its neighbours.
        let touches = |cells: &[Cell], square: usize, cell: Cell| {
            self.neighbours.of(square).iter().any(|&it| cells[it] == cell)
        };
        for patch in patches.iter().filter(|patch| patch.from_open > OTHER_KIND) {
            let any_touches = |cell| patch.squares.iter().any(|&it| touches(&cells, it, cell));
            if patch.squares.len() <= 2 && any_touches(Cell::Hidden) {
                patch.squares.iter().for_each(|&square| cells[square] = Cell::Hidden);
            }
        }
        for square in (0..cells.len()).filter(|&it| cells[it] == Cell::Hidden) {
            is_doubtful[square] |= touches(&cells, square, Cell::Open(0));
        }
        self.doubt_numbers_on(&hidden, &mut is_doubtful, pace).await;
        self.doubt_flags_on_open(&hidden, &mut is_doubtful);
        Settled { cells, is_doubtful }
    }

    /// A number whose tile is far more like a hidden one than the others' are may be a flag or a pattern.
    async fn doubt_numbers_on(&self, hidden: &[usize], is_doubtful: &mut [bool], pace: &mut Pace) {
        let numbers: Vec<usize> =
            (0..self.marks.len()).filter(|&it| self.marks[it].is_number()).collect();
        let from_hidden = |square: usize| nearest(self.sights, square, hidden);
        let usual = mean(&numbers, &from_hidden);
        for square in numbers {
            is_doubtful[square] |= usual > OTHER_KIND && from_hidden(square) < 0.3 * usual;
            pace.spend(NEAREST_WORK).await;
        }
    }

    /// One or two flags on opened tiles are likely numbers under a pointer. More are the program's way.
    fn doubt_flags_on_open(&self, hidden: &[usize], is_doubtful: &mut [bool]) {
        let usual = mean(hidden, &|square| self.from_open[square]);
        let is_on_open = |&square: &usize| {
            matches!(self.marks[square], Mark::Flag | Mark::Question)
                && self.from_open[square] < 0.4 * usual
        };
        let on_open: Vec<usize> = (0..self.marks.len()).filter(is_on_open).collect();
        if on_open.len() <= 2 {
            on_open.into_iter().for_each(|square| is_doubtful[square] = true);
        }
    }

    fn belong_together(&self, one: usize, other: usize) -> bool {
        let from_open = self.from_open[one].min(self.from_open[other]);
        self.sights[one].tile_distance(&self.sights[other])
            < (1.5 * from_open).clamp(2.0 * NOISE, UNRELATED)
    }

    fn patches(&self) -> Vec<Patch> {
        let mut patches: Vec<Patch> = Vec::new();
        let mut patch_of = vec![None; self.marks.len()];
        for first in 0..self.marks.len() {
            if self.marks[first] != Mark::Blank || patch_of[first].is_some() {
                continue;
            }
            patch_of[first] = Some(patches.len());
            let mut squares = vec![first];
            let mut next = 0;
            while let Some(&square) = squares.get(next) {
                next += 1;
                for &other in self.neighbours.of(square) {
                    let is_free = self.marks[other] == Mark::Blank && patch_of[other].is_none();
                    if is_free && self.belong_together(square, other) {
                        patch_of[other] = Some(patches.len());
                        squares.push(other);
                    }
                }
            }
            let from_open = mean(&squares, &|square| self.from_open[square]);
            patches.push(Patch { squares, votes: 0, from_open });
        }
        for (square, mark) in self.marks.iter().enumerate() {
            let around = self.neighbours.of(square);
            for patch in around.iter().filter_map(|&it| patch_of[it]) {
                // Were this patch empty, so would be any that looks far more like it.
                let limit = 0.3 * patches[patch].from_open;
                let may_be_mine = |&&it: &&usize| match patch_of[it] {
                    Some(other) => other != patch && patches[other].from_open >= limit,
                    None => !self.marks[it].is_number(),
                };
                let mines_room = around.iter().filter(may_be_mine).count();
                patches[patch].votes += usize::from(match *mark {
                    Mark::Number(number) => mines_room < number.into() && !self.is_at_cut[square],
                    Mark::Flag | Mark::Question => true,
                    Mark::Blank | Mark::Junk => false,
                });
            }
        }
        patches
    }

    fn distance(&self, patch: &Patch, other: &Patch) -> f32 {
        mean(&patch.squares, &|square| nearest(self.sights, square, &other.squares))
    }

    fn surest_hidden<'a>(&self, patches: &'a [Patch]) -> Option<&'a Patch> {
        let weight =
            |patch: &Patch| (patch.votes as f32 + 0.01).sqrt() * patch.from_open.min(OTHER_KIND);
        let weights: Vec<f32> = patches.iter().map(weight).collect();
        patches.get(peak(&weights)).filter(|it| it.votes > 0 || !self.marks.contains(&Mark::Flag))
    }

    /// The squares that are surely hidden. One misread number must not make an opening one of them.
    fn hidden_examples(&self, patches: &[Patch], surest: Option<&Patch>) -> Vec<usize> {
        let is_flag =
            |&it: &usize| self.marks[it] == Mark::Flag && self.from_open[it] > 0.5 * OTHER_KIND;
        let mut examples: Vec<usize> = (0..self.marks.len()).filter(is_flag).collect();
        let Some(surest) = surest else { return examples };
        for patch in patches.iter().filter(|patch| patch.votes > 0 || surest.votes == 0) {
            let limit = if patch.votes > 0 { 2.0 * patch.from_open } else { 0.5 * patch.from_open };
            if self.distance(patch, surest) <= limit {
                examples.extend(&patch.squares);
            }
        }
        examples
    }
}
