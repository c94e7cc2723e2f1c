//! Finds few numbers that are enough to decide a square, where no rule of a proof does.

use super::count::{Counter, Total};
use super::logic::{Known, Logic, Place};
use super::step::Group;

/// No more numbers are tried after this much counting, in the units of [`Counter::work`].
const WORK_LIMIT: u64 = 40_000_000;
/// How many of the squares get a proof of their own, of which the shortest is kept.
const MOST_TARGETS: usize = 8;

pub struct Proof {
    pub numbers: Vec<Place>,
    pub total: Total,
    /// All that follows from them.
    pub safe: Vec<Place>,
    pub mines: Vec<Place>,
    /// The squares of the numbers that hang together, each with the fewest mines that they hold.
    pub areas: Vec<Group>,
}

impl Proof {
    fn decides(&self, place: Place) -> bool {
        self.safe.contains(&place) || self.mines.contains(&place)
    }
}

/// A short proof of one of the `targets`, which are undecided but certain. It uses the total
/// only if the numbers alone prove none of them.
pub async fn shortest(
    logic: &Logic,
    targets: &[Place],
    are_mines: bool,
    counter: &mut Counter,
) -> Proof {
    let limit = counter.work + WORK_LIMIT;
    let mut blank = logic.clone();
    let all = blank.forget_all();
    let mut prover = Prover { blank, counter, limit };

    let mut best = prover.follow(all.clone(), Total::Ignored).await;
    if !targets.iter().any(|&target| best.decides(target)) {
        best = prover.follow(all.clone(), Total::Heeded).await;
    }
    let proven = targets.iter().copied().filter(|&target| best.decides(target));
    let proven: Vec<Place> = proven.take(MOST_TARGETS).collect();
    if proven.is_empty() {
        // This count has met its work limit, and the one that found the targets had not.
        let decided = if are_mines { &mut best.mines } else { &mut best.safe };
        decided.push(targets[0]);
    }
    for target in proven {
        if let Some(proof) = prover.prove(target, &all, best.total).await
            && proof.numbers.len() < best.numbers.len()
        {
            best = proof;
        }
    }
    best
}

fn distance(logic: &Logic, a: Place, b: Place) -> u8 {
    logic.square(a).distance(logic.square(b))
}

fn within(logic: &Logic, numbers: &[Place], target: Place, reach: u8) -> Vec<Place> {
    numbers.iter().copied().filter(|&number| distance(logic, number, target) <= reach).collect()
}

struct Prover<'a> {
    /// The position with its live numbers forgotten.
    blank: Logic,
    counter: &'a mut Counter,
    limit: u64,
}

impl Prover<'_> {
    /// Widens a circle of numbers until it proves the target, then drops each that it can spare.
    async fn prove(&mut self, target: Place, all: &[Place], total: Total) -> Option<Proof> {
        let mut reaches = [1, 2, 3, 5, 8, 16, 32, u8::MAX].into_iter();
        let mut proof = loop {
            if self.counter.work >= self.limit {
                return None;
            }
            let reach = reaches.next()?;
            let proof = self.follow(within(&self.blank, all, target, reach), total).await;
            if proof.decides(target) {
                break proof;
            }
        };
        let mut untried = proof.numbers.clone();
        while self.counter.work < self.limit
            && let Some(farthest) = (0..untried.len())
                .max_by_key(|&index| distance(&self.blank, untried[index], target))
        {
            let spared = untried.swap_remove(farthest);
            let fewer = proof.numbers.iter().copied().filter(|&number| number != spared).collect();
            let shorter = self.follow(fewer, total).await;
            if shorter.decides(target) {
                proof = shorter;
            }
        }
        Some(proof)
    }

    /// What follows from just these numbers.
    async fn follow(&mut self, numbers: Vec<Place>, total: Total) -> Proof {
        let mut logic = self.blank.clone();
        // A forgotten number has kept its need.
        for &number in &numbers {
            logic.show(number, 0);
        }
        let mut safe = Vec::new();
        let mut mines = Vec::new();
        let mut areas = Vec::new();
        if let Ok(odds) = self.counter.count(&logic, total).await {
            let risks = odds.by_place(&logic);
            safe.extend(logic.all(Known::Nothing).filter(|&place| risks[place] == 0.0));
            mines.extend(logic.all(Known::Nothing).filter(|&place| risks[place] == 1.0));
            for (places, fewest) in self.counter.areas() {
                let squares = places.iter().map(|&place| logic.square(place)).collect();
                areas.push(Group { squares, mines: fewest });
            }
        }
        self.counter.pace.spend(8 * logic.spots().len() as u64).await;
        Proof { numbers, total, safe, mines, areas }
    }
}
