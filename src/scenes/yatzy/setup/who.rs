//! The four ways to play, as pictures to choose from.

use crate::records::Settings;
use crate::scenes::Context;
use crate::scenes::faces::Face;
use crate::scenes::yatzy::look_of;
use crate::ui::font;
use crate::ui::space::GAP;
use crate::ui::{ButtonLook, Control, Rect, Role, Style, Ui};
use crate::words::{Named, Text};
use crate::yatzy::{Die, Player, Skill};
use strum::VariantArray;

const LARGEST_SCALE: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Who {
    Alone,
    Computer,
    People,
    RealDice,
}

impl Named for Who {
    fn text(&self) -> Text {
        match self {
            Self::Alone => Text::WhoAlone,
            Self::Computer => Text::WhoComputer,
            Self::People => Text::WhoPeople,
            Self::RealDice => Text::WhoRealDice,
        }
    }
}

impl Who {
    pub fn of(settings: &Settings) -> Self {
        match &settings.players[..] {
            _ if settings.real_dice => Self::RealDice,
            [] | [Player { computer: None, .. }] => Self::Alone,
            [Player { computer: None, .. }, Player { computer: Some(_), .. }] => Self::Computer,
            _ => Self::People,
        }
    }

    /// Seats those who play this way. A group that leaves the table waits in `group`.
    pub fn take_seats(self, cx: &mut Context, group: &mut Vec<Player>) {
        if matches!(Self::of(cx.settings()), Self::People | Self::RealDice) {
            group.clone_from(&cx.settings().players);
        }
        let players = match self {
            Self::Alone => vec![Player::default()],
            Self::Computer => {
                vec![Player::default(), Player { computer: Some(Skill::Easy), ..Player::default() }]
            }
            Self::People | Self::RealDice if group.is_empty() => last_group(cx),
            Self::People | Self::RealDice => group.clone(),
        };
        cx.change_settings(|settings| {
            settings.players = players;
            settings.real_dice = self == Self::RealDice;
        });
    }

    fn draw_picture(self, ui: &mut Ui, cx: &Context, rect: Rect, scale: i32) {
        let me = Face::mine(&cx.records);
        let faces = match self {
            Self::Alone => vec![me],
            Self::Computer => vec![me, Face::of_computer(Skill::Easy)],
            Self::People => vec![Face::new(1, 1), me, Face::new(3, 3)],
            Self::RealDice => Vec::new(),
        };
        let side = scale * Face::SIDE;
        // Heads overlap where they are too wide to stand side by side.
        let row = rect.at_most(side * faces.len() as i32, rect.h);
        let step = (row.w - side) / (faces.len() as i32 - 1).max(1);
        for (face, place) in faces.iter().zip(0..) {
            face.draw_head(ui, Rect { x: row.x + place * step, w: side, ..row }, scale);
        }
        if self == Self::RealDice {
            let die = side - scale;
            let spots: [Rect; 2] = rect.centred(2 * die + GAP, die).columns(GAP);
            for (spot, face) in spots.into_iter().zip([Die::ALL[4], Die::ALL[2]]) {
                ui.canvas.die(spot, face, look_of(cx.settings().dice_set));
            }
        }
    }
}

/// Those of the latest game with several people, or else this device's person and one more.
fn last_group(cx: &Context) -> Vec<Player> {
    let mut games = cx.records.history().every_game().rev();
    let Some(entry) = games.find(|it| it.yatzy().is_some() && it.named_seats().len() > 1) else {
        let me = Player { name: cx.records.my_name().to_owned(), computer: None };
        return vec![me, Player::default()];
    };
    let player = |seat: usize| {
        let name = entry.names()[seat];
        let name = if name.is_placeholder() { String::new() } else { name.text.clone() };
        Player { name, computer: None }
    };
    entry.named_seats().into_iter().map(player).collect()
}

/// Cuts the choice off the top, as large as leaves `below`. Returns another way that was chosen.
pub fn choose(ui: &mut Ui, cx: &Context, area: &mut Rect, chosen: Who, below: i32) -> Option<Who> {
    let across = if ui.metrics.is_wide() { 4 } else { 2 };
    let rows = (Who::VARIANTS.len() / across) as i32;
    let width = area.column(0, across, GAP).w - 2 * GAP;
    let heights = Who::VARIANTS.iter().map(|&who| font::height(ui.text(who), width));
    let words_height = heights.max().unwrap_or(0);
    let card = |scale: i32| (scale * Face::SIDE + words_height + 3 * GAP).max(ui.metrics.target);
    let height = |scale: i32| rows * (card(scale) + GAP) - GAP;
    let fits = |&scale: &i32| height(scale) + below <= area.h && 2 * scale * Face::SIDE <= width;
    // With the least room there are only words.
    let scale = (1..=LARGEST_SCALE).rfind(fits).unwrap_or(0);
    let grid = area.cut_top(height(scale), GAP);
    let mut pressed = None;
    for (index, &who) in Who::VARIANTS.iter().enumerate() {
        let rect = grid.cell(index, Who::VARIANTS.len(), across, GAP);
        let value = if who == chosen { ui.text(Text::ControlSelected) } else { "" };
        let response = ui.interact(rect, Control::new(Role::Button, who.text()).with_value(value));
        let look = if who == chosen { ButtonLook::Sunk } else { ButtonLook::Plain };
        let (face, print) = ui.button_face(rect, look, response);
        let mut face = face.pad(0, GAP);
        let words = if scale > 0 { face.cut_bottom(words_height, 0) } else { face };
        let lines = font::wrap(ui.text(who), width, false);
        let words = words.centred(words.w, lines.len() as i32 * font::LINE);
        for (place, line) in lines.iter().enumerate() {
            ui.caption(words.row(place, lines.len(), 0), line, Style::new(print).bold().centred());
        }
        if scale > 0 {
            who.draw_picture(ui, cx, face, scale);
        }
        if response.clicked && who != chosen {
            pressed = Some(who);
        }
    }
    pressed
}
