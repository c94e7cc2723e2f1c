//! What the numbers say by themselves, against trying everything.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::plain_checker::confirm;
use crate::samples::{position, sliced, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;

fn fits(position: &Position, numbers: &[Square]) -> bool {
    !Arrangements::fitting(position, numbers, false).all.is_empty()
}

/// One number is off by one, or else the total is off.
fn with_a_slip(right: &Position, chance: &mut Chance) -> Position {
    let size = right.size();
    let slipped = size.square(chance.below(size.area() as u32) as usize);
    let cell = |square| match right.cell(square) {
        Cell::Open(number) if square == slipped => Cell::Open(number ^ u8::from(number < 8)),
        cell => cell,
    };
    let is_number = matches!(right.cell(slipped), Cell::Open(_));
    Position::new(size, right.mine_count() + if is_number { 0 } else { 2 }, cell)
}

#[test]
fn the_numbers_that_are_named_clash_and_none_can_be_spared() {
    let mut chance = Chance::new(1);
    let mut seen = [0; 4];
    for _ in 0..600 {
        let position = with_a_slip(&small(11, &mut chance), &mut chance);
        let text = write_position(&position);
        let all: Vec<Square> = position.size().squares().collect();
        let conflict = finish(conflict(position.clone()));
        assert_eq!(conflict.is_some(), Arrangements::of(&position).all.is_empty(), "{text}");
        match conflict {
            None => seen[0] += 1,
            Some(Conflict::Total) => {
                seen[1] += 1;
                assert!(fits(&position, &all), "{text}");
            }
            Some(Conflict::NoRoom(numbers)) => {
                seen[2] += 1;
                let alone = all.iter().copied().filter(|&it| !fits(&position, &[it]));
                assert_eq!(numbers, Vec::from_iter(alone), "{text}");
            }
            Some(Conflict::Numbers(numbers)) => {
                seen[3] += 1;
                assert!(!fits(&position, &numbers), "{text}");
                for spared in 0..numbers.len() {
                    let others = [&numbers[..spared], &numbers[spared + 1..]].concat();
                    assert!(fits(&position, &others), "{text}");
                }
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn a_clash_is_found_at_the_far_end_of_the_largest_board() {
    let open = "1".repeat(100);
    let hidden = "?".repeat(100);
    let mut rows =
        [&open, &hidden, &hidden, &hidden].repeat(25).into_iter().cloned().collect::<Vec<_>>();
    rows[96].replace_range(99.., "4");
    let (found, slices) = sliced(conflict(position(2000, &rows.join(" "))));
    assert_eq!(found, Some(Conflict::Numbers(vec![at(99, 96), at(98, 96)])));
    assert!(slices > 1);
}

#[test]
fn what_is_safe_by_the_numbers_is_safe_with_any_total() {
    let mut chance = Chance::new(2);
    let mut needing_the_total = 0;
    for _ in 0..400 {
        let position = small(11, &mut chance);
        let all: Vec<Square> = position.size().squares().collect();
        let safe = Arrangements::fitting(&position, &all, false).with_risk(0.0);
        assert_eq!(finish(safe_by_numbers(position.clone())).as_ref(), Ok(&safe));
        needing_the_total += usize::from(Arrangements::of(&position).with_risk(0.0) != safe);
    }
    assert!(needing_the_total > 10);
}

#[test]
fn what_the_numbers_decide_has_a_proof_that_needs_no_total() {
    let mut chance = Chance::new(3);
    let mut proofs = 0;
    for _ in 0..100 {
        let position = small(11, &mut chance).without_flags();
        let all: Vec<Square> = position.size().squares().collect();
        let truth = Arrangements::fitting(&position, &all, false);
        // A cut board is read with no total.
        let untold = Position::new(position.size(), 0, |square| position.cell(square));
        for square in all.iter().copied().filter(|&it| position.cell(it) == Cell::Hidden) {
            let is_certain = [0.0, 1.0].iter().any(|&risk| truth.with_risk(risk).contains(&square));
            let proof = finish(why_by_numbers(untold.clone(), vec![square]));
            assert_eq!(proof.is_some(), is_certain, "{square:?} in {position:?}");
            if let Some(proof) = proof {
                assert!(!proof.uses_total() && proof.last.decided().any(|it| it == square));
                confirm(&position, &[], &Vec::from_iter(proof.steps().cloned()));
                proofs += 1;
            }
        }
    }
    assert!(proofs > 100);
}
