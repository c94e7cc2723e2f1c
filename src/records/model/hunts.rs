//! What is read off the games of Dice Hunt: stars, the way along the path, and the best lists.

use super::best::PLACES;
use super::{Entry, GameInfo, History, Name, Placing};
use crate::hunt::{FieldSize, Game, Level, Variant};

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntPlay {
    pub info: GameInfo,
    /// As in [`super::MinesPlay`].
    pub revision: u64,
    pub game: Game,
    /// The timer's reading. A level does not show it.
    pub millis: u32,
}

impl HuntPlay {
    pub fn new(info: GameInfo, game: Game) -> Self {
        Self { info, revision: 0, millis: game.last_move_at(), game }
    }

    pub fn summary(&self) -> HuntSummary {
        HuntSummary {
            variant: self.game.field().variant,
            score: self.game.score(),
            par: self.game.field().par(),
            mistakes: self.game.mistakes(),
            millis: self.millis,
            name: Name::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HuntSummary {
    pub variant: Variant,
    pub score: i32,
    pub par: u16,
    pub mistakes: u16,
    pub millis: u32,
    pub name: Name,
}

impl HuntSummary {
    pub fn short_of_par(&self) -> u32 {
        self.score.abs_diff(self.par.into())
    }

    pub fn stars(&self, was_helped: bool) -> u8 {
        if self.short_of_par() == 0 && !was_helped {
            MOST_STARS
        } else if self.short_of_par() <= u32::from(self.par) / 4 {
            2
        } else {
            1
        }
    }
}

impl Entry {
    /// 0 for another game.
    pub fn stars(&self) -> u8 {
        self.hunt().map_or(0, |game| game.stars(self.info.was_helped()))
    }
}

/// The most stars that each level has given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathStars([u8; Level::COUNT]);

impl PathStars {
    pub fn of(&self, level: Level) -> u8 {
        self.0[level.index()]
    }

    pub fn total(&self) -> u32 {
        self.0.iter().map(|&stars| u32::from(stars)).sum()
    }

    /// The first level that has not been finished.
    pub fn next(&self) -> Option<Level> {
        Level::all().find(|&level| self.of(level) == 0)
    }

    pub fn is_open(&self, level: Level) -> bool {
        self.of(level) > 0 || self.next() == Some(level)
    }
}

impl History {
    pub fn path_stars(&self) -> PathStars {
        let mut stars = [0; Level::COUNT];
        for entry in self.every_game() {
            if let Some(Variant::Level(level)) = entry.hunt().map(|game| game.variant) {
                stars[level.index()] = entry.stars().max(stars[level.index()]);
            }
        }
        PathStars(stars)
    }

    /// By the points short of par, which are the values, and then by time.
    pub fn best_hunts(&self, size: FieldSize, played_in_terminal: bool) -> Vec<Placing<'_>> {
        let merit = |entry: &Entry| entry.hunt().map(|game| (game.short_of_par(), game.millis));
        let mut list: Vec<Placing> = Vec::new();
        for entry in self.every_game() {
            if let Some(game) = entry.hunt().filter(|game| game.variant == Variant::Free(size))
                && entry.info.is_ranked()
                && entry.info.played_in_terminal == played_in_terminal
            {
                let place = list.partition_point(|old| merit(old.entry) <= merit(entry));
                let value = game.short_of_par();
                list.insert(place, Placing { entry, seat: 0, name: &game.name.text, value });
                list.truncate(PLACES);
            }
        }
        list
    }
}
