//! Games as short text: LEB128 numbers in base 64. Reading plays each move again, so a log that
//! reads is a legal game.

use super::varint;
use crate::mines::{self, Board, Size, Spec};
use crate::yatzy::{self, Dice, Die, Places, Player, Row, RuleSet};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;

/// In characters. No game that can be played has a longer log.
pub const LIMIT: usize = 800_000;

const MINES_ACTIONS: [mines::Action; 5] = [
    mines::Action::Dig,
    mines::Action::Chord,
    mines::Action::Flag,
    mines::Action::Question,
    mines::Action::Unmark,
];

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    clock: u32,
}

impl Writer {
    fn number(&mut self, number: u64) {
        varint::write(&mut self.bytes, number);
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
    bytes: std::vec::IntoIter<u8>,
    clock: u32,
}

impl Reader {
    fn new(text: &str) -> Option<Self> {
        let bytes = BASE64.decode(Some(text).filter(|text| text.len() <= LIMIT)?).ok()?;
        Some(Self { bytes: bytes.into_iter(), clock: 0 })
    }

    fn number(&mut self) -> Option<u64> {
        varint::read(&mut self.bytes)
    }

    fn count(&mut self) -> Option<usize> {
        u32::try_from(self.number()?).ok().map(|count| count as usize)
    }

    fn step(&mut self) -> Option<(u32, usize)> {
        self.clock = self.clock.checked_add(self.count()? as u32)?;
        Some((self.clock, self.count()?))
    }

    fn is_done(&self) -> bool {
        self.bytes.len() == 0
    }
}

pub fn write_mines(game: &mines::Game) -> String {
    let size = game.size();
    let mut log = Writer::default();
    let switches = usize::from(game.flag_wins())
        | usize::from(game.board().is_some()) << 1
        | usize::from(game.is_preset()) << 2;
    for count in [size.width(), size.height(), game.mine_count(), switches] {
        log.count(count);
    }
    if let Some(board) = game.board() {
        log.count(board.first().map_or(0, |first| size.index(first) + 1));
        let mut bits = vec![0; size.area().div_ceil(8)];
        board
            .mines()
            .map(|mine| size.index(mine))
            .for_each(|index| bits[index / 8] |= 1 << (index % 8));
        log.bytes.extend(bits);
    }
    for step in game.moves() {
        log.step(step.at, size.index(step.square) * MINES_ACTIONS.len() + step.action as usize);
    }
    BASE64.encode(log.bytes)
}

pub fn read_mines(text: &str) -> Option<mines::Game> {
    let mut log = Reader::new(text)?;
    let size = Size::new(log.count()?, log.count()?)?;
    let square = |index: usize| (index < size.area()).then(|| size.square(index));
    let (mine_count, switches) = (log.count()?, log.count()?);
    let [flag_wins, laid, preset] = [1, 2, 4].map(|bit| switches & bit != 0);
    let board = if laid {
        let first = log.count()?.checked_sub(1).and_then(square);
        let bits: Vec<u8> = log.bytes.by_ref().take(size.area().div_ceil(8)).collect();
        let is_mine =
            |index: &usize| bits.get(index / 8).is_some_and(|byte| byte >> (index % 8) & 1 == 1);
        let board =
            Board::new(size, (0..size.area()).filter(is_mine).filter_map(square)).with_first(first);
        Some(Some(board).filter(|board| board.mine_count() == mine_count)?)
    } else {
        None
    };
    let mut game = if preset {
        mines::Game::on_board(board?, flag_wins)
    } else {
        let mut game =
            mines::Game::new(Spec::new(size.width(), size.height(), mine_count).ok()?, flag_wins);
        board.into_iter().for_each(|board| game.lay(board));
        game
    };
    while !log.is_done() {
        let (at, code) = log.step()?;
        let action = MINES_ACTIONS[code % MINES_ACTIONS.len()];
        game.play(mines::Move { action, square: square(code / MINES_ACTIONS.len())?, at }).ok()?;
    }
    Some(game)
}

pub fn write_yatzy(game: &yatzy::Game) -> String {
    let mut log = Writer::default();
    log.number(game.seed());
    for step in game.moves() {
        let code = match step.action {
            yatzy::Action::Throw(dice) => {
                3 * dice.0.iter().rev().fold(0, |code, die| code * 6 + die.index())
            }
            yatzy::Action::Hold(places) => 3 * usize::from(places.bits()) + 1,
            yatzy::Action::Score(row) => 3 * row as usize + 2,
        };
        log.step(step.at, code);
    }
    BASE64.encode(log.bytes)
}

pub fn read_yatzy(text: &str, rule_set: RuleSet, players: Vec<Player>) -> Option<yatzy::Game> {
    let mut log = Reader::new(text)?;
    let mut game = yatzy::Game::new(rule_set, players, log.number()?);
    while !log.is_done() {
        let (at, code) = log.step()?;
        let value = code / 3;
        let action = match code % 3 {
            0 => yatzy::Action::Throw(Dice(
                [1, 6, 36, 216, 1296].map(|weight| Die::ALL[value / weight % 6]),
            )),
            1 => yatzy::Action::Hold(Places::from_bits(value as u8)),
            _ => yatzy::Action::Score(*Row::ALL.get(value)?),
        };
        game.play(yatzy::Move { action, at }).ok()?;
    }
    Some(game)
}

/// For `#[serde(with)]`.
pub mod mines_game {
    use crate::mines::Game;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(game: &Game, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&super::write_mines(game))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Game, D::Error> {
        super::read_mines(&String::deserialize(input)?)
            .ok_or_else(|| Error::custom("not a legal Minesweeper game"))
    }
}

/// For `#[serde(with)]`.
pub mod yatzy_game {
    use crate::yatzy::{Game, Player, RuleSet};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    #[derive(Serialize, Deserialize)]
    struct Stored {
        rules: RuleSet,
        players: Vec<Player>,
        moves: String,
    }

    pub fn serialize<S: Serializer>(game: &Game, out: S) -> Result<S::Ok, S::Error> {
        Stored {
            rules: game.rule_set(),
            players: game.players().to_vec(),
            moves: super::write_yatzy(game),
        }
        .serialize(out)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Game, D::Error> {
        let Stored { rules, players, moves } = Stored::deserialize(input)?;
        super::read_yatzy(&moves, rules, players)
            .ok_or_else(|| Error::custom("not a legal Yatzy game"))
    }
}
