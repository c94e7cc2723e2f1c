//! The settings. Each is stored by itself, so two devices that change different ones keep both.

use super::event::{Event, EventKind};
use super::{Fields, to_json};
use crate::hunt::FieldSize;
use crate::mines::{Grade, Level, Size, Spec};
use crate::records::{
    CustomBoard, DiceSet, GameKind, HouseRules, Key, Settings, Speed, Theme, TileSet,
};
use crate::words::Language;
use crate::yatzy::{Game, Player, Rules, Skill};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

/// These stand among the settings, and are no fields of theirs.
pub const ME: &str = "me";
/// What releases 1 and 2 had in place of `me`.
pub const MY_NAME: &str = "name";
pub const HOUSE_RULES: &str = "house_rules";

/// A field that `Settings` has and this lacks does not compile.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings", default = "Settings::default")]
struct StoredSettings {
    language: Option<Language>,
    theme: Theme,
    interface_size: i8,
    animation: bool,
    volume: u8,
    left_handed: bool,
    long_press_millis: u16,
    on_screen: Option<GameKind>,
    edited_position: Option<String>,
    knows_storage_risk: bool,
    shows_figures: bool,
    level: Level,
    custom: CustomBoard,
    no_guess: bool,
    #[serde(rename = "logic")]
    grade: Option<Grade>,
    #[serde(rename = "lucky")]
    is_lucky: bool,
    question_marks: bool,
    flag_wins: bool,
    square_size: Option<u8>,
    flags: bool,
    auto_flags: bool,
    dim_numbers: bool,
    live_figures: bool,
    tile_set: TileSet,
    rules: Rules,
    players: Vec<Player>,
    computer_speed: Speed,
    true_worth: bool,
    /// Each has an event of its own.
    #[serde(skip)]
    house_rules: Vec<HouseRules>,
    real_dice: bool,
    sorted_dice: bool,
    dice_set: DiceSet,
    hunt_size: FieldSize,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player")]
struct StoredPlayer {
    #[serde(default)]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Skill>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "HouseRules")]
struct StoredHouseRules {
    #[serde(default)]
    name: String,
    rules: Rules,
}

macro_rules! stored_as {
    ($($kind:ty => $stored:ident,)*) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $stored::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $stored::deserialize(deserializer)
            }
        }
    )*};
}

stored_as! {
    Settings => StoredSettings,
    Player => StoredPlayer,
    HouseRules => StoredHouseRules,
}

pub fn fields_of(settings: &Settings) -> Fields {
    Fields::of(&to_json(settings)).unwrap_or_default()
}

/// The body is an object with that one field.
pub fn event(name: &str, value: &RawValue, clock: u64) -> Event {
    let body = Fields([(name.to_owned(), value.to_owned())].into()).to_json();
    Event { kind: EventKind::Setting, key: Key::of(name), number: clock, body }
}

/// Rules without a name are no longer kept.
pub fn house_rules_event(rules: Rules, name: Option<&str>, clock: u64) -> Event {
    let body = to_json(&name.map(|name| HouseRules { name: name.to_owned(), rules }));
    Event { kind: EventKind::HouseRules, key: Key::of(&rules.to_string()), number: clock, body }
}

/// A setting with an odd value keeps its default. The house rules are left to the caller.
pub fn read(stored: &Fields) -> Settings {
    let mut sound = Fields(stored.0.clone());
    sound.0.retain(|name, value| {
        serde_json::from_str::<Settings>(&event(name, value, 0).body).is_ok()
    });
    let mut settings: Settings = serde_json::from_str(&to_json(&sound)).unwrap_or_default();
    // These may have been edited by hand.
    settings.interface_size = settings.interface_size.clamp(-1, 1);
    settings.square_size = settings.square_size.map(|side| side.clamp(16, 64));
    settings.volume = settings.volume.min(10);
    settings.long_press_millis = settings.long_press_millis.clamp(100, 2_000);
    for side in [&mut settings.custom.width, &mut settings.custom.height] {
        *side = (*side).clamp(Spec::MIN_SIDE as u16, Size::MAX_SIDE as u16);
    }
    let seats = settings.players.len().clamp(1, Game::MAX_PLAYERS);
    settings.players.resize(seats, Player::default());
    settings
}

impl Serialize for CustomBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.width, self.height, self.mines].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CustomBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [width, height, mines] = Deserialize::deserialize(deserializer)?;
        Ok(Self { width, height, mines })
    }
}
