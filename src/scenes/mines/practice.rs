//! What to practise in Minesweeper: the seconds that each pattern costs.

use super::drill::Drill;
use super::{banner, lesson};
use crate::job::Job;
use crate::mines::practice::{Delay, delays};
use crate::mines::{Pattern, Size};
use crate::records::{Entry, Unranked};
use crate::scenes::Context;
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::practice::{Cost, Course, Practice, Study};
use crate::scenes::parts::{page, phrases};
use crate::ui::{Rect, Ui};
use crate::words::{Named, Text};
use strum::VariantArray;

const LEAST_CHART_HEIGHT: i32 = 90;
const TALLEST_CHART: i32 = 200;

struct MinesCourse;

pub fn open_practice(cx: &mut Context) {
    cx.push(Practice::new(&MinesCourse));
}

fn pattern_of(skill: Option<Text>) -> Option<Pattern> {
    Pattern::VARIANTS.iter().copied().find(|pattern| Some(pattern.text()) == skill)
}

impl Course for MinesCourse {
    fn variant(&self, ui: &Ui, _: &Context, entry: &Entry) -> Option<String> {
        let game = entry.mines().filter(|game| !game.is_false_start())?;
        // Such a game begins with the moves of another, or on a board that the player has seen.
        let is_repeat = entry.info.has(&Unranked::Undo) || entry.info.has(&Unranked::Retry);
        let size = Size::new(game.width.into(), game.height.into())?;
        (!is_repeat).then(|| phrases::board(ui, size, game.mines.into(), false, false))
    }

    fn study(&self, cx: &mut Context, entry: &Entry) -> Result<Study, f32> {
        let game = cx.records.mines_game(entry);
        let cost = |Delay { pattern, millis }| Cost {
            skill: pattern.text(),
            amount: f64::from(millis) / 1000.0,
        };
        Ok(Job::new(async move { Some(delays(&game?).await.into_iter().map(cost).collect()) }))
    }

    fn unit(&self) -> Text {
        Text::PracticeSeconds
    }

    fn method(&self) -> Text {
        Text::PracticeMethodMines
    }

    fn promise(&self) -> Text {
        Text::PracticePromiseMines
    }

    fn note(&self, ui: &Ui, cx: &Context) -> Option<String> {
        let due = Vec::from_iter(cx.due_patterns().into_iter().map(|pattern| ui.text(pattern)));
        (!due.is_empty()).then(|| ui.language.drill_due(due.join(", ")))
    }

    /// How the drills of the weakest pattern have gone, or else what it looks like.
    fn draw_rest(&self, ui: &mut Ui, cx: &Context, mut room: Rect, weakest: Option<Text>) {
        let right = cx.records.journal().drills.iter().filter(|answer| answer.is_right);
        let pattern = pattern_of(weakest).or(right.clone().next_back().map(|last| last.pattern));
        let solved = right.filter(|answer| Some(answer.pattern) == pattern);
        let times: Vec<Dated> = solved.map(|it| (it.at, it.millis as f32 / 1000.0)).collect();
        match pattern {
            Some(pattern) if times.len() > 1 && room.h >= LEAST_CHART_HEIGHT => {
                let title = ui.language.drill_times(ui.text(pattern));
                charts::series(ui, room.cut_top(TALLEST_CHART, 0), &title, &times);
            }
            _ if room.h < 3 * page::LEAST_BANNER_HEIGHT => {}
            _ => match weakest {
                Some(name) => lesson::draw_example(ui, room, name),
                None => banner::draw(ui, room.at_most(room.w, room.w * 2 / 3)),
            },
        }
    }

    fn has_general_drill(&self) -> bool {
        true
    }

    fn drill(&self, cx: &mut Context, weakest: Option<Text>, _: &[String]) {
        let drill = Drill::run(cx, pattern_of(weakest));
        cx.push(drill);
    }
}
