//! The editor: choose squares, and say what they show.

use super::measures::Measures;
use super::sheet::{Sheet, Total};
use super::table::{self, PanelHeights, Table, Touch};
use super::{WIDTH, answer};
use crate::job::Job;
use crate::mines::{self, Cell, Conflict, Square};
use crate::scenes::mines::square_names::face_name;
use crate::scenes::parts::page;
use crate::scenes::parts::text_entry::TextEntry;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::host::Key;
use crate::ui::space::{GAP, RIM};
use crate::ui::{
    Art, Button, ButtonLook, Colour, Control, Label, Offer, Rect, Role, Scroll, Style, Ui,
};
use crate::words::Text;
use std::rc::Rc;

/// Hidden, flagged, the numbers 0 to 8, and Undo.
const KEYS: usize = 12;
/// A change is stored once the keys have rested this long, or the editor is left.
const REST_MILLIS: u64 = 2_000;

pub struct Editor {
    sheet: Rc<Sheet>,
    table: Table,
    conflict: Job<Option<Conflict>>,
    /// What a screen reader was last told of the position.
    spoken: String,
    words: Scroll,
    /// While there is a change that is not stored.
    store_at: Option<u64>,
}

#[derive(Clone, Copy)]
enum Action {
    Zoom,
    Measure,
    /// The chosen squares were read right.
    Confirm,
    NextDoubt,
    AskTotal,
    Solve,
}

fn cells() -> impl Iterator<Item = Cell> {
    [Cell::Hidden, Cell::Flagged].into_iter().chain((0..=8).map(Cell::Open))
}

fn letter_of(cell: Cell) -> char {
    match cell {
        Cell::Hidden => 'h',
        Cell::Flagged => 'f',
        Cell::Open(number) => char::from(b'0' + number),
    }
}

impl Editor {
    pub fn new(cx: &Context) -> Self {
        let sheet = cx.any_board.sheet();
        Self {
            table: Table::new(sheet.size(), sheet.first_to_check()),
            conflict: Job::eager(mines::conflict(sheet.trusted())),
            sheet,
            spoken: String::new(),
            words: Scroll::default(),
            store_at: None,
        }
    }

    fn conflict(&self) -> Option<&Conflict> {
        let conflict = self.conflict.result()?.as_ref();
        let has_total = self.sheet.total != Total::Unknown && !self.sheet.is_cut();
        conflict.filter(|&it| *it != Conflict::Total || has_total)
    }

    /// The chosen rectangle. One doubtful square stands for all that look the same.
    fn chosen(&self) -> Vec<Square> {
        let part = self.table.chosen();
        if part.size.area() == 1 {
            self.sheet.doubts_like(part.corner)
        } else {
            part.squares().collect()
        }
    }

    fn is_at_doubt(&self) -> bool {
        self.sheet.doubtful.iter().any(|&square| self.table.chosen().contains(square))
    }

    fn message(&self, ui: &Ui) -> String {
        let sheet = &self.sheet;
        let plain = |text: Text| ui.text(text).to_owned();
        let flags = sheet.position.cells().iter().filter(|&&it| it == Cell::Flagged).count();
        match self.conflict() {
            Some(Conflict::NoRoom(_)) => plain(Text::AnyNoRoom),
            Some(Conflict::Numbers(numbers)) => ui.language.any_clash(numbers.len()),
            Some(Conflict::Total) if sheet.total == Total::Assumed && sheet.snapshot.is_some() => {
                ui.language.any_ask_total(flags)
            }
            Some(Conflict::Total) => ui.language.any_wrong_total(sheet.mines()),
            None if sheet.snapshot.is_some() && self.is_at_doubt() => {
                ui.language.any_doubts(sheet.doubtful.len())
            }
            None if !sheet.doubtful.is_empty() => ui.language.any_doubts_left(sheet.doubtful.len()),
            None if sheet.needs_total() => ui.language.any_ask_total(flags),
            None if sheet.snapshot.is_some() => plain(Text::AnyReady),
            None if ui.keyboard_in_use() => plain(Text::AnyTipKeys),
            None => plain(Text::AnyTip),
        }
    }

    /// What the player should do next. A clash is for them to mend.
    fn next_action(&self) -> Option<Action> {
        match self.conflict() {
            Some(Conflict::Total) => Some(Action::AskTotal),
            Some(Conflict::NoRoom(_) | Conflict::Numbers(_)) => None,
            None if self.is_at_doubt() => Some(Action::Confirm),
            None if !self.sheet.doubtful.is_empty() => Some(Action::NextDoubt),
            None if self.sheet.needs_total() => Some(Action::AskTotal),
            None => Some(Action::Solve),
        }
    }

    fn offers<'a>(&self, ui: &Ui, total: &'a str) -> Vec<Offer<'a, Action>> {
        let mut offers =
            Vec::from_iter(self.table.zoom_button(ui).map(|it| it.gives(Action::Zoom)));
        let measures = Button::new(Text::AnyMeasures).showing(total).icon(Art::Bomb9);
        offers.push(measures.gives(Action::Measure));
        let solve = Button::new(Text::AnySolve).icon(Art::Hint);
        let can_solve = self.conflict().is_none() && !self.sheet.needs_total();
        if can_solve && !self.sheet.doubtful.is_empty() {
            offers.push(solve.gives(Action::Solve));
        }
        let next = self.next_action();
        let button = match next {
            Some(Action::Confirm) => Button::new(Text::AnyConfirm).icon(Art::Tick),
            Some(Action::NextDoubt) => Button::new(Text::LessonNext).icon(Art::Right),
            Some(Action::AskTotal) => Button::new(Text::AnySetTotal).icon(Art::Pen),
            _ => solve.enabled(next.is_some()),
        };
        offers.push(button.gold().gives(next.unwrap_or(Action::Solve)));
        offers
    }

    fn act(&mut self, ui: &mut Ui, cx: &mut Context, action: Action) {
        let cursor = self.table.cursor;
        match action {
            Action::Zoom => self.table.toggle_zoom(ui),
            Action::Measure => cx.push(Measures::new(cx)),
            Action::Confirm => self.go_on_with(cx, self.sheet.confirmed(&self.chosen())),
            Action::NextDoubt => self.table.go_to(self.sheet.doubt_after(cursor).unwrap_or(cursor)),
            Action::AskTotal => {
                let offered = self.sheet.mines() as u32;
                cx.push(TextEntry::number(ui.text(Text::AnyTotal), offered, |cx, mines| {
                    let sheet = cx.any_board.sheet();
                    cx.any_board.put(sheet.measured(sheet.size(), mines as usize));
                }));
            }
            Action::Solve => answer::open(cx, answer::Place::OverEditor),
        }
    }

    fn set(&mut self, cx: &mut Context, cell: Cell) {
        self.go_on_with(cx, self.sheet.filled(&self.chosen(), cell));
    }

    /// The cursor goes on to the next doubt, or with no picture to the next square, as in typing.
    fn go_on_with(&mut self, cx: &mut Context, sheet: Sheet) {
        let chosen = self.table.chosen();
        let size = self.sheet.size();
        if self.is_at_doubt() {
            self.table.go_to(sheet.doubt_after(chosen.corner).unwrap_or(chosen.corner));
        } else if sheet.snapshot.is_none() && chosen.size.area() == 1 {
            self.table.go_to(size.square((size.index(chosen.corner) + 1) % size.area()));
        }
        cx.any_board.put(sheet);
    }

    /// The cursor goes back to the square that changes.
    fn undo(&mut self, cx: &mut Context) {
        cx.any_board.undo();
        let earlier = cx.any_board.sheet();
        let differs = |&square: &Square| {
            earlier.position.cell(square) != self.sheet.position.cell(square)
                || earlier.doubtful.contains(&square) != self.sheet.doubtful.contains(&square)
        };
        if earlier.size() == self.sheet.size()
            && let Some(square) = earlier.size().squares().find(differs)
        {
            self.table.go_to(square);
        }
    }

    fn store_change(&mut self, cx: &mut Context) {
        if self.store_at.take().is_some() {
            self.sheet.store(cx);
        }
    }

    fn read_keys(&mut self, ui: &mut Ui, cx: &mut Context) {
        if let Some(cell) = cells().find(|&cell| ui.held_key(Key::Plain(letter_of(cell)))) {
            self.set(cx, cell);
        } else if ui.held_key(Key::Plain('u')) || ui.held_key(Key::Backspace) {
            self.undo(cx);
        }
    }

    /// A key for each thing that a square can show. That of the chosen square stays down.
    fn keypad(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect, across: usize) {
        let shown = self.sheet.position.cell(self.table.cursor);
        for (index, cell) in cells().enumerate() {
            let key = rect.cell(index, KEYS, across, GAP);
            let name = face_name(ui, cell.into());
            let response =
                ui.interact(key, Control::new(Role::Button, Label::item("key", index, &name)));
            let look = if cell == shown { ButtonLook::Sunk } else { ButtonLook::Plain };
            let (face, _) = ui.button_face(key, look, response);
            let side = (face.w.min(face.h) - 4).min(30);
            let tile = face.centred(side, side);
            ui.canvas.fill(tile.inset(-1), Colour::INK);
            ui.tile(tile.corner(), side, cell.into(), None);
            if response.clicked {
                self.set(cx, cell);
            }
        }
        let undo = Button::new(Text::YatzyUndo).only(Art::Undo).enabled(cx.any_board.can_undo());
        if ui.button(rect.cell(KEYS - 1, KEYS, across, GAP), undo) {
            self.undo(cx);
        }
    }

    /// The words, after the chosen square in large: as the picture has it, and as the board has.
    fn panel(&mut self, ui: &mut Ui, rect: Rect) {
        let mut inside = ui.panel(rect);
        if let Some(snapshot) = &self.sheet.snapshot {
            let pair = if inside.h >= 7 * LINE {
                let side = (inside.h - 4 * LINE).min(64);
                inside.cut_top(side, GAP).centred(2 * side + GAP, side)
            } else {
                let side = inside.h.min(inside.w / 6);
                Rect { h: side, ..inside.cut_left(2 * side + GAP, RIM) }
            };
            let [pictured, read] = pair.columns(GAP);
            let cursor = self.table.cursor;
            snapshot.draw(ui, cursor, pictured);
            ui.tile(read.corner(), read.h, self.sheet.position.cell(cursor).into(), None);
        }
        let message = self.message(ui);
        let style = if self.conflict().is_some() { Style::HEADING } else { Style::TEXT };
        ui.scroll(&mut self.words, inside, &mut |ui, area| ui.paragraph(area, &message, style, 0));
    }

    fn board(&mut self, ui: &mut Ui, cx: &mut Context) {
        match self.table.steer(ui) {
            Some(Touch::RightClicked) => {
                let is_flag = self.sheet.position.cell(self.table.cursor) == Cell::Flagged;
                let cell = if is_flag { Cell::Hidden } else { Cell::Flagged };
                cx.any_board.put(self.sheet.filled(&[self.table.cursor], cell));
            }
            Some(Touch::Entered) => {
                if let Some(action) = self.next_action() {
                    self.act(ui, cx, action);
                }
            }
            Some(Touch::Clicked) | None => {}
        }
        let table = &self.table;
        let clashing = self.conflict().map_or(&[][..], Conflict::squares);
        table.describe(ui, &|square| self.sheet.position.cell(square).into(), &|ui, square| {
            let doubt = self.sheet.doubtful.contains(&square).then_some(Text::AnyDoubtful);
            let note = doubt.or(clashing.contains(&square).then_some(Text::AnyClashing))?;
            Some(ui.text(note).to_owned())
        });
        let mut alike = Vec::new();
        if ui.is_painting() && table.chosen().size.area() == 1 {
            alike = self.chosen().split_off(1);
        }
        let tint = |ui: &mut Ui| {
            for &square in clashing {
                let face = self.sheet.position.cell(square).into();
                table.view.repaint(ui, square, face, Some(Colour::BAD_TINT));
            }
        };
        table.draw(ui, &self.sheet, &tint, &|ui, rect_of| {
            for rect in clashing.iter().map(|&square| rect_of(square)) {
                ui.canvas.outline(rect, (rect.w / 8).max(1), Colour::RED);
            }
            for &square in &alike {
                table::draw_frame(ui, rect_of(square), Colour::SKY);
            }
            table.draw_cursor(ui, rect_of);
        });
    }
}

impl Scene for Editor {
    fn is_single(&self) -> bool {
        true
    }

    fn work(&mut self) -> bool {
        self.conflict.advance()
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.store_change(cx);
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        let sheet = cx.any_board.sheet();
        if !Rc::ptr_eq(&sheet, &self.sheet) {
            self.store_at = Some(cx.now.steady + REST_MILLIS);
            let is_cut_denied = self.sheet.is_cut() && !sheet.is_cut();
            if sheet.size() != self.sheet.size() || is_cut_denied {
                self.table = Table::new(sheet.size(), sheet.first_to_check());
            }
            self.conflict = Job::eager(mines::conflict(sheet.trusted()));
            self.sheet = sheet;
        }
        match self.store_at {
            Some(at) if at > cx.now.steady => ui.wake_at(at),
            _ => self.store_change(cx),
        }
        let message = self.message(ui);
        if message != self.spoken && !self.spoken.is_empty() {
            ui.announce(message.clone());
        }
        self.spoken = message;
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::AnyTitle, WIDTH);
        let row = ui.metrics.target + GAP;
        let heights =
            PanelHeights { beside: 4 * row + 12 * LINE, below: 3 * row + 3 * LINE + 2 * RIM + GAP };
        let mut side = heights.cut(ui, &mut area);
        self.table.place(ui, area, self.sheet.snapshot.is_some());
        self.read_keys(ui, cx);
        self.board(ui, cx);
        let total = match self.sheet.total {
            Total::Told => self.sheet.mines().to_string(),
            Total::Assumed => format!("{}?", self.sheet.mines()),
            Total::Unknown => "?".to_owned(),
        };
        let offers = self.offers(ui, &total);
        let height = ui.measure(side.w, &mut |ui, area| _ = ui.buttons(area, &offers));
        let mut buttons = side.cut_bottom(height, GAP);
        let has_room = side.h > 3 * row + 11 * LINE;
        let (across, key_height) = if has_room { (4, row + 2 * GAP) } else { (6, row) };
        let keys = side.cut_bottom((KEYS / across) as i32 * key_height - GAP, GAP);
        self.panel(ui, side);
        self.keypad(ui, cx, keys, across);
        if let Some(action) = ui.buttons(&mut buttons, &offers) {
            self.act(ui, cx, action);
        }
    }
}
