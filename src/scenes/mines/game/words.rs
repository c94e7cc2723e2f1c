//! The panel of words beside the board.

use super::MinesGame;
use crate::records::MinesTotals;
use crate::scenes::Context;
use crate::scenes::parts::page;
use crate::scenes::parts::page::GAP;
use crate::scenes::parts::phrases;
use crate::ui::Colour;
use crate::ui::font::LINE;
use crate::ui::{Rect, Style, Ui};
use crate::words::Text;

/// After this many wins on a level, the tip on clicking gives way.
const WINS_TO_LEARN: u32 = 3;

impl MinesGame {
    pub(super) fn write(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let inside = ui.panel(rect).pad(0, -2);
        let mut scroll = self.words;
        ui.scroll(&mut scroll, inside, &mut |ui, area| match (&self.ending, self.advice(ui)) {
            (Some(ending), _) => ending.write(ui, cx, area, self.session.play()),
            (None, Some(advice)) => {
                ui.paragraph(area, &advice, Style::TEXT, 0);
                if area.y + LINE <= inside.bottom() {
                    let unranked = phrases::unranked(ui, &self.session.play().info.unranked);
                    ui.paragraph(area, &unranked, Style::DIM, 0);
                }
            }
            (None, None) => self.write_about_game(ui, cx, area),
        });
        self.words = scroll;
    }

    fn write_totals(&self, ui: &mut Ui, area: &mut Rect) {
        if ui.metrics.is_wide() {
            ui.bar(area.cut_top(8, GAP), self.session.game().share_open(), Colour::MINT);
            let MinesTotals { won, streak, best_streak, .. } = self.totals;
            let figures = [
                (Text::StatisticsWon, won),
                (Text::StatisticsStreak, streak),
                (Text::StatisticsBestStreak, best_streak),
            ];
            page::figures(
                ui,
                area,
                &figures.map(|(name, count)| (ui.text(name), count.to_string())),
            );
        }
    }

    fn advice(&self, ui: &Ui) -> Option<String> {
        if self.session.is_paused() {
            None
        } else if self.session.is_thinking() {
            Some(ui.text(Text::CommonThinking).to_owned())
        } else {
            self.coach.text(ui)
        }
    }

    fn write_about_game(&self, ui: &mut Ui, cx: &Context, area: &mut Rect) {
        let (play, game) = (self.session.play(), self.session.game());
        if let Some(rival) = &self.rival {
            rival.write(ui, area, game);
            if self.session.marked_start().is_some() {
                ui.paragraph(area, ui.text(Text::MinesTipStart), Style::DIM, 0);
            }
            return;
        }
        let title = match play.info.daily {
            Some(_) => ui.text(Text::DailyMines).to_owned(),
            None => {
                phrases::board(ui, game.size(), game.mine_count(), play.no_guess, play.is_lucky)
            }
        };
        ui.paragraph(area, &title, Style::HEADING, 0);
        let ranking = match self.time_to_beat {
            Some(best) if play.info.is_ranked() => {
                ui.language.mines_best(phrases::seconds(ui, best))
            }
            _ => phrases::unranked(ui, &play.info.unranked),
        };
        ui.paragraph(area, &ranking, Style::TEXT, if ui.metrics.is_wide() { GAP } else { 0 });
        if cx.settings().live_figures && game.is_started() {
            let time = phrases::rough_seconds(ui, play.millis / 100 * 100);
            let clicks = play.clicks.to_string();
            return page::figures(
                ui,
                area,
                &[(ui.text(Text::FigureTime), time), (ui.text(Text::FigureClicks), clicks)],
            );
        }
        let tip = if self.session.is_laying() {
            Text::MinesLaying
        } else if self.session.marked_start().is_some() {
            Text::MinesTipStart
        } else if self.totals.won < WINS_TO_LEARN {
            self.gestures.tip(ui, &self.view)
        } else {
            return self.write_totals(ui, area);
        };
        ui.paragraph(area, ui.text(tip), Style::DIM, 0);
    }
}
