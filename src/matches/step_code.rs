//! A log's steps as the digits of a code. Frozen, as the link's layout is.

use super::Deal;
use super::step::{Move, Step, Wait};
use crate::code::Digits;
use crate::hunt;
use crate::mines::Size;
use crate::records::{Key, MAX_NAME_CHARS, row_code, row_of_code};
use crate::yatzy::Places;

const MOST_STEPS: usize = 100_000;
const HALF_WORD: usize = 1 << 16;
const ROW_ROOM: usize = 20;
/// A letter past Latin-1 is a zero, and then its number.
const COMMON_LETTERS: usize = 256;
const ALL_LETTERS: usize = char::MAX as usize + 1;

/// A step's first digit is one of these, or after them one of its game's usual moves.
const END: usize = 0;
const TAKE_BACK: usize = 1;
const NAME: usize = 2;
const HINT: usize = 3;
const UNDO: usize = 4;
const PRACTICE: usize = 5;
const TIME: usize = 6;
const OTHER_WIN: usize = 7;
const WRONG_CLICK: usize = 8;
const RARE_STEPS: usize = 10;

/// Digits in the order in which they are read, each with its base.
#[derive(Default)]
pub struct Writer(Vec<(usize, usize)>);

impl Writer {
    pub fn add(&mut self, digit: impl Into<usize>, base: usize) {
        self.0.push((digit.into(), base));
    }

    pub fn add_wide(&mut self, number: u64, half_words: u32) {
        for place in 0..half_words {
            self.add((number >> (16 * place)) as u16, HALF_WORD);
        }
    }

    pub fn put_before(self, number: &mut Digits) {
        for (digit, base) in self.0.into_iter().rev() {
            number.push(digit, base);
        }
    }
}

pub fn pop_wide(number: &mut Digits, half_words: u32) -> u64 {
    (0..half_words).map(|place| (number.pop(HALF_WORD) as u64) << (16 * place)).sum()
}

/// What the steps need to know of their deal.
#[derive(Clone, Copy)]
pub enum Shape {
    Squares(Size),
    Field(Size),
    Dice { holds: usize, scores_held_only: bool },
}

impl Shape {
    pub fn of(deal: &Deal) -> Self {
        match deal {
            Deal::Mines { board, .. } => Self::Squares(board.size()),
            Deal::Hunt(field) => Self::Field(field.size),
            Deal::Puzzle(puzzle) => Self::Squares(puzzle.position.size()),
            Deal::Yatzy { rules, .. } => {
                Self::Dice { holds: 1 << rules.dice(), scores_held_only: rules.scores_held_only }
            }
        }
    }

    fn step_base(self) -> usize {
        match self {
            Self::Squares(size) => RARE_STEPS + size.area(),
            Self::Field(size) => RARE_STEPS + hunt::Action::codes(size),
            Self::Dice { holds, .. } => RARE_STEPS + ROW_ROOM + holds,
        }
    }
}

pub fn write_steps(digits: &mut Writer, shape: Shape, steps: &[Step]) {
    let base = shape.step_base();
    for step in steps {
        match step {
            Step::Move(made) => write_move(digits, shape, *made),
            Step::TakeBack => digits.add(TAKE_BACK, base),
            Step::Hint => digits.add(HINT, base),
            Step::Undo => digits.add(UNDO, base),
            Step::Practice => digits.add(PRACTICE, base),
            Step::Name(name) => {
                digits.add(NAME, base);
                digits.add(name.chars().count(), MAX_NAME_CHARS + 1);
                for letter in name.chars().map(|letter| letter as usize) {
                    let is_common = (1..COMMON_LETTERS).contains(&letter);
                    digits.add(if is_common { letter } else { 0 }, COMMON_LETTERS);
                    if !is_common {
                        digits.add(letter, ALL_LETTERS);
                    }
                }
            }
        }
    }
    digits.add(END, base);
}

fn write_move(digits: &mut Writer, shape: Shape, made: Move) {
    let base = shape.step_base();
    match (made, shape) {
        (Move::Time(millis), _) => {
            digits.add(TIME, base);
            digits.add_wide(millis.into(), 2);
        }
        (Move::OtherWin, _) => digits.add(OTHER_WIN, base),
        (Move::Click { square, is_wrong, wait }, Shape::Squares(size)) => {
            if is_wrong {
                digits.add(WRONG_CLICK, base);
                digits.add(size.index(square), size.area());
            } else {
                digits.add(RARE_STEPS + size.index(square), base);
            }
            digits.add(wait.0, Wait::MILLIS.len());
        }
        (Move::Throw(held), Shape::Dice { .. }) => {
            digits.add(RARE_STEPS + ROW_ROOM + usize::from(held.bits()), base);
        }
        (Move::Score(row, held), Shape::Dice { holds, scores_held_only }) => {
            digits.add(RARE_STEPS + row_code(row), base);
            if scores_held_only {
                digits.add(held.bits(), holds);
            }
        }
        (Move::Hunt(action), Shape::Field(size)) => {
            digits.add(RARE_STEPS + action.code(size), base)
        }
        // A log never has another game's moves.
        (Move::Click { .. } | Move::Throw(_) | Move::Score(..) | Move::Hunt(_), _) => {}
    }
}

pub fn read_steps(number: &mut Digits, shape: Shape) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while steps.len() < MOST_STEPS {
        steps.push(match number.pop(shape.step_base()) {
            END => return Some(steps),
            TAKE_BACK => Step::TakeBack,
            HINT => Step::Hint,
            UNDO => Step::Undo,
            PRACTICE => Step::Practice,
            NAME => {
                let letters = (0..number.pop(MAX_NAME_CHARS + 1)).map(|_| read_letter(number));
                Step::Name(letters.collect::<Option<_>>()?)
            }
            digit => Step::Move(read_move(digit, number, shape)?),
        });
    }
    None
}

fn read_letter(number: &mut Digits) -> Option<char> {
    char::from_u32(match number.pop(COMMON_LETTERS) {
        0 => number.pop(ALL_LETTERS) as u32,
        common => common as u32,
    })
}

fn read_move(digit: usize, number: &mut Digits, shape: Shape) -> Option<Move> {
    Some(match (digit, shape) {
        (TIME, _) => Move::Time(pop_wide(number, 2) as u32),
        (OTHER_WIN, _) => Move::OtherWin,
        (_, Shape::Field(size)) => {
            Move::Hunt(hunt::Action::of_code(digit.checked_sub(RARE_STEPS)?, size)?)
        }
        (_, Shape::Squares(size)) => {
            let is_wrong = digit == WRONG_CLICK;
            let index =
                if is_wrong { number.pop(size.area()) } else { digit.checked_sub(RARE_STEPS)? };
            let wait = Wait(number.pop(Wait::MILLIS.len()));
            Move::Click { square: size.square(index), is_wrong, wait }
        }
        (_, Shape::Dice { holds, scores_held_only }) => match digit.checked_sub(RARE_STEPS)? {
            row @ ..ROW_ROOM => {
                let held = if scores_held_only { number.pop(holds) } else { 0 };
                Move::Score(row_of_code(row)?, Places::from_bits(held as u8))
            }
            held => Move::Throw(Places::from_bits((held - ROW_ROOM) as u8)),
        },
    })
}

/// The same on every device.
pub fn digest(deal: &Deal, steps: &[Step]) -> Key {
    let mut digits = Writer::default();
    write_steps(&mut digits, Shape::of(deal), steps);
    Key::of(&digits.0.iter().map(|(digit, _)| format!("{digit} ")).collect::<String>())
}
