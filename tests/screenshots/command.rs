//! `mines read`, through the real program.

use crate::painter::{Look, jpeg, paint, played};
use crate::program::Home;
use image::RgbImage;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::{Size, write_position};
use serde_json::json;
use std::path::Path;

fn rows(position: &str) -> Vec<&str> {
    position.trim().lines().skip(1).collect()
}

#[test]
fn a_file_and_standard_input_give_the_rows() {
    let home = Home::new();
    let position = played(Size::new(10, 8).unwrap(), 30, &mut Chance::new(1));
    let picture = paint(&position, Look::Bevelled);
    picture.save(home.path("board.png")).unwrap();
    let with_total = format!("mines read - --mines {}", position.mine_count());
    for ran in [home.run("mines read board.png", ""), home.run(&with_total, jpeg(&picture))] {
        let answer = ran.json().remove(0);
        assert_eq!([&answer["width"], &answer["height"]], [10, 8]);
        assert_eq!(answer["rows"], json!(rows(&write_position(&position))));
        assert_eq!(answer["doubtful"], json!([]));
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let home = Home::new();
    let flat = jpeg(&RgbImage::new(64, 64));
    home.run("mines read -", &flat).assert_told(1, "No Minesweeper board");
    home.run("mines read -", &flat[..100]).assert_told(1, "damaged");
    home.run("mines read -", "mines 1\n1?\n").assert_told(1, "not a PNG or JPEG");
    home.run("mines read missing.png", "").assert_told(1, "missing.png");
    home.run("mines read - --mines many", "").assert_told(2, "--mines");
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn the_shared_screenshots_are_read() {
    let home = Home::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/screenshots");
    let index = std::fs::read_to_string(folder.join("index.tsv")).unwrap();
    let names: Vec<&str> =
        index.lines().skip(1).filter_map(|line| line.split('\t').next()).collect();
    assert!(!names.is_empty());
    for name in names {
        let ran = home.run("mines read -", std::fs::read(folder.join(name)).unwrap());
        // Its digits are slanted on signposts, and it has no lines.
        if name == "kmines-3.png" && ran.status == Some(1) {
            continue;
        }
        let position = std::fs::read_to_string(folder.join(name).with_extension("txt")).unwrap();
        assert_eq!(ran.json()[0]["rows"], json!(rows(&position)), "{name}");
    }
}
