//! Why a choice in Yatzy was not the best.

use super::{Language, Named, Text};
use crate::yatzy::{ChoiceKind, Contrast, Stake};

impl Named for ChoiceKind {
    fn text(&self) -> Text {
        match self {
            Self::Bonus => Text::PracticeBonus,
            Self::ThrowingOn => Text::PracticeThrowingOn,
            Self::Stopping => Text::PracticeStopping,
            Self::Keeping => Text::PracticeKeeping,
            Self::Placing => Text::PracticePlacing,
        }
    }
}

/// Both figures, with as few decimals as tell them apart.
fn apart(figures: Contrast, least_places: u32, write: &dyn Fn(f64, u32) -> String) -> [String; 2] {
    let with = |places| [figures.better, figures.chosen].map(|figure| write(figure, places));
    (least_places..3).map(with).find(|[better, chosen]| better != chosen).unwrap_or_else(|| with(3))
}

pub fn stake_text(stake: Stake, language: Language) -> String {
    let name = |row| language.text(row);
    let percent = |share, places| language.percent(share, places);
    let decimal = |points, places| language.decimal(points, places);
    match stake {
        Stake::BonusCloser(row) => language.stake_bonus_closer(name(row)),
        Stake::BonusAtRisk(row) => language.stake_bonus_at_risk(name(row)),
        Stake::ThrowAdds { row, points } => {
            let [mean, _] = apart(points, u32::from(points.gain() < 1.0), &decimal);
            language.stake_throw_adds(name(row), mean, decimal(points.chosen, 0))
        }
        Stake::ThrowReaches { row, chance } => {
            let [chance, _] = apart(Contrast { better: chance, chosen: 0.0 }, 0, &percent);
            language.stake_throw_reaches(name(row), chance)
        }
        Stake::ThrowWasFree => language.text(Text::StakeThrowWasFree).into(),
        Stake::AlreadyEnough { row, points } => language.stake_enough(points, name(row)),
        Stake::SaveThrows => language.text(Text::StakeSaveThrows).into(),
        Stake::BetterOdds { row, chance } => {
            let [better, chosen] = apart(chance, 0, &percent);
            language.stake_better_odds(name(row), better, chosen)
        }
        Stake::BetterMean { row, points } => {
            let [better, chosen] = apart(points, u32::from(points.gain() < 1.0), &decimal);
            language.stake_better_mean(name(row), better, chosen)
        }
        Stake::HardRow(row) => language.stake_hard_row(name(row)),
        Stake::MorePoints(points) => language.stake_more_points(points),
        Stake::CrossOut { row, spared } => language.stake_cross_out(name(row), name(spared)),
        Stake::RowForLater(row) => language.stake_row_for_later(name(row)),
    }
}
