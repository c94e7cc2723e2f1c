//! A history or a part of one: games, archives and daily results.

use super::games::Id;
use super::json::{items, write_list};
use super::{Fields, Object, Stored, Wrong};
use crate::mines::Level;
use crate::records::model::Archive;
use crate::records::{DailyResult, Entry, GameKind, History, MinesTotals, Totals, YatzyTotals};
use crate::yatzy::Rules;
use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

/// Frozen: exported totals go by this order.
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Custom];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A game that cannot be read is a newer release's, and is kept as it is.
    Store,
    /// A game that cannot be read refuses the file, which the player still has.
    Export,
}

/// Leaves the unknown values to the caller, whose object may have more fields.
pub fn read_history<'a>(fields: &mut Fields<'a>, purpose: Purpose) -> Result<History, Wrong<'a>> {
    let mut history = History::default();
    let mut read_games = |all: Vec<&'a str>, purpose| {
        let mut games = Vec::with_capacity(all.len());
        for json in all {
            match Entry::read(json) {
                Ok(entry) => games.push(Arc::new(entry)),
                Err(_) if purpose == Purpose::Store => {
                    history.unknown_games.push(json.lines().collect())
                }
                Err(wrong) => return Err(wrong),
            }
        }
        Ok(games)
    };
    let mut games = read_games(items(fields.required_json("games")?)?, purpose)?;
    games.extend(read_games(fields.list("unknown_games"), Purpose::Store)?);
    history.older_best = read_games(fields.list("older_best"), purpose)?;
    history.games = games;
    history.archives =
        fields.list("archives").into_iter().map(Archive::read).collect::<Result<_, _>>()?;
    let daily = fields.list("daily").into_iter().filter_map(|json| DailyResult::read(json).ok());
    let abandoned =
        history.games.iter().filter(|entry| entry.info.daily.is_some() && entry.is_abandoned());
    let abandonments: HashSet<i64> = abandoned.map(|entry| entry.finished.unix_millis()).collect();
    for mut result in daily {
        // The first release did not tell a daily game that was given up from one that was lost.
        result.abandoned |= result.result.is_none()
            && (result.game == GameKind::Yatzy
                || abandonments.contains(&result.finished.unix_millis()));
        history.add_daily(result);
    }
    Ok(history)
}

pub fn write_history(object: &mut Object, history: &History, purpose: Purpose) {
    let write_unknown = |game: &String, json: &mut Vec<u8>| json.extend(game.as_bytes());
    if purpose == Purpose::Store && history.games.is_empty() {
        write_list(object.field("games"), &history.unknown_games, write_unknown);
    } else {
        write_list(object.field("games"), &history.games, |entry, json| entry.write(json));
        if !history.unknown_games.is_empty() {
            write_list(object.field("unknown_games"), &history.unknown_games, write_unknown);
        }
    }
    write_list(object.field("older_best"), &history.older_best, |entry, json| entry.write(json));
    object.put("archives", &history.archives);
    object.put("daily", &history.daily);
}

impl Stored for DailyResult {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        Ok(Self {
            day: fields.required("day")?,
            game: fields.required("game")?,
            finished: fields.required("finished")?,
            result: fields.optional("result"),
            helped: fields.or_default("helped"),
            abandoned: fields.or_default("abandoned"),
            unknown: fields.unknown(),
        })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("day", &self.day);
        object.put("game", &self.game);
        object.put("finished", &self.finished);
        object.put("result", &self.result);
        object.put("helped", &self.helped);
        object.put_unless_default("abandoned", &self.abandoned);
        object.end_with(&self.unknown);
    }
}

impl Stored for Archive {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let latest = fields.required_json("latest")?;
        let [time, id] = items(latest)?[..] else {
            return Err(Wrong::expected(latest, "a time and an id"));
        };
        Ok(Self {
            origin: fields.required::<Id>("origin")?.0,
            through: fields.required("through")?,
            earliest: fields.required("earliest")?,
            latest: (Stored::read(time)?, Id::read(id)?.0),
            totals: fields.required("totals")?,
        })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("origin", &self.origin);
        object.put("through", &self.through);
        object.put("earliest", &self.earliest);
        object.put("latest", &[self.latest.0.to_string(), self.latest.1.clone()]);
        object.put("totals", &self.totals);
        object.end();
    }
}

/// Each item names its level or its rules. The first four may go by their place instead.
fn read_keyed<'a, K: Stored + Ord + Copy, T: Default + PartialEq>(
    all: Vec<&'a str>,
    (key_name, first_keys): (&str, [K; 4]),
    read: fn(&mut Fields) -> T,
) -> Result<BTreeMap<K, T>, Wrong<'a>> {
    let mut keyed = BTreeMap::new();
    for (place, json) in all.into_iter().enumerate() {
        let mut fields = Fields::of(json)?;
        let (key, value) =
            (fields.optional(key_name).or(first_keys.get(place).copied()), read(&mut fields));
        if let Some(key) = key
            && value != T::default()
        {
            keyed.insert(key, value);
        }
    }
    Ok(keyed)
}

impl Stored for Totals {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let mines = read_keyed(fields.list("mines"), ("level", LEVELS), |fields| MinesTotals {
            played: fields.or_default("played"),
            won: fields.or_default("won"),
            streak: fields.or_default("streak"),
            best_streak: fields.or_default("best_streak"),
        })?;
        let all_rules = [fields.list("yatzy"), fields.list("more_yatzy")].concat();
        let yatzy = read_keyed(all_rules, ("rules", Rules::CLASSIC), |fields| YatzyTotals {
            games: fields.or_default("games"),
            cards: fields.or_default("cards"),
            points: fields.or_default("points"),
            bonuses: fields.or_default("bonuses"),
        })?;
        let [people_faces, computer_faces] = fields.or_default("faces");
        let computer_games = fields.or_default("computer_games");
        Ok(Self {
            mines,
            yatzy,
            people_faces,
            computer_faces,
            computer_games,
            unknown: fields.unknown(),
        })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        write_list(object.field("mines"), LEVELS, |level, json| {
            let (mut object, totals) = (Object::new(json), self.of_level(level));
            object.put("level", &level);
            object.put("played", &totals.played);
            object.put("won", &totals.won);
            object.put("streak", &totals.streak);
            object.put("best_streak", &totals.best_streak);
            object.end();
        });
        let write_rules = |rules: &Rules, json: &mut Vec<u8>| {
            let (mut object, totals) = (Object::new(json), self.of_rules(rules));
            object.put("rules", rules);
            object.put("games", &totals.games);
            object.put("cards", &totals.cards);
            object.put("points", &totals.points);
            object.put("bonuses", &totals.bonuses);
            object.end();
        };
        write_list(object.field("yatzy"), &Rules::CLASSIC, write_rules);
        let others = self.yatzy.keys().filter(|rules| !Rules::CLASSIC.contains(rules));
        write_list(object.field("more_yatzy"), others, write_rules);
        object.put("faces", &[self.people_faces, self.computer_faces]);
        object.put_unless_default("computer_games", &self.computer_games);
        object.end_with(&self.unknown);
    }
}
