//! The stack of scenes, and the passes over it that make a frame.

use super::context::Route;
use super::help::Help;
use super::question::Question;
use super::records::{self, Rewards, cover_of};
use super::storage_risk::{self, Durability};
use super::title::Title;
use super::{Context, Launch, Scene, exit, games, launch, open};
use crate::records::{GameKind, Notice, Records, Theme};
use crate::ui::host::reader::Description;
use crate::ui::host::{Event, Key, Now, Output, Picture, Request, Screen, Timed};
use crate::ui::{Art, Display, Focus, Input, Metrics, Palette, Placed, Rect, Role, Ui};
use crate::words::{Language, Problem, Text};

/// A scrolling area needs one pass to measure its content, and another if a scroll bar then comes.
const MOST_LAYOUT_PASSES: usize = 4;

struct Layer {
    scene: Box<dyn Scene>,
    /// Where the focus was when the scene was covered.
    focus: Focus,
}

/// The whole game, without a window.
pub struct Stage {
    ui: Ui,
    cx: Context,
    stack: Vec<Layer>,
    display: Display,
    has_begun: bool,
    /// Controls are sized for fingers from the first touch on.
    touched: bool,
    told_language: Option<Language>,
    was_failing: bool,
    is_kept_awake: bool,
    has_text_field: bool,
    /// Of the records, when the top scene last read them.
    read_revision: Option<u64>,
}

impl Stage {
    pub fn new(launch: Launch, records: Records) -> Self {
        Self {
            ui: Ui::default(),
            touched: launch.abilities.touch,
            cx: Context::new(launch, records),
            stack: vec![Layer { scene: Box::new(Title::default()), focus: Focus::default() }],
            display: Display::default(),
            has_begun: false,
            told_language: None,
            was_failing: false,
            is_kept_awake: false,
            has_text_field: false,
            read_revision: None,
        }
    }

    /// Responds to the events in order, each at its own time, and draws the result.
    pub fn frame(&mut self, screen: Screen, now: Now, events: &[Timed]) -> Output {
        self.set_clock(now, events.first().map_or(now.steady, |first| first.at));
        self.follow_settings(screen);
        if !std::mem::replace(&mut self.has_begun, true) {
            launch::open_first_scene(&mut self.cx);
        }
        self.tell_notices();
        storage_risk::ask_to_keep(&mut self.ui, &mut self.cx);
        self.follow_routes();
        for Timed { at, event } in events {
            self.set_clock(now, *at);
            self.follow_settings(screen);
            self.respond(event, *at);
        }
        // Only now, so that the first touch lands on what the player saw.
        let has_touch = events.iter().any(|it| matches!(it.event, Event::Touch { .. }));
        self.touched |= has_touch && self.ui.is_lifted();
        self.set_clock(now, now.steady);
        self.ui.forget_wake();
        loop {
            self.follow_settings(screen);
            if !self.catch_up() {
                break;
            }
        }
        self.settle_layout();
        self.cx.toasts.expire(now.steady);
        self.paint();
        self.cx.toasts.announce(&mut self.ui);
        let keeps_awake = self.stack.iter().any(|layer| layer.scene.keeps_awake());
        if std::mem::replace(&mut self.is_kept_awake, keeps_awake) != keeps_awake {
            self.ui.request(Request::KeepAwake(keeps_awake));
        }
        let has_text_field = self.ui.controls().any(|it| it.role == Role::TextField);
        if std::mem::replace(&mut self.has_text_field, has_text_field) != has_text_field {
            self.ui.request(Request::Typing(has_text_field));
        }
        let changed = self.display.show(&self.ui.canvas, self.palette(), self.ui.metrics.scale);
        let (requests, wake_at) = self.ui.end_frame();
        Output { requests, changed, wake_at }
    }

    /// The clock never runs back, and never ahead of the frame.
    fn set_clock(&mut self, frame: Now, steady: u64) {
        let steady = steady.max(self.ui.now.steady).min(frame.steady);
        self.ui.now = Now { steady, ..frame };
        self.cx.now = self.ui.now;
    }

    pub fn picture(&self) -> Picture<'_> {
        self.display.picture()
    }

    pub fn records_mut(&mut self) -> &mut Records {
        &mut self.cx.records
    }

    /// Runs one slice of long work. Returns whether there was any; if so, a frame should follow.
    pub fn work(&mut self) -> bool {
        self.cx.deal_on()
            || self.stack.last_mut().is_some_and(|top| top.scene.work())
            || self.cx.solutions.work(&mut self.cx.records)
    }

    /// The controls on the screen, with their boxes in physical pixels.
    pub fn controls(&self) -> Vec<Placed> {
        let scale = self.ui.metrics.scale;
        let physical = |it: Rect| Rect::new(it.x * scale, it.y * scale, it.w * scale, it.h * scale);
        let mut controls: Vec<Placed> = self.ui.controls().cloned().collect();
        for control in &mut controls {
            control.visible = physical(control.visible);
        }
        controls
    }

    /// The last frame for a screen reader. It is painted once more for that.
    pub fn describe(&mut self) -> Description {
        self.ui.begin_description();
        self.paint();
        self.ui.end_description()
    }

    /// The system may ask all programs to keep still, whatever their own settings.
    pub fn reduce_motion(&mut self, is_wanted: bool) {
        self.cx.reduces_motion = is_wanted;
    }

    #[cfg(feature = "internals")]
    pub fn solutions_mut(&mut self) -> &mut crate::session::Solutions {
        &mut self.cx.solutions
    }

    #[cfg(feature = "internals")]
    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    /// Paints the last frame once more. Returns whether the picture changed, which it must not.
    #[cfg(feature = "internals")]
    pub fn repaint(&mut self) -> bool {
        self.paint();
        self.display.show(&self.ui.canvas, self.palette(), self.ui.metrics.scale)
    }

    fn palette(&self) -> Palette {
        match self.cx.settings().theme {
            Theme::Classic => Palette::classic(),
            Theme::Dark => Palette::dark(),
            Theme::HighContrast => Palette::high_contrast(),
            Theme::ColourSafe => Palette::colour_safe(),
        }
    }

    fn follow_settings(&mut self, screen: Screen) {
        let shown = self.stack.iter().rfind(|layer| !layer.scene.is_dialog());
        let game = shown.and_then(|layer| layer.scene.shown_game());
        let ui = &mut self.ui;
        let settings = self.cx.settings();
        let square_size = game.and_then(|kind| games::of(kind).square_size(settings));
        ui.resize(Metrics::new(screen, self.touched, settings.interface_size, square_size));
        ui.language = self.cx.language();
        ui.animation = settings.animation && !self.cx.reduces_motion;
        ui.cover_colour = cover_of(settings.tile_set);
        ui.left_handed = settings.left_handed;
        ui.has_system_keyboard = self.touched && self.cx.launch.abilities.keyboard;
        ui.volume = f32::from(settings.volume.min(10)) / 10.0;
        if self.told_language.replace(ui.language) != Some(ui.language) {
            ui.request(Request::Language(ui.language.code()));
        }
    }

    fn tell_notices(&mut self) {
        for notice in self.cx.records.take_notices() {
            if notice == Notice::Full {
                records::tell_of_full_storage(&mut self.cx);
            } else if notice.is_failure() {
                self.cx.complain(&notice);
            } else {
                // This one may name a place, and reading that takes time.
                let text = notice.describe(self.cx.language());
                self.cx.push(Question::notice(Text::RecordsTitle, text));
            }
        }
        let is_failing = self.cx.records.failure().is_some();
        if std::mem::replace(&mut self.was_failing, is_failing) && !is_failing {
            self.cx.toasts.clear();
            self.cx.tell(Text::RecordsSavedNow);
        }
    }

    /// Lets time change the top scene, and lays it out. Returns whether it is now another.
    fn catch_up(&mut self) -> bool {
        let revision = Some(self.cx.records.revision());
        if let Some(top) = self.stack.last_mut() {
            if std::mem::replace(&mut self.read_revision, revision) != revision {
                top.scene.read_records(&self.cx.records);
            }
            top.scene.tick(&mut self.ui, &mut self.cx);
        }
        if self.follow_routes() {
            return true;
        }
        self.pass(None);
        self.follow_routes()
    }

    /// Returns whether the scene had a use for the event.
    fn respond(&mut self, event: &Event, at: u64) -> bool {
        if let Event::FirstUsed(meanings) = event {
            return meanings.iter().any(|meaning| self.respond(meaning, at));
        }
        if matches!(event, Event::Background | Event::Terminated) {
            self.suspend_top();
        }
        // The focus follows from the last pass.
        if !matches!(event, Event::MouseMoved(_) | Event::MouseAway) {
            while self.catch_up() {}
        }
        let input = self.ui.read(event, at.min(self.ui.now.steady));
        if matches!(event, Event::MouseMoved(_) | Event::MouseAway | Event::Touch { .. })
            && let Some(top) = self.stack.last_mut()
        {
            top.scene.follow_pointer(&self.ui);
        }
        let Some(input) = input else {
            return false;
        };
        if matches!(input, Input::Down(_, at) if self.cx.toasts.dismiss_at(at)) {
            self.ui.cancel_press();
            return true;
        }
        let is_click = matches!(input, Input::Up(..));
        let unused = self.pass(Some(input));
        let was_used = unused.is_none();
        if let Some(unused) = unused {
            self.respond_anywhere(unused);
        }
        self.ui.end_input();
        if self.follow_routes() && is_click {
            self.ui.ignore_double_click();
        }
        was_used
    }

    /// What an input does in every scene that has no use of its own for it.
    fn respond_anywhere(&mut self, input: Input) {
        let game = self.open_game();
        let ui = &mut self.ui;
        let cx = &mut self.cx;
        match input {
            Input::Key { key: Key::Escape, repeat: false } => cx.back(),
            Input::Key { key: Key::F11, repeat: false } => ui.request(Request::ToggleFullScreen),
            Input::Key { key: Key::F1, repeat: false } => cx.push(Help::new(game)),
            Input::Other(Event::Pasted(None)) if ui.metrics.has_fingers => {
                cx.warn(Text::OpenNoClipboardTouch)
            }
            Input::Other(Event::Pasted(None)) => cx.warn(Text::OpenNoClipboard),
            Input::Other(Event::Pasted(Some(text))) => open::paste(cx, &text),
            Input::Other(Event::File { name, content }) => open::file(cx, name, content),
            Input::Other(Event::Picture(photo)) => open::picture(cx, photo),
            Input::Other(Event::FileSaved(Ok(place))) => {
                cx.toasts.tell(ui.language.file_saved(place))
            }
            Input::Other(Event::FileSaved(Err(cause))) => {
                cx.toasts.warn(ui.language.file_not_saved(cause))
            }
            Input::Other(Event::StorageAtRisk) => cx.durability = Durability::AtRisk,
            Input::Other(Event::CloseRequested) => exit::after_asking(ui, cx),
            Input::Other(Event::Terminated) => ui.request(Request::Quit),
            _ => {}
        }
    }

    fn open_game(&self) -> Option<GameKind> {
        self.stack.iter().find_map(|layer| layer.scene.game())
    }

    /// Runs the top scene without drawing, and gives back unused input.
    fn pass(&mut self, input: Option<Input>) -> Option<Input> {
        self.ui.begin_pass(input, false);
        self.stack.last_mut()?.scene.update(&mut self.ui, &mut self.cx);
        self.ui.end_pass()
    }

    /// Lays out all that is in sight until its measures hold, so that painting has nothing to learn.
    fn settle_layout(&mut self) {
        let shows_ground = self.stack.last().is_some_and(|top| top.scene.is_dialog());
        if !shows_ground && self.ui.is_layout_settled() {
            return;
        }
        for _ in 0..MOST_LAYOUT_PASSES {
            self.ui.begin_pass(None, false);
            self.update_scenes_in_sight();
            if self.ui.is_layout_settled() {
                break;
            }
        }
    }

    fn paint(&mut self) {
        let changes = self.cx.records.change_count();
        self.ui.begin_pass(None, true);
        self.ui.canvas.repeat(Art::Backdrop.sprite(), self.ui.metrics.full);
        self.update_scenes_in_sight();
        self.cx.toasts.draw(&mut self.ui);
        debug_assert!(
            self.cx.records.change_count() == changes && self.cx.routes.is_empty(),
            "drawing only reads"
        );
    }

    /// Runs the top scene, and the one that shows behind a dialog, and ends the pass.
    fn update_scenes_in_sight(&mut self) {
        let palette = self.palette();
        let ui = &mut self.ui;
        let top = self.stack.len() - 1;
        let ground = self.stack.iter().rposition(|layer| !layer.scene.is_dialog()).unwrap_or(0);
        if ground < top {
            ui.set_inert(true);
            self.stack[ground].scene.update(ui, &mut self.cx);
            if ui.is_painting() {
                ui.canvas.darken(&palette);
            }
            ui.set_inert(false);
        }
        self.stack[top].scene.update(ui, &mut self.cx);
        ui.end_pass();
    }

    fn suspend_top(&mut self) {
        if let Some(top) = self.stack.last_mut() {
            top.scene.suspend(&mut self.cx);
        }
    }

    fn do_what_waits_for_records(&mut self) {
        if !self.cx.records.has_been_read() {
            return;
        }
        if self.cx.rewards.is_none() {
            Rewards::note(&mut self.cx);
            let now = self.cx.timestamp();
            crate::matches::take_in_released_games(&mut self.cx.records, now);
        }
        for action in std::mem::take(&mut self.cx.waiting_for_records) {
            action(&mut self.ui, &mut self.cx);
        }
    }

    /// Changes scenes until no route is left. Returns whether there was any.
    fn follow_routes(&mut self) -> bool {
        self.do_what_waits_for_records();
        self.cx.use_finished_deal();
        let has_routes = !self.cx.routes.is_empty();
        while !self.cx.routes.is_empty() {
            let routes = std::mem::take(&mut self.cx.routes);
            self.change_scene(routes);
        }
        has_routes
    }

    fn change_scene(&mut self, routes: Vec<Route>) {
        self.suspend_top();
        if let Some(top) = self.stack.last_mut() {
            top.focus = self.ui.replace_focus(Focus::default());
        }
        for route in routes {
            match route {
                Route::Push(scene) => {
                    let gives_way = |old: &Layer| scene.is_single() && old.scene.is_single();
                    self.stack
                        .truncate(self.stack.iter().position(gives_way).unwrap_or(usize::MAX));
                    self.stack.push(Layer { scene, focus: Focus::default() });
                }
                Route::Play(scene) => {
                    let gives_way =
                        |old: &Layer| old.scene.game().is_some() || old.scene.is_dialog();
                    self.stack
                        .truncate(self.stack.iter().position(gives_way).unwrap_or(usize::MAX));
                    // A menu's Start must not still have the focus when the player comes back.
                    for layer in &mut self.stack {
                        layer.focus = Focus::default();
                    }
                    self.stack.push(Layer { scene, focus: Focus::default() });
                }
                Route::Back => self.stack.truncate((self.stack.len() - 1).max(1)),
                Route::Home => self.stack.truncate(1),
            }
        }
        if let Some(top) = self.stack.last_mut() {
            self.ui.replace_focus(top.focus);
            top.scene.resume(&mut self.cx);
            top.scene.read_records(&self.cx.records);
            self.read_revision = Some(self.cx.records.revision());
        }
        if self.cx.launch.abilities.restarts {
            let on_screen = self.open_game();
            self.cx.change_settings(|settings| settings.on_screen = on_screen);
        }
        self.ui.request(Request::Depth(self.stack.len() - 1));
        self.ui.cancel_press();
        self.ui.announce_screen();
    }
}
