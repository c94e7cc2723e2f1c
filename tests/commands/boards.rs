//! `mines generate` and `mines stats`.

use crate::program::Home;
use serde_json::json;
use std::path::Path;

#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    let home = Home::new();
    let boards = home.run("mines generate --size 6x5 --mines 4 --count 2 --seed 1", "");
    assert_eq!(
        boards.text(),
        "*.....\n......\n.*.o..\n*.....\n*.....\n\n.**..*\n......\n...o..\n......\n*.....\n\n"
    );
    let fair = home.run("mines generate --level easy --no-guess --format code --seed 1", "");
    assert_eq!(fair.text(), "MGP33-MMRBA-M2Y9P-5S\n");
    let unseeded = || home.run("mines generate --level hard", "").out;
    assert_ne!(unseeded(), unseeded());
}

#[test]
fn the_first_dig_is_the_centre_or_as_given() {
    let home = Home::new();
    let dense = |first| home.run(&format!("mines generate --size 6x5 --mines 21{first}"), "");
    assert_eq!(dense("").text(), "******\n**...*\n**.o.*\n**...*\n******\n\n");
    assert_eq!(dense(" --first 1,3").text(), "******\n******\n...***\n.o.***\n...***\n\n");
}

#[test]
fn stats_reads_every_format_that_generate_writes() {
    let home = Home::new();
    let [text, code, mbf] = ["text", "code", "mbf"].map(|format| {
        let make = format!("mines generate --level hard --no-guess --count 3 --format {format}");
        home.run("mines stats -", home.run(&(make + " --seed 2"), "").out).json()
    });
    assert_eq!((text.len(), &code), (3, &text));
    for (mut with_first_dig, without) in text.into_iter().zip(mbf) {
        assert_eq!(with_first_dig["no_guess"].take(), true);
        assert!(with_first_dig["logic"].take().is_string());
        assert_eq!(without, with_first_dig);
    }
}

#[test]
fn stats_gives_each_field() {
    let ran = Home::new().run("mines stats -", ".*.*.\n.....\n..o..\n.....\n....*\n\n*..o\n...*\n");
    let first = json!({"width": 5, "height": 5, "mines": 3, "bbbv": 4, "openings": 1,
                       "islands": 3, "zini": 4, "no_guess": true, "logic": "patterns"});
    let second = json!({"width": 4, "height": 2, "mines": 2, "bbbv": 6, "openings": 0,
                        "islands": 1, "zini": 4, "no_guess": false, "logic": null});
    assert_eq!(ran.json(), [first, second]);
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause_and_keeps_earlier_answers() {
    let home = Home::new();
    std::fs::write(home.path("two.txt"), "*.\n..\n\n*.\n.x\n").unwrap();
    let ran = home.run("mines stats two.txt", "");
    ran.assert_told(1, "two.txt: line 5: \"x\" is not a square");
    assert!(ran.out.starts_with(b"{\"width\":2"));
    home.run("mines stats two.txt --language fi", "").assert_told(1, "two.txt: rivi 5: ");
    home.run("mines stats -", "").assert_told(1, "standard input: The file is empty");
}

#[test]
fn too_dense_a_no_guess_board_is_refused_with_the_limit() {
    for command in ["generate", "play"] {
        let ran = Home::new().run(&format!("mines {command} --size 9x9 --mines 70 --no-guess"), "");
        ran.assert_told(1, "The limit for this size is");
        assert!(ran.out.is_empty());
    }
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn real_boards_have_the_3bv_and_the_openings_of_their_replays() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/real-boards");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), folder.read_dir().unwrap().count());
    for row in &rows[1..] {
        let board = std::fs::read(folder.join(row[0])).unwrap();
        let found = Home::new().run("mines stats -", board).json();
        assert_eq!(found.len(), 1);
        for (field, expected) in rows[0].iter().zip(row).skip(1) {
            assert_eq!(found[0][field].to_string(), *expected, "{field} of {}", row[0]);
        }
    }
}
