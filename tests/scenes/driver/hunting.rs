//! The moves of Dice Hunt, made with the driver's hands.

use super::Driver;
use pipsweeper::internals::hunt::{self, Action, Hint, Level};
use pipsweeper::internals::mines::Square;
use pipsweeper::internals::records::{GameKind, HuntPlay, Play};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::ScreenPoint;
use pipsweeper::internals::words::{Named, Text};

impl Driver {
    pub fn unfinished_hunt(&mut self) -> Option<HuntPlay> {
        match self.records().current().last_played(GameKind::Hunt)? {
            Play::Hunt(play) => Some(play.clone()),
            Play::Mines(_) | Play::Yatzy(_) => None,
        }
    }

    pub fn hunt(&mut self) -> hunt::Game {
        self.unfinished_hunt().expect("a game of Dice Hunt").game
    }

    /// By its code, since the map would want the levels before it played.
    pub fn open_level(&mut self, number: usize) {
        self.paste(&Shared::Hunt(Level::new(number).unwrap().field()).code());
        if self.has(Text::StartAnyway) {
            self.press(Text::StartAnyway);
        }
    }

    pub fn hunt_spot(&mut self, square: Square) -> ScreenPoint {
        let size = self.hunt().field().size;
        let view = self.rect(Text::HuntField);
        let side = view.w as f32 / size.width() as f32;
        let along = |start: i32, at: u8| start as f32 + (f32::from(at) + 0.5) * side;
        (along(view.x, square.x), along(view.y, square.y))
    }

    /// With plain presses alone, at the pace of a quick player.
    pub fn make(&mut self, action: Action) {
        if let Some(square) = action.square() {
            let at = self.hunt_spot(square);
            self.press_at(at);
            self.pass_time(400);
        }
        match action {
            Action::Dig(_) => self.press(Text::MinesDig),
            Action::Take(_, die) => self.press(Id::Item("take", die.pips().into())),
            Action::Mark(square, die) => {
                let face = die.or(self.hunt().position().cell(square).mark()).unwrap();
                self.press(Id::Item("mark", face.pips().into()));
            }
            Action::Chord(_) => {}
            Action::Score(row) => self.press(row.text()),
        }
        self.pass_time(400);
    }

    /// The move that a hint would give. Asking here costs nothing.
    pub fn careful_move(&mut self) -> Action {
        Hint::of(self.hunt().position()).expect("a hint").action
    }

    /// Makes so many careful moves, or fewer if the game ends.
    pub fn hunt_on(&mut self, moves: usize) {
        let id = self.unfinished_hunt().map(|play| play.info.id);
        for _ in 0..moves {
            if self.unfinished_hunt().map(|play| play.info.id) != id {
                return;
            }
            let before = self.hunt().moves().len();
            let action = self.careful_move();
            self.make(action);
            // Once it has ended, the one that was played last is another.
            let same = self.unfinished_hunt().filter(|play| Some(&play.info.id) == id.as_ref());
            let after = same.map(|play| play.game.moves().len());
            assert_ne!(after, Some(before), "{action:?} was not made:\n{}", self.text());
        }
    }

    pub fn finish_hunt(&mut self) {
        self.hunt_on(usize::MAX);
    }

    /// A closed square with a die, or else one without. Only a test can know them.
    pub fn closed_square(&mut self, has_die: bool) -> Square {
        let game = self.hunt();
        let is_wanted = |&square: &Square| {
            game.position().cell(square) == hunt::Cell::Hidden
                && game.field().die(square).is_some() == has_die
        };
        game.field().size.squares().find(is_wanted).expect("such a square")
    }
}
