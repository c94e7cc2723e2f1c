//! Imports run one way.

use crate::sources;

const BASICS: &str = "chance code job text";

/// Each module, and what it may use beside itself and the basics.
const LAYERS: [(&str, &str); 14] = [
    ("main", ""),
    ("cli", "app platform session records words mines yatzy"),
    ("app", "platform scenes records ui words"),
    ("scenes", "session records ui words mines yatzy"),
    ("platform", "records::store::storage ui::host"),
    ("session", "records mines yatzy"),
    ("records", "words mines yatzy"),
    ("ui", "words mines yatzy"),
    ("words", "mines yatzy"),
    ("mines", ""),
    ("yatzy", ""),
    ("chance", ""),
    ("code", ""),
    ("job", ""),
];

fn module_of(path: &str) -> &str {
    path.split(['/', '.']).next().unwrap()
}

/// The paths from the crate's root that a file names outside its comments.
fn paths_from_root(file: &str, text: &str) -> Vec<String> {
    let depth = file.matches('/').count() + usize::from(!file.ends_with("mod.rs"));
    let code: Vec<&str> =
        text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.join("\n");
    let code = code.split("#[cfg(test)]").next().unwrap();
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let rests = roots.iter().flat_map(|root| code.split(root.as_str()).skip(1));
    let items = rests.flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_in_path = |letter: &char| letter.is_alphanumeric() || "_:".contains(*letter);
    items.map(|item| item.trim().chars().take_while(is_in_path).collect()).collect()
}

fn forbidden(file: &str, text: &str) -> Vec<String> {
    let module = module_of(file);
    let others = LAYERS.iter().find(|(name, _)| *name == module).map_or("", |(_, others)| others);
    let allowed = || others.split_whitespace().chain(BASICS.split(' ')).chain([module]);
    let is_allowed =
        |path: &String| allowed().any(|it| path == it || path.starts_with(&format!("{it}::")));
    paths_from_root(file, text).into_iter().filter(|path| !is_allowed(path)).collect()
}

#[test]
fn no_module_uses_one_above_or_beside_it() {
    for (file, text) in sources().iter().filter(|(file, _)| file != "lib.rs") {
        assert_eq!(forbidden(file, text), [""; 0], "in {file}");
    }
}

#[test]
fn a_wrong_import_is_noticed_however_it_is_written() {
    for text in ["use crate::yatzy::Die;", "use super::super::yatzy;", "use crate::{job, yatzy};"] {
        assert_eq!(forbidden("mines/game.rs", text).len(), 1, "{text}");
    }
}

#[test]
fn only_the_platform_knows_the_engine_the_store_and_the_files() {
    for (file, text) in sources() {
        let words: &[&str] = match module_of(&file) {
            "platform" => &[],
            "cli" => &["macroquad::", "quad_storage::"],
            _ => &["macroquad::", "quad_storage::", "std::fs", "std::time"],
        };
        for word in words {
            assert!(!text.contains(word), "{file} uses {word}");
        }
    }
}
