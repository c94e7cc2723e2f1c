//! A game of Yatzy: its players, its dice and its timed moves.

use super::{Card, Counts, Dice, Places, Row, RowSet, Rules};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    Easy,
    Normal,
    Perfect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// `None` for a person.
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
    NotInTurn,
    NotThrown,
    NoThrowsLeft,
    AllHeld,
    /// The move has more or fewer dice than the game.
    DiceCount,
    NoSuchRow,
    RowFilled,
    /// The rule set's order, or the joker rule, asks for another row.
    RowLocked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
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
    pub fn new(rules: Rules, mut players: Vec<Player>, seed: u64) -> Self {
        players.resize(players.len().clamp(1, Self::MAX_PLAYERS), Player::default());
        let cards = vec![Card::new(rules); players.len()];
        Self {
            rules,
            players,
            seed,
            moves: Vec::new(),
            cards,
            seat: 0,
            dice: None,
            held: Places::NONE,
            throws_left: Rules::THROWS,
        }
    }

    /// The same game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = Self::new(self.rules, self.players.clone(), self.seed);
        for &step in self.moves.iter().take(count) {
            let replayed = game.play(step);
            debug_assert!(replayed.is_ok());
        }
        game
    }

    /// The place among the moves, and the seat, of the last scoring by a person.
    pub fn last_scoring_by_person(&self) -> Option<(usize, usize)> {
        let is_scoring = |&index: &usize| matches!(self.moves[index].action, Action::Score(_));
        let scorings =
            (0..self.moves.len()).filter(is_scoring).zip((0..self.players.len()).cycle());
        scorings.filter(|&(_, seat)| self.players[seat].computer.is_none()).last()
    }

    /// The next throw, as the seed has it.
    pub fn throw(&self) -> Action {
        let turn = self.card().filled().len();
        let thrown = Rules::THROWS + self.card().saved_throws() - self.throws_left;
        Action::Throw(Dice::fated(self.rules.dice(), self.seed, self.seat, turn, thrown))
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
        if self.is_over() {
            Err(Refusal::GameOver)
        } else if self.throws_left == 0 {
            Err(Refusal::NoThrowsLeft)
        } else if self.loose() == Places::NONE {
            Err(Refusal::AllHeld)
        } else {
            Ok(())
        }
    }

    fn land(&mut self, landed: Dice) -> Result<Outcome, Refusal> {
        self.check_throw()?;
        if landed.len() != self.rules.dice() {
            return Err(Refusal::DiceCount);
        }
        let (thrown, before) = (self.loose(), self.dice.unwrap_or(landed));
        let face_at = |place| if thrown.contains(place) { landed[place] } else { before[place] };
        self.dice = Some((0..landed.len()).map(face_at).collect());
        self.throws_left -= 1;
        if self.throws_left == 0 && self.rules.scores_held_only {
            self.held = self.rules.all_places();
        }
        Ok(Outcome::Thrown(thrown))
    }

    fn hold(&mut self, places: Places) -> Result<Outcome, Refusal> {
        self.dice.ok_or(Refusal::NotThrown)?;
        if places.minus(self.rules.all_places()) != Places::NONE {
            return Err(Refusal::DiceCount);
        }
        if self.throws_left == 0 && self.held.minus(places) != Places::NONE {
            return Err(Refusal::NoThrowsLeft);
        }
        self.held = places;
        Ok(Outcome::Held)
    }

    fn score(&mut self, row: Row) -> Result<Outcome, Refusal> {
        let dice = self.scoring_dice().ok_or(Refusal::NotThrown)?;
        if !self.rules.rows().contains(row) {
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
        let points = self.cards[seat].score(row, dice, self.throws_left);
        let after = self.cards[seat];
        self.seat = (seat + 1) % self.players.len();
        self.dice = None;
        self.held = Places::NONE;
        self.throws_left = Rules::THROWS + self.card().saved_throws();
        let bonus = after.bonus().unwrap_or(0) > before.bonus().unwrap_or(0);
        let yatzy = (row == Row::Yatzy && points > 0) || after.extra() > before.extra();
        Ok(Outcome::Scored { seat, row, points, bonus, yatzy })
    }

    /// The dice that a row would count now, or `None` before the first throw.
    pub fn scoring_dice(&self) -> Option<Counts> {
        let places = if self.rules.scores_held_only { self.held } else { self.rules.all_places() };
        self.dice.map(|dice| dice.counts_at(places))
    }

    /// The rows that may be scored now.
    pub fn legal_rows(&self) -> RowSet {
        self.scoring_dice()
            .map_or(RowSet::NONE, |dice| self.rules.legal_rows(self.card().filled(), dice))
    }

    /// What the row would get from these dice.
    pub fn preview(&self, row: Row, dice: Counts) -> u16 {
        self.rules.points_on_card(self.card().filled(), row, dice)
    }

    pub fn is_over(&self) -> bool {
        self.card().is_full()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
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

    /// The dice that the next throw would throw.
    pub fn loose(&self) -> Places {
        self.rules.all_places().minus(self.held)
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
