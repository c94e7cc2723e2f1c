//! All that can be done with a finished game of Yatzy. They come in any order.

use super::{Playing, kinds, totals};
use crate::sitting::numbers_after;
use pipsweeper::internals::goals::Goal;
use pipsweeper::internals::matches::Attempt;
use pipsweeper::internals::records::{Unranked, YatzyList};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::{Action, Game, Move};

type Check = fn(&mut Playing);

pub const ALL: &[(&str, Check)] = &[
    ("look at the records", look_at_the_records),
    ("restart", restart),
    ("review", review),
    ("replay", replay),
    ("retry", retry),
    ("share", share),
    ("send", send),
    ("export", export),
    ("rename", rename),
];

fn look_at_the_records(playing: &mut Playing) {
    let plain = playing.table.totals();
    let people = playing.people();
    let rules = *playing.game().rules();
    let sitting = &mut playing.sitting;
    sitting.check_ranking();
    for total in &plain {
        sitting.driver.expect(&format!("\n{total}\n"));
    }
    sitting.check_calendar(&format!("{} points", plain[0]));

    let history = sitting.driver.records().history().clone();
    let list = history.high_scores(YatzyList { rules, played_in_terminal: false });
    let mut listed = Vec::from_iter(list.iter().filter(|it| it.entry.id() == sitting.id));
    listed.sort_by_key(|placing| placing.seat);
    let ranked = people.iter().filter(|_| sitting.unranked.is_empty());
    assert_eq!(
        Vec::from_iter(listed.iter().map(|placing| placing.value)),
        Vec::from_iter(ranked.map(|&seat| u32::from(plain[seat])))
    );
    // The game before a retry may have reached the goal too.
    if !sitting.case.is("origin", "retry") {
        let counts = sitting.unranked.iter().all(|reason| *reason == Unranked::Daily);
        let has_yatzy = people.iter().any(|&seat| playing.table.cards[seat].points["yatzy"] > 0);
        let has_bonus = people.iter().any(|&seat| playing.table.bonus(seat) > 0);
        let done = Goal::all_done(sitting.driver.records());
        assert_eq!(done.contains(&Goal::Yatzy), counts && has_yatzy);
        assert_eq!(done.contains(&Goal::Bonus), counts && has_bonus);
    }
}

fn restart(playing: &mut Playing) {
    let before = playing.game();
    playing.sitting.restart();
    assert_eq!(playing.game(), before);
}

fn has_throws(playing: &Playing) -> bool {
    let case = playing.sitting.case;
    case.is("dice", "thrown") || case.is("dice", "each real throw")
}

/// The mean, the luck and the mistakes make the model's score.
fn check_summary(text: &str, score: u16) {
    let [mean, luck, mistakes, shown, ..] = numbers_after(text, "Best play averages")[..] else {
        panic!("too few figures in:\n{text}");
    };
    let luck = if text.contains("Bad luck") { -luck } else { luck };
    assert_eq!(shown, f64::from(score));
    assert!((mean + luck - mistakes - shown).abs() < 0.01, "{text}");
}

fn review(playing: &mut Playing) {
    let seat = playing.people()[0];
    let has_throws = has_throws(playing);
    playing.sitting.open_details();
    let driver = &mut playing.sitting.driver;
    driver.follow(&[Text::ReviewTitle]);
    if !has_throws {
        return driver.expect("A review needs each throw.");
    }
    driver.follow(&[Text::ReviewEveryChoice]);
    check_summary(driver.text(), playing.table.totals()[seat]);
    let mistakes = numbers_after(driver.text(), "mistakes cost")[0];
    let noted = playing.sitting.entry().yatzy().unwrap().players[seat].lost_tenths;
    assert_eq!(noted, Some((mistakes * 10.0).round() as u16));
    let is_coached = playing.sitting.unranked.contains(&Unranked::TrueWorth);
    let driver = &mut playing.sitting.driver;
    driver.follow(&[Text::ReviewEveryChoice, Text::PracticeTitle]);
    driver.expect(if is_coached { "No games yet" } else { "From your last" });
}

fn replay(playing: &mut Playing) {
    let has_throws = has_throws(playing);
    playing.sitting.open_details();
    let driver = &mut playing.sitting.driver;
    driver.follow(&[Text::DetailsReplay]);
    driver.key(Key::End);
    if has_throws {
        check_summary(driver.text(), playing.table.totals()[0]);
    } else {
        assert!(!driver.text().contains("Best play"), "{}", driver.text());
    }
}

/// The same choices in a game that was just opened meet the same dice, and end alike.
fn check_same_deal(playing: &mut Playing, opened: &Game) {
    let played = playing.game();
    assert_eq!(
        (opened.rules(), kinds(opened.players())),
        (played.rules(), kinds(played.players()))
    );
    let mut again = opened.rewound(0);
    for &step in played.moves() {
        let action = match step.action {
            Action::Throw(_) => again.throw(),
            choice => choice,
        };
        again.play(Move { action, ..step }).unwrap();
    }
    assert_eq!(again.moves(), played.moves());
    assert_eq!(totals(&again), playing.table.totals());
}

fn retry(playing: &mut Playing) {
    playing.sitting.open_details();
    if playing.has_real_dice() {
        return assert!(!playing.sitting.driver.has(Text::DetailsRetry));
    }
    playing.sitting.driver.follow(&[Text::DetailsRetry]);
    let play = playing.sitting.driver.unfinished_yatzy().unwrap();
    assert!(play.info.has(&Unranked::Retry) && play.info.daily.is_none());
    check_same_deal(playing, &play.game);
}

fn share(playing: &mut Playing) {
    playing.sitting.open_details();
    if playing.has_real_dice() {
        return assert!(!playing.sitting.driver.has(Text::DetailsRetry));
    }
    playing.sitting.driver.follow(&[Text::DetailsRetry]);
    if playing.sitting.driver.has(Text::StartAnyway) {
        playing.sitting.driver.follow(&[Text::StartAnyway]);
    }
    playing.sitting.driver.follow(&[Text::YatzyMore, Text::EndingSend]);
    let mut friend = playing.sitting.other_device();
    friend.paste_without_solving(&playing.sitting.driver.copy());
    check_same_deal(playing, &friend.yatzy());
}

fn send(playing: &mut Playing) {
    playing.sitting.open_details();
    playing.sitting.driver.follow(&[Text::EndingSend]);
    if playing.has_real_dice() {
        return assert!(!playing.sitting.driver.has(Text::ShareCopy), "only a picture can be sent");
    }
    let people = playing.people();
    let seat = *people.last().unwrap();
    if people.len() > 1 {
        playing.sitting.driver.press(Id::Item("answer", people.len() - 1));
    }
    let (link, Attempt::Yatzy(sent)) = playing.sitting.sent() else {
        panic!("a link to another game");
    };
    assert_eq!(*sent.card(), playing.game().cards()[seat]);
    let mut friend = playing.sitting.other_device();
    friend.paste(&link);
    if playing.sitting.case.is("origin", "match") {
        friend.follow(&[Text::MatchJoinHere]);
    }
    let joined = friend.yatzy();
    assert_eq!(
        (joined.rules(), joined.seed(), joined.first_dice()),
        (sent.rules(), sent.seed(), seat)
    );
}

fn export(playing: &mut Playing) {
    let export = playing.sitting.export();
    let mut friend = playing.sitting.other_device();
    friend.drop_file("records.json", export);
    let own = playing.sitting.entry();
    let history = friend.records().history().clone();
    let imported = history.find(own.id()).expect("the exported game");
    assert_eq!((&imported.info, &imported.detail), (&own.info, &own.detail));
    assert_eq!(friend.records().yatzy_game(imported), Some(playing.game()));
}

fn rename(playing: &mut Playing) {
    let before = playing.game();
    let people = playing.people();
    let names = &["Niko", "Öljy Ö"][..people.len()];
    playing.sitting.rename(names);
    let after = playing.game();
    for (seat, name) in people.into_iter().zip(names) {
        playing.sitting.driver.expect(name);
        assert_eq!(after.players()[seat].name, *name);
    }
    assert_eq!((after.moves(), after.cards()), (before.moves(), before.cards()));
}
