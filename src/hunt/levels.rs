//! The levels' fields, which are frozen. `build/tools/pick_levels.rs` picked them.

use super::{Field, Level, Variant};
use crate::mines::Size;
use crate::yatzy::Die;

/// A line for each level: its rows, its card, and any dice in the hand. `S` is the start.
const FIELDS: &str = include_str!("../../assets/hunt/levels.txt");

impl Level {
    pub fn field(self) -> Field {
        self.read().expect("a test reads every level")
    }

    fn read(self) -> Option<Field> {
        let die = |sign: u8| Die::new(sign.wrapping_sub(b'0'));
        let mut parts = FIELDS.lines().nth(self.index())?.split(' ');
        let rows = parts.next()?;
        let size = Size::new(rows.find('/')?, rows.split('/').count())?;
        let signs = || rows.bytes().filter(|&sign| sign != b'/');
        Some(Field {
            variant: Variant::Level(self),
            size,
            dice: signs().map(die).collect(),
            start: size.square(signs().position(|sign| sign == b'S')?),
            card: parts.next()?.split(',').map(|row| row.parse().ok()).collect::<Option<_>>()?,
            hand: parts.next().unwrap_or("").bytes().filter_map(die).collect(),
        })
    }
}
