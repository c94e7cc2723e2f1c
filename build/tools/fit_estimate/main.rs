//! Fits one of the networks in `assets/estimates`, and writes its file:
//! `cargo run --release --example fit_estimate -- NAME [ROUNDS]`.
//!
//! In each round games are played under the boxed rules and random house rules. One exact turn
//! against the network's own view of the later turns is what it should have said of that card.

mod learning;
mod means;
mod spreads;

use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::yatzy::{Order, RuleKey, Rules};

/// How often a turn ends in a random row, so that the cards after poor choices are known too.
const STRAY_PERCENT: u32 = 12;

/// Other points than the box has, and one time in five the upper rows first, where `may_reorder`.
fn house_rules(boxed: Rules, may_reorder: bool, chance: &mut Chance) -> Rules {
    let mut rules = boxed;
    for key in
        RuleKey::all_for(&boxed).filter(|key| ![RuleKey::Order, RuleKey::SavedThrows].contains(key))
    {
        let usual = u32::from(key.get(&boxed));
        let any = u32::from(*key.range(&boxed).end());
        match chance.below(6) {
            0 => key.set(&mut rules, chance.below(any + 1) as u16),
            1 | 2 => key.set(&mut rules, (usual / 2 + chance.below(usual + 2)) as u16),
            _ => {}
        }
    }
    if may_reorder && chance.below(5) == 0 {
        rules.order = Order::UpperFirst;
    }
    rules
}

fn any_of<'a, T>(items: &'a [T], chance: &mut Chance) -> &'a T {
    &items[chance.below(items.len() as u32) as usize]
}

fn main() {
    let name = std::env::args().nth(1).unwrap_or_default();
    let rounds: usize = std::env::args().nth(2).map_or(1000, |it| it.parse().expect("a number"));
    let maxi_plain = [Rules::FINNISH_MAXI, Rules { saved_throws: false, ..Rules::MAXI }];
    let five_saved = [Rules { saved_throws: true, ..Rules::SCANDINAVIAN }];
    let five = [Rules::SCANDINAVIAN, Rules::SCANDINAVIAN, Rules::UPPER_FIRST];
    let stored = match &*name {
        "maxi" => means::fit(&[Rules::MAXI], rounds),
        "maxi-plain" => means::fit(&maxi_plain, rounds),
        "five-saved" => means::fit(&five_saved, rounds),
        "maxi-spread" => spreads::fit(&[Rules::MAXI], rounds),
        "maxi-plain-spread" => spreads::fit(&maxi_plain, rounds),
        "five-saved-spread" => spreads::fit(&five_saved, rounds),
        "five-spread" => spreads::fit(&five, rounds),
        "american-spread" => spreads::fit(&[Rules::AMERICAN], rounds),
        _ => panic!("name a file of assets/estimates, without its .bin"),
    };
    std::fs::write(format!("assets/estimates/{name}.bin"), stored).expect("the project's folder");
}
