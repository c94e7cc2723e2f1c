//! A game of Yatzy: its players, its dice and its timed moves.

use super::{Card, Counts, Dice, Places, Row, RowSet, RuleSet};
use serde::{Deserialize, Serialize};

const THROWS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Normal,
    Perfect,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Perfect];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "perfect"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Throws the dice that are not held, and their places come to show these.
    Throw(Dice),
    /// Exactly these dice are now in the combination area.
    Hold(Places),
    Score(Row),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub action: Action,
    /// Milliseconds of play.
    pub at: u32,
}

/// What an accepted move did, for animation, sound and speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Thrown(Places),
    Held,
    Scored { seat: usize, row: Row, points: u16, bonus: bool, yatzy: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotThrown,
    NoThrowsLeft,
    AllHeld,
    NoSuchRow,
    RowFilled,
    /// The rule set's order, or the joker rule, asks for another row.
    RowLocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule_set: RuleSet,
    players: Vec<Player>,
    seed: u64,
    moves: Vec<Move>,
    cards: Vec<Card>,
    seat: usize,
    dice: Option<Dice>,
    held: Places,
    throws_left: u8,
}

impl Game {
    pub const MAX_PLAYERS: usize = 6;

    /// Seats the first six players, or one nameless person if there are none.
    pub fn new(rule_set: RuleSet, mut players: Vec<Player>, seed: u64) -> Self {
        players.resize(players.len().clamp(1, Self::MAX_PLAYERS), Player::default());
        let cards = vec![Card::new(rule_set); players.len()];
        Self {
            rule_set,
            players,
            seed,
            moves: Vec::new(),
            cards,
            seat: 0,
            dice: None,
            held: Places::NONE,
            throws_left: THROWS,
        }
    }

    /// The same game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = Self::new(self.rule_set, self.players.clone(), self.seed);
        for &step in self.moves.iter().take(count) {
            let replayed = game.play(step);
            debug_assert!(replayed.is_ok());
        }
        game
    }

    /// The game as it stood just before a person last scored.
    pub fn undone(&self) -> Option<Self> {
        let scorings = self
            .moves
            .iter()
            .enumerate()
            .filter(|(_, step)| matches!(step.action, Action::Score(_)));
        let by_people = scorings
            .zip(self.players.iter().cycle())
            .filter(|(_, player)| player.computer.is_none());
        by_people.last().map(|((index, _), _)| self.rewound(index))
    }

    /// The next throw, as the seed has it.
    pub fn throw(&self) -> Action {
        Action::Throw(Dice::fated(
            self.seed,
            self.seat,
            self.card().filled().len(),
            THROWS - self.throws_left,
        ))
    }

    /// Checks a move and applies it.
    pub fn play(&mut self, step: Move) -> Result<Outcome, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let outcome = match step.action {
            Action::Throw(dice) => self.land(dice)?,
            Action::Hold(places) => self.hold(places)?,
            Action::Score(row) => self.score(row)?,
        };
        let at = step.at.max(self.moves.last().map_or(0, |last| last.at));
        // Only the last of several holds matters, and dropping the rest bounds the log.
        self.moves
            .pop_if(|last| outcome == Outcome::Held && matches!(last.action, Action::Hold(_)));
        self.moves.push(Move { at, ..step });
        Ok(outcome)
    }

    pub fn check_throw(&self) -> Result<(), Refusal> {
        match (self.is_over(), self.throws_left, self.held) {
            (true, ..) => Err(Refusal::GameOver),
            (_, 0, _) => Err(Refusal::NoThrowsLeft),
            (.., Places::ALL) => Err(Refusal::AllHeld),
            _ => Ok(()),
        }
    }

    fn land(&mut self, landed: Dice) -> Result<Outcome, Refusal> {
        self.check_throw()?;
        let thrown = self.held.others();
        let dice = self.dice.get_or_insert(landed);
        thrown.iter().for_each(|place| dice.0[place] = landed.0[place]);
        self.throws_left -= 1;
        if self.throws_left == 0 && self.rule_set.rules().scores_held_only {
            self.held = Places::ALL;
        }
        Ok(Outcome::Thrown(thrown))
    }

    fn hold(&mut self, places: Places) -> Result<Outcome, Refusal> {
        self.dice.ok_or(Refusal::NotThrown)?;
        if self.throws_left == 0 && self.held.iter().any(|place| !places.contains(place)) {
            return Err(Refusal::NoThrowsLeft);
        }
        self.held = places;
        Ok(Outcome::Held)
    }

    fn score(&mut self, row: Row) -> Result<Outcome, Refusal> {
        let dice = self.scoring_dice().ok_or(Refusal::NotThrown)?;
        if !self.rule_set.rules().rows.contains(row) {
            return Err(Refusal::NoSuchRow);
        }
        if !self.legal_rows().contains(row) {
            return Err(if self.card().filled().contains(row) {
                Refusal::RowFilled
            } else {
                Refusal::RowLocked
            });
        }
        let seat = self.seat;
        let before = self.cards[seat];
        let points = self.cards[seat].write(row, dice);
        let after = self.cards[seat];
        self.seat = (seat + 1) % self.players.len();
        (self.dice, self.held, self.throws_left) = (None, Places::NONE, THROWS);
        let bonus = after.bonus().unwrap_or(0) > before.bonus().unwrap_or(0);
        let yatzy = (row == Row::Yatzy && points > 0) || after.extra() > before.extra();
        Ok(Outcome::Scored { seat, row, points, bonus, yatzy })
    }

    /// The dice that a row would count now, or `None` before the first throw.
    pub fn scoring_dice(&self) -> Option<Counts> {
        let places = if self.rule_set.rules().scores_held_only { self.held } else { Places::ALL };
        self.dice.map(|dice| dice.counts_at(places))
    }

    /// The rows that may be scored now.
    pub fn legal_rows(&self) -> RowSet {
        self.scoring_dice().map_or(RowSet::NONE, |dice| {
            self.rule_set.rules().legal_rows(self.card().filled(), dice)
        })
    }

    /// What the row would get from these dice.
    pub fn preview(&self, row: Row, dice: Counts) -> u16 {
        self.rule_set.rules().points_on_card(self.card().filled(), row, dice)
    }

    pub fn is_over(&self) -> bool {
        self.card().is_full()
    }

    pub fn rule_set(&self) -> RuleSet {
        self.rule_set
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whose turn it is, from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn player(&self) -> &Player {
        &self.players[self.seat]
    }

    /// The card of the player in turn.
    pub fn card(&self) -> &Card {
        &self.cards[self.seat]
    }

    pub fn dice(&self) -> Option<Dice> {
        self.dice
    }

    pub fn held(&self) -> Places {
        self.held
    }

    pub fn throws_left(&self) -> u8 {
        self.throws_left
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The seats that have the highest total.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.cards.iter().map(Card::total).max();
        (0..self.cards.len()).filter(|&seat| Some(self.cards[seat].total()) == best).collect()
    }
}
