//! Text games that are cut off, and `--continue`.

use crate::program::Home;
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::{GameKind, Slot, Store};
use pipsweeper::internals::session::{Dealer, Moment, YatzySession};
use pipsweeper::internals::yatzy::Rules;
use serde_json::json;

/// Three digs, at 0, 2 and 4, win it.
const BOARD: &str = ".*.*.\n\n";
const YATZY: &str = "--seed 5 yatzy play --rules maxi --players Aino,cpu:easy --json";

#[test]
fn a_game_goes_on_after_the_end_of_input_and_after_a_kill() {
    let home = Home::new();
    let first = home.run("mines play --board - --json", format!("{BOARD}dig 0 0\n")).json();

    let mut talk = home.talk("mines play --continue --json", "");
    assert_eq!(talk.reply, first[1]);
    talk.say("flag 1 0\n");
    talk.say("dig 2 0\n");
    talk.say("hint\n");
    talk.child.kill().unwrap();
    drop(talk);

    let last = home.run("mines play --continue --json", "dig 4 0\n").json();
    assert_eq!(last[0]["rows"], json!(["1F2??"]));
    assert_eq!((&last[1]["state"], &last[1]["saved"]), (&json!("won"), &json!(true)));
    let games = home.export()["games"].clone();
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!((&games[0]["paused"], &games[0]["text"]), (&json!(true), &json!(true)));
    assert_eq!(games[0]["unranked"], json!(["file", "hint"]));
    home.run("mines play --continue", "").assert_told(1, "no unfinished text game");
}

#[test]
fn yatzy_that_is_cut_off_after_each_line_ends_up_as_one_played_through() {
    let lines = ["throw\n", "hold 1 2\n", "throw\n", "score chance\n", "throw\n"];
    let whole = Home::new().run(YATZY, lines.concat()).json();
    let home = Home::new();
    home.run(YATZY, lines[0]).text();
    for (index, line) in lines.iter().enumerate().skip(1) {
        assert_eq!(home.run("yatzy play --continue --json", line).json(), whole[index..][..2]);
    }
    assert!(home.run("yatzy play --continue", "").text().contains("Dice: "));
}

#[test]
fn quit_discards_a_game_and_an_earlier_one_still_waits() {
    let home = Home::new();
    let earlier = home.run("mines play --board - --json", format!("{BOARD}dig 0 0\n")).json();
    home.run("mines play --level hard", "dig 5 5\nquit\n").text();
    home.run("mines play --level easy", "help\ndig 99 0\n").text();
    assert_eq!(home.run("mines play --continue --json", "quit\n").json()[0], earlier[1]);
    home.run("mines play --continue", "").assert_told(1, "no unfinished text game");
    assert_eq!(home.export()["games"], json!([]));
    home.run("mines play --continue --level easy", "").assert_told(2, "--continue");
}

#[test]
fn the_window_s_game_and_a_text_game_leave_each_other_alone() {
    let home = Home::new();
    let mut store = Store::new(open_storage(Some(&home.path("data"))), 0, Default::default());
    let mut records = store.load();
    let play = Dealer::new(None, 1).yatzy(&mut records, Rules::FORCED, Vec::new());
    let id = play.info.id.clone();
    YatzySession::start(play, &mut records, Moment::default());
    store.save(records.take_changes());

    home.run("yatzy play --continue", "").assert_told(1, "no unfinished text game");
    home.run(YATZY, "throw\n").text();
    let records = Store::new(open_storage(Some(&home.path("data"))), 1, Default::default()).load();
    assert_eq!(records.unfinished(GameKind::Yatzy, Slot::Ordinary).unwrap().id(), id);
    assert_eq!(records.current().last_played(GameKind::Yatzy).unwrap().id(), id);
    assert!(records.unfinished(GameKind::Yatzy, Slot::Text).is_some());
}

#[test]
fn of_two_copies_that_continue_one_game_the_one_behind_is_told() {
    let home = Home::new();
    home.run(YATZY, "throw\n").text();
    let mut behind = home.talk("yatzy play --continue --json", "");
    let ahead = home.run("yatzy play --continue --json", "score chance\nthrow\n").json();
    let reply = behind.say("hold 1\n");
    assert!(reply["error"].as_str().unwrap().contains("gone on"), "{reply}");
    assert_eq!((&reply["dice"], &reply["cards"]), (&ahead[2]["dice"], &ahead[2]["cards"]));
    drop(behind);

    home.run("mines play --board -", format!("{BOARD}dig 0 0\n")).text();
    let mut behind = home.talk("mines play --continue --json", "");
    home.run("mines play --continue", "dig 1 0\n").text();
    behind.send("dig 2 0\n");
    assert_eq!(behind.hear(), None);
    assert_eq!(behind.child.wait().unwrap().code(), Some(1));
}
