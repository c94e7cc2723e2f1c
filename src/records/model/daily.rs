//! The daily games: what each day deals, and the results that count.

use super::{Day, Detail, Entry, GameKind, History, MinesResult, Timestamp, Unknown};
use crate::chance::Chance;
use crate::mines::{Spec, Square};
use crate::yatzy::Rules;
use strum::VariantArray;

/// The first attempt at one day's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub day: Day,
    pub game: GameKind,
    pub finished: Timestamp,
    /// The winning time in milliseconds, or the Yatzy score. `None` if lost or given up.
    pub result: Option<u32>,
    /// A hint or an undo was used, or an export showed the game.
    pub helped: bool,
    pub abandoned: bool,
    pub unknown: Unknown,
}

impl Entry {
    pub(in crate::records) fn daily_result(&self) -> Option<DailyResult> {
        let result = match &self.detail {
            Detail::Mines(game) => (game.result == MinesResult::Won).then_some(game.millis),
            Detail::Yatzy(game) => game.players.first().map(|seat| seat.score.into()),
        };
        Some(DailyResult {
            day: self.info.daily?,
            game: self.kind(),
            finished: self.finished,
            result,
            helped: self.info.was_helped(),
            abandoned: self.is_abandoned(),
            unknown: Unknown::default(),
        })
    }
}

impl Day {
    pub const DAILY_BOARD: Spec = Spec::MEDIUM;
    pub const DAILY_RULES: Rules = Rules::SCANDINAVIAN;

    fn chance(self, kind: GameKind) -> Chance {
        let stream = match kind {
            GameKind::Mines => 0xda11,
            GameKind::Yatzy => 0xda12,
        };
        Chance::stream(self.number() as u64, stream)
    }

    /// The first dig and the seed of the day's no-guess board.
    pub fn mines_deal(self) -> (Square, u64) {
        let mut chance = self.chance(GameKind::Mines);
        let size = Self::DAILY_BOARD.size();
        (size.square(chance.below(size.area() as u32) as usize), chance.next_u64())
    }

    pub fn yatzy_seed(self) -> u64 {
        self.chance(GameKind::Yatzy).next_u64() >> 16
    }
}

impl History {
    pub fn daily_result(&self, day: Day, kind: GameKind) -> Option<&DailyResult> {
        self.daily_place(day, kind).ok().map(|place| &self.daily[place])
    }

    fn daily_place(&self, day: Day, kind: GameKind) -> Result<usize, usize> {
        self.daily.binary_search_by_key(&(day, kind), |result| (result.day, result.game))
    }

    /// Of two attempts at one day the earlier counts, but a real ending beats an abandonment.
    /// Returns whether this one does.
    pub(in crate::records) fn add_daily(&mut self, new: DailyResult) -> bool {
        let rank = |it: &DailyResult| (it.abandoned, it.finished, it.result, !it.helped);
        match self.daily_place(new.day, new.game) {
            Ok(place) if rank(&new) < rank(&self.daily[place]) => self.daily[place] = new,
            Ok(_) => return false,
            Err(place) => self.daily.insert(place, new),
        }
        true
    }

    /// How many days in a row have a daily game won or played to its end. Today does not break the
    /// streak while it lasts, and two days ahead count for someone who has since changed time zone.
    pub fn daily_streak(&self, today: Day) -> usize {
        let done = |day| {
            GameKind::VARIANTS
                .iter()
                .any(|&kind| self.daily_result(day, kind).is_some_and(|it| it.result.is_some()))
        };
        let run =
            |last: Day| (0..=last.number()).take_while(|&back| done(last.plus(-back))).count();
        (-1..=2).map(|days| run(today.plus(days))).max().unwrap_or(0)
    }
}
