//! The pointer's path in a game played here.

use pipsweeper::internals::mines::replay::{SampleKind, Trace};

#[test]
fn the_pointer_is_noted_at_the_longest_time_that_a_game_can_have() {
    let mut trace = Trace::default();
    for x in 0..4 {
        trace.note_pointer(SampleKind::Moved, u32::MAX, (x, 0));
    }
    assert_eq!(trace.samples.last().map(|last| last.spot), Some((3, 0)));
}
