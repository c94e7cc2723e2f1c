//! Squares that look alike are a family, and are given one mark together.

use super::clashes::Neighbours;
use super::network::{Mark, Scores};
use super::tile::Sight;
use crate::job::Pace;

const MOST_COMPARED: usize = 100;

pub struct Family {
    pub squares: Vec<usize>,
    /// The mean of its squares'.
    pub scores: Scores,
}

impl Family {
    /// Sure squares found the families, so that an unsure one can join those that it looks like.
    pub async fn all(sights: &[Sight], neighbours: &Neighbours, pace: &mut Pace) -> Vec<Self> {
        let mut families: Vec<Self> = Vec::new();
        for takes_sure in [true, false] {
            for (square, sight) in sights.iter().enumerate() {
                if sight.is_sure() != takes_sure {
                    continue;
                }
                let is_kin = |family: &&mut Self| are_kin(&sights[family.squares[0]], sight);
                match families.iter_mut().take(MOST_COMPARED).find(is_kin) {
                    Some(family) => family.add(square, sight),
                    None => families.push(Self { squares: vec![square], scores: sight.scores }),
                }
                pace.spend(1000).await;
            }
        }
        for mark in (1..=8).map(Mark::Number).chain([Mark::Flag]) {
            distrust_rare_looks(mark, &mut families, sights);
        }
        for family in families.iter_mut().filter(|it| it.is_cover(sights, neighbours)) {
            family.scores = Scores::certain(Mark::Blank);
        }
        families
    }

    fn add(&mut self, square: usize, sight: &Sight) {
        self.squares.push(square);
        for (mean, score) in self.scores.0.iter_mut().zip(sight.scores.0) {
            *mean += (score - *mean) / self.squares.len() as f32;
        }
    }

    /// A picture on many squares that are far from any number is the look of a hidden square.
    fn is_cover(&self, sights: &[Sight], neighbours: &Neighbours) -> bool {
        let is_far = |&&square: &&usize| {
            neighbours.of(square).iter().all(|&it| !sights[it].mark.is_number())
        };
        let far = self.squares.iter().filter(is_far).count();
        self.scores.best() == Mark::Flag && far >= 10 && 3 * far > self.squares.len()
    }
}

fn are_kin(first: &Sight, other: &Sight) -> bool {
    if !other.is_sure() {
        return first.looks_like(other);
    }
    let is_alike = first.has_colours_of(other) && first.shape.likeness(&other.shape) > 0.8;
    first.mark == other.mark && (is_alike || other.mark == Mark::Blank)
}

/// A program draws each mark in one way, so a rare look is unlikely to be a mark that has a
/// common one.
fn distrust_rare_looks(mark: Mark, families: &mut [Family], sights: &[Sight]) {
    let has_mark =
        |family: &&Family| family.scores.best() == mark && sights[family.squares[0]].is_sure();
    let Some(largest) = families.iter().filter(has_mark).max_by_key(|it| it.squares.len()) else {
        return;
    };
    let usual = &sights[largest.squares[0]];
    let count = largest.squares.len();
    for family in families.iter_mut().filter(|family| family.squares.len() < count) {
        let sight = &sights[family.squares[0]];
        family.scores.0[mark.index()] -= if sight.has_colours_of(usual) { 0.5 } else { 3.0 };
    }
}
