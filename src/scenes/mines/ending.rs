//! What is said and shown when a game of Minesweeper is over.

use super::board_view::{BoardView, Mark};
use super::figures::GameFigures;
use super::verdict::verdict;
use crate::job::Job;
use crate::mines::{Face, Game, Square, State, Verdict, Win};
use crate::records::{History, MinesPlay, MinesResult, MinesSummary};
use crate::scenes::Context;
use crate::scenes::parts::{effects, page, phrases};
use crate::session::MinesSession;
use crate::ui::font::LINE;
use crate::ui::{Colour, Rect, Style, Ui};
use crate::words::{Text, risk_text};

pub struct Ending {
    pub at: u64,
    summary: MinesSummary,
    figures: GameFigures,
    /// Of the move that lost.
    verdict: Option<Job<Verdict>>,
    has_told: bool,
    /// The best time but for this game's.
    time_to_beat: Option<u32>,
    /// In the best times, from 0.
    place: Option<usize>,
}

impl Ending {
    pub fn new(session: &MinesSession, history: &History, now: u64) -> Self {
        let (play, game) = (session.play(), session.game());
        let losing = if game.state() == State::Lost { game.moves().last() } else { None };
        let verdict = losing
            .and_then(|&last| verdict(&game.rewound(game.moves().len() - 1), last))
            .map(Job::eager);
        let summary = play.summary();
        let times = summary.list(false).map_or_else(Vec::new, |it| history.best_times(it));
        let place = times.iter().position(|it| it.entry.id() == play.info.id);
        let time_to_beat = times.get(usize::from(place == Some(0))).map(|it| it.value);
        let figures = GameFigures::of_own(&summary, Some(game), Some(session.trace()));
        Self { at: now, figures, summary, verdict, has_told: false, time_to_beat, place }
    }

    pub fn work(&mut self) -> bool {
        self.verdict.as_mut().is_some_and(Job::advance)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.verdict.as_ref()?.result().copied()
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
            return match self.verdict() {
                None => ui.text(Text::CommonThinking).into(),
                Some(Verdict::ForcedGuess { risk }) => {
                    language.ending_bad_luck(risk_text(risk, language))
                }
                Some(Verdict::MissedSafe { .. }) => ui.text(Text::EndingMissed).into(),
                Some(Verdict::CertainMine | Verdict::Safe) => ui.text(Text::EndingCertain).into(),
            };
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

    /// Once the verdict is in, reads it out and scrolls to the square that it names.
    pub fn tell(&mut self, ui: &mut Ui, view: &mut BoardView) {
        if (self.is_lost() && self.verdict().is_none())
            || std::mem::replace(&mut self.has_told, true)
        {
            return;
        }
        ui.announce(format!("{}. {}", self.headline(ui), self.comment(ui)));
        if let Some(Verdict::MissedSafe { safe, .. }) = self.verdict() {
            view.reveal(safe);
        }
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

    /// Points out the safe square that was missed.
    pub fn mark(&self, ui: &mut Ui, view: &BoardView) {
        if let Some(Verdict::MissedSafe { safe, .. }) = self.verdict() {
            view.mark(ui, safe, Face::Hidden, Mark::Safe);
            ui.canvas.outline(view.rect(safe).inset(-1), 2, Colour::PRINT_GREEN);
        }
    }

    pub fn animate(&self, ui: &mut Ui, view: &BoardView, game: &Game) {
        let last = game.moves().last().map_or(Square::default(), |last| last.square);
        match game.state() {
            State::Lost => effects::explosion(ui, view.rect(last).centre(), self.at),
            _ => effects::confetti(ui, ui.metrics.full, self.at),
        }
    }
}
