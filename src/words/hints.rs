//! A Minesweeper hint in words.

use super::{Language, Text};
use crate::mines::{Hint, Reason, Square};

/// A longer list of squares is cut short, as it would be tiring to hear.
const MOST_NAMED: usize = 12;

/// The reason, for the window, which lights up the squares.
pub fn hint_text(hint: &Hint, language: Language) -> String {
    let word = |number: u8| language.word(Text::HintNumbers, usize::from(number).saturating_sub(1));
    let the = |number| language.hint_number_once(word(number));
    let after = |first, number| {
        if number == first { language.hint_number_again(word(number)) } else { the(number) }
    };
    let mines = |count| match count {
        1 => language.text(Text::HintOneMine).to_owned(),
        _ => language.hint_many_mines(count),
    };
    let risk = risk_text(hint.guess.map_or(0.0, |(_, risk)| risk), language);
    let plain = |text: Text| language.text(text).to_owned();
    let text = match hint.reason {
        Reason::Start => plain(Text::HintStart),
        Reason::WrongFlag { by_count: false } => plain(Text::HintWrongFlag),
        Reason::WrongFlag { by_count: true } => plain(Text::HintWrongFlagCount),
        Reason::Satisfied { number: 0 } => plain(Text::HintEmpty),
        Reason::Satisfied { number: 1 } => language.hint_satisfied_one(the(1)),
        Reason::Satisfied { number } => language.hint_satisfied(the(number), number),
        Reason::Full { number: 1 } => language.hint_full_one(the(1)),
        Reason::Full { number } => language.hint_full(the(number), number),
        Reason::AllMinesFound => plain(Text::HintAllFound),
        Reason::Subset { inner, outer } => language.hint_subset(the(inner), after(inner, outer)),
        Reason::Overlap { greater, lesser, shared } if hint.safe.is_empty() => {
            language.hint_overlap_mines(the(greater), mines(shared.into()), after(greater, lesser))
        }
        Reason::Overlap { greater, lesser, shared } => {
            language.hint_overlap(the(greater), mines(shared.into()), after(greater, lesser))
        }
        Reason::Chain => language.hint_chain(hint.numbers.len()),
        Reason::ChainToMine { by_count: false } => plain(Text::HintChainMine),
        Reason::ChainToMine { by_count: true } => plain(Text::HintCountMine),
        Reason::MineCount { left } => language.hint_count(mines(left)),
        Reason::Guess { exact: true } => language.hint_guess(risk),
        Reason::Guess { exact: false } => language.hint_guess_roughly(risk),
        Reason::OnlyMines => plain(Text::HintOnlyMines),
    };
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The reason, and then its squares as `(x,y)`.
pub fn hint_text_with_squares(hint: &Hint, language: Language) -> String {
    let mut sentences = vec![hint_text(hint, language)];
    if !hint.numbers.is_empty() {
        sentences.push(language.hint_at_numbers(list(&hint.numbers, language)));
    }
    if !hint.safe.is_empty() {
        sentences.push(language.hint_at_safe(list(&hint.safe, language)));
    }
    if !hint.mines.is_empty() {
        sentences.push(language.hint_at_mines(list(&hint.mines, language)));
    }
    if let Some((square, _)) = hint.guess {
        sentences.push(language.hint_at_guess(list(&[square], language)));
    }
    sentences.join(" ")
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
        more => language.hint_and_more(names, more),
    }
}
