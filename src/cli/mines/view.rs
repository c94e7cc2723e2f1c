//! A board for programs, for the eye and for the ear.

use crate::cli::play::spoken;
use crate::mines::{Face, Game, Square, State};
use crate::words::{Language, Text};
use serde::Serialize;

#[derive(Serialize)]
pub struct Json {
    state: &'static str,
    rows: Vec<String>,
    mines_left: i32,
}

impl Json {
    pub fn of(game: &Game) -> Self {
        let state = match game.state() {
            State::Playing => "playing",
            State::Won(_) => "won",
            State::Lost => "lost",
        };
        let rows = (0..game.size().height() as u8).map(|y| letters(game, y).collect());
        Self { state, rows: rows.collect(), mines_left: game.mines_left() }
    }
}

fn letter(face: Face) -> char {
    match face {
        Face::Hidden | Face::Question => '?',
        Face::Flag | Face::WrongFlag => 'F',
        Face::Open(number) | Face::Revealed(number) => char::from(b'0' + number),
        Face::Mine | Face::FlaggedMine | Face::HitMine => '*',
    }
}

fn letters(game: &Game, y: u8) -> impl Iterator<Item = char> {
    (0..game.size().width() as u8).map(move |x| letter(game.face(Square::new(x, y))))
}

/// The rows under their column numbers. Empty squares are dots, so that the numbers stand out.
pub fn picture(game: &Game) -> Vec<String> {
    let width = game.size().width();
    let height = game.size().height() as u8;
    let line = |label: &str, squares: &mut dyn Iterator<Item = char>| {
        squares.fold(format!("{label:>2} "), |line, square| format!("{line} {square}"))
    };
    let digit = |number: usize| char::from(b'0' + (number % 10) as u8);
    let mut lines = Vec::new();
    if width > 10 {
        lines.push(line("", &mut (0..width).map(|x| if x < 10 { ' ' } else { digit(x / 10) })));
    }
    lines.push(line("", &mut (0..width).map(digit)));
    lines.extend((0..height).map(|y| {
        line(&y.to_string(), &mut letters(game, y).map(|it| if it == '0' { '.' } else { it }))
    }));
    lines
}

/// Screen readers pass over punctuation, so each sign has a word.
fn word(language: Language, letter: char) -> String {
    let key = match letter {
        '?' => Text::PlayHidden,
        'F' => Text::PlayFlag,
        '*' => Text::PlayMine,
        '0' => Text::PlayZero,
        number => return number.into(),
    };
    language.text(key).into()
}

pub fn square(language: Language, game: &Game, square: Square) -> String {
    format!(
        "{} {}.",
        language.play_square(spoken(square)),
        word(language, letter(game.face(square)))
    )
}

/// A square, and those of its neighbours that are hidden or flagged.
pub fn surroundings(language: Language, game: &Game, centre: Square) -> Vec<String> {
    let mut said = vec![square(language, game, centre)];
    let near = |wanted: char| {
        let squares =
            game.size().neighbours(centre).filter(|&near| letter(game.face(near)) == wanted);
        squares.map(spoken).collect::<Vec<_>>().join(", ")
    };
    let hidden = near('?');
    let flags = near('F');
    if !hidden.is_empty() {
        said.push(language.play_hidden_near(hidden));
    }
    if !flags.is_empty() {
        said.push(language.play_flags_near(flags));
    }
    said
}

/// A row from left to right, with each run of like squares told once.
pub fn row(language: Language, game: &Game, y: u8) -> String {
    let letters: Vec<char> = letters(game, y).collect();
    let mut next = 0;
    let runs = letters.chunk_by(char::eq).map(|run| {
        let from = next;
        next += run.len();
        let to = next - 1;
        let word = word(language, run[0]);
        if from == to {
            language.play_run_of_one(word, from)
        } else {
            language.play_run(word, from, to)
        }
    });
    language.play_row(y, runs.collect::<Vec<_>>().join("; "))
}
