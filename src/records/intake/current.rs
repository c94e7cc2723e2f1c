//! The `current` of an export, or of a released store: settings, unfinished games and the journal.

use crate::records::format::event::{Event, EventKind};
use crate::records::format::notes::{Extra, Note};
use crate::records::format::settings::{HOUSE_RULES, ME, MY_NAME};
use crate::records::format::unfinished::Unfinished;
use crate::records::format::{Cause, Fields, on_one_line};
use crate::records::{GameKind, HouseRules, PersonId};
use serde_json::value::RawValue;
use strum::VariantArray;

pub const SETTINGS: &str = "settings";
pub const UNFINISHED: &str = "unfinished";
pub const JOURNAL: &str = "journal";

/// The game of each kind that was played last stands under that kind's name.
pub fn field_of(kind: GameKind) -> String {
    crate::records::format::to_json(&kind).replace('"', "")
}

#[derive(Default)]
pub struct ExportedCurrent {
    /// Without the three below.
    pub settings: Fields,
    pub me: Option<PersonId>,
    pub my_name: Option<String>,
    pub house_rules: Vec<HouseRules>,
    /// The one that was played last comes last.
    pub unfinished: Vec<Unfinished>,
    pub unreadable: Vec<Box<RawValue>>,
    /// The journal, and the fields that this release does not know.
    pub notes: Vec<Event>,
}

impl ExportedCurrent {
    pub fn read(json: &str) -> Result<Self, Cause> {
        type Items = Vec<Box<RawValue>>;
        let mut fields = Fields::of(json)?;
        let mut settings: Fields = fields.take(SETTINGS).unwrap_or_default();
        // Releases 1 and 2 had a switch beside the volume.
        if settings.take("muted") == Some(true) {
            settings.set("volume", &0);
        }
        let house_rules = settings.take::<Items>(HOUSE_RULES).unwrap_or_default().into_iter();
        let mut current = Self {
            me: settings.take(ME),
            my_name: settings.take(MY_NAME).filter(|name: &String| !name.is_empty()),
            house_rules: house_rules.filter_map(|it| serde_json::from_str(it.get()).ok()).collect(),
            settings,
            ..Self::default()
        };
        let mut games: Items = fields.take(UNFINISHED).unwrap_or_default();
        games
            .extend(GameKind::VARIANTS.iter().filter_map(|&kind| fields.0.remove(&field_of(kind))));
        for (clock, game) in (1..).zip(games).filter(|(_, game)| game.get() != "null") {
            match Unfinished::read(game.get()) {
                Some(save) if save.clock == 0 => {
                    current.unfinished.push(Unfinished { clock, ..save })
                }
                Some(save) => current.unfinished.push(save),
                None => current.unreadable.push(game),
            }
        }
        for note in fields.take::<Items>(JOURNAL).unwrap_or_default() {
            let json = on_one_line(note.get());
            current.notes.push(Note::read(EventKind::Note, &json).event_as(json));
        }
        for (name, value) in fields.0 {
            current.notes.push(Extra { name, in_current: true, value }.event());
        }
        Ok(current)
    }
}
