//! Matches between devices.

use crate::driver::{DESKTOP, Driver, PHONE, launch};
use pipsweeper::internals::matches::{self, Link};
use pipsweeper::internals::mines::Square;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::records::{GameKind, Score};
use pipsweeper::internals::scenes::Launch;
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Rules;

const DAY_MILLIS: u64 = 86_400_000;

fn device(name: &str, entropy: u64) -> Driver {
    let is_phone = entropy.is_multiple_of(2);
    let launch = Launch { entropy, site: Some("https://example.org/".into()), ..launch(is_phone) };
    let screen = if is_phone { PHONE } else { DESKTOP };
    let mut driver = Driver::new(screen, launch, MemoryStorage::default());
    driver.name_me(name);
    driver.set(|settings| settings.rules = Rules::FORCED);
    driver
}

fn two_friends() -> (Driver, Driver) {
    (device("Åsa", 99), device("Bo", 2))
}

fn send(driver: &mut Driver) -> String {
    driver.follow(&[Text::EndingSend]);
    driver.copy()
}

fn results(driver: &mut Driver) -> Vec<(String, Score)> {
    let table = matches::tables(driver.records()).remove(0);
    table.standings.into_iter().map(|it| (it.name, it.score)).collect()
}

#[test]
fn minesweeper_goes_there_and_back_and_leaves_other_games_alone() {
    let (mut sender, mut friend) = two_friends();
    sender.start(GameKind::Mines);
    sender.clear_board();
    let link = send(&mut sender);
    assert!(link.starts_with("https://example.org/#code=P"), "{link}");

    friend.start(GameKind::Mines);
    friend.dig(Square::new(4, 4));
    let own_game = friend.mines();
    friend.paste(&format!("Beat this: {link}."));
    friend.expect("Åsa");
    friend.wait(10_000);
    friend.dig(Square::new(0, 0));
    assert_eq!(
        friend.records().current().unfinished.iter().filter(|it| it.is_started()).count(),
        1
    );
    friend.dig(Square::new(4, 4));
    let mine = friend.hidden(true)[0];
    friend.dig(mine);
    friend.pass_time(1_000);
    friend.follow(&[Text::MatchResult]);
    friend.expect("Åsa wins");
    assert_eq!(friend.mines(), own_game);

    friend.follow(&[Text::MatchSend]);
    let answer = friend.copy();
    for link in [&answer, &answer, &link] {
        sender.paste(link);
        sender.expect("You beat Bo!");
    }
    assert_eq!(results(&mut sender), results(&mut friend));
}

#[test]
fn a_family_is_invited_first_and_one_last_link_gives_everyone_the_table() {
    let mut host = device("", 1);
    host.follow(&[Text::GameYatzy, Text::MatchTogether, Text::MatchOwnDice]);
    host.expect("What should friends call you?");
    host.write("Mummo");
    host.follow(&[Text::CommonOk]);
    let invitation = host.copy();
    host.follow(&[Text::MatchPlay]);
    host.finish_yatzy();

    let mut guests = [device("Leo", 2), device("Leo", 3)];
    for guest in &mut guests {
        guest.paste(&invitation);
        guest.wait(10_000);
        guest.finish_yatzy();
        host.paste(&send(guest));
    }
    host.follow(&[Text::MatchSend]);
    let last = host.copy();
    let table = results(&mut host);
    assert!(table.len() == 3 && table.iter().all(|(_, score)| *score != Score::Unfinished));
    for guest in &mut guests {
        guest.paste(&last);
        assert_eq!(results(guest), table);
    }
    let rematches = guests.map(|mut guest| {
        guest.follow(&[Text::MatchRematch]);
        Link::read(&guest.copy()).unwrap().game
    });
    assert_eq!((rematches[0].id, &rematches[0].deal), (rematches[1].id, &rematches[1].deal));
}

#[test]
fn a_loss_that_is_undone_and_won_is_one_result_for_both() {
    let (mut host, mut friend) = two_friends();
    host.follow(&[Text::GameMines, Text::MatchTogether]);
    friend.paste(&host.copy());
    friend.wait(10_000);
    let first = friend.mines().board().unwrap().first().unwrap();
    friend.dig(first);
    let mine = friend.hidden(true)[0];
    friend.dig(mine);
    let lost = send(&mut friend);
    friend.follow(&[Text::CommonBack]);
    friend.wait(10_000);
    friend.follow(&[Text::EndingUndo]);
    friend.clear_board();
    for link in [send(&mut friend), lost] {
        host.paste(&link);
    }
    assert_eq!(results(&mut host), results(&mut friend));
    assert!(matches!(results(&mut host)[0].1, Score::Millis(_)));
    host.wait(10_000);
    host.dig(first);
    // Slower than the friend, who had seen the mines.
    host.wait(200_000);
    host.clear_board();
    assert!(!host.text().contains("faster"), "{}", host.text());
    host.pass_time(1_000);
    host.follow(&[Text::MatchResult]);
    assert!(
        host.stage
            .controls()
            .iter()
            .any(|it| it.label.ends_with("Bo") && it.value.ends_with("undo"))
    );
    host.expect("You beat Bo!");
}

#[test]
fn one_who_joins_nameless_has_their_name_on_the_card_once_they_give_it() {
    let (mut host, _) = two_friends();
    host.follow(&[Text::GameYatzy, Text::MatchTogether, Text::MatchSameDice]);
    let mut guest = Driver::desktop();
    guest.paste(&host.copy());
    guest.wait(10_000);
    guest.play_turn();
    guest.follow(&[Text::EndingSend]);
    guest.write("Leo");
    guest.follow(&[Text::CommonOk, Text::MatchPlay]);
    assert_eq!(guest.yatzy().players()[0].name, "Leo");
    guest = guest.restarted();
    guest.name_me("Leon");
    guest.press("Continue Yatzy");
    guest.finish_yatzy();
    let game = guest.last_game();
    assert_eq!(game.names()[0].text, "Leon");
    assert!(guest.records().is_me(game.names()[0].person.unwrap()));
}

#[test]
fn a_new_game_asks_before_it_leaves_a_match() {
    let (mut host, _) = two_friends();
    host.follow(&[Text::GameMines, Text::MatchTogether, Text::MatchPlay]);
    host.key(Key::F2);
    host.expect("Leave the match");
}

#[test]
fn an_answer_in_the_wrong_browser_says_so_and_can_be_copied_on() {
    let (mut host, mut friend) = two_friends();
    host.follow(&[Text::GameYatzy, Text::MatchTogether, Text::MatchSameDice]);
    friend.paste(&host.copy());
    friend.wait(10_000);
    friend.finish_yatzy();
    let answer = send(&mut friend);
    let mut other_browser = device("", 5);
    other_browser.paste(&answer);
    other_browser.expect("Bo has played a match that is not known here");
    other_browser.follow(&[Text::ShareCopy]);
    let copied = other_browser.requests.iter().any(|it| format!("{it:?}").contains(&answer));
    assert!(copied && matches::tables(other_browser.records()).is_empty());
}

/// The friend's screen before each of five turns, against a sender who throws twice in one turn.
fn screens_against(turn_with_two_throws: usize) -> Vec<Vec<u8>> {
    let (mut sender, _) = two_friends();
    sender.set(|settings| settings.rules = Rules::SCANDINAVIAN);
    sender.start(GameKind::Yatzy);
    (1..turn_with_two_throws).for_each(|_| sender.play_turn());
    sender.follow(&[Text::YatzyThrow]);
    sender.finish_yatzy();
    let mut friend = Driver::desktop();
    friend.paste(&send(&mut sender));
    let look_and_play = |_| {
        friend.wait(10_000);
        let screen = friend.stage.picture().rgba.to_vec();
        friend.play_turn();
        screen
    };
    (0..5).map(look_and_play).collect()
}

#[test]
fn the_sender_s_column_is_never_ahead() {
    let pairs = screens_against(3).into_iter().zip(screens_against(9));
    let is_same: Vec<bool> = pairs.map(|(one, other)| one == other).collect();
    // The two senders part in their third turn, which shows once the friend has played three.
    assert_eq!(is_same, [true, true, true, false, false]);
}

#[test]
fn a_match_waits_through_a_restart_until_it_is_played_and_sent() {
    let (mut sender, mut friend) = two_friends();
    sender.start(GameKind::Yatzy);
    sender.finish_yatzy();
    friend.paste(&send(&mut sender));
    friend.wait(10_000);
    (0..14).for_each(|_| friend.play_turn());
    for next in [Text::MatchPlay, Text::MatchSend] {
        friend = friend.restarted();
        friend.go_home();
        friend.press("Matches: 1 waits for you");
        friend.press("Åsa");
        friend.follow(&[next]);
        if next == Text::MatchPlay {
            friend.play_turn();
        }
    }
    friend.follow(&[Text::CommonBack]);
    friend.expect("A tie!");
    friend.press("1. Åsa");
    friend.wait(1_000);
    friend.expect("equally well");
    friend.go_home();
    assert!(friend.has("Matches"));
}

#[test]
fn a_rematch_is_a_new_deal_of_the_same_kind_under_the_same_name() {
    let (mut sender, _) = two_friends();
    sender.start(GameKind::Mines);
    sender.clear_board();
    let link = send(&mut sender);
    sender.paste(&link);
    sender.follow(&[Text::MatchRematch]);
    let [first, second] = [link, sender.copy()].map(|link| Link::read(&link).unwrap());
    assert_eq!((first.sender(), "Åsa"), (second.sender(), second.sender_name()));
    assert!(first.game.id != second.game.id && first.game.deal != second.game.deal);
}

#[test]
fn a_puzzle_can_be_sent() {
    let (mut sender, mut friend) = two_friends();
    sender.follow(&[Text::GameMines, Text::PracticeTitle, Text::DrillStart]);
    sender.answer_puzzle();
    friend.paste(&send(&mut sender));
    friend.follow(&[Text::MatchPlay]);
    friend.answer_puzzle();
    friend.follow(&[Text::LessonFinish]);
    assert!(friend.has("1. Åsa"));
    assert!(results(&mut friend).iter().all(|(_, score)| *score != Score::Unfinished));
}

#[test]
fn a_daily_game_is_sent_as_its_first_attempt_and_its_link_is_the_friend_s_daily_game() {
    let (mut sender, mut friend) = two_friends();
    sender.follow(&[Text::DailyTitle, Text::DailyYatzy]);
    sender.finish_yatzy();
    sender.wait(1_000);
    sender.expect("The best computer gets");
    sender.expect("Days in a row: 1.");
    assert!(sender.has(Text::DailyMines), "the ending leads on to the day's next game");
    let message = send(&mut sender);
    assert!(message.starts_with("Pipsweeper · Daily Yatzy · 2026-03-18\n"), "{message}");

    sender.go_home();
    sender.follow(&[Text::DailyTitle, Text::DailyYatzy, Text::YatzyThrow]);
    sender.finish_yatzy();
    let practice = send(&mut sender);
    let link = Link::read(&practice).unwrap();
    assert!(link.game.log(link.sender()).unwrap().marks().practice);

    friend.follow(&[Text::DailyTitle, Text::DailyYatzy]);
    friend.play_turn();
    let begun = friend.yatzy();
    friend.paste(&message);
    assert_eq!((friend.yatzy(), friend.records().current().unfinished.len()), (begun, 1));
}

#[test]
fn a_past_day_can_be_played_and_is_marked_late() {
    let mut driver = Driver::desktop();
    driver.wait(DAY_MILLIS);
    driver.follow(&[Text::DailyTitle]);
    driver.press("18 Mar 2026");
    driver.expect("Daily games");
    driver.follow(&[Text::DailyMines]);
    driver.clear_board();
    driver.expect("Played late");
    let mut driver = driver.restarted();
    driver.go_home();
    driver.follow(&[Text::DailyTitle]);
    driver.press("18 Mar 2026");
    driver.expect("(late)");
    driver.expect("Days in a row: 0 (best 0)");
}
