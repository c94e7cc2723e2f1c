//! Where an ending leads when its game belongs to a match or to a day.

use super::daily::{self, Daily};
use super::{Context, games, matches, start};
use crate::records::{Day, GameInfo, GameKind, MatchId, Origin};
use crate::ui::Button;
use crate::words::Text;

#[derive(Clone, Copy)]
pub enum Onward {
    Table(MatchId),
    /// The day's next game.
    Game(Day, GameKind),
    Calendar,
}

impl Onward {
    pub fn after(cx: &Context, info: &GameInfo, kind: GameKind) -> Option<Self> {
        if let Some(id) = matches::with_table(&cx.records, info, kind) {
            return Some(Self::Table(id));
        }
        if let Some(day) = info.daily
            && let Some(&next) = daily::games_left(cx, day).first()
        {
            return Some(Self::Game(day, next));
        }
        (info.origin == Origin::Daily).then_some(Self::Calendar)
    }

    pub fn button(self) -> Button<'static> {
        Button::new(match self {
            Self::Table(_) => Text::MatchResult,
            Self::Game(_, kind) => games::of(kind).daily_title(),
            Self::Calendar => Text::DailyTitle,
        })
    }

    pub fn follow(self, cx: &mut Context) {
        match self {
            Self::Table(id) => matches::show(cx, id),
            Self::Game(day, kind) => start::daily(cx, day, kind),
            Self::Calendar => {
                cx.home();
                cx.push(Daily::default());
            }
        }
    }
}
