//! The player's own costliest choices of one kind, asked again.

use super::layout::{self, Layout};
use super::practice::own_game;
use super::scoreboard::{self, Marks, SheetView};
use super::{advice, felt, look_of};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::{Context, Scene};
use crate::ui::host::Sound;
use crate::ui::{Art, Button, Label, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::{Choice, ChoiceKind, Game, JudgedChoice};

/// No more than these come from one game.
const MOST_OF_A_GAME: usize = 3;

pub struct YatzyDrill {
    kind: ChoiceKind,
    /// The ids of the games that have not been looked through yet. The last is the next.
    games: Vec<String>,
    /// Each with the game as it stood. The last is on the screen.
    questions: Vec<(Game, JudgedChoice)>,
    answer: Option<Choice>,
    sheet: SheetView,
    words: Scroll,
}

impl YatzyDrill {
    /// The games are asked about in this order.
    pub fn new(kind: ChoiceKind, games: &[String]) -> Self {
        Self {
            kind,
            games: games.iter().rev().cloned().collect(),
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
            (Some((_, step)), Some(answer)) => {
                let verdict = ui
                    .language
                    .drill_yatzy_better(advice::best(ui, step), advice::cost(ui, step.cost));
                let word = ui.text(if answer == step.best {
                    Text::DrillYatzyRight
                } else {
                    Text::DrillYatzyWrong
                });
                format!("{word} {verdict} {}", advice::reason(ui, step))
            }
        }
    }
}

impl Scene for YatzyDrill {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        while self.questions.is_empty()
            && let Some(id) = self.games.last()
        {
            let entry = cx.records.history().find(id);
            if let Some((game, seat)) = entry.and_then(|entry| own_game(&cx.records, entry)) {
                cx.solutions.start_review(id, &game, seat);
                let Ok(review) = cx.solutions.reviewed(id, &game, seat) else {
                    return;
                };
                let mut asked = review.mistakes_by_cost();
                asked.retain(|step| step.kind() == Some(self.kind));
                asked.truncate(MOST_OF_A_GAME);
                let question = |step: JudgedChoice| (game.rewound(step.move_index), step);
                self.questions = asked.into_iter().rev().map(question).collect();
            }
            self.games.pop();
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let comment = self.comment(ui);
        let Some((game, step)) = self.questions.last() else {
            let area = page::page(ui, cx, Text::DrillTitle, 400);
            return ui.notice(area, &comment, Style::TEXT);
        };
        let mut layout = Layout::new(ui, game, layout::action_height(ui));
        // The dice lie in one row here, which leaves the words room for their reasons.
        layout.message.h += layout.table.cut_top(layout.table.h / 3, 0).h;
        scoreboard::update(ui, cx, &mut self.sheet, layout.scoreboard, game, Marks::default());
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
            let label =
                if choice == step.best { advice::best(ui, step) } else { advice::chosen(ui, step) };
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
