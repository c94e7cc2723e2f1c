//! JSON objects, read and written a field at a time.

use crate::mines::{Grade, Pattern};
use crate::mines::{Level, Win};
use crate::records::TileSet;
use crate::records::{
    Day, DiceSet, GameKind, MinesResult, Speed, Theme, Timestamp, Unknown, Unranked,
};
use crate::text::excerpt;
use crate::words::Language;
use crate::yatzy::{Rules, Skill};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// Why a value cannot be read.
#[derive(Debug)]
pub struct Wrong<'a> {
    /// The value, as a part of the whole text.
    pub json: &'a str,
    /// In English, as the JSON is.
    pub cause: String,
}

impl<'a> Wrong<'a> {
    pub fn expected(json: &'a str, what: &str) -> Self {
        Self { json, cause: format!("expected {what}, not {}", excerpt(json)) }
    }
}

pub trait Stored: Sized {
    fn read(json: &str) -> Result<Self, Wrong<'_>>;

    fn read_list(json: &str) -> Result<Vec<Self>, Wrong<'_>> {
        items(json)?.into_iter().map(Self::read).collect()
    }

    fn write(&self, json: &mut Vec<u8>);

    fn to_json(&self) -> String {
        let mut json = Vec::new();
        self.write(&mut json);
        String::from_utf8(json).unwrap_or_default()
    }
}

#[derive(Deserialize)]
struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);

fn read_as<'a, T: Deserialize<'a>>(json: &'a str, what: &str) -> Result<T, Wrong<'a>> {
    serde_json::from_str(json).map_err(|_| Wrong::expected(json, what))
}

fn write_as(value: &impl Serialize, json: &mut Vec<u8>) {
    serde_json::to_writer(json, value).expect("numbers and text can always be written to memory");
}

macro_rules! stored_plainly {
    ($what:literal: $($kind:ty),*) => {$(
        impl Stored for $kind {
            fn read(json: &str) -> Result<Self, Wrong<'_>> {
                json.parse().map_err(|_| Wrong::expected(json, $what))
            }

            // In one pass, since a history has many of these.
            fn read_list(json: &str) -> Result<Vec<Self>, Wrong<'_>> {
                read_as(json, concat!("a list in which each is ", $what))
            }

            fn write(&self, json: &mut Vec<u8>) {
                write_as(self, json);
            }
        }
    )*};
}

stored_plainly!("true or false": bool);
stored_plainly!("a whole number within its range": i8, u8, u16, u32, u64);

macro_rules! stored_as_text {
    ($($kind:ty: $what:literal),* $(,)?) => {$(
        impl Stored for $kind {
            fn read(json: &str) -> Result<Self, Wrong<'_>> {
                let Borrowed(text) = read_as(json, $what)?;
                text.parse().map_err(|_| Wrong::expected(json, $what))
            }

            fn write(&self, json: &mut Vec<u8>) {
                write_as(&self.to_string(), json);
            }
        }
    )*};
}

stored_as_text!(
    String: "text",
    Timestamp: "an RFC 3339 time",
    Day: "a date",
    GameKind: "mines or yatzy",
    Unranked: "a reason",
    Level: "easy, medium, hard or custom",
    MinesResult: "won, lost or abandoned",
    Win: "cleared or flagged",
    Grade: "simple, patterns or deep",
    Pattern: "a pattern",
    Rules: "a rule text",
    Skill: "a computer's level",
    Language: "a language",
    Theme: "a theme",
    Speed: "a speed",
    DiceSet: "a dice set",
    TileSet: "a tile set",
);

impl<T: Stored> Stored for Option<T> {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        if json == "null" { Ok(None) } else { T::read(json).map(Some) }
    }

    fn write(&self, json: &mut Vec<u8>) {
        match self {
            Some(value) => value.write(json),
            None => json.extend(b"null"),
        }
    }
}

/// The JSON of each item of a list.
pub fn items(json: &str) -> Result<Vec<&str>, Wrong<'_>> {
    Ok(read_as::<Vec<&RawValue>>(json, "a list")?.into_iter().map(RawValue::get).collect())
}

pub fn write_list<T>(
    json: &mut Vec<u8>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(T, &mut Vec<u8>),
) {
    json.push(b'[');
    for item in items {
        write(item, json);
        json.push(b',');
    }
    json.pop_if(|last| *last == b',');
    json.push(b']');
}

impl<T: Stored> Stored for Vec<T> {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        T::read_list(json)
    }

    fn write(&self, json: &mut Vec<u8>) {
        write_list(json, self, T::write);
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let wrong = |_| Wrong::expected(json, &format!("a list of {N}"));
        Vec::read(json)?.try_into().map_err(wrong)
    }

    fn write(&self, json: &mut Vec<u8>) {
        write_list(json, self, T::write);
    }
}

/// The fields of an object that have not been taken yet.
pub struct Fields<'a> {
    json: &'a str,
    left: Vec<(Cow<'a, str>, &'a str)>,
}

struct FieldsVisitor;

impl<'a> Visitor<'a> for FieldsVisitor {
    type Value = Vec<(Cow<'a, str>, &'a str)>;

    fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut fields = Vec::with_capacity(24);
        while let Some((Borrowed(name), value)) = map.next_entry::<_, &RawValue>()? {
            fields.push((name, value.get()));
        }
        Ok(fields)
    }
}

impl<'a> Fields<'a> {
    /// Reads a whole text, which may be no JSON at all.
    pub fn parse(json: &'a str) -> Result<Self, serde_json::Error> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let left = reader.deserialize_map(FieldsVisitor)?;
        reader.end()?;
        Ok(Self { json, left })
    }

    pub fn of(json: &'a str) -> Result<Self, Wrong<'a>> {
        Self::parse(json).map_err(|_| Wrong::expected(json, "an object"))
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.left.iter().position(|(other, _)| other == name)
    }

    pub fn take_json(&mut self, name: &str) -> Option<&'a str> {
        Some(self.left.remove(self.place(name)?).1)
    }

    pub fn required_json(&mut self, name: &str) -> Result<&'a str, Wrong<'a>> {
        self.take_json(name).ok_or_else(|| self.wrong(&format!("missing field `{name}`")))
    }

    pub fn required<T: Stored>(&mut self, name: &str) -> Result<T, Wrong<'a>> {
        let named =
            |wrong: Wrong<'a>| Wrong { cause: format!("`{name}`: {}", wrong.cause), ..wrong };
        T::read(self.required_json(name)?).map_err(named)
    }

    /// An odd value is left among the unknown ones.
    pub fn optional<T: Stored>(&mut self, name: &str) -> Option<T> {
        let place = self.place(name)?;
        let value = Option::read(self.left[place].1).ok()?;
        self.left.remove(place);
        value
    }

    pub fn or_default<T: Stored + Default>(&mut self, name: &str) -> T {
        self.optional(name).unwrap_or_default()
    }

    /// The JSON of a list's items, or none if there is no such list.
    pub fn list(&mut self, name: &str) -> Vec<&'a str> {
        self.take_json(name).and_then(|json| items(json).ok()).unwrap_or_default()
    }

    pub fn wrong(&self, cause: &str) -> Wrong<'a> {
        Wrong { json: self.json, cause: cause.to_owned() }
    }

    /// All that is left.
    pub fn unknown(self) -> Unknown {
        // JSON has line ends only between its values, and an export is one line.
        let on_one_line = |json: &str| json.lines().map(str::trim_ascii).collect();
        Unknown(
            self.left.into_iter().map(|(name, json)| (name.into(), on_one_line(json))).collect(),
        )
    }
}

/// An object that is being written.
pub struct Object<'a> {
    json: &'a mut Vec<u8>,
    names: Vec<&'static str>,
}

impl<'a> Object<'a> {
    pub fn new(json: &'a mut Vec<u8>) -> Self {
        json.push(b'{');
        Self { json, names: Vec::with_capacity(24) }
    }

    /// Starts a field, whose value the caller then writes.
    pub fn field(&mut self, name: &'static str) -> &mut Vec<u8> {
        self.names.push(name);
        self.write_name(name)
    }

    fn write_name(&mut self, name: &str) -> &mut Vec<u8> {
        if self.json.last() != Some(&b'{') {
            self.json.push(b',');
        }
        write_as(&name, self.json);
        self.json.push(b':');
        self.json
    }

    pub fn put(&mut self, name: &'static str, value: &impl Stored) {
        value.write(self.field(name));
    }

    pub fn put_unless_default<T: Stored + Default + PartialEq>(
        &mut self,
        name: &'static str,
        value: &T,
    ) {
        if *value != T::default() {
            self.put(name, value);
        }
    }

    /// Ends the object, after the unknown values that no field has taken the place of.
    pub fn end_with(mut self, unknown: &Unknown) {
        for (name, json) in &unknown.0 {
            if !self.names.contains(&name.as_str()) {
                self.write_name(name).extend(json.as_bytes());
            }
        }
        self.json.push(b'}');
    }

    pub fn end(self) {
        self.end_with(&Unknown::default());
    }
}
