//! A visit to every scene, in every language and on every kind of screen.
//!
//! With `CONTACT_SHEETS=DIR` each visit is also written to that folder as pictures, and
//! `THEME=dark` chooses their theme.

use crate::contact_sheets::write_sheets;
use crate::driver::{DESKTOP, Driver, PHONE, launch, screen};
use crate::past_games::add_past_games;
use pipsweeper::internals::mines::{Level, Square};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Theme};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::Placed;
use pipsweeper::internals::ui::host::{Event, Folder, FolderEntry, Key, Screen};
use pipsweeper::internals::words::Named;
use pipsweeper::internals::words::{Language, Text};
use pipsweeper::internals::yatzy::{Player, Rules, Skill};
use std::path::PathBuf;
use strum::VariantArray;

struct Tour {
    driver: Driver,
    faults: Vec<String>,
    /// Each stop's picture, in framebuffer pixels.
    pictures: Vec<(u32, u32, Vec<u8>)>,
}

impl Tour {
    fn look(&mut self, name: &str) {
        let driver = &mut self.driver;
        // Lets confetti and messages pass.
        driver.wait(2_500);
        let ui = driver.stage.ui();
        self.faults
            .extend(ui.overflows().iter().map(|text| format!("{name}: {text:?} does not fit")));
        for &Placed { ref label, visible: rect, .. } in ui.controls() {
            if rect.meet(ui.metrics.safe.pad(-2, 0)) != rect {
                self.faults.push(format!("{name}: {label:?} is outside the safe area"));
            }
        }
        let picture = driver.stage.picture();
        self.pictures.push((picture.width, picture.height, picture.rgba.to_vec()));
    }

    fn visit(&mut self, keys: &[Text]) {
        self.driver.follow(keys);
        self.look(&format!("{keys:?}"));
    }

    /// Visits a scene and comes back.
    fn peek(&mut self, keys: &[Text]) {
        self.visit(keys);
        self.driver.key(Key::Escape);
    }

    fn minesweeper(&mut self) {
        self.visit(&[Text::GameMines]);
        self.peek(&[Text::TimesTitle]);
        self.visit(&[Text::LevelCustom]);
        self.visit(&[Text::LevelEasy, Text::CommonStart]);
        self.driver.clear_board();
        self.look("won");
        self.peek(&[Text::EndingName]);
        self.visit(&[Text::DetailsTitle]);
        self.peek(&[Text::ShareTitle]);
        self.driver.go_home();

        self.driver.set(|settings| settings.level = Level::Hard);
        self.driver.start(GameKind::Mines);
        self.driver.letter('0');
        self.driver.dig(Square::new(9, 7));
        for square in self.driver.hidden(false).into_iter().step_by(9).take(14) {
            self.driver.dig(square);
            self.driver.pass_time(900);
        }
        for square in self.driver.hidden(true).into_iter().step_by(4).take(6) {
            self.driver.flag(square);
        }
        self.visit(&[Text::CommonHint]);
        self.visit(&[Text::MinesOdds, Text::MinesZoomIn]);
        self.driver.letter('0');
        self.visit(&[Text::MinesPause]);
        self.driver.follow(&[Text::CommonContinue]);
        let mine = self.driver.hidden(true)[20];
        self.driver.dig(mine);
        self.look("lost");
        self.visit(&[Text::ReviewTitle]);
        self.driver.key(Key::Escape);
        self.visit(&[Text::DetailsTitle, Text::DetailsReplay, Text::ReplayNextDoubt]);
        self.driver.go_home();
        self.visit(&[
            Text::GameMines,
            Text::LessonTitle,
            Text::LessonNext,
            Text::LessonNext,
            Text::LessonNext,
        ]);
        self.driver.key(Key::Escape);
        self.visit(&[Text::OpenButton]);
        self.driver.go_home();
    }

    fn yatzy(&mut self) {
        self.visit(&[Text::GameYatzy]);
        self.visit(&[Text::CommonStart]);
        self.driver.play_turn();
        self.driver.follow(&[Text::YatzyThrow]);
        self.driver.hold(1);
        self.driver.hold(2);
        self.look("thrown");
        self.peek(&[Text::YatzyMore]);
        let row = self.driver.yatzy().legal_rows().iter().last().unwrap();
        self.driver.score(row);
        self.driver.finish_yatzy();
        self.look("over");
        self.visit(&[Text::ReviewTitle]);
        self.driver.key(Key::Tab);
        self.driver.key(Key::Tab);
        self.driver.key(Key::Enter);
        self.look("replay");
        self.driver.key(Key::Escape);
        self.driver.key(Key::Escape);
        self.visit(&[Text::CommonContinue]);
        self.driver.write("Väinö");
        self.visit(&[Text::CommonOk]);
        self.visit(&[Text::ScoresRows]);
        self.driver.go_home();

        let player = |name: &str, computer| Player { name: name.to_owned(), computer };
        // These two are solved quickly.
        for (rules, count) in [(Rules::FORCED, 2), (Rules::UPPER_FIRST, 6)] {
            let players = [
                player("Åsa", None),
                player("", Some(Skill::Perfect)),
                player("Maximiliana Wüst", None),
                player("", None),
                player("", Some(Skill::Normal)),
                player("Bo", None),
            ];
            self.driver.set(|settings| {
                (settings.rules, settings.players) = (rules, players[..count].to_vec());
                settings.true_worth = count == 6;
            });
            self.driver.follow(&[Text::GameYatzy]);
            if count == 6 {
                self.look("six players");
                self.visit(&[Text::CommonStart]);
            }
            self.driver.follow(&[if count == 6 { Text::StartAnyway } else { Text::CommonStart }]);
            (0..6).for_each(|_| self.driver.play_turn());
            self.visit(&[Text::YatzyThrow, Text::CommonHint]);
            self.driver.go_home();
        }
        self.driver.set(|settings| {
            (settings.rules, settings.true_worth) = (Rules::AMERICAN, false);
            settings.players.retain(|player| player.computer.is_none());
        });
        self.driver.start_anyway(GameKind::Yatzy);
        (0..12).for_each(|_| self.driver.play_turn());
        self.visit(&[Text::YatzyThrow]);
        self.driver.go_home();
    }

    fn family(&mut self) {
        let people = ["Marianne", "Markus", "Дмитрий", "Łucja"]
            .map(|name| Player { name: name.into(), computer: None });
        self.driver.set(|settings| {
            (settings.rules, settings.players) = (Rules::MAXI, people[..2].to_vec())
        });
        self.driver.follow(&[Text::GameYatzy]);
        self.peek(&[Text::HouseTitle]);
        self.driver.press(Id::Item("seat-name", 0));
        self.peek(&[]);
        self.driver.follow(&[Text::CommonStart, Text::StartAnyway]);
        (0..8).for_each(|_| self.driver.play_turn());
        self.visit(&[Text::YatzyThrow]);
        let row = self.driver.yatzy().legal_rows().iter().last().unwrap();
        self.driver.score(row);
        self.driver.finish_yatzy();
        self.look("podium");
        self.driver.go_home();

        self.driver
            .set(|settings| (settings.real_dice, settings.players) = (true, people.to_vec()));
        self.driver.start(GameKind::Yatzy);
        self.visit(&[Text::RowChance]);
        self.driver.press(Id::Item("points", 23));
        self.driver.press(Text::PadEnterThrows);
        self.driver.write("553316");
        self.driver.hold(0);
        self.look("scorepad");
        for _ in 1..4 * Rules::MAXI.rows().len() {
            let row = self.driver.yatzy().card().open().iter().next().unwrap();
            self.driver.write("553366");
            // The row's name stands for the player in turn.
            let name = self.driver.rect(row.text());
            self.driver.pass_time(400);
            self.driver.press_at((name.x as f32 + 30.0, name.centre().y as f32));
            if self.driver.has(Text::CommonCancel) {
                self.driver.press(Id::Item("points", Rules::MAXI.possible_points(row)[0].into()));
            }
        }
        self.visit(&[Text::PadFinish]);
        self.visit(&[Text::CommonContinue]);
        self.driver.go_home();
        self.driver.set(|settings| settings.real_dice = false);
    }

    fn drills(&mut self) {
        self.driver.set(|settings| (settings.level, settings.no_guess) = (Level::Easy, true));
        self.visit(&[Text::GameMines]);
        self.driver.set(|settings| settings.no_guess = false);
        self.visit(&[Text::DrillTitle, Text::DrillStart]);
        self.driver.answer_puzzle();
        self.look("puzzle");
        self.driver.key(Key::Escape);
        self.look("drills");
        self.visit(&[Text::GameYatzy]);
        self.driver.press(Id::Item("answer", 0));
        self.look("choice");
        self.driver.go_home();
    }

    fn friends(&mut self) {
        for kind in [GameKind::Mines, GameKind::Yatzy] {
            let finish = |driver: &mut Driver| match kind {
                GameKind::Mines => driver.clear_board(),
                GameKind::Yatzy => driver.finish_yatzy(),
            };
            let mut friend = Driver::new(
                DESKTOP,
                Launch { entropy: 77, ..launch(false) },
                MemoryStorage::default(),
            );
            friend.set(|settings| {
                (settings.name, settings.rules) = ("Maximiliana Wüst".into(), Rules::FORCED)
            });
            friend.start(kind);
            finish(&mut friend);
            friend.follow(&[Text::ChallengeButton]);
            self.driver.paste(&friend.copy());
            self.look("invitation");
            self.driver.follow(&[Text::DailyPlay]);
            match kind {
                GameKind::Mines => self.driver.dig(Square::new(4, 4)),
                GameKind::Yatzy => {
                    self.driver.follow(&[Text::YatzyThrow]);
                    self.driver.play_turn();
                }
            }
            self.look("challenge");
            finish(&mut self.driver);
            self.look("answered");
            self.visit(&[Text::ChallengeCompare]);
            self.peek(&[if kind == GameKind::Mines {
                Text::ChallengeWatch
            } else {
                Text::ChallengeAnswer
            }]);
            self.driver.go_home();
        }
    }

    fn records(&mut self) {
        self.visit(&[Text::RecordsTitle]);
        self.peek(&[Text::HistoryTitle]);
        self.visit(&[Text::StatisticsTitle, Text::GameMines]);
        self.peek(&[Text::GameYatzy]);
        for page in [Text::DiceTitle, Text::GoalTitle, Text::PeopleTitle, Text::ChallengeFriends] {
            self.peek(&[page]);
        }
        self.peek(&[Text::RecordsClear]);
        self.driver.follow(&[Text::RecordsImport]);
        let entry = |(name, is_folder): (&str, bool)| FolderEntry {
            name: name.into(),
            path: name.into(),
            is_folder,
        };
        let entries =
            [("boards", true), ("expert.mbf", false), ("records.json", false)].map(entry).to_vec();
        let folder = Folder {
            path: "/home/player/Downloads".into(),
            parent: Some("/home/player".into()),
            entries,
        };
        self.driver.send(&[Event::Listed(Ok(folder))]);
        self.look("files");
        self.driver.go_home();
    }

    fn the_rest(&mut self) {
        self.look("title");
        self.peek(&[Text::DailyTitle]);
        self.visit(&[Text::SettingsTitle]);
        for tab in
            [Text::GameMines, Text::SettingsBoard, Text::SettingsFlagsTab, Text::SettingsClicks]
        {
            self.visit(&[tab]);
        }
        self.peek(&[Text::GameYatzy]);
        self.visit(&[Text::HelpTitle]);
        self.visit(&[Text::GameYatzy]);
        self.peek(&[Text::HelpControls]);
        for theme in [Theme::Dark, Theme::HighContrast, Theme::ColourSafe] {
            self.driver.set(|settings| (settings.theme, settings.level) = (theme, Level::Medium));
            self.driver.start(GameKind::Mines);
            self.driver.letter('0');
            self.driver.dig(Square::new(8, 8));
            self.visit(&[Text::CommonHint]);
            self.driver.go_home();
        }
    }
}

fn take_tour(name: &str, screen: Screen, touch: bool, interface_size: i8) {
    let mut faults = Vec::new();
    for &language in Language::VARIANTS {
        let launch = Launch { language: Some(language), ..launch(touch) };
        let mut driver = Driver::new(screen, launch, MemoryStorage::default());
        let theme = std::env::var("THEME").map_or(Theme::Classic, |name| name.parse().unwrap());
        driver.set(|settings| {
            settings.interface_size = interface_size;
            settings.theme = theme;
        });
        let mut tour = Tour { driver, faults: Vec::new(), pictures: Vec::new() };
        tour.look("first start");
        add_past_games(&mut tour.driver);
        tour.minesweeper();
        tour.yatzy();
        tour.family();
        tour.drills();
        tour.friends();
        tour.records();
        tour.the_rest();
        if let Some(folder) = std::env::var_os("CONTACT_SHEETS") {
            write_sheets(
                PathBuf::from(folder).join(format!("{name}-{}", language.code())),
                &tour.pictures,
            );
        }
        faults.append(&mut tour.faults);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn everything_fits_a_small_phone() {
    take_tour("320x480", screen(320, 480, 1.0), true, 0);
}

#[test]
fn everything_fits_an_upright_phone_with_a_notch() {
    take_tour("390x844", Screen { insets: [0, 141, 0, 102], ..PHONE }, true, 0);
}

#[test]
fn everything_fits_a_phone_with_the_large_interface() {
    take_tour("390x844-large", PHONE, true, 1);
}

#[test]
fn everything_fits_a_phone_on_its_side() {
    take_tour("844x390", Screen { insets: [141, 0, 141, 63], ..screen(2532, 1170, 3.0) }, true, 0);
}

#[test]
fn everything_fits_a_tablet() {
    take_tour("768x1024", screen(1536, 2048, 2.0), true, 0);
}

#[test]
fn everything_fits_a_desktop() {
    take_tour("1280x720", DESKTOP, false, 0);
}

#[test]
fn everything_fits_a_laptop_with_the_large_interface() {
    take_tour("1366x650-large", screen(1366, 650, 1.0), false, 1);
}

#[test]
fn everything_fits_4k() {
    take_tour("3840x2160", screen(3840, 2160, 1.0), false, 0);
}

#[test]
fn everything_fits_4k_with_the_large_interface() {
    take_tour("3840x2160-large", screen(3840, 2160, 1.0), false, 1);
}
