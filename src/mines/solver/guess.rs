//! Where to dig when nothing is safe, for the best chance of winning the whole game.

use super::analysis::Study;
use super::count::{Counter, Odds};
use super::logic::{Known, Logic, Place};
use super::mask::{CENTRE, RING_BITS, bits, window};
use super::weight::Weight;
use super::{Impossible, coin_flips, endgame};
use crate::mines::{Cell, Position, Spec, Square};

// These weights are shares of the chance to win. They are a least-squares fit to how rival digs
// fared when the same positions of Hard were played out on the same boards.
/// How much the risks of the safest and the second safest square count when nothing is safe.
const NEXT_RISK_WEIGHTS: [f64; 2] = [0.57, 0.96];
/// The chance that a safe square which is not empty leads nowhere.
const DEAD_END: f64 = 0.7;
/// What it costs if all safe squares face the inland, where a number says little.
const FACING_INLAND_COST: f64 = 0.083;
/// What each number that is left unfinished costs.
const LIVE_NUMBER_COST: f64 = 0.003;
/// Finishing more numbers than this with one dig earns nothing more.
const MOST_FINISHED: usize = 4;
/// What it costs to dig away from all numbers.
const INLAND_DIG_COST: f64 = 0.027;
/// How much of the risk that a dig shares with a coin flip is forgiven.
const SHARED_RISK: f64 = 0.95;

/// No more candidates are weighed after this much counting, in the units of [`Counter::work`].
const WORK_LIMIT: u64 = 40_000_000;

/// The square to dig next, or `None` when only mines are left.
#[cfg(feature = "internals")]
pub async fn best(position: Position) -> Result<Option<Square>, Impossible> {
    let mut counter = Counter::default();
    let Study { logic, .. } = Study::of(&position, &mut counter).await?;
    let sure =
        opening_dig(&position).or(logic.all(Known::Safe).next().map(|safe| logic.square(safe)));
    if sure.is_some() {
        return Ok(sure);
    }
    Ok(best_guess(&logic, &mut counter).await?.map(|place| logic.square(place)))
}

/// Where to start an untouched game, whose first dig always opens an area.
pub fn opening_dig(position: &Position) -> Option<Square> {
    let size = position.size();
    Spec::new(size.width(), size.height(), position.mine_count()).ok()?;
    let inset = if size.area() > Spec::MEDIUM.size().area() && size.width().min(size.height()) > 6 {
        3
    } else {
        2
    };
    let untouched = !position.cells().iter().any(|cell| matches!(cell, Cell::Open(_)));
    untouched.then_some(Square::new(inset, inset))
}

/// The best dig where every certain square is decided and none is safe.
pub async fn best_guess(logic: &Logic, counter: &mut Counter) -> Result<Option<Place>, Impossible> {
    let limit = counter.work + WORK_LIMIT;
    let study = Study::from(logic.clone(), counter).await?;
    let Study { logic, odds, risks } = &study;
    if !odds.exact || logic.undecided() == 0 {
        let safest = logic.all(Known::Nothing).min_by_key(|&place| risks[place].to_bits());
        return Ok(logic.all(Known::Safe).next().or(safest));
    }
    if let Some(dig) = search_exactly(&study, counter).await {
        return Ok(Some(dig));
    }
    if let Some(&flip) = coin_flips::chains(logic).first() {
        return Ok(Some(flip));
    }
    // The risk that a dig shares with a coin flip would have to be taken in any case.
    let mut shared = vec![0.0; risks.len()];
    counter.pace.spend(40 * logic.undecided() as u64).await;
    for threat in coin_flips::threats(logic) {
        if counter.work + WORK_LIMIT / 2 > limit {
            break;
        }
        let loss = threat.loss(&study, counter).await;
        let free = threat.squares().find(|&place| coin_flips::is_all_the_risk(loss, risks[place]));
        if free.is_some() {
            return Ok(free);
        }
        for place in threat.squares_and_witnesses() {
            shared[place] += loss;
        }
    }
    let bonus = |place: Place| {
        let inland = if logic.spot(place).numbers == 0 { INLAND_DIG_COST } else { 0.0 };
        1.0 + SHARED_RISK * shared[place].min(risks[place]) - inland
    };
    let mut candidates: Vec<(Place, f64)> =
        candidates(logic).map(|place| (place, (1.0 - risks[place]) * bonus(place))).collect();
    let (mut best, mut best_worth) = (None, 0.0);
    while let Some(next) = (0..candidates.len()).max_by_key(|&index| candidates[index].1.to_bits())
    {
        let (place, ceiling) = candidates.swap_remove(next);
        if best.is_some() && (ceiling <= best_worth || counter.work > limit) {
            break;
        }
        let worth =
            bonus(place) * worth_of_dig(&study, place, best_worth / bonus(place), counter).await;
        if best.is_none() || worth > best_worth {
            (best, best_worth) = (Some(place), worth);
        }
    }
    Ok(best)
}

/// Solves an area that nothing else bears on, or else the whole board, if it is small enough.
async fn search_exactly(study: &Study, counter: &mut Counter) -> Option<Place> {
    let Study { logic, odds, .. } = study;
    let is_closed = |squares: &[Place]| {
        let mut around = squares.iter().flat_map(|&square| logic.undecided_around(square));
        squares.len() <= endgame::MOST_SQUARES && around.all(|near| squares.contains(&near))
    };
    let closed = counter.fixed_areas().find(|(squares, _)| is_closed(squares));
    let (squares, mines) = match closed {
        Some((squares, mines)) => (squares.to_vec(), mines),
        None if odds.arrangements.value() < endgame::MOST_ARRANGEMENTS as f64 + 0.5 => {
            let inland = logic.all(Known::Nothing).filter(|&place| logic.spot(place).numbers == 0);
            let squares = odds.border.iter().map(|&(place, _)| place).chain(inland);
            (squares.collect(), logic.mines_left() as usize)
        }
        None => return None,
    };
    endgame::solve(logic, &squares, mines, &mut counter.pace).await
}

/// The undecided squares. Of those far from any number, one stands for all with as many neighbours.
fn candidates(logic: &Logic) -> impl Iterator<Item = Place> {
    let mut met = [false; 9];
    logic.all(Known::Nothing).filter(move |&place| {
        let is_inland = |place| logic.spot(place).numbers == 0;
        let is_remote = is_inland(place) && logic.undecided_around(place).all(is_inland);
        !is_remote || !std::mem::replace(&mut met[logic.spot(place).room as usize], true)
    })
}

/// The chance to survive a dig, with each number that it may show weighed by its [`promise`].
/// Stops with an upper bound once that is no more than `to_beat`.
async fn worth_of_dig(study: &Study, place: Place, to_beat: f64, counter: &mut Counter) -> f64 {
    let Study { logic, odds, risks } = study;
    let spot = logic.spot(place);
    let safety = 1.0 - risks[place];
    let mut if_safe = logic.clone();
    if_safe.decide(place, false);
    if if_safe.deduce().is_err() {
        return 0.0;
    }
    // The likeliest numbers come first, so that a poor dig is soon dropped.
    let expected: f64 = logic.undecided_around(place).map(|near| risks[near]).sum();
    let live = logic.live_numbers().count();
    let mut untried = (2_u16 << spot.room) - 1;
    let (mut worth, mut unseen) = (safety, safety);
    while let Some(mines) =
        bits(untried).min_by_key(|&mines| (mines as f64 - expected).abs().to_bits())
    {
        untried &= !(1 << mines);
        let mut after = if_safe.clone();
        after.show(place, mines as i8 - spot.need);
        let Ok(then) = counter.solve(&mut after).await else {
            continue;
        };
        let chance = then.arrangements.over(odds.arrangements);
        if chance >= safety * (1.0 - 1e-9) {
            // A square that can show only one number tells nothing, so it is the last resort.
            return safety * 1e-3;
        }
        worth -= chance * (1.0 - promise(&mut after, &then, live));
        unseen -= chance;
        if worth <= to_beat || unseen < 1e-4 {
            break;
        }
    }
    worth
}

/// How good a position is, up to 1: it has safe squares to go on with, or else a cheap next guess,
/// and it leaves few numbers unfinished, of which there were `live_before`.
fn promise(logic: &mut Logic, odds: &Odds, live_before: usize) -> f64 {
    odds.decide_certain(logic);
    if logic.undecided() == 0 {
        return 1.0;
    }
    let inland = odds.inland.filter(|&risk| risk > 0.0).unwrap_or(1.0).min(0.5);
    let (mut lowest, mut second) = (inland, inland);
    for &(place, risk) in &odds.border {
        if risk > 0.0 && risk < second && !is_mute(logic, place) {
            (lowest, second) = (risk.min(lowest), risk.max(lowest));
        }
    }
    let onward = match Leads::of(logic, odds) {
        Some(leads) => leads.all_fail * lowest + FACING_INLAND_COST * leads.facing_inland,
        None => NEXT_RISK_WEIGHTS[0] * lowest + NEXT_RISK_WEIGHTS[1] * second,
    };
    let unfinished = (logic.live_numbers().count() + MOST_FINISHED).saturating_sub(live_before);
    1.0 - onward - LIVE_NUMBER_COST * unfinished as f64
}

/// The safe squares whose numbers can tell something.
struct Leads {
    /// The chance that none leads on.
    all_fail: f64,
    /// Up to 1, where each has as many inland neighbours as it can.
    facing_inland: f64,
}

impl Leads {
    fn of(logic: &mut Logic, odds: &Odds) -> Option<Self> {
        let mut found = None;
        while let Some(safe) = logic.take_safe() {
            if logic.known(safe) != Known::Safe || is_mute(logic, safe) {
                continue;
            }
            let (leads, risks) = found.get_or_insert_with(|| {
                (Self { all_fail: 1.0, facing_inland: 1.0 }, odds.by_place(logic))
            });
            let around = || logic.undecided_around(safe);
            let empty: f64 = around().map(|near| 1.0 - risks[near]).product();
            let inland = around().filter(|&near| logic.spot(near).numbers == 0).count();
            leads.all_fail *= DEAD_END * (1.0 - empty);
            leads.facing_inland *= (inland + 1).min(7) as f64 / 7.0;
        }
        found.map(|(leads, _)| leads)
    }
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
