//! A finished game as it is read. Only what the command line promises of an export is required,
//! and whatever could make the store large is limited.

use super::{
    Day, Detail, Entry, Kind, MAX_NAME_CHARS, MinesResult, MinesSummary, Seat, Timestamp, Unranked,
    YatzySummary, move_log,
};
use crate::mines::{Level, Size, Win};
use crate::text::excerpt;
use crate::yatzy::{Game, RuleSet};
use serde::Deserialize;

const MAX_ID_BYTES: usize = 64;
const MAX_REASONS: usize = 32;

/// Flat, because serde would otherwise hold each game as a tree before reading it.
#[derive(Deserialize)]
#[serde(expecting = "a game")]
pub struct EntryFields {
    id: String,
    game: Kind,
    finished: Timestamp,
    #[serde(default)]
    text: bool,
    #[serde(default)]
    unranked: Vec<Unranked>,
    daily: Option<Day>,
    #[serde(default)]
    origin: String,
    #[serde(default)]
    serial: u32,
    moves: Option<String>,

    level: Option<Level>,
    result: Option<MinesResult>,
    millis: Option<u32>,
    #[serde(default)]
    width: u8,
    #[serde(default)]
    height: u8,
    #[serde(default)]
    mines: u16,
    #[serde(default)]
    no_guess: bool,
    won_by: Option<Win>,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    name: String,
    #[serde(default)]
    bbbv: u32,
    #[serde(default)]
    bbbv_done: u32,
    #[serde(default)]
    clicks: u32,

    rules: Option<RuleSet>,
    #[serde(default)]
    players: Vec<Seat>,
}

pub fn check_name(name: &str) -> Result<(), String> {
    match name.chars().nth(MAX_NAME_CHARS) {
        Some(_) => Err(format!("a name is longer than {MAX_NAME_CHARS} characters")),
        None => Ok(()),
    }
}

pub fn check_origin(origin: &str) -> Result<(), String> {
    if origin.len() > MAX_ID_BYTES {
        return Err(format!("an id or an origin is longer than {MAX_ID_BYTES} bytes"));
    }
    Ok(())
}

pub fn check_marks(id: &str, unranked: &[Unranked]) -> Result<(), String> {
    if id.is_empty() {
        return Err("`id` is empty".into());
    }
    if unranked.len() > MAX_REASONS {
        return Err(format!("`unranked` has more than {MAX_REASONS} reasons"));
    }
    check_origin(id)
}

fn missing(field: &str) -> String {
    format!("missing field `{field}`")
}

impl EntryFields {
    fn take_detail(&mut self) -> Result<Detail, String> {
        check_marks(&self.id, &self.unranked)?;
        check_origin(&self.origin)?;
        if self.moves.as_ref().is_some_and(|moves| moves.len() > move_log::LIMIT) {
            return Err(format!("`moves` is longer than {} characters", move_log::LIMIT));
        }
        match self.game {
            Kind::Mines => self.take_mines().map(Detail::Mines),
            Kind::Yatzy => self.take_yatzy().map(Detail::Yatzy),
        }
    }

    fn take_mines(&mut self) -> Result<MinesSummary, String> {
        let level = self.level.ok_or_else(|| missing("level"))?;
        let (width, height, mines) =
            level.spec().map_or((self.width, self.height, self.mines), |it| {
                (it.size().width() as u8, it.size().height() as u8, it.mines() as u16)
            });
        let area = usize::from(width) * usize::from(height);
        if usize::from(width.max(height)) > Size::MAX_SIDE || usize::from(mines) > area {
            return Err("`width`, `height` and `mines` make no board".into());
        }
        check_name(&self.name)?;
        Ok(MinesSummary {
            level,
            result: self.result.ok_or_else(|| missing("result"))?,
            millis: self.millis.ok_or_else(|| missing("millis"))?,
            width,
            height,
            mines,
            no_guess: self.no_guess,
            won_by: self.won_by,
            paused: self.paused,
            name: std::mem::take(&mut self.name),
            bbbv: self.bbbv,
            bbbv_done: self.bbbv_done,
            clicks: self.clicks,
        })
    }

    fn take_yatzy(&mut self) -> Result<YatzySummary, String> {
        let rules = self.rules.ok_or_else(|| missing("rules"))?;
        if !(1..=Game::MAX_PLAYERS).contains(&self.players.len()) {
            return Err(format!("`players` must list 1 to {} players", Game::MAX_PLAYERS));
        }
        self.players.iter().try_for_each(|seat| check_name(&seat.name))?;
        Ok(YatzySummary { rules, players: std::mem::take(&mut self.players) })
    }
}

impl TryFrom<EntryFields> for Entry {
    type Error = String;

    fn try_from(mut fields: EntryFields) -> Result<Self, String> {
        // These mistakes show only at the end of the game's text, so the id must point to it.
        let detail = fields.take_detail();
        let detail = detail.map_err(|cause| format!("game `{}`: {cause}", excerpt(&fields.id)))?;
        let EntryFields { id, finished, text, unranked, daily, origin, serial, moves, .. } = fields;
        Ok(Self { id, finished, detail, text, unranked, daily, origin, serial, moves })
    }
}
