//! Challenges between two devices.

use crate::driver::{DESKTOP, Driver, launch};
use pipsweeper::internals::mines::Square;
use pipsweeper::internals::records::GameKind;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Rules;

fn two_friends() -> (Driver, Driver) {
    let launch = Launch { entropy: 99, site: Some("https://example.org/".into()), ..launch(false) };
    let mut friends = (Driver::new(DESKTOP, launch, MemoryStorage::default()), Driver::phone());
    friends.0.set(|settings| (settings.name, settings.rules) = ("Åsa".into(), Rules::FORCED));
    friends.1.set(|settings| settings.name = "Bo".into());
    friends
}

fn link_of(driver: &mut Driver, button: Text) -> String {
    driver.follow(&[button]);
    driver.copy()
}

#[test]
fn minesweeper_goes_there_and_back_and_leaves_other_games_alone() {
    let (mut sender, mut friend) = two_friends();
    sender.start(GameKind::Mines);
    sender.clear_board();
    let link = link_of(&mut sender, Text::ChallengeButton);
    assert!(link.starts_with("https://example.org/#code=C"), "{link}");

    friend.start(GameKind::Mines);
    friend.dig(Square::new(4, 4));
    friend.paste(&format!("Beat this: {link}."));
    friend.expect("Åsa challenges you");
    friend.follow(&[Text::DailyPlay]);
    friend.dig(Square::new(0, 0));
    assert!(!friend.mines().is_started());
    friend.dig(Square::new(4, 4));
    let mine = friend.hidden(true)[0];
    friend.dig(mine);
    friend.pass_time(1_000);
    friend.follow(&[Text::ChallengeCompare]);
    friend.expect("Åsa wins this one");
    assert!(friend.mines().is_started());

    let answer = link_of(&mut friend, Text::ChallengeAnswer);
    sender.pass_time(60_000);
    for _twice in 0..2 {
        sender.paste(&answer);
        sender.expect("Against Bo: 1 won, 0 lost, 0 tied.");
        assert!(!sender.has(Text::ChallengeAnswer), "an answer needs no answer");
    }
    sender.paste(&link);
    sender.expect("your own link");
}

#[test]
fn the_sender_s_column_is_never_ahead() {
    let (mut sender, _) = two_friends();
    let mut friend = Driver::desktop();
    sender.start(GameKind::Yatzy);
    sender.finish_yatzy();
    let entry = sender.last_game();
    let sent = sender.records().yatzy_game(&entry).unwrap();
    friend.paste(&link_of(&mut sender, Text::ChallengeButton));
    friend.follow(&[Text::DailyPlay]);
    for turn in 0..14 {
        assert_eq!(friend.yatzy().beside(&sent, "Friend").cards()[1].filled().len(), turn);
        friend.play_turn();
    }
    let mut friend = friend.restarted();
    friend.follow(&[Text::GameYatzy]);
    friend.go_home();
    friend.press("A challenge waits");
    friend.play_turn();
    friend.pass_time(1_000);
    friend.follow(&[Text::ChallengeCompare]);
    friend.expect("You and Åsa are level");
    friend.expect("equally well");
}

#[test]
fn a_rematch_follows_the_player_s_choice_of_no_guess_boards() {
    let (mut sender, _) = two_friends();
    sender.start(GameKind::Mines);
    sender.clear_board();
    let link = link_of(&mut sender, Text::ChallengeButton);
    for no_guess in [false, true] {
        sender.set(|settings| settings.no_guess = no_guess);
        sender.paste(&link);
        sender.follow(&[Text::YatzyRematch]);
        assert_eq!(sender.unfinished_mines().unwrap().no_guess, no_guess);
    }
}

#[test]
fn a_puzzle_can_be_sent() {
    let (mut sender, mut friend) = two_friends();
    sender.follow(&[Text::GameMines, Text::DrillTitle, Text::DrillStart]);
    sender.answer_puzzle();
    friend.paste(&link_of(&mut sender, Text::ChallengeButton));
    friend.follow(&[Text::DailyPlay]);
    friend.answer_puzzle();
    friend.follow(&[Text::LessonFinish]);
    friend.expect("Against Åsa");
}
