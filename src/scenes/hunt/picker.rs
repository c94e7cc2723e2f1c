//! What a press on a closed square opens: dig it, take a die from it, or mark it.
//!
//! It keeps clear of the square and its neighbours, so the numbers stay in sight and the second
//! half of a double tap lands on nothing that moves.

use super::field_view::{FieldView, NOTE};
use crate::hunt::{Action, Cell, Field};
use crate::mines::Square;
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Colour, Control, DieLook, Label, Rect, Role, Style, Ui};
use crate::words::Text;
use crate::yatzy::Die;

/// They lie under the digits, as the marks lie under the dice here.
const MARK_KEYS: [char; 6] = ['q', 'w', 'e', 'r', 't', 'y'];
/// The level that teaches marks. Before it a child would take them for the dice to press.
const FIRST_WITH_MARKS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One line, with Cancel at its end.
    Simple,
    WithMarks,
}

impl Form {
    pub fn on(field: &Field) -> Self {
        let is_early = field.level().is_some_and(|level| level.number() < FIRST_WITH_MARKS);
        if is_early { Self::Simple } else { Self::WithMarks }
    }

    fn columns(self) -> i32 {
        if self == Self::Simple { 8 } else { 7 }
    }

    fn lines(self) -> usize {
        if self == Self::Simple { 1 } else { 2 }
    }
}

#[derive(Clone, Copy)]
pub enum Picked {
    Move(Action),
    Nothing,
}

/// The same face again takes the mark away.
fn marking(square: Square, cell: Cell, die: Die) -> Action {
    Action::Mark(square, Some(die).filter(|_| cell.mark() != Some(die)))
}

/// A die that is in sight cannot be got wrong.
fn is_offered(action: Action, cell: Cell) -> bool {
    match cell {
        Cell::Shown(shown) => matches!(action, Action::Take(_, die) if die == shown),
        Cell::Hidden | Cell::Marked(_) => true,
        Cell::Open(_) => false,
    }
}

/// The move that a key makes on a square, whether the picker is open or not.
pub fn typed(ui: &mut Ui, square: Square, cell: Cell) -> Option<Action> {
    let mut action = None;
    for (die, mark_key) in Die::ALL.into_iter().zip(MARK_KEYS) {
        if ui.key(Key::Plain(char::from(b'0' + die.pips()))) {
            action = Some(Action::Take(square, die));
        } else if ui.key(Key::Plain(mark_key)) {
            action = Some(marking(square, cell, die));
        }
    }
    if ui.key(Key::Plain('d')) || ui.key(Key::Plain('0')) {
        return dig_or_chord(square, cell);
    } else if ui.key(Key::Backspace) {
        action = Some(Action::Mark(square, None));
    }
    action.filter(|&action| is_offered(action, cell))
}

/// In one stroke. A mark protects its square from that, as a flag does.
pub fn dig_or_chord(square: Square, cell: Cell) -> Option<Action> {
    match cell {
        Cell::Open(_) => Some(Action::Chord(square)),
        Cell::Hidden => Some(Action::Dig(square)),
        Cell::Marked(_) | Cell::Shown(_) => None,
    }
}

/// Under the square's neighbours or above them, and clear of the hand below the field if it can be.
pub fn place(ui: &Ui, view: &FieldView, square: Square, form: Form) -> Rect {
    let screen = ui.metrics.safe;
    let side = ui.metrics.target.max(28).min((screen.w - 2 * GAP) / form.columns());
    let square = view.rect(square);
    let mut rect = square
        .centred(form.columns() * side + 2 * GAP, form.lines() as i32 * (side + LINE) + 2 * GAP);
    rect.x = rect.x.min(screen.right() - rect.w).max(screen.x);
    let below = |gap: i32| square.bottom() + gap;
    let above = |gap: i32| square.y - gap - rect.h;
    let past_neighbours = [below(view.side + GAP), above(view.side + GAP)];
    let next_to_square = [below(GAP), above(GAP)];
    let first_fitting = |tops: [i32; 2], bottom: i32| {
        tops.into_iter().find(|&y| y >= screen.y && y + rect.h <= bottom)
    };
    let y = first_fitting(past_neighbours, view.bounds().bottom())
        .or(first_fitting(past_neighbours, screen.bottom()))
        .or(first_fitting(next_to_square, screen.bottom()));
    Rect { y: y.unwrap_or(screen.bottom() - rect.h), ..rect }
}

/// One of the picker's lines: a button and the six faces, under their headings.
struct Line {
    button_heading: Rect,
    button: Rect,
    dice_heading: Rect,
    dice: Rect,
}

impl Line {
    fn within(mut dice: Rect) -> Self {
        let mut dice_heading = dice.cut_top(LINE, 0);
        let button = dice.cut_left(dice.w / (1 + Die::ALL.len() as i32), 0);
        let button_heading = dice_heading.cut_left(button.w, 0);
        Self { button_heading, button, dice_heading, dice }
    }

    fn die(&self, die: Die) -> Rect {
        self.dice.column(die.index(), Die::ALL.len(), 0)
    }
}

pub fn update(
    ui: &mut Ui,
    rect: Rect,
    square: Square,
    cell: Cell,
    form: Form,
    look: DieLook,
) -> Option<Picked> {
    ui.canvas.frame(Art::Ring, rect.inset(-1), &[(Colour::WHITE, Colour::SKY)]);
    ui.panel(rect);
    let mut picked = typed(ui, square, cell).map(Picked::Move);
    let mut inside = rect.inset(GAP);
    let last_column =
        (form == Form::Simple).then(|| inside.cut_right(inside.w / form.columns(), 0));
    let heading = Style::TEXT.bold().centred();

    let taking = Line::within(inside.row(0, form.lines(), 0));
    let dig = Action::Dig(square);
    ui.caption(taking.button_heading.pad(-GAP, 0), ui.text(Text::MinesDig), heading);
    let button = Button::new(Text::MinesDig).only(Art::Dig).enabled(is_offered(dig, cell));
    if ui.button(taking.button, button) {
        picked = Some(Picked::Move(dig));
    }
    ui.caption(taking.dice_heading, ui.text(Text::HuntTake), heading);
    for die in Die::ALL {
        let take = Action::Take(square, die);
        if die_button(ui, taking.die(die), take, die, cell, look) {
            picked = Some(Picked::Move(take));
        }
    }

    let marks = Line::within(inside.row(1, 2, 0));
    let cancel_at = last_column.map_or(marks.button, |it| Rect { x: it.x, ..taking.button });
    if ui.button(cancel_at, Button::new(Text::CommonCancel).only(Art::Cross).preferred(true)) {
        picked = Some(Picked::Nothing);
    }
    if form == Form::WithMarks {
        ui.caption(marks.dice_heading, ui.text(Text::HuntMark), heading);
        for die in Die::ALL {
            let mark = marking(square, cell, die);
            if die_button(ui, marks.die(die), mark, die, cell, NOTE) {
                picked = Some(Picked::Move(mark));
            }
        }
    }
    picked.or(ui.key(Key::Escape).then_some(Picked::Nothing))
}

fn die_button(
    ui: &mut Ui,
    rect: Rect,
    action: Action,
    die: Die,
    cell: Cell,
    look: DieLook,
) -> bool {
    let (name, words) = match action {
        Action::Mark(_, None) => ("mark", ui.text(Text::HuntUnmark).to_owned()),
        Action::Mark(..) => ("mark", ui.language.hunt_mark_as(die.pips())),
        Action::Take(..) | Action::Dig(_) | Action::Chord(_) | Action::Score(_) => {
            ("take", ui.language.hunt_take_a(die.pips()))
        }
    };
    let label = Label::item(name, die.pips().into(), &words);
    let disabled = !is_offered(action, cell);
    let response = ui.interact(rect, Control { disabled, ..Control::new(Role::Button, label) });
    let is_its_face = cell.mark() == Some(die);
    let is_mark = matches!(action, Action::Mark(..));
    if disabled {
        ui.canvas.frame(Art::Hollow, rect.inset(2), &[(Colour::FELT_DARK, Colour::BACK)]);
        return false;
    }
    let is_pointed_at = response.ringed || response.hovered;
    if is_pointed_at || is_its_face {
        let halo = if is_pointed_at {
            Colour::WHITE
        } else if is_mark {
            Colour::SKY
        } else {
            Colour::GOLD
        };
        ui.canvas.frame(Art::Hollow, rect, &[(Colour::FELT_DARK, halo)]);
    }
    let face = rect.inset(2).moved(0, i32::from(response.pressed));
    if is_mark {
        // As it will look on the field.
        ui.tile(face.corner(), face.w, crate::mines::Face::Hidden, None);
    }
    ui.canvas.die(if is_mark { face.inset(3) } else { face }, die, look);
    response.clicked
}
