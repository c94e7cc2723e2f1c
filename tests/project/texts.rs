//! The font can draw the language files. The build checks their keys and placeholders.

use pipsweeper::internals::ui::font;
use pipsweeper::internals::ui::{Canvas, Colour, Point};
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

#[test]
fn latin_greek_and_cyrillic_names_are_drawn() {
    let names = "Łukasz Дмитрий Ђорђе Їжак Ωμέγα Şükrü Kővári Nguyễn Ķēniņš Ştefan Wałęsa";
    let alphabets = ('А'..='я').chain('Α'..='Ρ').chain('Σ'..='Ω').chain('α'..='ω');
    let missing: String = names.chars().chain(alphabets).filter(|&it| !font::has(it)).collect();
    assert_eq!(missing, "");
}

#[test]
fn a_combining_accent_is_drawn_as_the_whole_letter_is() {
    let drawn = |text| {
        let mut canvas = Canvas::new(60, 20);
        canvas.write(text, Point::new(1, 5), true, 1, Colour::WHITE);
        canvas.pixels().to_vec()
    };
    assert_eq!(drawn("Ma\u{308}ki\u{301}!"), drawn("Mäkí!"));
    assert_ne!(drawn("Mäkí!"), drawn("Maki!"));
}
