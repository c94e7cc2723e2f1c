//! A slip either does nothing or can be taken back, and a meant move is never dropped.

use crate::driver::{Driver, PHONE, centre, click, finger, launch};
use pipsweeper::internals::mines::{Face, Level, Square};
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{CustomBoard, GameKind, Unranked};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::{Button, Event, Key, Phase, Request, Timed};
use pipsweeper::internals::words::{Language, Text};
use pipsweeper::internals::yatzy::{Player, Row};

const MINE: Square = Square::new(0, 0);
const SAFE: Square = Square::new(2, 0);

fn on_a_board(mut driver: Driver) -> Driver {
    driver.open_board(&["*..*.*", "......", "......"]);
    driver.dig(Square::new(0, 2));
    driver
}

fn in_yatzy(mut driver: Driver) -> Driver {
    driver.start(GameKind::Yatzy);
    driver.press(Text::YatzyThrow);
    driver
}

#[test]
fn a_double_click_spends_one_throw_but_two_key_presses_spend_two() {
    for gap in [60, 300] {
        for driver in [Driver::desktop(), Driver::phone()] {
            let mut driver = in_yatzy(driver);
            let at = centre(driver.rect(Text::YatzyThrow));
            driver.wait(gap);
            driver.press_at_once(at);
            assert_eq!(driver.yatzy().throws_left(), 2);
            driver.write("  ");
            assert_eq!(driver.yatzy().throws_left(), 0);
        }
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_land_on_the_next_screen() {
    let mut driver = on_a_board(Driver::desktop());
    driver.letter('p');
    let at = centre(driver.rect(Text::CommonContinue));
    driver.press_at_once(at);
    driver.wait(100);
    driver.press_at_once(at);
    assert_eq!(driver.unfinished_mines().unwrap().clicks, 1);
}

#[test]
fn control_click_flags() {
    let mut driver = on_a_board(Driver::desktop());
    let at = driver.spot(MINE);
    driver.send(&[Event::MouseDown(Button::ControlLeft, at), Event::MouseUp(Button::Left, at)]);
    assert_eq!(driver.mines().face(MINE), Face::Flag);
}

#[test]
fn a_key_acts_on_the_square_that_is_pointed_at() {
    let mut driver = on_a_board(Driver::desktop());
    let at = driver.spot(Square::new(3, 0));
    driver.send(&[Event::MouseMoved(at)]);
    driver.letter('f');
    assert_eq!(driver.mines().face(Square::new(3, 0)), Face::Flag);
}

#[test]
fn a_quick_click_that_slips_on_a_zoomed_board_counts() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(100, 100, 2000);
    });
    driver.start(GameKind::Mines);
    let from = centre(driver.rect(Text::MinesBoard));
    let to = (from.0 + 24.0, from.1);
    driver.send(&[
        Event::MouseDown(Button::Left, from),
        Event::MouseMoved(to),
        Event::MouseUp(Button::Left, to),
    ]);
    assert!(driver.mines().is_started());
}

#[test]
fn a_tap_during_a_stall_is_still_a_tap() {
    let mut driver = on_a_board(Driver::phone());
    let spot = driver.spot(SAFE);
    let at = driver.now.steady;
    driver.send(&[finger(0, Phase::Started, spot)]);
    driver.wait(500);
    driver.timed_frame(&[Timed { at: at + 2, event: finger(0, Phase::Ended, spot) }]);
    assert_eq!(driver.mines().face(SAFE), Face::Open(1));
}

#[test]
fn continue_keeps_the_flag_switch_and_a_first_tap_always_digs() {
    let mut driver = on_a_board(Driver::phone());
    driver.press(Text::MinesFlag);
    driver.go_home();
    driver.press(Id::Item("continue", 0));
    driver.dig(MINE);
    assert_eq!(driver.mines().face(MINE), Face::Flag);

    driver.follow(&[Text::CommonNewGame, Text::CommonNewGame]);
    driver.dig(Square::new(4, 4));
    assert_eq!(driver.mines().face(Square::new(4, 4)), Face::Open(0));
}

#[test]
fn a_name_typed_at_a_win_is_taken_and_an_enter_too_many_does_nothing() {
    let mut driver = on_a_board(Driver::desktop());
    driver.clear_board();
    driver.write("Nanna");
    driver.key(Key::Enter);
    assert_eq!(driver.last_game().names()[0].text, "Nanna");
    assert!(driver.has(Text::EndingAgain));

    let mut driver = Driver::desktop();
    driver.open_board(&["..*"]);
    driver.key(Key::Enter);
    driver.key(Key::Enter);
    assert!(driver.has(Text::EndingAgain));
}

#[test]
fn a_typed_number_is_taken_whole() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(12, 10, 60);
        settings.no_guess = true;
    });
    driver.follow(&[Text::GameMines, Text::LevelCustom, Text::CustomMines]);
    driver.write("45");
    driver.press(Text::CustomWidth);
    driver.write("150");
    assert_eq!(driver.records().settings().custom, CustomBoard::new(100, 10, 45));
}

#[test]
fn a_phone_types_with_its_own_keyboard() {
    let mut launch = launch(true);
    launch.abilities.keyboard = true;
    let mut driver = Driver::new(PHONE, launch, MemoryStorage::default());
    driver.follow(&[Text::GameMines, Text::LevelCustom]);
    for (answer, mines) in [(None, 40), (Some("45".to_owned()), 45)] {
        driver.requests.clear();
        driver.press(Text::CustomMines);
        let asked =
            Request::AskText { title: "Mines".into(), offered: "40".into(), is_number: true };
        assert!(driver.requests.contains(&asked));
        driver.send(&[Event::Answered(answer)]);
        assert!(driver.has(Text::CustomMines));
        assert_eq!(driver.records().settings().custom.mines, mines);
    }
}

#[test]
fn after_the_mouse_the_first_enter_only_shows_the_row() {
    let mut driver = in_yatzy(Driver::desktop());
    driver.hold(0);
    driver.key(Key::Enter);
    assert!(driver.yatzy().card().filled().is_empty());
    driver.write("2345");
    driver.key(Key::Enter);
    assert!(driver.yatzy().card().row(Row::Ones).is_some());
}

#[test]
fn a_hint_shows_over_a_tapped_row() {
    let mut driver = in_yatzy(Driver::phone());
    driver.follow(&[Text::RowOnes, Text::CommonHint, Text::CommonHint]);
    driver.expect("Best: ");
}

#[test]
fn undo_is_free_until_a_person_has_thrown_and_then_asks() {
    let mut driver = Driver::desktop();
    let people = ["Aino", "Eero"].map(|name| Player { name: name.into(), computer: None });
    driver.set(|settings| settings.players = people.to_vec());
    let mut driver = in_yatzy(driver);
    driver.score(Row::Ones);
    driver.press(Text::YatzyUndo);
    assert!(driver.unfinished_yatzy().unwrap().info.is_ranked() && driver.yatzy().seat() == 0);

    driver.score(Row::Twos);
    driver.follow(&[Text::YatzyThrow, Text::YatzyUndo]);
    driver.expect("Aino");
    assert_eq!(driver.yatzy().seat(), 1);
    driver.press(Text::YatzyUndo);
    assert_eq!(driver.unfinished_yatzy().unwrap().info.unranked, [Unranked::Undo]);
}

#[test]
fn the_focus_stays_when_the_language_changes() {
    let mut driver = Driver::desktop();
    driver.press(Text::SettingsTitle);
    for key in [Key::Tab; 4].into_iter().chain([Key::Left]) {
        driver.key(key);
    }
    assert_eq!(driver.language(), Language::Swedish);
    driver.key(Key::Left);
    assert_eq!(driver.language(), Language::Finnish);
    assert!(driver.requests.contains(&Request::ForgetLanguageOption));
}

#[test]
fn a_rule_that_the_running_game_keeps_says_when_it_applies() {
    let mut driver = on_a_board(Driver::desktop());
    driver.follow(&[Text::MinesPause, Text::SettingsTitle, Text::GameMines]);
    let at = centre(driver.rect(Text::SettingsFlagWins));
    driver.send(&click(Button::Left, at));
    driver.key(Key::End);
    driver.expect("from your next game");
}

#[test]
fn a_refused_clipboard_and_a_replays_steps_are_spoken() {
    let mut driver = on_a_board(Driver::desktop());
    driver.send(&[Event::Pasted(None)]);
    assert!(driver.heard().contains("clipboard cannot be read"));
    driver.wait(10_000);
    driver.dig(MINE);
    driver.follow(&[Text::DetailsTitle, Text::DetailsReplay]);
    driver.key(Key::Home);
    driver.heard();
    driver.press(Text::ReplayOn);
    assert!(driver.heard().contains("row 3"));
}
