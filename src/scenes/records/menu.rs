//! The way to each kind of record, and their export, import and clearing.

use super::PeoplePage;
use super::history::HistoryPage;
use super::statistics::Statistics;
use crate::scenes::mines::BestTimes;
use crate::scenes::parts::page::{self, GAP};
use crate::scenes::storage_risk;
use crate::scenes::yatzy::{Gallery, HighScores};
use crate::scenes::{Context, Message, Scene, open};
use crate::ui::font::LINE;
use crate::ui::{Art, ButtonLook, Control, Rect, Role, Scroll, Style, Ui};
use crate::words::Text;

struct Link {
    title: Text,
    about: Text,
    icon: Art,
    follow: fn(&mut Context),
}

const LINKS: [Link; 6] = [
    Link {
        title: Text::HistoryTitle,
        about: Text::HistoryAbout,
        icon: Art::List,
        follow: |cx| cx.push(HistoryPage::default()),
    },
    Link {
        title: Text::TimesTitle,
        about: Text::TimesAbout,
        icon: Art::Clock,
        follow: |cx| cx.push(BestTimes::new(cx)),
    },
    Link {
        title: Text::ScoresTitle,
        about: Text::ScoresAbout,
        icon: Art::Trophy,
        follow: |cx| cx.push(HighScores::new(cx.settings().rules)),
    },
    Link {
        title: Text::PeopleTitle,
        about: Text::PeopleAbout,
        icon: Art::Person,
        follow: |cx| cx.push(PeoplePage::default()),
    },
    Link {
        title: Text::StatisticsTitle,
        about: Text::StatisticsAbout,
        icon: Art::Chart,
        follow: |cx| cx.push(Statistics::new(cx)),
    },
    Link {
        title: Text::DiceTitle,
        about: Text::DiceAbout,
        icon: Art::Die,
        follow: |cx| cx.push(Gallery::default()),
    },
];

#[derive(Default)]
pub struct RecordsMenu {
    scroll: Scroll,
}

impl Scene for RecordsMenu {
    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut area = page::page(ui, cx, Text::RecordsTitle, 400);
        let [export_at, import_at, clear_at] = page::foot(ui, &mut area).columns(GAP);
        let height =
            ((area.h - GAP) / LINKS.len() as i32 - GAP).clamp(ui.metrics.target.max(33), 72);
        ui.scroll(&mut self.scroll, area.pad(0, -2), &mut |ui, area| {
            area.cut_top(2, 0);
            if storage_risk::is_worth_a_warning(cx) {
                ui.paragraph(area, ui.text(Text::RecordsAtRisk), Style::HEADING, GAP);
            }
            for Link { title, about, icon, follow } in LINKS {
                if link(ui, area.cut_top(height, GAP), title, about, icon) {
                    follow(cx);
                }
            }
        });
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

fn link(ui: &mut Ui, rect: Rect, title: Text, about: Text, icon: Art) -> bool {
    let response = ui.interact(rect, Control::new(Role::Button, title));
    let (title, about) = (ui.text(title), ui.text(about));
    let (face, print) = ui.button_face(rect, ButtonLook::Plain, response);
    let mut face = face.centred(face.w - 10, 2 * LINE);
    ui.canvas.icon(icon, face.cut_left(18, 8), 2, print);
    ui.caption(face.cut_top(LINE, 0), title, Style::new(print).bold());
    ui.caption(face, about, Style::new(print));
    response.clicked
}
