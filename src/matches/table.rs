//! What the matches come to: each one's table, whose move it is, and the running scores.

use super::challenge::{match_of, person_of};
use super::released;
use super::stored::own_seat;
use crate::records::{
    Day, GameKind, Marks, MatchId, MatchLog, Meetings, PersonId, Records, Score, Timestamp,
};
use crate::words::Language;
use std::cmp::Ordering;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub person: PersonId,
    /// Empty if they gave none.
    pub name: String,
    pub score: Score,
    pub marks: Marks,
    pub is_own: bool,
}

impl Standing {
    /// The same in all of a friend's matches, whatever their name.
    pub fn friend(&self, records: &Records) -> PersonId {
        // A released challenge had only a name.
        let by_name = self.person.is_guest() && !self.name.is_empty();
        let id = if by_name { PersonId::of_name(&self.name) } else { self.person };
        records.current().people.resolve(id)
    }

    /// The result, with its marks.
    pub fn describe(&self, language: Language) -> String {
        let score = self.score.describe(language);
        let marks = self.marks.describe(language);
        if marks.is_empty() { score } else { format!("{score} ({marks})") }
    }

    /// The greater is the better. A lost board shows its mines, so a time after an undo ranks below
    /// every time without one.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self.score, other.score) {
            (Score::Millis(_), Score::Millis(_)) if self.marks.undo != other.marks.undo => {
                other.marks.undo.cmp(&self.marks.undo)
            }
            (own, theirs) => own.cmp(&theirs),
        }
    }
}

/// Whose move it is, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    Play,
    Send,
    Waiting,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub id: MatchId,
    pub game: GameKind,
    pub day: Option<Day>,
    /// When this device last heard of it.
    pub at: Timestamp,
    /// Best first, and the same on every device.
    pub standings: Vec<Standing>,
    pub turn: Turn,
}

impl Table {
    pub fn own(&self) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.is_own)
    }

    pub fn others(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().filter(|standing| !standing.is_own)
    }

    /// From 1. Equal results share a place.
    pub fn place_of(&self, standing: &Standing) -> usize {
        1 + self.standings.iter().filter(|other| other.compare(standing).is_gt()).count()
    }

    fn of_logs(records: &Records, logs: &[MatchLog]) -> Option<Self> {
        let first = logs.first()?;
        let own = own_seat(records, first.id).map(|(person, _)| person);
        let mut standings = Vec::new();
        let mut is_sent = false;
        // They are in order, so each person's last is the one that stands.
        for theirs in logs.chunk_by(|a, b| a.person == b.person) {
            let standing = theirs.last()?;
            let forked = theirs.iter().any(|log| log.marks.forked);
            let is_own = own == Some(standing.person);
            is_sent |= is_own && standing.is_sent;
            standings.push(Standing {
                person: standing.person,
                name: standing.name.clone(),
                score: standing.score,
                marks: Marks { forked, ..standing.marks },
                is_own,
            });
        }
        let at = logs.iter().map(|log| log.at).max()?;
        let turn = if is_sent { Turn::Done } else { Turn::Send };
        Some(Self { id: first.id, game: first.game, day: first.day, at, standings, turn })
    }

    /// Sorts the standings, and lets them decide whose move it is.
    fn settled(mut self) -> Self {
        self.standings.sort_unstable_by(|a, b| b.compare(a).then(a.person.cmp(&b.person)));
        let is_anyone_playing = self.others().any(|other| other.score == Score::Unfinished);
        // A day's game is whole without anyone else.
        let is_alone = self.others().next().is_none();
        self.turn = match self.turn {
            _ if self.own().is_none_or(|own| own.score == Score::Unfinished) => Turn::Play,
            _ if is_alone && self.day.is_some() => Turn::Done,
            Turn::Done if is_alone || is_anyone_playing => Turn::Waiting,
            turn => turn,
        };
        self
    }
}

/// Those that wait for the player first, and then the latest.
pub fn tables(records: &Records) -> Vec<Table> {
    let logs = records.journal().logs.chunk_by(|a, b| a.id == b.id);
    let tables = logs.filter_map(|logs| Table::of_logs(records, logs));
    let mut by_id: BTreeMap<MatchId, Table> = tables.map(|table| (table.id, table)).collect();
    add_challenge_results(records, &mut by_id);
    let mut tables: Vec<Table> = by_id.into_values().map(Table::settled).collect();
    tables.sort_by_cached_key(|table| (table.turn, std::cmp::Reverse(table.at)));
    tables
}

pub fn table_of(records: &Records, id: MatchId) -> Option<Table> {
    let table = Table::of_logs(records, records.journal().logs_of(id));
    let mut by_id = BTreeMap::from_iter(table.map(|table| (id, table)));
    add_challenge_results(records, &mut by_id);
    by_id.remove(&id).map(Table::settled)
}

/// Adds the results of release 2's challenges to the tables of their matches, where no log tells them.
fn add_challenge_results(records: &Records, tables: &mut BTreeMap<MatchId, Table>) {
    for result in &records.journal().challenges {
        let id = match_of(result.deal);
        let empty = || Table {
            id,
            game: result.game,
            day: None,
            at: result.at,
            standings: Vec::new(),
            turn: Turn::Done,
        };
        let table = tables.entry(id).or_insert_with(empty);
        let is_own = result.friend.is_none();
        let person = person_of(result.deal, result.stamp);
        let standing = Standing {
            person,
            name: result.friend.clone().unwrap_or_else(|| records.my_name().to_owned()),
            score: result.score(),
            marks: Marks { hint: result.was_helped, ..Marks::default() },
            is_own,
        };
        let is_them = |it: &&mut Standing| if is_own { it.is_own } else { it.person == person };
        match table.standings.iter_mut().find(is_them) {
            // The player's game is no longer in the history, and its result still stands.
            Some(own) if is_own && own.score == Score::Unfinished => *own = standing,
            Some(_) => {}
            None => table.standings.push(standing),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub id: PersonId,
    /// The latest that they have sent.
    pub name: String,
    /// The player's results against them.
    pub meetings: Meetings,
}

/// The running score against each friend, the latest to have played first.
pub fn friends(records: &Records) -> Vec<Friend> {
    let mut tables = tables(records);
    tables.sort_by_cached_key(|table| std::cmp::Reverse(table.at));
    let mut friends: Vec<Friend> = Vec::new();
    for table in &tables {
        // A match that was sent for someone else at this table is not the player's.
        let is_mine = |own: &&Standing| {
            records.is_me(own.person) || released::is_own_seat(records, own.person)
        };
        let own = table.own().filter(is_mine).filter(|own| own.score != Score::Unfinished);
        let mut met = Vec::new();
        for other in table.others().filter(|other| !records.is_me(other.person)) {
            let id = other.friend(records);
            let place = friends.iter().position(|friend| friend.id == id).unwrap_or_else(|| {
                friends.push(Friend { id, name: String::new(), meetings: Meetings::default() });
                friends.len() - 1
            });
            let friend = &mut friends[place];
            if friend.name.is_empty() {
                friend.name.clone_from(&other.name);
            }
            // Of two devices of one friend, the better counts.
            if let Some(own) = own
                && other.score != Score::Unfinished
                && !met.contains(&id)
            {
                friend.meetings.count(own.compare(other));
                met.push(id);
            }
        }
    }
    friends
}
