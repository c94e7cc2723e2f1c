//! A visit to every scene, in every language and on every kind of screen. In one language
//! each frame is painted twice, and must come out the same.
//!
//! With `CONTACT_SHEETS=DIR` each visit is also written to that folder as pictures, and
//! `THEME=dark` chooses their theme.

mod any_board;
mod hunt;
mod screens;
mod steps;

use crate::contact_sheets::write_sheets;
use crate::driver::{DESKTOP, Driver, finger, launch};
use crate::past_games::add_past_games;
use crate::reader::unheard;
use crate::screen_rules::broken_rules;
use pipsweeper::internals::mines::{Level, Square};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Theme};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::Placed;
use pipsweeper::internals::ui::host::{Event, Folder, FolderEntry, Key, Phase, Screen};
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
        self.faults.extend(broken_rules(driver).iter().map(|fault| format!("{name}: {fault}")));
        self.faults.extend(unheard(driver).iter().map(|fault| format!("{name}: {fault}")));
        let picture = driver.stage.picture();
        self.pictures.push((picture.width, picture.height, picture.rgba.to_vec()));
    }

    /// Looks at an ending with its figures closed and open. Neither may scroll.
    fn look_at_ending(&mut self, name: &str) {
        for shows_figures in [false, true] {
            self.driver.set(|settings| settings.shows_figures = shows_figures);
            self.look(name);
            if self.driver.stage.ui().has_scroll_bar {
                self.faults.push(format!("{name}: the ending scrolls"));
            }
        }
    }

    fn first_game(&mut self) {
        self.look("first start");
        self.peek(&[Text::RecordsTitle]);
        self.visit(&[Text::GameMines]);
        self.peek(&[Text::TimesTitle]);
        self.visit(&[Text::CommonStart]);
        self.driver.dig(Square::new(4, 4));
        self.look("a number");
        self.driver.key(Key::Space);
        self.look("a flag");
        self.driver.letter('f');
        self.look("a safe square");
        self.driver.clear_board();
        self.look_at_ending("first win");
        self.driver.go_home();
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
        self.peek(&[Text::LevelCustom]);
        self.visit(&[Text::KindTitle, Text::KindNoGuess]);
        self.driver.follow(&[Text::KindOrdinary, Text::CommonOk]);
        self.visit(&[Text::LevelEasy, Text::CommonStart]);
        self.driver.clear_board();
        self.look_at_ending("won");
        self.peek(&[Text::EndingName]);
        self.visit(&[Text::DetailsTitle]);
        self.peek(&[Text::ReplaySave, Text::ReplayBoardAlone]);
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
        self.visit(&[Text::CommonHint]);
        if self.driver.stage.ui().metrics.has_fingers {
            let at = self.driver.spot(Square::new(9, 7));
            self.driver.send(&[finger(0, Phase::Started, at)]);
            self.look("a finger on the board");
            self.driver.send(&[finger(0, Phase::Cancelled, at)]);
        }
        self.visit(&[Text::MinesOdds, Text::MinesZoomIn]);
        self.driver.letter('0');
        self.visit(&[Text::MinesPause]);
        self.driver.follow(&[Text::CommonContinue]);
        let mine = self.driver.hidden(true)[20];
        self.driver.dig(mine);
        self.look_at_ending("lost");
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
        self.visit(&[Text::LessonNext; 6]);
        self.driver.key(Key::Escape);
        self.visit(&[Text::OpenButton]);
        self.driver.go_home();

        self.driver.start_lucky_game();
        self.driver.reach_a_guess();
        self.visit(&[Text::MinesOdds, Text::MinesOdds]);
        self.driver.finish_by_luck();
        self.driver.go_home();
        self.driver.set(|settings| settings.is_lucky = false);
        self.driver.win_by_flags();
        self.peek(&[Text::ReviewTitle]);
        self.visit(&[Text::DetailsTitle, Text::ReplaySave]);
        self.driver.go_home();
    }

    fn yatzy(&mut self) {
        self.visit(&[Text::GameYatzy]);
        self.peek(&[Text::SetupRules]);
        self.driver.press(Id::Item("portrait-of", 0));
        self.peek(&[]);
        self.visit(&[Text::WhoComputer]);
        self.visit(&[Text::WhoAlone, Text::CommonStart]);
        self.driver.play_turn();
        self.driver.follow(&[Text::YatzyThrow]);
        self.driver.hold(1);
        self.driver.hold(2);
        self.look("thrown");
        self.peek(&[Text::YatzyMore]);
        let row = self.driver.yatzy().legal_rows().iter().last().unwrap();
        self.driver.score(row);
        self.driver.finish_yatzy();
        self.look_at_ending("over");
        self.visit(&[Text::ReviewTitle]);
        let choice = |it: &Placed| matches!(it.id, Id::Item("costly", _));
        let costliest = self.driver.stage.controls().into_iter().find(choice);
        self.driver.press(costliest.expect("a mistake").id);
        self.look("replay");
        self.driver.key(Key::Escape);
        self.driver.key(Key::Escape);
        self.visit(&[Text::OverNickname]);
        self.driver.write("Väinö");
        self.visit(&[Text::CommonOk, Text::CommonContinue]);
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
            self.look("new turn");
            self.visit(&[Text::YatzyThrow, Text::CommonHint, Text::CommonHint]);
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
        self.peek(&[Text::SetupRules, Text::HouseTitle]);
        self.driver.press(Id::Item("seat-name", 0));
        self.peek(&[]);
        self.driver.follow(&[Text::CommonStart, Text::StartAnyway]);
        (0..8).for_each(|_| self.driver.play_turn());
        self.visit(&[Text::YatzyThrow]);
        let row = self.driver.yatzy().legal_rows().iter().last().unwrap();
        self.driver.score(row);
        self.driver.finish_yatzy();
        self.look_at_ending("podium");
        self.visit(&[Text::ReviewTitle]);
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
        if self.driver.has(Text::SheetWhole) {
            self.peek(&[Text::SheetWhole]);
        }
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
        self.visit(&[Text::PracticeTitle]);
        self.visit(&[Text::DrillStart]);
        self.driver.answer_puzzle();
        self.look("puzzle");
        self.driver.go_home();
        self.visit(&[Text::GameYatzy, Text::PracticeTitle]);
        self.visit(&[Text::DrillStart]);
        self.driver.press(Id::Item("answer", 0));
        self.look("choice");
        self.driver.go_home();
    }

    fn friends(&mut self) {
        self.driver.name_me("Aino");
        self.driver.follow(&[Text::GameYatzy]);
        self.visit(&[Text::MatchTogether]);
        self.peek(&[Text::MatchSameDice]);
        self.look("invited");
        self.visit(&[Text::MatchRemove]);
        self.visit(&[Text::MatchRemove]);
        self.driver.go_home();
        for &kind in GameKind::VARIANTS {
            let finish = |driver: &mut Driver| match kind {
                GameKind::Mines => driver.clear_board(),
                GameKind::Yatzy => driver.finish_yatzy(),
                GameKind::Hunt => driver.finish_hunt(),
            };
            let mut friend = Driver::new(
                DESKTOP,
                Launch { entropy: 77, ..launch(false) },
                MemoryStorage::default(),
            );
            friend.name_me("Maximiliana Wüst");
            friend.set(|settings| settings.rules = Rules::FORCED);
            friend.start(kind);
            finish(&mut friend);
            friend.press(Text::EndingSend);
            self.driver.paste(&friend.copy());
            self.look("joined");
            self.driver.wait(10_000);
            match kind {
                GameKind::Mines => self.driver.dig(Square::new(4, 4)),
                GameKind::Hunt => self.driver.hunt_on(3),
                GameKind::Yatzy => {
                    self.driver.follow(&[Text::YatzyThrow]);
                    self.driver.play_turn();
                }
            }
            self.look("match");
            finish(&mut self.driver);
            self.look_at_ending("answered");
            self.visit(&[Text::MatchResult]);
            self.peek(&[Text::MatchSend]);
            self.driver.press(Id::Item("standing", 0));
            self.look("the winner's game");
            self.driver.go_home();
            self.look("title with matches");
            self.driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
            self.visit(&[Text::MatchList]);
            self.peek(&[Text::MatchFriends]);
            self.driver.go_home();
        }
    }

    fn records(&mut self) {
        self.visit(&[Text::RecordsTitle]);
        self.visit(&[Text::HistoryTitle]);
        self.visit(&[Text::StatisticsTitle, Text::GameMines]);
        self.peek(&[Text::GameYatzy]);
        self.driver.key(Key::Escape);
        self.peek(&[Text::PeopleTitle]);
        self.visit(&[Text::RewardsTitle]);
        self.visit(&[Text::DiceTitle]);
        self.driver.go_home();
        self.peek(&[Text::SettingsTitle, Text::RecordsClear]);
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
        self.visit(&[Text::GameMines]);
        self.peek(&[Text::GameYatzy]);
        self.visit(&[Text::HelpTitle]);
        self.visit(&[Text::GameYatzy]);
        self.visit(&[Text::HelpTogether]);
        self.peek(&[Text::HelpControls]);
        for theme in [Theme::Dark, Theme::HighContrast, Theme::ColourSafe] {
            self.driver.set(|settings| (settings.theme, settings.level) = (theme, Level::Medium));
            self.driver.start(GameKind::Mines);
            self.driver.letter('0');
            self.driver.dig(Square::new(8, 8));
            self.visit(&[Text::CommonHint, Text::CommonHint]);
            self.driver.go_home();
        }
    }
}

fn take_tour(name: &str, screen: Screen, touch: bool, interface_size: i8) {
    take_part(name, screen, touch, interface_size, |tour| {
        tour.first_game();
        add_past_games(&mut tour.driver);
        tour.minesweeper();
        tour.yatzy();
        tour.family();
        tour.drills();
        tour.friends();
        tour.records();
        tour.the_rest();
    });
}

fn take_part(name: &str, screen: Screen, touch: bool, interface_size: i8, stops: fn(&mut Tour)) {
    let mut faults = Vec::new();
    for &language in Language::VARIANTS {
        let launch = Launch { language: Some(language), skips_guides: false, ..launch(touch) };
        let mut driver = Driver::new(screen, launch, MemoryStorage::default());
        driver.paints_twice = language == Language::default();
        let theme = std::env::var("THEME").map_or(Theme::Classic, |name| name.parse().unwrap());
        driver.set(|settings| {
            settings.interface_size = interface_size;
            settings.theme = theme;
        });
        let mut tour = Tour { driver, faults: Vec::new(), pictures: Vec::new() };
        stops(&mut tour);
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
