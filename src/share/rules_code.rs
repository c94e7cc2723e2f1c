//! Yatzy's rules as digits of a code: a rule set, and then each key as unchanged or its value.

use crate::code::Digits;
use crate::yatzy::{RuleKey, Rules};

/// Frozen, with room for more. The last two can be changed by a house.
const BASES: [Rules; 4] = [Rules::UPPER_FIRST, Rules::AMERICAN, Rules::SCANDINAVIAN, Rules::MAXI];
const BASE_ROOM: usize = 8;
const VALUE_ROOM: usize = 256;

fn keys(base: &Rules) -> Vec<RuleKey> {
    if base.base() == *base { RuleKey::all_for(base).collect() } else { Vec::new() }
}

pub fn push(number: &mut Digits, rules: &Rules) {
    let place = |base: &Rules| BASES.iter().position(|other| other == base);
    let code = place(rules).or(place(&rules.base())).expect("every base has a place in `BASES`");
    let base = BASES[code];
    for key in keys(&base).into_iter().rev() {
        let is_changed = key.get(rules) != key.get(&base);
        if is_changed {
            number.push(key.get(rules).into(), VALUE_ROOM);
        }
        number.push(is_changed.into(), 2);
    }
    number.push(code, BASE_ROOM);
}

pub fn pop(number: &mut Digits) -> Option<Rules> {
    let mut rules = *BASES.get(number.pop(BASE_ROOM))?;
    for key in keys(&rules) {
        if number.pop(2) == 1 {
            let value = number.pop(VALUE_ROOM) as u16;
            if !key.range(&rules).contains(&value) {
                return None;
            }
            key.set(&mut rules, value);
        }
    }
    Some(rules.simplified())
}
