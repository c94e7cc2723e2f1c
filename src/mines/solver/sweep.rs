//! Lays out every arrangement of the squares beside numbers as paths through a graph.
//!
//! Squares that touch the same numbers form a group, and groups linked by numbers form an area.
//! An area is swept one group at a time. A node stands for all the ways to fill the groups so far
//! that leave the half-filled numbers with the same needs, so the graph grows with the width of an
//! area and not with its number of arrangements.

use super::Impossible;
use super::logic::{Known, Logic, Place};
use super::mask::{RING_BITS, bits, window};
use crate::job::Pace;
use std::ops::Range;

/// The work limit of one position. A step is one edge taken with one count of mines.
const STEP_LIMIT: usize = 2_000_000;
/// The limit of one group, which keeps a slice short.
const GROUP_STEP_LIMIT: usize = 40_000;
/// What an area may still take after others have used the limit up.
const SMALL_AREA_STEPS: usize = 2_000;

/// The needs of the half-filled numbers, four bits each.
type Needs = u128;
const SLOTS: usize = Needs::BITS as usize / 4;

#[derive(Clone, Copy)]
pub struct Node {
    /// The fewest and the most mines on a path to here.
    pub fewest: u16,
    pub most: u16,
    /// Where its weights start, one for each count of mines.
    pub at: u32,
}

impl Node {
    pub fn span(self) -> usize {
        usize::from(self.most - self.fewest) + 1
    }

    pub fn weights(self) -> Range<usize> {
        self.at as usize..self.at as usize + self.span()
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// How many of the group's squares are mines.
    pub mines: u8,
}

pub struct Group {
    pub squares: Range<usize>,
    pub edges: Range<usize>,
    /// How many weights the nodes up to this group's take.
    pub weights_end: usize,
    pub steps: usize,
}

pub struct Area {
    pub squares: Range<usize>,
    pub groups: Range<usize>,
    pub end: Node,
}

#[derive(Default)]
pub struct Graph {
    pub squares: Vec<Place>,
    pub groups: Vec<Group>,
    pub areas: Vec<Area>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Whether an area was left out as past the work limit.
    pub incomplete: bool,
    /// For each number, the ring of its squares that are in no group yet.
    waiting: Vec<u8>,
    /// The half-filled numbers, oldest first, each with its slot in [`Needs`].
    unfinished: Vec<Unfinished>,
    used_slots: u64,
    /// The needs at each of the newest nodes, and at those being made.
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
    /// A hash table of indices into `next_layer`, plus one.
    seen: Vec<u32>,
    weights: usize,
    steps: usize,
}

/// What filling one group does to the needs.
#[derive(Default)]
struct GroupEffect {
    /// The needs of the numbers that this group is the first to touch.
    added: Needs,
    /// One in the slot of each number that it touches.
    unit: Needs,
    /// Those numbers, in the first `count` places.
    touched: [Touched; 8],
    count: usize,
    /// A number has found no free slot.
    overflows: bool,
}

#[derive(Clone, Copy, Default)]
struct Touched {
    slot: u8,
    /// How many of the number's squares are in later groups.
    to_come: u8,
}

impl Graph {
    pub async fn build(&mut self, logic: &Logic, pace: &mut Pace) -> Result<(), Impossible> {
        self.truncate(0, 0, 0, 0);
        self.areas.clear();
        self.incomplete = false;
        self.weights = 0;
        self.steps = 0;
        self.waiting.clear();
        let waiting = logic.spots().iter();
        self.waiting
            .extend(waiting.map(|spot| spot.undecided * u8::from(spot.known == Known::Number)));
        pace.spend(2 * self.waiting.len() as u64).await;
        let mut from = 0;
        while let Some(skipped) = self.waiting[from..].iter().position(|&ring| ring != 0) {
            from += skipped;
            self.sweep_area(logic, from, pace).await?;
        }
        Ok(())
    }

    /// The work that the last graph took.
    pub fn steps(&self) -> usize {
        self.steps
    }

    fn truncate(&mut self, squares: usize, groups: usize, nodes: usize, edges: usize) {
        self.squares.truncate(squares);
        self.groups.truncate(groups);
        self.nodes.truncate(nodes);
        self.edges.truncate(edges);
    }

    async fn sweep_area(
        &mut self,
        logic: &Logic,
        first: Place,
        pace: &mut Pace,
    ) -> Result<(), Impossible> {
        let squares = self.squares.len();
        let groups = self.groups.len();
        let nodes = self.nodes.len();
        let edges = self.edges.len();
        let limit = STEP_LIMIT.max(self.steps + SMALL_AREA_STEPS);
        let start = Node { fewest: 0, most: 0, at: self.weights as u32 };
        self.nodes.push(start);
        self.weights += 1;
        self.layer.clear();
        self.layer.push(0);
        self.unfinished.clear();
        self.used_slots = 0;
        let mut next = Some(first);
        while let Some(number) = next {
            let steps = match self.add_group(logic, number)? {
                Some(steps) if self.steps <= limit => steps,
                _ => {
                    self.skip_area(logic, squares);
                    self.truncate(squares, groups, nodes, edges);
                    self.weights = start.at as usize;
                    return Ok(());
                }
            };
            pace.spend(80 + 15 * steps as u64).await;
            // Finishing the number that is nearest to done keeps the layers narrow.
            let unfinished = self.unfinished.iter().map(|it| it.number);
            next = unfinished.min_by_key(|&number| self.waiting[number].count_ones());
        }
        self.areas.push(Area {
            squares: squares..self.squares.len(),
            groups: groups..self.groups.len(),
            end: self.nodes[self.nodes.len() - 1],
        });
        Ok(())
    }

    /// Passes over the rest of the area whose squares start at `from`.
    fn skip_area(&mut self, logic: &Logic, mut from: usize) {
        self.incomplete = true;
        while let Some(&square) = self.squares.get(from) {
            for number in logic.numbers_around(square) {
                self.squares.extend(logic.ring(number, std::mem::take(&mut self.waiting[number])));
            }
            from += 1;
        }
    }

    /// Adds one of the number's groups. Returns its steps, or `None` if it is past a limit.
    fn add_group(&mut self, logic: &Logic, number: Place) -> Result<Option<usize>, Impossible> {
        let first_square = self.squares.len();
        let mut touched = None;
        for bit in bits(self.waiting[number]) {
            let square = logic.neighbour(number, bit);
            let numbers = window(logic.spot(square).numbers, RING_BITS[bit]);
            if *touched.get_or_insert(numbers) == numbers {
                self.squares.push(square);
                for towards in bits(logic.spot(square).numbers) {
                    self.waiting[logic.neighbour(square, towards)] &= !(128 >> towards);
                }
            }
        }
        let effect = self.effect_of(logic, self.squares[first_square]);
        if effect.overflows {
            return Ok(None);
        }
        let first_edge = self.edges.len();
        let steps = self.add_layer(&effect, (self.squares.len() - first_square) as u8);
        self.steps += steps;
        if steps == 0 {
            return Err(Impossible);
        }
        self.groups.push(Group {
            squares: first_square..self.squares.len(),
            edges: first_edge..self.edges.len(),
            weights_end: self.weights,
            steps,
        });
        Ok((steps <= GROUP_STEP_LIMIT).then_some(steps))
    }

    fn effect_of(&mut self, logic: &Logic, square: Place) -> GroupEffect {
        let mut effect = GroupEffect::default();
        let mut freed = 0;
        for number in logic.numbers_around(square) {
            let found = self.unfinished.iter().position(|it| it.number == number);
            let index = found.unwrap_or(self.unfinished.len());
            if found.is_none() {
                let slot = self.used_slots.trailing_ones() as usize;
                if slot == SLOTS {
                    effect.overflows = true;
                    break;
                }
                self.used_slots |= 1 << slot;
                self.unfinished.push(Unfinished { number, slot });
                effect.added |= (logic.spot(number).need as Needs) << (4 * slot);
            }
            let slot = self.unfinished[index].slot;
            let to_come = self.waiting[number].count_ones() as u8;
            if to_come == 0 {
                self.unfinished.remove(index);
                freed |= 1 << slot;
            }
            effect.unit |= 1 << (4 * slot);
            effect.touched[effect.count] = Touched { slot: slot as u8, to_come };
            effect.count += 1;
        }
        self.used_slots &= !freed;
        effect
    }

    /// Makes the nodes that follow a group of `size` squares. Returns the steps to them.
    fn add_layer(&mut self, effect: &GroupEffect, size: u8) -> usize {
        let first_new = self.nodes.len();
        let first_old = first_new - self.layer.len();
        let buckets = (2 * self.layer.len() * usize::from(size + 1)).next_power_of_two();
        self.seen.clear();
        self.seen.resize(buckets, 0);
        self.next_layer.clear();
        let mut steps = 0;
        for old in 0..self.layer.len() {
            let needs = self.layer[old] | effect.added;
            let mut fewest = 0;
            let mut most = size;
            for &Touched { slot, to_come } in &effect.touched[..effect.count] {
                let need = (needs >> (4 * slot)) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(to_come));
                most = most.min(need);
            }
            let from = self.nodes[first_old + old];
            for mines in fewest..most + 1 {
                let to = first_new + self.index_of(needs - effect.unit * Needs::from(mines));
                if to == self.nodes.len() {
                    self.nodes.push(Node { fewest: u16::MAX, most: 0, at: 0 });
                }
                let node = &mut self.nodes[to];
                node.fewest = node.fewest.min(from.fewest + u16::from(mines));
                node.most = node.most.max(from.most + u16::from(mines));
                self.edges.push(Edge { from: (first_old + old) as u32, to: to as u32, mines });
                steps += from.span();
            }
            if steps > GROUP_STEP_LIMIT {
                break;
            }
        }
        for node in &mut self.nodes[first_new..] {
            node.at = self.weights as u32;
            self.weights += node.span();
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        steps
    }

    /// The index of these needs in the next layer, where they are added if new.
    fn index_of(&mut self, needs: Needs) -> usize {
        const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
        let folded = needs as u64 ^ ((needs >> 64) as u64).wrapping_mul(GOLDEN);
        let mut bucket = ((folded ^ folded >> 29).wrapping_mul(GOLDEN) >> 40) as usize;
        loop {
            bucket &= self.seen.len() - 1;
            let Some(index) = (self.seen[bucket] as usize).checked_sub(1) else {
                self.next_layer.push(needs);
                self.seen[bucket] = self.next_layer.len() as u32;
                return self.next_layer.len() - 1;
            };
            if self.next_layer[index] == needs {
                return index;
            }
            bucket += 1;
        }
    }
}

/// A number that has squares on both sides of the sweep.
struct Unfinished {
    number: Place,
    /// Where a node keeps its need.
    slot: usize,
}
