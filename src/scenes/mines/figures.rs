//! The figures that keen players compare. A tap on one explains it.

use crate::mines::replay::{Clicks, Figures, Played, Trace};
use crate::mines::{Board, Game, State, zini};
use crate::records::{MinesResult, MinesSummary};
use crate::scenes::context::Context;
use crate::scenes::parts::figures::{self, Figure};
use crate::scenes::parts::phrases;
use crate::ui::{Rect, Ui};
use crate::words::Text;

#[derive(Clone, Copy, Default)]
pub struct GameFigures {
    pub millis: u32,
    /// The time is among them, where no headline has it.
    pub shows_time: bool,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub click_count: u32,
    pub is_lost: bool,
    /// These need the pointer's path, which released games lack.
    pub mouse: Option<MouseFigures>,
    /// And these the board.
    pub board: Option<BoardFigures>,
}

#[derive(Clone, Copy)]
pub struct MouseFigures {
    clicks: Clicks,
    path: f64,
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

impl GameFigures {
    pub fn of_own(summary: &MinesSummary, game: Option<&Game>, trace: Option<&Trace>) -> Self {
        let played = trace.zip(game).and_then(|(trace, game)| trace.played(game));
        let mouse = played
            .as_ref()
            .map(Figures::of)
            .map(|it| MouseFigures { clicks: it.clicks, path: it.path });
        Self {
            millis: summary.millis,
            shows_time: false,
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
        let mouse = played
            .and_then(|it| it.until(millis).last())
            .map(|it| MouseFigures { clicks: it.clicks, path: it.path });
        Self {
            millis,
            bbbv_solved: shown.workload().bbbv_done,
            click_count: mouse.map_or(shown.moves().len() as u32, |it| it.clicks.total()),
            is_lost: shown.state() == State::Lost,
            mouse,
            ..self
        }
    }

    pub fn list(&self, ui: &Ui) -> Vec<Figure> {
        let language = ui.language;
        let solved = f64::from(self.bbbv_solved);
        let seconds = f64::from(self.millis) / 1000.0;
        let mut list = Vec::new();
        let mut add =
            |name, about, value: String| list.push(Figure { name, about: Some(about), value });
        if self.shows_time {
            add(Text::FigureTime, Text::FigureAboutTime, phrases::seconds(ui, self.millis));
        }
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
        if let Some(MouseFigures { clicks, path }) = self.mouse {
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
        figures::write(ui, cx, area, &self.list(ui));
    }
}
