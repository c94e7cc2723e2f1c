//! What to practise: the last games added up by skill, and a drill of the weakest.
//!
//! Nothing is stored for it. The games are studied from their moves whenever the page is open.

use super::page;
use crate::job::Job;
use crate::records::{Entry, History};
use crate::scenes::{Context, Scene};
use crate::ui::font::{self, LINE};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Button, Colour, Rect, Scroll, Style, Ui};
use crate::words::Text;
use std::sync::Arc;

/// So many of the latest games are added up, and as many before them show the change.
const RECENT_GAMES: usize = 10;
/// With fewer games than this, none are set aside to compare with.
const LEAST_TO_COMPARE: usize = 4;
/// Games that lie further back than this say nothing of today's player.
const LOOKED_THROUGH: usize = 200;
/// No more games than this are read in one frame.
const STUDIED_AT_ONCE: usize = 7;
/// A smaller cost would be written as zero.
const LEAST_COST: f64 = 0.05;
/// A skill that costs a smaller share of the costliest is left out.
const LEAST_SHARE: f64 = 0.01;
const BAR_HEIGHT: i32 = 6;

/// Seconds or points that one moment of a game lost, and the skill that would have saved them.
#[derive(Clone, Copy)]
pub struct Cost {
    pub skill: Text,
    pub amount: f64,
}

/// It ends in `None` for a game whose moves cannot be read.
pub type Study = Job<Option<Vec<Cost>>>;

/// What the page asks of a game.
pub trait Course {
    /// The level or the rules of a game that can be studied. Only games of one are added up.
    fn variant(&self, ui: &Ui, cx: &Context, entry: &Entry) -> Option<String>;
    /// Begins to study a game, or else tells how far the preparations have come.
    fn study(&self, cx: &mut Context, entry: &Entry) -> Result<Study, f32>;
    /// What the figures are.
    fn unit(&self) -> Text;
    /// What they count.
    fn method(&self) -> Text;
    /// What will fill the page, while there are no games.
    fn promise(&self) -> Text;
    /// Anything more that the page should say.
    fn note(&self, ui: &Ui, cx: &Context) -> Option<String>;
    /// Fills the room that is left.
    fn draw_rest(&self, ui: &mut Ui, cx: &Context, room: Rect, weakest: Option<Text>);
    /// Whether there is anything to drill while no skill is the weakest.
    fn has_general_drill(&self) -> bool;
    /// `games` are the ids of those that were added up, the latest first.
    fn drill(&self, cx: &mut Context, weakest: Option<Text>, games: &[String]);
}

struct Studied {
    id: String,
    study: Option<Study>,
}

/// One skill's mean cost in a game.
struct Line {
    skill: Text,
    recent: f64,
    earlier: Option<f64>,
}

impl Line {
    fn highest(&self) -> f64 {
        self.recent.max(self.earlier.unwrap_or(0.0))
    }
}

fn most(lines: &[Line]) -> f64 {
    lines.iter().map(Line::highest).fold(LEAST_COST, f64::max)
}

struct Summary {
    /// The ids of the recent games.
    games: Vec<String>,
    /// The costliest first.
    lines: Vec<Line>,
}

pub struct Practice {
    course: &'static dyn Course,
    /// What the games were picked from.
    history: Option<Arc<History>>,
    variant: String,
    /// The latest first.
    games: Vec<Studied>,
    /// Or else how far the studies have come.
    summary: Result<Summary, f32>,
    scroll: Scroll,
}

impl Summary {
    fn of(games: &[Studied]) -> Self {
        let mut ids = Vec::new();
        let mut costs: Vec<&[Cost]> = Vec::new();
        for game in games {
            if let Some(Job::Done(Some(found))) = &game.study {
                ids.push(game.id.clone());
                costs.push(found);
            }
        }
        if ids.len() >= LEAST_TO_COMPARE {
            ids.truncate(ids.len().div_ceil(2));
        }
        let (recent, earlier) = costs.split_at(ids.len());
        let mut lines: Vec<Line> = Vec::new();
        for &Cost { skill, .. } in costs.iter().copied().flatten() {
            if lines.iter().all(|line| line.skill != skill) {
                let recent = mean(recent, skill).unwrap_or(0.0);
                let place = lines.partition_point(|line| line.recent >= recent);
                lines.insert(place, Line { skill, recent, earlier: mean(earlier, skill) });
            }
        }
        let least = (most(&lines) * LEAST_SHARE).max(LEAST_COST);
        lines.retain(|line| line.highest() >= least);
        Self { games: ids, lines }
    }

    fn weakest(&self) -> Option<Text> {
        self.lines.first().filter(|line| line.recent >= LEAST_COST).map(|line| line.skill)
    }
}

fn mean(games: &[&[Cost]], skill: Text) -> Option<f64> {
    let costs = games.iter().copied().flatten().filter(|cost| cost.skill == skill);
    (!games.is_empty()).then(|| costs.map(|cost| cost.amount).sum::<f64>() / games.len() as f64)
}

impl Practice {
    pub fn new(course: &'static dyn Course) -> Self {
        Self {
            course,
            history: None,
            variant: String::new(),
            games: Vec::new(),
            summary: Err(0.0),
            scroll: Scroll::default(),
        }
    }

    /// Takes the last games of the variant that has been played the most of late.
    fn pick_games(&mut self, ui: &Ui, cx: &Context) {
        let history = cx.records.history();
        let latest = history.every_game().rev().filter(|entry| entry.has_replay);
        let named = latest.filter_map(|entry| Some((entry, self.course.variant(ui, cx, entry)?)));
        let named = Vec::from_iter(named.take(LOOKED_THROUGH));
        let of_late = || named.iter().take(RECENT_GAMES).map(|(_, variant)| variant);
        let count = |variant: &&String| of_late().filter(|other| other == variant).count();
        self.variant = of_late().rev().max_by_key(count).cloned().unwrap_or_default();

        let mut known = std::mem::take(&mut self.games);
        let alike = named.iter().filter(|(_, variant)| *variant == self.variant);
        for (entry, _) in alike.take(2 * RECENT_GAMES) {
            let old = known.iter_mut().find(|game| game.id == entry.id());
            let study = old.and_then(|game| game.study.take());
            self.games.push(Studied { id: entry.id().to_owned(), study });
        }
        self.history = Some(history.clone());
        self.summary = Err(0.0);
    }

    /// Begins the next studies, and adds them up once all are done.
    fn study(&mut self, cx: &mut Context) -> Result<Summary, f32> {
        let history = cx.records.history().clone();
        let is_done = |game: &Studied| matches!(game.study, Some(Job::Done(_)));
        for game in self.games.iter_mut().filter(|game| !is_done(game)).take(STUDIED_AT_ONCE) {
            if game.study.is_none()
                && let Some(entry) = history.find(&game.id)
            {
                game.study = Some(self.course.study(cx, entry)?);
            }
        }
        let done = self.games.iter().filter(|game| is_done(game)).count();
        if done < self.games.len() || !cx.records.has_been_read() {
            return Err(done as f32 / self.games.len().max(1) as f32);
        }
        Ok(Summary::of(&self.games))
    }

    fn write(&self, ui: &mut Ui, cx: &Context, area: &mut Rect, summary: &Summary) {
        let language = ui.language;
        let verdict = match summary.weakest() {
            Some(skill) => ui.text(skill),
            None if summary.games.is_empty() => ui.text(Text::PracticeNoGames),
            None => ui.text(Text::PracticeNothing),
        };
        ui.card(area, &mut |ui, area| {
            if summary.weakest().is_some() {
                ui.text_line(area, ui.text(Text::PracticeMostToGain), Style::DIM.centred(), TIGHT);
            }
            ui.text_line(area, verdict, Style::HEADING.big().centred(), GAP);
            let about = match summary.games.len() {
                0 => ui.text(self.course.promise()).to_owned(),
                1 => language.practice_last_game(&self.variant),
                count => language.practice_last_games(count, &self.variant),
            };
            ui.paragraph(area, &about, Style::DIM.centred(), GAP);
        });
        if let Some(note) = self.course.note(ui, cx) {
            ui.paragraph(area, &note, Style::TEXT, GAP);
        }
        if !summary.lines.is_empty() {
            page::heading(ui, area, self.course.unit());
            for line in &summary.lines {
                write_line(ui, area, line, most(&summary.lines));
            }
            ui.paragraph(area, ui.text(self.course.method()), Style::DIM, GAP);
        }
    }
}

/// A bar for the recent games, with a notch where the earlier ones stood.
fn write_line(ui: &mut Ui, area: &mut Rect, line: &Line, most: f64) {
    let language = ui.language;
    let figure = |cost: f64| language.decimal(cost, u32::from(most < 10.0 || cost < 0.95));
    let now = figure(line.recent);
    let (change, colour) = match line.earlier {
        None => (String::new(), Colour::DIM),
        Some(was) if figure(was) == now => (ui.text(Text::PracticeSame).to_owned(), Colour::DIM),
        Some(was) if was > line.recent => (language.practice_down(figure(was)), Colour::MINT),
        Some(was) => (language.practice_up(figure(was)), Colour::DIM),
    };
    let name = ui.text(line.skill);
    ui.transcribe(format!("{name}: {now} {change}").trim_end());
    let mut words = area.cut_top(LINE, 0);
    ui.caption(words.cut_right(font::width(&now, true), GAP), &now, Style::HEADING);
    ui.caption(words, name, Style::TEXT);
    let mut below = area.cut_top(if change.is_empty() { BAR_HEIGHT } else { LINE }, GAP);
    if line.earlier.is_some() {
        let widest = font::width(&language.practice_down("00.0"), false);
        ui.caption(below.cut_right(widest, WIDE), &change, Style::new(colour).right());
    }
    let bar = below.centred(below.w, BAR_HEIGHT);
    let width = |cost: f64| (cost / most * f64::from(bar.w - TIGHT)) as i32;
    ui.canvas.fill(bar, Colour::PANEL);
    ui.canvas.fill(Rect { w: width(line.recent), ..bar }, Colour::RED);
    if let Some(was) = line.earlier {
        let notch = Rect { x: bar.x + width(was), w: TIGHT, ..bar };
        ui.canvas.fill(notch.pad(0, -TIGHT), Colour::WHITE);
    }
}

impl Scene for Practice {
    fn work(&mut self) -> bool {
        self.games.iter_mut().filter_map(|game| game.study.as_mut()).any(Job::advance)
    }

    fn tick(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.history.as_ref().is_none_or(|known| !Arc::ptr_eq(known, cx.records.history())) {
            self.pick_games(ui, cx);
        }
        if self.summary.is_err() {
            self.summary = self.study(cx);
            if self.summary.is_ok() {
                ui.announce_screen();
            }
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::PracticeTitle, 440);
        let summary = match &self.summary {
            Ok(summary) => summary,
            &Err(share) => {
                return ui.middle(area.at_most(area.w / 2, area.h), &mut |ui, area| {
                    ui.text_line(area, ui.text(Text::CommonThinking), Style::DIM.centred(), GAP);
                    ui.bar(area.cut_top(WIDE, GAP), share, Colour::MINT);
                });
            }
        };
        let weakest = summary.weakest();
        let button = (weakest.is_some() || self.course.has_general_drill())
            .then(|| page::foot(ui, &mut area));
        let height = ui.measure(area.w, &mut |ui, area| self.write(ui, cx, area, summary));
        let mut scroll = self.scroll;
        let list = area.cut_top(height + GAP, GAP);
        ui.scroll(&mut scroll, list, &mut |ui, area| self.write(ui, cx, area, summary));
        self.scroll = scroll;
        self.course.draw_rest(ui, cx, area, weakest);

        let words = ui.text(if weakest.is_some() { Text::PracticeDrill } else { Text::DrillStart });
        let start = Button::new(Text::DrillStart).showing(words).icon(Art::Clock).primary();
        if button.is_some_and(|rect| ui.button(rect, start)) {
            self.course.drill(cx, weakest, &summary.games);
        }
    }
}
