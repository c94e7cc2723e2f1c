//! The review, the drills, graded and lucky boards, and goals.

use crate::driver::Driver;
use pipsweeper::internals::goals::Goal;
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{Grade, Level, Square, analyse};
use pipsweeper::internals::records::{CustomBoard, GameKind, MinesResult, Unranked};
use pipsweeper::internals::ui::Id;
use pipsweeper::internals::words::Text;
use pipsweeper::internals::yatzy::Rules;

#[test]
fn a_finding_leads_to_the_position_before_it_which_can_be_played_on_unranked() {
    let mut driver = Driver::desktop();
    driver.open_board(&[".*.*.", ".....", "..o.."]);
    driver.dig(Square::new(2, 2));
    driver.dig(Square::new(1, 0));
    driver.follow(&[Text::ReviewTitle]);
    driver.expect("certainly a mine");
    driver.press(Id::Item("finding", 0));
    driver.take_help(Text::ReplayPlayOn);
    let play = driver.unfinished_mines().unwrap();
    assert!(play.game.moves().len() == 1 && play.info.has(&Unranked::Retry));
}

#[test]
fn a_run_lasts_a_minute_and_a_wrong_answer_shows_the_proof() {
    let mut driver = Driver::phone();
    driver.follow(&[Text::GameMines, Text::PracticeTitle, Text::DrillStart]);
    for _ in 0..8 {
        assert!(!driver.has(Text::LessonFinish));
        driver.wait(7_600);
        driver.answer_puzzle();
        let is_right = driver.records().journal().drills.last().unwrap().is_right;
        driver.expect(if is_right { "Right, in" } else { "was not certain" });
        if driver.has(Text::LessonNext) {
            driver.follow(&[Text::LessonNext]);
        }
    }
    driver.expect("The minute is up");
    assert!(driver.records().journal().drills.iter().any(|answer| !answer.is_right));
    driver.go_home();
    driver.clear_first_board();
    driver.wait(86_400_000);
    driver.press("A drill is due");
    driver.expect("Due today");
}

impl Driver {
    fn clear_first_board(&mut self) {
        self.start(GameKind::Mines);
        self.clear_board();
        self.go_home();
    }
}

#[test]
fn a_graded_board_s_time_has_its_grade_and_reaches_goals() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.no_guess = true;
        settings.grade = Some(Grade::Deep);
    });
    driver.clear_first_board();
    assert_eq!(driver.last_game().mines().unwrap().grade, Some(Grade::Deep));
    assert!(driver.heard().contains("Goal reached"));
    let done = Goal::all_done(driver.restarted().records());
    assert!(
        done.contains(&Goal::WinEasy)
            && done.contains(&Goal::DeepBoard)
            && !done.contains(&Goal::WinHard)
    );
}

#[test]
fn lucky_guesses_come_off_and_have_a_list_of_their_own() {
    let mut driver = Driver::desktop();
    driver.set(|settings| {
        settings.is_lucky = true;
        settings.level = Level::Custom;
        settings.custom = CustomBoard::new(7, 7, 20);
    });
    driver.start(GameKind::Mines);
    driver.dig(Square::new(3, 3));
    while let Some(play) = driver.unfinished_mines() {
        let odds = finish(analyse(play.game.position())).unwrap();
        let doubtful_mine = driver.hidden(true).into_iter().find(|mine| !odds.mines.contains(mine));
        driver.dig(odds.safe.first().copied().or(doubtful_mine).unwrap());
    }
    let mut driver = driver.restarted();
    let entry = driver.last_game();
    assert!(entry.mines().unwrap().result == MinesResult::Won && !entry.can_be_sent());
    assert!(driver.records().mines_game(&entry).is_some());
    assert!(driver.records().history().all_best_times().keys().all(|list| list.is_lucky));
}

#[test]
fn yatzy_s_costliest_choices_are_asked_again() {
    let mut driver = Driver::desktop();
    driver.name_me("Bo");
    driver.set(|settings| settings.rules = Rules::FORCED);
    driver.start(GameKind::Yatzy);
    driver.finish_yatzy();
    driver.go_home();
    driver.follow(&[Text::GameYatzy, Text::PracticeTitle, Text::DrillStart]);
    for _ in 0..3 {
        driver.press(Id::Item("answer", 0));
        driver.expect("Better by");
        driver.expect("A throw was left unused");
        driver.follow(&[Text::LessonNext]);
    }
    driver.expect("Nothing more to ask");
}
