//! A link as the digits of a code. Frozen: a changed layout takes a new kind.

use super::log::{Log, Move, Step, Wait};
use super::{Deal, Link, Match};
use crate::code::Digits;
use crate::hunt::{self, Field};
use crate::job::finish;
use crate::mines::{self, Cell, Position, Puzzle, Size};
use crate::records::{
    Day, GameKind, Key, MAX_NAME_CHARS, MatchId, PersonId, row_code, row_of_code,
};
use crate::share::rules_code;
use crate::yatzy::{Game, Places};

/// The sender's, and five others.
pub const MOST_LOGS: usize = 6;
const MOST_STEPS: usize = 100_000;
const LOG_ROOM: usize = 8;
const KIND_ROOM: usize = 8;
const MINES: usize = 0;
const YATZY: usize = 1;
const PUZZLE: usize = 2;
const HUNT: usize = 3;
const DAY_ROOM: usize = 1 << 22;
const HALF_WORD: usize = 1 << 16;
const ID_HALF_WORDS: u32 = 3;
const ROW_ROOM: usize = 20;
const HIDDEN: usize = 9;
/// A larger puzzle could take long to solve.
const PUZZLE_SIDES: usize = 8;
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
struct Writer(Vec<(usize, usize)>);

impl Writer {
    fn add(&mut self, digit: impl Into<usize>, base: usize) {
        self.0.push((digit.into(), base));
    }

    fn add_wide(&mut self, number: u64, half_words: u32) {
        for place in 0..half_words {
            self.add((number >> (16 * place)) as u16, HALF_WORD);
        }
    }

    fn put_before(self, number: &mut Digits) {
        for (digit, base) in self.0.into_iter().rev() {
            number.push(digit, base);
        }
    }
}

pub(super) fn pop_wide(number: &mut Digits, half_words: u32) -> u64 {
    (0..half_words).map(|place| (number.pop(HALF_WORD) as u64) << (16 * place)).sum()
}

/// What the steps need to know of their deal.
#[derive(Clone, Copy)]
enum Shape {
    Squares(Size),
    Field(Size),
    Dice { holds: usize, scores_held_only: bool },
}

impl Shape {
    fn of(deal: &Deal) -> Self {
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

fn write_steps(digits: &mut Writer, shape: Shape, steps: &[Step]) {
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

fn read_steps(number: &mut Digits, shape: Shape) -> Option<Vec<Step>> {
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

pub fn write(Link { game, is_answer }: &Link) -> Digits {
    // A board's own number has no end, so it comes last.
    let mut number = match &game.deal {
        Deal::Mines { board, .. } if game.day.is_none() => mines::board_number(board),
        Deal::Mines { .. } | Deal::Yatzy { .. } | Deal::Hunt(_) | Deal::Puzzle(_) => {
            Digits::default()
        }
    };
    let mut logs = Writer::default();
    logs.add(game.logs.len(), LOG_ROOM);
    for (person, log) in &game.logs {
        logs.add_wide(person.number(), ID_HALF_WORDS);
        logs.add(log.is_forked, 2);
        write_steps(&mut logs, Shape::of(&game.deal), &log.steps);
    }
    logs.put_before(&mut number);

    let mut head = Writer::default();
    head.add(*is_answer, 2);
    let kind = match game.deal {
        Deal::Mines { .. } => MINES,
        Deal::Yatzy { .. } => YATZY,
        Deal::Puzzle(_) => PUZZLE,
        Deal::Hunt(_) => HUNT,
    };
    head.add(kind, KIND_ROOM);
    head.add(game.day.is_some(), 2);
    if let Some(day) = game.day {
        head.add(day.number() as usize, DAY_ROOM);
        // A day's field takes too long to make again each time that its match is read.
        if let Deal::Hunt(field) = &game.deal {
            field.push_onto(&mut number);
        }
    } else {
        head.add_wide(game.id.number(), ID_HALF_WORDS);
        write_deal(&mut head, &mut number, &game.deal);
    }
    head.put_before(&mut number);
    number
}

/// Yatzy's rules and a hunt's field go straight before `number`, and so after all of `head`.
fn write_deal(head: &mut Writer, number: &mut Digits, deal: &Deal) {
    match deal {
        Deal::Mines { board, flag_wins } => {
            head.add(board.size().width() - 1, Size::MAX_SIDE);
            head.add(board.size().height() - 1, Size::MAX_SIDE);
            head.add(*flag_wins, 2);
        }
        Deal::Yatzy { rules, seed, seat, has_own_dice } => {
            head.add_wide(*seed, 4);
            head.add(*seat, Game::MAX_PLAYERS);
            head.add(*has_own_dice, 2);
            rules_code::push(number, rules);
        }
        Deal::Hunt(field) => field.push_onto(number),
        Deal::Puzzle(puzzle) => {
            let position = &puzzle.position;
            head.add(position.size().width(), PUZZLE_SIDES);
            head.add(position.size().height(), PUZZLE_SIDES);
            head.add(position.mine_count(), position.size().area() + 1);
            for &cell in position.cells() {
                head.add(
                    if let Cell::Open(open) = cell { open.into() } else { HIDDEN },
                    HIDDEN + 1,
                );
            }
        }
    }
}

pub(super) fn read_puzzle(number: &mut Digits) -> Option<Box<Puzzle>> {
    let size = Size::new(number.pop(PUZZLE_SIDES), number.pop(PUZZLE_SIDES))?;
    let mines = number.pop(size.area() + 1);
    let position = Position::new(size, mines, |_| match number.pop(HIDDEN + 1) {
        HIDDEN => Cell::Hidden,
        open => Cell::Open(open as u8),
    });
    finish(Puzzle::of(position)).map(Box::new)
}

fn read_logs(number: &mut Digits, shape: Shape) -> Option<Vec<(PersonId, Log)>> {
    let mut logs: Vec<(PersonId, Log)> = Vec::new();
    for _ in 0..number.pop(LOG_ROOM) {
        let person = PersonId::of_number(pop_wide(number, ID_HALF_WORDS));
        let is_forked = number.pop(2) == 1;
        if logs.iter().any(|(other, _)| *other == person) {
            return None;
        }
        logs.push((person, Log { steps: read_steps(number, shape)?, is_forked }));
    }
    (!logs.is_empty()).then_some(logs)
}

pub fn read(mut number: Digits) -> Option<Link> {
    let is_answer = number.pop(2) == 1;
    let kind = number.pop(KIND_ROOM);
    let day = (number.pop(2) == 1).then(|| Day::FIRST.plus(number.pop(DAY_ROOM) as i32));
    if let Some(day) = day {
        let deal = match kind {
            MINES => Deal::of_day(day, GameKind::Mines)?,
            YATZY => Deal::of_day(day, GameKind::Yatzy)?,
            HUNT => Deal::Hunt(Field::pop_from(&mut number)?),
            _ => return None,
        };
        let game = with_logs(MatchId::of_day(day, deal.kind()), deal, number)?;
        return Some(Link { game: Match { day: Some(day), ..game }, is_answer });
    }
    let id = MatchId::of_number(pop_wide(&mut number, ID_HALF_WORDS));
    let game = match kind {
        MINES => read_mines(id, number)?,
        YATZY => {
            let seed = pop_wide(&mut number, 4);
            let seat = number.pop(Game::MAX_PLAYERS);
            let has_own_dice = number.pop(2) == 1;
            let rules = rules_code::pop(&mut number)?;
            with_logs(id, Deal::Yatzy { rules, seed, seat, has_own_dice }, number)?
        }
        HUNT => with_logs(id, Deal::Hunt(Field::pop_from(&mut number)?), number)?,
        PUZZLE => with_logs(id, Deal::Puzzle(read_puzzle(&mut number)?), number)?,
        _ => return None,
    };
    Some(Link { game, is_answer })
}

fn with_logs(id: MatchId, deal: Deal, mut number: Digits) -> Option<Match> {
    let logs = read_logs(&mut number, Shape::of(&deal))?;
    number.is_empty().then_some(Match { id, day: None, deal, logs })
}

fn read_mines(id: MatchId, mut number: Digits) -> Option<Match> {
    let size = Size::new(number.pop(Size::MAX_SIDE) + 1, number.pop(Size::MAX_SIDE) + 1)?;
    let flag_wins = number.pop(2) == 1;
    let logs = read_logs(&mut number, Shape::Squares(size))?;
    let board = mines::board_from_number(number).ok()?;
    let is_sound = board.size() == size && board.first().is_some();
    is_sound.then_some(Match { id, day: None, deal: Deal::Mines { board, flag_wins }, logs })
}
