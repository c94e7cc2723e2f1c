//! What a typed character means, the same on every platform.

use crate::ui::host::{Event, Key};

/// The events for a character typed without Ctrl, Alt or Cmd. `place` is the letter or digit that
/// its key has on a US keyboard.
pub fn events(character: char, place: Option<char>, repeat: bool) -> Vec<Event> {
    // macOS reports its arrow and function keys as characters for private use.
    if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) {
        return Vec::new();
    }
    let key = shortcut(character, place).map(|key| Event::Key { key, repeat });
    key.into_iter().chain([Event::Typed(character)]).collect()
}

/// A character that is no shortcut, such as a Cyrillic letter, counts by its key's place.
pub fn shortcut(character: char, place: Option<char>) -> Option<Key> {
    match character {
        ' ' => Some(Key::Space),
        // Many keyboards have the plus above the equals sign.
        '+' | '=' => Some(Key::Plain('+')),
        'a'..='z' | 'A'..='Z' | '0'..='9' | '-' => Some(Key::Plain(character.to_ascii_lowercase())),
        _ => place.map(|letter| Key::Plain(letter.to_ascii_lowercase())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_is_typed_as_it_is_and_presses_the_small_letter() {
        let key = Event::Key { key: Key::Plain('f'), repeat: false };
        assert_eq!(events('F', None, false), [key, Event::Typed('F')]);
        assert_eq!(events('Ä', None, false), [Event::Typed('Ä')]);
    }

    #[test]
    fn editing_keys_type_nothing() {
        for character in ['\r', '\t', '\u{8}', '\u{1b}', '\u{7f}', '\u{f702}'] {
            assert_eq!(events(character, None, false), []);
        }
    }

    #[test]
    fn a_latin_letter_counts_as_itself_and_any_other_by_its_place() {
        assert_eq!(shortcut('u', Some('f')), Some(Key::Plain('u')));
        assert_eq!(shortcut('а', Some('F')), Some(Key::Plain('f')));
        assert_eq!(shortcut('é', Some('2')), Some(Key::Plain('2')));
    }
}
