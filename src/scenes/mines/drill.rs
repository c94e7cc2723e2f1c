//! Puzzles on the screen: find a safe square.

use super::diagram::Diagram;
use super::marks::{self, Mark};
use crate::mines::{Cell, Puzzle};
use crate::records::{Challenge, Effort};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Message, Scene};
use crate::session::drill::Task;
use crate::session::drill::{DrillSession, RUN_MILLIS};
use crate::ui::font::LINE;
use crate::ui::host::Sound;
use crate::ui::{Art, Button, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::{Text, hint_text};

pub struct Drill {
    session: DrillSession,
    /// The friend's go at a single puzzle.
    rival: Option<Challenge>,
    words: Scroll,
}

impl Drill {
    pub fn run(cx: &mut Context) -> Self {
        let (due, seed) = (cx.due_patterns(), cx.launch.entropy ^ cx.now.steady);
        Self {
            session: DrillSession::run(&cx.records, due, seed),
            rival: None,
            words: Scroll::default(),
        }
    }

    pub fn against(rival: Challenge, puzzle: Puzzle) -> Self {
        Self { session: DrillSession::single(puzzle), rival: Some(rival), words: Scroll::default() }
    }

    /// The last answer, as it can be sent to a friend.
    fn own_go(&self, cx: &Context) -> Option<Challenge> {
        let (puzzle, answer) = (&self.session.task()?.puzzle, self.session.answers.last()?);
        let effort =
            Effort::Puzzle { puzzle: puzzle.clone(), square: answer.square, millis: answer.millis };
        Some(Challenge::new(&cx.launch.entropy.to_string(), &cx.settings().name, effort))
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Context, room: Rect) {
        let Some(Task { puzzle, .. }) = self.session.task().cloned() else {
            return ui.notice(room, ui.text(Text::CommonThinking), Style::DIM);
        };
        let (position, size) = (&puzzle.position, puzzle.position.size());
        let diagram = Diagram::new(position, size.centre(), size, room.inset(2));
        let mut marks = Vec::new();
        if let Some(answer) = self.session.given_answer() {
            marks = marks::of_hint(&puzzle.proof);
            marks.push((answer.square, if answer.is_right { Mark::Safe } else { Mark::Chosen }));
        }
        diagram.draw(ui, &marks);
        for square in size.squares().filter(|&it| position.cell(it) == Cell::Hidden) {
            let (label, rect) =
                (format!("{}, {}", square.x + 1, square.y + 1), diagram.rect_of(square));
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
                ui.announce(self.comment(ui));
                if let Some((own, rival)) = self.own_go(cx).zip(self.rival.as_ref()) {
                    cx.records.note_attempt(own.attempt(false, now.time));
                    cx.records.meet(rival, now.time);
                }
            }
        }
    }

    fn comment(&self, ui: &Ui) -> String {
        let Some(Task { puzzle, is_from_own_game }) = self.session.task() else {
            return String::new();
        };
        let (name, mines) = (ui.text(puzzle.pattern), puzzle.position.mine_count());
        match self.session.given_answer() {
            None if *is_from_own_game => {
                format!("{} {}", ui.text(Text::DrillOwn), ui.language.drill_task(mines))
            }
            None => ui.language.drill_task(mines),
            Some(answer) if answer.is_right => ui
                .language
                .drill_right(name, ui.language.decimal(f64::from(answer.millis) / 1000.0, 1)),
            Some(_) => {
                format!("{} {}", ui.text(Text::DrillWrong), hint_text(&puzzle.proof, ui.language))
            }
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        if !self.session.is_over() {
            return self.session.next();
        }
        cx.back();
        if let Some(rival) = self.rival.clone() {
            cx.send(Message::Compare { theirs: rival.into(), own: self.own_go(cx).map(Box::new) });
        }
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
        if !self.session.is_answered && self.session.millis_left() > Some(0) {
            ui.wake_at(cx.now.steady + 250);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::DrillTitle, 560);
        if let Some(left) = self.session.millis_left() {
            ui.bar(area.cut_top(8, GAP), left as f32 / RUN_MILLIS as f32, Colour::GOLD);
        }
        let room = match ui.metrics.is_wide() {
            true => area.cut_left(area.w * 11 / 20, GAP),
            false => area.cut_top((area.h - 6 * LINE - ui.metrics.target).min(area.w), GAP),
        };
        self.board(ui, cx, room);
        let [send, next] = page::foot(ui, &mut area).columns(GAP);
        let (comment, answers) = (self.comment(ui), &self.session.answers);
        let count =
            ui.language.drill_count(answers.iter().filter(|it| it.is_right).count(), answers.len());
        let (inside, is_over) = (ui.panel(area), self.session.is_over());
        ui.scroll(&mut self.words, inside, &mut |ui, area| {
            match &self.rival {
                Some(rival) => ui.paragraph(
                    area,
                    &ui.language.challenge_from(rival.shown_name(ui.language)),
                    Style::HEADING,
                    0,
                ),
                None if is_over => ui.paragraph(
                    area,
                    &format!("{} {count}", ui.text(Text::DrillOver)),
                    Style::HEADING,
                    0,
                ),
                None if answers.is_empty() => {}
                None => ui.paragraph(area, &count, Style::HEADING, 0),
            }
            ui.paragraph(area, &comment, Style::TEXT, 0);
        });
        let is_answered = self.session.is_answered;
        if ui.button(
            send,
            Button::new(Text::ChallengeButton).symbol(Art::Share).enabled(is_answered),
        ) && let Some(own) = self.own_go(cx)
        {
            cx.send(Message::Challenge(own.into()));
        }
        let label = if is_over { Text::LessonFinish } else { Text::LessonNext };
        if ui.button(next, Button::new(label).primary().enabled(is_answered)) {
            self.go_on(cx);
        }
    }
}
