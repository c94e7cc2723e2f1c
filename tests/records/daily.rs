//! Daily games and their streak.

use crate::device::Device;
use crate::{export, fresh, import};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::{is_no_guess, no_guess_board, write_code};
use pipsweeper::internals::records::{Day, GameKind, Timestamp};
use pipsweeper::internals::yatzy::{Dice, Player};

const HOUR: i32 = 3_600;

fn day(date: &str) -> Day {
    date.parse().unwrap()
}

fn local_day(moment: &str, hours_east: i32) -> Day {
    format!("{moment}:00Z").parse::<Timestamp>().unwrap().day(hours_east * HOUR)
}

/// Plays some turns of a day's Yatzy, and returns the score.
fn play(device: &mut Device, day: Day, turns: usize) -> u32 {
    let mut play = device.yatzy(Day::DAILY_RULES, vec![Player::default()], turns);
    play.info.daily = Some(day);

    device.end(play.clone());
    play.game.card().total().into()
}

#[test]
fn a_day_deals_the_same_games_in_every_release() {
    let dealt = ["2026-01-01", "2032-02-29"].map(|date| {
        let (first, seed) = day(date).mines_deal();
        let board = finish(no_guess_board(Day::DAILY_BOARD, first, seed)).unwrap();
        assert_eq!(is_no_guess(&board), Some(true));
        let dice = |turn, throw| Dice::fated(5, day(date).yatzy_seed(), 0, turn, throw);
        format!("{} {} {}", write_code(&board), dice(0, 0), dice(14, 2))
    });
    assert_eq!(
        dealt,
        [
            "MHVZP-946NP-WT2SJ-CJK36-VNWJK-QZC87-73N1H-AGSSX 64614 64423",
            "M26BB-ZP400-898HY-J5R8Y-GJ838-AY7KY-FBGD1-6BVS6-X 44641 26446"
        ]
    );
}

#[test]
fn the_first_attempt_counts_on_every_device_and_giving_up_is_a_result() {
    let today = day("2026-03-01");
    let mut phone = fresh(1);
    let mut laptop = fresh(2);
    let result = |device: &Device, day| {
        device.records.history().daily_result(day, GameKind::Yatzy).map(|it| it.result)
    };
    let first = play(&mut phone, today, 15);
    play(&mut phone, today, 15);
    laptop.clock = phone.clock;
    assert_ne!(play(&mut laptop, today, 15), first);
    import(&mut phone, &export(&mut laptop));
    import(&mut laptop, &export(&mut phone));
    assert_eq!([result(&phone, today), result(&laptop, today)], [Some(Some(first.into())); 2]);

    play(&mut phone, today.plus(1), 0);
    assert_eq!(result(&phone, today.plus(1)), None);
    play(&mut phone, today.plus(1), 3);
    assert_eq!(result(&phone, today.plus(1)), Some(None));
}

#[test]
fn a_streak_lasts_through_today_and_ends_with_a_missed_day() {
    let start = day("2027-12-30");
    let mut device = fresh(1);
    for days in [0, 2, 3, 4] {
        play(&mut device, start.plus(days), 15);
    }
    let streaks = [4, 5, 6].map(|days| device.records.history().daily_streak(start.plus(days)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn a_streak_holds_across_summer_time_travel_and_a_clock_that_is_set_back() {
    let mut device = fresh(1);
    let sittings = [
        // Helsinki, just after one midnight and just before the next, as summer time begins.
        ("2026-03-27T22:01", 2, 1),
        ("2026-03-29T20:59", 3, 2),
        ("2026-03-29T21:01", 3, 3),
        // Auckland, and then Honolulu, where it is yesterday again.
        ("2026-03-30T12:00", 13, 4),
        ("2026-03-30T23:00", -10, 4),
        ("2026-04-01T20:00", -10, 5),
        // A clock that is a year behind, and then right again.
        ("2025-04-02T20:00", -10, 1),
        ("2026-04-02T20:00", -10, 6),
    ];
    for (moment, hours_east, streak) in sittings {
        let today = local_day(moment, hours_east);
        play(&mut device, today, 15);
        assert_eq!(device.records.history().daily_streak(today), streak, "{moment}");
    }
}

#[test]
fn a_streak_holds_across_the_date_line() {
    let mut device = fresh(1);
    // For one hour a day, the furthest time zones are two dates apart.
    let [ahead, behind] = [14, -11].map(|hours_east| local_day("2026-06-01T10:30", hours_east));
    assert_eq!(ahead, behind.plus(2));
    for days in 0..3 {
        play(&mut device, behind.plus(days), 15);
    }
    assert_eq!(device.records.history().daily_streak(behind), 3);
}
