//! The records at a glance, in four parts: the best, the history, the people and the rewards.

use super::PeoplePage;
use super::goals::GoalsPage;
use super::history::HistoryPage;
use crate::goals::Goal;
use crate::records::{GameKind, History, ListedPerson, Records};
use crate::scenes::faces::Face;
use crate::scenes::games::{self, Glance, GlanceLine};
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page;
use crate::scenes::yatzy::look_of;
use crate::scenes::{Context, Scene, storage_risk};
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, RIM, TIGHT, WIDE};
use crate::ui::{Art, ButtonLook, Colour, Control, Rect, Role, Style, Ui};
use crate::words::Text;
use crate::yatzy::Die;
use strum::VariantArray;

/// A card's title and margins.
const AROUND_WINDOW: i32 = LINE + 4 * GAP + TIGHT;
const CARD_HEIGHT: i32 = AROUND_WINDOW + 3 * LINE;
const LEAST_CARD_WIDTH: i32 = 120;
const LEAST_CHART_HEIGHT: i32 = 76;
const PICTURE: i32 = 36;
const TREND_GAMES: usize = 30;
const LEAST_FOR_A_TREND: usize = 3;

#[derive(Default)]
pub struct RecordsMenu {
    games: u32,
    goals_done: usize,
    people: Vec<ListedPerson>,
}

impl Scene for RecordsMenu {
    fn read_records(&mut self, records: &Records) {
        self.games = records.history().totals().all_games();
        self.goals_done = Goal::all_done(records).len();
        self.people = records.history().people();
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::RecordsTitle, 560);
        if storage_risk::is_worth_a_warning(cx) {
            ui.paragraph(&mut area, ui.text(Text::RecordsAtRisk), Style::TEXT, GAP);
        }
        area.h = area.h.min(9 * CARD_HEIGHT);
        // The room goes to the chart, and while there is none to the games' pictures.
        let trend = trend(ui, cx.records.history());
        let rows_below = match trend {
            None => 2,
            Some(_) if ui.metrics.is_wide() => 3,
            Some(_) => 4,
        };
        let count = GameKind::VARIANTS.len();
        let across = ((area.w + GAP) / (LEAST_CARD_WIDTH + GAP)).max(1) as usize;
        let rows = count.div_ceil(across) as i32;
        let spare = area.h - (rows + rows_below) * (CARD_HEIGHT + GAP);
        let picture =
            if spare / rows >= PICTURE { (spare / rows).min(3 * CARD_HEIGHT / 2) } else { 0 };
        if trend.is_none() {
            area.h -= (spare - rows * picture).max(0);
        }
        let cards = area.cut_top(rows * (CARD_HEIGHT + picture + GAP) - GAP, GAP);
        for (index, &kind) in GameKind::VARIANTS.iter().enumerate() {
            best(ui, cx, cards.cell(index, count, across, GAP), kind, picture);
        }
        let [people_at, rewards_at] = if ui.metrics.is_wide() {
            let side = area.cut_right(area.w * 2 / 5, GAP);
            [side.row(0, 2, GAP), side.row(1, 2, GAP)]
        } else {
            area.cut_bottom(CARD_HEIGHT.min(area.h / 2), GAP).columns(GAP)
        };
        history(ui, cx, area, trend, self.games);
        self.people(ui, cx, people_at);
        self.rewards(ui, cx, rewards_at);
    }
}

/// A button with a title over a window.
struct Card {
    window: Rect,
    clicked: bool,
}

fn card(ui: &mut Ui, rect: Rect, title: Text, icon: Art) -> Card {
    let response = ui.interact(rect, Control::new(Role::Button, title));
    let (face, print) = ui.button_face(rect, ButtonLook::Plain, response);
    let mut face = face.inset(TIGHT);
    let mut line = face.cut_top(LINE, TIGHT);
    ui.canvas.icon(icon, line.cut_left(LINE, TIGHT), 1, print);
    ui.caption(line, ui.text(title), Style::new(print).bold());
    if face.h >= LINE {
        ui.canvas.frame(Art::Well, face, &[]);
    }
    Card { window: face.pad(GAP, TIGHT), clicked: response.clicked }
}

fn best(ui: &mut Ui, cx: &mut Context, rect: Rect, kind: GameKind, picture_height: i32) {
    let game = games::of(kind);
    let Glance { title, lines } = game.glance(ui, cx);
    let Card { mut window, clicked } = card(ui, rect, title, Art::Trophy);
    if picture_height > 0 {
        game.draw_banner(ui, cx, window.cut_top(picture_height - TIGHT, TIGHT).pad(-GAP, -TIGHT));
    }
    for GlanceLine { name, best } in lines {
        let mut line = window.cut_top(LINE, 0);
        let value = best.unwrap_or("–".into());
        let style = Style::new(Colour::MINT).bold();
        ui.label(line.cut_right(style.width(&value), TIGHT), &value, style);
        ui.label(line, &name, Style::TEXT.may_cut());
    }
    if clicked {
        game.open_best_lists(cx);
    }
}

/// Says what will fill a window, if it has the room.
fn promise(ui: &mut Ui, window: Rect, text: &str) {
    if font::height(text, window.w) <= window.h {
        ui.notice(window, text, Style::DIM);
    }
}

fn history(ui: &mut Ui, cx: &mut Context, rect: Rect, trend: Option<Trend>, games: u32) {
    let Card { window, clicked } = card(ui, rect, Text::HistoryTitle, Art::List);
    if let Some(Trend { title, values }) = trend
        && window.h >= LEAST_CHART_HEIGHT
    {
        charts::series(ui, window.pad(-GAP, -TIGHT), &title, &values);
    } else if games == 0 {
        promise(ui, window, ui.text(Text::HistoryEmpty));
    } else {
        promise(ui, window, &ui.language.history_count(games));
    }
    if clicked {
        cx.push(HistoryPage::default());
    }
}

impl RecordsMenu {
    fn people(&self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let Card { window, clicked } = card(ui, rect, Text::PeopleTitle, Art::Person);
        let side = PICTURE.min(window.h);
        let mut faces =
            Vec::from_iter(self.people.iter().map(|it| Face::called(&cx.records, &it.name)));
        if faces.is_empty() {
            faces.push(Face::mine(&cx.records));
        }
        faces.truncate(((window.w + GAP) / (side + GAP)) as usize);
        let mut row = window.centred(faces.len() as i32 * (side + GAP) - GAP, side);
        for face in faces.into_iter().filter(|_| side > LINE + GAP) {
            face.draw(ui, row.cut_left(side, GAP));
        }
        if clicked {
            cx.push(PeoplePage::default());
        }
    }

    fn rewards(&self, ui: &mut Ui, cx: &mut Context, rect: Rect) {
        let Card { mut window, clicked } = card(ui, rect, Text::RewardsTitle, Art::Star);
        let all = Goal::VARIANTS.len();
        let count = format!("{}/{all}", self.goals_done);
        if window.h < 2 * LINE {
            promise(ui, window, &count);
        } else {
            let side = PICTURE.min(window.h - TIGHT);
            let die = window.cut_left(side, RIM).centred(side, side);
            ui.canvas.die(die, Die::ALL[4], look_of(cx.settings().dice_set));
            ui.middle(window, &mut |ui, area| {
                ui.text_line(area, &count, Style::HEADING, TIGHT);
                ui.bar(area.cut_top(WIDE, GAP), self.goals_done as f32 / all as f32, Colour::MINT);
            });
        }
        if clicked {
            cx.push(GoalsPage::default());
        }
    }
}

struct Trend {
    title: String,
    values: Vec<Dated>,
}

/// The latest results of the kind of game that was played last, of those that have a trend.
fn trend(ui: &Ui, history: &History) -> Option<Trend> {
    let latest = history.games().iter().rev().take(10 * TREND_GAMES);
    let results: Vec<_> = latest
        .filter_map(|entry| Some((entry.finished, games::finished(entry).trend_point(ui)?)))
        .collect();
    let titles = || results.iter().map(|(_, point)| &point.chart);
    let has_trend =
        |title: &&String| titles().filter(|other| other == title).count() >= LEAST_FOR_A_TREND;
    let title = titles().find(has_trend)?.clone();
    let of_that_kind = results.iter().filter(|(_, point)| point.chart == title);
    let mut values: Vec<Dated> =
        of_that_kind.map(|(at, point)| (*at, point.value)).take(TREND_GAMES).collect();
    values.reverse();
    Some(Trend { title, values })
}
