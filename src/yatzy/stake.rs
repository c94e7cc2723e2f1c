//! What was at stake in a choice that was not the best.
//!
//! Both choices are followed to the end of the turn, and the reason is where the endings differ.

use super::solver::{Ending, Turn, TurnEnd};
use super::{Choice, Counts, Game, Row, RowSet, Rules, Situation, Solution};
use strum::VariantArray;

/// The bonus is named when it makes up this share of a choice's cost.
const BONUS_SHARE: f64 = 0.5;
/// Two chances that are closer than this would read as the same.
const CLEAR_CHANCE: f64 = 0.02;
const CLEAR_POINTS: f64 = 0.2;

/// A figure after the better choice, and after the one that was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contrast {
    pub better: f64,
    pub chosen: f64,
}

impl Contrast {
    pub fn gain(self) -> f64 {
        self.better - self.chosen
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    /// The better choice brings more in this upper row, which the bonus needs.
    BonusCloser(Row),
    /// The choice leaves, or may leave, too little in this upper row.
    BonusAtRisk(Row),
    /// Another throw would bring these mean points in the very row that was scored.
    ThrowAdds { row: Row, points: Contrast },
    /// Another throw would score in another row with this chance.
    ThrowReaches { row: Row, chance: f64 },
    /// Another throw could not make it worse by as much as it could make it better.
    ThrowWasFree,
    /// The dice had more points in this row than throwing on gives on average.
    AlreadyEnough { row: Row, points: u16 },
    /// The throws were worth more in later turns.
    SaveThrows,
    /// The better dice score in this row more often.
    BetterOdds { row: Row, chance: Contrast },
    /// The better dice bring more mean points in this row.
    BetterMean { row: Row, points: Contrast },
    /// The dice filled this row, which they seldom do.
    HardRow(Row),
    /// The better row has so many more points.
    MorePoints(u16),
    /// A zero in one row costs less than using up the other.
    CrossOut { row: Row, spared: Row },
    /// The choice uses up this row for too little.
    RowForLater(Row),
}

/// The skills that mistakes are added up by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ChoiceKind {
    Bonus,
    ThrowingOn,
    Stopping,
    Keeping,
    Placing,
}

impl ChoiceKind {
    pub fn of(chosen: Choice, best: Choice, stake: Stake) -> Self {
        match (chosen, best) {
            _ if matches!(stake, Stake::BonusCloser(_) | Stake::BonusAtRisk(_)) => Self::Bonus,
            (Choice::Score(_), Choice::Keep(_)) => Self::ThrowingOn,
            (Choice::Keep(_), Choice::Score(_)) => Self::Stopping,
            (Choice::Keep(_), Choice::Keep(_)) => Self::Keeping,
            (Choice::Score(_), Choice::Score(_)) => Self::Placing,
        }
    }
}

impl Choice {
    /// Whether it is a row that the dice on the table give nothing in.
    pub fn crosses_out(self, game: &Game) -> bool {
        match (self, game.dice()) {
            (Self::Score(row), Some(dice)) => game.preview(row, dice.counts()) == 0,
            (Self::Score(_), None) | (Self::Keep(_), _) => false,
        }
    }
}

/// The ways in which a turn ends after a choice, with best play from there.
struct Outcomes(Vec<Ending>);

impl Outcomes {
    fn mean(&self, value: &dyn Fn(&Ending) -> f64) -> f64 {
        self.0.iter().map(|ending| ending.chance * value(ending)).sum()
    }

    fn mean_in(&self, row: Row, value: &dyn Fn(&Ending) -> f64) -> f64 {
        self.mean(&|ending| if ending.end.row == row { value(ending) } else { 0.0 })
    }

    /// The mean points of the turns that end in a row.
    fn points_in(&self, row: Row) -> f64 {
        self.mean_in(row, &points) / self.mean_in(row, &|_| 1.0).max(f64::MIN_POSITIVE)
    }
}

fn points(ending: &Ending) -> f64 {
    ending.end.points.into()
}

fn scores(ending: &Ending) -> f64 {
    f64::from(ending.end.points > 0)
}

/// One choice beside the best.
pub(super) struct Comparison<'a> {
    solution: &'a Solution,
    turn: &'a Turn,
    open: RowSet,
    chosen: Outcomes,
    better: Outcomes,
}

impl<'a> Comparison<'a> {
    /// `counted` are the dice that a chosen row was scored with.
    pub async fn new(
        solution: &'a Solution,
        turn: &'a Turn,
        situation: &Situation,
        chosen: Choice,
        best: Choice,
        counted: Counts,
    ) -> Self {
        let strategy = solution.strategy(situation).await;
        let outcomes = |choice, dice| match choice {
            Choice::Keep(keep) => Outcomes(strategy.endings(keep, situation.throws_left)),
            Choice::Score(row) => {
                let end = situation.end(row, dice);
                Outcomes(vec![Ending { end, saved_throws: situation.throws_left, chance: 1.0 }])
            }
        };
        Self {
            solution,
            turn,
            open: situation.open(),
            chosen: outcomes(chosen, counted),
            better: outcomes(best, situation.dice),
        }
    }

    fn rules(&self) -> &Rules {
        self.solution.rules()
    }

    fn contrast(&self, figure: &dyn Fn(&Outcomes) -> f64) -> Contrast {
        Contrast { better: figure(&self.better), chosen: figure(&self.chosen) }
    }

    /// The open row in which the better choice gains the most by some measure.
    fn row_that_gains(&self, value: &dyn Fn(&Ending) -> f64) -> Option<Row> {
        let gain = |row| self.contrast(&|it| it.mean_in(row, value)).gain();
        let gains = self.open.iter().map(|row| (row, gain(row)));
        let (row, most) = gains.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (most > 0.0).then_some(row)
    }

    /// The mean of the rest of the game, with this ending's points.
    fn worth(&self, &Ending { end, saved_throws, .. }: &Ending) -> f64 {
        f64::from(end.gain()) + self.turn.future(end.row, end.points, saved_throws)
    }

    /// What an upper row's points do for later turns, beside those that keep pace with the bonus.
    /// Nothing else makes later turns depend on them.
    fn bonus_effect(&self, &Ending { end, saved_throws, .. }: &Ending) -> f64 {
        const SUM_OF_FACES: u16 = 21;
        let Some(face) = end.row.face() else {
            return 0.0;
        };
        let rules = self.rules();
        let pace = ((rules.bonus_from + SUM_OF_FACES / 2) / SUM_OF_FACES).min(rules.dice() as u16);
        let future = |points| self.turn.future(end.row, points, saved_throws);
        future(end.points) - future(pace * u16::from(face.pips()))
    }

    fn bonus(&self, cost: f64) -> Option<Stake> {
        let effect = |ending: &Ending| self.bonus_effect(ending);
        let row = self.row_that_gains(&effect)?;
        let is_ahead = self.better.mean_in(row, &effect) > -self.chosen.mean_in(row, &effect);
        let stake = if is_ahead { Stake::BonusCloser(row) } else { Stake::BonusAtRisk(row) };
        (self.contrast(&|it| it.mean(&effect)).gain() >= BONUS_SHARE * cost).then_some(stake)
    }

    /// The row whose good endings the better choice adds the most to.
    fn aim(&self) -> Option<Row> {
        let usual = self.chosen.mean(&|ending| self.worth(ending));
        self.row_that_gains(&|ending| scores(ending) * (self.worth(ending) - usual).max(0.0))
    }

    fn unused_throw(&self, scored: Row) -> Stake {
        let Some(row) = self.aim() else {
            return Stake::ThrowWasFree;
        };
        let points = self.contrast(&|it| it.points_in(row));
        if row != scored {
            Stake::ThrowReaches { row, chance: self.better.mean_in(row, &scores) }
        } else if points.gain() >= CLEAR_POINTS {
            Stake::ThrowAdds { row, points }
        } else {
            Stake::ThrowWasFree
        }
    }

    fn other_dice(&self) -> Option<Stake> {
        let in_row = |row| {
            let chance = self.contrast(&|it| it.mean_in(row, &scores));
            let points = self.contrast(&|it| it.points_in(row));
            let is_clearer = points.gain() / CLEAR_POINTS > chance.gain().max(0.0) / CLEAR_CHANCE;
            if is_clearer && chance.gain() < CLEAR_CHANCE && chance.chosen > 0.0 {
                Some(Stake::BetterMean { row, points })
            } else {
                (chance.gain() > 0.0).then_some(Stake::BetterOdds { row, chance })
            }
        };
        self.aim().and_then(in_row).or_else(|| self.row_that_gains(&points).and_then(in_row))
    }

    fn needless_throw(&self, TurnEnd { row, points, .. }: TurnEnd) -> Option<Stake> {
        if self.is_hard(row, points) {
            Some(Stake::HardRow(row))
        } else if f64::from(points) > self.chosen.mean(&self::points) {
            Some(Stake::AlreadyEnough { row, points })
        } else {
            self.rules().saved_throws.then_some(Stake::SaveThrows)
        }
    }

    fn other_row(&self, chosen: TurnEnd, better: TurnEnd) -> Option<Stake> {
        if better.points == 0 {
            Some(Stake::CrossOut { row: better.row, spared: chosen.row })
        } else if self.is_hard(better.row, better.points) {
            Some(Stake::HardRow(better.row))
        } else {
            (better.points > chosen.points)
                .then(|| Stake::MorePoints(better.points - chosen.points))
        }
    }

    fn is_hard(&self, row: Row, points: u16) -> bool {
        points > 0 && self.solution.row_odds().is_rare(row)
    }

    /// The row that the choice ends in more often than the better one does, by the most.
    fn used_up(&self) -> Option<Stake> {
        self.row_that_gains(&|_| -1.0).map(Stake::RowForLater)
    }

    pub fn stake(&self, chosen: Choice, best: Choice, cost: f64) -> Option<Stake> {
        let chosen_end = self.chosen.0.first()?.end;
        let better_end = self.better.0.first()?.end;
        let stake = match (chosen, best) {
            (Choice::Score(row), Choice::Keep(_)) => return Some(self.unused_throw(row)),
            (Choice::Keep(_), Choice::Keep(_)) => self.other_dice(),
            (Choice::Keep(_), Choice::Score(_)) => self.needless_throw(better_end),
            (Choice::Score(_), Choice::Score(_)) => self.other_row(chosen_end, better_end),
        };
        let saved = self.contrast(&|it| it.mean(&|ending| ending.saved_throws.into()));
        let saves = (self.rules().saved_throws && saved.gain() > 0.0).then_some(Stake::SaveThrows);
        self.bonus(cost).or(stake).or(saves).or_else(|| self.used_up())
    }
}
