//! What the shared scenes ask of a game. No method has a default, so that none is forgotten.

use crate::records::{Entry, History, Records, Settings};
use crate::scenes::{Context, Scene};
use crate::share::Shared;
use crate::ui::{Art, Button, Colour, Rect, Ui};
use crate::words::Text;

pub trait GameScenes {
    /// Stands for the game in the calendar.
    fn icon(&self) -> Art;
    /// A picture for the menus.
    fn draw_banner(&self, ui: &mut Ui, cx: &Context, rect: Rect);
    fn open_menu(&self, cx: &mut Context);
    /// Something that waits for the player, which the title offers.
    fn reminder(&self, cx: &Context) -> Option<Link>;

    fn start_by_settings(&self, cx: &mut Context);
    /// Whether the settings ask for a game that can be dealt.
    fn can_start(&self, settings: &Settings) -> bool;
    /// Asks whether a new game may end the unfinished one.
    fn replace_question(&self) -> Text;
    /// The side in points that the interface's scale is to suit while the game is played.
    fn square_size(&self, settings: &Settings) -> Option<u8>;

    /// What a share code gives to whoever opens it.
    fn about_code(&self) -> Text;
    /// The deal as a file, if it has such a form.
    fn deal_file(&self, deal: &Shared) -> Option<SharedFile>;

    fn daily_title(&self) -> Text;

    fn write_rules(&self, ui: &mut Ui, cx: &Context, area: &mut Rect);
    fn keys(&self) -> Topic;
    fn lesson(&self) -> Option<Link>;
    /// One, or none for a game without settings.
    fn settings_tabs(&self) -> &'static [SettingsTab];

    /// The best results, for a card on the page of records.
    fn glance(&self, ui: &Ui, cx: &Context) -> Glance;
    fn open_best_lists(&self, cx: &mut Context);
    /// The kinds of this game that the history can be narrowed to.
    fn variant_filters(&self, cx: &Context) -> Vec<Filter>;
    /// The endings of this game that the history can be narrowed to.
    fn outcome_filters(&self) -> Vec<Filter>;
    fn statistics(&self, cx: &Context) -> Box<dyn GameStatistics>;
}

/// A game in the history. Its stored summary answers; what needs the moves is `None` without them.
pub trait FinishedGame {
    fn headline(&self, ui: &Ui) -> Headline;
    fn sign(&self) -> Sign;
    /// `None` if this game does not belong in a chart of results.
    fn trend_point(&self, ui: &Ui) -> Option<TrendPoint>;

    /// The details begin with this, go on with the notes and end with the figures.
    fn write_result(&self, ui: &mut Ui, area: &mut Rect);
    fn notes(&self, ui: &Ui) -> Vec<String>;
    fn figures(&self, records: &Records, entry: &Entry) -> Option<Figures>;

    fn replay(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>>;
    fn review(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>>;
    /// What it takes to play the same game again.
    fn deal(&self, records: &Records, entry: &Entry) -> Option<Shared>;
    /// Of the button that leads to [`Self::save_dialog`].
    fn save_label(&self) -> Text;
    fn save_dialog(&self, cx: &Context, entry: &Entry) -> Option<Box<dyn Scene>>;
}

/// A game's part of the statistics page.
pub trait GameStatistics {
    /// Works out what takes every game. It is called first, and whenever the records change.
    fn count(&mut self, history: &History);
    /// Lets the player choose a level, a rule set or the like.
    fn choose_variant(&mut self, ui: &mut Ui, cx: &Context, rect: Rect);
    /// `in_span` holds the games of every kind from the chosen time.
    fn write(&self, ui: &mut Ui, area: &mut Rect, in_span: &[&Entry]);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    New,
    Resumed,
    /// The program has come back to it unasked, so no timer may run yet.
    Restored,
}

/// A button that leads to a scene.
#[derive(Clone, Copy)]
pub struct Link {
    pub label: Text,
    pub icon: Art,
    pub follow: fn(&mut Context),
}

impl Link {
    pub fn button(&self) -> Button<'static> {
        Button::new(self.label).icon(self.icon)
    }
}

pub struct Topic {
    pub heading: Text,
    pub text: Text,
}

pub struct SettingsTab {
    pub title: Text,
    pub edit: fn(&mut Ui, &mut Context, &mut Rect, &mut Settings),
}

pub struct SharedFile {
    pub ending: &'static str,
    pub content: Vec<u8>,
}

pub struct Glance {
    pub title: Text,
    /// At most three.
    pub lines: Vec<GlanceLine>,
}

pub struct GlanceLine {
    pub name: String,
    pub best: Option<String>,
}

pub struct Filter {
    pub name: Text,
    pub passes: Box<dyn Fn(&Entry) -> bool>,
}

impl Filter {
    pub fn new(name: Text, passes: impl Fn(&Entry) -> bool + 'static) -> Self {
        Self { name, passes: Box::new(passes) }
    }
}

pub struct Headline {
    /// Such as the level or the rule set.
    pub variant: String,
    pub result: String,
}

/// How a game went, at a glance.
pub struct Sign {
    pub icon: Art,
    pub colour: Colour,
}

pub struct TrendPoint {
    /// The title of the chart that it belongs in.
    pub chart: String,
    pub value: f32,
}

/// Writes figures that were worked out once, when the details were opened.
pub type Figures = Box<dyn Fn(&mut Ui, &mut Context, &mut Rect)>;
