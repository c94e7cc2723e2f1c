//! A finished game. Only what the manual promises of an export is required, and whatever could
//! make the store large is limited.

use super::json::{items, write_list};
use super::{Fields, Object, Stored, Wrong, move_log};
use crate::mines::{Level, Size};
use crate::records::{
    Attachment, Detail, Entry, GameInfo, GameKind, MinesSummary, Name, Seat, Unknown, Unranked,
    YatzySummary, clipped_name,
};
use crate::text::excerpt;
use crate::yatzy::{Game, Row, RowSet, Rules};

const MAX_ID_BYTES: usize = 64;
const MAX_REASONS: usize = 32;

/// An id or an origin.
pub struct Id(pub String);

impl Stored for Id {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let id = String::read(json)?;
        if id.len() > MAX_ID_BYTES {
            return Err(Wrong::expected(json, &format!("at most {MAX_ID_BYTES} bytes")));
        }
        Ok(Self(id))
    }

    fn write(&self, json: &mut Vec<u8>) {
        self.0.write(json);
    }
}

/// Leaves the unknown values to the caller, whose object may have more fields.
pub fn read_info<'a>(fields: &mut Fields<'a>) -> Result<GameInfo, Wrong<'a>> {
    let Id(id) = fields.required("id")?;
    if id.is_empty() {
        return Err(fields.wrong("`id` is empty"));
    }
    // Whatever stands there, it must not let the game into a list.
    let mut unranked = match fields.take_json("unranked").map(Option::<Vec<Unranked>>::read) {
        None => Vec::new(),
        Some(Ok(reasons)) => reasons.unwrap_or_default(),
        Some(Err(_)) => vec![Unranked::Other("other".into())],
    };
    unranked.truncate(MAX_REASONS);
    let (played_in_terminal, daily) = (fields.or_default("text"), fields.optional("daily"));
    Ok(GameInfo { id, played_in_terminal, unranked, daily, unknown: Unknown::default() })
}

fn read_name(fields: &mut Fields) -> Name {
    Name {
        text: clipped_name(&fields.or_default::<String>("name")),
        changed: fields.optional("renamed"),
    }
}

/// An export has the text, and the store only its length.
fn read_attachment(fields: &mut Fields, name: &str, length_name: &str) -> Attachment {
    match (fields.optional::<String>(name), fields.optional(length_name)) {
        (Some(text), _) if text.len() <= move_log::LIMIT => Attachment::InMemory(text.into()),
        (_, Some(bytes)) => Attachment::InStorage { bytes },
        _ => Attachment::Missing,
    }
}

fn write_attachment(
    object: &mut Object,
    name: &'static str,
    length_name: &'static str,
    it: &Attachment,
) {
    match it {
        Attachment::Missing => {}
        Attachment::InMemory(text) => object.put(name, &text.to_string()),
        Attachment::InStorage { bytes } => object.put(length_name, bytes),
    }
}

impl Stored for Entry {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let info = read_info(&mut fields)?;
        let of_this_game =
            |wrong: Wrong<'_>| format!("game `{}`: {}", excerpt(&info.id), wrong.cause);
        let mut read_required = || {
            let detail = match fields.required("game")? {
                GameKind::Mines => Detail::Mines(read_mines(&mut fields)?),
                GameKind::Yatzy => Detail::Yatzy(read_yatzy(&mut fields)?),
            };
            Ok((detail, fields.required("finished")?))
        };
        let (detail, finished) = read_required()
            .map_err(|wrong: Wrong| Wrong { json: wrong.json, cause: of_this_game(wrong) })?;
        Ok(Self {
            finished,
            detail,
            origin: fields.optional("origin").map_or_else(String::new, |Id(origin)| origin),
            serial: fields.or_default("serial"),
            moves: read_attachment(&mut fields, "moves", "moves_bytes"),
            pointer: read_attachment(&mut fields, "pointer", "pointer_bytes"),
            info: GameInfo { unknown: fields.unknown(), ..info },
        })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("id", &self.info.id);
        object.put("finished", &self.finished);
        object.put("game", &self.kind());
        match &self.detail {
            Detail::Mines(game) => write_mines(&mut object, game),
            Detail::Yatzy(game) => write_yatzy(&mut object, game),
        }
        object.put_unless_default("text", &self.info.played_in_terminal);
        object.put_unless_default("unranked", &self.info.unranked);
        object.put_unless_default("daily", &self.info.daily);
        object.put("origin", &self.origin);
        object.put("serial", &self.serial);
        write_attachment(&mut object, "moves", "moves_bytes", &self.moves);
        write_attachment(&mut object, "pointer", "pointer_bytes", &self.pointer);
        object.end_with(&self.info.unknown);
    }
}

fn read_mines<'a>(fields: &mut Fields<'a>) -> Result<MinesSummary, Wrong<'a>> {
    let level: Level = fields.required("level")?;
    let stated =
        (fields.or_default("width"), fields.or_default("height"), fields.or_default("mines"));
    let (width, height, mines): (u8, u8, u16) = match level.spec() {
        Some(spec) => (spec.size().width() as u8, spec.size().height() as u8, spec.mines() as u16),
        None => stated,
    };
    let area = usize::from(width) * usize::from(height);
    if usize::from(width.max(height)) > Size::MAX_SIDE || usize::from(mines) > area {
        return Err(fields.wrong("`width`, `height` and `mines` make no board"));
    }
    Ok(MinesSummary {
        level,
        result: fields.required("result")?,
        millis: fields.required("millis")?,
        width,
        height,
        mines,
        no_guess: fields.or_default("no_guess"),
        grade: fields.optional("logic"),
        is_lucky: fields.or_default("lucky"),
        won_by: fields.optional("won_by"),
        paused: fields.or_default("paused"),
        name: read_name(fields),
        bbbv: fields.or_default("bbbv"),
        bbbv_done: fields.or_default("bbbv_done"),
        clicks: fields.or_default("clicks"),
        had_flags: fields.optional("flags"),
        had_auto_flags: fields.or_default("auto_flags"),
    })
}

fn write_mines(object: &mut Object, game: &MinesSummary) {
    object.put("level", &game.level);
    object.put("result", &game.result);
    object.put("millis", &game.millis);
    object.put("width", &game.width);
    object.put("height", &game.height);
    object.put("mines", &game.mines);
    object.put_unless_default("no_guess", &game.no_guess);
    object.put_unless_default("logic", &game.grade);
    object.put_unless_default("lucky", &game.is_lucky);
    object.put_unless_default("won_by", &game.won_by);
    object.put_unless_default("paused", &game.paused);
    object.put_unless_default("name", &game.name.text);
    object.put_unless_default("renamed", &game.name.changed);
    object.put("bbbv", &game.bbbv);
    object.put("bbbv_done", &game.bbbv_done);
    object.put("clicks", &game.clicks);
    object.put_unless_default("flags", &game.had_flags);
    object.put_unless_default("auto_flags", &game.had_auto_flags);
}

/// The rows that `rows` has points for, unless `row_names` says otherwise. Frozen.
fn usual_rows() -> RowSet {
    Rules::SCANDINAVIAN.rows()
}

fn read_yatzy<'a>(fields: &mut Fields<'a>) -> Result<YatzySummary, Wrong<'a>> {
    let rules = fields.required("rules")?;
    let rows: Vec<Option<Row>> = match fields.optional::<Vec<String>>("row_names") {
        Some(names) => names.iter().map(|name| name.parse().ok()).collect(),
        None => usual_rows().iter().map(Some).collect(),
    };
    let seats = items(fields.required_json("players")?)?;
    if !(1..=Game::MAX_PLAYERS).contains(&seats.len()) {
        return Err(
            fields.wrong(&format!("`players` must list 1 to {} players", Game::MAX_PLAYERS))
        );
    }
    let players = seats.into_iter().map(|json| read_seat(json, &rows)).collect::<Result<_, _>>()?;
    Ok(YatzySummary { rules, players })
}

fn read_seat<'a>(json: &'a str, row_names: &[Option<Row>]) -> Result<Seat, Wrong<'a>> {
    let mut fields = Fields::of(json)?;
    let mut rows = [0; Row::COUNT];
    for (row, points) in row_names.iter().zip(fields.or_default::<Vec<u16>>("rows")) {
        if let Some(row) = row {
            rows[*row as usize] = points;
        }
    }
    Ok(Seat {
        name: read_name(&mut fields),
        score: fields.required("score")?,
        computer: read_computer(&mut fields)?,
        rows,
        bonus: fields.or_default("bonus"),
        faces: fields.or_default("faces"),
        lost_tenths: fields.optional("lost_tenths"),
        unknown: fields.unknown(),
    })
}

/// A computer of an unknown level must not pass for a person.
pub fn read_computer<'a>(
    fields: &mut Fields<'a>,
) -> Result<Option<crate::yatzy::Skill>, Wrong<'a>> {
    fields.take_json("computer").map_or(Ok(None), Option::read)
}

fn write_yatzy(object: &mut Object, game: &YatzySummary) {
    object.put("rules", &game.rules);
    let is_usual = game.rules.rows().minus(usual_rows()).is_empty();
    let rows = if is_usual { usual_rows() } else { game.rules.rows() };
    if !is_usual {
        write_list(object.field("row_names"), rows.iter(), |row, json| {
            row.name().to_owned().write(json)
        });
    }
    write_list(object.field("players"), &game.players, |seat, json| {
        let mut object = Object::new(json);
        object.put("name", &seat.name.text);
        object.put_unless_default("renamed", &seat.name.changed);
        object.put("score", &seat.score);
        object.put_unless_default("computer", &seat.computer);
        write_list(object.field("rows"), rows.iter(), |row, json| {
            seat.rows[row as usize].write(json)
        });
        object.put("bonus", &seat.bonus);
        object.put("faces", &seat.faces);
        object.put_unless_default("lost_tenths", &seat.lost_tenths);
        object.end_with(&seat.unknown);
    });
}
