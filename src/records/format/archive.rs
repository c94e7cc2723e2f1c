//! The totals of games that releases 1 and 2 dropped. They are only read: their text is kept.

use super::lenient::List;
use super::{Cause, Lenient};
use crate::mines::Level;
use crate::records::model::Archive;
use crate::records::{Key, MinesTotals, Timestamp, Totals, YatzyTotals};
use crate::yatzy::Rules;
use serde::Deserialize;

/// Frozen: release 1 knew totals only by their places.
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Custom];
const RULES: [Rules; 4] = [Rules::UPPER_FIRST, Rules::SCANDINAVIAN, Rules::FORCED, Rules::AMERICAN];

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an archive")]
struct StoredArchive {
    origin: Lenient<String>,
    through: Lenient<u32>,
    earliest: Lenient<Timestamp>,
    /// A time and an id.
    latest: List<String>,
    totals: Lenient<StoredTotals>,
    uncounted: List<Key>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredTotals {
    mines: List<LevelTotals>,
    yatzy: List<RulesTotals>,
    more_yatzy: List<RulesTotals>,
    /// People's, and then the computers'.
    faces: List<Vec<Lenient<u32>>>,
    computer_games: Lenient<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LevelTotals {
    level: Lenient<Level>,
    played: Lenient<u32>,
    won: Lenient<u32>,
    streak: Lenient<u32>,
    best_streak: Lenient<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RulesTotals {
    rules: Lenient<Rules>,
    games: Lenient<u32>,
    cards: Lenient<u32>,
    points: Lenient<u32>,
    bonuses: Lenient<u32>,
}

impl StoredTotals {
    fn read(self) -> Totals {
        let [people_faces, computer_faces] = self.faces.array().map(|it| List::Given(it).array());
        let computer_games = self.computer_games.or_default();
        let mut all = Totals { people_faces, computer_faces, computer_games, ..Totals::default() };
        for (place, stored) in self.mines.items().map(Option::unwrap_or_default).enumerate() {
            let totals = MinesTotals {
                played: stored.played.or_default(),
                won: stored.won.or_default(),
                streak: stored.streak.or_default(),
                best_streak: stored.best_streak.or_default(),
            };
            let level = stored.level.get().or(LEVELS.get(place).copied());
            all.mines.extend(level.filter(|_| totals.played > 0).map(|level| (level, totals)));
        }
        let yatzy = self.yatzy.items().chain(self.more_yatzy.items());
        for (place, stored) in yatzy.map(Option::unwrap_or_default).enumerate() {
            let totals = YatzyTotals {
                games: stored.games.or_default(),
                cards: stored.cards.or_default(),
                points: stored.points.or_default(),
                bonuses: stored.bonuses.or_default(),
            };
            let rules = stored.rules.get().or(RULES.get(place).copied());
            all.yatzy.extend(rules.filter(|_| totals.games > 0).map(|rules| (rules, totals)));
        }
        all
    }
}

pub fn read(json: &str) -> Result<Archive, Cause> {
    let stored: StoredArchive = serde_json::from_str(json).map_err(|it| it.to_string())?;
    let [latest, latest_id] = stored.latest.array();
    Ok(Archive {
        store: stored.origin.required("origin")?,
        through: stored.through.required("through")?,
        earliest: stored.earliest.required("earliest")?,
        latest: latest.parse().map_err(|_| "`latest` must have a time and an id")?,
        latest_id,
        totals: stored.totals.required("totals")?.read(),
        uncounted: stored.uncounted.items().flatten().collect(),
    })
}

pub fn key_of(archive: &Archive) -> Key {
    Key::of(&format!("archive {}", archive.store))
}
