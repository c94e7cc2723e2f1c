//! The dialog that asks for a name or a number.

use super::page::{self, GAP};
use super::text_field::TextField;
use crate::records::{MAX_NAME_CHARS, clipped_name};
use crate::scenes::question::Question;
use crate::scenes::{Context, Message, Scene};
use crate::ui::Input;
use crate::ui::host::Event;
use crate::ui::{Button, Ui};
use crate::words::Text;
use crate::yatzy::RuleKey;

/// What the text is for.
#[derive(Clone, Debug)]
pub enum Entered {
    /// The name that a finished game is listed under. That of a lone player is remembered.
    ResultName {
        id: String,
        seat: usize,
        is_remembered: bool,
    },
    SeatName(usize),
    /// The name on a challenge.
    OwnName,
    /// The width, the height or the mines.
    CustomBoard(usize),
    /// A new name for this person.
    PersonName(String),
    /// These are for the scene that asked.
    RuleValue(RuleKey),
    RulesName,
}

impl Entered {
    pub fn apply(self, cx: &mut Context, text: &str) {
        match self {
            Self::ResultName { .. } if text.is_empty() => {}
            Self::ResultName { id, seat, is_remembered } => {
                cx.records.rename(&id, seat, text, cx.timestamp());
                if is_remembered {
                    cx.change_settings(|settings| settings.name = clipped_name(text));
                }
            }
            Self::OwnName => cx.change_settings(|settings| settings.name = clipped_name(text)),
            Self::SeatName(seat) => cx.change_settings(|settings| {
                if let Some(player) = settings.players.get_mut(seat) {
                    player.name = clipped_name(text);
                }
            }),
            Self::PersonName(from) if text.is_empty() || from == text => {}
            Self::PersonName(from) => {
                let question = cx.language().people_merge_question(&from, text);
                let rename = Message::RenamePerson { from, to: text.to_owned() };
                if cx.records.history().people().iter().any(|name| name == text) {
                    cx.push(
                        Question::new(Text::PeopleMerge, question)
                            .or_cancel()
                            .answer(Text::PeopleMerge, rename),
                    );
                } else {
                    cx.send(rename);
                }
            }
            Self::RuleValue(_) | Self::RulesName => {}
            Self::CustomBoard(measure) => {
                if let Ok(number) = text.parse() {
                    cx.change_settings(|settings| settings.set_custom(measure, number));
                }
            }
        }
    }
}

pub struct TextEntry {
    title: String,
    field: TextField,
    entered: Entered,
    has_opened_keyboard: bool,
}

impl TextEntry {
    pub fn name(title: String, offered: &str, entered: Entered) -> Self {
        Self {
            title,
            field: TextField::name(offered, MAX_NAME_CHARS),
            entered,
            has_opened_keyboard: false,
        }
    }

    pub fn number(title: &str, offered: u32, entered: Entered) -> Self {
        Self {
            title: title.to_owned(),
            field: TextField::number(offered),
            entered,
            has_opened_keyboard: false,
        }
    }

    /// With a first letter that was typed before the dialog opened.
    pub fn begun_with(mut self, letter: char) -> Self {
        self.field.insert(letter.encode_utf8(&mut [0; 4]));
        self
    }
}

impl Scene for TextEntry {
    fn is_dialog(&self) -> bool {
        true
    }

    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        if ui.has_system_keyboard && !self.has_opened_keyboard {
            self.has_opened_keyboard = true;
            self.field.open_system_keyboard(ui, &self.title);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = page::dialog_width(ui, 13 * ui.metrics.target);
        let height = self.field.height(ui) + GAP + ui.metrics.target;
        let mut area = page::dialog(ui, &self.title, width, height);
        let [cancel, done] = page::foot(ui, &mut area).columns(GAP);
        let has_entered = self.field.update(ui, area);
        if ui.button(done, Button::new(Text::CommonOk).gold()) || has_entered {
            cx.back();
            cx.send(Message::Entered(self.entered.clone(), self.field.text().to_owned()));
        }
        let has_backed_out = ui.input() == Some(&Input::Other(Event::Answered(None)));
        if ui.button(cancel, Button::new(Text::CommonCancel)) || has_backed_out {
            cx.back();
        }
    }
}
