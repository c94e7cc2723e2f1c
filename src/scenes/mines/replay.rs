//! A finished game of Minesweeper, move by move, with its guesses and mistakes marked.

use super::MinesReview;
use super::board_view::BoardView;
use super::coach::Coach;
use super::figures::{BoardFigures, GameFigures};
use super::gestures::describe;
use super::layout::Layout;
use super::marks;
use super::marks::Mark;
use crate::job::Job;
use crate::mines::State;
use crate::mines::replay::{Played, Replay};
use crate::mines::review::{Review, Step, review};
use crate::mines::{Game, Square, Verdict};
use crate::records::{Entry, Records};
use crate::scenes::Message;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::playback::Playback;
use crate::scenes::start::NewGame;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::{Text, finding_text, judgement_text};
use std::cell::Cell;
use std::rc::Rc;

const TRAIL_MILLIS: u32 = 700;

pub struct MinesReplay {
    whole: Game,
    shown: Game,
    playback: Playback,
    view: BoardView,
    review: Job<Review>,
    /// How far the review has come.
    judged: Rc<Cell<f32>>,
    /// What the mouse did, where that is known.
    played: Option<Played>,
    figures: GameFigures,
    coach: Coach,
    /// Another program's player, and what there is to say of the file.
    player: String,
    note: Option<Text>,
    words: Scroll,
}

impl MinesReplay {
    pub fn new(whole: Game, played: Option<Played>) -> Self {
        let judged = Rc::new(Cell::new(0.0));
        let (game, share) = (whole.clone(), judged.clone());
        let bbbv = whole.workload().bbbv;
        Self {
            shown: whole.rewound(0),
            playback: Playback::new(whole.moves().iter().map(|step| step.at.into()).collect()),
            view: BoardView::new(whole.size()),
            review: Job::eager(async move { review(&game, &share).await }),
            judged,
            played,
            figures: GameFigures {
                bbbv,
                board: whole.board().map(BoardFigures::of),
                ..GameFigures::default()
            },
            coach: Coach::default(),
            player: String::new(),
            note: None,
            words: Scroll::default(),
            whole,
        }
    }

    pub fn of_entry(records: &Records, entry: &Entry) -> Option<Self> {
        let game = records.mines_game(entry)?;
        let played = records.trace(entry).and_then(|trace| trace.played(&game));
        Some(Self::new(game, played))
    }

    pub fn of_file(replay: &Replay) -> Self {
        let played = Played::of(replay);
        let note = match (replay.stated_win, played.game.state()) {
            (Some(false), State::Won(_)) => Some(Text::ReplayStatedLoss),
            (Some(true), State::Lost | State::Playing) => Some(Text::ReplayStatedWin),
            (_, State::Playing) => Some(Text::ReplayUnfinished),
            _ => None,
        };
        Self {
            player: replay.player.clone(),
            note,
            ..Self::new(played.game.with_safe_start(), Some(played))
        }
    }

    /// Stops before a move.
    pub fn before(mut self, index: usize) -> Self {
        self.playback.stop_at(index);
        self
    }

    /// The moves that were not certainly safe.
    fn doubts(&self) -> impl Iterator<Item = &Step> {
        let steps = self.review.result().into_iter().flat_map(|review| &review.steps);
        steps.filter(|step| step.judgement.verdict != Verdict::Safe)
    }

    /// What there is to say and to show of the next move, while the replay stands before it.
    fn about_next(&self, ui: &Ui) -> Option<(String, Vec<(Square, Mark)>)> {
        let next = (!self.playback.is_playing()).then_some(self.playback.step())?;
        if let Some(finding) =
            self.review.result()?.findings.iter().find(|it| it.step.index == next)
        {
            return Some((finding_text(finding, ui.language), marks::of_finding(finding)));
        }
        let Step { made, judgement, .. } = self.doubts().find(|step| step.index == next)?;
        let mut marks = Vec::from_iter(judgement.better.map(|better| (better, Mark::Guess)));
        if let Verdict::MissedSafe { safe, .. } = judgement.verdict {
            marks.push((safe, Mark::Safe));
        }
        marks.push((made.square, Mark::Chosen));
        Some((judgement_text(judgement, ui.language), marks))
    }

    fn draw_pointer(&self, ui: &mut Ui, view: &BoardView) {
        let (Some(played), now) = (&self.played, self.playback.clock() as u32) else { return };
        let trail = &played.until(now)
            [played.until(now.saturating_sub(TRAIL_MILLIS)).len().saturating_sub(1)..];
        for pair in trail.windows(2) {
            let [from, to] = [0, 1].map(|end| view.point_of(pair[end].pointer));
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
            self.view.reveal(self.whole.moves()[step - 1].square);
        }
        self.shown.seek(&self.whole, step);
    }

    fn draw_board(&self, ui: &mut Ui) {
        let (game, made) = (&self.shown, self.shown.moves());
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
                (Some((_, marks)), _) => view.mark_all(ui, game, &marks),
                (None, Some(last)) => view.draw_cursor(ui, last.square),
                (None, None) => {}
            }
            self.draw_pointer(ui, view);
        });
    }

    fn text(&self, ui: &Ui) -> [String; 2] {
        if self.review.result().is_none() {
            return [
                ui.language.replay_analysing(ui.language.percent(self.judged.get().into(), 0)),
                String::new(),
            ];
        }
        let (all, mistakes) =
            (self.doubts().count(), self.doubts().filter(|it| it.judgement.is_mistake()).count());
        let usual = ui.text(if all == 0 { Text::ReplayFlawless } else { Text::ReplayLegend });
        [
            ui.language.replay_counts(all - mistakes, mistakes),
            self.about_next(ui).map_or(usual.into(), |(text, _)| text),
        ]
    }
}

impl Scene for MinesReplay {
    fn work(&mut self) -> bool {
        self.coach.work() || self.review.advance()
    }

    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        let before = self.shown.moves().len();
        self.playback.tick(ui);
        self.catch_up();
        self.coach.count_odds(&self.shown);
        if self.playback.is_playing() && self.played.is_some() {
            ui.animate();
        }
        if self.shown.moves().len() != before
            && !self.playback.is_playing()
            && let Some(last) = self.shown.moves().last()
        {
            let [_, comment] = self.text(ui);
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
        let (target, area) = (ui.metrics.target, ui.metrics.safe.inset(GAP));
        let below = Playback::height(ui, area.w) + GAP + (5 * LINE + 8).max(2 * target + GAP);
        let Layout { mut header, mut side } = Layout::new(ui, area, &mut self.view, below);
        let [back, next, odds] = match ui.metrics.is_wide() {
            true => page::row(ui, &mut side).columns(GAP),
            false => [
                header.cut_left(target, GAP),
                header.cut_right(target, GAP),
                Rect::new(side.right() - target, side.y, target, target),
            ],
        };
        let button = Button::new(Text::MinesOdds).symbol(Art::Odds).selected(self.coach.shows_odds);
        self.coach.shows_odds ^= ui.button(odds, button) || ui.key(Key::Plain('o'));
        if ui.button(back, Button::new(Text::CommonBack).symbol(Art::Back)) {
            cx.back();
        }
        let doubts: Vec<Step> = self.doubts().copied().collect();
        let later = doubts.iter().find(|step| step.index > self.playback.step());
        let button = Button::new(Text::ReplayNextDoubt).symbol(Art::Warning);
        if ui.button(next, button.enabled(!doubts.is_empty()))
            && let Some(step) = later.or(doubts.first())
        {
            self.playback.stop_at(step.index);
            self.view.reveal(step.made.square);
        }
        let controls = side.cut_bottom(Playback::height(ui, side.w), GAP);
        let track = self.playback.update(ui, controls).pad(6, 0);
        for Step { index, judgement, .. } in doubts {
            let x = track.x + track.w * index as i32 / self.whole.moves().len() as i32;
            let (height, colour) =
                if judgement.is_mistake() { (6, Colour::RED) } else { (3, Colour::GOLD) };
            ui.canvas.fill(Rect::new(x - 1, track.centre().y - 5 - height, 2, height), colour);
        }
        self.view.steer(ui);
        self.draw_board(ui);
        let face = Layout::counters(ui, header, &self.shown, self.playback.clock() as u32);
        Layout::face(ui, face, &self.shown, Art::FaceSmile);
        let [counts, comment] = self.text(ui);
        let play_on = match ui.metrics.is_wide() {
            true => page::foot(ui, &mut side),
            false => side.cut_right(target, GAP).cut_bottom(target, 0),
        };
        let can_play_on = self.shown.is_started() && self.shown.state() == State::Playing;
        if ui.button(play_on, Button::new(Text::ReplayPlayOn).symbol(Art::Dig).enabled(can_play_on))
        {
            cx.send(Message::Start(NewGame::From(self.shown.clone().into())));
        }
        let figures =
            self.figures.at(self.playback.clock() as u32, &self.shown, self.played.as_ref());
        let inside = ui.panel(side).pad(0, -2);
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            ui.paragraph(area, &self.player, Style::TEXT.bold(), 0);
            if let Some(note) = self.note {
                ui.paragraph(area, ui.text(note), Style::HEADING, 0);
            }
            ui.paragraph(area, &counts, Style::HEADING, 0);
            ui.paragraph(area, &comment, Style::TEXT, GAP);
            if ui.button(page::row(ui, area), Button::new(Text::ReviewTitle).icon(Art::Chart)) {
                cx.back();
                cx.push(MinesReview::new(self.whole.clone(), self.played.clone()));
            }
            figures.write(ui, cx, area);
        });
    }
}
