//! The games of a keen player: 60% restarts, 30% short games, 8% wins on Hard and 2% Yatzy, each
//! with a pointer that glides from click to click.

use crate::device::{Device, act};
use pipsweeper::internals::mines::replay::SampleKind;
use pipsweeper::internals::mines::{self, Action, Face, Spec, State, uniform_board};
use pipsweeper::internals::records::MinesPlay;
use pipsweeper::internals::yatzy::{Player, Rules};

const SAMPLE_MILLIS: u32 = 16;
const SQUARE_PIXELS: i32 = 16;

pub fn play_one(device: &mut Device) {
    match device.below(100) {
        0..60 => {
            let digs = 1 + device.below(3);
            let play = on_hard(device, digs);
            device.end(play);
        }
        60..90 => {
            let digs = 10 + device.below(50);
            let mut play = on_hard(device, digs);
            let mine = play.game.board().and_then(|board| board.mines().next());
            dig(device, &mut play, mine.expect("a laid board"));
            device.end(play);
        }
        90..98 => {
            let play = on_hard(device, usize::MAX);
            device.end(play);
        }
        _ => {
            let play = device.yatzy(Rules::SCANDINAVIAN, vec![Player::default()], usize::MAX);
            device.end(play);
        }
    }
}

/// Digs so many safe squares, each the nearest to the last.
pub fn on_hard(device: &mut Device, digs: usize) -> MinesPlay {
    let size = Spec::HARD.size();
    let seed = device.chance.next_u64();
    let game = mines::Game::new(Spec::HARD, false);
    let mut play = MinesPlay::new(device.records.new_info(), game, seed, false);
    let mut square = size.square(device.below(size.area()));
    let board = uniform_board(Spec::HARD, square, seed);
    play.game.lay(board.clone());
    for _ in 0..digs {
        dig(device, &mut play, square);
        if play.game.state() != State::Playing {
            break;
        }
        let left =
            size.squares().filter(|&it| !board.is_mine(it) && play.game.face(it) == Face::Hidden);
        let last = square;
        square =
            left.min_by_key(|it| it.x.abs_diff(last.x) + it.y.abs_diff(last.y)).unwrap_or(last);
    }
    play
}

fn dig(device: &mut Device, play: &mut MinesPlay, square: mines::Square) {
    let mut pixel = |place: i32| place * SQUARE_PIXELS + 2 + device.below(12) as i32;
    let to = (pixel(square.x.into()), pixel(square.y.into()));
    if let Some(from) = play.trace.samples.last().map(|sample| sample.spot) {
        let steps = 12 + device.below(40) as i32;
        for step in 1..=steps {
            play.millis += SAMPLE_MILLIS + device.below(2) as u32;
            let mut along = |from, to| from + (to - from) * step / steps + device.below(2) as i32;
            let spot = (along(from.0, to.0), along(from.1, to.1));
            play.trace.push(SampleKind::Moved, play.millis, spot);
        }
    }
    play.trace.push(SampleKind::Pressed, play.millis, to);
    play.trace.push(SampleKind::Played, play.millis, to);
    act(play, Action::Dig, square);
}
