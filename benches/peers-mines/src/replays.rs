//! Replays beside `ms_toollib`: ZiNi, its reading of our EVF, and the time to read a file.

use crate::{Result, mark, own_seconds};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, BaseVideo, EvfVideo, MvfVideo, RmvVideo};
use pipsweeper::internals::mines::replay::{Figures, Played, Replay, Trace};
use pipsweeper::internals::mines::{
    Action, Board, Game, Level, Move, Square, State, uniform_board, zini,
};
use std::hint::black_box;
use std::path::PathBuf;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
const TARGET: f64 = 5.0;
const ROUNDS: usize = 20;

/// The time, the 3BV solved, the left, right and double clicks, and the path.
type Compared = [u32; 6];

pub fn compare() -> Result<bool> {
    Ok(same_zini() & reads_our_games() & reading_time()?)
}

fn boards(level: Level, count: u64) -> impl Iterator<Item = Board> {
    let spec = level.spec().unwrap();
    (0..count).map(move |seed| uniform_board(spec, spec.size().centre(), seed))
}

fn same_zini() -> bool {
    let agrees = |board: &Board| {
        let number = |x, y| board.number(Square::new(x as u8, y as u8)).map_or(-1, i32::from);
        let row = |y| Vec::from_iter((0..board.size().width()).map(|x| number(x, y)));
        let rows = Vec::from_iter((0..board.size().height()).map(row));
        ms_toollib::cal_zini(&rows) == zini(board) as usize
    };
    let same = LEVELS.map(|level| boards(level, 1000).filter(agrees).count());
    println!("ZiNi agrees on {same:?} of 1000 boards of each level{}", mark(same == [1000; 3]));
    same == [1000; 3]
}

/// A game with digs, flags and chords, row by row.
fn play(board: Board) -> Game {
    let mut game = Game::on_board(board.clone(), false);
    let mut at = 0;
    let size = board.size();
    for square in [size.centre()].into_iter().chain(size.squares()) {
        let actions =
            if board.is_mine(square) { &[Action::Flag][..] } else { &[Action::Dig, Action::Chord] };
        for &action in actions {
            if game.state() == State::Playing && game.play(Move { action, square, at }).is_ok() {
                at += 137;
            }
        }
    }
    game
}

fn reads_our_games() -> bool {
    let agrees = |board: &Board| {
        let file = Trace::default().replay(&play(board.clone())).unwrap().to_evf();
        ours(&file).is_some() && ours(&file) == theirs("evf", &file)
    };
    let same = LEVELS.map(|level| boards(level, 100).filter(agrees).count());
    println!(
        "Our EVF gives our figures in {same:?} of 100 games of each level{}",
        mark(same == [100; 3])
    );
    same == [100; 3]
}

fn ours(file: &[u8]) -> Option<Compared> {
    let Figures { millis, bbbv_solved, clicks, path, .. } =
        Figures::of(&Played::of(&Replay::read(file)?.ok()?));
    Some([millis, bbbv_solved, clicks.left, clicks.right, clicks.double, path.round() as u32])
}

fn theirs(format: &str, file: &[u8]) -> Option<Compared> {
    macro_rules! parse {
        ($video:ty) => {{
            let mut video = <$video>::new(file.to_vec(), "");
            video.parse().ok()?;
            video.data
        }};
    }
    let mut video: BaseVideo<Vec<Vec<i32>>> = match format {
        "avf" => parse!(AvfVideo),
        "evf" => parse!(EvfVideo),
        "mvf" => parse!(MvfVideo),
        "rmv" => parse!(RmvVideo),
        _ => return None,
    };
    video.analyse();
    video.set_current_time(1e8);
    let counts =
        [video.get_bbbv_solved().ok()?, video.get_left(), video.get_right(), video.get_double()];
    let [solved, left, right, double] = counts.map(|count| count as u32);
    Some([video.get_rtime_ms().ok()?, solved, left, right, double, video.get_path().round() as u32])
}

/// The first round is not timed, since the allocator then tidies what the other reader freed.
fn mean_millis(read: impl Fn() -> Option<Compared>) -> Result<f64> {
    black_box(read());
    let start = own_seconds()?;
    for _ in 0..ROUNDS {
        black_box(read());
    }
    Ok((own_seconds()? - start) * 1e3 / ROUNDS as f64)
}

/// Over the replays in the folder that `REPLAYS` names, or else the hand-made samples.
fn reading_time() -> Result<bool> {
    let folders = match std::env::var_os("REPLAYS") {
        Some(folder) => vec![PathBuf::from(folder)],
        None => ["avf", "evf", "mvf", "rmv"]
            .map(|it| format!("tests/formats/samples/{it}").into())
            .into(),
    };
    std::panic::set_hook(Box::new(|_| {}));
    let mut files = 0;
    let mut own = 0.0;
    let mut peer = 0.0;
    for entry in folders.iter().flat_map(|folder| folder.read_dir()).flatten() {
        let path = entry?.path();
        let format = path.extension().unwrap_or_default().to_string_lossy();
        let file = std::fs::read(&path)?;
        let peer_reads =
            std::panic::catch_unwind(|| theirs(&format, &file)).is_ok_and(|it| it.is_some());
        if !peer_reads || ours(&file).is_none() {
            continue;
        }
        files += 1;
        own += mean_millis(|| ours(black_box(&file)))?;
        peer += mean_millis(|| theirs(&format, black_box(&file)))?;
    }
    let met = peer / own >= TARGET;
    println!(
        "{files} replays with figures: ms_toollib {peer:.2} ms, pipsweeper {own:.2} ms, 1/{:.1}{}",
        peer / own,
        mark(met)
    );
    Ok(met)
}
