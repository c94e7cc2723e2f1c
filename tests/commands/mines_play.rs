//! `mines play`.

use crate::program::{Home, ONE_DIG_BOARD, WINNING_DIG};
use serde_json::{Value, json};

const BOARD: &str = ".*.*.\n.....\n..o..\n.....\n....*\n\n";

fn play(home: &Home, lines: &str) -> Vec<Value> {
    std::fs::write(home.path("board.txt"), BOARD).unwrap();
    home.run("mines play --board board.txt --json", lines).json()
}

#[test]
fn a_game_is_won_with_digs_flags_and_chords_and_is_stored() {
    let home = Home::new();
    let replies = play(&home, "dig 2 2\nflag 1 0\nchord 1 1\nDIG 4,0\ndig 0 0\n");
    assert_eq!(replies.len(), 5);
    assert_eq!(replies[0], json!({"state": "playing", "rows": vec!["?????"; 5], "mines_left": 3}));
    let rows = ["?F???", "11211", "00000", "00011", "0001?"];
    assert_eq!(replies[2], json!({"state": "playing", "rows": rows, "mines_left": 2}));
    assert_eq!(replies[3]["rows"][0], "1F2??");
    assert_eq!((&replies[4]["state"], &replies[4]["saved"]), (&json!("won"), &json!(true)));
    let game = &home.export()["games"][0];
    let fields = ["game", "level", "result", "won_by", "text", "unranked"].map(|it| &game[it]);
    assert_eq!(json!(fields), json!(["mines", "custom", "won", "cleared", true, ["file"]]));
}

#[test]
fn on_a_given_board_the_first_dig_can_lose_and_shows_the_field() {
    let home = Home::new();
    let rows = ["1*2*1", "11211", "00000", "00011", "0001*"];
    let lost = json!({"state": "lost", "rows": rows, "mines_left": 3, "saved": true});
    assert_eq!(play(&home, "dig 1 0\n")[1], lost);
    assert_eq!(home.export()["games"][0]["result"], "lost");
}

#[test]
fn a_refused_line_changes_nothing_and_the_game_goes_on() {
    let home = Home::new();
    let long = "x".repeat(300_000);
    #[rustfmt::skip]
    let refused = [
        "", "jump", "dig", "dig 1", "dig a b", "dig 1 2 3", "dig 5 0", "dig -1 0", "dig 256 0",
        "dig 2 2", "dig 1 0", "flag 2 2", "chord 0 0", "chord 2 1", "hint 1", "\u{1b}[2J", &long,
    ];
    let mut replies = play(&home, &format!("dig 2 2\nflag 1 0\n{}\ndig 3 0\n", refused.join("\n")));
    let before = replies[2].clone();
    assert_eq!(replies.len(), refused.len() + 4);
    for (reply, line) in replies[3..].iter_mut().zip(refused) {
        assert!(reply.as_object_mut().unwrap().remove("error").is_some(), "{line:.20}");
        assert_eq!(*reply, before);
    }
    assert_eq!(home.export()["games"][0]["clicks"], 3);
}

#[test]
fn quitting_or_ending_the_input_stores_nothing() {
    let home = Home::new();
    assert_eq!(play(&home, "dig 2 2\nquit\ndig 1 0\n").len(), 3);
    assert_eq!(play(&home, "dig 2 2").len(), 2);
    assert_eq!(home.export()["games"], json!([]));
}

#[test]
fn the_board_and_the_moves_can_share_standard_input() {
    let ran = Home::new().run("mines play --board - --json", [ONE_DIG_BOARD, WINNING_DIG].concat());
    assert_eq!(ran.json()[1]["state"], "won");
}

#[test]
fn a_seed_deals_the_board_that_generate_makes_and_a_hint_is_noted() {
    let home = Home::new();
    let choice = "--level medium --no-guess --seed 5";
    let board = home.run(&format!("mines generate {choice} --first 0,15"), "");
    let mut talk = home.talk(&format!("mines play {choice} --json"), "");
    talk.say("dig 0 15\n");
    assert!(talk.say("hint\n")["hint"].as_str().unwrap().ends_with('.'));
    for (y, row) in board.text().lines().enumerate() {
        for (x, _) in row.match_indices('.') {
            if talk.reply["state"] == "playing" {
                talk.say(&format!("dig {x} {y}\n"));
            }
        }
    }
    assert_eq!(talk.reply["state"], "won");
    assert!(talk.child.wait().unwrap().success());
    let game = &home.export()["games"][0];
    let fields = ["level", "no_guess", "unranked"].map(|field| &game[field]);
    assert_eq!(json!(fields), json!(["medium", true, ["seed", "hint"]]));
}

#[test]
fn a_program_wins_a_no_guess_board_through_analyse_and_gets_a_best_time() {
    let home = Home::new();
    let mut solver = home.talk("mines analyse -", "mines 1\n1?\n\n");
    let mut game = home.talk("mines play --level medium --no-guess --json", "");
    game.say("dig 0 0\n");
    while game.reply["state"] == "playing" {
        let rows: Vec<String> = serde_json::from_value(game.reply["rows"].clone()).unwrap();
        let safe = &solver.say(&format!("mines 40\n{}\n\n", rows.join("\n")))["safe"][0];
        game.say(&format!("dig {} {}\n", safe[0], safe[1]));
    }
    let stored = &home.export()["games"][0];
    assert_eq!((&stored["result"], &stored["unranked"]), (&json!("won"), &Value::Null));
}

#[test]
fn text_starts_each_reply_with_sentences_and_can_do_without_the_picture() {
    let lines = "dig 2 2\nbrief\nflag 1 0\nlook 1 1\nrow 0\nchord 2 1\nquit\n";
    let ran = Home::new().run("mines play --board -", [BOARD, lines].concat());
    let replies: Vec<&str> = ran.text().trim_end().split("\n\n").skip(1).collect();
    let opened = "Squares opened: 19.\n    0 1 2 3 4\n 0  ? ? ? ? ?\n 1  1 1 2 1 1\n \
                  2  . . . . .\n 3  . . . 1 1\n 4  . . . 1 ?";
    let expected = [
        opened,
        "The board is now drawn only when you type board.",
        "Flag set on 1 0. Mines left: 2.",
        "Square 1 1: 1.\nHidden around it: 0 0, 2 0.\nFlags around it: 1 0.",
        "Row 0: hidden at 0; flag at 1; hidden from 2 to 4.",
        "The flags around square 2 1 do not equal its number.",
        "The game was left unfinished.",
    ];
    assert_eq!(replies, expected);
}
