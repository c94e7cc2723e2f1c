//! What a press on a closed square opens: dig it, take a die from it, or mark it.
//!
//! It keeps clear of the square and its neighbours, so the numbers stay in sight and the second
//! half of a double tap lands on nothing that moves.

use super::field_view::{FieldView, NOTE};
use crate::hunt::{Action, Cell};
use crate::mines::Square;
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Colour, Control, DieLook, Label, Rect, Role, Style, Ui};
use crate::words::Text;
use crate::yatzy::Die;

/// They lie under the digits, as the marks lie under the dice here.
const MARK_KEYS: [char; 6] = ['q', 'w', 'e', 'r', 't', 'y'];
const COLUMNS: usize = 7;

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
pub fn place(ui: &Ui, view: &FieldView, square: Square) -> Rect {
    let screen = ui.metrics.safe;
    let side = ui.metrics.target.max(28).min((screen.w - 2 * GAP) / COLUMNS as i32);
    let square = view.rect(square);
    let mut rect = square.centred(COLUMNS as i32 * side + 2 * GAP, 2 * (side + LINE + GAP));
    rect.x = rect.x.min(screen.right() - rect.w).max(screen.x);
    let heights =
        [view.side + GAP, GAP].map(|gap| [square.bottom() + gap, square.y - gap - rect.h]);
    let above = |bottom: i32| move |y: &&i32| **y >= screen.y && **y + rect.h <= bottom;
    let best = heights[0].iter().find(above(view.bounds().bottom()));
    let y = best.or(heights.as_flattened().iter().find(above(screen.bottom())));
    Rect { y: y.copied().unwrap_or(screen.bottom() - rect.h), ..rect }
}

pub fn update(
    ui: &mut Ui,
    rect: Rect,
    square: Square,
    cell: Cell,
    look: DieLook,
) -> Option<Picked> {
    ui.canvas.frame(Art::Ring, rect.inset(-1), &[(Colour::WHITE, Colour::SKY)]);
    ui.panel(rect);
    let mut picked = typed(ui, square, cell).map(Picked::Move);
    let inside = rect.inset(GAP);
    for (place, is_take) in [true, false].into_iter().enumerate() {
        let mut row = inside.row(place, 2, 0);
        let mut heading = row.cut_top(LINE, 0);
        let first = row.cut_left(row.w / COLUMNS as i32, 0);
        let above_first = heading.cut_left(first.w, 0);
        if is_take {
            let dig = Action::Dig(square);
            ui.caption(
                above_first.pad(-GAP, 0),
                ui.text(Text::MinesDig),
                Style::TEXT.bold().centred(),
            );
            let button = Button::new(Text::MinesDig).only(Art::Dig).enabled(is_offered(dig, cell));
            picked = ui.button(first, button).then_some(Picked::Move(dig)).or(picked);
        } else {
            let button = Button::new(Text::CommonCancel).only(Art::Cross).preferred(true);
            picked = ui.button(first, button).then_some(Picked::Nothing).or(picked);
        }
        let title = ui.text(if is_take { Text::HuntTake } else { Text::HuntMark });
        ui.caption(heading, title, Style::TEXT.bold().centred());
        for die in Die::ALL {
            let action =
                if is_take { Action::Take(square, die) } else { marking(square, cell, die) };
            let at = row.column(die.index(), Die::ALL.len(), 0);
            if die_button(ui, at, action, die, cell, if is_take { look } else { NOTE }) {
                picked = Some(Picked::Move(action));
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
    if response.ringed || response.hovered || is_its_face {
        let halo = match (response.ringed || response.hovered, is_mark) {
            (true, _) => Colour::WHITE,
            (false, true) => Colour::SKY,
            (false, false) => Colour::GOLD,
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
