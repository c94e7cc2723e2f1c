//! The player's own costliest choices, asked again.

use super::layout::Layout;
use super::scoreboard::{self, Marks, SheetView};
use super::{advice, felt, look_of};
use crate::records::Records;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::host::Sound;
use crate::ui::{Art, Button, Label, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Choice, Game, Step};

const LATEST_GAMES: usize = 3;
/// A smaller mistake is no more than a matter of taste.
const LEAST_COST: f64 = 0.5;

pub struct YatzyDrill {
    /// The games that have not been looked through yet: each id, game and seat.
    games: Vec<(String, Game, usize)>,
    /// Each with the game as it stood. The last is on the screen.
    questions: Vec<(Game, Step)>,
    answer: Option<Choice>,
    sheet: SheetView,
    words: Scroll,
}

impl YatzyDrill {
    pub fn new(records: &Records) -> Self {
        let games = records
            .history()
            .every_game()
            .rev()
            .filter(|entry| entry.moves.is_kept())
            .filter_map(|entry| {
                let game = records.yatzy_game(entry)?;
                let seats = entry.named_seats();
                let own =
                    seats.iter().find(|&&seat| entry.names()[seat].text == records.settings().name);
                let seat = own.or(seats.first()).copied().filter(|&seat| game.can_review(seat))?;
                Some((entry.id().to_owned(), game, seat))
            });
        let mut games: Vec<_> = games.take(LATEST_GAMES).collect();
        games.reverse();
        Self {
            games,
            questions: Vec::new(),
            answer: None,
            sheet: SheetView::default(),
            words: Scroll::default(),
        }
    }

    fn comment(&self, ui: &Ui) -> String {
        match (self.questions.last(), self.answer) {
            (None, _) => ui
                .text(if self.games.is_empty() {
                    Text::DrillYatzyNone
                } else {
                    Text::CommonThinking
                })
                .into(),
            (Some((game, _)), None) => ui.language.drill_yatzy_task(game.throws_left()),
            (Some((game, step)), Some(answer)) => {
                let verdict = ui
                    .language
                    .drill_yatzy_better(advice::choice(ui, step.best), advice::cost(ui, step.cost));
                let word = ui.text(if answer == step.best {
                    Text::DrillYatzyRight
                } else {
                    Text::DrillYatzyWrong
                });
                format!("{word} {verdict} {}", advice::reason(ui, step, game))
            }
        }
    }
}

impl Scene for YatzyDrill {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        while self.questions.is_empty()
            && let Some((id, game, seat)) = self.games.last()
            && let Ok(review) = cx.solutions.review(id, game, *seat)
        {
            let costly = review
                .costliest()
                .into_iter()
                .rev()
                .filter(|it| it.cost >= LEAST_COST && it.best != it.chosen);
            self.questions = costly.map(|step| (game.rewound(step.move_index), step)).collect();
            self.games.pop();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let comment = self.comment(ui);
        let Some((game, step)) = self.questions.last() else {
            let area = page::page(ui, cx, Text::DrillTitle, 400);
            return ui.notice(area, &comment, Style::TEXT);
        };
        let layout = Layout::new(ui, game, ui.metrics.target.max(30));
        scoreboard::update(ui, &mut self.sheet, layout.scoreboard, game, Marks::default());
        layout.write(ui, &mut self.words, &mut |ui, area| {
            ui.paragraph(area, &comment, Style::TEXT, 0)
        });
        let table = felt::draw_felt(ui, layout.table).inset(2);
        for (place, die) in step.dice.iter().copied().enumerate() {
            let cell = table.column(place, step.dice.len(), 0);
            let side = (cell.w - 4).min(cell.h).min(48);
            ui.canvas.die(cell.centred(side, side), die, look_of(cx.settings().dice_set));
        }
        let mut choices = [step.best, step.chosen];
        // So that the right one is not always the first.
        choices.rotate_left(usize::from(step.dice.counts().sum() % 2));
        for (place, choice) in choices.into_iter().enumerate() {
            let label = advice::choice(ui, choice);
            let button = Button::new(Label::item("answer", place, &label))
                .may_cut()
                .selected(self.answer == Some(choice));
            if ui.button(layout.action.column(place, 2, GAP), button) && self.answer.is_none() {
                self.answer = Some(choice);
                ui.play(if choice == step.best { Sound::Bonus } else { Sound::Hold });
                ui.announce(self.comment(ui));
            }
        }
        let [back, next] = layout.bar.columns(GAP);
        if ui.button(back, Button::new(Text::CommonBack).symbol(Art::Back)) {
            cx.back();
        }
        if ui.button(next, Button::new(Text::LessonNext).primary().enabled(self.answer.is_some())) {
            self.questions.pop();
            self.answer = None;
        }
    }
}
