//! Telling bad luck from a mistake.

use crate::brute_force::Arrangements;
use crate::grids::at;
use crate::samples::{WALLED_COIN_FLIP, position, small};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;

#[test]
fn a_forced_guess_is_told_from_a_missed_safe_square() {
    let verdict = |mines, x| finish(judge(position(mines, "?1?1??"), vec![at(x, 0)])).verdict;
    assert_eq!(verdict(1, 5), Verdict::Safe);
    assert_eq!(verdict(2, 0), Verdict::ForcedGuess { risk: 0.5 });
    assert_eq!(verdict(3, 5), Verdict::MissedSafe { risk: 1.0, safe: at(2, 0) });
    assert_eq!(finish(judge(position(2, "1???"), vec![at(1, 0)])).verdict, Verdict::CertainMine);
}

#[test]
fn taking_an_unavoidable_coin_flip_early_is_no_mistake() {
    let before = position(17, &WALLED_COIN_FLIP.replace("02????????????", "02???????????0"));
    let verdict = |square| finish(judge(before.clone(), vec![square])).verdict;
    assert_eq!(verdict(at(0, 0)), Verdict::ForcedGuess { risk: 0.5 });
    assert!(matches!(verdict(at(8, 0)), Verdict::MissedSafe { .. }));
}

#[test]
fn verdicts_on_digs_and_chords_match_brute_force() {
    let mut chance = Chance::new(5);
    let mut excused = 0;
    for _ in 0..6000 {
        let position = small(10, &mut chance);
        let truth = Arrangements::of(&position);
        if truth.hidden.is_empty() {
            continue;
        }
        let count = 1 + chance.below(2);
        let pick = |_| truth.hidden[chance.below(truth.hidden.len() as u32) as usize];
        let dug: Vec<Square> = (0..count).map(pick).collect();
        let true_risk = truth.risk(&dug);
        let all_safe = truth.with_risk(0.0);
        let text = format!("{dug:?}\n{}", write_position(&position));
        let risk = match finish(judge(position, dug.clone())).verdict {
            Verdict::Safe => 0.0,
            Verdict::LuckyGuess => panic!("luck in a game without it"),
            Verdict::CertainMine => {
                assert!(all_safe.is_empty(), "{text}");
                1.0
            }
            Verdict::MissedSafe { risk, safe } => {
                assert!(risk > 0.0 && all_safe.contains(&safe), "{text}");
                risk
            }
            Verdict::ForcedGuess { risk } => {
                assert!(risk > 0.0 && risk < 1.0, "{text}");
                if !all_safe.is_empty() {
                    // It is excused only if it wins as often as digging the safe square would.
                    let wins = truth.wins_by_dig();
                    let won = |&dig: &Square| wins[truth.bit(dig).trailing_zeros() as usize];
                    assert!(dug.iter().all(|dig| won(dig) == won(&all_safe[0])), "{text}");
                    excused += 1;
                }
                risk
            }
        };
        assert!((risk - true_risk).abs() < 1e-12, "{risk} for {text}");
    }
    assert!(excused > 5, "{excused}");
}
