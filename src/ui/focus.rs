//! What all controls share: hovering, pressing, and the keyboard's focus.

use super::host::reader::Act;
use super::host::{Button, Key, Request};
use super::{Control, Id, Input, Rect, Response, Role, Ui};

/// Where the player has moved the focus. A scene keeps it while another covers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus(Option<Id>);

/// A control as the last pass placed it.
#[derive(Clone, Debug)]
pub struct Placed {
    pub id: Id,
    pub role: Role,
    pub label: String,
    pub value: String,
    pub visible: Rect,
    rect: Rect,
    /// The clip that it was placed in, which tells scrolling areas apart.
    area: Rect,
    preferred: bool,
    focusable: bool,
}

/// How far an arrow key would take the focus. The fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// A scrolling area is left upwards or downwards only at its end.
    leaves_area: bool,
    between_edges: i32,
    between_centres: i32,
}

impl Distance {
    /// `None` if `to` does not lie in the key's direction.
    fn between(from: &Placed, to: &Placed, dx: i32, dy: i32) -> Option<Self> {
        let same_area = to.area == from.area;
        let a = if same_area { from.rect } else { from.visible };
        let b = if same_area { to.rect } else { to.visible };
        let gap = |a0: i32, a1: i32, b0: i32, b1: i32, step: i32| match step {
            1 => b0 - a1,
            -1 => a0 - b1,
            _ => (b0 - a1 + 1).max(a0 - b1 + 1).max(0),
        };
        let x = gap(a.x, a.right(), b.x, b.right(), dx);
        let y = gap(a.y, a.bottom(), b.y, b.bottom(), dy);
        let is_vertical = dx == 0;
        let ahead = if is_vertical { y } else { x };
        let aside = if is_vertical { x } else { y };
        let is_reachable = ahead >= -2 && !b.is_empty() && (is_vertical || aside < 2 * ahead + 24);
        is_reachable.then(|| Self {
            leaves_area: !same_area && is_vertical && from.area.h < to.area.h,
            between_edges: ahead + if is_vertical { aside / 2 } else { 4 * aside },
            between_centres: a.centre().reach(b.centre()),
        })
    }
}

#[derive(Debug, Default)]
pub(super) struct Controls {
    placed: Vec<Placed>,
    chosen: Focus,
    /// The chosen control if it is still there, or else the preferred one.
    focused: Option<Id>,
    pressed: Option<Id>,
    keyboard_in_use: bool,
    /// Before this pass's input.
    keyboard_was_in_use: bool,
    /// The keyboard has just moved the focus, which should be scrolled into view.
    moved: bool,
    spoken: String,
}

impl Controls {
    pub fn begin(&mut self, input: Option<&Input>, has_fingers: bool) {
        self.placed.clear();
        self.keyboard_was_in_use = self.keyboard_in_use;
        match input {
            Some(Input::Down(..)) => {
                self.keyboard_in_use = false;
                self.chosen = Focus(None);
                self.pressed = None;
            }
            // This one may be a phone's Back.
            Some(Input::Key { key: Key::Escape, .. }) => {}
            Some(Input::Key { .. }) => self.keyboard_in_use = true,
            Some(Input::Reader(deed)) => {
                self.keyboard_in_use |= !has_fingers;
                self.chosen = Focus(Some(deed.control));
                self.focused = Some(deed.control);
                self.moved = true;
            }
            _ => {}
        }
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = &Placed> + Clone {
        self.placed.iter().filter(|it| it.focusable)
    }

    fn current(&self) -> Option<&Placed> {
        // A screen reader can choose what the keys cannot reach.
        let chosen = self.placed.iter().find(|it| Some(it.id) == self.chosen.0);
        chosen
            .or_else(|| self.focusable().rfind(|it| it.preferred))
            .or_else(|| self.focusable().next())
    }

    /// The control that a key leads to from the current one.
    fn next(&self, key: Key) -> Option<&Placed> {
        let from = self.current()?;
        let (dx, dy) = match key {
            Key::Tab => {
                let mut later = self.placed.iter().skip_while(|it| it.id != from.id).skip(1);
                return later.find(|it| it.focusable).or(self.focusable().next());
            }
            Key::BackTab => {
                let mut earlier =
                    self.placed.iter().rev().skip_while(|it| it.id != from.id).skip(1);
                return earlier.find(|it| it.focusable).or(self.focusable().next_back());
            }
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, -1),
            Key::Down => (0, 1),
            _ => return None,
        };
        self.focusable()
            .filter(|to| to.id != from.id)
            .filter_map(|to| Some((Distance::between(from, to, dx, dy)?, to)))
            .min_by_key(|(distance, _)| *distance)
            .map(|(_, to)| to)
    }
}

impl Ui {
    /// Places a control that the caller draws.
    pub fn interact(&mut self, rect: Rect, control: Control) -> Response {
        let response = self.place(rect, control);
        if response.clicked {
            self.use_input();
        }
        response
    }

    /// Places a control without using the input, which is left to the controls inside it.
    pub fn place(&mut self, rect: Rect, control: Control) -> Response {
        if self.is_describing() {
            self.describe_control(rect, &control);
        }
        if self.inert || control.disabled {
            return Response::default();
        }
        let id = control.label.id;
        debug_assert!(self.controls.placed.iter().all(|other| other.id != id), "{id:?} twice");
        let visible = rect.intersection(self.clip);
        self.controls.placed.push(Placed {
            id,
            role: control.role,
            label: control.label.words(self.language).to_owned(),
            value: control.value.to_owned(),
            rect,
            visible,
            area: self.clip,
            preferred: control.preferred,
            focusable: !control.pointer_only,
        });
        let focused = self.controls.focused == Some(id);
        let press = self.pointer.press;
        let inside = self.pointer.at.is_some_and(|at| visible.contains(at));
        // With the buttons swapped, the board's digging button is the right one; controls take either.
        // They take a Ctrl-click too, since Ctrl may be held ready for the next flag.
        let takes_right = self.left_handed || self.pointer.is_control_click;
        let is_main =
            |button: Button| button == Button::Left || (takes_right && button == Button::Right);
        if matches!(self.input, Some(Input::Down(button, _)) if is_main(button) && inside) {
            self.controls.pressed = Some(id);
        }
        let pressed = self.controls.pressed == Some(id)
            && inside
            && press
                .is_some_and(|it| !(it.by_touch && it.dragged && self.clip != self.metrics.full));
        let clicked = match self.input {
            Some(Input::Up(button, _)) => is_main(button) && pressed,
            Some(Input::Key { key: Key::Enter | Key::Space, repeat: false }) => focused,
            Some(Input::Reader(deed)) => deed.control == id && deed.act == Act::Press,
            _ => false,
        };
        Response {
            clicked,
            hovered: inside && press.is_none(),
            pressed,
            focused,
            ringed: focused && self.controls.keyboard_in_use,
        }
    }

    /// Whether the control that is about to be placed has the focus.
    pub fn will_focus(&self, id: impl Into<Id>) -> bool {
        !self.inert && self.controls.focused == Some(id.into())
    }

    pub(super) fn is_placed(&self, id: Id) -> bool {
        self.controls.placed.iter().any(|it| it.id == id)
    }

    pub fn keyboard_in_use(&self) -> bool {
        self.controls.keyboard_in_use
    }

    /// Whether this pass's key is the first since the pointer was used, so no focus was in sight.
    pub fn is_first_key(&self) -> bool {
        self.controls.keyboard_in_use
            && !self.controls.keyboard_was_in_use
            && self.pointer.has_pressed
    }

    /// Lets a key that no one used move the focus, and tells where it is.
    pub(super) fn move_focus(&mut self) {
        if let Some(Input::Key { key, .. }) = self.input
            && let Some(next) = self.controls.next(key)
        {
            self.controls.chosen = Focus(Some(next.id));
            self.controls.moved = true;
            self.use_input();
        }
        self.controls.focused = self.controls.current().map(|it| it.id);
        if let Some(current) = self.controls.current()
            && self.is_painting()
        {
            let mut said = current.label.clone();
            if !current.value.is_empty() {
                said = format!("{said}: {}", current.value);
            }
            if let Some(role) = current.role.spoken() {
                said = format!("{said}, {}", self.text(role));
            }
            if said != self.controls.spoken {
                self.controls.spoken.clone_from(&said);
                self.request(Request::TellFocus(said));
            }
        }
    }

    /// Has the focused control read out again.
    pub(super) fn forget_spoken(&mut self) {
        self.controls.spoken.clear();
    }

    /// Gives a control the focus, and shows that.
    pub fn focus_for_keys(&mut self, id: Id) {
        self.controls.chosen = Focus(Some(id));
        self.controls.keyboard_in_use = true;
    }

    /// Sets the focus, and returns where it was.
    pub fn replace_focus(&mut self, focus: Focus) -> Focus {
        std::mem::replace(&mut self.controls.chosen, focus)
    }

    /// The focused control's box, once, after the keyboard has moved to it inside this clip.
    pub(super) fn take_moved_focus(&mut self) -> Option<Rect> {
        let rect = self
            .controls
            .placed
            .iter()
            .find(|it| Some(it.id) == self.controls.focused && it.area == self.clip)?
            .rect;
        std::mem::take(&mut self.controls.moved).then_some(rect)
    }

    pub(super) fn has_focusable_in_clip(&self) -> bool {
        self.controls.focusable().any(|it| it.area == self.clip)
    }

    /// The controls that the last pass placed in view.
    pub fn controls(&self) -> impl Iterator<Item = &Placed> {
        self.controls.placed.iter().filter(|it| !it.visible.is_empty())
    }
}
