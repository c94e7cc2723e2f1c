//! One finished game, and what can be done with it.

use super::lists::headline;
use crate::mines::Win;
use crate::records::{Detail, Entry, GameKind, Shared, Unranked};
use crate::scenes::mines::GameFigures;
use crate::scenes::mines::MinesReplay;
use crate::scenes::mines::MinesReview;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::parts::text_entry::{Entered, TextEntry};
use crate::scenes::question::Question;
use crate::scenes::start::NewGame;
use crate::scenes::yatzy::{YatzyReplay, YatzyReview};
use crate::scenes::{Context, Message, Scene};
use crate::ui::font::LINE;
use crate::ui::{Art, Button, Rect, Scroll, Style, Ui};
use crate::words::Text;
use crate::words::describe_rules;
use crate::yatzy::Rules;

pub struct Details {
    id: String,
    figures: Option<GameFigures>,
    scroll: Scroll,
}

impl Details {
    pub fn new(id: String) -> Self {
        Self { id, figures: None, scroll: Scroll::default() }
    }
}

fn write(
    ui: &mut Ui,
    cx: &mut Context,
    area: &mut Rect,
    entry: &Entry,
    figures: Option<GameFigures>,
) {
    ui.label(area.cut_top(LINE, 0), &headline(ui, entry).1, Style::TEXT.bold().centred().may_cut());
    ui.label(
        area.cut_top(LINE, GAP),
        &phrases::date_and_time(ui, entry.finished),
        Style::DIM.centred(),
    );
    let mut notes = vec![phrases::unranked(ui, &entry.info.unranked)];
    match &entry.detail {
        Detail::Mines(game) => {
            notes.extend(game.had_auto_flags.then(|| ui.text(Text::DetailsAutoFlags).into()));
            if !game.name.text.is_empty() {
                notes.push(ui.language.details_by(&game.name.text));
            }
            notes.extend(game.grade.map(|grade| ui.language.details_grade(ui.text(grade))));
            match game.won_by {
                Some(Win::Cleared) => notes.push(ui.text(Text::DetailsCleared).into()),
                Some(Win::Flagged) => notes.push(ui.text(Text::DetailsFlagged).into()),
                None => {}
            }
            notes.extend(game.paused.then(|| ui.text(Text::DetailsPaused).into()));
        }
        Detail::Yatzy(game) => {
            if !Rules::CLASSIC.contains(&game.rules) {
                notes.push(describe_rules(&game.rules, ui.language));
            }
            for seat in &game.players {
                let mut line = area.cut_top(LINE, 0);
                ui.label(
                    line.cut_right(40, GAP),
                    &seat.score.to_string(),
                    Style::TEXT.bold().right(),
                );
                ui.label(line, phrases::name_or_dash(&seat.name.text), Style::TEXT.may_cut());
            }
        }
    }
    notes
        .extend(entry.info.played_in_terminal.then(|| ui.text(Text::DetailsInTerminal).to_owned()));
    notes.extend((!entry.moves.is_kept()).then(|| ui.text(Text::DetailsNoMoves).to_owned()));
    ui.paragraph(area, notes.join(" ").trim(), Style::DIM, GAP);
    if let Some(figures) = figures {
        figures.write(ui, cx, area);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Errand {
    Replay,
    Review,
    Retry,
    Share,
    Save,
    Challenge,
}

/// `None` if the moves turn out to be gone.
fn run(errand: Errand, cx: &mut Context, entry: &Entry) -> Option<()> {
    let id = entry.id().to_owned();
    match (errand, entry.kind()) {
        (Errand::Replay, GameKind::Mines) => cx.push(MinesReplay::of_entry(&cx.records, entry)?),
        (Errand::Replay, GameKind::Yatzy) => {
            cx.push(YatzyReplay::new(id, cx.records.yatzy_game(entry)?))
        }
        (Errand::Challenge, _) => cx.send(Message::ChallengeWith { id, seat: None }),
        (Errand::Review, GameKind::Mines) => cx.push(MinesReview::of_entry(&cx.records, entry)?),
        (Errand::Review, GameKind::Yatzy) => {
            cx.push(YatzyReview::new(id, cx.records.yatzy_game(entry)?))
        }
        (Errand::Save, _) => {
            let replay = cx.records.mines_replay(entry)?;
            let save = |ending, content| Message::SaveFile {
                name: format!("pipsweeper-{}.{ending}", entry.finished.day(cx.now.utc_offset)),
                content,
            };
            cx.push(
                Question::new(Text::ReplaySave, cx.language().text(Text::ReplaySaveAbout).into())
                    .answer(Text::ReplayEvf, save("evf", replay.to_evf()))
                    .answer(Text::ReplayRawvf, save("rawvf", replay.to_rawvf()))
                    .or_cancel(),
            );
        }
        (Errand::Retry, _) => {
            let shared = shared(cx, entry)?;
            cx.send(Message::Start(NewGame::Given { shared, reason: Unranked::Retry }));
        }
        (Errand::Share, _) => {
            cx.send(Message::Share { shared: shared(cx, entry)?, unfinished: None })
        }
    }
    Some(())
}

fn shared(cx: &Context, entry: &Entry) -> Option<Shared> {
    Some(match cx.records.yatzy_game(entry) {
        Some(game) => Shared::dice_of(&game),
        None => Shared::Mines(cx.records.mines_game(entry)?.board()?.clone()),
    })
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
        let is_remembered = seats.len() == 1 && cx.settings().name.is_empty();
        let entered = Entered::ResultName { id: entry.id().to_owned(), seat, is_remembered };
        cx.push(TextEntry::name(title, &entry.names()[seat].text, entered));
    }
}

impl Scene for Details {
    fn is_dialog(&self) -> bool {
        true
    }

    fn resume(&mut self, cx: &mut Context) {
        let records = &cx.records;
        self.figures = records.history().find(&self.id).and_then(|entry| {
            let (game, trace) = (records.mines_game(entry), records.trace(entry));
            Some(GameFigures::of_own(entry.mines()?, game.as_ref(), trace.as_ref()))
        });
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let history = cx.records.history().clone();
        let Some(entry) = history.find(&self.id) else {
            return cx.back();
        };
        let (width, buttons) = (page::dialog_width(ui, 300), 3 * (ui.metrics.target + GAP));
        let title = format!("{}: {}", ui.text(entry.kind()), headline(ui, entry).0);
        let mut area = page::dialog(
            ui,
            &title,
            width,
            if entry.mines().is_some() { 13 } else { 8 } * LINE + 2 * GAP + buttons,
        );
        let lower = page::foot(ui, &mut area);
        let middle = page::foot(ui, &mut area);
        let upper = page::foot(ui, &mut area);
        ui.scroll(&mut self.scroll, area, &mut |ui, area| write(ui, cx, area, entry, self.figures));

        let errands = [
            (Errand::Replay, Text::DetailsReplay, Art::Right),
            (Errand::Review, Text::ReviewTitle, Art::Chart),
            (Errand::Retry, Text::DetailsRetry, Art::Undo),
            (Errand::Challenge, Text::ChallengeButton, Art::Person),
            (Errand::Share, Text::ShareTitle, Art::Share),
            (Errand::Save, Text::ReplaySave, Art::File),
        ];
        let [rename_at, close_at] = lower.columns(GAP);
        let places = [upper.columns::<3>(GAP), middle.columns(GAP)].concat();
        for ((errand, label, icon), rect) in errands.into_iter().zip(places) {
            let is_possible = entry.moves.is_kept()
                && match errand {
                    Errand::Retry | Errand::Share => !entry.info.has(&Unranked::RealDice),
                    Errand::Challenge => entry.can_be_sent(),
                    Errand::Save => entry.mines().is_some(),
                    Errand::Replay | Errand::Review => true,
                };
            let button = Button::new(label).icon(icon).enabled(is_possible);
            if ui.button(rect, button) && run(errand, cx, entry).is_none() {
                cx.warn(Text::DetailsNoMoves);
            }
        }
        let can_rename = !entry.named_seats().is_empty();
        if ui.button(rename_at, Button::new(Text::DetailsRename).icon(Art::Pen).enabled(can_rename))
        {
            rename(ui, cx, entry);
        }
        if ui.button(close_at, Button::new(Text::CommonClose)) {
            cx.back();
        }
    }
}
