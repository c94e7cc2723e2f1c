//! The daily games: what each day deals, and the results that count.

use super::{Day, History, Kind, Timestamp};
use crate::chance::Chance;
use crate::mines::{Spec, Square};
use crate::yatzy::RuleSet;
use serde::{Deserialize, Serialize};

/// The first attempt at one day's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub day: Day,
    pub game: Kind,
    pub finished: Timestamp,
    /// The winning time in milliseconds, or the Yatzy score. `None` if lost or given up.
    pub result: Option<u32>,
    /// A hint or an undo was used, or an export showed the game.
    pub helped: bool,
}

impl Day {
    pub const DAILY_BOARD: Spec = Spec::MEDIUM;
    pub const DAILY_RULES: RuleSet = RuleSet::Scandinavian;

    fn chance(self, kind: Kind) -> Chance {
        Chance::stream(self.number() as u64, 0xda11 + kind as u64)
    }

    /// The first dig and the seed of the day's no-guess board.
    pub fn mines_deal(self) -> (Square, u64) {
        let mut chance = self.chance(Kind::Mines);
        let size = Self::DAILY_BOARD.size();
        (size.square(chance.below(size.area() as u32) as usize), chance.next_u64())
    }

    pub fn yatzy_seed(self) -> u64 {
        self.chance(Kind::Yatzy).next_u64() >> 16
    }
}

impl History {
    pub fn daily_result(&self, day: Day, kind: Kind) -> Option<&DailyResult> {
        self.daily_place(day, kind).ok().map(|place| &self.daily[place])
    }

    fn daily_place(&self, day: Day, kind: Kind) -> Result<usize, usize> {
        self.daily.binary_search_by_key(&(day, kind), |result| (result.day, result.game))
    }

    /// Keeps the result unless the day has one already.
    pub(super) fn add_daily(&mut self, result: DailyResult) {
        if let Err(place) = self.daily_place(result.day, result.game) {
            self.daily.insert(place, result);
        }
    }

    /// Of two devices' attempts at one day, the earlier counts.
    pub(super) fn merge_daily(&mut self, result: DailyResult) {
        match self.daily_place(result.day, result.game) {
            Ok(place) if result.finished < self.daily[place].finished => self.daily[place] = result,
            _ => self.add_daily(result),
        }
    }

    /// How many days in a row have a daily game won or played to its end. Today does not break the
    /// streak while it lasts, and two days ahead count for someone who has since changed time zone.
    pub fn daily_streak(&self, today: Day) -> usize {
        let done = |day| {
            Kind::ALL
                .iter()
                .any(|&kind| self.daily_result(day, kind).is_some_and(|it| it.result.is_some()))
        };
        let run =
            |last: Day| (0..=last.number()).take_while(|&back| done(last.plus(-back))).count();
        (-1..=2).map(|days| run(today.plus(days))).max().unwrap_or(0)
    }
}
