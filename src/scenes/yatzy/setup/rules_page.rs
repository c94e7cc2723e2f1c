//! The rule sets, each with what sets it apart. One tap chooses.

use crate::scenes::open::OpenDialog;
use crate::scenes::parts::page;
use crate::scenes::yatzy::house_rules::HouseRulesPage;
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, RIM};
use crate::ui::{Art, Button, ButtonLook, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::{Named, Text, describe_rules};
use crate::yatzy::Rules;

const PAGE_WIDTH: i32 = 480;
const LEAST_CARD_WIDTH: i32 = 200;
const BOXED: [(Rules, Text); 6] = [
    (Rules::UPPER_FIRST, Text::GistUpperFirst),
    (Rules::SCANDINAVIAN, Text::GistScandinavian),
    (Rules::FORCED, Text::GistForced),
    (Rules::AMERICAN, Text::GistAmerican),
    (Rules::MAXI, Text::GistMaxi),
    (Rules::FINNISH_MAXI, Text::GistFinnishMaxi),
];

#[derive(Default)]
pub struct RulesPage {
    scroll: Scroll,
}

#[derive(Clone, Copy)]
enum Link {
    House,
    Open,
}

impl Scene for RulesPage {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::SetupRules, PAGE_WIDTH);
        let chosen = cx.settings().rules;
        let mut foot = page::foot(ui, &mut area);
        let kept = cx.settings().house_rules.clone();
        let mut pressed = None;
        let count = BOXED.len() + kept.len();
        let about = describe_rules(&chosen, ui.language);
        let about = format!("{}: {about}", cx.settings().name_of(chosen, ui.language));
        let lowest = 2 * LINE + 2 * RIM;
        let cards_height = |height: i32| {
            let mut all = Rect { y: 0, ..area };
            all.cut_grid(count, LEAST_CARD_WIDTH, height, GAP);
            all.y
        };
        let room = area.h - font::height(&about, area.w);
        let height = (lowest..=2 * lowest).rfind(|&height| cards_height(height) <= room);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| {
            let mut cells = area.cut_grid(count, LEAST_CARD_WIDTH, height.unwrap_or(lowest), GAP);
            let house_cells = cells.split_off(BOXED.len());
            for ((rules, gist), cell) in BOXED.into_iter().zip(cells) {
                if card(ui, cell, rules.text().into(), ui.text(gist), rules == chosen) {
                    pressed = Some(rules);
                }
            }
            for (place, (house, cell)) in kept.iter().zip(house_cells).enumerate() {
                let label = Label::item("house", place, &house.name);
                if card(ui, cell, label, ui.text(house.rules), house.rules == chosen) {
                    pressed = Some(house.rules);
                }
            }
            if height.is_some() || !kept.is_empty() {
                ui.paragraph(area, &about, Style::DIM, 0);
            }
        });
        if let Some(rules) = pressed {
            cx.change_settings(|settings| settings.rules = rules);
            cx.back();
        }
        let offers = [
            Button::new(Text::HouseTitle).icon(Art::Pen).gives(Link::House),
            Button::new(Text::OpenButton).icon(Art::Folder).gives(Link::Open),
        ];
        match ui.buttons(&mut foot, &offers) {
            Some(Link::House) => {
                // Keeping them leads back to the menu.
                cx.back();
                cx.push(HouseRulesPage::new(chosen));
            }
            Some(Link::Open) => cx.push(OpenDialog::default()),
            None => {}
        }
    }
}

/// Returns whether it was pressed.
fn card(ui: &mut Ui, rect: Rect, label: Label, gist: &str, is_chosen: bool) -> bool {
    let value = if is_chosen { ui.text(Text::ControlSelected) } else { gist };
    let response = ui.interact(rect, Control::new(Role::Button, label).with_value(value));
    let look = if is_chosen { ButtonLook::Sunk } else { ButtonLook::Plain };
    let (face, print) = ui.button_face(rect, look, response);
    let small = Style::new(print).bold().may_cut();
    let has_room = face.h >= small.big().line_height() + LINE + 2 * GAP;
    let title = if has_room { small.big() } else { small };
    let mut lines = face.centred(face.w - 2 * GAP, title.line_height() + LINE);
    let mut top = lines.cut_top(title.line_height(), 0);
    if is_chosen {
        ui.canvas.icon(Art::Tick, top.cut_right(font::CAP, GAP), 1, print);
    }
    ui.caption(top, label.words(ui.language), title);
    ui.caption(lines, gist, Style::new(print));
    response.clicked
}
