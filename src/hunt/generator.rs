//! Fair fields. Dice are strewn at random until a careful player reaches par with no guess.
//!
//! Frozen: a seed gives the same field on every platform and in every release.

use super::advice::{Advice, advise};
use super::greedy::{Sight, greed_may_reach_par};
use super::logic::Knowledge;
use super::par::ROWS;
use super::{Action, Field, FieldSize, Game, HAND, Move, Variant, points};
use crate::chance::Chance;
use crate::job::Pace;
use crate::mines::Size;
use crate::yatzy::{Die, Row, RowSet};

/// Of one look at a position, for each square, and of a choice of die, for each open row.
const LOOK_COST: u64 = 100;
const CHOICE_COST: u64 = 80_000;

/// What a field is made of.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub variant: Variant,
    pub size: Size,
    pub rows: usize,
}

fn pick<T>(from: &mut Vec<T>, chance: &mut Chance) -> T {
    from.swap_remove(chance.below(from.len() as u32) as usize)
}

/// Five dice that score in a row.
fn hand_for(row: Row, chance: &mut Chance) -> Vec<Die> {
    let mut hand: Vec<Die> = Vec::new();
    while hand.len() < HAND || points(row, hand.iter().copied().collect()) == 0 {
        hand.clear();
        for _ in 0..HAND {
            hand.push(Die::ALL[chance.below(6) as usize]);
        }
        if row == Row::Yatzy {
            hand = vec![hand[0]; HAND];
        }
    }
    hand
}

impl Recipe {
    /// A field that has a hand for each of its rows. It need not be fair.
    pub fn strew(self, chance: &mut Chance) -> Field {
        let size = self.size;
        let start = size.square(chance.below(size.area() as u32) as usize);
        let mut free = Vec::from_iter(size.squares().filter(|square| !square.touches(start)));
        let mut rows = ROWS.to_vec();
        let mut card = RowSet::NONE;
        let mut dice = vec![None; size.area()];
        for _ in 0..self.rows {
            let row = pick(&mut rows, chance);
            card = card.with(row);
            for die in hand_for(row, chance) {
                dice[size.index(pick(&mut free, chance))] = Some(die);
            }
        }
        Field { variant: self.variant, size, dice, start, card, hand: Vec::new() }
    }
}

/// How the careful player reaches par.
pub struct Solution {
    pub moves: Vec<Action>,
    /// At some point it had to put three numbers together.
    pub is_deep: bool,
    /// The dice that it took before all of their hand was on offer.
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "levels are picked by it"))]
    pub takes_to_see: usize,
}

/// `None` unless the careful player reaches par, and scores in every row.
pub async fn solve(field: &Field, pace: &mut Pace) -> Option<Solution> {
    let mut game = Game::new(field.clone());
    let mut is_deep = false;
    let mut takes_to_see = 0;
    while !game.is_over() {
        let position = game.position();
        let mut known = Knowledge::of(position);
        let (actions, cost) = match advise(position, &mut known)? {
            Advice::Dig(squares) => (squares.into_iter().map(Action::Dig).collect(), 0),
            Advice::Play(_, aim) if aim.is_second_best || aim.plan.points == 0 => return None,
            Advice::Play(action, aim) => {
                takes_to_see += usize::from(!aim.is_on_offer);
                (vec![action], CHOICE_COST * position.open_rows.len() as u64)
            }
        };
        is_deep |= known.steps.iter().any(|step| step.numbers.len() > 2);
        for action in actions {
            // An earlier dig may have opened this square.
            let _ = game.play(Move { action, at: 0 });
        }
        pace.spend(cost + LOOK_COST * field.size.area() as u64).await;
    }
    let moves = game.moves().iter().map(|step| step.action).collect();
    Some(Solution { moves, is_deep, takes_to_see })
}

/// A quick sieve: whether logic gets through the field when any die may be taken at any time.
async fn can_be_cleared(field: &Field, pace: &mut Pace) -> bool {
    let mut game = Game::new(field.clone());
    while !game.is_over() {
        pace.spend(LOOK_COST * field.size.area() as u64).await;
        let known = Knowledge::of(game.position());
        if known.steps.is_empty() {
            return false;
        }
        let takes = known.dice().into_iter().map(|(square, die)| Action::Take(square, die));
        for action in known.empty_squares().map(Action::Dig).chain(takes) {
            let _ = game.play(Move { action, at: 0 });
            if let Some(row) = game.position().open_rows.iter().next() {
                let _ = game.play(Move { action: Action::Score(row), at: 0 });
            }
        }
    }
    true
}

async fn needs_planning(field: &Field, pace: &mut Pace) -> bool {
    !greed_may_reach_par(field, Sight::TwoNumbers, pace).await
        && !greed_may_reach_par(field, Sight::ThreeNumbers, pace).await
}

/// A field that takes two numbers at a time at most. On Medium and Large, greed misses par.
pub async fn generate(size: FieldSize, seed: u64) -> Field {
    let recipe = Recipe { variant: Variant::Free(size), size: size.squares(), rows: size.rows() };
    let mut chance = Chance::new(seed);
    let pace = &mut Pace::default();
    loop {
        let field = recipe.strew(&mut chance);
        if can_be_cleared(&field, pace).await
            && solve(&field, pace).await.is_some_and(|solution| !solution.is_deep)
            && (size == FieldSize::Small || needs_planning(&field, pace).await)
        {
            return field;
        }
    }
}
