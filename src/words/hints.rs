//! A Minesweeper hint in words.

use super::Language;
use crate::mines::{Hint, Reason, Square};

/// A longer list of squares is cut short, as it would be tiring to hear.
const MOST_NAMED: usize = 12;

/// The reason, for the window, which lights up the squares.
pub fn hint_text(hint: &Hint, language: Language) -> String {
    let (key, first, second, count) = match hint.reason {
        Reason::Start => ("hint.start", 0, 0, 0),
        Reason::WrongFlag { by_count: false } => ("hint.wrong-flag", 0, 0, 0),
        Reason::WrongFlag { by_count: true } => ("hint.wrong-flag-count", 0, 0, 0),
        Reason::Satisfied { number: 0 } => ("hint.empty", 0, 0, 0),
        Reason::Satisfied { number: 1 } => ("hint.satisfied-one", 1, 0, 1),
        Reason::Satisfied { number } => ("hint.satisfied", number, 0, number.into()),
        Reason::Full { number: 1 } => ("hint.full-one", 1, 0, 1),
        Reason::Full { number } => ("hint.full", number, 0, number.into()),
        Reason::AllMinesFound => ("hint.all-found", 0, 0, 0),
        Reason::Subset { inner, outer } => ("hint.subset", inner, outer, 0),
        Reason::Overlap { greater, lesser, shared } => {
            let key = if hint.safe.is_empty() { "hint.overlap-mines" } else { "hint.overlap" };
            (key, greater, lesser, shared.into())
        }
        Reason::Chain => ("hint.chain", 0, 0, hint.numbers.len()),
        Reason::MineCount { left } => ("hint.count", 0, 0, left),
        Reason::Guess { exact: true } => ("hint.guess", 0, 0, 0),
        Reason::Guess { exact: false } => ("hint.guess-roughly", 0, 0, 0),
        Reason::OnlyMines => ("hint.only-mines", 0, 0, 0),
    };
    let named = |number: u8, key| match number {
        0 => String::new(),
        _ => language.fill(key, &[("number", &language.name("hint.number", &number.to_string()))]),
    };
    let second_key = if second == first { "hint.number-again" } else { "hint.number-once" };
    let mines_key = if count == 1 { "hint.one-mine" } else { "hint.many-mines" };
    let mut text = language.fill(
        key,
        &[
            ("first", &named(first, "hint.number-once")),
            ("second", &named(second, second_key)),
            ("count", &count),
            ("mines", &language.fill(mines_key, &[("count", &count)])),
            ("risk", &risk_text(hint.guess.map_or(0.0, |(_, risk)| risk), language)),
        ],
    );
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

/// The reason, and then its squares as `(x,y)`.
pub fn hint_text_with_squares(hint: &Hint, language: Language) -> String {
    let guess = hint.guess.map(|(square, _)| square);
    let mut text = hint_text(hint, language);
    for (key, squares) in [
        ("hint.at-numbers", &hint.numbers[..]),
        ("hint.at-safe", &hint.safe),
        ("hint.at-mines", &hint.mines),
        ("hint.at-guess", guess.as_slice()),
    ] {
        if !squares.is_empty() {
            text.push(' ');
            text += &language.fill(key, &[("squares", &list(squares, language))]);
        }
    }
    text
}

/// The chance of a mine on an uncertain square, which never rounds to none or to all.
pub fn risk_text(risk: f64, language: Language) -> String {
    let places = u32::from(!(0.095..0.99).contains(&risk));
    language.percent(risk.clamp(0.001, 0.999), places)
}

fn list(squares: &[Square], language: Language) -> String {
    let shown = if squares.len() > MOST_NAMED + 1 { MOST_NAMED } else { squares.len() };
    let names: Vec<String> =
        squares[..shown].iter().map(|at| format!("({},{})", at.x, at.y)).collect();
    let names = names.join(" ");
    match squares.len() - shown {
        0 => names,
        more => language.fill("hint.and-more", &[("squares", &names), ("count", &more)]),
    }
}
