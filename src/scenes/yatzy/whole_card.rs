//! Everyone's columns on a page of their own.

use super::scoreboard;
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene};
use crate::ui::{Scroll, Ui};
use crate::words::Text;
use crate::yatzy::Game;

pub struct WholeCard {
    game: Game,
    scroll: Scroll,
}

impl WholeCard {
    pub fn new(game: Game) -> Self {
        Self { game, scroll: Scroll::default() }
    }
}

impl Scene for WholeCard {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = 2 * scoreboard::liked_width(ui, &self.game);
        let area = page::page(ui, cx, Text::SheetWhole, width);
        scoreboard::draw_whole(ui, cx, &mut self.scroll, area, &self.game);
    }
}
