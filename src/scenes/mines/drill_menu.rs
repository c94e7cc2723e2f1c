//! The way into the drills, and how the time for each pattern has gone.

use super::Lesson;
use super::drill::Drill;
use crate::mines::Pattern;
use crate::records::GameKind;
use crate::scenes::parts::banners::banner;
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::yatzy::YatzyDrill;
use crate::scenes::{Context, Scene};
use crate::ui::{Art, Button, Rect, Style, Ui};
use crate::words::Text;
use strum::VariantArray;

#[derive(Default)]
pub struct DrillMenu {
    /// At first, the one that was solved last.
    pattern: Option<Pattern>,
}

impl DrillMenu {
    fn times(&mut self, ui: &mut Ui, cx: &Context, mut area: Rect) {
        let journal = cx.records.journal();
        let mut pattern = self
            .pattern
            .or(journal.drills.iter().rfind(|answer| answer.is_right).map(|last| last.pattern))
            .unwrap_or(Pattern::OneNumber);
        let (row, name, shown) = (page::row(ui, &mut area), ui.text(pattern), pattern);
        ui.cycle(row, Text::DrillPattern, &mut pattern, Pattern::VARIANTS, name);
        if pattern != shown {
            self.pattern = Some(pattern);
        }
        let right = journal.answers(pattern).filter(|answer| answer.is_right);
        let times: Vec<Dated> =
            right.map(|answer| (answer.at, answer.millis as f32 / 1000.0)).collect();
        charts::series(ui, area, ui.text(Text::DrillTimes), &times);
    }
}

impl Scene for DrillMenu {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::DrillTitle, 440);
        let (start, [lesson, yatzy]) =
            (page::foot(ui, &mut area), page::foot(ui, &mut area).columns(GAP));
        let due: Vec<&str> =
            cx.due_patterns().into_iter().map(|pattern| ui.text(pattern)).collect();
        let about = if due.is_empty() {
            ui.text(Text::DrillAbout).into()
        } else {
            ui.language.drill_due(due.join(", "))
        };
        ui.paragraph(&mut area, &about, Style::TEXT, GAP);

        if !cx.records.journal().drills.iter().any(|answer| answer.is_right) {
            banner(ui, cx, area.at_most(area.w, area.w * 2 / 3), GameKind::Mines);
        } else {
            self.times(ui, cx, area);
        }

        if ui.button(start, Button::new(Text::DrillStart).icon(Art::Clock).primary()) {
            let drill = Drill::run(cx);
            cx.push(drill);
        }
        if page::button(ui, lesson, Text::LessonTitle, Art::Hint) {
            cx.push(Lesson::new(0));
        }
        if page::button(ui, yatzy, Text::GameYatzy, Art::Die) {
            cx.push(YatzyDrill::new(&cx.records));
        }
    }
}
