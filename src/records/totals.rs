//! Lifetime totals. The sums saturate, since an import can hold any numbers.

use super::{Detail, Entry, MinesResult};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// For each level.
    pub mines: [MinesTotals; 4],
    /// For each rule set.
    pub yatzy: [YatzyTotals; 4],
    /// How often each face came up for people, and for computers.
    pub faces: [[u32; 6]; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MinesTotals {
    pub played: u32,
    pub won: u32,
    /// Ranked wins in a row. An unranked win neither adds to it nor ends it.
    pub streak: u32,
    pub best_streak: u32,
}

/// People's games only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct YatzyTotals {
    pub games: u32,
    /// Columns filled: a game has one for each person.
    pub cards: u32,
    pub points: u32,
    pub bonuses: u32,
}

fn grow(total: &mut u32, more: impl Into<u32>) {
    *total = total.saturating_add(more.into());
}

impl Totals {
    pub(super) fn count(&mut self, entry: &Entry) {
        match &entry.detail {
            Detail::Mines(game) => {
                let totals = &mut self.mines[game.level as usize];
                grow(&mut totals.played, true);
                if game.result == MinesResult::Won {
                    grow(&mut totals.won, true);
                    grow(&mut totals.streak, entry.is_ranked());
                    totals.best_streak = totals.best_streak.max(totals.streak);
                } else {
                    totals.streak = 0;
                }
            }
            Detail::Yatzy(game) => {
                let totals = &mut self.yatzy[game.rules as usize];
                grow(&mut totals.games, game.players.iter().any(|seat| seat.computer.is_none()));
                for seat in &game.players {
                    let faces = &mut self.faces[usize::from(seat.computer.is_some())];
                    faces.iter_mut().zip(seat.faces).for_each(|(total, more)| grow(total, more));
                    if seat.computer.is_none() {
                        grow(&mut totals.cards, true);
                        grow(&mut totals.points, seat.score);
                        grow(&mut totals.bonuses, seat.bonus > 0);
                    }
                }
            }
        }
    }

    /// Adds the totals of later games, whose running streaks take over.
    pub(super) fn add(&mut self, later: &Self) {
        for (totals, later) in
            self.mines.iter_mut().zip(later.mines).filter(|(_, later)| later.played > 0)
        {
            grow(&mut totals.played, later.played);
            grow(&mut totals.won, later.won);
            totals.streak = later.streak;
            totals.best_streak = totals.best_streak.max(later.best_streak);
        }
        for (totals, later) in self.yatzy.iter_mut().zip(later.yatzy) {
            grow(&mut totals.games, later.games);
            grow(&mut totals.cards, later.cards);
            grow(&mut totals.points, later.points);
            grow(&mut totals.bonuses, later.bonuses);
        }
        let faces = self.faces.as_flattened_mut().iter_mut().zip(later.faces.as_flattened());
        faces.for_each(|(total, &more)| grow(total, more));
    }
}
