//! One finished game, and what can be done with it.

use super::lists::headline;
use crate::mines::Win;
use crate::records::{Detail, Entry, Shared, Unranked};
use crate::scenes::mines::MinesReplay;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::yatzy::{YatzyReplay, YatzyReview};
use crate::scenes::{Context, Scene, share, start};
use crate::ui::font::LINE;
use crate::ui::{Button, Rect, Scroll, Style, Ui};

pub struct Details {
    id: String,
    scroll: Scroll,
}

impl Details {
    pub fn new(id: String) -> Self {
        Self { id, scroll: Scroll::default() }
    }
}

fn write(ui: &mut Ui, area: &mut Rect, entry: &Entry) {
    ui.label(area.cut_top(LINE, 0), &headline(ui, entry).1, Style::TEXT.bold().centred().may_cut());
    ui.label(
        area.cut_top(LINE, GAP),
        &phrases::date_and_time(ui, entry.finished),
        Style::DIM.centred(),
    );
    let mut notes = vec![phrases::unranked(ui, &entry.unranked)];
    match &entry.detail {
        Detail::Mines(game) => {
            page::figures(ui, area, &phrases::mines_figures(ui, game));
            let facts = [
                ("details.by", !game.name.is_empty()),
                ("details.cleared", game.won_by == Some(Win::Cleared)),
                ("details.flagged", game.won_by == Some(Win::Flagged)),
                ("details.paused", game.paused),
            ];
            let holding = facts.into_iter().filter(|(_, holds)| *holds);
            notes.extend(holding.map(|(key, _)| ui.fill(key, &[("name", &game.name)])));
        }
        Detail::Yatzy(game) => {
            for seat in &game.players {
                let mut line = area.cut_top(LINE, 0);
                ui.label(
                    line.cut_right(40, GAP),
                    &seat.score.to_string(),
                    Style::TEXT.bold().right(),
                );
                ui.label(line, phrases::name_or_dash(&seat.name), Style::TEXT.may_cut());
            }
        }
    }
    notes.extend(entry.text.then(|| ui.text("details.in-terminal").to_owned()));
    notes.extend(entry.moves.is_none().then(|| ui.text("details.no-moves").to_owned()));
    ui.paragraph(area, notes.join(" ").trim(), Style::DIM, 0);
}

/// The board or the dice, if the moves are kept.
fn shared(entry: &Entry) -> Option<Shared> {
    match entry.yatzy_game() {
        Some(game) => Some(Shared::Yatzy { rule_set: game.rule_set(), seed: game.seed() }),
        None => entry.mines_game()?.board().cloned().map(Shared::Mines),
    }
}

impl Scene for Details {
    fn is_dialog(&self) -> bool {
        true
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let history = cx.records.history().clone();
        let Some(entry) = history.find(&self.id) else {
            return cx.back();
        };
        let (width, buttons) = (page::dialog_width(ui, 300), 2 * (ui.metrics.target + GAP));
        let title = format!("{}: {}", ui.name("game", entry.kind().name()), headline(ui, entry).0);
        let mut area = page::dialog(ui, &title, width, 8 * LINE + 2 * GAP + buttons);
        let (lower, upper) = (page::foot(ui, &mut area), page::foot(ui, &mut area));
        ui.scroll(&mut self.scroll, area, &mut |ui, area| write(ui, area, entry));

        let has_moves = entry.moves.is_some();
        let count = if entry.yatzy().is_some() { 3 } else { 2 };
        let mut button = |rect: Rect, key: &str, icon: &str| {
            ui.button(rect, Button::new(ui.text(key)).icon(icon).enabled(has_moves))
        };
        let [share_at, close] = lower.columns(GAP);
        let watches = button(upper.column(0, count, GAP), "details.replay", "right");
        let reviews = count == 3 && button(upper.column(1, count, GAP), "review.title", "chart");
        let retries = button(upper.column(count - 1, count, GAP), "details.retry", "undo");
        let shares = button(share_at, "share.title", "share");
        if ui.button(close, Button::new(ui.text("common.close"))) {
            cx.back();
        }
        if !(watches || reviews || retries || shares) {
            return;
        }
        match (shared(entry), entry.yatzy_game(), entry.mines_game()) {
            (Some(shared), ..) if shares => share::show(cx, shared),
            (Some(shared), ..) if retries => start::given(cx, shared, Unranked::Retry, None),
            (_, Some(game), _) if reviews => cx.push(YatzyReview::new(self.id.clone(), game)),
            (_, Some(game), _) => cx.push(YatzyReplay::new(self.id.clone(), game)),
            (.., Some(game)) if watches => cx.push(MinesReplay::new(game)),
            _ => cx.toasts.warn(ui.text("details.no-moves").to_owned()),
        }
    }
}
