//! Reviews, puzzles and graded boards on the command line.

use crate::program::Home;
use serde_json::json;

#[test]
fn review_has_a_line_for_each_opening_move_after_the_first() {
    let lines =
        Home::new().run("mines review -", include_bytes!("../formats/samples/avf/won.avf")).json();
    assert_eq!(lines.len(), 6);
    let chord = json!({"time_ms": 590, "square": [1, 7], "wait_ms": 490});
    assert!(
        chord.as_object().unwrap().iter().all(|(name, value)| lines[1][name] == *value),
        "{}",
        lines[1]
    );
    assert_eq!(
        (&lines[0]["verdict"], &lines[0]["risk"], &lines[0]["logic"]),
        (&json!("guess"), &json!(0.25), &json!(null))
    );
}

#[test]
fn graded_boards_and_puzzles_are_read_back_as_what_they_are() {
    let home = Home::new();
    for grade in ["simple", "patterns", "deep"] {
        let boards = home
            .run(&format!("mines generate --level hard --no-guess --logic {grade} --count 2"), "");
        assert!(
            home.run("mines stats -", boards.text()).json().iter().all(|it| it["logic"] == grade)
        );
        let puzzles = home.run(&format!("mines puzzles --logic {grade} --count 5"), "");
        let answers = home.run("mines analyse -", puzzles.text()).json();
        assert!(answers.len() == 5 && answers.iter().all(|it| it["safe"] != json!([])));
    }
    home.run("mines generate --size 5x5 --mines 1 --no-guess --logic deep", "")
        .assert_told(1, "grade");
    home.run("mines generate --level easy --logic deep", "").assert_told(2, "--no-guess");
}
