//! The rules of both games, with pictures, and the controls.

use super::mines::{Lesson, picture};
use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::records::Kind;
use crate::ui::font::{self, LINE};
use crate::ui::host::Key;
use crate::ui::{Colour, DieLook, Rect, Scroll, Style, Ui};
use crate::yatzy::{Counts, Die, Row, RuleSet};

const TILE: i32 = 16;
const DIE: i32 = 17;

const MINES_TOPICS: [(&str, [&str; 3]); 5] = [
    ("numbers", ["001?", "012?", "01??"]),
    ("flags", ["0000", "0111", "01F?"]),
    ("chords", ["?SSS", "1F2F", "1121"]),
    ("winning", ["1*2?", "112F", "0011"]),
    ("fair", ["SFSF", "1121", "0000"]),
];

const EXAMPLES: [(Row, [u8; 5]); 10] = [
    (Row::Fours, [4, 4, 4, 1, 6]),
    (Row::Pair, [6, 6, 1, 2, 4]),
    (Row::TwoPairs, [5, 5, 3, 3, 1]),
    (Row::ThreeKind, [5, 5, 5, 2, 6]),
    (Row::FourKind, [3, 3, 3, 3, 6]),
    (Row::SmallStraight, [1, 2, 3, 4, 5]),
    (Row::LargeStraight, [2, 3, 4, 5, 6]),
    (Row::FullHouse, [6, 6, 6, 4, 4]),
    (Row::Chance, [2, 3, 5, 6, 6]),
    (Row::Yatzy, [2, 2, 2, 2, 2]),
];

pub struct Help {
    tab: usize,
    scroll: Scroll,
}

impl Help {
    pub fn new(game: Option<Kind>) -> Self {
        Self { tab: game.map_or(0, |kind| kind as usize), scroll: Scroll::default() }
    }
}

impl Scene for Help {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if ui.key(Key::F1) {
            cx.back();
        }
        let mut area = page::page(ui, cx, ui.text("help.title"), 520);
        let (row, tabs) = (page::row(ui, &mut area), ["game.mines", "game.yatzy", "help.controls"]);
        if self.tab == 0 {
            let foot = page::foot(ui, &mut area);
            // Placed before the text, whose scrolling takes the arrow keys.
            if page::button(ui, foot, "help.lesson", "hint") {
                cx.push(Lesson::new(0));
            }
        }
        if let Some(tab) = ui.choice(row, &tabs.map(|key| ui.text(key)), self.tab, tabs.len()) {
            (self.tab, self.scroll) = (tab, Scroll::default());
            ui.announce_screen();
        }
        let inside = ui.panel(area);
        ui.scroll(&mut self.scroll, inside, &mut |ui, area| match self.tab {
            0 => mines(ui, area),
            1 => yatzy(ui, area),
            _ => ["mouse", "touch", "keys", "mines-keys", "yatzy-keys"]
                .into_iter()
                .for_each(|it| topic(ui, area, it)),
        });
    }
}

fn topic(ui: &mut Ui, area: &mut Rect, name: &str) {
    page::heading(ui, area, ui.name("help.heading", name));
    ui.paragraph(area, ui.name("help.text", name), Style::TEXT, 8);
}

fn mines(ui: &mut Ui, area: &mut Rect) {
    for (name, rows) in MINES_TOPICS {
        page::heading(ui, area, ui.name("help.heading", name));
        let (text, width, height) = (ui.name("help.text", name), 4 * TILE + 4, 3 * TILE + 4);
        let mut block = area.cut_top(font::height(text, area.w - width - 8).max(height), 8);
        let frame = block.cut_left(width, 8).cut_top(height, 0);
        ui.canvas.frame("well", frame, &[]);
        picture(ui, frame.inset(2).corner(), TILE, &rows);
        ui.paragraph(&mut block, text, Style::TEXT, 0);
    }
    topic(ui, area, "ranked");
}

fn yatzy(ui: &mut Ui, area: &mut Rect) {
    topic(ui, area, "turn");
    topic(ui, area, "rows");
    let across = if area.w >= 440 { 2 } else { 1 };
    let grid = area.cut_top((EXAMPLES.len() / across) as i32 * (DIE + 6), 8);
    for (index, (row, pips)) in EXAMPLES.into_iter().enumerate() {
        let mut line = grid.cell(index, EXAMPLES.len(), across, 0).pad(4, 0);
        let felt = line.cut_left(5 * (DIE + 1) + 5, 6).pad(0, 1);
        ui.canvas.fill(felt, Colour::FELT);
        let dice = pips.into_iter().filter_map(Die::new);
        for (place, die) in dice.clone().enumerate() {
            ui.canvas.die(
                felt.pad(3, 0).column(place, 5, 1).centred(DIE, DIE),
                die,
                DieLook::IVORY,
            );
        }
        let points = RuleSet::Scandinavian.rules().points(row, dice.collect::<Counts>());
        ui.label(line.centred(line.w, LINE), ui.name("row", row.name()), Style::TEXT);
        ui.label(line.cut_right(20, GAP), &points.to_string(), Style::HEADING.right());
    }
    for rules in RuleSet::ALL {
        page::heading(ui, area, ui.name("rules", rules.name()));
        ui.paragraph(area, ui.name("help.text", rules.name()), Style::TEXT, 8);
    }
    topic(ui, area, "coach");
}
