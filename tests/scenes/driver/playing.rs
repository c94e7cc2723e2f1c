//! The moves of the two classics, made with the driver's hands.

use super::{Driver, click, finger};
use pipsweeper::internals::mines::{self, Face, Square};
use pipsweeper::internals::records::{GameKind, MinesPlay, Play, YatzyPlay};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Button, Key, Phase, ScreenPoint};
use pipsweeper::internals::words::{Named, Text};
use pipsweeper::internals::yatzy;

impl Driver {
    /// From the main menu into a new game.
    pub fn start(&mut self, kind: GameKind) {
        self.press(kind.text());
        if kind == GameKind::Hunt {
            self.press(Text::HuntFree);
        }
        self.press(Text::CommonStart);
    }

    /// The same, whatever game that ends.
    pub fn start_anyway(&mut self, kind: GameKind) {
        self.start(kind);
        if self.has(Text::StartAnyway) {
            self.follow(&[Text::StartAnyway]);
        }
    }

    /// The unfinished game of each kind that was played last.
    pub fn unfinished_mines(&mut self) -> Option<MinesPlay> {
        match self.records().current().last_played(GameKind::Mines)? {
            Play::Mines(play) => Some(play.clone()),
            Play::Yatzy(_) | Play::Hunt(_) => None,
        }
    }

    pub fn unfinished_yatzy(&mut self) -> Option<YatzyPlay> {
        match self.records().current().last_played(GameKind::Yatzy)? {
            Play::Yatzy(play) => Some(play.clone()),
            Play::Mines(_) | Play::Hunt(_) => None,
        }
    }

    pub fn mines(&mut self) -> mines::Game {
        self.unfinished_mines().expect("a game of Minesweeper").game
    }

    pub fn yatzy(&mut self) -> yatzy::Game {
        self.unfinished_yatzy().expect("a game of Yatzy").game
    }

    /// The middle of a square, on a board that is shown whole.
    pub fn spot(&mut self, square: Square) -> ScreenPoint {
        let size = self.mines().size();
        let view = self.rect(Text::MinesBoard);
        let is_turned = (view.w > view.h) != (size.width() > size.height());
        let (x, y, columns) = match is_turned {
            true => (square.y, square.x, size.height()),
            false => (square.x, square.y, size.width()),
        };
        let side = view.w as f32 / columns as f32;
        (view.x as f32 + (f32::from(x) + 0.5) * side, view.y as f32 + (f32::from(y) + 0.5) * side)
    }

    pub fn dig(&mut self, square: Square) {
        let at = self.spot(square);
        self.press_at(at);
    }

    pub fn flag(&mut self, square: Square) {
        let at = self.spot(square);
        if self.launch.abilities.touch {
            self.send(&[finger(0, Phase::Started, at)]);
            self.hold_still(400);
            self.send(&[finger(0, Phase::Ended, at)]);
        } else {
            self.send(&click(Button::Right, at));
        }
    }

    /// The hidden squares that are mines, or else those that are not. Only a test can know them.
    pub fn hidden(&mut self, mines: bool) -> Vec<Square> {
        let game = self.mines();
        let board = game.board().expect("a laid board");
        let wanted =
            |square: &Square| game.face(*square) == Face::Hidden && board.is_mine(*square) == mines;
        game.size().squares().filter(wanted).collect()
    }

    /// Digs safe squares, a second apart, until the game is won.
    pub fn clear_board(&mut self) {
        let id = self.unfinished_mines().map(|play| play.info.id);
        while self.unfinished_mines().map(|play| play.info.id) == id {
            let game = self.mines();
            let first =
                game.board().and_then(|board| board.first()).unwrap_or(game.size().centre());
            let square = if game.is_started() { self.hidden(false)[0] } else { first };
            self.dig(square);
            self.pass_time(1_000);
        }
    }

    /// The first press only says what the help costs.
    pub fn take_help(&mut self, button: Text) {
        self.follow(&[button, button]);
    }

    /// From an ending into its review, and back.
    #[track_caller]
    pub fn expect_in_review(&mut self, text: &str) {
        self.press(Text::ReviewTitle);
        self.expect(text);
        self.key(Key::Escape);
        self.pass_time(1_000);
    }

    pub fn hold(&mut self, place: usize) {
        self.press(Id::Item("die", place));
    }

    /// Scores a row with as many clicks or taps as that takes.
    pub fn score(&mut self, row: yatzy::Row) {
        for _ in 0..1 + usize::from(self.launch.abilities.touch) {
            self.press(row.text());
        }
    }

    /// Throws once, and takes the row with the most points.
    pub fn play_turn(&mut self) {
        if self.yatzy().player().computer.is_some() {
            return self.follow(&[Text::YatzySkip]);
        }
        self.follow(&[Text::YatzyThrow]);
        let game = self.yatzy();
        let points = |row: &yatzy::Row| game.preview(*row, game.dice().unwrap().counts());
        self.score(game.legal_rows().iter().max_by_key(points).unwrap());
    }

    pub fn finish_yatzy(&mut self) {
        let id = self.unfinished_yatzy().map(|play| play.info.id);
        while self.unfinished_yatzy().map(|play| play.info.id) == id {
            self.play_turn();
        }
    }

    /// Plays on a board written as rows of `*` and `.`, as if its file were dropped on the window.
    pub fn open_board(&mut self, rows: &[&str]) {
        self.drop_file("board.txt", rows.join("\n").into_bytes());
    }

    /// Taps the first hidden square of a puzzle, which may or may not be right.
    pub fn answer_puzzle(&mut self) {
        let first =
            self.stage.controls().into_iter().find(|it| matches!(it.id, Id::Item("square", _)));
        self.press(first.expect("a puzzle").id);
    }
}
