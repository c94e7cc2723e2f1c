//! The fields of a finished game of Yatzy.

use super::game::{StoredGame, read_name};
use super::lenient::{List, Numbers};
use super::{Cause, Fields, Lenient, to_json};
use crate::records::{PersonId, Seat, Timestamp, YatzySummary};
use crate::yatzy::{Game, Row, Skill};
use serde::{Deserialize, Serialize};

/// Frozen: the rows that `rows` has points for, unless `row_names` says otherwise.
pub(super) const USUAL_ROWS: [Row; 15] = [
    Row::Ones,
    Row::Twos,
    Row::Threes,
    Row::Fours,
    Row::Fives,
    Row::Sixes,
    Row::Pair,
    Row::TwoPairs,
    Row::ThreeKind,
    Row::FourKind,
    Row::SmallStraight,
    Row::LargeStraight,
    Row::FullHouse,
    Row::Chance,
    Row::Yatzy,
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "a player")]
pub(super) struct StoredSeat {
    name: Lenient<String>,
    person: Lenient<PersonId>,
    renamed: Lenient<Timestamp>,
    score: Lenient<u16>,
    computer: Lenient<Skill>,
    rows: Lenient<Numbers>,
    bonus: Lenient<u16>,
    faces: Lenient<Numbers>,
    lost_tenths: Lenient<u16>,
}

impl StoredSeat {
    fn read(self, row_names: &[Option<Row>]) -> Result<Seat, Cause> {
        let mut rows = [0; Row::COUNT];
        let points = self.rows.or_default();
        for (place, row) in row_names.iter().enumerate() {
            if let Some(row) = row {
                rows[*row as usize] = points.get(place);
            }
        }
        let faces = self.faces.or_default();
        // A computer of an unknown level must not pass for a person.
        let computer = self.computer.optional("computer")?;
        let mut name = read_name(self.name.required("name")?, self.person, self.renamed);
        name.person = name.person.filter(|_| computer.is_none());
        Ok(Seat {
            name,
            score: self.score.required("score")?,
            computer,
            rows,
            bonus: self.bonus.or_default(),
            faces: std::array::from_fn(|face| faces.get(face)),
            lost_tenths: self.lost_tenths.get(),
        })
    }

    /// What can change after the game.
    fn changes_of(seat: &Seat) -> Self {
        Self {
            name: Lenient::Given(seat.name.text.clone()),
            person: seat.name.person.into(),
            renamed: seat.name.changed.into(),
            lost_tenths: seat.lost_tenths.into(),
            ..Self::default()
        }
    }

    fn of(seat: &Seat, rows: &[Row]) -> Self {
        Self {
            score: Lenient::Given(seat.score),
            computer: seat.computer.into(),
            rows: Lenient::Given(Numbers::of(rows.iter().map(|&row| seat.rows[row as usize]))),
            bonus: Lenient::Given(seat.bonus),
            faces: Lenient::Given(Numbers::of(seat.faces)),
            ..Self::changes_of(seat)
        }
    }
}

pub(super) fn read(stored: StoredGame) -> Result<YatzySummary, Cause> {
    let rules = stored.rules.required("rules")?;
    let named: Vec<Option<Row>> = stored.row_names.items().collect();
    let usual = USUAL_ROWS.map(Some);
    let rows = if named.is_empty() { &usual } else { &named[..] };
    let seats = stored.players.required("players")?;
    if !(1..=Game::MAX_PLAYERS).contains(&seats.len()) {
        return Err(format!("`players` must list 1 to {} players", Game::MAX_PLAYERS));
    }
    let mut players = Vec::with_capacity(seats.len());
    for seat in seats {
        players.push(seat.required("players")?.read(rows)?);
    }
    Ok(YatzySummary { rules, players })
}

pub(super) fn write(game: &YatzySummary, stored: &mut StoredGame) {
    let mut rows = USUAL_ROWS.to_vec();
    if !game.rules.rows().iter().all(|row| rows.contains(&row)) {
        rows = game.rules.rows().iter().collect();
        stored.row_names = List::of_items(rows.clone());
    }
    stored.rules = Lenient::Given(game.rules);
    stored.players = List::of_items(game.players.iter().map(|seat| StoredSeat::of(seat, &rows)));
}

pub(super) fn write_seat_changes(game: &YatzySummary, fields: &mut Fields) {
    let mut seats: Vec<Fields> = fields.take("players").unwrap_or_default();
    seats.resize_with(game.players.len(), Fields::default);
    for (fields, seat) in seats.iter_mut().zip(&game.players) {
        fields.set_all(&StoredSeat::changes_of(seat));
    }
    fields.set("players", &seats);
}

/// Frozen: it is a part of the game's key.
pub(super) fn outcome(game: &YatzySummary) -> String {
    to_json(&(game.rules, Vec::from_iter(game.players.iter().map(|seat| seat.score))))
}
