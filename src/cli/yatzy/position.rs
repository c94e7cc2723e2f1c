//! A Yatzy position as one line of JSON.

use super::score::read_dice;
use crate::cli::{Context, Failure, Source};
use crate::text::{HEADING_LIMIT, Lines, excerpt, is_underline, is_words};
use crate::words::Language;
use crate::yatzy::{Impossible, Row, RowSet, RuleSet, Situation};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

struct Fields {
    object: Map<String, Value>,
    language: Language,
}

/// A value as it was meant: people vary the case and leave spaces, and data tools write 3 as 3.0.
fn tidied(value: &Value) -> Value {
    match value {
        Value::String(text) => text.trim().to_lowercase().into(),
        Value::Array(items) => items.iter().map(tidied).collect(),
        _ => match value.as_f64() {
            Some(number) if number.fract() == 0.0 => (number as i64).into(),
            _ => value.clone(),
        },
    }
}

impl Fields {
    fn value(&self, field: &str) -> &Value {
        let named = || self.object.iter().find(|(name, _)| name.eq_ignore_ascii_case(field));
        self.object.get(field).or_else(|| Some(named()?.1)).unwrap_or(&Value::Null)
    }

    fn optional<T: DeserializeOwned>(&self, field: &str) -> Result<Option<T>, String> {
        serde_json::from_value(tidied(self.value(field))).map_err(|_| self.wrong(field))
    }

    fn required<T: DeserializeOwned>(&self, field: &str) -> Result<T, String> {
        let missing = || self.language.fill("advise.missing", &[("field", &field)]);
        self.optional(field)?.ok_or_else(missing)
    }

    /// Quotes the field's value, and says what it should be.
    fn wrong(&self, field: &str) -> String {
        let language = self.language;
        let value = excerpt(&self.value(field).to_string());
        let wanted = language.name("advise.wanted", field);
        language.fill("advise.wrong", &[("field", &field), ("value", &value), ("wanted", &wanted)])
    }

    fn about_row(&self, key: &str, row: &str) -> String {
        self.language.fill(key, &[("row", &excerpt(row))])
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

/// Reads up to the first position. Titles with none under them are refused.
pub fn skip_titles(lines: &mut Lines, file: &Source, context: &Context) -> Result<(), Failure> {
    let mut first_title = None;
    for _ in 0..=HEADING_LIMIT {
        let Some(line) = lines.read_filled().map_err(|why| file.refuse(context, &why))? else {
            break;
        };
        let is_words = is_words(line.text, "") && !line.text.contains(['{', '}', '"']);
        if !is_words && !is_underline(line.text) {
            lines.unread();
            return Ok(());
        }
        first_title.get_or_insert(line.number);
    }
    first_title.map_or(Ok(()), |line| {
        Err(file.refuse_line(context, line, &not_json(1, context.language())))
    })
}

fn not_json(column: usize, language: Language) -> String {
    language.fill("advise.not-json", &[("column", &column)])
}

/// The position, under `rule_set` unless it names its own, or what is wrong with it.
pub fn read_position(
    line: &str,
    rule_set: RuleSet,
    language: Language,
) -> Result<Situation, String> {
    let object =
        serde_json::from_str(line).map_err(|error| not_json(error.column().max(1), language))?;
    let fields = Fields { object, language };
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
        Impossible::NoOpenRow => language.text("advise.no-open-row").into(),
    })
}
