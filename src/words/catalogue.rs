//! The language files: lines of `key = text`, where `{name}` is filled in and `\n` breaks the line.

use serde::{Deserialize, Serialize};
use std::fmt::{Display, Write};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fi")]
    Finnish,
}

macro_rules! files {
    ($code:literal) => {
        [
            include_str!(concat!("../../assets/text/", $code, "/window.txt")),
            include_str!(concat!("../../assets/text/", $code, "/minesweeper.txt")),
            include_str!(concat!("../../assets/text/", $code, "/yatzy.txt")),
            include_str!(concat!("../../assets/text/", $code, "/records.txt")),
            include_str!(concat!("../../assets/text/", $code, "/help.txt")),
            include_str!(concat!("../../assets/text/", $code, "/games.txt")),
            include_str!(concat!("../../assets/text/", $code, "/hints.txt")),
            include_str!(concat!("../../assets/text/", $code, "/problems.txt")),
            #[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
            include_str!(concat!("../../assets/text/", $code, "/terminal.txt")),
        ]
    };
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Finnish];

    pub fn code(self) -> &'static str {
        ["en", "fi"][self as usize]
    }

    /// Reads a code or a locale, such as `fi`, `fi-FI` or `fi_FI.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Every key with its text, sorted by key.
    pub fn entries(self) -> &'static [(&'static str, String)] {
        static TABLES: [OnceLock<Vec<(&str, String)>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        TABLES[self as usize].get_or_init(|| {
            let files = match self {
                Self::English => files!("en"),
                Self::Finnish => files!("fi"),
            };
            let lines =
                files.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
            let mut entries = Vec::new();
            for (key, text) in lines.filter_map(|line| line.split_once(" = ")) {
                let place = entries.partition_point(|(other, _)| *other < key);
                entries.insert(place, (key, text.replace("\\n", "\n")));
            }
            entries
        })
    }

    /// A missing key fails the tests, and shows as a question mark in a release.
    pub fn text(self, key: &str) -> &'static str {
        let entries = self.entries();
        let found = entries.binary_search_by(|(other, _)| (*other).cmp(key));
        debug_assert!(found.is_ok(), "no {} text for {key}", self.code());
        found.map_or("?", |index| &entries[index].1)
    }

    /// The text of `group.name`, such as `row.ones`.
    pub fn name(self, group: &str, name: &str) -> &'static str {
        self.text(&format!("{group}.{name}"))
    }

    /// The text with each `{name}` filled in. Braces in a value stay as they are.
    pub fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut rest = self.text(key);
        let mut filled = String::new();
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?)))
        {
            filled.push_str(before);
            let value = values.iter().find(|(other, _)| *other == name);
            debug_assert!(value.is_some(), "{key} needs {name}");
            if let Some((_, value)) = value {
                let _ = write!(filled, "{value}");
            }
            rest = after;
        }
        filled + rest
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
        format!("{sign}{}{}{:0width$}", scaled / unit, self.text("number.point"), scaled % unit)
    }

    /// A share from 0 to 1 as a percentage.
    pub fn percent(self, share: f64, places: u32) -> String {
        self.fill("number.percent", &[("number", &self.decimal(share * 100.0, places))])
    }
}
