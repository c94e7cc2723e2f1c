//! Fields and moves as numbers, for codes, links and stored logs. Frozen.

use super::par::ROWS;
use super::{Action, Field, FieldSize, HAND, Level, Variant};
use crate::code::Digits;
use crate::mines::Size;
use crate::yatzy::{Die, RowSet};

const VARIANT_ROOM: usize = 8;
const SIZES: [FieldSize; 3] = [FieldSize::Small, FieldSize::Medium, FieldSize::Large];
const LEVEL: usize = SIZES.len();
const LEVEL_ROOM: usize = 256;

/// What can be done to a square: a dig and six takes, a cleared mark and six marks, and a chord.
const MARK: usize = 7;
const CHORD: usize = 14;
const ACTIONS_PER_SQUARE: usize = 15;

impl Field {
    /// A level is told by its number alone.
    pub fn push_onto(&self, number: &mut Digits) {
        let size = match self.variant {
            Variant::Free(size) => size,
            Variant::Level(level) => {
                number.push(level.number(), LEVEL_ROOM);
                return number.push(LEVEL, VARIANT_ROOM);
            }
        };
        for die in self.dice.iter().rev() {
            if let Some(die) = die {
                number.push(die.index(), Die::ALL.len());
            }
            number.push(die.is_some().into(), 2);
        }
        for &row in ROWS.iter().rev() {
            number.push(self.card.contains(row).into(), 2);
        }
        number.push(self.size.index(self.start), self.size.area());
        number.push(SIZES.iter().position(|&it| it == size).unwrap_or(0), VARIANT_ROOM);
    }

    /// `None` unless it is a field that the rules allow.
    pub fn pop_from(number: &mut Digits) -> Option<Self> {
        let free = match number.pop(VARIANT_ROOM) {
            LEVEL => return Some(Level::new(number.pop(LEVEL_ROOM))?.field()),
            place => *SIZES.get(place)?,
        };
        let size = free.squares();
        let start = size.square(number.pop(size.area()));
        let card: RowSet = ROWS.into_iter().filter(|_| number.pop(2) == 1).collect();
        let mut die = || (number.pop(2) == 1).then(|| Die::ALL[number.pop(Die::ALL.len())]);
        let dice = size.squares().map(|_| die()).collect();
        let field =
            Self { variant: Variant::Free(free), size, dice, start, card, hand: Vec::new() };
        let is_sound = card.len() == free.rows()
            && field.tally().count() == HAND * card.len()
            && size.neighbours(start).chain([start]).all(|square| field.die(square).is_none());
        is_sound.then_some(field)
    }
}

impl Action {
    /// How many codes a field of this size has.
    pub fn codes(size: Size) -> usize {
        ROWS.len() + ACTIONS_PER_SQUARE * size.area()
    }

    pub fn code(self, size: Size) -> usize {
        let (square, on_square) = match self {
            Self::Score(row) => return ROWS.iter().position(|&it| it == row).unwrap_or(0),
            Self::Dig(square) => (square, 0),
            Self::Take(square, die) => (square, die.pips().into()),
            Self::Mark(square, die) => (square, MARK + usize::from(die.map_or(0, Die::pips))),
            Self::Chord(square) => (square, CHORD),
        };
        ROWS.len() + ACTIONS_PER_SQUARE * size.index(square) + on_square
    }

    pub fn of_code(code: usize, size: Size) -> Option<Self> {
        let Some(on_field) = code.checked_sub(ROWS.len()) else {
            return Some(Self::Score(ROWS[code]));
        };
        let square =
            (code < Self::codes(size)).then(|| size.square(on_field / ACTIONS_PER_SQUARE))?;
        Some(match on_field % ACTIONS_PER_SQUARE {
            0 => Self::Dig(square),
            pips @ ..MARK => Self::Take(square, Die::new(pips as u8)?),
            CHORD => Self::Chord(square),
            mark => Self::Mark(square, Die::new((mark - MARK) as u8)),
        })
    }
}
