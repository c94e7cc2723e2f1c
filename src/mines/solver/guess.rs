//! Where to dig when nothing is safe, for the best chance of winning the whole game.

use super::analysis::Study;
use super::coin_flips::Flips;
use super::count::Counter;
use super::endgame::Endgame;
use super::logic::{Known, Logic, Place};
use super::mask::bits;
use super::signs::{Frontier, Signs};
use super::weight::Weight;
use super::{Impossible, coin_flips, endgame};
use crate::mines::{Cell, Position, Spec, Square};

/// No more candidates are weighed after this much counting, in the units of [`Counter::work`].
const WORK_LIMIT: u64 = 40_000_000;

struct Candidate {
    place: Place,
    /// The most that digging there can be worth.
    ceiling: f64,
}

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
    let study = Study::from(logic.clone(), counter).await?;
    let Study { logic, odds, risks } = &study;
    if !odds.exact || logic.undecided() == 0 {
        let safest = logic.all(Known::Nothing).min_by_key(|&place| risks[place].to_bits());
        return Ok(logic.all(Known::Safe).next().or(safest));
    }
    if let Some(&flip) = coin_flips::chains(logic).first() {
        return Ok(Some(flip));
    }
    if let Some(dig) = search_closed_area(&study, counter).await {
        return Ok(Some(dig));
    }
    if let Some(mut endgame) = whole_endgame(&study, counter).await
        && let Some(dig) = endgame.best_dig().await
    {
        return Ok(Some(dig));
    }
    Ok(look_ahead(&study, 0.0, counter).await.first().map(|dig| dig.place))
}

pub struct Weighed {
    pub place: Place,
    pub worth: f64,
}

/// The digs that are within `margin` of the best, best first.
pub async fn look_ahead(study: &Study, margin: f64, counter: &mut Counter) -> Vec<Weighed> {
    let limit = counter.work + WORK_LIMIT;
    let shared = match coin_flips::weigh(study, limit - WORK_LIMIT / 2, counter).await {
        Flips::Free(place) => return vec![Weighed { place, worth: 1.0 }],
        Flips::Shared(shared) => shared,
    };
    let signs = |place: Place| Signs::of_dig(study, place, shared[place]);
    let mut candidates: Vec<Candidate> = candidates(&study.logic)
        .map(|place| Candidate { place, ceiling: signs(place).worth() })
        .collect();
    let mut digs = Vec::<Weighed>::new();
    let mut to_beat = f64::MIN;
    while let Some(next) = (0..candidates.len())
        .max_by(|&a, &b| candidates[a].ceiling.total_cmp(&candidates[b].ceiling))
    {
        let Candidate { place, ceiling } = candidates.swap_remove(next);
        if !digs.is_empty() && (ceiling <= to_beat || counter.work > limit) {
            break;
        }
        // A square that can show only one number tells nothing, so it is the last resort.
        let whole = with_outcomes(signs(place), study, place, to_beat, counter).await;
        let worth = whole.map_or(-study.risks[place], |signs| signs.worth());
        digs.insert(digs.partition_point(|it| it.worth >= worth), Weighed { place, worth });
        to_beat = digs[0].worth - margin;
    }
    digs.truncate(digs.partition_point(|it| it.worth > to_beat).max(1));
    digs
}

/// Solves an area that nothing else bears on, if the last count found one that is small enough.
pub async fn search_closed_area(study: &Study, counter: &mut Counter) -> Option<Place> {
    let logic = &study.logic;
    let is_closed = |squares: &[Place]| {
        let mut around = squares.iter().flat_map(|&square| logic.undecided_around(square));
        squares.len() <= endgame::MOST_SQUARES && around.all(|near| squares.contains(&near))
    };
    let (squares, mines) = counter.fixed_areas().find(|(squares, _)| is_closed(squares))?;
    Endgame::new(logic, squares.to_vec(), mines, &mut counter.pace).await?.best_dig().await
}

/// Of all the undecided squares, if they have few enough arrangements.
pub async fn whole_endgame<'a>(study: &Study, counter: &'a mut Counter) -> Option<Endgame<'a>> {
    let Study { logic, odds, .. } = study;
    if odds.arrangements.value() > endgame::MOST_ARRANGEMENTS as f64 + 0.5 {
        return None;
    }
    let inland = logic.all(Known::Nothing).filter(|&place| logic.spot(place).numbers == 0);
    let squares = odds.border.iter().map(|it| it.place).chain(inland).collect();
    Endgame::new(logic, squares, logic.mines_left() as usize, &mut counter.pace).await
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

/// Adds to a dig's own signs those of each number that it may show, or gives `None` if it can show
/// only one. Stops early once the dig is worth no more than `to_beat`.
pub async fn with_outcomes(
    mut signs: Signs,
    study: &Study,
    place: Place,
    to_beat: f64,
    counter: &mut Counter,
) -> Option<Signs> {
    let Study { logic, odds, risks } = study;
    let spot = logic.spot(place);
    let safety = 1.0 - risks[place];
    let mut if_safe = logic.clone();
    if_safe.decide(place, false);
    if_safe.deduce().ok()?;
    // The likeliest numbers come first, so that a poor dig is soon dropped.
    let expected: f64 = logic.undecided_around(place).map(|near| risks[near]).sum();
    let before = Frontier::of(logic, odds);
    let mut untried = (2_u16 << spot.room) - 1;
    let mut unseen = safety;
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
            return None;
        }
        signs.add_outcome(chance, &mut after, &then, &before);
        unseen -= chance;
        if signs.worth() <= to_beat || unseen < 1e-4 {
            break;
        }
    }
    Some(signs)
}
