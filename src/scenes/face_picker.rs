//! The dialog in which a person picks a portrait and a colour.

use super::faces::{Face, PORTRAITS};
use super::parts::page;
use super::{Context, Scene};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Button, ButtonLook, Colour, Control, Label, Rect, Role, Ui};
use crate::words::{Text, is_numbered_player};

const ACROSS: usize = Colour::SEATS.len();
/// It holds a portrait at twice its size.
const LIKED_CELL: i32 = 2 * Face::SIDE + WIDE;
const PORTRAIT_NAMES: [Text; PORTRAITS.len()] = [
    Text::PortraitFox,
    Text::PortraitPanda,
    Text::PortraitCat,
    Text::PortraitFrog,
    Text::PortraitBear,
    Text::PortraitRabbit,
    Text::PortraitOwl,
    Text::PortraitPig,
    Text::PortraitLion,
    Text::PortraitPenguin,
    Text::PortraitDog,
    Text::PortraitMouse,
];

pub struct FacePicker {
    name: String,
    portrait: usize,
    colour: usize,
}

/// A face that leads to the picker. Returns whether it was pressed.
pub fn button(ui: &mut Ui, rect: Rect, place: usize, name: &str, face: Face) -> bool {
    let label = ui.language.face_of(name);
    let response =
        ui.interact(rect, Control::new(Role::Button, Label::item("portrait-of", place, &label)));
    let (inside, _) = ui.button_face(rect, ButtonLook::Plain, response);
    ui.canvas.fill(inside.pad(0, 1), face.colour);
    face.draw_head(ui, inside, (inside.h / (Face::SIDE - TIGHT)).max(1));
    response.clicked
}

impl FacePicker {
    /// A name such as "Player 1" stands for this device's person.
    pub fn new(cx: &Context, name: &str) -> Self {
        let is_me = is_numbered_player(name);
        let face = if is_me { Face::mine(&cx.records) } else { Face::called(&cx.records, name) };
        Self {
            name: name.to_owned(),
            portrait: PORTRAITS.iter().position(|&it| it == face.portrait).unwrap_or(0),
            colour: Colour::SEATS.iter().position(|&it| it == face.colour).unwrap_or(0),
        }
    }

    fn portraits(&mut self, ui: &mut Ui, grid: Rect, across: usize) {
        for (index, name) in PORTRAIT_NAMES.into_iter().enumerate() {
            let rect = grid.cell(index, PORTRAITS.len(), across, TIGHT);
            let face = Face::new(index as u8, self.colour as u8);
            let is_chosen = index == self.portrait;
            let ground = is_chosen.then_some(face.colour);
            if option(ui, rect, Label::item("portrait", index, ui.text(name)), ground, is_chosen) {
                self.portrait = index;
            }
            face.draw_head(ui, rect, (rect.w.min(rect.h) / Face::SIDE).max(1));
        }
    }

    fn colours(&mut self, ui: &mut Ui, row: Rect) {
        for (index, colour) in Colour::SEATS.into_iter().enumerate() {
            let rect = row.column(index, ACROSS, TIGHT);
            let name = ui.language.face_colour(index + 1);
            let is_chosen = index == self.colour;
            if option(ui, rect, Label::item("colour", index, &name), Some(colour), is_chosen) {
                self.colour = index;
            }
            if is_chosen {
                ui.canvas.icon(Art::Tick, rect, 1, Colour::INK);
            }
        }
    }
}

/// An empty button. Returns whether it was pressed.
fn option(ui: &mut Ui, rect: Rect, label: Label, ground: Option<Colour>, is_chosen: bool) -> bool {
    let value = if is_chosen { ui.text(Text::ControlSelected) } else { "" };
    let response = ui.interact(rect, Control::new(Role::ListItem, label).with_value(value));
    ui.button_face(rect, if is_chosen { ButtonLook::Sunk } else { ButtonLook::Plain }, response);
    if let Some(ground) = ground {
        ui.canvas.fill(rect.inset(TIGHT + 1), ground);
    }
    response.clicked
}

impl Scene for FacePicker {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let across = if ui.metrics.is_wide() { ACROSS } else { 4 };
        let side = LIKED_CELL.max(ui.metrics.target);
        let width = page::dialog_width(ui, ACROSS as i32 * (side + TIGHT) + 2 * WIDE);
        let grid_height = (PORTRAITS.len() / across) as i32 * (side + TIGHT);
        let height = grid_height + 2 * (ui.metrics.target + WIDE);
        let mut area = page::dialog(ui, &ui.language.face_of(&self.name), width, height);
        let [cancel, done] = area.cut_bottom(ui.metrics.target, WIDE).columns(GAP);
        let colours = area.cut_bottom(ui.metrics.target, WIDE);
        self.portraits(ui, area, across);
        self.colours(ui, colours);
        if ui.button(cancel, Button::new(Text::CommonCancel)) {
            cx.back();
        }
        if ui.button(done, Button::new(Text::CommonOk).primary()) {
            cx.back();
            cx.records.choose_face(&self.name, self.portrait as u8, self.colour as u8);
        }
    }
}
