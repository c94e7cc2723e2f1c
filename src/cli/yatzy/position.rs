//! A Yatzy position as one line of JSON.

use super::score::read_dice;
use crate::cli::{Context, Failure, Source};
use crate::text::{HEADING_LIMIT, Lines, excerpt, is_underline, is_words};
use crate::words::{Language, Problem, Text};
use crate::yatzy::{Game, Impossible, Row, RowSet, RuleTextError, Rules, Situation, Standing};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::VariantArray;

#[derive(Clone, Copy, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Field {
    Rules,
    Filled,
    UpperSum,
    YatzyScored,
    Dice,
    ThrowsLeft,
    Total,
    Rivals,
    SavedThrows,
}

impl Field {
    fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a key is a slip or two from this field's name, and the name of no field.
    fn is_nearly(self, key: &str) -> bool {
        const LETTERS_A_SLIP: usize = 4;
        let key = key.to_lowercase();
        let slips = strsim::damerau_levenshtein(key.trim(), self.name());
        slips <= (self.name().len() / LETTERS_A_SLIP).min(2)
            && Self::VARIANTS.iter().all(|field| field.name() != key)
    }

    fn wanted(self) -> Text {
        match self {
            Self::Rules => Text::AdviseWantedRules,
            Self::Filled => Text::AdviseWantedFilled,
            Self::UpperSum => Text::AdviseWantedUpperSum,
            Self::YatzyScored => Text::AdviseWantedYatzyScored,
            Self::Dice => Text::AdviseWantedDice,
            Self::ThrowsLeft | Self::SavedThrows => Text::AdviseWantedThrows,
            Self::Total => Text::AdviseWantedTotal,
            Self::Rivals => Text::AdviseWantedRivals,
        }
    }
}

struct Position {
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

impl Position {
    fn read(line: &str, language: Language) -> Result<Self, String> {
        let object = serde_json::from_str(line)
            .map_err(|error| language.advise_not_json(error.column().max(1)))?;
        Ok(Self { object, language })
    }

    fn explain(&self, why: Impossible) -> String {
        match why {
            Impossible::DiceCount => self.wrong(Field::Dice),
            Impossible::TooManyThrows { most } => self.too_many(Field::ThrowsLeft, most),
            Impossible::TooManySaved { most } => self.too_many(Field::SavedThrows, most),
            Impossible::UpperSum => self.wrong(Field::UpperSum),
            Impossible::YatzyRowOpen => self.wrong(Field::YatzyScored),
            Impossible::Total => self.wrong(Field::Total),
            Impossible::NoSuchRow(row) => self.language.advise_no_such_row(row.name()),
            Impossible::OutOfOrder(row) => self.language.advise_out_of_order(row.name()),
            Impossible::NoOpenRow => self.language.text(Text::AdviseNoOpenRow).into(),
        }
    }

    fn standing(&self, rules: &Rules) -> Result<Standing, String> {
        let yatzy_scored = self.optional(Field::YatzyScored)?.unwrap_or(false);
        let saved_throws = self.throws(Field::SavedThrows)?.unwrap_or(0);
        Standing::new(
            rules,
            self.filled()?,
            self.required(Field::UpperSum)?,
            yatzy_scored,
            self.required(Field::Total)?,
        )
        .and_then(|standing| standing.with_saved_throws(rules, saved_throws))
        .map_err(|why| self.explain(why))
    }

    fn value(&self, field: Field) -> Option<&Value> {
        let named = || self.object.iter().find(|(name, _)| name.eq_ignore_ascii_case(field.name()));
        self.object.get(field.name()).or_else(|| Some(named()?.1))
    }

    fn optional<T: DeserializeOwned>(&self, field: Field) -> Result<Option<T>, String> {
        if let Some(value) = self.value(field) {
            return serde_json::from_value(tidied(value)).map_err(|_| self.wrong(field));
        }
        // Other unknown keys are ignored, but this would answer another position than was meant.
        match self.object.keys().find(|key| field.is_nearly(key)) {
            Some(key) => Err(self.language.advise_near_miss(excerpt(key), field.name())),
            None => Ok(None),
        }
    }

    fn required<T: DeserializeOwned>(&self, field: Field) -> Result<T, String> {
        self.optional(field)?.ok_or_else(|| self.language.advise_missing(field.name()))
    }

    /// A number too large for any game is read as the largest, so that it is told the true limit.
    fn throws(&self, field: Field) -> Result<Option<u8>, String> {
        Ok(self.optional::<u64>(field)?.map(|throws| u8::try_from(throws).unwrap_or(u8::MAX)))
    }

    fn wrong(&self, field: Field) -> String {
        self.must_be(field, self.language.text(field.wanted()))
    }

    fn too_many(&self, field: Field, most: u8) -> String {
        if most == Rules::THROWS - 1 {
            self.must_be(field, self.language.text(Text::AdviseWantedUpToTwo))
        } else {
            self.must_be(field, &self.language.advise_wanted_at_most(most))
        }
    }

    /// Quotes the field's value, and says what it should be.
    fn must_be(&self, field: Field, wanted: &str) -> String {
        let value = excerpt(&self.value(field).unwrap_or(&Value::Null).to_string());
        self.language.advise_wrong(field.name(), value, wanted)
    }

    fn rules(&self) -> Result<Option<Rules>, String> {
        let rules = self.optional::<String>(Field::Rules)?.map(|text| text.parse()).transpose();
        rules
            .map_err(|error: RuleTextError| format!("\"rules\": {}", error.describe(self.language)))
    }

    fn filled(&self) -> Result<RowSet, String> {
        let mut filled = RowSet::NONE;
        for name in self.required::<Vec<String>>(Field::Filled)? {
            match name.parse::<Row>() {
                Err(_) => return Err(self.language.advise_no_such_row(excerpt(&name))),
                Ok(row) if filled.contains(row) => {
                    return Err(self.language.advise_row_twice(name));
                }
                Ok(row) => filled = filled.with(row),
            }
        }
        Ok(filled)
    }
}

/// Reads up to the first position. A file with none is refused.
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
    Err(match first_title {
        Some(line) => file.refuse_line(context, line, &context.language().advise_not_json(1)),
        None => file.refuse_for(context, context.language().text(Text::AdviseEmpty)),
    })
}

/// The position, under `rules` unless it names its own, or what is wrong with it.
pub fn read_position(line: &str, rules: Rules, language: Language) -> Result<Situation, String> {
    let position = Position::read(line, language)?;
    let dice = read_dice(&position.required::<String>(Field::Dice)?).unwrap_or_default();
    let throws_left = position.throws(Field::ThrowsLeft)?;
    Situation::new(
        position.rules()?.unwrap_or(rules),
        position.filled()?,
        position.required(Field::UpperSum)?,
        position.optional(Field::YatzyScored)?.unwrap_or(false),
        dice.into_iter().collect(),
        throws_left.ok_or_else(|| language.advise_missing(Field::ThrowsLeft.name()))?,
    )
    .map_err(|why| position.explain(why))
}

/// The player of a position, who plays to win, and the rivals.
pub struct Seats {
    pub own: Standing,
    pub rivals: Vec<Standing>,
}

pub fn read_seats(line: &str, situation: &Situation, language: Language) -> Result<Seats, String> {
    let position = Position::read(line, language)?;
    let own = Standing::in_situation(situation, position.required(Field::Total)?)
        .map_err(|why| position.explain(why))?;
    let rivals: Vec<Map<String, Value>> = position.required(Field::Rivals)?;
    if !(1..Game::MAX_PLAYERS).contains(&rivals.len()) {
        return Err(position.wrong(Field::Rivals));
    }
    let standing = |object| {
        Position { object, language }
            .standing(situation.rules())
            .map_err(|cause| format!("\"rivals\": {cause}"))
    };
    let rivals = rivals.into_iter().map(standing).collect::<Result<_, _>>()?;
    Ok(Seats { own: own.playing_to_win(), rivals })
}
