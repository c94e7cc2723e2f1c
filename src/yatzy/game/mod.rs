//! A game of Yatzy: its players, its dice and its timed moves.

mod real_dice;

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
    /// Plays for the chance to win, not for the mean.
    Champion,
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
    /// With real dice: scores the dice that a turn ended with, without the throws that led to them.
    ScoreDice {
        row: Row,
        dice: Dice,
    },
    /// With real dice: fills, corrects or erases any cell.
    Write {
        seat: usize,
        row: Row,
        points: Option<u16>,
    },
    /// With real dice: ends the game. Until then a full card can still be corrected.
    Sign,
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
    Written,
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
    /// No such thing can be written on the card.
    NotWritable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    players: Vec<Player>,
    seed: u64,
    /// The first seat throws the dice that the seed has for this one.
    first_dice: usize,
    moves: Vec<Move>,
    cards: Vec<Card>,
    seat: usize,
    dice: Option<Dice>,
    held: Places,
    throws_left: u8,
    /// The dice are on a real table, and the game is only their scorepad.
    has_real_dice: bool,
    is_signed: bool,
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
            first_dice: 0,
            moves: Vec::new(),
            cards,
            seat: 0,
            dice: None,
            held: Places::NONE,
            throws_left: Rules::THROWS,
            has_real_dice: false,
            is_signed: false,
        }
    }

    /// One person, with the dice that a seat of a group game had.
    pub fn alone_in_seat(rules: Rules, player: Player, seed: u64, seat: usize) -> Self {
        Self { first_dice: seat, ..Self::new(rules, vec![player], seed) }
    }

    /// One seat's play as a game of its own. `None` with real dice, or dice that are not the seed's.
    pub fn of_seat(&self, seat: usize) -> Option<Self> {
        if self.has_real_dice {
            return None;
        }
        let player = self.players.get(seat)?.clone();
        let mut all = self.rewound(0);
        let mut alone = Self::alone_in_seat(self.rules, player, self.seed, self.first_dice + seat);
        for &step in &self.moves {
            if all.seat == seat {
                if matches!(step.action, Action::Throw(_)) && step.action != alone.throw() {
                    return None;
                }
                alone.play(step).ok()?;
            }
            all.play(step).ok()?;
        }
        Some(alone)
    }

    /// For the scoreboard only: this game with another's card beside it, as far as this one has come.
    pub fn beside(&self, other: &Self, name: &str) -> Self {
        let mut replay = other.rewound(0);
        for &step in &other.moves {
            if replay.card().filled().len() >= self.card().filled().len()
                || replay.play(step).is_err()
            {
                break;
            }
        }
        let mut both = self.clone();
        both.players.push(Player { name: name.into(), ..*replay.player() });
        both.cards.push(*replay.card());
        both
    }

    pub fn first_dice(&self) -> usize {
        self.first_dice
    }

    /// The same game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut game = Self::new(self.rules, self.players.clone(), self.seed);
        game.has_real_dice = self.has_real_dice;
        game.first_dice = self.first_dice;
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
        Action::Throw(Dice::fated(
            self.rules.dice(),
            self.seed,
            self.first_dice + self.seat,
            turn,
            thrown,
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
            Action::ScoreDice { row, dice } => self.score_dice(row, dice)?,
            Action::Write { seat, row, points } => self.write(seat, row, points)?,
            Action::Sign => self.sign()?,
        };
        let at = step.at.max(self.moves.last().map_or(0, |last| last.at));
        // Only the last of several holds matters, and dropping the rest bounds the log.
        self.moves
            .pop_if(|last| outcome == Outcome::Held && matches!(last.action, Action::Hold(_)));
        self.moves.push(Move { at, ..step });
        Ok(outcome)
    }

    pub fn check_throw(&self) -> Result<(), Refusal> {
        if self.is_full() {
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
        let thrown = self.loose();
        let before = self.dice.unwrap_or(landed);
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
        self.score_counted(row, dice, self.throws_left)
    }

    /// Why a row is not among the `allowed` ones of a card.
    fn check_row(card: &Card, row: Row, allowed: RowSet) -> Result<(), Refusal> {
        if allowed.contains(row) {
            Ok(())
        } else if card.filled().contains(row) {
            Err(Refusal::RowFilled)
        } else if card.rules().rows().contains(row) {
            Err(Refusal::RowLocked)
        } else {
            Err(Refusal::NoSuchRow)
        }
    }

    /// Every scoring of dice comes here, whether they were thrown or tapped in.
    fn score_counted(
        &mut self,
        row: Row,
        dice: Counts,
        throws_left: u8,
    ) -> Result<Outcome, Refusal> {
        Self::check_row(self.card(), row, self.rules.legal_rows(self.card().filled(), dice))?;
        let seat = self.seat;
        let before = self.cards[seat];
        let points = self.cards[seat].score(row, dice, throws_left);
        let after = self.cards[seat];
        self.begin_turn();
        let bonus = after.bonus().unwrap_or(0) > before.bonus().unwrap_or(0);
        let yatzy = (row == Row::Yatzy && points > 0) || after.extra() > before.extra();
        Ok(Outcome::Scored { seat, row, points, bonus, yatzy })
    }

    /// The first of those who have filled the fewest rows.
    fn next_seat(&self) -> usize {
        (0..self.cards.len()).min_by_key(|&seat| self.cards[seat].filled().len()).unwrap_or(0)
    }

    fn begin_turn(&mut self) {
        self.seat = self.next_seat();
        self.dice = None;
        self.held = Places::NONE;
        self.throws_left = Rules::THROWS + self.card().saved_throws();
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

    pub fn is_full(&self) -> bool {
        self.card().is_full()
    }

    pub fn is_over(&self) -> bool {
        self.is_full() && (self.is_signed || !self.has_real_dice)
    }

    pub fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    /// From 1. Equal totals share a place.
    pub fn place_of(&self, seat: usize) -> usize {
        1 + self.cards.iter().filter(|card| card.total() > self.cards[seat].total()).count()
    }

    /// The players of a rematch, in which the first turn passes on.
    pub fn players_for_rematch(&self) -> Vec<Player> {
        let mut players = self.players.clone();
        players.rotate_left(1);
        players
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn rename_player(&mut self, seat: usize, name: &str) {
        if let Some(player) = self.players.get_mut(seat) {
            name.clone_into(&mut player.name);
        }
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
