//! What all scenes share.

use super::parts::toast::Toasts;
use super::storage_risk::Durability;
use super::{Launch, Message, Scene};
use crate::chance::Seeds;
use crate::mines::Pattern;
use crate::records::{Day, GameInfo, GameKind, Records, Settings, Timestamp, Unranked};
use crate::session::{Moment, Solutions};
use crate::ui::host::Now;
use crate::words::{Language, Problem, Text};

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
    pub durability: Durability,
    pub routes: Vec<Route>,
    /// Delivered once the routes have been followed.
    pub messages: Vec<Message>,
    mines_seeds: Seeds,
    yatzy_seeds: Seeds,
}

impl Context {
    pub fn new(launch: Launch, records: Records) -> Self {
        let seed = launch.seed.unwrap_or(launch.entropy);
        Self {
            records,
            now: Now::default(),
            solutions: Solutions::new(launch.threads),
            toasts: Toasts::default(),
            durability: Durability::default(),
            routes: Vec::new(),
            messages: Vec::new(),
            mines_seeds: Seeds::for_mines(seed),
            yatzy_seeds: Seeds::for_yatzy(seed),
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

    pub fn send(&mut self, message: Message) {
        self.messages.push(message);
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

    pub fn moment(&self) -> Moment {
        Moment { steady: self.now.steady, time: self.timestamp() }
    }

    pub fn today(&self) -> Day {
        self.timestamp().day(self.now.utc_offset)
    }

    /// The name that was last given, or else a stand-in.
    pub fn own_name(&self) -> String {
        Some(self.settings().name.clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| self.language().player_numbered(1))
    }

    pub fn due_patterns(&self) -> Vec<Pattern> {
        self.records.journal().due_patterns(self.today(), self.now.utc_offset)
    }

    /// The seed and the id of the next ordinary game.
    pub fn deal(&mut self, kind: GameKind) -> (u64, GameInfo) {
        let mut info = self.records.new_info();
        if self.launch.seed.is_some() {
            info.unrank(Unranked::Seed);
        }
        let seed = match kind {
            GameKind::Mines => self.mines_seeds.draw(),
            GameKind::Yatzy => self.yatzy_seeds.draw(),
        };
        (seed, info)
    }

    pub fn tell(&mut self, text: Text) {
        self.toasts.tell(self.language().text(text).to_owned());
    }

    pub fn warn(&mut self, text: Text) {
        self.toasts.warn(self.language().text(text).to_owned());
    }

    pub fn complain(&mut self, problem: &dyn Problem) {
        self.toasts.warn(problem.describe(self.language()));
    }
}
