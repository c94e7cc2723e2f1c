//! The small document that changes often: settings and unfinished games.

use super::entry_fields::{check_marks, check_name};
use super::{History, MinesPlay, Settings, Standing, Unranked, YatzyPlay};
use crate::mines::State;
use crate::yatzy::{Game, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    pub settings: Settings,
    pub mines: Option<MinesPlay>,
    pub yatzy: Option<YatzyPlay>,
}

impl Desk {
    pub fn standings(&mut self) -> impl Iterator<Item = &mut Standing> {
        let mines = self.mines.iter_mut().map(|play| &mut play.standing);
        mines.chain(self.yatzy.iter_mut().map(|play| &mut play.standing))
    }

    /// An export shows the mines and the coming dice of the unfinished games.
    pub fn mark_exported(&mut self) {
        self.standings().for_each(|standing| standing.unrank(Unranked::Exported));
    }

    /// Brings what may have been edited by hand within the ranges that the game keeps to.
    pub fn clamp(&mut self) {
        let settings = &mut self.settings;
        settings.interface_size = settings.interface_size.clamp(-1, 1);
        settings.volume = settings.volume.min(10);
        settings.long_press_millis = settings.long_press_millis.clamp(100, 2_000);
        let seats = settings.players.len().clamp(1, Game::MAX_PLAYERS);
        settings.players.resize(seats, Player::default());
        if let Some(play) = &mut self.mines {
            play.millis = play.millis.max(play.game.last_move_at());
        }
    }

    /// Refuses what could make the store large.
    pub fn check(&mut self) -> Result<(), String> {
        self.clamp();
        let settings = &self.settings;
        let seated = self.yatzy.iter().flat_map(|play| play.game.players());
        check_name(&settings.name)?;
        settings.players.iter().chain(seated).try_for_each(|player| check_name(&player.name))?;
        self.standings().try_for_each(|standing| check_marks(&standing.id, &standing.unranked))
    }

    pub fn drop_game(&mut self, id: &str) {
        self.mines.take_if(|play| play.standing.id == id);
        self.yatzy.take_if(|play| play.standing.id == id);
    }

    pub fn drop_finished(&mut self, history: &History) {
        self.mines.take_if(|play| history.find(&play.standing.id).is_some());
        self.yatzy.take_if(|play| history.find(&play.standing.id).is_some());
    }

    /// Takes from an imported desk only what replaces nothing of the player's.
    pub fn fill_from(&mut self, other: &Self) {
        // Which game is open is no choice of the player's, and does not travel.
        let on_screen = self.settings.on_screen;
        if self.settings == (Settings { on_screen, ..Settings::default() }) {
            self.settings = Settings { on_screen, ..other.settings.clone() };
        }
        let mut other = other.clone();
        other.mark_exported();
        other.mines.take_if(|play| play.game.state() != State::Playing);
        other.yatzy.take_if(|play| play.game.is_over());
        self.mines = self.mines.take().or(other.mines);
        self.yatzy = self.yatzy.take().or(other.yatzy);
    }
}
