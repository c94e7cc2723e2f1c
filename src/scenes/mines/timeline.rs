//! Where a game's time went: a bar for each dig, and the sums by the reasoning that they needed.

use crate::mines::Grade;
use crate::mines::review::Review;
use crate::scenes::Context;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::ui::font::{self, LINE};
use crate::ui::{Colour, Control, Rect, Role, Style, Ui};
use crate::words::Text;

const TALLEST: i32 = 4;

/// What a stretch of time was spent on.
#[derive(Clone, Copy)]
struct Task {
    name: Text,
    about: Text,
    colour: Colour,
    /// The harder has the taller bar, up to [`TALLEST`].
    height: i32,
}

impl Task {
    const AFTER_LAST_DIG: Self = Self {
        name: Text::FindingAfterLastDig,
        about: Text::FindingAboutAfterLastDig,
        colour: Colour::WHITE,
        height: 1,
    };

    /// `None` is a dig that was not certainly safe.
    fn digging(grade: Option<Grade>) -> Self {
        let task = |name, about, colour, height| Self { name, about, colour, height };
        match grade {
            Some(Grade::Simple) => task(Text::GradeSimple, Text::GradeAboutSimple, Colour::MINT, 1),
            Some(Grade::Patterns) => {
                task(Text::GradePatterns, Text::GradeAboutPatterns, Colour::SKY, 2)
            }
            Some(Grade::Deep) => task(Text::GradeDeep, Text::GradeAboutDeep, Colour::DIM, 3),
            None => task(Text::GradeGuesses, Text::GradeAboutGuesses, Colour::RED, TALLEST),
        }
    }
}

#[derive(Clone, Copy)]
struct Stretch {
    task: Task,
    millis: u32,
}

/// `millis` is the game's whole time, which the sums add up to.
pub fn write(ui: &mut Ui, cx: &mut Context, area: &mut Rect, review: &Review, millis: u32) {
    let rest = millis.saturating_sub(review.last_opened_at);
    let ending = (rest > 0).then_some(Stretch { task: Task::AFTER_LAST_DIG, millis: rest });
    page::heading(ui, area, Text::FindingTimeline);
    let digs = review
        .steps
        .iter()
        .map(|step| Stretch { task: Task::digging(step.judgement.grade), millis: step.wait });
    let strip = ui.panel(area.cut_top(36, GAP));
    draw_bars(ui, strip, digs.chain(ending), millis);

    let grades = [Some(Grade::Simple), Some(Grade::Patterns), Some(Grade::Deep), None];
    let sum = |grade| Stretch { task: Task::digging(grade), millis: review.time_on(grade) };
    let mut sums: Vec<Stretch> = grades.map(sum).into_iter().chain(ending).collect();
    round_to_tenths(&mut sums);
    let need = |sum: &Stretch| {
        let time = phrases::rough_seconds(ui, sum.millis);
        font::width(ui.text(sum.task.name), false) + font::width(&time, true) + 7 * GAP
    };
    let cells = area.cut_grid(sums.len(), sums.iter().map(need).max().unwrap_or(0), LINE + GAP, 0);
    for (sum, cell) in sums.into_iter().zip(cells) {
        write_sum(ui, cx, cell.pad(2 * GAP - 1, 0), sum);
    }
}

/// Rounds the running total, so that the parts still add up.
fn round_to_tenths(stretches: &mut [Stretch]) {
    let rounded = |millis: u32| millis.saturating_add(50) / 100 * 100;
    let mut clock = 0;
    for stretch in stretches {
        let end = clock + stretch.millis;
        stretch.millis = rounded(end) - rounded(clock);
        clock = end;
    }
}

fn draw_bars(ui: &mut Ui, strip: Rect, stretches: impl Iterator<Item = Stretch>, whole: u32) {
    let x = |millis: u32| {
        strip.x + (i64::from(millis) * i64::from(strip.w) / i64::from(whole.max(1))) as i32
    };
    let mut clock = 0;
    for Stretch { task, millis } in stretches {
        let height = strip.h * task.height / TALLEST;
        let width = (x(clock + millis) - x(clock) - 1).max(1);
        ui.canvas.fill(Rect::new(x(clock), strip.bottom() - height, width, height), task.colour);
        clock += millis;
    }
}

fn write_sum(ui: &mut Ui, cx: &mut Context, mut cell: Rect, Stretch { task, millis }: Stretch) {
    let time = phrases::rough_seconds(ui, millis);
    let response = ui.interact(cell, Control::new(Role::Button, task.name).with_value(&time));
    ui.transcribe(&format!("{} {time}", ui.text(task.name)));
    ui.canvas.fill(cell.cut_left(6, GAP).centred(6, 3 * task.height), task.colour);
    ui.caption(cell.cut_right(font::width(&time, true), 2), &time, Style::TEXT.bold());
    let style = if response.hovered || response.ringed { Style::HEADING } else { Style::TEXT };
    ui.caption(cell, ui.text(task.name), style);
    if response.clicked {
        cx.push(Question::notice(task.name, ui.text(task.about).into()));
    }
}
