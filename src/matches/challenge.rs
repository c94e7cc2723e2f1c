//! The code of release 2's challenges, which open as matches. Frozen: it is only ever read.
//!
//! A challenge was one person's whole game, and was known by a digest of its deal.

use super::code::read_puzzle;
use super::log::Log;
use super::step_code::pop_wide;
use super::{Attempt, Deal, Link, Match, PuzzleAnswer};
use crate::chance::Chance;
use crate::code::{self, CodeKind, Digits};
use crate::mines::{self, Action, Board, Face, Size, State};
use crate::records::{MAX_NAME_CHARS, Marks, MatchId, PersonId, row_of_code};
use crate::share::{FIRST_RULES, Shared, rules_code};
use crate::yatzy::{self, Places, Player};

const KIND_ROOM: usize = 8;
const MINES: usize = 0;
const YATZY: usize = 1;
const PUZZLE: usize = 2;
const STAMP_ROOM: usize = 1 << 20;

fn digest(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| Chance::stream(sum, byte.into()).next_u64()) as u32
}

pub fn digest_of(deal: &Deal) -> u32 {
    digest(&match *deal {
        Deal::Mines { ref board, .. } => mines::write_code(board),
        Deal::Yatzy { rules, seed, seat, .. } => {
            let code = match FIRST_RULES.iter().position(|first| *first == rules) {
                Some(place) => {
                    let mut number = Digits(seed.into());
                    number.push(place, FIRST_RULES.len());
                    code::write(CodeKind::Yatzy, &number)
                }
                None => Shared::Yatzy { rules, seed, players: vec![Player::default()] }.code(),
            };
            format!("{code}{seat}")
        }
        Deal::Hunt(ref field) => Shared::Hunt(field.clone()).code(),
        Deal::Puzzle(ref puzzle) => mines::write_position(&puzzle.position),
    })
}

pub fn match_of(digest: u32) -> MatchId {
    MatchId::of_text(&format!("challenge {digest}"))
}

pub fn person_of(digest: u32, stamp: u32) -> PersonId {
    PersonId::of_guest(&format!("{digest} {stamp}"))
}

pub fn read(mut number: Digits) -> Option<Link> {
    let number = &mut number;
    let kind = number.pop(KIND_ROOM);
    let stamp = number.pop(STAMP_ROOM) as u32;
    let marks = Marks { hint: number.pop(2) == 1, ..Marks::default() };
    let letter = |number: &mut Digits| char::from_u32(number.pop(char::MAX as usize + 1) as u32);
    let name: String =
        (0..number.pop(MAX_NAME_CHARS + 1)).map(|_| letter(number)).collect::<Option<_>>()?;
    let (deal, attempt) = match kind {
        MINES => read_mines(number)?,
        YATZY => read_yatzy(number)?,
        PUZZLE => {
            let puzzle = read_puzzle(number)?;
            let size = puzzle.position.size();
            let square = size.square(number.pop(size.area()));
            let answer = Some(PuzzleAnswer { square, millis: pop_wide(number, 2) as u32 });
            (Deal::Puzzle(puzzle.clone()), Attempt::Puzzle { puzzle, answer })
        }
        _ => return None,
    };
    let digest = digest_of(&deal);
    let person = person_of(digest, stamp);
    let mut log = Log::default();
    log.rename(&name);
    let is_sound = number.0 == 1_u8.into() && log.follow(&deal, person, &attempt, marks);
    let game = Match { id: match_of(digest), day: None, deal, logs: vec![(person, log)] };
    is_sound.then_some(Link { game, is_answer: false })
}

fn read_mines(number: &mut Digits) -> Option<(Deal, Attempt)> {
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
        let wait = number.pop(64).pow(3) as u32 / 2;
        let at = game.last_move_at().checked_add(wait).filter(|&at| at <= end)?;
        let is_last = number.0 == 1_u8.into();
        game.play(mines::Move { action, square, at: if is_last { end } else { at } }).ok()?;
    }
    let game = Some(game.with_safe_start()).filter(|game| game.state() != State::Playing)?;
    let board = game.board().filter(|board| board.first().is_some())?.clone();
    Some((Deal::Mines { board, flag_wins: true }, Attempt::Mines(game)))
}

fn read_yatzy(number: &mut Digits) -> Option<(Deal, Attempt)> {
    let rules = rules_code::pop(number)?;
    let seed = pop_wide(number, 4);
    let seat = number.pop(yatzy::Game::MAX_PLAYERS);
    let mut game = yatzy::Game::alone_in_seat(rules, Player::default(), seed, seat);
    while !game.is_over() {
        let mut action = game.throw();
        if game.dice().is_some() {
            let held = Places::from_bits(number.pop(1 << rules.dice()) as u8);
            game.play(yatzy::Move { action: yatzy::Action::Hold(held), at: 0 }).ok()?;
            if number.pop(2) == 1 {
                action = yatzy::Action::Score(row_of_code(number.pop(32))?);
            }
        }
        game.play(yatzy::Move { action, at: 0 }).ok()?;
    }
    Some((Deal::Yatzy { rules, seed, seat, has_own_dice: false }, Attempt::Yatzy(game)))
}
