//! A finished game of Minesweeper, move by move, with its guesses and mistakes marked.

use super::MinesReview;
use super::board_view::BoardView;
use super::coach::Coach;
use super::figures::{BoardFigures, GameFigures};
use super::gestures::describe;
use super::layout::Layout;
use super::marks::{self, Mark, Marked};
use super::recording::Recording;
use super::start::play_from;
use super::steps::Steps;
use crate::job::Job;
use crate::mines::review::{JudgedMove, Review};
use crate::mines::{Game, State, Verdict};
use crate::records::GameKind;
use crate::scenes::parts::help_cost::HelpCost;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::parts::playback::Playback;
use crate::scenes::{Context, Reply, Scene};
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::space::WIDE;
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::{Text, finding_text, finding_title, judgement_text};
use std::cell::Cell;
use std::rc::Rc;

const TRAIL_MILLIS: u32 = 700;

pub struct MinesReplay {
    recording: Rc<Recording>,
    shown: Game,
    playback: Playback,
    view: BoardView,
    review: Job<Review>,
    /// How far the review has come.
    judged: Rc<Cell<f32>>,
    figures: GameFigures,
    coach: Coach,
    help_cost: HelpCost,
    words: Scroll,
    /// It was opened from its review, so the way there is back.
    is_over_review: bool,
    /// The move that a review over this has chosen.
    chosen_move: Reply<usize>,
}

/// What there is to say and to show of a move.
struct Comment {
    text: String,
    marks: Vec<Marked>,
}

impl MinesReplay {
    pub fn new(recording: Rc<Recording>) -> Self {
        let judged = Rc::new(Cell::new(0.0));
        let whole = &recording.game;
        Self {
            shown: whole.rewound(0),
            playback: Playback::new(whole.moves().iter().map(|step| step.at.into()).collect()),
            view: BoardView::new(whole.size()),
            review: recording.clone().review(judged.clone()),
            judged,
            figures: GameFigures {
                shows_time: true,
                bbbv: whole.workload().bbbv,
                board: whole.board().map(BoardFigures::of),
                ..GameFigures::default()
            },
            coach: Coach::default(),
            help_cost: HelpCost::default(),
            words: Scroll::default(),
            is_over_review: false,
            chosen_move: Reply::default(),
            recording,
        }
    }

    pub fn over_review(recording: Rc<Recording>, before_move: Option<usize>) -> Self {
        let mut replay = Self { is_over_review: true, ..Self::new(recording) };
        if let Some(index) = before_move {
            replay.stop_before(index);
        }
        replay
    }

    fn stop_before(&mut self, index: usize) {
        self.playback.stop_at(index);
        if let Some(step) = self.recording.game.moves().get(index) {
            self.view.reveal_when_placed(step.square);
        }
    }

    /// The moves that were not certainly safe.
    fn doubts(&self) -> impl Iterator<Item = &JudgedMove> {
        let steps = self.review.result().into_iter().flat_map(|review| &review.steps);
        steps.filter(|step| step.judgement.verdict != Verdict::Safe)
    }

    /// While the replay stands before a move that is worth a word.
    fn about_next(&self, ui: &Ui) -> Option<Comment> {
        if self.playback.is_playing() {
            return None;
        }
        let next = self.playback.step();
        if let Some(finding) =
            self.review.result()?.findings.iter().find(|it| it.step.index == next)
        {
            let proof = finding.proof.clone().map(Steps::from_last_step);
            let mut lines =
                vec![finding_title(finding, ui.language), finding_text(finding, ui.language)];
            lines.extend(proof.as_ref().map(|proof| proof.sentence(ui.language)));
            lines.retain(|line| !line.is_empty());
            let marks = marks::of_finding(finding, proof.as_ref());
            return Some(Comment { text: lines.join("\n"), marks });
        }
        let JudgedMove { made, judgement, .. } = self.doubts().find(|step| step.index == next)?;
        let mut marks = Vec::from_iter(marks::of_judgement(judgement));
        marks.push(Mark::Chosen.on(made.square));
        Some(Comment { text: judgement_text(judgement, ui.language), marks })
    }

    fn draw_pointer(&self, ui: &mut Ui, view: &BoardView) {
        let Some(played) = &self.recording.played else { return };
        let now = self.playback.clock() as u32;
        let faded = played.until(now.saturating_sub(TRAIL_MILLIS)).len();
        let trail = &played.until(now)[faded.saturating_sub(1)..];
        for pair in trail.windows(2) {
            let from = view.point_of(pair[0].pointer);
            let to = view.point_of(pair[1].pointer);
            if view.view().contains(from) && view.view().contains(to) {
                ui.canvas.line(from, to, Colour::PRINT_BLUE);
            }
        }
        if let Some(last) = trail.last() {
            let tint =
                [(Colour::WHITE, if last.is_pressed { Colour::GOLD } else { Colour::WHITE })];
            ui.canvas.blit(Art::Pointer.sprite(), view.point_of(last.pointer), 1, &tint);
        }
    }

    fn catch_up(&mut self) {
        let step = self.playback.step();
        if step != self.shown.moves().len() {
            self.coach.forget_odds();
        }
        if step > self.shown.moves().len() {
            self.view.reveal(self.recording.game.moves()[step - 1].square);
        }
        self.shown.seek(&self.recording.game, step);
    }

    fn draw_board(&self, ui: &mut Ui) {
        let game = &self.shown;
        let made = self.shown.moves();
        self.view.draw(ui, Some(game), &mut |ui, view| {
            for step in self.doubts().filter(|step| step.index < made.len()) {
                let rect = view.rect(step.made.square);
                ui.canvas.outline(rect, (rect.w / 12).max(1), Colour::PRINT);
                if step.judgement.is_mistake() {
                    ui.canvas
                        .fill(Rect { w: rect.w / 3, h: rect.h / 3, ..rect }, Colour::PRINT_RED);
                }
            }
            if game.state() == State::Playing {
                self.coach.draw_odds(ui, view, game);
            }
            match (self.about_next(ui), made.last()) {
                (Some(comment), _) => view.mark_all(ui, game, &comment.marks),
                (None, Some(last)) => view.draw_cursor(ui, last.square),
                (None, None) => {}
            }
            self.draw_pointer(ui, view);
        });
    }

    /// A notch above the slider's track for each doubt.
    fn draw_doubts(&self, ui: &mut Ui, track: Rect) {
        for step in self.doubts() {
            let x =
                track.x + track.w * step.index as i32 / self.recording.game.moves().len() as i32;
            let (height, colour) =
                if step.judgement.is_mistake() { (6, Colour::RED) } else { (3, Colour::TEXT) };
            ui.canvas.fill(Rect::new(x - 1, track.centre().y - 5 - height, 2, height), colour);
        }
    }

    /// How the game ended, with its exact time.
    fn result(&self, ui: &Ui) -> String {
        let time = phrases::seconds(ui, self.recording.millis);
        match self.recording.game.state() {
            State::Won(_) => ui.language.ending_won(time),
            State::Lost => ui.language.ending_lost(time),
            State::Playing => ui.language.replay_stopped(time),
        }
    }

    fn counts(&self, ui: &Ui) -> String {
        if self.review.result().is_none() {
            return ui.language.replay_analysing(ui.language.percent(self.judged.get().into(), 0));
        }
        let mistakes = self.doubts().filter(|it| it.judgement.is_mistake()).count();
        ui.language.replay_counts(self.doubts().count() - mistakes, mistakes)
    }

    fn comment(&self, ui: &Ui) -> String {
        match self.about_next(ui) {
            Some(comment) => comment.text,
            None if self.review.result().is_none() => String::new(),
            None if self.doubts().next().is_none() => ui.text(Text::ReplayFlawless).into(),
            None => ui.text(Text::ReplayLegend).into(),
        }
    }
}

#[derive(Clone, Copy)]
enum Tool {
    Odds,
    NextDoubt,
    PlayOn,
}

impl MinesReplay {
    fn tools(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let later = self.doubts().find(|step| step.index > self.playback.step());
        let next = later.or(self.doubts().next()).map(|step| step.index);
        let can_play_on = self.shown.is_started() && self.shown.state() == State::Playing;
        let odds = Button::new(Text::MinesOdds).icon(Art::Odds).selected(self.coach.shows_odds);
        let doubt = Button::new(Text::ReplayNextDoubt).showing(ui.text(Text::ReplayNextShort));
        let offers = [
            odds.gives(Tool::Odds),
            doubt.icon(Art::Warning).enabled(next.is_some()).gives(Tool::NextDoubt),
            Button::new(Text::ReplayPlayOn).icon(Art::Dig).enabled(can_play_on).gives(Tool::PlayOn),
        ];
        match ui.foot_buttons(area, &offers).or(ui.key(Key::Plain('o')).then_some(Tool::Odds)) {
            Some(Tool::Odds) => self.coach.shows_odds = !self.coach.shows_odds,
            Some(Tool::NextDoubt) => self.stop_before(next.unwrap_or_default()),
            Some(Tool::PlayOn) if self.help_cost.allows_after(ui, cx, Text::CostPlayOn) => {
                play_from(cx, self.shown.clone());
            }
            Some(Tool::PlayOn) | None => {}
        }
    }
}

impl Scene for MinesReplay {
    fn shown_game(&self) -> Option<GameKind> {
        Some(GameKind::Mines)
    }

    fn work(&mut self) -> bool {
        self.coach.work() || self.review.advance()
    }

    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        if let Some(index) = self.chosen_move.take() {
            self.stop_before(index);
        }
        let before = self.shown.moves().len();
        self.playback.tick(ui);
        self.catch_up();
        self.coach.count_odds(&self.shown);
        if self.playback.is_playing() && self.recording.played.is_some() {
            ui.animate();
        }
        if self.shown.moves().len() != before
            && !self.playback.is_playing()
            && let Some(last) = self.shown.moves().last()
        {
            let comment = self.comment(ui);
            ui.announce(format!(
                "{}. {comment}",
                describe(ui, &self.view, &self.shown, last.square)
            ));
        }
    }

    fn suspend(&mut self, _: &mut Context) {
        self.playback.pause();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let target = ui.metrics.target;
        let area = ui.metrics.safe.inset(GAP);
        let words = GAP + 4 * LINE + WIDE;
        let below = Playback::height(ui, area.w) + GAP + target + words;
        let Layout { mut header, mut side } = Layout::new(ui, area, &mut self.view, below);
        let back = if ui.metrics.is_wide() {
            page::row(ui, &mut side)
        } else {
            header.cut_left(target, GAP)
        };
        if ui.button(back, Button::new(Text::CommonBack).symbol(Art::Back)) {
            cx.back();
        }
        let controls = side.cut_bottom(Playback::height(ui, side.w), GAP);
        let track = self.playback.update(ui, controls).pad(6, 0);
        self.draw_doubts(ui, track);
        self.view.steer(ui);
        self.draw_board(ui);
        let face = Layout::counters(ui, header, &self.shown, self.playback.clock() as u32);
        Layout::face(ui, face, &self.shown, Art::FaceSmile);
        let result = self.result(ui);
        let counts = self.counts(ui);
        let comment = self.comment(ui);
        self.tools(ui, cx, &mut side);
        let figures = self.figures.at(
            self.playback.clock() as u32,
            &self.shown,
            self.recording.played.as_ref(),
        );
        let inside = ui.panel(side).pad(0, -2);
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            ui.paragraph(area, &self.recording.player, Style::TEXT.bold(), 0);
            ui.paragraph(area, &result, Style::TEXT, 0);
            ui.paragraph(area, &counts, Style::HEADING, 0);
            ui.paragraph(area, &comment, Style::TEXT, GAP);
            for &note in &self.recording.notes {
                ui.paragraph(area, ui.text(note), Style::HEADING, GAP);
            }
            if ui.button(page::row(ui, area), Button::new(Text::ReviewTitle).icon(Art::Chart)) {
                if self.is_over_review {
                    cx.back();
                } else {
                    let chosen_move = self.chosen_move.clone();
                    cx.push(MinesReview::over_replay(self.recording.clone(), chosen_move));
                }
            }
            figures.write(ui, cx, area);
        });
    }
}
