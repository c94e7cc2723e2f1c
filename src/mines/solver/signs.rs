//! What a guess is judged by. Its worth is a weighted sum of signs, most of them means over the
//! numbers that it may show.

use super::analysis::Study;
use super::count::{Odds, Risk};
use super::logic::{Known, Logic, Place};
use super::mask::{CENTRE, RING_BITS, bits, window};
use strum::VariantArray;

/// The chance that a safe square which is not empty leads nowhere.
const DEAD_END: f64 = 0.7;
/// Finishing more numbers than this with one dig earns nothing more.
const MOST_FINISHED: usize = 4;
/// The risk that is worth taking to be sure that a guess decides something.
const PRICE_OF_PROGRESS: f64 = 0.1;

#[derive(Clone, Copy, VariantArray)]
#[cfg_attr(feature = "internals", derive(Debug))]
pub enum Sign {
    /// The chance to survive the dig.
    Safety,
    /// A high risk is a sign of a place that needs a guess in any case.
    RiskSquared,
    /// The risk that it shares with coin flips.
    SharedRisk,
    /// It is away from all numbers.
    Inland,
    /// Where nothing is safe after it: the lowest risk, the second, and that of the guess that
    /// best joins safety with progress.
    NextRisk,
    SecondRisk,
    UsefulRisk,
    /// Where something is safe: the lowest risk, if all the safe squares lead nowhere.
    RiskPastLeads,
    /// Only one safe square can tell anything.
    SingleLead,
    /// All the safe squares face the inland, where a number says little.
    FacingInland,
    /// The numbers that are left unfinished.
    LiveNumbers,
    /// The growth of the doubt beside numbers.
    Doubt,
}

impl Sign {
    /// As `fit_guess` prints them.
    pub fn weight(self) -> f64 {
        match self {
            Self::Safety => 1.0000,
            Self::RiskSquared => 0.2594,
            Self::SharedRisk => 0.6918,
            Self::Inland => -0.0098,
            Self::NextRisk => -0.1404,
            Self::SecondRisk => -0.2871,
            Self::UsefulRisk => -0.4591,
            Self::RiskPastLeads => -0.5935,
            Self::SingleLead => -0.0095,
            Self::FacingInland => -0.0369,
            Self::LiveNumbers => -0.0015,
            Self::Doubt => -0.0112,
        }
    }
}

/// How much a dig has of each [`Sign`].
#[derive(Clone, Copy, Default)]
pub struct Signs(pub [f64; Sign::VARIANTS.len()]);

/// The unfinished part of a position.
pub struct Frontier {
    live_numbers: usize,
    /// The sum of the variances of the squares beside numbers.
    doubt: f64,
}

impl Frontier {
    pub fn of(logic: &Logic, odds: &Odds) -> Self {
        let doubt = odds.border.iter().map(|it| it.risk * (1.0 - it.risk)).sum();
        Self { live_numbers: logic.live_numbers().count(), doubt }
    }
}

impl Signs {
    /// Before any outcome. Those only take from the worth, so this is the most that it can be.
    pub fn of_dig(study: &Study, place: Place, shared_risk: f64) -> Self {
        let risk = study.risks[place];
        let safety = 1.0 - risk;
        let mut signs = Self::default();
        signs.add(Sign::Safety, safety);
        signs.add(Sign::RiskSquared, risk * risk);
        signs.add(Sign::SharedRisk, safety * shared_risk.min(risk));
        signs.add(Sign::Inland, if study.logic.spot(place).numbers == 0 { safety } else { 0.0 });
        signs
    }

    fn add(&mut self, sign: Sign, amount: f64) {
        self.0[sign as usize] += amount;
    }

    pub fn worth(&self) -> f64 {
        Sign::VARIANTS.iter().map(|&sign| sign.weight() * self.0[sign as usize]).sum()
    }

    /// Adds a position that the dig leads to with this chance.
    pub fn add_outcome(&mut self, chance: f64, logic: &mut Logic, odds: &Odds, before: &Frontier) {
        /// Settling more doubt than this with one dig earns nothing more.
        const MOST_SETTLED: f64 = 1.0;
        odds.decide_certain(logic);
        if logic.undecided() == 0 {
            return;
        }
        let mut add = |sign, amount: f64| self.add(sign, chance * amount);
        let after = Frontier::of(logic, odds);
        let unfinished = (after.live_numbers + MOST_FINISHED).saturating_sub(before.live_numbers);
        add(Sign::LiveNumbers, unfinished as f64);
        add(Sign::Doubt, (after.doubt + MOST_SETTLED - before.doubt).max(0.0));

        let risks = odds.by_place(logic);
        let leads = Leads::of(logic, &risks);
        let inland = odds.inland.filter(|&risk| risk > 0.0).unwrap_or(1.0).min(0.5);
        let mut lowest = inland;
        let mut second = inland;
        let mut useful = inland;
        for &Risk { place, risk } in &odds.border {
            if risk > 0.0 && risk < second.max(useful) && !is_mute(logic, place) {
                second = second.min(risk.max(lowest));
                lowest = lowest.min(risk);
                if leads.count == 0 && risk < useful {
                    let no_progress = 1.0 - progress(logic, &risks, place);
                    useful = useful.min(risk + PRICE_OF_PROGRESS * no_progress);
                }
            }
        }
        if leads.count == 0 {
            add(Sign::NextRisk, lowest);
            add(Sign::SecondRisk, second);
            add(Sign::UsefulRisk, useful);
        } else {
            add(Sign::RiskPastLeads, leads.all_fail * lowest);
            add(Sign::SingleLead, f64::from(leads.count == 1));
            add(Sign::FacingInland, leads.facing_inland);
        }
    }
}

/// The safe squares whose numbers can tell something.
struct Leads {
    count: usize,
    /// The chance that none leads on.
    all_fail: f64,
    /// Up to 1, where each has as many inland neighbours as it can.
    facing_inland: f64,
}

impl Leads {
    fn of(logic: &mut Logic, risks: &[f64]) -> Self {
        let mut leads = Self { count: 0, all_fail: 1.0, facing_inland: 1.0 };
        while let Some(safe) = logic.take_safe() {
            if logic.known(safe) != Known::Safe || is_mute(logic, safe) {
                continue;
            }
            let around = || logic.undecided_around(safe);
            let empty: f64 = around().map(|near| 1.0 - risks[near]).product();
            let inland = around().filter(|&near| logic.spot(near).numbers == 0).count();
            leads.count += 1;
            leads.all_fail *= DEAD_END * (1.0 - empty);
            leads.facing_inland *= (inland + 1).min(7) as f64 / 7.0;
        }
        leads
    }
}

/// Roughly, the chance that a square's number decides something, alone or with one other number.
fn progress(logic: &Logic, risks: &[f64], place: Place) -> f64 {
    let chance_of = |mines: u64, safe: u64| {
        let chance_at = |bit: usize| {
            let risk = risks[logic.in_window(place, bit)];
            if mines >> bit & 1 == 1 { risk } else { 1.0 - risk }
        };
        bits(mines | safe).map(chance_at).product::<f64>()
    };
    let seen = window(logic.spot(place).undecided, CENTRE);
    let mut best = chance_of(seen, 0) + chance_of(0, seen);
    for at in bits(logic.partners(place)) {
        let others = window(logic.spot(logic.in_window(place, at)).undecided, at) & !(1 << CENTRE);
        let own = seen & !others;
        let theirs = others & !seen;
        if own | theirs != 0 {
            best = best.max(chance_of(own, theirs) + chance_of(theirs, own));
        }
    }
    best.min(1.0)
}

/// Whether it is plain that a square's number would tell nothing new: it has no undecided
/// neighbours, or just those of a number beside it.
fn is_mute(logic: &Logic, place: Place) -> bool {
    let spot = logic.spot(place);
    let seen = window(spot.undecided, CENTRE);
    let sees_the_same = |bit: usize| {
        let number = logic.spot(logic.neighbour(place, bit));
        window(number.undecided, RING_BITS[bit]) & !(1 << CENTRE) == seen
    };
    seen == 0 || bits(spot.numbers).any(sees_the_same)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The look-ahead drops a dig as soon as it falls behind, which a new fit must not make wrong.
    #[test]
    fn outcomes_only_take_from_a_dig_s_worth() {
        for sign in &Sign::VARIANTS[Sign::NextRisk as usize..] {
            assert!(sign.weight() <= 0.0, "sign {}", *sign as usize);
        }
    }
}
