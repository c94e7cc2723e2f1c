//! One case's device, and what is done alike with a game of any kind.

use crate::covering::Case;
use crate::driver::{DESKTOP, Driver, PHONE, launch};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::matches::{Attempt, Deal, Link, Log, Match};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{Entry, GameKind, Marks, MatchId, PersonId, Play, Unranked};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Event, Key, Request};
use pipsweeper::internals::words::{Named, Text};

pub struct Sitting<'a> {
    pub case: &'a Case,
    pub driver: Driver,
    pub chance: Chance,
    /// The game's id.
    pub id: String,
    /// Why the game should be in no best list.
    pub unranked: Vec<Unranked>,
}

fn device(is_phone: bool, entropy: u64) -> Driver {
    let launch = Launch { entropy, ..launch(is_phone) };
    Driver::new(if is_phone { PHONE } else { DESKTOP }, launch, MemoryStorage::default())
}

impl<'a> Sitting<'a> {
    pub fn new(case: &'a Case) -> Self {
        let mut driver = device(case.is("device", "phone"), case.seed >> 1);
        driver.set(|settings| settings.animation = false);
        let chance = Chance::new(case.seed);
        Self { case, driver, chance, id: String::new(), unranked: Vec::new() }
    }

    /// A friend's device, with the default settings.
    pub fn other_device(&mut self) -> Driver {
        device(false, self.chance.next_u64() >> 1)
    }

    /// Joins a match that a friend has played.
    pub fn join(&mut self, deal: Deal, theirs: &Attempt) {
        let friend = PersonId::of_number(7);
        let mut log = Log::default();
        log.rename("Bo");
        assert!(log.follow(&deal, friend, theirs, Marks::default()));
        let game = Match { id: MatchId::of_number(1), day: None, deal, logs: vec![(friend, log)] };
        self.driver.paste(&Link { game, is_answer: false }.code().unwrap());
        self.driver.wait(10_000);
    }

    /// Copies the link that Send has led to. Returns it, and the sender's game as it tells it.
    pub fn sent(&mut self) -> (String, Attempt) {
        // The name is left as it is.
        if self.driver.has(Text::CommonOk) {
            self.driver.follow(&[Text::CommonOk]);
        }
        let text = self.driver.copy();
        let link = Link::read(&text).unwrap();
        let marks = link.game.log(link.sender()).unwrap().marks();
        let has = |reason| self.unranked.contains(&reason);
        assert_eq!(marks.hint, has(Unranked::Hint) || has(Unranked::TrueWorth));
        assert_eq!((marks.undo, marks.practice), (has(Unranked::Undo), has(Unranked::Retry)));
        assert!(!marks.forked);
        (text, link.game.attempt(link.sender()).unwrap())
    }

    pub fn unfinished(&mut self) -> Option<Play> {
        self.driver.records().current().find(&self.id).cloned()
    }

    pub fn entry(&mut self) -> Entry {
        Entry::clone(self.driver.records().history().find(&self.id).expect("a finished game"))
    }

    /// Takes the game that has just been opened for the case's own.
    pub fn adopt(&mut self, kind: GameKind) {
        let play = self.driver.records().current().last_played(kind).expect("an open game");
        self.id = play.id().to_owned();
    }

    /// Kills the program, and starts it again.
    pub fn restart(&mut self) {
        let now = self.driver.now;
        let stand_in = device(false, 0);
        self.driver = std::mem::replace(&mut self.driver, stand_in).restarted();
        self.driver.now = now;
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.driver.go_home();
        self.driver.follow(&[Text::SettingsTitle, Text::RecordsExport]);
        self.saved_file()
    }

    pub fn saved_file(&mut self) -> Vec<u8> {
        let saved = self.driver.requests.drain(..).rev().find_map(|request| match request {
            Request::SaveFile { content, .. } => Some(content),
            _ => None,
        });
        saved.expect("a saved file")
    }

    /// Leaves the game in the middle as the case says, and comes back to it.
    pub fn take_a_break(&mut self, kind: GameKind) {
        match self.case.value("break") {
            "none" => return,
            "restart" => self.restart(),
            "move to another device" => {
                let export = self.export();
                let now = self.driver.now;
                self.driver = device(self.case.is("device", "phone"), self.chance.next_u64() >> 1);
                self.driver.now = now;
                self.driver.drop_file("records.json", export);
                // The notice of the import covers a part of the screen.
                self.driver.wait(20_000);
            }
            other => unreachable!("{other}"),
        }
        self.driver.go_home();
        let language = self.driver.language();
        self.driver.press(&language.title_continue(language.text(kind)));
    }

    /// From anywhere to the details of the game.
    pub fn open_details(&mut self) {
        self.driver.go_home();
        self.driver.wait(20_000);
        self.driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
        let history = self.driver.records().history().clone();
        let line = history.games().iter().rev().position(|entry| entry.id() == self.id);
        self.driver.press(Id::Item("game", line.expect("a finished game")));
    }

    /// The details give the reasons that the model has, and no others.
    pub fn check_ranking(&mut self) {
        let mut reasons = self.entry().info.unranked;
        reasons.sort();
        self.unranked.sort();
        self.unranked.dedup();
        assert_eq!(reasons, self.unranked);
        self.open_details();
        let never_for_a_list = [Unranked::Daily, Unranked::Challenge, Unranked::RealDice];
        let was_for_a_list = !never_for_a_list.iter().any(|it| reasons.contains(it));
        assert_eq!(self.driver.text().contains("Unranked"), was_for_a_list && !reasons.is_empty());
        for reason in reasons {
            self.driver.expect(self.driver.language().text(reason.text()));
        }
    }

    /// The day's first attempt is in the calendar, with this result, and no other game is.
    pub fn check_calendar(&mut self, result: &str) {
        self.driver.go_home();
        self.driver.follow(&[Text::DailyTitle]);
        let today = value_of(&self.driver, "18 Mar 2026");
        if self.case.is("origin", "daily") {
            assert!(today.contains(result), "{today}");
            let is_helped = [Unranked::Hint, Unranked::Undo, Unranked::TrueWorth]
                .iter()
                .any(|help| self.unranked.contains(help));
            // A loss that was undone and lost again stands as the first loss.
            let is_first_loss = result == "Not won" && self.case.is("help", "undo");
            assert_eq!(today.contains("with help"), is_helped && !is_first_loss, "{today}");
        } else {
            assert_eq!(today, "Not played");
        }
    }

    /// Answers each of the name prompts that Rename opens.
    pub fn rename(&mut self, names: &[&str]) {
        self.open_details();
        self.driver.follow(&[Text::DetailsRename]);
        for name in names {
            self.driver.write(name);
            self.driver.key(Key::Enter);
        }
    }
}

/// What a screen reader says of a control, beside its name.
pub fn value_of(driver: &Driver, target: impl crate::driver::Target) -> String {
    let control = driver.stage.controls().into_iter().find(|it| target.is(it));
    control.unwrap_or_else(|| panic!("no {target:?} among {:?}", driver.labels())).value
}

/// The numbers in the rest of the line that begins with `words`.
pub fn numbers_after(text: &str, words: &str) -> Vec<f64> {
    let (_, rest) = text.split_once(words).unwrap_or_else(|| panic!("no {words:?} in:\n{text}"));
    let line = rest.lines().next().unwrap_or_default();
    let parts = line.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    parts.filter_map(|part| part.trim_matches('.').parse().ok()).collect()
}

#[track_caller]
pub fn expect_in(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in:\n{text}");
}

impl Driver {
    /// For a device that only opens a game, and has no use for its solver's table.
    pub fn paste_without_solving(&mut self, text: &str) {
        self.frame(&[Event::Pasted(Some(text.to_owned()))]);
    }
}
