//! One finished game, and what can be done with it.

use super::ResultName;
use crate::records::{Entry, Origin, Unranked};
use crate::scenes::games::{self, Figures};
use crate::scenes::parts::ending::send_button;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene, matches, start};
use crate::ui::space::TIGHT;
use crate::ui::{Art, Button, Rect, Scroll, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

pub struct Details {
    id: String,
    figures: Option<Figures>,
    scroll: Scroll,
}

impl Details {
    pub fn new(id: String) -> Self {
        Self { id, figures: None, scroll: Scroll::default() }
    }
}

fn write(ui: &mut Ui, cx: &mut Context, area: &mut Rect, entry: &Entry, figures: Option<&Figures>) {
    let game = games::finished(entry);
    ui.text_line(area, &game.headline(ui).result, Style::HEADING.big().centred().may_cut(), TIGHT);
    ui.text_line(area, &phrases::date_and_time(ui, entry.finished), Style::DIM.centred(), GAP);
    game.write_result(ui, area);
    let mut notes = vec![if phrases::was_for_a_list(&entry.info) {
        phrases::unranked(ui, &entry.info.unranked)
    } else {
        format!("({})", phrases::reasons(ui, &entry.info.unranked))
    }];
    notes.extend(game.notes(ui));
    if entry.info.played_in_terminal {
        notes.push(ui.text(Text::DetailsInTerminal).to_owned());
    }
    if !entry.has_replay {
        notes.push(ui.text(Text::DetailsNoMoves).to_owned());
    }
    ui.paragraph(area, notes.join(" ").trim(), Style::DIM, GAP);
    if let Some(write_figures) = figures {
        write_figures(ui, cx, area);
    }
}

#[derive(Clone, Copy, VariantArray)]
enum Action {
    Replay,
    Review,
    Retry,
    Correct,
    Send,
    Save,
    Rename,
    Delete,
    Close,
}

impl Action {
    fn button(self, entry: &Entry) -> Button<'static> {
        match self {
            Self::Replay => Button::new(Text::DetailsReplay).icon(Art::Right),
            Self::Review => Button::new(Text::ReviewTitle).icon(Art::Chart),
            Self::Retry => Button::new(Text::DetailsRetry).icon(Art::Undo),
            Self::Correct => Button::new(Text::DetailsCorrect).icon(Art::Undo),
            Self::Send => send_button(),
            Self::Save => Button::new(games::finished(entry).save_label()).icon(Art::File),
            Self::Rename => Button::new(Text::DetailsRename).icon(Art::Pen),
            Self::Delete => Button::new(Text::DetailsDelete).icon(Art::Erase),
            Self::Close => Button::new(Text::CommonClose),
        }
    }

    fn is_possible(self, entry: &Entry) -> bool {
        match self {
            Self::Replay | Self::Review | Self::Send | Self::Save => entry.has_replay,
            Self::Retry => entry.has_replay && !entry.info.has(&Unranked::RealDice),
            Self::Correct => entry.has_replay && entry.info.has(&Unranked::RealDice),
            Self::Rename => !entry.named_seats().is_empty(),
            Self::Delete | Self::Close => true,
        }
    }

    /// `None` if the moves turn out to be gone.
    fn run(self, ui: &mut Ui, cx: &mut Context, entry: &Entry) -> Option<()> {
        let game = games::finished(entry);
        match self {
            Self::Replay => cx.push_boxed(game.replay(&cx.records, entry)?),
            Self::Review => cx.push_boxed(game.review(&cx.records, entry)?),
            Self::Retry => start::given(cx, game.deal(&cx.records, entry)?, Origin::Retry),
            Self::Correct => start::correct(cx, entry)?,
            Self::Send => matches::send_game(ui, cx, entry.id()),
            Self::Save => cx.push_boxed(game.save_dialog(cx, entry)?),
            Self::Rename => rename(ui, cx, entry),
            Self::Delete => ask_to_delete(cx, entry.id().to_owned()),
            Self::Close => cx.back(),
        }
        Some(())
    }
}

/// Asks for the winner's name, or for each person's in turn.
fn rename(ui: &Ui, cx: &mut Context, entry: &Entry) {
    let seats = entry.named_seats();
    // The last to be pushed is the first to be asked.
    for &seat in seats.iter().rev() {
        let title = if seats.len() > 1 {
            ui.language.setup_name_of(seat + 1)
        } else {
            ui.text(Text::TypingName).into()
        };
        let name = ResultName { id: entry.id().to_owned(), seat };
        cx.push(name.dialog(title, &entry.names()[seat].text));
    }
}

fn ask_to_delete(cx: &mut Context, id: String) {
    let text = cx.language().text(Text::DetailsDeleteQuestion).to_owned();
    let question = Question::new(Text::DetailsDeleteTitle, text).or_cancel();
    cx.push(question.answer(Text::DetailsDelete, move |_, cx| cx.records.delete(&id)));
}

impl Scene for Details {
    fn is_dialog(&self) -> bool {
        true
    }

    fn resume(&mut self, cx: &mut Context) {
        let entry = cx.records.history().find(&self.id);
        self.figures = entry.and_then(|entry| games::finished(entry).figures(&cx.records, entry));
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let history = cx.records.history().clone();
        let Some(entry) = history.find(&self.id) else {
            return cx.back();
        };
        let width = page::dialog_width(ui, 300);
        let possible = Action::VARIANTS.iter().filter(|action| action.is_possible(entry));
        let offers = Vec::from_iter(possible.map(|&action| action.button(entry).gives(action)));
        let figures = self.figures.as_ref();
        let height = ui.measure(width, &mut |ui, area| {
            write(ui, cx, area, entry, figures);
            ui.buttons(area, &offers);
        });
        let variant = games::finished(entry).headline(ui).variant;
        let title = format!("{}: {variant}", ui.text(entry.kind()));
        let mut area = page::dialog(ui, &title, width, height + GAP);
        let pressed = ui.foot_buttons(&mut area, &offers);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| write(ui, cx, area, entry, figures));
        if pressed.is_some_and(|action| action.run(ui, cx, entry).is_none()) {
            cx.warn(Text::DetailsNoMoves);
        }
    }
}
