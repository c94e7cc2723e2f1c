//! Rules as data. One description serves scoring, the scoreboard, Help and the solver.

use super::{Counts, Die, Places, Row, RowSet};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// What decides the dice, the rows and the way that they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Family {
    Scandinavian,
    American,
    Maxi,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    Free,
    UpperFirst,
    /// From top to bottom.
    Forced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    pub family: Family,
    pub order: Order,
    pub bonus: u16,
    /// The lowest upper sum that earns the bonus.
    pub bonus_from: u16,
    pub small_straight: u16,
    pub large_straight: u16,
    pub full_straight: u16,
    /// `None` for the sum of its dice.
    pub full_house: Option<u16>,
    pub yatzy: u16,
    pub yatzy_adds_dice: bool,
    /// Throws that a player does not use are kept for that player's later turns.
    pub saved_throws: bool,
    /// Only the dice in the combination area are scored.
    pub scores_held_only: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self::UPPER_FIRST
    }
}

impl Rules {
    pub const THROWS: u8 = 3;

    pub const SCANDINAVIAN: Self = Self {
        family: Family::Scandinavian,
        order: Order::Free,
        bonus: 50,
        bonus_from: 63,
        small_straight: 15,
        large_straight: 20,
        full_straight: 21,
        full_house: None,
        yatzy: 50,
        yatzy_adds_dice: false,
        saved_throws: false,
        scores_held_only: false,
    };
    pub const UPPER_FIRST: Self = Self {
        order: Order::UpperFirst,
        bonus_from: 64,
        scores_held_only: true,
        ..Self::SCANDINAVIAN
    };
    pub const FORCED: Self = Self { order: Order::Forced, bonus_from: 42, ..Self::SCANDINAVIAN };
    pub const AMERICAN: Self = Self {
        family: Family::American,
        bonus: 35,
        small_straight: 30,
        large_straight: 40,
        full_house: Some(25),
        ..Self::SCANDINAVIAN
    };
    /// As in the Swedish box.
    pub const MAXI: Self = Self {
        family: Family::Maxi,
        bonus: 100,
        bonus_from: 84,
        yatzy: 100,
        saved_throws: true,
        ..Self::SCANDINAVIAN
    };
    pub const FINNISH_MAXI: Self =
        Self { saved_throws: false, bonus: 50, bonus_from: 75, ..Self::MAXI };

    /// Frozen: share codes and exported totals go by this order.
    pub const CLASSIC: [Self; 4] =
        [Self::UPPER_FIRST, Self::SCANDINAVIAN, Self::FORCED, Self::AMERICAN];

    pub fn dice(&self) -> usize {
        match self.family {
            Family::Scandinavian | Family::American => 5,
            Family::Maxi => 6,
        }
    }

    pub fn all_places(&self) -> Places {
        Places::first(self.dice())
    }

    pub fn rows(&self) -> RowSet {
        const FOR_FIVE_DICE: RowSet = RowSet::ALL
            .without(Row::ThreePairs)
            .without(Row::FiveKind)
            .without(Row::FullStraight)
            .without(Row::Villa)
            .without(Row::Tower);
        match self.family {
            Family::Scandinavian => FOR_FIVE_DICE,
            Family::American => FOR_FIVE_DICE.without(Row::Pair).without(Row::TwoPairs),
            Family::Maxi => RowSet::ALL,
        }
    }

    /// What a further Yatzy adds once the Yatzy row holds its points. Rules that have this also
    /// make such a throw a joker.
    pub fn extra_yatzy(&self) -> Option<u16> {
        (self.family == Family::American).then_some(100)
    }

    /// What the dice give in a row, jokers aside.
    pub fn points(&self, row: Row, dice: Counts) -> u16 {
        let is_american = self.family == Family::American;
        let sets = |sizes: &[u8]| highest_sets(dice, sizes);
        let has_all = |faces: &[Die]| faces.iter().all(|&face| dice.of(face) > 0);
        let has_run = |length| Die::ALL.windows(length).any(has_all);
        let points = match row {
            Row::Ones | Row::Twos | Row::Threes | Row::Fours | Row::Fives | Row::Sixes => {
                row.face().map(|face| u16::from(face.pips() * dice.of(face)))
            }
            Row::Pair => sets(&[2]),
            Row::TwoPairs => sets(&[2, 2]),
            Row::ThreePairs => sets(&[2, 2, 2]),
            Row::ThreeKind if is_american => sets(&[3]).and(Some(dice.sum())),
            Row::ThreeKind => sets(&[3]),
            Row::FourKind if is_american => sets(&[4]).and(Some(dice.sum())),
            Row::FourKind => sets(&[4]),
            Row::FiveKind => sets(&[5]),
            Row::SmallStraight if is_american => has_run(4).then_some(self.small_straight),
            Row::SmallStraight => has_all(&Die::ALL[..5]).then_some(self.small_straight),
            Row::LargeStraight if is_american => has_run(5).then_some(self.large_straight),
            Row::LargeStraight => has_all(&Die::ALL[1..]).then_some(self.large_straight),
            Row::FullStraight => has_all(&Die::ALL).then_some(self.full_straight),
            Row::FullHouse => sets(&[3, 2]).map(|sum| self.full_house.unwrap_or(sum)),
            Row::Villa => sets(&[3, 3]),
            Row::Tower => sets(&[4, 2]),
            Row::Chance => Some(dice.sum()),
            Row::Yatzy => {
                let added = |sum| if self.yatzy_adds_dice { sum } else { 0 };
                sets(&[self.dice() as u8]).map(|sum| self.yatzy + added(sum))
            }
        };
        points.unwrap_or(0)
    }

    /// All that can be written in a row on a scorepad, from 0 up.
    pub fn possible_points(&self, row: Row) -> Vec<u16> {
        let mut hands = vec![Counts::default()];
        for _ in 0..self.dice() {
            let with_one_more =
                |hand: Counts| Die::ALL.map(|die| hand.dice().chain([die]).collect());
            hands = hands.into_iter().flat_map(with_one_more).collect();
            hands.sort_unstable();
            hands.dedup();
        }
        let mut points: Vec<u16> = hands.into_iter().map(|hand| self.points(row, hand)).collect();
        if let (Row::Yatzy, Some(extra)) = (row, self.extra_yatzy()) {
            let other_rows = self.rows().len() as u16 - 1;
            points.extend((1..=other_rows).map(|count| self.yatzy + count * extra));
        }
        points.push(0);
        points.sort_unstable();
        points.dedup();
        points
    }

    /// Whether a seasoned player would be content with these points. It is a rule of thumb.
    pub fn is_good_score(&self, row: Row, points: u16) -> bool {
        let dice = self.dice() as u16;
        let least = match (row, row.face()) {
            (_, Some(face)) => {
                u16::from(face.pips()) * ((self.bonus_from + 10) / 21).clamp(2, dice)
            }
            (Row::ThreeKind | Row::FourKind, _) if self.family == Family::American => 18,
            (Row::Pair, _) => 2 * dice,
            (Row::TwoPairs, _) => 3 * dice,
            (Row::ThreeKind | Row::FourKind, _) => 3 * (dice - 1),
            (Row::Chance, _) => 4 * dice + 2,
            _ => 1,
        };
        points >= least
    }

    /// The open rows that the order allows, whatever the dice.
    pub fn rows_in_turn(&self, filled: RowSet) -> RowSet {
        let open = self.rows().minus(filled);
        match self.order {
            Order::Free => open,
            Order::UpperFirst => open.and(RowSet::UPPER).or_if_empty(open),
            Order::Forced => open.iter().take(1).collect(),
        }
    }

    pub fn has_jokers(&self, filled: RowSet) -> bool {
        self.extra_yatzy().is_some() && filled.contains(Row::Yatzy)
    }

    /// The face of a Yatzy that comes with the Yatzy row filled, where that is special.
    pub fn joker(&self, filled: RowSet, dice: Counts) -> Option<Die> {
        if self.has_jokers(filled) { dice.faces_with(5).next() } else { None }
    }

    /// What the dice add beside the row's points, given whether the Yatzy row holds its points.
    pub fn extra(&self, filled: RowSet, yatzy_scored: bool, dice: Counts) -> u16 {
        let is_earned = yatzy_scored && self.joker(filled, dice).is_some();
        if is_earned { self.extra_yatzy().unwrap_or(0) } else { 0 }
    }

    /// The rows in which these dice may be scored.
    pub fn legal_rows(&self, filled: RowSet, dice: Counts) -> RowSet {
        let open = self.rows_in_turn(filled);
        let Some(face) = self.joker(filled, dice) else {
            return open;
        };
        let own_row = RowSet::NONE.with(Row::of_face(face));
        open.and(own_row).or_if_empty(open.minus(RowSet::UPPER)).or_if_empty(open)
    }

    /// What is written in the row, jokers included.
    pub fn points_on_card(&self, filled: RowSet, row: Row, dice: Counts) -> u16 {
        let is_joker = self.joker(filled, dice).is_some();
        match (row, self.full_house) {
            (Row::SmallStraight, _) if is_joker => self.small_straight,
            (Row::LargeStraight, _) if is_joker => self.large_straight,
            (Row::FullHouse, Some(points)) if is_joker => points,
            _ => self.points(row, dice),
        }
    }
}

/// The sum of the highest sets of these sizes, each of another face. The largest set comes first.
fn highest_sets(dice: Counts, sizes: &[u8]) -> Option<u16> {
    let mut is_used = [false; 6];
    let mut sum = 0;
    for &size in sizes {
        let face = dice.faces_with(size).find(|face| !is_used[face.index()])?;
        is_used[face.index()] = true;
        sum += u16::from(face.pips() * size);
    }
    Some(sum)
}
