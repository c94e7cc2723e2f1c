//! A match's table, drawn.

use super::friends_name;
use crate::matches::{Standing, Table};
use crate::records::{Records, Score};
use crate::scenes::faces::Face;
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Colour, Control, Label, Rect, Role, Style, Ui};
use crate::words::{Language, Text};
use crate::yatzy::Player;

pub fn face_of(records: &Records, standing: &Standing) -> Face {
    if records.is_me(standing.person) {
        return Face::mine(records);
    }
    Face::called(records, &standing.name)
}

/// No two are alike, and they are those of the match's Yatzy card.
fn faces_of(records: &Records, table: &Table) -> Vec<Face> {
    let player = |standing: &Standing| {
        let name = if records.is_me(standing.person) { records.my_name() } else { &standing.name };
        let name = if name.is_empty() { Language::English.player_numbered(1) } else { name.into() };
        Player { name, computer: None }
    };
    Face::of_table(records, &Vec::from_iter(table.standings.iter().map(player)))
}

pub fn name_of<'a>(ui: &Ui, records: &Records, standing: &'a Standing) -> &'a str {
    if standing.is_own && (standing.name.is_empty() || records.is_me(standing.person)) {
        return ui.text(Text::MatchYou);
    }
    friends_name(&standing.name, ui.language)
}

/// No result is told before the player has one.
pub fn result_of(ui: &Ui, table: &Table, standing: &Standing) -> String {
    let is_secret = table.own().is_none_or(|own| own.score == Score::Unfinished);
    if is_secret && standing.score != Score::Unfinished {
        return ui.text(Text::MatchFinished).into();
    }
    standing.score.describe(ui.language)
}

/// Returns the place in the table of the line that was pressed.
pub fn draw(ui: &mut Ui, records: &Records, area: &mut Rect, table: &Table) -> Option<usize> {
    let has_result = table.own().is_some_and(|own| own.score != Score::Unfinished);
    let mut order: Vec<(usize, &Standing)> = table.standings.iter().enumerate().collect();
    if !has_result {
        // The order would give the results away.
        order.sort_by_cached_key(|(_, standing)| (!standing.is_own, standing.person));
    }
    let faces = faces_of(records, table);
    let mut pressed = None;
    for (index, standing) in order {
        let is_placed = has_result && standing.score != Score::Unfinished;
        let mut name = name_of(ui, records, standing).to_owned();
        if is_placed && table.standings.len() > 1 {
            name = format!("{}. {name}", table.place_of(standing));
        }
        let result = result_of(ui, table, standing);
        let marks = standing.marks.describe(ui.language);
        let value = format!("{result} {marks}");
        let control = Control::new(Role::ListItem, Label::item("standing", index, &name));
        let rect = area.cut_top(ui.metrics.target.max(2 * LINE + GAP), TIGHT);
        let ground = if standing.is_own { Colour::GOOD_TINT } else { Colour::PAPER };
        if ui.list_row(rect, control.with_value(value.trim()), ground) && is_placed {
            pressed = Some(index);
        }
        let mut inside = rect.pad(GAP, 0);
        faces[index].draw(ui, inside.cut_left(Face::SIDE, GAP));
        let style = if is_placed { Style::PRINT.bold() } else { Style::PRINT_DIM };
        ui.caption(inside.cut_right(style.width(&result), GAP), &result, style);
        let mut words = inside.centred(inside.w, if marks.is_empty() { LINE } else { 2 * LINE });
        ui.caption(words.cut_top(LINE, 0), &name, Style::PRINT.bold().may_cut());
        ui.caption(words, &marks, Style::PRINT_DIM.may_cut());
    }
    area.cut_top(0, GAP);
    pressed
}
