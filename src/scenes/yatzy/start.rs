//! The ways into a game of Yatzy.

use super::{YatzyGame, seated};
use crate::records::{GameKind, Settings, YatzyPlay};
use crate::scenes::games::Opening;
use crate::scenes::{Context, start};
use crate::session::{YatzySession, dealer};
use crate::yatzy::{Game, Player, Rules};

pub struct NewTable {
    pub rules: Rules,
    pub players: Vec<Player>,
    pub real_dice: bool,
}

impl NewTable {
    pub fn by_settings(cx: &Context) -> Self {
        let Settings { rules, real_dice, .. } = *cx.settings();
        let mut players = cx.settings().players.clone();
        players.retain(|player| player.computer.is_none() || !real_dice);
        Self { rules, players: seated(cx, &players), real_dice }
    }

    /// The same table again. After a finished game the first turn passes on.
    pub fn like(game: &Game) -> Self {
        let players =
            if game.is_over() { game.players_for_rematch() } else { game.players().to_vec() };
        Self { rules: *game.rules(), players, real_dice: game.has_real_dice() }
    }

    /// Asks first if that would end a game that has begun.
    pub fn start(self, cx: &mut Context) {
        start::after_asking(cx, GameKind::Yatzy, |cx| {
            let is_guided = !self.real_dice && cx.is_new_to(GameKind::Yatzy);
            let play = self.deal(cx);
            let game = scene(cx, play, Opening::New).guided(is_guided);
            cx.play(game);
        });
    }

    fn deal(self, cx: &mut Context) -> YatzyPlay {
        if self.real_dice {
            dealer::scorepad(&mut cx.records, self.rules, self.players)
        } else {
            cx.dealer.yatzy(&mut cx.records, self.rules, self.players)
        }
    }
}

pub fn open(cx: &mut Context, play: YatzyPlay, opening: Opening) {
    let game = scene(cx, play, opening);
    cx.play(game);
}

fn scene(cx: &mut Context, play: YatzyPlay, opening: Opening) -> YatzyGame {
    let now = cx.moment();
    let session = match opening {
        Opening::New => YatzySession::start(play, &mut cx.records, now),
        Opening::Resumed | Opening::Restored => YatzySession::resume(play),
    };
    YatzyGame::new(session)
}
