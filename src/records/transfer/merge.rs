//! Taking in what other records know. The history comes out the same in whichever order they come.

use crate::records::HouseRules;
use crate::records::model::Archive;
use crate::records::{Current, Entry, History, Settings, Unranked};
use crate::words::{Language, Text};
use std::collections::hash_map::Entry as Place;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// Far below what an export may list, so that imports cannot make one unreadable.
const MOST_HOUSE_RULES: usize = 100;

/// What an import brought and changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u32,
    /// Known games that now have another ending.
    pub endings: u32,
    /// Known games that now have another name.
    pub names: u32,
    pub daily: u32,
    pub unfinished: u32,
    /// Unfinished games that were not taken, since one of the player's is in their place.
    pub unfinished_left_out: u32,
    pub settings: bool,
    pub house_rules: u32,
}

impl Imported {
    pub fn describe(&self, language: Language) -> String {
        let others = [
            (self.endings, language.imported_endings(self.endings)),
            (self.names, language.imported_names(self.names)),
            (self.daily, language.imported_daily(self.daily)),
            (self.unfinished, language.imported_unfinished(self.unfinished)),
            (self.unfinished_left_out, language.imported_left_out(self.unfinished_left_out)),
            (self.house_rules, language.imported_house_rules(self.house_rules)),
            (self.settings.into(), language.text(Text::ImportedSettings).to_owned()),
        ];
        let mut sentences = vec![language.imported_games(self.added)];
        sentences.extend(others.into_iter().filter(|(count, _)| *count > 0).map(|(_, it)| it));
        sentences.join(" ")
    }
}

/// For each origin, the archive that goes furthest and the history that it came with.
struct Archives<'a> {
    by_origin: HashMap<&'a str, (&'a Archive, Side)>,
    /// The ids of each history's games that its own archives do not count.
    our_uncounted: HashSet<&'a str>,
    their_uncounted: HashSet<&'a str>,
}

#[derive(Clone, Copy)]
enum Side {
    Ours,
    Theirs,
}

impl<'a> Archives<'a> {
    fn of(ours: &'a History, theirs: &'a History) -> Self {
        let mut by_origin: HashMap<&str, _> =
            ours.archives.iter().map(|archive| (&*archive.origin, (archive, Side::Ours))).collect();
        for archive in &theirs.archives {
            if by_origin.get(&*archive.origin).is_none_or(|(ours, _)| archive.goes_beyond(ours)) {
                by_origin.insert(&archive.origin, (archive, Side::Theirs));
            }
        }
        // Only a game that an archive seems to hold needs looking up.
        let uncounted = |history: &'a History| {
            let seems_held = |game: &&Arc<Entry>| history.archives.iter().any(|it| it.holds(game));
            history.games.iter().filter(seems_held).map(|game| game.id()).collect()
        };
        Self { by_origin, our_uncounted: uncounted(ours), their_uncounted: uncounted(theirs) }
    }

    /// An archive knows its games only by their numbers and times, so its own history is asked too.
    fn count(&self, game: &Entry) -> bool {
        self.by_origin.get(&*game.origin).is_some_and(|&(archive, side)| {
            let uncounted = match side {
                Side::Ours => &self.our_uncounted,
                Side::Theirs => &self.their_uncounted,
            };
            archive.holds(game) && !uncounted.contains(game.id())
        })
    }
}

struct MergedGame {
    entry: Arc<Entry>,
    /// It is in an archive's totals, and is kept only for its place in a list.
    is_archived: bool,
}

impl History {
    /// Takes in all that `other` knows and this does not. The caller counts what was added.
    pub(in crate::records) fn merge(&mut self, other: &Self) -> Imported {
        let mut imported = Imported::default();
        if other.every_game().next().is_some() || !other.archives.is_empty() {
            self.merge_games(other, &mut imported);
        }
        for result in &other.daily {
            imported.daily += u32::from(self.add_daily(result.clone()));
        }
        for game in &other.unknown_games {
            if !self.unknown_games.contains(game) {
                self.unknown_games.push(game.clone());
            }
        }
        self.unknown.take_in(&other.unknown);
        imported
    }

    fn merge_games(&mut self, other: &Self, imported: &mut Imported) {
        let archives = Archives::of(self, other);
        let mut merged: Vec<MergedGame> = Vec::new();
        let mut places: HashMap<&str, usize> = HashMap::with_capacity(self.games.len());
        let lists = [
            (&self.older_best, true),
            (&self.games, false),
            (&other.older_best, true),
            (&other.games, false),
        ];
        for (games, are_archived) in lists {
            for entry in games {
                let is_archived = are_archived || archives.count(entry);
                match places.entry(entry.id()) {
                    Place::Vacant(place) => {
                        place.insert(merged.len());
                        merged.push(MergedGame { entry: entry.clone(), is_archived });
                    }
                    Place::Occupied(place) => {
                        let known = &mut merged[*place.get()];
                        known.is_archived |= is_archived;
                        known.take_in(entry, imported);
                    }
                }
            }
        }
        self.archives =
            archives.by_origin.into_values().map(|(archive, _)| archive.clone()).collect();
        self.older_best.clear();
        self.games.clear();
        for MergedGame { entry, is_archived } in merged {
            if is_archived {
                self.older_best.push(entry);
            } else {
                self.games.push(entry);
            }
        }
        self.sort();
    }

    /// The games and daily results that, merged into `earlier`, give this history.
    pub(in crate::records) fn changes_since(&self, earlier: &Self) -> Self {
        let same: HashSet<*const Entry> = earlier.every_game().map(std::ptr::from_ref).collect();
        let changed = |games: &[Arc<Entry>]| {
            games.iter().filter(|game| !same.contains(&Arc::as_ptr(game))).cloned().collect()
        };
        let daily =
            self.daily.iter().filter(|it| earlier.daily_result(it.day, it.game) != Some(it));
        Self {
            origin: self.origin.clone(),
            games: changed(&self.games),
            older_best: changed(&self.older_best),
            daily: daily.cloned().collect(),
            ..Self::default()
        }
    }
}

impl MergedGame {
    fn take_in(&mut self, other: &Entry, imported: &mut Imported) {
        let joined = self.entry.joined(other);
        if joined.finished != self.entry.finished {
            imported.endings += 1;
        } else if joined.names() != self.entry.names() {
            imported.names += 1;
        }
        if joined != *self.entry {
            self.entry = Arc::new(joined);
        }
    }
}

impl Current {
    /// Takes from an export only what replaces nothing of the player's.
    pub(in crate::records) fn take_from(
        &mut self,
        other: &Self,
        history: &History,
        imported: &mut Imported,
    ) {
        // Which game is open is no choice of the player's, and does not travel.
        let on_screen = self.settings.on_screen;
        let theirs = Settings { on_screen, ..other.settings.clone() };
        if self.settings == (Settings { on_screen, ..Settings::default() })
            && theirs != self.settings
        {
            self.settings = theirs;
            imported.settings = true;
        }
        for theirs in &other.settings.house_rules {
            let is_taken =
                |ours: &HouseRules| ours.name == theirs.name || ours.rules == theirs.rules;
            let kept = &self.settings.house_rules;
            if kept.len() < MOST_HOUSE_RULES && !kept.iter().any(is_taken) {
                self.settings.house_rules.push(theirs.clone());
                imported.house_rules += 1;
            }
        }
        let ours = self.clone();
        for play in other.unfinished.iter().filter(|play| history.find(play.id()).is_none()) {
            let mut play = play.clone();
            play.info_mut().unrank(Unranked::Exported);
            let in_slot = ours.in_slot(play.kind(), play.info().slot());
            match ours.find(play.id()) {
                Some(known) if play.extends(known) => play.info_mut().take_reasons(known.info()),
                Some(_) => continue,
                None if in_slot.is_some_and(|known| known.is_started()) || self.is_crowded() => {
                    imported.unfinished_left_out += u32::from(play.is_started());
                    continue;
                }
                None => {}
            }
            imported.unfinished += 1;
            self.put(play);
        }
        self.journal.take_in(&other.journal);
        imported.unfinished_left_out += other.unknown_games.len() as u32;
        self.unknown.take_in(&other.unknown);
    }
}
