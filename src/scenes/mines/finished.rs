//! A finished game of Minesweeper in the history.

use super::{GameFigures, MinesReplay, MinesReview, Recording};
use crate::mines::Win;
use crate::records::{Entry, MinesResult, MinesSummary, Records, Timestamp};
use crate::scenes::games::{Figures, FinishedGame, Headline, Sign, TrendPoint};
use crate::scenes::parts::phrases;
use crate::scenes::question::Question;
use crate::scenes::{Context, Scene, share};
use crate::share::Shared;
use crate::ui::host::Request;
use crate::ui::{Art, Colour, Rect, Ui};
use crate::words::{Text, remark_text};

impl FinishedGame for MinesSummary {
    fn headline(&self, ui: &Ui) -> Headline {
        let result = format!("{}, {}", ui.text(self.result), phrases::seconds(ui, self.millis));
        Headline { variant: phrases::board_of(ui, self), result }
    }

    fn sign(&self) -> Sign {
        match self.result {
            MinesResult::Won => Sign { icon: Art::Flag, colour: Colour::PRINT_GREEN },
            MinesResult::Lost => Sign { icon: Art::Bomb9, colour: Colour::PRINT_RED },
            MinesResult::Abandoned => Sign { icon: Art::Cross, colour: Colour::PRINT_DIM },
        }
    }

    fn trend_point(&self, ui: &Ui) -> Option<TrendPoint> {
        (self.result == MinesResult::Won).then(|| TrendPoint {
            chart: ui.language.records_trend_times(phrases::board_of(ui, self)),
            value: self.millis as f32 / 1000.0,
        })
    }

    /// The headline holds the whole result.
    fn write_result(&self, _: &mut Ui, _: &mut Rect) {}

    fn notes(&self, ui: &Ui) -> Vec<String> {
        let mut notes = Vec::new();
        notes.extend(self.had_auto_flags.then(|| ui.text(Text::DetailsAutoFlags).into()));
        if !self.name.text.is_empty() {
            notes.push(ui.language.details_by(&self.name.text));
        }
        notes.extend(self.grade.map(|grade| ui.language.details_grade(ui.text(grade))));
        match self.won_by {
            Some(Win::Cleared) => notes.push(ui.text(Text::DetailsCleared).into()),
            Some(Win::Flagged) => notes.push(ui.text(Text::DetailsFlagged).into()),
            None => {}
        }
        notes.extend(self.was_ever_paused.then(|| ui.text(Text::DetailsPaused).into()));
        notes
    }

    fn figures(&self, records: &Records, entry: &Entry) -> Option<Figures> {
        let game = records.mines_game(entry);
        let trace = records.trace(entry);
        let figures = GameFigures::of_own(self, game.as_ref(), trace.as_ref());
        Some(Box::new(move |ui, cx, area| figures.write(ui, cx, area)))
    }

    fn replay(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>> {
        Some(Box::new(MinesReplay::new(Recording::of_entry(records, entry)?)))
    }

    fn review(&self, records: &Records, entry: &Entry) -> Option<Box<dyn Scene>> {
        Some(Box::new(MinesReview::new(Recording::of_entry(records, entry)?)))
    }

    fn deal(&self, records: &Records, entry: &Entry) -> Option<Shared> {
        Some(Shared::Mines(records.mines_game(entry)?.board()?.clone()))
    }

    fn save_label(&self) -> Text {
        Text::ReplaySave
    }

    fn save_dialog(&self, cx: &Context, entry: &Entry) -> Option<Box<dyn Scene>> {
        let replay = cx.records.mines_replay(entry)?;
        let stem = file_stem(entry.finished, cx.now.utc_offset, self.millis);
        let save = |ending, content| {
            let name = format!("{stem}.{ending}");
            move |ui: &mut Ui, _: &mut Context| ui.request(Request::SaveFile { name, content })
        };
        let remarks = replay.remarks.iter().map(|&remark| remark_text(remark));
        let about: Vec<&str> = [Text::ReplaySaveAbout]
            .into_iter()
            .chain(remarks)
            .map(|it| cx.language().text(it))
            .collect();
        let question = Question::new(Text::ReplaySave, about.join(" "))
            .answer(Text::ReplayEvf, save("evf", replay.to_evf()))
            .answer(Text::ReplayRawvf, save("rawvf", replay.to_rawvf()));
        let deal = self.deal(&cx.records, entry)?;
        let board_alone = move |_: &mut Ui, cx: &mut Context| share::show(cx, deal);
        Some(Box::new(question.answer(Text::ReplayBoardAlone, board_alone).or_cancel()))
    }
}

/// Such as `pipsweeper-2026-01-31-142305-34.811s`: when the game ended, and how long it took.
fn file_stem(finished: Timestamp, utc_offset: i32, millis: u32) -> String {
    let day = finished.day(utc_offset);
    let second = (finished.unix_millis() / 1000 + i64::from(utc_offset)).rem_euclid(86_400);
    let clock = format!("{:02}{:02}{:02}", second / 3600, second / 60 % 60, second % 60);
    format!("pipsweeper-{day}-{clock}-{}.{:03}s", millis / 1000, millis % 1000)
}
