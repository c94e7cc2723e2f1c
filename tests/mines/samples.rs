//! Positions to test on.

use crate::grids::grid;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::{Job, finish};
use pipsweeper::internals::mines::*;

/// Four mines wall off the two squares at the top left, of which one is a mine.
pub const WALLED_COIN_FLIP: &str = "
    ??????????????
    14????????????
    03????????????
    02????????????";

/// `?` is hidden and `F` flagged.
pub fn position(mines: usize, text: &str) -> Position {
    let (size, letter) = grid(text);
    Position::new(size, mines, |square| match letter(square) {
        b'?' => Cell::Hidden,
        b'F' => Cell::Flagged,
        digit => Cell::Open(digit - b'0'),
    })
}

pub fn hidden(position: &Position) -> Vec<Square> {
    position
        .size()
        .squares()
        .filter(|&square| !matches!(position.cell(square), Cell::Open(_)))
        .collect()
}

/// A random board with these percentages of mines, and of its safe squares open.
pub fn scattered(size: Size, mined: u32, opened: u32, chance: &mut Chance) -> (Board, Position) {
    let board = Board::new(size, size.squares().filter(|_| chance.below(100) < mined));
    let position = Position::new(size, board.mine_count(), |square| match board.number(square) {
        Some(number) if chance.below(100) < opened => Cell::Open(number),
        _ if chance.below(5) == 0 => Cell::Flagged,
        _ => Cell::Hidden,
    });
    (board, position)
}

/// A possible position of any shape, with flags right and wrong and at most `most` hidden squares.
pub fn small(most: usize, chance: &mut Chance) -> Position {
    loop {
        let size = Size::new(1 + chance.below(7) as usize, 1 + chance.below(5) as usize).unwrap();
        let (_, position) = scattered(size, 10 + chance.below(35), 20 + chance.below(70), chance);
        if hidden(&position).len() <= most && opens_anything(&position) {
            return position;
        }
    }
}

fn opens_anything(position: &Position) -> bool {
    hidden(position).len() < position.size().area()
}

/// Plays a board to its end, and shows each position to `choose`.
pub fn play(board: &Board, mut choose: impl FnMut(&Game) -> Vec<(Action, Square)>) -> State {
    let mut game = Game::on_board(board.clone(), false);
    let mut moves = vec![(Action::Dig, board.first().unwrap())];
    loop {
        let before = game.moves().len();
        for (action, square) in moves {
            // An earlier flood may have opened the square.
            let _ = game.play(Move { action, square, at: 0 });
        }
        assert!(
            game.moves().len() > before,
            "no progress in\n{}",
            write_position(&game.position())
        );
        if game.state() != State::Playing {
            return game.state();
        }
        moves = choose(&game);
    }
}

/// Digs every certain square, or else the best guess.
pub fn sound_moves(position: Position) -> Vec<(Action, Square)> {
    let mut digs = finish(analyse(position.clone())).unwrap().safe;
    if digs.is_empty() {
        digs.extend(finish(best(position)).unwrap());
    }
    digs.into_iter().map(|square| (Action::Dig, square)).collect()
}

/// The result of sliced work, and how many slices it took.
pub fn sliced<T: Clone>(work: impl Future<Output = T> + 'static) -> (T, usize) {
    let mut job = Job::new(work);
    let slices = std::iter::from_fn(|| job.advance().then_some(())).count();
    (job.result().unwrap().clone(), slices)
}
