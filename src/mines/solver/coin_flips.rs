//! Guesses that no later number can settle.
//!
//! Two arrangements are twins if they differ only on a few squares, and every safe square outside
//! those shows the same number in both. A player wins at most one of the two, whenever they guess.

use super::analysis::Study;
use super::count::{Counter, Supposition};
use super::logic::{Known, Logic, Place};

/// Columns and rows from a shape's top left square.
type Offset = (isize, isize);

/// Squares where the mines can lie in two ways.
struct Shape {
    /// Each square, and whether it is a mine in the first of the ways.
    squares: &'static [(Offset, bool)],
    /// The squares that could tell the ways apart, unless they are mines.
    witnesses: &'static [Offset],
}

const SHAPES: [Shape; 3] = [
    Shape {
        squares: &[((0, 0), true), ((1, 0), false)],
        witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        squares: &[((0, 0), true), ((0, 1), false)],
        witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        squares: &[((0, 0), true), ((1, 0), false), ((0, 1), false), ((1, 1), true)],
        witnesses: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    },
];

/// With more undecided witnesses than this, a shape is too unlikely to matter.
const MOST_WITNESSES: usize = 2;

/// A shape that may turn out to be a coin flip.
pub struct Threat {
    /// Its squares, and then its undecided witnesses, as they are in one of the twins.
    twin: Vec<Supposition>,
    size: usize,
}

impl Threat {
    pub fn squares(&self) -> impl Iterator<Item = Place> {
        self.twin[..self.size].iter().map(|it| it.place)
    }

    /// The chance that it is a coin flip and is lost.
    pub async fn loss(&self, study: &Study, counter: &mut Counter) -> f64 {
        counter.chance_of(&study.logic, &study.odds, &self.twin).await
    }
}

/// Whether a square with this risk is a mine only where a threat with this loss comes true. Then
/// digging it costs nothing that waiting could save.
pub fn is_all_the_risk(loss: f64, risk: f64) -> bool {
    loss >= risk * (1.0 - 1e-9)
}

/// What the threats of a position come to.
pub enum Flips {
    /// A square that it costs nothing to dig now.
    Free(Place),
    /// For each place, the risk that it shares with coin flips, which must be taken in any case.
    Shared(Vec<f64>),
}

/// Leaves the rest of the threats out once the counter's work is past `limit`.
pub async fn weigh(study: &Study, limit: u64, counter: &mut Counter) -> Flips {
    let Study { logic, risks, .. } = study;
    let mut shared = vec![0.0; risks.len()];
    counter.pace.spend(40 * logic.undecided() as u64).await;
    for threat in threats(logic) {
        if counter.work > limit {
            break;
        }
        let loss = threat.loss(study, counter).await;
        if let Some(free) = threat.squares().find(|&place| is_all_the_risk(loss, risks[place])) {
            return Flips::Free(free);
        }
        for &Supposition { place, .. } in &threat.twin {
            shared[place] += loss;
        }
    }
    Flips::Shared(shared)
}

pub fn threats(logic: &Logic) -> Vec<Threat> {
    let mut threats = Vec::new();
    for corner in logic.all(Known::Nothing) {
        threats.extend(SHAPES.iter().filter_map(|shape| shape.threat_at(corner, logic)));
    }
    threats
}

impl Shape {
    fn threat_at(&self, corner: Place, logic: &Logic) -> Option<Threat> {
        let known = |offset: Offset| logic.known(logic.shifted(corner, offset));
        let witnesses = || self.witnesses.iter().copied();
        let undecided = || witnesses().filter(|&it| known(it) == Known::Nothing);
        if undecided().count() > MOST_WITNESSES
            || self.squares.iter().any(|&(offset, _)| known(offset) != Known::Nothing)
            || witnesses().any(|it| matches!(known(it), Known::Safe | Known::Number))
        {
            return None;
        }
        let suppose =
            |offset, is_mine| Supposition { place: logic.shifted(corner, offset), is_mine };
        let squares = self.squares.iter().map(|&(offset, is_mine)| suppose(offset, is_mine));
        let twin = squares.chain(undecided().map(|offset| suppose(offset, true))).collect();
        Some(Threat { twin, size: self.squares.len() })
    }
}

/// The squares of the sure coin flips of any shape: chains in which numbers make each square the
/// opposite of the next, and whose two ways look the same from everywhere else.
pub fn chains(logic: &Logic) -> Vec<Place> {
    let mut flips = Vec::new();
    // 1 and -1 for the two sides of a chain.
    let mut sides = vec![0_i8; logic.spots().len()];
    let mut met = vec![false; logic.spots().len()];
    let is_link = |&number: &Place| (logic.spot(number).room, logic.spot(number).need) == (2, 1);
    for link in logic.all(Known::Number).filter(is_link) {
        let mut chain: Vec<Place> = logic.undecided_around(link).take(1).collect();
        if met[chain[0]] {
            continue;
        }
        sides[chain[0]] = 1;
        let mut next = 0;
        while let Some(&square) = chain.get(next) {
            let links = logic.numbers_around(square).filter(is_link);
            for other in links.flat_map(|link| logic.undecided_around(link)) {
                if sides[other] == 0 {
                    sides[other] = -sides[square];
                    chain.push(other);
                }
            }
            next += 1;
        }
        let sees_no_difference = |witness: Place| {
            sides[witness] != 0
                || matches!(logic.known(witness), Known::Mine | Known::Outside)
                || logic.undecided_around(witness).map(|near| sides[near]).sum::<i8>() == 0
        };
        if chain.iter().map(|&square| i32::from(sides[square])).sum::<i32>() == 0
            && chain.iter().all(|&square| logic.ring(square, u8::MAX).all(sees_no_difference))
        {
            flips.extend(&chain);
        }
        for square in chain {
            sides[square] = 0;
            met[square] = true;
        }
    }
    flips
}
