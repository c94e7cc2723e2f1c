//! The font can draw the language files. The build checks their keys and placeholders.

use pipsweeper::internals::ui::font;
use pipsweeper::internals::words::Language;
use std::fs;
use strum::VariantArray;

#[test]
fn the_font_has_every_letter() {
    for language in Language::VARIANTS {
        for file in fs::read_dir(format!("assets/text/{language}")).unwrap() {
            let text = fs::read_to_string(file.unwrap().path()).unwrap();
            for (_, words) in text.lines().filter_map(|line| line.split_once(" = ")) {
                let is_missing = |&letter: &char| !"{|}".contains(letter) && !font::has(letter);
                assert_eq!(words.chars().find(is_missing), None, "{words}");
            }
        }
    }
}

#[test]
fn a_count_picks_its_form() {
    let points = |language: Language| [0, 1, 2].map(|count| language.unit_points(count));
    assert_eq!(points(Language::English), ["0 points", "1 point", "2 points"]);
    assert_eq!(points(Language::Finnish), ["0 pistettä", "1 piste", "2 pistettä"]);
}
