//! Minesweeper's menu.

use super::any_board::AnyBoard;
use super::board_kind::BoardKindDialog;
use super::start::play_together;
use super::{BestTimes, Lesson, NewBoard, banner, choose_level, open_practice};
use crate::records::{BoardKind, GameKind};
use crate::scenes::games::Link;
use crate::scenes::open::OpenDialog;
use crate::scenes::parts::page;
use crate::scenes::records::GameList;
use crate::scenes::{Context, Scene, start};
use crate::ui::space::{GAP, TIGHT, WIDE};
use crate::ui::{Art, Button, Rect, Style, Ui};
use crate::words::{Problem, Text};

const BEST_TIMES: Link =
    Link { label: Text::TimesTitle, icon: Art::Trophy, follow: |cx| cx.push(BestTimes::new(cx)) };
const LINKS: &[Link] = &[
    Link { label: Text::MatchTogether, icon: Art::Person, follow: play_together },
    BEST_TIMES,
    Link { label: Text::LessonTitle, icon: Art::Hint, follow: |cx| cx.push(Lesson::new(0)) },
    Link { label: Text::PracticeTitle, icon: Art::Clock, follow: open_practice },
    Link { label: Text::AnyTitle, icon: Art::Photo, follow: |cx| cx.push(AnyBoard) },
    Link {
        label: Text::OpenButton,
        icon: Art::Folder,
        follow: |cx| cx.push(OpenDialog::default()),
    },
];

#[derive(Clone, Copy)]
enum Choice<'a> {
    Follow(&'a Link),
    ShowMore,
}

#[derive(Default)]
pub struct MinesMenu {
    /// A newcomer sees little more than the levels and Start, until they ask.
    has_asked_for_more: bool,
    has_games: bool,
    is_newcomer: bool,
    earlier: GameList,
}

impl Scene for MinesMenu {
    /// The history may arrive after the menu has opened.
    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        self.has_games = cx.records.history().every_game().any(|it| it.kind() == GameKind::Mines);
        self.is_newcomer = !self.has_games && cx.is_new_to(GameKind::Mines);
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let is_beside = ui.metrics.is_wide() && self.has_games;
        let mut area = page::page(ui, cx, Text::GameMines, if is_beside { 620 } else { 400 });
        if is_beside {
            let mut column = area.cut_left((area.w / 2).max(264), WIDE);
            self.under_banner(ui, cx, &mut column);
            self.list(ui, cx, area);
        } else if self.has_games {
            let has_pictures =
                self.has_room_for_pictures(ui, cx, Rect { h: area.h * 2 / 3, ..area });
            self.choices(ui, cx, &mut area, has_pictures);
            self.list(ui, cx, area);
        } else {
            self.under_banner(ui, cx, &mut area);
        }
    }
}

impl MinesMenu {
    fn has_room_for_pictures(&mut self, ui: &mut Ui, cx: &mut Context, room: Rect) -> bool {
        ui.measure(room.w, &mut |ui, area| self.choices(ui, cx, area, true)) <= room.h
    }

    /// The game's picture gets the room that the choices leave.
    fn under_banner(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
        let has_pictures = self.has_room_for_pictures(ui, cx, *area);
        let height = ui.measure(area.w, &mut |ui, area| self.choices(ui, cx, area, has_pictures));
        let spare = (area.h - height - WIDE).min(area.w * 2 / 3);
        if spare >= 2 * page::LEAST_BANNER_HEIGHT {
            area.cut_top((area.h - height - WIDE - spare) / 2, 0);
            banner::draw(ui, area.cut_top(spare, WIDE));
        }
        self.choices(ui, cx, area, has_pictures);
    }

    fn choices(&mut self, ui: &mut Ui, cx: &mut Context, area: &mut Rect, has_pictures: bool) {
        let is_short = self.is_newcomer && !self.has_asked_for_more;
        let mut settings = cx.settings().clone();
        choose_level(ui, cx, area, &mut settings, has_pictures);
        cx.records.set_settings(settings);
        if !is_short {
            choose_kind(ui, cx, area);
        }
        if let Some(problem) = NewBoard::by_settings(cx.settings()).too_dense() {
            ui.paragraph(area, &problem.describe(ui.language), Style::HEADING.centred(), GAP);
        }
        let tall = if has_pictures { ui.metrics.target + WIDE } else { ui.metrics.target };
        start::buttons(
            ui,
            cx,
            area.cut_top(tall, if has_pictures { WIDE } else { GAP }),
            GameKind::Mines,
            false,
        );
        let links = if is_short { &[BEST_TIMES] } else { LINKS };
        let mut offers =
            Vec::from_iter(links.iter().map(|link| link.button().gives(Choice::Follow(link))));
        offers.extend(
            is_short.then(|| Button::new(Text::CommonMore).icon(Art::More).gives(Choice::ShowMore)),
        );
        match ui.buttons(area, &offers) {
            Some(Choice::Follow(link)) => (link.follow)(cx),
            Some(Choice::ShowMore) => self.has_asked_for_more = true,
            None => {}
        }
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut Context, mut area: Rect) {
        ui.text_line(&mut area, ui.text(Text::MinesEarlier), Style::HEADING, TIGHT);
        self.earlier.update(ui, cx, area, &|entry| entry.kind() == GameKind::Mines);
    }
}

fn choose_kind(ui: &mut Ui, cx: &mut Context, area: &mut Rect) {
    let settings = cx.settings();
    let kind = settings.board_kind();
    let mut shown = ui.language.kind_chosen(ui.text(kind));
    if let Some(grade) = settings.grade.filter(|_| kind == BoardKind::NoGuess) {
        shown = format!("{shown} · {}", ui.text(grade));
    }
    let button = Button::new(Text::KindTitle).showing(&shown).icon(Art::Bomb9);
    if ui.button(page::row(ui, area), button) {
        cx.push(BoardKindDialog);
    }
}
