//! What holds for every command: help, options, exit statuses and pipes.

use crate::program::{Home, ONE_DIG_BOARD, Ran, WINNING_DIG};

/// Each command with arguments that work, and its input.
const COMMANDS: [(&str, &str, &str); 12] = [
    ("mines generate", "--level easy --count 99999999999", ""),
    ("mines stats", "-", ONE_DIG_BOARD),
    ("mines analyse", "-", "mines 1\n1?\n"),
    ("mines autoplay", "--level easy --games 1", ""),
    ("mines play", "--level easy", ""),
    ("yatzy score", "12366", ""),
    ("yatzy advise", "--rules forced -", POSITION),
    ("yatzy solve", "--rules forced", ""),
    ("yatzy autoplay", "--rules forced --player easy --games 1", ""),
    ("yatzy play", "--json", ""),
    ("records export", "--format csv", ""),
    ("records import", "-", r#"{"version": 1, "games": []}"#),
];
const POSITION: &str = r#"{"filled": [], "upper_sum": 0, "dice": "12366", "throws_left": 2}"#;

#[test]
fn every_level_has_help_with_the_common_options() {
    let home = Home::new();
    for level in ["", "mines", "yatzy", "records"].into_iter().chain(COMMANDS.map(|it| it.0)) {
        let help = home.run(format!("{level} --help").trim(), "");
        for part in ["--data-dir", "--seed", "--language", "--window", "--start"] {
            assert!(help.text().contains(part), "{level} lacks {part}");
        }
        assert!(help.text().replace(".exe", "").contains(&format!("Usage: pipsweeper {level}")));
    }
    let version = concat!("pipsweeper ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(home.run("--version", "").text(), version);
    assert!(!home.path("data").exists());
}

#[test]
fn options_go_before_between_or_after() {
    let home = Home::new();
    let options = "--seed 7 --language fi --window 800x600 --start yatzy --data-dir other";
    let [before, between, after] = [
        format!("{options} mines play --level easy"),
        format!("mines {options} play --level easy"),
        format!("mines play --level easy {options}"),
    ]
    .map(|arguments| home.run(&arguments, "dig 4 4\n"));
    assert!(before.text().starts_with("Miinaharava"));
    assert_eq!([between.text(), after.text()], [before.text(); 2]);
    home.run("mines play --board - --data-dir other", [ONE_DIG_BOARD, WINNING_DIG].concat()).text();
    assert!(home.path("other").exists() && !home.path("data").exists());
}

#[test]
fn the_language_is_the_option_or_else_the_setting() {
    let home = Home::new();
    let finnish = r#"{"version": 1, "games": [], "current": {"settings": {"language": "fi"}}}"#;
    home.run("records import -", finnish).text();
    assert!(home.run("mines play --level easy", "").text().starts_with("Miinaharava"));
    assert!(home.run("mines play --level easy --language en", "").text().starts_with("Mines"));
}

#[test]
fn wrong_usage_is_status_2_and_names_the_cause() {
    let home = Home::new();
    for (arguments, cause) in [
        ("chess", "chess"),
        ("mines", "generate"),
        ("yatzy", "score"),
        ("records", "export"),
        ("--seed x mines", "--seed"),
        ("--language xx", "xx"),
        ("--window 0x0", "1280x720"),
        ("--start chess", "yatzy"),
        ("mines generate", "--level"),
        ("mines generate --level custom", "hard"),
        ("mines generate --size 9x9", "--mines"),
        ("mines generate --level easy --mines 5", "--mines"),
        ("mines generate --size 4x9 --mines 1", "from 5 to 100"),
        ("mines generate --size 101x9 --mines 1", "from 5 to 100"),
        ("mines generate --size 9x9 --mines 0", "from 1 to 72"),
        ("mines generate --size 9x9 --mines 73", "from 1 to 72"),
        ("mines generate --level easy --first 9,0", "8,8"),
        ("mines stats", "FILE"),
        ("mines play", "--board"),
        ("mines play --level easy --board x", "--board"),
        ("mines play --board x --no-guess", "--no-guess"),
        ("yatzy score 1 --rules poker", "american"),
        ("yatzy play --players a,b,c,d,e,f,g", "one to 6"),
        ("yatzy play --players a,,b", "empty"),
        ("yatzy play --players cpu:best", "cpu:perfect"),
        ("yatzy play --players abcdefghijklmnopq", "16"),
        ("records export --format xml", "csv"),
    ] {
        let ran = home.run(arguments, "");
        ran.assert_told(2, cause);
        assert!(ran.out.is_empty(), "{arguments}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_status_1_and_is_named() {
    let home = Home::new();
    std::fs::create_dir(home.path("folder")).unwrap();
    for command in
        ["mines stats", "mines analyse", "mines play --board", "yatzy advise", "records import"]
    {
        for file in ["absent", "folder"] {
            let ran = home.run(&format!("{command} {file}"), "");
            ran.assert_told(1, &format!("pipsweeper: {file}: Cannot be read"));
        }
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let home = Home::new();
    for (name, arguments, input) in COMMANDS.into_iter().chain([("mines", "--help", "")]) {
        let mut command = home.command(&format!("{name} {arguments}"));
        command.stdout(std::io::pipe().unwrap().1);
        assert_eq!(Ran::of(command, input.as_bytes()).text(), "", "{name}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_status_1_in_every_command() {
    let home = Home::new();
    for (name, arguments, input) in COMMANDS {
        let mut command = home.command(&format!("{name} {arguments}"));
        command.stdout(std::fs::File::create("/dev/full").unwrap());
        Ran::of(command, input.as_bytes()).assert_told(1, "Cannot write the result");
    }
}

#[test]
fn a_typed_command_with_a_word_too_many_is_told_how_it_is_written() {
    let home = Home::new();
    for (game, commands) in [
        ("mines play --level easy", "hint help board brief quit"),
        ("yatzy play", "hint card throw"),
        ("hunt play --level 1", "hint card undo"),
    ] {
        for command in commands.split(' ') {
            let ran = home.run(&format!("{game} --json"), format!("{command} now\n"));
            assert_eq!(ran.json()[1]["error"], format!("Write it as: {command}"));
        }
    }
}
