//! A hint on the screen. The first press lights the numbers, and each further one tells a step.

use crate::hunt::{Hint, Position, Told};
use crate::mines::Square;
use crate::scenes::hunt::field_view::{FieldView, describe};
use crate::ui::{Art, Colour, DieLook, Ui};
use crate::words;
use crate::yatzy::Row;

pub struct Hinting {
    pub hint: Hint,
    /// How many of its parts have been told.
    told: usize,
}

impl Hinting {
    pub fn new(hint: Hint) -> Self {
        let told = usize::from(hint.numbers().next().is_none());
        Self { hint, told }
    }

    pub fn advance(&mut self) {
        self.told = (self.told + 1).min(self.hint.parts.len());
    }

    fn part(&self) -> Option<&Told> {
        self.hint.parts[..self.told].last()
    }

    /// The square to act on, once all has been told.
    pub fn target(&self) -> Option<Square> {
        self.hint.action.square().filter(|_| self.told == self.hint.parts.len())
    }

    /// The row that the hand is for.
    pub fn row(&self) -> Option<Row> {
        match self.part()? {
            Told::Choice(_, aim) => Some(aim.plan.row),
            Told::Proof(_) => None,
        }
    }

    fn lit_numbers(&self) -> Vec<Square> {
        match self.part() {
            None => self.hint.numbers().collect(),
            Some(Told::Proof(step)) => step.numbers.clone(),
            Some(Told::Choice(..)) => Vec::new(),
        }
    }

    pub fn words(&self, ui: &Ui, position: &Position) -> String {
        let Some(part) = self.part() else {
            return ui.language.hunt_look(self.lit_numbers().len());
        };
        let said = words::hunt::told(part, position, ui.language);
        match self.hint.parts.len() {
            1 => said,
            all => format!("{}/{all}: {said}", self.told),
        }
    }

    /// The words, and the squares that they point at.
    pub fn spoken(&self, ui: &Ui, position: &Position) -> String {
        let mut squares = self.lit_numbers();
        match self.part() {
            Some(Told::Proof(step)) => squares.extend(&step.squares),
            Some(Told::Choice(action, _)) => squares.extend(action.square()),
            None => {}
        }
        let places = squares.into_iter().map(|square| describe(ui, position, square));
        format!("{} {}", self.words(ui, position), Vec::from_iter(places).join("; "))
    }

    pub fn draw(&self, ui: &mut Ui, view: &FieldView, position: &Position, look: DieLook) {
        for square in self.lit_numbers() {
            view.light(ui, square, position);
        }
        for (place, part) in self.hint.parts[..self.told].iter().enumerate() {
            let Told::Proof(step) = part else {
                continue;
            };
            // What earlier steps found stays, on plain tiles.
            let ground = (place + 1 == self.told).then_some(Colour::MINT);
            for &square in &step.squares {
                if let Some(die) = step.die {
                    view.draw_die(ui, square, ground, die, look);
                } else {
                    view.draw_tile(ui, square, Some(Colour::MINT));
                    ui.canvas.icon(
                        Art::Dig,
                        view.rect(square),
                        (view.side / 14).max(1),
                        Colour::INK,
                    );
                }
            }
        }
        if let Some(square) = self.target() {
            view.ring(ui, square, Colour::GOLD);
        }
    }
}
