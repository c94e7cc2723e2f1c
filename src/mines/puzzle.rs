//! Small positions with a proven safe square.

use super::solver::{Known, Logic};
use super::{
    Action, Board, Cell, Game, Grade, Hint, Move, Pattern, Position, Size, Square, State, analyse,
    hint_near,
};
use crate::chance::Chance;
use crate::job::Pace;

pub const SIZE: Size = Size::new(7, 6).unwrap();
/// A rare pattern is looked for on this many boards, and then any of its grade will do.
const MOST_BOARDS: usize = 3_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    pub pattern: Pattern,
    pub proof: Hint,
    /// Every right answer.
    pub safe: Vec<Square>,
}

/// The grade of a position's easiest safe square, and the safe squares of that grade.
async fn easiest(position: &Position) -> Option<(Grade, Vec<Square>)> {
    let mut logic = Logic::new(position).ok()?;
    for grade in [Grade::Simple, Grade::Patterns] {
        logic.reason(grade).ok()?;
        let safe: Vec<Square> = logic.all(Known::Safe).map(|place| logic.square(place)).collect();
        if !safe.is_empty() {
            return Some((grade, safe));
        }
    }
    let safe = analyse(position.clone()).await.ok()?.safe;
    (!safe.is_empty()).then_some((Grade::Deep, safe))
}

fn dig(game: &mut Game, squares: impl IntoIterator<Item = Square>) {
    for square in squares {
        // A flood may have opened it already.
        let _ = game.play(Move { action: Action::Dig, square, at: 0 });
    }
}

impl Puzzle {
    /// `None` if no square is certainly safe.
    pub async fn of(position: Position) -> Option<Self> {
        let proof = hint_near(position.clone(), position.size().centre()).await.ok()?;
        let safe = analyse(position.clone()).await.ok()?.safe;
        let pattern = proof.pattern().filter(|_| !proof.last.safe.is_empty())?;
        Some(Self { pattern, position, proof, safe })
    }

    /// Digs all that is easier than the grade, in the hope that the grade is then needed.
    async fn reached_from(mut game: Game, wanted: Grade) -> Option<Self> {
        while game.state() == State::Playing {
            match easiest(&game.position()).await? {
                (grade, safe) if grade < wanted => dig(&mut game, safe),
                (grade, _) if grade == wanted => return Self::of(game.position()).await,
                _ => break,
            }
        }
        None
    }

    /// A position of exactly this grade, with the pattern if one is asked for and can be met.
    pub async fn generate(grade: Grade, pattern: Option<Pattern>, chance: &mut Chance) -> Self {
        let mut pace = Pace::default();
        let mut boards = 0;
        loop {
            boards += 1;
            pace.spend(30_000).await;
            let first = SIZE.square(chance.below(SIZE.area() as u32) as usize);
            let board = Board::new(
                SIZE,
                SIZE.squares().filter(|it| !it.touches(first) && chance.below(100) < 26),
            );
            let mut game = Game::on_board(board.clone(), false);
            dig(&mut game, [first]);
            if pattern == Some(Pattern::Corner) {
                // A flood alone leaves numbers side by side.
                let lone = SIZE.squares().filter(|&it| !board.is_mine(it) && chance.below(5) == 0);
                dig(&mut game, lone);
            }
            if let Some(puzzle) = Self::reached_from(game, grade).await
                && puzzle.has_enough_wrong_answers()
                && (pattern.is_none_or(|it| it == puzzle.pattern) || boards > MOST_BOARDS)
            {
                return puzzle;
            }
        }
    }

    /// At least as many as right ones, so that a blind tap is no good bet.
    fn has_enough_wrong_answers(&self) -> bool {
        self.position.cells().iter().filter(|&&cell| cell == Cell::Hidden).count()
            >= 2 * self.safe.len()
    }

    /// The part of a game around a square, as a board of its own, if that is as hard as the game was.
    pub async fn cut_from(game: &Game, middle: Square) -> Option<Self> {
        let board = game.board()?;
        let position = game.position();
        let (grade, _) = easiest(&position).await?;
        let cut = board.size().part_around(middle, SIZE);
        let size = cut.size;
        let whole = |square| cut.on_board(square);
        let mut part = Game::on_board(
            Board::new(size, size.squares().filter(|&it| board.is_mine(whole(it)))),
            false,
        );
        dig(
            &mut part,
            size.squares().filter(|&it| matches!(position.cell(whole(it)), Cell::Open(_))),
        );
        Self::reached_from(part, grade).await.filter(Self::has_enough_wrong_answers)
    }
}
