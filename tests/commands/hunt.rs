//! The `hunt` commands, and Dice Hunt in matches and exports.

use crate::program::Home;
use serde_json::{Value, json};

/// A generated field's moves, each as a line.
pub fn solution(field: &Value) -> Vec<String> {
    field["solution"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{}\n", it.as_str().unwrap()))
        .collect()
}

fn first_field(home: &Home, choice: &str) -> Value {
    home.run(&format!("hunt generate {choice}"), "").json().remove(0)
}

#[test]
fn the_first_generated_field_is_the_one_that_is_played_and_its_solution_gives_par() {
    let home = Home::new();
    for choice in ["--size small --seed 5", "--size large --seed 5", "--level 2", "--level 60"] {
        let field = first_field(&home, choice);
        let states =
            home.run(&format!("hunt play --json {choice}"), solution(&field).concat()).json();
        let [x, y] = [0, 1].map(|axis| field["start"][axis].as_u64().unwrap() as usize);
        assert_eq!(
            (&states[0]["state"], &states[0]["numbers"][y][x]),
            (&json!("playing"), &json!(0))
        );
        assert_eq!(states[0]["hand"], field["hand"]);
        let last = states.last().unwrap();
        assert_eq!((&last["state"], &last["saved"]), (&json!("over"), &json!(true)));
        assert_eq!(
            (&last["score"], &last["par"], &last["mistakes"]),
            (&field["par"], &field["par"], &json!(0))
        );
        for row in field["card"].as_array().unwrap() {
            assert!(states[0]["card"][row.as_str().unwrap()].is_null());
            assert!(last["card"][row.as_str().unwrap()].as_u64() > Some(0));
        }
    }
    let games = home.export()["games"].take();
    assert_eq!((&games[1]["size"], &games[1]["unranked"]), (&json!("large"), &json!(["seed"])));
    assert_eq!((&games[3]["game"], &games[3]["path_level"]), (&json!("hunt"), &json!(60)));
    assert_eq!(home.run("records export --format csv", "").text().matches(",hunt,").count(), 4);
    assert_eq!(home.run("hunt generate --size small --count 3", "").json().len(), 3);
}

#[test]
fn a_mistake_costs_five_and_a_wrong_line_nothing() {
    let home = Home::new();
    let take = solution(&first_field(&home, "--level 1")).remove(0);
    let square = take["take ".len()..take.len() - 3].to_owned();
    let mut talk = home.talk("hunt play --level 1 --json", "");
    for (line, cause) in [
        ("dig 9 9", "outside"),
        ("take 1 1 7", "FACE"),
        ("mark 1", "mark X Y"),
        ("score pair", "not on this card"),
        ("score yatzy", "five dice"),
        ("dig 0 0", "already open"),
        ("undo", "no move"),
    ] {
        assert!(
            talk.say(&format!("{line}\n"))["error"].as_str().unwrap().contains(cause),
            "{line}"
        );
    }
    assert_eq!(talk.say(&format!("dig {square}\n"))["score"], -5);
    assert!(talk.say("hint\n")["hint"].as_str().unwrap().contains(take.trim()));
    assert_eq!(talk.say(&take)["hand"].as_array().unwrap().len(), 5);
    assert_eq!(talk.say("score Yatzy\n")["score"], 45);
    for wrong in [
        "generate",
        "play",
        "play --level 61",
        "play --size small --level 1",
        "generate --level 1 --count 2",
    ] {
        assert_eq!(home.run(&format!("hunt {wrong}"), "").status, Some(2), "{wrong}");
    }
}

#[test]
fn a_killed_hunt_goes_on_where_it_was() {
    let home = Home::new();
    let moves = solution(&first_field(&home, "--size small --seed 1"));
    let mut talk = home.talk("hunt play --size small --seed 1 --json", "");
    for line in &moves[..5] {
        talk.say(line);
    }
    talk.child.kill().unwrap();
    let states = home.run("hunt play --continue --json", moves[5..].concat()).json();
    assert_eq!(states[0], talk.reply);
    assert_eq!(states.last().unwrap()["score"], states[0]["par"]);
    home.run("hunt play --continue", "").assert_told(1, "no unfinished");
}

#[test]
fn two_people_hunt_on_one_field_by_links() {
    let [host, guest] = [Home::new(), Home::new()];
    let field = first_field(&host, "--size small --seed 2");
    let moves = solution(&field);
    let made = host.run("match new hunt --size small --seed 2 --name Aino", "").json().remove(0);
    let id = made["id"].as_str().unwrap();
    guest.run("match open - --name Bo", made["link"].as_str().unwrap()).text();
    let play = format!("hunt play --match {id} --json");
    guest.run(&play, moves[..3].concat() + "undo\nquit\n").text();
    guest.run(&play, moves[2..].concat()).text();
    host.run(&play, moves.concat()).text();
    let answer = guest.run(&format!("match link {id}"), "").json().remove(0);
    let shown = host.run("match open -", answer["link"].as_str().unwrap()).json().remove(0);
    assert_eq!(shown["game"], "hunt");
    for line in shown["table"].as_array().unwrap() {
        assert_eq!(line["result"], field["par"]);
        assert_eq!(line["marks"], if line["name"] == "Bo" { json!(["undo"]) } else { json!([]) });
    }
    host.run(&format!("yatzy play --match {id}"), "").assert_told(1, "another game");
}

#[test]
fn a_score_below_zero_stands_in_a_match_as_it_is() {
    let home = Home::new();
    let field = first_field(&home, "--size small --seed 7");
    let rows = field["rows"].as_array().unwrap();
    let die =
        |(y, row): (usize, &serde_json::Value)| Some((row.as_str()?.find(|it| it != '.')?, y));
    let (x, y) = rows.iter().enumerate().find_map(die).unwrap();
    let made = home.run("match new hunt --size small --seed 7 --name Aino", "").json().remove(0);
    let id = made["id"].as_str().unwrap();
    let moves = format!("dig {x} {y}\n").repeat(20) + &solution(&field).concat();
    home.run(&format!("hunt play --match {id} --json"), moves).text();
    let shown = home.run(&format!("match show {id}"), "").json().remove(0);
    assert_eq!(shown["table"][0]["result"], field["par"].as_i64().unwrap() - 100);
}
