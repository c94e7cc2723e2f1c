//! Every feature beside every other. A seeded set of games holds each pair of values of their
//! dimensions. Each is played through the real scenes against a plain model, and then put through
//! every action.
//!
//! `PAIRS_SEED=7` plays another set, and `PAIRS_ONLY=rules=maxi` only the games with that value.

mod covering;
#[expect(dead_code, reason = "the scene tests use the rest")]
#[path = "../scenes/driver/mod.rs"]
mod driver;
mod hunt;
mod mines;
#[path = "../hunt/plain.rs"]
mod plain_hunt;
mod sitting;
mod yatzy;
