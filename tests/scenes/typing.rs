//! Names, numbers and shortcuts, typed as people type them.

use crate::driver::{Driver, centre, click};
use pipsweeper::internals::mines::{Face, Level, Square};
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::ui::host::{Button, Event, Key, Request};
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Rules;

fn press(letter: char) -> Event {
    Event::Key { key: Key::Plain(letter), repeat: false }
}

fn after_a_win() -> Driver {
    let mut driver = Driver::desktop();
    driver.name_me("Aino");
    driver.start(GameKind::Mines);
    driver.clear_board();
    driver.wait(100);
    driver
}

#[track_caller]
fn expect_winner(mut driver: Driver, name: &str) {
    driver.key(Key::Enter);
    let won = driver.last_game();
    assert_eq!(won.names()[0].text, name);
    assert!(won.info.is_ranked());
    assert!(driver.has(Text::EndingAgain));
}

#[test]
fn an_input_method_gets_the_keys_only_while_a_text_field_is_shown() {
    let mut driver = after_a_win();
    driver.write("Niko");
    driver.key(Key::Enter);
    driver.requests.retain(|request| matches!(request, Request::Typing(_)));
    assert_eq!(driver.requests, [Request::Typing(true), Request::Typing(false)]);
}

#[test]
fn a_second_winner_s_name_fires_no_shortcut() {
    let mut driver = after_a_win();
    driver.write("Niko");
    expect_winner(driver, "Niko");
}

#[test]
fn a_name_may_begin_with_a_letter_that_lies_on_a_digit_s_key() {
    let mut driver = after_a_win();
    driver.send(&[Event::FirstUsed(vec![Event::Typed('š'), press('3')])]);
    driver.write("imon");
    expect_winner(driver, "šimon");
}

#[test]
fn the_czech_plus_holds_the_first_die_and_zooms_a_board() {
    let plus = [Event::FirstUsed(vec![press('+'), Event::Typed('+'), press('1')])];
    let mut driver = Driver::desktop();
    driver.start(GameKind::Yatzy);
    driver.follow(&[Text::YatzyThrow]);
    driver.send(&plus);
    assert_eq!(Vec::from_iter(driver.yatzy().held().iter()), [0]);

    let mut driver = Driver::desktop();
    driver.set(|settings| settings.level = Level::Hard);
    driver.start(GameKind::Mines);
    assert!(!driver.has(Text::MinesFit));
    driver.send(&plus);
    assert!(driver.has(Text::MinesFit));
    assert_eq!(driver.records().settings().level, Level::Hard);
}

#[test]
fn a_yatzy_ending_asks_for_the_nickname_and_offers_the_last_one() {
    let mut driver = Driver::desktop();
    driver.set(|settings| settings.rules = Rules::FORCED);
    driver.start(GameKind::Yatzy);
    for typed in ["Hugh", ""] {
        driver.finish_yatzy();
        driver.expect("in the top ten");
        driver.press(Text::OverNickname);
        driver.write(typed);
        driver.key(Key::Enter);
        assert_eq!(driver.last_game().names()[0].text, "Hugh");
        driver.press(Text::CommonNewGame);
        assert_eq!(driver.yatzy().player().name, "Hugh");
    }
}

#[test]
fn a_number_typed_over_another_is_taken() {
    for (keys, width) in [("6045", 45), ("1000", 100), ("12", 12)] {
        let mut driver = Driver::desktop();
        driver.follow(&[
            Text::SettingsTitle,
            Text::GameMines,
            Text::LevelCustom,
            Text::CustomWidth,
        ]);
        driver.write(keys);
        assert_eq!(driver.records().settings().spec().size().width(), width);
        assert_eq!(driver.records().settings().level, Level::Custom);
    }
}

#[test]
fn a_click_begins_a_number_anew_and_backspace_takes_a_digit_back() {
    let mut driver = Driver::desktop();
    driver.follow(&[Text::SettingsTitle, Text::GameMines, Text::LevelCustom, Text::CustomWidth]);
    driver.write("6");
    driver.press(Text::CustomWidth);
    driver.write("47");
    driver.key(Key::Backspace);
    driver.write("5");
    assert_eq!(driver.records().settings().spec().size().width(), 45);
}

#[test]
fn ctrl_can_stay_down_from_continue_to_the_next_flag() {
    let mut driver = Driver::desktop();
    driver.open_board(&["*..", "...", "..*"]);
    driver.dig(Square::new(1, 1));
    driver.send(&[Event::Background, Event::Foreground]);
    let on_continue = centre(driver.rect(Text::CommonContinue));
    driver.send(&click(Button::ControlLeft, on_continue));
    driver.wait(500);
    let board = driver.rect(Text::MinesBoard);
    driver.send(&click(Button::ControlLeft, (board.x as f32 + 5.0, board.y as f32 + 5.0)));
    assert_eq!(driver.mines().face(Square::new(0, 0)), Face::Flag);
}
