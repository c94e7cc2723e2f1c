//! A finished hunt played again, with the moves that lost its par.

use super::card::RowMarks;
use super::motion::{self, Motion};
use super::results::draw_hands;
use super::table::{Table, draw_status};
use crate::hunt::{self, Fault, Game, Loss, ScoredRow};
use crate::scenes::parts::playback::Playback;
use crate::scenes::yatzy::look_of;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Colour, DieLook, Rect, Style, Ui};
use crate::words::{self, Text};

/// Long thought is cut short, and a link's moves have no times at all.
const PAUSES: std::ops::RangeInclusive<u32> = 450..=1_200;

pub struct HuntReview {
    whole: Game,
    /// As far as it has been shown.
    shown: Game,
    par: u16,
    losses: Vec<Loss>,
    best_split: Vec<ScoredRow>,
    playback: Playback,
    motion: Option<Motion>,
}

impl HuntReview {
    pub fn replay(whole: Game) -> Self {
        let mut times = Vec::new();
        let mut last = 0;
        for step in whole.moves() {
            let pause = (step.at - last).clamp(*PAUSES.start(), *PAUSES.end());
            times.push(times.last().unwrap_or(&0) + u64::from(pause));
            last = step.at;
        }
        Self {
            shown: whole.rewound(0),
            par: whole.field().par(),
            losses: hunt::review(&whole),
            best_split: hunt::best_split(whole.field()),
            playback: Playback::new(times),
            motion: None,
            whole,
        }
    }

    /// Opens before the first loss.
    pub fn review(whole: Game) -> Self {
        let mut review = Self::replay(whole);
        let first = review.losses.first().map_or(usize::MAX, |loss| loss.moves_before);
        review.playback.stop_at(first);
        review
    }

    /// The one that the next move makes.
    fn loss(&self) -> Option<&Loss> {
        self.losses.iter().find(|loss| loss.moves_before == self.shown.moves().len())
    }

    fn words(&self, ui: &Ui) -> String {
        let lost: u16 = self.losses.iter().map(|loss| loss.points).sum();
        match self.loss() {
            Some(loss) => words::hunt::loss(loss, ui.language),
            None if self.losses.is_empty() => ui.text(Text::HuntNoLoss).to_owned(),
            None => ui.language.hunt_losses(self.losses.len(), lost),
        }
    }

    /// After the last loss comes the end, and then the first again.
    fn next_stop(&self) -> usize {
        let stops =
            || self.losses.iter().map(|loss| loss.moves_before).chain([self.whole.moves().len()]);
        stops().find(|&stop| stop > self.playback.step()).or(stops().next()).unwrap_or(0)
    }

    fn point_at_loss(&self, ui: &mut Ui, table: &Table, look: DieLook) {
        match self.loss().map(|loss| loss.fault) {
            Some(Fault::Take { square, die, .. }) => {
                table.view.draw_die(ui, square, None, die, look);
                table.view.ring(ui, square, Colour::RED);
            }
            Some(Fault::Mistake(square)) => table.view.ring(ui, square, Colour::RED),
            Some(Fault::Score { .. }) | None => {}
        }
    }

    /// The field is empty by the end, and has room for what par was made of.
    fn show_best_split(&self, ui: &mut Ui, felt: Rect, look: DieLook) {
        ui.canvas.fill(felt, Colour::FELT);
        let mut felt = felt.inset(GAP);
        ui.label(felt.cut_top(LINE, GAP), ui.text(Text::HuntBestSplit), Style::HEADING.centred());
        draw_hands(ui, felt, &self.best_split, look);
    }
}

impl Scene for HuntReview {
    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        self.playback.tick(ui);
        let step = self.playback.step();
        if step == self.shown.moves().len() {
            return;
        }
        self.motion = None;
        if step == self.shown.moves().len() + 1 {
            let before = self.shown.position().clone();
            let made = self.whole.moves()[step - 1];
            let outcome = self.shown.play(made).ok();
            self.motion = outcome.map(|outcome| Motion::start(ui, made.action, outcome, before));
        } else {
            self.shown = self.whole.rewound(step);
        }
        if self.loss().is_some() && !self.playback.is_playing() {
            ui.announce(self.words(ui));
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let look = look_of(cx.settings().dice_set);
        let words = self.words(ui);
        let mut table = Table::new(ui, self.whole.field(), &words, ui.metrics.target);
        let foot = Playback::height(ui, table.foot.w);
        if foot > table.foot.h {
            table = Table::new(ui, self.whole.field(), &words, foot);
        }
        let lit = self.loss().and_then(|loss| match loss.fault {
            Fault::Take { better, .. } | Fault::Score { better, .. } => Some(better.row),
            Fault::Mistake(_) => None,
        });
        let marks = RowMarks { lit, ..RowMarks::default() };
        motion::draw_game(ui, &table, &self.shown, self.motion.as_ref(), look, marks);
        table.view.describe(ui, self.shown.position(), table.view.size.centre());
        self.point_at_loss(ui, &table, look);
        if self.shown.is_over() {
            self.show_best_split(ui, table.view.bounds(), look);
        }
        table.write(ui, &words, if self.loss().is_some() { Style::TEXT } else { Style::DIM });

        let mut bar = table.bar;
        if ui.button(bar.cut_left(bar.h, GAP), Button::new(Text::CommonBack).only(Art::Back)) {
            cx.back();
        }
        let next = Button::new(Text::HuntNextLoss);
        if !self.losses.is_empty() && ui.button(bar.cut_right(ui.liked_width(&next), GAP), next) {
            self.playback.stop_at(self.next_stop());
        }
        draw_status(ui, bar, &self.shown, self.par, None);
        self.playback.update(ui, table.foot);
        if let Some(motion) = &self.motion {
            motion.draw_above(ui, &table, look);
        }
    }
}
