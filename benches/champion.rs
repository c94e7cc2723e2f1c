//! The Champion against Perfect: its wins, its time, and how true its chances are.
//! `GAMES` sets how many games are played.
#![expect(clippy::disallowed_types, reason = "benchmarks never run in the browser")]

use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::yatzy::{
    Game, Move, Player, Rules, Skill, Solution, Standing, play_turn, solve,
};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const COLD_GAMES: u32 = 20;

#[derive(Default)]
struct Tally {
    wins: f64,
    losses: f64,
    thinking: Duration,
    /// For each tenth: the positions, the sum of their chances, and the wins from them.
    tenths: [(f64, f64, f64); 10],
}

impl Tally {
    fn play(&mut self, seed: u64, solution: &Solution) {
        let mut game = Game::new(Rules::SCANDINAVIAN, vec![Player::default(); 2], seed);
        let mut chance = 0.5;
        for turn in 0..15 {
            play_turn(Skill::Perfect, &mut game, solution);
            let mut before = game.clone();
            let start = Instant::now();
            play_turn(Skill::Champion, &mut game, solution);
            self.thinking += start.elapsed();
            // One position from each game, so that they are independent.
            if turn == seed % 15 {
                before.play(Move { action: before.throw(), at: 0 }).unwrap();
                let (own, rivals) = Standing::at_table(before.cards(), 1);
                let hand = before.dice().unwrap().counts();
                chance = finish(solution.match_turn(own, &rivals)).advise(hand, 2)[0].expected;
            }
        }
        let won = match game.leaders()[..] {
            [seat] => seat as f64,
            _ => 0.5,
        };
        self.wins += f64::from(won == 1.0);
        self.losses += f64::from(won == 0.0);
        let tenth = &mut self.tenths[((chance * 10.0) as usize).min(9)];
        *tenth = (tenth.0 + 1.0, tenth.1 + chance, tenth.2 + won);
    }
}

fn main() -> ExitCode {
    let games: u32 = std::env::var("GAMES").map_or(200_000, |games| games.parse().unwrap());
    let solved = || finish(solve(Rules::SCANDINAVIAN, 1, Default::default()));
    let (mut seeds, mut cold, mut tally) =
        (Seeds::for_yatzy(1), Tally::default(), Tally::default());
    (0..COLD_GAMES).for_each(|_| cold.play(seeds.draw(), &solved()));
    let solution = solved();
    (0..games).for_each(|_| tally.play(seeds.draw(), &solution));

    let decided = tally.wins + tally.losses;
    let (share, margin) = (100.0 * tally.wins / decided, 98.0 / decided.sqrt());
    println!(
        "Champion, second seat: {share:.2}% ± {margin:.2} of {decided} decided games in {games}"
    );
    let [first, later] = [cold.thinking / COLD_GAMES, tally.thinking / games];
    println!("All its moves in a game: {first:.2?} in a first game, {later:.2?} over the run");
    let mut worst: f64 = 0.0;
    for (count, given, won) in tally.tenths {
        println!(
            "{count:7} positions given {:4.1}%: {:4.1}% won",
            100.0 * given / count,
            100.0 * won / count
        );
        worst = worst.max(100.0 * (given - won).abs() / count);
    }
    let is_met = share >= 51.3 && later.as_millis() < 10 && worst <= 2.0;
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
