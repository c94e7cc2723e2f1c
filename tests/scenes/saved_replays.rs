//! Each way of winning, saved as a file. With `SAVED_REPLAYS=DIR` the EVF files and the figures
//! that they must give are also written to that folder, for `benches/evf_peer.py`.

use crate::driver::Driver;
use pipsweeper::internals::mines::replay::{Figures, Played, Remark, Replay};
use pipsweeper::internals::mines::{Face, Level, Square, Win};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Key, Request};
use pipsweeper::internals::words::Text;
use std::collections::HashSet;
use std::path::PathBuf;

fn begin(driver: &mut Driver) {
    driver.start(GameKind::Mines);
    driver.dig(Square::new(4, 4));
    driver.pass_time(700);
}

fn by_digs(driver: &mut Driver) {
    begin(driver);
    driver.clear_board();
}

fn by_flags(driver: &mut Driver) {
    begin(driver);
    for mine in driver.hidden(true) {
        driver.pass_time(300);
        driver.flag(mine);
    }
}

/// Clicks on every number, with each mine flagged first unless a click does that.
fn by_chords(driver: &mut Driver) {
    driver.set(|settings| settings.flag_wins = false);
    begin(driver);
    if !driver.records().settings().auto_flags {
        driver.hidden(true).into_iter().for_each(|mine| driver.flag(mine));
    }
    let size = driver.mines().size();
    for square in (0..3).flat_map(|_| size.squares()) {
        let Some(play) = driver.unfinished_mines() else { return };
        if matches!(play.game.face(square), Face::Open(1..)) {
            driver.pass_time(90);
            driver.dig(square);
        }
    }
    driver.clear_board();
}

fn with_automatic_flags(driver: &mut Driver) {
    driver.set(|settings| settings.auto_flags = true);
    by_chords(driver);
}

/// Also before the first dig, with a click on an early flag.
fn with_question_marks(driver: &mut Driver) {
    driver.set(|settings| settings.question_marks = true);
    driver.start(GameKind::Mines);
    let corner = Square::new(0, 0);
    (0..4).for_each(|_| driver.flag(corner));
    driver.dig(corner);
    driver.flag(Square::new(8, 8));
    driver.dig(Square::new(4, 4));
    for square in [corner, corner, Square::new(8, 8), Square::new(8, 8)] {
        driver.pass_time(200);
        driver.flag(square);
    }
    driver.clear_board();
}

fn by_luck(driver: &mut Driver) {
    driver.start_lucky_game();
    driver.finish_by_luck();
}

fn in_one_dig(driver: &mut Driver) {
    driver.open_board(&["*....", ".....", "....."]);
    driver.dig(Square::new(4, 2));
}

fn by_keys(driver: &mut Driver) {
    driver.open_board(&["o..*.", "...*."]);
    driver.key(Key::Space);
    (0..4).for_each(|_| driver.key(Key::Right));
    for key in [Key::Space, Key::Down, Key::Space] {
        driver.pass_time(250);
        driver.key(key);
    }
}

fn after_an_undo(driver: &mut Driver) {
    begin(driver);
    let mine = driver.hidden(true)[0];
    driver.dig(mine);
    driver.letter('u');
    driver.pass_time(1_000);
    driver.clear_board();
}

fn after_a_kill(driver: &mut Driver) {
    begin(driver);
    *driver = std::mem::replace(driver, Driver::desktop()).restarted();
    driver.press(Id::Item("continue", 0));
    driver.clear_board();
}

fn after_five_hours(driver: &mut Driver) {
    begin(driver);
    driver.pass_time(18_001_000);
    driver.clear_board();
}

fn by_touch_on_a_turned_board(driver: &mut Driver) {
    *driver = Driver::phone();
    driver.set(|settings| settings.level = Level::Hard);
    driver.start(GameKind::Mines);
    driver.letter('0');
    driver.clear_board();
}

struct SavedFile {
    name: String,
    content: Vec<u8>,
}

/// From a game's ending.
fn save(driver: &mut Driver, format: Text) -> SavedFile {
    driver.set(|settings| settings.shows_figures = true);
    driver.follow(&[Text::DetailsTitle, Text::ReplaySave, format]);
    driver.key(Key::Escape);
    let saved = driver.requests.iter().rev().find_map(|request| match request {
        Request::SaveFile { name, content } => {
            Some(SavedFile { name: name.clone(), content: content.clone() })
        }
        _ => None,
    });
    saved.expect("a saved file")
}

fn check(name: &str, win: fn(&mut Driver), remarks: &[Remark]) {
    let mut driver = Driver::desktop();
    win(&mut driver);
    let entry = driver.last_game();
    let summary = entry.mines().unwrap();
    let game = driver.records().mines_game(&entry).unwrap();
    let shown = Figures::of(&driver.records().trace(&entry).unwrap().played(&game).unwrap());
    for format in [Text::ReplayRawvf, Text::ReplayEvf] {
        let file = save(&mut driver, format).content;
        let replay = Replay::read(&file).unwrap().unwrap();
        let saved = Figures::of(&Played::of(&replay));
        assert_eq!(replay.remarks, remarks, "{name}");
        assert_eq!((saved.won, saved.millis, saved.bbbv), (true, summary.millis, summary.bbbv));
        assert_eq!(
            [saved.clicks.right, saved.clicks.double],
            [shown.clicks.right, shown.clicks.double]
        );
        if summary.won_by == Some(Win::Cleared) {
            assert_eq!((saved.clicks.left, saved.path), (shown.clicks.left, shown.path), "{name}");
        }
        if let Some(folder) = std::env::var_os("SAVED_REPLAYS")
            && format == Text::ReplayEvf
        {
            let figures = serde_json::json!({
                "won": true, "time_ms": saved.millis, "bbbv": saved.bbbv, "path": saved.path,
                "left": saved.clicks.left, "right": saved.clicks.right, "double": saved.clicks.double,
            });
            let stem = PathBuf::from(folder).join(name);
            std::fs::write(stem.with_extension("evf"), file).unwrap();
            std::fs::write(stem.with_extension("json"), figures.to_string()).unwrap();
        }
    }
}

#[test]
fn each_way_of_winning_is_a_win_in_its_file_with_the_figures_of_its_ending() {
    check("digs", by_digs, &[]);
    check("flags", by_flags, &[Remark::FinishingDigs]);
    check("chords", by_chords, &[]);
    check("automatic-flags", with_automatic_flags, &[Remark::MadeUpPath]);
    check("question-marks", with_question_marks, &[]);
    check("luck", by_luck, &[Remark::LuckyGuesses]);
    check("one-dig", in_one_dig, &[]);
    check("keys", by_keys, &[Remark::MadeUpPath]);
    check("undo", after_an_undo, &[]);
    check("kill", after_a_kill, &[Remark::MadeUpPath]);
    check("five-hours", after_five_hours, &[]);
    check("touch", by_touch_on_a_turned_board, &[]);
}

#[test]
fn each_of_a_day_s_games_has_a_file_name_of_its_own() {
    let mut driver = Driver::desktop();
    let mut names = HashSet::new();
    for _ in 0..3 {
        in_one_dig(&mut driver);
        assert!(names.insert(save(&mut driver, Text::ReplayEvf).name), "{names:?}");
        driver.go_home();
        driver.pass_time(1_000);
    }
}

#[test]
fn the_player_is_told_what_a_file_adds() {
    let mut driver = Driver::desktop();
    by_flags(&mut driver);
    driver.follow(&[Text::DetailsTitle, Text::ReplaySave]);
    driver.expect("the file adds the last digs");
}
