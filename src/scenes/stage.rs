//! The stack of scenes, and the passes over it that make a frame.

use super::context::Route;
use super::help::Help;
use super::question::Question;
use super::title::Title;
use super::{Context, Launch, Scene, open, start};
use crate::records::{Notice, Records, Theme};
use crate::ui::host::{Event, Key, Now, Output, Picture, Request, Screen};
use crate::ui::{Display, Focus, Input, Metrics, Palette, Rect, Ui, sprite};
use crate::words::{Language, Problem};

/// The whole game, without a window.
pub struct Stage {
    ui: Ui,
    cx: Context,
    /// Each scene, and where the focus was when it was covered.
    stack: Vec<(Box<dyn Scene>, Focus)>,
    display: Display,
    has_begun: bool,
    /// Controls are sized for fingers from the first touch on.
    touched: bool,
    told_language: Option<Language>,
}

impl Stage {
    pub fn new(launch: Launch, records: Records) -> Self {
        Self {
            ui: Ui::default(),
            touched: launch.abilities.touch,
            cx: Context::new(launch, records),
            stack: vec![(Box::new(Title), Focus::default())],
            display: Display::default(),
            has_begun: false,
            told_language: None,
        }
    }

    /// Responds to the events in order, and draws the result.
    pub fn frame(&mut self, screen: Screen, now: Now, events: &[Event]) -> Output {
        (self.ui.now, self.cx.now) = (now, now);
        if !std::mem::replace(&mut self.has_begun, true) {
            start::at_launch(&mut self.cx);
            self.follow_routes();
        }
        self.tell_notices();
        for event in events {
            self.follow_settings(screen);
            self.respond(event);
        }
        // Only now, so that the first touch lands on what the player saw.
        self.touched |= self.ui.is_lifted() && events.iter().any(is_touch);
        loop {
            self.follow_settings(screen);
            self.pass(None, false);
            if !self.follow_routes() {
                break;
            }
        }
        self.pass(None, true);
        self.cx.toasts.draw(&mut self.ui);
        if self.follow_routes() {
            self.ui.wake_at(now.steady);
        }
        let changed = self.display.show(&self.ui.canvas, self.palette(), self.ui.metrics.scale);
        let (requests, wake_at) = self.ui.end_frame();
        Output { requests, changed, wake_at }
    }

    pub fn picture(&self) -> Picture<'_> {
        self.display.picture()
    }

    pub fn records_mut(&mut self) -> &mut Records {
        &mut self.cx.records
    }

    /// Runs one slice of long work. Returns whether there was any; if so, a frame should follow.
    pub fn work(&mut self) -> bool {
        self.stack.last_mut().is_some_and(|(scene, _)| scene.work())
            || self.cx.solutions.work(&mut self.cx.records)
    }

    /// The label of each control on the screen, and its box in physical pixels.
    pub fn widgets(&self) -> Vec<(String, Rect)> {
        let scale = self.ui.metrics.scale;
        let physical = |it: Rect| Rect::new(it.x * scale, it.y * scale, it.w * scale, it.h * scale);
        self.ui.controls().map(|(label, rect)| (label.to_owned(), physical(rect))).collect()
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
        let (ui, settings) = (&mut self.ui, self.cx.settings());
        ui.resize(Metrics::new(screen, self.touched, settings.interface_size));
        ui.language = self.cx.language();
        ui.animation = settings.animation;
        ui.left_handed = settings.left_handed;
        ui.volume = if settings.muted { 0.0 } else { f32::from(settings.volume.min(10)) / 10.0 };
        if self.told_language.replace(ui.language) != Some(ui.language) {
            ui.request(Request::Language(ui.language.code()));
        }
    }

    fn tell_notices(&mut self) {
        for notice in self.cx.records.take_notices() {
            // This one names a place, and reading that takes time.
            if matches!(notice, Notice::SetAside { .. }) {
                let text = notice.describe(self.cx.language());
                self.cx.push(Question::notice("records.title", text));
            } else {
                self.cx.complain(&notice);
            }
        }
        self.follow_routes();
    }

    fn respond(&mut self, event: &Event) {
        if *event == Event::Background {
            self.suspend_top();
        }
        let is_motion = matches!(event, Event::MouseMoved(_) | Event::MouseAway);
        if !is_motion {
            // Time may have changed the scene, and the focus follows from the last pass.
            self.pass(None, false);
            self.follow_routes();
        }
        let Some(input) = self.ui.read(event) else {
            return;
        };
        if matches!(input, Input::Down(_, at) if self.cx.toasts.dismiss_at(at)) {
            return self.ui.cancel_press();
        }
        if let Some(unused) = self.pass(Some(input), false) {
            self.respond_anywhere(unused);
        }
        self.ui.end_input();
        self.follow_routes();
    }

    /// What an input does in every scene that has no use of its own for it.
    fn respond_anywhere(&mut self, input: Input) {
        let (ui, cx) = (&mut self.ui, &mut self.cx);
        match input {
            Input::Key { key: Key::Escape, repeat: false } => cx.back(),
            Input::Key { key: Key::F11, repeat: false } => ui.request(Request::ToggleFullScreen),
            Input::Key { key: Key::F1, repeat: false } => {
                cx.push(Help::new(self.stack.iter().find_map(|(scene, _)| scene.game())))
            }
            Input::Other(Event::Pasted(text)) if !text.trim().is_empty() => open::paste(cx, &text),
            Input::Other(Event::File { name, content }) => open::file(cx, &name, content),
            Input::Other(Event::FileSaved(Ok(place))) => {
                cx.toasts.tell(ui.fill("file.saved", &[("place", &place)]))
            }
            Input::Other(Event::FileSaved(Err(cause))) => {
                cx.toasts.warn(ui.fill("file.not-saved", &[("cause", &cause)]))
            }
            _ => {}
        }
    }

    /// Runs the top scene, and when painting those that show behind it. Gives back unused input.
    fn pass(&mut self, input: Option<Input>, painting: bool) -> Option<Input> {
        let (palette, ui) = (self.palette(), &mut self.ui);
        ui.begin_pass(input, painting);
        let top = self.stack.len() - 1;
        if painting {
            ui.canvas.repeat(sprite("backdrop"), ui.metrics.full);
            let ground = self.stack.iter().rposition(|(scene, _)| !scene.is_dialog()).unwrap_or(0);
            if ground < top {
                ui.set_inert(true);
                self.stack[ground].0.update(ui, &mut self.cx);
                ui.canvas.darken(&palette);
                ui.set_inert(false);
            }
        }
        self.stack[top].0.update(ui, &mut self.cx);
        ui.end_pass()
    }

    fn suspend_top(&mut self) {
        if let Some((scene, _)) = self.stack.last_mut() {
            scene.suspend(&mut self.cx);
        }
    }

    /// Returns whether the scene changed.
    fn follow_routes(&mut self) -> bool {
        let routes = std::mem::take(&mut self.cx.routes);
        if routes.is_empty() {
            return false;
        }
        self.suspend_top();
        if let Some((_, focus)) = self.stack.last_mut() {
            *focus = self.ui.replace_focus(Focus::default());
        }
        for route in routes {
            let (kept, new) = match route {
                Route::Push(scene) => (self.stack.len(), Some(scene)),
                Route::Play(scene) => {
                    // A menu's Start must not still have the focus when the player comes back.
                    self.stack.iter_mut().for_each(|(_, focus)| *focus = Focus::default());
                    let gives_way = |old: &dyn Scene| old.game().is_some() || old.is_dialog();
                    let first = self.stack.iter().position(|(old, _)| gives_way(old.as_ref()));
                    (first.unwrap_or(self.stack.len()), Some(scene))
                }
                Route::Back => (self.stack.len() - 1, None),
                Route::Home => (1, None),
            };
            self.stack.truncate(kept.max(1));
            self.stack.extend(new.map(|scene| (scene, Focus::default())));
        }
        if let Some((scene, focus)) = self.stack.last_mut() {
            self.ui.replace_focus(*focus);
            scene.resume(&mut self.cx);
        }
        let on_screen = self.stack.iter().find_map(|(scene, _)| scene.game());
        if self.cx.launch.abilities.restarts {
            self.cx.change_settings(|settings| settings.on_screen = on_screen);
        }
        self.ui.cancel_press();
        self.ui.announce_screen();
        true
    }
}

fn is_touch(event: &Event) -> bool {
    matches!(event, Event::Touch { .. })
}
