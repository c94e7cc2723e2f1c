//! `yatzy advise`, `solve` and `autoplay`, as a script would use them.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(arguments: &[&str]) -> Child {
    let data = concat!(env!("CARGO_TARGET_TMPDIR"), "/yatzy-solver");
    let mut command = Command::new(env!("CARGO_BIN_EXE_pipsweeper"));
    command.args(["--data-dir", data, "--language", "en", "yatzy"]).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, the results and the messages.
fn run(arguments: &[&str], input: &str) -> (i32, Vec<Value>, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let results = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (output.status.code().unwrap(), results.collect(), String::from_utf8(output.stderr).unwrap())
}

fn number(object: &Value, field: &str) -> f64 {
    object[field].as_f64().unwrap()
}

fn opening() -> Value {
    json!({"filled": [], "upper_sum": 0, "dice": "33344", "throws_left": 2, "note": [1]})
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn advice_agrees_with_the_outside_answers() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/yatzy-positions.jsonl");
    let positions = std::fs::read_to_string(path).unwrap();
    let (status, answers, _) = run(&["advise", path], "");
    assert_eq!((status, answers.len()), (0, positions.lines().count()));
    for (line, answer) in positions.lines().zip(answers) {
        let position: Value = serde_json::from_str(line).unwrap();
        let expected = number(&answer, "expected");
        let best = position["best"].as_array().unwrap();
        assert!((expected - number(&position, "expected")).abs() < 1e-4, "{line}: {answer}");
        assert!(best.contains(&answer["action"]), "{line}: {answer}");
        for option in answer["options"].as_array().unwrap() {
            let tied = expected - number(option, "expected") < 1e-4;
            assert_eq!(tied, best.contains(&option["action"]), "{line}: {option}");
        }
    }
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn advice_under_house_rules_agrees_with_the_outside_answers() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/house-positions.jsonl");
    let positions = std::fs::read_to_string(path).unwrap();
    let (status, answers, _) = run(&["advise", path], "");
    assert_eq!((status, answers.len()), (0, positions.lines().count()));
    for (line, answer) in positions.lines().zip(answers) {
        let position: Value = serde_json::from_str(line).unwrap();
        assert!(
            (number(&answer, "expected") - number(&position, "expected")).abs() < 1e-3,
            "{line}: {answer}"
        );
        assert!(
            position["best"].as_array().unwrap().contains(&answer["action"]),
            "{line}: {answer}"
        );
        assert_eq!(answer["exact"], true);
    }
}

#[test]
fn advice_says_when_it_is_an_estimate() {
    let position = json!({"filled": [], "upper_sum": 0, "dice": "123456", "throws_left": 2});
    let (_, answers, _) = run(&["advise", "-", "--rules", "maxi"], &position.to_string());
    assert_eq!(
        (&answers[0]["action"], &answers[0]["exact"]),
        (&json!("score:full-straight"), &json!(false))
    );
}

#[test]
fn advise_answers_each_position_before_reading_the_next() {
    let mut child = start(&["advise", "-", "--rules", "forced"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut named = opening();
    named["rules"] = json!("upper-first");
    // Eleven keeps, and the rows that the order allows.
    for (position, action, rows) in [(opening(), "keep:", 1), (named, "keep:333", 6)] {
        writeln!(child.stdin.as_mut().unwrap(), "\r\n{position}\r").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["options"][0], json!({"action": action, "expected": answer["expected"]}));
        assert_eq!(answer["action"], action);
        assert_eq!(answer["options"].as_array().unwrap().len(), 11 + rows);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_position_is_refused_with_its_line_and_cause() {
    let changed = |field: &str, value: Value| {
        let mut position = opening();
        position[field] = value;
        position.to_string()
    };
    for (line, cause) in [
        (r#"{"dice": }"#.into(), "column 10"),
        ("[1]".into(), "one JSON object"),
        (changed("dice", Value::Null), r#"no "dice""#),
        (changed("dice", json!(12366)), "in quotes"),
        (changed("dice", json!("1236")), "five digits"),
        (changed("dice", json!("123666")), "five digits"),
        (changed("dice", json!("12367")), "from 1 to 6"),
        (changed("rules", json!("maxi")), "six in Maxi"),
        (changed("rules", json!("mini")), r#""mini""#),
        (changed("throws_left", json!(3)), "0, 1 or 2"),
        (changed("throws_left", json!(300)), "0, 1 or 2"),
        (changed("throws_left", json!(-1)), "from 0 up"),
        (changed("rule", json!("maxi")), r#""rule". Did you mean "rules""#),
        (changed("Yatzy-Scord", json!(true)), r#"Did you mean "yatzy_scored""#),
        (opening().to_string().replace("upper_sum", "upperSum"), r#"mean "upper_sum""#),
        (changed("upper_sum", json!(-1)), "add up to"),
        (changed("upper_sum", json!(1)), "add up to"),
        (changed("yatzy_scored", json!(true)), "is open"),
        (changed("filled", json!("ones")), "a list"),
        (changed("filled", json!(["sevens"])), r#"no row "sevens""#),
        (changed("filled", json!(["ones", "ones"])), "twice"),
        (changed("filled", json!(["pair"])), "before it"),
    ] {
        let (status, answers, message) = run(&["advise", "-"], &format!("{}\n{line}\n", opening()));
        assert_eq!((status, answers.len()), (1, 1), "{line}");
        assert!(message.to_lowercase().contains("line 2") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_without_a_position_is_refused() {
    for input in ["", "\n \r\n", "\u{feff}"] {
        let (status, answers, message) = run(&["advise", "-"], input);
        assert!(status == 1 && answers.is_empty() && message.contains("no position"), "{message}");
    }
}

#[test]
fn a_key_that_is_like_a_field_is_ignored_beside_that_field() {
    let mut position = opening();
    position["rules"] = json!("forced");
    let expected = run(&["advise", "-"], &position.to_string());
    position["rule"] = json!("my own note");
    assert_eq!((expected.0, run(&["advise", "-"], &position.to_string())), (0, expected));
}

#[test]
fn too_many_saved_throws_are_told_the_limit_of_that_card() {
    let advise = |throws_left| {
        let position = json!({
            "filled": ["ones", "pair"], "upper_sum": 0, "dice": "123456", "throws_left": throws_left
        });
        run(&["advise", "-", "--rules", "maxi"], &position.to_string())
    };
    assert_eq!(advise(6).0, 0);
    for throws_left in [7, 29, 1000] {
        let (status, _, message) = advise(throws_left);
        assert!(status == 1 && message.contains("at most 6 "), "{message}");
    }
}

#[test]
fn a_rival_s_saved_throws_count() {
    let advise = |rules, saved_throws| {
        let rival = json!({
            "filled": ["ones", "twos"], "upper_sum": 12, "total": 12, "saved_throws": saved_throws
        });
        let position = json!({
            "rules": rules, "filled": ["ones"], "upper_sum": 4, "total": 4, "dice": "123456",
            "throws_left": 2, "rivals": [rival]
        });
        run(&["advise", "--goal", "win", "-"], &position.to_string())
    };
    let [none, four] = [0, 4].map(|saved| number(&advise("maxi", saved).1[0], "win_chance"));
    assert!(four < none - 0.05, "{four} and {none}");
    assert!(advise("maxi", 5).2.contains("at most 4 "));
    assert!(advise("maxi,saved-throws=no", 1).2.contains("at most 0 "));
}

#[test]
fn a_duel_seats_two_to_six() {
    let duel = |seats| {
        let players = vec!["easy"; seats].join(",") + ",perfect";
        run(&["duel", "--players", &players, "--games", "20", "--seed", "1"], "")
    };
    let answer = &duel(5).1[0];
    let wins: Vec<u32> = serde_json::from_value(answer["wins"].clone()).unwrap();
    assert_eq!((wins.len(), wins.iter().max()), (6, wins.last()));
    assert_eq!(f64::from(wins.iter().sum::<u32>()) + number(answer, "ties"), 20.0);
    let alone = run(&["duel", "--players", "easy", "--games", "1"], "");
    for (status, _, message) in [alone, duel(6)] {
        assert!(status == 2 && message.contains("two to six"), "{message}");
    }
}

#[test]
fn a_position_reads_the_same_under_a_title_in_any_case_and_with_decimal_points() {
    let clean =
        r#"{"rules":"forced","filled":["ones"],"upper_sum":3,"dice":"12366","throws_left":2}"#;
    let typed = clean.to_uppercase().replace(":3", ":3.0").replace("ONES", " Ones ");
    let expected = run(&["advise", "-"], clean);
    assert_eq!(expected.1.len(), 1);
    assert_eq!(run(&["advise", "-"], &format!("My last game\n----\n{typed}")), expected);
    assert_eq!(run(&["advise", "-"], &clean.replace(":3", ":3.5")).0, 1);
    assert_eq!(run(&["advise", "-"], "Only a title\n").0, 1);
}

#[test]
fn solve_prints_the_mean_with_any_number_of_threads() {
    for threads in ["1", "3", "1000000"] {
        let (status, answers, _) = run(&["solve", "--threads", threads], "");
        assert_eq!((status, &answers[0]["rules"]), (0, &json!("upper-first")));
        assert!((number(&answers[0], "expected") - 202.712).abs() < 1e-3);
        assert!(number(&answers[0], "seconds") > 0.0);
    }
    assert_eq!(run(&["solve", "--threads", "0"], "").0, 2);
}

#[test]
fn autoplay_follows_the_seed() {
    let play = |games, seed| {
        let arguments = ["autoplay", "--player", "normal", "--games", games, "--seed", seed];
        run(&arguments, "").1.pop()
    };
    assert_eq!(play("20", "1"), play("20", "1"));
    assert_ne!(play("20", "1"), play("20", "2"));
    assert_eq!(play("0", "1"), None);
    let one = play("1", "1").unwrap();
    let two = play("2", "1").unwrap();
    assert_eq!((number(&one, "stddev"), number(&two, "games")), (0.0, 2.0));
    let spread = (number(&one, "mean") - number(&two, "mean")).abs() * 2_f64.sqrt();
    assert!(spread > 0.0 && (number(&two, "stddev") - spread).abs() < 1e-5);
}

#[test]
fn the_goal_of_winning_gives_chances_and_a_duel_counts_wins() {
    let mut position = opening();
    position["total"] = json!(0);
    let (status, _, message) = run(&["advise", "--goal", "win", "-"], &position.to_string());
    assert!(status == 1 && message.contains("rivals"), "{message}");
    position["rivals"] = json!([{"filled": ["sixes"], "upper_sum": 30, "total": 30}]);
    let (_, answers, _) = run(&["advise", "--goal", "win", "-"], &position.to_string());
    assert!(
        (0.1..0.5).contains(&number(&answers[0], "win_chance")) && answers[0]["expected"].is_null()
    );

    let (_, answers, _) =
        run(&["duel", "--players", "easy,champion", "--games", "30", "--seed", "1"], "");
    let [first, second] = [0, 1].map(|seat| answers[0]["wins"][seat].as_f64().unwrap());
    assert!(first < second && first + second + number(&answers[0], "ties") == 30.0);
}
