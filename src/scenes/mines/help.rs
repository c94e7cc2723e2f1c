//! Minesweeper's rules, with pictures.

use super::picture;
use crate::scenes::parts::page::{self, topic};
use crate::ui::{Art, Rect, Style, Ui, font};
use crate::words::Text;

const TILE: i32 = 16;

/// A heading, its text and its picture.
const TOPICS: [(Text, Text, [&str; 3]); 5] = [
    (Text::HelpHeadingNumbers, Text::HelpTextNumbers, ["001?", "012?", "01??"]),
    (Text::HelpHeadingFlags, Text::HelpTextFlags, ["0000", "0111", "01F?"]),
    (Text::HelpHeadingChords, Text::HelpTextChords, ["?SSS", "1F2F", "1121"]),
    (Text::HelpHeadingWinning, Text::HelpTextWinning, ["1*2?", "112F", "0011"]),
    (Text::HelpHeadingFair, Text::HelpTextFair, ["SFSF", "1121", "0000"]),
];

pub fn write(ui: &mut Ui, area: &mut Rect) {
    for (heading, text, rows) in TOPICS {
        page::heading(ui, area, heading);
        let text = ui.text(text);
        let width = 4 * TILE + 4;
        let height = 3 * TILE + 4;
        let mut block = area.cut_top(font::height(text, area.w - width - 8).max(height), 8);
        let frame = block.cut_left(width, 8).cut_top(height, 0);
        ui.canvas.frame(Art::Well, frame, &[]);
        picture(ui, frame.inset(2).corner(), TILE, &rows);
        ui.paragraph(&mut block, text, Style::TEXT, 0);
    }
    topic(ui, area, Text::HelpHeadingRanked, Text::HelpTextRanked);
}
