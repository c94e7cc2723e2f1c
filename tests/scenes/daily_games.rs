//! Daily games beside goals, statistics, lists, Undo and Continue.

use crate::driver::Driver;
use pipsweeper::internals::goals::Goal;
use pipsweeper::internals::mines::Level;
use pipsweeper::internals::words::Text;

const DAY_MILLIS: u64 = 86_400_000;

fn open_daily_board(driver: &mut Driver) {
    driver.go_home();
    driver.follow(&[Text::DailyTitle, Text::DailyMines]);
}

fn dig_first(driver: &mut Driver) {
    let first = driver.mines().board().unwrap().first().unwrap();
    driver.dig(first);
}

fn medium_streak(driver: &mut Driver) -> u32 {
    driver.records().history().totals().of_level(Level::Medium).streak
}

#[test]
fn first_attempts_count_for_goals_streaks_and_times_and_practice_does_not() {
    let mut driver = Driver::desktop();
    for day in 1..=5 {
        for _first_and_practice in 0..2 {
            open_daily_board(&mut driver);
            driver.clear_board();
            assert_eq!(medium_streak(&mut driver), day);
        }
        driver.wait(DAY_MILLIS);
    }
    let mut driver = driver.restarted();
    let done = Goal::all_done(driver.records());
    assert!(done.contains(&Goal::WinMedium) && done.contains(&Goal::Streak));
    driver.follow(&[Text::RecordsTitle, Text::HistoryTitle, Text::StatisticsTitle]);
    driver.expect("count 5 ranked or daily wins");
    driver.go_home();
    driver.follow(&[Text::RecordsTitle, Text::TimesTitle]);
    driver.expect("daily games are in the calendar");
}

#[test]
fn a_loss_that_is_undone_and_won_is_a_win_with_help_in_the_calendar() {
    let mut driver = Driver::desktop();
    open_daily_board(&mut driver);
    dig_first(&mut driver);
    let mine = driver.hidden(true)[0];
    driver.dig(mine);
    driver.follow(&[Text::EndingUndo]);

    let mut driver = driver.restarted();
    driver.follow(&[Text::DailyTitle]);
    driver.expect("Unfinished");
    driver.follow(&[Text::DailyMines]);
    driver.clear_board();
    let millis = driver.last_game().mines().unwrap().millis;
    let ending = format!("Won in {}.{:03} s", millis / 1000, millis % 1000);

    let mut driver = driver.restarted();
    driver.follow(&[Text::DailyTitle]);
    driver.expect(&format!("{ending} (with help)"));
    driver.expect("Days in a row: 1");
    assert_eq!(medium_streak(&mut driver), 0);
    assert!(!Goal::all_done(driver.records()).contains(&Goal::WinMedium));
}

#[test]
fn continue_names_the_date_of_an_earlier_day_s_game() {
    let mut driver = Driver::desktop();
    open_daily_board(&mut driver);
    dig_first(&mut driver);
    driver.go_home();
    driver.follow(&[Text::DailyTitle, Text::DailyYatzy, Text::YatzyThrow]);
    driver.go_home();
    assert!(driver.has("Continue Minesweeper"));
    driver.wait(DAY_MILLIS);
    for title in ["Daily board, 18 Mar 2026", "Daily Yatzy, 18 Mar 2026"] {
        driver.go_home();
        driver.press(&format!("Continue {title}"));
        driver.expect(title);
    }
}
