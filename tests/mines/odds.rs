//! Certain squares and probabilities.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::samples::{hidden, position, scattered, sliced, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;

fn assert_matches_brute_force(position: &Position) -> bool {
    let truth = Arrangements::of(position);
    let text = write_position(position);
    let Ok(analysis) = finish(analyse(position.clone())) else {
        assert!(truth.all.is_empty(), "wrongly refused\n{text}");
        return false;
    };
    assert!(analysis.exact && !truth.all.is_empty(), "{text}");
    assert_eq!(analysis.safe, truth.with_risk(0.0), "{text}");
    assert_eq!(analysis.mines, truth.with_risk(1.0), "{text}");
    for square in position.size().squares() {
        match analysis.probability(square) {
            Some(risk) => {
                assert!((risk - truth.risk(&[square])).abs() < 1e-12, "{square:?}\n{text}")
            }
            None => assert!(!truth.hidden.contains(&square), "{square:?}\n{text}"),
        }
    }
    true
}

#[test]
fn small_positions_match_brute_force() {
    let mut chance = Chance::new(1);
    for _ in 0..3000 {
        assert!(assert_matches_brute_force(&small(15, &mut chance)));
    }
}

#[test]
fn a_spoilt_position_is_refused_exactly_when_nothing_fits() {
    let mut chance = Chance::new(2);
    let mut refused = 0;
    for _ in 0..3000 {
        let sound = small(13, &mut chance);
        let size = sound.size();
        let spoilt = size.square(chance.below(size.area() as u32) as usize);
        let mines = (sound.mine_count() + chance.below(3) as usize).saturating_sub(1);
        let position = Position::new(size, mines, |square| match sound.cell(square) {
            Cell::Open(number) if square == spoilt => Cell::Open((number + 1) % 9),
            cell => cell,
        });
        let possible = assert_matches_brute_force(&position);
        assert_eq!(finish(hint(position.clone())).is_ok(), possible);
        assert_eq!(finish(best(position)).is_ok(), possible);
        refused += usize::from(!possible);
    }
    assert!((500..2500).contains(&refused), "{refused}");
}

#[test]
fn the_total_alone_can_decide() {
    let safe = |mines| finish(analyse(position(mines, "?1?1??"))).unwrap().safe;
    assert_eq!(safe(1), [at(0, 0), at(4, 0), at(5, 0)]);
    assert_eq!(safe(2), []);
    assert_eq!(safe(3), [at(2, 0)]);
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn the_shared_positions_match() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/mines-positions.jsonl");
    let lines = std::fs::read_to_string(path).unwrap();
    for line in lines.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (heading, rows) = case["position"].as_str().unwrap().split_once('\n').unwrap();
        let position = position(heading["mines ".len()..].parse().unwrap(), rows);
        let analysis = finish(analyse(position.clone())).unwrap();
        assert!(analysis.exact);
        for square in position.size().squares() {
            let expected =
                case["probabilities"][usize::from(square.y)][usize::from(square.x)].as_f64();
            let error = analysis.probability(square).unwrap_or(-1.0) - expected.unwrap_or(-1.0);
            assert!(error.abs() < 1e-7, "{square:?}\n{rows}");
            assert_eq!(analysis.safe.contains(&square), expected == Some(0.0));
            assert_eq!(analysis.mines.contains(&square), expected == Some(1.0));
        }
    }
    assert_eq!(lines.lines().count(), 30);
}

/// The largest amount by which the odds around a number, or all of them, miss their sum.
fn misfit(position: &Position, analysis: &Analysis) -> f64 {
    let size = position.size();
    let risk = |square| analysis.probability(square).unwrap_or(0.0);
    let total = size.squares().map(risk).sum::<f64>() / position.mine_count() as f64;
    let misses = size.squares().filter_map(|square| match position.cell(square) {
        Cell::Open(number) => {
            Some(size.neighbours(square).map(risk).sum::<f64>() - f64::from(number))
        }
        _ => None,
    });
    misses.fold((total - 1.0).abs(), |most, miss| most.max(miss.abs()))
}

#[test]
fn the_largest_boards_are_exact_or_say_that_they_are_not() {
    let size = Size::new(100, 100).unwrap();
    let mut chance = Chance::new(3);
    for (opened, exact) in [(0, true), (5, true), (30, false), (45, false), (85, true)] {
        let (board, position) = scattered(size, 25, opened, &mut chance);
        let (analysis, slices) = sliced(analyse(position.clone()));
        let analysis = analysis.unwrap();
        assert_eq!(analysis.exact, exact, "{opened}% open");
        assert!(slices < 2000 && (exact || slices > 10), "{opened}% open took {slices} slices");
        assert!(analysis.safe.iter().all(|&square| !board.is_mine(square)));
        assert!(analysis.mines.iter().all(|&square| board.is_mine(square)));
        let misfit = misfit(&position, &analysis);
        assert!(misfit < if exact { 1e-9 } else { 0.25 }, "{opened}% open is off by {misfit}");
        let dig = finish(best(position.clone())).unwrap().unwrap();
        assert!(hidden(&position).contains(&dig) && !analysis.mines.contains(&dig));
        let hint = finish(hint(position)).unwrap();
        assert!(hint.last.safe.iter().all(|square| analysis.safe.contains(square)));
    }
}

#[test]
fn a_total_far_out_in_the_tail_is_still_exact() {
    // Each of 660 pairs of ones holds one mine or two. The total leaves one each, which is less
    // than 2^-1074 of the arrangements.
    let size = Size::new(100, 99).unwrap();
    let is_one = |square: Square| square.y % 3 == 1 && [1, 3].contains(&(square.x % 5));
    let with_total = |mines| {
        let cell = |square| if is_one(square) { Cell::Open(1) } else { Cell::Hidden };
        finish(analyse(Position::new(size, mines, cell)))
    };
    let fewest = with_total(660).unwrap();
    assert!(fewest.exact);
    assert_eq!(fewest.safe.len(), 660 * 10);
    assert!((fewest.probability(at(2, 0)).unwrap() - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!(with_total(661).unwrap().safe, []);
    assert_eq!(with_total(659), Err(Impossible));
}
