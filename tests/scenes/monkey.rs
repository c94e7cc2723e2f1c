//! Random input through the real scenes. `MONKEY_EVENTS=1000000` makes the long run.

use crate::any_board::{EASY, SMALL, SMUDGED};
use crate::drawn::{position, screenshot};
use crate::driver::{DESKTOP, Driver, PHONE, click, finger, launch, screen};
use crate::reader::all_nodes;
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{
    Entry, GameInfo, GameKind, Journal, Play, Records, Speed, Store,
};
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::ui::host::reader::Act;
use pipsweeper::internals::ui::host::{
    Button, Event, Folder, FolderEntry, Key, Phase, Request, Screen, ScreenPoint,
};
use pipsweeper::internals::ui::{Id, Placed};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::{self, Player, Rules, Skill};
use pipsweeper::internals::{hunt, mines};
use std::collections::BTreeMap;
use std::collections::BTreeSet;

#[rustfmt::skip]
const KEYS: [Key; 22] = [
    Key::Left, Key::Right, Key::Up, Key::Down, Key::Down, Key::Enter, Key::Enter, Key::Enter,
    Key::Space, Key::Space, Key::Space, Key::Escape, Key::Tab, Key::BackTab, Key::Backspace,
    Key::Home, Key::End, Key::PageUp, Key::PageDown, Key::F1, Key::F2, Key::Copy,
];
const LETTERS: &str = "12345690+-dfhnopqsuyä漢\u{7}";
const BOARDS: [&str; 5] =
    ["*", ".", "*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.", "o..\n...\n..*", "{\"version\": 9"];

struct Monkey {
    chance: Chance,
    driver: Driver,
    /// The last thing that the game copied or saved.
    exported: Vec<u8>,
    seen: BTreeSet<String>,
    checked: BTreeSet<String>,
    /// Restarts after which a computer played on.
    resumed_computers: usize,
}

impl Monkey {
    fn new(seed: u64, touch: bool) -> Self {
        Self {
            chance: Chance::new(seed),
            driver: Driver::new(DESKTOP, launch(touch), MemoryStorage::default()),
            exported: Vec::new(),
            seen: BTreeSet::new(),
            checked: BTreeSet::new(),
            resumed_computers: 0,
        }
    }

    /// Returns how many events it had.
    fn frame(&mut self) -> usize {
        let events: Vec<Event> = (0..=self.chance.below(4)).flat_map(|_| self.events()).collect();
        let pause = self.pick(&[0, 16, 16, 100, 450, 3_000]);
        self.driver.pass_time(pause);
        self.driver.frame(&events);
        for _ in 0..self.chance.below(8) {
            self.driver.stage.work();
        }
        self.check();
        events.len()
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.chance.below(options.len() as u32) as usize].clone()
    }

    /// Mostly on a control, since that is where things happen.
    fn spot(&mut self) -> ScreenPoint {
        let controls = self.driver.stage.controls();
        if controls.is_empty() || self.chance.below(8) == 0 {
            let Screen { width, height, .. } = self.driver.screen;
            return (
                self.chance.below(width + 40) as f32 - 20.0,
                self.chance.below(height + 40) as f32 - 20.0,
            );
        }
        let board = controls
            .iter()
            .find(|it| [Text::MinesBoard, Text::HuntField].map(Id::from).contains(&it.id));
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
            0..8 => self.reader_act(),
            8..70 => click(Button::Left, at).to_vec(),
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

    fn reader_act(&mut self) -> Vec<Event> {
        let description = self.driver.stage.describe();
        let mut ids = Vec::from_iter(all_nodes(&description.nodes).iter().map(|node| node.id));
        ids.sort_unstable();
        assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "AccessKit takes no id twice");
        ids.push(u32::MAX);
        let most = Act::Set(u32::MAX);
        let acts =
            [Act::Press, Act::Press, Act::Focus, Act::Mark, Act::StepDown, Act::StepUp, most];
        vec![Event::Reader { node: self.pick(&ids), act: self.pick(&acts) }]
    }

    fn resize(&mut self) -> Vec<Event> {
        let width = self.chance.below(1400);
        let height = self.chance.below(1000);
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
            assert!(!play.is_over() && history.find(play.id()).is_none_or(|it| it.is_abandoned()));
            match play {
                Play::Mines(play) => assert!(play.game.last_move_at() <= play.millis),
                Play::Yatzy(play) => assert_eq!(play.game.rewound(usize::MAX), play.game),
                Play::Hunt(play) => assert_eq!(play.game.rewound(usize::MAX), play.game),
            }
        }
        if let Some(entry) = history.games().last().filter(|it| self.checked.insert(it.id().into()))
        {
            let replays = records.mines_game(entry).is_some()
                || records.yatzy_game(entry).is_some()
                || records.hunt_game(entry).is_some();
            assert!(replays || entry.is_false_start(), "{entry:?} does not replay");
            assert_eq!(history.games().iter().filter(|other| other.id() == entry.id()).count(), 1);
        }
    }

    /// Kills and restarts the game, which must find all as it was.
    fn restart(mut self) -> Self {
        let before = Stored::of(self.driver.records());
        let stored =
            Store::new(Box::new(self.driver.storage.clone()), 0, Default::default()).load();
        assert_eq!(Stored::of(&stored), before);

        self.driver = self.driver.restarted();
        let records = self.driver.records();
        let mut after = Stored::of(records);
        // A computer that is in turn plays on as soon as its game is back, perhaps to the end.
        for (id, old) in &before.unfinished {
            let Position::Yatzy(game) = &old.position else { continue };
            let now = match after.unfinished.get(id) {
                Some(Unfinished { info, position: Position::Yatzy(now) }) => {
                    assert_eq!(*info, old.info);
                    now.clone()
                }
                _ => records.yatzy_game(records.history().find(id).unwrap()).unwrap(),
            };
            assert_only_computers_played(game, &now);
            self.resumed_computers += usize::from(now != *game);
            after.finished.retain(|entry| entry.id() != id);
            after.unfinished.insert(id.clone(), old.clone());
        }
        assert_eq!(after, before);
        self
    }

    /// Leaves the monkey in a hunt, at any point from its start to its ending.
    fn drop_into_a_hunt(&mut self) {
        self.driver.screen = DESKTOP;
        self.driver.send(&[Event::Background]);
        self.driver.go_home();
        self.driver.wait(60_000);
        self.driver.set(|settings| settings.interface_size = 0);
        self.driver.start_anyway(GameKind::Hunt);
        let moves = self.pick(&[0, 4, 12, usize::MAX]);
        self.driver.hunt_on(moves);
    }

    /// Chance alone would seldom see a Yatzy game to its end, or a kill on a computer's turn.
    fn play_yatzy(mut self) -> Self {
        self.driver.screen = DESKTOP;
        self.driver.send(&[Event::Background]);
        self.driver.go_home();
        self.driver.wait(60_000);
        self.driver.set(|settings| {
            settings.interface_size = 0;
            settings.real_dice = false;
            settings.computer_speed = Speed::Slow;
            settings.players.resize(settings.players.len().max(2), Player::default());
            settings.players[0].computer = None;
            settings.players[1].computer.get_or_insert(Skill::Easy);
        });
        self.driver.start_anyway(GameKind::Yatzy);
        self.driver.play_turn();
        let id = self.driver.unfinished_yatzy().unwrap().info.id;
        self.driver.go_home();
        self.driver.set(|settings| {
            settings.computer_speed = Speed::Instant;
            settings.on_screen = Some(GameKind::Yatzy);
        });
        self = self.restart();
        self.driver.go_home();
        let language = self.driver.language();
        self.driver.press(&language.title_continue(language.text(GameKind::Yatzy)));
        assert_eq!(self.driver.unfinished_yatzy().unwrap().info.id, id);
        self.driver.finish_yatzy();
        self
    }
}

/// What a restart must not change.
#[derive(Debug, PartialEq)]
struct Stored {
    finished: Vec<Entry>,
    unfinished: BTreeMap<String, Unfinished>,
    journal: Journal,
}

/// A game that was open comes back paused, and is saved so. That is left out.
#[derive(Clone, Debug, PartialEq)]
struct Unfinished {
    info: GameInfo,
    position: Position,
}

#[derive(Clone, Debug, PartialEq)]
enum Position {
    Mines(mines::Game),
    Yatzy(yatzy::Game),
    Hunt(hunt::Game),
}

impl Stored {
    fn of(records: &Records) -> Self {
        let unfinished = records.current().unfinished.iter().map(|play| {
            let position = match play {
                Play::Mines(play) => Position::Mines(play.game.clone()),
                Play::Yatzy(play) => Position::Yatzy(play.game.clone()),
                Play::Hunt(play) => Position::Hunt(play.game.clone()),
            };
            (play.id().to_owned(), Unfinished { info: play.info().clone(), position })
        });
        Self {
            finished: records.history().games().iter().map(|entry| Entry::clone(entry)).collect(),
            unfinished: unfinished.collect(),
            journal: records.journal().clone(),
        }
    }
}

fn assert_only_computers_played(before: &yatzy::Game, after: &yatzy::Game) {
    let mut game = before.clone();
    for &step in &after.moves()[before.moves().len()..] {
        assert!(game.player().computer.is_some(), "a restart moved for a person");
        game.play(step).unwrap();
    }
    assert_eq!(game, *after);
}

fn event_count() -> usize {
    std::env::var("MONKEY_EVENTS").map_or(8_000, |count| count.parse().unwrap())
}

fn run(seed: u64, touch: bool) {
    let total = event_count();
    let mut monkey = Monkey::new(seed, touch);
    let mut sent = 0;
    let mut frames = 0;
    while sent < total / 2 {
        sent += monkey.frame();
        frames += 1;
        if frames % 5_000 == 1_000 {
            monkey = monkey.restart();
        } else if frames % 400 == 0 {
            monkey = monkey.play_yatzy();
        } else if frames % 400 == 300 {
            monkey.drop_into_a_hunt();
        }
    }
    println!(
        "{sent} events, {} different controls, {} games ended",
        monkey.seen.len(),
        monkey.checked.len()
    );
    assert!(monkey.seen.len() > 80 && monkey.checked.len() > 3);
    // Only a phone opens the game again by itself.
    assert_eq!(monkey.resumed_computers > 0, touch);
}

#[test]
fn a_monkey_at_a_desktop_breaks_nothing() {
    run(1, false);
}

#[test]
fn a_monkey_with_a_phone_breaks_nothing() {
    run(2, true);
}

/// Chance alone would seldom be there with something on the board.
#[test]
fn a_monkey_in_any_board_breaks_nothing() {
    let mut monkey = Monkey::new(3, true);
    let mut sent = 0;
    while sent < event_count() / 8 {
        let text = |mines, rows| Some(mines::write_position(&position(mines, rows)));
        let arrival = match monkey.chance.below(8) {
            0 => screenshot(&position(10, EASY), &SMUDGED),
            1..4 => Event::Pasted(text(10, EASY)),
            4..7 => Event::Pasted(text(4, SMALL)),
            _ => Event::Pasted(text(1, "?")),
        };
        monkey.driver.screen = monkey.pick(&[DESKTOP, PHONE]);
        monkey.driver.send(&[Event::Foreground]);
        monkey.driver.go_home();
        monkey.driver.send(&[arrival]);
        for _ in 0..20 {
            sent += monkey.frame();
        }
    }
    for label in ["Why?", "Odds", "Size and mines"] {
        assert!(monkey.seen.contains(label), "no {label} among {:?}", monkey.seen);
    }
}
