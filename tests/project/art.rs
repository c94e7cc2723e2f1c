//! Packs the text grids of `assets/art` into the sprite sheet, and proves that the two agree.
//! After editing a grid, `UPDATE_ART=1 cargo test --test project art` writes the sheet and its index anew.

use pipsweeper::internals::ui::{Colour, Palette};
use std::collections::BTreeMap;
use std::fs;

/// The letter of each colour in a grid, in palette order. `#` is white too, and marks what is tinted.
const LETTERS: &str = ".kwbBpPtdfFexoOgGrRvVsSycm1234568";
const SHEET_WIDTH: usize = 256;

type Grid = Vec<Vec<u8>>;

/// A line `@ name name …` is followed by the grids, side by side. `;` begins a comment.
fn read_art() -> BTreeMap<String, Grid> {
    let colour = |letter| {
        LETTERS.find(if letter == '#' { 'w' } else { letter }).expect("a colour's letter") as u8
    };
    let mut art = BTreeMap::new();
    for file in fs::read_dir("assets/art").unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let mut names = Vec::new();
        for line in text.lines().filter(|line| !line.starts_with(';') && !line.trim().is_empty()) {
            if let Some(header) = line.strip_prefix("@ ") {
                names = header.split_whitespace().collect();
                names.iter().for_each(|name| {
                    assert!(art.insert(name.to_string(), Grid::new()).is_none(), "{name} twice")
                });
                continue;
            }
            assert_eq!(line.split_whitespace().count(), names.len(), "{line}");
            for (name, row) in names.iter().zip(line.split_whitespace()) {
                art.get_mut(*name).unwrap().push(row.chars().map(colour).collect());
            }
        }
    }
    art
}

/// Lays the sprites on shelves, the tallest first. Returns the pixels and the index.
fn pack(art: &BTreeMap<String, Grid>) -> (Vec<u8>, String) {
    let mut order: Vec<_> = art.iter().collect();
    order.sort_by_key(|(_, grid)| std::cmp::Reverse(grid.len()));
    let (mut pixels, mut places) = (Vec::new(), BTreeMap::new());
    let (mut x, mut y) = (SHEET_WIDTH, 0);
    for (name, grid) in order {
        let (w, h) = (grid[0].len(), grid.len());
        if x + w > SHEET_WIDTH {
            (x, y) = (0, pixels.len() / SHEET_WIDTH);
            pixels.resize((y + h) * SHEET_WIDTH, 0);
        }
        for (row, line) in grid.iter().enumerate() {
            pixels[(y + row) * SHEET_WIDTH + x..][..w].copy_from_slice(line);
        }
        places.insert(name, [x, y, w, h]);
        x += w;
    }
    let lines: Vec<String> =
        places.iter().map(|entry| serde_json::to_string(&entry).unwrap()).collect();
    (pixels, format!("[\n{}\n]\n", lines.join(",\n")))
}

fn write_sheet(pixels: &[u8]) {
    let file = fs::File::create("assets/sprites.png").unwrap();
    let mut encoder =
        png::Encoder::new(file, SHEET_WIDTH as u32, (pixels.len() / SHEET_WIDTH) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    let colours = Palette::CLASSIC.table();
    encoder.set_palette(
        colours[..Colour::COUNT].iter().flat_map(|rgba| &rgba[..3]).copied().collect::<Vec<u8>>(),
    );
    encoder.set_trns(vec![0]);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

#[test]
fn the_sheet_matches_its_source() {
    assert_eq!(LETTERS.len(), Colour::COUNT);
    let (pixels, index) = pack(&read_art());
    if std::env::var_os("UPDATE_ART").is_some() {
        write_sheet(&pixels);
        fs::write("assets/sprites.json", &index).unwrap();
    }
    let mut reader =
        png::Decoder::new(fs::File::open("assets/sprites.png").unwrap()).read_info().unwrap();
    let mut sheet = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut sheet).unwrap();
    assert!(sheet == pixels, "the sheet is stale: run UPDATE_ART=1 cargo test --test project art");
    assert_eq!(fs::read_to_string("assets/sprites.json").unwrap().replace('\r', ""), index);
}
