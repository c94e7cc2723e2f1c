//! How the program was started, and the scene that this leads to.

use super::mines::MinesGame;
use super::start::{self, NewGame};
use super::{Context, open};
use crate::records::{GameKind, Play, Slot};
use crate::ui::host::Abilities;
use crate::words::Language;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub system_language: Language,
    pub start: Option<GameKind>,
    /// A share code to open.
    pub code: Option<String>,
    /// The address that links lead to.
    pub site: Option<String>,
    pub abilities: Abilities,
    pub entropy: u64,
    pub threads: usize,
}

pub fn open_first_scene(cx: &mut Context) {
    if let Some(code) = cx.launch.code.take() {
        return open::paste(cx, &code);
    }
    let was_open = if cx.launch.abilities.restarts { cx.settings().on_screen } else { None };
    let Some(kind) = cx.launch.start.or(was_open) else {
        return;
    };
    // A reload goes back to the game that was open, whatever its slot.
    let play = match was_open == Some(kind) {
        true => cx.records.current().last_played(kind),
        false => {
            cx.records.unfinished(kind, Slot::Ordinary).or(cx.records.current().last_played(kind))
        }
    };
    match (play.cloned(), cx.launch.start) {
        // The player did not ask for it just now, so the timer waits.
        (Some(Play::Mines(play)), None) => {
            let scene = MinesGame::covered(play, cx);
            cx.play(scene);
        }
        (Some(play), _) => start::resume(cx, play),
        (None, Some(_)) => start::begin(cx, NewGame::by_settings(cx, kind)),
        (None, None) => {}
    }
}
