//! The panel of words beside the board.

use super::MinesGame;
use crate::records::{GameKind, MinesTotals};
use crate::scenes::mines::guide::Guide;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::{Context, daily};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Colour, Rect, Style, Ui};
use crate::words::Text;

/// After this many wins on a level, the tip on clicking gives way.
const WINS_TO_LEARN: u32 = 3;

impl MinesGame {
    pub(super) fn write(&mut self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let inside = ui.panel(rect).pad(0, -2);
        let mut scroll = self.words;
        let step = self.guide.filter(|&step| step != Guide::Done && !self.session.is_paused());
        if let Some(step) = step {
            return write_step(ui, inside, step, self.gestures.flag_mode);
        }
        if let Some(warning) = self.warning {
            return ui.notice(inside, ui.text(warning), Style::HEADING);
        }
        ui.scroll(&mut scroll, inside, &mut |ui, area| match self.advice(ui) {
            Some(advice) => self.write_advice(ui, area, &advice, inside.bottom()),
            None => self.write_about_game(ui, cx, area),
        });
        self.words = scroll;
    }

    /// A last, dim line follows only if it fits above `bottom`.
    fn write_advice(&self, ui: &mut Ui, area: &mut Rect, advice: &str, bottom: i32) {
        let hint = self.coach.hint.as_ref().filter(|_| !self.session.is_thinking());
        match hint {
            Some(steps) => steps.write(ui, area, Style::TEXT),
            None => ui.paragraph(area, advice, Style::TEXT, 0),
        }
        if area.y + LINE > bottom {
            return;
        }
        if hint.is_some_and(|steps| !steps.is_at_end()) {
            ui.paragraph(area, ui.text(Text::HintPressAgain), Style::DIM, 0);
        } else {
            ui.paragraph(area, &self.lost_ranking(ui), Style::DIM, 0);
        }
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
        let play = self.session.play();
        let game = self.session.game();
        if let Some(rival) = &self.rival {
            rival.write(ui, area, game);
            if self.session.marked_start().is_some() {
                ui.paragraph(area, ui.text(Text::MinesTipStart), Style::DIM, 0);
            }
            return;
        }
        let title = match play.info.daily {
            Some(day) => daily::dated_title(ui, GameKind::Mines, day),
            None => phrases::board(
                ui,
                game.size(),
                game.mine_count(),
                play.no_guess,
                game.has_lucky_guesses(),
            ),
        };
        let is_match = play.info.match_id.is_some() && play.info.daily.is_none();
        let title =
            if is_match { format!("{}: {title}", ui.text(Text::MatchTitle)) } else { title };
        let title = self.guide.map_or(title, |done| done.words(ui, false));
        ui.paragraph(area, &title, Style::HEADING, 0);
        let ranking = match self.millis_to_beat {
            Some(best) if play.info.is_ranked() => {
                ui.language.mines_best(phrases::seconds(ui, best))
            }
            _ => self.lost_ranking(ui),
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
        if self.is_learning() || self.session.is_laying() || self.session.marked_start().is_some() {
            ui.paragraph(area, ui.text(self.tip(ui, cx)), Style::DIM, 0);
        } else {
            self.write_totals(ui, area);
        }
    }

    fn lost_ranking(&self, ui: &Ui) -> String {
        let info = &self.session.play().info;
        phrases::unranked(ui, if phrases::was_for_a_list(info) { &info.unranked } else { &[] })
    }

    pub(super) fn is_learning(&self) -> bool {
        self.totals.won < WINS_TO_LEARN
    }

    pub(super) fn tip(&self, ui: &Ui, cx: &Context) -> Text {
        if self.session.is_laying() {
            Text::MinesLaying
        } else if self.session.marked_start().is_some() {
            Text::MinesTipStart
        } else if cx.settings().flags {
            self.gestures.tip(ui, &self.view)
        } else {
            Text::MinesTipNoFlags
        }
    }
}

fn write_step(ui: &mut Ui, mut rect: Rect, step: Guide, taps_flag: bool) {
    let words = step.words(ui, taps_flag);
    // The face speaks, where there is room for it.
    if rect.h >= 12 * LINE {
        rect = rect.at_most(rect.w, 12 * LINE);
        ui.canvas.stamp(Art::FaceSmile, rect.cut_top(4 * LINE, GAP), 3, &[]);
    }
    if step == Guide::FirstDig {
        ui.label(rect, &words, Style::HEADING.big().centred());
    } else {
        let is_roomy = font::wrap(&words, rect.w, true).len() as i32 * LINE <= rect.h;
        ui.notice(rect, &words, if is_roomy { Style::HEADING } else { Style::TEXT });
    }
}
