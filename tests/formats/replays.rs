//! Other programs' replays. The samples are one game, laid out by hand in each format.

use crate::boards;
use pipsweeper::internals::mines::replay::{
    Clicks, Figures, Flaw, Format, MAX_BYTES, Played, Replay,
};
use pipsweeper::internals::mines::{Fault, ReadError};
use std::collections::HashMap;

const SAMPLES: [(Format, &str); 8] = [
    (Format::Avf, "avf/won.avf"),
    (Format::Rmv, "rmv/won-1.rmv"),
    (Format::Rmv, "rmv/won-2.rmv"),
    (Format::Evf, "evf/won-3.evf"),
    (Format::Evf, "evf/won-4.evf"),
    (Format::Mvf, "mvf/won-0.96.mvf"),
    (Format::Mvf, "mvf/won-2007.mvf"),
    (Format::Rawvf, "rawvf/won.rawvf"),
];

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/formats/samples/{name}")).unwrap()
}

fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    Replay::read(bytes).expect("a replay")
}

fn figures(bytes: &[u8]) -> Figures {
    let figures = Figures::of(&Played::of(&read(bytes).unwrap()));
    Figures { path: figures.path.round(), ..figures }
}

fn rawvf(marks: &str, events: &str) -> Figures {
    let head = "RawVF_Version: Rev5\nWidth: 3\nHeight: 2\nMines: 1";
    figures(format!("{head}\nMarks: {marks}\nBoard:\n*00\n000\nEvents:\n{events}").as_bytes())
}

#[test]
fn one_game_has_the_same_figures_and_board_in_every_format() {
    let clicks = Clicks { left: 6, right: 4, double: 1, wasted: 0 };
    let millis = 1000;
    let bbbv = 7;
    let openings = 1;
    let islands = 1;
    let path = 303.0;
    let right =
        Figures { millis, won: true, bbbv, bbbv_solved: 7, clicks, openings, islands, path };
    for (_, name) in SAMPLES {
        let bytes = sample(name);
        let replay = read(&sample(name)).unwrap();
        assert_eq!(replay.player, "Player 1", "{name}");
        assert_eq!(boards(&bytes[..]), Ok(vec![replay.board.clone()]), "{name}");
        for bytes in [bytes, replay.to_evf(), replay.to_rawvf()] {
            assert_eq!(figures(&bytes), right, "{name}");
        }
    }
}

#[test]
fn a_cut_or_overlong_file_is_refused_with_its_format() {
    for (format, name) in SAMPLES {
        let mut bytes = sample(name);
        if format != Format::Rawvf {
            let cut = read(&bytes[..bytes.len() / 2]).unwrap_err();
            assert_eq!(cut.fault, Fault::Replay(format, Flaw::Cut), "{name}");
        }
        bytes.resize(MAX_BYTES + 1, b'\n');
        assert_eq!(read(&bytes).unwrap_err().fault, Fault::Replay(format, Flaw::TooLong), "{name}");
    }
}

#[test]
fn a_rawvf_that_stops_between_events_is_unfinished() {
    let text = String::from_utf8(sample("rawvf/won.rawvf")).unwrap();
    let stopped = figures(&text.as_bytes()[..text.find("0.750").unwrap()]);
    assert_eq!((stopped.won, stopped.bbbv_solved), (false, 4));
}

#[test]
fn flags_do_not_win_and_a_plain_click_does_not_chord() {
    let dig = "0.00 lc 2 1 (24 8)\n0.00 lr 2 1 (24 8)\n";
    let flag = "0.10 rc 1 1 (8 8)\n0.20 rr 1 1 (8 8)\n";
    let played = rawvf("Off", &format!("{dig}{flag}0.30 lc 2 1 (24 8)\n0.40 lr 2 1 (24 8)\n"));
    assert_eq!((played.won, played.clicks.wasted), (false, 1));
    let chord = "0.30 mc 2 1 (24 8)\n0.40 mr 2 1 (24 8)\n";
    assert!(rawvf("Off", &format!("{dig}{flag}{chord}")).won);
    // With question marks, the fourth right click is a flag again.
    let four = flag.repeat(4);
    assert!(rawvf("On", &format!("{dig}{four}{chord}")).won);
    assert!(!rawvf("Off", &format!("{dig}{four}{chord}")).won);
}

#[test]
fn a_rawvf_s_settings_are_followed_or_named_in_a_refusal() {
    let click = "0.00 lc (24 8)\n0.00 lr (24 8)\n";
    let flag = "0.10 rc (8 8)\n0.20 rr (8 8)\n";
    let chorded = rawvf("Off\nSuperClick: On", &format!("{click}{flag}{click}"));
    assert_eq!(chorded.clicks, Clicks { left: 1, right: 1, double: 1, wasted: 0 });
    let four = flag.repeat(4);
    assert!(rawvf("Off\nSuperClick: On\nQuestionMarks: On", &format!("{click}{four}{click}")).won);

    let flaw = |header: &str, event: &str| {
        let text = format!("RawVF_Version: 5\n{header}\nBoard:\n*00\nEvents:\n{event}\n");
        read(text.as_bytes()).err().map(|error| error.fault)
    };
    let refusal = |flaw| Some(Fault::Replay(Format::Rawvf, flaw));
    assert_eq!(flaw("superflag: on", click), refusal(Flaw::Setting("SuperFlag")));
    assert_eq!(flaw("Lives: 3", click), refusal(Flaw::Setting("Lives")));
    assert_eq!(flaw("SuperFlag: Off\nLives: 1", "4294967.295 mv (1 1)"), None);
    for time in ["4294967.296", "99999999999", "-99999999999", &"9".repeat(40)] {
        assert_eq!(flaw("", &format!("{time} mv (1 1)")), refusal(Flaw::Time), "{time}");
    }
}

#[test]
fn evf_4_s_board_events_have_two_bytes_for_their_square_and_move_no_pointer() {
    let plain = sample("evf/won-4.evf");
    let release = plain.windows(6).position(|event| event == [3, 0, 0, 0, 0, 0]).unwrap();
    let (before, after) = plain.split_at(release + 6);
    let with_squares = [before, &[100, 0, 3, 0], &[101, 0, 2, 5], after].concat();
    assert_eq!(read(&with_squares), read(&plain));
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn real_replays_give_their_known_figures() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/replays");
    let table = std::fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    let mut rows = table.lines().map(|line| line.split('\t'));
    let names: Vec<&str> = rows.next().unwrap().collect();
    let mut compared = 0;
    for row in rows {
        let mut row: HashMap<&str, &str> = names.iter().copied().zip(row).collect();
        let file = row["file"];
        let bytes = std::fs::read(format!("{folder}/{file}")).unwrap();
        let replay = read(&bytes).unwrap();
        let got = figures(&bytes);
        assert_eq!(boards(&bytes[..]), Ok(vec![replay.board.clone()]), "{file}");
        assert_eq!(figures(&replay.to_rawvf()), got, "{file}");
        // EVF has no question marks, so a click that clears one is wasted there.
        let evf = figures(&replay.to_evf());
        let clicks = Clicks { wasted: got.clicks.wasted, ..evf.clicks };
        assert!((evf.path - got.path).abs() <= 1.0, "{file}");
        assert_eq!(Figures { clicks, path: got.path, ..evf }, got, "{file}");
        // The table's reader has no question marks. Arbiter itself saved this game as a best time.
        if file == "beginner-3.avf" {
            row.extend([("won", "true"), ("bbbv_solved", "16")]);
        }
        if row["won"].is_empty() {
            continue;
        }
        assert_eq!(got.won.to_string(), row["won"], "{file}");
        for (name, value, slack) in [
            ("width", replay.board.size().width() as u32, 0),
            ("height", replay.board.size().height() as u32, 0),
            ("mines", replay.board.mine_count() as u32, 0),
            ("bbbv", got.bbbv, 0),
            ("bbbv_solved", got.bbbv_solved, 0),
            ("openings", got.openings, 0),
            ("islands", got.islands, 0),
            ("time_ms", got.millis, 10),
            ("left", got.clicks.left, 1),
            ("right", got.clicks.right, 1),
            ("double", got.clicks.double, 1),
        ] {
            assert!(
                value.abs_diff(row[name].parse().unwrap()) <= slack,
                "{file}: {name} is {value}"
            );
        }
        compared += 1;
    }
    assert_eq!(compared, 30);
}
