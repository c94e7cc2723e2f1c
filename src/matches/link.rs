//! A match, and the part of it that one link carries.

use super::log::Log;
use super::{Attempt, Deal};
use crate::records::{Day, MatchId, PersonId};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: MatchId,
    /// The day whose game it is. Everyone's links for that game lead to one match.
    pub day: Option<Day>,
    pub deal: Deal,
    /// In a link the sender's comes first.
    pub logs: Vec<(PersonId, Log)>,
}

impl Match {
    pub fn log(&self, person: PersonId) -> Option<&Log> {
        self.logs.iter().find(|(whose, _)| *whose == person).map(|(_, log)| log)
    }

    pub fn attempt(&self, person: PersonId) -> Option<Attempt> {
        self.log(person)?.attempt(&self.deal, person)
    }

    pub(super) fn merge(&mut self, person: PersonId, log: Log) {
        match self.logs.iter_mut().find(|(whose, _)| *whose == person) {
            Some((_, known)) => {
                let score = |log: &Log| log.attempt(&self.deal, person).map(|it| it.score());
                // A released challenge timed its clicks otherwise, so its game can be told in two ways.
                let is_retold = person.is_guest() && score(known) == score(&log);
                let was_forked = known.is_forked || log.is_forked;
                known.merge(log, &self.deal);
                known.is_forked &= was_forked || !is_retold;
            }
            None => self.logs.push((person, log)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: Match,
    /// Its sender joined the match by someone else's link.
    pub is_answer: bool,
}

impl Link {
    pub fn sender(&self) -> PersonId {
        self.game.logs[0].0
    }

    pub fn sender_name(&self) -> &str {
        self.game.logs[0].1.name()
    }
}
