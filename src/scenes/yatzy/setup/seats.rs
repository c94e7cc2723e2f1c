//! The list of those who will play.

use super::{Who, name_picker, seated};
use crate::scenes::Context;
use crate::scenes::face_picker::{self, FacePicker};
use crate::scenes::faces::Face;
use crate::scenes::yatzy::characters;
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Button, ButtonLook, Control, Label, Rect, Role, Style, Ui};
use crate::words::{Text, is_numbered_player, skill_under};
use crate::yatzy::{Game, Player, Rules, Skill};
use strum::VariantArray;

/// Seats stand side by side if each gets this much.
const LEAST_SEAT_WIDTH: i32 = 190;
/// A wide screen of this height has room for large computers.
const ROOMY_HEIGHT: i32 = 270;

pub fn list(ui: &mut Ui, cx: &mut Context, area: &mut Rect, who: Who) {
    let mut players = cx.settings().players.clone();
    players.resize(players.len().clamp(1, Game::MAX_PLAYERS), Player::default());
    let before = players.clone();
    let named = seated(cx, &players);
    let faces = Face::of_table(&cx.records, &named);
    let is_group = matches!(who, Who::People | Who::RealDice);
    // Computers are chosen below, or sit out while the dice are real.
    let is_listed = |&seat: &usize| who == Who::People || players[seat].computer.is_none();
    let seats = Vec::from_iter((0..players.len()).filter(is_listed));
    let cells = area.cut_grid(seats.len(), LEAST_SEAT_WIDTH, ui.metrics.target, GAP);
    let mut removed = None;
    for (&seat, mut row) in seats.iter().zip(cells) {
        if is_group {
            let label = ui.language.setup_remove(seat + 1);
            let button = Button::new(Label::item("seat-remove", seat, &label)).only(Art::Cross);
            if ui.button(row.cut_right(row.h, GAP), button.enabled(seats.len() > 1)) {
                removed = Some(seat);
            }
        }
        let picture = row.cut_left(row.h, GAP);
        match players[seat].computer {
            Some(skill) => {
                faces[seat].draw(ui, picture);
                if computer(ui, cx, row, seat, &named[seat].name, skill) {
                    let next = Skill::VARIANTS.iter().skip_while(|&&it| it != skill).nth(1);
                    players[seat].computer = Some(next.copied().unwrap_or(Skill::Easy));
                }
            }
            None => {
                if face_picker::button(ui, picture, seat, &named[seat].name, faces[seat]) {
                    pick_face(cx, seat, &named[seat].name, is_group);
                }
                let label = ui.language.setup_name_of(seat + 1);
                let button = Button::new(Label::item("seat-name", seat, &label));
                if ui.button(row, button.showing(&named[seat].name).icon(Art::Pen).may_cut()) {
                    name_picker::open(cx, label.clone(), &players[seat].name, seat);
                }
            }
        }
    }
    if let Some(seat) = removed {
        players.remove(seat);
    }
    if is_group && players.len() < Game::MAX_PLAYERS {
        players.extend(newcomer(ui, area, who));
    }
    if let (Who::Computer, [_, Player { computer: Some(skill), .. }]) = (who, &mut players[..]) {
        opponents(ui, area, &cx.settings().rules, skill);
    }
    if players != before {
        cx.change_settings(|settings| settings.players = players);
    }
}

/// A face is kept under its person's name, so a guest gives that first.
fn pick_face(cx: &mut Context, seat: usize, name: &str, is_group: bool) {
    let is_me = !is_group || (seat == 0 && cx.records.my_name().is_empty());
    if is_numbered_player(name) && !is_me {
        name_picker::open(cx, cx.language().setup_name_of(seat + 1), "", seat);
    } else {
        cx.push(FacePicker::new(cx, name));
    }
}

/// Returns whether it was pressed.
fn computer(ui: &mut Ui, cx: &Context, rect: Rect, seat: usize, name: &str, skill: Skill) -> bool {
    let label = ui.language.setup_kind_of(seat + 1);
    let shown = format!("{name} ({})", ui.text(skill_under(&cx.settings().rules, skill)));
    ui.button(rect, Button::new(Label::item("seat-kind", seat, &label)).showing(&shown).may_cut())
}

/// The list's last line, which offers a seat.
fn newcomer(ui: &mut Ui, area: &mut Rect, who: Who) -> Option<Player> {
    let offer = |place: usize, text: Text, computer: Option<Skill>| {
        Button::new(Label::item("seat-add", place, ui.text(text))).icon(Art::Plus).gives(computer)
    };
    let mut offers = vec![offer(0, Text::SetupAddPerson, None)];
    if who == Who::People {
        offers.push(offer(1, Text::SetupAddComputer, Some(Skill::Normal)));
    }
    ui.buttons(area, &offers).map(|computer| Player { name: String::new(), computer })
}

fn opponents(ui: &mut Ui, area: &mut Rect, rules: &Rules, chosen: &mut Skill) {
    let roomy = if ui.metrics.is_wide() { ROOMY_HEIGHT } else { 2 * ROOMY_HEIGHT };
    let scale = if ui.metrics.safe.h >= roomy { 2 } else { 1 };
    let row = area.cut_top(scale * Face::SIDE + 2 * LINE + 2 * GAP, GAP);
    let level_width =
        |&skill: &Skill| font::width(ui.text(skill_under(rules, skill)), false) + WIDE;
    let cells = row.share_out(&Vec::from_iter(Skill::VARIANTS.iter().map(level_width)), TIGHT);
    let before = *chosen;
    for (index, (&skill, rect)) in Skill::VARIANTS.iter().zip(cells).enumerate() {
        let name = ui.text(characters::name(skill));
        let level = ui.text(skill_under(rules, skill));
        let label = format!("{name}, {level}");
        let value = if skill == before { ui.text(Text::ControlSelected) } else { "" };
        let control = Control::new(Role::ListItem, Label::item("opponent", index, &label));
        let response = ui.interact(rect, control.with_value(value));
        let look = if skill == before { ButtonLook::Sunk } else { ButtonLook::Plain };
        let (face, print) = ui.button_face(rect, look, response);
        let mut face = face.pad(-TIGHT, TIGHT);
        Face::of_computer(skill).draw_head(ui, face.cut_top(scale * Face::SIDE, 0), scale);
        ui.caption(face.cut_top(LINE, 0), name, Style::new(print).bold().centred());
        ui.caption(face, level, Style::new(print).centred());
        if response.clicked {
            *chosen = skill;
        }
    }
    let about = match before {
        Skill::Easy => Text::SetupAboutEasy,
        Skill::Normal => Text::SetupAboutNormal,
        Skill::Perfect => Text::SetupAboutBest,
        Skill::Champion => Text::SetupAboutChampion,
    };
    ui.paragraph(area, ui.text(about), Style::DIM.centred(), GAP);
}
