//! Copies that are killed while they save, and copies that save at once.
#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "never in the browser")]

use crate::program::{Home, ONE_DIG_BOARD, Talk, WINNING_DIG};
use pipsweeper::internals::chance::Chance;
use pipsweeper::internals::platform::open_storage;
use pipsweeper::internals::records::Store;
use serde_json::json;
use std::time::{Duration, Instant};

fn about_to_win(home: &Home) -> Talk {
    home.talk("mines play --board - --json", ONE_DIG_BOARD)
}

fn time_of_a_win(home: &Home) -> Duration {
    let mut talk = about_to_win(home);
    let start = Instant::now();
    assert_eq!(talk.say(WINNING_DIG)["saved"], true);
    start.elapsed()
}

/// A game of Minesweeper or of Dice Hunt, and the line that ends it.
fn about_to_end(home: &Home, is_hunt: bool) -> (Talk, String) {
    if !is_hunt {
        return (about_to_win(home), WINNING_DIG.to_owned());
    }
    let mut talk = home.talk("hunt play --level 1 --json", "");
    let [take, score] = crate::hunt::solution(&home.run("hunt generate --level 1", "").json()[0])
        .try_into()
        .expect("two moves");
    talk.say(&take);
    (talk, score)
}

fn stored_ids(home: &Home) -> Vec<String> {
    let mut records =
        Store::new(open_storage(Some(&home.path("data"))), 0, Default::default()).load();
    assert_eq!(records.take_notices(), []);
    records.history().games().iter().map(|entry| entry.id().into()).collect()
}

/// `KILLS=1000 cargo test --test commands kills -- --nocapture` is the full run.
#[test]
fn kills_while_saving_damage_nothing_and_lose_no_reported_game() {
    let kills: u32 = std::env::var("KILLS").map_or(30, |count| count.parse().unwrap());
    let home = Home::new();
    let game = |id: u32| {
        json!({"id": id.to_string(), "game": "mines", "finished": "2020-01-01T00:00:00Z",
               "level": "easy", "result": "lost", "millis": id})
    };
    let old = json!({"version": 1, "games": Vec::from_iter((0..100).map(game))});
    home.run("records import -", old.to_string()).text();

    // The kills spread over this much time, which follows how long a save takes on this disk.
    let mut span = time_of_a_win(&home);
    let mut ids = stored_ids(&home);
    let mut chance = Chance::new(1);
    let mut before_storing = 0;
    let mut after_storing = 0;
    let mut too_late = 0;
    while before_storing + after_storing < kills {
        let (mut talk, last_line) = about_to_end(&home, chance.below(3) == 0);
        talk.send(&last_line);
        std::thread::sleep(span * chance.below(1000) / 1000);
        talk.child.kill().unwrap();
        let reported = talk.hear().is_some();
        drop(talk);

        let now = stored_ids(&home);
        assert!(now.starts_with(&ids), "an earlier game was lost");
        match (reported, now.len() - ids.len()) {
            (false, 0) => before_storing += 1,
            (false, 1) => after_storing += 1,
            (true, 1) => too_late += 1,
            other => panic!("reported and stored: {other:?}"),
        }
        span = span.mul_f32(if reported { 0.8 } else { 1.05 });
        ids = now;
    }
    println!("{before_storing} kills came before the game was stored, {after_storing} between");
    println!("that and the reply, and {too_late} more after the reply");
    assert_eq!(about_to_win(&home).say(WINNING_DIG)["saved"], true);
    assert_eq!(stored_ids(&home).len(), ids.len() + 1);
}

#[test]
fn four_copies_at_once_keep_every_game() {
    let home = Home::new();
    for round in 1..=10 {
        let mut copies = [(); 4].map(|()| about_to_win(&home));
        copies.iter_mut().for_each(|copy| copy.send(WINNING_DIG));
        assert!(copies.iter_mut().all(|copy| copy.hear().unwrap()["saved"] == true));
        assert_eq!(stored_ids(&home).len(), 4 * round);
    }
}
