//! A finished game. Its JSON is kept as it came, and only what the manual promises is required.

use super::event::{Event, EventKind};
use super::lenient::List;
use super::yatzy::StoredSeat;
use super::{Cause, Fields, Lenient, hunt, mines, move_log, yatzy};
use crate::hunt::FieldSize;
use crate::mines::{Grade, Level, Win};
use crate::records::model::Provenance;
use crate::records::{
    Day, Detail, Entry, GameInfo, GameKind, Key, MatchId, MinesResult, Name, Origin, PersonId,
    Timestamp, Unranked,
};
use crate::text::excerpt;
use crate::yatzy::{Row, Rules};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

const MAX_ID_BYTES: usize = 64;
const MAX_REASONS: usize = 32;

/// The fields of every kind of game, so that one pass reads any of them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "a game")]
pub(super) struct StoredGame {
    id: Lenient<String>,
    game: Lenient<GameKind>,
    finished: Lenient<Timestamp>,
    listed: Lenient<Timestamp>,
    source: Lenient<Origin>,
    text: Lenient<bool>,
    unranked: List<Unranked>,
    daily: Lenient<Day>,
    #[serde(rename = "match")]
    match_id: Lenient<MatchId>,
    origin: Lenient<String>,
    serial: Lenient<u32>,
    archived: Lenient<bool>,

    pub level: Lenient<Level>,
    pub result: Lenient<MinesResult>,
    pub millis: Lenient<u32>,
    pub width: Lenient<u8>,
    pub height: Lenient<u8>,
    pub mines: Lenient<u16>,
    pub no_guess: Lenient<bool>,
    pub logic: Lenient<Grade>,
    pub lucky: Lenient<bool>,
    pub won_by: Lenient<Win>,
    pub paused: Lenient<bool>,
    pub name: Lenient<String>,
    pub person: Lenient<PersonId>,
    pub renamed: Lenient<Timestamp>,
    pub bbbv: Lenient<u32>,
    pub bbbv_done: Lenient<u32>,
    pub clicks: Lenient<u32>,
    pub flags: Lenient<bool>,
    pub auto_flags: Lenient<bool>,

    pub rules: Lenient<Rules>,
    pub row_names: List<Row>,
    pub players: List<StoredSeat>,

    pub size: Lenient<FieldSize>,
    pub path_level: Lenient<u8>,
    pub score: Lenient<i32>,
    pub par: Lenient<u16>,
    pub mistakes: Lenient<u16>,
}

/// One account of one ending of a game.
#[derive(Clone, Debug)]
pub struct GameCopy {
    /// The history shares it, unless the game has gained something since.
    pub entry: Arc<Entry>,
    pub provenance: Provenance,
    /// Of the board or the dice, if the moves came with the game.
    pub deal: Option<Key>,
    pub life: u64,
    pub json: String,
}

impl GameCopy {
    /// For a game that ended here.
    pub fn of_entry(entry: &Entry, moves: &str) -> Self {
        let info = &entry.info;
        let mut stored = StoredGame {
            id: Lenient::Given(info.id.clone()),
            game: Lenient::Given(entry.kind()),
            finished: Lenient::Given(entry.finished),
            source: Lenient::unless_default(info.origin),
            text: Lenient::unless_default(info.played_in_terminal),
            daily: info.daily.into(),
            match_id: info.match_id.into(),
            ..StoredGame::default()
        };
        match &entry.detail {
            Detail::Mines(game) => mines::write(game, &mut stored),
            Detail::Yatzy(game) => yatzy::write(game, &mut stored),
            Detail::Hunt(game) => hunt::write(game, &mut stored),
        }
        let mut fields = Fields::default();
        fields.set_all(&stored);
        write_changes(entry, &mut fields);
        let entry = Arc::new(Entry { key: key_of(entry), ..entry.clone() });
        let deal = move_log::deal_of(entry.kind(), moves);
        Self { entry, provenance: Provenance::default(), deal, life: 0, json: fields.to_json() }
    }

    /// For a game of an export or a released store, whose moves have been taken out.
    pub fn of_json(json: String, moves: Option<&str>) -> Result<Self, Cause> {
        let mut copy = Self::read(json, key_of)?;
        copy.deal = moves.and_then(|moves| move_log::deal_of(copy.entry.kind(), moves));
        Ok(copy)
    }

    pub fn of_event(event: Event) -> Option<Self> {
        let mut json = event.body;
        let (deal, _) = json.split_once(' ')?;
        let start = deal.len() + 1;
        let deal = deal.parse().ok();
        json.drain(..start);
        let copy = Self::read(json, |_| event.key).ok()?;
        Some(Self { deal, life: event.number, ..copy })
    }

    pub fn event(&self) -> Event {
        let deal = self.deal.map_or("-".to_owned(), |deal| deal.to_string());
        let body = format!("{deal} {}", self.json);
        Event { kind: EventKind::Game, key: self.entry.key, number: self.life, body }
    }

    fn read(json: String, key: impl Fn(&Entry) -> Key) -> Result<Self, Cause> {
        let mut stored: StoredGame = serde_json::from_str(&json).map_err(|it| it.to_string())?;
        let id = read_id(std::mem::take(&mut stored.id))?;
        let provenance = Provenance {
            store: std::mem::take(&mut stored.origin).or_default(),
            serial: std::mem::take(&mut stored.serial).or_default(),
        };
        match read_entry(stored) {
            Ok(mut entry) => {
                entry.info.id = id;
                entry.key = key(&entry);
                Ok(Self { entry: entry.into(), provenance, deal: None, life: 0, json })
            }
            Err(cause) => Err(format!("game `{}`: {cause}", excerpt(&id))),
        }
    }

    /// The fields as they came, but for what `entry` has learnt since.
    pub fn fields_for(&self, entry: &Entry) -> Fields {
        let mut fields = Fields::of(&self.json).unwrap_or_default();
        if entry.names() != self.entry.names() || entry.detail != self.entry.detail {
            match &entry.detail {
                Detail::Mines(game) => write_name(&game.name, &mut fields),
                Detail::Hunt(game) => write_name(&game.name, &mut fields),
                Detail::Yatzy(game) => yatzy::write_seat_changes(game, &mut fields),
            }
        }
        if entry.info.unranked != self.entry.info.unranked
            || entry.listed != self.entry.listed
            || entry.is_archived != self.entry.is_archived
        {
            write_changes(entry, &mut fields);
        }
        fields
    }
}

fn write_changes(entry: &Entry, fields: &mut Fields) {
    let reasons = &entry.info.unranked;
    fields.set_all(&StoredGame {
        unranked: if reasons.is_empty() { List::Absent } else { List::of_items(reasons.clone()) },
        listed: (entry.listed != entry.finished).then_some(entry.listed).into(),
        archived: Lenient::unless_default(entry.is_archived),
        ..StoredGame::default()
    });
}

/// Frozen, but for the line that a new game adds.
fn key_of(entry: &Entry) -> Key {
    let outcome = match &entry.detail {
        Detail::Mines(game) => mines::outcome(game),
        Detail::Yatzy(game) => yatzy::outcome(game),
        Detail::Hunt(game) => hunt::outcome(game),
    };
    let ending = format!("{} {} {outcome}", entry.id(), entry.finished.unix_millis());
    Key::of_ending(entry.id(), &ending)
}

pub(super) fn read_id(id: Lenient<String>) -> Result<String, Cause> {
    let id = id.required("id")?;
    if id.is_empty() || id.len() > MAX_ID_BYTES {
        return Err(format!("`id` must have 1 to {MAX_ID_BYTES} bytes"));
    }
    Ok(id)
}

/// Whatever stands there, it must not let the game into a list.
pub(super) fn read_reasons(reasons: List<Unranked>) -> Vec<Unranked> {
    let unknown = || Unranked::Other("other".into());
    match reasons {
        Lenient::Odd(_) => vec![unknown()],
        list => list.items().take(MAX_REASONS).map(|it| it.unwrap_or_else(unknown)).collect(),
    }
}

/// Releases 1 and 2 told a game's origin only by why it was unranked.
pub(super) fn read_origin(origin: Lenient<Origin>, reasons: &[Unranked]) -> Origin {
    let is_told = |origin: &Origin| origin.reason().is_some_and(|it| reasons.contains(&it));
    origin.get().or_else(|| Origin::VARIANTS.iter().copied().rfind(is_told)).unwrap_or_default()
}

pub(super) fn read_name(
    text: String,
    person: Lenient<PersonId>,
    renamed: Lenient<Timestamp>,
) -> Name {
    let mut name = Name { text, person: person.get(), changed: renamed.get() };
    if name.person.is_none() && !name.is_placeholder() {
        name.person = Some(PersonId::of_name(&name.text));
    }
    name
}

/// For a game of one person.
pub(super) fn put_name(name: &Name, stored: &mut StoredGame) {
    stored.name = Lenient::unless_default(name.text.clone());
    stored.person = name.person.into();
    stored.renamed = name.changed.into();
}

fn write_name(name: &Name, fields: &mut Fields) {
    let mut stored = StoredGame::default();
    put_name(name, &mut stored);
    fields.set_all(&stored);
}

fn read_entry(mut stored: StoredGame) -> Result<Entry, Cause> {
    let finished = std::mem::take(&mut stored.finished).required("finished")?;
    let unranked = read_reasons(std::mem::take(&mut stored.unranked));
    let info = GameInfo {
        origin: read_origin(stored.source.clone(), &unranked),
        played_in_terminal: stored.text.clone().or_default(),
        unranked,
        daily: stored.daily.clone().get(),
        match_id: stored.match_id.clone().get(),
        ..GameInfo::default()
    };
    Ok(Entry {
        info,
        finished,
        has_replay: false,
        key: Key::default(),
        listed: stored.listed.clone().get().unwrap_or(finished),
        is_archived: stored.archived.clone().or_default(),
        detail: match stored.game.clone().required("game")? {
            GameKind::Mines => Detail::Mines(mines::read(stored)?),
            GameKind::Yatzy => Detail::Yatzy(yatzy::read(stored)?),
            GameKind::Hunt => Detail::Hunt(hunt::read(stored)?),
        },
    })
}

/// What a finished game's seat has gained since the game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatChange {
    pub seat: usize,
    pub name: String,
    pub person: Option<PersonId>,
    pub renamed: Option<Timestamp>,
    pub lost_tenths: Option<u16>,
}
