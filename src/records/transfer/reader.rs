//! Walks through an export, and hands over one value at a time.

use super::tidy::{self, Watch};
use super::{ImportError, VERSION};
use crate::records::format::{Cause, Lenient};
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;
use std::fmt;
use std::io::{BufReader, Read};

const MAX_GAMES: usize = 5_000_000;
const MAX_OTHER_ITEMS: usize = 200_000;
const MAX_UNKNOWN_FIELDS: usize = 1_000;

/// Where in the export a value stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Games,
    /// Releases 1 and 2 listed here the games that their archives had counted.
    OlderBest,
    Archives,
    Daily,
    People,
    Current,
    Unknown(String),
}

pub enum Refusal {
    Malformed(Cause),
    Other(ImportError),
}

type Take<'a> = &'a mut dyn FnMut(&Place, Box<RawValue>) -> Result<(), Refusal>;

pub fn read_export(input: impl Read, take: Take) -> Result<(), ImportError> {
    let watch = Watch::default();
    let mut json =
        serde_json::Deserializer::from_reader(BufReader::new(tidy::json_in(input, &watch)?));
    let mut reader = Reader { take, watch: &watch, refused_value: String::new() };
    let read = json.deserialize_map(&mut reader).and_then(|()| json.end());
    read.map_err(|error| watch.refusal.take().unwrap_or_else(|| reader.explain(error)))
}

struct Reader<'a> {
    take: Take<'a>,
    watch: &'a Watch,
    refused_value: String,
}

impl Reader<'_> {
    fn refuse<T, E: de::Error>(&self, refusal: ImportError) -> Result<T, E> {
        self.watch.refusal.set(Some(refusal));
        Err(E::custom("refused"))
    }

    fn hand_over<E: de::Error>(&mut self, place: &Place, value: Box<RawValue>) -> Result<(), E> {
        self.watch.value_bytes.set(0);
        value.get().clone_into(&mut self.refused_value);
        match (self.take)(place, value) {
            Ok(()) => self.refused_value.clear(),
            Err(Refusal::Malformed(cause)) => return Err(E::custom(cause)),
            Err(Refusal::Other(refusal)) => return self.refuse(refusal),
        }
        Ok(())
    }

    fn explain(&self, error: serde_json::Error) -> ImportError {
        let line = error.line();
        let column = error.column().max(1);
        let message = error.to_string();
        match error.classify() {
            Category::Io => ImportError::Unreadable(std::io::Error::from(error).into()),
            Category::Eof => ImportError::Cut { line },
            Category::Syntax if message.contains("unicode") => ImportError::NotText { line },
            Category::Syntax => ImportError::Syntax { line, column },
            // The error stands at the end of the value, and the player looks for its start.
            Category::Data => ImportError::Malformed {
                line: line.saturating_sub(self.refused_value.matches('\n').count()).max(1),
                column: column.saturating_sub(self.refused_value.len()).max(1),
                cause: crate::text::printable(
                    message.split(" at line ").next().unwrap_or_default(),
                ),
            },
        }
    }
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an export")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let mut has_version = false;
        let mut has_games = false;
        let mut unknown_fields = 0;
        while let Some(name) = fields.next_key::<String>()? {
            let (field, place, limit) = match name.as_str() {
                "version" => {
                    has_version = true;
                    let version = fields.next_value::<Lenient<u32>>()?;
                    match version.required("version").map_err(de::Error::custom)? {
                        VERSION => continue,
                        0 => return self.refuse(ImportError::NotAnExport),
                        newer => return self.refuse(ImportError::Newer(newer)),
                    }
                }
                "games" => ("games", Place::Games, MAX_GAMES),
                "older_best" => ("older_best", Place::OlderBest, MAX_OTHER_ITEMS),
                "archives" => ("archives", Place::Archives, MAX_OTHER_ITEMS),
                "daily" => ("daily", Place::Daily, MAX_OTHER_ITEMS),
                "people" => ("people", Place::People, MAX_OTHER_ITEMS),
                "current" => {
                    self.hand_over(&Place::Current, fields.next_value()?)?;
                    continue;
                }
                _ if unknown_fields == MAX_UNKNOWN_FIELDS => {
                    return self
                        .refuse(ImportError::TooMany { field: "{}", limit: unknown_fields });
                }
                _ => {
                    unknown_fields += 1;
                    self.hand_over(&Place::Unknown(name), fields.next_value()?)?;
                    continue;
                }
            };
            has_games |= place == Place::Games;
            fields.next_value_seed(Items { reader: &mut *self, field, place, limit })?;
        }
        if !has_version {
            return Err(de::Error::missing_field("version"));
        }
        if !has_games {
            return Err(de::Error::missing_field("games"));
        }
        Ok(())
    }
}

/// One of the export's lists.
struct Items<'a, 'b> {
    reader: &'a mut Reader<'b>,
    field: &'static str,
    place: Place,
    limit: usize,
}

impl<'de> DeserializeSeed<'de> for Items<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Items<'_, '_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a list in `{}`", self.field)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        if self.place == Place::Games { Err(E::missing_field(self.field)) } else { Ok(()) }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { reader, field, place, limit } = self;
        let mut count = 0;
        while let Some(value) = items.next_element()? {
            count += 1;
            if count > limit {
                return reader.refuse(ImportError::TooMany { field, limit });
            }
            reader.hand_over(&place, value)?;
        }
        Ok(())
    }
}
