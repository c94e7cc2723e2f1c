//! A game of Minesweeper: a mine layout and the timed moves made on it.

use super::{Board, Cell, Position, Size, Spec, Square, Workload};
use strum::{Display, EnumString};

/// Past this many moves no new mark is taken, so that the log stays bounded.
const MARKING_LIMIT: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Dig,
    Chord,
    Flag,
    Question,
    /// Takes a flag or a question mark away.
    Unmark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    pub square: Square,
    /// The timer's reading, in milliseconds.
    pub at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Win {
    /// Every safe square is open.
    Cleared,
    /// Every mine has a flag, and nothing else has.
    Flagged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Playing,
    Won(Win),
    Lost,
}

/// What an accepted move did, for sound and speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Opened(usize),
    Marked,
    Exploded,
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffBoard,
    /// The first dig came before [`Game::lay`].
    NotLaid,
    Flagged,
    AlreadyOpen,
    NotANumber,
    /// A chord's number does not equal the flags around it.
    FlagsDiffer,
    NoChange,
}

/// How a square looks to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Hidden,
    Flag,
    Question,
    Open(u8),
    /// The rest appear only after a loss. This is a number that the player had not opened.
    Revealed(u8),
    Mine,
    FlaggedMine,
    HitMine,
    WrongFlag,
}

impl From<Cell> for Face {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Hidden => Self::Hidden,
            Cell::Flagged => Self::Flag,
            Cell::Open(number) => Self::Open(number),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cover {
    Plain,
    Flag,
    Question,
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    size: Size,
    mine_count: usize,
    board: Option<Board>,
    preset: bool,
    flag_wins: bool,
    lucky_guesses: bool,
    moves: Vec<Move>,
    covers: Vec<Cover>,
    state: State,
    opened: usize,
    flags: usize,
    flags_probed: bool,
}

impl Game {
    /// A game whose field is laid at the first dig.
    pub fn new(spec: Spec, flag_wins: bool) -> Self {
        Self::covered(spec.size(), spec.mines(), flag_wins)
    }

    /// A game on a given board, where the first dig can hit a mine.
    pub fn on_board(board: Board, flag_wins: bool) -> Self {
        let covered = Self::covered(board.size(), board.mine_count(), flag_wins);
        Self { board: Some(board), preset: true, ..covered }
    }

    /// With lucky guesses the mines move, so that a forced guess comes off. Flags then cannot win,
    /// since that would not replay.
    pub fn with_lucky_guesses(self, lucky_guesses: bool) -> Self {
        Self { lucky_guesses, flag_wins: self.flag_wins && !lucky_guesses, ..self }
    }

    fn covered(size: Size, mine_count: usize, flag_wins: bool) -> Self {
        Self {
            size,
            mine_count,
            board: None,
            preset: false,
            flag_wins,
            lucky_guesses: false,
            moves: Vec::new(),
            covers: vec![Cover::Plain; size.area()],
            state: State::Playing,
            opened: 0,
            flags: 0,
            flags_probed: false,
        }
    }

    /// Whether digging here would be the first dig, which needs [`Game::lay`] before it.
    pub fn needs_board_for(&self, square: Square) -> bool {
        self.board.is_none() && self.size.contains(square) && self.cover(square) != Cover::Flag
    }

    /// Lays the field, unless it is laid already or the board is of another kind.
    pub fn lay(&mut self, board: Board) {
        if self.board.is_none() && self.is_of_its_kind(&board) {
            self.board = Some(board);
        }
    }

    fn is_of_its_kind(&self, board: &Board) -> bool {
        board.size() == self.size && board.mine_count() == self.mine_count
    }

    /// Takes another board, if that agrees with every open square. The moves so far then replay on
    /// it as they went, unless flags can win.
    pub fn move_mines(&mut self, board: Board) {
        let Some(old) = self.board.as_ref().filter(|_| self.is_of_its_kind(&board)) else {
            return;
        };
        let mut open = self.size.squares().filter(|&square| self.cover(square) == Cover::Gone);
        if open.all(|square| old.number(square) == board.number(square)) {
            self.board = Some(board.with_first(old.first()));
        }
    }

    /// The same game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let covered = Self::covered(self.size, self.mine_count, self.flag_wins);
        let mut game = Self { board: self.board.clone(), preset: self.preset, ..covered }
            .with_lucky_guesses(self.lucky_guesses);
        game.seek(self, count);
        game
    }

    /// Goes forwards or back to where `whole`, the same game, stood after `count` moves.
    pub fn seek(&mut self, whole: &Self, count: usize) {
        if count < self.moves.len() {
            *self = whole.rewound(0);
        }
        for &step in whole.moves.iter().take(count).skip(self.moves.len()) {
            let replayed = self.play(step);
            debug_assert!(replayed.is_ok());
        }
    }

    /// The same game, with its first dig known to be safe if it was, as in every classic program.
    pub fn with_safe_start(&self) -> Self {
        let first =
            self.moves.iter().find(|step| step.action == Action::Dig).map(|step| step.square);
        Self { board: self.board.clone().map(|board| board.with_first(first)), ..self.clone() }
    }

    /// Checks a move, and applies it if it changes anything.
    pub fn play(&mut self, step: Move) -> Result<Outcome, Refusal> {
        if self.state != State::Playing {
            return Err(Refusal::GameOver);
        }
        if !self.size.contains(step.square) {
            return Err(Refusal::OffBoard);
        }
        let outcome = match step.action {
            Action::Dig | Action::Chord => {
                let targets = self.targets(step.action, step.square)?;
                self.open(&targets)?
            }
            Action::Flag => self.mark(step.square, Cover::Flag)?,
            Action::Question => self.mark(step.square, Cover::Question)?,
            Action::Unmark => self.mark(step.square, Cover::Plain)?,
        };
        self.moves.push(Move { at: step.at.max(self.last_move_at()), ..step });
        self.note_ending(outcome);
        Ok(outcome)
    }

    /// The squares that a dig or a chord here would dig.
    pub fn targets(&self, action: Action, square: Square) -> Result<Vec<Square>, Refusal> {
        match (action, self.face(square)) {
            (Action::Dig, Face::Hidden | Face::Question) => Ok(vec![square]),
            (Action::Dig, Face::Flag) => Err(Refusal::Flagged),
            (Action::Dig, _) => Err(Refusal::AlreadyOpen),
            (Action::Chord, Face::Open(number)) => {
                let around = || self.size.neighbours(square);
                if around().filter(|&near| self.cover(near) == Cover::Flag).count()
                    != usize::from(number)
                {
                    return Err(Refusal::FlagsDiffer);
                }
                let targets: Vec<Square> = around()
                    .filter(|&near| matches!(self.cover(near), Cover::Plain | Cover::Question))
                    .collect();
                if targets.is_empty() { Err(Refusal::NoChange) } else { Ok(targets) }
            }
            _ => Err(Refusal::NotANumber),
        }
    }

    /// The unflagged neighbours of a number that has only as many covered ones as mines.
    pub fn plain_mines_around(&self, square: Square) -> Vec<Square> {
        let covered =
            || self.size.neighbours(square).filter(|&near| self.cover(near) != Cover::Gone);
        let is_full = self.face(square) == Face::Open(covered().count() as u8);
        covered().filter(|&near| is_full && self.cover(near) != Cover::Flag).collect()
    }

    /// Whether it is a number with nothing left to dig around it. It tells nothing that is hidden.
    pub fn is_finished_number(&self, square: Square) -> bool {
        let count =
            |cover| self.size.neighbours(square).filter(|&near| self.cover(near) == cover).count();
        let flags = count(Cover::Flag);
        flags > 0
            && self.face(square) == Face::Open(flags as u8)
            && count(Cover::Plain) + count(Cover::Question) == 0
    }

    /// What a right click on the square does next.
    pub fn next_mark(&self, square: Square, question_marks: bool) -> Action {
        match self.size.contains(square).then(|| self.cover(square)) {
            Some(Cover::Flag) if question_marks => Action::Question,
            Some(Cover::Flag | Cover::Question) => Action::Unmark,
            _ => Action::Flag,
        }
    }

    fn open(&mut self, targets: &[Square]) -> Result<Outcome, Refusal> {
        let board = self.board.as_ref().ok_or(Refusal::NotLaid)?;
        let before = self.opened;
        for &target in targets {
            board.flood(target, |square| {
                let cover = &mut self.covers[self.size.index(square)];
                let opens = matches!(cover, Cover::Plain | Cover::Question);
                if opens {
                    *cover = Cover::Gone;
                    self.opened += 1;
                }
                opens
            });
        }
        let exploded = targets.iter().any(|&target| board.is_mine(target));
        Ok(if exploded { Outcome::Exploded } else { Outcome::Opened(self.opened - before) })
    }

    fn mark(&mut self, square: Square, new: Cover) -> Result<Outcome, Refusal> {
        let old = self.cover(square);
        if old == Cover::Gone {
            return Err(Refusal::AlreadyOpen);
        }
        if old == new || (old == Cover::Plain && self.moves.len() >= MARKING_LIMIT) {
            return Err(Refusal::NoChange);
        }
        self.covers[self.size.index(square)] = new;
        self.flags = self.flags + usize::from(new == Cover::Flag) - usize::from(old == Cover::Flag);
        Ok(Outcome::Marked)
    }

    fn note_ending(&mut self, outcome: Outcome) {
        // Flags set before the first dig are not judged, so that a replay, which has the board
        // from the start, goes as the game did.
        if !self.preset && !self.is_started() {
            return;
        }
        let Some(board) = &self.board else {
            return;
        };
        if outcome == Outcome::Exploded {
            self.state = State::Lost;
        } else if self.opened + self.mine_count == self.size.area() {
            self.state = State::Won(Win::Cleared);
        } else if self.flag_wins && self.flags == self.mine_count {
            if board.mines().all(|mine| self.cover(mine) == Cover::Flag) {
                self.state = State::Won(Win::Flagged);
            } else {
                self.flags_probed = true;
            }
        }
    }

    fn cover(&self, square: Square) -> Cover {
        self.covers[self.size.index(square)]
    }

    #[inline]
    pub fn face(&self, square: Square) -> Face {
        let number = self.board.as_ref().and_then(|board| board.number(square));
        let is_lost = self.state == State::Lost;
        match self.cover(square) {
            Cover::Gone => number.map_or(Face::HitMine, Face::Open),
            Cover::Flag if is_lost && number.is_some() => Face::WrongFlag,
            Cover::Flag if is_lost => Face::FlaggedMine,
            Cover::Plain | Cover::Question if is_lost => number.map_or(Face::Mine, Face::Revealed),
            Cover::Plain => Face::Hidden,
            Cover::Flag => Face::Flag,
            Cover::Question => Face::Question,
        }
    }

    pub fn position(&self) -> Position {
        Position::new(self.size, self.mine_count, |square| match self.face(square) {
            Face::Open(number) => Cell::Open(number),
            Face::Flag | Face::FlaggedMine | Face::WrongFlag => Cell::Flagged,
            _ => Cell::Hidden,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// The kind of board, unless it is one that only a file can hold.
    pub fn spec(&self) -> Option<Spec> {
        Spec::new(self.size.width(), self.size.height(), self.mine_count).ok()
    }

    /// Mines less flags.
    pub fn mines_left(&self) -> i32 {
        self.mine_count as i32 - self.flags as i32
    }

    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// Whether the board was given rather than laid at the first dig.
    pub fn is_preset(&self) -> bool {
        self.preset
    }

    pub fn flag_wins(&self) -> bool {
        self.flag_wins
    }

    pub fn has_lucky_guesses(&self) -> bool {
        self.lucky_guesses
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Whether anything has been dug.
    pub fn is_started(&self) -> bool {
        self.opened > 0
    }

    /// Of the safe squares. It tells nothing that the screen does not.
    pub fn share_open(&self) -> f32 {
        match self.state {
            State::Won(_) => 1.0,
            _ => self.opened as f32 / (self.size.area() - self.mine_count).max(1) as f32,
        }
    }

    /// Whether the flags once equalled the mine count without winning, which gives a guess away.
    pub fn flags_probed(&self) -> bool {
        self.flags_probed
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last_move_at(&self) -> u32 {
        self.moves.last().map_or(0, |step| step.at)
    }

    /// All zero until the board is laid.
    pub fn workload(&self) -> Workload {
        let is_open = |square| self.cover(square) == Cover::Gone;
        self.board().map(|board| board.workload_after(is_open)).unwrap_or_default()
    }
}
