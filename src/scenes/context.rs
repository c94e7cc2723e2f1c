//! What all scenes share.

use super::Scene;
use super::parts::toast::Toasts;
use super::yatzy::Solutions;
use crate::chance::Seeds;
use crate::records::{Day, Kind, Records, Settings, Standing, Timestamp, Unranked};
use crate::ui::host::{Abilities, Now};
use crate::words::{Language, Problem};

/// How the program was started.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub seed: Option<u64>,
    pub language: Option<Language>,
    pub system_language: Language,
    pub start: Option<Kind>,
    /// A share code to open.
    pub code: Option<String>,
    pub abilities: Abilities,
    pub entropy: u64,
    pub threads: usize,
}

/// A change of scene, made once the pass is over.
pub enum Route {
    Push(Box<dyn Scene>),
    /// Takes the place of any open game and dialogs, so that no game is ever open twice.
    Play(Box<dyn Scene>),
    Back,
    Home,
}

pub struct Context {
    pub records: Records,
    pub launch: Launch,
    pub now: Now,
    pub solutions: Solutions,
    pub toasts: Toasts,
    pub routes: Vec<Route>,
    seeds: [Seeds; 2],
}

impl Context {
    pub fn new(launch: Launch, records: Records) -> Self {
        let seed = launch.seed.unwrap_or(launch.entropy);
        Self {
            records,
            now: Now::default(),
            solutions: Solutions::new(launch.threads),
            toasts: Toasts::default(),
            routes: Vec::new(),
            seeds: [Seeds::for_mines(seed), Seeds::for_yatzy(seed)],
            launch,
        }
    }

    pub fn push(&mut self, scene: impl Scene + 'static) {
        self.routes.push(Route::Push(Box::new(scene)));
    }

    pub fn play(&mut self, scene: impl Scene + 'static) {
        self.routes.push(Route::Play(Box::new(scene)));
    }

    pub fn back(&mut self) {
        self.routes.push(Route::Back);
    }

    pub fn home(&mut self) {
        self.routes.push(Route::Home);
    }

    pub fn settings(&self) -> &Settings {
        self.records.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.records.set_settings(settings);
    }

    pub fn language(&self) -> Language {
        self.launch.language.or(self.settings().language).unwrap_or(self.launch.system_language)
    }

    pub fn timestamp(&self) -> Timestamp {
        Timestamp::from_unix_millis(self.now.unix)
    }

    pub fn today(&self) -> Day {
        self.timestamp().day(self.now.utc_offset)
    }

    /// The seed and the standing of the next ordinary game.
    pub fn deal(&mut self, kind: Kind) -> (u64, Standing) {
        let mut standing = self.records.new_standing();
        if self.launch.seed.is_some() {
            standing.unrank(Unranked::Seed);
        }
        (self.seeds[kind as usize].draw(), standing)
    }

    pub fn complain(&mut self, problem: &dyn Problem) {
        self.toasts.warn(problem.describe(self.language()));
    }
}
