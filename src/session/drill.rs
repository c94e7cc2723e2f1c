//! A run of puzzles that follows how the player does.

use super::Moment;
use crate::chance::Chance;
use crate::job::Job;
use crate::mines::review::review;
use crate::mines::{Game, Pattern, Puzzle, Square};
use crate::records::{DrillAnswer, Entry, Records};
use std::collections::VecDeque;
use strum::VariantArray;

pub const RUN_MILLIS: u32 = 60_000;
/// So many games of Minesweeper are looked through for losses and stalls.
const OWN_GAMES: usize = 3;
/// They are sought among so many of the latest games of any kind.
const LATEST_GAMES: usize = 20;
/// An answer that comes sooner than this leads on to a harder pattern.
const QUICK_MILLIS: u32 = 6_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub square: Square,
    pub millis: u32,
    pub is_right: bool,
}

#[derive(Clone)]
pub struct Task {
    pub puzzle: Puzzle,
    pub is_from_own_game: bool,
}

pub struct DrillSession {
    chance: Chance,
    task: Job<Task>,
    own_games: Vec<Game>,
    due: VecDeque<Pattern>,
    /// A place among the patterns.
    level: usize,
    /// The time on this puzzle, and when that was last read. It stands while a proof is shown.
    millis: u32,
    read_at: Option<u64>,
    pub answers: Vec<Answer>,
    pub is_answered: bool,
    is_single: bool,
}

async fn own_puzzle(game: Game) -> Option<Puzzle> {
    for finding in review(&game, &Default::default()).await.findings {
        if let Some(puzzle) =
            Puzzle::cut_from(&game.rewound(finding.step.index), finding.focus()).await
        {
            return Some(puzzle);
        }
    }
    None
}

impl DrillSession {
    /// Just one puzzle, with no limit of time.
    pub fn single(puzzle: Puzzle) -> Self {
        Self {
            chance: Chance::new(0),
            task: Job::Done(Task { puzzle, is_from_own_game: false }),
            own_games: Vec::new(),
            due: VecDeque::new(),
            level: 0,
            millis: 0,
            read_at: None,
            answers: Vec::new(),
            is_answered: false,
            is_single: true,
        }
    }

    /// It begins with the patterns that are due, a little below where the last run ended.
    pub fn run(records: &Records, due: Vec<Pattern>, seed: u64) -> Self {
        let last = records.journal().drills.last();
        let is_new = |entry: &&Entry| last.is_none_or(|last| entry.finished > last.at);
        let latest = records.history().every_game().rev().take_while(is_new);
        let mut session = Self {
            chance: Chance::new(seed),
            task: Job::new(std::future::pending()),
            own_games: latest
                .take(LATEST_GAMES)
                .filter_map(|entry| records.mines_game(entry))
                .take(OWN_GAMES)
                .collect(),
            due: due.into(),
            level: last.map_or(0, |last| (last.pattern as usize).saturating_sub(2)),
            millis: 0,
            read_at: None,
            answers: Vec::new(),
            is_answered: false,
            is_single: false,
        };
        session.next();
        session
    }

    pub fn next(&mut self) {
        let due = self.due.pop_front();
        let game = if due.is_none() { self.own_games.pop() } else { None };
        let pattern = due.unwrap_or(Pattern::VARIANTS[self.level]);
        let mut chance = Chance::new(self.chance.next_u64());
        self.task = Job::eager(async move {
            if let Some(game) = game
                && let Some(puzzle) = own_puzzle(game).await
            {
                return Task { puzzle, is_from_own_game: true };
            }
            let puzzle = Puzzle::generate(pattern.grade(), Some(pattern), &mut chance).await;
            Task { puzzle, is_from_own_game: false }
        });
        self.is_answered = false;
        self.millis = 0;
        self.read_at = None;
    }

    pub fn work(&mut self) -> bool {
        self.task.advance()
    }

    /// The puzzle on the screen, once it has been made.
    pub fn task(&self) -> Option<&Task> {
        self.task.result()
    }

    /// The answer to that puzzle.
    pub fn given_answer(&self) -> Option<&Answer> {
        if self.is_answered { self.answers.last() } else { None }
    }

    /// `None` for a single puzzle.
    pub fn millis_left(&self) -> Option<u32> {
        let spent = self.answers.iter().map(|answer| answer.millis).sum::<u32>();
        (!self.is_single).then(|| RUN_MILLIS.saturating_sub(spent + self.millis))
    }

    /// The puzzle on the screen may always be finished.
    pub fn is_over(&self) -> bool {
        self.is_answered && self.millis_left().unwrap_or(0) == 0
    }

    pub fn tick(&mut self, now: Moment) {
        if self.task().is_some() && !self.is_answered {
            let read_at = self.read_at.replace(now.steady).unwrap_or(now.steady);
            let passed = now.steady.saturating_sub(read_at);
            self.millis = (u64::from(self.millis) + passed).min(10 * u64::from(RUN_MILLIS)) as u32;
        }
    }

    pub fn pause(&mut self) {
        self.read_at = None;
    }

    pub fn answer(&mut self, square: Square, records: &mut Records, now: Moment) -> Option<Answer> {
        if self.is_answered {
            return None;
        }
        self.tick(now);
        let puzzle = &self.task.result()?.puzzle;
        let is_right = puzzle.safe.contains(&square);
        let millis = std::mem::take(&mut self.millis);
        records.note_drill(DrillAnswer { at: now.time, pattern: puzzle.pattern, millis, is_right });
        if !is_right {
            self.level = self.level.saturating_sub(1);
        } else if millis < QUICK_MILLIS {
            self.level = (self.level + 1) % Pattern::VARIANTS.len();
        }
        self.is_answered = true;
        self.answers.push(Answer { square, millis, is_right });
        self.answers.last().copied()
    }
}
