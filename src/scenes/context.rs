//! What all scenes share.

use super::mines::any_board::Desk;
use super::parts::toast::Toasts;
use super::records::Rewards;
use super::storage_risk::Durability;
use super::{Launch, Scene};
use crate::job::Job;
use crate::mines::Pattern;
use crate::records::{Day, GameKind, Records, Settings, Timestamp};
use crate::session::{Dealer, Moment, Solutions};
use crate::ui::Ui;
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

pub type Deferred = Box<dyn FnOnce(&mut Ui, &mut Context)>;

/// What is done with a deal once it has been made.
type Dealt = Box<dyn FnOnce(&mut Context)>;

pub struct Context {
    pub records: Records,
    pub launch: Launch,
    pub now: Now,
    pub any_board: Desk,
    pub solutions: Solutions,
    pub toasts: Toasts,
    pub durability: Durability,
    /// The system asks for no animation.
    pub reduces_motion: bool,
    pub routes: Vec<Route>,
    pub dealer: Dealer,
    /// What had been earned when the player was last told. `None` until the history has been read.
    pub rewards: Option<Rewards>,
    pub waiting_for_records: Vec<Deferred>,
    dealing: Option<Job<Dealt>>,
}

impl Context {
    pub fn new(launch: Launch, records: Records) -> Self {
        Self {
            records,
            now: Now::default(),
            any_board: Desk::default(),
            solutions: Solutions::new(launch.threads),
            toasts: Toasts::default(),
            durability: Durability::default(),
            reduces_motion: false,
            routes: Vec::new(),
            dealer: Dealer::new(launch.seed, launch.entropy),
            rewards: None,
            waiting_for_records: Vec::new(),
            dealing: None,
            launch,
        }
    }

    pub fn push(&mut self, scene: impl Scene + 'static) {
        self.push_boxed(Box::new(scene));
    }

    pub fn push_boxed(&mut self, scene: Box<dyn Scene>) {
        self.routes.push(Route::Push(scene));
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

    /// For what needs the whole history, which arrives a moment after the start.
    pub fn once_records_are_read(&mut self, action: impl FnOnce(&mut Ui, &mut Self) + 'static) {
        self.waiting_for_records.push(Box::new(action));
    }

    /// Makes a deal in slices while the screen stays as it is. A quick one is used at once.
    pub fn once_dealt<T: 'static>(
        &mut self,
        work: impl Future<Output = T> + 'static,
        then: impl FnOnce(&mut Self, T) + 'static,
    ) {
        self.dealing = Some(Job::eager(async {
            let deal = work.await;
            Box::new(|cx: &mut Self| then(cx, deal)) as Dealt
        }));
        self.use_finished_deal();
    }

    /// Runs one slice of a deal. Returns whether there was any.
    pub fn deal_on(&mut self) -> bool {
        self.dealing.as_mut().is_some_and(Job::advance)
    }

    pub fn use_finished_deal(&mut self) {
        if let Some(Job::Done(then)) = self.dealing.take_if(|job| job.result().is_some()) {
            then(self);
        }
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

    /// The name of this device's person, or else a stand-in.
    pub fn own_name(&self) -> String {
        let name = self.records.my_name();
        if name.is_empty() { self.language().player_numbered(1) } else { name.to_owned() }
    }

    /// Whether a game of this kind that begins now is the player's first, and is to be guided.
    pub fn is_new_to(&self, kind: GameKind) -> bool {
        let mut unfinished = self.records.current().unfinished.iter();
        !self.launch.skips_guides
            && self.records.has_been_read()
            && !unfinished.any(|play| play.kind() == kind && play.is_started())
            && !self.records.history().every_game().any(|entry| entry.kind() == kind)
    }

    pub fn due_patterns(&self) -> Vec<Pattern> {
        self.records.journal().due_patterns(self.today(), self.now.utc_offset)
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
