//! The tour's stops in Any board.

use super::{Tour, take_part};
use crate::any_board::{EASY, SMUDGED, bring_screenshot, settle_doubts};
use crate::cut_boards::without_right_margin;
use crate::drawn::{position, screenshot};
use crate::driver::{DESKTOP, PHONE, screen};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{
    Action, Cell, Game, Move, Position, Spec, analyse, uniform_board, write_position,
};
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::ui::host::Screen;
use pipsweeper::internals::words::Text;

/// A Hard game, some way in, with its certain mines flagged.
fn hard_position() -> Position {
    let first = Spec::HARD.size().centre();
    let mut game = Game::on_board(uniform_board(Spec::HARD, first, 3), false);
    let mut moves = vec![(Action::Dig, first)];
    for _ in 0..12 {
        for (action, square) in moves {
            // An earlier flood may have opened the square.
            let _ = game.play(Move { action, square, at: 0 });
        }
        moves = finish(analyse(game.position()))
            .unwrap()
            .safe
            .iter()
            .map(|&it| (Action::Dig, it))
            .collect();
    }
    let seen = game.position();
    let mines = finish(analyse(seen.clone())).unwrap().mines;
    Position::new(
        seen.size(),
        99,
        |it| if mines.contains(&it) { Cell::Flagged } else { seen.cell(it) },
    )
}

impl Tour {
    fn any_board(&mut self) {
        self.visit(&[Text::GameMines, Text::CommonMore]);
        self.visit(&[Text::AnyTitle]);
        self.visit(&[Text::AnyBuild]);
        self.visit(&[Text::CommonOk]);
        self.driver.write("13");
        self.driver.key(Key::Down);
        self.driver.write("0");
        self.look("numbers that clash");

        self.driver.send(&[screenshot(&position(10, EASY), &SMUDGED)]);
        self.look("doubtful squares");
        self.visit(&[Text::AnySolve]);
        self.visit(&[Text::MinesOdds]);

        bring_screenshot(&mut self.driver, &hard_position());
        self.look("a Hard screenshot");
        self.visit(&[Text::AnyWhy]);
        self.visit(&[Text::CommonClose, Text::MinesOdds]);
        self.visit(&[Text::AnyEdit]);
        self.visit(&[Text::AnySolve, Text::MatchSend]);
        self.visit(&[Text::AnyConfirm]);

        let rows = Vec::from_iter(EASY.split_whitespace().skip(2)).join(" ");
        self.driver.send(&[without_right_margin(&position(10, &rows))]);
        settle_doubts(&mut self.driver, &position(10, &rows));
        self.look("a cut board");
        self.driver.press(Text::AnyNotCut);
        settle_doubts(&mut self.driver, &position(10, &rows));
        self.visit(&[Text::AnySetTotal]);
        self.driver.key(Key::Escape);

        self.driver.paste(&write_position(&position(3, "???? ???? 1??? ????")));
        self.look("a guess");
        self.driver.key(Key::Escape);
        self.look("with Continue");
        self.driver.go_home();
    }
}

#[test]
fn any_board_fits_phones() {
    let sideways = Screen { insets: [141, 0, 141, 63], ..screen(2532, 1170, 3.0) };
    take_part("any-board-320x480", screen(320, 480, 1.0), true, 0, Tour::any_board);
    take_part("any-board-390x844", PHONE, true, 0, Tour::any_board);
    take_part("any-board-390x844-large", PHONE, true, 1, Tour::any_board);
    take_part("any-board-844x390", sideways, true, 0, Tour::any_board);
}

#[test]
fn any_board_fits_larger_screens() {
    take_part("any-board-1280x720", DESKTOP, false, 0, Tour::any_board);
    take_part("any-board-1366x650-large", screen(1366, 650, 1.0), false, 1, Tour::any_board);
}
