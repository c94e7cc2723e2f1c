//! A finished game of Minesweeper, move by move, with its guesses and mistakes marked.

use super::board_view::{BoardView, Mark};
use super::coach::Coach;
use super::figures::{BoardFigures, GameFigures};
use super::gestures::describe;
use super::layout::Layout;
use super::verdict::verdict;
use crate::job::{Job, Pace};
use crate::mines::State;
use crate::mines::replay::{Played, Replay};
use crate::mines::{Face, Game, Verdict};
use crate::records::{Entry, Records};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::playback::Playback;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::{Text, risk_text};
use std::cell::Cell;
use std::rc::Rc;

/// The moves that were not certainly safe, by their place in the game.
type Doubts = Vec<(usize, Verdict)>;

const TRAIL_MILLIS: u32 = 700;

pub struct MinesReplay {
    whole: Game,
    shown: Game,
    playback: Playback,
    view: BoardView,
    doubts: Job<Doubts>,
    /// How many moves have been judged.
    judged: Rc<Cell<usize>>,
    /// What the mouse did, where that is known.
    played: Option<Played>,
    figures: GameFigures,
    coach: Coach,
    /// Another program's player, and what there is to say of the file.
    player: String,
    note: Option<Text>,
    words: Scroll,
}

async fn find_doubts(whole: Game, judged: Rc<Cell<usize>>) -> Doubts {
    let (mut game, mut doubts, mut pace) = (whole.rewound(0), Vec::new(), Pace::default());
    for (index, &step) in whole.moves().iter().enumerate() {
        judged.set(index);
        if let Some(work) = verdict(&game, step) {
            let verdict = work.await;
            doubts.extend((verdict != Verdict::Safe).then_some((index, verdict)));
            pace.spend(60 * game.size().area() as u64).await;
        }
        if game.play(step).is_err() {
            break;
        }
    }
    doubts
}

fn is_guess(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::ForcedGuess { .. })
}

impl MinesReplay {
    fn new(whole: Game, played: Option<Played>) -> Self {
        let judged = Rc::new(Cell::new(0));
        let bbbv = whole.board().map_or(0, |board| board.effort().bbbv);
        Self {
            shown: whole.rewound(0),
            playback: Playback::new(whole.moves().iter().map(|step| step.at.into()).collect()),
            view: BoardView::new(whole.size()),
            doubts: Job::eager(find_doubts(whole.clone(), judged.clone())),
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
        let replay = records.trace(entry).and_then(|trace| trace.replay(&game));
        Some(Self::new(game, replay.as_ref().map(Played::of)))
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
        if step < self.shown.moves().len() {
            self.shown = self.whole.rewound(step);
        }
        for &next in &self.whole.moves()[self.shown.moves().len()..step] {
            self.view.reveal(next.square);
            let replayed = self.shown.play(next);
            debug_assert!(replayed.is_ok());
        }
    }

    fn draw_board(&self, ui: &mut Ui) {
        let (game, made) = (&self.shown, self.shown.moves());
        let doubts = self.doubts.result().map_or(&[][..], Vec::as_slice);
        self.view.draw(ui, Some(game), &mut |ui, view| {
            for &(index, verdict) in doubts.iter().filter(|(index, _)| *index < made.len()) {
                let square = made[index].square;
                let mark = if is_guess(verdict) { Mark::Guess } else { Mark::Mine };
                view.mark(ui, square, game.face(square), mark);
                if !is_guess(verdict) {
                    let rect = view.rect(square);
                    ui.canvas
                        .fill(Rect { w: rect.w / 3, h: rect.h / 3, ..rect }, Colour::PRINT_RED);
                }
                if let Verdict::MissedSafe { safe, .. } = verdict
                    && index + 1 == made.len()
                {
                    view.mark(ui, safe, Face::Hidden, Mark::Safe);
                }
            }
            if game.state() == State::Playing {
                self.coach.draw_odds(ui, view, game);
            }
            if let Some(last) = made.last() {
                view.draw_cursor(ui, last.square);
            }
            self.draw_pointer(ui, view);
        });
    }

    fn text(&self, ui: &Ui) -> [String; 2] {
        let Some(doubts) = self.doubts.result() else {
            let share = self.judged.get() as f64 / self.whole.moves().len() as f64;
            return [ui.language.replay_analysing(ui.language.percent(share, 0)), String::new()];
        };
        let guesses = doubts.iter().filter(|(_, verdict)| is_guess(*verdict)).count();
        let now = doubts.iter().find(|(index, _)| index + 1 == self.playback.step());
        let language = ui.language;
        let comment = match now.map(|(_, verdict)| *verdict) {
            Some(Verdict::ForcedGuess { risk }) => language.replay_guess(risk_text(risk, language)),
            Some(Verdict::MissedSafe { risk: 1.0, .. } | Verdict::CertainMine) => {
                ui.text(Text::ReplayMine).into()
            }
            Some(Verdict::MissedSafe { risk, .. }) => {
                language.replay_mistake(risk_text(risk, language))
            }
            _ if doubts.is_empty() => ui.text(Text::ReplayFlawless).into(),
            _ => ui.text(Text::ReplayLegend).into(),
        };
        [language.replay_counts(guesses, doubts.len() - guesses), comment]
    }
}

impl Scene for MinesReplay {
    fn work(&mut self) -> bool {
        self.coach.work() || self.doubts.advance()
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
        let below = Playback::height(ui, area.w) + GAP + 5 * LINE + 8;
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
        let doubts = self.doubts.result().map_or(&[][..], Vec::as_slice);
        let later = doubts.iter().find(|(index, _)| *index >= self.playback.step());
        let button = Button::new(Text::ReplayNextDoubt).symbol(Art::Warning);
        if ui.button(next, button.enabled(!doubts.is_empty()))
            && let Some((index, _)) = later.or(doubts.first())
        {
            self.playback.stop_at(index + 1);
        }
        let controls = side.cut_bottom(Playback::height(ui, side.w), GAP);
        let track = self.playback.update(ui, controls).pad(6, 0);
        for &(index, verdict) in doubts {
            let x = track.x + track.w * (index as i32 + 1) / self.whole.moves().len() as i32;
            let (height, colour) =
                if is_guess(verdict) { (3, Colour::GOLD) } else { (6, Colour::RED) };
            ui.canvas.fill(Rect::new(x - 1, track.centre().y - 5 - height, 2, height), colour);
        }
        self.view.steer(ui);
        self.draw_board(ui);
        let face = Layout::counters(ui, header, &self.shown, self.playback.clock() as u32);
        Layout::face(ui, face, &self.shown, Art::FaceSmile);
        let [counts, comment] = self.text(ui);
        if !ui.metrics.is_wide() {
            side.cut_right(target, GAP);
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
            figures.write(ui, cx, area);
        });
    }
}
