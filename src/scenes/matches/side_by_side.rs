//! One person's game in a match: the way to its replay and its review, and the player's own beside it.

use super::standings::name_of;
use crate::matches::{Attempt, Match, Standing, Table};
use crate::scenes::hunt::HuntReview;
use crate::scenes::mines::{MinesReview, Race, Recording, progress_lines};
use crate::scenes::parts::{charts, page};
use crate::scenes::yatzy::{YatzyReplay, YatzyReview, compare_choices, start_comparing};
use crate::scenes::{Context, Scene};
use crate::ui::space::GAP;
use crate::ui::{Art, Button, Rect, Scroll, Style, Ui};
use crate::words::Text;

const CHART_HEIGHT: i32 = 130;

pub struct SideBySide {
    /// Names the games for the solver's reviews.
    id: String,
    name: String,
    theirs: Attempt,
    /// The player's, if it is another game on the same deal.
    own: Option<Attempt>,
    /// In Minesweeper: the player's way through the board, and theirs.
    progress: Option<[Vec<f64>; 2]>,
    /// The player's result and theirs, in words.
    results: [String; 2],
    scroll: Scroll,
}

#[derive(Clone, Copy)]
enum Action {
    Replay,
    Review,
}

impl SideBySide {
    pub fn open(ui: &Ui, cx: &mut Context, game: &Match, table: &Table, standing: &Standing) {
        let Some(theirs) = game.attempt(standing.person) else {
            return;
        };
        let own = table.own().filter(|_| !standing.is_own).and_then(|own| game.attempt(own.person));
        let progress = match (&own, &theirs) {
            (_, Attempt::Puzzle { .. }) => return,
            (Some(Attempt::Mines(own)), Attempt::Mines(theirs)) => {
                Some(progress_lines([own, theirs]))
            }
            (_, Attempt::Mines(_) | Attempt::Yatzy(_) | Attempt::Hunt(_)) => None,
        };
        let own = own.filter(|own| match (own, &theirs) {
            (Attempt::Yatzy(own), Attempt::Yatzy(theirs)) => own.seed() == theirs.seed(),
            (Attempt::Hunt(_), _) => false,
            _ => true,
        });
        let id = format!("match {} {}", game.id, standing.person);
        let name = name_of(ui, &cx.records, standing).to_owned();
        let results =
            [table.own().unwrap_or(standing), standing].map(|it| it.describe(ui.language));
        let side_by_side =
            Self { id, name, theirs, own, progress, results, scroll: Scroll::default() };
        if side_by_side.own.is_some() {
            cx.push(side_by_side);
        } else {
            side_by_side.act(ui, cx, Action::Review);
        }
    }

    fn act(&self, ui: &Ui, cx: &mut Context, action: Action) {
        match (action, &self.theirs, &self.own) {
            (Action::Replay, Attempt::Mines(theirs), Some(Attempt::Mines(own))) => {
                let you = ui.text(Text::MatchYou).to_owned();
                cx.push(Race::new([(you, own.clone()), (self.name.clone(), theirs.clone())]));
            }
            (_, Attempt::Mines(theirs), _) => {
                cx.push(MinesReview::new(Recording::of_game(theirs.clone())));
            }
            (Action::Replay, Attempt::Yatzy(theirs), _) => {
                cx.push(YatzyReplay::new(self.id.clone(), theirs.clone()));
            }
            (Action::Review, Attempt::Yatzy(theirs), _) => {
                cx.push(YatzyReview::new(self.id.clone(), theirs.clone()));
            }
            (_, Attempt::Hunt(theirs), _) => cx.push(HuntReview::review(theirs.clone())),
            (_, Attempt::Puzzle { .. }, _) => {}
        }
    }

    fn write(&self, ui: &mut Ui, cx: &Context, area: &mut Rect) {
        let title = ui.language.match_you_and(&self.name);
        ui.text_line(area, &title, Style::HEADING.centred().may_cut(), GAP);
        if let Some([own_line, their_line]) = &self.progress {
            let lines = [(1, &own_line[..]), (2, &their_line[..])];
            charts::shares(ui, area.cut_top(CHART_HEIGHT, GAP), ui.text(Text::MatchRace), &lines);
            let [own, theirs] = &self.results;
            let legend =
                format!("1 = {}: {own}\n2 = {}: {theirs}", ui.text(Text::MatchYou), self.name);
            ui.paragraph(area, &legend, Style::TEXT.centred(), GAP);
        }
        if let (Some(Attempt::Yatzy(own)), Attempt::Yatzy(theirs)) = (&self.own, &self.theirs) {
            compare_choices(ui, cx, area, [own, theirs], &self.name, &self.id);
        }
    }
}

impl Scene for SideBySide {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        if let (Some(Attempt::Yatzy(own)), Attempt::Yatzy(theirs)) = (&self.own, &self.theirs) {
            start_comparing(cx, [own, theirs], &self.id);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::MatchTitle, 420);
        let offers = [
            Button::new(Text::ReviewTitle).icon(Art::Chart).gives(Action::Review),
            Button::new(Text::DetailsReplay).icon(Art::Right).primary().gives(Action::Replay),
        ];
        if let Some(action) = ui.foot_buttons(&mut area, &offers) {
            self.act(ui, cx, action);
        }
        let mut scroll = self.scroll;
        page::form(ui, &mut scroll, &mut area, &mut |ui, area| self.write(ui, cx, area));
        self.scroll = scroll;
    }
}
