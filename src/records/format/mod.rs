//! The records as text, for the store and for exports.
//!
//! Every stored name is spelled here, in structs and tables of its own, so no change to the model
//! can change the format. An odd value costs that value alone.

pub mod archive;
pub mod event;
pub mod game;
mod hunt;
mod lenient;
mod match_log;
mod mines;
pub mod move_log;
mod names;
pub mod notes;
pub mod person;
pub mod pointer;
pub mod settings;
pub mod unfinished;
mod yatzy;

pub use lenient::Lenient;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Why a value cannot be read. It is in English, as the JSON is.
pub type Cause = String;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored structs have only text for keys")
}

/// An object whose values stay as they came, known or not.
#[derive(Debug, Default, Serialize, serde::Deserialize)]
pub struct Fields(pub BTreeMap<String, Box<RawValue>>);

impl Fields {
    pub fn of(json: &str) -> Result<Self, Cause> {
        serde_json::from_str(json).map_err(|_| "expected an object".to_owned())
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        let value = serde_json::value::to_raw_value(value).expect("as in `to_json`");
        self.0.insert(name.to_owned(), value);
    }

    pub fn take<T: serde::de::DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.remove(name)?.get()).ok()
    }

    /// Sets each field that a stored struct has a value for.
    pub fn set_all(&mut self, stored: &impl Serialize) {
        if let Ok(Value::Object(fields)) = serde_json::to_value(stored).map(without_nulls) {
            for (name, value) in fields {
                self.set(&name, &value);
            }
        }
    }

    pub fn to_json(&self) -> String {
        on_one_line(&to_json(self))
    }
}

/// JSON has line ends only between its values.
pub fn on_one_line(json: &str) -> String {
    json.lines().map(str::trim_ascii).collect()
}

fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) => {
            let given = fields.into_iter().filter(|(_, value)| !value.is_null());
            given.map(|(name, value)| (name, without_nulls(value))).collect()
        }
        other => other,
    }
}
