//! `yatzy score`.

use crate::cli::{Context, Failure, Output};
use crate::text::{excerpt, is_blank};
use crate::yatzy::{Counts, Dice, Die, Row, Rules};
use clap::Args;
use serde::{Serialize, Serializer};

#[derive(Args)]
pub struct Score {
    /// One to five digits, such as 12366, or to six in Maxi
    dice: String,
}

/// An object of rows and their points, in scoreboard order.
pub struct RowPoints(pub Vec<(Row, u16)>);

impl Serialize for RowPoints {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(row, points)| (row.name(), points)))
    }
}

/// One to six dice as digits, with or without spaces or commas between them.
pub fn read_dice(text: &str) -> Option<Vec<Die>> {
    let digits = text.chars().filter(|&letter| !is_blank(letter) && letter != ',');
    let dice: Vec<Die> =
        digits.map(|digit| Die::new(digit.to_digit(10)? as u8)).collect::<Option<_>>()?;
    (1..=Dice::MOST).contains(&dice.len()).then_some(dice)
}

impl Score {
    pub fn run(self, rules: Rules, context: &Context) -> Result<(), Failure> {
        let dice = read_dice(&self.dice)
            .filter(|dice| dice.len() <= rules.dice())
            .ok_or_else(|| Failure::Refused(context.language().cli_dice(excerpt(&self.dice))))?;
        let dice = Counts::from_iter(dice);
        let rows = rules.rows().iter().map(|row| (row, rules.points(row, dice)));
        Output::new().json(&RowPoints(rows.collect()))
    }
}
