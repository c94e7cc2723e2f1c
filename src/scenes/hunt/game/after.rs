//! The stars, the hands and the ending's card, and what its buttons do.

use super::HuntGame;
use crate::hunt::Variant;
use crate::records::{GameKind, MOST_STARS};
use crate::scenes::hunt::ending::figures;
use crate::scenes::hunt::results::draw_results;
use crate::scenes::hunt::{HuntReview, start};
use crate::scenes::onward::Onward;
use crate::scenes::parts::effects;
use crate::scenes::parts::ending::{EndingCard, send_button};
use crate::scenes::records::ResultName;
use crate::scenes::yatzy::look_of;
use crate::scenes::{Context, matches};
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Offer, Ui};
use crate::words::Text;

#[derive(Clone, Copy)]
enum Next {
    Review,
    Send,
    Name,
    Menu,
    Onward(Onward),
    Play(Variant),
}

/// The button for the next game. After the last level come the free fields.
fn play_on<'a>(cx: &Context, finished: Variant) -> Offer<'a, Next> {
    let (label, variant) = match finished {
        Variant::Free(_) => (Text::EndingAgain, finished),
        Variant::Level(level) => match level.next() {
            Some(next) => (Text::HuntNext, Variant::Level(next)),
            None => (Text::HuntFree, Variant::Free(cx.settings().hunt_size)),
        },
    };
    Button::new(label).gives(Next::Play(variant))
}

impl HuntGame {
    fn name(&self, cx: &Context) -> String {
        let entry = cx.records.history().find(&self.session.play().info.id);
        entry.map_or(String::new(), |entry| entry.names()[0].text.clone())
    }

    fn offers<'a>(&self, ui: &Ui, cx: &Context, name: &'a str, stars: u8) -> Vec<Offer<'a, Next>> {
        let field = self.session.game().field();
        let mut offers = vec![
            Button::new(Text::ReviewTitle).icon(Art::Chart).gives(Next::Review),
            send_button().gives(Next::Send),
        ];
        if field.level().is_none() {
            let shown = if name.is_empty() { ui.text(Text::TypingName) } else { name };
            let button = Button::new(Text::EndingName).showing(shown).icon(Art::Pen);
            offers.push(button.may_cut().gives(Next::Name));
        } else if stars < MOST_STARS {
            offers.push(
                Button::new(Text::HuntAgain).icon(Art::Undo).gives(Next::Play(field.variant)),
            );
        }
        offers.push(Button::new(Text::CommonToMenu).icon(Art::Back).gives(Next::Menu));
        offers.push(match Onward::after(cx, &self.session.play().info, GameKind::Hunt) {
            Some(onward) => onward.button().gives(Next::Onward(onward)),
            None => play_on(cx, field.variant),
        });
        offers
    }

    pub(super) fn show_ending(&mut self, ui: &mut Ui, cx: &mut Context) {
        let Some(ending) = &self.ending else {
            return;
        };
        let name = self.name(cx);
        let card = EndingCard {
            at: ending.at,
            is_happy: ending.stars > 1,
            title: ui.text(ending.title()),
            result: &ui.language.unit_points(ending.summary.score),
            sentence: &ending.sentence(ui),
            note: &ending.news.join("\n"),
            figures: &figures(ui, &ending.summary),
            buttons: &self.offers(ui, cx, &name, ending.stars),
        };
        let screen = ui.metrics.safe.inset(GAP);
        let mut felt;
        let rect = if ui.metrics.is_wide() {
            let height = card.height(ui, cx, 280).max(190 + 24 * ending.hands.len() as i32);
            felt = screen.at_most(600, height);
            felt.cut_right((felt.w / 2).min(280), GAP)
        } else {
            felt = screen.at_most(400, 380 + 50 * ending.hands.len() as i32);
            felt.cut_bottom(card.height(ui, cx, felt.w).min(felt.h * 2 / 3), GAP)
        };
        draw_results(
            ui,
            felt,
            ending.stars,
            Some(ending.at),
            &ending.hands,
            look_of(cx.settings().dice_set),
        );
        let pressed = card.show(ui, cx, rect);
        if ending.summary.short_of_par() == 0 {
            effects::confetti(ui, ui.metrics.full, ending.at);
        }
        let id = self.session.play().info.id.clone();
        match pressed {
            Some(Next::Review) => cx.push(HuntReview::review(self.session.game().clone())),
            Some(Next::Send) => matches::send_game(ui, cx, &id),
            Some(Next::Name) => {
                let title = ui.text(Text::EndingName).to_owned();
                cx.push(ResultName { id, seat: 0 }.dialog(title, &name));
            }
            Some(Next::Menu) => cx.back(),
            Some(Next::Onward(onward)) => onward.follow(cx),
            Some(Next::Play(variant)) => start::anew(cx, variant),
            None => {}
        }
    }
}
