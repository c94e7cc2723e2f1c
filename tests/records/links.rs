//! The links of matches, and what the records make of them.

use crate::device::{Device, act};
use crate::{TESTS, export, fresh, import};
use pipsweeper::internals::code::{self, CodeError};
use pipsweeper::internals::matches::{self, Attempt, Link, Move, Step, Turn};
use pipsweeper::internals::mines::{self, Spec, State};
use pipsweeper::internals::opened::Opened;
use pipsweeper::internals::records::{
    DrillAnswer, GameKind, MatchId, Origin, Play, Score, Unranked,
};
use pipsweeper::internals::session::Dealer;
use pipsweeper::internals::share::Shared;
use pipsweeper::internals::yatzy::{self, Places, Player, Row, Rules};

const LONGEST_NAME: &str = "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀";

fn named(seed: u64, name: &str) -> Device {
    let mut device = fresh(seed);
    device.records.name_me(name);
    device
}

fn send(device: &mut Device, id: MatchId) -> String {
    let now = device.later();
    code::link(Some(""), &matches::send(&mut device.records, id, None, now).unwrap())
}

fn send_last_game(device: &mut Device, seat: usize) -> String {
    let entry = device.records.history().games().last().unwrap().clone();
    let now = device.later();
    let id = matches::of_entry(&mut device.records, &entry, seat, now).unwrap();
    send(device, id)
}

fn receive(device: &mut Device, link: &str) -> MatchId {
    let now = device.later();
    matches::open(&mut device.records, Link::read(link).unwrap(), now).unwrap()
}

fn host(device: &mut Device, rules: Rules) -> MatchId {
    let now = device.later();
    matches::create(&mut device.records, Dealer::new(None, 7).yatzy_match(rules, false), now)
}

/// Makes `throws` throws a turn, and scores the first open row. Returns the total.
fn play(device: &mut Device, id: MatchId, throws: usize) -> u32 {
    let Some(Play::Yatzy(mut play)) = matches::own_play(&mut device.records, id, "Me") else {
        panic!("no game to play")
    };
    while !play.game.is_over() {
        for throw in 0..throws {
            if throw > 0 {
                let held = yatzy::Action::Hold(Places::from_bits(device.below(31) as u8));
                play.game.play(yatzy::Move { action: held, at: 0 }).unwrap();
            }
            play.game.play(yatzy::Move { action: play.game.throw(), at: 0 }).unwrap();
        }
        let action = yatzy::Action::Score(play.game.legal_rows().iter().next().unwrap());
        play.game.play(yatzy::Move { action, at: 0 }).unwrap();
    }
    device.end(play.clone());
    play.game.card().total().into()
}

fn senders_attempt(link: &str) -> Attempt {
    let link = Link::read(link).unwrap();
    link.game.attempt(link.sender()).unwrap()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{TESTS}/formats/samples/codes/{name}.txt")).unwrap()
}

#[test]
fn any_seat_under_any_rules_fits_300_characters_and_gives_its_score() {
    let mut device = fresh(1);
    let house: Rules = "maxi,bonus=77,bonus-from=80".parse().unwrap();
    for rules in Rules::CLASSIC.into_iter().chain([Rules::MAXI, house]) {
        let players = vec![Player { name: LONGEST_NAME.into(), computer: None }; 3];
        let play = device.yatzy(rules, players, usize::MAX);
        device.end(play.clone());
        for seat in 0..3 {
            let link = send_last_game(&mut device, seat);
            assert!(link.len() <= 300, "{}", link.len());
            assert_eq!(Link::read(&link).unwrap().sender_name(), LONGEST_NAME);
            assert_eq!(
                senders_attempt(&link).score(),
                Score::Points(play.game.cards()[seat].total().into())
            );
        }
    }
}

#[test]
fn six_maxi_cards_fit_900_characters_and_one_link_gives_the_whole_table() {
    let names = ["Marjatta", "Väinö", "Alexandra", "Kristoffer", "Åsa", "Johannes", "Mummo"];
    let mut family = Vec::from_iter(names.iter().zip(1..).map(|(name, seed)| named(seed, name)));
    let id = host(&mut family[0], Rules::MAXI);
    let invitation = send(&mut family[0], id);
    let mut totals = Vec::new();
    for place in 0..family.len() {
        receive(&mut family[place], &invitation);
        totals.push(Some(play(&mut family[place], id, 3)));
        let answer = send(&mut family[place], id);
        receive(&mut family[0], &answer);
    }
    let last = send(&mut family[0], id);
    println!("six Maxi cards: {} characters", last.len());
    assert!(last.len() <= 900, "{}", last.len());

    let mut reader = fresh(20);
    receive(&mut reader, &last);
    let table = matches::table_of(&reader.records, id).unwrap();
    let mut wanted = totals.split_off(1);
    wanted.sort();
    wanted[0] = totals[0];
    wanted.sort_by(|a, b| b.cmp(a));
    let wanted = Vec::from_iter(wanted.into_iter().map(|total| total.map(i64::from)));
    assert_eq!(Vec::from_iter(table.others().map(|it| it.score.number())), wanted);
}

#[test]
fn a_hard_game_of_300_clicks_fits_900_characters_and_keeps_its_time() {
    let mut device = named(2, "Kristoffer");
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
    let link = send_last_game(&mut device, 0);
    println!("300 clicks on Hard: {} characters", link.len());
    assert!(link.len() <= 900, "{}", link.len());
    let Attempt::Mines(read) = senders_attempt(&link) else { panic!("another game") };
    assert_eq!((read.position(), read.last_move_at()), (play.game.position(), play.millis));
}

#[test]
fn a_released_challenge_opens_as_a_match_of_two() {
    for (file, name, result) in
        [("yatzy", "Åsa", 34), ("mines", "", 2_022), ("puzzle", "Bo", 4_100)]
    {
        let mut device = fresh(3);
        let code = sample(&format!("challenge-{file}"));
        receive(&mut device, &code);
        let id = receive(&mut device, &code);
        let table = matches::table_of(&device.records, id).unwrap();
        let others = Vec::from_iter(table.others().map(|it| (it.name.as_str(), it.score.number())));
        assert_eq!((others, table.turn), (vec![(name, Some(result))], Turn::Play));
    }
}

#[test]
fn the_codes_are_frozen() {
    for (file, wanted) in [
        ("match-yatzy", "1b94b0678556: Åsa Points(15), 李 Unfinished"),
        ("match-mines", "3748bd524c66: Åsa Lost"),
    ] {
        let code = sample(file);
        let link = Link::read(&code).unwrap();
        let line = |(person, log): &(_, matches::Log)| {
            format!("{} {:?}", log.name(), link.game.attempt(*person).unwrap().score())
        };
        let lines = Vec::from_iter(link.game.logs.iter().map(line));
        assert_eq!(format!("{}: {}", link.game.id, lines.join(", ")), wanted);
        assert_eq!(link.code().unwrap(), code.trim());
    }
}

#[test]
fn a_log_that_no_one_could_have_played_is_refused() {
    let mut device = named(4, "Åsa");
    let id = host(&mut device, Rules::FORCED);
    let honest = Link::read(&send(&mut device, id)).unwrap();
    let four_throws = vec![Step::Move(Move::Throw(Places::NONE)); 3];
    let out_of_order = vec![Step::Move(Move::Score(Row::Chance, Places::NONE))];
    for steps in [four_throws, out_of_order, vec![Step::TakeBack]] {
        let mut link = honest.clone();
        link.game.logs[0].1.steps.extend(steps);
        assert_eq!(Link::read(&link.code().unwrap()), Err(CodeError::ImpossibleMoves));
    }
}

#[test]
fn a_code_is_found_however_it_arrives_and_a_damaged_one_is_refused() {
    let code = Shared::Yatzy { rules: Rules::FORCED, seed: 77 << 30, players: Vec::new() }.code();
    let link = code::link(Some("https://example.org/pips/"), &code);
    let encoded =
        link.replace(':', "%3A").replace('/', "%2F").replace('#', "%23").replace('=', "%3D");
    let (head, tail) = link.split_at(link.len() - 5);
    for message in [
        format!("Try this: {code}"),
        format!("“{code}”"),
        format!("go!{code},now"),
        format!("Beat me! {link}. See you"),
        format!("Can you beat\n<{link}>?"),
        format!("https://filter.example/?to={encoded}&amp;id=5"),
        format!("https://filter.example/?to={}", encoded.replace('%', "%25")),
        format!("<a href=&quot;{}&quot;>", link.replace('=', "&#61;")),
        format!("{link}Thanks"),
        format!("{}<br>{tail}", head.replace('=', "=3D")),
        format!("> {head}\r\n> {tail}\r\nSee you"),
        format!("\u{2066}{head}\u{200b}{tail}\u{2069}%20"),
    ] {
        assert_eq!(Shared::from_code(&message), Shared::from_code(&code), "{message}");
    }
    assert_eq!(Shared::from_code(&format!("Look, {head} now")), Err(CodeError::CutLink));
    assert_eq!(Link::read(&code), Err(CodeError::NoMatch));
    let printed =
        serde_json::json!({ "id": "1", "link": sample("match-yatzy").trim() }).to_string();
    assert!(matches!(Opened::read_pasted(&printed), Ok(Opened::Match(_))));
    assert_eq!(Link::read("hello there"), Err(CodeError::NoCode));
}

#[test]
#[ignore = "it reads ../shared/data, which is no part of the project"]
fn links_as_mail_programs_leave_them_open() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/failing");
    let names = ["encoded-equals", "redirect", "trailing-pct20", "wrapped-mail", "wrapped-quoted"];
    let links = names.map(|name| {
        let bytes = std::fs::read(format!("{folder}/link-{name}.txt")).unwrap();
        assert!(matches!(Opened::read(&bytes), Ok(Opened::Match(_))), "{name}");
        Link::read(str::from_utf8(&bytes).unwrap()).unwrap()
    });
    assert!(links.iter().all(|link| *link == links[0]));
}

#[test]
fn a_cloned_phone_s_two_games_are_settled_alike_in_any_order_and_marked() {
    let mut phone = named(5, "Åsa");
    let id = host(&mut phone, Rules::SCANDINAVIAN);
    let mut clone = fresh(6);
    import(&mut clone, &export(&mut phone));
    play(&mut phone, id, 1);
    let longer = play(&mut clone, id, 2);
    let links = [send(&mut phone, id), send(&mut clone, id)];
    for order in [[0, 1], [1, 0]] {
        let mut friend = fresh(7);
        order.iter().for_each(|&index| _ = receive(&mut friend, &links[index]));
        let table = matches::table_of(&friend.records, id).unwrap();
        let others = Vec::from_iter(table.others().map(|it| (it.score, it.marks.forked)));
        assert_eq!(others, [(Score::Points(longer.into()), true)]);
    }
}

#[test]
fn two_devices_of_one_friend_can_be_merged_and_an_export_keeps_it_all() {
    let mut own = named(8, "Åsa");
    for seed in [9, 10] {
        let mut leo = named(seed, "Leo");
        let now = leo.later();
        let id = matches::create(
            &mut leo.records,
            Dealer::new(None, seed).yatzy_match(Rules::FORCED, true),
            now,
        );
        play(&mut leo, id, 1);
        receive(&mut own, &send(&mut leo, id));
        play(&mut own, id, 1);
    }
    let games = |device: &Device| {
        Vec::from_iter(matches::friends(&device.records).iter().map(|it| it.meetings.games()))
    };
    assert_eq!(games(&own), [1, 1]);
    let leos = matches::friends(&own.records);
    own.records.merge_friends(leos[0].id, leos[1].id);

    let mut other_device = fresh(11);
    let exported = export(&mut own);
    import(&mut other_device, &exported);
    import(&mut other_device, &exported);
    assert_eq!((games(&own), games(&other_device)), (vec![2], vec![2]));
    assert_eq!(matches::tables(&other_device.records), matches::tables(&own.records));
    assert!(matches!(Opened::read_pasted(&exported.to_string()), Ok(Opened::Records)));
}

#[test]
fn a_released_store_s_challenges_are_matches_and_its_unfinished_answer_goes_on() {
    let mut device = crate::open(&crate::migration::released("version-2"), 1);
    let now = device.later();
    matches::take_in_released_games(&mut device.records, now);
    let tables = matches::tables(&device.records);
    for result in &device.records.journal().challenges {
        let mut standings = tables.iter().flat_map(|table| &table.standings);
        assert!(
            standings.any(|it| it.score == result.score() && it.is_own == result.friend.is_none())
        );
    }
    let unfinished = device.records.current().unfinished.clone();
    let answer = unfinished.iter().find(|play| play.info().match_id.is_some()).unwrap();
    let id = answer.info().match_id.unwrap();
    assert_eq!(matches::table_of(&device.records, id).unwrap().others().count(), 1);
    assert_eq!(matches::own_play(&mut device.records, id, "").as_ref(), Some(answer));
}

#[test]
fn a_missed_pattern_comes_back_on_later_days_until_it_is_solved() {
    let mut device = fresh(8);
    let pattern = mines::Pattern::OneTwoOne;
    let at = device.later();
    let day = 86_400_000;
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

/// Leaves a game with one throw made and a hint taken.
fn begin_with_a_hint(device: &mut Device, id: MatchId) {
    let Some(Play::Yatzy(mut play)) = matches::own_play(&mut device.records, id, "Me") else {
        panic!("no game to play")
    };
    play.game.play(yatzy::Move { action: play.game.throw(), at: 0 }).unwrap();
    play.info.unrank(Unranked::Hint);
    device.keep(play);
}

fn has_had_a_hint(device: &mut Device, id: MatchId) -> bool {
    matches::own_play(&mut device.records, id, "Me").unwrap().info().was_helped()
}

#[test]
fn an_attempt_outlives_an_import_and_a_removal_and_a_friend_s_export_does_not_take_its_seat() {
    let mut ann = named(12, "Ann");
    let id = host(&mut ann, Rules::FORCED);
    let invitation = send(&mut ann, id);
    begin_with_a_hint(&mut ann, id);
    let exported = export(&mut ann).to_string().replace("\"steps\":1,", "\"steps\":1.0,");
    let exported = serde_json::from_str(&exported).unwrap();

    let mut new_phone = named(13, "Ann");
    let other_match = host(&mut new_phone, Rules::MAXI);
    begin_with_a_hint(&mut new_phone, other_match);
    import(&mut new_phone, &exported);
    assert!(has_had_a_hint(&mut new_phone, id));

    let mut bob = named(14, "Bob");
    receive(&mut bob, &invitation);
    import(&mut bob, &exported);
    assert_eq!(matches::table_of(&bob.records, id).unwrap().own().unwrap().name, "Bob");
    assert!(!has_had_a_hint(&mut bob, id));

    matches::remove(&mut ann.records, id);
    assert!(matches::tables(&ann.records).is_empty());
    receive(&mut ann, &invitation);
    assert!(has_had_a_hint(&mut ann, id));
}

#[test]
fn a_second_go_at_a_given_deal_is_sent_as_practice() {
    let mut device = named(15, "Ann");
    let mut play = device.yatzy(Rules::FORCED, vec![Player::default()], usize::MAX);
    for _ in 0..2 {
        play.info = device.records.new_info().with_origin(Origin::Code);
        device.end(play.clone());
    }
    let link = Link::read(&send_last_game(&mut device, 0)).unwrap();
    assert!(link.game.log(link.sender()).unwrap().marks().practice);
}

#[test]
fn a_daily_game_cannot_be_played_ahead_of_its_day() {
    let mut hasty = named(16, "Ann");
    let now = hasty.later();
    let id = matches::daily(&mut hasty.records, now.day(0).plus(9), GameKind::Yatzy, now).unwrap();
    let link = Link::read(&send(&mut hasty, id)).unwrap();
    assert_eq!(matches::open(&mut fresh(17).records, link, now), Err(CodeError::LaterDay));
}

#[test]
fn a_game_that_release_2_had_in_a_challenge_is_sent_into_that_match_from_its_old_seat() {
    let mut device = crate::open(&crate::migration::released("version-2"), 1);
    let before = matches::tables(&device.records).remove(0);
    let now = device.later();
    let games = device.records.history().games().to_vec();
    let ids = games.iter().filter_map(|it| matches::of_entry(&mut device.records, it, 0, now).ok());
    assert!(Vec::from_iter(ids).contains(&before.id));
    let link = Link::read(&send(&mut device, before.id)).unwrap();
    let own = before.own().unwrap();
    assert_eq!(
        (link.sender(), link.game.attempt(own.person).unwrap().score()),
        (own.person, own.score)
    );
    assert_eq!(
        matches::table_of(&device.records, before.id).unwrap().standings.len(),
        before.standings.len()
    );
}
