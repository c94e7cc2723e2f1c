//! The computer players. They see what a person sees, and remember nothing.

use super::habits::{Amateur, Habits};
use super::solver::{MatchTurn, Standing, Turn};
use super::{Action, Choice, Dice, Game, Move, Places, Player, Skill, Solution};
use crate::job::finish;

/// What a computer has worked out for one turn.
enum Plan {
    ByHabit(Box<Amateur>),
    ForMean(Box<Turn>),
    ForMatch(Box<MatchTurn>),
}

impl Plan {
    async fn new(skill: Skill, game: &Game, solution: &Solution) -> Self {
        let habits = match skill {
            Skill::Easy => Habits::easy(game.rules()),
            Skill::Normal => Habits::normal(game.rules()),
            Skill::Perfect => return Self::for_mean(game, solution).await,
            Skill::Champion => return Self::for_match(game, solution).await,
        };
        Self::ByHabit(Amateur::new(habits, game.card(), solution).await.into())
    }

    async fn for_mean(game: &Game, solution: &Solution) -> Self {
        Self::ForMean(solution.turn(game.card(), 1.0).await.into())
    }

    async fn for_match(game: &Game, solution: &Solution) -> Self {
        let own = Standing::of_seat(game, game.seat()).playing_to_win();
        let rivals = Standing::of_rivals(game, game.seat());
        if !solution.can_play_to_win(own, &rivals) {
            return Self::for_mean(game, solution).await;
        }
        Self::ForMatch(solution.match_turn(own, &rivals).await.into())
    }

    fn step(&self, game: &Game) -> Option<Action> {
        let Some(dice) = game.dice() else {
            return Some(game.throw());
        };
        let hand = dice.counts();
        let choice = match self {
            Self::ByHabit(amateur) => amateur.choose(
                hand,
                dice.counts_at(held_at_last_throw(game)),
                game.throws_left(),
            )?,
            Self::ForMean(turn) => turn.advise(hand, game.throws_left()).first()?.choice,
            Self::ForMatch(turn) => turn.advise(hand, game.throws_left()).first()?.choice,
        };
        let action = match choice {
            Choice::Keep(_) => game.throw(),
            Choice::Score(row) => Action::Score(row),
        };
        let places = choice.places_to_hold(dice, game);
        Some(if places == game.held() { action } else { Action::Hold(places) })
    }
}

impl Choice {
    /// What must be held before this choice is made with the game's dice.
    pub fn places_to_hold(self, dice: Dice, game: &Game) -> Places {
        match self {
            Self::Keep(keep) => dice.places_of(keep, game.held()),
            Self::Score(_) if game.rules().scores_held_only => game.rules().all_places(),
            Self::Score(_) => game.held(),
        }
    }
}

fn held_at_last_throw(game: &Game) -> Places {
    let latest_first = game.moves().iter().rev().map(|step| step.action);
    let mut before_throw = latest_first.skip_while(|action| !matches!(action, Action::Throw(_)));
    match before_throw.find(|action| !matches!(action, Action::Throw(_))) {
        Some(Action::Hold(places)) => places,
        _ => Places::NONE,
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
