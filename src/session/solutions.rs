//! The solved rule sets and the reviews made with them. Each starts when it is first wanted.

use crate::job::Job;
use crate::records::Records;
use crate::yatzy::{Game, Review, Rules, Solution, review, solve};
use std::cell::Cell;
use std::rc::Rc;

/// The reviews of one game, as many as it can have players, and a few more.
const KEPT_REVIEWS: usize = 2 * Game::MAX_PLAYERS;

/// A table takes several megabytes.
const KEPT_SOLUTIONS: usize = 4;

struct Solving {
    rules: Rules,
    progress: Rc<Cell<f32>>,
    job: Job<Rc<Solution>>,
}

struct Reviewing {
    id: String,
    seat: usize,
    game: Game,
    job: Option<Job<Rc<Review>>>,
}

pub struct Solutions {
    threads: usize,
    solving: Vec<Solving>,
    reviewing: Vec<Reviewing>,
}

impl Solutions {
    pub fn new(threads: usize) -> Self {
        Self { threads: threads.max(1), solving: Vec::new(), reviewing: Vec::new() }
    }

    /// The solution, or else how far the solving has come.
    pub fn get(&mut self, &rules: &Rules) -> Result<Rc<Solution>, f32> {
        if let Some(known) = self.solving.iter().find(|it| it.rules == rules) {
            return known.job.result().cloned().ok_or(known.progress.get());
        }
        self.solving.drain(..self.solving.len().saturating_sub(KEPT_SOLUTIONS - 1));
        let progress = Rc::new(Cell::new(0.0));
        let work = solve(rules, self.threads, progress.clone());
        self.solving.push(Solving {
            rules,
            progress,
            job: Job::new(async { Rc::new(work.await) }),
        });
        Err(0.0)
    }

    /// Takes a solution that was made elsewhere.
    #[cfg(feature = "internals")]
    pub fn adopt(&mut self, solution: Rc<Solution>) {
        let rules = *solution.rules();
        self.solving.push(Solving { rules, progress: Rc::default(), job: Job::Done(solution) });
    }

    /// How far the solving has come, while it is not done. It starts nothing.
    pub fn progress(&self, rules: &Rules) -> Option<f32> {
        match self.solving.iter().find(|it| it.rules == *rules) {
            Some(known) => known.job.result().is_none().then(|| known.progress.get()),
            None => Some(0.0),
        }
    }

    /// The review of a finished game's seat, or else how far it has come. It starts nothing.
    pub fn reviewed(&self, id: &str, game: &Game, seat: usize) -> Result<Rc<Review>, f32> {
        let known = self.reviewing.iter().find(|it| it.id == id && it.seat == seat);
        let review = known.and_then(|it| it.job.as_ref()?.result());
        review.cloned().ok_or_else(|| self.progress(game.rules()).unwrap_or(1.0))
    }

    /// Queues the review of a finished game's seat, unless it is done or under way.
    pub fn start_review(&mut self, id: &str, game: &Game, seat: usize) {
        if self.reviewed(id, game, seat).is_ok() {
            return;
        }
        if !self.reviewing.iter().any(|it| it.id == id && it.seat == seat) {
            self.reviewing.drain(..self.reviewing.len().saturating_sub(KEPT_REVIEWS));
            self.reviewing.push(Reviewing {
                id: id.to_owned(),
                seat,
                game: game.clone(),
                job: None,
            });
        }
        let _ = self.get(game.rules());
    }

    /// Runs one slice. A finished review is noted for the statistics.
    pub fn work(&mut self, records: &mut Records) -> bool {
        if self.solving.iter_mut().any(|it| it.job.advance()) {
            return true;
        }
        for Reviewing { id, seat, game, job } in &mut self.reviewing {
            let solved = self.solving.iter().find(|it| it.rules == *game.rules());
            let Some(solution) = solved.and_then(|it| it.job.result()) else {
                continue;
            };
            let job = job.get_or_insert_with(|| {
                let work = review(game.clone(), *seat, solution.clone());
                Job::new(async { Rc::new(work.await) })
            });
            if job.advance() {
                let player =
                    records.history().find(id).and_then(|it| it.yatzy()?.players.get(*seat));
                if let Some(review) = job.result()
                    && game.can_review(*seat)
                    && player.is_some_and(|it| it.lost_tenths.is_none() && it.is_person())
                {
                    records.note_review(id, *seat, review.mistakes);
                }
                return true;
            }
        }
        false
    }
}
