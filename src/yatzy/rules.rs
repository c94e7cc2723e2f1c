//! The rule sets. One description of each serves scoring, the scoreboard and the solver.

use super::{Counts, Die};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Row {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    Pair,
    TwoPairs,
    ThreeKind,
    FourKind,
    SmallStraight,
    LargeStraight,
    FullHouse,
    Chance,
    Yatzy,
}

impl Row {
    /// In scoreboard order.
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Self::Ones, Self::Twos, Self::Threes, Self::Fours, Self::Fives, Self::Sixes,
        Self::Pair, Self::TwoPairs, Self::ThreeKind, Self::FourKind, Self::SmallStraight,
        Self::LargeStraight, Self::FullHouse, Self::Chance, Self::Yatzy,
    ];

    /// The name in files and commands.
    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "ones", "twos", "threes", "fours", "fives", "sixes",
            "pair", "two-pairs", "three-kind", "four-kind", "small-straight",
            "large-straight", "full-house", "chance", "yatzy",
        ][self as usize]
    }

    /// The face that an upper row counts.
    pub fn face(self) -> Option<Die> {
        Die::ALL.get(self as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RowSet(u16);

impl RowSet {
    pub const NONE: Self = Self(0);
    pub const UPPER: Self = Self(0b11_1111);
    pub const ALL: Self = Self(0x7fff);

    /// Bit 0 is Ones.
    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn with(self, row: Row) -> Self {
        Self(self.0 | 1 << row as u16)
    }

    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn contains(self, row: Row) -> bool {
        self.0 >> row as u16 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In scoreboard order.
    pub fn iter(self) -> impl Iterator<Item = Row> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let row = *Row::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(row)
        })
    }

    fn or_if_empty(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }
}

impl FromIterator<Row> for RowSet {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        rows.into_iter().fold(Self::NONE, Self::with)
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    #[default]
    UpperFirst,
    Scandinavian,
    Forced,
    American,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Free,
    UpperFirst,
    TopToBottom,
}

#[derive(Debug)]
pub struct Rules {
    /// The name in files and commands.
    pub name: &'static str,
    pub rows: RowSet,
    pub order: Order,
    pub bonus: u16,
    /// The lowest upper sum that earns the bonus.
    pub bonus_from: u16,
    /// Only the dice in the combination area are scored.
    pub scores_held_only: bool,
    /// What a further five of a kind adds once the Yatzy row holds 50. Rule sets that have this
    /// also make such a throw a joker.
    pub extra_yatzy: Option<u16>,
    scorer: fn(Row, Counts) -> u16,
}

const SCANDINAVIAN: Rules = Rules {
    name: "scandinavian",
    rows: RowSet::ALL,
    order: Order::Free,
    bonus: 50,
    bonus_from: 63,
    scores_held_only: false,
    extra_yatzy: None,
    scorer: scandinavian_points,
};

static RULES: [Rules; 4] = [
    Rules {
        name: "upper-first",
        order: Order::UpperFirst,
        bonus_from: 64,
        scores_held_only: true,
        ..SCANDINAVIAN
    },
    SCANDINAVIAN,
    Rules { name: "forced", order: Order::TopToBottom, bonus_from: 42, ..SCANDINAVIAN },
    Rules {
        name: "american",
        rows: RowSet::ALL.minus(RowSet::NONE.with(Row::Pair).with(Row::TwoPairs)),
        bonus: 35,
        extra_yatzy: Some(100),
        scorer: american_points,
        ..SCANDINAVIAN
    },
];

impl RuleSet {
    pub const ALL: [Self; 4] = [Self::UpperFirst, Self::Scandinavian, Self::Forced, Self::American];

    pub fn rules(self) -> &'static Rules {
        &RULES[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.rules().name
    }
}

impl Rules {
    /// What the dice give in a row, jokers aside.
    pub fn points(&self, row: Row, dice: Counts) -> u16 {
        (self.scorer)(row, dice)
    }

    /// The open rows that the order allows, whatever the dice.
    pub fn rows_in_turn(&self, filled: RowSet) -> RowSet {
        let open = self.rows.minus(filled);
        match self.order {
            Order::Free => open,
            Order::UpperFirst => open.and(RowSet::UPPER).or_if_empty(open),
            Order::TopToBottom => open.iter().take(1).collect(),
        }
    }

    /// The face of a five of a kind that comes with the Yatzy row filled, where that is special.
    pub fn joker(&self, filled: RowSet, dice: Counts) -> Option<Die> {
        self.has_jokers(filled).then(|| dice.faces_with(5).next())?
    }

    pub fn has_jokers(&self, filled: RowSet) -> bool {
        self.extra_yatzy.is_some() && filled.contains(Row::Yatzy)
    }

    /// What the dice add beside the row's points, given whether the Yatzy row holds 50.
    pub fn extra(&self, filled: RowSet, yatzy_scored: bool, dice: Counts) -> u16 {
        self.joker(filled, dice).and(self.extra_yatzy).filter(|_| yatzy_scored).unwrap_or(0)
    }

    /// The rows in which these dice may be scored.
    pub fn legal_rows(&self, filled: RowSet, dice: Counts) -> RowSet {
        let open = self.rows_in_turn(filled);
        let Some(face) = self.joker(filled, dice) else {
            return open;
        };
        let own_row = RowSet::NONE.with(Row::ALL[face.index()]);
        open.and(own_row).or_if_empty(open.minus(RowSet::UPPER)).or_if_empty(open)
    }

    /// What is written in the row, jokers included.
    pub fn points_on_card(&self, filled: RowSet, row: Row, dice: Counts) -> u16 {
        match fixed_american_points(row) {
            Some(points) if self.joker(filled, dice).is_some() => points,
            _ => self.points(row, dice),
        }
    }
}

fn scandinavian_points(row: Row, dice: Counts) -> u16 {
    let pips = |die: Die| u16::from(die.pips());
    let of_a_kind =
        |count: u8| dice.faces_with(count).next().map_or(0, |die| pips(die) * u16::from(count));
    let straight =
        |faces: &[Die]| if faces.iter().all(|&die| dice.of(die) > 0) { dice.sum() } else { 0 };
    let paired = || dice.faces_with(2);
    match row {
        Row::Pair => of_a_kind(2),
        Row::TwoPairs if paired().count() == 2 => paired().map(|die| 2 * pips(die)).sum(),
        Row::ThreeKind => of_a_kind(3),
        Row::FourKind => of_a_kind(4),
        Row::SmallStraight => straight(&Die::ALL[..5]),
        Row::LargeStraight => straight(&Die::ALL[1..]),
        Row::FullHouse if paired().count() == 2 && of_a_kind(3) > 0 => dice.sum(),
        Row::Chance => dice.sum(),
        Row::Yatzy if of_a_kind(5) > 0 => 50,
        _ => row.face().map_or(0, |die| pips(die) * u16::from(dice.of(die))),
    }
}

fn american_points(row: Row, dice: Counts) -> u16 {
    let run =
        |length| Die::ALL.windows(length).any(|faces| faces.iter().all(|&die| dice.of(die) > 0));
    let made = match row {
        Row::SmallStraight => run(4),
        Row::LargeStraight => run(5),
        Row::ThreeKind | Row::FourKind | Row::FullHouse => scandinavian_points(row, dice) > 0,
        _ => return scandinavian_points(row, dice),
    };
    if made { fixed_american_points(row).unwrap_or(dice.sum()) } else { 0 }
}

fn fixed_american_points(row: Row) -> Option<u16> {
    match row {
        Row::FullHouse => Some(25),
        Row::SmallStraight => Some(30),
        Row::LargeStraight => Some(40),
        _ => None,
    }
}
