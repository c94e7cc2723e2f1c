//! A position as it is being worked on, and its earlier states.

use super::snapshot::Snapshot;
use crate::code;
use crate::mines::screenshot::Reading;
use crate::mines::{self, Cell, Game, Position, Size, Spec, Square};
use crate::records::Settings;
use crate::scenes::Context;
use std::rc::Rc;

/// So many changes can be undone.
const MOST_KEPT: usize = 200;

/// How the position's mine total is known.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Total {
    Told,
    /// It is the usual one for the size.
    Assumed,
    Unknown,
}

#[derive(Clone)]
pub struct Sheet {
    pub position: Position,
    pub total: Total,
    /// The squares that may have been misread, and that the player has not checked.
    pub doubtful: Vec<Square>,
    /// The squares on the sides where the picture cuts the board.
    pub at_cut: Vec<Square>,
    /// No cut need be seen for this: the size is unusual, or the picture ends with the board.
    pub may_be_part: bool,
    pub snapshot: Option<Rc<Snapshot>>,
}

/// Some programs have Easy on 8 by 8 squares, and phones have Hard upright.
fn usual_total(size: Size) -> Option<usize> {
    let levels = [Spec::EASY, Spec::MEDIUM, Spec::HARD];
    let level = levels.into_iter().find(|it| it.size() == size || it.size() == size.turned());
    level.or((Size::new(8, 8) == Some(size)).then_some(Spec::EASY)).map(Spec::mines)
}

impl Sheet {
    pub fn new(position: Position, total: Total) -> Self {
        Self {
            position,
            total,
            doubtful: Vec::new(),
            at_cut: Vec::new(),
            may_be_part: false,
            snapshot: None,
        }
    }

    pub fn blank(spec: Spec) -> Self {
        Self::new(Position::new(spec.size(), spec.mines(), |_| Cell::Hidden), Total::Assumed)
    }

    pub fn read(reading: Reading, snapshot: Snapshot) -> Self {
        let usual = usual_total(reading.size);
        let mut sheet = Self {
            position: reading.position(usual.unwrap_or(0)),
            total: if usual.is_some() { Total::Assumed } else { Total::Unknown },
            doubtful: Vec::new(),
            at_cut: reading.at_cut,
            may_be_part: reading.may_be_part || usual.is_none(),
            snapshot: Some(Rc::new(snapshot)),
        };
        // No answer from the player could make a number at a cut count.
        sheet.doubtful =
            reading.doubtful.into_iter().filter(|&it| !sheet.is_left_out(it)).collect();
        sheet
    }

    /// For the store: the position's code, how its total is known, each doubtful square's index,
    /// that of each at a cut after a `c`, and `part` if it may be one.
    pub fn to_text(&self) -> String {
        let total: &str = self.total.into();
        let mut text = format!("{} {total}", mines::write_position_code(&self.position));
        for (sign, squares) in [("", &self.doubtful), ("c", &self.at_cut)] {
            for &square in squares {
                text += &format!(" {sign}{}", self.size().index(square));
            }
        }
        if self.may_be_part {
            text += " part";
        }
        text
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (_, number) = code::read_alone(words.next()?).ok()?;
        let position = mines::position_from_number(number).ok()?;
        let size = position.size();
        let mut sheet = Self::new(position, words.next()?.parse().ok()?);
        let square =
            |index: &str| Some(size.square(index.parse().ok().filter(|&it| it < size.area())?));
        for word in words {
            match word.strip_prefix('c') {
                Some(index) => sheet.at_cut.push(square(index)?),
                None if word == "part" => sheet.may_be_part = true,
                None => sheet.doubtful.push(square(word)?),
            }
        }
        Some(sheet)
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn mines(&self) -> usize {
        self.position.mine_count()
    }

    pub fn is_cut(&self) -> bool {
        !self.at_cut.is_empty()
    }

    /// No total holds for a part of a board.
    pub fn needs_total(&self) -> bool {
        self.total == Total::Unknown && !self.is_cut()
    }

    /// The player has nothing to check or to tell.
    pub fn is_ready(&self) -> bool {
        self.doubtful.is_empty() && !self.needs_total()
    }

    /// It may be misread, or it is a number whose mines may lie past a cut.
    pub fn is_left_out(&self, square: Square) -> bool {
        self.doubtful.contains(&square)
            || (matches!(self.position.cell(square), Cell::Open(1..))
                && self.at_cut.contains(&square))
    }

    pub fn left_out(&self) -> Vec<Square> {
        self.doubtful
            .iter()
            .chain(&self.at_cut)
            .copied()
            .filter(|&it| self.is_left_out(it))
            .collect()
    }

    /// With what is left out hidden. That only adds arrangements, so what is safe here is safe
    /// whatever those squares really show.
    pub fn trusted(&self) -> Position {
        self.position.with(&self.left_out(), Cell::Hidden)
    }

    /// For the next run of the game.
    pub fn store(&self, cx: &mut Context) {
        cx.change_settings(|settings| settings.edited_position = Some(self.to_text()));
    }

    /// Makes it the present one, in this run and the next.
    pub fn keep(self, cx: &mut Context) {
        self.store(cx);
        cx.any_board.put(self);
    }

    pub fn first_to_check(&self) -> Square {
        self.doubtful.first().copied().unwrap_or_default()
    }

    /// The next doubtful square in reading order, and after the last the first.
    pub fn doubt_after(&self, square: Square) -> Option<Square> {
        let is_later = |it: &&Square| self.size().index(**it) > self.size().index(square);
        self.doubtful.iter().find(is_later).or(self.doubtful.first()).copied()
    }

    /// The square, and if it is doubtful, the others that were read alike from the same picture.
    pub fn doubts_like(&self, square: Square) -> Vec<Square> {
        let mut alike = vec![square];
        if let Some(snapshot) = self.snapshot.as_ref().filter(|_| self.doubtful.contains(&square)) {
            alike.extend(self.doubtful.iter().filter(|&&other| {
                other != square
                    && self.position.cell(other) == self.position.cell(square)
                    && snapshot.are_alike(square, other)
            }));
        }
        alike
    }

    pub fn filled(&self, squares: &[Square], cell: Cell) -> Self {
        Self { position: self.position.with(squares, cell), ..self.confirmed(squares) }
    }

    pub fn confirmed(&self, squares: &[Square]) -> Self {
        let mut sheet = self.clone();
        sheet.doubtful.retain(|square| !squares.contains(square));
        sheet
    }

    /// The player says that nothing is cut off. The numbers at a cut were never checked against
    /// their neighbours, so they become doubtful.
    pub fn confirmed_whole(&self) -> Self {
        let doubtful = self.size().squares().filter(|&square| self.is_left_out(square)).collect();
        Self { doubtful, at_cut: Vec::new(), may_be_part: false, ..self.clone() }
    }

    /// As the player has told it. Rows and columns come and go at the bottom and on the right.
    pub fn measured(&self, size: Size, mines: usize) -> Self {
        let mut sheet = self.clone();
        sheet.position = Position::new(size, mines.min(size.area()), |square| {
            if self.size().contains(square) { self.position.cell(square) } else { Cell::Hidden }
        });
        sheet.doubtful.retain(|&square| size.contains(square));
        sheet.at_cut.retain(|&square| size.contains(square));
        sheet.total = if mines == 0 { Total::Unknown } else { Total::Told };
        sheet
    }

    /// Whether it shows this game, upright or turned, as it is now or was a while ago.
    pub fn shows(&self, game: &Game) -> bool {
        const LEAST_NUMBERS: usize = 4;
        let seen = game.position();
        let numbers = self.position.cells().iter().filter(|it| matches!(it, Cell::Open(1..)));
        let least = LEAST_NUMBERS.max(numbers.count() / 2);
        let agrees = |size: Size, on_sheet: fn(Square) -> Square| {
            if size != self.size() {
                return false;
            }
            let mut same = 0;
            let mut different = 0;
            for square in seen.size().squares() {
                match (seen.cell(square), self.position.cell(on_sheet(square))) {
                    (Cell::Open(number), Cell::Open(shown)) if number != shown => different += 1,
                    (Cell::Open(1..), Cell::Open(_)) => same += 1,
                    _ => {}
                }
            }
            same >= least && same >= 10 * different
        };
        agrees(seen.size(), |square| square)
            || agrees(seen.size().turned(), |square| Square::new(square.y, square.x))
    }
}

/// Outlives the scenes, so that neither Back nor another paste loses what was being worked on.
#[derive(Default)]
pub struct Desk {
    /// The last is the present one.
    sheets: Vec<Rc<Sheet>>,
}

impl Desk {
    pub(super) fn is_empty(&self) -> bool {
        self.sheets.is_empty()
    }

    /// Takes up what was being edited when the game last ran, unless there is something newer.
    pub(super) fn restore(&mut self, settings: &Settings) {
        if self.is_empty() {
            self.sheets.extend(
                settings.edited_position.as_deref().and_then(Sheet::from_text).map(Rc::new),
            );
        }
    }

    pub(super) fn sheet(&self) -> Rc<Sheet> {
        self.sheets.last().cloned().unwrap_or_else(|| Rc::new(Sheet::blank(Spec::EASY)))
    }

    pub(super) fn put(&mut self, sheet: Sheet) {
        if self.sheets.len() > MOST_KEPT {
            self.sheets.remove(0);
        }
        self.sheets.push(Rc::new(sheet));
    }

    pub(super) fn can_undo(&self) -> bool {
        self.sheets.len() > 1
    }

    pub(super) fn undo(&mut self) {
        if self.can_undo() {
            self.sheets.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_numbers_at_a_denied_cut_count_once_they_are_checked() {
        let [number, empty, hidden] = [0, 1, 2].map(|y| Square::new(8, y));
        let mut cut = Sheet::blank(Spec::EASY).filled(&[number], Cell::Open(1));
        cut = cut.filled(&[empty], Cell::Open(0));
        cut.at_cut = vec![number, empty, hidden];
        cut.may_be_part = true;

        let whole = cut.confirmed_whole();
        assert!(!whole.is_cut() && !whole.may_be_part);
        assert_eq!(whole.doubtful, [number]);
        assert_eq!(whole.confirmed(&[number]).trusted().cell(number), Cell::Open(1));
    }
}
