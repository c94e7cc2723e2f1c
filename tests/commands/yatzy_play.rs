//! `yatzy score` and `yatzy play`.

use crate::program::Home;
use serde_json::{Value, json};

#[rustfmt::skip]
const ROWS: [&str; 15] = [
    "ones", "twos", "threes", "fours", "fives", "sixes", "pair", "two-pairs", "three-kind",
    "four-kind", "small-straight", "large-straight", "full-house", "chance", "yatzy",
];

/// The lines of a whole game for one person.
pub fn whole_game() -> String {
    ROWS.map(|row| format!("throw\nhold 1 2 3 4 5\nscore {row}\n")).concat()
}

#[test]
fn score_gives_each_row_of_the_rule_set() {
    let home = Home::new();
    let score = |arguments: &str| home.run(&format!("yatzy score {arguments}"), "");
    let points = [1, 2, 3, 0, 0, 12, 12, 0, 0, 0, 0, 0, 0, 18, 0];
    assert_eq!(score("12366").json(), [Value::from_iter(ROWS.into_iter().zip(points))]);
    assert_eq!(score("555").json()[0]["three-kind"], 15);
    let american = &score("12334 --rules american").json()[0];
    assert_eq!((&american["small-straight"], american.get("pair")), (&json!(30), None));
    for dice in ["", "7", "0", "123456", "abc"] {
        score(dice).assert_told(1, "is not one to five dice");
    }
}

#[test]
fn a_turn_shows_every_field_and_upper_first_counts_the_held_dice() {
    let lines = "throw\nhold 1 3\nthrow\nscore twos\n";
    let replies = Home::new().run("yatzy play --players Aino,Eero --json --seed 1", lines).json();
    let card = |name| json!({"name": name, "rows": {}, "bonus": null, "total": 0});
    let mut expected = json!({"state": "playing", "player": 0, "dice": "", "held": [],
                              "throws_left": 3, "cards": [card("Aino"), card("Eero")]});
    assert_eq!(replies[0], expected);
    let table = |reply: &Value| json!([reply["dice"], reply["held"], reply["throws_left"]]);
    assert_eq!(table(&replies[1]), json!(["25623", [], 2]));
    assert_eq!(table(&replies[3]), json!(["25624", [1, 3], 1]));
    expected["player"] = json!(1);
    expected["cards"][0]["rows"] = json!({"twos": 2});
    expected["cards"][0]["total"] = json!(2);
    assert_eq!(replies[4], expected);
}

#[test]
fn a_refused_line_changes_nothing_and_the_game_goes_on() {
    let home = Home::new();
    let mut talk = home.talk("yatzy play --json", "");
    let stages: [(&str, &[&str]); 5] = [
        ("board", &["score ones", "hold 1", "", "roll", "throw 2"]),
        ("throw", &["hold 0", "hold 6", "hold x", "score", "score sevens", "score chance"]),
        ("hold 1 2 3 4 5", &["throw"]),
        ("score ones\nthrow", &["score ones"]),
        ("throw\nthrow", &["throw", "hold 1"]),
    ];
    for (accepted, refused) in stages {
        for line in accepted.lines() {
            assert_eq!(talk.say(&format!("{line}\n")).get("error"), None, "{line}");
        }
        let before = talk.reply.clone();
        for line in refused {
            let mut reply = talk.say(&format!("{line}\n")).clone();
            assert!(reply.as_object_mut().unwrap().remove("error").is_some(), "{line}");
            assert_eq!(reply, before);
        }
    }
}

#[test]
fn a_game_with_computers_ends_and_is_stored() {
    let home = Home::new();
    let command = "yatzy play --rules forced --players cpu:easy,Äijä,cpu:perfect --json";
    let replies = home.run(command, whole_game()).json();
    let (last, earlier) = replies.split_last().unwrap();
    assert!(earlier.iter().all(|reply| reply["player"] == 1 && reply["state"] == "playing"));
    assert_eq!(last["state"], "over");
    let game = &home.export()["games"][0];
    assert_eq!((&game["rules"], game.get("unranked")), (&json!("forced"), None));
    for (seat, name) in ["cpu:easy", "Äijä", "cpu:perfect"].into_iter().enumerate() {
        let card = &last["cards"][seat];
        let stored = &game["players"][seat];
        let points = ROWS.iter().map(|row| &card["rows"][row]).chain([&card["bonus"]]);
        assert_eq!(card["total"], points.map(|it| it.as_u64().unwrap()).sum::<u64>());
        assert_eq!((&stored["name"], &stored["score"]), (&json!(name), &card["total"]));
    }
}

#[test]
fn typing_what_the_hints_say_plays_as_the_perfect_computer_does() {
    let home = Home::new();
    let mut talk = home.talk("yatzy play --json --seed 3", "");
    while talk.reply["state"] == "playing" {
        let hint = talk.say("hint\n")["hint"].as_str().unwrap().to_owned();
        let commands = hint.split_once("Type: ").map_or("throw.", |(_, rest)| rest);
        for command in commands.split('.').next().unwrap().split(", ") {
            assert_eq!(talk.say(&format!("{command}\n")).get("error"), None, "{hint}");
        }
    }
    let computer = home.run("yatzy play --json --seed 3 --players cpu:perfect", "").json();
    assert_eq!(computer[0]["cards"][0]["rows"], talk.reply["cards"][0]["rows"]);
    assert_eq!(home.export()["games"][0]["unranked"], json!(["seed", "hint"]));
}

#[test]
fn text_tells_a_whole_game_in_both_languages() {
    let home = Home::new();
    let lines = "help\ncard\nboard\n".to_owned() + &whole_game();
    let english = home.run("yatzy play --players Aino", &lines);
    assert!(english.text().contains("Aino, turn 15 of 15."));
    assert!(english.text().contains("Aino is number 1 in the high scores of text games."));
    let finnish = home.run("yatzy play --players Aino,cpu:normal --language fi", &lines);
    assert!(finnish.text().contains("Täyskäsi") && !finnish.text().contains(['?', '{']));
}
