//! The dice sets, and how far away the locked ones are.

use crate::records::{DiceProgress, DiceSet, Records, Unlock};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Art, ButtonLook, Colour, Control, DieLook, Pips, Rect, Role, Scroll, Style, Ui};
use crate::words::{Named, Text};
use crate::yatzy::Die;

const LEAST_CARD_WIDTH: i32 = 238;
const CARD_HEIGHT: i32 = 64;

pub fn look_of(set: DiceSet) -> DieLook {
    use Colour as C;
    let (body, light, shade, pips, shape) = match set {
        DiceSet::Ivory => return DieLook::IVORY,
        DiceSet::Ruby => (C::RED, C::TEXT, C::RED_DARK, C::WHITE, Pips::Round),
        DiceSet::Ocean => (C::SKY, C::WHITE, C::PANEL_LIGHT, C::BACK, Pips::Round),
        DiceSet::Jade => (C::MINT, C::WHITE, C::FELT, C::FELT_DARK, Pips::Gem),
        DiceSet::Onyx => (C::BACK, C::PANEL_LIGHT, C::INK, C::WHITE, Pips::Round),
        DiceSet::Hearts => (C::WHITE, C::WHITE, C::DIM, C::RED, Pips::Heart),
        DiceSet::Mines => (C::DIM, C::WHITE, C::PANEL_LIGHT, C::INK, Pips::Bomb),
        DiceSet::Gold => (C::GOLD, C::TEXT, C::GOLD_DARK, C::INK, Pips::Gem),
        DiceSet::Coral => (C::CORAL, C::TEXT, C::GOLD_DARK, C::INK, Pips::Round),
        DiceSet::Amethyst => (C::VIOLET, C::WHITE, C::PANEL_LIGHT, C::BACK, Pips::Gem),
    };
    DieLook { body, light, shade, pips, shape }
}

#[derive(Default)]
pub struct Gallery {
    progress: Vec<DiceProgress>,
    scroll: Scroll,
}

impl Scene for Gallery {
    fn read_records(&mut self, records: &Records) {
        self.progress = records.history().dice_progress();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let area = page::page(ui, cx, Text::DiceTitle, 600);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| {
            let cells = area.cut_grid(self.progress.len(), LEAST_CARD_WIDTH, CARD_HEIGHT, GAP);
            for (&progress, rect) in self.progress.iter().zip(cells) {
                if card(ui, rect, progress, cx.settings().dice_set == progress.set) {
                    cx.change_settings(|settings| settings.dice_set = progress.set);
                }
            }
        });
    }
}

/// Returns whether the set was chosen.
fn card(ui: &mut Ui, rect: Rect, progress: DiceProgress, is_chosen: bool) -> bool {
    let DiceProgress { set, done, needed } = progress;
    let name = ui.text(set);
    let is_open = progress.is_unlocked();
    let state = match set.unlock() {
        _ if is_chosen => ui.text(Text::DiceInUse).to_owned(),
        _ if is_open => ui.text(Text::DiceOpen).to_owned(),
        Unlock::Games(_) => ui.language.dice_goal_games(done, needed),
        Unlock::Points(_) => ui.language.dice_goal_points(done, needed),
        Unlock::Stars(_) => ui.language.dice_goal_stars(done, needed),
    };
    let mut response = ui.interact(rect, Control::new(Role::Button, set.text()).with_value(&state));
    response.hovered &= is_open;
    response.pressed &= is_open;
    let look = if is_chosen {
        ButtonLook::Sunk
    } else if is_open {
        ButtonLook::Plain
    } else {
        ButtonLook::Disabled
    };
    let (face, print) = ui.button_face(rect, look, response);
    let mut face = face.pad(3, 4);
    let felt = face.cut_left(96, 8);
    ui.canvas.frame(Art::Well, felt, &[(Colour::BACK, Colour::FELT)]);
    for (index, die) in [Die::ALL[2], Die::ALL[4]].into_iter().enumerate() {
        ui.canvas.die(felt.pad(4, 0).column(index, 2, 0).centred(38, 38), die, look_of(set));
    }
    let mut title = face.cut_top(LINE + 2, 0);
    if !is_open || is_chosen {
        ui.canvas.icon(
            if is_chosen { Art::Tick } else { Art::Lock },
            title.cut_right(9, 2),
            1,
            print,
        );
    }
    ui.caption(title, name, Style::new(print).bold());
    if !is_open {
        ui.bar(face.cut_bottom(8, 0), progress.share(), Colour::MINT);
    }
    ui.paragraph(&mut face, &state, Style::new(print), 0);
    response.clicked && is_open
}
