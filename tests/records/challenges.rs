//! Challenges' codes, and what the journal makes of them.

use crate::device::{Device, act};
use crate::{export, fresh, import};
use pipsweeper::internals::code::{self, CodeError};
use pipsweeper::internals::mines::{self, Spec, State};
use pipsweeper::internals::records::Opened;
use pipsweeper::internals::records::{Challenge, DrillAnswer, Effort, Play, Shared};
use pipsweeper::internals::yatzy::{self, Player, Rules};

const LONGEST_NAME: &str = "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀";

fn last_as_challenge(device: &Device, seat: usize, name: &str) -> Challenge {
    let entry = device.records.history().games().last().unwrap();
    Challenge { name: name.into(), ..Challenge::of_entry(&device.records, entry, seat).unwrap() }
}

fn after_address(challenge: &Challenge) -> String {
    code::link(Some(""), &challenge.code().unwrap())
}

/// Scores the first throw of each turn.
fn answer(device: &mut Device, theirs: &Challenge) {
    let Some(Play::Yatzy(mut play)) = theirs.play(device.records.new_info(), "Me") else {
        panic!()
    };
    while !play.game.is_over() {
        play.game.play(yatzy::Move { action: play.game.throw(), at: 0 }).unwrap();
        let action = yatzy::Action::Score(play.game.legal_rows().iter().next().unwrap());
        play.game.play(yatzy::Move { action, at: 0 }).unwrap();
    }
    device.end(play);
}

#[test]
fn any_seat_under_any_rules_fits_300_characters_and_gives_its_score() {
    let mut device = fresh(1);
    let house: Rules = "maxi,bonus=77,bonus-from=80".parse().unwrap();
    for rules in Rules::CLASSIC.into_iter().chain([Rules::MAXI, house]) {
        let play = device.yatzy(rules, vec![Player::default(); 3], usize::MAX);
        device.end(play.clone());
        for seat in 0..3 {
            let link = after_address(&last_as_challenge(&device, seat, LONGEST_NAME));
            let read = Challenge::from_code(&link).unwrap();
            assert!(link.len() <= 300, "{}", link.len());
            assert_eq!(
                (&*read.name, read.effort.result()),
                (LONGEST_NAME, Some(play.game.cards()[seat].total().into()))
            );
        }
    }
}

#[test]
fn a_hard_game_of_300_clicks_fits_1200_characters_and_keeps_its_time() {
    let mut device = fresh(2);
    let mut play = device.mines(Spec::HARD, false, 5);
    let board = play.game.board().unwrap().clone();
    for square in board.size().squares() {
        if play.game.moves().len() < 299 && !(board.is_mine(square) && square.y == 15) {
            play.millis += device.below(3_000) as u32;
            act(
                &mut play,
                if board.is_mine(square) { mines::Action::Flag } else { mines::Action::Dig },
                square,
            );
        }
    }
    act(&mut play, mines::Action::Dig, board.mines().last().unwrap());
    assert_eq!((play.game.state(), play.game.moves().len()), (State::Lost, 300));
    device.end(play.clone());
    let link = after_address(&last_as_challenge(&device, 0, LONGEST_NAME));
    assert!(link.len() <= 1_200, "{}", link.len());
    let Effort::Mines(read) = Challenge::from_code(&link).unwrap().effort else { panic!() };
    assert_eq!((read.position(), read.last_move_at()), (play.game.position(), play.millis));
}

#[test]
fn the_codes_are_frozen() {
    for (file, name, result, deal) in [
        ("yatzy", "Åsa", 34, 212_664_200),
        ("mines", "", 2_022, 1_726_247_052),
        ("puzzle", "Bo", 4_100, 189_203_747),
    ] {
        let code =
            std::fs::read_to_string(format!("tests/formats/samples/codes/challenge-{file}.txt"))
                .unwrap();
        let read = Challenge::from_code(&code).unwrap();
        assert_eq!(
            (&*read.name, read.effort.result(), read.effort.deal()),
            (name, Some(result), deal)
        );
        assert_eq!(read.code(), Some(code));
    }
}

#[test]
fn a_code_is_found_within_a_message_and_a_damaged_one_is_refused() {
    let code = Shared::Yatzy { rules: Rules::FORCED, seed: 77, players: Vec::new() }.code();
    let link = code::link(Some("https://example.org/pips/"), &code);
    for message in [
        format!("Try this: {code}"),
        format!("“{code}”"),
        format!("go!{code},now"),
        format!("Beat me! {link}. See you"),
        format!("Can you beat\n<{link}>?"),
    ] {
        assert_eq!(Shared::from_code(&message), Shared::from_code(&code), "{message}");
    }
    assert_eq!(
        Shared::from_code(&format!("Look, {} now", &link[..link.len() - 2])),
        Err(CodeError::Mistyped)
    );
    assert_eq!(Challenge::from_code(&code), Err(CodeError::NoChallenge));
}

#[test]
fn both_sides_agree_and_nothing_counts_twice() {
    let (mut sender, mut friend, mut third) = (fresh(4), fresh(5), fresh(6));
    let play = sender.yatzy(Rules::SCANDINAVIAN, vec![Player::default(); 2], usize::MAX);
    let now = sender.end(play);
    let sent = last_as_challenge(&sender, 1, "Åsa");
    assert_eq!(friend.records.meet(&sent, now), None);
    answer(&mut friend, &sent);
    answer(&mut third, &sent);
    let answers = [last_as_challenge(&friend, 0, "Bo"), last_as_challenge(&third, 0, "Cy")];
    answer(&mut friend, &sent);
    let second_go = last_as_challenge(&friend, 0, "Bo");
    let renamed = Challenge { name: "Bosse".into(), ..answers[0].clone() };
    for link in [&sent, &answers[0], &answers[1], &answers[0], &second_go, &renamed] {
        sender.records.meet(&Challenge::from_code(&link.code().unwrap()).unwrap(), now).unwrap();
    }
    assert_eq!(sender.records.journal().table(sent.effort.deal()).len(), 3);
    let (ours, theirs) = (
        sender.records.journal().running_scores()["Bo"],
        friend.records.journal().running_scores()["Åsa"],
    );
    assert_eq!(
        (ours.won, ours.lost, ours.won + ours.lost + ours.tied),
        (theirs.lost, theirs.won, 1)
    );

    let (mut other_device, exported) = (fresh(7), export(&mut sender));
    import(&mut other_device, &exported);
    import(&mut other_device, &exported);
    assert_eq!(other_device.records.journal(), sender.records.journal());
}

#[test]
fn a_missed_pattern_comes_back_on_later_days_until_it_is_solved() {
    let (mut device, pattern) = (fresh(8), mines::Pattern::OneTwoOne);
    let (at, day) = (device.later(), 86_400_000);
    device.records.note_drill(DrillAnswer { at, pattern, millis: 900, is_right: false });
    let due =
        |device: &Device, days| device.records.journal().due_patterns(at.day(0).plus(days), 0);
    assert_eq!((due(&device, 0), due(&device, 1)), (vec![], vec![pattern]));
    device.records.note_drill(DrillAnswer {
        at: at.plus_millis(day),
        pattern,
        millis: 900,
        is_right: true,
    });
    assert_eq!(due(&device, 2), []);
}

#[test]
fn an_export_with_an_unfinished_challenge_is_an_export() {
    let (mut sender, mut friend) = (fresh(9), fresh(10));
    let play = sender.yatzy(Rules::FORCED, vec![Player::default()], usize::MAX);
    sender.end(play);
    let play = last_as_challenge(&sender, 0, "Åsa").play(friend.records.new_info(), "Bo").unwrap();
    friend.keep(play);
    let json = friend.records.export().to_json();
    assert!(matches!(Opened::read(&json), Ok(Opened::Records(_))));
    assert!(matches!(Opened::read_pasted(str::from_utf8(&json).unwrap()), Ok(Opened::Records(_))));
}
