//! The Champion against Perfect: its wins, its time, and how true the chances are.
//!
//! `cargo bench --bench champion [-- PART...]`, where the parts are `named`, `three`, `houses`,
//! `mean`, `weaker` and `time`. `SCALE` multiplies the numbers of games, and `SEED` gives other games.

mod forced;
mod played;
mod tally;

use cpu_time::ThreadTime;
use pipsweeper::internals::chance::{Chance, Seeds};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::Skill::{Champion, Easy, Normal, Perfect};
use pipsweeper::internals::yatzy::{
    Game, Player, RuleKey, Rules, Skill, Solution, play_turn, solve,
};
use played::Place;
use std::process::ExitCode;
use tally::Tally;

const FIVE_SAVED: Rules = Rules { saved_throws: true, ..Rules::SCANDINAVIAN };
const MOST_POINTS_OFF: f64 = 2.0;
const MOST_MILLIS_A_MOVE: f64 = 100.0;

struct Bench {
    seed: u64,
    seeds: Seeds,
    scale: f64,
    has_missed: bool,
}

fn solved(rules: Rules) -> Solution {
    finish(solve(rules, 1, Default::default()))
}

/// Every key keeps its usual value or gets any other, with even odds.
fn random_house(mut rules: Rules, chance: &mut Chance) -> Rules {
    for key in RuleKey::all_for(&rules) {
        let range = key.range(&rules);
        if chance.below(2) == 0 {
            key.set(&mut rules, range.start() + chance.below(range.len() as u32) as u16);
        }
    }
    rules.simplified()
}

impl Bench {
    fn play(&mut self, skills: &[Skill], games: u32, solution: &Solution) -> Tally {
        Tally::new(skills, (f64::from(games) * self.scale) as u32, &mut self.seeds, solution)
    }

    fn report(&mut self, line: String, is_met: bool) {
        println!("{line}{}", if is_met { "" } else { "  MISSED" });
        self.has_missed |= !is_met;
    }

    fn check_chances(&mut self, tally: &Tally, whose: &str, seats: &[usize]) {
        let [chart, hint] = [Place::Chart, Place::Hint].map(|it| tally.worst_tenth(it, seats));
        let is_met = chart.percent.abs().max(hint.percent.abs()) <= MOST_POINTS_OFF;
        self.report(format!("    {whose} worst tenth: chart {chart}, hint {hint}"), is_met);
    }

    fn named(&mut self) {
        let most_in_forced = 100.0 * forced::best_share_of_decided(&solved(Rules::FORCED));
        println!("No play wins more than {most_in_forced:.2}% under forced");
        for (rules, games, least) in [
            (Rules::SCANDINAVIAN, 10_000, 52.0),
            (Rules::UPPER_FIRST, 2000, 51.0),
            (Rules::AMERICAN, 2000, 51.0),
            (Rules::FORCED, 2000, most_in_forced - 0.1),
            (Rules::FINNISH_MAXI, 1000, 51.0),
            (Rules::MAXI, 600, 51.0),
            (FIVE_SAVED, 600, 51.0),
        ] {
            let tally = self.play(&[Perfect, Champion], games, &solved(rules));
            let share = tally.share_of_decided(1);
            let counted = tally.share_of_decided_with_luck(1);
            let line = format!("{rules}, {} games: {share}; with luck {counted}", tally.0.len());
            self.report(line, share.percent - share.margin >= least);
            self.check_chances(&tally, "the Champion's", &[1]);
            self.check_chances(&tally, "Perfect's", &[0]);
        }
    }

    fn three(&mut self) {
        for (rules, games) in [(Rules::SCANDINAVIAN, 4000), (Rules::MAXI, 400)] {
            let tally = self.play(&[Perfect, Perfect, Perfect, Champion], games, &solved(rules));
            let share = tally.share_of_all(3);
            let line = format!("{rules} against three, {} games: {share}", tally.0.len());
            self.report(line, share.percent - share.margin >= 26.5);
            self.check_chances(&tally, "the Champion's", &[3]);
            self.check_chances(&tally, "the others'", &[0, 1, 2]);
        }
    }

    fn houses(&mut self) {
        let mut chance = Chance::new(self.seed);
        for base in [Rules::SCANDINAVIAN, Rules::MAXI].repeat(10) {
            let solution = solved(random_house(base, &mut chance));
            let first = self.play(&[Champion, Perfect], 100, &solution).share_of_decided(0);
            let last = self.play(&[Perfect, Champion], 100, &solution).share_of_decided(1);
            let is_met = [first, last].iter().all(|share| share.percent + share.margin >= 50.0);
            self.report(format!("first {first}, last {last}: {}", solution.rules()), is_met);
        }
    }

    /// The chances where nobody plays to win.
    fn mean(&mut self) {
        for (rules, games) in [(Rules::SCANDINAVIAN, 1000), (Rules::MAXI, 200)] {
            let solution = solved(rules);
            for seats in [&[0, 1][..], &[0, 1, 2, 3]] {
                let tally = self.play(&vec![Perfect; seats.len()], games, &solution);
                println!("{rules}, {} games of {} Perfects", tally.0.len(), seats.len());
                self.check_chances(&tally, "their", seats);
            }
        }
    }

    /// The chart's chances against the computers that make mistakes. Those scatter the results, so
    /// the limit need only lie within the interval.
    fn weaker(&mut self) {
        for (rules, games) in
            [(Rules::UPPER_FIRST, 600), (Rules::SCANDINAVIAN, 600), (Rules::MAXI, 200)]
        {
            let solution = solved(rules);
            for skill in [Normal, Easy] {
                let error = self
                    .play(&[Perfect, skill], games, &solution)
                    .worst_tenth(Place::Chart, &[0, 1]);
                let is_met = error.percent.abs() - error.margin <= MOST_POINTS_OFF;
                self.report(
                    format!("{rules}, Perfect against {skill}: worst tenth {error}"),
                    is_met,
                );
            }
        }
    }

    /// At a full table, with a solver that is new for each game and that no rival warms up.
    fn time(&mut self) {
        let forced_maxi = "maxi,order=forced".parse().expect("a rule text");
        let others = [Rules::FINNISH_MAXI, Rules::MAXI, FIVE_SAVED, forced_maxi];
        let skills = [Champion, Perfect, Perfect, Perfect, Normal, Normal];
        for rules in Rules::CLASSIC.into_iter().chain(others) {
            let theirs = solved(rules);
            let mut slowest: f64 = 0.0;
            for _ in 0..(10.0 * self.scale) as u32 {
                let own = solved(rules);
                let players = vec![Player::default(); skills.len()];
                let mut game = Game::new(rules, players, self.seeds.draw());
                while !game.is_over() {
                    let skill = skills[game.seat()];
                    let start = ThreadTime::now();
                    play_turn(skill, &mut game, if skill == Champion { &own } else { &theirs });
                    if skill == Champion {
                        slowest = slowest.max(start.elapsed().as_secs_f64() * 1000.0);
                    }
                }
            }
            let line = format!("{rules}: the slowest turn took {slowest:.1} ms");
            self.report(line, slowest <= MOST_MILLIS_A_MOVE);
        }
    }
}

fn main() -> ExitCode {
    let seed = std::env::var("SEED").map_or(1, |it| it.parse().expect("a number"));
    let scale = std::env::var("SCALE").map_or(1.0, |it| it.parse().expect("a number"));
    let mut bench = Bench { seed, seeds: Seeds::for_yatzy(seed), scale, has_missed: false };
    let mut parts: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if parts.is_empty() {
        parts = ["named", "three", "houses", "mean", "weaker", "time"].map(String::from).into();
    }
    for part in parts {
        // A part has the same games whether it runs alone or not.
        bench.seeds = Seeds::for_yatzy(seed);
        match &*part {
            "named" => bench.named(),
            "three" => bench.three(),
            "houses" => bench.houses(),
            "mean" => bench.mean(),
            "weaker" => bench.weaker(),
            "time" => bench.time(),
            _ => panic!("there is no part {part}"),
        }
    }
    if bench.has_missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
