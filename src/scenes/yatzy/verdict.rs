//! What an ending says: one large line, and one kind and true sentence.

use crate::records::{Records, Unranked, YatzyList, YatzyPlay};
use crate::scenes::parts::phrases;
use crate::ui::Ui;
use crate::words::Text;
use crate::yatzy::Game;

/// A gap of no more points than this was close.
const CLOSE: u16 = 20;
const LIST_LENGTH: usize = 10;

#[derive(Clone, Copy)]
pub struct Listed {
    pub seat: usize,
    /// From 1.
    pub place: usize,
}

/// How a game stands in its top ten.
pub struct Standing {
    /// The best comes first.
    pub listed: Vec<Listed>,
    /// It passed all earlier games, and there were some.
    is_record: bool,
    /// Only help kept it off the list.
    pub has_lost_place: bool,
}

impl Standing {
    pub fn of(records: &Records, play: &YatzyPlay) -> Self {
        let game = &play.game;
        let list = YatzyList { rules: *game.rules(), played_in_terminal: false };
        let scores = records.history().high_scores(list);
        let own = scores.iter().zip(1..).filter(|(score, _)| score.entry.id() == play.info.id);
        let listed = Vec::from_iter(own.map(|(score, place)| Listed { seat: score.seat, place }));
        let is_help =
            |it: &Unranked| matches!(it, Unranked::Hint | Unranked::Undo | Unranked::TrueWorth);
        let best = best_person(game).map_or(0, |seat| game.cards()[seat].total());
        let is_enough = scores.get(LIST_LENGTH - 1).is_none_or(|it| u32::from(best) > it.value);
        Self {
            is_record: listed.first().is_some_and(|it| it.place == 1)
                && scores.len() > listed.len(),
            has_lost_place: is_enough
                && !play.info.is_ranked()
                && play.info.unranked.iter().all(is_help),
            listed,
        }
    }
}

fn best_person(game: &Game) -> Option<usize> {
    let people = (0..game.players().len()).filter(|&seat| game.players()[seat].computer.is_none());
    people.min_by_key(|&seat| game.place_of(seat))
}

pub struct Verdict {
    pub is_happy: bool,
    pub title: String,
    pub result: String,
    pub sentence: String,
}

impl Verdict {
    /// With `has_rival`, all seats but the first are friends who are not here.
    pub fn of(ui: &Ui, game: &Game, has_rival: bool, standing: &Standing) -> Self {
        let winners = game.leaders();
        let seat = if has_rival { 0 } else { best_person(game).unwrap_or(0) };
        let names = Vec::from_iter(winners.iter().map(|&it| game.players()[it].name.as_str()));
        let title = match names[..] {
            _ if game.players().len() == 1 => ui.text(title_alone(standing)).to_owned(),
            [_] if has_rival && winners == [0] => match game.players() {
                [_, friend] => ui.language.over_beat(&friend.name),
                _ => ui.text(Text::MatchWon).to_owned(),
            },
            [name] => ui.language.yatzy_winner(name),
            _ => ui.language.yatzy_tie(names.join(", ")),
        };
        let best = game.cards().iter().map(|card| card.total()).max().unwrap_or(0);
        let result = match game.cards() {
            [own, theirs] if has_rival => {
                ui.language.over_against(phrases::points(ui, own.total().into()), theirs.total())
            }
            _ => phrases::points(ui, best.into()),
        };
        Self {
            is_happy: winners.contains(&seat) && game.players()[seat].computer.is_none(),
            title,
            result,
            sentence: sentence(ui, game, seat, standing),
        }
    }
}

fn title_alone(standing: &Standing) -> Text {
    if standing.is_record {
        Text::OverRecord
    } else if standing.listed.is_empty() {
        Text::OverDone
    } else {
        Text::OverTopTen
    }
}

fn sentence(ui: &Ui, game: &Game, seat: usize, standing: &Standing) -> String {
    let people = game.players().iter().filter(|player| player.computer.is_none()).count();
    match standing.listed.first() {
        Some(best) if people == 1 => {
            return ui.language.over_your_place(game.cards()[best.seat].total(), best.place);
        }
        Some(best) => {
            return ui.language.over_place_of(&game.players()[best.seat].name, best.place);
        }
        None => {}
    }
    let card = &game.cards()[seat];
    let others = game.cards().iter().enumerate().filter(|&(other, _)| other != seat);
    let gap = others.map(|(_, card)| card.total()).max().map(|it| it.abs_diff(card.total()));
    match gap {
        Some(gap @ 1..=CLOSE) => ui.language.over_close(phrases::points(ui, gap.into())),
        Some(gap @ 1..) if game.place_of(seat) == 1 => {
            ui.language.over_lead(phrases::points(ui, gap.into()))
        }
        _ => {
            let best = card.filled().iter().max_by_key(|&row| card.row(row));
            best.map_or_else(String::new, |row| {
                let points = phrases::points(ui, card.row(row).unwrap_or(0).into());
                ui.language.over_best_row(&game.players()[seat].name, ui.text(row), points)
            })
        }
    }
}
