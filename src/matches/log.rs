//! All that one person has done in a match, in the order in which it was sent.

use super::{Attempt, Deal};
use crate::hunt;
use crate::mines::Square;
use crate::records::{Key, Marks, PersonId, Score, clipped_name};
use crate::yatzy::{Places, Row};

/// A move of any game, with as little as tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The square tells the rest: a number is chorded, a flag is taken away, a mine is flagged and
    /// any other is dug. A wrong click digs a mine, or flags a safe square.
    Click {
        square: Square,
        is_wrong: bool,
        wait: Wait,
    },
    /// The exact time, after the last click.
    Time(u32),
    /// This person's game is won by flags if the deal's is not, and the other way round.
    OtherWin,
    /// Holds these dice and throws the others. A turn's first throw goes without saying.
    Throw(Places),
    /// With the dice that are held, where only they count.
    Score(Row, Places),
    Hunt(hunt::Action),
}

/// The time since the last click, roughly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait(pub usize);

impl Wait {
    /// Frozen.
    pub const MILLIS: [u32; 8] = [0, 150, 350, 700, 1_400, 3_000, 8_000, 25_000];

    /// What is left over goes to the next wait, so the errors do not add up.
    pub fn at_most(millis: u32) -> Self {
        Self(Self::MILLIS.iter().rposition(|&wait| wait <= millis).unwrap_or(0))
    }

    pub fn millis(self) -> u32 {
        Self::MILLIS[self.0]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    /// Takes back the last move that stands.
    TakeBack,
    Name(String),
    Hint,
    Undo,
    /// The deal was known before this attempt.
    Practice,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub steps: Vec<Step>,
    /// Another log of this person went another way, as from a cloned phone.
    pub is_forked: bool,
}

impl Log {
    pub fn name(&self) -> &str {
        let mut names = self.steps.iter().filter_map(|step| match step {
            Step::Name(name) => Some(name.as_str()),
            _ => None,
        });
        names.next_back().unwrap_or("")
    }

    /// The moves that have not been taken back. `None` if more were taken back than were made.
    fn moves(&self) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for step in &self.steps {
            match step {
                Step::Move(made) => moves.push(*made),
                Step::TakeBack => _ = moves.pop()?,
                Step::Name(_) | Step::Hint | Step::Undo | Step::Practice => {}
            }
        }
        Some(moves)
    }

    pub fn marks(&self) -> Marks {
        // Only a scoring can be taken back for free, and only if nothing has followed it.
        let takes_back_more = self.steps.windows(2).any(|pair| {
            pair[1] == Step::TakeBack && !matches!(pair[0], Step::Move(Move::Score(..)))
        });
        Marks {
            hint: self.steps.contains(&Step::Hint),
            undo: self.steps.contains(&Step::Undo) || takes_back_more,
            practice: self.steps.contains(&Step::Practice),
            forked: self.is_forked,
        }
    }

    /// Plays the moves, so a result is worked out and never read. `None` if they are impossible.
    pub fn attempt(&self, deal: &Deal, person: PersonId) -> Option<Attempt> {
        deal.untouched(person, self.name()).after(&self.moves()?)
    }

    /// The longer log stands. Between two of one length, every device makes the same choice.
    pub fn rank(&self, deal: &Deal) -> (usize, Key) {
        (self.steps.len(), super::code::digest(deal, &self.steps))
    }

    pub fn merge(&mut self, other: Self, deal: &Deal) {
        let agree = self.steps.starts_with(&other.steps) || other.steps.starts_with(&self.steps);
        let is_forked = self.is_forked || other.is_forked || !agree;
        if other.rank(deal) > self.rank(deal) {
            *self = other;
        }
        self.is_forked = is_forked;
    }

    pub fn rename(&mut self, name: &str) {
        let name = clipped_name(name);
        if !name.is_empty() && name != self.name() {
            self.steps.push(Step::Name(name));
        }
    }

    /// Adds the steps that lead to `attempt`. It returns false, and adds none, if no undo could
    /// lead there: a result is final, but for the click that lost a game.
    pub fn follow(
        &mut self,
        deal: &Deal,
        person: PersonId,
        attempt: &Attempt,
        marks: Marks,
    ) -> bool {
        let made = self.moves().unwrap_or_default();
        let wanted = attempt.moves(deal);
        let shared = made.iter().zip(&wanted).take_while(|(made, wanted)| made == wanted).count();
        let taken_back = made.len() - shared;
        let may_take_back = match self.attempt(deal, person).map(|so_far| so_far.score()) {
            Some(Score::Lost) if matches!(attempt, Attempt::Mines(_)) => 2,
            Some(Score::Unfinished) if matches!(attempt, Attempt::Yatzy(_) | Attempt::Hunt(_)) => {
                made.len()
            }
            _ => 0,
        };
        if taken_back > may_take_back {
            return false;
        }
        let mut longer = self.clone();
        let new_marks =
            [(marks.hint, Step::Hint), (marks.undo, Step::Undo), (marks.practice, Step::Practice)];
        longer.steps.extend(std::iter::repeat_n(Step::TakeBack, taken_back));
        longer.steps.extend(wanted[shared..].iter().copied().map(Step::Move));
        for (is_so, mark) in new_marks {
            if is_so && !longer.steps.contains(&mark) {
                longer.steps.push(mark);
            }
        }
        let is_true = longer.attempt(deal, person).is_some_and(|it| it.score() == attempt.score());
        if is_true {
            *self = longer;
        }
        is_true
    }
}
