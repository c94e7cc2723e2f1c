//! A finished game of Yatzy, move by move, with what the review says of each choice.

use super::felt::{Felt, Showing};
use super::layout::Layout;
use super::scoreboard::{self, Marks, SheetCell, SheetView};
use super::{YatzyReview, advice, characters, look_of};
use crate::scenes::faces::Face;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::playback::Playback;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Art, Button, Colour, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Action, Choice, Game, Places};

/// Moves come at an even pace, since a player's thinking is not much to watch.
const MOVE_MILLIS: u64 = 1_100;

pub struct YatzyReplay {
    id: String,
    whole: Game,
    shown: Game,
    playback: Playback,
    felt: Felt,
    /// The review is the scene below.
    is_from_review: bool,
    sheet: SheetView,
    words: Scroll,
}

impl YatzyReplay {
    pub fn new(id: String, whole: Game) -> Self {
        let times = (1..=whole.moves().len() as u64).map(|count| count * MOVE_MILLIS);
        Self {
            id,
            shown: whole.rewound(0),
            playback: Playback::new(times.collect()),
            felt: Felt::of(&whole),
            is_from_review: false,
            sheet: SheetView::default(),
            words: Scroll::default(),
            whole,
        }
    }

    /// Opens just before one of the review's moves.
    pub fn stopped_at(mut self, move_index: usize) -> Self {
        self.playback.stop_at(move_index);
        Self { is_from_review: true, ..self }
    }

    fn catch_up(&mut self, now: u64) {
        let made = self.shown.moves().len();
        let step = self.playback.step();
        if step == made + 1 {
            if let Ok(outcome) = self.shown.play(self.whole.moves()[made]) {
                self.felt.note(outcome, &self.shown, now);
            }
        } else if step != made {
            self.shown = self.whole.rewound(step);
            self.felt = Felt::of(&self.shown);
        }
    }
}

impl Scene for YatzyReplay {
    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        for game in [&mut self.whole, &mut self.shown] {
            characters::name_computers(game, cx.language());
        }
        let before = self.shown.moves().len();
        self.playback.tick(ui);
        self.catch_up(cx.now.steady);
        cx.solutions.start_review(&self.id, &self.whole, self.shown.seat());
        if self.shown.moves().len() != before && !self.playback.is_playing() {
            if let Some(dice) = self.shown.dice() {
                let faces: Vec<String> = dice.iter().map(|die| die.pips().to_string()).collect();
                ui.announce(ui.language.yatzy_thrown(faces.join(" "), self.shown.throws_left()));
            }
            ui.announce_screen();
        }
    }

    fn suspend(&mut self, _: &mut Context) {
        self.playback.pause();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = Layout::new(ui, &self.whole, 0).action.w;
        let layout = Layout::new(ui, &self.whole, Playback::height(ui, width));
        let [back, to_review] = layout.bar.columns(GAP);
        if ui.button(back, Button::new(Text::CommonBack).icon(Art::Back)) {
            cx.back();
        }
        if page::button(ui, to_review, Text::ReviewTitle, Art::Chart) {
            if self.is_from_review {
                cx.back();
            } else {
                cx.push(YatzyReview::new(self.id.clone(), self.whole.clone()));
            }
        }
        self.playback.update(ui, layout.action);

        let game = &self.shown;
        let review = cx.solutions.reviewed(&self.id, &self.whole, game.seat());
        // The choice that is being made with the dice on the table.
        let step = match (&review, game.dice()) {
            (Ok(review), Some(_)) => {
                review.steps.iter().find(|step| step.move_index >= game.moves().len()).copied()
            }
            _ => None,
        };
        let best = step.filter(|step| step.is_mistake()).map(|step| step.best);
        let (advised_row, advised) = match best.zip(game.dice()) {
            Some((Choice::Score(row), _)) => (Some(row), Places::NONE),
            Some((Choice::Keep(keep), dice)) => (None, dice.places_of(keep, game.held())),
            None => (None, Places::NONE),
        };
        let latest = game.moves().last().and_then(|last| match last.action {
            Action::Score(row) => {
                let seats = game.players().len();
                Some(SheetCell { seat: (game.seat() + seats - 1) % seats, row })
            }
            _ => None,
        });
        let is_rolling = self.felt.is_rolling(ui);
        let marks = Marks { advised: advised_row, latest, is_rolling, ..Marks::default() };
        scoreboard::update(ui, cx, &mut self.sheet, layout.scoreboard, game, marks);
        let showing = Showing {
            look: look_of(cx.settings().dice_set),
            advised,
            takes_input: false,
            is_sorted: cx.settings().sorted_dice,
        };
        let faces = Face::of_table(&cx.records, game.players());
        self.felt.update(ui, layout.table, game, &faces, showing);
        layout.write(ui, &mut self.words, &mut |ui, area| match (&review, step) {
            (Err(share), _) => advice::progress(ui, area, *share),
            (_, Some(step)) => {
                let chosen = format!("{}: {}", game.player().name, advice::chosen(ui, &step));
                ui.label(area.cut_top(LINE, 0), &chosen, Style::TEXT.bold().may_cut());
                let mut text = advice::verdict(ui, &step);
                let mut style = Style::new(Colour::MINT);
                if step.is_mistake() {
                    text = ui.language.review_cost(&text, advice::cost(ui, step.cost));
                    text = format!("{text} {}", advice::reason(ui, &step));
                    style = Style::TEXT;
                }
                ui.paragraph(area, &text, style, 0);
            }
            (Ok(review), None) if game.is_over() && game.can_review(game.seat()) => ui.paragraph(
                area,
                &advice::summary(ui, review, game.card().total()),
                Style::TEXT,
                0,
            ),
            (Ok(_), None) => {
                ui.label(area.cut_top(LINE, 0), &game.player().name, Style::TEXT.bold().may_cut())
            }
        });
    }
}
