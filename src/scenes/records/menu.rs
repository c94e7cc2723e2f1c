//! The records at a glance, the way to each kind, and their export, import and clearing.

use super::PeoplePage;
use super::goals::GoalsPage;
use super::history::HistoryPage;
use super::statistics::Statistics;
use crate::mines::Level;
use crate::records::{Entry, History, MinesResult};
use crate::scenes::challenge::FriendsPage;
use crate::scenes::mines::BestTimes;
use crate::scenes::parts::charts::{self, Dated};
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::parts::phrases;
use crate::scenes::yatzy::{Gallery, HighScores, look_of};
use crate::scenes::{Context, Message, Scene, open, storage_risk};
use crate::ui::font::{self, LINE};
use crate::ui::{Art, Colour, Control, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;
use crate::yatzy::Die;

const TREND_GAMES: usize = 30;
const LEAST_FOR_A_TREND: usize = 3;

type Link = (Text, Art, fn(&mut Context));

const LINKS: [Link; 5] = [
    (Text::HistoryTitle, Art::List, |cx| cx.push(HistoryPage::default())),
    (Text::StatisticsTitle, Art::Chart, |cx| cx.push(Statistics::new(cx))),
    (Text::PeopleTitle, Art::Person, |cx| cx.push(PeoplePage::default())),
    (Text::ChallengeFriends, Art::Share, |cx| cx.push(FriendsPage::default())),
    (Text::GoalTitle, Art::Star, |cx| cx.push(GoalsPage::default())),
];

#[derive(Default)]
pub struct RecordsMenu {
    scroll: Scroll,
}

impl Scene for RecordsMenu {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::RecordsTitle, 560);
        let [export_at, import_at, clear_at] = page::foot(ui, &mut area).columns(GAP);
        let across = if area.w >= 460 { LINKS.len() } else { 3 };
        let links = area
            .cut_bottom(LINKS.len().div_ceil(across) as i32 * (ui.metrics.target + GAP) - GAP, GAP);
        ui.scroll(&mut self.scroll, area.pad(0, -2), &mut |ui, room| {
            room.cut_top(2, 0);
            if storage_risk::is_worth_a_warning(cx) {
                ui.paragraph(room, ui.text(Text::RecordsAtRisk), Style::HEADING, GAP);
            }
            glance(ui, cx, room, area.h);
        });
        for (index, (title, icon, follow)) in LINKS.into_iter().enumerate() {
            if page::button(ui, links.cell(index, LINKS.len(), across, GAP), title, icon) {
                follow(cx);
            }
        }
        if page::button(ui, export_at, Text::RecordsExport, Art::Share) {
            cx.send(Message::Export { then: None });
        }
        if page::button(ui, import_at, Text::RecordsImport, Art::Folder) {
            open::pick_file(ui, cx);
        }
        if page::button(ui, clear_at, Text::RecordsClear, Art::Erase) {
            cx.send(Message::AskToClear);
        }
    }
}

/// Draws a sheet that leads somewhere. Returns the room on it, and whether it was clicked.
fn card(ui: &mut Ui, rect: Rect, title: Text) -> (Rect, bool) {
    let clicked = ui.list_row(rect, Control::new(Role::Button, title), Colour::PAPER);
    let mut inside = rect.pad(5, 3);
    let mut line = inside.cut_top(LINE, 2);
    ui.canvas.icon(Art::Right, line.cut_right(9, 0), 1, Colour::PRINT_BLUE);
    ui.caption(line, ui.text(title), Style::new(Colour::PRINT_BLUE).bold());
    (inside, clicked)
}

fn figure(ui: &mut Ui, area: &mut Rect, name: &str, value: Option<String>) {
    let (mut line, value) = (area.cut_top(LINE, 0), value.unwrap_or("–".into()));
    ui.label(line.cut_right(font::width(&value, true), 2), &value, Style::PRINT.bold());
    ui.label(line, name, Style::PRINT.may_cut());
}

fn glance(ui: &mut Ui, cx: &mut Context, area: &mut Rect, height: i32) {
    let (history, is_wide) = (cx.records.history().clone(), area.w >= 460);
    let top = area.cut_top(4 * LINE + 10, GAP);
    let [times_at, scores_at, dice_at] = match is_wide {
        true => top.columns(GAP),
        false => [top.column(0, 2, GAP), top.column(1, 2, GAP), area.cut_top(4 * LINE, GAP)],
    };
    let (mut inside, clicked) = card(ui, times_at, Text::TimesTitle);
    let times = history.all_best_times();
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let lists = times
            .iter()
            .filter(|(list, _)| Some(list.spec) == level.spec() && !list.played_in_terminal);
        let best = lists.map(|(_, times)| times[0].value).min();
        figure(ui, &mut inside, ui.text(level), best.map(|millis| phrases::seconds(ui, millis)));
    }
    if clicked {
        cx.push(BestTimes::on_a_filled_list(cx));
    }
    let (mut inside, clicked) = card(ui, scores_at, Text::ScoresTitle);
    let lists = history.all_high_scores().into_iter().filter(|(list, _)| !list.played_in_terminal);
    let mut bests =
        Vec::from_iter(lists.map(|(list, scores)| (list.rules, Some(scores[0].value))).take(3));
    if bests.is_empty() {
        bests.push((cx.settings().rules, None));
    }
    for &(rules, best) in &bests {
        let name = cx.settings().name_of(rules, ui.language);
        figure(ui, &mut inside, &name, best.map(|it| it.to_string()));
    }
    if clicked {
        let chosen = bests.iter().find(|(rules, _)| *rules == cx.settings().rules);
        cx.push(HighScores::new(chosen.unwrap_or(&bests[0]).0));
    }
    let (inside, clicked) = card(ui, dice_at, Text::DiceTitle);
    next_dice(ui, inside, &history);
    if clicked {
        cx.push(Gallery::default());
    }
    let (title, values) = trend(ui, &history);
    let used = dice_at.bottom() - top.y + GAP;
    charts::series(ui, area.cut_top((height - used - 2).clamp(100, 220), 0), &title, &values);
}

fn next_dice(ui: &mut Ui, mut rect: Rect, history: &History) {
    let all = history.dice_progress();
    let Some(next) = all.iter().find(|it| !it.is_unlocked()).or(all.last()) else {
        return;
    };
    ui.canvas.die(rect.cut_left(30, 6).centred(30, 30), Die::ALL[4], look_of(next.set));
    let mut words = rect.centred(rect.w, LINE + 10);
    figure(ui, &mut words, ui.text(next.set), Some(format!("{}/{}", next.done, next.needed)));
    ui.bar(words.cut_bottom(8, 0), next.share(), Colour::GOLD);
}

/// The latest results of the kind of game that was played last, of those that have a trend.
fn trend(ui: &Ui, history: &History) -> (String, Vec<Dated>) {
    let result = |entry: &Entry| match (entry.mines(), entry.yatzy()) {
        (Some(game), _) if game.result == MinesResult::Won => Some((
            ui.language.records_trend_times(phrases::board_of(ui, game)),
            game.millis as f32 / 1000.0,
        )),
        (_, Some(game)) => {
            let seat = game.players.iter().find(|seat| seat.is_person())?;
            Some((ui.language.records_trend_scores(ui.text(game.rules)), seat.score.into()))
        }
        _ => None,
    };
    let latest = history.games().iter().rev().take(10 * TREND_GAMES);
    let results: Vec<_> =
        latest.filter_map(|entry| Some((entry.finished, result(entry)?))).collect();
    let titles = || results.iter().map(|(_, (title, _))| title);
    let has_trend =
        |title: &&String| titles().filter(|other| other == title).count() >= LEAST_FOR_A_TREND;
    let Some(title) = titles().find(has_trend).or(titles().next()).cloned() else {
        return (ui.text(Text::StatisticsLatest).into(), Vec::new());
    };
    let of_that_kind = results.iter().filter(|(_, (other, _))| *other == title);
    let mut values: Vec<Dated> =
        of_that_kind.map(|&(at, (_, value))| (at, value)).take(TREND_GAMES).collect();
    values.reverse();
    (title, values)
}
