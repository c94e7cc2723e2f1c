//! Two games on one board, replayed side by side.

use super::board_view::BoardView;
use crate::mines::Game;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::playback::Playback;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::{Colour, Style, Ui};
use crate::words::Text;

/// A game that follows a clock.
pub struct Ghost {
    pub name: String,
    pub whole: Game,
    shown: Game,
}

impl Ghost {
    pub fn new(name: String, whole: Game) -> Self {
        Self { name, shown: whole.rewound(0), whole }
    }

    pub fn run_to(&mut self, millis: u32) {
        let made = self.whole.moves().partition_point(|step| step.at <= millis);
        self.shown.seek(&self.whole, made);
    }

    pub fn game(&self) -> &Game {
        &self.shown
    }
}

/// How much of the board each game had open, at even steps until the later one ended.
pub fn progress_lines(games: [&Game; 2]) -> [Vec<f64>; 2] {
    const STEPS: u64 = 60;
    let end = u64::from(games[0].last_move_at().max(games[1].last_move_at()));
    games.map(|game| {
        let mut ghost = Ghost::new(String::new(), game.clone());
        let share_at = |step| {
            ghost.run_to((end * step / STEPS) as u32);
            f64::from(ghost.game().share_open())
        };
        (0..=STEPS).map(share_at).collect()
    })
}

struct Lane {
    ghost: Ghost,
    view: BoardView,
}

pub struct Race {
    lanes: [Lane; 2],
    playback: Playback,
}

impl Race {
    pub fn new(games: [(String, Game); 2]) -> Self {
        let mut times: Vec<u64> =
            games.iter().flat_map(|(_, game)| game.moves()).map(|step| step.at.into()).collect();
        times.sort_unstable();
        let lanes = games.map(|(name, game)| {
            let view = BoardView::new(game.size());
            Lane { ghost: Ghost::new(name, game), view }
        });
        Self { lanes, playback: Playback::new(times) }
    }
}

impl Scene for Race {
    fn suspend(&mut self, _: &mut Context) {
        self.playback.pause();
    }

    fn tick(&mut self, ui: &mut Ui, _: &mut Context) {
        self.playback.tick(ui);
        for lane in &mut self.lanes {
            lane.ghost.run_to(self.playback.clock() as u32);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::DetailsReplay, 1100);
        self.playback.update(ui, area.cut_bottom(Playback::height(ui, area.w), GAP));
        for (index, Lane { ghost, view }) in self.lanes.iter_mut().enumerate() {
            let mut lane = ui.panel(if ui.metrics.is_wide() {
                area.column(index, 2, GAP)
            } else {
                area.row(index, 2, GAP)
            });
            let mut line = lane.cut_top(LINE, GAP);
            ui.label(line.cut_left(line.w / 2, GAP), &ghost.name, Style::HEADING.may_cut());
            ui.bar(line.centred(line.w, 8), ghost.game().share_open(), Colour::MINT);
            view.place(ui, lane, false);
            view.draw(ui, Some(ghost.game()), &mut |ui, view| {
                if let Some(last) = ghost.game().moves().last() {
                    view.draw_cursor(ui, last.square);
                }
            });
        }
    }
}
