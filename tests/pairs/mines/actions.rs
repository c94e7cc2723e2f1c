//! All that can be done with a finished game of Minesweeper. They come in any order.

use super::{Playing, mines_of};
use crate::sitting::numbers_after;
use pipsweeper::internals::goals::Goal;
use pipsweeper::internals::matches::Attempt;
use pipsweeper::internals::mines::replay::{self, Replay};
use pipsweeper::internals::mines::{Game, State};
use pipsweeper::internals::records::Unranked;
use pipsweeper::internals::ui::host::Key;
use pipsweeper::internals::words::Text;

type Check = fn(&mut Playing);

pub const ALL: &[(&str, Check)] = &[
    ("look at the records", look_at_the_records),
    ("restart", restart),
    ("review", review),
    ("replay", replay),
    ("play on", play_on),
    ("retry", retry),
    ("share", share),
    ("send", send),
    ("save as a file", save_as_a_file),
    ("export", export),
    ("rename", rename),
];

fn look_at_the_records(playing: &mut Playing) {
    let time = playing.time();
    let is_won = playing.is_won();
    let is_lucky = playing.is_lucky();
    let sitting = &mut playing.sitting;
    let case = sitting.case;
    sitting.check_ranking();
    sitting.driver.expect(&format!("{}, {time}", if is_won { "Won" } else { "Lost" }));
    let text = sitting.driver.text();
    assert_eq!(text.contains("flagging every mine"), case.is("ending", "flagged"));
    assert_eq!(text.contains(", lucky"), is_lucky);
    assert_eq!(numbers_after(text, "3BV ").last(), Some(&playing.field.bbbv().into()));
    sitting.check_calendar(&if is_won { format!("Won in {time}") } else { "Not won".into() });

    let history = sitting.driver.records().history().clone();
    let mut lists = history.all_best_times();
    lists.retain(|_, times| times.iter().any(|it| it.entry.id() == sitting.id));
    assert_eq!(lists.len(), usize::from(is_won && sitting.unranked.is_empty()));
    for list in lists.keys() {
        assert_eq!((list.is_lucky, list.no_guess), (is_lucky, case.is("fairness", "no-guess")));
    }
    // The game before a retry has reached the goal too.
    if !sitting.unranked.contains(&Unranked::Retry) {
        let counts = is_won && sitting.unranked.iter().all(|reason| *reason == Unranked::Daily);
        let done = Goal::all_done(sitting.driver.records());
        let is_medium = case.is("board", "medium");
        assert_eq!(done.contains(&Goal::WinMedium), counts && is_medium && !is_lucky);
    }
}

fn restart(playing: &mut Playing) {
    let before = playing.game();
    playing.sitting.restart();
    assert_eq!(playing.game(), before);
}

/// The player never guessed while a square was safe, and lost only on a proven mine.
fn review(playing: &mut Playing) {
    playing.sitting.open_details();
    let driver = &mut playing.sitting.driver;
    driver.follow(&[Text::ReviewTitle]);
    let text = driver.text();
    assert_eq!(text.contains("certainly a mine"), playing.has_hit_a_mine, "{text}");
    assert!(!text.contains("A needless guess"), "{text}");
    assert_eq!(
        text.contains("This loss could have been avoided."),
        playing.has_hit_a_mine,
        "{text}"
    );
    if playing.is_lucky() {
        assert!(!playing.sitting.driver.text().contains('%'));
    }
    playing.sitting.driver.follow(&[Text::PracticeTitle]);
    playing.sitting.driver.expect("From your last");
}

fn replay(playing: &mut Playing) {
    playing.sitting.open_details();
    let time = playing.time();
    let driver = &mut playing.sitting.driver;
    driver.follow(&[Text::DetailsReplay]);
    driver.key(Key::End);
    driver.expect(&time);
    let counts = numbers_after(driver.text(), "Guesses:");
    let fatal = usize::from(playing.has_hit_a_mine);
    assert_eq!((counts[0] + counts[1]) as usize, playing.guesses + fatal);
    if playing.is_lucky() {
        assert_eq!(counts[1] as usize, fatal);
    }
}

/// From just before the last move, under the game's own rules.
fn play_on(playing: &mut Playing) {
    let whole = playing.game();
    playing.sitting.open_details();
    let driver = &mut playing.sitting.driver;
    driver.follow(&[Text::DetailsReplay]);
    driver.key(Key::End);
    driver.follow(&[Text::ReplayBack, Text::ReplayPlayOn, Text::ReplayPlayOn]);
    if driver.has(Text::StartAnyway) {
        driver.follow(&[Text::StartAnyway]);
    }
    let play = driver.unfinished_mines().unwrap();
    assert!(play.info.has(&Unranked::Retry) && play.info.daily.is_none());
    assert_eq!(play.game.has_lucky_guesses(), playing.is_lucky());
    let mut game = play.game;
    game.play(*whole.moves().last().unwrap()).unwrap();
    assert_eq!((game.state(), game.moves()), (whole.state(), whole.moves()));
}

fn check_same_board(playing: &mut Playing, opened: &Game) {
    let first = playing.game().moves()[0].square;
    let board = opened.board().unwrap();
    assert_eq!(mines_of(board), playing.field.mines);
    assert_eq!((board.size(), board.first()), (playing.game().size(), Some(first)));
}

fn retry(playing: &mut Playing) {
    playing.sitting.open_details();
    playing.sitting.driver.follow(&[Text::DetailsRetry]);
    if playing.sitting.driver.has(Text::StartAnyway) {
        playing.sitting.driver.follow(&[Text::StartAnyway]);
    }
    let play = playing.sitting.driver.unfinished_mines().unwrap();
    assert!(play.info.has(&Unranked::Retry) && play.info.daily.is_none());
    check_same_board(playing, &play.game);
}

fn share(playing: &mut Playing) {
    playing.sitting.open_details();
    playing.sitting.driver.follow(&[Text::ReplaySave, Text::ReplayBoardAlone]);
    let mut friend = playing.sitting.other_device();
    friend.paste(&playing.sitting.driver.copy());
    check_same_board(playing, &friend.mines());

    playing.sitting.driver.wait(20_000);
    playing.sitting.driver.follow(&[Text::ShareSave]);
    let mut friend = playing.sitting.other_device();
    friend.drop_file("board", playing.sitting.saved_file());
    check_same_board(playing, &friend.mines());
}

fn send(playing: &mut Playing) {
    playing.sitting.open_details();
    playing.sitting.driver.follow(&[Text::EndingSend]);
    if playing.is_lucky() {
        let code = playing.sitting.driver.copy();
        return assert!(code.starts_with('M'), "only the board can be sent: {code}");
    }
    let (link, Attempt::Mines(sent)) = playing.sitting.sent() else {
        panic!("a link to another game");
    };
    assert_eq!((sent.state(), sent.last_move_at()), (playing.game().state(), playing.millis));
    let mut friend = playing.sitting.other_device();
    friend.paste(&link);
    if playing.sitting.case.is("origin", "match") {
        friend.follow(&[Text::MatchJoinHere]);
    }
    check_same_board(playing, &friend.mines());
}

fn save_as_a_file(playing: &mut Playing) {
    for format in [Text::ReplayEvf, Text::ReplayRawvf] {
        playing.sitting.open_details();
        playing.sitting.driver.follow(&[Text::ReplaySave, format]);
        let file = Replay::read(&playing.sitting.saved_file()).unwrap().unwrap();
        let game = replay::Played::of(&file).game;
        assert_eq!(mines_of(game.board().unwrap()), playing.field.mines);
        assert_ne!(game.state(), State::Playing, "{format:?}");
        assert_eq!(game.state() != State::Lost, playing.is_won(), "{format:?}");
        assert_eq!(game.last_move_at(), playing.millis, "{format:?}");
    }
}

fn export(playing: &mut Playing) {
    let export = playing.sitting.export();
    let mut friend = playing.sitting.other_device();
    friend.drop_file("records.json", export);
    let own = playing.sitting.entry();
    let history = friend.records().history().clone();
    let imported = history.find(own.id()).expect("the exported game");
    assert_eq!((&imported.info, &imported.detail), (&own.info, &own.detail));
    assert_eq!(friend.records().mines_game(imported), Some(playing.game()));
    assert_eq!(friend.records().trace(imported), playing.sitting.driver.records().trace(&own));
}

fn rename(playing: &mut Playing) {
    if playing.is_won() {
        let before = playing.game();
        playing.sitting.rename(&["Niko"]);
        playing.sitting.driver.expect("Played by Niko.");
        assert_eq!(playing.game(), before);
    }
}
