//! The simplest next step for a player, and why it holds.
//!
//! A hint builds on the flags that the numbers prove, and on no others.

use super::Impossible;
use super::analysis::Study;
use super::count::{Counter, Total};
use super::guess::{best_guess, opening_dig};
use super::logic::{Known, Logic, Overlap, Place};
use super::mask::bits;
use super::proof;
use crate::mines::{Cell, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing is dug yet. The guess is a good start, which is safe unless the board was given.
    Start,
    /// A flagged square is safe, by the numbers alone or with the mine count.
    WrongFlag { by_count: bool },
    /// One number has all its mines, so its other neighbours are safe.
    Satisfied { number: u8 },
    /// One number has only as many hidden neighbours as mines.
    Full { number: u8 },
    /// Every mine is known, so all other squares are safe.
    AllMinesFound,
    /// The first number's hidden neighbours are all beside the second too, and both lack as many
    /// mines, so the second's other neighbours are safe.
    Subset { inner: u8, outer: u8 },
    /// The first number can get only `shared` mines from the squares that it shares with the
    /// second. So its own squares are mines, and the second's own squares are safe.
    Overlap { greater: u8, lesser: u8, shared: u8 },
    /// Several numbers decide together.
    Chain,
    /// The numbers decide only with the count of mines that are not yet known.
    MineCount { left: usize },
    /// Several numbers, perhaps with the mine count, prove a mine.
    ChainToMine { by_count: bool },
    /// Nothing is known to be safe. Unless `exact`, the position was past the work limit.
    Guess { exact: bool },
    /// Every hidden square is a mine.
    OnlyMines,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub reason: Reason,
    /// The numbers that it rests on.
    pub numbers: Vec<Square>,
    pub safe: Vec<Square>,
    /// The unflagged mines that it decides, and then those that it takes as plain to see.
    pub mines: Vec<Square>,
    /// How many of `mines` it decides.
    pub decided_mines: usize,
    /// The best guess and its chance of a mine, when nothing is certainly safe.
    pub guess: Option<(Square, f64)>,
}

impl Hint {
    /// The square that it leads to.
    pub fn square(&self) -> Option<Square> {
        self.safe.first().or(self.mines.first()).copied().or(self.guess.map(|(square, _)| square))
    }

    fn guess(reason: Reason, guess: Option<(Square, f64)>) -> Self {
        let (numbers, safe, mines) = Default::default();
        Self { reason, numbers, safe, mines, decided_mines: 0, guess }
    }
}

/// The simplest step anywhere, which may be to flag a mine.
pub async fn hint(position: Position) -> Result<Hint, Impossible> {
    find(position, None).await
}

/// A safe square, by the simplest reasoning, as near as may be to where the player is looking.
pub async fn hint_near(position: Position, near: Square) -> Result<Hint, Impossible> {
    find(position, Some(near)).await
}

/// The proof for a square that is certainly a mine.
pub async fn why_a_mine(position: Position, mine: Square) -> Result<Hint, Impossible> {
    let view = View { logic: Logic::new(&position)?, position: &position, near: Some(mine) };
    let place = view.logic.place(mine);
    if let Some(number) = view.logic.numbers_around(place).find(|&number| view.is_full(number)) {
        let mines: Vec<Place> = view.logic.undecided_around(number).collect();
        return Ok(view.hint(Reason::Full { number: view.value(number) }, &[number], &[], &mines));
    }
    let further = view.with_plain_mines();
    let logic = &further.logic;
    if let Some(hint) =
        further.overlap(&|at, it| bits(it.mines).any(|bit| logic.in_window(at, bit) == place))
    {
        return Ok(hint);
    }
    let proof = proof::shortest(logic, &[place], &mut Counter::default()).await;
    let reason = Reason::ChainToMine { by_count: proof.total == Total::Heeded };
    Ok(further.hint(reason, &proof.numbers, &[], &[place]))
}

async fn find(position: Position, near: Option<Square>) -> Result<Hint, Impossible> {
    let mut counter = Counter::default();
    let Study { logic: solved, risks, odds } = Study::of(&position, &mut counter).await?;
    if let Some(square) = opening_dig(&position) {
        return Ok(Hint::guess(Reason::Start, Some((square, 0.0))));
    }
    let mut view = View { logic: Logic::new(&position)?, position: &position, near };
    let mut safe: Vec<Place> = solved.all(Known::Safe).collect();
    safe.sort_by_key(|&place| view.distance(place));
    if safe.is_empty() {
        let Some(guess) = best_guess(&solved, &mut counter).await? else {
            return Ok(view.hint(
                Reason::OnlyMines,
                &[],
                &[],
                &solved.all(Known::Mine).collect::<Vec<_>>(),
            ));
        };
        let guess = (solved.square(guess), risks[guess]);
        return Ok(Hint::guess(Reason::Guess { exact: odds.exact }, Some(guess)));
    }

    for mine in solved.all(Known::Mine) {
        if view.is_flagged(mine) {
            view.logic.decide(mine, true);
        }
    }
    let wrong_flags: Vec<Place> =
        safe.iter().copied().filter(|&place| view.is_flagged(place)).collect();
    let further = view.with_plain_mines();
    counter.pace.spend(60 * position.size().area() as u64).await;
    let one_number = match near {
        Some(_) => further.satisfied(),
        None => view.satisfied().or_else(|| view.freeing_mines(&further)),
    };
    if wrong_flags.is_empty()
        && let Some(hint) = one_number
            .or_else(|| further.all_found())
            .or_else(|| further.overlap(&|_, overlap| near.is_none() || overlap.safe != 0))
    {
        return Ok(hint);
    }

    let targets = if wrong_flags.is_empty() { &safe } else { &wrong_flags };
    let mut proof = proof::shortest(&further.logic, targets, &mut counter).await;
    let by_count = proof.total == Total::Heeded;
    let reason = if !wrong_flags.is_empty() {
        proof.safe.retain(|&place| view.is_flagged(place));
        proof.safe.truncate(1);
        Reason::WrongFlag { by_count }
    } else if by_count {
        Reason::MineCount { left: further.logic.mines_left() as usize }
    } else {
        Reason::Chain
    };
    Ok(further.hint(reason, &proof.numbers, &proof.safe, &proof.mines))
}

/// A position with some of its mines taken as known.
struct View<'a> {
    position: &'a Position,
    logic: Logic,
    near: Option<Square>,
}

impl View<'_> {
    /// With the mines that single numbers show.
    fn with_plain_mines(&self) -> Self {
        let mut logic = self.logic.clone();
        for number in self.logic.live_numbers().filter(|&number| self.is_full(number)) {
            for mine in Vec::from_iter(logic.undecided_around(number)) {
                logic.decide(mine, true);
            }
        }
        Self { logic, ..*self }
    }

    fn distance(&self, place: Place) -> u8 {
        self.near.map_or(0, |near| self.logic.square(place).distance(near))
    }

    fn is_flagged(&self, place: Place) -> bool {
        self.position.cell(self.logic.square(place)) == Cell::Flagged
    }

    fn is_full(&self, number: Place) -> bool {
        self.logic.spot(number).need == self.logic.spot(number).room
    }

    fn value(&self, number: Place) -> u8 {
        match self.position.cell(self.logic.square(number)) {
            Cell::Open(value) => value,
            Cell::Hidden | Cell::Flagged => 0,
        }
    }

    fn satisfied_numbers(&self) -> impl Iterator<Item = Place> {
        self.logic.live_numbers().filter(|&number| self.logic.spot(number).need == 0)
    }

    fn satisfied(&self) -> Option<Hint> {
        let number = self
            .satisfied_numbers()
            .min_by_key(|&number| (self.distance(number), self.value(number)))?;
        let safe: Vec<Place> = self.logic.undecided_around(number).collect();
        Some(self.hint(Reason::Satisfied { number: self.value(number) }, &[number], &safe, &[]))
    }

    /// A full number whose mines help to satisfy another, as `further` shows.
    fn freeing_mines(&self, further: &Self) -> Option<Hint> {
        let logic = &self.logic;
        let freed = further.satisfied_numbers().min_by_key(|&number| logic.spot(number).need)?;
        let beside = logic.undecided_around(freed).flat_map(|square| logic.numbers_around(square));
        let number = beside
            .filter(|&number| self.is_full(number))
            .min_by_key(|&number| self.value(number))?;
        let mines: Vec<Place> = logic.undecided_around(number).collect();
        Some(self.hint(Reason::Full { number: self.value(number) }, &[number], &[], &mines))
    }

    fn all_found(&self) -> Option<Hint> {
        (self.logic.mines_left() == 0).then(|| {
            let safe: Vec<Place> = self.logic.all(Known::Nothing).collect();
            self.hint(Reason::AllMinesFound, &[], &safe, &[])
        })
    }

    fn overlap(&self, is_wanted: &dyn Fn(Place, &Overlap) -> bool) -> Option<Hint> {
        let logic = &self.logic;
        let all = logic
            .live_numbers()
            .flat_map(|at| logic.overlaps(at).map(move |overlap| (at, overlap)))
            .filter(|(at, overlap)| is_wanted(*at, overlap));
        let (at, Overlap { greater, lesser, mines, safe }) = all.min_by_key(|(_, overlap)| {
            (
                overlap.safe == 0,
                self.distance(overlap.lesser),
                overlap.mines != 0,
                self.value(overlap.greater) + self.value(overlap.lesser),
            )
        })?;
        let (first, second) = (self.value(greater), self.value(lesser));
        let reason = match mines {
            0 => Reason::Subset { inner: first, outer: second },
            _ => Reason::Overlap {
                greater: first,
                lesser: second,
                shared: logic.spot(lesser).need as u8,
            },
        };
        let places = |window| bits(window).map(|bit| logic.in_window(at, bit)).collect::<Vec<_>>();
        Some(self.hint(reason, &[greater, lesser], &places(safe), &places(mines)))
    }

    fn hint(&self, reason: Reason, numbers: &[Place], safe: &[Place], mines: &[Place]) -> Hint {
        let logic = &self.logic;
        let squares = |places: &[Place]| places.iter().map(|&place| logic.square(place)).collect();
        let mut mines: Vec<Place> =
            mines.iter().copied().filter(|&mine| !self.is_flagged(mine)).collect();
        let decided_mines = mines.len();
        let counts_all = matches!(
            reason,
            Reason::AllMinesFound
                | Reason::MineCount { .. }
                | Reason::WrongFlag { by_count: true }
                | Reason::ChainToMine { by_count: true }
        );
        let mut is_used = vec![counts_all; logic.spots().len()];
        for near in numbers.iter().flat_map(|&number| logic.ring(number, u8::MAX)) {
            is_used[near] = true;
        }
        mines
            .extend(logic.all(Known::Mine).filter(|&mine| is_used[mine] && !self.is_flagged(mine)));
        Hint {
            reason,
            numbers: squares(numbers),
            safe: squares(safe),
            mines: squares(&mines),
            decided_mines,
            guess: None,
        }
    }
}
