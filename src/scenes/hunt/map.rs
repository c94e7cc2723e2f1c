//! Dice Hunt's menu: the path of levels, a chapter at a time.

use super::free_menu::FreeMenu;
use super::results::draw_small_stars;
use super::start;
use crate::chance::Chance;
use crate::hunt::Level;
use crate::records::{History, MOST_STARS, PathStars};
use crate::scenes::faces::Face;
use crate::scenes::parts::page;
use crate::scenes::{Context, Scene};
use crate::ui::font::LINE;
use crate::ui::space::{GAP, TIGHT};
use crate::ui::{Art, Button, ButtonLook, Colour, Control, Label, Point, Rect, Role, Style, Ui};
use crate::words::Text;
use std::sync::Arc;

struct Chapter {
    name: Text,
    ground: Colour,
    /// What grows and lies beside the path.
    scenery: [Art; 2],
}

const CHAPTERS: [Chapter; Level::COUNT / Level::IN_CHAPTER] = [
    Chapter {
        name: Text::HuntChapterFirst,
        ground: Colour::FELT,
        scenery: [Art::Tree, Art::Flowers],
    },
    Chapter {
        name: Text::HuntChapterTwo,
        ground: Colour::FELT_DARK,
        scenery: [Art::Pine, Art::Toadstool],
    },
    Chapter {
        name: Text::HuntChapterLeave,
        ground: Colour::GOLD_DARK,
        scenery: [Art::Cactus, Art::Rock],
    },
    Chapter {
        name: Text::HuntChapterSee,
        ground: Colour::PANEL_LIGHT,
        scenery: [Art::Sail, Art::Wave],
    },
    Chapter {
        name: Text::HuntChapterThree,
        ground: Colour::PANEL,
        scenery: [Art::Peak, Art::Pine],
    },
    Chapter {
        name: Text::HuntChapterLast,
        ground: Colour::RED_DARK,
        scenery: [Art::Crystal, Art::Rock],
    },
];

/// Where a button under the map leads.
#[derive(Clone, Copy)]
enum Way {
    Level(Level),
    FreeFields,
}

pub struct Map {
    /// What the stars were found in. That takes every game, so it is not done for each frame.
    history: Arc<History>,
    stars: PathStars,
    /// The chapter that the player has turned to. Until then the next level's is shown.
    chapter: Option<usize>,
}

impl Map {
    pub fn new(cx: &Context) -> Self {
        let history = cx.records.history().clone();
        Self { stars: history.path_stars(), history, chapter: None }
    }

    /// The level that is under way, or the first unfinished one, or the first that lacks a star.
    fn next(&self, cx: &Context) -> Option<Level> {
        let under_way = start::unfinished(cx).and_then(|play| play.game.field().level());
        let lacking = || Level::all().find(|&level| self.stars.of(level) < MOST_STARS);
        under_way.or(self.stars.next()).or_else(lacking)
    }

    fn draw_chapter(&self, ui: &mut Ui, cx: &mut Context, rect: Rect, chapter: usize) {
        let Chapter { ground, scenery, .. } = CHAPTERS[chapter];
        ui.canvas.frame(
            Art::Table,
            rect,
            &[(Colour::FELT, ground), (Colour::FELT_DARK, Colour::INK)],
        );
        let land = rect.inset(2 * GAP);
        let side = (land.w.min(land.h) / 6).clamp(32, 48).max(ui.metrics.target).min(land.h / 3);
        let stops = stops(land, side);
        let levels = Level::all().filter(|level| level.chapter() == chapter);
        if ui.is_painting() {
            // A face may stand above a stop, and its stars below.
            let mut taken = Vec::from_iter(stops.iter().map(|stop| stop.pad(0, -Face::SIDE)));
            for (pair, level) in stops.windows(2).zip(levels.clone()) {
                draw_way(
                    ui,
                    pair[0].centre(),
                    pair[1].centre(),
                    self.stars.of(level) > 0,
                    &mut taken,
                );
            }
            strew(ui, land, scenery, chapter as u64, taken);
        }
        let next = self.next(cx);
        for (level, &stop) in levels.zip(&stops) {
            if self.stop(ui, stop, level, next == Some(level)) {
                start::level(cx, level);
            }
            if next == Some(level) {
                Face::mine(&cx.records).draw_head(ui, stop.moved(0, -side / 2 - LINE / 2), 1);
            }
        }
    }

    /// Returns whether it was pressed.
    fn stop(&self, ui: &mut Ui, rect: Rect, level: Level, is_next: bool) -> bool {
        let stars = self.stars.of(level);
        let is_open = self.stars.is_open(level) || is_next;
        let name = ui.language.hunt_level(level.number());
        let value = ui.language.hunt_stars(stars);
        let control = Control::new(Role::Button, Label::item("level", level.number(), &name));
        let response =
            ui.interact(rect, Control { disabled: !is_open, ..control.with_value(&value) });
        let look = if is_next {
            ButtonLook::Sunk
        } else if is_open {
            ButtonLook::Plain
        } else {
            ButtonLook::Disabled
        };
        let (face, print) = ui.button_face(rect, look, response);
        let style = Style::new(print).bold().centred();
        ui.caption(
            face,
            &level.number().to_string(),
            if face.w >= 32 { style.big() } else { style },
        );
        if stars > 0 {
            let plate = Rect::new(rect.centre().x - 18, rect.bottom() - TIGHT, 36, LINE);
            ui.canvas.frame(Art::Hollow, plate, &[(Colour::FELT_DARK, Colour::INK)]);
            draw_small_stars(ui, plate, stars);
        }
        response.clicked
    }
}

/// The places of a chapter's levels. The path winds to and fro from the top left.
fn stops(land: Rect, side: i32) -> Vec<Rect> {
    let across = match 10 * land.w / land.h.max(1) {
        ..11 => 3,
        11..17 => 4,
        _ => 5,
    };
    let rows = Level::IN_CHAPTER.div_ceil(across);
    let place = |index: usize| {
        let row = index / across;
        let column =
            if row.is_multiple_of(2) { index % across } else { across - 1 - index % across };
        let cell = land.row(row, rows, 0).column(column, across, 0);
        let sway = ((cell.h - side - LINE) / 4).clamp(0, 10) * [1, -1, 0][index % 3];
        cell.centred(side, side).moved(0, sway - GAP)
    };
    (0..Level::IN_CHAPTER).map(place).collect()
}

/// Stepping stones, which are light where the player has walked.
fn draw_way(ui: &mut Ui, from: Point, to: Point, is_walked: bool, taken: &mut Vec<Rect>) {
    let steps = (from.reach(to) / 9).max(1);
    for step in 0..steps {
        let x = from.x + (to.x - from.x) * step / steps;
        let y = from.y + (to.y - from.y) * step / steps;
        let stone = Rect::new(x - 3, y - 3, 6, 6);
        ui.canvas.icon(Art::Pip5, stone.moved(0, 1), 1, Colour::INK);
        ui.canvas.icon(
            Art::Pip5,
            stone,
            1,
            if is_walked { Colour::TEXT } else { Colour::FACE_DARK },
        );
        taken.push(stone);
    }
}

/// Scenery wherever nothing else is, the same each time.
fn strew(ui: &mut Ui, land: Rect, scenery: [Art; 2], seed: u64, mut taken: Vec<Rect>) {
    let mut chance = Chance::new(seed);
    let scale = if land.w * land.h >= 120_000 { 2 } else { 1 };
    for attempt in 0..90 {
        let art = scenery[attempt % 2].sprite();
        let x = land.x + chance.below((land.w - art.w * scale).max(1) as u32) as i32;
        let y = land.y + chance.below((land.h - art.h * scale).max(1) as u32) as i32;
        let room = Rect::new(x, y, art.w * scale, art.h * scale).inset(-TIGHT);
        if taken.iter().all(|other| other.intersection(room).is_empty()) {
            ui.canvas.blit(art, Point::new(x, y), scale, &[]);
            taken.push(room);
        }
    }
}

impl Scene for Map {
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        if !Arc::ptr_eq(&self.history, cx.records.history()) {
            *self = Self::new(cx);
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let width = if ui.metrics.is_wide() { 560 } else { 400 };
        let mut area = page::page(ui, cx, Text::GameHunt, width);
        let next = self.next(cx);
        let words = next.map_or(String::new(), |it| ui.language.hunt_play_level(it.number()));
        let mut offers = vec![Button::new(Text::HuntFree).icon(Art::Die).gives(Way::FreeFields)];
        if let Some(level) = next {
            let button = Button::new(Label::item("next-level", 0, &words));
            offers.push(button.icon(Art::Right).primary().gives(Way::Level(level)));
        }
        match ui.foot_buttons(&mut area, &offers) {
            Some(Way::Level(level)) => start::level(cx, level),
            Some(Way::FreeFields) => cx.push(FreeMenu::default()),
            None => {}
        }

        let mut row = page::row(ui, &mut area);
        let total = self.stars.total().to_string();
        let mut count = row.cut_right(LINE + Style::HEADING.width(&total) + GAP, GAP);
        ui.canvas.icon(Art::Star, count.cut_left(LINE, TIGHT), 1, Colour::GOLD);
        ui.caption(count, &total, Style::HEADING);
        ui.transcribe(&ui.language.hunt_stars(self.stars.total()));
        let chapter = self.chapter.unwrap_or(next.map_or(0, Level::chapter));
        let name = format!("{}. {}", chapter + 1, ui.text(CHAPTERS[chapter].name));
        let steps = ui.stepper(row, Text::HuntChapter, &name).signum();
        if steps != 0 {
            self.chapter =
                Some((chapter as i32 + steps).rem_euclid(CHAPTERS.len() as i32) as usize);
        }
        self.draw_chapter(ui, cx, area, chapter);
    }
}
