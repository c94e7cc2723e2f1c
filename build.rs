//! Turns the art and the language files into Rust, so that the compiler checks every key.

#[path = "build/assets/letters.rs"]
mod letters;
#[path = "build/assets/sprites.rs"]
mod sprites;
#[path = "src/ui/tables.rs"]
#[allow(dead_code, reason = "the game reads the rest")]
mod tables;
#[path = "build/assets/texts.rs"]
mod texts;

use nanoserde::SerJson;
use std::error::Error;
use std::path::PathBuf;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let sheet = sprites::Sheet::pack()?;
    std::fs::write(out.join("sheet"), &sheet.pixels)?;
    std::fs::write(out.join("sheet.json"), sheet.index.serialize_json())?;
    std::fs::write(out.join("art.rs"), sheet.art_enum())?;
    std::fs::write(out.join("texts.rs"), texts::compile()?)?;
    std::fs::write(out.join("decompositions.rs"), letters::decompositions())?;
    Ok(())
}

/// `two-pairs` and `row.pair` become `TwoPairs` and `RowPair`.
fn camel_case(key: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    key.split(['.', '-', '_']).map(capitalised).collect()
}
