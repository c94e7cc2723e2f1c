//! The languages, and their texts as `build/assets/texts.rs` has compiled them.

use std::fmt::{Display, Write};
use strum::{EnumString, IntoStaticStr, VariantArray};

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "fi")]
    Finnish,
    #[strum(serialize = "sv")]
    Swedish,
}

/// A value that has a name in every language.
pub trait Named {
    fn text(&self) -> Text;
}

impl Named for Text {
    fn text(&self) -> Text {
        *self
    }
}

impl Named for Language {
    fn text(&self) -> Text {
        match self {
            Self::English => Text::LanguageEn,
            Self::Finnish => Text::LanguageFi,
            Self::Swedish => Text::LanguageSv,
        }
    }
}

impl Language {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Reads a code or a locale, such as `fi`, `fi-FI` or `fi_FI.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        locale.split(['-', '_', '.']).next()?.to_ascii_lowercase().parse().ok()
    }

    fn pick(self, translations: &Translations) -> &'static str {
        match self {
            Self::English => translations.en,
            Self::Finnish => translations.fi,
            Self::Swedish => translations.sv,
        }
    }

    /// Which of a placeholder's forms goes with a number.
    fn plural_form(self, number: &str) -> usize {
        match self {
            Self::English | Self::Finnish | Self::Swedish => usize::from(number != "1"),
        }
    }

    pub fn text(self, named: impl Named) -> &'static str {
        self.pick(&TEXTS[named.text() as usize])
    }

    /// Fills in each `{0}` and `{0|one|many}`. Braces in a value stay as they are.
    fn fill(self, translations: &Translations, values: &[&dyn Display]) -> String {
        let mut pieces = self.pick(translations).split(['{', '}']);
        let mut filled = String::from(pieces.next().unwrap_or_default());
        while let (Some(placeholder), Some(after)) = (pieces.next(), pieces.next()) {
            let (place, forms) = placeholder.split_once('|').unwrap_or((placeholder, ""));
            let value = values[place.parse().unwrap_or(0)];
            if forms.is_empty() {
                let _ = write!(filled, "{value}");
            } else {
                filled.extend(forms.split('|').nth(self.plural_form(&value.to_string())));
            }
            filled.push_str(after);
        }
        filled
    }

    /// One of the words of a text that is a list, such as the months.
    pub fn word(self, list: Text, place: usize) -> &'static str {
        self.text(list).split(' ').nth(place).unwrap_or_default()
    }

    /// A number with `places` decimals and the language's decimal mark.
    pub fn decimal(self, value: f64, places: u32) -> String {
        let unit = 10_u64.pow(places);
        let scaled = (value.abs() * unit as f64).round() as u64;
        let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
        if places == 0 {
            return format!("{sign}{scaled}");
        }
        let width = places as usize;
        format!("{sign}{}{}{:0width$}", scaled / unit, self.text(Text::NumberPoint), scaled % unit)
    }

    /// A share from 0 to 1 as a percentage.
    pub fn percent(self, share: f64, places: u32) -> String {
        self.number_percent(self.decimal(share * 100.0, places))
    }
}
