//! Imports run one way.

use crate::sources;
use std::collections::{BTreeMap, BTreeSet};

const BASICS: &str = "chance code job photo text";

/// Each module, and what it may use beside itself and the basics.
const LAYERS: [(&str, &str); 19] = [
    ("main", ""),
    ("cli", "app platform session opened matches share records words hunt mines yatzy"),
    ("app", "platform scenes records ui words"),
    ("scenes", "session goals opened matches share records ui words hunt mines yatzy"),
    ("platform", "records::store::storage ui::host"),
    ("session", "matches share records hunt mines yatzy"),
    ("goals", "matches records words hunt mines yatzy"),
    ("opened", "matches share records words mines"),
    ("matches", "share records words hunt mines yatzy"),
    ("share", "records words hunt mines yatzy"),
    ("records", "words hunt mines yatzy"),
    ("ui", "words hunt mines yatzy"),
    ("words", "hunt mines yatzy"),
    ("hunt", "mines yatzy"),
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

/// The part of a module that a path leads to, also through a `pub use` in its `mod.rs`.
fn part_at(path: &str, index: &str) -> Option<String> {
    let name = path.split("::").next().filter(|name| !name.is_empty())?;
    let words =
        |text| Vec::from_iter(str::split(text, |it: char| !it.is_alphanumeric() && it != '_'));
    if index.contains(&format!("mod {name};")) {
        return Some(name.to_owned());
    }
    let exports = index.split(" use ").skip(1).filter_map(|it| it.split(';').next());
    exports.map(words).find(|words| words.contains(&name)).map(|words| words[0].to_owned())
}

/// Which other parts of a module each of its parts uses.
fn uses_within(module: &str) -> BTreeMap<String, BTreeSet<String>> {
    let sources = sources();
    let (_, index) = sources.iter().find(|(file, _)| *file == format!("{module}/mod.rs")).unwrap();
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, text) in &sources {
        let Some(inner) = file.strip_prefix(&format!("{module}/")).filter(|it| *it != "mod.rs")
        else {
            continue;
        };
        let part = module_of(inner);
        // As if the module were a crate of its own. Another module may have a part's name.
        let text = text.replace("crate::", "outer::");
        let text = text.replace(&format!("outer::{module}::"), "crate::");
        let paths = paths_from_root(inner, &text);
        let used = paths.iter().filter_map(|it| part_at(it, index));
        uses.entry(part.to_owned()).or_default().extend(used.filter(|used| used != part));
    }
    uses
}

#[test]
fn the_parts_of_the_modules_below_the_front_ends_import_no_circle() {
    for module in ["mines", "yatzy", "hunt", "records", "matches", "session"] {
        let mut uses = uses_within(module);
        assert!(uses.values().any(|used| !used.is_empty()), "{module}");
        let is_free = |used: &BTreeSet<String>, uses: &BTreeMap<_, _>| {
            used.iter().all(|part| !uses.contains_key(part))
        };
        while let Some((free, _)) = uses.iter().find(|(_, used)| is_free(used, &uses)) {
            uses.remove(&free.clone());
        }
        assert!(uses.is_empty(), "a circle in {module}: {uses:?}");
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

#[test]
fn the_shared_scenes_know_the_games_through_their_lists_alone() {
    let may_name = [
        "scenes/hunt/",
        "scenes/mines/",
        "scenes/yatzy/",
        "scenes/matches/",
        "scenes/games/mod.rs",
    ];
    for (file, text) in sources() {
        if module_of(&file) != "scenes" || may_name.iter().any(|start| file.starts_with(start)) {
            continue;
        }
        for stored in ["GameKind", "Play", "Detail", "Shared"] {
            for name in ["Mines", "Yatzy", "Hunt"].map(|game| format!("{stored}::{game}")) {
                assert!(!text.contains(&name), "{file} names {name}");
            }
        }
        for name in [".mines()", ".yatzy()", ".hunt()"] {
            assert!(!text.contains(name), "{file} calls {name}");
        }
    }
}
