//! A running copy of the game that plays at random, for filling records.

use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::mines::{self, Face, Spec, State, uniform_board};
use pipsweeper::internals::records::store::storage::Storage;
use pipsweeper::internals::records::{
    MinesPlay, Play, Progress, Records, Store, Timestamp, YatzyPlay,
};
use pipsweeper::internals::session::{Moment, record_ending};
use pipsweeper::internals::yatzy::{self, Places, Player, Rules};

/// A refused move is an idle click.
pub fn act(play: &mut MinesPlay, action: mines::Action, square: mines::Square) {
    let _ = play.game.play(mines::Move { action, square, at: play.millis });
    play.clicks += 1;
}

/// New Year 2026.
pub const START: i64 = 1_767_225_600_000;

pub struct Device {
    pub store: Store,
    pub records: Records,
    pub chance: Chance,
    /// Milliseconds since 1970.
    pub clock: i64,
}

impl Device {
    pub fn on(storage: Box<dyn Storage>, seed: u64) -> Self {
        let mut store = Store::new(storage, seed, Timestamp::from_unix_millis(START));
        let records = store.load();
        let chance = Chance::stream(seed, 9);
        let mut device = Self { store, records, chance, clock: START };
        device.save();
        device
    }

    /// Saves, catches up and tidies. Returns whether everything is stored.
    pub fn save(&mut self) -> bool {
        let mut changes = self.records.take_changes();
        loop {
            let report = self.store.save(changes);
            let is_done = matches!(report.progress, Progress::Done | Progress::Waiting);
            let saved = report.saved;
            self.records.absorb(report);
            changes = self.records.take_changes();
            if is_done && changes.is_empty() {
                return saved;
            }
        }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.chance.below(bound as u32) as usize
    }

    /// The time, some minutes on.
    pub fn later(&mut self) -> Timestamp {
        self.clock += 60_000 + self.below(600_000) as i64;
        Timestamp::from_unix_millis(self.clock)
    }

    /// Tries at most `tries` moves of every kind. Only a careless player digs a mine.
    pub fn mines(&mut self, spec: Spec, careless: bool, tries: usize) -> MinesPlay {
        let game = mines::Game::new(spec, self.below(2) == 0);
        let seed = self.chance.next_u64();
        let mut play = MinesPlay::new(self.records.new_info(), game, seed, false);
        for _ in 0..tries {
            let square = spec.size().square(self.below(spec.size().area()));
            if play.game.needs_board_for(square) && self.below(4) > 0 {
                play.game.lay(uniform_board(spec, square, seed));
                act(&mut play, mines::Action::Dig, square);
                continue;
            }
            let is_mine = play.game.board().map(|board| board.is_mine(square));
            let action = match (play.game.face(square), is_mine) {
                _ if play.game.state() != State::Playing => break,
                (Face::Open(_), _) => mines::Action::Chord,
                (Face::Flag, Some(true)) => continue,
                (Face::Hidden, Some(mine)) if !mine || careless => mines::Action::Dig,
                _ => play.game.next_mark(square, true),
            };
            let is_safe = |it: &mines::Square| play.game.board().is_some_and(|b| !b.is_mine(*it));
            let targets = play.game.targets(action, square).unwrap_or_default();
            if careless || targets.iter().all(is_safe) {
                play.millis += self.below(400) as u32;
                act(&mut play, action, square);
            }
        }
        play
    }

    /// Plays at most `turns` turns.
    pub fn yatzy(&mut self, rules: Rules, players: Vec<Player>, turns: usize) -> YatzyPlay {
        let mut game = yatzy::Game::new(rules, players, self.chance.next_u64());
        let mut at = 0;
        for _ in 0..turns.min(game.players().len() * rules.rows().len()) {
            let mut make = |game: &mut yatzy::Game, action, wait: usize| {
                at += wait as u32;
                game.play(yatzy::Move { action, at }).unwrap();
            };
            for left in (0..=self.below(3)).rev() {
                let throw = game.throw();
                make(&mut game, throw, self.below(3_000));
                let held = if left > 0 { self.below(31) as u8 } else { rules.all_places().bits() };
                make(&mut game, yatzy::Action::Hold(Places::from_bits(held)), self.below(3_000));
            }
            let rows: Vec<_> = game.legal_rows().iter().collect();
            let row = rows[self.below(rows.len())];
            make(&mut game, yatzy::Action::Score(row), self.below(3_000));
        }
        YatzyPlay::new(self.records.new_info(), game)
    }

    /// Keeps a game for Continue, and returns it as it is kept.
    pub fn keep(&mut self, play: impl Into<Play>) -> Play {
        let play: Play = play.into();
        let id = play.id().to_owned();
        self.records.keep(play);
        self.records.current().find(&id).expect("a kept game").clone()
    }

    /// Records a game some minutes on, as abandoned if it is not over. Returns that time.
    pub fn end(&mut self, play: impl Into<Play>) -> Timestamp {
        let (play, now): (Play, _) = (play.into(), self.later());
        if play.is_over() {
            record_ending(&play, &mut self.records, Moment { steady: 0, time: now });
        } else {
            self.keep(play.clone());
            self.records.give_up(play.id(), now);
        }
        now
    }

    /// Records games of both kinds, under every rule set and on every level.
    pub fn play(&mut self, games: usize) {
        for _ in 0..games {
            if self.below(3) == 0 {
                let seats = [("Aino", None), ("Väinö", None), ("", Some(yatzy::Skill::Easy))];
                let players = seats.map(|(name, computer)| Player { name: name.into(), computer });
                let rules = Rules::CLASSIC[self.below(4)];
                let count = 1 + self.below(3);
                let play = self.yatzy(rules, players[..count].into(), usize::MAX);
                self.end(play);
            } else {
                let specs = [Spec::MEDIUM, Spec::HARD, Spec::new(6, 5, 5).unwrap()];
                let spec = specs.get(self.below(12)).copied().unwrap_or(Spec::EASY);
                let careless = self.below(2) == 0;
                let tries = 30 + self.below(12 * spec.size().area());
                let play = self.mines(spec, careless, tries);
                self.end(play);
            }
        }
    }
}
