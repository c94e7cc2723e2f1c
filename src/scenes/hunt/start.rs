//! The ways into a hunt.

use super::game::HuntGame;
use super::map::Map;
use crate::hunt::{Field, Level, Variant};
use crate::matches::Deal;
use crate::records::{GameKind, HuntPlay, Origin, Play, Slot};
use crate::scenes::games::Opening;
use crate::scenes::{Context, matches, start};
use crate::session::HuntSession;

pub fn open(cx: &mut Context, play: HuntPlay, opening: Opening) {
    if opening != Opening::New && is_from_map(&play) {
        // Back leads to the map, also after a restart or the title's Continue.
        cx.home();
        cx.push(Map::new(cx));
    }
    let now = cx.moment();
    let session = match opening {
        Opening::New => HuntSession::start(play, &mut cx.records, now),
        Opening::Resumed | Opening::Restored => HuntSession::resume(play),
    };
    cx.play(HuntGame::new(session, opening == Opening::Restored));
}

fn is_from_map(HuntPlay { game, info, .. }: &HuntPlay) -> bool {
    game.field().level().is_some() && info.origin == Origin::New && info.match_id.is_none()
}

fn begin(cx: &mut Context, field: Field) {
    let play = cx.dealer.hunt(&mut cx.records, field);
    open(cx, play, Opening::New);
}

/// Takes the place of any unfinished game.
pub fn replacing(cx: &mut Context, variant: Variant) {
    match variant {
        Variant::Level(level) => begin(cx, level.field()),
        Variant::Free(size) => {
            let work = cx.dealer.hunt_field(size);
            cx.once_dealt(work, begin);
        }
    }
}

/// The same, after asking.
pub fn anew(cx: &mut Context, variant: Variant) {
    start::after_asking(cx, GameKind::Hunt, move |cx| replacing(cx, variant));
}

pub fn unfinished(cx: &Context) -> Option<&HuntPlay> {
    match cx.records.unfinished(GameKind::Hunt, Slot::Ordinary)? {
        Play::Hunt(play) => Some(play),
        Play::Mines(_) | Play::Yatzy(_) => None,
    }
}

/// Goes on with a level if it is under way, or else begins it.
pub fn level(cx: &mut Context, level: Level) {
    match unfinished(cx).filter(|play| play.game.field().level() == Some(level)).cloned() {
        Some(play) => start::resume(cx, play.into()),
        None => anew(cx, Variant::Level(level)),
    }
}

pub fn play_together(cx: &mut Context) {
    let work = cx.dealer.hunt_field(cx.settings().hunt_size);
    cx.once_dealt(work, |cx, field| matches::play_together(cx, Deal::Hunt(field)));
}
