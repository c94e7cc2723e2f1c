//! How the program was started, and the scene that this leads to.

use super::games::{self, Opening};
use super::{Context, open};
use crate::records::{GameKind, Slot};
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
    /// No first game is guided.
    pub skips_guides: bool,
}

pub fn open_first_scene(cx: &mut Context) {
    let launch = &mut cx.launch;
    launch.skips_guides |= launch.code.is_some() || launch.seed.is_some() || launch.start.is_some();
    if let Some(code) = cx.launch.code.take() {
        return open::paste(cx, &code);
    }
    let was_open = if cx.launch.abilities.restarts { cx.settings().on_screen } else { None };
    let Some(kind) = cx.launch.start.or(was_open) else {
        return;
    };
    // A reload goes back to the game that was open, whatever its slot.
    let last_played = cx.records.current().last_played(kind);
    let play = if was_open == Some(kind) {
        last_played
    } else {
        cx.records.unfinished(kind, Slot::Ordinary).or(last_played)
    };
    let is_asked_for = cx.launch.start.is_some();
    match play.cloned() {
        Some(play) if is_asked_for => games::open(cx, play, Opening::Resumed),
        Some(play) => games::open(cx, play, Opening::Restored),
        None if is_asked_for => games::of(kind).start_by_settings(cx),
        None => {}
    }
}
