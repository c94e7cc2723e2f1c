//! The rules are solved while the player looks at the first throw.

use crate::device::Device;
use pipsweeper::internals::records::store::memory::MemoryStorage;
use pipsweeper::internals::session::yatzy::{Command, Event, YatzySession};
use pipsweeper::internals::session::{Moment, Solutions};
use pipsweeper::internals::yatzy::{Player, Rules};

#[test]
fn the_first_hint_comes_in_the_frame_that_asks_for_it() {
    let mut device = Device::on(Box::new(MemoryStorage::default()), 1);
    let play = device.yatzy(Rules::AMERICAN, vec![Player::default(); 2], 0);
    let records = &mut device.records;
    let now = Moment::default();
    let mut solutions = Solutions::new(1);
    let mut session = YatzySession::start(play, records, now);
    session.obey(Command::Throw, records, now).unwrap();
    session.tick(records, &mut solutions, now);
    while solutions.work(records) {}
    assert!(session.play().info.is_ranked() && session.advice().is_empty());

    session.obey(Command::Hint, records, now).unwrap();
    assert_eq!(session.tick(records, &mut solutions, now), [Event::Hinted]);
}
