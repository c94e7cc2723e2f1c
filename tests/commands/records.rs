//! `records export` and `records import`, and names wherever they are printed.

use crate::program::{Home, ONE_DIG_BOARD, WINNING_DIG};
use crate::yatzy_play::whole_game;
use pipsweeper::internals::text::steers_terminal;
use serde_json::json;

fn played() -> Home {
    let home = Home::new();
    home.run("mines play --board -", [ONE_DIG_BOARD, WINNING_DIG].concat()).text();
    home.run("yatzy play --players Aino", whole_game()).text();
    home
}

#[test]
fn an_export_lists_the_games_oldest_first_and_imports_once() {
    let export = played().export();
    let other = Home::new();
    let games = &export["games"];
    let kinds = json!([export["version"], games[0]["game"], games[1]["game"]]);
    assert_eq!(kinds, json!([1, "mines", "yatzy"]));
    assert_ne!(games[0]["id"], games[1]["id"]);
    chrono::DateTime::parse_from_rfc3339(games[0]["finished"].as_str().unwrap()).unwrap();
    for added in [2, 0] {
        let ran = other.run("records import -", format!("{export:#}"));
        assert_eq!(ran.json(), [json!({"added": added})]);
        assert_eq!(other.export(), export);
    }
}

#[test]
fn an_import_needs_only_the_promised_fields() {
    let home = Home::new();
    let games = json!([
        {"id": "b", "game": "yatzy", "finished": "2026-01-01T11:00:00Z", "rules": "forced",
         "players": [{"name": "Aino", "score": 120}], "mood": "good"},
        {"id": "a", "game": "mines", "finished": "2026-01-01T12:00:00+02:00", "level": "hard",
         "result": "won", "millis": 99000},
    ]);
    home.run("records import -", json!({"version": 1, "games": games}).to_string()).text();
    assert_eq!(
        home.run("records export --format csv", "").text(),
        "\u{feff}id,game,finished,name,level,result,millis,width,height,mines,no_guess,bbbv,clicks,rules,\
         score,computer,text,unranked\n\
         a,mines,2026-01-01T10:00:00.000Z,,hard,won,99000,30,16,99,false,0,0,,,,false,\n\
         b,yatzy,2026-01-01T11:00:00.000Z,Aino,,,,,,,,,,forced,120,,false,\n"
    );
}

#[test]
fn a_failed_import_changes_nothing() {
    let home = played();
    let good = format!("{:#}", played().export());
    let stored = || home.data_files();
    let before = (stored(), home.export());
    let deep = format!(r#"{{"version": 1, "games": [], "x": {}"#, "[".repeat(100_000));
    for (file, cause) in [
        ("", "is empty"),
        ("[1, 2]", "not a JSON export"),
        (home.run("records export --format csv", "").text(), "CSV"),
        ("{}", "version"),
        (&good[..good.len() - 30], "is cut short"),
        ("{\n\"version\": 1,\n}", "line 3: The export is not valid JSON at column 1"),
        (&good.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (&good.replace("\"game\": \"yatzy\"", "\"game\": \"chess\""), "chess"),
        (&good.replace("\"finished\": \"2", "\"finished\": \"x"), "RFC 3339"),
        (&deep, "is cut short"),
        (&good.replace("\"games\": [", "\"games\": [0,"), "expected an object"),
    ] {
        home.run("records import -", file).assert_told(1, cause);
    }
    std::fs::File::create(home.path("huge.json")).unwrap().set_len((32 << 30) + 1).unwrap();
    home.run("records import huge.json", "").assert_told(1, "limit of 32768 MiB");
    assert_eq!((stored(), home.export()), before);
}

#[test]
fn a_command_that_only_reads_writes_nothing() {
    let home = Home::new();
    home.export();
    assert!(!home.path("data").exists());
    std::fs::create_dir(home.path("data")).unwrap();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records/version-2/data");
    for file in std::fs::read_dir(released).unwrap().flatten() {
        std::fs::copy(file.path(), home.path("data").join(file.file_name())).unwrap();
    }
    let before = home.data_files();
    let games = home.export()["games"].take();
    let game = games.as_array().unwrap().iter().find(|game| game["pointer"].is_string()).unwrap();
    home.run(&format!("records replay {} --to rawvf", game["id"].as_str().unwrap()), "").text();
    home.run("records export --format csv", "").text();
    assert_eq!(home.data_files(), before);
}

#[test]
fn a_game_is_deleted_by_its_id_and_comes_back_from_an_export() {
    let home = played();
    let export = home.export();
    let id = export["games"][0]["id"].as_str().unwrap();
    assert_eq!(home.run(&format!("records delete {id}"), "").json(), [json!({"deleted": id})]);
    assert_eq!(home.export()["games"], json!([export["games"][1]]));
    home.run(&format!("records delete {id}"), "").assert_told(1, id);
    assert_eq!(home.run("records import -", export.to_string()).json(), [json!({"added": 1})]);
}

#[test]
fn names_stay_text_and_are_stored_whole() {
    let names = ["=1+1", "-2;@A1", "\"+3\"", "a\u{1b}[2J\u{9b}\u{7}\r\nb", "\u{202e}å💣", "{name}"];
    let home = Home::new();
    let turns = whole_game();
    let turns: Vec<&str> = turns.split_inclusive('\n').collect();
    let lines: String = turns.chunks(3).map(|turn| turn.concat().repeat(names.len())).collect();
    let play = format!("yatzy play --players {}", names.join(","));
    let as_table = "records export --format csv";
    for command in [&play, &format!("{play} --json"), "records export", as_table] {
        let ran = home.run(command, &lines);
        assert!(!ran.text().replace('\n', "").contains(steers_terminal), "{command}");
    }
    let table = home.run(as_table, "").out;
    let rows = csv::Reader::from_reader(&table[..]).into_records().take(names.len());
    let cells: Vec<String> = rows.map(|row| row.unwrap()[3].into()).collect();
    assert_eq!(cells, ["'=1+1", "'-2;'@A1", "'\"+3\"", "a�[2J����b", "�å💣", "{name}"]);
    let players = home.export()["games"][0]["players"].take();
    assert_eq!(std::array::from_fn(|seat| players[seat]["name"].as_str().unwrap()), names);
}
