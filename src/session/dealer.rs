//! Makes new games, and decides whether each begins ranked.

use super::Moment;
use crate::chance::{Chance, Seeds};
use crate::hunt::{self, Field, FieldSize, Variant};
use crate::job::finish;
use crate::matches::Deal;
use crate::mines::{self, Board, Grade, NoBoard, Spec, TooDense, lay_board};
use crate::records::{
    Day, Entry, GameInfo, HuntPlay, MinesPlay, Origin, Play, Records, Settings, Slot, Unranked,
    YatzyPlay,
};
use crate::share::Shared;
use crate::yatzy::{self, Player, Rules};

/// How a new field is laid and won.
#[derive(Clone, Copy, Debug)]
pub struct MinesSetup {
    pub spec: Spec,
    pub no_guess: bool,
    pub grade: Option<Grade>,
    pub is_lucky: bool,
    pub flag_wins: bool,
}

impl MinesSetup {
    pub fn by_settings(settings: &Settings, spec: Spec, no_guess: bool) -> Self {
        let Settings { grade, is_lucky, flag_wins, .. } = *settings;
        Self { spec, no_guess, grade, is_lucky, flag_wins }
    }
}

/// Whether giving `shared` leads back to this unfinished game. A retry always begins anew.
pub fn leads_to(origin: Origin, shared: &Shared, unfinished: &Play) -> bool {
    origin != Origin::Retry && unfinished.info().origin == origin && is_game_of(unfinished, shared)
}

pub struct Dealer {
    mines_seeds: Seeds,
    yatzy_seeds: Seeds,
    hunt_seeds: Seeds,
    /// The player chose the seed, and so could know every deal.
    is_seed_known: bool,
}

impl Dealer {
    pub fn new(chosen_seed: Option<u64>, entropy: u64) -> Self {
        let seed = chosen_seed.unwrap_or(entropy);
        Self {
            mines_seeds: Seeds::for_mines(seed),
            yatzy_seeds: Seeds::for_yatzy(seed),
            hunt_seeds: Seeds::for_hunt(seed),
            is_seed_known: chosen_seed.is_some(),
        }
    }

    fn new_info(&self, records: &mut Records) -> GameInfo {
        if self.is_seed_known { unranked_info(records, Unranked::Seed) } else { records.new_info() }
    }

    pub fn mines(&mut self, records: &mut Records, setup: MinesSetup) -> MinesPlay {
        let is_lucky = setup.is_lucky && !setup.no_guess;
        let game = mines::Game::new(setup.spec, setup.flag_wins).with_lucky_guesses(is_lucky);
        let seed = self.mines_seeds.draw();
        let play = MinesPlay::new(self.new_info(records), game, seed, setup.no_guess);
        MinesPlay { grade: setup.grade, ..play }
    }

    pub fn yatzy(
        &mut self,
        records: &mut Records,
        rules: Rules,
        players: Vec<Player>,
    ) -> YatzyPlay {
        let game = yatzy::Game::new(rules, players, self.yatzy_seeds.draw());
        YatzyPlay::new(self.new_info(records), game)
    }

    /// The work of making the next field.
    pub fn hunt_field(&mut self, size: FieldSize) -> impl Future<Output = Field> + use<> {
        hunt::generate(size, self.hunt_seeds.draw())
    }

    /// A level is the same whatever the seed.
    pub fn hunt(&self, records: &mut Records, field: Field) -> HuntPlay {
        let info =
            if field.level().is_some() { records.new_info() } else { self.new_info(records) };
        HuntPlay::new(info, hunt::Game::new(field))
    }

    /// The first dig is chosen for everyone.
    pub fn mines_match(&mut self, setup: MinesSetup) -> Result<Deal, NoBoard> {
        let seed = self.mines_seeds.draw();
        let size = setup.spec.size();
        let first = size.square(Chance::new(seed).below(size.area() as u32) as usize);
        let board = finish(lay_board(setup.spec, first, seed, setup.no_guess, setup.grade))?;
        Ok(Deal::Mines { board: board.with_first(Some(first)), flag_wins: setup.flag_wins })
    }

    pub fn yatzy_match(&mut self, rules: Rules, has_own_dice: bool) -> Deal {
        Deal::Yatzy { rules, seed: self.yatzy_seeds.draw(), seat: 0, has_own_dice }
    }

    /// A new deal of the same kind, or the next level. `None` for a puzzle.
    pub async fn rematch(&mut self, deal: &Deal) -> Option<Deal> {
        match *deal {
            Deal::Mines { ref board, flag_wins } => {
                let size = board.size();
                let spec = Spec::new(size.width(), size.height(), board.mine_count());
                let spec = spec.unwrap_or(Spec::EASY);
                // A link does not tell how its board was made.
                let no_guess = mines::board_grade(board).is_some() && TooDense::check(spec).is_ok();
                let setup = MinesSetup { spec, no_guess, grade: None, is_lucky: false, flag_wins };
                self.mines_match(setup).ok()
            }
            Deal::Yatzy { rules, has_own_dice, .. } => Some(self.yatzy_match(rules, has_own_dice)),
            Deal::Hunt(ref field) => Some(Deal::Hunt(match field.variant {
                Variant::Free(size) => self.hunt_field(size).await,
                Variant::Level(level) => match level.next() {
                    Some(next) => next.field(),
                    None => self.hunt_field(FieldSize::Large).await,
                },
            })),
            Deal::Puzzle(_) => None,
        }
    }
}

fn unranked_info(records: &mut Records, reason: Unranked) -> GameInfo {
    let mut info = records.new_info();
    info.unrank(reason);
    info
}

pub fn scorepad(records: &mut Records, rules: Rules, players: Vec<Player>) -> YatzyPlay {
    let game = yatzy::Game::with_real_dice(rules, players);
    YatzyPlay::new(unranked_info(records, Unranked::RealDice), game)
}

/// A finished scorepad as it stood before it was signed. The old one stands until this one is.
pub fn correction(records: &mut Records, entry: &Entry) -> Option<Play> {
    let game = records.yatzy_game(entry).filter(yatzy::Game::has_real_dice)?;
    let unsigned = game.rewound(game.moves().len().checked_sub(1)?);
    let info = unranked_info(records, Unranked::RealDice);
    Some(
        YatzyPlay::new(GameInfo { corrects: Some(entry.id().to_owned()), ..info }, unsigned).into(),
    )
}

pub fn given_board(records: &mut Records, board: Board, origin: Origin) -> MinesPlay {
    let info = records.new_info().with_origin(origin);
    on_board(records, board, info)
}

fn on_board(records: &Records, board: Board, info: GameInfo) -> MinesPlay {
    MinesPlay::new(info, mines::Game::on_board(board, records.settings().flag_wins), 0, false)
}

pub fn given(records: &mut Records, shared: Shared, origin: Origin) -> Play {
    let no_guess = origin == Origin::Daily;
    let info = records.new_info().with_origin(origin);
    match shared {
        Shared::Mines(board) => MinesPlay { no_guess, ..on_board(records, board, info) }.into(),
        Shared::Hunt(field) => HuntPlay::new(info, hunt::Game::new(field)).into(),
        Shared::Yatzy { rules, seed, players } => {
            YatzyPlay::new(info, yatzy::Game::new(rules, players, seed)).into()
        }
    }
}

/// Goes on from the middle of a replay.
pub fn play_on(records: &mut Records, game: mines::Game) -> MinesPlay {
    MinesPlay::midway(records.new_info().with_origin(Origin::Retry), game, false)
}

/// Only the first attempt goes in the calendar. It takes the place of unfinished practice, and of
/// earlier days' games that were never begun.
pub fn daily(records: &mut Records, deal: Shared, day: Day, now: Moment) -> Play {
    let kind = deal.kind();
    for old in records.current().unfinished.clone() {
        let is_attempt = old.info().daily.is_some() && old.is_started();
        if old.kind() == kind && old.info().slot() == Slot::Daily && !is_attempt {
            records.give_up(old.id(), now.time);
        }
    }
    let mut play = given(records, deal, Origin::Daily);
    if records.history().daily_result(day, kind).is_none() {
        play.info_mut().daily = Some(day);
    }
    play
}

/// For a game that is about to be opened. One that is played through midnight in one go is not late.
pub fn mark_if_late(records: &mut Records, play: &mut Play, today: Day) {
    if play.info().daily.is_some_and(|day| day < today) {
        play.info_mut().unrank(Unranked::Late);
        records.unrank(play.id(), Unranked::Late);
    }
}

fn is_game_of(play: &Play, shared: &Shared) -> bool {
    match shared {
        Shared::Mines(board) => {
            matches!(play, Play::Mines(play) if play.game.board() == Some(board))
        }
        Shared::Hunt(field) => matches!(play, Play::Hunt(play) if play.game.field() == field),
        Shared::Yatzy { rules, seed, .. } => {
            matches!(play, Play::Yatzy(play) if play.game.rules() == rules && play.game.seed() == *seed)
        }
    }
}
