//! The rules of each game, with pictures, and the controls.

use super::games::{self, Topic};
use super::parts::page::{self, topic};
use super::{Context, Scene};
use crate::records::GameKind;
use crate::ui::host::Key;
use crate::ui::{Rect, Scroll, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Game(GameKind),
    Together,
    Controls,
}

impl Named for Tab {
    fn text(&self) -> Text {
        match self {
            Self::Game(kind) => kind.text(),
            Self::Together => Text::HelpTogether,
            Self::Controls => Text::HelpControls,
        }
    }
}

pub struct Help {
    tab: Tab,
    scroll: Scroll,
}

impl Help {
    pub fn new(game: Option<GameKind>) -> Self {
        Self { tab: Tab::Game(game.unwrap_or(games::FIRST)), scroll: Scroll::default() }
    }
}

impl Scene for Help {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if ui.key(Key::F1) {
            cx.back();
        }
        let mut area = page::page(ui, cx, Text::HelpTitle, 520);
        if let Tab::Game(kind) = self.tab
            && let Some(lesson) = games::of(kind).lesson()
        {
            let foot = page::foot(ui, &mut area);
            // Placed before the text, whose scrolling takes the arrow keys.
            if page::button(ui, foot, lesson.label, lesson.icon) {
                (lesson.follow)(cx);
            }
        }
        let tabs: Vec<Tab> = GameKind::VARIANTS
            .iter()
            .copied()
            .map(Tab::Game)
            .chain([Tab::Together, Tab::Controls])
            .collect();
        if ui.tabs(&mut area, &mut self.tab, &tabs) {
            self.scroll = Scroll::default();
            ui.announce_screen();
        }
        page::form(ui, &mut self.scroll, &mut area, &mut |ui, area| match self.tab {
            Tab::Game(kind) => games::of(kind).write_rules(ui, cx, area),
            Tab::Together => together(ui, area),
            Tab::Controls => controls(ui, area),
        });
    }
}

fn together(ui: &mut Ui, area: &mut Rect) {
    topic(ui, area, Text::HelpHeadingDaily, Text::HelpTextDaily);
    topic(ui, area, Text::HelpHeadingOneDevice, Text::HelpTextOneDevice);
    topic(ui, area, Text::HelpHeadingMatches, Text::HelpTextMatches);
}

fn controls(ui: &mut Ui, area: &mut Rect) {
    topic(ui, area, Text::HelpHeadingMouse, Text::HelpTextMouse);
    topic(ui, area, Text::HelpHeadingTouch, Text::HelpTextTouch);
    topic(ui, area, Text::HelpHeadingKeys, Text::HelpTextKeys);
    for Topic { heading, text } in games::all().map(|game| game.keys()) {
        topic(ui, area, heading, text);
    }
}
