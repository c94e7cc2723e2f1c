//! The review of a game: a few findings with their pictures, and where the time went.

use super::diagram::Diagram;
use super::layout::Layout;
use super::recording::Recording;
use super::steps::Steps;
use super::{MinesReplay, marks, open_practice, timeline};
use crate::job::Job;
use crate::mines::Size;
use crate::mines::review::{Finding, Review};
use crate::records::GameKind;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Reply, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Button, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::{Text, finding_text, finding_title, overall_text};
use std::cell::Cell;
use std::rc::Rc;

/// The squares of a finding's picture, as they lie on the screen.
const PICTURE: Size = Size::new(7, 5).unwrap();
const CARD_RIM: i32 = 5;
const STEP_BUTTON_WIDTH: i32 = 150;
const SQUARE: i32 = 15;
const BETWEEN_PICTURES: i32 = 8;
/// From this width on, two pictures leave room for the words beside them.
const SIDE_BY_SIDE_WIDTH: i32 = 420;

#[derive(Clone, Copy)]
enum Next {
    Replay,
    Practice,
}

pub struct MinesReview {
    recording: Rc<Recording>,
    review: Job<Review>,
    progress: Rc<Cell<f32>>,
    /// Of each finding, once the review is done.
    proofs: Vec<Option<Steps>>,
    scroll: Scroll,
    /// The replay that this was opened from, which is told the move to stop before.
    replay_below: Option<Reply<usize>>,
}

impl MinesReview {
    pub fn new(recording: Rc<Recording>) -> Self {
        let progress = Rc::new(Cell::new(0.0));
        Self {
            review: recording.clone().review(progress.clone()),
            recording,
            progress,
            proofs: Vec::new(),
            scroll: Scroll::default(),
            replay_below: None,
        }
    }

    pub fn over_replay(recording: Rc<Recording>, chosen_move: Reply<usize>) -> Self {
        Self { replay_below: Some(chosen_move), ..Self::new(recording) }
    }
}

fn open_replay(
    cx: &mut Context,
    recording: &Rc<Recording>,
    replay_below: Option<&Reply<usize>>,
    before_move: Option<usize>,
) {
    let Some(reply) = replay_below else {
        return cx.push(MinesReplay::over_review(recording.clone(), before_move));
    };
    if let Some(index) = before_move {
        reply.send(index);
    }
    cx.back();
}

impl Scene for MinesReview {
    fn shown_game(&self) -> Option<GameKind> {
        Some(GameKind::Mines)
    }

    fn work(&mut self) -> bool {
        self.review.advance()
    }

    fn tick(&mut self, _: &mut Ui, _: &mut Context) {
        if let Some(review) = self.review.result().filter(|_| self.proofs.is_empty()) {
            let proof = |finding: &Finding| finding.proof.clone().map(Steps::from_last_step);
            self.proofs = review.findings.iter().map(proof).collect();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ReviewTitle, 520);
        let offers = [
            Button::new(Text::DetailsReplay).icon(Art::Right).gives(Next::Replay),
            Button::new(Text::PracticeTitle).icon(Art::Clock).gives(Next::Practice),
        ];
        let next = ui.foot_buttons(&mut area, &offers);
        let below = self.replay_below.as_ref();
        if let Some(review) = self.review.result() {
            ui.scroll(&mut self.scroll, area, &mut |ui, area| {
                let verdict = overall_text(review.overall(), ui.language);
                ui.card(area, &mut |ui, area| {
                    ui.paragraph(area, &verdict, Style::HEADING.centred(), GAP)
                });
                for (place, (finding, proof)) in
                    review.findings.iter().zip(&mut self.proofs).enumerate()
                {
                    if card(ui, area, place, finding, proof.as_mut()) {
                        open_replay(cx, &self.recording, below, Some(finding.step.index));
                    }
                }
                timeline::write(ui, cx, area, review, self.recording.millis);
            });
        } else {
            ui.bar(area.centred(area.w / 2, 8), self.progress.get(), Colour::MINT);
        }
        match next {
            Some(Next::Replay) => open_replay(cx, &self.recording, below, None),
            Some(Next::Practice) => open_practice(cx),
            None => {}
        }
    }
}

/// Returns whether it was clicked.
fn card(
    ui: &mut Ui,
    area: &mut Rect,
    place: usize,
    finding: &Finding,
    proof: Option<&mut Steps>,
) -> bool {
    let title = finding_title(finding, ui.language);
    let text = finding_text(finding, ui.language);
    let shown = proof.as_deref();
    let is_turned = Layout::turns(ui, finding.position.size());
    let picture = if is_turned { PICTURE.turned() } else { PICTURE };
    let mut parts = finding.parts_to_show(picture);
    if let Some(focus) = shown.and_then(Steps::focus)
        && !parts.iter().any(|part| part.contains(focus))
    {
        parts.pop();
        parts.push(finding.position.size().part_around(focus, picture));
    }
    let count = parts.len();
    let across = if area.w >= SIDE_BY_SIDE_WIDTH { count } else { 1 };
    let span = |pictures: usize, squares: usize| {
        pictures as i32 * (squares as i32 * SQUARE + BETWEEN_PICTURES) - BETWEEN_PICTURES
    };
    let width = span(across, PICTURE.width());
    let pictures_height = span(count / across, PICTURE.height());
    let words_width = area.w - 2 * CARD_RIM - width - BETWEEN_PICTURES;
    let words_height = font::wrap(&title, words_width, true).len() as i32 * LINE
        + font::height(&text, words_width)
        + shown.map_or(0, |proof| proof.tallest(ui.language, words_width));
    let rect = area.cut_top(words_height.max(pictures_height) + 2 * CARD_RIM, GAP);
    let value = format!("{text} {}", shown.map_or(String::new(), |it| it.spoken(ui.language)));
    let control = Control::new(Role::ListItem, Label::item("finding", place, &title));
    let clicked = ui.list_row(rect, control.with_value(value.trim()), Colour::PAPER);

    let mut inside = rect.inset(CARD_RIM);
    let pictures = inside.cut_left(width, BETWEEN_PICTURES).centred(width, pictures_height);
    let marks = marks::of_finding(finding, shown);
    for (index, part) in parts.into_iter().enumerate() {
        let room = pictures.cell(index, count, across, BETWEEN_PICTURES);
        Diagram::new(&finding.position, part, is_turned, room).draw(ui, &marks);
    }
    ui.paragraph(&mut inside, &title, Style::PRINT.bold(), 0);
    ui.paragraph(&mut inside, &text, Style::PRINT, 0);
    if let Some(proof) = proof {
        proof.write(ui, &mut inside, Style::new(Colour::PRINT_BLUE));
        if proof.has_several() {
            let mut row = area.cut_top(ui.metrics.target, 2 * GAP);
            proof.step_button_of_many(ui, row.cut_right(STEP_BUTTON_WIDTH, 0), place);
        }
    }
    clicked
}
