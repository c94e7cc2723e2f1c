//! The computer players. They see what a person sees, and remember nothing.

use super::solver::Turn;
use super::{Action, Advice, Choice, Counts, Game, Move, Places, Player, Skill, Solution};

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
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self { foresight: 0.3, daring: 0.52, fondness: 0.12 },
            Skill::Normal => Self { foresight: 0.6, daring: 0.7, fondness: 0.06 },
            Skill::Perfect => Self { foresight: 1.0, daring: 1.0, fondness: 0.0 },
        }
    }

    fn choose(self, turn: &Turn<'_>, hand: Counts, throws_left: u8) -> Option<Choice> {
        let gain = |advice: Advice| advice.expected - turn.floor();
        let (mut row, mut keep) = (None, None::<(Advice, f64)>);
        for advice in turn.advise(hand, throws_left) {
            match advice.choice {
                Choice::Score(_) => row = row.or(Some(advice)),
                Choice::Keep(dice) => {
                    let matched: u8 = dice.faces_with(2).map(|face| dice.of(face)).sum();
                    let appeal = gain(advice) * (1.0 + self.fondness * f64::from(matched));
                    if keep.is_none_or(|(_, most)| appeal > most) {
                        keep = Some((advice, appeal));
                    }
                }
            }
        }
        let row = row?;
        let keep = keep.filter(|&(keep, _)| self.daring * gain(keep) > gain(row));
        Some(keep.map_or(row.choice, |(keep, _)| keep.choice))
    }

    fn step(self, game: &Game, turn: &Turn<'_>) -> Option<Action> {
        let Some(dice) = game.dice() else {
            return Some(game.throw());
        };
        let (places, action) = match self.choose(turn, dice.counts(), game.throws_left())? {
            Choice::Keep(keep) => (dice.places_of(keep, game.held()), game.throw()),
            Choice::Score(row) if game.rule_set().rules().scores_held_only => {
                (Places::ALL, Action::Score(row))
            }
            Choice::Score(row) => (game.held(), Action::Score(row)),
        };
        Some(if places == game.held() { action } else { Action::Hold(places) })
    }
}

/// The next step of the player in turn, or `None` when the game is over.
pub fn computer_move(skill: Skill, game: &Game, solution: &Solution) -> Option<Action> {
    if game.is_over() {
        return None;
    }
    let habits = Habits::of(skill);
    habits.step(game, &solution.turn(game.card(), habits.foresight))
}

/// A whole game of one player: the steps of [`computer_move`], with each turn weighed only once.
pub fn autoplay(skill: Skill, seed: u64, solution: &Solution) -> Game {
    let rule_set = solution.rule_set();
    let habits = Habits::of(skill);
    let player = Player { name: String::new(), computer: Some(skill) };
    let mut game = Game::new(rule_set, vec![player], seed);
    for _ in rule_set.rules().rows.iter() {
        let turn = solution.turn(game.card(), habits.foresight);
        while let Some(action) = habits.step(&game, &turn) {
            let played = game.play(Move { action, at: 0 });
            debug_assert!(played.is_ok());
            if played.is_err() || game.dice().is_none() {
                break;
            }
        }
    }
    game
}
