//! Plays 100,000 games at each level under each rule set: `cargo bench --bench yatzy_players`.
//! It fails if perfect play is three standard errors off the solved mean, or a level off its band.

use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{Rules, Scores, Skill, autoplay, solve};
use std::process::ExitCode;
use std::rc::Rc;

const GAMES: u32 = 100_000;

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    println!("rules         player     solved    played  stddev   share  standard errors off");
    for rules in Rules::CLASSIC {
        let solution = finish(solve(rules, 1, Rc::default()));
        for skill in [Skill::Perfect, Skill::Normal, Skill::Easy] {
            let mut seeds = Seeds::for_yatzy(1);
            let mut scores = Scores::default();
            for _ in 0..GAMES {
                scores.add(autoplay(skill, seeds.draw(), &solution).card().total());
            }
            let solved = solution.mean();
            let mean = scores.mean();
            let stddev = scores.stddev();
            let share = 100.0 * mean / solved;
            let errors = (mean - solved) / (stddev / f64::from(GAMES).sqrt());
            print!("{:14}{:8}", rules.to_string(), skill.to_string());
            print!("{solved:9.3}{mean:10.3}{stddev:8.2}{share:7.1}%");
            let passed = match skill {
                Skill::Easy => (65.0..=78.0).contains(&share),
                Skill::Normal => (85.0..=92.0).contains(&share),
                Skill::Perfect | Skill::Champion => {
                    print!("{errors:+8.2}");
                    errors.abs() <= 3.0
                }
            };
            println!("{}", if passed { "" } else { "  MISSED" });
            if !passed {
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
