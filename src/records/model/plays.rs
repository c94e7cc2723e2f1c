//! Games under way, with all that their records will need.

use super::{
    Detail, GameInfo, GameKind, HuntPlay, MinesResult, MinesSummary, Name, PersonId, Seat,
    YatzySummary,
};
use crate::mines::replay::Trace;
use crate::mines::{self, Grade, Level, State};
use crate::yatzy::Die;
use crate::yatzy::{self, Row};
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MinesPlay {
    pub info: GameInfo,
    /// New at each save, so that a copy can tell whether another has saved since.
    pub revision: u64,
    pub game: mines::Game,
    /// Lays the field at the first dig.
    pub seed: u64,
    pub no_guess: bool,
    /// The grade that a no-guess board is to have.
    pub grade: Option<Grade>,
    /// The timer's reading.
    pub millis: u32,
    /// The timer has stood still at some point.
    pub was_ever_paused: bool,
    /// Every click on the board, the idle ones too.
    pub clicks: u32,
    /// A tap flags, and a long press digs.
    pub flag_mode: bool,
    /// The unfinished game that this one ends at its first dig. Until then it can be brought back.
    pub replaces: Option<String>,
    pub had_auto_flags: bool,
    /// It is stored only at a pause and at the end, so that a move's save stays small.
    pub trace: Trace,
}

impl MinesPlay {
    pub fn new(info: GameInfo, game: mines::Game, seed: u64, no_guess: bool) -> Self {
        Self {
            info,
            revision: 0,
            game,
            seed,
            no_guess,
            grade: None,
            millis: 0,
            was_ever_paused: false,
            clicks: 0,
            flag_mode: false,
            replaces: None,
            had_auto_flags: false,
            trace: Trace::default(),
        }
    }

    /// For a game whose moves were made elsewhere. They give its time and its clicks.
    pub fn midway(info: GameInfo, game: mines::Game, no_guess: bool) -> Self {
        let millis = game.last_move_at();
        let clicks = game.moves().len() as u32;
        Self { millis, clicks, ..Self::new(info, game, 0, no_guess) }
    }

    /// The game as it stands; one that is still being played counts as abandoned.
    pub fn summary(&self) -> MinesSummary {
        let game = &self.game;
        let won_by = if let State::Won(way) = game.state() { Some(way) } else { None };
        let mines::Workload { bbbv, bbbv_done, .. } = game.workload();
        MinesSummary {
            level: Level::of(game.size(), game.mine_count()),
            result: MinesResult::of(game.state()),
            millis: self.millis,
            width: game.size().width() as u8,
            height: game.size().height() as u8,
            mines: game.mine_count() as u16,
            no_guess: self.no_guess,
            grade: if self.no_guess && won_by.is_some() {
                game.board().and_then(mines::board_grade)
            } else {
                None
            },
            is_lucky: self.game.has_lucky_guesses(),
            won_by,
            was_ever_paused: self.was_ever_paused,
            name: Name::default(),
            bbbv,
            bbbv_done,
            clicks: self.clicks,
            had_flags: Some(game.moves().iter().any(|step| step.action == mines::Action::Flag)),
            had_auto_flags: self.had_auto_flags,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct YatzyPlay {
    pub info: GameInfo,
    /// As in [`MinesPlay`].
    pub revision: u64,
    pub game: yatzy::Game,
    /// With real dice: those tapped in so far of the next throw.
    pub entered: Vec<Die>,
    /// With real dice: the seats that enter each throw, and not only their points.
    pub entering_throws: Vec<u8>,
}

impl YatzyPlay {
    pub fn new(info: GameInfo, game: yatzy::Game) -> Self {
        Self { info, revision: 0, game, entered: Vec::new(), entering_throws: Vec::new() }
    }

    pub fn is_entering_throws(&self) -> bool {
        self.entering_throws.contains(&(self.game.seat() as u8))
    }

    pub fn summary(&self) -> YatzySummary {
        let game = &self.game;
        let seats = game.players().iter().zip(game.cards()).zip(faces_thrown(game));
        let players = seats.map(|((player, card), faces)| Seat {
            name: Name::new(&player.name),
            score: card.total(),
            computer: player.computer,
            rows: std::array::from_fn(|row| card.row(Row::VARIANTS[row]).unwrap_or(0)),
            bonus: card.bonus().unwrap_or(0),
            faces,
            lost_tenths: None,
        });
        YatzySummary { rules: *game.rules(), players: players.collect() }
    }
}

/// How often each face came up for each seat.
fn faces_thrown(game: &yatzy::Game) -> Vec<[u16; 6]> {
    let mut faces = vec![[0; 6]; game.players().len()];
    let mut replay = game.rewound(0);
    for &step in game.moves() {
        if let (yatzy::Action::Throw(dice), Ok(yatzy::Outcome::Thrown(places))) =
            (step.action, replay.play(step))
        {
            for place in places.iter() {
                faces[replay.seat()][dice[place].index()] += 1;
            }
        }
    }
    faces
}

/// A game of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Mines(MinesPlay),
    Yatzy(YatzyPlay),
    Hunt(HuntPlay),
}

impl From<HuntPlay> for Play {
    fn from(play: HuntPlay) -> Self {
        Self::Hunt(play)
    }
}

impl From<MinesPlay> for Play {
    fn from(play: MinesPlay) -> Self {
        Self::Mines(play)
    }
}

impl From<YatzyPlay> for Play {
    fn from(play: YatzyPlay) -> Self {
        Self::Yatzy(play)
    }
}

impl Play {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Mines(_) => GameKind::Mines,
            Self::Yatzy(_) => GameKind::Yatzy,
            Self::Hunt(_) => GameKind::Hunt,
        }
    }

    pub fn info(&self) -> &GameInfo {
        match self {
            Self::Mines(play) => &play.info,
            Self::Yatzy(play) => &play.info,
            Self::Hunt(play) => &play.info,
        }
    }

    pub fn info_mut(&mut self) -> &mut GameInfo {
        match self {
            Self::Mines(play) => &mut play.info,
            Self::Yatzy(play) => &mut play.info,
            Self::Hunt(play) => &mut play.info,
        }
    }

    pub fn id(&self) -> &str {
        &self.info().id
    }

    pub fn revision(&self) -> u64 {
        match self {
            Self::Mines(play) => play.revision,
            Self::Yatzy(play) => play.revision,
            Self::Hunt(play) => play.revision,
        }
    }

    pub(in crate::records) fn set_revision(&mut self, revision: u64) {
        match self {
            Self::Mines(play) => play.revision = revision,
            Self::Yatzy(play) => play.revision = revision,
            Self::Hunt(play) => play.revision = revision,
        }
    }

    /// The game as it stands, for the history.
    pub(in crate::records) fn detail(&self) -> Detail {
        match self {
            Self::Mines(play) => Detail::Mines(play.summary()),
            Self::Yatzy(play) => Detail::Yatzy(play.summary()),
            Self::Hunt(play) => Detail::Hunt(play.summary()),
        }
    }

    /// Whether the history has a place for it if it is given up.
    pub(in crate::records) fn can_be_abandoned(&self) -> bool {
        match self {
            Self::Mines(_) => self.is_started(),
            Self::Yatzy(_) | Self::Hunt(_) => false,
        }
    }

    /// By seat, for a game that knows its players. A released game knew them only by their names.
    pub(in crate::records) fn names(&self) -> Vec<Name> {
        let players = match self {
            Self::Mines(_) | Self::Hunt(_) => &[],
            Self::Yatzy(play) => play.game.players(),
        };
        let name_of = |(seat, player): (usize, &yatzy::Player)| {
            let name = Name::new(&player.name);
            let is_someone = player.computer.is_none() && !name.is_placeholder();
            let known = self.info().people.get(seat).copied().flatten();
            Name { person: known.or(is_someone.then(|| PersonId::of_name(&name.text))), ..name }
        };
        players.iter().enumerate().map(name_of).collect()
    }

    pub(in crate::records) fn pointer_path(&self) -> Option<&Trace> {
        match self {
            Self::Mines(play) => Some(&play.trace),
            Self::Yatzy(_) | Self::Hunt(_) => None,
        }
    }

    pub(in crate::records) fn rename_player(&mut self, seat: usize, name: &str) {
        match self {
            Self::Mines(_) | Self::Hunt(_) => {}
            Self::Yatzy(play) => play.game.rename_player(seat, name),
        }
    }

    pub(in crate::records) fn move_count(&self) -> usize {
        match self {
            Self::Mines(play) => play.game.moves().len(),
            Self::Yatzy(play) => play.game.moves().len(),
            Self::Hunt(play) => play.game.moves().len(),
        }
    }

    /// Whether anything has been dug or thrown.
    pub fn is_started(&self) -> bool {
        match self {
            Self::Mines(play) => play.game.is_started(),
            Self::Yatzy(play) => !play.game.moves().is_empty(),
            Self::Hunt(play) => !play.game.moves().is_empty(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Mines(play) => play.game.state() != State::Playing,
            Self::Yatzy(play) => play.game.is_over(),
            Self::Hunt(play) => play.game.is_over(),
        }
    }

    /// Whether it has all the moves of `earlier`, and more.
    pub fn extends(&self, earlier: &Self) -> bool {
        fn extends<T: PartialEq>(moves: &[T], earlier: &[T]) -> bool {
            moves.len() > earlier.len() && moves.starts_with(earlier)
        }
        match (self, earlier) {
            (Self::Mines(a), Self::Mines(b)) => extends(a.game.moves(), b.game.moves()),
            (Self::Yatzy(a), Self::Yatzy(b)) => extends(a.game.moves(), b.game.moves()),
            (Self::Hunt(a), Self::Hunt(b)) => extends(a.game.moves(), b.game.moves()),
            (Self::Mines(_) | Self::Yatzy(_) | Self::Hunt(_), _) => false,
        }
    }
}
