//! The certain squares of a position, and the odds of all the others.

use super::count::{Counter, Odds};
use super::logic::Logic;
use super::{Impossible, estimate};
use crate::mines::{Cell, Position, Size, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The hidden squares that are certainly safe, flagged or not, in reading order.
    pub safe: Vec<Square>,
    /// Those that are certainly mines.
    pub mines: Vec<Square>,
    /// False past the work limit. Then the odds are estimates, and the lists may lack squares.
    pub exact: bool,
    size: Size,
    /// In reading order, and below zero for opened squares.
    risks: Vec<f64>,
}

impl Analysis {
    /// The chance of a mine, or `None` for an opened square. Only a certainty is 0 or 1.
    pub fn probability(&self, square: Square) -> Option<f64> {
        let risk = self.size.contains(square).then(|| self.risks[self.size.index(square)]);
        risk.filter(|&risk| risk >= 0.0)
    }

    /// Every square's probability, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<f64>>> {
        let rows = self.risks.chunks(self.size.width());
        rows.map(|row| row.iter().map(|&risk| (risk >= 0.0).then_some(risk)))
    }
}

pub async fn analyse(position: Position) -> Result<Analysis, Impossible> {
    let Study { logic, risks: by_place, odds } =
        Study::of(&position, &mut Counter::default()).await?;
    let size = position.size();
    let mut safe = Vec::new();
    let mut mines = Vec::new();
    let mut risks = vec![-1.0; size.area()];
    for (y, row) in (0..).zip(position.cells().chunks(size.width())) {
        for (x, _) in (0..).zip(row).filter(|(_, cell)| !matches!(cell, Cell::Open(_))) {
            let square = Square::new(x, y);
            let risk = by_place[logic.place(square)];
            risks[size.index(square)] = risk;
            if risk == 0.0 {
                safe.push(square);
            } else if risk == 1.0 {
                mines.push(square);
            }
        }
    }
    Ok(Analysis { safe, mines, exact: odds.exact, size, risks })
}

/// A position with every certain square decided.
pub struct Study {
    pub logic: Logic,
    pub odds: Odds,
    /// The chance of a mine at each place.
    pub risks: Vec<f64>,
}

impl Study {
    pub async fn of(position: &Position, counter: &mut Counter) -> Result<Self, Impossible> {
        counter.pace.spend(30 * position.size().area() as u64).await;
        Self::from(Logic::new(position)?, counter).await
    }

    pub async fn from(mut logic: Logic, counter: &mut Counter) -> Result<Self, Impossible> {
        let odds = counter.solve(&mut logic).await?;
        let mut risks = odds.by_place(&logic);
        odds.decide_certain(&mut logic);
        if !odds.exact {
            estimate::refine(&logic, &mut risks, &mut counter.pace).await;
            counter.work += 400 * logic.undecided() as u64;
        }
        Ok(Self { logic, odds, risks })
    }
}
