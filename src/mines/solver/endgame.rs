//! Perfect play where few arrangements are left: the dig that wins the most of them.

use super::logic::{Logic, Place};
use super::mask::bits;
use crate::chance::Chance;
use crate::job::Pace;

/// An arrangement is a bit for each square.
pub const MOST_SQUARES: usize = 64;
pub const MOST_ARRANGEMENTS: usize = 2500;
/// A search is given up after about this much work, in the units of [`Pace`].
const WORK_LIMIT: u64 = 30_000_000;

/// What a square shows when it is a mine.
const MINE: u8 = 9;

/// The best dig among squares that hold `mines` mines and touch no other undecided square, directly
/// or through a number. `None` if the search is too large.
pub async fn solve(
    logic: &Logic,
    squares: &[Place],
    mines: usize,
    pace: &mut Pace,
) -> Option<Place> {
    if squares.len() > MOST_SQUARES {
        return None;
    }
    let around = |place| {
        let index = |near| squares.iter().position(|&square| square == near);
        logic.undecided_around(place).filter_map(index).fold(0, |mask, index| mask | 1_u64 << index)
    };
    let rules_at = |&square: &Place| {
        let numbers = logic.numbers_around(square);
        let mut rules: Vec<Rule> =
            numbers.map(|number| (around(number), logic.spot(number).need as u32)).collect();
        rules.push((u64::MAX >> (MOST_SQUARES - squares.len()), mines as u32));
        rules
    };
    let rules: Vec<Vec<Rule>> = squares.iter().map(rules_at).collect();
    let arrangements = list_arrangements(&rules, pace).await?;

    let mut shown = Vec::with_capacity(squares.len() * arrangements.len());
    for (index, &square) in squares.iter().enumerate() {
        let around = around(square);
        shown.extend(arrangements.iter().map(|mines| match mines >> index & 1 {
            0 => (mines & around).count_ones() as u8,
            _ => MINE,
        }));
        pace.spend(3 * arrangements.len() as u64).await;
    }
    let mut chance = Chance::new(0);
    let mut search = Search {
        shown,
        keys: arrangements.iter().map(|_| chance.next_u64()).collect(),
        memory: vec![Memo::default(); (32 * arrangements.len()).next_power_of_two().min(1 << 16)],
        work: 0,
        pace,
    };
    let mut all: Vec<u16> = (0..arrangements.len() as u16).collect();
    let every_square = u64::MAX >> (MOST_SQUARES - squares.len());
    let (_, dig) = search.best(&mut all, every_square, 0).await?;
    // If no square can tell anything, one arrangement is as good a bet as another.
    let bet = || bits(every_square & !arrangements.first()?).next();
    dig.or_else(bet).map(|index| squares[index])
}

/// Some squares, and how many of them are mines.
type Rule = (u64, u32);

/// Every arrangement that keeps the rules, which are listed under each of their squares.
async fn list_arrangements(rules: &[Vec<Rule>], pace: &mut Pace) -> Option<Vec<u64>> {
    const STEP: u64 = 20;
    let mut found = Vec::new();
    let mut partial = vec![(0, 0_u64)];
    for _ in 0..WORK_LIMIT / STEP {
        let Some((index, mines)) = partial.pop() else {
            return Some(found);
        };
        let Some(rules) = rules.get(index) else {
            found.push(mines);
            if found.len() > MOST_ARRANGEMENTS {
                break;
            }
            continue;
        };
        for mines in [mines, mines | 1 << index] {
            let can_hold = |&(squares, need): &Rule| {
                let placed = (mines & squares).count_ones();
                placed <= need && need <= placed + (squares >> index >> 1).count_ones()
            };
            if rules.iter().all(can_hold) {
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

struct Search<'a> {
    /// What each square shows in each arrangement, square by square.
    shown: Vec<u8>,
    /// A set of arrangements is remembered by the sum of their keys.
    keys: Vec<u64>,
    memory: Vec<Memo>,
    work: u64,
    pace: &'a mut Pace,
}

impl Search<'_> {
    fn column(&self, square: usize) -> &[u8] {
        &self.shown[square * self.keys.len()..][..self.keys.len()]
    }

    /// How many of the arrangements perfect play wins, and its first dig. A result of at most
    /// `floor` is only an upper bound.
    async fn best(
        &mut self,
        set: &mut [u16],
        squares: u64,
        floor: usize,
    ) -> Option<(usize, Option<usize>)> {
        let work = 100 + (set.len() as u64 + 4) * u64::from(squares.count_ones() + 4);
        self.work += work;
        if self.work > WORK_LIMIT {
            return None;
        }
        self.pace.spend(work).await;
        let mut digs = [(0, 0); MOST_SQUARES];
        let (count, telling) = self.list_digs(set, squares, &mut digs);
        let (mut most, mut best_dig) = (1, None);
        for &(survivors, square) in &digs[..count] {
            let (mut wins, square) = (usize::from(survivors), usize::from(square));
            let to_beat = floor.max(most);
            if wins > to_beat {
                let ends = self.sort_by_shown(set, square);
                let mut start = 0;
                for end in ends {
                    let part = &mut set[start..end];
                    start = end;
                    if part.len() > 1 && wins > to_beat {
                        let others = wins - part.len();
                        let floor = to_beat.saturating_sub(others);
                        wins = others + self.wins(part, telling & !(1 << square), floor).await?;
                    }
                }
            }
            if wins > most {
                (most, best_dig) = (wins, Some(square));
            }
        }
        Some((most, best_dig))
    }

    async fn wins(&mut self, set: &mut [u16], squares: u64, floor: usize) -> Option<usize> {
        if let [a, b] = *set {
            let tells = |square| {
                let (a, b) =
                    (self.column(square)[usize::from(a)], self.column(square)[usize::from(b)]);
                a != b && a != MINE && b != MINE
            };
            return Some(1 + usize::from(bits(squares).any(tells)));
        }
        let key = set.iter().fold(0_u64, |sum, &one| sum.wrapping_add(self.keys[usize::from(one)]));
        let bucket = key as usize & (self.memory.len() - 1);
        let memo = self.memory[bucket];
        if memo.key == key && (memo.exact || usize::from(memo.wins) <= floor) {
            return Some(memo.wins.into());
        }
        let (wins, _) = Box::pin(self.best(set, squares, floor)).await?;
        self.memory[bucket] = Memo { key, wins: wins as u16, exact: wins > floor };
        Some(wins)
    }

    /// Lists the digs worth trying, each after the arrangements that it survives, safest first.
    /// Returns how many they are, and the squares that may still show more than one number.
    fn list_digs(&self, set: &[u16], squares: u64, digs: &mut [(u16, u8)]) -> (usize, u64) {
        let (mut count, mut telling) = (0, squares);
        for square in bits(squares) {
            let column = self.column(square);
            let (mut seen, mut survivors) = (0_u32, 0);
            for &one in set {
                let shown = column[usize::from(one)];
                seen |= 1 << shown;
                survivors += u16::from(shown != MINE);
            }
            seen &= !(1 << MINE);
            if seen & seen.wrapping_sub(1) == 0 {
                telling &= !(1 << square);
            } else if usize::from(survivors) == set.len() {
                digs[0] = (survivors, square as u8);
                return (1, telling);
            } else {
                let rank = digs[..count].partition_point(|&(other, _)| other >= survivors);
                digs.copy_within(rank..count, rank + 1);
                digs[rank] = (survivors, square as u8);
                count += 1;
            }
        }
        (count, telling)
    }

    /// Orders the set by what a square shows. Returns where each number's arrangements end.
    fn sort_by_shown(&mut self, set: &mut [u16], square: usize) -> [usize; MINE as usize] {
        self.work += 30 + 4 * set.len() as u64;
        let column = self.column(square);
        let shown = |one: u16| usize::from(column[usize::from(one)]);
        let mut next = [0; MINE as usize + 2];
        for &one in set.iter() {
            next[shown(one) + 1] += 1;
        }
        for number in 1..next.len() {
            next[number] += next[number - 1];
        }
        for one in Vec::from(&*set) {
            set[next[shown(one)]] = one;
            next[shown(one)] += 1;
        }
        std::array::from_fn(|number| next[number])
    }
}
