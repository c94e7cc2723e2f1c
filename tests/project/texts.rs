//! The language files agree with each other, with the code and with the font.

use crate::sources;
use pipsweeper::internals::ui::font;
use pipsweeper::internals::words::Language;
use std::collections::BTreeSet;

fn keys(language: Language) -> Vec<&'static str> {
    language.entries().iter().map(|(key, _)| *key).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// The quoted words in the code that could be a key, or the start or the end of one.
fn quoted_words() -> BTreeSet<String> {
    let is_word = |text: &&str| text.chars().all(|c| c.is_ascii_lowercase() || "-._".contains(c));
    let words = |text: &str| text.split('"').filter(is_word).map(str::to_owned).collect::<Vec<_>>();
    sources().iter().flat_map(|(_, text)| words(text)).collect()
}

#[test]
fn both_languages_have_each_key_once_with_the_same_placeholders() {
    let english = keys(Language::English);
    assert_eq!(english, keys(Language::Finnish));
    assert_eq!(english.windows(2).find(|pair| pair[0] == pair[1]), None);
    for key in english {
        let [english, finnish] = Language::ALL.map(|language| placeholders(language.text(key)));
        assert_eq!(english, finnish, "{key}");
    }
}

#[test]
fn the_font_has_every_letter() {
    for (key, text) in Language::ALL.iter().flat_map(|language| language.entries()) {
        assert_eq!(
            text.chars().find(|&letter| letter != '\n' && !font::has(letter)),
            None,
            "{key}"
        );
    }
}

#[test]
fn the_code_asks_for_no_missing_text_and_no_text_is_left_over() {
    let (keys, words) = (keys(Language::English), quoted_words());
    let groups: BTreeSet<&str> =
        keys.iter().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_known =
        |word: &str| keys.iter().any(|key| *key == word || key.starts_with(&format!("{word}.")));
    let is_key_like = |word: &str| {
        word.split_once('.')
            .is_some_and(|(group, rest)| groups.contains(group) && !["", "data"].contains(&rest))
    };
    let missing: Vec<&String> =
        words.iter().filter(|word| is_key_like(word) && !is_known(word)).collect();
    assert_eq!(missing, [""; 0]);

    let is_used = |key: &str| {
        let (group, name) = key.rsplit_once('.').unwrap();
        words.contains(key)
            || (words.contains(group) && (words.contains(name) || name.parse::<u8>().is_ok()))
    };
    assert_eq!(keys.iter().copied().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}
