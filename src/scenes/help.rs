//! The rules of both games, with pictures, and the controls.

use super::mines::{Lesson, picture};
use super::parts::page::{self, GAP};
use super::{Context, Scene};
use crate::records::GameKind;
use crate::records::Play;
use crate::ui::font::{self, LINE};
use crate::ui::host::Key;
use crate::ui::{Art, Colour, DieLook, Rect, Scroll, Style, Ui};
use crate::words::describe_rules;
use crate::words::{Named, Text};
use crate::yatzy::{Counts, Die, Row, Rules};

const TILE: i32 = 16;
const DIE: i32 = 17;

/// A heading, its text and its picture.
const MINES_TOPICS: [(Text, Text, [&str; 3]); 5] = [
    (Text::HelpHeadingNumbers, Text::HelpTextNumbers, ["001?", "012?", "01??"]),
    (Text::HelpHeadingFlags, Text::HelpTextFlags, ["0000", "0111", "01F?"]),
    (Text::HelpHeadingChords, Text::HelpTextChords, ["?SSS", "1F2F", "1121"]),
    (Text::HelpHeadingWinning, Text::HelpTextWinning, ["1*2?", "112F", "0011"]),
    (Text::HelpHeadingFair, Text::HelpTextFair, ["SFSF", "1121", "0000"]),
];

/// With five dice, the last of each is left out.
const EXAMPLES: [(Row, [u8; 6]); 15] = [
    (Row::Fours, [4, 4, 4, 1, 6, 2]),
    (Row::Pair, [6, 6, 1, 2, 4, 5]),
    (Row::TwoPairs, [5, 5, 3, 3, 1, 6]),
    (Row::ThreePairs, [5, 5, 3, 3, 1, 1]),
    (Row::ThreeKind, [5, 5, 5, 2, 6, 1]),
    (Row::FourKind, [3, 3, 3, 3, 6, 1]),
    (Row::FiveKind, [4, 4, 4, 4, 4, 1]),
    (Row::SmallStraight, [1, 2, 3, 4, 5, 5]),
    (Row::LargeStraight, [2, 3, 4, 5, 6, 6]),
    (Row::FullStraight, [1, 2, 3, 4, 5, 6]),
    (Row::FullHouse, [6, 6, 6, 4, 4, 1]),
    (Row::Villa, [5, 5, 5, 2, 2, 2]),
    (Row::Tower, [6, 6, 6, 6, 3, 3]),
    (Row::Chance, [2, 3, 5, 6, 6, 4]),
    (Row::Yatzy, [2, 2, 2, 2, 2, 2]),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Game(GameKind),
    Controls,
}

impl Named for Tab {
    fn text(&self) -> Text {
        match self {
            Self::Game(kind) => kind.text(),
            Self::Controls => Text::HelpControls,
        }
    }
}

pub struct Help {
    tab: Tab,
    scroll: Scroll,
}

impl Help {
    pub fn new(game: Option<GameKind>) -> Self {
        Self { tab: Tab::Game(game.unwrap_or(GameKind::Mines)), scroll: Scroll::default() }
    }
}

impl Scene for Help {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        if ui.key(Key::F1) {
            cx.back();
        }
        let mut area = page::page(ui, cx, Text::HelpTitle, 520);
        let row = page::row(ui, &mut area);
        if self.tab == Tab::Game(GameKind::Mines) {
            let foot = page::foot(ui, &mut area);
            // Placed before the text, whose scrolling takes the arrow keys.
            if page::button(ui, foot, Text::HelpLesson, Art::Hint) {
                cx.push(Lesson::new(0));
            }
        }
        let tabs = [Tab::Game(GameKind::Mines), Tab::Game(GameKind::Yatzy), Tab::Controls];
        if ui.choice(row, &mut self.tab, &tabs, tabs.len()) {
            self.scroll = Scroll::default();
            ui.announce_screen();
        }
        let inside = ui.panel(area);
        ui.scroll(&mut self.scroll, inside, &mut |ui, area| match self.tab {
            Tab::Game(GameKind::Mines) => mines(ui, area),
            Tab::Game(GameKind::Yatzy) => yatzy(ui, cx, area),
            Tab::Controls => controls(ui, area),
        });
    }
}

fn topic(ui: &mut Ui, area: &mut Rect, heading: Text, text: Text) {
    page::heading(ui, area, heading);
    ui.paragraph(area, ui.text(text), Style::TEXT, 8);
}

fn controls(ui: &mut Ui, area: &mut Rect) {
    topic(ui, area, Text::HelpHeadingMouse, Text::HelpTextMouse);
    topic(ui, area, Text::HelpHeadingTouch, Text::HelpTextTouch);
    topic(ui, area, Text::HelpHeadingKeys, Text::HelpTextKeys);
    topic(ui, area, Text::HelpHeadingMinesKeys, Text::HelpTextMinesKeys);
    topic(ui, area, Text::HelpHeadingYatzyKeys, Text::HelpTextYatzyKeys);
}

fn mines(ui: &mut Ui, area: &mut Rect) {
    for (heading, text, rows) in MINES_TOPICS {
        page::heading(ui, area, heading);
        let (text, width, height) = (ui.text(text), 4 * TILE + 4, 3 * TILE + 4);
        let mut block = area.cut_top(font::height(text, area.w - width - 8).max(height), 8);
        let frame = block.cut_left(width, 8).cut_top(height, 0);
        ui.canvas.frame(Art::Well, frame, &[]);
        picture(ui, frame.inset(2).corner(), TILE, &rows);
        ui.paragraph(&mut block, text, Style::TEXT, 0);
    }
    topic(ui, area, Text::HelpHeadingRanked, Text::HelpTextRanked);
}

/// The rules are those of the game under way, or else of the next one.
fn yatzy(ui: &mut Ui, cx: &Context, area: &mut Rect) {
    let rules = match cx.records.current().last_played(GameKind::Yatzy) {
        Some(Play::Yatzy(play)) => *play.game.rules(),
        _ => cx.settings().rules,
    };
    topic(ui, area, Text::HelpHeadingTurn, Text::HelpTextTurn);
    page::heading(ui, area, rules);
    let about = match rules {
        Rules::UPPER_FIRST => ui.text(Text::HelpTextUpperFirst).to_owned(),
        Rules::AMERICAN => ui.text(Text::HelpTextAmerican).to_owned(),
        _ => describe_rules(&rules, ui.language),
    };
    ui.paragraph(area, &about, Style::TEXT, 8);
    topic(ui, area, Text::HelpHeadingRows, Text::HelpTextRows);
    let examples: Vec<_> =
        EXAMPLES.into_iter().filter(|(row, _)| rules.rows().contains(*row)).collect();
    let (across, count) = (if area.w >= 480 { 2 } else { 1 }, rules.dice());
    for pair in examples.chunks(across) {
        let rect = area.cut_top(DIE + 6, 0);
        for (column, &(row, pips)) in pair.iter().enumerate() {
            let mut line = rect.column(column, across, 8);
            let felt = line.cut_left(count as i32 * (DIE + 1) + 5, 6).pad(0, 1);
            ui.canvas.fill(felt, Colour::FELT);
            let dice = pips.into_iter().take(count).filter_map(Die::new);
            for (place, die) in dice.clone().enumerate() {
                ui.canvas.die(
                    felt.pad(3, 0).column(place, count, 1).centred(DIE, DIE),
                    die,
                    DieLook::IVORY,
                );
            }
            let points = rules.points(row, dice.collect::<Counts>());
            ui.label(line.centred(line.w, LINE), ui.text(row), Style::TEXT);
            ui.label(line.cut_right(24, GAP), &points.to_string(), Style::HEADING.right());
        }
    }
    area.cut_top(8, 0);
    topic(ui, area, Text::HelpHeadingCoach, Text::HelpTextCoach);
}
