//! Everyone's name and total, above a scoreboard that has room for only one card.

use crate::scenes::parts::phrases;
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Colour, Control, Label, Rect, Role, Style, Ui};
use crate::yatzy::{Game, Player};

#[derive(Clone, Copy, Default)]
pub struct SeatTabs {
    /// A seat that was picked, and how many moves had been made. The next move goes back to the turn.
    picked: Option<(usize, usize)>,
}

impl SeatTabs {
    /// The seat whose card is shown, if it is not the one in turn.
    pub fn out_of_turn(&self, game: &Game) -> Option<usize> {
        let (seat, moves) = self.picked?;
        (moves == game.moves().len() && seat != game.seat()).then_some(seat)
    }

    /// Returns the seat whose card is to be shown.
    pub fn update(&mut self, ui: &mut Ui, rect: Rect, game: &Game) -> usize {
        let (players, moves) = (game.players(), game.moves().len());
        // Or an undo would bring back an old pick.
        self.picked.take_if(|&mut (_, at)| at != moves);
        let shown = self.out_of_turn(game).unwrap_or(game.seat());
        ui.canvas.fill(rect, Colour::INK);
        for (seat, player) in players.iter().enumerate() {
            let total = game.cards()[seat].total();
            let label =
                ui.language.yatzy_view_card(&player.name, phrases::points(ui, total.into()));
            let mut tab = rect.column(seat, players.len(), 1);
            let response =
                ui.interact(tab, Control::new(Role::Button, Label::item("seat-tab", seat, &label)));
            if response.clicked {
                self.picked = Some((seat, moves));
            }
            let (ground, print) = match seat == game.seat() && !game.is_over() {
                true => (Colour::GOLD, Colour::INK),
                false if seat == shown => (Colour::PAPER, Colour::PRINT),
                false if response.hovered => (Colour::BACK, Colour::TEXT),
                false => (Colour::PANEL, Colour::TEXT),
            };
            ui.canvas.fill(tab, ground);
            if response.ringed {
                ui.canvas.outline(tab, 1, Colour::SKY);
            }
            tab = tab.pad(2, 1);
            let name_at = tab.cut_top(LINE, 0);
            if player.computer.is_some() && font::width(&player.name, false) > name_at.w {
                ui.canvas.icon(Art::Computer, name_at, 1, print);
            } else {
                ui.caption(
                    name_at,
                    &told_apart(players, seat, name_at.w),
                    Style::new(print).centred().may_cut(),
                );
            }
            ui.caption(tab, &total.to_string(), Style::new(print).bold().centred().may_cut());
        }
        shown
    }
}

/// As much of a name as fits. Where that would be the start of another's too, its initial is
/// followed by the letters that differ.
pub fn told_apart(players: &[Player], seat: usize, width: i32) -> String {
    let name = &players[seat].name;
    let cut = font::fitting(name, width, false);
    let others = players.iter().map(|player| &player.name).filter(|other| *other != name);
    let shared =
        |other: &String| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    match others.filter(|other| cut != name && other.starts_with(cut)).map(shared).max() {
        Some(shared) => {
            let short: String =
                name.chars().take(1).chain(name.chars().skip(shared.max(1))).collect();
            font::fitting(&short, width, false).to_owned()
        }
        None => cut.to_owned(),
    }
}
