//! Games as short text: LEB128 numbers in base 64. Reading plays each move again, so a log that
//! reads is a legal game.
//!
//! A Yatzy log starts with its layout's number and a colon. The first layout had no such tag.
//! A log of Dice Hunt starts with its field and a colon.

use super::yatzy::USUAL_ROWS;
use crate::code::Digits;
use crate::hunt;
use crate::mines::{self, Action, Board, Size, Spec};
use crate::records::{GameKind, Key, Play};
use crate::yatzy::{self, Die, Places, Player, Row, Rules};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use std::io::Cursor;

/// In characters. No game that can be played has a longer log.
pub const LIMIT: usize = 800_000;
const LONGEST_FIELD: usize = 64;

/// A frozen table of numbers, as two functions. A value that has no line does not compile.
macro_rules! stored_codes {
    ($write:ident, $read:ident, $kind:ident { $($value:ident = $code:literal,)* }) => {
        pub fn $write(value: $kind) -> usize {
            match value { $($kind::$value => $code,)* }
        }

        pub fn $read(code: usize) -> Option<$kind> {
            match code { $($code => Some($kind::$value),)* _ => None }
        }
    };
}
pub(super) use stored_codes;

const MINES_ACTIONS: usize = 5;

stored_codes!(action_code, action_of_code, Action {
    Dig = 0,
    Chord = 1,
    Flag = 2,
    Question = 3,
    Unmark = 4,
});

stored_codes!(row_code, row_of_code, Row {
    Ones = 0,
    Twos = 1,
    Threes = 2,
    Fours = 3,
    Fives = 4,
    Sixes = 5,
    Pair = 6,
    TwoPairs = 7,
    ThreePairs = 8,
    ThreeKind = 9,
    FourKind = 10,
    FiveKind = 11,
    SmallStraight = 12,
    LargeStraight = 13,
    FullStraight = 14,
    FullHouse = 15,
    Villa = 16,
    Tower = 17,
    Chance = 18,
    Yatzy = 19,
});

const FLAG_WINS: usize = 1;
const IS_LAID: usize = 2;
const IS_PRESET: usize = 4;

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    clock: u32,
}

impl Writer {
    fn number(&mut self, number: u64) {
        leb128::write::unsigned(&mut self.bytes, number).expect("memory can be written to");
    }

    fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    fn step(&mut self, at: u32, code: usize) {
        self.number((at - self.clock).into());
        self.clock = at;
        self.count(code);
    }
}

struct Reader {
    bytes: Cursor<Vec<u8>>,
    clock: u32,
}

impl Reader {
    fn new(text: &str) -> Option<Self> {
        if text.len() > LIMIT {
            return None;
        }
        Some(Self { bytes: Cursor::new(BASE64.decode(text).ok()?), clock: 0 })
    }

    fn number(&mut self) -> Option<u64> {
        leb128::read::unsigned(&mut self.bytes).ok()
    }

    fn count(&mut self) -> Option<usize> {
        u32::try_from(self.number()?).ok().map(|count| count as usize)
    }

    fn step(&mut self) -> Option<(u32, usize)> {
        self.clock = self.clock.checked_add(self.count()? as u32)?;
        Some((self.clock, self.count()?))
    }

    fn is_done(&self) -> bool {
        self.bytes.position() >= self.bytes.get_ref().len() as u64
    }
}

pub fn write(play: &Play) -> String {
    match play {
        Play::Mines(play) => write_mines(&play.game),
        Play::Yatzy(play) => write_yatzy(&play.game),
        Play::Hunt(play) => write_hunt(&play.game),
    }
}

/// A number for the mines or the dice that a log begins with. Frozen.
pub fn deal_of(kind: GameKind, text: &str) -> Option<Key> {
    let mut log = Reader::new(text.rsplit(':').next()?)?;
    let deal = match kind {
        GameKind::Mines => {
            let size = Size::new(log.count()?, log.count()?)?;
            let _mine_count = log.count()?;
            let _switches = log.count().filter(|switches| switches & IS_LAID != 0)?;
            let board = read_board(&mut log, size)?;
            board.mines().map(|mine| format!("{} ", size.index(mine))).collect()
        }
        GameKind::Yatzy => log.number()?.to_string(),
        GameKind::Hunt => text.split_once(':')?.0.to_owned(),
    };
    Some(Key::of(&deal))
}

pub fn write_mines(game: &mines::Game) -> String {
    let size = game.size();
    let mut log = Writer::default();
    let switches = FLAG_WINS * usize::from(game.flag_wins())
        + IS_LAID * usize::from(game.board().is_some())
        + IS_PRESET * usize::from(game.is_preset());
    for count in [size.width(), size.height(), game.mine_count(), switches] {
        log.count(count);
    }
    if let Some(board) = game.board() {
        log.count(board.first().map_or(0, |first| size.index(first) + 1));
        let mut bits = vec![0; size.area().div_ceil(8)];
        for index in board.mines().map(|mine| size.index(mine)) {
            bits[index / 8] |= 1 << (index % 8);
        }
        log.bytes.extend(bits);
    }
    for step in game.moves() {
        log.step(step.at, size.index(step.square) * MINES_ACTIONS + action_code(step.action));
    }
    BASE64.encode(log.bytes)
}

fn read_board(log: &mut Reader, size: Size) -> Option<Board> {
    let first = log.count()?.checked_sub(1).filter(|&index| index < size.area());
    let mut bits = vec![0; size.area().div_ceil(8)];
    std::io::Read::read_exact(&mut log.bytes, &mut bits).ok()?;
    let mines = (0..size.area()).filter(|index| bits[index / 8] >> (index % 8) & 1 == 1);
    let board = Board::new(size, mines.map(|index| size.square(index)));
    Some(board.with_first(first.map(|index| size.square(index))))
}

pub fn read_mines(text: &str) -> Option<mines::Game> {
    let mut log = Reader::new(text)?;
    let size = Size::new(log.count()?, log.count()?)?;
    let mine_count = log.count()?;
    let switches = log.count()?;
    let flag_wins = switches & FLAG_WINS != 0;
    let board = if switches & IS_LAID != 0 { Some(read_board(&mut log, size)?) } else { None };
    if board.as_ref().is_some_and(|board| board.mine_count() != mine_count) {
        return None;
    }
    let mut game = if switches & IS_PRESET != 0 {
        mines::Game::on_board(board?, flag_wins)
    } else {
        let spec = Spec::new(size.width(), size.height(), mine_count).ok()?;
        let mut game = mines::Game::new(spec, flag_wins);
        if let Some(board) = board {
            game.lay(board);
        }
        game
    };
    while !log.is_done() {
        let (at, code) = log.step()?;
        let index = code / MINES_ACTIONS;
        let action = action_of_code(code % MINES_ACTIONS)?;
        if index >= size.area() {
            return None;
        }
        game.play(mines::Move { action, square: size.square(index), at }).ok()?;
    }
    Some(game)
}

/// How a Yatzy move is spelled: its value times the number of kinds, plus its kind.
struct YatzyLayout {
    tag: &'static str,
    kinds: usize,
    row_at: fn(usize) -> Option<Row>,
}

/// Only read.
const FIVE_DICE: YatzyLayout =
    YatzyLayout { tag: "", kinds: 3, row_at: |place| USUAL_ROWS.get(place).copied() };
const ANY_DICE: YatzyLayout = YatzyLayout { tag: "2:", kinds: 8, row_at: row_of_code };

const REAL_DICE: YatzyLayout = YatzyLayout { tag: "3:", ..ANY_DICE };

/// One person with the dice of a group game's seat, whose number follows the seed.
const LATER_SEAT: YatzyLayout = YatzyLayout { tag: "4:", ..ANY_DICE };

const THROW: usize = 0;
const HOLD: usize = 1;
const SCORE: usize = 2;
const WRITE: usize = 3;
const SIGN: usize = 4;
const SCORE_DICE: usize = 5;
/// A written cell's value has its seat, its row, and 0 or one more than its points.
const SEATS: usize = 6;
const ROWS: usize = 20;

fn dice_value(dice: yatzy::Dice) -> usize {
    dice.iter().rev().fold(0, |value, die| value * 6 + die.index())
}

fn dice_of_value(value: usize, rules: &Rules) -> yatzy::Dice {
    (0..rules.dice() as u32).map(|place| Die::ALL[value / 6_usize.pow(place) % 6]).collect()
}

pub fn write_yatzy(game: &yatzy::Game) -> String {
    let layout = if game.has_real_dice() {
        REAL_DICE
    } else if game.first_dice() > 0 {
        LATER_SEAT
    } else {
        ANY_DICE
    };
    let mut log = Writer::default();
    log.number(game.seed());
    if layout.tag == LATER_SEAT.tag {
        log.number(game.first_dice() as u64);
    }
    for step in game.moves() {
        let (kind, value) = match step.action {
            yatzy::Action::Throw(dice) => (THROW, dice_value(dice)),
            yatzy::Action::ScoreDice { row, dice } => {
                (SCORE_DICE, dice_value(dice) * ROWS + row_code(row))
            }
            yatzy::Action::Hold(places) => (HOLD, places.bits().into()),
            yatzy::Action::Score(row) => (SCORE, row_code(row)),
            yatzy::Action::Write { seat, row, points } => {
                let points = points.map_or(0, |points| usize::from(points) + 1);
                (WRITE, (points * ROWS + row_code(row)) * SEATS + seat)
            }
            yatzy::Action::Sign => (SIGN, 0),
        };
        log.step(step.at, value * layout.kinds + kind);
    }
    layout.tag.to_owned() + &BASE64.encode(log.bytes)
}

pub fn read_yatzy(text: &str, rules: Rules, players: Vec<Player>) -> Option<yatzy::Game> {
    let layout = [LATER_SEAT, REAL_DICE, ANY_DICE, FIVE_DICE]
        .into_iter()
        .find(|it| text.starts_with(it.tag))?;
    let mut log = Reader::new(&text[layout.tag.len()..])?;
    let seed = log.number()?;
    let mut game = if layout.tag == REAL_DICE.tag {
        yatzy::Game::with_real_dice(rules, players)
    } else if layout.tag == LATER_SEAT.tag {
        let seat = log.number().filter(|&seat| seat < yatzy::Game::MAX_PLAYERS as u64)?;
        yatzy::Game::alone_in_seat(rules, players.into_iter().next()?, seed, seat as usize)
    } else {
        yatzy::Game::new(rules, players, seed)
    };
    while !log.is_done() {
        let (at, code) = log.step()?;
        let value = code / layout.kinds;
        let action = match code % layout.kinds {
            THROW => yatzy::Action::Throw(dice_of_value(value, &rules)),
            SCORE_DICE => yatzy::Action::ScoreDice {
                row: (layout.row_at)(value % ROWS)?,
                dice: dice_of_value(value / ROWS, &rules),
            },
            HOLD => yatzy::Action::Hold(Places::from_bits(value as u8)),
            SCORE => yatzy::Action::Score((layout.row_at)(value)?),
            WRITE => yatzy::Action::Write {
                seat: value % SEATS,
                row: (layout.row_at)(value / SEATS % ROWS)?,
                points: u16::try_from(value / SEATS / ROWS).ok()?.checked_sub(1),
            },
            SIGN => yatzy::Action::Sign,
            _ => return None,
        };
        game.play(yatzy::Move { action, at }).ok()?;
    }
    Some(game)
}

pub fn write_hunt(game: &hunt::Game) -> String {
    let mut field = Digits::default();
    game.field().push_onto(&mut field);
    let mut log = Writer::default();
    for step in game.moves() {
        log.step(step.at, step.action.code(game.field().size));
    }
    format!("{}:{}", field.to_text(), BASE64.encode(log.bytes))
}

pub fn read_hunt(text: &str) -> Option<hunt::Game> {
    let (field, moves) = text.split_once(':').filter(|(field, _)| field.len() <= LONGEST_FIELD)?;
    let mut game = hunt::Game::new(hunt::Field::pop_from(&mut Digits::from_text(field)?)?);
    let mut log = Reader::new(moves)?;
    while !log.is_done() {
        let (at, code) = log.step()?;
        let action = hunt::Action::of_code(code, game.field().size)?;
        game.play(hunt::Move { action, at }).ok()?;
    }
    Some(game)
}
