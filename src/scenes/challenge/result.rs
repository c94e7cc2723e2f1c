//! How a challenge went: the table of all who have answered it, and the two games side by side.

use crate::mines::TooDense;
use crate::records::result_text;
use crate::records::{Attempt, Challenge, Effort};
use crate::scenes::mines::{DrillMenu, Race, progress_lines};
use crate::scenes::parts::charts;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::start::NewGame;
use crate::scenes::yatzy::compare_choices;
use crate::scenes::{Context, Message, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::Player;
use std::cmp::Ordering;

pub struct ChallengeResult {
    theirs: Challenge,
    /// The player's game, if its moves are still kept, and its result.
    own: Option<Challenge>,
    attempt: Attempt,
    /// The friend's attempt that counts. The player's own link has none.
    friend: Option<Attempt>,
    /// In Minesweeper: the player's way through the board, and the friend's.
    progress: Option<[Vec<f64>; 2]>,
    scroll: Scroll,
}

impl ChallengeResult {
    pub fn new(cx: &Context, theirs: Challenge, own: Option<Challenge>, attempt: Attempt) -> Self {
        let known = cx.records.journal().known(&theirs.attempt(true, cx.timestamp()));
        let friend = known.filter(|_| theirs.stamp != attempt.stamp).cloned();
        let progress = match (own.as_ref().map(|own| &own.effort), &theirs.effort) {
            (Some(Effort::Mines(own)), Effort::Mines(theirs)) => {
                Some(progress_lines([own, theirs]))
            }
            _ => None,
        };
        Self { theirs, own, attempt, friend, progress, scroll: Scroll::default() }
    }

    /// A friend's game that comes after the player has sent or compared theirs is taken for an answer.
    fn owes_answer(&self) -> bool {
        self.friend.as_ref().is_some_and(|friend| friend.at <= self.attempt.at)
    }

    fn write(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let (journal, name) = (cx.records.journal(), self.theirs.shown_name(ui.language));
        let table = journal.table(self.attempt.deal);
        let Some(friend) = &self.friend else {
            ui.paragraph(area, ui.text(Text::ChallengeOwn), Style::HEADING.centred(), GAP);
            return write_table(ui, area, &table);
        };

        let headline = match self.attempt.against(friend) {
            Ordering::Greater => ui.language.challenge_won(name),
            Ordering::Less => ui.language.challenge_lost(name),
            Ordering::Equal => ui.language.challenge_tied(name),
        };
        ui.paragraph(area, &headline, Style::HEADING.centred(), GAP);
        write_table(ui, area, &table);
        if let Some(score) = journal.running_scores().get(friend.friend.as_deref().unwrap_or("")) {
            let text = ui.language.challenge_score(name, score.won, score.lost, score.tied);
            ui.paragraph(area, &text, Style::TEXT.centred(), GAP);
        }
        if let Some([own, theirs]) = &self.progress {
            let lines = [
                (place_in(&table, &self.attempt), &own[..]),
                (place_in(&table, friend), &theirs[..]),
            ];
            charts::shares(ui, area.cut_top(130, GAP), ui.text(Text::ChallengeRace), &lines);
        }

        match (self.own.as_ref().map(|own| &own.effort), &self.theirs.effort) {
            (Some(Effort::Yatzy(own)), Effort::Yatzy(theirs)) => {
                compare_choices(ui, cx, area, [own, theirs], name, self.theirs.stamp)
            }
            (Some(Effort::Mines(own)), Effort::Mines(theirs)) => {
                let row = page::row(ui, area);
                if page::button(ui, row, Text::ChallengeWatch, Art::Right) {
                    cx.push(Race::new([
                        (ui.text(Text::ChallengeYou).into(), own.clone()),
                        (name.into(), theirs.clone()),
                    ]));
                }
            }
            _ => {}
        }
    }

    fn rematch(&self, cx: &mut Context) {
        let game = match &self.theirs.effort {
            Effort::Mines(game) => {
                let spec = game.spec().unwrap_or(cx.settings().spec());
                // A link does not tell how its board was made.
                let no_guess = cx.settings().no_guess && TooDense::check(spec).is_ok();
                NewGame::Mines { spec, no_guess }
            }
            Effort::Yatzy(game) => {
                let players = vec![Player { name: cx.own_name(), computer: None }];
                NewGame::Yatzy { rules: *game.rules(), players, real_dice: false }
            }
            Effort::Puzzle { .. } => return cx.push(DrillMenu::default()),
        };
        cx.send(Message::Start(game));
    }
}

/// From 1. Equal results share a place.
fn place_in(table: &[&Attempt], attempt: &Attempt) -> usize {
    1 + table.iter().filter(|other| other.against(attempt).is_gt()).count()
}

fn write_table(ui: &mut Ui, area: &mut Rect, table: &[&Attempt]) {
    let mut sheet = ui.paper(area.cut_top(table.len() as i32 * (LINE + 4) + 6, GAP));
    for attempt in table {
        let (who, ground) = match attempt.friend.as_deref() {
            None => (ui.text(Text::ChallengeYou), Colour::GOOD_TINT),
            Some("") => (ui.text(Text::ChallengeFriend), Colour::PAPER),
            Some(name) => (name, Colour::PAPER),
        };
        let mut result = result_text(attempt.game, attempt.result, ui.language);
        if attempt.was_helped {
            result = ui.language.challenge_helped(result);
        }
        let line = sheet.cut_top(LINE + 4, 0);
        ui.canvas.fill(line, ground);
        let mut line = line.pad(4, 0);
        ui.label(line.cut_right(font::width(&result, true), GAP), &result, Style::PRINT.bold());
        ui.label(line, &format!("{}. {who}", place_in(table, attempt)), Style::PRINT.may_cut());
    }
}

impl Scene for ChallengeResult {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ChallengeCompare, 420);
        let [rematch, answer] = page::foot(ui, &mut area).columns(GAP);
        let mut scroll = self.scroll;
        page::form(ui, &mut scroll, &mut area, &mut |ui, area| self.write(ui, cx, area));
        self.scroll = scroll;
        let again = Button::new(Text::YatzyRematch);
        let (again, send) = match self.owes_answer() {
            true => (again, Button::new(Text::ChallengeAnswer).primary()),
            false => (again.primary(), Button::new(Text::ChallengeSend)),
        };
        if ui.button(rematch, again) {
            self.rematch(cx);
        }
        if ui.button(answer, send.icon(Art::Share).enabled(self.own.is_some()))
            && let Some(own) = self.own.clone()
        {
            cx.send(Message::Challenge(own.into()));
        }
    }
}
