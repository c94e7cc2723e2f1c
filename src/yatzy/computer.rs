//! The computer players. They see what a person sees, and remember nothing.

use super::solver::{MatchTurn, Standing, Turn};
use super::{Action, Advice, Choice, Counts, Die, Game, Move, Player, Row, Skill, Solution};
use crate::job::finish;

/// How a player misjudges. The same dice on the same card always bring the same mistake.
#[derive(Clone, Copy)]
struct Habits {
    /// The weight of later turns. With little of it, a player grabs points, spends Chance early
    /// and neglects the bonus.
    foresight: f64,
    /// The weight of what another throw may bring. With little of it, a player takes a fair
    /// score while there are throws left.
    daring: f64,
    /// How much better a keep looks for each die in it that matches another. With much of it, a
    /// player clings to a pair that should be broken up.
    fondness: f64,
    /// How much better a keep looks for each five or six in it.
    greed: f64,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { foresight: 0.0, daring: 0.88, fondness: 0.6, greed: 0.1 },
            Skill::Normal => Self { foresight: 0.3, daring: 0.85, fondness: 0.1, greed: 0.05 },
            Skill::Perfect | Skill::Champion => {
                Self { foresight: 1.0, daring: 1.0, fondness: 0.0, greed: 0.0 }
            }
        }
    }

    fn choose(self, turn: &Turn, hand: Counts, throws_left: u8) -> Option<Choice> {
        let gain = |advice: &Advice| advice.expected - turn.floor();
        let advice = turn.advise(hand, throws_left);
        let row = advice.iter().find(|advice| matches!(advice.choice, Choice::Score(_)))?;
        // Nobody is content with Chance.
        let daring = if row.choice == Choice::Score(Row::Chance) { 1.0 } else { self.daring };
        if daring * gain(&advice[0]) <= gain(row) {
            return Some(row.choice);
        }
        let mut favourite = row.choice;
        let mut most = 0.0;
        for advice in &advice {
            if let Choice::Keep(keep) = advice.choice {
                let appeal = gain(advice) * self.charm(keep);
                if appeal > most {
                    favourite = advice.choice;
                    most = appeal;
                }
            }
        }
        Some(favourite)
    }

    /// How many times its worth a keep looks.
    fn charm(self, keep: Counts) -> f64 {
        let matched: u8 = keep.faces_with(2).map(|face| keep.of(face)).sum();
        let high: u8 = Die::ALL[4..].iter().map(|&face| keep.of(face)).sum();
        1.0 + self.fondness * f64::from(matched) + self.greed * f64::from(high)
    }
}

/// What a computer has worked out for one turn.
enum Plan {
    ForMean(Habits, Box<Turn>),
    ForMatch(MatchTurn),
}

impl Plan {
    async fn new(skill: Skill, game: &Game, solution: &Solution) -> Self {
        if skill == Skill::Champion && game.players().len() > 1 {
            let (own, rivals) = Standing::at_table(game.cards(), game.seat());
            return Self::ForMatch(solution.match_turn(own, &rivals).await);
        }
        let habits = Habits::of(skill);
        Self::ForMean(habits, solution.turn(game.card(), habits.foresight).await.into())
    }

    fn step(&self, game: &Game) -> Option<Action> {
        let Some(dice) = game.dice() else {
            return Some(game.throw());
        };
        let choice = match self {
            Self::ForMean(habits, turn) => {
                habits.choose(turn, dice.counts(), game.throws_left())?
            }
            Self::ForMatch(turn) => turn.advise(dice.counts(), game.throws_left()).first()?.choice,
        };
        let (places, action) = match choice {
            Choice::Keep(keep) => (dice.places_of(keep, game.held()), game.throw()),
            Choice::Score(row) if game.rules().scores_held_only => {
                (game.rules().all_places(), Action::Score(row))
            }
            Choice::Score(row) => (game.held(), Action::Score(row)),
        };
        Some(if places == game.held() { action } else { Action::Hold(places) })
    }
}

/// The next step of the player in turn, or `None` when the game is over.
pub async fn computer_move(skill: Skill, game: &Game, solution: &Solution) -> Option<Action> {
    if game.is_over() {
        return None;
    }
    Plan::new(skill, game, solution).await.step(game)
}

/// The steps of [`computer_move`] up to a scoring, with the turn weighed only once.
pub fn play_turn(skill: Skill, game: &mut Game, solution: &Solution) {
    let plan = finish(Plan::new(skill, game, solution));
    while let Some(action) = plan.step(game) {
        let played = game.play(Move { action, at: 0 });
        debug_assert!(played.is_ok());
        if played.is_err() || game.dice().is_none() {
            break;
        }
    }
}

/// A whole game between computers.
pub fn play_match(skills: &[Skill], seed: u64, solution: &Solution) -> Game {
    let players = skills.iter().map(|&skill| Player { name: String::new(), computer: Some(skill) });
    let mut game = Game::new(*solution.rules(), players.collect(), seed);
    for _ in solution.rules().rows().iter() {
        for &skill in skills {
            play_turn(skill, &mut game, solution);
        }
    }
    game
}

pub fn autoplay(skill: Skill, seed: u64, solution: &Solution) -> Game {
    play_match(&[skill], seed, solution)
}

/// The mean and the spread of many scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scores {
    games: f64,
    sum: f64,
    squares: f64,
}

impl Scores {
    pub fn add(&mut self, score: u16) {
        let score = f64::from(score);
        self.games += 1.0;
        self.sum += score;
        self.squares += score * score;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.games.max(1.0)
    }

    /// The sample's standard deviation; zero for a single game.
    pub fn stddev(&self) -> f64 {
        ((self.squares - self.sum * self.mean()) / (self.games - 1.0).max(1.0)).max(0.0).sqrt()
    }
}
