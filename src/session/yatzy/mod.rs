//! A game of Yatzy under way.

mod scorepad;

use super::{Elsewhere, Moment, Solutions, look_elsewhere, make_room, unrank};
use crate::job::Job;
use crate::records::{GameKind, Play, Records, Unranked, YatzyPlay};
use crate::yatzy::{
    Action, Advice, Choice, Counts, Dice, Die, Game, MatchHint, Move, Outcome, Places, Refusal,
    Row, RowSet, Situation, computer_move,
};

/// A longer think than this is recorded as this long.
const LONGEST_MOVE_MILLIS: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Throw,
    Hold(Places),
    Score(Row),
    Hint,
    /// Takes back the last scoring by a person, and all since. On a scorepad, the last die or move.
    Undo,
    /// With real dice: the next die of a throw.
    Enter(Die),
    Write {
        seat: usize,
        row: Row,
        points: Option<u16>,
    },
    /// With real dice: whether the player in turn enters each throw.
    EnterThrows(bool),
    Sign,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// With the game as the move left it.
    Moved {
        outcome: Outcome,
        game: Box<Game>,
    },
    /// The hint is ready in [`YatzySession::advice`].
    Hinted,
    Undone,
    /// The game is over and recorded.
    Ended,
    /// Another copy has played on, and this is now its game.
    CaughtUp,
    EndedElsewhere,
}

/// What an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undoing {
    pub seat: usize,
    /// A person has thrown since, and so has seen dice that will come again.
    pub unranks: bool,
}

/// What the solver says of a throw.
struct Verdict {
    /// Best first.
    choices: Vec<Advice>,
    for_match: Option<MatchHint>,
}

/// What holds until the dice change.
#[derive(Default)]
struct Coaching {
    wants_hint: bool,
    has_hinted: bool,
    advice: Option<Job<Verdict>>,
}

pub struct YatzySession {
    play: YatzyPlay,
    moved_at: Option<u64>,
    coaching: Coaching,
    /// The computer's next move.
    thinking: Option<Job<Option<Action>>>,
    /// How long a computer waits before each move.
    pub computer_pause_millis: u64,
    /// The advice is wanted for every throw, to colour the rows by.
    pub shows_worth: bool,
}

impl YatzySession {
    pub fn start(play: YatzyPlay, records: &mut Records, now: Moment) -> Self {
        make_room(GameKind::Yatzy, &play.info, records, now);
        let mut session = Self::resume(play);
        session.save(records);
        session
    }

    pub fn resume(play: YatzyPlay) -> Self {
        Self {
            play,
            moved_at: None,
            coaching: Coaching::default(),
            thinking: None,
            computer_pause_millis: 0,
            shows_worth: false,
        }
    }

    pub fn play(&self) -> &YatzyPlay {
        &self.play
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    /// Gives the first seat the player's name, unless another copy has moved meanwhile.
    pub fn take_my_name(&mut self, records: &mut Records) {
        let stored = records.current().find(&self.play.info.id);
        if stored.is_some_and(|it| it.revision() == self.play.revision) {
            self.play.game.rename_player(0, records.my_name());
            self.save(records);
        }
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.game().is_over() && self.game().player().computer.is_none()
    }

    fn is_computers_turn(&self) -> bool {
        !self.game().is_over() && self.game().player().computer.is_some()
    }

    pub fn wants_hint(&self) -> bool {
        self.coaching.wants_hint
    }

    /// The solver's choices, best first, once they have been wanted and worked out.
    pub fn advice(&self) -> &[Advice] {
        self.coaching.advice.as_ref().and_then(Job::result).map_or(&[], |verdict| &verdict.choices)
    }

    /// The best choice, once a hint has been asked for.
    pub fn advised(&self) -> Option<Choice> {
        self.advice().first().filter(|_| self.wants_hint()).map(|best| best.choice)
    }

    /// The dice that a row would count now.
    pub fn dice_to_score(&self) -> Option<Counts> {
        let game = self.game();
        if !game.has_real_dice() {
            game.scoring_dice()
        } else if self.play.entered.is_empty() {
            game.dice().map(Dice::counts)
        } else {
            self.tapped_in().map(Dice::counts)
        }
    }

    /// `None` while there are no dice to score.
    pub fn legal_rows(&self) -> Option<RowSet> {
        Some(self.game().rules().legal_rows(self.game().card().filled(), self.dice_to_score()?))
    }

    pub fn match_hint(&self) -> Option<MatchHint> {
        self.coaching.advice.as_ref()?.result()?.for_match
    }

    /// Whether nothing more happens until the solver has done its work.
    pub fn waits_for_solver(&self) -> bool {
        self.is_computers_turn() || (self.coaching.wants_hint && self.advice().is_empty())
    }

    /// When the computer in turn makes its next move.
    pub fn computer_due(&self) -> Option<u64> {
        self.is_computers_turn().then_some(self.moved_at? + self.computer_pause_millis)
    }

    pub fn undoing(&self) -> Option<Undoing> {
        let game = self.game();
        if game.is_over() {
            return None;
        }
        if game.has_real_dice() {
            let has_entries = !self.play.entered.is_empty() || !game.moves().is_empty();
            return has_entries.then_some(Undoing { seat: game.seat(), unranks: false });
        }
        let (_, seat) = game.last_scoring_by_person()?;
        // Only computers have scored since, so only the player in turn can be a person who threw.
        let unranks = self.is_persons_turn() && game.dice().is_some();
        Some(Undoing { seat, unranks })
    }

    /// Runs one slice of long work. Returns whether there was any; if so, [`Self::tick`] is due.
    pub fn work(&mut self) -> bool {
        self.thinking.as_mut().is_some_and(Job::advance)
            || self.coaching.advice.as_mut().is_some_and(Job::advance)
    }

    /// A command that is refused changes nothing. [`Self::tick`] lets the computers follow it.
    pub fn obey(
        &mut self,
        command: Command,
        records: &mut Records,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let action = match command {
            Command::Undo if !self.game().has_real_dice() => {
                return Ok(Vec::from_iter(self.undo(records)));
            }
            _ if self.game().is_over() => return Err(Refusal::GameOver),
            _ if self.is_computers_turn() => return Err(Refusal::NotInTurn),
            Command::Hint => {
                self.game().dice().ok_or(Refusal::NotThrown)?;
                self.coaching.wants_hint = true;
                self.coaching.has_hinted = false;
                unrank(&mut self.play.info, Unranked::Hint, records);
                return Ok(Vec::new());
            }
            Command::Undo => return Ok(self.take_back_entry(records)),
            Command::Enter(die) => return self.enter(die, records, now),
            Command::EnterThrows(is_on) => {
                let seat = self.game().seat() as u8;
                self.play.entering_throws.retain(|&other| other != seat);
                self.play.entering_throws.extend(is_on.then_some(seat));
                self.play.entered.clear();
                self.save(records);
                return Ok(Vec::new());
            }
            Command::Write { seat, row, points } => {
                return self.write(seat, row, points, records, now);
            }
            Command::Sign => Action::Sign,
            Command::Throw => self.game().throw(),
            Command::Hold(places) => Action::Hold(places),
            Command::Score(row) if self.game().has_real_dice() => {
                return self.score_real_dice(row, records, now);
            }
            Command::Score(row) => Action::Score(row),
        };
        self.make_move(action, records, now)
    }

    /// Follows the clock, finished work and other copies.
    pub fn tick(
        &mut self,
        records: &mut Records,
        solutions: &mut Solutions,
        now: Moment,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        if self.game().is_over() {
            return events;
        }
        match look_elsewhere(&mut self.play.info, self.play.revision, records) {
            Elsewhere::Unchanged => {}
            Elsewhere::Ended => return vec![Event::EndedElsewhere],
            Elsewhere::Saved(play) => {
                if let Play::Yatzy(play) = *play {
                    self.play = play;
                    self.forget_turn();
                    events.push(Event::CaughtUp);
                }
            }
        }
        while let Some(action) = self.next_computer_move(solutions, now)
            && let Ok(made) = self.make_move(action, records, now)
        {
            events.extend(made);
        }
        events.extend(self.consult_solver(records, solutions));
        events
    }

    fn next_computer_move(&mut self, solutions: &mut Solutions, now: Moment) -> Option<Action> {
        let game = &self.play.game;
        if game.players().iter().all(|player| player.computer.is_none()) {
            return None;
        }
        // Asked for from the start, so that the first computer need not wait for it.
        let solution = solutions.get(game.rules()).ok()?;
        if !self.is_computers_turn() {
            return None;
        }
        let skill = game.player().computer?;
        let job = self.thinking.get_or_insert_with(|| {
            let game = game.clone();
            Job::eager(async move { computer_move(skill, &game, &solution).await })
        });
        let due = *self.moved_at.get_or_insert(now.steady) + self.computer_pause_millis;
        if now.steady < due { None } else { *job.result()? }
    }

    fn consult_solver(
        &mut self,
        records: &mut Records,
        solutions: &mut Solutions,
    ) -> Option<Event> {
        // Asked for from the start, so that the first hint need not wait for it.
        let solution = solutions.get(self.game().rules()).ok()?;
        let wants_advice = self.shows_worth || self.coaching.wants_hint;
        if !wants_advice || !self.is_persons_turn() {
            return None;
        }
        let situation = Situation::of(self.game())?;
        let job = self.coaching.advice.get_or_insert_with(|| {
            let game = self.play.game.clone();
            Job::eager(async move {
                let choices = solution.advise(&situation).await;
                let for_match = MatchHint::beside(choices[0].choice, &game, &solution).await;
                Verdict { choices, for_match }
            })
        });
        job.result()?;
        if self.shows_worth {
            unrank(&mut self.play.info, Unranked::TrueWorth, records);
        }
        let is_new_hint = self.coaching.wants_hint && !self.coaching.has_hinted;
        self.coaching.has_hinted |= is_new_hint;
        is_new_hint.then_some(Event::Hinted)
    }

    fn make_move(
        &mut self,
        action: Action,
        records: &mut Records,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let game = &mut self.play.game;
        let waited = now.steady.saturating_sub(self.moved_at.unwrap_or(now.steady));
        let last_at = game.moves().last().map_or(0, |last| last.at);
        let at = last_at.saturating_add(waited.min(LONGEST_MOVE_MILLIS) as u32);
        let turn = (game.seat(), game.card().open());
        let outcome = game.play(Move { action, at })?;
        // Correcting a cell leaves the dice that are being entered.
        if outcome != Outcome::Written || turn != (game.seat(), game.card().open()) {
            self.play.entered.clear();
        }
        let mut events = vec![Event::Moved { outcome, game: game.clone().into() }];
        self.moved_at = Some(now.steady);
        self.thinking = None;
        if outcome != Outcome::Held {
            self.forget_turn();
        }
        if self.game().is_over() {
            super::record_ending(&Play::Yatzy(self.play.clone()), records, now);
            events.push(Event::Ended);
        } else {
            self.save(records);
        }
        Ok(events)
    }

    fn undo(&mut self, records: &mut Records) -> Option<Event> {
        let undoing = self.undoing()?;
        let (index, _) = self.game().last_scoring_by_person()?;
        if undoing.unranks {
            self.play.info.unrank(Unranked::Undo);
        }
        self.play.game = self.game().rewound(index);
        self.forget_turn();
        self.save(records);
        Some(Event::Undone)
    }

    fn forget_turn(&mut self) {
        self.coaching = Coaching::default();
        self.thinking = None;
    }

    fn save(&mut self, records: &mut Records) {
        self.play.revision = records.keep(Play::Yatzy(self.play.clone()));
    }
}
