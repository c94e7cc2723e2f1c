//! Random input through the real scenes. `MONKEY_EVENTS=1000000` makes the long run.

use crate::driver::{DESKTOP, Driver, PHONE, click, finger, launch, screen};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Play, Records, Shared, Store};
use pipsweeper::internals::ui::Placed;
use pipsweeper::internals::ui::host::{
    Button, Event, Folder, FolderEntry, Key, Phase, Request, Screen, Spot,
};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Rules;
use std::collections::BTreeMap;
use std::collections::BTreeSet;

#[rustfmt::skip]
const KEYS: [Key; 22] = [
    Key::Left, Key::Right, Key::Up, Key::Down, Key::Down, Key::Enter, Key::Enter, Key::Enter,
    Key::Space, Key::Space, Key::Space, Key::Escape, Key::Tab, Key::BackTab, Key::Backspace,
    Key::Home, Key::End, Key::PageUp, Key::PageDown, Key::F1, Key::F2, Key::Copy,
];
const LETTERS: &str = "12345690+-fhnopsuä漢\u{7}";
const BOARDS: [&str; 5] =
    ["*", ".", "*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.", "o..\n...\n..*", "{\"version\": 9"];

struct Monkey {
    chance: Chance,
    driver: Driver,
    /// The last thing that the game copied or saved.
    exported: Vec<u8>,
    seen: BTreeSet<String>,
    checked: BTreeSet<String>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.chance.below(options.len() as u32) as usize].clone()
    }

    /// Mostly on a control, since that is where things happen.
    fn spot(&mut self) -> Spot {
        let controls = self.driver.stage.controls();
        if controls.is_empty() || self.chance.below(8) == 0 {
            let Screen { width, height, .. } = self.driver.screen;
            return (
                self.chance.below(width + 40) as f32 - 20.0,
                self.chance.below(height + 40) as f32 - 20.0,
            );
        }
        let board = controls.iter().find(|it| it.id == Text::MinesBoard.into());
        let Placed { label, visible: rect, .. } = board
            .filter(|_| self.chance.below(4) > 0)
            .cloned()
            .unwrap_or_else(|| self.pick(&controls));
        self.seen.insert(label);
        let mut along =
            |start: i32, length: i32| (start + self.chance.below(length as u32) as i32) as f32;
        (along(rect.x, rect.w), along(rect.y, rect.h))
    }

    fn events(&mut self) -> Vec<Event> {
        let at = self.spot();
        let button = self.pick(&[Button::Left, Button::Left, Button::Right, Button::Middle]);
        let phase = self.pick(&[
            Phase::Started,
            Phase::Moved,
            Phase::Moved,
            Phase::Ended,
            Phase::Cancelled,
        ]);
        let letter = self.pick(&LETTERS.chars().collect::<Vec<_>>());
        match self.chance.below(200) {
            0..70 => click(Button::Left, at).to_vec(),
            70..78 => click(button, at).to_vec(),
            78..84 => vec![Event::MouseDown(button, at)],
            84..90 => vec![Event::MouseUp(button, at)],
            90..99 => vec![Event::MouseMoved(at)],
            99 => vec![Event::MouseAway],
            100..104 => vec![Event::Wheel {
                x: at.0 / 400.0 - 1.0,
                y: at.1 / 90.0 - 4.0,
                zoom: letter < 'a',
            }],
            104..124 => vec![finger(self.chance.below(2).into(), phase, at)],
            124..128 => [0, 1].map(|id| finger(id, Phase::Ended, at)).to_vec(),
            128..138 => vec![finger(0, Phase::Started, at), finger(0, Phase::Ended, at)],
            138..178 => vec![Event::Key { key: self.pick(&KEYS), repeat: letter == '0' }],
            178..194 => {
                vec![Event::Key { key: Key::Plain(letter), repeat: false }, Event::Typed(letter)]
            }
            194..196 => vec![self.pick(&[Event::Background, Event::Foreground])],
            196..198 => self.resize(),
            _ => vec![self.delivery()],
        }
    }

    fn resize(&mut self) -> Vec<Event> {
        let (width, height) = (self.chance.below(1400), self.chance.below(1000));
        let odd = Screen {
            insets: [0, self.chance.below(90), width % 50, 0],
            ..screen(width, height, 1.0)
        };
        let sizes = [
            DESKTOP,
            PHONE,
            screen(320, 480, 1.0),
            screen(2532, 1170, 3.0),
            odd,
            screen(width % 9, height % 40, 2.0),
        ];
        self.driver.screen = self.pick(&sizes);
        Vec::new()
    }

    fn delivery(&mut self) -> Event {
        let file = |content: Vec<u8>| Event::File { name: "file".into(), content: Ok(content) };
        let entry = FolderEntry {
            name: "a".into(),
            path: "/a".into(),
            is_folder: self.chance.below(2) == 0,
        };
        let options = [
            file(self.pick(&BOARDS).into()),
            file(self.exported.clone()),
            Event::Pasted(Some(String::from_utf8_lossy(&self.exported).into_owned())),
            Event::Pasted(Some(
                Shared::Yatzy { rules: Rules::FORCED, seed: 3, players: Vec::new() }.code(),
            )),
            Event::Listed(Ok(Folder { entries: vec![entry], ..Folder::default() })),
            Event::FileSaved(Err("refused".into())),
        ];
        self.pick(&options)
    }

    fn check(&mut self) {
        for request in self.driver.requests.drain(..) {
            match request {
                Request::Copy(text) => self.exported = text.into_bytes(),
                Request::SaveFile { content, .. } => self.exported = content,
                _ => {}
            }
        }
        let picture = self.driver.stage.picture();
        assert_eq!(picture.rgba.len() as u32, 4 * picture.width * picture.height);
        let records = self.driver.stage.records_mut();
        let history = records.history();
        for play in &records.current().unfinished {
            assert!(!play.is_over() && !history.has_ending_of(play.id()));
            match play {
                Play::Mines(play) => assert!(play.game.last_move_at() <= play.millis),
                Play::Yatzy(play) => assert_eq!(play.game.rewound(usize::MAX), play.game),
            }
        }
        if let Some(entry) = history.games().last().filter(|it| self.checked.insert(it.id().into()))
        {
            let replays =
                records.mines_game(entry).is_some() || records.yatzy_game(entry).is_some();
            assert!(replays || entry.is_false_start(), "{entry:?} does not replay");
            assert_eq!(history.games().iter().filter(|other| other.id() == entry.id()).count(), 1);
        }
    }

    /// Kills and restarts the game, which must find all as it was.
    fn restart(mut self) -> Self {
        let state = |records: &Records| {
            // The game that was open comes back paused, and is saved so.
            let unfinished = records.current().unfinished.iter().map(|play| match play {
                Play::Mines(play) => (play.info.clone(), play.game.moves().len()),
                Play::Yatzy(play) => (play.info.clone(), play.game.moves().len()),
            });
            let by_id: BTreeMap<_, _> = unfinished.map(|it| (it.0.id.clone(), it)).collect();
            (records.history().games().to_vec(), by_id, records.journal().clone())
        };
        let before = state(self.driver.records());
        let stored = Store::new(Box::new(self.driver.storage.clone()), 0, 0).load();
        assert_eq!(state(&stored), before);

        // A computer that is in turn plays on as soon as its game is back.
        let resumed =
            stored.settings().on_screen.and_then(|kind| stored.current().last_played(kind));
        let computer_is_due =
            matches!(resumed, Some(Play::Yatzy(play)) if play.game.player().computer.is_some());
        self.driver = self.driver.restarted();
        if !computer_is_due {
            assert_eq!(state(self.driver.records()), before);
        }
        self
    }
}

fn run(seed: u64, touch: bool) {
    let total: usize = std::env::var("MONKEY_EVENTS").map_or(8_000, |count| count.parse().unwrap());
    let driver = Driver::new(DESKTOP, launch(touch), MemoryStorage::default());
    let (seen, checked) = Default::default();
    let mut monkey =
        Monkey { chance: Chance::new(seed), driver, exported: Vec::new(), seen, checked };
    let (mut sent, mut frames) = (0, 0);
    while sent < total / 2 {
        let events: Vec<Event> =
            (0..=monkey.chance.below(4)).flat_map(|_| monkey.events()).collect();
        let pause = monkey.pick(&[0, 16, 16, 100, 450, 3_000]);
        monkey.driver.pass_time(pause);
        monkey.driver.frame(&events);
        for _ in 0..monkey.chance.below(8) {
            monkey.driver.stage.work();
        }
        monkey.check();
        (sent, frames) = (sent + events.len(), frames + 1);
        if frames % 5_000 == 1_000 {
            monkey = monkey.restart();
        } else if frames % 400 == 0 {
            // Chance alone would seldom see a Yatzy game to its end.
            monkey.driver.screen = DESKTOP;
            monkey.driver.send(&[Event::Background]);
            monkey.driver.go_home();
            monkey.driver.wait(60_000);
            monkey.driver.set(|settings| {
                settings.interface_size = 0;
                settings.real_dice = false;
                // Computers alone could end the game before anyone had a turn.
                settings.players[0].computer = None;
            });
            monkey.driver.start_anyway(GameKind::Yatzy);
            monkey.driver.finish_yatzy();
        }
    }
    println!(
        "{sent} events, {} different controls, {} games ended",
        monkey.seen.len(),
        monkey.checked.len()
    );
    assert!(monkey.seen.len() > 80 && monkey.checked.len() > 3);
}

#[test]
fn a_monkey_at_a_desktop_breaks_nothing() {
    run(1, false);
}

#[test]
fn a_monkey_with_a_phone_breaks_nothing() {
    run(2, true);
}
