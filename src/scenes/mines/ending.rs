//! What is said and shown when a game of Minesweeper is over.

use super::board_view::BoardView;
use super::figures::GameFigures;
use super::marks;
use crate::job::Job;
use crate::mines::review::{Finding, fatal_move};
use crate::mines::{Cell, Face, Game, Square, State, Win};
use crate::records::{History, MinesPlay, MinesResult, MinesSummary};
use crate::scenes::Context;
use crate::scenes::parts::{effects, page, phrases};
use crate::session::MinesSession;
use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::{Text, finding_text};

pub struct Ending {
    pub at: u64,
    summary: MinesSummary,
    figures: GameFigures,
    fatal: Job<Option<Finding>>,
    has_told: bool,
    /// The best time but for this game's.
    time_to_beat: Option<u32>,
    /// In the best times, from 0.
    place: Option<usize>,
}

impl Ending {
    pub fn new(session: &MinesSession, history: &History, now: u64) -> Self {
        let (play, game) = (session.play(), session.game());
        let ended = game.clone();
        let fatal = Job::eager(async move { fatal_move(&ended).await });
        let summary = play.summary();
        let times = summary.list(false).map_or_else(Vec::new, |it| history.best_times(it));
        let place = times.iter().position(|it| it.entry.id() == play.info.id);
        let time_to_beat = times.get(usize::from(place == Some(0))).map(|it| it.value);
        let figures = GameFigures::of_own(&summary, Some(game), Some(session.trace()));
        Self { at: now, figures, summary, fatal, has_told: false, time_to_beat, place }
    }

    pub fn work(&mut self) -> bool {
        self.fatal.advance()
    }

    fn finding(&self) -> Option<&Finding> {
        self.fatal.result()?.as_ref()
    }

    fn is_lost(&self) -> bool {
        self.summary.result == MinesResult::Lost
    }

    fn headline(&self, ui: &Ui) -> String {
        let time = phrases::seconds(ui, self.summary.millis);
        if self.is_lost() { ui.language.ending_lost(time) } else { ui.language.ending_won(time) }
    }

    fn comment(&self, ui: &Ui) -> String {
        let language = ui.language;
        if self.is_lost() {
            return self
                .finding()
                .map_or(ui.text(Text::CommonThinking).into(), |it| finding_text(it, language));
        }
        let gap =
            phrases::seconds(ui, self.summary.millis.abs_diff(self.time_to_beat.unwrap_or(0)));
        match (self.place, self.time_to_beat) {
            (Some(0), None) => ui.text(Text::EndingFirstTime).into(),
            (Some(0), Some(_)) => language.ending_record(gap),
            (Some(place), _) => language.ending_placed(place + 1, gap),
            (None, Some(best)) if self.summary.millis < best => language.ending_ahead(gap),
            (None, Some(_)) => language.ending_behind(gap),
            (None, None) => String::new(),
        }
    }

    /// Reads the ending out, once a loss has been judged.
    pub fn tell(&mut self, ui: &mut Ui) {
        if self.fatal.result().is_none() || std::mem::replace(&mut self.has_told, true) {
            return;
        }
        ui.announce(format!("{}. {}", self.headline(ui), self.comment(ui)));
    }

    pub fn write(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, play: &MinesPlay) {
        let colour = if self.is_lost() { Colour::GOLD } else { Colour::MINT };
        ui.label(area.cut_top(LINE, 2), &self.headline(ui), Style::new(colour).bold());
        page::warn_if_unsaved(ui, cx, area);
        ui.paragraph(area, &self.comment(ui), Style::TEXT, 2);
        if self.summary.won_by == Some(Win::Flagged) {
            ui.paragraph(area, ui.text(Text::DetailsFlagged), Style::DIM, 2);
        }
        ui.paragraph(area, &phrases::unranked(ui, &play.info.unranked), Style::DIM, 0);
        self.figures.write(ui, cx, area);
    }

    /// Points out the proof that was missed, on the squares as the player saw them.
    pub fn mark(&self, ui: &mut Ui, view: &BoardView) {
        let Some(finding) = self.finding() else {
            return;
        };
        for (square, mark) in marks::of_finding(finding) {
            match finding.position.cell(square) {
                Cell::Open(number) => view.mark(ui, square, Face::Open(number), mark),
                _ if square == finding.step.made.square && mark != marks::Mark::Chosen => {}
                _ => view.mark(ui, square, Face::Hidden, mark),
            }
        }
    }

    pub fn animate(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        let last = game.moves().last().map_or(Square::default(), |last| last.square);
        match game.state() {
            State::Lost => effects::explosion(ui, view.rect(last).centre(), self.at),
            _ => effects::confetti(ui, ui.metrics.full, self.at),
        }
        if self.place == Some(0) && self.time_to_beat.is_some() {
            effects::cheer(ui, view.view(), ui.text(Text::EndingCheer), self.at);
        }
    }
}
