//! Minesweeper's dimensions, and the ways into a game.

mod actions;
mod model;
mod moves;

use crate::covering::{Case, Dimension, Only, Space, shuffled};
use crate::sitting::Sitting;
use model::{Field, Place};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::matches::{Attempt, Deal};
use pipsweeper::internals::mines::{
    Action, Board, Game, Level, Move, Spec, Square, no_guess_board, uniform_board, write_text,
};
use pipsweeper::internals::records::{CustomBoard, GameKind, Play, Unranked};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::words::Text;
use std::collections::BTreeSet;

#[rustfmt::skip]
static SPACE: Space = Space {
    dimensions: &[
        Dimension("board", &["easy", "medium", "crowded"]),
        Dimension("fairness", &["classic", "no-guess", "lucky"]),
        Dimension("ending", &["cleared", "flagged", "lost"]),
        Dimension("help", &["none", "hint", "odds", "undo", "any board"]),
        Dimension("origin", &["new", "daily", "code", "file", "retry", "play on", "match"]),
        Dimension("break", &["none", "restart", "move to another device"]),
        Dimension("device", &["desktop", "phone"]),
    ],
    limits: &[
        Only(Dimension("origin", &["daily"]), Dimension("board", &["medium"])),
        Only(Dimension("fairness", &["lucky"]), Dimension("ending", &["cleared", "lost"])),
    ],
};

#[test]
fn every_pair_holds_in_minesweeper() {
    SPACE.check(|case| {
        let mut playing = Playing::begin(case);
        playing.play_to_the_end();
        for (name, action) in shuffled(&mut playing.sitting.chance, actions::ALL) {
            println!("    {name}");
            action(&mut playing);
        }
    });
}

struct Playing<'a> {
    sitting: Sitting<'a>,
    field: Field,
    /// The timer, which runs from the first dig.
    millis: u32,
    /// Digs that were not certainly safe while no square was.
    guesses: usize,
    has_hit_a_mine: bool,
}

fn square((x, y): Place) -> Square {
    Square::new(x, y)
}

fn place(square: Square) -> Place {
    (square.x, square.y)
}

fn mines_of(board: &Board) -> BTreeSet<Place> {
    board.mines().map(place).collect()
}

/// A friend's game, won without a flag.
fn cleared(board: &Board) -> Game {
    let mut game = Game::on_board(board.clone(), true);
    let safe = board.size().squares().filter(|&it| !board.is_mine(it));
    for (square, at) in board.first().into_iter().chain(safe).zip((0..).step_by(500)) {
        // A square that an opening has uncovered is refused.
        let _ = game.play(Move { action: Action::Dig, square, at });
    }
    game
}

impl<'a> Playing<'a> {
    fn begin(case: &'a Case) -> Self {
        let mut sitting = Sitting::new(case);
        let (level, spec) = match case.value("board") {
            "easy" => (Level::Easy, Spec::EASY),
            "medium" => (Level::Medium, Spec::MEDIUM),
            "crowded" => (Level::Custom, Spec::new(8, 7, 14).unwrap()),
            other => unreachable!("{other}"),
        };
        let first = spec.size().centre();
        let board = match case.value("fairness") {
            "no-guess" => finish(no_guess_board(spec, first, case.seed)).unwrap(),
            _ => uniform_board(spec, first, case.seed),
        };
        let board = board.with_first(Some(first));
        let driver = &mut sitting.driver;
        driver.set(|settings| {
            settings.level = level;
            settings.custom = CustomBoard::new(8, 7, 14);
            settings.no_guess = case.is("fairness", "no-guess");
            settings.is_lucky = case.is("fairness", "lucky");
        });
        let reason = match case.value("origin") {
            "new" => {
                driver.start(GameKind::Mines);
                None
            }
            "daily" => {
                driver.follow(&[Text::DailyTitle, Text::DailyMines]);
                Some(Unranked::Daily)
            }
            "code" => {
                driver.paste(&Shared::Mines(board).code());
                Some(Unranked::Code)
            }
            "file" => {
                driver.drop_file("board.txt", write_text(&board).into_bytes());
                Some(Unranked::File)
            }
            "retry" | "play on" => {
                driver.start(GameKind::Mines);
                sitting.adopt(GameKind::Mines);
                sitting.driver.clear_board();
                sitting.open_details();
                if case.is("origin", "retry") {
                    sitting.driver.follow(&[Text::DetailsRetry]);
                } else {
                    sitting.driver.follow(&[Text::DetailsReplay]);
                    sitting.driver.key(Key::Home);
                    sitting.driver.follow(&[
                        Text::ReplayOn,
                        Text::ReplayPlayOn,
                        Text::ReplayPlayOn,
                    ]);
                }
                Some(Unranked::Retry)
            }
            "match" => {
                let theirs = Attempt::Mines(cleared(&board));
                sitting.join(Deal::Mines { board, flag_wins: true }, &theirs);
                Some(Unranked::Challenge)
            }
            other => unreachable!("{other}"),
        };
        sitting.unranked.extend(reason);
        sitting.adopt(GameKind::Mines);
        let size = spec.size();
        let field =
            Field { width: size.width() as u8, height: size.height() as u8, ..Field::default() };
        let mut playing = Self { sitting, field, millis: 0, guesses: 0, has_hit_a_mine: false };
        playing.dig_first(spec.mines());
        playing
    }

    /// The game as it is stored, finished or not.
    fn game(&mut self) -> Game {
        if let Some(Play::Mines(play)) = self.sitting.unfinished() {
            return play.game;
        }
        let entry = self.sitting.entry();
        self.sitting.driver.records().mines_game(&entry).expect("a game that replays")
    }

    /// A given board's mines never move.
    fn is_lucky(&self) -> bool {
        let case = self.sitting.case;
        case.is("fairness", "lucky") && (case.is("origin", "new") || case.is("origin", "play on"))
    }

    fn is_no_guess(&self) -> bool {
        self.sitting.case.is("fairness", "no-guess") || self.sitting.case.is("origin", "daily")
    }

    fn is_won(&self) -> bool {
        !self.sitting.case.is("ending", "lost")
    }

    fn time(&self) -> String {
        format!("{}.{:03} s", self.millis / 1000, self.millis % 1000)
    }
}
