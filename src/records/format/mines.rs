//! The fields of a finished game of Minesweeper.

use super::game::{StoredGame, put_name, read_name};
use super::{Cause, Lenient, to_json};
use crate::mines::{Level, Size};
use crate::records::MinesSummary;

pub(super) fn read(stored: StoredGame) -> Result<MinesSummary, Cause> {
    let mut level = stored.level.required("level")?;
    let mut width = stored.width.or_default();
    let mut height = stored.height.or_default();
    let mut mines = stored.mines.or_default();
    if let Some(spec) = level.spec() {
        match Size::new(width.into(), height.into()).filter(|_| mines > 0) {
            // Other programs have levels of other sizes, whose times belong in other lists.
            Some(size) => level = Level::of(size, mines.into()),
            None => {
                width = spec.size().width() as u8;
                height = spec.size().height() as u8;
                mines = spec.mines() as u16;
            }
        }
    }
    let area = usize::from(width) * usize::from(height);
    if usize::from(width.max(height)) > Size::MAX_SIDE || usize::from(mines) > area {
        return Err("`width`, `height` and `mines` make no board".into());
    }
    Ok(MinesSummary {
        level,
        result: stored.result.required("result")?,
        millis: stored.millis.required("millis")?,
        width,
        height,
        mines,
        no_guess: stored.no_guess.or_default(),
        grade: stored.logic.get(),
        is_lucky: stored.lucky.or_default(),
        won_by: stored.won_by.get(),
        was_ever_paused: stored.paused.or_default(),
        name: read_name(stored.name.or_default(), stored.person, stored.renamed),
        bbbv: stored.bbbv.or_default(),
        bbbv_done: stored.bbbv_done.or_default(),
        clicks: stored.clicks.or_default(),
        had_flags: stored.flags.get(),
        had_auto_flags: stored.auto_flags.or_default(),
    })
}

pub(super) fn write(game: &MinesSummary, stored: &mut StoredGame) {
    // With no `..`, so that a new field cannot be forgotten.
    let MinesSummary {
        level,
        result,
        millis,
        width,
        height,
        mines,
        no_guess,
        grade,
        is_lucky,
        won_by,
        was_ever_paused,
        ref name,
        bbbv,
        bbbv_done,
        clicks,
        had_flags,
        had_auto_flags,
    } = *game;
    stored.level = Lenient::Given(level);
    stored.result = Lenient::Given(result);
    stored.millis = Lenient::Given(millis);
    stored.width = Lenient::Given(width);
    stored.height = Lenient::Given(height);
    stored.mines = Lenient::Given(mines);
    stored.no_guess = Lenient::unless_default(no_guess);
    stored.logic = grade.into();
    stored.lucky = Lenient::unless_default(is_lucky);
    stored.won_by = won_by.into();
    stored.paused = Lenient::unless_default(was_ever_paused);
    stored.bbbv = Lenient::Given(bbbv);
    stored.bbbv_done = Lenient::Given(bbbv_done);
    stored.clicks = Lenient::Given(clicks);
    stored.flags = had_flags.into();
    stored.auto_flags = Lenient::unless_default(had_auto_flags);
    put_name(name, stored);
}

/// Frozen: it is a part of the game's key.
pub(super) fn outcome(game: &MinesSummary) -> String {
    to_json(&(game.width, game.height, game.mines, game.result, game.millis))
}
