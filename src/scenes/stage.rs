//! The stack of scenes, and the passes over it that make a frame.

use super::context::Route;
use super::help::Help;
use super::question::Question;
use super::records::cover_of;
use super::storage_risk::{self, Durability};
use super::title::Title;
use super::{Context, Launch, Message, Scene, launch, open};
use crate::records::{GameKind, Records, Theme};
use crate::ui::host::{Event, Key, Now, Output, Picture, Request, Screen, Timed};
use crate::ui::{Art, Display, Focus, Input, Metrics, Palette, Placed, Rect, Ui};
use crate::words::{Language, Problem, Text};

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
}

impl Stage {
    pub fn new(launch: Launch, records: Records) -> Self {
        Self {
            ui: Ui::default(),
            touched: launch.abilities.touch,
            cx: Context::new(launch, records),
            stack: vec![Layer { scene: Box::new(Title), focus: Focus::default() }],
            display: Display::default(),
            has_begun: false,
            told_language: None,
            was_failing: false,
            is_kept_awake: false,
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
        self.paint();
        let keeps_awake = self.stack.iter().any(|layer| layer.scene.keeps_awake());
        if std::mem::replace(&mut self.is_kept_awake, keeps_awake) != keeps_awake {
            self.ui.request(Request::KeepAwake(keeps_awake));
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
        self.stack.last_mut().is_some_and(|top| top.scene.work())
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

    #[cfg(feature = "internals")]
    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    fn palette(&self) -> Palette {
        match self.cx.settings().theme {
            Theme::Classic => Palette::CLASSIC,
            Theme::Dark => Palette::DARK,
            Theme::HighContrast => Palette::HIGH_CONTRAST,
            Theme::ColourSafe => Palette::COLOUR_SAFE,
        }
    }

    fn follow_settings(&mut self, screen: Screen) {
        let shown = self.stack.iter().rfind(|layer| !layer.scene.is_dialog());
        let is_on_board = shown.is_some_and(|layer| layer.scene.game() == Some(GameKind::Mines));
        let (ui, settings) = (&mut self.ui, self.cx.settings());
        let square_size = if is_on_board { settings.square_size } else { None };
        ui.resize(Metrics::new(screen, self.touched, settings.interface_size, square_size));
        ui.language = self.cx.language();
        ui.animation = settings.animation;
        ui.cover_colour = cover_of(settings.tile_set);
        ui.left_handed = settings.left_handed;
        ui.has_system_keyboard = self.touched && self.cx.launch.abilities.keyboard;
        ui.volume = if settings.muted { 0.0 } else { f32::from(settings.volume.min(10)) / 10.0 };
        if self.told_language.replace(ui.language) != Some(ui.language) {
            ui.request(Request::Language(ui.language.code()));
        }
    }

    fn tell_notices(&mut self) {
        for notice in self.cx.records.take_notices() {
            if notice.is_failure() {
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
        if let Some(top) = self.stack.last_mut() {
            top.scene.tick(&mut self.ui, &mut self.cx);
        }
        if self.follow_routes() {
            return true;
        }
        self.pass(None);
        self.follow_routes()
    }

    fn respond(&mut self, event: &Event, at: u64) {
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
            return;
        };
        if matches!(input, Input::Down(_, at) if self.cx.toasts.dismiss_at(&self.ui, at)) {
            return self.ui.cancel_press();
        }
        let is_click = matches!(input, Input::Up(..));
        if let Some(unused) = self.pass(Some(input)) {
            self.respond_anywhere(unused);
        }
        self.ui.end_input();
        if self.follow_routes() && is_click {
            self.ui.ignore_double_click();
        }
    }

    /// What an input does in every scene that has no use of its own for it.
    fn respond_anywhere(&mut self, input: Input) {
        let game = self.open_game();
        let (ui, cx) = (&mut self.ui, &mut self.cx);
        match input {
            Input::Key { key: Key::Escape, repeat: false } => cx.back(),
            Input::Key { key: Key::F11, repeat: false } => ui.request(Request::ToggleFullScreen),
            Input::Key { key: Key::F1, repeat: false } => cx.push(Help::new(game)),
            Input::Other(Event::Pasted(None)) => cx.warn(Text::OpenNoClipboard),
            Input::Other(Event::Pasted(Some(text))) => open::paste(cx, &text),
            Input::Other(Event::File { name, content }) => open::file(cx, &name, content),
            Input::Other(Event::FileSaved(Ok(place))) => {
                cx.toasts.tell(ui.language.file_saved(place))
            }
            Input::Other(Event::FileSaved(Err(cause))) => {
                cx.toasts.warn(ui.language.file_not_saved(cause))
            }
            Input::Other(Event::StorageAtRisk) => cx.durability = Durability::AtRisk,
            Input::Other(Event::CloseRequested) => cx.send(Message::Exit),
            Input::Other(Event::Terminated) => cx.send(Message::ExitAnyway),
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

    /// Draws the top scene, and the one that shows behind a dialog.
    fn paint(&mut self) {
        let (palette, changes) = (self.palette(), self.cx.records.change_count());
        let ui = &mut self.ui;
        ui.begin_pass(None, true);
        ui.canvas.repeat(Art::Backdrop.sprite(), ui.metrics.full);
        let top = self.stack.len() - 1;
        let ground = self.stack.iter().rposition(|layer| !layer.scene.is_dialog()).unwrap_or(0);
        if ground < top {
            ui.set_inert(true);
            self.stack[ground].scene.update(ui, &mut self.cx);
            ui.canvas.darken(&palette);
            ui.set_inert(false);
        }
        self.stack[top].scene.update(ui, &mut self.cx);
        ui.end_pass();
        self.cx.toasts.expire_and_announce(ui);
        self.cx.toasts.draw(ui);
        debug_assert!(
            self.cx.records.change_count() == changes && self.cx.routes.is_empty(),
            "drawing only reads"
        );
    }

    fn suspend_top(&mut self) {
        if let Some(top) = self.stack.last_mut() {
            top.scene.suspend(&mut self.cx);
        }
    }

    /// Changes scenes and delivers messages until none are left. Returns whether the scene changed.
    fn follow_routes(&mut self) -> bool {
        let mut has_changed = false;
        while !self.cx.routes.is_empty() || !self.cx.messages.is_empty() {
            let routes = std::mem::take(&mut self.cx.routes);
            if !routes.is_empty() {
                self.change_scene(routes);
                has_changed = true;
            }
            for message in std::mem::take(&mut self.cx.messages) {
                if let Some(top) = self.stack.last_mut() {
                    top.scene.receive(&mut self.ui, &mut self.cx, &message);
                }
                message.carry_out(&mut self.ui, &mut self.cx);
            }
        }
        has_changed
    }

    fn change_scene(&mut self, routes: Vec<Route>) {
        self.suspend_top();
        if let Some(top) = self.stack.last_mut() {
            top.focus = self.ui.replace_focus(Focus::default());
        }
        for route in routes {
            match route {
                Route::Push(scene) => self.stack.push(Layer { scene, focus: Focus::default() }),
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
