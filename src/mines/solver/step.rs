//! One step of a proof.

use crate::mines::{Pattern, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing is dug yet. The guess is a good start, which is safe unless the board was given.
    Start,
    /// Nothing is known to be safe. Unless `exact`, the position was past the work limit.
    Guess { exact: bool },
    /// Nothing is safe in a game with lucky guesses, so the guess cannot lose.
    LuckyGuess,
    /// One number has only as many squares as mines.
    Full { number: u8 },
    /// So has each of several numbers.
    AllFull,
    /// One number has all its mines, so its other neighbours are safe.
    Satisfied { number: u8 },
    /// The first number lacks `shared` mines, and has no squares for them but those beside the
    /// second. The second lacks as many, so its other neighbours are safe.
    Subset { inner: u8, outer: u8, shared: u8 },
    /// The second number allows only `shared` mines on the squares that it shares with the first,
    /// whose other neighbours must then be mines.
    Overlap { greater: u8, lesser: u8, shared: u8 },
    /// Every mine is known, so all other squares are safe.
    AllMinesFound,
    /// The groups need all the mines that are left, so all other squares are safe.
    GroupsNeedAll { left: usize },
    /// The groups hold so few of the mines that are left that all other squares are mines.
    GroupsHoldFew { left: usize },
    /// There are only as many squares left as mines.
    OnlyMines,
    /// One square is taken to be what it is not, to see what would follow.
    Suppose,
    /// What was supposed has led to this, so the square is the opposite.
    Clash(Clash),
    /// Every way to satisfy the numbers agrees, and no shorter reason was found.
    Tangle { by_count: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    TooManyMines {
        number: u8,
    },
    TooFewSquares {
        number: u8,
    },
    /// The first number needs more mines on their shared squares than the second allows.
    Pair {
        greater: u8,
        lesser: u8,
    },
    /// The known mines and the groups come to more mines than the board has.
    OutOfMines,
    /// The groups and all other squares cannot hold the mines that are left.
    OutOfSquares,
}

/// Undecided squares that a step treats as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub squares: Vec<Square>,
    /// How many of them are mines. The step's reason says whether at least or at most.
    pub mines: usize,
}

/// It follows from its numbers, from the steps before it and, if it says so, from the mine count.
#[derive(Clone, Debug, PartialEq)]
pub struct ProofStep {
    pub reason: Reason,
    /// A clash has those that clash first, and then all that led to it.
    pub numbers: Vec<Square>,
    pub groups: Vec<Group>,
    pub safe: Vec<Square>,
    pub mines: Vec<Square>,
    /// `safe` and `mines` only follow from what was supposed, and are not true.
    pub is_supposed: bool,
    pub pattern: Option<Pattern>,
}

impl ProofStep {
    /// A step that names no square yet.
    pub(super) fn of(reason: Reason) -> Self {
        let is_supposed = reason == Reason::Suppose;
        let mut step = Self {
            reason,
            numbers: Vec::new(),
            groups: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            is_supposed,
            pattern: None,
        };
        step.pattern = match reason {
            _ if step.uses_count() => Some(Pattern::MineCount),
            Reason::Satisfied { .. } => Some(Pattern::OneNumber),
            Reason::Suppose | Reason::Clash(_) | Reason::Tangle { .. } => Some(Pattern::Chain),
            _ => None,
        };
        step
    }

    pub(super) fn decide(&mut self, square: Square, is_mine: bool) {
        let decided = if is_mine { &mut self.mines } else { &mut self.safe };
        decided.push(square);
    }

    pub fn uses_count(&self) -> bool {
        matches!(
            self.reason,
            Reason::AllMinesFound
                | Reason::GroupsNeedAll { .. }
                | Reason::GroupsHoldFew { .. }
                | Reason::OnlyMines
                | Reason::Clash(Clash::OutOfMines | Clash::OutOfSquares)
                | Reason::Tangle { by_count: true }
        )
    }

    pub fn decided(&self) -> impl Iterator<Item = Square> {
        self.safe.iter().chain(&self.mines).copied()
    }

    /// The squares of all its groups.
    pub fn shaded(&self) -> Vec<Square> {
        self.groups.iter().flat_map(|group| &group.squares).copied().collect()
    }
}
