//! A game of Yatzy for programs, for the eye and for the ear.

use super::score::RowPoints;
use crate::words::{Language, Text, skill_under};
use crate::yatzy::{Advice, Card, Choice, Die, Game, Outcome, Places, Row, RowSet};
use serde::Serialize;

#[derive(Serialize)]
pub struct Json {
    state: &'static str,
    player: usize,
    dice: String,
    held: Vec<usize>,
    throws_left: u8,
    cards: Vec<CardJson>,
}

#[derive(Serialize)]
struct CardJson {
    name: String,
    rows: RowPoints,
    bonus: Option<u16>,
    /// From further fives of a kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<u16>,
    total: u16,
}

impl Json {
    pub fn of(game: &Game) -> Self {
        let cards = game.players().iter().zip(game.cards()).map(|(player, card)| CardJson {
            name: player.name.clone(),
            rows: RowPoints(filled_rows(card).collect()),
            bonus: card.bonus(),
            extra: game.rules().extra_yatzy().map(|_| card.extra()),
            total: card.total(),
        });
        Self {
            state: if game.is_over() { "over" } else { "playing" },
            player: game.seat(),
            dice: game.dice().map(|dice| dice.to_string()).unwrap_or_default(),
            held: game.held().iter().map(|place| place + 1).collect(),
            throws_left: game.throws_left(),
            cards: cards.collect(),
        }
    }
}

fn filled_rows(card: &Card) -> impl Iterator<Item = (Row, u16)> {
    card.filled().iter().filter_map(|row| Some((row, card.row(row)?)))
}

fn name(language: Language, game: &Game, seat: usize) -> String {
    let player = &game.players()[seat];
    player.computer.map_or(player.name.clone(), |skill| {
        let skill = language.text(skill_under(game.rules(), skill));
        language.play_computer(skill, seat + 1)
    })
}

/// With spaces, or a screen reader would say one large number.
fn spaced(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn faces(dice: impl Iterator<Item = Die>) -> String {
    spaced(dice.map(|die| die.pips().into()))
}

fn faces_at(game: &Game, places: Places) -> String {
    faces(places.iter().filter_map(|place| Some(game.dice()?[place])))
}

fn points_list(language: Language, rows: impl Iterator<Item = (Row, u16)>) -> String {
    let rows = rows.map(|(row, points)| format!("{} {points}", language.text(row)));
    rows.collect::<Vec<_>>().join(", ")
}

fn row_list(language: Language, rows: impl Iterator<Item = Row>) -> String {
    rows.map(|row| language.text(row)).collect::<Vec<_>>().join(", ")
}

/// What the rows that may be scored would give now.
pub fn offers(language: Language, game: &Game) -> String {
    let dice = game.scoring_dice().unwrap_or_default();
    let rows = || game.legal_rows().iter().map(|row| (row, game.preview(row, dice)));
    let paying = points_list(language, rows().filter(|&(_, points)| points > 0));
    let zero = row_list(language, rows().filter(|&(_, points)| points == 0).map(|(row, _)| row));
    let mut parts = Vec::new();
    if !paying.is_empty() {
        parts.push(language.play_offers(paying));
    }
    if !zero.is_empty() {
        parts.push(language.play_zero_offers(zero));
    }
    parts.join(" ")
}

/// What a person's move did.
pub fn outcome(language: Language, game: &Game, outcome: Outcome) -> Vec<String> {
    let held_only = game.rules().scores_held_only;
    let held = match game.held() {
        Places::NONE => language.text(Text::PlayHeldNone).into(),
        held => language.play_held(faces_at(game, held)),
    };
    match outcome {
        Outcome::Thrown(_) => {
            let dice = faces_at(game, game.rules().all_places());
            let left = match game.throws_left() {
                0 => language.text(Text::PlayThrowsNone).into(),
                1 => language.text(Text::PlayThrowsOne).into(),
                2 => language.text(Text::PlayThrowsTwo).into(),
                more => language.play_throws_many(more),
            };
            let mut said = vec![format!("{} {left}", language.play_dice(&dice))];
            said.extend((game.held() != Places::NONE && game.throws_left() > 0).then_some(held));
            said.extend(
                (!held_only || game.held() != Places::NONE).then(|| offers(language, game)),
            );
            said
        }
        Outcome::Held if held_only && game.held() != Places::NONE => {
            vec![held, offers(language, game)]
        }
        Outcome::Held => vec![held],
        Outcome::Written => Vec::new(),
        Outcome::Scored { seat, row, points, bonus, yatzy } => {
            let card = &game.cards()[seat];
            let mut said =
                Vec::from_iter(yatzy.then(|| language.text(Text::PlayYatzy).to_string()));
            said.extend(bonus.then(|| language.play_bonus_earned(game.rules().bonus)));
            let name = name(language, game, seat);
            let row = language.text(row);
            said.push(match points {
                0 => language.play_crossed_out(&name, row, card.total()),
                _ => language.play_scored(&name, points, row, card.total()),
            });
            said
        }
    }
}

/// What a computer's move did.
pub fn computer_outcome(language: Language, game: &Game, done: Outcome) -> Vec<String> {
    let name = name(language, game, game.seat());
    let all = game.rules().all_places();
    match done {
        Outcome::Scored { .. } | Outcome::Written => outcome(language, game, done),
        Outcome::Held if [Places::NONE, all].contains(&game.held()) => Vec::new(),
        Outcome::Held => vec![language.play_computer_holds(name, faces_at(game, game.held()))],
        Outcome::Thrown(_) => vec![language.play_computer_throws(name, faces_at(game, all))],
    }
}

/// Whose turn it is, or how the game ended.
pub fn turn(language: Language, game: &Game) -> Vec<String> {
    let name = |seat| name(language, game, seat);
    if !game.is_over() {
        let turn = game.card().filled().len() + 1;
        let turns = game.rules().rows().len();
        let name = name(game.seat());
        return vec![language.play_turn(&name, turn, turns)];
    }
    let totals = game.cards().iter().enumerate();
    let totals: Vec<String> =
        totals.map(|(seat, card)| format!("{}: {}", name(seat), card.total())).collect();
    let mut said = vec![language.play_over(totals.join(", "))];
    if totals.len() > 1 {
        let leaders: Vec<String> = game.leaders().into_iter().map(name).collect();
        said.push(match &leaders[..] {
            [winner] => language.play_winner(winner),
            _ => language.play_tie(leaders.join(", ")),
        });
    }
    said
}

/// The card of the player in turn, in sentences.
pub fn card(language: Language, game: &Game) -> String {
    let card = game.card();
    let rules = game.rules();
    let filled = points_list(language, filled_rows(card));
    let filled = if filled.is_empty() { language.text(Text::PlayNothing) } else { &filled };
    language.play_card(
        filled,
        row_list(language, rules.rows().minus(card.filled()).iter()),
        card.upper_sum(),
        rules.bonus_from,
        card.total(),
    )
}

pub fn scoreboard(language: Language, game: &Game) -> Vec<String> {
    let rules = game.rules();
    let names: Vec<String> =
        (0..game.cards().len()).map(|seat| name(language, game, seat)).collect();
    let line = |label: &str, cell: &dyn Fn(usize) -> String| {
        names.iter().enumerate().fold(format!("{label:16}"), |line, (seat, name)| {
            format!("{line}  {:>width$}", cell(seat), width = name.chars().count().max(4))
        })
    };
    let points = |label: &str, of: &dyn Fn(&Card) -> Option<u16>| {
        line(label, &|seat| of(&game.cards()[seat]).map_or("-".into(), |it| it.to_string()))
    };
    let row = |row| points(language.text(row), &|card| card.row(row));
    let mut lines = vec![line("", &|seat| names[seat].clone())];
    lines.extend(RowSet::UPPER.iter().map(row));
    lines.push(points(language.text(Text::PlayUpperSum), &|card| Some(card.upper_sum())));
    lines.push(points(language.text(Text::PlayBonus), &Card::bonus));
    lines.extend(rules.rows().minus(RowSet::UPPER).iter().map(row));
    if rules.extra_yatzy().is_some() {
        lines.push(points(language.text(Text::PlayExtra), &|card| Some(card.extra())));
    }
    lines.push(points(language.text(Text::PlayTotal), &|card| Some(card.total())));
    lines
}

pub fn choice(language: Language, game: &Game, choice: Choice) -> String {
    match choice {
        Choice::Score(row) if choice.crosses_out(game) => {
            language.play_choice_cross_out(language.text(row))
        }
        Choice::Score(row) => language.play_choice_score(language.text(row)),
        Choice::Keep(keep) if keep.sum() == 0 => language.text(Text::PlayChoiceNone).into(),
        Choice::Keep(keep) => language.play_choice_keep(faces(keep.dice())),
    }
}

/// The best choice with the commands that make it, and what the next two would cost.
pub fn advice(language: Language, game: &Game, advice: &[Advice]) -> String {
    let (Some(best), Some(dice)) = (advice.first(), game.dice()) else {
        return String::new();
    };
    let choice = |advice: &Advice| choice(language, game, advice.choice);
    let command = match best.choice {
        Choice::Keep(_) => "throw".into(),
        Choice::Score(row) => format!("score {}", row.name()),
    };
    let places = best.choice.places_to_hold(dice, game);
    let hold = format!("hold {}", spaced(places.iter().map(|place| place + 1)));
    let commands =
        if places == game.held() { command } else { format!("{}, {command}", hold.trim_end()) };
    let mut sentences = Vec::new();
    if !game.rules().is_exact_with(game.card().filled()) {
        sentences.push(language.text(Text::PlayEstimate).to_owned());
    }
    sentences.push(language.play_best_choice(choice(best), commands));
    for other in advice.iter().skip(1).take(2) {
        let cost = language.decimal(best.expected - other.expected, 2);
        sentences.push(language.play_other_choice(choice(other), cost));
    }
    sentences.join(" ")
}
