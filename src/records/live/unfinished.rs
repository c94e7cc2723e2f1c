//! Keeping games for Continue, and giving them up.

use super::Records;
use crate::records::format::event::{Event, EventKind};
use crate::records::format::notes::Note;
use crate::records::format::unfinished::Unfinished;
use crate::records::store::Task;
use crate::records::{DailyResult, GameKind, Name, Play, Slot, Timestamp, Unranked};

impl Records {
    pub fn unfinished(&self, kind: GameKind, slot: Slot) -> Option<&Play> {
        self.current().in_slot(kind, slot)
    }

    /// Keeps a game for Continue, and returns the revision that its next save must have. A move
    /// on a game that another copy has played on since is dropped.
    pub fn keep(&mut self, mut play: Play) -> u64 {
        let Some(kept) = self.ledger.unfinished.get(play.id()).cloned() else {
            play.info_mut().people = self.people_of(&play);
            let progress = play.move_count() as u64;
            return self.save(play, progress);
        };
        if kept.play.revision() != play.revision() && !play.extends(&kept.play) {
            for reason in &play.info().unranked {
                self.unrank(play.id(), reason.clone());
            }
            return play.revision();
        }
        let is_nameless = |play: &Play| play.names().iter().all(Name::is_placeholder);
        play.info_mut().people = if is_nameless(&kept.play) && !is_nameless(&play) {
            self.people_of(&play)
        } else {
            kept.play.info().people.clone()
        };
        play.info_mut().take_reasons(kept.play.info());
        let steps = play.move_count().abs_diff(kept.play.move_count()) as u64;
        self.save(play, kept.progress + steps)
    }

    fn save(&mut self, mut play: Play, progress: u64) -> u64 {
        // 53 bits, which any program's JSON keeps whole.
        let revision = self.ids.next_u64() >> 11 | 1;
        play.set_revision(revision);
        self.put(play, progress);
        revision
    }

    fn put(&mut self, play: Play, progress: u64) {
        let save = Unfinished { play, progress, clock: self.ledger.unfinished.next_clock() };
        self.queue(Task::Add(save.event()));
        self.ledger.unfinished.take(save);
        self.refresh();
    }

    pub fn unrank(&mut self, id: &str, reason: Unranked) {
        let kept = self.ledger.unfinished.get(id);
        if let Some(mut save) = kept.filter(|save| !save.play.info().has(&reason)).cloned() {
            save.play.info_mut().unrank(reason);
            self.put(save.play, save.progress);
        }
    }

    /// Ends an unfinished game. Minesweeper is recorded as abandoned, if anything was dug.
    pub fn give_up(&mut self, id: &str, now: Timestamp) {
        let Some(save) = self.ledger.unfinished.get(id).cloned() else {
            return;
        };
        let play = &save.play;
        if play.can_be_abandoned() {
            self.finish(play, now);
        } else if let Some(day) = play.info().daily.filter(|_| play.is_started()) {
            self.add_note(Note::Daily(DailyResult {
                day,
                game: play.kind(),
                finished: now,
                result: None,
                helped: play.info().was_helped(),
                abandoned: true,
                is_late: play.info().has(&Unranked::Late),
            }));
        }
        self.close(&save);
    }

    /// Ends an unfinished game, and records nothing of it.
    pub fn discard(&mut self, id: &str) {
        if let Some(save) = self.ledger.unfinished.get(id).cloned() {
            self.close(&save);
        }
    }

    fn close(&mut self, save: &Unfinished) {
        let kind = EventKind::GivenUp;
        self.add(vec![Event { kind, key: save.key(), number: save.progress, body: String::new() }]);
    }
}
