//! Games as short text: LEB128 numbers in base 64. Reading plays each move again, so a log that
//! reads is a legal game.
//!
//! A log starts with its layout's number and a colon. Layout 1 has no such tag, and is written for
//! every game that it can hold, so that any release can read those.

use crate::mines::replay::{SampleKind, Trace};
use crate::mines::{self, Board, Size, Spec};
use crate::yatzy::{self, Die, Places, Player, Row, Rules};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use std::io::Cursor;

/// In characters. No game that can be played has a longer log.
pub const LIMIT: usize = 800_000;

/// Frozen: a log has an action's place here.
const MINES_ACTIONS: [mines::Action; 5] = [
    mines::Action::Dig,
    mines::Action::Chord,
    mines::Action::Flag,
    mines::Action::Question,
    mines::Action::Unmark,
];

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
        let action = MINES_ACTIONS.iter().position(|&action| action == step.action).unwrap_or(0);
        log.step(step.at, size.index(step.square) * MINES_ACTIONS.len() + action);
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
    let (mine_count, switches) = (log.count()?, log.count()?);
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
        let (index, action) =
            (code / MINES_ACTIONS.len(), MINES_ACTIONS[code % MINES_ACTIONS.len()]);
        if index >= size.area() {
            return None;
        }
        game.play(mines::Move { action, square: size.square(index), at }).ok()?;
    }
    Some(game)
}

/// Frozen, with room for more.
const SAMPLE_KINDS: [SampleKind; 6] = [
    SampleKind::Moved,
    SampleKind::Pressed,
    SampleKind::Played,
    SampleKind::WastedDig,
    SampleKind::WastedFlag,
    SampleKind::WastedChord,
];
const KIND_ROOM: usize = 8;

/// Each sample is its wait and its kind in one number, and then its step across and down.
pub fn write_trace(trace: &Trace) -> String {
    let (mut log, mut spot) = (Writer::default(), (0, 0));
    for sample in &trace.samples {
        let kind = SAMPLE_KINDS.iter().position(|&kind| kind == sample.kind).unwrap_or(0);
        log.number(u64::from(sample.at.saturating_sub(log.clock)) * KIND_ROOM as u64 + kind as u64);
        log.clock = log.clock.max(sample.at);
        for step in [sample.spot.0 - spot.0, sample.spot.1 - spot.1] {
            leb128::write::signed(&mut log.bytes, step.into()).expect("memory can be written to");
        }
        spot = sample.spot;
    }
    BASE64.encode(log.bytes)
}

pub fn read_trace(text: &str) -> Option<Trace> {
    let (mut log, mut trace, mut spot) = (Reader::new(text)?, Trace::default(), [0_i16; 2]);
    while !log.is_done() {
        let number = log.number()?;
        log.clock = log.clock.checked_add((number / KIND_ROOM as u64).try_into().ok()?)?;
        for along in &mut spot {
            *along =
                along.checked_add(leb128::read::signed(&mut log.bytes).ok()?.try_into().ok()?)?;
        }
        trace.push(
            *SAMPLE_KINDS.get(number as usize % KIND_ROOM)?,
            log.clock,
            (spot[0].into(), spot[1].into()),
        );
    }
    Some(trace)
}

/// How a Yatzy move is spelled: its value times the number of kinds, plus its kind.
struct YatzyLayout {
    tag: &'static str,
    kinds: usize,
    /// A row's value is its place among these rules' rows.
    rows_of: Rules,
}

const FIVE_DICE: YatzyLayout = YatzyLayout { tag: "", kinds: 3, rows_of: Rules::SCANDINAVIAN };
const ANY_DICE: YatzyLayout = YatzyLayout { tag: "2:", kinds: 8, rows_of: Rules::MAXI };

const REAL_DICE: YatzyLayout = YatzyLayout { tag: "3:", ..ANY_DICE };

/// One person with the dice of a group game's seat, whose number follows the seed.
const LATER_SEAT: YatzyLayout = YatzyLayout { tag: "4:", ..ANY_DICE };

const THROW: usize = 0;
const HOLD: usize = 1;
const SCORE: usize = 2;
const WRITE: usize = 3;
const SIGN: usize = 4;
/// A written cell's value has its seat, its row, and 0 or one more than its points.
const SEATS: usize = 6;
const ROWS: usize = 20;

impl YatzyLayout {
    fn place_of(&self, row: Row) -> usize {
        self.rows_of.rows().iter().position(|other| other == row).unwrap_or(0)
    }

    fn row_at(&self, place: usize) -> Option<Row> {
        self.rows_of.rows().iter().nth(place)
    }
}

pub fn write_yatzy(game: &yatzy::Game) -> String {
    let layout = match game.rules().dice() {
        _ if game.has_real_dice() => REAL_DICE,
        _ if game.first_dice() > 0 => LATER_SEAT,
        5 => FIVE_DICE,
        _ => ANY_DICE,
    };
    let mut log = Writer::default();
    log.number(game.seed());
    if layout.tag == LATER_SEAT.tag {
        log.number(game.first_dice() as u64);
    }
    for step in game.moves() {
        let (kind, value) = match step.action {
            yatzy::Action::Throw(dice) => {
                (THROW, dice.iter().rev().fold(0, |value, die| value * 6 + die.index()))
            }
            yatzy::Action::Hold(places) => (HOLD, places.bits().into()),
            yatzy::Action::Score(row) => (SCORE, layout.place_of(row)),
            yatzy::Action::Write { seat, row, points } => {
                let points = points.map_or(0, |points| usize::from(points) + 1);
                (WRITE, (points * ROWS + layout.place_of(row)) * SEATS + seat)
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
            THROW => {
                let die = |place| Die::ALL[value / 6_usize.pow(place) % 6];
                yatzy::Action::Throw((0..rules.dice() as u32).map(die).collect())
            }
            HOLD => yatzy::Action::Hold(Places::from_bits(value as u8)),
            SCORE => yatzy::Action::Score(layout.row_at(value)?),
            WRITE => yatzy::Action::Write {
                seat: value % SEATS,
                row: layout.row_at(value / SEATS % ROWS)?,
                points: u16::try_from(value / SEATS / ROWS).ok()?.checked_sub(1),
            },
            SIGN => yatzy::Action::Sign,
            _ => return None,
        };
        game.play(yatzy::Move { action, at }).ok()?;
    }
    Some(game)
}
