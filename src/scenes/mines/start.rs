//! The ways into a game of Minesweeper.

use super::{MinesGame, MinesMenu};
use crate::mines::{Game, Grade, Level, Spec, TooDense};
use crate::records::{GameKind, MinesPlay, Settings};
use crate::scenes::games::Opening;
use crate::scenes::{Context, matches, start};
use crate::session::dealer::{self, MinesSetup};
use crate::session::{MinesSession, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NewBoard {
    pub spec: Spec,
    pub no_guess: bool,
}

impl NewBoard {
    pub fn by_settings(settings: &Settings) -> Self {
        Self { spec: settings.spec(), no_guess: settings.no_guess }
    }

    pub fn too_dense(self) -> Option<TooDense> {
        if self.no_guess { TooDense::check(self.spec).err() } else { None }
    }

    /// Asks nothing, since the game that this replaces can be brought back.
    pub fn start(self, cx: &mut Context) {
        if self.too_dense().is_some() {
            return cx.play(MinesMenu::default());
        }
        if cx.is_new_to(GameKind::Mines) && cx.settings().flags && self.level() != Level::Custom {
            return self.start_guided(cx);
        }
        let play = self.deal(cx);
        open(cx, play, Opening::New);
    }

    fn level(self) -> Level {
        Level::of(self.spec.size(), self.spec.mines())
    }

    /// A first board needs no guess, and on Easy nothing but what the guide shows.
    fn start_guided(self, cx: &mut Context) {
        let grade = (self.level() == Level::Easy).then_some(Grade::Simple);
        let setup = MinesSetup { grade, ..MinesSetup::by_settings(cx.settings(), self.spec, true) };
        let play = cx.dealer.mines(&mut cx.records, setup);
        let now = cx.moment();
        let session = MinesSession::start(play, Options::default(), &mut cx.records, now);
        cx.play(MinesGame::guided(session));
    }

    pub fn deal(self, cx: &mut Context) -> MinesPlay {
        let setup = MinesSetup::by_settings(cx.settings(), self.spec, self.no_guess);
        cx.dealer.mines(&mut cx.records, setup)
    }
}

pub fn open(cx: &mut Context, play: MinesPlay, opening: Opening) {
    let now = cx.moment();
    let scene = match opening {
        Opening::New => {
            MinesGame::new(MinesSession::start(play, Options::default(), &mut cx.records, now))
        }
        Opening::Resumed => MinesGame::new(MinesSession::resume(play, Options::default())),
        Opening::Restored => MinesGame::covered(play, cx),
    };
    cx.play(scene);
}

/// A match on the board that the menu shows. Its mines never move.
pub fn play_together(cx: &mut Context) {
    let NewBoard { spec, no_guess } = NewBoard::by_settings(cx.settings());
    let setup = MinesSetup::by_settings(cx.settings(), spec, no_guess);
    match cx.dealer.mines_match(setup) {
        Ok(deal) => matches::play_together(cx, deal),
        Err(problem) => cx.complain(&problem),
    }
}

/// Goes on from a replay, as far as it has been shown.
pub fn play_from(cx: &mut Context, game: Game) {
    start::after_asking(cx, GameKind::Mines, |cx| {
        let play = dealer::play_on(&mut cx.records, game);
        open(cx, play, Opening::New);
    });
}
