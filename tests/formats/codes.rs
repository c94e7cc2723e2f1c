//! Share codes.

use crate::grids::{at, board};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::code::CodeError;
use pipsweeper::internals::mines::{Board, Size, Spec, read_board, uniform_board, write_mbf};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::yatzy::Rules;

fn frozen() -> Vec<(Shared, &'static str)> {
    let level = |spec| Shared::Mines(uniform_board(spec, at(3, 3), 1));
    let yatzy = |rules, seed| Shared::Yatzy { rules, seed, players: Vec::new() };
    vec![
        (Shared::Mines(board(".*.*. ..... ..o.. ..... ....*")), "M1K2N-RCWKK-7DQJW"),
        (level(Spec::EASY), "MFS48-JGFNS-C4644-SX"),
        (level(Spec::MEDIUM), "M17W2-CHC1H-F0EHN-MAP9G-GTQJF-4WCDT-WEW5S-V25S0-E"),
        (
            level(Spec::HARD),
            "M3J4H-5RSZZ-29JMQ-25FA5-GR7ES-PBWQN-JR8K8-2NJDR-8TGBW-\
             9RE8X-K0Y9Q-MCHYW-9B9N2-1QZ2R-4VTV5-TDYN",
        ),
        (yatzy(Rules::UPPER_FIRST, 0), "Z0000-0Z"),
        (yatzy(Rules::SCANDINAVIAN, 1), "ZW02X-VXEXV"),
        (yatzy(Rules::FORCED, 0x1234_5678_9abc), "ZZVEB-N63P9-01AG1-AGK4Y-ZE"),
        (yatzy(Rules::AMERICAN, u64::MAX), "ZVZZZ-ZZZZZ-ZZZY9-QG5ZG-N"),
        // These are only read.
        (yatzy(Rules::UPPER_FIRST, 0), "YG31E-ER"),
        (yatzy(Rules::SCANDINAVIAN, 1), "Y53N0-4HV"),
        (yatzy(Rules::FORCED, 0x1234_5678_9abc), "Y28T5-CY4TQ-JBJA6-DT"),
        (yatzy(Rules::AMERICAN, u64::MAX), "Y1ZZZ-ZZZZZ-ZZZZZ-D9BN6-T"),
    ]
}

#[test]
fn codes_are_the_same_in_every_release() {
    let written = frozen().into_iter().filter(|(_, code)| !code.starts_with('Y'));
    let (shared, codes): (Vec<_>, Vec<_>) = written.unzip();
    assert_eq!(Vec::from_iter(shared.iter().map(Shared::code)), codes);
}

#[test]
fn case_spaces_look_alikes_and_links_do_not_matter() {
    for (shared, code) in frozen() {
        for typed in [
            code.to_lowercase(),
            code.replace('-', ""),
            format!("  {} \n", code.replace('-', " – ")),
            code.replace('0', "O").replace('1', "l"),
            format!("https://example.org/game/?language=fi&code={code}#top"),
        ] {
            assert_eq!(Shared::from_code(&typed).as_ref(), Ok(&shared), "{typed}");
            assert_eq!(Shared::from_file(typed.as_bytes()).as_ref(), Ok(&shared), "{typed}");
        }
    }
}

#[test]
fn a_wrong_missing_extra_or_swapped_symbol_is_refused() {
    for (_, code) in frozen() {
        let code = code.replace('-', "");
        for place in 0..code.len() {
            let (start, end) = code.split_at(place);
            let mut swapped = code.clone().into_bytes();
            swapped.swap(place, place.saturating_sub(1));
            let mut slips =
                vec![format!("{start}{}", &end[1..]), String::from_utf8(swapped).unwrap()];
            slips.extend((place > 0).then(|| start.into()));
            for symbol in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
                slips.extend([
                    format!("{start}{symbol}{}", &end[1..]),
                    format!("{start}{symbol}{end}"),
                ]);
            }
            for slip in slips.iter().filter(|&slip| *slip != code) {
                assert_eq!(Shared::from_code(slip), Err(CodeError::Mistyped), "{slip}");
            }
        }
    }
    assert_eq!(Shared::from_code(" - "), Err(CodeError::Empty));
    assert_eq!(Shared::from_code("M12U"), Err(CodeError::Letter('U')));
}

#[test]
fn any_board_comes_back_from_its_code_and_from_mbf() {
    let mut chance = Chance::new(1);
    let mut side = || 1 + chance.below(40) as usize;
    let random = Vec::from_iter((0..200).map(|index| (side(), side(), index % 11)));
    for (width, height, tenths) in
        random.into_iter().chain([(100, 100, 5), (100, 100, 10), (1, 1, 0)])
    {
        let size = Size::new(width, height).unwrap();
        let first = size.square(chance.below(size.area() as u32) as usize);
        let board = Board::new(size, size.squares().filter(|_| chance.below(10) < tenths));
        assert_eq!(read_board(&write_mbf(&board)).as_ref(), Ok(&board));
        let shared = Shared::Mines(board.with_first(Some(first)));
        assert_eq!(Shared::from_code(&shared.code()), Ok(shared));
    }
}
