//! Plays Hard, and finds how the rival digs of each guess fare.

use super::sample::{FIRST, Rival, Sample, board};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Playout, fitting::*};
use std::collections::HashMap;
use std::ops::Range;

/// The arrangements of the positions whose digs get their exact chances.
const SOLVED: Range<f64> = 100.0..800.0;
/// A playout ends with the exact chance once it has fewer arrangements than this.
const FEW: f64 = 150.0;
/// Early guesses are many, much alike and slow to play out, so only one in three is taken.
const EARLY_SQUARES: usize = 350;
/// About the chance to win after a guess that comes off. Any value gives the same mean.
const USUAL_CHANCE: f64 = 0.72;

struct Gatherer {
    counter: Counter,
    chance: Chance,
    /// Rival digs soon lead to the same positions.
    results: HashMap<Vec<u8>, f64>,
}

/// The guesses of one game, which goes on past a mine.
pub fn samples(seed: u64) -> Vec<Sample> {
    let chance = Chance::stream(seed, 1);
    let mut gatherer = Gatherer { counter: Counter::default(), chance, results: HashMap::new() };
    let mut playout = Playout::new(&board(seed), FIRST);
    let mut samples = Vec::new();
    let mut path = Vec::new();
    while let Some(study) = gatherer.next_guess(&mut playout) {
        let arrangements = study.odds.arrangements.value();
        if arrangements < SOLVED.start {
            break;
        }
        let is_exact = SOLVED.contains(&arrangements);
        let is_taken = study.logic.undecided() < EARLY_SQUARES || gatherer.chance.below(3) == 0;
        let digs = match (is_exact, is_taken) {
            (true, _) => gatherer.digs(&study, 0.12),
            (false, true) => gatherer.digs(&study, 0.04),
            (false, false) => gatherer.digs(&study, 0.0),
        };
        let rivals = match digs.len() {
            1 => None,
            _ if is_exact => gatherer.solved(&study, &digs),
            _ => Some(gatherer.played_out(&playout, &study, &digs)),
        };
        samples.extend(rivals.map(|rivals| Sample { seed, path: path.clone(), is_exact, rivals }));
        path.push(digs[0]);
        playout.dig(digs[0]);
    }
    samples
}

impl Gatherer {
    /// `None` if the game is won without one.
    fn next_guess(&mut self, playout: &mut Playout) -> Option<Study> {
        let is_won = finish(playout.dig_all_certain(&mut self.counter));
        (!is_won).then(|| study(playout, &mut self.counter))
    }

    /// Best first, by the weights of today.
    fn digs(&mut self, study: &Study, margin: f64) -> Vec<Place> {
        let flip = chains(&study.logic).first().copied();
        if let Some(dig) = flip.or_else(|| finish(search_closed_area(study, &mut self.counter))) {
            return vec![dig];
        }
        finish(look_ahead(study, margin, &mut self.counter)).iter().map(|it| it.place).collect()
    }

    fn solved(&mut self, study: &Study, digs: &[Place]) -> Option<Vec<Rival>> {
        let mut endgame = finish(whole_endgame(study, &mut self.counter))?;
        let rival = |&place| Some(Rival { place, result: finish(endgame.chance_by(place))? });
        digs.iter().take(10).map(rival).collect()
    }

    /// The best dig and up to four others, all on the same board.
    fn played_out(&mut self, playout: &Playout, study: &Study, digs: &[Place]) -> Vec<Rival> {
        let mut digs = digs.to_vec();
        while digs.len() > 5 {
            // The worse of two, so that the close rivals tend to stay.
            let [a, b] = [(); 2].map(|()| 1 + self.chance.below(digs.len() as u32 - 1));
            digs.remove(a.max(b) as usize);
        }
        let rival = |&place| Rival { place, result: self.result_by(playout, study, place) };
        digs.iter().map(rival).collect()
    }

    /// Its mean is the chance to win, but the luck of surviving each guess is taken out.
    fn result_by(&mut self, playout: &Playout, study: &Study, dig: Place) -> f64 {
        let expected = (1.0 - study.risks[dig]) * USUAL_CHANCE;
        if playout.is_mine(dig) {
            return expected;
        }
        let mut playout = playout.clone();
        playout.dig(dig);
        expected + self.result(playout) - USUAL_CHANCE
    }

    fn result(&mut self, mut playout: Playout) -> f64 {
        let Some(study) = self.next_guess(&mut playout) else {
            return 1.0;
        };
        let key: Vec<u8> = study.logic.spots().iter().map(|spot| spot.known as u8).collect();
        if let Some(&known) = self.results.get(&key) {
            return known;
        }
        let result = self.exact_chance(&study).unwrap_or_else(|| {
            let dig = self.digs(&study, 0.0)[0];
            self.result_by(&playout, &study, dig)
        });
        self.results.insert(key, result);
        result
    }

    fn exact_chance(&mut self, study: &Study) -> Option<f64> {
        if study.odds.arrangements.value() > FEW {
            return None;
        }
        let mut endgame = finish(whole_endgame(study, &mut self.counter))?;
        let dig = finish(endgame.best_dig())?;
        finish(endgame.chance_by(dig))
    }
}

pub fn study(playout: &Playout, counter: &mut Counter) -> Study {
    finish(Study::from(playout.logic().clone(), counter)).expect("it comes from play")
}
