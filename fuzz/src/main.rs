//! Feeds the reader that `READER` names to libFuzzer.
#![no_main]

#[path = "../../tests/formats/readers.rs"]
mod readers;

use std::sync::LazyLock;

static CHECK: LazyLock<readers::Check> = LazyLock::new(|| {
    let wanted = std::env::var("READER").unwrap_or_default();
    let reader = readers::READERS.iter().find(|(name, _)| *name == wanted);
    reader.expect("READER names one of the readers").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
