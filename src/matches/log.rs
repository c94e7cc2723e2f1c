//! All that one person has done in a match, in the order in which it was sent.

use super::step::{Move, Step};
use super::{Attempt, Deal, step_code};
use crate::records::{Key, Marks, PersonId, Score, clipped_name};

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
        Attempt::untouched(deal, person, self.name()).after(&self.moves()?)
    }

    /// The longer log stands. Between two of one length, every device makes the same choice.
    pub fn rank(&self, deal: &Deal) -> (usize, Key) {
        (self.steps.len(), step_code::digest(deal, &self.steps))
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
            // The click, and the time after it.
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
