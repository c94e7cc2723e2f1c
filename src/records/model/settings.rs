//! What the player has chosen.

use super::{CustomBoard, DiceSet, GameKind, TileSet};
use crate::hunt::FieldSize;
use crate::mines::{Grade, Level, Spec};
use crate::words::{Language, Named, Text};
use crate::yatzy::{Player, Rules};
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
    pub custom: CustomBoard,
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
            custom: CustomBoard::new(20, 12, 40),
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

    /// The board that a new game gets.
    pub fn spec(&self) -> Spec {
        self.level.spec().unwrap_or_else(|| self.custom.spec())
    }
}
