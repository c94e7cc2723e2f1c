//! The settings, each under a name of its own.

use super::games::read_computer;
use super::{Fields, Object, Stored, Wrong};
use crate::mines::{Size, Spec};
use crate::records::HouseRules;
use crate::records::{Settings, Unknown, clipped_name};
use crate::yatzy::{Game, Player};

/// One setting of any type.
trait Setting {
    fn take_from(&mut self, fields: &mut Fields, name: &str);
    fn json(&self) -> String;
}

impl<T: Stored> Setting for T {
    fn take_from(&mut self, fields: &mut Fields, name: &str) {
        if let Some(value) = fields.optional(name) {
            *self = value;
        }
    }

    fn json(&self) -> String {
        self.to_json()
    }
}

fn by_name(settings: &mut Settings) -> Vec<(&'static str, &mut dyn Setting)> {
    vec![
        ("language", &mut settings.language),
        ("theme", &mut settings.theme),
        ("interface_size", &mut settings.interface_size),
        ("animation", &mut settings.animation),
        ("volume", &mut settings.volume),
        ("muted", &mut settings.muted),
        ("left_handed", &mut settings.left_handed),
        ("long_press_millis", &mut settings.long_press_millis),
        ("name", &mut settings.name),
        ("on_screen", &mut settings.on_screen),
        ("knows_storage_risk", &mut settings.knows_storage_risk),
        ("level", &mut settings.level),
        ("custom", &mut settings.custom),
        ("no_guess", &mut settings.no_guess),
        ("logic", &mut settings.grade),
        ("lucky", &mut settings.is_lucky),
        ("question_marks", &mut settings.question_marks),
        ("flag_wins", &mut settings.flag_wins),
        ("mode_switch", &mut settings.mode_switch),
        ("square_size", &mut settings.square_size),
        ("flags", &mut settings.flags),
        ("auto_flags", &mut settings.auto_flags),
        ("dim_numbers", &mut settings.dim_numbers),
        ("live_figures", &mut settings.live_figures),
        ("tile_set", &mut settings.tile_set),
        ("rules", &mut settings.rules),
        ("players", &mut settings.players),
        ("computer_speed", &mut settings.computer_speed),
        ("true_worth", &mut settings.true_worth),
        ("house_rules", &mut settings.house_rules),
        ("real_dice", &mut settings.real_dice),
        ("sorted_dice", &mut settings.sorted_dice),
        ("dice_set", &mut settings.dice_set),
    ]
}

/// Each setting's name and JSON. An odd value that was stored stands until the setting is changed.
fn values(settings: &Settings) -> Unknown {
    let mut known = settings.clone();
    let mut values =
        by_name(&mut known).into_iter().map(|(name, it)| (name.to_owned(), it.json())).collect();
    set_all(&mut values, settings.unknown.0.iter());
    Unknown(values)
}

fn set_all<'a>(
    values: &mut Vec<(String, String)>,
    new: impl Iterator<Item = &'a (String, String)>,
) {
    for value in new {
        match values.iter_mut().find(|(name, _)| *name == value.0) {
            Some(old) => old.clone_from(value),
            None => values.push(value.clone()),
        }
    }
}

impl Settings {
    /// Takes those of `after`'s values that differ from `before`'s, and no others.
    pub(in crate::records) fn take_changes(&mut self, before: &Self, after: &Self) {
        let [before, after] =
            [before, after].map(|it| values(&Self { unknown: Unknown::default(), ..it.clone() }).0);
        let mut all = values(self);
        set_all(&mut all.0, after.iter().filter(|value| !before.contains(value)));
        let mut json = Vec::new();
        Object::new(&mut json).end_with(&all);
        if let Ok(changed) = Self::read(&String::from_utf8_lossy(&json)) {
            *self = changed;
        }
    }
}

impl Stored for Settings {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let mut settings = Self::default();
        for (name, setting) in by_name(&mut settings) {
            setting.take_from(&mut fields, name);
        }
        settings.unknown = fields.unknown();
        // These may have been edited by hand.
        settings.interface_size = settings.interface_size.clamp(-1, 1);
        settings.square_size = settings.square_size.map(|side| side.clamp(16, 64));
        settings.volume = settings.volume.min(10);
        settings.long_press_millis = settings.long_press_millis.clamp(100, 2_000);
        for side in &mut settings.custom[..2] {
            *side = (*side).clamp(Spec::MIN_SIDE as u16, Size::MAX_SIDE as u16);
        }
        settings.name = clipped_name(&settings.name);
        let seats = settings.players.len().clamp(1, Game::MAX_PLAYERS);
        settings.players.resize(seats, Player::default());
        Ok(settings)
    }

    fn write(&self, json: &mut Vec<u8>) {
        Object::new(json).end_with(&values(self));
    }
}

impl Stored for Player {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let name = clipped_name(&fields.or_default::<String>("name"));
        Ok(Self { name, computer: read_computer(&mut fields)? })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("name", &self.name);
        object.put_unless_default("computer", &self.computer);
        object.end();
    }
}

impl Stored for HouseRules {
    fn read(json: &str) -> Result<Self, Wrong<'_>> {
        let mut fields = Fields::of(json)?;
        let name = clipped_name(&fields.or_default::<String>("name"));
        Ok(Self { name, rules: fields.required("rules")? })
    }

    fn write(&self, json: &mut Vec<u8>) {
        let mut object = Object::new(json);
        object.put("name", &self.name);
        object.put("rules", &self.rules);
        object.end();
    }
}
