//! A Yatzy position as one line of JSON.

use super::score::read_dice;
use crate::cli::Context;
use crate::text::excerpt;
use crate::yatzy::{Impossible, Row, RowSet, RuleSet, Situation};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

struct Fields<'a> {
    object: Map<String, Value>,
    context: &'a Context,
}

impl Fields<'_> {
    fn optional<T: DeserializeOwned>(&self, field: &str) -> Result<Option<T>, String> {
        let value = self.object.get(field).unwrap_or(&Value::Null);
        serde::Deserialize::deserialize(value).map_err(|_| self.wrong(field))
    }

    fn required<T: DeserializeOwned>(&self, field: &str) -> Result<T, String> {
        let missing = || self.context.language().fill("advise.missing", &[("field", &field)]);
        self.optional(field)?.ok_or_else(missing)
    }

    /// Quotes the field's value, and says what it should be.
    fn wrong(&self, field: &str) -> String {
        let language = self.context.language();
        let value = excerpt(&self.object.get(field).unwrap_or(&Value::Null).to_string());
        let wanted = language.name("advise.wanted", field);
        language.fill("advise.wrong", &[("field", &field), ("value", &value), ("wanted", &wanted)])
    }

    fn about_row(&self, key: &str, row: &str) -> String {
        self.context.language().fill(key, &[("row", &excerpt(row))])
    }

    fn filled(&self) -> Result<RowSet, String> {
        self.required::<Vec<String>>("filled")?.iter().try_fold(RowSet::NONE, |filled, name| {
            match Row::ALL.into_iter().find(|row| row.name() == name) {
                None => Err(self.about_row("advise.no-such-row", name)),
                Some(row) if filled.contains(row) => Err(self.about_row("advise.row-twice", name)),
                Some(row) => Ok(filled.with(row)),
            }
        })
    }
}

/// The position, under `rule_set` unless it names its own, or what is wrong with it.
pub fn read_position(
    line: &str,
    rule_set: RuleSet,
    context: &Context,
) -> Result<Situation, String> {
    let object = serde_json::from_str(line).map_err(|error| {
        context.language().fill("advise.not-json", &[("column", &error.column().max(1))])
    })?;
    let fields = Fields { object, context };
    let dice = read_dice(&fields.required::<String>("dice")?).unwrap_or_default();
    Situation::new(
        fields.optional("rules")?.unwrap_or(rule_set),
        fields.filled()?,
        fields.required("upper_sum")?,
        fields.optional("yatzy_scored")?.unwrap_or(false),
        dice.into_iter().collect(),
        fields.required("throws_left")?,
    )
    .map_err(|why| match why {
        Impossible::NotFiveDice => fields.wrong("dice"),
        Impossible::TooManyThrows => fields.wrong("throws_left"),
        Impossible::UpperSum => fields.wrong("upper_sum"),
        Impossible::YatzyRowOpen => fields.wrong("yatzy_scored"),
        Impossible::NoSuchRow(row) => fields.about_row("advise.no-such-row", row.name()),
        Impossible::OutOfOrder(row) => fields.about_row("advise.out-of-order", row.name()),
        Impossible::NoOpenRow => context.language().text("advise.no-open-row").into(),
    })
}
