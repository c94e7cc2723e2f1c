//! Short ways to the end of a game of Minesweeper.

use crate::device::act;
use pipsweeper::internals::mines;
use pipsweeper::internals::records::MinesPlay;

/// The game, with every safe square dug.
pub fn won(mut play: MinesPlay) -> MinesPlay {
    let board = play.game.board().expect("a laid board").clone();
    for square in board.size().squares().filter(|&square| !board.is_mine(square)) {
        act(&mut play, mines::Action::Unmark, square);
        act(&mut play, mines::Action::Dig, square);
    }
    play
}

/// The game, with a mine dug.
pub fn lost(mut play: MinesPlay) -> MinesPlay {
    let mine = play.game.board().and_then(|board| board.mines().next()).expect("a laid board");
    act(&mut play, mines::Action::Unmark, mine);
    act(&mut play, mines::Action::Dig, mine);
    play
}
