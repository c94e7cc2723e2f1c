//! The ending's card beside the board, and what its buttons do.

use super::MinesGame;
use crate::mines::State;
use crate::records::GameKind;
use crate::scenes::mines::ending::Words;
use crate::scenes::mines::layout::Layout;
use crate::scenes::mines::{MinesReview, Recording};
use crate::scenes::onward::Onward;
use crate::scenes::parts::ending::{EndingCard, send_button};
use crate::scenes::records::{Details, ResultName};
use crate::scenes::{Context, matches};
use crate::session::mines::Command;
use crate::ui::host::{Event, Key};
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Colour, Input, Label, Offer, Rect, Ui};
use crate::words::Text;

/// With this much room to spare, the card has the face above it.
const EMBLEM_HEIGHT: i32 = 64;

#[derive(Clone, Copy)]
enum Next {
    Review,
    Send,
    Name,
    Undo,
    Details,
    Menu,
    Onward(Onward),
    Again,
}

impl MinesGame {
    fn winner(&self, cx: &Context) -> String {
        let entry = cx.records.history().find(&self.session.play().info.id);
        entry.and_then(|entry| entry.mines()).map_or(String::new(), |game| game.name.text.clone())
    }

    fn offers<'a>(&self, ui: &Ui, cx: &Context, winner: &'a str) -> [Offer<'a, Next>; 5] {
        let own = if self.session.game().state() == State::Lost {
            let undo = Button::new(Text::EndingUndo).showing(ui.text(Text::EndingUndoShort));
            undo.icon(Art::Undo).gives(Next::Undo)
        } else {
            let shown = if winner.is_empty() { ui.text(Text::TypingName) } else { winner };
            Button::new(Text::EndingName).showing(shown).icon(Art::Pen).may_cut().gives(Next::Name)
        };
        // Beside the board the way back has its words already, and a keen player knows the arrow.
        let aside = if ui.metrics.is_wide() || cx.settings().shows_figures {
            let more = Button::new(Text::DetailsTitle).showing(ui.text(Text::CommonMore));
            more.icon(Art::More).gives(Next::Details)
        } else {
            let menu = Button::new(Label::item("menu", 0, ui.text(Text::CommonToMenu)));
            menu.icon(Art::Back).gives(Next::Menu)
        };
        let onward = match Onward::after(cx, &self.session.play().info, GameKind::Mines) {
            Some(onward) => onward.button().gives(Next::Onward(onward)),
            None => Button::new(Text::EndingAgain).gives(Next::Again),
        };
        let review = Button::new(Text::ReviewTitle).icon(Art::Chart).gives(Next::Review);
        let entry = cx.records.history().find(&self.session.play().info.id);
        let send = send_button().enabled(entry.is_some_and(|entry| entry.can_be_sent()));
        [review, send.gives(Next::Send), own, aside, onward]
    }

    /// `None` while the game goes on.
    fn with_card<T>(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        use_card: impl FnOnce(&mut Ui, &mut Context, &EndingCard<Next>) -> T,
    ) -> Option<T> {
        let ending = self.ending.as_ref()?;
        let Words { title, result, sentence, note } = ending.words(ui, cx.settings().shows_figures);
        let winner = self.winner(cx);
        let card = EndingCard {
            at: ending.at,
            is_happy: ending.is_happy(),
            title,
            result: &result,
            sentence: &sentence,
            note: &note,
            figures: &ending.figures(ui),
            buttons: &self.offers(ui, cx, &winner),
        };
        Some(use_card(ui, cx, &card))
    }

    pub(super) fn ending_height(&self, ui: &mut Ui, cx: &mut Context, width: i32) -> Option<i32> {
        self.with_card(ui, cx, |ui, cx, card| card.height(ui, cx, width))
    }

    pub(super) fn show_ending(&mut self, ui: &mut Ui, cx: &mut Context, mut rect: Rect) {
        let spare = rect.h - self.ending_height(ui, cx, rect.w).unwrap_or(0) - GAP;
        if spare >= EMBLEM_HEIGHT {
            self.draw_emblem(ui, rect.cut_top(spare.min(3 * EMBLEM_HEIGHT / 2), GAP));
        }
        let pressed = self.with_card(ui, cx, |ui, cx, card| card.show(ui, cx, rect)).flatten();
        let is_lost = self.session.game().state() == State::Lost;
        let undo = (is_lost && ui.key(Key::Plain('u'))).then_some(Next::Undo);
        if let Some(next) = pressed.or(undo) {
            self.go_on(ui, cx, next);
        } else if !is_lost && let Some(letter) = self.typed_letter(ui) {
            self.ask_name(ui, cx, Some(letter));
        }
    }

    /// The face, large, over a bar of how much was opened.
    fn draw_emblem(&self, ui: &mut Ui, rect: Rect) {
        let game = self.session.game();
        let mut inside = ui.panel(rect);
        let share = if game.state() == State::Lost { game.share_open() } else { 1.0 };
        ui.bar(inside.cut_bottom(2 * GAP, GAP), share, Colour::MINT);
        let face = Layout::face_of(game, Art::FaceSmile);
        ui.canvas.stamp(face, inside, (inside.h / face.sprite().h).max(1), &[]);
    }

    fn typed_letter(&self, ui: &mut Ui) -> Option<char> {
        // The key that won the game types a letter too.
        let is_after_end = ui.now.steady > self.ending.as_ref()?.at;
        ui.take(|input| match *input {
            Input::Other(Event::Typed(letter)) if is_after_end && letter.is_alphabetic() => {
                Some(letter)
            }
            _ => None,
        })
    }

    fn ask_name(&self, ui: &Ui, cx: &mut Context, first_letter: Option<char>) {
        let name = ResultName { id: self.session.play().info.id.clone(), seat: 0 };
        let entry = name.dialog(ui.text(Text::EndingName).to_owned(), &self.winner(cx));
        cx.push(match first_letter {
            Some(letter) => entry.begun_with(letter),
            None => entry,
        });
    }

    fn go_on(&mut self, ui: &mut Ui, cx: &mut Context, next: Next) {
        let id = self.session.play().info.id.clone();
        match next {
            Next::Review => {
                let recording = Recording::of_session(&self.session, self.guided_millis);
                cx.push(MinesReview::new(recording));
            }
            Next::Send => matches::send_game(ui, cx, &id),
            Next::Name => self.ask_name(ui, cx, None),
            Next::Details => cx.push(Details::new(id)),
            Next::Menu => cx.back(),
            Next::Onward(onward) => onward.follow(cx),
            Next::Undo => {
                self.obey(ui, cx, Command::UndoLoss);
                self.forget_game(cx);
                ui.ignore_double_click();
            }
            Next::Again => {
                self.restart(ui, cx);
                ui.ignore_double_click();
            }
        }
    }
}
