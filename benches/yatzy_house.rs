//! Plays 20,000 games at each level under Maxi and house rules: `cargo bench --bench yatzy_house`.
//! `GAMES` sets another number.
//! It fails if the best computer is under its share of the best mean, or a hint takes 100 ms.

use cpu_time::ThreadTime;
use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{Rules, Scores, Situation, Skill, autoplay, solve};
use std::process::ExitCode;
use std::rc::Rc;

/// A rule text, its best possible mean, and the percentage of that which the best computer needs.
const HOUSES: [(&str, f64, f64); 7] = [
    ("maxi", 496.6333, 99.0),
    ("maxi,saved-throws=no,bonus=50,bonus-from=75", 383.3054, 99.0),
    ("maxi,saved-throws=no", 394.5575, 99.0),
    ("maxi,order=forced", 286.6910, 97.0),
    ("scandinavian,saved-throws=yes", 280.4109, 97.0),
    ("scandinavian,bonus=25,full-house=25", 230.0103, 97.0),
    ("scandinavian,small-straight=30,large-straight=40,yatzy-adds-dice=yes", 274.0728, 97.0),
];

/// Over the turns of 20 games, each from a solver that has yet to see an endgame.
fn slowest_hint_millis(rules: Rules) -> f64 {
    let player = finish(solve(rules, 1, Rc::default()));
    let mut slowest: f64 = 0.0;
    for game in (0..20).map(|seed| autoplay(Skill::Perfect, seed, &player)) {
        let coach = finish(solve(rules, 1, Rc::default()));
        for situation in
            (0..game.moves().len()).filter_map(|count| Situation::of(&game.rewound(count)))
        {
            let start = ThreadTime::now();
            finish(coach.advise(&situation));
            slowest = slowest.max(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    slowest
}

fn main() -> ExitCode {
    let games: u32 = std::env::var("GAMES").map_or(20_000, |games| games.parse().unwrap());
    let mut status = ExitCode::SUCCESS;
    for (text, best_mean, target) in HOUSES {
        let rules: Rules = text.parse().expect("a rule text");
        let solution = finish(solve(rules, 1, Rc::default()));
        let hint = slowest_hint_millis(rules);
        print!("{text}: slowest hint {hint:.1} ms");
        for skill in [Skill::Perfect, Skill::Normal, Skill::Easy] {
            let mut seeds = Seeds::for_yatzy(1);
            let mut scores = Scores::default();
            for _ in 0..games {
                scores.add(autoplay(skill, seeds.draw(), &solution).card().total());
            }
            let share = 100.0 * scores.mean() / best_mean;
            let margin = 196.0 * scores.stddev() / f64::from(games).sqrt() / best_mean;
            print!(", {skill} {share:.2}% ± {margin:.2}");
            if skill == Skill::Perfect && (share < target || hint > 100.0) {
                print!(" MISSED");
                status = ExitCode::FAILURE;
            }
        }
        println!();
    }
    status
}
