//! The ten best scores of a rule set, and the record of each row.

use crate::records::{Placing, YatzyList, YatzyPlay};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::records::{Line, top_ten};
use crate::scenes::{Context, Scene, start};
use crate::ui::host::Request;
use crate::ui::{Button, Scroll, Ui};
use crate::yatzy::{Row, RuleSet};

pub struct HighScores {
    list: YatzyList,
    shows_rows: bool,
    /// The game that led here.
    after: Option<YatzyPlay>,
    scroll: Scroll,
}

impl HighScores {
    pub fn new(rules: RuleSet) -> Self {
        let list = YatzyList { rules, text: false };
        Self { list, shows_rows: false, after: None, scroll: Scroll::default() }
    }

    pub fn after(play: &YatzyPlay) -> Self {
        Self { after: Some(play.clone()), ..Self::new(play.game.rule_set()) }
    }
}

impl Scene for HighScores {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, ui.text("scores.title"), 480);
        let history = cx.records.history().clone();
        let every = [false, true].map(|text| RuleSet::ALL.map(|rules| YatzyList { rules, text }));
        let mut lists = every.as_flattened().to_vec();
        lists.retain(|&list| !list.text || !history.high_scores(list).is_empty());
        let mut name = ui.name("rules", self.list.rules.name()).to_owned();
        if self.list.text {
            name = ui.fill("records.in-terminal", &[("list", &name)]);
        }
        let mut rules = page::row(ui, &mut area);
        let tabs = if rules.w >= 400 {
            rules.cut_right(rules.w / 2, GAP)
        } else {
            page::row(ui, &mut area)
        };
        ui.cycle(rules, ui.text("setup.rules"), &mut self.list, &lists, &name);
        let names = ["scores.top-ten", "scores.rows"].map(|key| ui.text(key));
        if let Some(tab) = ui.choice(tabs, &names, usize::from(self.shows_rows), 2) {
            self.shows_rows = tab == 1;
        }
        if let Some(YatzyPlay { game, .. }) = &self.after {
            // Quit stays clear of where Continue was, in case that is clicked twice.
            let [quit, again] = page::foot(ui, &mut area).columns(GAP);
            if ui.button(again, Button::new(ui.text("common.new-game")).primary()) {
                start::new_yatzy(cx, game.rule_set(), game.players().to_vec());
            }
            if page::button(ui, quit, "scores.quit", "exit") {
                cx.home();
                if cx.launch.abilities.quit {
                    ui.request(Request::Quit);
                }
            }
        }
        let mut lines: Vec<(String, Placing)> = Vec::new();
        if self.shows_rows {
            for (row, placing) in Row::ALL.into_iter().zip(history.row_records(self.list)) {
                lines.extend(placing.map(|it| (ui.name("row", row.name()).to_owned(), it)));
            }
        } else {
            let scores = history.high_scores(self.list).into_iter().zip(1..);
            lines.extend(scores.map(|(placing, place)| (format!("{place}."), placing)));
        }
        let lines: Vec<Line> = lines
            .into_iter()
            .map(|(heading, placing)| Line { heading, placing, value: placing.value.to_string() })
            .collect();
        let newest = self.after.as_ref().map_or("", |play| &play.standing.id);
        top_ten(ui, cx, &mut self.scroll, area, &lines, newest);
    }
}
