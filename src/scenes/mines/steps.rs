//! A proof on the screen, one step at a time.
//!
//! A scene draws [`Steps::marks`] on its board, lets [`Steps::write`] fill a box with the words,
//! and has a [`Steps::step_button`], or a button of its own that calls [`Steps::advance`].

use super::marks::{Mark, Marked};
use crate::mines::{Clash, Hint, ProofStep, Reason, Square};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Button, Label, Rect, Style, Ui};
use crate::words::{Language, Text, step_text};

/// More mines than this in one step are drawn quietly, or the board would turn red.
const MOST_RED_MINES: usize = 8;

#[derive(Clone)]
pub struct Steps {
    hint: Hint,
    /// `None` while only the numbers to look at are lit.
    shown: Option<usize>,
}

impl Steps {
    /// It begins by lighting the numbers to look at. A guess has none, and is shown at once.
    pub fn new(hint: Hint) -> Self {
        let is_all_told = hint.guess.is_some() || hint.last.reason == Reason::OnlyMines;
        Self { shown: is_all_told.then_some(0), hint }
    }

    pub fn from_first_step(hint: Hint) -> Self {
        Self { hint, shown: Some(0) }
    }

    pub fn from_last_step(hint: Hint) -> Self {
        Self { shown: Some(hint.lead.len()), hint }
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == Some(self.hint.lead.len())
    }

    /// Goes on to the next step, and from the last to the first.
    pub fn advance(&mut self) {
        self.shown = Some(self.shown.filter(|_| !self.is_at_end()).map_or(0, |shown| shown + 1));
    }

    fn step(&self) -> Option<&ProofStep> {
        self.hint.steps().nth(self.shown?)
    }

    /// The square to bring into view. It gives away no more than the step does.
    pub fn focus(&self) -> Option<Square> {
        match self.step() {
            None => self.hint.last.numbers.first().copied(),
            Some(_) if self.is_at_end() => self.hint.square(),
            Some(step) => step.decided().next(),
        }
    }

    pub fn marks(&self) -> Vec<Marked> {
        let mut marks = Vec::new();
        let mut mark = |squares: &[Square], mark: Mark| {
            marks.extend(squares.iter().map(|&square| mark.on(square)));
        };
        let Some(step) = self.step() else {
            mark(&self.hint.last.numbers, Mark::Reason);
            return marks;
        };
        for earlier in self.hint.steps().take(self.shown.unwrap_or(0)) {
            if earlier.is_supposed {
                mark(&earlier.safe, Mark::SupposedSafe);
                mark(&earlier.mines, Mark::SupposedMine);
            } else {
                mark(&earlier.safe, Mark::Safe);
                mark(&earlier.mines, Mark::KnownMine);
            }
        }
        let is_many = step.mines.len() > MOST_RED_MINES;
        let lit = match step.reason {
            Reason::Clash(Clash::TooManyMines { .. } | Clash::TooFewSquares { .. }) => 1,
            Reason::Clash(Clash::Pair { .. }) => 2,
            Reason::Clash(Clash::OutOfMines | Clash::OutOfSquares) => step.groups.len(),
            _ => step.numbers.len(),
        };
        mark(&step.numbers[..lit], Mark::Reason);
        for (place, group) in step.groups.iter().enumerate() {
            let is_alone = step.groups.len() == 1;
            mark(&group.squares, if is_alone { Mark::Shaded } else { Mark::Group(place) });
        }
        if step.is_supposed {
            mark(&step.safe, Mark::SupposedSafe);
            mark(&step.mines, Mark::SupposedMine);
        } else {
            mark(&step.safe, Mark::Safe);
            mark(&step.mines, if is_many { Mark::KnownMine } else { Mark::Mine });
        }
        mark(self.hint.wrong_flag.filter(|_| self.is_at_end()).as_slice(), Mark::Chosen);
        mark(self.hint.guess.map(|guess| guess.square).as_slice(), Mark::Guess);
        marks
    }

    /// Which step this is, and its pattern. It may be empty.
    pub fn heading(&self, language: Language) -> String {
        self.shown
            .zip(self.step())
            .map_or(String::new(), |(shown, step)| self.heading_of(shown, step, language))
    }

    fn heading_of(&self, shown: usize, step: &ProofStep, language: Language) -> String {
        let count = self.hint.lead.len() + 1;
        let mut parts = Vec::from_iter((count > 1).then(|| language.hint_step(shown + 1, count)));
        parts.extend(step.pattern.map(|pattern| language.text(pattern).to_owned()));
        parts.join("  ")
    }

    pub fn sentence(&self, language: Language) -> String {
        let last = &self.hint.last;
        let look = match self.step() {
            Some(step) => return step_text(&self.hint, step, language),
            None if last.numbers.is_empty() => language.text(Text::HintLookCount).to_owned(),
            None if last.uses_count() => language.text(Text::HintLookBoth).to_owned(),
            None => language.hint_look(last.numbers.len()),
        };
        if self.hint.wrong_flag.is_some() { language.hint_look_flag(look) } else { look }
    }

    /// The heading and the sentence, for a screen reader.
    pub fn spoken(&self, language: Language) -> String {
        let mut heading = self.heading(language);
        if let Some(shown) = self.shown {
            // As it is written, it would be read as a fraction.
            let count = self.hint.lead.len() + 1;
            let written = language.hint_step(shown + 1, count);
            heading = heading.replacen(&written, &language.reader_step(shown + 1, count), 1);
        }
        format!("{heading}\n{}", self.sentence(language)).trim().to_owned()
    }

    pub fn has_several(&self) -> bool {
        !self.hint.lead.is_empty()
    }

    /// The button that goes through the steps.
    pub fn step_button(&mut self, ui: &mut Ui, rect: Rect) {
        let button = Button::new(Text::HintNextStep).showing(self.button_words(ui));
        self.advance_by(ui, rect, button);
    }

    /// The same on a screen that has several proofs.
    pub fn step_button_of_many(&mut self, ui: &mut Ui, rect: Rect, place: usize) {
        let button = Button::new(Label::item("proof", place, self.button_words(ui)));
        self.advance_by(ui, rect, button);
    }

    fn button_words(&self, ui: &Ui) -> &'static str {
        ui.text(if self.is_at_end() { Text::HintFirstStep } else { Text::HintNextStep })
    }

    fn advance_by(&mut self, ui: &mut Ui, rect: Rect, button: Button) {
        if ui.button(rect, button.icon(Art::Hint)) {
            self.advance();
            ui.announce(self.spoken(ui.language));
        }
    }

    /// The most room that any step's words take, so that nothing need move between steps.
    pub fn tallest(&self, language: Language, width: i32) -> i32 {
        let height = |(shown, step): (usize, &ProofStep)| {
            let heading = self.heading_of(shown, step, language);
            font::wrap(&heading, width, true).len() as i32 * LINE
                + font::height(&step_text(&self.hint, step, language), width)
        };
        self.hint.steps().enumerate().map(height).max().unwrap_or(0)
    }

    /// Cuts the heading and the sentence off the top of a box.
    pub fn write(&self, ui: &mut Ui, area: &mut Rect, style: Style) {
        ui.paragraph(area, &self.heading(ui.language), style.bold(), 0);
        ui.paragraph(area, &self.sentence(ui.language), style, 0);
    }
}
