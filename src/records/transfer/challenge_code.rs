//! A challenge as the digits of a code. Frozen: a changed layout takes a new kind.

use super::challenge::from_its_first_dig;
use super::{Challenge, Effort, rules_code};
use crate::code::{Digits, MOST_SYMBOLS};
use crate::job::finish;
use crate::mines::{self, Action, Board, Cell, Face, Position, Puzzle, Size, Square, State};
use crate::records::MAX_NAME_CHARS;
use crate::yatzy::{self, Places, Player, Row, Rules};
use strum::VariantArray;

pub const STAMPS: u32 = 1 << 20;
const KINDS: usize = 8;
const MINES: usize = 0;
const YATZY: usize = 1;
const PUZZLE: usize = 2;
const LETTERS: usize = char::MAX as usize + 1;
const HALF_WORD: usize = 1 << 16;
const WAITS: usize = 64;
const ROWS: usize = 32;
const HIDDEN: usize = 9;
/// A larger puzzle could take long to solve.
const PUZZLE_SIDES: usize = 8;

/// Digits in the order in which they are read, each with its base.
#[derive(Default)]
struct Spelling(Vec<(usize, usize)>);

impl Spelling {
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

fn pop_wide(number: &mut Digits, half_words: u32) -> u64 {
    (0..half_words).map(|place| (number.pop(HALF_WORD) as u64) << (16 * place)).sum()
}

/// Short waits are told finely and long ones roughly. Only the last move's time is exact.
fn wait_millis(wait: usize) -> u32 {
    wait.pow(3) as u32 / 2
}

pub fn write(challenge: &Challenge) -> Option<Digits> {
    // A last digit of 1 shows that nothing is missing.
    let (mut number, mut head, mut body) =
        (Digits(1_u8.into()), Spelling::default(), Spelling::default());
    let kind = match &challenge.effort {
        Effort::Mines(game) => write_mines(&mut body, game).map(|()| MINES)?,
        Effort::Yatzy(game) => write_yatzy(&mut body, game).map(|()| YATZY)?,
        Effort::Puzzle { puzzle, square, millis } => {
            write_puzzle(&mut body, &puzzle.position, *square, *millis).map(|()| PUZZLE)?
        }
    };
    body.put_before(&mut number);
    if let Effort::Yatzy(game) = &challenge.effort {
        rules_code::push(&mut number, game.rules());
    }
    head.add(kind, KINDS);
    head.add(challenge.stamp as usize, STAMPS as usize);
    head.add(challenge.was_helped, 2);
    head.add(challenge.name.chars().count(), MAX_NAME_CHARS + 1);
    for letter in challenge.name.chars() {
        head.add(letter as usize, LETTERS);
    }
    head.put_before(&mut number);
    Some(number)
}

pub fn read(mut number: Digits) -> Option<Challenge> {
    let number = &mut number;
    let (kind, stamp, was_helped) =
        (number.pop(KINDS), number.pop(STAMPS as usize) as u32, number.pop(2) == 1);
    let letters =
        (0..number.pop(MAX_NAME_CHARS + 1)).map(|_| char::from_u32(number.pop(LETTERS) as u32));
    let name: String = letters.collect::<Option<_>>()?;
    let effort = match kind {
        MINES => Effort::Mines(read_mines(number)?),
        YATZY => Effort::Yatzy(read_yatzy(number, &name)?),
        PUZZLE => read_puzzle(number)?,
        _ => return None,
    };
    (number.0 == 1_u8.into()).then_some(Challenge { name, stamp, was_helped, effort })
}

/// A click digs or flags, and the square tells the rest. Question marks are left out.
fn write_mines(body: &mut Spelling, game: &mines::Game) -> Option<()> {
    if game.moves().len() >= MOST_SYMBOLS {
        return None;
    }
    let (board, size) = (game.board()?, game.size());
    body.add(size.width() - 1, Size::MAX_SIDE);
    body.add(size.height() - 1, Size::MAX_SIDE);
    for square in size.squares() {
        body.add(board.is_mine(square), 2);
    }
    body.add(game.flag_wins(), 2);
    body.add_wide(game.last_move_at().into(), 2);
    let (mut replay, mut clock) = (game.rewound(0), 0);
    for &step in game.moves() {
        let is_mark = !matches!(step.action, Action::Dig | Action::Chord);
        if !is_mark || step.action == Action::Flag || replay.face(step.square) == Face::Flag {
            let wait = (0..WAITS).rfind(|&wait| wait_millis(wait) <= step.at - clock).unwrap_or(0);
            clock += wait_millis(wait);
            body.add(size.index(step.square), size.area());
            body.add(is_mark, 2);
            body.add(wait, WAITS);
        }
        replay.play(step).ok()?;
    }
    Some(())
}

fn read_mines(number: &mut Digits) -> Option<mines::Game> {
    let size = Size::new(number.pop(Size::MAX_SIDE) + 1, number.pop(Size::MAX_SIDE) + 1)?;
    let board = Board::new(size, size.squares().filter(|_| number.pop(2) == 1));
    let mut game = mines::Game::on_board(board, number.pop(2) == 1);
    let end = pop_wide(number, 2) as u32;
    while game.state() == State::Playing && !number.is_empty() {
        let square = size.square(number.pop(size.area()));
        let action = match game.face(square) {
            _ if number.pop(2) == 1 => game.next_mark(square, false),
            Face::Open(_) => Action::Chord,
            _ => Action::Dig,
        };
        let at = game
            .last_move_at()
            .checked_add(wait_millis(number.pop(WAITS)))
            .filter(|&at| at <= end)?;
        let is_last = number.0 == 1_u8.into();
        game.play(mines::Move { action, square, at: if is_last { end } else { at } }).ok()?;
    }
    if game.state() == State::Playing { None } else { from_its_first_dig(&game) }
}

/// Each choice is the dice that are held, and then a row or another throw.
fn write_yatzy(body: &mut Spelling, game: &yatzy::Game) -> Option<()> {
    body.add_wide(game.seed(), 4);
    body.add(game.first_dice(), yatzy::Game::MAX_PLAYERS);
    let mut replay = game.rewound(0);
    for &step in game.moves() {
        if replay.dice().is_some() && !matches!(step.action, yatzy::Action::Hold(_)) {
            body.add(replay.held().bits(), 1 << game.rules().dice());
            body.add(matches!(step.action, yatzy::Action::Score(_)), 2);
        }
        if let yatzy::Action::Score(row) = step.action {
            body.add(rows().position(|other| other == row)?, ROWS);
        }
        replay.play(step).ok()?;
    }
    Some(())
}

fn rows() -> impl Iterator<Item = Row> {
    Row::VARIANTS.iter().copied().filter(|&row| Rules::MAXI.rows().contains(row))
}

fn read_yatzy(number: &mut Digits, name: &str) -> Option<yatzy::Game> {
    let (rules, player) =
        (rules_code::pop(number)?, Player { name: name.to_owned(), computer: None });
    let mut game = yatzy::Game::alone_in_seat(
        rules,
        player,
        pop_wide(number, 4),
        number.pop(yatzy::Game::MAX_PLAYERS),
    );
    while !game.is_over() {
        let mut action = game.throw();
        if game.dice().is_some() {
            let held = Places::from_bits(number.pop(1 << rules.dice()) as u8);
            game.play(yatzy::Move { action: yatzy::Action::Hold(held), at: 0 }).ok()?;
            if number.pop(2) == 1 {
                action = yatzy::Action::Score(rows().nth(number.pop(ROWS))?);
            }
        }
        game.play(yatzy::Move { action, at: 0 }).ok()?;
    }
    Some(game)
}

fn write_puzzle(
    body: &mut Spelling,
    position: &Position,
    square: Square,
    millis: u32,
) -> Option<()> {
    let size =
        Some(position.size()).filter(|size| size.width().max(size.height()) < PUZZLE_SIDES)?;
    body.add(size.width(), PUZZLE_SIDES);
    body.add(size.height(), PUZZLE_SIDES);
    body.add(position.mine_count(), size.area() + 1);
    for &cell in position.cells() {
        body.add(if let Cell::Open(number) = cell { number.into() } else { HIDDEN }, HIDDEN + 1);
    }
    body.add(size.index(square), size.area());
    body.add_wide(millis.into(), 2);
    Some(())
}

fn read_puzzle(number: &mut Digits) -> Option<Effort> {
    let size = Size::new(number.pop(PUZZLE_SIDES), number.pop(PUZZLE_SIDES))?;
    let position =
        Position::new(size, number.pop(size.area() + 1), |_| match number.pop(HIDDEN + 1) {
            HIDDEN => Cell::Hidden,
            open => Cell::Open(open as u8),
        });
    let (square, millis) = (size.square(number.pop(size.area())), pop_wide(number, 2) as u32);
    Some(Effort::Puzzle { puzzle: finish(Puzzle::of(position))?, square, millis })
}
