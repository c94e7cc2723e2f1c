//! Turns the platform's events into presses, drags and pinches in framebuffer pixels.

use super::host::{Button, Event, Key, Phase};
use super::{Deed, Metrics, Point};

/// A second press this soon after a release, on the same spot, makes a double click.
const DOUBLE_CLICK_MILLIS: u64 = 340;
/// A press this short was meant as a click, even if it slipped a little.
const QUICK_MILLIS: u64 = 250;

/// What one pass over a scene responds to.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A finger counts as the left button.
    Down(Button, Point),
    Up(Button, Point),
    /// The pointer moved this far while pressed.
    Drag(Point),
    /// Two fingers moved: their middle, how far that went, and how their distance grew.
    Pinch {
        centre: Point,
        shift: Point,
        factor: f32,
    },
    Wheel {
        x: f32,
        y: f32,
        zoom: bool,
    },
    Key {
        key: Key,
        repeat: bool,
    },
    Reader(Deed),
    /// Text, the clipboard, a file or a folder.
    Other(Event),
}

/// From the first button or finger going down until the last comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub origin: Point,
    pub since: u64,
    pub by_touch: bool,
    /// It has gone further than a steady hand wobbles.
    pub dragged: bool,
    /// It has gone too far, or moved for too long, to be a click that slipped.
    pub is_travelling: bool,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    at: Point,
}

/// How two fingers lie.
struct Spread {
    centre: Point,
    distance: f32,
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// `None` between presses, if a finger is the pointer or the mouse is known to be away.
    pub at: Option<Point>,
    pub press: Option<Press>,
    /// By [`Button`]: left, middle and right.
    pub down: [bool; 3],
    pub has_pressed: bool,
    fingers: Vec<Finger>,
    /// Where and when the last press ended.
    released: Option<(Point, u64)>,
    /// That press did something that a double click must not do twice.
    pub ignores_double_click: bool,
    /// What the left button stands for until it is released.
    left_stands_for: Option<Button>,
    /// The latest press was the left button with Ctrl held.
    pub is_control_click: bool,
}

impl Pointer {
    /// Ends the press so that nothing comes of it.
    pub fn cancel(&mut self) {
        if self.press.take().is_some_and(|press| press.by_touch) {
            self.at = None;
        }
        self.down = [false; 3];
    }

    /// Forgets a press once the pass that saw its last release is over.
    pub fn settle(&mut self) {
        if !self.down.contains(&true) {
            self.cancel();
        }
    }

    pub fn read(
        &mut self,
        event: &Event,
        metrics: &Metrics,
        now: u64,
        swap_buttons: bool,
    ) -> Option<Input> {
        let meant = |button| match button {
            Button::Left if swap_buttons => Button::Right,
            Button::Right if swap_buttons => Button::Left,
            Button::ControlLeft => Button::Right,
            other => other,
        };
        match *event {
            Event::MouseMoved(spot) => self.move_to(metrics.point(spot), metrics, now),
            Event::MouseAway => {
                if self.press.is_none() {
                    self.at = None;
                }
                None
            }
            Event::MouseDown(button, spot) => {
                self.is_control_click = button == Button::ControlLeft;
                if matches!(button, Button::Left | Button::ControlLeft) {
                    self.left_stands_for = Some(meant(button));
                }
                self.push(meant(button), metrics.point(spot), now, false, metrics)
            }
            Event::MouseUp(button, spot) => {
                let button = match button {
                    Button::Left | Button::ControlLeft => self.left_stands_for.take()?,
                    other => meant(other),
                };
                self.release(button, metrics.point(spot), metrics, now)
            }
            Event::Touch { id, phase, at } => {
                self.touch(id, phase, metrics.point(at), metrics, now)
            }
            Event::Wheel { x, y, zoom } => {
                Some(Input::Wheel { x: x.clamp(-50.0, 50.0), y: y.clamp(-50.0, 50.0), zoom })
            }
            Event::Key { key, repeat } => Some(Input::Key { key, repeat }),
            Event::Background => {
                self.cancel();
                self.fingers.clear();
                None
            }
            _ => Some(Input::Other(event.clone())),
        }
    }

    fn push(
        &mut self,
        button: Button,
        at: Point,
        now: u64,
        by_touch: bool,
        metrics: &Metrics,
    ) -> Option<Input> {
        self.has_pressed = true;
        if std::mem::take(&mut self.ignores_double_click)
            && let Some((spot, time)) = self.released
            && now < time + DOUBLE_CLICK_MILLIS
            && spot.reach(at) <= if by_touch { metrics.target / 2 } else { 4 }
        {
            return None;
        }
        // A button that is down already had its release go missing.
        if self.down[button as usize] || self.press.is_some_and(|press| press.by_touch != by_touch)
        {
            self.cancel();
        }
        self.at = Some(at);
        self.down[button as usize] = true;
        self.press.get_or_insert(Press {
            origin: at,
            since: now,
            by_touch,
            dragged: false,
            is_travelling: false,
        });
        Some(Input::Down(button, at))
    }

    fn release(&mut self, button: Button, at: Point, metrics: &Metrics, now: u64) -> Option<Input> {
        self.move_to(at, metrics, now);
        if !std::mem::take(&mut self.down[button as usize]) {
            return None;
        }
        self.released = Some((at, now));
        Some(Input::Up(button, at))
    }

    fn move_to(&mut self, at: Point, metrics: &Metrics, now: u64) -> Option<Input> {
        let from = self.at.replace(at)?;
        let press = self.press.as_mut()?;
        let wobble = if press.by_touch { metrics.target / 5 } else { 10 };
        let reach = press.origin.reach(at);
        press.dragged |= reach > wobble;
        press.is_travelling |=
            reach > 2 * wobble || (reach > wobble && now > press.since + QUICK_MILLIS);
        Some(Input::Drag(at - from))
    }

    fn touch(
        &mut self,
        id: u64,
        phase: Phase,
        at: Point,
        metrics: &Metrics,
        now: u64,
    ) -> Option<Input> {
        let known = self.fingers.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (Phase::Started, _) => {
                self.fingers.retain(|finger| finger.id != id);
                self.fingers.push(Finger { id, at });
                self.cancel();
                if self.fingers.len() > 1 {
                    return None;
                }
                self.push(Button::Left, at, now, true, metrics)
            }
            (Phase::Moved, Some(index)) => {
                let before = self.spread();
                self.fingers[index].at = at;
                match before.zip(self.spread()) {
                    Some((old, new)) => Some(Input::Pinch {
                        centre: new.centre,
                        shift: new.centre - old.centre,
                        factor: new.distance / old.distance,
                    }),
                    None if self.press.is_some() => self.move_to(at, metrics, now),
                    None => None,
                }
            }
            (Phase::Ended, Some(index)) => {
                self.fingers.remove(index);
                self.press?;
                self.release(Button::Left, at, metrics, now)
            }
            (Phase::Cancelled, Some(index)) => {
                self.fingers.remove(index);
                self.cancel();
                None
            }
            (_, None) => None,
        }
    }

    /// Of the first two fingers.
    fn spread(&self) -> Option<Spread> {
        let [Finger { at: a, .. }, Finger { at: b, .. }, ..] = self.fingers[..] else {
            return None;
        };
        let dx = (a.x - b.x) as f32;
        let dy = (a.y - b.y) as f32;
        Some(Spread {
            centre: Point::new((a.x + b.x) / 2, (a.y + b.y) / 2),
            distance: (dx * dx + dy * dy).sqrt().max(8.0),
        })
    }
}
