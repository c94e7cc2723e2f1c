//! The ten best scores of a rule set, and the record of each row.

use super::NewTable;
use crate::records::{Placing, YatzyList, YatzyPlay};
use crate::scenes::parts::page;
use crate::scenes::records::{RankLine, top_ten};
use crate::scenes::{Context, Scene, exit};
use crate::ui::{Art, Button, Scroll, Ui};
use crate::words::Text;
use crate::yatzy::{Row, Rules};
use strum::VariantArray;

const PAGE_WIDTH: i32 = 480;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Quit,
    NewGame,
}

pub struct HighScores {
    list: YatzyList,
    tab: Text,
    /// The game that led here.
    after: Option<YatzyPlay>,
    scroll: Scroll,
}

impl HighScores {
    pub fn new(rules: Rules) -> Self {
        let list = YatzyList { rules, played_in_terminal: false };
        Self { list, tab: Text::ScoresTopTen, after: None, scroll: Scroll::default() }
    }

    pub fn after(play: &YatzyPlay) -> Self {
        Self { after: Some(play.clone()), ..Self::new(*play.game.rules()) }
    }
}

fn rank_line(heading: String, placing: Placing<'_>) -> RankLine<'_> {
    RankLine { heading, placing, value: placing.value.to_string() }
}

impl Scene for HighScores {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ScoresTitle, PAGE_WIDTH);
        let history = cx.records.history().clone();
        let mut lists =
            Rules::CLASSIC.map(|rules| YatzyList { rules, played_in_terminal: false }).to_vec();
        let mut high_scores = history.all_high_scores();
        for list in high_scores.keys().copied().chain([self.list]) {
            if !lists.contains(&list) {
                lists.push(list);
            }
        }
        let mut name = cx.settings().name_of(self.list.rules, ui.language);
        if self.list.played_in_terminal {
            name = ui.language.records_in_terminal(&name);
        }
        let [rules, tabs] = page::pair(ui, &mut area);
        ui.cycle(rules, Text::SetupRules, &mut self.list, &lists, &name);
        ui.choice(tabs, &mut self.tab, &[Text::ScoresTopTen, Text::ScoresRows], 2);
        if let Some(YatzyPlay { game, .. }) = &self.after {
            // Quit stays clear of where Continue was, in case that is clicked twice.
            let offers = [
                Button::new(Text::ScoresQuit).icon(Art::Exit).gives(Next::Quit),
                Button::new(Text::CommonNewGame).primary().gives(Next::NewGame),
            ];
            match ui.foot_buttons(&mut area, &offers) {
                Some(Next::NewGame) => NewTable::like(game).start(cx),
                Some(Next::Quit) => {
                    cx.home();
                    if cx.launch.abilities.quit {
                        exit::after_asking(ui, cx);
                    }
                }
                None => {}
            }
        }
        let mut lines = Vec::new();
        if self.tab == Text::ScoresRows {
            for (&row, record) in Row::VARIANTS.iter().zip(history.row_records(self.list)) {
                lines.extend(record.map(|placing| rank_line(ui.text(row).to_owned(), placing)));
            }
        } else {
            let scores = high_scores.remove(&self.list).unwrap_or_default();
            for (placing, place) in scores.into_iter().zip(1..) {
                lines.push(rank_line(format!("{place}."), placing));
            }
        }
        let newest = self.after.as_ref().map_or("", |play| &play.info.id);
        top_ten(ui, cx, &mut self.scroll, area, &lines, newest);
    }
}
