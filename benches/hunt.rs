//! Makes 1,000 seeded fields of each size, and has the tests' plain solver confirm them and every
//! level. `FIELDS=50` makes fewer. Times are the processor's, so a busy machine changes little.

#[path = "../tests/hunt/plain.rs"]
mod plain;
#[path = "../tests/hunt/plain_solver.rs"]
mod plain_solver;

use cpu_time::ThreadTime;
use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::hunt::{Field, FieldSize, Level, generate, solve};
use pipsweeper::internals::job::{Job, Pace, finish};
use std::process::ExitCode;
use strum::VariantArray;

const MOST_MEAN_MILLIS: f64 = 50.0;
/// Half a frame.
const LONGEST_SLICE_MILLIS: f64 = 8.0;

fn is_confirmed(field: &Field) -> bool {
    let moves = finish(solve(field, &mut Pace::default())).map(|it| it.moves).unwrap_or_default();
    plain_solver::confirm(field, &moves).inspect_err(|why| eprintln!("{why}: {field:?}")).is_ok()
}

fn main() -> ExitCode {
    let count: usize = std::env::var("FIELDS").map_or(1_000, |count| count.parse().unwrap());
    let mut holds = true;
    for &size in FieldSize::VARIANTS {
        let mut seeds = Seeds::for_hunt(1);
        let mut times = Vec::new();
        let mut longest_slice = 0.0_f64;
        let mut fields = Vec::new();
        for _ in 0..count {
            let mut job = Job::new(generate(size, seeds.draw()));
            let mut millis = 0.0;
            while job.result().is_none() {
                let start = ThreadTime::now();
                job.advance();
                let slice = start.elapsed().as_secs_f64() * 1000.0;
                longest_slice = longest_slice.max(slice);
                millis += slice;
            }
            times.push(millis);
            fields.extend(job.result().cloned());
        }
        let mean = |sum: f64| sum / count as f64;
        let millis = mean(times.iter().sum());
        let longest = times.into_iter().fold(0.0, f64::max);
        println!(
            "{size}: mean {millis:.2} ms, longest {longest:.1} ms, longest slice {longest_slice:.2} ms"
        );

        let confirmed = fields.iter().filter(|field| is_confirmed(field)).count();
        let pars = Vec::from_iter(fields.iter().map(|field| i32::from(field.par())));
        let greedy = Vec::from_iter(fields.iter().map(plain_solver::greedy_score));
        let at_par = pars.iter().zip(&greedy).filter(|(par, score)| par == score).count();
        let [par, greedy] = [pars, greedy].map(|all| mean(all.iter().sum::<i32>().into()));
        println!("  {confirmed} of {count} confirmed, mean par {par:.1}");
        println!("  the plain greedy player: mean {greedy:.1}, at par on {at_par}");
        holds &= confirmed == count && millis <= MOST_MEAN_MILLIS;
        holds &= longest_slice <= LONGEST_SLICE_MILLIS;
    }
    let confirmed = Level::all().filter(|level| is_confirmed(&level.field())).count();
    println!("levels: {confirmed} of {} confirmed", Level::COUNT);
    if holds && confirmed == Level::COUNT { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
