//! The daily games: what each day deals, and the results that count.

use super::{Day, Detail, Entry, GameKind, History, MinesResult, Score, Timestamp, Unranked};
use crate::chance::Chance;
use crate::hunt::FieldSize;
use crate::mines::{Level, Spec, Square};
use crate::yatzy::Rules;
use strum::VariantArray;

const USUAL_GAMES: usize = 15;

/// The first attempt at one day's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub day: Day,
    pub game: GameKind,
    pub finished: Timestamp,
    /// The winning time in milliseconds, or the points. `None` if lost or given up.
    pub result: Option<i64>,
    /// A hint or an undo was used.
    pub helped: bool,
    pub abandoned: bool,
    /// It was played after its day.
    pub is_late: bool,
}

impl DailyResult {
    fn keeps_streak(&self) -> bool {
        self.result.is_some() && !self.is_late
    }
}

impl Entry {
    pub(in crate::records) fn daily_result(&self) -> Option<DailyResult> {
        let result = match &self.detail {
            Detail::Mines(game) => (game.result == MinesResult::Won).then_some(game.millis.into()),
            Detail::Yatzy(game) => game.players.first().map(|seat| seat.score.into()),
            Detail::Hunt(game) => Some(game.score.into()),
        };
        Some(DailyResult {
            day: self.info.daily?,
            game: self.kind(),
            finished: self.finished,
            result,
            helped: self.info.was_helped(),
            abandoned: self.is_abandoned(),
            is_late: self.info.has(&Unranked::Late),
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
            GameKind::Hunt => 0xda13,
        };
        Chance::stream(self.number() as u64, stream)
    }

    /// The first dig and the seed of the day's no-guess board.
    pub fn mines_deal(self) -> (Square, u64) {
        let mut chance = self.chance(GameKind::Mines);
        let size = Self::DAILY_BOARD.size();
        (size.square(chance.below(size.area() as u32) as usize), chance.next_u64())
    }

    /// It grows from Monday to the weekend.
    pub fn hunt_size(self) -> FieldSize {
        match self.weekday() {
            0..2 => FieldSize::Small,
            2..5 => FieldSize::Medium,
            _ => FieldSize::Large,
        }
    }

    pub fn hunt_seed(self) -> u64 {
        self.chance(GameKind::Hunt).next_u64()
    }

    pub fn yatzy_seed(self) -> u64 {
        self.chance(GameKind::Yatzy).next_u64() >> 16
    }
}

impl History {
    /// By day and game.
    pub fn daily_results(&self) -> &[DailyResult] {
        &self.daily
    }

    pub fn daily_result(&self, day: Day, kind: GameKind) -> Option<&DailyResult> {
        self.daily_place(day, kind).ok().map(|place| &self.daily[place])
    }

    fn daily_place(&self, day: Day, kind: GameKind) -> Result<usize, usize> {
        self.daily.binary_search_by_key(&(day, kind), |result| (result.day, result.game))
    }

    pub(in crate::records) fn has_daily(&self, result: &DailyResult) -> bool {
        self.daily_result(result.day, result.game) == Some(result)
    }

    /// Of two attempts at one day the earlier counts, but a real ending beats an abandonment.
    /// A loss that was undone and played on to a win is that win, marked as helped.
    pub(in crate::records) fn set_daily(&mut self, mut attempts: Vec<DailyResult>) {
        attempts.sort_by_cached_key(|it| {
            (it.day, it.game, it.abandoned, it.finished, it.result, !it.helped)
        });
        attempts.dedup_by(|later, first| {
            let is_same_game = (later.day, later.game) == (first.day, first.game);
            if is_same_game && first.result.is_none() && later.result.is_some() && later.helped {
                *first = later.clone();
            }
            is_same_game
        });
        self.daily = attempts;
    }

    /// How many days in a row have a daily game won or played to its end. Today does not break the
    /// streak while it lasts, and two days ahead count for someone who has since changed time zone.
    pub fn daily_streak(&self, today: Day) -> usize {
        let done = |day| {
            GameKind::VARIANTS
                .iter()
                .any(|&kind| self.daily_result(day, kind).is_some_and(DailyResult::keeps_streak))
        };
        let run =
            |last: Day| (0..=last.number()).take_while(|&back| done(last.plus(-back))).count();
        (-1..=2).map(|days| run(today.plus(days))).max().unwrap_or(0)
    }

    pub fn best_daily_streak(&self) -> usize {
        let mut days =
            Vec::from_iter(self.daily.iter().filter(|it| it.keeps_streak()).map(|it| it.day));
        days.dedup();
        days.chunk_by(|day, next| day.plus(1) == *next).map(<[Day]>::len).max().unwrap_or(0)
    }

    /// The best first attempt that had no help.
    pub fn best_daily(&self, kind: GameKind) -> Option<&DailyResult> {
        let clean =
            self.daily.iter().filter(|it| it.game == kind && it.result.is_some() && !it.helped);
        clean.max_by_key(|it| Score::of(kind, it.result))
    }

    /// The median of the latest wins on a board of the daily size, before the game with this id.
    pub fn usual_daily_millis(&self, before: &str) -> Option<u32> {
        let earlier =
            self.games().iter().rev().filter(|it| it.id() != before && it.info.earns_credit());
        let wins = earlier.filter_map(|it| it.mines()).filter(|it| it.result == MinesResult::Won);
        let times = wins.filter(|it| it.level == Level::Medium).map(|it| it.millis);
        let mut times = Vec::from_iter(times.take(USUAL_GAMES));
        times.sort_unstable();
        times.get(times.len() / 2).copied()
    }
}
