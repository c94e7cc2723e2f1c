//! A control as the keyboard, a screen reader and a test know it.

use super::host::reader::Amount;
use crate::words::{Language, Text};

/// Names a control, whatever its language, its value and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Id {
    /// By the key of its label.
    Text(Text),
    /// By a word, and its place among those with that word.
    Item(&'static str, usize),
}

impl From<Text> for Id {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

/// What a control is called. A text's key serves as both its id and its words.
#[derive(Clone, Copy, Debug)]
pub struct Label<'a> {
    pub id: Id,
    words: Option<&'a str>,
}

impl<'a> Label<'a> {
    pub fn item(name: &'static str, place: usize, words: &'a str) -> Self {
        Self { id: Id::Item(name, place), words: Some(words) }
    }

    pub fn words(&self, language: Language) -> &'a str {
        match (self.words, self.id) {
            (Some(words), _) => words,
            (None, Id::Text(text)) => language.text(text),
            (None, Id::Item(..)) => "",
        }
    }
}

impl From<Text> for Label<'_> {
    fn from(text: Text) -> Self {
        Self { id: text.into(), words: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Button,
    Switch,
    /// A value between two arrows.
    Stepper,
    Slider,
    ListItem,
    TextField,
    /// A board or a scoreboard, with a cursor of its own.
    Grid,
}

impl Role {
    /// What a screen reader adds, where the way to use the control is not just to press it.
    pub(super) fn spoken(self) -> Option<Text> {
        match self {
            Self::Button | Self::ListItem | Self::Grid => None,
            Self::Switch => Some(Text::ControlSwitch),
            Self::Stepper | Self::Slider => Some(Text::ControlAdjustable),
            Self::TextField => Some(Text::ControlField),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Control<'a> {
    pub label: Label<'a>,
    pub role: Role,
    /// Its state in words, such as "On".
    pub value: &'a str,
    /// Of a switch.
    pub is_on: Option<bool>,
    /// Of a slider, or a stepper for a number.
    pub amount: Option<Amount>,
    pub disabled: bool,
    /// It has the focus until the player moves that.
    pub preferred: bool,
    /// The keyboard reaches what it does in another way.
    pub pointer_only: bool,
}

impl<'a> Control<'a> {
    pub fn new(role: Role, label: impl Into<Label<'a>>) -> Self {
        Self {
            label: label.into(),
            role,
            value: "",
            is_on: None,
            amount: None,
            disabled: false,
            preferred: false,
            pointer_only: false,
        }
    }

    pub fn with_value(self, value: &'a str) -> Self {
        Self { value, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    pub clicked: bool,
    pub hovered: bool,
    pub pressed: bool,
    pub focused: bool,
    /// It is focused, and the keyboard is in use.
    pub ringed: bool,
}
