//! What an import brought, changed and left out.

use crate::words::{Language, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u32,
    /// Known games that now have another ending.
    pub endings: u32,
    /// Known games that now have another name.
    pub names: u32,
    pub daily: u32,
    pub unfinished: u32,
    /// Unfinished games that were not taken, since one of the player's is in their place.
    pub unfinished_left_out: u32,
    pub settings: bool,
    /// The file has other settings, and the player's own stay.
    pub settings_left_out: bool,
    pub house_rules: u32,
    /// Daily results, people and unfinished games that could not be read.
    pub unreadable: u32,
}

impl Imported {
    pub fn describe(&self, language: Language) -> String {
        let others = [
            (self.endings, language.imported_endings(self.endings)),
            (self.names, language.imported_names(self.names)),
            (self.daily, language.imported_daily(self.daily)),
            (self.unfinished, language.imported_unfinished(self.unfinished)),
            (self.unfinished_left_out, language.imported_left_out(self.unfinished_left_out)),
            (self.house_rules, language.imported_house_rules(self.house_rules)),
            (self.settings.into(), language.text(Text::ImportedSettings).to_owned()),
            (self.settings_left_out.into(), language.text(Text::ImportedNoSettings).to_owned()),
            (self.unreadable, language.imported_unreadable(self.unreadable)),
        ];
        let mut sentences = vec![language.imported_games(self.added)];
        sentences.extend(others.into_iter().filter(|(count, _)| *count > 0).map(|(_, it)| it));
        sentences.join(" ")
    }
}
