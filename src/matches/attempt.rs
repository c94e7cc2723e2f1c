//! One person's game in a match, and its moves as a log tells them.

use super::Deal;
use super::step::{Move, Wait};
use crate::chance::Chance;
use crate::hunt;
use crate::mines::{self, Action, Face, Puzzle, Square, State};
use crate::records::{PersonId, Play, Score};
use crate::yatzy::{self, Places, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleAnswer {
    pub square: Square,
    pub millis: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Mines(mines::Game),
    /// Of one person.
    Yatzy(yatzy::Game),
    Hunt(hunt::Game),
    Puzzle {
        puzzle: Box<Puzzle>,
        answer: Option<PuzzleAnswer>,
    },
}

impl Attempt {
    /// A person's game before its first move.
    pub fn untouched(deal: &Deal, person: PersonId, name: &str) -> Self {
        match *deal {
            Deal::Mines { ref board, flag_wins } => {
                Self::Mines(mines::Game::on_board(board.clone(), flag_wins))
            }
            Deal::Yatzy { rules, seed, seat, has_own_dice } => {
                let own_seed = || Chance::stream(seed, person.number()).next_u64() >> 16;
                let seed = if has_own_dice { own_seed() } else { seed };
                let player = Player { name: name.to_owned(), computer: None };
                Self::Yatzy(yatzy::Game::alone_in_seat(rules, player, seed, seat))
            }
            Deal::Hunt(ref field) => Self::Hunt(hunt::Game::new(field.clone())),
            Deal::Puzzle(ref puzzle) => Self::Puzzle { puzzle: puzzle.clone(), answer: None },
        }
    }

    pub fn of_play(play: &Play) -> Self {
        match play {
            Play::Mines(play) => Self::Mines(play.game.clone()),
            Play::Yatzy(play) => Self::Yatzy(play.game.clone()),
            Play::Hunt(play) => Self::Hunt(play.game.clone()),
        }
    }

    pub fn score(&self) -> Score {
        match self {
            Self::Mines(game) => match game.state() {
                State::Playing => Score::Unfinished,
                State::Lost => Score::Lost,
                State::Won(_) => Score::Millis(game.last_move_at()),
            },
            Self::Yatzy(game) if game.is_over() => Score::Points(game.card().total().into()),
            Self::Hunt(game) if game.is_over() => Score::Points(game.score().into()),
            Self::Yatzy(_) | Self::Hunt(_) | Self::Puzzle { answer: None, .. } => Score::Unfinished,
            Self::Puzzle { puzzle, answer: Some(answer) }
                if puzzle.safe.contains(&answer.square) =>
            {
                Score::Millis(answer.millis)
            }
            Self::Puzzle { .. } => Score::Lost,
        }
    }

    pub(super) fn moves(&self, deal: &Deal) -> Vec<Move> {
        match self {
            Self::Mines(game) => {
                let is_dealt_so =
                    matches!(deal, Deal::Mines { flag_wins, .. } if *flag_wins == game.flag_wins());
                let other_win = (!is_dealt_so).then_some(Move::OtherWin);
                other_win.into_iter().chain(clicks_of(game)).collect()
            }
            Self::Yatzy(game) => choices_of(game),
            Self::Hunt(game) => game.moves().iter().map(|step| Move::Hunt(step.action)).collect(),
            Self::Puzzle { answer: None, .. } => Vec::new(),
            Self::Puzzle { answer: Some(PuzzleAnswer { square, millis }), .. } => {
                vec![
                    Move::Click { square: *square, is_wrong: false, wait: Wait(0) },
                    Move::Time(*millis),
                ]
            }
        }
    }

    /// `None` if a move cannot be made.
    pub(super) fn after(self, moves: &[Move]) -> Option<Self> {
        Some(match (self, moves) {
            (Self::Mines(game), [Move::OtherWin, clicks @ ..]) => {
                let game = mines::Game::on_board(game.board()?.clone(), !game.flag_wins());
                Self::Mines(after_clicks(game, clicks)?)
            }
            (Self::Mines(game), _) => Self::Mines(after_clicks(game, moves)?),
            (Self::Yatzy(game), _) => Self::Yatzy(after_choices(game, moves)?),
            (Self::Hunt(game), _) => Self::Hunt(after_actions(game, moves)?),
            (unanswered @ Self::Puzzle { .. }, []) => unanswered,
            (Self::Puzzle { puzzle, .. }, &[Move::Click { square, .. }, Move::Time(millis)]) => {
                Self::Puzzle { puzzle, answer: Some(PuzzleAnswer { square, millis }) }
            }
            (Self::Puzzle { .. }, _) => return None,
        })
    }
}

/// Question marks are left out.
fn clicks_of(game: &mines::Game) -> Vec<Move> {
    let mut clicks = Vec::new();
    let mut replay = game.rewound(0);
    let mut clock = 0;
    for &step in game.moves() {
        let is_mine = game.board().is_some_and(|board| board.is_mine(step.square));
        let is_wrong = match step.action {
            Action::Dig => Some(is_mine),
            Action::Flag => Some(!is_mine),
            Action::Chord => Some(false),
            Action::Question | Action::Unmark => {
                (replay.face(step.square) == Face::Flag).then_some(false)
            }
        };
        if let Some(is_wrong) = is_wrong {
            let wait = Wait::at_most(step.at.saturating_sub(clock));
            clock += wait.millis();
            clicks.push(Move::Click { square: step.square, is_wrong, wait });
        }
        let _ = replay.play(step);
    }
    clicks.extend((game.state() != State::Playing).then(|| Move::Time(game.last_move_at())));
    clicks
}

fn after_clicks(mut game: mines::Game, moves: &[Move]) -> Option<mines::Game> {
    let (clicks, end) = match moves {
        [clicks @ .., Move::Time(end)] => (clicks, Some(*end)),
        clicks => (clicks, None),
    };
    for (place, click) in clicks.iter().enumerate() {
        let &Move::Click { square, is_wrong, wait } = click else {
            return None;
        };
        let action = match game.face(square) {
            Face::Open(_) => Action::Chord,
            Face::Flag => Action::Unmark,
            _ if game.board()?.is_mine(square) != is_wrong => Action::Flag,
            _ => Action::Dig,
        };
        let roughly = game.last_move_at().checked_add(wait.millis())?;
        let at = end.filter(|_| place + 1 == clicks.len()).unwrap_or(roughly);
        game.play(mines::Move { action, square, at }).ok().filter(|_| at >= roughly)?;
    }
    (end.is_some() == (game.state() != State::Playing)).then_some(game)
}

fn choices_of(game: &yatzy::Game) -> Vec<Move> {
    let mut choices = Vec::new();
    let mut replay = game.rewound(0);
    for &step in game.moves() {
        let counted = if game.rules().scores_held_only { replay.held() } else { Places::NONE };
        choices.extend(match step.action {
            yatzy::Action::Throw(_) => replay.dice().map(|_| Move::Throw(replay.held())),
            yatzy::Action::Score(row) => Some(Move::Score(row, counted)),
            _ => None,
        });
        let _ = replay.play(step);
    }
    choices
}

fn after_choices(mut game: yatzy::Game, choices: &[Move]) -> Option<yatzy::Game> {
    fn make(game: &mut yatzy::Game, action: yatzy::Action) -> Option<()> {
        game.play(yatzy::Move { action, at: 0 }).ok().map(drop)
    }
    for &choice in choices {
        if game.dice().is_none() {
            let first_throw = game.throw();
            make(&mut game, first_throw)?;
        }
        let (held, action) = match choice {
            Move::Throw(held) => (Some(held), game.throw()),
            Move::Score(row, held) => {
                (game.rules().scores_held_only.then_some(held), yatzy::Action::Score(row))
            }
            Move::Click { .. } | Move::Time(_) | Move::OtherWin | Move::Hunt(_) => return None,
        };
        if let Some(held) = held {
            make(&mut game, yatzy::Action::Hold(held))?;
        }
        make(&mut game, action)?;
    }
    Some(game)
}

fn after_actions(mut game: hunt::Game, moves: &[Move]) -> Option<hunt::Game> {
    for made in moves {
        let &Move::Hunt(action) = made else {
            return None;
        };
        game.play(hunt::Move { action, at: 0 }).ok()?;
    }
    Some(game)
}
