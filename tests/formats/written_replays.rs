//! What is written for other programs: plain events, the whole game, and a remark on what is added.

use crate::grids::at;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::replay::{
    Fairness, Figures, Gesture, Played, Remark, Replay, SampleKind, Trace,
};
use pipsweeper::internals::mines::{Action, Board, Game, Move, Size, State, Win};

const FAIR: u8 = 0x20;

fn read(bytes: &[u8]) -> Replay {
    Replay::read(bytes).expect("a replay").unwrap()
}

fn figures(replay: &Replay) -> Figures {
    Figures::of(&Played::of(replay))
}

fn rawvf(header: &str, events: &str) -> Replay {
    let board = "*00*0\n00000\n00000\n00000\n00000";
    read(format!("RawVF_Version: 5\n{header}\nBoard:\n{board}\nEvents:\n{events}").as_bytes())
}

/// Each button goes down and up by turns, and nothing is used that readers take differently.
fn assert_plain(replay: &Replay) {
    let mut is_left_down = false;
    let mut is_right_down = false;
    for event in &replay.events {
        match event.gesture {
            Gesture::LeftDown => assert!(!std::mem::replace(&mut is_left_down, true)),
            Gesture::LeftUp => assert!(std::mem::take(&mut is_left_down)),
            Gesture::RightDown => assert!(!std::mem::replace(&mut is_right_down, true)),
            Gesture::RightUp => assert!(std::mem::take(&mut is_right_down)),
            Gesture::MiddleUp => assert!(event.x < 80 && event.y < 80),
            gesture => assert_ne!(gesture, Gesture::BothDown),
        }
    }
}

#[test]
fn a_first_release_and_a_shift_chord_get_their_presses() {
    use Gesture::{LeftDown, LeftUp, Move, RightDown, RightUp};
    let events = "0.0 lr (24 24)\n0.1 rc (8 8)\n0.2 rr (8 8)\n0.3 mr (-9 8)\n\
                  0.4 sc (24 24)\n0.5 lr (24 24)\n0.6 lc (72 8)\n0.7 lr (72 8)";
    let written = read(&rawvf("", events).to_evf());
    let gestures: Vec<Gesture> = written.events.iter().map(|event| event.gesture).collect();
    let chord = [LeftDown, RightDown, LeftUp, RightUp];
    let right = [&[LeftDown, LeftUp, RightDown, RightUp, Move][..], &chord, &[LeftDown, LeftUp]];
    assert_eq!(gestures, right.concat());
    assert!(figures(&written).won);
}

#[test]
fn any_events_are_written_as_plain_ones_with_the_same_figures() {
    let names = ["mv", "lc", "lr", "lc", "lr", "rc", "rr", "mc", "mr", "sc"];
    let mut chance = Chance::new(1);
    for round in 0..2_000 {
        let mut events = String::new();
        for second in 0..chance.below(40) {
            let name = names[chance.below(10) as usize];
            events += &format!("{second}.0 {name} ({} {})\n", chance.below(90), chance.below(40));
        }
        let replay = rawvf(if round % 2 == 0 { "SuperClick: On" } else { "" }, &events);
        let right = figures(&replay);
        for file in [replay.to_evf(), replay.to_rawvf()] {
            let written = read(&file);
            assert_plain(&written);
            assert_eq!(figures(&written), right, "{events}");
        }
    }
}

/// Two mines in the top row, with a safe square between them that no opening reaches.
fn game(moves: &[(Action, u8, u8)], wait: u32) -> Game {
    let mut game = Game::on_board(Board::new(Size::new(5, 5).unwrap(), [at(1, 0), at(3, 0)]), true);
    for (count, &(action, x, y)) in (0..).zip(moves) {
        game.play(Move { action, square: at(x, y), at: count * wait }).unwrap();
    }
    game
}

const BY_FLAGS: [(Action, u8, u8); 3] =
    [(Action::Dig, 2, 4), (Action::Flag, 1, 0), (Action::Flag, 3, 0)];
const BY_DIGS: [(Action, u8, u8); 4] =
    [(Action::Dig, 2, 4), (Action::Dig, 0, 0), (Action::Dig, 2, 0), (Action::Dig, 4, 0)];

/// The pointer at the corner of each move's square, from the move `first` on.
fn trace_from(first: usize, game: &Game) -> Trace {
    let mut trace = Trace::default();
    trace.fit_to(&game.rewound(first));
    for step in &game.moves()[first..] {
        let corner = (16 * i32::from(step.square.x), 16 * i32::from(step.square.y));
        trace.note_pointer(SampleKind::Moved, step.at, corner);
        trace.note_click(SampleKind::Played, step.at, step.square);
    }
    trace
}

#[test]
fn a_win_by_flags_is_finished_at_its_last_moment_and_says_so() {
    let game = game(&BY_FLAGS, 700);
    assert_eq!(game.state(), State::Won(Win::Flagged));
    let trace = trace_from(0, &game);
    let replay = Replay { fairness: Fairness::Classic, ..trace.replay(&game).unwrap() };
    for file in [replay.to_evf(), replay.to_rawvf()] {
        let written = read(&file);
        let Figures { won, millis, clicks, .. } = figures(&written);
        assert_eq!((won, millis, clicks.left, clicks.wasted), (true, 1_400, 4, 0));
        assert_eq!(written.remarks, [Remark::FinishingDigs]);
    }
    assert_eq!(replay.to_evf()[1] & FAIR, 0);
    // The player's own figures have none of those digs.
    assert_eq!(Figures::of(&trace.played(&game).unwrap()).clicks.left, 1);
}

#[test]
fn a_path_that_is_lost_in_whole_or_in_part_is_marked_also_after_a_conversion() {
    let game = game(&BY_DIGS, 700);
    for lost in 0..=BY_DIGS.len() {
        let replay = trace_from(lost, &game).replay(&game).unwrap();
        let evf = Replay { fairness: Fairness::Classic, ..replay }.to_evf();
        assert_eq!(evf[1] & FAIR != 0, lost == 0);
        let converted = read(&read(&evf).to_rawvf());
        assert_eq!(converted.remarks, Vec::from_iter((lost > 0).then_some(Remark::MadeUpPath)));
    }
}

#[test]
fn a_conversion_keeps_the_marks_of_help_and_of_lucky_guesses() {
    let game = game(&BY_DIGS, 700).with_lucky_guesses(true);
    for fairness in [Fairness::Helped, Fairness::KnownBoard] {
        let replay = Replay { fairness, ..Trace::default().replay(&game).unwrap() };
        let converted = read(&read(&replay.to_rawvf()).to_evf());
        assert_eq!(converted.fairness, fairness);
        assert!(Played::of(&converted).game.has_lucky_guesses());
    }
    assert!(Played::of(&rawvf("Mode: lucky", "")).game.has_lucky_guesses());
}

#[test]
fn a_game_that_is_too_long_for_evf_3_keeps_its_time() {
    for (wait, version) in [(5_592_405, 3), (5_592_406, 4), (6_000_334, 4), (u32::MAX / 3, 4)] {
        let replay = Trace::default().replay(&game(&BY_DIGS, wait)).unwrap();
        let evf = replay.to_evf();
        assert_eq!((evf[0], figures(&replay).millis), (version, 3 * wait));
        assert_eq!(figures(&read(&evf)), figures(&replay));
        assert_eq!(figures(&read(&replay.to_rawvf())), figures(&replay));
    }
}
