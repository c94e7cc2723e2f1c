//! What a position's numbers say by themselves, whatever its mine total.

use super::Impossible;
use super::analysis::Study;
use super::count::{Counter, Total};
use super::logic::{Known, Logic, Place};
use crate::mines::{Cell, Position, Square};

/// A conflict is cut down no further once it has this many numbers.
const MOST_NUMBERS: usize = 30;

/// Why a position is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// Each of these numbers has fewer hidden neighbours than mines.
    NoRoom(Vec<Square>),
    /// No arrangement fits these numbers together. Without any one of them, some does.
    Numbers(Vec<Square>),
    /// The numbers agree with each other, but not with the mine total.
    Total,
}

impl Conflict {
    pub fn squares(&self) -> &[Square] {
        match self {
            Self::NoRoom(squares) | Self::Numbers(squares) => squares,
            Self::Total => &[],
        }
    }
}

/// `None` if the position is possible.
pub async fn conflict(position: Position) -> Option<Conflict> {
    let mut counter = Counter::default();
    Study::of(&position, &mut counter).await.err()?;
    let Ok(mut blank) = Logic::new(&position) else {
        let cramped = position.size().squares().filter(|&square| lacks_room(&position, square));
        return Some(Conflict::NoRoom(cramped.collect()));
    };
    let mut suspects = blank.forget_all();
    if fit(&blank, &[], &suspects, &mut counter).await {
        return Some(Conflict::Total);
    }
    // The shortest run of suspects that fails must end in a culprit, and the rest can go.
    let mut culprits = Vec::new();
    while !suspects.is_empty()
        && culprits.len() < MOST_NUMBERS
        && fit(&blank, &culprits, &[], &mut counter).await
    {
        let mut fitting = 0;
        while fitting + 1 < suspects.len() {
            let middle = (fitting + suspects.len()) / 2;
            if fit(&blank, &culprits, &suspects[..middle], &mut counter).await {
                fitting = middle;
            } else {
                suspects.truncate(middle);
            }
        }
        culprits.extend(suspects.pop());
        let centre = blank.square(culprits[0]);
        suspects.sort_by_cached_key(|&number| blank.square(number).distance(centre));
    }
    if fit(&blank, &culprits, &[], &mut counter).await {
        culprits.append(&mut suspects);
    }
    Some(Conflict::Numbers(culprits.into_iter().map(|number| blank.square(number)).collect()))
}

fn lacks_room(position: &Position, square: Square) -> bool {
    let is_hidden = |near: &Square| !matches!(position.cell(*near), Cell::Open(_));
    let room = position.size().neighbours(square).filter(is_hidden).count();
    matches!(position.cell(square), Cell::Open(number) if usize::from(number) > room)
}

/// Whether some arrangement fits just these numbers.
async fn fit(blank: &Logic, some: &[Place], more: &[Place], counter: &mut Counter) -> bool {
    let mut logic = blank.clone();
    for &number in some.iter().chain(more) {
        logic.show(number, 0);
    }
    decide_by_numbers(&mut logic, counter).await.is_ok()
}

pub(super) async fn decide_by_numbers(
    logic: &mut Logic,
    counter: &mut Counter,
) -> Result<(), Impossible> {
    counter.pace.spend(60 * logic.spots().len() as u64).await;
    logic.deduce()?;
    let odds = counter.count(logic, Total::Ignored).await?;
    for certain in odds.border.iter().filter(|it| it.risk == 0.0 || it.risk == 1.0) {
        logic.decide(certain.place, certain.risk == 1.0);
    }
    Ok(())
}

/// The hidden squares that are safe with any mine total, in reading order.
pub async fn safe_by_numbers(position: Position) -> Result<Vec<Square>, Impossible> {
    let mut logic = Logic::new(&position)?;
    decide_by_numbers(&mut logic, &mut Counter::default()).await?;
    Ok(logic.all(Known::Safe).map(|place| logic.square(place)).collect())
}
