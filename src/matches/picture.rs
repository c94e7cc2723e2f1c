//! A daily game's result as a few lines of emoji, which give nothing of the game away.

use super::Attempt;
use super::stored::{load, own_seat};
use crate::hunt;
use crate::mines::{self, State};
use crate::records::{MatchId, Records, Score};
use crate::words::{Language, Text};
use crate::yatzy::{self, RowSet};

const SQUARES: usize = 10;

/// `None` unless it is a daily game that the player has finished.
pub fn daily_picture(records: &Records, id: MatchId, language: Language) -> Option<String> {
    let game = load(records, id)?;
    let day = game.day?;
    let (person, _) = own_seat(records, id)?;
    let attempt = game.attempt(person).filter(|it| it.score() != Score::Unfinished)?;
    let (title, picture) = match &attempt {
        Attempt::Mines(game) => (Text::DailyMines, how_far(game)),
        Attempt::Yatzy(game) => (Text::DailyYatzy, turns(game)),
        Attempt::Hunt(game) => (Text::DailyHunt, way_to_par(game)),
        Attempt::Puzzle { .. } => return None,
    };
    let marks = game.log(person)?.marks();
    let mut result = attempt.score().describe(language);
    for (is_so, sign) in [(marks.hint, " 💡"), (marks.undo, " ↩️"), (marks.practice, " 🔁")]
    {
        result += if is_so { sign } else { "" };
    }
    let streak = records.history().daily_streak(day);
    let is_late =
        records.history().daily_result(day, game.deal.kind()).is_some_and(|it| it.is_late);
    if streak > 1 && !is_late {
        result += &format!(" 🔥{streak}");
    }
    Some(format!("Pipsweeper · {} · {day}\n{picture}\n{result}", language.text(title)))
}

/// The share of the board that was opened, and never where.
fn how_far(game: &mines::Game) -> String {
    if game.state() != State::Lost {
        return "🟩".repeat(SQUARES) + "🚩";
    }
    let opened = ((game.share_open() * SQUARES as f32) as usize).min(SQUARES - 1);
    "🟩".repeat(opened) + "💥" + &"⬜".repeat(SQUARES - 1 - opened)
}

/// Each row by its points, in the card's order: the order of play would tell of the dice.
fn turns(game: &yatzy::Game) -> String {
    let card = game.card();
    let sign = |row| match card.row(row).unwrap_or(0) {
        0 => "⬛",
        1..12 => "🟨",
        12..50 => "🟩",
        _ => "⭐",
    };
    let rows = game.rules().rows();
    let upper: String = rows.and(RowSet::UPPER).iter().map(sign).collect();
    let lower: String = rows.minus(RowSet::UPPER).iter().map(sign).collect();
    let bonus = if card.bonus().unwrap_or(0) > 0 { "🎁" } else { "" };
    format!("{upper}{bonus}\n{lower}")
}

/// The share of par, and a cross for each of the first few mistakes.
fn way_to_par(game: &hunt::Game) -> String {
    let reached = game.score().max(0) as usize * SQUARES / usize::from(game.field().par().max(1));
    let mistakes = usize::from(game.mistakes()).min(SQUARES / 2);
    "🎲".repeat(reached) + &"⬜".repeat(SQUARES - reached) + &"❌".repeat(mistakes)
}
