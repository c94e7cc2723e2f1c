//! A link as the digits of a code. Frozen: a changed layout takes a new kind.

use super::log::Log;
use super::step_code::{Shape, Writer, pop_wide, read_steps, write_steps};
use super::{Deal, Link, Match};
use crate::code::Digits;
use crate::hunt::Field;
use crate::job::finish;
use crate::mines::{self, Cell, Position, Puzzle, Size};
use crate::records::{Day, GameKind, MatchId, PersonId};
use crate::share::rules_code;
use crate::yatzy::Game;

/// The sender's, and five others.
pub const MOST_LOGS: usize = 6;
const LOG_ROOM: usize = 8;
const KIND_ROOM: usize = 8;
const MINES: usize = 0;
const YATZY: usize = 1;
const PUZZLE: usize = 2;
const HUNT: usize = 3;
const DAY_ROOM: usize = 1 << 22;
const ID_HALF_WORDS: u32 = 3;
const HIDDEN: usize = 9;
/// A larger puzzle could take long to solve.
const PUZZLE_SIDES: usize = 8;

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
