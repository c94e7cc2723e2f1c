//! A game between computers, with the luck of its throws taken out of the result.
//!
//! A throw's luck is the chance to win after it, less the exact mean of that chance over all the
//! ways in which it could have fallen. So luck averages zero however wrong the chances are, and a
//! result less its luck has the mean of the result itself, with a small part of its scatter.

use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{
    Action, Advice, Choice, Game, Player, Skill, Solution, Standing, play_turn,
};

pub struct Played {
    /// For each seat: 1 for a win, a half for a shared one, and 0.
    pub results: Vec<f64>,
    /// For each seat, of all the throws so far.
    pub luck: Vec<f64>,
    pub is_tie: bool,
    pub claims: Vec<Claim>,
}

/// A chance that a player could have been shown.
pub struct Claim {
    pub seat: usize,
    pub chance: f64,
    pub place: Place,
    luck_before: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Chart,
    Hint,
}

impl Played {
    pub fn new(skills: &[Skill], seed: u64, solution: &Solution) -> Self {
        let player = |&skill| Player { computer: Some(skill), ..Player::default() };
        let mut game = Game::new(*solution.rules(), skills.iter().map(player).collect(), seed);
        let luck = vec![0.0; skills.len()];
        let mut played = Self { results: Vec::new(), luck, is_tie: false, claims: Vec::new() };
        while !game.is_over() {
            let before = game.clone();
            play_turn(skills[game.seat()], &mut game, solution);
            played.follow_turn(before, &game, solution);
        }
        let leaders = game.leaders();
        played.is_tie = leaders.len() > 1;
        let prize = if played.is_tie { 0.5 } else { 1.0 };
        played.results = (0..skills.len())
            .map(|seat| if leaders.contains(&seat) { prize } else { 0.0 })
            .collect();
        played
    }

    /// What came of a claim, less the luck since it was made.
    pub fn outcome(&self, claim: &Claim) -> f64 {
        self.results[claim.seat] - (self.luck[claim.seat] - claim.luck_before)
    }

    fn claim(&mut self, seat: usize, chance: f64, place: Place) {
        self.claims.push(Claim { seat, chance, place, luck_before: self.luck[seat] });
    }

    fn follow_turn(&mut self, mut game: Game, after: &Game, solution: &Solution) {
        let mover = game.seat();
        let mut chances = Vec::new();
        for seat in 0..game.players().len() {
            let rivals = Standing::of_rivals(&game, seat);
            chances.push(finish(solution.win_chance(Standing::of_seat(&game, seat), &rivals)));
            self.claim(seat, chances[seat], Place::Chart);
        }
        // What the mover gains, the others are taken to lose in step with their chances.
        let others = chances.iter().sum::<f64>() - chances[mover] + 1e-9;
        let share = |seat: usize| if seat == mover { 1.0 } else { -chances[seat] / others };

        let rivals = Standing::of_rivals(&game, mover);
        let turn = finish(solution.match_turn(Standing::of_seat(&game, mover), &rivals));
        let mut advice = Vec::<Advice>::new();
        for &step in &after.moves()[game.moves().len()..] {
            let choice = match (step.action, game.dice()) {
                (Action::Throw(_), Some(dice)) => Some(Choice::Keep(dice.counts_at(game.held()))),
                (Action::Score(row), _) => Some(Choice::Score(row)),
                _ => None,
            };
            let mut expected = turn.prospect();
            if let Some(choice) = choice {
                let chosen = advice.iter().find(|it| it.choice == choice);
                expected = chosen.expect("a legal choice").expected;
                self.claim(mover, expected, Place::Hint);
            }
            game.play(step).expect("it has been played");
            if let (Action::Throw(_), Some(dice)) = (step.action, game.dice()) {
                advice = turn.advise(dice.counts(), game.throws_left());
                for (seat, luck) in self.luck.iter_mut().enumerate() {
                    *luck += share(seat) * (advice[0].expected - expected);
                }
            }
        }
    }
}
