//! Turns the platform's events into presses, drags and pinches in framebuffer pixels.

use super::host::{Button, Event, Key, Phase};
use super::{Metrics, Point};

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
}

#[derive(Debug, Default)]
pub(super) struct Pointer {
    /// `None` between presses, if a finger is the pointer or the mouse is known to be away.
    pub at: Option<Point>,
    pub press: Option<Press>,
    pub down: [bool; 3],
    fingers: Vec<(u64, Point)>,
}

impl Pointer {
    /// Ends the press so that nothing comes of it.
    pub fn cancel(&mut self) {
        self.at.take_if(|_| self.press.is_some_and(|press| press.by_touch));
        (self.press, self.down) = (None, [false; 3]);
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
            other => other,
        };
        match *event {
            Event::MouseMoved(spot) => self.move_to(metrics.point(spot), metrics),
            Event::MouseAway => {
                self.at.take_if(|_| self.press.is_none());
                None
            }
            Event::MouseDown(button, spot) => {
                Some(self.push(meant(button), metrics.point(spot), now, false))
            }
            Event::MouseUp(button, spot) => {
                self.release(meant(button), metrics.point(spot), metrics)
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

    fn push(&mut self, button: Button, at: Point, now: u64, by_touch: bool) -> Input {
        // A button that is down already had its release go missing.
        if self.down[button as usize] || self.press.is_some_and(|press| press.by_touch != by_touch)
        {
            self.cancel();
        }
        self.at = Some(at);
        self.down[button as usize] = true;
        self.press.get_or_insert(Press { origin: at, since: now, by_touch, dragged: false });
        Input::Down(button, at)
    }

    fn release(&mut self, button: Button, at: Point, metrics: &Metrics) -> Option<Input> {
        self.move_to(at, metrics);
        std::mem::take(&mut self.down[button as usize]).then_some(Input::Up(button, at))
    }

    fn move_to(&mut self, at: Point, metrics: &Metrics) -> Option<Input> {
        let from = self.at.replace(at)?;
        let press = self.press.as_mut()?;
        press.dragged |=
            press.origin.reach(at) > if press.by_touch { metrics.target / 5 } else { 10 };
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
        let known = self.fingers.iter().position(|&(other, _)| other == id);
        match (phase, known) {
            (Phase::Started, _) => {
                self.fingers.retain(|&(other, _)| other != id);
                self.fingers.push((id, at));
                self.cancel();
                (self.fingers.len() == 1).then(|| self.push(Button::Left, at, now, true))
            }
            (Phase::Moved, Some(index)) => {
                let before = self.spread();
                self.fingers[index].1 = at;
                match before.zip(self.spread()) {
                    Some(((from, old), (centre, new))) => {
                        Some(Input::Pinch { centre, shift: centre - from, factor: new / old })
                    }
                    None => self.press.and_then(|_| self.move_to(at, metrics)),
                }
            }
            (Phase::Ended, Some(index)) => {
                self.fingers.remove(index);
                self.press.and_then(|_| self.release(Button::Left, at, metrics))
            }
            (Phase::Cancelled, Some(index)) => {
                self.fingers.remove(index);
                self.cancel();
                None
            }
            (_, None) => None,
        }
    }

    /// The middle of the first two fingers, and their distance.
    fn spread(&self) -> Option<(Point, f32)> {
        let [(_, a), (_, b), ..] = self.fingers[..] else {
            return None;
        };
        let (dx, dy) = ((a.x - b.x) as f32, (a.y - b.y) as f32);
        Some((Point::new((a.x + b.x) / 2, (a.y + b.y) / 2), (dx * dx + dy * dy).sqrt().max(8.0)))
    }
}
