//! The rules of a game, by example and against a plain model.

use crate::grids::{at, board};
use Action::*;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::*;
use std::collections::BTreeSet;

const FIELD: &str = "
    .*.*.
    .....
    .....
    .....
    ....*";

fn act(game: &mut Game, action: Action, x: u8, y: u8) -> Result<Outcome, Refusal> {
    game.play(Move { action, square: at(x, y), at: 0 })
}

fn played(field: &str, flag_wins: bool, moves: &[(Action, u8, u8)]) -> Game {
    let mut game = Game::on_board(board(field), flag_wins);
    for &(action, x, y) in moves {
        act(&mut game, action, x, y).unwrap();
    }
    game
}

/// The rows as the player sees them. After a loss `X` was hit, `f` is a right flag, `!` a wrong
/// one, and the numbers that were not dug are letters from `a` for 0.
fn look(game: &Game) -> String {
    let letter = |square| match game.face(square) {
        Face::Hidden => '#',
        Face::Flag => 'F',
        Face::Question => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Revealed(number) => char::from(b'a' + number),
        Face::Mine => '*',
        Face::FlaggedMine => 'f',
        Face::HitMine => 'X',
        Face::WrongFlag => '!',
    };
    let letters: Vec<char> = game.size().squares().map(letter).collect();
    letters.chunks(game.size().width()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_refused(game: &Game, action: Action, x: u8, y: u8, why: Refusal) {
    let mut after = game.clone();
    assert_eq!(act(&mut after, action, x, y), Err(why));
    assert_eq!(&after, game);
}

#[test]
fn the_field_is_laid_once_at_the_first_dig() {
    let mut game = Game::new(Spec::EASY, true);
    act(&mut game, Flag, 0, 0).unwrap();
    assert!(!game.needs_board_for(at(0, 0)) && !game.needs_board_for(at(9, 0)));
    assert_refused(&game, Dig, 0, 0, Refusal::Flagged);
    assert_refused(&game, Dig, 4, 4, Refusal::NotLaid);
    game.lay(uniform_board(Spec::MEDIUM, at(4, 4), 1));
    assert!(game.needs_board_for(at(4, 4)) && !game.is_started());

    let field = uniform_board(Spec::EASY, at(4, 4), 1);
    game.lay(field.clone());
    game.lay(uniform_board(Spec::EASY, at(4, 4), 2));
    assert!(matches!(act(&mut game, Dig, 4, 4), Ok(Outcome::Opened(9..))));
    assert_eq!((game.board(), game.face(at(0, 0))), (Some(&field), Face::Flag));
    assert!(game.is_started() && !game.is_preset());
}

#[test]
fn a_number_opens_alone_and_an_empty_square_floods() {
    let mut game = played(FIELD, true, &[(Dig, 2, 1)]);
    assert_eq!(look(&game), "##### ##2## ##### ##### #####");
    assert_eq!(act(&mut game, Dig, 2, 2), Ok(Outcome::Opened(18)));
    assert_eq!(look(&game), "##### 11211 00000 00011 0001#");
    assert_refused(&game, Dig, 2, 2, Refusal::AlreadyOpen);
    assert_refused(&game, Flag, 2, 2, Refusal::AlreadyOpen);
    assert_refused(&game, Dig, 5, 0, Refusal::OffBoard);
}

#[test]
fn a_flood_leaves_a_flag_and_opens_a_question_mark() {
    let mut game = played(FIELD, true, &[(Flag, 1, 3), (Question, 0, 4), (Dig, 2, 2)]);
    assert_eq!(look(&game), "##### 11211 00000 0F011 0001#");
    assert_refused(&game, Dig, 1, 3, Refusal::Flagged);
    act(&mut game, Unmark, 1, 3).unwrap();
    assert_eq!(act(&mut game, Dig, 1, 3), Ok(Outcome::Opened(1)));
}

#[test]
fn marks_go_round_with_question_marks_only_when_they_are_on() {
    for (question_marks, round) in [(false, "F#F#"), (true, "F?#F")] {
        let mut game = played("..*", false, &[]);
        for letter in round.chars() {
            let mark = game.next_mark(at(0, 0), question_marks);
            act(&mut game, mark, 0, 0).unwrap();
            assert_eq!(look(&game), format!("{letter}##"));
            assert_eq!(game.mines_left(), i32::from(letter != 'F'));
        }
    }
    let overflagged = played("..*", false, &[(Flag, 0, 0), (Flag, 1, 0), (Flag, 2, 0)]);
    assert_eq!(overflagged.mines_left(), -2);
}

#[test]
fn a_chord_digs_only_when_the_flags_equal_the_number() {
    let mut game = played(FIELD, false, &[(Dig, 2, 2), (Flag, 1, 0), (Question, 3, 0)]);
    assert_refused(&game, Chord, 2, 1, Refusal::FlagsDiffer);
    assert_refused(&game, Chord, 0, 0, Refusal::NotANumber);
    assert_refused(&game, Chord, 1, 0, Refusal::NotANumber);
    act(&mut game, Flag, 0, 0).unwrap();
    assert_refused(&game, Chord, 1, 1, Refusal::FlagsDiffer);
    act(&mut game, Question, 0, 0).unwrap();
    assert_eq!(act(&mut game, Chord, 1, 1), Ok(Outcome::Opened(2)));
    assert_eq!(look(&game), "1F2?# 11211 00000 00011 0001#");
    assert_refused(&game, Chord, 1, 1, Refusal::NoChange);
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_the_whole_field_is_shown() {
    let mut game = played(FIELD, false, &[(Dig, 2, 2), (Flag, 0, 0), (Flag, 4, 4)]);
    assert_eq!(act(&mut game, Chord, 1, 1), Ok(Outcome::Exploded));
    assert_eq!((game.state(), look(&game)), (State::Lost, "!X2*b 11211 00000 00011 0001f".into()));
    for action in [Dig, Chord, Flag, Question, Unmark] {
        assert_refused(&game, action, 4, 0, Refusal::GameOver);
    }
    let undone = game.rewound(game.moves().len() - 1);
    assert_eq!((undone.state(), undone.face(at(1, 0))), (State::Playing, Face::Hidden));
}

#[test]
fn hitting_a_mine_for_the_last_safe_square_is_no_win() {
    assert_eq!(played("..*.", true, &[(Dig, 0, 0), (Dig, 2, 0)]).state(), State::Lost);
    assert_eq!(played("*..", true, &[(Dig, 0, 0)]).state(), State::Lost);
}

#[test]
fn opening_every_safe_square_wins_even_at_the_first_dig() {
    let game = played(FIELD, true, &[(Dig, 2, 2), (Dig, 0, 0), (Dig, 2, 0), (Dig, 4, 0)]);
    assert_eq!((game.state(), game.workload().bbbv_done), (State::Won(Win::Cleared), 4));
    assert_refused(&game, Dig, 1, 0, Refusal::GameOver);
    assert_eq!(played("...*", true, &[(Dig, 0, 0)]).state(), State::Won(Win::Cleared));
}

#[test]
fn flags_win_only_when_allowed_and_on_nothing_but_the_mines() {
    let right = [(Dig, 2, 2), (Flag, 1, 0), (Flag, 3, 0), (Flag, 4, 4)];
    let game = played(FIELD, true, &right);
    assert_eq!((game.state(), game.flags_probed()), (State::Won(Win::Flagged), false));
    assert_eq!(played(FIELD, false, &right).state(), State::Playing);

    let spare = [&[(Flag, 0, 0)], &right[..]].concat();
    assert!(!played(FIELD, false, &spare).flags_probed());
    let mut game = played(FIELD, true, &spare);
    assert_eq!(game.state(), State::Playing);
    act(&mut game, Unmark, 0, 0).unwrap();
    assert_eq!((game.state(), game.flags_probed()), (State::Won(Win::Flagged), true));
}

#[test]
fn flags_before_the_first_dig_replay_as_they_were_played() {
    let spec = Spec::new(5, 5, 1).unwrap();
    let field = uniform_board(spec, at(0, 0), 3);
    let mine = field.mines().next().unwrap();
    let mut game = Game::new(spec, true);
    for action in [Flag, Unmark] {
        act(&mut game, action, mine.x, mine.y).unwrap();
    }
    game.lay(field);
    act(&mut game, Dig, 0, 0).unwrap();
    assert_eq!(game.rewound(3), game);
    assert_eq!(game.rewound(1).state(), State::Playing);
}

#[test]
fn the_times_of_moves_never_run_backwards() {
    let mut game = played(FIELD, false, &[]);
    for (x, millis) in [(0, 700), (1, 300), (2, 901)] {
        game.play(Move { action: Flag, square: at(x, 0), at: millis }).unwrap();
    }
    assert!(game.moves().iter().map(|step| step.at).eq([700, 700, 901]));
}

#[test]
fn endless_marking_is_cut_off_and_the_game_can_still_be_won() {
    let mut game = played("...*", false, &[(Flag, 0, 0)]);
    let mut marks = [Flag, Unmark].into_iter().cycle().take(100_000);
    assert!(marks.any(|mark| act(&mut game, mark, 3, 0).is_err()));
    act(&mut game, Unmark, 0, 0).unwrap();
    act(&mut game, Dig, 0, 0).unwrap();
    assert_eq!(game.state(), State::Won(Win::Cleared));
}

/// The rules as they are written, with sets and recursion.
#[derive(Default)]
struct Model {
    squares: Vec<Square>,
    mines: BTreeSet<Square>,
    open: BTreeSet<Square>,
    flags: BTreeSet<Square>,
}

impl Model {
    fn around(&self, centre: Square) -> BTreeSet<Square> {
        let beside = |near: &Square| near.x.abs_diff(centre.x).max(near.y.abs_diff(centre.y)) == 1;
        self.squares.iter().copied().filter(beside).collect()
    }

    fn number(&self, square: Square) -> usize {
        (&self.around(square) & &self.mines).len()
    }

    fn dig(&mut self, square: Square) {
        let opens = !self.flags.contains(&square) && self.open.insert(square);
        if opens && !self.mines.contains(&square) && self.number(square) == 0 {
            self.around(square).into_iter().for_each(|near| self.dig(near));
        }
    }

    fn play(&mut self, action: Action, square: Square) {
        let flags = (&self.around(square) & &self.flags).len();
        match (action, self.open.contains(&square)) {
            (Dig, false) => self.dig(square),
            (Chord, true) if flags == self.number(square) => {
                self.around(square).into_iter().for_each(|near| self.dig(near));
            }
            (Flag, false) => _ = self.flags.insert(square),
            (Question | Unmark, false) => _ = self.flags.remove(&square),
            _ => {}
        }
    }

    fn state(&self, flag_wins: bool) -> State {
        if !self.open.is_disjoint(&self.mines) {
            State::Lost
        } else if self.open.len() + self.mines.len() == self.squares.len() {
            State::Won(Win::Cleared)
        } else if flag_wins && self.flags == self.mines {
            State::Won(Win::Flagged)
        } else {
            State::Playing
        }
    }

    fn cell(&self, square: Square) -> Cell {
        if self.open.contains(&square) && !self.mines.contains(&square) {
            Cell::Open(self.number(square) as u8)
        } else if self.flags.contains(&square) {
            Cell::Flagged
        } else {
            Cell::Hidden
        }
    }
}

#[test]
fn any_order_of_moves_goes_as_in_the_plain_model() {
    let mut chance = Chance::new(9);
    let mut ends = BTreeSet::new();
    for seed in 0..300 {
        let spec = Spec::new(5 + seed % 3, 5, 1 + seed % 7).unwrap();
        let size = spec.size();
        let flag_wins = seed % 2 == 0;
        let field = uniform_board(spec, at(0, 0), seed as u64);
        let squares = size.squares().collect();
        let mines = field.mines().collect();
        let mut model = Model { squares, mines, ..Model::default() };
        let mut game = Game::on_board(field, flag_wins);
        while game.state() == State::Playing {
            let square = at(chance.below(8) as u8, chance.below(6) as u8);
            let mut action = [Dig, Chord, Flag, Question, Unmark][chance.below(5) as usize];
            if action == Dig && model.mines.contains(&square) && chance.below(8) > 0 {
                action = Flag;
            }
            let before = game.clone();
            if game.play(Move { action, square, at: chance.below(1000) }).is_err() {
                assert_eq!(game, before);
            }
            if size.contains(square) {
                model.play(action, square);
            }
            assert_eq!(game.state(), model.state(flag_wins));
            assert_eq!(game.position(), Position::new(size, spec.mines(), |at| model.cell(at)));
            assert_eq!(game.mines_left(), model.mines.len() as i32 - model.flags.len() as i32);
        }
        assert_eq!(game.rewound(game.moves().len()), game);
        ends.insert(format!("{:?}", game.state()));
    }
    assert_eq!(ends.len(), 3, "{ends:?}");
}
