//! A small set of cases in which each pair of values meets.

use pipsweeper::internals::chance::Chance;
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Of this many random cases, the one with the most new pairs is taken.
const CANDIDATES: usize = 60;

pub struct Dimension(pub &'static str, pub &'static [&'static str]);

/// These values of one dimension go only with these of another.
pub struct Only(pub Dimension, pub Dimension);

pub struct Space {
    pub dimensions: &'static [Dimension],
    pub limits: &'static [Only],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Setting {
    dimension: &'static str,
    value: &'static str,
}

type Pair = [Setting; 2];

pub struct Case {
    space: &'static Space,
    settings: Vec<Setting>,
    pub seed: u64,
}

impl Case {
    pub fn value(&self, dimension: &str) -> &'static str {
        self.settings.iter().find(|it| it.dimension == dimension).expect("a dimension").value
    }

    /// Refuses a value that the dimension lacks, so that a misspelling cannot skip a check.
    pub fn is(&self, dimension: &str, value: &str) -> bool {
        self.space.check_known(dimension, value);
        self.value(dimension) == value
    }

    fn name(&self) -> String {
        let parts = self.settings.iter().map(|it| format!("{}={}", it.dimension, it.value));
        Vec::from_iter(parts).join("; ")
    }
}

impl Dimension {
    fn settings(&self) -> impl Iterator<Item = Setting> {
        self.1.iter().map(|value| Setting { dimension: self.0, value })
    }
}

impl Only {
    fn forbids(&self, one: Setting, other: Setting) -> bool {
        let Self(these, those) = self;
        these.settings().any(|it| it == one)
            && other.dimension == those.0
            && !those.1.contains(&other.value)
    }
}

fn pairs_of(settings: &[Setting]) -> impl Iterator<Item = Pair> {
    let all = settings.iter().flat_map(|&one| settings.iter().map(move |&other| [one, other]));
    all.filter(|[one, other]| one.dimension < other.dimension)
}

pub fn pick<T: Copy>(chance: &mut Chance, options: &[T]) -> T {
    options[chance.below(options.len() as u32) as usize]
}

pub fn shuffled<T: Copy>(chance: &mut Chance, options: &[T]) -> Vec<T> {
    let mut options = options.to_vec();
    options.sort_by_cached_key(|_| chance.next_u64());
    options
}

impl Space {
    fn check_known(&self, dimension: &str, value: &str) {
        let is_known = self.dimensions.iter().any(|it| it.0 == dimension && it.1.contains(&value));
        assert!(is_known, "there is no {dimension}={value}");
    }

    fn allows(&self, [one, other]: Pair) -> bool {
        !self.limits.iter().any(|limit| limit.forbids(one, other) || limit.forbids(other, one))
    }

    /// A random case with this pair. `None` at a dead end.
    fn case_with(&self, pair: Pair, chance: &mut Chance) -> Option<Vec<Setting>> {
        let mut settings = pair.to_vec();
        for dimension in shuffled(chance, &Vec::from_iter(self.dimensions)) {
            if pair.iter().any(|it| it.dimension == dimension.0) {
                continue;
            }
            let fits = |new: &Setting| settings.iter().all(|&old| self.allows([old, *new]));
            let options = Vec::from_iter(dimension.settings().filter(fits));
            settings.push(*shuffled(chance, &options).first()?);
        }
        settings.sort();
        Some(settings)
    }

    fn cover(&'static self, seed: u64) -> Vec<Case> {
        for Only(these, those) in self.limits {
            for setting in these.settings().chain(those.settings()) {
                self.check_known(setting.dimension, setting.value);
            }
        }
        let all = Vec::from_iter(self.dimensions.iter().flat_map(Dimension::settings));
        let mut missing = BTreeSet::from_iter(pairs_of(&all).filter(|&pair| self.allows(pair)));
        let mut chance = Chance::new(seed);
        let mut cases = Vec::new();
        while !missing.is_empty() {
            let pair = pick(&mut chance, &Vec::from_iter(missing.iter().copied()));
            let settings = (0..CANDIDATES)
                .filter_map(|_| self.case_with(pair, &mut chance))
                .max_by_key(|case| pairs_of(case).filter(|it| missing.contains(it)).count())
                .unwrap_or_else(|| panic!("no game has {pair:?}: add that to the limits"));
            for pair in pairs_of(&settings) {
                missing.remove(&pair);
            }
            cases.push(Case { space: self, settings, seed: chance.next_u64() });
        }
        cases
    }

    /// Plays every case, and then names those that failed.
    pub fn check(&'static self, play: fn(&Case)) {
        let seed = std::env::var("PAIRS_SEED").map_or(1, |seed| seed.parse().unwrap());
        let only = std::env::var("PAIRS_ONLY").unwrap_or_default();
        let mut cases = self.cover(seed);
        cases.retain(|case| case.name().contains(&only));
        let mut failed = Vec::new();
        for case in &cases {
            println!("{}", case.name());
            if catch_unwind(AssertUnwindSafe(|| play(case))).is_err() {
                failed.push(case.name());
            }
        }
        println!("{} games", cases.len());
        assert!(failed.is_empty(), "{} games failed:\n{}", failed.len(), failed.join("\n"));
    }
}

#[test]
fn each_allowed_pair_is_in_some_case_and_no_forbidden_one() {
    const VALUES: &[&str] = &["x", "y", "z"];
    static SPACE: Space = Space {
        dimensions: &[
            Dimension("a", VALUES),
            Dimension("b", VALUES),
            Dimension("c", VALUES),
            Dimension("d", VALUES),
        ],
        limits: &[Only(Dimension("a", &["x"]), Dimension("b", &["y"]))],
    };
    let cases = SPACE.cover(3);
    for [first, second] in [["a", "b"], ["a", "c"], ["a", "d"], ["b", "c"], ["b", "d"], ["c", "d"]]
    {
        let met = BTreeSet::from_iter(cases.iter().map(|it| [it.value(first), it.value(second)]));
        assert_eq!(met.len(), if second == "b" { 7 } else { 9 });
    }
    assert!(cases.iter().all(|case| !case.is("a", "x") || case.is("b", "y")));
    assert!(cases.len() < 16);
}
