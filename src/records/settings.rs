//! What the player has chosen.

use super::{DiceSet, Kind};
use crate::mines::{Level, Size, Spec};
use crate::words::Language;
use crate::yatzy::{Player, RuleSet};
use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    HighContrast,
    ColourSafe,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Dark, Self::HighContrast, Self::ColourSafe];

    pub fn name(self) -> &'static str {
        ["classic", "dark", "high-contrast", "colour-safe"][self as usize]
    }
}

/// How fast computer players move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Steps from the size that suits the screen: -1, 0 or 1.
    pub interface_size: i8,
    pub animation: bool,
    /// From 0 to 10.
    pub volume: u8,
    pub muted: bool,
    pub left_handed: bool,
    pub long_press_millis: u16,
    /// The name that was last given for a best list.
    pub name: String,
    /// The game that is open, on platforms that restart the program as they like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_screen: Option<Kind>,

    pub level: Level,
    /// Width, height and mines.
    pub custom: [u16; 3],
    pub no_guess: bool,
    pub question_marks: bool,
    pub flag_wins: bool,

    pub rules: RuleSet,
    /// An empty name stands for "Player 1" and so on, in the current language.
    pub players: Vec<Player>,
    pub computer_speed: Speed,
    pub true_worth: bool,
    pub dice_set: DiceSet,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            interface_size: 0,
            animation: true,
            volume: 6,
            muted: false,
            left_handed: false,
            long_press_millis: 350,
            name: String::new(),
            on_screen: None,
            level: Level::default(),
            custom: [20, 12, 40],
            no_guess: false,
            question_marks: false,
            flag_wins: true,
            rules: RuleSet::default(),
            players: vec![Player::default()],
            computer_speed: Speed::default(),
            true_worth: false,
            dice_set: DiceSet::default(),
        }
    }
}

impl Settings {
    pub fn custom_spec(&self) -> Spec {
        let [width, height, mines] = self.custom.map(usize::from);
        let most = Size::new(width, height).map_or(0, Spec::most_mines);
        Spec::new(width, height, mines.min(most)).unwrap_or(Spec::EASY)
    }

    /// The board that a new game gets.
    pub fn spec(&self) -> Spec {
        self.level.spec().unwrap_or_else(|| self.custom_spec())
    }
}
