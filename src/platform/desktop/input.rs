//! miniquad's input, as ordered plain events.

use super::clipboard::Clipboard;
use super::{files, system};
use crate::platform::typing;
use crate::ui::host::{Button, Event, Key, Phase};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{get_dropped_files, is_quit_requested, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

#[derive(Default)]
pub struct Input {
    pub clipboard: Clipboard,
    subscriber: Option<usize>,
    events: Vec<Event>,
    control: ControlKeys,
    /// A character has come since the last key went down.
    has_typed: bool,
    was_asked_to_close: bool,
    /// What may repeat. X11 calls a press a repeat if another window got the key's last release.
    last_key: Option<KeyCode>,
    last_character: Option<char>,
}

impl Input {
    pub fn subscribe(&mut self) {
        simulate_mouse_with_touch(false);
        self.subscriber = Some(register_input_subscriber());
    }

    /// Fetches what macroquad has gathered. Returns whether any event is waiting.
    pub fn gather(&mut self) -> bool {
        if let Some(subscriber) = self.subscriber {
            repeat_all_miniquad_input(self, subscriber);
            let dropped = get_dropped_files().into_iter().filter_map(|file| file.path);
            self.events.extend(dropped.map(|path| files::read(&path)));
            if is_quit_requested() && !self.was_asked_to_close {
                self.events.push(Event::CloseRequested);
            }
            self.was_asked_to_close = is_quit_requested();
        }
        !self.events.is_empty()
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.gather();
        std::mem::take(&mut self.events)
    }
}

fn button(theirs: MouseButton) -> Option<Button> {
    match theirs {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Unknown => None,
    }
}

/// Windows reports AltGr, which types, as Ctrl and Alt together.
fn is_command(modifiers: KeyMods) -> bool {
    modifiers.logo || (modifiers.ctrl && !modifiers.alt)
}

/// What a key of the number pad stands for when it types nothing.
fn steering_key(code: KeyCode) -> Option<KeyCode> {
    Some(match code {
        KeyCode::Kp0 => KeyCode::Insert,
        KeyCode::Kp1 => KeyCode::End,
        KeyCode::Kp2 => KeyCode::Down,
        KeyCode::Kp3 => KeyCode::PageDown,
        KeyCode::Kp4 => KeyCode::Left,
        KeyCode::Kp6 => KeyCode::Right,
        KeyCode::Kp7 => KeyCode::Home,
        KeyCode::Kp8 => KeyCode::Up,
        KeyCode::Kp9 => KeyCode::PageUp,
        KeyCode::KpDecimal => KeyCode::Delete,
        _ => return None,
    })
}

/// miniquad tells no modifiers with a click or the wheel, so the two keys are followed here.
#[derive(Default)]
struct ControlKeys {
    left: bool,
    right: bool,
    /// One of them went down in another window.
    was_held_before: bool,
}

impl ControlKeys {
    fn is_held(&self) -> bool {
        self.left || self.right || self.was_held_before
    }

    fn press(&mut self, code: KeyCode, modifiers: KeyMods) {
        match code {
            KeyCode::LeftControl => self.left = true,
            KeyCode::RightControl => self.right = true,
            _ if modifiers.ctrl => self.was_held_before |= !self.is_held(),
            _ => *self = Self::default(),
        }
    }

    fn release(&mut self, code: KeyCode) {
        match code {
            KeyCode::LeftControl => self.left = false,
            KeyCode::RightControl => self.right = false,
            _ => return,
        }
        self.was_held_before = false;
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::MouseMoved((x, y)));
    }

    fn mouse_button_down_event(&mut self, theirs: MouseButton, x: f32, y: f32) {
        let meant = match button(theirs) {
            Some(Button::Left) if self.control.is_held() => Some(Button::ControlLeft),
            other => other,
        };
        self.events.extend(meant.map(|button| Event::MouseDown(button, (x, y))));
    }

    fn mouse_button_up_event(&mut self, theirs: MouseButton, x: f32, y: f32) {
        self.events.extend(button(theirs).map(|button| Event::MouseUp(button, (x, y))));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        if x != 0.0 || y != 0.0 {
            let notch = system::wheel_notch();
            let x = x / notch.0;
            let y = y / notch.1;
            self.events.push(Event::Wheel { x, y, zoom: self.control.is_held() });
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Started,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.events.push(Event::Touch { id, phase, at: (x, y) });
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        let repeat = self.last_character.replace(character) == Some(character) && repeat;
        self.has_typed = true;
        let place = system::place_of(character, self.last_key);
        // Option types on a Mac, as AltGr does elsewhere.
        let is_for_a_menu = modifiers.alt && !modifiers.ctrl && !cfg!(target_os = "macos");
        if !is_command(modifiers) && !is_for_a_menu {
            self.events.extend(typing::events(character, place, repeat));
        } else if is_command(modifiers) && !character.is_ascii() && cfg!(target_os = "linux") {
            // On X11 miniquad has no code for a key that types another alphabet.
            match place {
                Some('v') => self.events.push(self.clipboard.paste()),
                Some('c') => self.events.push(Event::Key { key: Key::Copy, repeat }),
                _ => {}
            }
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let repeat = self.last_key.replace(code) == Some(code) && repeat;
        self.control.press(code, modifiers);
        let has_typed = std::mem::take(&mut self.has_typed);
        let code = match steering_key(code) {
            Some(steering) if system::does_keypad_steer(has_typed) => steering,
            _ => code,
        };
        let key = match code {
            KeyCode::V if is_command(modifiers) => return self.events.push(self.clipboard.paste()),
            KeyCode::Insert if modifiers.shift => return self.events.push(self.clipboard.paste()),
            KeyCode::C | KeyCode::Insert if is_command(modifiers) => Key::Copy,
            // Such as Alt+Tab, which is the system's.
            _ if modifiers.alt || modifiers.logo => return,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::F1 => Key::F1,
            KeyCode::F2 => Key::F2,
            KeyCode::F11 => Key::F11,
            _ => return,
        };
        self.events.push(Event::Key { key, repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.control.release(code);
    }

    fn window_minimized_event(&mut self) {
        #[cfg(target_os = "macos")]
        if system::has_only_moved() {
            return;
        }
        self.control = ControlKeys::default();
        self.last_key = None;
        self.last_character = None;
        self.events.extend([Event::Background, Event::MouseAway]);
    }

    fn window_restored_event(&mut self) {
        self.control.was_held_before = system::is_control_held();
        self.events.push(Event::Foreground);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_is_held_until_both_of_its_keys_are_up() {
        let mut input = Input::default();
        input.key_down_event(KeyCode::LeftControl, KeyMods::default(), false);
        input.key_down_event(KeyCode::RightControl, KeyMods::default(), false);
        for (released, button) in
            [(KeyCode::LeftControl, Button::ControlLeft), (KeyCode::RightControl, Button::Left)]
        {
            input.key_up_event(released, KeyMods::default());
            input.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
            assert_eq!(input.events.last(), Some(&Event::MouseDown(button, (0.0, 0.0))));
        }
    }

    #[test]
    fn the_first_press_after_a_lost_release_is_no_repeat() {
        let mut input = Input::default();
        input.key_down_event(KeyCode::Enter, KeyMods::default(), false);
        input.window_minimized_event();
        input.key_down_event(KeyCode::Enter, KeyMods::default(), true);
        assert_eq!(input.events.last(), Some(&Event::Key { key: Key::Enter, repeat: false }));
    }
}
