//! What the player has chosen.

use super::{DiceSet, GameKind, TileSet};
use crate::hunt::FieldSize;
use crate::mines::{Grade, Level, Size, Spec};
use crate::words::{Language, Named, Text};
use crate::yatzy::{Player, Rules};
use std::ops::RangeInclusive;
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    Dark,
    HighContrast,
    ColourSafe,
}

impl Named for Theme {
    fn text(&self) -> Text {
        match self {
            Self::Classic => Text::ThemeClassic,
            Self::Dark => Text::ThemeDark,
            Self::HighContrast => Text::ThemeHighContrast,
            Self::ColourSafe => Text::ThemeColourSafe,
        }
    }
}

/// How fast computer players move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Named for Speed {
    fn text(&self) -> Text {
        match self {
            Self::Slow => Text::SpeedSlow,
            Self::Normal => Text::SpeedNormal,
            Self::Fast => Text::SpeedFast,
            Self::Instant => Text::SpeedInstant,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum BoardKind {
    Ordinary,
    NoGuess,
    Lucky,
}

impl Named for BoardKind {
    fn text(&self) -> Text {
        match self {
            Self::Ordinary => Text::KindOrdinary,
            Self::NoGuess => Text::KindNoGuess,
            Self::Lucky => Text::KindLucky,
        }
    }
}

/// Rules that a family keeps under a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRules {
    pub name: String,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Steps from the size that suits the screen: -1, 0 or 1.
    pub interface_size: i8,
    pub animation: bool,
    /// From 0 to 10.
    pub volume: u8,
    pub left_handed: bool,
    pub long_press_millis: u16,
    /// The game that is open, on platforms that restart the program as they like.
    pub on_screen: Option<GameKind>,
    /// What was last edited in Any board, as that spells it.
    pub edited_position: Option<String>,
    /// The player has been told that the browser may clear the records.
    pub knows_storage_risk: bool,
    /// An ending shows its figures.
    pub shows_figures: bool,

    pub level: Level,
    /// Width, height and mines.
    pub custom: [u16; 3],
    pub no_guess: bool,
    /// Of no-guess boards. `None` takes any.
    pub grade: Option<Grade>,
    /// On other boards, a forced guess is always safe.
    pub is_lucky: bool,
    pub question_marks: bool,
    pub flag_wins: bool,
    /// In points. `None` fits the board to the screen.
    pub square_size: Option<u8>,
    pub flags: bool,
    pub auto_flags: bool,
    pub dim_numbers: bool,
    pub live_figures: bool,
    pub tile_set: TileSet,

    pub rules: Rules,
    /// An empty name stands for "Player 1" and so on, in the current language.
    pub players: Vec<Player>,
    pub computer_speed: Speed,
    pub true_worth: bool,
    pub house_rules: Vec<HouseRules>,
    pub real_dice: bool,
    pub sorted_dice: bool,
    pub dice_set: DiceSet,

    pub hunt_size: FieldSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            interface_size: 0,
            animation: true,
            volume: 6,
            left_handed: false,
            long_press_millis: 350,
            on_screen: None,
            edited_position: None,
            knows_storage_risk: false,
            shows_figures: false,
            level: Level::default(),
            custom: [20, 12, 40],
            no_guess: false,
            grade: None,
            is_lucky: false,
            question_marks: false,
            flag_wins: true,
            square_size: None,
            flags: true,
            auto_flags: false,
            dim_numbers: false,
            live_figures: false,
            tile_set: TileSet::default(),
            rules: Rules::default(),
            players: vec![Player::default()],
            computer_speed: Speed::default(),
            true_worth: false,
            house_rules: Vec::new(),
            real_dice: false,
            sorted_dice: false,
            dice_set: DiceSet::default(),
            hunt_size: FieldSize::default(),
        }
    }
}

impl Settings {
    /// The name that the player has given the rules, or else the game's own.
    pub fn name_of(&self, rules: Rules, language: Language) -> String {
        match self.house_rules.iter().find(|it| it.rules == rules) {
            Some(house) => house.name.clone(),
            None => language.text(rules).to_owned(),
        }
    }

    pub fn board_kind(&self) -> BoardKind {
        if self.no_guess {
            BoardKind::NoGuess
        } else if self.is_lucky {
            BoardKind::Lucky
        } else {
            BoardKind::Ordinary
        }
    }

    pub fn set_board_kind(&mut self, kind: BoardKind) {
        self.no_guess = kind == BoardKind::NoGuess;
        self.is_lucky = kind == BoardKind::Lucky;
    }

    pub fn custom_spec(&self) -> Spec {
        let [width, height, mines] = self.custom.map(usize::from);
        let most = Size::new(width, height).map_or(0, Spec::most_mines);
        Spec::new(width, height, mines.min(most)).unwrap_or(Spec::EASY)
    }

    /// The custom board's width, height or mines, and the values that it can have.
    pub fn custom_measure(&self, measure: usize) -> (u32, RangeInclusive<u32>) {
        let spec = self.custom_spec();
        let sides = Spec::MIN_SIDE as u32..=Size::MAX_SIDE as u32;
        match measure {
            0 => (spec.size().width() as u32, sides),
            1 => (spec.size().height() as u32, sides),
            _ => (spec.mines() as u32, 1..=Spec::most_mines(spec.size()) as u32),
        }
    }

    /// A side that is half typed leaves the stored mines as they are.
    pub fn set_custom(&mut self, measure: usize, number: u32) {
        let (_, range) = self.custom_measure(measure);
        self.custom[measure] = number.clamp(*range.start(), *range.end()) as u16;
    }

    /// The board that a new game gets.
    pub fn spec(&self) -> Spec {
        self.level.spec().unwrap_or_else(|| self.custom_spec())
    }
}
