//! The main menu, the settings, the daily games, sharing, and trouble with the storage.

use crate::driver::{DESKTOP, Driver, centre, click, launch};
use crate::past_games::add_past_games;
use pipsweeper::internals::mines::{Square, is_no_guess};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{DiceSet, GameKind, Unranked};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::host::{Button, Event, Folder, FolderEntry, Key, Request, Sound};
use pipsweeper::internals::words::{Language, Text};

const DAY: u64 = 86_400_000;

fn copied(driver: &Driver) -> String {
    let text = |request: &Request| {
        if let Request::Copy(text) = request { Some(text.clone()) } else { None }
    };
    driver.requests.iter().rev().find_map(text).expect("copied text")
}

pub fn saved(driver: &Driver) -> Vec<u8> {
    let content = |it: &Request| {
        if let Request::SaveFile { content, .. } = it { Some(content.clone()) } else { None }
    };
    driver.requests.iter().rev().find_map(content).expect("a saved file")
}

fn ids(driver: &mut Driver) -> Vec<String> {
    driver.records().history().games().iter().map(|entry| entry.id().into()).collect()
}

fn with_a_win() -> Driver {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.clear_board();
    driver
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let finnish = Launch { system_language: Language::Finnish, ..launch(false) };
    let mut driver = Driver::new(DESKTOP, finnish, MemoryStorage::default());
    assert!(driver.has("Miinaharava") && driver.has("Poistu pelistä"));
    driver.press("Asetukset");
    driver.press("Kieli: seuraava");
    assert!(driver.requests.contains(&Request::Language("en")));
    assert!(driver.restarted().has("Minesweeper"));
}

#[test]
fn a_still_menu_asks_for_no_frame() {
    let mut driver = Driver::desktop();
    assert_eq!(driver.wake_at, None);
    driver.pass_time(1_000);
    assert!(!driver.stage.frame(driver.screen, driver.now, &[]).changed);
}

#[test]
fn a_custom_board_is_typed_in_the_settings() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::SettingsTitle, Text::GameMines, Text::LevelCustom]);
    while !driver.heard().contains("Width: 20") {
        driver.key(Key::Tab);
    }
    for number in ["12", "10", "90"] {
        driver.write(number);
        driver.key(Key::Down);
    }
    driver.press("Width");
    driver.write("30");
    driver.go_home();
    driver.start(GameKind::Mines);
    let game = driver.mines();
    assert_eq!((game.size().width(), game.size().height(), game.mine_count()), (30, 10, 90));
}

#[test]
fn sounds_follow_the_volume() {
    for (volume, expected) in
        [(3, vec![Request::Play { sound: Sound::Throw, volume: 0.3 }]), (0, vec![])]
    {
        let mut driver = Driver::desktop();
        driver.set(|settings| settings.volume = volume);
        driver.start(GameKind::Yatzy);
        driver.press("Throw the dice");
        driver.requests.retain(|request| matches!(request, Request::Play { .. }));
        assert_eq!(driver.requests, expected);
    }
}

#[test]
fn with_animation_off_a_throw_asks_for_no_more_frames() {
    for animation in [true, false] {
        let mut driver = Driver::desktop();
        driver.set(|settings| settings.animation = animation);
        driver.start(GameKind::Yatzy);
        driver.write(" 1");
        assert_eq!(driver.wake_at.is_some(), animation);
        assert!(driver.yatzy().held().contains(0), "a tumbling die can be held");
    }
}

#[test]
fn the_first_daily_attempt_counts_and_days_make_a_streak() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::DailyTitle, Text::DailyMines]);
    let board = driver.mines().board().cloned().unwrap();
    assert_eq!(is_no_guess(&board), Some(true));
    driver.expect("Dig the square with the star first.");
    driver.dig(board.mines().next().unwrap());
    assert!(!driver.mines().is_started(), "only the star may be dug first");
    driver.clear_board();
    driver.key(Key::Escape);
    driver.name_me("Aino");
    driver.press("Send");
    let result = driver.copy();
    assert!(result.starts_with("Pipsweeper · Daily board · 2026-03-18\n🟩"), "{result}");
    driver.key(Key::Escape);

    driver.press("Daily board");
    assert_eq!(driver.mines().board(), Some(&board));
    driver.dig(board.first().unwrap());
    driver.dig(board.mines().next().unwrap());
    driver.key(Key::Escape);
    driver.press("Send");
    assert_eq!(driver.copy(), result);
    driver.key(Key::Escape);

    driver.wait(DAY);
    driver.press("Daily Yatzy");
    driver.finish_yatzy();
    driver.key(Key::Escape);
    driver.expect("Days in a row: 2");
    driver.wait(2 * DAY);
    driver.expect("Days in a row: 0");
}

#[test]
fn a_given_game_asks_before_it_ends_another() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.dig(Square::new(4, 4));
    let game = driver.mines();
    driver.open_board(&["*..", "..."]);
    driver.press(Text::CommonCancel);
    assert_eq!(driver.mines(), game);
    driver.open_board(&["*..", "..."]);
    driver.press(Text::StartAnyway);
    assert!(driver.mines().is_preset());
}

#[test]
fn the_daily_yatzy_leaves_the_family_game_as_it_is() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Yatzy);
    driver.play_turn();
    let family = driver.yatzy();
    driver.go_home();
    driver.follow(&[Text::DailyTitle, Text::DailyYatzy]);
    driver.finish_yatzy();
    driver.go_home();
    driver.press("Continue Yatzy");
    assert_eq!(driver.yatzy(), family);
}

#[test]
fn a_code_or_a_file_brings_the_same_board_to_another_player() {
    let mut sender = with_a_win();
    let entry = sender.last_game();
    let board = sender.records().mines_game(&entry).unwrap().board().cloned().unwrap();
    sender.follow(&[Text::DetailsTitle, Text::ReplaySave, Text::ReplayBoardAlone]);
    sender.follow(&[Text::ShareCopy, Text::ShareSave]);
    let code = copied(&sender);

    let mut typist = Driver::desktop();
    typist.follow(&[Text::GameMines, Text::OpenButton]);
    typist.write(&format!(" {} ", code.to_lowercase()));
    typist.key(Key::Enter);
    let mut paster = Driver::desktop();
    paster.send(&[Event::Pasted(Some(code.clone()))]);
    let mut linked = Driver::new(
        DESKTOP,
        Launch { code: Some(code), ..launch(false) },
        MemoryStorage::default(),
    );
    linked.dig(board.first().unwrap());
    let mut reloaded = linked.restarted();
    assert!(reloaded.mines().is_started() && reloaded.has("Board"));
    let mut dropper = Driver::desktop();
    dropper.drop_file("a.mbf", saved(&sender));
    for mut driver in [typist, paster, reloaded, dropper] {
        assert!(driver.mines().board().unwrap().mines().eq(board.mines()));
        driver.expect("Unranked: ");
    }
}

#[test]
fn sharing_an_unfinished_game_unranks_it_and_gives_the_same_dice() {
    let mut sender = Driver::desktop();
    sender.start(GameKind::Yatzy);
    sender.follow(&[
        Text::YatzyMore,
        Text::EndingSend,
        Text::ShareAnyway,
        Text::ShareCopy,
        Text::CommonClose,
        Text::YatzyThrow,
    ]);
    assert_eq!(sender.unfinished_yatzy().unwrap().info.unranked, [Unranked::Shared]);
    let mut other = Driver::phone();
    other.send(&[Event::Pasted(Some(copied(&sender)))]);
    other.press("Throw the dice");
    assert_eq!(other.yatzy().dice(), sender.yatzy().dice());
}

#[test]
fn a_mistyped_code_or_a_bad_file_is_refused_with_its_cause() {
    let mut driver = Driver::desktop();
    driver.send(&[Event::Pasted(Some("MDK1E-R5JKG-WTE3A-WD".to_owned()))]);
    driver.expect("code");
    driver.drop_file("notes.txt", b"*..\n.x.\n...".to_vec());
    driver.expect("notes.txt: line 2");
    driver.press("OK");
    driver.drop_file("cut.json", br#"{"version": 1, "games": ["#.to_vec());
    driver.expect("cut.json: ");
    assert!(driver.unfinished_mines().is_none());
}

#[test]
fn clearing_asks_first_and_its_export_brings_all_back() {
    let mut driver = with_a_win();
    let games = ids(&mut driver);
    driver.go_home();
    driver.follow(&[Text::SettingsTitle, Text::RecordsClear]);
    driver.key(Key::Enter);
    assert_eq!(ids(&mut driver), games);
    driver.follow(&[Text::RecordsClear, Text::RecordsExportFirst, Text::RecordsClearAll]);
    assert!(driver.records().history().games().is_empty());

    driver.press("Import");
    let entry = FolderEntry { name: "a.json".into(), path: "/a.json".into(), is_folder: false };
    driver.send(&[Event::Listed(Ok(Folder { entries: vec![entry], ..Folder::default() }))]);
    driver.press("a.json");
    assert!(driver.requests.contains(&Request::ReadFile("/a.json".into())));
    for count in [1, 0] {
        driver.drop_file("a.json", saved(&driver));
        driver.expect(&format!("New games: {count}."));
    }
    assert_eq!(ids(&mut driver), games);
}

fn in_history_with_a_win() -> Driver {
    let mut driver = with_a_win();
    driver.go_home();
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle]);
    driver
}

#[test]
fn the_history_is_filtered() {
    let mut driver = in_history_with_a_win();
    let shows_win = |driver: &Driver| driver.labels().iter().any(|it| it.starts_with("Easy: Won"));
    let steps = [("Result: next", true), ("Result: next", false), ("Result: previous", true)];
    for (label, is_shown) in
        steps.into_iter().chain([true, true, false].map(|it| ("Game: next", it)))
    {
        driver.press(label);
        assert_eq!(shows_win(&driver), is_shown);
    }
}

#[test]
fn an_open_history_shows_games_that_arrive() {
    let mut driver = in_history_with_a_win();
    let shows_hard = |driver: &Driver| driver.labels().iter().any(|it| it.starts_with("Hard: "));
    assert!(!shows_hard(&driver));
    add_past_games(&mut driver);
    assert!(shows_hard(&driver));
}

#[test]
fn when_saving_fails_the_game_goes_on_and_says_so() {
    let mut driver = Driver::desktop();
    driver.storage.contents().failure = Some("disk full".to_owned());
    driver.start(GameKind::Mines);
    driver.send(&[]);
    driver.expect("disk full");
    driver.wait(20_000);
    driver.clear_board();
    driver.go_home();
    driver.expect("cannot be saved");

    driver.storage.contents().failure = None;
    driver.set(|settings| settings.volume = 1);
    assert_eq!(driver.restarted().records().history().games().len(), 1);
}

#[test]
fn a_damaged_store_is_told_of_at_the_start() {
    let driver = with_a_win();
    driver.storage.contents().texts.values_mut().for_each(|text| text.truncate(text.len() / 2));
    let mut driver = driver.restarted();
    driver.expect("damaged");
    driver.go_home();
    driver.start(GameKind::Mines);
    assert!(driver.has("Board"));
}

#[test]
fn an_export_costs_a_game_under_way_nothing() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Yatzy);
    driver.go_home();
    driver.start(GameKind::Mines);
    driver.dig(Square::new(4, 4));
    driver.go_home();
    driver.follow(&[Text::SettingsTitle, Text::RecordsClear, Text::RecordsExportFirst]);
    assert!(driver.requests.iter().any(|it| matches!(it, Request::SaveFile { .. })));
    assert!(driver.unfinished_mines().unwrap().info.is_ranked());
    assert!(driver.unfinished_yatzy().is_some() && driver.has("Clear everything"));
}

#[test]
fn a_game_is_deleted_from_its_details_after_a_question() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.clear_board();
    driver.pass_time(2_000);
    driver.follow(&[Text::DetailsTitle, Text::DetailsDelete, Text::CommonCancel]);
    assert_eq!(driver.records().history().games().len(), 1);
    driver.follow(&[Text::DetailsDelete, Text::DetailsDelete]);
    assert!(driver.restarted().records().history().games().is_empty());
}

#[test]
fn a_full_storage_offers_an_export() {
    let mut driver = Driver::desktop();
    driver.start(GameKind::Mines);
    driver.storage.contents().room = Some(0);
    driver.dig(Square::new(4, 4));
    driver.send(&[]);
    driver.expect("Nothing has been deleted");
    driver.press("Export");
    assert!(driver.requests.iter().any(|it| matches!(it, Request::SaveFile { .. })));
}

#[test]
fn the_space_that_opens_a_name_does_not_wipe_it() {
    let mut driver = Driver::desktop();
    driver.name_me("Aino");
    driver.start(GameKind::Mines);
    driver.clear_board();
    while !driver.heard().contains("Enter your name: Aino") {
        driver.key(Key::Tab);
    }
    driver.letter(' ');
    driver.key(Key::Enter);
    assert_eq!(driver.last_game().mines().unwrap().name.text, "Aino");
}

#[test]
fn the_mouse_leaving_the_window_ends_a_hover_but_no_click() {
    let mut driver = Driver::desktop();
    let look = |driver: &Driver| driver.stage.picture().rgba.to_vec();
    let plain = look(&driver);
    let at = centre(driver.rect("Settings"));
    driver.send(&[Event::MouseMoved(at)]);
    assert!(look(&driver) != plain);
    driver.send(&[Event::MouseAway]);
    assert!(look(&driver) == plain);

    let [down, up] = click(Button::Left, at);
    driver.send(&[down, Event::MouseAway, up]);
    assert!(!driver.has("Daily"));
}

#[test]
fn exit_warns_while_saving_fails_and_offers_an_export() {
    for by_window in [false, true] {
        let mut driver = Driver::desktop();
        driver.storage.contents().failure = Some("disk full".to_owned());
        driver.start(GameKind::Mines);
        driver.wait(20_000);
        driver.clear_board();
        driver.send(&[]);
        driver.expect("not saved yet");
        if by_window {
            driver.send(&[Event::CloseRequested]);
        } else {
            driver.go_home();
            driver.press(Text::TitleExit);
        }
        driver.expect("disk full");
        assert!(!driver.requests.contains(&Request::Quit) && driver.has(Text::ExitAnyway));
        driver.press(Text::RecordsExportFirst);
        let mut other = Driver::desktop();
        other.drop_file("a.json", saved(&driver));
        assert_eq!(ids(&mut other), ids(&mut driver));
    }
}

#[test]
fn each_wrong_file_or_paste_is_refused_with_its_own_cause() {
    let files: [(&[u8], &str); 3] = [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "PNG"),
        (b"id,game,finished,name\n1,mines,,\n", "CSV"),
    ];
    for (content, cause) in files {
        let mut driver = Driver::desktop();
        driver.drop_file("a", content.to_vec());
        driver.expect(cause);
    }
    for (text, cause) in [("*..\n..\n...".to_owned(), "line 2"), ("M".repeat(8_001), "8000")] {
        let mut driver = Driver::desktop();
        driver.send(&[Event::Pasted(Some(text))]);
        driver.expect(cause);
    }
}

#[test]
fn clearing_the_records_brings_the_default_dice_back() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.dice_set = DiceSet::Ruby);
    driver.follow(&[Text::SettingsTitle, Text::RecordsClear, Text::RecordsClearAll]);
    assert_eq!(driver.restarted().records().settings().dice_set, DiceSet::Ivory);
}
