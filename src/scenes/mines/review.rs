//! The review of a game: a few findings with their pictures, and where the time went.

use super::diagram::Diagram;
use super::{DrillMenu, MinesReplay, marks};
use crate::job::Job;
use crate::mines::replay::Played;
use crate::mines::review::{Finding, Matter, Review, review};
use crate::mines::{Game, Grade, Size};
use crate::records::{Entry, Records};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Colour, Control, Label, Rect, Role, Scroll, Style, Ui};
use crate::words::{Text, finding_text};
use std::cell::Cell;
use std::rc::Rc;

const PICTURE: Size = Size::new(7, 5).unwrap();
const SQUARE: i32 = 15;
/// Each kind of move, with its name, its meaning and its colour. The harder has the taller bar.
const KINDS: [(Option<Grade>, Text, Text, Colour); 4] = [
    (Some(Grade::Simple), Text::GradeSimple, Text::GradeAboutSimple, Colour::MINT),
    (Some(Grade::Patterns), Text::GradePatterns, Text::GradeAboutPatterns, Colour::SKY),
    (Some(Grade::Deep), Text::GradeDeep, Text::GradeAboutDeep, Colour::GOLD),
    (None, Text::GradeGuesses, Text::GradeAboutGuesses, Colour::RED),
];

pub struct MinesReview {
    game: Game,
    played: Option<Played>,
    review: Job<Review>,
    share: Rc<Cell<f32>>,
    scroll: Scroll,
}

impl MinesReview {
    pub fn new(game: Game, played: Option<Played>) -> Self {
        let share = Rc::new(Cell::new(0.0));
        let (reviewed, shared) = (game.clone(), share.clone());
        let review = Job::eager(async move { review(&reviewed, &shared).await });
        Self { game, played, review, share, scroll: Scroll::default() }
    }

    pub fn of_entry(records: &Records, entry: &Entry) -> Option<Self> {
        let game = records.mines_game(entry)?;
        let played = records.trace(entry).and_then(|trace| trace.played(&game));
        Some(Self::new(game, played))
    }
}

impl Scene for MinesReview {
    fn work(&mut self) -> bool {
        self.review.advance()
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::ReviewTitle, 520);
        let replay = || MinesReplay::new(self.game.clone(), self.played.clone());
        let [replay_at, drills_at] = page::foot(ui, &mut area).columns(GAP);
        if let Some(review) = self.review.result() {
            ui.scroll(&mut self.scroll, area, &mut |ui, area| {
                if review.findings.is_empty() {
                    ui.paragraph(area, ui.text(Text::FindingNone), Style::TEXT, GAP);
                }
                for (place, finding) in review.findings.iter().enumerate() {
                    if card(ui, area, place, finding) {
                        cx.push(replay().before(finding.step.index));
                    }
                }
                timeline(ui, cx, area, review);
            });
        } else {
            ui.bar(area.centred(area.w / 2, 8), self.share.get(), Colour::GOLD);
        }
        if page::button(ui, replay_at, Text::DetailsReplay, Art::Right) {
            cx.push(replay());
        }
        if page::button(ui, drills_at, Text::DrillTitle, Art::Clock) {
            cx.push(DrillMenu::default());
        }
    }
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, area: &mut Rect, place: usize, finding: &Finding) -> bool {
    let title = ui.text(match finding.matter {
        Matter::Fatal => Text::FindingTitleFatal,
        Matter::Stall => Text::FindingTitleStall,
        Matter::Gamble => Text::FindingTitleGamble,
    });
    let (text, width) = (finding_text(finding, ui.language), PICTURE.width() as i32 * SQUARE);
    let height =
        (LINE + font::height(&text, area.w - width - 18)).max(PICTURE.height() as i32 * SQUARE);
    let rect = area.cut_top(height + 10, GAP);
    let control =
        Control::new(Role::ListItem, Label::item("finding", place, title)).with_value(&text);
    let clicked = ui.list_row(rect, control, Colour::PAPER);
    let mut inside = rect.inset(5);
    Diagram::new(&finding.position, finding.focus(), PICTURE, inside.cut_left(width, 8))
        .draw(ui, &marks::of_finding(finding));
    ui.caption(inside.cut_top(LINE, 0), title, Style::PRINT.bold());
    ui.paragraph(&mut inside, &text, Style::PRINT, 0);
    clicked
}

fn timeline(ui: &mut Ui, cx: &mut Context, area: &mut Rect, review: &Review) {
    let whole: u32 = KINDS.iter().map(|&(grade, ..)| review.time_on(grade)).sum();
    page::heading(ui, area, Text::FindingTimeline);
    let strip = ui.panel(area.cut_top(36, GAP));
    let x = |millis: u32| {
        strip.x + (i64::from(millis) * i64::from(strip.w) / i64::from(whole.max(1))) as i32
    };
    let mut clock = 0;
    for step in &review.steps {
        let kind = KINDS.iter().position(|(grade, ..)| *grade == step.judgement.grade).unwrap_or(0);
        let height = strip.h * (kind as i32 + 1) / KINDS.len() as i32;
        let width = (x(clock + step.wait) - x(clock) - 1).max(1);
        ui.canvas.fill(Rect::new(x(clock), strip.bottom() - height, width, height), KINDS[kind].3);
        clock += step.wait;
    }
    let legend = area.cut_top(2 * (LINE + 6), 0);
    for (index, (grade, name, about, colour)) in KINDS.into_iter().enumerate() {
        let mut cell = legend.cell(index, KINDS.len(), 2, 0).pad(10, 0);
        let time = phrases::rough_seconds(ui, review.time_on(grade));
        let response = ui.interact(cell, Control::new(Role::Button, name).with_value(&time));
        ui.canvas.fill(cell.cut_left(6, GAP).centred(6, 3 * (index as i32 + 1)), colour);
        ui.caption(cell.cut_right(font::width(&time, true), 2), &time, Style::TEXT.bold());
        ui.caption(
            cell,
            ui.text(name),
            if response.hovered || response.ringed { Style::HEADING } else { Style::TEXT }
                .may_cut(),
        );
        if response.clicked {
            cx.push(Question::notice(name, ui.text(about).into()));
        }
    }
}
