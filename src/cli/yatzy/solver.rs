//! `yatzy advise`, `solve`, `autoplay` and `duel`.
#![expect(clippy::disallowed_types, reason = "the commands never run in the browser")]

use super::position::{Seats, read_seats, skip_titles};
use super::read_position;
use crate::chance::Seeds;
use crate::cli::options::named;
use crate::cli::{Context, Failure, Output, Progress, Source};
use crate::job::{Job, finish};
use crate::platform;
use crate::words::Text;
use crate::yatzy::{self, Advice, Choice, Game, Rules, Scores, Situation, Skill, Solution};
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
    let share = Rc::new(Cell::new(0.0));
    let progress = Progress::new(100);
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
    goal: Goal,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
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

/// Every choice in one position, best first.
struct Options {
    priced: Vec<Priced>,
    exact: bool,
}

impl Options {
    fn for_mean(situation: &Situation, solution: &Solution) -> Self {
        let advice = finish(solution.advise(situation));
        let priced = advice.iter().map(|it| Priced::new(it, Price::Expected)).collect();
        Self { priced, exact: situation.is_exact() }
    }

    fn to_win(situation: &Situation, Seats { own, rivals }: &Seats, solution: &Solution) -> Self {
        let turn = finish(solution.match_turn(*own, rivals));
        let advice = turn.advise(situation.dice, situation.throws_left);
        let priced = advice.iter().map(|it| Priced::new(it, Price::WinChance)).collect();
        let turns_left = rivals.iter().chain([own]).map(|it| it.turns_left(situation.rules()));
        Self { priced, exact: turns_left.sum::<usize>() == 1 }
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
        let mut lines = self.file.lines(context)?;
        let mut output = Output::new();
        skip_titles(&mut lines, &self.file, context)?;
        let mut solutions = BTreeMap::new();
        while let Some(line) = lines.read_filled().map_err(|why| self.file.refuse(context, &why))? {
            let refuse = |cause: String| self.file.refuse_line(context, line.number, &cause);
            let situation = read_position(line.text, rules, context.language()).map_err(refuse)?;
            let seats = match self.goal {
                Goal::Mean => None,
                Goal::Win => {
                    Some(read_seats(line.text, &situation, context.language()).map_err(refuse)?)
                }
            };
            let rules = *situation.rules();
            if solutions.len() >= KEPT_SOLUTIONS && !solutions.contains_key(&rules) {
                solutions.clear();
            }
            let solution = solutions.entry(rules).or_insert_with(|| solved(rules, None));
            let Options { priced, exact } = match seats {
                None => Options::for_mean(&situation, solution),
                Some(seats) => Options::to_win(&situation, &seats, solution),
            };
            output.json(&Answer { best: priced.first(), exact, options: &priced })?;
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
        let mut seeds = Seeds::for_yatzy(context.seed());
        let mut scores = Scores::default();
        let progress = Progress::new(games.into());
        for done in 0..games {
            progress.show(done.into());
            scores.add(yatzy::autoplay(player, seeds.draw(), &solution).card().total());
        }
        drop(progress);
        let mean = six_decimals(scores.mean());
        let stddev = six_decimals(scores.stddev());
        Output::new().json(&Answer { games, mean, stddev })
    }
}

#[derive(Args)]
pub struct Duel {
    /// Two to six computer players, the first seat first
    #[arg(long, required = true, value_name = "FIRST,SECOND,...", value_delimiter = ',', ignore_case = true, value_parser = named(Skill::VARIANTS))]
    players: Vec<Skill>,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: u32,
}

impl Duel {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Answer {
            games: u32,
            wins: Vec<u32>,
            ties: u32,
        }
        if !(2..=Game::MAX_PLAYERS).contains(&self.players.len()) {
            return Err(Failure::Usage(context.language().text(Text::CliDuelPlayers).into()));
        }
        let solution = solved(rules, None);
        let mut seeds = Seeds::for_yatzy(context.seed());
        let mut answer = Answer { games: 0, wins: vec![0; self.players.len()], ties: 0 };
        let progress = Progress::new(self.games.into());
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
