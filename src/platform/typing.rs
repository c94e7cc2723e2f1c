//! What a typed character means, the same on every platform.

use crate::ui::host::{Event, Key};

/// The events for a character typed without Ctrl, Alt or Cmd. `place` is the letter or digit that
/// its key has on a US keyboard.
pub fn events(character: char, place: Option<char>, repeat: bool) -> Vec<Event> {
    // macOS reports its arrow and function keys as characters for private use.
    if character.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&character) {
        return Vec::new();
    }
    let press = |key| Event::Key { key, repeat };
    let own = own_shortcut(character).map(press);
    let meanings = own.into_iter().chain([Event::Typed(character)]);
    match shortcut_of_place(character, place) {
        Some(key) => vec![Event::FirstUsed(meanings.chain([press(key)]).collect())],
        None => meanings.collect(),
    }
}

/// The character's own shortcut, or else that of its key's place.
#[cfg(any(target_arch = "wasm32", target_os = "android", test))]
pub fn shortcut(character: char, place: Option<char>) -> Option<Key> {
    own_shortcut(character).or(shortcut_of_place(character, place))
}

fn own_shortcut(character: char) -> Option<Key> {
    match character {
        ' ' => Some(Key::Space),
        // Many keyboards have the plus above the equals sign.
        '+' | '=' => Some(Key::Plain('+')),
        'a'..='z' | 'A'..='Z' | '0'..='9' | '-' => Some(Key::Plain(character.to_ascii_lowercase())),
        _ => None,
    }
}

/// A Latin letter is only ever itself, or a stray D on Dvorak would ask for a hint. A sign that is
/// a shortcut gives way only to a digit, as the Czech keyboard's `+` does to 1.
fn shortcut_of_place(character: char, place: Option<char>) -> Option<Key> {
    let place = place?.to_ascii_lowercase();
    let gives_way = match character {
        '+' | '=' | '-' => place.is_ascii_digit(),
        _ => own_shortcut(character).is_none(),
    };
    gives_way.then_some(Key::Plain(place))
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
    fn a_key_s_place_comes_after_all_that_its_character_can_mean() {
        let press = |letter| Event::Key { key: Key::Plain(letter), repeat: false };
        let plus = vec![press('+'), Event::Typed('+'), press('1')];
        assert_eq!(events('+', Some('1'), false), [Event::FirstUsed(plus)]);
        let letter = vec![Event::Typed('š'), press('3')];
        assert_eq!(events('š', Some('3'), false), [Event::FirstUsed(letter)]);
        assert_eq!(events('d', Some('h'), false), [press('d'), Event::Typed('d')]);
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
