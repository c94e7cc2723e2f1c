//! No-guess 30×16 boards beside `sgt-mines`, which picks a random first dig for each.

use crate::{Result, TARGET, mark, own_seconds, run};
use pipsweeper::internals::chance::{Chance, Seeds};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Spec, is_no_guess, no_guess_board};
use std::path::Path;
use std::process::Command;

const BOARDS: usize = 2000;
/// The mines, how many boards the peer makes, and the least mean 3BV.
const CASES: [(usize, usize, f64); 3] = [(99, 500, 0.0), (130, 500, 0.0), (170, 150, 190.0)];

pub fn compare() -> Result<bool> {
    println!("no-guess 30x16  sgt-mines ms  pipsweeper ms  slowest ms  ratio  mean 3BV");
    let mut all_met = true;
    for (mines, peer_boards, least_bbbv) in CASES {
        let peer = peer_mean(mines, peer_boards)?;
        let spec = Spec::new(30, 16, mines).map_err(|error| format!("{error:?}"))?;
        let mut seeds = Seeds::for_mines(1);
        let mut digs = Chance::new(1);
        let mut own = 0.0;
        let mut slowest = 0.0_f64;
        let mut bbbv = 0.0;
        for _ in 0..BOARDS {
            let first = spec.size().square(digs.below(spec.size().area() as u32) as usize);
            let start = own_seconds()?;
            let board = finish(no_guess_board(spec, first, seeds.draw()));
            let millis = (own_seconds()? - start) * 1e3;
            let board = board.map_err(|error| format!("{error:?}"))?;
            assert_eq!(is_no_guess(&board), Some(true));
            own += millis / BOARDS as f64;
            slowest = slowest.max(millis);
            bbbv += f64::from(board.workload().bbbv) / BOARDS as f64;
        }
        let met = peer / own >= TARGET && bbbv >= least_bbbv;
        let ratio = format!("1/{:.0}", peer / own);
        println!(
            "{mines:8} mines{peer:14.2}{own:15.3}{slowest:12.2}{ratio:>7}{bbbv:10.1}{}",
            mark(met)
        );
        all_met &= met;
    }
    Ok(all_met)
}

/// The mean of the milliseconds that the peer reports for each board.
fn peer_mean(mines: usize, boards: usize) -> Result<f64> {
    // Debian's folder for games is not on every PATH.
    let debian = Path::new("/usr/games/sgt-mines");
    let mut command = Command::new(if debian.exists() { debian } else { Path::new("sgt-mines") });
    command.args(["--time-generation", "--generate", &boards.to_string()]);
    let (report, _) = run(command.arg(format!("30x16n{mines}#1")))?;
    let times = report.lines().filter_map(|line| line.rsplit_once(": ")?.1.parse::<f64>().ok());
    let times: Vec<f64> = times.collect();
    assert_eq!(times.len(), boards, "sgt-mines said: {report}");
    Ok(times.iter().sum::<f64>() * 1e3 / boards as f64)
}
