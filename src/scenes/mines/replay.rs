//! A finished game of Minesweeper, move by move, with its guesses and mistakes marked.

use super::board_view::{BoardView, Mark};
use super::gestures::describe;
use super::layout::Layout;
use super::verdict::verdict;
use crate::job::{Job, Pace};
use crate::mines::{Face, Game, Verdict};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::playback::Playback;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::{Text, risk_text};

/// The moves that were not certainly safe, by their place in the game.
type Doubts = Vec<(usize, Verdict)>;

pub struct MinesReplay {
    whole: Game,
    shown: Game,
    playback: Playback,
    view: BoardView,
    doubts: Job<Doubts>,
    words: Scroll,
}

async fn find_doubts(whole: Game) -> Doubts {
    let (mut game, mut doubts, mut pace) = (whole.rewound(0), Vec::new(), Pace::default());
    for (index, &step) in whole.moves().iter().enumerate() {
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
    pub fn new(whole: Game) -> Self {
        Self {
            shown: whole.rewound(0),
            playback: Playback::new(whole.moves().iter().map(|step| step.at.into()).collect()),
            view: BoardView::new(whole.size()),
            doubts: Job::eager(find_doubts(whole.clone())),
            words: Scroll::default(),
            whole,
        }
    }

    fn catch_up(&mut self) {
        let step = self.playback.step();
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
            if let Some(last) = made.last() {
                view.draw_cursor(ui, last.square);
            }
        });
    }

    fn text(&self, ui: &Ui) -> [String; 2] {
        let Some(doubts) = self.doubts.result() else {
            return [ui.text(Text::CommonThinking).to_owned(), String::new()];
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
        self.doubts.advance()
    }

    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        let before = self.shown.moves().len();
        self.playback.tick(ui);
        self.catch_up();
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
        let below = Playback::height(ui, area.w) + GAP + 4 * LINE + 8;
        let Layout { mut header, mut side } = Layout::new(ui, area, &mut self.view, below);
        let [back, next] = match ui.metrics.is_wide() {
            true => [page::row(ui, &mut side), page::row(ui, &mut side)],
            false => [header.cut_left(target, GAP), header.cut_right(target, GAP)],
        };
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
        let inside = ui.panel(side).pad(0, -2);
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            ui.paragraph(area, &counts, Style::HEADING, 0);
            ui.paragraph(area, &comment, Style::TEXT, 0);
        });
    }
}
