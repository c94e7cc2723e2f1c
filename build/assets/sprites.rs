//! Packs the text grids of `assets/art` into the sprite sheet, for `src/ui/sprites.rs`.

use crate::tables::{ColourRow, SheetIndex, SpritePlace};
use crate::{Fallible, camel_case};
use std::collections::BTreeMap;
use std::fs;

const SHEET_WIDTH: usize = 256;

/// Rows of palette indices.
type Grid = Vec<Vec<u8>>;

pub struct Sheet {
    pub pixels: Vec<u8>,
    pub index: SheetIndex,
}

impl Sheet {
    /// Lays the sprites on shelves, the tallest first.
    pub fn pack() -> Fallible<Self> {
        let mut art = Vec::from_iter(read_art()?);
        art.sort_by_key(|(_, grid)| std::cmp::Reverse(grid.len()));
        let mut pixels = Vec::new();
        let mut sprites = Vec::new();
        let mut x = SHEET_WIDTH;
        let mut y = 0;
        for (name, grid) in art {
            let w = grid.first().map_or(0, Vec::len);
            let h = grid.len();
            if !(1..=SHEET_WIDTH).contains(&w) || grid.iter().any(|row| row.len() != w) {
                return Err(
                    format!("{name} needs rows of one length, from 1 to {SHEET_WIDTH}").into()
                );
            }
            if x + w > SHEET_WIDTH {
                x = 0;
                y = pixels.len() / SHEET_WIDTH;
                pixels.resize((y + h) * SHEET_WIDTH, 0);
            }
            for (row, line) in grid.iter().enumerate() {
                pixels[(y + row) * SHEET_WIDTH + x..][..w].copy_from_slice(line);
            }
            sprites.push(SpritePlace { name, x, y, w, h });
            x += w;
        }
        sprites.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { pixels, index: SheetIndex { width: SHEET_WIDTH, sprites } })
    }

    /// An enum of the pictures, each with its place in the index. The font's letters are left out.
    pub fn art_enum(&self) -> String {
        let mut code =
            String::from("#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Art {\n");
        for (place, SpritePlace { name, .. }) in self.index.sprites.iter().enumerate() {
            if !name.starts_with('\'') {
                code += &format!("{} = {place},\n", camel_case(name));
            }
        }
        code + "}\n"
    }
}

/// A line `@ name name …` is followed by the grids, side by side. `;` begins a comment.
fn read_art() -> Fallible<BTreeMap<String, Grid>> {
    let colours = ColourRow::read_all().map_err(|error| format!("assets/colours.json: {error}"))?;
    let mut art = BTreeMap::new();
    for file in fs::read_dir("assets/art")? {
        let path = file?.path();
        let text = fs::read_to_string(&path)?;
        let mut names = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let fault = |cause: String| format!("{}:{number}: {cause}", path.display());
            if let Some(header) = line.strip_prefix("@ ") {
                names = header.split_whitespace().map(str::to_owned).collect();
                for name in &names {
                    if art.insert(name.clone(), Grid::new()).is_some() {
                        return Err(fault(format!("{name} is drawn twice")).into());
                    }
                }
            } else if !line.starts_with(';') && !line.trim().is_empty() {
                if line.split_whitespace().count() != names.len() {
                    return Err(fault(format!("expected {} grids", names.len())).into());
                }
                for (name, row) in names.iter().zip(line.split_whitespace()) {
                    art.entry(name.clone())
                        .or_default()
                        .push(read_row(row, &colours).map_err(fault)?);
                }
            }
        }
    }
    Ok(art)
}

/// `#` is white too, and marks what is tinted.
fn read_row(row: &str, colours: &[ColourRow]) -> Result<Vec<u8>, String> {
    let index_of = |letter: char| {
        let index = colours.iter().position(|colour| colour.letter.starts_with(letter));
        index.map(|index| index as u8).ok_or(format!("no colour has the letter {letter}"))
    };
    row.replace('#', "w").chars().map(index_of).collect()
}
