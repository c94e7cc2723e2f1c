//! `mines analyse` and `mines autoplay`, as a script meets them.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pipsweeper"));
    command.args(["--language", "en", "mines"]).args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: &str) -> Output {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn answer(arguments: &str, input: &str) -> Value {
    let output = run(arguments, input);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn analyse_gives_every_field_and_trusts_no_flag() {
    let position = "mines 2\n1?1F??\n";
    let mut expected = json!({
        "safe": [[3, 0]], "mines": [[1, 0]], "exact": true,
        "probabilities": [[null, 1, null, 0, 0.5, 0.5]],
    });
    assert_eq!(answer("analyse --odds-only -", position), expected);
    let full = answer("analyse -", position);
    assert!(full["hint"].as_str().unwrap().contains("That flag is wrong"));
    expected["best"] = json!([3, 0]);
    expected["hint"] = full["hint"].clone();
    expected["steps"] = json!([
        {
            "numbers": [[0, 0]], "safe": [], "mines": [[1, 0]], "groups": [], "uses_count": false,
            "text": "The 1 has only one square for its mine, so the mine is there.",
        },
        {
            "numbers": [[2, 0]], "safe": [[3, 0]], "mines": [], "groups": [], "uses_count": false,
            "text": "A number that is full: The 1 already has its mine, so its other neighbours are safe. That flag is wrong.",
        },
    ]);
    assert_eq!(full, expected);
    assert!(
        answer("analyse - --language fi", position)["hint"].as_str().unwrap().contains("Lippu")
    );
}

#[test]
fn what_a_proof_only_supposes_is_never_listed_as_safe_or_as_a_mine() {
    let puzzles = start("puzzles --logic deep --count 20 --seed 1").wait_with_output().unwrap();
    let mut supposed = 0;
    for position in String::from_utf8(puzzles.stdout).unwrap().trim().split("\n\n") {
        let full = answer("analyse -", &format!("{position}\n"));
        for step in full["steps"].as_array().unwrap() {
            for list in ["safe", "mines"] {
                let certain = full[list].as_array().unwrap();
                assert!(step[list].as_array().unwrap().iter().all(|it| certain.contains(it)));
            }
            supposed += usize::from(step["supposed"].is_object());
        }
    }
    assert!(supposed > 0);
    assert_eq!(answer("analyse -", "mines 1\n?1?\n")["steps"], json!([]));
}

#[test]
fn best_is_a_safe_square_and_null_at_the_end() {
    assert_eq!(answer("analyse -", "mines 2\n1?1???\n")["best"], json!([3, 0]));
    assert_eq!(answer("analyse -", "mines 1\n1?\n")["best"], Value::Null);
}

#[test]
fn analyse_answers_each_position_before_the_next_is_sent() {
    let mut child = start("analyse -");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, safe) in [("mines 1\n1??\n\n", 2), ("mines 1\n??1\n\nmines 1\n", 0), ("1??\n\n", 2)]
    {
        input.write_all(sent.as_bytes()).unwrap();
        let answer: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["safe"], json!([[safe, 0]]));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_impossible_position_is_bad_input_and_keeps_the_answers_before_it() {
    let output = run("analyse --odds-only -", "mines 1\n1?\n\nmines 2\n?1?\n\n");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stdout.lines().count(), 1);
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(" 4") && message.contains("No arrangement"), "{message}");
}

#[test]
fn autoplay_wins_easy_about_as_often_as_the_best_published_solver() {
    let result = answer("autoplay --level easy --first 2,2 --games 2000 --seed 1", "");
    assert_eq!(result["games"], 2000);
    // 97.17%, give or take three standard errors.
    assert!((1921..=1966).contains(&result["wins"].as_u64().unwrap()), "{result}");
    assert_eq!(run("autoplay --level easy --first 9,0 --games 1", "").status.code(), Some(2));
}
