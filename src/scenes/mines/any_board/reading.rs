//! The wait while a picture is read.

use super::sheet::Sheet;
use super::snapshot::Snapshot;
use crate::job::{Job, end_slice};
use crate::mines::screenshot::{self, ScreenshotError};
use crate::photo::{Photo, PhotoError};
use crate::scenes::parts::page;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene};
use crate::ui::space::WIDE;
use crate::ui::{Button, Style, Ui};
use crate::words::{Problem, Text};

struct PictureReader(Job<Result<Sheet, ScreenshotError>>);

pub fn open_picture(cx: &mut Context, photo: Result<Photo, PhotoError>) {
    match photo {
        Ok(photo) => cx.push(PictureReader(Job::new(read(photo)))),
        Err(problem) => refuse(cx, &problem),
    }
}

async fn read(photo: Photo) -> Result<Sheet, ScreenshotError> {
    let reading = screenshot::read(&photo, None).await?;
    end_slice().await;
    let snapshot = Snapshot::new(&photo, reading.grid, reading.size);
    Ok(Sheet::read(reading, snapshot))
}

fn refuse(cx: &mut Context, problem: &dyn Problem) {
    cx.push(Question::notice(Text::AnyNotRead, problem.describe(cx.language())));
}

impl Scene for PictureReader {
    fn is_dialog(&self) -> bool {
        true
    }

    fn work(&mut self) -> bool {
        self.0.advance()
    }

    fn tick(&mut self, _: &mut Ui, cx: &mut Context) {
        let Some(read) = self.0.result() else {
            return;
        };
        cx.back();
        match read {
            Ok(sheet) => super::open_sheet(cx, sheet.clone()),
            Err(problem) => refuse(cx, problem),
        }
    }

    fn update(&mut self, ui: &mut Ui, cx: &mut Context) {
        page::measured_dialog(ui, ui.text(Text::AnyTitle), &mut |ui, area| {
            ui.paragraph(area, ui.text(Text::AnyReading), Style::TEXT.centred(), WIDE);
            if ui.button(page::row(ui, area), Button::new(Text::CommonCancel)) {
                cx.back();
            }
        });
    }
}
