//! The fields of a finished game of Dice Hunt.

use super::game::{StoredGame, put_name, read_name};
use super::{Cause, Lenient};
use crate::hunt::{Level, Variant};
use crate::records::HuntSummary;

pub(super) fn read(stored: StoredGame) -> Result<HuntSummary, Cause> {
    let variant = match stored.path_level.optional("path_level")? {
        Some(number) => Level::new(number.into())
            .map(Variant::Level)
            .ok_or(format!("`path_level` must be from 1 to {}", Level::COUNT))?,
        None => Variant::Free(stored.size.required("size")?),
    };
    let par = stored.par.required("par")?;
    let score = stored.score.required("score")?;
    if score > par.into() {
        return Err("`score` cannot be more than `par`".into());
    }
    Ok(HuntSummary {
        variant,
        score,
        par,
        mistakes: stored.mistakes.or_default(),
        millis: stored.millis.required("millis")?,
        name: read_name(stored.name.or_default(), stored.person, stored.renamed),
    })
}

pub(super) fn write(game: &HuntSummary, stored: &mut StoredGame) {
    // With no `..`, so that a new field cannot be forgotten.
    let HuntSummary { variant, score, par, mistakes, millis, ref name } = *game;
    match variant {
        Variant::Free(size) => stored.size = Lenient::Given(size),
        Variant::Level(level) => stored.path_level = Lenient::Given(level.number() as u8),
    }
    stored.score = Lenient::Given(score);
    stored.par = Lenient::Given(par);
    stored.mistakes = Lenient::Given(mistakes);
    stored.millis = Lenient::Given(millis);
    put_name(name, stored);
}

/// Frozen: it is a part of the game's key.
pub(super) fn outcome(game: &HuntSummary) -> String {
    format!("{} {} {}", game.score, game.par, game.millis)
}
