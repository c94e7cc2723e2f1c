//! Minesweeper positions from play.

use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;

/// Each position of a game that digs all certain squares at each step, or else the best guess.
pub fn of_game(spec: Spec, seed: u64) -> impl Iterator<Item = Position> {
    let mut digs = vec![Square::new(3, 3)];
    let mut game = Game::on_board(uniform_board(spec, digs[0], seed), false);
    std::iter::from_fn(move || {
        for &square in &digs {
            // A flood may have opened the square already.
            let _ = game.play(Move { action: Action::Dig, square, at: 0 });
        }
        let position = (game.state() == State::Playing).then(|| game.position())?;
        digs = finish(analyse(position.clone())).expect("it comes from play").safe;
        if digs.is_empty() {
            digs.extend(finish(best(position.clone())).expect("it comes from play"));
        }
        Some(position)
    })
}
