//! What a typed character means, the same on every platform.

use crate::ui::host::{Event, Key};

/// The events for a character typed without Ctrl, Alt or Cmd.
pub fn events(character: char, repeat: bool) -> Vec<Event> {
    // macOS reports its arrow and function keys as characters for private use.
    if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) {
        return Vec::new();
    }
    let key = match character {
        ' ' => Some(Key::Space),
        // Many keyboards have the plus above the equals sign.
        '+' | '=' => Some(Key::Plain('+')),
        'a'..='z' | 'A'..='Z' | '0'..='9' | '-' => Some(Key::Plain(character.to_ascii_lowercase())),
        _ => None,
    };
    key.map(|key| Event::Key { key, repeat }).into_iter().chain([Event::Typed(character)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_is_typed_as_it_is_and_presses_the_small_letter() {
        let key = Event::Key { key: Key::Plain('f'), repeat: false };
        assert_eq!(events('F', false), [key, Event::Typed('F')]);
        assert_eq!(events('Ä', false), [Event::Typed('Ä')]);
    }

    #[test]
    fn editing_keys_type_nothing() {
        for character in ['\r', '\t', '\u{8}', '\u{1b}', '\u{7f}', '\u{f702}'] {
            assert_eq!(events(character, false), []);
        }
    }
}
