//! How a challenge went: the table of all who have answered it, and the two games side by side.

use crate::mines::{TooDense, board_grade};
use crate::records::result_text;
use crate::records::{Attempt, Challenge, Effort};
use crate::scenes::mines::{DrillMenu, Race};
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
    scroll: Scroll,
}

impl ChallengeResult {
    pub fn new(theirs: Challenge, own: Option<Challenge>, attempt: Attempt) -> Self {
        Self { theirs, own, attempt, scroll: Scroll::default() }
    }

    fn is_own_link(&self) -> bool {
        self.theirs.stamp == self.attempt.stamp
    }

    fn write(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let (journal, name) = (cx.records.journal(), self.theirs.shown_name(ui.language));
        let friend = journal
            .known(&self.theirs.attempt(true, cx.timestamp()))
            .filter(|_| !self.is_own_link());
        let headline = match friend.map(|friend| self.attempt.against(friend)) {
            None => ui.text(Text::ChallengeOwn).into(),
            Some(Ordering::Greater) => ui.language.challenge_won(name),
            Some(Ordering::Less) => ui.language.challenge_lost(name),
            Some(Ordering::Equal) => ui.language.challenge_tied(name),
        };
        ui.paragraph(area, &headline, Style::HEADING.centred(), GAP);
        let table = journal.table(self.attempt.deal);
        let mut sheet = ui.paper(area.cut_top(table.len() as i32 * (LINE + 4) + 6, GAP));
        for attempt in &table {
            let line = sheet.cut_top(LINE + 4, 0);
            ui.canvas.fill(
                line,
                if attempt.friend.is_none() { Colour::GOOD_TINT } else { Colour::PAPER },
            );
            let mut result = result_text(attempt.game, attempt.result, ui.language);
            if attempt.was_helped {
                result = ui.language.challenge_helped(result);
            }
            let place = 1 + table.iter().filter(|other| other.against(attempt).is_gt()).count();
            let who = match attempt.friend.as_deref() {
                None => ui.text(Text::ChallengeYou),
                Some("") => ui.text(Text::ChallengeFriend),
                Some(name) => name,
            };
            let mut line = line.pad(4, 0);
            ui.label(line.cut_right(font::width(&result, true), GAP), &result, Style::PRINT.bold());
            ui.label(line, &format!("{place}. {who}"), Style::PRINT.may_cut());
        }
        if let Some(score) = journal
            .running_scores()
            .get(friend.and_then(|it| it.friend.as_deref()).unwrap_or_default())
            .filter(|_| friend.is_some())
        {
            ui.paragraph(
                area,
                &ui.language.challenge_score(name, score.won, score.lost, score.tied),
                Style::TEXT.centred(),
                GAP,
            );
        }
        match (self.own.as_ref().map(|own| &own.effort), &self.theirs.effort) {
            _ if self.is_own_link() => {}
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
                let needed_no_guess = game.board().and_then(board_grade).is_some();
                NewGame::Mines { spec, no_guess: needed_no_guess && TooDense::check(spec).is_ok() }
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

impl Scene for ChallengeResult {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ChallengeCompare, 420);
        let [rematch, answer] = page::foot(ui, &mut area).columns(GAP);
        let mut scroll = self.scroll;
        page::form(ui, &mut scroll, &mut area, &mut |ui, area| self.write(ui, cx, area));
        self.scroll = scroll;
        if ui.button(rematch, Button::new(Text::YatzyRematch)) {
            self.rematch(cx);
        }
        let button = Button::new(Text::ChallengeAnswer).icon(Art::Share).primary();
        if ui.button(answer, button.enabled(self.own.is_some()))
            && let Some(own) = self.own.clone()
        {
            cx.send(Message::Challenge(own.into()));
        }
    }
}
