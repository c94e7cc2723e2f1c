//! A game: a field and the moves that were made on it.

use super::{Field, HAND, ScoredRow, Tally, par};
use crate::mines::{Size, Square};
use crate::yatzy::{Die, Row, RowSet};

pub const MISTAKE_COST: u16 = 5;
/// Past this many moves a game takes no more marks and no mistake twice, so its log stays short.
const MOST_MOVES: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Hidden,
    /// The player's own note, which proves nothing.
    Marked(Die),
    /// A die that a mistake has shown. It counts as hidden until it is taken.
    Shown(Die),
    /// With the sum of the pips that are still hidden around it.
    Open(u8),
}

impl Cell {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// The face that is drawn on it.
    pub fn mark(self) -> Option<Die> {
        match self {
            Self::Marked(die) | Self::Shown(die) => Some(die),
            Self::Hidden | Self::Open(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Dig(Square),
    Take(Square, Die),
    /// `None` clears the mark.
    Mark(Square, Option<Die>),
    Chord(Square),
    Score(Row),
}

impl Action {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Dig(square) | Self::Chord(square) => Some(square),
            Self::Take(square, _) | Self::Mark(square, _) => Some(square),
            Self::Score(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    /// The timer's reading in milliseconds.
    pub at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// So many squares.
    Opened(usize),
    Taken(Die),
    Marked,
    /// What was on this square is now in sight.
    Mistake(Square),
    Scored(ScoredRow),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    OffField,
    HandIsFull,
    HandIsNotFull,
    RowIsNotOpen,
    AlreadyOpen,
    NotANumber,
    MarksDiffer,
    NoChange,
}

/// All that a player sees. Hints and the generator's player are given nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub size: Size,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// In the order of taking.
    pub hand: Vec<Die>,
    /// The dice that have not been taken.
    pub tally: Tally,
    pub open_rows: RowSet,
}

impl Position {
    pub fn cell(&self, square: Square) -> Cell {
        self.cells[self.size.index(square)]
    }

    fn set(&mut self, square: Square, cell: Cell) {
        self.cells[self.size.index(square)] = cell;
    }

    pub fn held(&self) -> Tally {
        self.hand.iter().copied().collect()
    }

    pub fn is_hand_full(&self) -> bool {
        self.hand.len() == HAND
    }

    /// Whether it is a number whose marks add up to it.
    pub fn adds_up(&self, square: Square) -> bool {
        let marks = self.size.neighbours(square).filter_map(|it| self.cell(it).mark());
        self.cell(square) == Cell::Open(marks.map(Die::pips).sum())
    }

    pub(super) fn best_plans(&self) -> par::BestPlans {
        par::best_plans(self.held(), self.tally, self.open_rows)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    field: Field,
    position: Position,
    scored: Vec<ScoredRow>,
    mistakes: u16,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(field: Field) -> Self {
        let position = Position {
            size: field.size,
            cells: vec![Cell::Hidden; field.size.area()],
            hand: field.hand.clone(),
            tally: field.tally(),
            open_rows: field.card,
        };
        let mut game = Self { field, position, scored: Vec::new(), mistakes: 0, moves: Vec::new() };
        game.open(game.field.start);
        game
    }

    /// The game as it stood after so many moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = Self::new(self.field.clone());
        for &step in self.moves.iter().take(moves) {
            let _ = game.play(step);
        }
        game
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last_move_at(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.at)
    }

    pub fn scored(&self, row: Row) -> Option<ScoredRow> {
        self.scored.iter().copied().find(|scored| scored.row == row)
    }

    pub fn mistakes(&self) -> u16 {
        self.mistakes
    }

    /// The rows less the mistakes. It can be below zero.
    pub fn score(&self) -> i32 {
        let points: u16 = self.scored.iter().map(|scored| scored.points).sum();
        i32::from(points) - i32::from(self.mistakes) * i32::from(MISTAKE_COST)
    }

    pub fn is_over(&self) -> bool {
        self.position.open_rows.is_empty()
    }

    /// A move that is refused changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Outcome, Refusal> {
        let is_on_field = step.action.square().is_none_or(|it| self.field.size.contains(it));
        let outcome = match step.action {
            _ if self.is_over() => Err(Refusal::Over),
            _ if !is_on_field => Err(Refusal::OffField),
            Action::Score(row) => self.score_in(row),
            _ if self.position.is_hand_full() => Err(Refusal::HandIsFull),
            Action::Dig(square) => self.name(square, None),
            Action::Take(square, die) => self.name(square, Some(die)),
            Action::Mark(square, die) => self.mark(square, die),
            Action::Chord(square) => self.chord(square),
        }?;
        self.moves.push(Move { at: step.at.max(self.last_move_at()), ..step });
        Ok(outcome)
    }

    /// A dig says that a square is empty, and a take that it has this face.
    fn name(&mut self, square: Square, named: Option<Die>) -> Result<Outcome, Refusal> {
        let there = self.field.die(square);
        match self.position.cell(square) {
            Cell::Open(_) => return Err(Refusal::AlreadyOpen),
            Cell::Shown(_) if named != there && self.moves.len() >= MOST_MOVES => {
                return Err(Refusal::NoChange);
            }
            Cell::Hidden | Cell::Marked(_) | Cell::Shown(_) => {}
        }
        if named != there {
            self.mistakes += 1;
            match there {
                Some(die) => self.position.set(square, Cell::Shown(die)),
                None => _ = self.open(square),
            }
            return Ok(Outcome::Mistake(square));
        }
        let Some(die) = there else {
            return Ok(Outcome::Opened(self.open(square)));
        };
        self.position.hand.push(die);
        self.position.tally = self.position.tally.without(die);
        self.open(square);
        Ok(Outcome::Taken(die))
    }

    fn mark(&mut self, square: Square, die: Option<Die>) -> Result<Outcome, Refusal> {
        match self.position.cell(square) {
            Cell::Open(_) => Err(Refusal::AlreadyOpen),
            Cell::Shown(_) => Err(Refusal::NoChange),
            cell if cell.mark() == die || self.moves.len() >= MOST_MOVES => Err(Refusal::NoChange),
            Cell::Hidden | Cell::Marked(_) => {
                self.position.set(square, die.map_or(Cell::Hidden, Cell::Marked));
                Ok(Outcome::Marked)
            }
        }
    }

    fn chord(&mut self, number: Square) -> Result<Outcome, Refusal> {
        if !self.position.cell(number).is_open() {
            return Err(Refusal::NotANumber);
        }
        if !self.position.adds_up(number) {
            return Err(Refusal::MarksDiffer);
        }
        let mut opened = 0;
        for square in self.field.size.neighbours(number) {
            if self.position.cell(square) == Cell::Hidden {
                match self.name(square, None)? {
                    Outcome::Opened(count) => opened += count,
                    mistake => return Ok(mistake),
                }
            }
        }
        if opened == 0 { Err(Refusal::NoChange) } else { Ok(Outcome::Opened(opened)) }
    }

    fn score_in(&mut self, row: Row) -> Result<Outcome, Refusal> {
        if !self.position.open_rows.contains(row) {
            return Err(Refusal::RowIsNotOpen);
        }
        if !self.position.is_hand_full() {
            return Err(Refusal::HandIsNotFull);
        }
        let dice = self.position.held();
        let scored = ScoredRow { row, dice, points: par::points(row, dice) };
        self.scored.push(scored);
        self.position.hand.clear();
        self.position.open_rows = self.position.open_rows.without(row);
        Ok(Outcome::Scored(scored))
    }

    /// Opens a square, and the neighbours of every zero that comes of it. Returns how many opened.
    fn open(&mut self, square: Square) -> usize {
        let size = self.field.size;
        let mut to_count = vec![square];
        let mut opened = 0;
        if self.field.die(square).is_some() {
            // Its pips leave the numbers around it.
            self.position.set(square, Cell::Open(0));
            to_count.extend(size.neighbours(square).filter(|&it| self.position.cell(it).is_open()));
        }
        while let Some(square) = to_count.pop() {
            let position = &mut self.position;
            let closed = || size.neighbours(square).filter(|&it| !position.cell(it).is_open());
            let sum = closed().filter_map(|it| self.field.die(it)).map(Die::pips).sum();
            if sum == 0 {
                to_count.extend(closed());
            }
            opened += usize::from(!position.cell(square).is_open());
            position.set(square, Cell::Open(sum));
        }
        opened
    }
}
