//! Puzzles on the screen: find a safe square.

use super::diagram::Diagram;
use super::marks::Mark;
use super::steps::Steps;
use crate::matches::{Deal, PuzzleAnswer, note_answer};
use crate::mines::{Cell, Pattern, Puzzle};
use crate::records::MatchId;
use crate::scenes::parts::ending::send_button;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene, matches};
use crate::session::drill::{DrillSession, RUN_MILLIS, Task};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Button, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;

/// How many more puzzles of the weakest pattern follow the first.
const WEAKEST_AGAIN: usize = 5;
/// The words keep room for so many lines beside a board that could take it all.
const LEAST_LINES: i32 = 7;

#[derive(Clone, Copy)]
enum Next {
    Send,
    Puzzle,
}

pub struct Drill {
    session: DrillSession,
    /// The match that asks this one puzzle.
    in_match: Option<MatchId>,
    /// Of the puzzle that has been answered.
    proof: Option<Steps>,
    words: Scroll,
}

impl Drill {
    /// It begins with the weakest pattern, and comes back to it after those that are due.
    pub fn run(cx: &mut Context, weakest: Option<Pattern>) -> Self {
        let mut due = Vec::from_iter(weakest);
        due.extend(cx.due_patterns());
        due.extend([weakest; WEAKEST_AGAIN].into_iter().flatten());
        let seed = cx.launch.entropy ^ cx.now.steady;
        Self::new(DrillSession::run(&cx.records, due, seed), None)
    }

    pub fn in_match(id: MatchId, puzzle: Puzzle) -> Self {
        Self::new(DrillSession::single(puzzle), Some(id))
    }

    fn new(session: DrillSession, in_match: Option<MatchId>) -> Self {
        Self { session, in_match, proof: None, words: Scroll::default() }
    }

    /// Notes the last answer in its match, or else in a new one.
    fn note_answer(&self, cx: &mut Context) -> Option<MatchId> {
        let deal = Deal::Puzzle(self.session.task()?.puzzle.clone().into());
        let last = self.session.answers.last()?;
        let answer = PuzzleAnswer { square: last.square, millis: last.millis };
        let now = cx.timestamp();
        note_answer(&mut cx.records, self.in_match, deal, answer, now)
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Context, room: Rect) {
        let Some(Task { puzzle, .. }) = self.session.task().cloned() else {
            return ui.notice(room, ui.text(Text::CommonThinking), Style::DIM);
        };
        let position = &puzzle.position;
        let size = puzzle.position.size();
        let diagram =
            Diagram::new(position, size.part_around(size.centre(), size), false, room.inset(2));
        let mut marks = Vec::new();
        if let Some(answer) = self.session.given_answer() {
            marks.extend(self.proof.iter().flat_map(Steps::marks));
            let mark = if answer.is_right { Mark::Safe } else { Mark::Chosen };
            marks.push(mark.on(answer.square));
        }
        diagram.draw(ui, &marks);
        for square in size.squares().filter(|&it| position.cell(it) == Cell::Hidden) {
            let label = format!("{}, {}", square.x + 1, square.y + 1);
            let rect = diagram.rect_of(square);
            let control =
                Control::new(Role::Button, Label::item("square", size.index(square), &label));
            let response =
                ui.interact(rect, Control { disabled: self.session.is_answered, ..control });
            if response.hovered || response.ringed {
                ui.canvas.outline(rect, 2, Colour::GOLD);
            }
            let now = cx.moment();
            if response.clicked
                && let Some(answer) = self.session.answer(square, &mut cx.records, now)
            {
                ui.play(if answer.is_right { Sound::Score } else { Sound::Explosion });
                let start =
                    if answer.is_right { Steps::from_last_step } else { Steps::from_first_step };
                let proof = self.proof.insert(start(puzzle.proof.clone())).spoken(ui.language);
                ui.announce(format!("{} {proof}", self.comment(ui)));
                if self.in_match.is_some() {
                    self.note_answer(cx);
                }
            }
        }
    }

    fn comment(&self, ui: &Ui) -> String {
        let Some(Task { puzzle, is_from_own_game }) = self.session.task() else {
            return String::new();
        };
        let mines = puzzle.position.mine_count();
        match self.session.given_answer() {
            None if *is_from_own_game => {
                format!("{} {}", ui.text(Text::DrillOwn), ui.language.drill_task(mines))
            }
            None => ui.language.drill_task(mines),
            Some(answer) if answer.is_right => {
                ui.language.drill_right(ui.language.decimal(f64::from(answer.millis) / 1000.0, 1))
            }
            Some(_) => ui.text(Text::DrillWrong).to_owned(),
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        if !self.session.is_over() {
            self.proof = None;
            return self.session.next();
        }
        cx.back();
    }
}

impl Scene for Drill {
    fn work(&mut self) -> bool {
        self.session.work()
    }

    fn suspend(&mut self, _: &mut Context) {
        self.session.pause();
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.session.tick(cx.moment());
        if !self.session.is_answered && self.session.millis_left().is_some_and(|left| left > 0) {
            ui.wake_at(cx.now.steady + 250);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::DrillTitle, 560);
        if let Some(left) = self.session.millis_left() {
            ui.bar(area.cut_top(8, GAP), left as f32 / RUN_MILLIS as f32, Colour::GOLD);
        }
        let is_answered = self.session.is_answered;
        let is_over = self.session.is_over();
        let label = if is_over { Text::LessonFinish } else { Text::LessonNext };
        let offers = [
            send_button().enabled(is_answered).gives(Next::Send),
            Button::new(label).primary().enabled(is_answered).gives(Next::Puzzle),
        ];
        let least_words = LEAST_LINES * LINE + 2 * GAP + ui.metrics.target;
        let room = page::board_room(ui, &mut area, &mut |ui, area| {
            area.cut_top(least_words, GAP);
            ui.buttons(area, &offers);
        });
        self.board(ui, cx, room);
        let next = ui.foot_buttons(&mut area, &offers);
        if let Some(proof) = self.proof.as_mut().filter(|proof| proof.has_several()) {
            proof.step_button(ui, page::foot(ui, &mut area));
        }
        let comment = self.comment(ui);
        let answers = &self.session.answers;
        let count =
            ui.language.drill_count(answers.iter().filter(|it| it.is_right).count(), answers.len());
        let inside = ui.panel(area);
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            let heading = match self.in_match {
                Some(_) => ui.text(Text::MatchPuzzle).to_owned(),
                None if is_over => format!("{} {count}", ui.text(Text::DrillOver)),
                None if answers.is_empty() => String::new(),
                None => count.clone(),
            };
            ui.paragraph(area, &heading, Style::HEADING, 0);
            ui.paragraph(area, &comment, Style::TEXT, GAP);
            if let Some(proof) = &self.proof {
                proof.write(ui, area, Style::TEXT);
            }
        });
        match next {
            Some(Next::Send) => {
                if let Some(id) = self.note_answer(cx) {
                    matches::send(cx, id);
                }
            }
            Some(Next::Puzzle) => self.go_on(cx),
            None => {}
        }
    }
}
