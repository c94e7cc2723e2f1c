//! Proves squares by trying every way to fill them, from the open numbers alone. It knows none of
//! the game's patterns. Only some nearby numbers are read at a time, which can prove too little
//! but never too much.

use crate::plain::{Place, PlainHunt, picks, place, points};
use pipsweeper::internals::hunt::{Action, Field};
use pipsweeper::internals::mines::Square;
use pipsweeper::internals::yatzy::Die;
use std::collections::BTreeMap;

const MOST_HOPS: usize = 3;

struct Sum {
    squares: Vec<Place>,
    pips: i32,
}

/// Whether the squares that have no value yet can be filled so that every sum comes out.
fn can_fill(sums: &[(Vec<usize>, i32)], values: &mut Vec<i32>, count: usize) -> bool {
    let is_possible = |(squares, pips): &(Vec<usize>, i32)| {
        let given: i32 = squares.iter().filter_map(|&it| values.get(it)).sum();
        let free = squares.iter().filter(|&&it| it >= values.len()).count() as i32;
        (given..=given + 6 * free).contains(pips)
    };
    sums.iter().all(is_possible)
        && (values.len() == count
            || (0..=6).any(|pips| {
                values.push(pips);
                let is_filled = can_fill(sums, values, count);
                values.pop();
                is_filled
            }))
}

/// The one value that a square can have, by the sums within so many hops of it.
fn only_value(square: Place, sums: &[Sum], hops: usize) -> Option<u8> {
    let mut squares = vec![square];
    let mut near: Vec<&Sum> = Vec::new();
    for _ in 0..hops {
        near =
            sums.iter().filter(|sum| sum.squares.iter().any(|it| squares.contains(it))).collect();
        for &other in near.iter().flat_map(|sum| &sum.squares) {
            if !squares.contains(&other) {
                squares.push(other);
            }
        }
    }
    let index = |at: &Place| squares.iter().position(|it| it == at).unwrap();
    let near =
        Vec::from_iter(near.iter().map(|it| (it.squares.iter().map(index).collect(), it.pips)));
    let mut possible = (0..=6).filter(|&pips| can_fill(&near, &mut vec![pips], squares.len()));
    possible.next().filter(|_| possible.next().is_none()).map(|pips| pips as u8)
}

/// The pips on the squares that have been proved so far.
#[derive(Default)]
pub struct Proved(BTreeMap<Place, u8>);

impl Proved {
    fn sums(&self, game: &PlainHunt) -> Vec<Sum> {
        let sum_at = |&at: &Place| {
            let closed = game.around(at).into_iter().filter(|it| !game.open.contains(it));
            let (known, squares): (Vec<_>, Vec<_>) = closed.partition(|it| self.0.contains_key(it));
            let known: u8 = known.iter().map(|it| self.0[it]).sum();
            Sum { squares, pips: i32::from(game.number(at) - known) }
        };
        game.open.iter().map(sum_at).filter(|sum| !sum.squares.is_empty()).collect()
    }

    /// Proves some more squares, with as few numbers as will do. Returns whether it could.
    fn prove_more(&mut self, game: &PlainHunt, most_hops: usize) -> bool {
        let sums = self.sums(game);
        let mut squares = Vec::from_iter(sums.iter().flat_map(|sum| sum.squares.clone()));
        squares.sort();
        squares.dedup();
        (1..=most_hops).any(|hops| {
            let before = self.0.len();
            self.0
                .extend(squares.iter().filter_map(|&it| Some((it, only_value(it, &sums, hops)?))));
            self.0.len() > before
        })
    }

    /// Whether a dig or a take is forced by the numbers.
    pub fn forces(&mut self, game: &PlainHunt, action: Action) -> bool {
        let (at, pips) = match action {
            Action::Dig(square) => (place(square), 0),
            Action::Take(square, die) | Action::Mark(square, Some(die)) => {
                (place(square), die.pips())
            }
            Action::Score(_) => return true,
            Action::Mark(_, None) | Action::Chord(_) => return false,
        };
        self.0.extend(game.shown.iter().filter_map(|it| Some((*it, *game.marks.get(it)?))));
        while !self.0.contains_key(&at) && self.prove_more(game, MOST_HOPS) {}
        self.0.get(&at) == Some(&pips)
    }
}

/// Each move is forced, every row scores, and the score is both par and the best split.
pub fn confirm(field: &Field, solution: &[Action]) -> Result<(), String> {
    let mut game = PlainHunt::new(field);
    let best = game.within_reach();
    let mut proved = Proved::default();
    for &action in solution {
        if !proved.forces(&game, action) || !game.play(action) {
            return Err(format!("{action:?} is not forced"));
        }
    }
    if game.card.values().any(|points| points.unwrap_or(0) == 0) {
        return Err(format!("a row does not score: {:?}", game.card));
    }
    if (game.score(), i32::from(field.par())) != (best, best) {
        return Err(format!("score {}, par {}, best split {best}", game.score(), field.par()));
    }
    Ok(())
}

/// The score of one who digs all that the numbers near each square prove, and then takes the best
/// hand on offer. Short of five dice, they take the first.
pub fn greedy_score(field: &Field) -> i32 {
    let mut game = PlainHunt::new(field);
    let mut proved = Proved::default();
    let square = |(x, y): Place| Square::new(x, y);
    while !game.open_rows().is_empty() {
        while proved.prove_more(&game, 2) {}
        let closed = proved.0.iter().filter(|(at, _)| !game.open.contains(at));
        let (empty, mut offer): (Vec<_>, Vec<_>) =
            closed.map(|(&at, &pips)| (pips, at)).partition(|it| it.0 == 0);
        if !empty.is_empty() {
            empty.into_iter().for_each(|(_, at)| _ = game.play(Action::Dig(square(at))));
            continue;
        }
        offer.sort();
        let hands = picks(&Vec::from_iter(offer.iter().map(|it| it.0)), 5 - game.hand.len());
        let choices =
            hands.iter().flat_map(|more| game.open_rows().into_iter().map(move |row| (more, row)));
        let best = choices.max_by_key(|(more, row)| points(row, &[&game.hand[..], more].concat()));
        for &pips in best.map_or(&vec![offer[0].0], |(more, _)| more) {
            let (_, at) = offer.remove(offer.iter().position(|it| it.0 == pips).unwrap());
            assert!(game.play(Action::Take(square(at), Die::new(pips).unwrap())));
        }
        if let Some((_, row)) = best {
            assert!(game.play(Action::Score(row.parse().unwrap())));
        }
    }
    game.score()
}
