//! The first press on help says what it costs, and only the next one takes it.

use crate::records::{GameInfo, Origin};
use crate::scenes::Context;
use crate::ui::Ui;
use crate::words::Text;

/// A scene keeps one for each game. It opens no dialog, which would pause the game.
#[derive(Default)]
pub struct HelpCost {
    has_told: bool,
}

pub fn cost_in(game: &GameInfo) -> Option<Text> {
    let is_compared = game.daily.is_some() || game.origin == Origin::Match;
    if game.is_ranked() {
        Some(Text::CostList)
    } else {
        (is_compared && !game.was_helped()).then_some(Text::CostMarked)
    }
}

pub fn has_cost(game: &GameInfo) -> bool {
    cost_in(game).is_some()
}

impl HelpCost {
    /// Whether a press on Hint or Odds is to be obeyed. Help that costs nothing comes at once.
    pub fn allows(&mut self, ui: &mut Ui, cx: &mut Context, game: &GameInfo) -> bool {
        cost_in(game).is_none_or(|cost| self.allows_after(ui, cx, cost))
    }

    /// For a scene that has room of its own for the words: what to say in place of helping.
    pub fn warning(&mut self, cost: Option<Text>) -> Option<Text> {
        cost.filter(|_| !std::mem::replace(&mut self.has_told, true))
    }

    /// Like [`Self::allows`], for help that always has this cost.
    pub fn allows_after(&mut self, ui: &mut Ui, cx: &mut Context, cost: Text) -> bool {
        let has_told = std::mem::replace(&mut self.has_told, true);
        if has_told {
            cx.toasts.withdraw(cx.language().text(cost));
        } else {
            cx.warn(cost);
            ui.ignore_double_click();
        }
        has_told
    }
}
