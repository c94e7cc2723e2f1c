//! The whole of `mines analyse --odds-only`, from its start to its JSON in a pipe, beside the two
//! library calls of `ms_toollib` on positions that are already in memory.

use crate::{Result, TARGET, mark, own_seconds, positions, run, this_program};
use ms_toollib::{cal_probability_onboard, mark_board};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::*;
use serde_json::Value;
use std::io::Write;

const POSITIONS: usize = 5000;
const RUNS: usize = 5;

pub fn compare() -> Result<bool> {
    println!("odds on Hard     ms_toollib µs  pipsweeper µs  ratio  agreeing");
    let played = || (0..).flat_map(|seed| positions::of_game(Spec::HARD, seed));
    let every: Vec<_> = played().take(POSITIONS).collect();
    let stuck: Vec<_> =
        played().filter(|position| !has_easy_step(position)).take(POSITIONS).collect();
    Ok(compare_on("every step", &every)? & compare_on("no easy step", &stuck)?)
}

/// Whether single numbers decide a safe square.
fn has_easy_step(position: &Position) -> bool {
    let reason = finish(hint(position.clone())).expect("it comes from play").last.reason;
    matches!(reason, Reason::Satisfied { .. } | Reason::Full { .. })
}

fn compare_on(name: &str, positions: &[Position]) -> Result<bool> {
    let mut file = tempfile::NamedTempFile::new()?;
    for position in positions {
        writeln!(file, "{}", write_position(position))?;
    }
    let mut command = this_program("mines analyse --odds-only")?;
    command.arg(file.path());
    let mut runs = (0..RUNS).map(|_| run(&mut command)).collect::<Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (answers, own) = runs.swap_remove(RUNS / 2);

    let mut boards: Vec<_> = positions.iter().map(peer_board).collect();
    let start = own_seconds()?;
    let peer_odds: Vec<_> = boards.iter_mut().map(peer_odds).collect();
    let peer = own_seconds()? - start;

    let mut agreeing = 0;
    for (answer, odds) in answers.lines().zip(&peer_odds) {
        let answer: Value = serde_json::from_str(answer)?;
        assert_eq!(answer["exact"], true);
        let own: Vec<Vec<Option<f64>>> = serde_json::from_value(answer["probabilities"].clone())?;
        agreeing += usize::from(odds.as_ref().is_some_and(|odds| {
            let mut pairs = own.iter().flatten().zip(odds.iter().flatten());
            pairs.all(|(own, peer)| own.is_none_or(|own| (own - peer).abs() < 1e-6))
        }));
    }
    let refused = peer_odds.iter().filter(|odds| odds.is_none()).count();
    let met = peer / own >= TARGET && agreeing + refused == positions.len();
    let ratio = format!("1/{:.1}", peer / own);
    let [peer, own] = [peer, own].map(|seconds| seconds * 1e6 / positions.len() as f64);
    println!(
        "{name:14}{peer:16.1}{own:15.1}{ratio:>7}  {agreeing} of {}; the peer refused {refused}{}",
        positions.len(),
        mark(met)
    );
    Ok(met)
}

fn peer_board(position: &Position) -> Vec<Vec<i32>> {
    const HIDDEN: i32 = 10;
    let code = |cell: &Cell| if let Cell::Open(number) = *cell { number.into() } else { HIDDEN };
    let rows = position.cells().chunks(position.size().width());
    rows.map(|row| row.iter().map(code).collect()).collect()
}

fn peer_odds(board: &mut Vec<Vec<i32>>) -> Option<Vec<Vec<f64>>> {
    mark_board(board, false).ok()?;
    Some(cal_probability_onboard(board, Spec::HARD.mines() as f64).ok()?.0)
}
