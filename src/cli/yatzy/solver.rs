//! `yatzy advise`, `solve`, `autoplay` and `duel`.
#![expect(clippy::disallowed_types, reason = "the commands never run in the browser")]

use super::position::{read_match, skip_titles};
use super::read_position;
use crate::chance::Seeds;
use crate::cli::options::named;
use crate::cli::{Context, Failure, Output, Progress, Source};
use crate::job::{Job, finish};
use crate::platform;
use crate::words::Text;
use crate::yatzy::{self, Advice, Choice, Rules, Scores, Skill, Solution};
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;
use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Instant;
use strum::VariantArray;

/// A file can name any number of house rules, and a table takes megabytes.
const KEPT_SOLUTIONS: usize = 6;

/// Solves a rule set with a progress bar, by default on all cores.
pub fn solved(rules: Rules, threads: Option<usize>) -> Solution {
    let threads = threads.unwrap_or_else(platform::threads);
    let (share, progress) = (Rc::new(Cell::new(0.0)), Progress::new(100));
    let mut job = Job::new(yatzy::solve(rules, threads, share.clone()));
    loop {
        job.advance();
        if let Job::Done(solution) = job {
            return solution;
        }
        progress.show((share.get() * 100.0) as u64);
    }
}

fn six_decimals(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

#[derive(Args)]
pub struct Advise {
    /// Positions, one JSON object a line, or - for standard input. One that names no rules
    /// follows --rules
    file: Source,
    /// What to play for: the best mean, or the chance to win against the position's rivals
    #[arg(long, default_value = "mean", ignore_case = true)]
    goal: Aim,
}

#[derive(Clone, Copy, ValueEnum)]
enum Aim {
    Mean,
    Win,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Price {
    Expected(f64),
    WinChance(f64),
}

#[derive(Serialize)]
struct Priced {
    action: String,
    #[serde(flatten)]
    price: Price,
}

impl Priced {
    fn new(advice: &Advice, price: fn(f64) -> Price) -> Self {
        let action = match advice.choice {
            Choice::Keep(keep) => "keep:"
                .chars()
                .chain(keep.dice().map(|die| char::from(b'0' + die.pips())))
                .collect(),
            Choice::Score(row) => format!("score:{}", row.name()),
        };
        Self { action, price: price(six_decimals(advice.expected)) }
    }
}

impl Advise {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Answer<'a> {
            #[serde(flatten)]
            best: Option<&'a Priced>,
            exact: bool,
            options: &'a [Priced],
        }
        let (mut lines, mut output) = (self.file.lines(context)?, Output::new());
        skip_titles(&mut lines, &self.file, context)?;
        let mut solutions = BTreeMap::new();
        while let Some(line) = lines.read_filled().map_err(|why| self.file.refuse(context, &why))? {
            let situation = read_position(line.text, rules, context.language())
                .map_err(|cause| self.file.refuse_line(context, line.number, &cause))?;
            let rules = *situation.rules();
            if solutions.len() >= KEPT_SOLUTIONS && !solutions.contains_key(&rules) {
                solutions.clear();
            }
            let standings = match self.goal {
                Aim::Mean => None,
                Aim::Win => Some(
                    read_match(line.text, &situation, context.language())
                        .map_err(|cause| self.file.refuse_line(context, line.number, &cause))?,
                ),
            };
            let solution = solutions.entry(rules).or_insert_with(|| solved(rules, None));
            let (options, exact) = match standings {
                None => {
                    let advice = finish(solution.advise(&situation));
                    (
                        Vec::from_iter(advice.iter().map(|it| Priced::new(it, Price::Expected))),
                        situation.is_exact(),
                    )
                }
                Some((own, rivals)) => {
                    let turn = finish(solution.match_turn(own, &rivals));
                    let is_last_turn =
                        rivals.iter().chain([&own]).map(|it| it.turns_left(&rules)).sum::<usize>()
                            == 1;
                    let advice = turn.advise(situation.dice, situation.throws_left);
                    (
                        advice.iter().map(|it| Priced::new(it, Price::WinChance)).collect(),
                        is_last_turn,
                    )
                }
            };

            output.json(&Answer { best: options.first(), exact, options: &options })?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Solve {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    threads: Option<u32>,
}

impl Solve {
    pub fn run(self, rules: Rules) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Answer {
            rules: String,
            expected: f64,
            exact: bool,
            seconds: f64,
        }
        let start = Instant::now();
        let expected = six_decimals(solved(rules, self.threads.map(|count| count as usize)).mean());
        let seconds = six_decimals(start.elapsed().as_secs_f64());
        Output::new().json(&Answer {
            rules: rules.to_string(),
            expected,
            exact: rules.is_solved_exactly(),
            seconds,
        })
    }
}

#[derive(Args)]
pub struct Autoplay {
    /// The computer player
    #[arg(long, ignore_case = true, value_parser = named(Skill::VARIANTS))]
    player: Skill,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: u32,
}

impl Autoplay {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Answer {
            games: u32,
            mean: f64,
            stddev: f64,
        }
        let Self { player, games } = self;
        let solution = solved(rules, None);
        let (mut seeds, mut scores) = (Seeds::for_yatzy(context.seed()), Scores::default());
        let progress = Progress::new(games.into());
        for done in 0..games {
            progress.show(done.into());
            scores.add(yatzy::autoplay(player, seeds.draw(), &solution).card().total());
        }
        drop(progress);
        let (mean, stddev) = (six_decimals(scores.mean()), six_decimals(scores.stddev()));
        Output::new().json(&Answer { games, mean, stddev })
    }
}

#[derive(Args)]
pub struct Duel {
    /// Two computer players, the first seat first
    #[arg(long, required = true, value_name = "FIRST,SECOND", value_delimiter = ',', ignore_case = true, value_parser = named(Skill::VARIANTS))]
    players: Vec<Skill>,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: u32,
}

impl Duel {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        #[derive(Default, Serialize)]
        struct Answer {
            games: u32,
            wins: [u32; 2],
            ties: u32,
        }
        if self.players.len() != 2 {
            return Err(Failure::Usage(context.language().text(Text::CliTwoPlayers).into()));
        }
        let (solution, mut seeds) = (solved(rules, None), Seeds::for_yatzy(context.seed()));
        let (mut answer, progress) = (Answer::default(), Progress::new(self.games.into()));
        while answer.games < self.games {
            progress.show(answer.games.into());
            match yatzy::play_match(&self.players, seeds.draw(), &solution).leaders()[..] {
                [winner] => answer.wins[winner] += 1,
                _ => answer.ties += 1,
            }
            answer.games += 1;
        }
        drop(progress);
        Output::new().json(&answer)
    }
}
