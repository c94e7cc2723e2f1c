//! The figures that keen players compare. A tap on one explains it.

use crate::mines::replay::{Clicks, Figures, Played, Trace};
use crate::mines::{Board, Game, State, zini};
use crate::records::{MinesResult, MinesSummary};
use crate::scenes::context::Context;
use crate::scenes::parts::page::GAP;
use crate::scenes::question::Question;
use crate::ui::font::{self, LINE};
use crate::ui::{Control, Rect, Role, Style, Ui};
use crate::words::Text;

#[derive(Clone, Copy, Default)]
pub struct GameFigures {
    pub millis: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub click_count: u32,
    pub is_lost: bool,
    /// These need the pointer's path, which released games lack.
    pub mouse: Option<(Clicks, f64)>,
    /// And these the board.
    pub board: Option<BoardFigures>,
}

#[derive(Clone, Copy)]
pub struct BoardFigures {
    openings: u32,
    islands: u32,
    zini: u32,
}

impl BoardFigures {
    pub fn of(board: &Board) -> Self {
        Self { openings: board.workload().openings, islands: board.islands(), zini: zini(board) }
    }
}

struct Figure {
    name: Text,
    about: Text,
    value: String,
}

impl GameFigures {
    pub fn of_own(summary: &MinesSummary, game: Option<&Game>, trace: Option<&Trace>) -> Self {
        let played = trace.zip(game).and_then(|(trace, game)| trace.played(game));
        let mouse = played.as_ref().map(Figures::of).map(|it| (it.clicks, it.path));
        Self {
            millis: summary.millis,
            bbbv: summary.bbbv,
            bbbv_solved: summary.bbbv_done,
            click_count: summary.clicks,
            is_lost: summary.result == MinesResult::Lost,
            mouse,
            board: game.and_then(Game::board).map(BoardFigures::of),
        }
    }

    /// The same game as a replay shows it at some time.
    pub fn at(self, millis: u32, shown: &Game, played: Option<&Played>) -> Self {
        let mouse = played.and_then(|it| it.until(millis).last()).map(|it| (it.clicks, it.path));
        Self {
            millis,
            bbbv_solved: shown.workload().bbbv_done,
            click_count: mouse.map_or(shown.moves().len() as u32, |(clicks, _)| clicks.total()),
            is_lost: shown.state() == State::Lost,
            mouse,
            ..self
        }
    }

    fn list(&self, ui: &Ui) -> Vec<Figure> {
        let (language, solved) = (ui.language, f64::from(self.bbbv_solved));
        let seconds = f64::from(self.millis) / 1000.0;
        let mut list = Vec::new();
        let mut add = |name, about, value: String| list.push(Figure { name, about, value });
        let part = if self.bbbv_solved == self.bbbv {
            String::new()
        } else {
            format!("{}/", self.bbbv_solved)
        };
        add(Text::FigureBbbv, Text::FigureAboutBbbv, format!("{part}{}", self.bbbv));
        let speed =
            if self.millis == 0 { "–".into() } else { language.decimal(solved / seconds, 2) };
        add(Text::FigureSpeed, Text::FigureAboutSpeed, speed);
        add(Text::FigureClicks, Text::FigureAboutClicks, self.click_count.to_string());
        let efficiency = language.percent(solved / f64::from(self.click_count.max(1)), 0);
        add(Text::FigureEfficiency, Text::FigureAboutEfficiency, efficiency);
        if self.is_lost && self.bbbv_solved > 0 {
            let pace = language.decimal(seconds * f64::from(self.bbbv) / solved, 1);
            add(Text::FigurePace, Text::FigureAboutPace, language.unit_seconds(pace));
        }
        if let Some((clicks, path)) = self.mouse {
            add(Text::FigureLeft, Text::FigureAboutLeft, clicks.left.to_string());
            add(Text::FigureRight, Text::FigureAboutRight, clicks.right.to_string());
            add(Text::FigureDouble, Text::FigureAboutDouble, clicks.double.to_string());
            add(Text::FigureWasted, Text::FigureAboutWasted, clicks.wasted.to_string());
            add(Text::FigurePath, Text::FigureAboutPath, language.decimal(path, 0));
        }
        if let Some(board) = self.board {
            add(Text::FigureOpenings, Text::FigureAboutOpenings, board.openings.to_string());
            add(Text::FigureIslands, Text::FigureAboutIslands, board.islands.to_string());
            add(Text::FigureZini, Text::FigureAboutZini, board.zini.to_string());
        }
        list
    }

    pub fn write(&self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let across = if area.w >= 240 { 2 } else { 1 };
        let height = if ui.metrics.touch { LINE + 4 } else { LINE };
        for line in self.list(ui).chunks(across) {
            let rect = area.cut_top(height, 0);
            for (index, Figure { name, about, value }) in line.iter().enumerate() {
                let mut cell = rect.column(index, across, 12);
                let response =
                    ui.interact(cell, Control::new(Role::Button, *name).with_value(value));
                let style =
                    if response.hovered || response.ringed { Style::HEADING } else { Style::DIM };
                ui.transcribe(&format!("{} {value}", ui.text(*name)));
                ui.caption(cell.cut_right(font::width(value, true), 2), value, Style::TEXT.bold());
                ui.caption(cell, ui.text(*name), style.may_cut());
                if response.clicked {
                    cx.push(Question::notice(*name, ui.text(*about).to_owned()));
                }
            }
        }
        area.cut_top(0, GAP);
    }
}
