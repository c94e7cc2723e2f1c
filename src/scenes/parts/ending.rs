//! The end of any game: one large line, the result, one kind sentence and a few buttons.

use super::figures::{self, Figure};
use crate::scenes::Context;
use crate::ui::font::{self, LINE};
use crate::ui::host::Key;
use crate::ui::space::{GAP, RIM, TIGHT, WIDE};
use crate::ui::{Art, Button, Colour, Offer, Rect, Style, Ui};
use crate::words::Text;

const MOST_BUTTONS: usize = 5;
/// A key that comes sooner than this after a game's end was pressed before the result was seen.
const READING_MILLIS: u64 = 600;

/// It never scrolls. In too little room the lines get smaller, and then the last figures go.
pub struct EndingCard<'a, T> {
    /// When the game ended, by the steady clock.
    pub at: u64,
    pub is_happy: bool,
    /// Such as "You won!".
    pub title: &'a str,
    /// The time or the score.
    pub result: &'a str,
    /// Kind and true.
    pub sentence: &'a str,
    /// A new reward, or why a place in a list was lost. Mostly empty.
    pub note: &'a str,
    /// The most telling come first.
    pub figures: &'a [Figure],
    /// The last one leads on, and is made the yellow one.
    pub buttons: &'a [Offer<'a, T>],
}

/// How much of the card is shown.
#[derive(Clone, Copy)]
struct Fit {
    /// The title and the result have a line each.
    is_stacked: bool,
    is_large: bool,
    has_sentence: bool,
    has_note: bool,
    figures: usize,
}

impl<T: Copy> EndingCard<'_, T> {
    /// The height that shows all of it.
    pub fn height(&self, ui: &mut Ui, cx: &mut Context, width: i32) -> i32 {
        let fit = self.fits(cx)[0];
        let words = ui.measure(width - 2 * RIM, &mut |ui, area| self.write(ui, cx, area, fit));
        let buttons = ui.measure(width, &mut |ui, area| _ = ui.buttons(area, self.buttons));
        words + 2 * RIM + GAP + buttons
    }

    /// Fills the box. Returns the meaning of the button that was pressed.
    pub fn show(&self, ui: &mut Ui, cx: &mut Context, mut rect: Rect) -> Option<T> {
        let pressed = self.press_buttons(ui, &mut rect);
        let inside = ui.panel(rect);
        let fits = self.fits(cx);
        let has_room = |fit: &Fit| {
            ui.measure(inside.w, &mut |ui, area| self.write(ui, cx, area, *fit)) <= inside.h
        };
        let fit = fits.iter().copied().find(has_room).unwrap_or(fits[fits.len() - 1]);
        ui.middle(inside, &mut |ui, area| self.write(ui, cx, area, fit));
        pressed
    }

    /// From all to the least.
    fn fits(&self, cx: &Context) -> Vec<Fit> {
        let figures = if cx.settings().shows_figures { self.figures.len() } else { 0 };
        let all =
            Fit { is_stacked: true, is_large: true, has_sentence: true, has_note: true, figures };
        let flat = Fit { is_stacked: false, ..all };
        let small = Fit { is_large: false, ..flat };
        let bare = Fit { has_sentence: figures == 0, has_note: false, ..small };
        let mut fits = vec![all, flat, small];
        fits.extend((figures.min(4)..figures).rev().map(|figures| Fit { figures, ..small }));
        fits.extend((0..=figures.min(4)).rev().map(|figures| Fit { figures, ..bare }));
        fits
    }

    fn press_buttons(&self, ui: &mut Ui, area: &mut Rect) -> Option<T> {
        debug_assert!(self.buttons.len() <= MOST_BUTTONS);
        let mut offers = self.buttons.to_vec();
        let onward = offers.last_mut()?;
        onward.button = onward.button.primary();
        // Neither the key that was being played with nor an Enter too many hurries the result away.
        if ui.will_focus(onward.button.id()) {
            ui.key(Key::Space);
            if ui.now.steady < self.at + READING_MILLIS {
                ui.key(Key::Enter);
            }
        }
        ui.foot_buttons(area, &offers)
    }

    fn write(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, fit: Fit) {
        self.write_headline(ui, area, fit);
        if cx.records.failure().is_some() {
            ui.paragraph(
                area,
                ui.text(Text::RecordsNotSavedYet),
                Style::TEXT.bold().centred(),
                GAP,
            );
        }
        if fit.has_sentence && !self.sentence.is_empty() {
            ui.paragraph(area, self.sentence, Style::TEXT.centred(), GAP);
        }
        if fit.has_note && !self.note.is_empty() {
            ui.paragraph(area, self.note, Style::DIM.centred(), GAP);
        }
        if !self.figures.is_empty() {
            figures_switch(ui, cx, area);
            figures::write(ui, cx, area, &self.figures[..fit.figures]);
        }
    }

    fn write_headline(&self, ui: &mut Ui, area: &mut Rect, fit: Fit) {
        let sized = |style: Style| if fit.is_large { style.big() } else { style };
        let colour = if self.is_happy { Colour::MINT } else { Colour::TEXT };
        let title = sized(Style::new(colour).bold().centred());
        let result = sized(Style::TEXT.bold().centred());
        let title_width = title.width(self.title);
        let line_width = title_width + WIDE + result.width(self.result);
        if fit.is_stacked || line_width > area.w {
            ui.text_line(area, self.title, title.may_cut(), TIGHT);
            ui.text_line(area, self.result, result, GAP);
        } else {
            let line = area.cut_top(title.line_height(), GAP);
            let mut line = line.at_most(line_width, line.h);
            ui.label(line.cut_left(title_width, WIDE), self.title, title);
            ui.label(line, self.result, result);
        }
    }
}

/// A quiet line that opens and closes the figures, for this ending and all later ones.
fn figures_switch(ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
    let is_open = cx.settings().shows_figures;
    let line = area.cut_top(LINE, if is_open { TIGHT } else { GAP });
    // A finger may also land on the words above.
    let reach = (ui.metrics.target - LINE).max(0);
    let target = Rect { y: line.y - reach, h: line.h + reach + TIGHT, ..line };
    let response = ui.interact(target, ui.switch_control(Text::EndingFigures, is_open));
    let colour = if response.hovered || response.pressed { Colour::WHITE } else { Colour::SKY };
    let words = ui.text(Text::EndingFigures);
    let mut link = line.centred(LINE + font::width(words, true), LINE);
    ui.ring(link.pad(-GAP, 0), response);
    ui.canvas.icon(if is_open { Art::Minus } else { Art::Plus }, link.cut_left(LINE, 0), 1, colour);
    ui.caption(link, words, Style::new(colour).bold());
    if response.clicked {
        cx.change_settings(|settings| settings.shows_figures = !is_open);
    }
}

/// The one way to share a finished game.
pub fn send_button() -> Button<'static> {
    Button::new(Text::EndingSend).icon(Art::Share)
}
