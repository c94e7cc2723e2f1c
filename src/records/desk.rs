//! The small document that changes often: settings and unfinished games.

use super::{History, MinesPlay, Settings, Standing, Unranked, YatzyPlay};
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
        if self.settings == Settings::default() {
            self.settings.clone_from(&other.settings);
        }
        let mut other = other.clone();
        other.mark_exported();
        self.mines = self.mines.take().or(other.mines);
        self.yatzy = self.yatzy.take().or(other.yatzy);
    }
}
