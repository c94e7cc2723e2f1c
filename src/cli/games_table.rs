//! The history as CSV.

use crate::hunt::Variant;
use crate::records::{Detail, History};
use crate::text::{is_blank, printable};
use std::io::{self, Write};

const COLUMNS: [&str; 18] = [
    "id", "game", "finished", "name", "level", "result", "millis", "width", "height", "mines",
    "no_guess", "bbbv", "clicks", "rules", "score", "computer", "text", "unranked",
];

/// One line for each player of each game.
pub fn write(history: &History, out: &mut dyn Write) -> io::Result<()> {
    // Without a byte-order mark, Excel takes the text for Latin-1.
    out.write_all("\u{feff}".as_bytes())?;
    let mut table = csv::Writer::from_writer(out);
    table.write_record(COLUMNS)?;
    for entry in history.every_game() {
        let reasons: Vec<String> = entry.info.unranked.iter().map(ToString::to_string).collect();
        let common = [
            ("id", as_text(entry.id())),
            ("game", entry.kind().to_string()),
            ("finished", entry.finished.to_string()),
            ("text", entry.info.played_in_terminal.to_string()),
            ("unranked", as_text(&reasons.join(" "))),
        ];
        for own in cells(&entry.detail) {
            let cell = |column| common.iter().chain(&own).find(|(name, _)| *name == column);
            table.write_record(COLUMNS.map(|column| cell(column).map_or("", |(_, text)| text)))?;
        }
    }
    table.flush()
}

fn cells(detail: &Detail) -> Vec<Vec<(&'static str, String)>> {
    match detail {
        Detail::Mines(game) => vec![vec![
            ("name", as_text(&game.name.text)),
            ("level", game.level.to_string()),
            ("result", game.result.to_string()),
            ("millis", game.millis.to_string()),
            ("width", game.width.to_string()),
            ("height", game.height.to_string()),
            ("mines", game.mines.to_string()),
            ("no_guess", game.no_guess.to_string()),
            ("bbbv", game.bbbv.to_string()),
            ("clicks", game.clicks.to_string()),
        ]],
        Detail::Hunt(game) => vec![vec![
            ("name", as_text(&game.name.text)),
            (
                "level",
                match game.variant {
                    Variant::Free(size) => size.to_string(),
                    Variant::Level(level) => level.number().to_string(),
                },
            ),
            ("millis", game.millis.to_string()),
            ("score", game.score.to_string()),
        ]],
        Detail::Yatzy(game) => Vec::from_iter(game.players.iter().map(|seat| {
            vec![
                ("name", as_text(&seat.name.text)),
                ("rules", game.rules.to_string()),
                ("score", seat.score.to_string()),
                ("computer", seat.computer.map(|skill| skill.to_string()).unwrap_or_default()),
            ]
        })),
    }
}

/// An apostrophe keeps a spreadsheet from running a cell as a formula. Where semicolons part the
/// cells, as in Finland, one could also start in the middle of a name.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|letter| is_blank(letter) || letter == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    printable(name).split_inclusive(';').map(guard).collect()
}
