//! A pointer's path as short text. Each sample is three LEB128 numbers: its wait and its kind in
//! one, and its step across and down.
//!
//! After `2:` the numbers stand in three columns, which deflate well, in base 64. Release 2 wrote
//! them in rows, with no tag and not deflated.

use super::move_log::{LIMIT, stored_codes};
use crate::mines::replay::{SampleKind, Trace};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

const TAG: &str = "2:";
const KIND_ROOM: u64 = 8;

stored_codes!(kind_code, kind_of_code, SampleKind {
    Moved = 0,
    Pressed = 1,
    Played = 2,
    WastedDig = 3,
    WastedFlag = 4,
    WastedChord = 5,
});

#[derive(Clone, Copy, Default)]
struct Stride {
    wait_and_kind: u64,
    across: i64,
    down: i64,
}

/// `None` for an empty path.
pub fn write(trace: &Trace) -> Option<String> {
    if trace.samples.is_empty() {
        return None;
    }
    let mut waits = Vec::new();
    let mut across = Vec::new();
    let mut down = Vec::new();
    let mut clock = 0;
    let mut spot = (0, 0);
    leb128::write::unsigned(&mut waits, trace.samples.len() as u64).ok()?;
    for sample in &trace.samples {
        let wait = u64::from(sample.at.saturating_sub(clock));
        let kind = kind_code(sample.kind) as u64;
        leb128::write::unsigned(&mut waits, wait * KIND_ROOM + kind).ok()?;
        leb128::write::signed(&mut across, (sample.spot.0 - spot.0).into()).ok()?;
        leb128::write::signed(&mut down, (sample.spot.1 - spot.1).into()).ok()?;
        clock = clock.max(sample.at);
        spot = sample.spot;
    }
    Some(TAG.to_owned() + &BASE64.encode(compress_to_vec(&[waits, across, down].concat(), 6)))
}

fn read_columns(mut bytes: &[u8]) -> Option<Vec<Stride>> {
    let count = leb128::read::unsigned(&mut bytes).ok().filter(|&it| it <= bytes.len() as u64)?;
    let mut strides = vec![Stride::default(); count as usize];
    for stride in &mut strides {
        stride.wait_and_kind = leb128::read::unsigned(&mut bytes).ok()?;
    }
    for stride in &mut strides {
        stride.across = leb128::read::signed(&mut bytes).ok()?;
    }
    for stride in &mut strides {
        stride.down = leb128::read::signed(&mut bytes).ok()?;
    }
    Some(strides)
}

fn read_rows(mut bytes: &[u8]) -> Option<Vec<Stride>> {
    let mut strides = Vec::new();
    while !bytes.is_empty() {
        strides.push(Stride {
            wait_and_kind: leb128::read::unsigned(&mut bytes).ok()?,
            across: leb128::read::signed(&mut bytes).ok()?,
            down: leb128::read::signed(&mut bytes).ok()?,
        });
    }
    Some(strides)
}

pub fn read(text: &str) -> Option<Trace> {
    let strides = match text.strip_prefix(TAG) {
        Some(packed) => {
            read_columns(&decompress_to_vec_with_limit(&BASE64.decode(packed).ok()?, LIMIT).ok()?)?
        }
        None => read_rows(&BASE64.decode(text).ok()?)?,
    };
    let mut trace = Trace::default();
    let mut clock = 0_u32;
    let mut x = 0_i16;
    let mut y = 0_i16;
    for Stride { wait_and_kind, across, down } in strides {
        clock = clock.checked_add((wait_and_kind / KIND_ROOM).try_into().ok()?)?;
        x = x.checked_add(across.try_into().ok()?)?;
        y = y.checked_add(down.try_into().ok()?)?;
        trace.push(
            kind_of_code((wait_and_kind % KIND_ROOM) as usize)?,
            clock,
            (x.into(), y.into()),
        );
    }
    Some(trace)
}
