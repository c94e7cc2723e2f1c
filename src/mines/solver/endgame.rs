//! Perfect play where few arrangements are left: the dig that wins the most of them.

use super::logic::{Logic, Place};
use super::mask::bits;
use crate::job::Pace;
use std::ops::Range;

/// An arrangement is a bit for each square.
pub const MOST_SQUARES: usize = 64;
pub const MOST_ARRANGEMENTS: usize = 2500;
/// A search is given up after about this much work, in the units of [`Pace`].
const WORK_LIMIT: u64 = 30_000_000;

/// What a square shows when it is a mine.
const MINE: usize = 9;

/// A search among squares that touch no other undecided square, directly or through a number.
pub struct Endgame<'a> {
    places: Vec<Place>,
    /// Each square's neighbours.
    around: Vec<u64>,
    /// Ordered anew at each dig, so that every set lies in one piece.
    arrangements: Vec<u64>,
    spare: Vec<u64>,
    memory: Vec<Memo>,
    work: u64,
    pace: &'a mut Pace,
}

impl<'a> Endgame<'a> {
    /// Of squares that hold `mines` mines. `None` if they or their arrangements are too many.
    pub async fn new(
        logic: &Logic,
        places: Vec<Place>,
        mines: usize,
        pace: &'a mut Pace,
    ) -> Option<Self> {
        if places.len() > MOST_SQUARES {
            return None;
        }
        let around = |place| {
            let index = |near| places.iter().position(|&square| square == near);
            let indices = logic.undecided_around(place).filter_map(index);
            indices.fold(0, |mask, index| mask | 1_u64 << index)
        };
        let quotas_at = |&square: &Place| {
            let numbers = logic.numbers_around(square);
            let mut quotas: Vec<Quota> = numbers
                .map(|number| Quota {
                    squares: around(number),
                    need: logic.spot(number).need as u32,
                })
                .collect();
            let all = u64::MAX >> (MOST_SQUARES - places.len());
            quotas.push(Quota { squares: all, need: mines as u32 });
            quotas
        };
        let quotas: Vec<Vec<Quota>> = places.iter().map(quotas_at).collect();
        let arrangements = list_arrangements(&quotas, pace).await?;
        Some(Self {
            around: places.iter().map(|&square| around(square)).collect(),
            places,
            spare: arrangements.clone(),
            memory: vec![Memo::default(); (8 * arrangements.len()).next_power_of_two()],
            arrangements,
            work: 0,
            pace,
        })
    }

    fn whole(&self) -> Set {
        let squares = u64::MAX >> (MOST_SQUARES - self.places.len());
        Set { span: 0..self.arrangements.len(), squares }
    }

    /// `None` if the search is too large.
    pub async fn best_dig(&mut self) -> Option<Place> {
        let whole = self.whole();
        // If no square can tell anything, one arrangement is as good a bet as another.
        let bet = bits(whole.squares & !self.arrangements.first()?).next();
        let best = self.best(&whole, 0).await?;
        Some(self.places[best.dig.or(bet)?])
    }

    /// The chance to win by a dig, and perfect play after it.
    #[cfg(feature = "internals")]
    pub async fn chance_by(&mut self, dig: Place) -> Option<f64> {
        let whole = self.whole();
        let square = self.places.iter().position(|&place| place == dig)?;
        let wins = self.wins_by(&whole, square, 0).await?;
        Some(wins as f64 / whole.span.len() as f64)
    }
}

/// Some squares, and how many of them are mines.
struct Quota {
    squares: u64,
    need: u32,
}

/// Every arrangement that meets the quotas, which are listed under each of their squares.
async fn list_arrangements(quotas: &[Vec<Quota>], pace: &mut Pace) -> Option<Vec<u64>> {
    const STEP: u64 = 20;
    let mut found = Vec::new();
    let mut partial = vec![(0, 0_u64)];
    for _ in 0..WORK_LIMIT / STEP {
        let Some((index, mines)) = partial.pop() else {
            return Some(found);
        };
        let Some(quotas) = quotas.get(index) else {
            found.push(mines);
            if found.len() > MOST_ARRANGEMENTS {
                break;
            }
            continue;
        };
        for mines in [mines, mines | 1 << index] {
            let can_hold = |&Quota { squares, need }: &Quota| {
                let placed = (mines & squares).count_ones();
                placed <= need && need <= placed + (squares >> index >> 1).count_ones()
            };
            if quotas.iter().all(can_hold) {
                partial.push((index + 1, mines));
            }
        }
        pace.spend(STEP).await;
    }
    None
}

#[derive(Clone, Copy, Default)]
struct Memo {
    key: u64,
    wins: u16,
    /// If not, `wins` is only an upper bound.
    exact: bool,
}

/// The arrangements that still fit what has been seen.
struct Set {
    /// Where they lie in [`Endgame::arrangements`].
    span: Range<usize>,
    /// Those that may still show more than one number.
    squares: u64,
}

struct Best {
    wins: usize,
    /// `None` if no dig wins more than a blind bet.
    dig: Option<usize>,
}

impl Endgame<'_> {
    fn members(&self, set: &Set) -> &[u64] {
        &self.arrangements[set.span.clone()]
    }

    /// How many of the arrangements perfect play wins, and its first dig. A result of at most
    /// `floor` is only an upper bound.
    async fn best(&mut self, set: &Set, floor: usize) -> Option<Best> {
        let mut survivors = [set.span.len(); MOST_SQUARES];
        for &mines in self.members(set) {
            bits(mines & set.squares).for_each(|square| survivors[square] -= 1);
        }
        self.spend(300 + 15 * set.span.len() as u64).await?;
        let mut best = Best { wins: 1, dig: None };
        let mut untried = set.squares;
        let mut tried = 0;
        while let Some(square) = bits(untried).max_by_key(|&square| survivors[square]) {
            let to_beat = floor.max(best.wins);
            if survivors[square] <= to_beat {
                best.wins = best.wins.max(survivors[square]);
                break;
            }
            untried &= !(1 << square);
            // A dig is no better than another that is safe whenever it is.
            let if_safe = self.members(set).iter().filter(|&mines| mines >> square & 1 == 0);
            let unsure = if_safe.fold(0, |all, mines| all | mines);
            if tried & !unsure != 0 || !self.tells(set, square) {
                continue;
            }
            tried |= 1 << square;
            let wins = self.wins_by(set, square, to_beat).await?;
            if wins > best.wins {
                best = Best { wins, dig: Some(square) };
            }
        }
        Some(best)
    }

    /// The same, of one first dig.
    async fn wins_by(&mut self, set: &Set, square: usize, floor: usize) -> Option<usize> {
        let mut stuck = Vec::new();
        let work = self.dig(set, square, &mut stuck);
        self.spend(work).await?;
        let survivors = self.members(set).iter().filter(|&mines| mines >> square & 1 == 0).count();
        // A quick bound on every part often shows that none needs to be searched.
        let mut wins = survivors;
        let mut bounds = Vec::with_capacity(stuck.len());
        for part in &stuck {
            let size = part.span.len();
            let bound = if size == 2 { 1 } else { self.wins(part, size).await? };
            wins -= size - bound;
            bounds.push(bound);
        }
        for (part, bound) in stuck.iter().zip(bounds) {
            if bound > 1 && wins > floor {
                let others = wins - bound;
                wins = others + self.wins(part, floor.saturating_sub(others)).await?;
            }
        }
        Some(wins)
    }

    async fn spend(&mut self, work: u64) -> Option<()> {
        self.work += work;
        self.pace.spend(work).await;
        (self.work <= WORK_LIMIT).then_some(())
    }

    async fn wins(&mut self, set: &Set, floor: usize) -> Option<usize> {
        let key = self.members(set).iter().fold(0, |key, &mines| key ^ scrambled(mines));
        let bucket = key as usize & (self.memory.len() - 1);
        let memo = self.memory[bucket];
        if memo.key == key && (memo.exact || usize::from(memo.wins) <= floor) {
            return Some(memo.wins.into());
        }
        let Best { wins, .. } = Box::pin(self.best(set, floor)).await?;
        self.memory[bucket] = Memo { key, wins: wins as u16, exact: wins > floor };
        Some(wins)
    }

    /// Whether a square can show more than one number.
    fn tells(&self, set: &Set, square: usize) -> bool {
        let shown = self.members(set).iter().map(|&mines| shown(mines, square, &self.around));
        let mut numbers = shown.filter(|&shown| shown != MINE);
        let first = numbers.next();
        numbers.any(|number| Some(number) != first)
    }

    /// Digs a square, and then all that become safe. Lists the sets in which another guess is
    /// needed, and returns the work.
    fn dig(&mut self, set: &Set, square: usize, stuck: &mut Vec<Set>) -> u64 {
        let mut work = 100 + 15 * set.span.len() as u64;
        let mut start = set.span.start;
        for end in self.sort_by_shown(set, square) {
            let mut part = Set { span: start..end, squares: set.squares & !(1 << square) };
            start = end;
            if part.span.len() < 2 {
                continue;
            }
            let unsure = self.members(&part).iter().fold(0, |all, mines| all | mines);
            let telling = bits(part.squares & !unsure).find(|&safe| {
                part.squares &= !(1 << safe);
                self.tells(&part, safe)
            });
            match telling {
                Some(safe) => work += self.dig(&part, safe, stuck),
                None => stuck.push(part),
            }
        }
        work
    }

    /// Orders the set by what a square shows. Returns where each number's arrangements end.
    fn sort_by_shown(&mut self, set: &Set, square: usize) -> [usize; MINE] {
        let unsorted = &mut self.spare[..set.span.len()];
        unsorted.copy_from_slice(&self.arrangements[set.span.clone()]);
        let mut next = [0; MINE + 2];
        next[0] = set.span.start;
        for &mines in &*unsorted {
            next[shown(mines, square, &self.around) + 1] += 1;
        }
        for number in 1..next.len() {
            next[number] += next[number - 1];
        }
        for &mines in &*unsorted {
            let next = &mut next[shown(mines, square, &self.around)];
            self.arrangements[*next] = mines;
            *next += 1;
        }
        std::array::from_fn(|number| next[number])
    }
}

fn shown(mines: u64, square: usize, around: &[u64]) -> usize {
    if mines >> square & 1 == 1 { MINE } else { (mines & around[square]).count_ones() as usize }
}

/// A set is remembered by these, joined by exclusive or.
fn scrambled(mines: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let stir = |bits: u64| (bits ^ bits >> 32).wrapping_mul(ODD);
    let stirred = stir(stir(!mines));
    stirred ^ stirred >> 32
}
