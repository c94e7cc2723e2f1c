//! Laying the field, and measuring it.

use crate::chi_square::assert_chi_square;
use crate::grids::{at, board};
use pipsweeper::internals::chance::Seeds;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use std::collections::BTreeMap;

#[test]
fn the_levels_and_the_custom_limits_are_those_of_the_rules() {
    for (level, width, height, mines) in
        [(Level::Easy, 9, 9, 10), (Level::Medium, 16, 16, 40), (Level::Hard, 30, 16, 99)]
    {
        let spec = Spec::new(width, height, mines).unwrap();
        assert_eq!((level.spec(), Level::of(spec.size(), mines)), (Some(spec), level));
        assert_eq!(Level::of(spec.size(), mines + 1), Level::Custom);
    }
    for (width, height) in [(4, 5), (5, 4), (101, 5), (5, 101), (0, 0), (261, 9)] {
        assert_eq!(Spec::new(width, height, 1), Err(SpecError::Size));
    }
    for (side, most) in [(5, 16), (100, 9991)] {
        assert!(Spec::new(side, side, 1).is_ok() && Spec::new(side, side, most).is_ok());
        for mines in [0, most + 1, 65_537] {
            assert_eq!(Spec::new(side, side, mines), Err(SpecError::Mines { most }));
        }
    }
}

#[test]
fn the_first_square_is_empty_wherever_it_is_and_however_full_the_board() {
    for (width, height, mines) in [(5, 5, 16), (9, 9, 10), (5, 12, 51), (30, 16, 99)] {
        let spec = Spec::new(width, height, mines).unwrap();
        for (seed, first) in (0..).zip(spec.size().squares()) {
            let field = uniform_board(spec, first, seed);
            assert_eq!((field.number(first), field.first()), (Some(0), Some(first)));
            assert_eq!((field.mines().count(), field.mine_count()), (mines, mines));
        }
    }
}

#[test]
fn every_square_is_as_likely_a_mine() {
    for (spec, first) in [(Spec::EASY, at(0, 0)), (Spec::HARD, at(3, 3))] {
        let size = spec.size();
        let mut seeds = Seeds::for_mines(1);
        let mut counts = vec![0; size.area()];
        // One mine of each board, since a board's mines are not independent of each other.
        for draw in 0..20 * size.area() {
            let field = uniform_board(spec, first, seeds.draw());
            counts[size.index(field.mines().nth(draw % spec.mines()).unwrap())] += 1;
        }
        let free = size.squares().filter(|square| !square.touches(first));
        let counts: Vec<u32> = free.map(|square| counts[size.index(square)]).collect();
        assert_chi_square("squares", &counts);
    }
}

#[test]
fn every_whole_field_is_as_likely() {
    for (mines, first, fields) in [(3, at(2, 2), 560), (2, at(0, 0), 210), (16, at(4, 1), 969)] {
        let spec = Spec::new(5, 5, mines).unwrap();
        let mut counts = BTreeMap::<Vec<Square>, u32>::new();
        for seed in 0..30 * fields as u64 {
            *counts.entry(uniform_board(spec, first, seed).mines().collect()).or_default() += 1;
        }
        assert_eq!(counts.len(), fields);
        assert_chi_square("fields", &counts.into_values().collect::<Vec<_>>());
    }
}

#[test]
fn the_workload_counts_the_openings_and_the_numbers_that_touch_none() {
    for (field, bbbv, openings) in
        [("..*..", 2, 2), (".*.*.", 3, 0), ("..*.*", 2, 1), ("...* .... .... *...", 1, 1)]
    {
        assert_eq!(board(field).workload(), Workload { bbbv, openings, bbbv_done: 0 }, "{field}");
    }
}

/// One number for the boards of four seeds.
fn fingerprint(lay: impl Fn(u64) -> Board) -> u32 {
    [0, 1, 2, u64::MAX].map(lay).iter().fold(0, |sum, field| {
        let places = field.mines().map(|mine| field.size().index(mine) as u32);
        places.fold(sum, |sum, place| sum.wrapping_mul(31).wrapping_add(place))
    })
}

/// These may never change: seeds and share codes depend on them.
#[test]
fn seeds_give_frozen_boards() {
    let first_game = uniform_board(Spec::EASY, at(4, 4), Seeds::for_mines(1).draw());
    let rows = "
        *........
        ...**...*
        ......*..
        ........*
        *...o....
        ..*......
        .......*.
        .........
        .......*.";
    assert_eq!(first_game, board(rows));
    for (width, height, mines, first, frozen) in [
        (16, 16, 40, at(0, 0), 1_084_311_069),
        (30, 16, 99, at(3, 3), 1_921_022_822),
        (5, 5, 16, at(2, 2), 3_000_521_248),
        (100, 100, 2000, at(99, 50), 4_260_011_923),
    ] {
        let spec = Spec::new(width, height, mines).unwrap();
        assert_eq!(fingerprint(|seed| uniform_board(spec, first, seed)), frozen, "{spec:?}");
    }
}

/// Nor may these, which are drawn on the levels, drawn on a custom size, and repaired.
#[test]
fn seeds_give_frozen_no_guess_boards() {
    for (width, height, mines, first, frozen) in [
        (9, 9, 10, at(4, 4), 2_058_901_788),
        (16, 16, 40, at(0, 0), 4_281_827_326),
        (30, 16, 99, at(3, 3), 1_739_465_663),
        (20, 20, 80, at(19, 0), 1_262_404_836),
        (5, 5, 10, at(2, 2), 2_251_311_725),
        (9, 9, 30, at(0, 8), 1_699_263_808),
        (30, 16, 170, at(15, 8), 3_940_343_338),
        (30, 30, 360, at(0, 0), 1_756_827_614),
        (100, 100, 2000, at(99, 50), 3_966_247_523),
    ] {
        let spec = Spec::new(width, height, mines).unwrap();
        let lay = |seed| finish(no_guess_board(spec, first, seed)).unwrap();
        assert_eq!(fingerprint(lay), frozen, "{spec:?}");
    }
}
