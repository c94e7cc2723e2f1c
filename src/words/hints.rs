//! A Minesweeper hint in words.

use super::{Language, Text};
use crate::mines::{Clash, Hint, ProofStep, Reason, Square};

/// A longer list of squares is cut short, as it would be tiring to hear.
const MOST_NAMED: usize = 12;
/// With more groups than this, only their sum is told.
const MOST_TERMS: usize = 5;

/// One step's sentence, for a screen that marks its squares.
pub fn step_text(hint: &Hint, step: &ProofStep, language: Language) -> String {
    let mut text = reason_text(step, hint.guess.map_or(0.0, |guess| guess.risk), language);
    if step.is_supposed && step.reason != Reason::Suppose {
        text = language.hint_then(text);
    }
    if hint.wrong_flag.is_some() && *step == hint.last {
        text = language.hint_wrong_flag(text);
    }
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn reason_text(step: &ProofStep, risk: f64, language: Language) -> String {
    let word = |number: u8| language.word(Text::HintNumbers, usize::from(number).saturating_sub(1));
    let the = |number| language.hint_number_once(word(number));
    let after = |first, number| {
        if number == first { language.hint_number_again(word(number)) } else { the(number) }
    };
    let mines = |count| match count {
        1 => language.text(Text::HintOneMine).to_owned(),
        _ => language.hint_many_mines(count),
    };
    let plain = |text: Text| language.text(text).to_owned();
    let so = plain(if step.safe.is_empty() { Text::HintSoMine } else { Text::HintSoSafe });
    let groups = step.groups.len();
    match step.reason {
        Reason::Start => plain(Text::HintStart),
        Reason::Guess { exact: true } => language.hint_guess(risk_text(risk, language)),
        Reason::Guess { exact: false } => language.hint_guess_roughly(risk_text(risk, language)),
        Reason::LuckyGuess => plain(Text::HintLucky),
        Reason::Full { number: 1 } => language.hint_full_one(the(1)),
        Reason::Full { number } => language.hint_full(the(number), number),
        Reason::AllFull => plain(Text::HintAllFull),
        Reason::Satisfied { number: 0 } => plain(Text::HintEmpty),
        Reason::Satisfied { number: 1 } => language.hint_satisfied_one(the(1)),
        Reason::Satisfied { number } => language.hint_satisfied(the(number), number),
        Reason::Subset { inner, outer, shared } => {
            language.hint_subset(the(inner), mines(shared), after(inner, outer))
        }
        Reason::Overlap { greater, lesser, shared } => {
            language.hint_overlap(the(lesser), mines(shared), after(lesser, greater))
        }
        Reason::AllMinesFound => plain(Text::HintAllFound),
        Reason::GroupsNeedAll { left } if groups == 1 => language.hint_group_needs(left),
        Reason::GroupsNeedAll { left } => language.hint_groups_need(left, sum(step)),
        Reason::GroupsHoldFew { left } => language.hint_groups_hold(left, sum(step)),
        Reason::OnlyMines => plain(Text::HintOnlyMines),
        Reason::Suppose if step.safe.is_empty() => plain(Text::HintSupposeMine),
        Reason::Suppose => plain(Text::HintSupposeSafe),
        Reason::Clash(Clash::TooManyMines { number }) => language.hint_too_many(the(number), so),
        Reason::Clash(Clash::TooFewSquares { number }) => language.hint_too_few(the(number), so),
        Reason::Clash(Clash::Pair { greater, lesser }) => {
            language.hint_pair_clash(the(greater), after(greater, lesser), so)
        }
        Reason::Clash(Clash::OutOfMines) => language.hint_out_of_mines(so),
        Reason::Clash(Clash::OutOfSquares) => language.hint_out_of_squares(so),
        Reason::Tangle { by_count: true } if step.safe.is_empty() => {
            plain(Text::HintCountTangleMine)
        }
        Reason::Tangle { by_count: true } => plain(Text::HintCountTangle),
        Reason::Tangle { by_count: false } if step.safe.is_empty() => plain(Text::HintTangleMine),
        Reason::Tangle { by_count: false } => plain(Text::HintTangle),
    }
}

/// The mines of the groups, as `1 + 2 + 1`.
fn sum(step: &ProofStep) -> String {
    let counts = step.groups.iter().map(|group| group.mines);
    if step.groups.len() > MOST_TERMS {
        return counts.sum::<usize>().to_string();
    }
    counts.map(|count| count.to_string()).collect::<Vec<_>>().join(" + ")
}

/// A step's sentence after the name of its pattern.
pub fn named_step_text(hint: &Hint, step: &ProofStep, language: Language) -> String {
    let text = step_text(hint, step, language);
    match step.pattern.filter(|_| !step.is_supposed) {
        Some(pattern) => format!("{}: {text}", language.text(pattern)),
        None => text,
    }
}

/// Every step, each followed by its squares as `(x,y)`.
pub fn steps_with_squares(hint: &Hint, language: Language) -> Vec<String> {
    let tell = |step: &ProofStep| {
        let mut sentences = vec![named_step_text(hint, step, language)];
        let mut name = |squares: &[Square], sentence: fn(Language, String) -> String| {
            if !squares.is_empty() {
                sentences.push(sentence(language, list(squares, language)));
            }
        };
        name(&step.numbers, Language::hint_at_numbers);
        for group in &step.groups {
            name(&group.squares, Language::hint_at_shaded);
        }
        if step.is_supposed {
            name(&step.safe, Language::hint_at_supposed_safe);
            name(&step.mines, Language::hint_at_supposed_mines);
        } else {
            name(&step.safe, Language::hint_at_safe);
            name(&step.mines, Language::hint_at_mines);
        }
        name(hint.guess.map(|guess| guess.square).as_slice(), Language::hint_at_guess);
        sentences.join(" ")
    };
    hint.steps().map(tell).collect()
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
