//! Someone's whole go at a board, a set of dice or a puzzle. An answer is a challenge on the same
//! deal, so both travel in one kind of code.

use super::{Shared, challenge_code};
use crate::chance::Chance;
use crate::code::{self, CodeError, CodeKind};
use crate::mines::{self, Puzzle, Square, State};
use crate::records::{
    Attempt, Entry, GameInfo, GameKind, MinesPlay, Play, Records, Timestamp, Unranked, YatzyPlay,
    clipped_name,
};
use crate::words::{Language, Text};
use crate::yatzy::{self, Player};

/// A game that was played before its link came is looked for among this many of the latest.
const SEARCHED_GAMES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub name: String,
    /// Comes from the game's id, so that the sender's own link is known again.
    pub stamp: u32,
    pub was_helped: bool,
    pub effort: Effort,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effort {
    /// Played to its end, on a board that has its first dig.
    Mines(mines::Game),
    /// One person's, played to its end.
    Yatzy(yatzy::Game),
    Puzzle {
        puzzle: Puzzle,
        square: Square,
        millis: u32,
    },
}

/// Frozen, since the journal keeps these.
fn digest(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| Chance::stream(sum, byte.into()).next_u64()) as u32
}

/// `None` if the first dig hit a mine, since a friend could not begin there.
pub(super) fn from_its_first_dig(game: &mines::Game) -> Option<mines::Game> {
    Some(game.with_safe_start()).filter(|game| game.board().is_some_and(|it| it.first().is_some()))
}

impl Effort {
    pub fn kind(&self) -> GameKind {
        if matches!(self, Self::Yatzy(_)) { GameKind::Yatzy } else { GameKind::Mines }
    }

    /// Points, or milliseconds with `None` for a loss.
    pub fn result(&self) -> Option<u32> {
        match self {
            Self::Mines(game) => matches!(game.state(), State::Won(_)).then(|| game.last_move_at()),
            Self::Yatzy(game) => Some(game.card().total().into()),
            Self::Puzzle { puzzle, square, millis } => {
                puzzle.safe.contains(square).then_some(*millis)
            }
        }
    }

    pub(super) fn shared(&self) -> Option<Shared> {
        match self {
            Self::Mines(game) => game.board().cloned().map(Shared::Mines),
            Self::Yatzy(game) => Some(Shared::dice_of(game)),
            Self::Puzzle { .. } => None,
        }
    }

    pub fn deal(&self) -> u32 {
        let code = self.shared().map(|shared| shared.code()).unwrap_or_default();
        digest(&match self {
            Self::Mines(_) => code,
            Self::Yatzy(game) => format!("{code}{}", game.first_dice()),
            Self::Puzzle { puzzle, .. } => mines::write_position(&puzzle.position),
        })
    }
}

impl Entry {
    pub fn can_be_sent(&self) -> bool {
        self.moves.is_kept()
            && !self.is_abandoned()
            && !self.info.has(&Unranked::RealDice)
            && !self.mines().is_some_and(|game| game.is_lucky)
    }
}

impl Challenge {
    pub fn new(id: &str, name: &str, effort: Effort) -> Self {
        Self {
            name: clipped_name(name),
            stamp: digest(id) % challenge_code::STAMPS,
            was_helped: false,
            effort,
        }
    }

    /// `None` if the game cannot be sent.
    pub fn of_entry(records: &Records, entry: &Entry, seat: usize) -> Option<Self> {
        if !entry.can_be_sent() {
            return None;
        }
        let name = *entry.names().get(seat)?;
        let name = if name.is_placeholder() { &records.settings().name } else { &name.text };
        let effort = match entry.kind() {
            GameKind::Mines => Effort::Mines(from_its_first_dig(&records.mines_game(entry)?)?),
            GameKind::Yatzy => Effort::Yatzy(
                records
                    .yatzy_game(entry)?
                    .of_seat(seat)
                    .filter(|it| it.player().computer.is_none())?,
            ),
        };
        let was_helped = entry.info.was_helped() || entry.info.has(&Unranked::Retry);
        Some(Self { was_helped, ..Self::new(&format!("{}{seat}", entry.id()), name, effort) })
    }

    /// `None` if the game is too long for a code.
    pub fn code(&self) -> Option<String> {
        let code = code::write(CodeKind::Challenge, &challenge_code::write(self)?);
        Self::from_code(&code)
            .is_ok_and(|read| read.effort.result() == self.effort.result())
            .then_some(code)
    }

    /// Plays the moves, so the result is worked out and never read.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        match code::read(text)? {
            (CodeKind::Challenge, number) => challenge_code::read(number).ok_or(CodeError::Unknown),
            _ => Err(CodeError::NoChallenge),
        }
    }

    pub fn shown_name(&self, language: Language) -> &str {
        if self.name.is_empty() { language.text(Text::ChallengeFriend) } else { &self.name }
    }

    pub fn attempt(&self, is_friends: bool, at: Timestamp) -> Attempt {
        Attempt {
            at,
            deal: self.effort.deal(),
            friend: is_friends.then(|| self.name.clone()),
            stamp: self.stamp,
            game: self.effort.kind(),
            result: self.effort.result(),
            was_helped: self.was_helped,
        }
    }

    /// A new game on the same deal. `None` for a puzzle.
    pub fn play(&self, mut info: GameInfo, own_name: &str) -> Option<Play> {
        info.unrank(Unranked::Challenge);
        let challenge = self.code();
        Some(match &self.effort {
            Effort::Mines(game) => {
                let game = mines::Game::on_board(game.board()?.clone(), game.flag_wins());
                MinesPlay { challenge, ..MinesPlay::new(info, game, 0, false) }.into()
            }
            Effort::Yatzy(game) => {
                let player = Player { name: own_name.to_owned(), computer: None };
                let game = yatzy::Game::alone_in_seat(
                    *game.rules(),
                    player,
                    game.seed(),
                    game.first_dice(),
                );
                YatzyPlay { challenge, ..YatzyPlay::new(info, game) }.into()
            }
            Effort::Puzzle { .. } => return None,
        })
    }
}

impl Records {
    /// The player's first game on a deal, among the latest.
    pub fn own_game(&self, like: &Effort) -> Option<Challenge> {
        let latest = self
            .history()
            .every_game()
            .rev()
            .filter(|entry| entry.kind() == like.kind())
            .take(SEARCHED_GAMES);
        let seat_of = |entry: &Entry| match like {
            Effort::Yatzy(game) if entry.names().len() > 1 => game.first_dice(),
            _ => 0,
        };
        let deal = like.deal();
        latest
            .filter_map(|entry| Challenge::of_entry(self, entry, seat_of(entry)))
            .filter(|own| own.effort.deal() == deal)
            .last()
    }

    /// Notes a friend's result beside the player's own, and returns that. `None` if the player has
    /// yet to play the deal. The player's own link counts for nothing.
    pub fn meet(&mut self, theirs: &Challenge, now: Timestamp) -> Option<Attempt> {
        let deal = theirs.effort.deal();
        if self.journal().own_attempt(deal).is_none() {
            self.note_attempt(self.own_game(&theirs.effort)?.attempt(false, now));
        }
        let own = self.journal().own_attempt(deal)?.clone();
        self.note_attempt(theirs.attempt(true, now));
        Some(own)
    }
}
