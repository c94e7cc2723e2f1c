//! Builds a proof in steps, as a player would find it.
//!
//! It applies the simplest rule that decides anything, round after round, and notes which step
//! decided each square. Once a target is reached, the proof is the steps that this leans on.

use super::count::{Counter, Total};
use super::groups::MOST_TRIES;
use super::logic::{Known, Place};
use super::proof;
use super::rules::{Deduction, Rule, View};
use super::step::{ProofStep, Reason};
use crate::job::Pace;
use crate::mines::Square;

const SIMPLE_RULES: &[Rule] = &[Rule::Full, Rule::Satisfied, Rule::AllMinesFound, Rule::Pair];
const WITHOUT_TOTAL: &[Rule] = &[Rule::Full, Rule::Satisfied, Rule::Pair];
/// So many targets are each supposed to be the opposite, and the shortest clash is kept.
const MOST_SUPPOSED: usize = 16;
/// A supposition is followed for so many rounds, and by the numbers alone so many squares away.
const MOST_ROUNDS: usize = 24;
const REACH: u8 = 10;
/// A proof that is one step shorter may lie so many squares further from where the player looks.
const STEP_COST: usize = 4;
/// More steps than this that each find a plain mine are told as one.
const MOST_FULL_STEPS: usize = 2;

/// What a proof may end in: any one of some certain squares.
pub struct Goal {
    /// Nearest first.
    pub targets: Vec<Square>,
    pub are_mines: bool,
    pub near: Option<Square>,
    /// Whether the proof may use the mine total.
    pub total: Total,
}

#[derive(Clone)]
pub struct Reasoner<'a> {
    view: View<'a>,
    /// The numbers that it looks at, smallest first, since those are the easiest to follow.
    numbers: Vec<Place>,
    made: Vec<Deduction>,
    /// For each place, which of those decided it. A mine that was given has none.
    decided_by: Vec<Option<usize>>,
    is_target: Vec<bool>,
    is_supposing: bool,
}

enum Round {
    /// Each of these decides a target.
    Reached(Vec<Deduction>),
    Advanced,
    Stuck,
}

impl<'a> Reasoner<'a> {
    /// The mines that are decided in the view need no proof.
    pub fn new(view: View<'a>) -> Self {
        let mut numbers = Vec::from_iter(view.logic.live_numbers());
        numbers.sort_by_cached_key(|&number| view.value(number));
        let places = view.logic.spots().len();
        Self {
            view,
            numbers,
            made: Vec::new(),
            decided_by: vec![None; places],
            is_target: vec![false; places],
            is_supposing: false,
        }
    }

    pub async fn prove(mut self, goal: &Goal, counter: &mut Counter) -> Vec<ProofStep> {
        let targets = Vec::from_iter(goal.targets.iter().map(|&it| self.view.logic.place(it)));
        for &target in &targets {
            self.is_target[target] = true;
        }
        let pace = &mut counter.pace;
        let may_count = goal.total == Total::Heeded;
        let simple_rules = if may_count { SIMPLE_RULES } else { WITHOUT_TOTAL };
        if let Some(steps) = self.follow(simple_rules, goal, pace).await {
            return steps;
        }
        if let Some(steps) = self.refute(goal, Total::Ignored, pace).await {
            return steps;
        }
        let all_rules = [SIMPLE_RULES, &[Rule::Groups]].concat();
        if may_count && let Some(steps) = self.follow(&all_rules, goal, pace).await {
            return steps;
        }
        if may_count && let Some(steps) = self.refute(goal, Total::Heeded, pace).await {
            return steps;
        }
        let proof = proof::shortest(&self.view.logic, &targets, goal.are_mines, counter).await;
        self.steps_to(&self.view.tangle(proof, &goal.targets))
    }

    /// Applies the rules until they reach a target or decide no more.
    async fn follow(
        &mut self,
        rules: &[Rule],
        goal: &Goal,
        pace: &mut Pace,
    ) -> Option<Vec<ProofStep>> {
        loop {
            match self.round(rules, pace).await {
                Round::Reached(ends) => {
                    return Some(self.steps_to(self.easiest(&ends, goal.near, pace).await?));
                }
                Round::Advanced => {}
                Round::Stuck => return None,
            }
        }
    }

    /// Applies the first rule that decides anything, wherever it does.
    async fn round(&mut self, rules: &[Rule], pace: &mut Pace) -> Round {
        for &rule in rules {
            let mut found = Vec::new();
            // The rules of the mine count see the whole board at once.
            let is_local = !matches!(rule, Rule::AllMinesFound | Rule::Groups);
            for numbers in self.numbers.chunks(if is_local { 100 } else { usize::MAX }) {
                found.extend(self.view.deductions(rule, numbers));
                pace.spend(if rule == Rule::Groups { 50 * MOST_TRIES } else { 20_000 }).await;
            }
            if self.numbers.is_empty() {
                found = self.view.deductions(rule, &[]);
            }
            if found.iter().any(|it| self.target_of(&it.step).is_some()) {
                found.retain(|it| self.target_of(&it.step).is_some());
                return Round::Reached(found);
            }
            if !found.is_empty() {
                let this_round = self.made.len();
                for deduction in found {
                    if !self.is_outdated(&deduction.step, this_round) {
                        self.make(deduction);
                    }
                }
                return Round::Advanced;
            }
        }
        Round::Stuck
    }

    fn target_of(&self, step: &ProofStep) -> Option<Square> {
        step.decided().find(|&square| self.is_target[self.view.logic.place(square)])
    }

    /// Whether a square beside its numbers has been decided since it was found.
    fn is_outdated(&self, step: &ProofStep, found_at: usize) -> bool {
        let logic = &self.view.logic;
        let mut around = step.numbers.iter().flat_map(|&it| logic.ring(logic.place(it), u8::MAX));
        around.any(|near| self.decided_by[near] >= Some(found_at))
    }

    fn make(&mut self, mut deduction: Deduction) {
        let logic = &mut self.view.logic;
        let step = &mut deduction.step;
        step.is_supposed = self.is_supposing;
        for (squares, are_mines) in [(&step.safe, false), (&step.mines, true)] {
            for &square in squares {
                let place = logic.place(square);
                if logic.known(place) == Known::Nothing {
                    logic.decide(place, are_mines);
                    self.decided_by[place] = Some(self.made.len());
                }
            }
        }
        self.made.push(deduction);
    }

    /// The shortest proof that supposes a target to be the opposite, and comes to a clash.
    async fn refute(&self, goal: &Goal, total: Total, pace: &mut Pace) -> Option<Vec<ProofStep>> {
        let logic = &self.view.logic;
        let beside_numbers =
            goal.targets.iter().filter(|&&it| logic.spot(logic.place(it)).numbers != 0);
        let mut shortest: Option<Vec<ProofStep>> = None;
        for &target in beside_numbers.take(MOST_SUPPOSED) {
            pace.spend((20 * logic.spots().len() + 200 * self.made.len()) as u64).await;
            if let Some(steps) = self.clone().suppose(target, goal.are_mines, total, pace).await
                && shortest.as_ref().is_none_or(|shortest| steps.len() < shortest.len())
            {
                shortest = Some(steps);
            }
        }
        shortest
    }

    async fn suppose(
        mut self,
        target: Square,
        is_mine: bool,
        total: Total,
        pace: &mut Pace,
    ) -> Option<Vec<ProofStep>> {
        self.is_supposing = true;
        self.is_target.fill(false);
        let mut rules = WITHOUT_TOTAL.to_vec();
        if total == Total::Heeded {
            rules.push(Rule::Groups);
        }
        let logic = &self.view.logic;
        self.numbers.retain(|&number| logic.square(number).distance(target) <= REACH);
        let mut step = ProofStep::of(Reason::Suppose);
        step.decide(target, !is_mine);
        self.make(Deduction { step, premises: Vec::new() });

        for _ in 0..MOST_ROUNDS {
            let mut clashes = self.view.clashes(&self.numbers);
            if clashes.is_empty() {
                clashes = self.view.pair_clashes(&self.numbers);
            }
            if clashes.is_empty() && total == Total::Heeded {
                clashes.extend(self.view.count_clash());
                pace.spend(50 * MOST_TRIES).await;
            }
            if let Some(clash) = self.easiest(&clashes, None, pace).await {
                return Some(concluded(self.steps_to(clash), target, is_mine));
            }
            if !matches!(self.round(&rules, pace).await, Round::Advanced) {
                break;
            }
        }
        None
    }

    /// The deductions that one leans on, in their order, and then itself.
    fn support<'b>(&'b self, last: &'b Deduction) -> Vec<&'b Deduction> {
        let mut is_used = vec![false; self.made.len()];
        let use_premises_of = |deduction: &Deduction, is_used: &mut [bool]| {
            for source in deduction.premises.iter().filter_map(|&it| self.decided_by[it]) {
                is_used[source] = true;
            }
        };
        use_premises_of(last, &mut is_used);
        let mut support = vec![last];
        for (index, deduction) in self.made.iter().enumerate().rev() {
            if is_used[index] {
                use_premises_of(deduction, &mut is_used);
                support.push(deduction);
            }
        }
        support.reverse();
        support
    }

    async fn easiest<'b>(
        &self,
        ends: &'b [Deduction],
        near: Option<Square>,
        pace: &mut Pace,
    ) -> Option<&'b Deduction> {
        let mut easiest = None;
        let mut least = usize::MAX;
        for end in ends {
            let is_two_steps = !end.step.safe.is_empty() && !end.step.mines.is_empty();
            let steps = self.support(end).len() + usize::from(is_two_steps);
            let away = end.step.numbers.first().zip(near).map_or(0, |(it, near)| it.distance(near));
            let cost = STEP_COST * steps + usize::from(away);
            if cost < least {
                least = cost;
                easiest = Some(end);
            }
            pace.spend(200 + 2 * self.made.len() as u64).await;
        }
        easiest
    }

    /// The proof that ends in a deduction. Each step decides only what was not known before it.
    fn steps_to(&self, last: &Deduction) -> Vec<ProofStep> {
        let logic = &self.view.logic;
        let support = self.support(last);
        let mut is_needed = self.is_target.clone();
        for &premise in support.iter().flat_map(|deduction| &deduction.premises) {
            is_needed[premise] = true;
        }
        let is_given =
            |place| logic.known(place) == Known::Mine && self.decided_by[place].is_none();
        let mut is_known = Vec::from_iter((0..is_needed.len()).map(is_given));
        let mut steps: Vec<ProofStep> = Vec::new();
        for Deduction { step, .. } in support {
            let mut step = step.clone();
            let mut sequel = None;
            if let Reason::Overlap { greater, lesser, shared } = step.reason {
                let safe = std::mem::take(&mut step.safe);
                if safe.iter().any(|&square| is_needed[logic.place(square)]) {
                    let reason = Reason::Subset { inner: greater, outer: lesser, shared };
                    sequel = Some(ProofStep { reason, safe, mines: Vec::new(), ..step.clone() });
                }
            }
            for mut step in [step].into_iter().chain(sequel) {
                for squares in [&mut step.safe, &mut step.mines] {
                    squares.retain(|&it| !std::mem::replace(&mut is_known[logic.place(it)], true));
                }
                steps.push(step);
            }
        }
        join_plain_mines(&mut steps);
        steps
    }
}

/// Makes the clash, which is the last step, decide the square that was supposed.
fn concluded(mut steps: Vec<ProofStep>, target: Square, is_mine: bool) -> Vec<ProofStep> {
    if let Some((clash, before)) = steps.split_last_mut() {
        clash.decide(target, is_mine);
        for &number in before.iter().filter(|step| step.is_supposed).flat_map(|step| &step.numbers)
        {
            if !clash.numbers.contains(&number) {
                clash.numbers.push(number);
            }
        }
    }
    steps
}

/// A proof by the mine count needs every plain mine, which would take a step each.
fn join_plain_mines(steps: &mut Vec<ProofStep>) {
    let count = steps.iter().take_while(|step| matches!(step.reason, Reason::Full { .. })).count();
    if count > MOST_FULL_STEPS {
        let mut all = ProofStep::of(Reason::AllFull);
        for step in steps.drain(..count) {
            all.numbers.extend(step.numbers);
            all.mines.extend(step.mines);
        }
        steps.insert(0, all);
    }
}
