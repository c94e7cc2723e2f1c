//! The fuzzer's checks, on its samples and findings and on slight changes to them.

use crate::readers::READERS;
use pipsweeper::internals::chance::Chance;
use std::path::Path;

#[test]
fn every_reader_bears_its_samples_cut_and_changed() {
    let samples = Path::new("tests/formats/samples");
    let mut chance = Chance::new(1);
    for (name, check) in READERS {
        let files: Vec<_> = samples.join(name).read_dir().unwrap().collect();
        assert!(!files.is_empty(), "{name} has no samples");
        for file in files {
            let bytes = std::fs::read(file.unwrap().path()).unwrap();
            check(&bytes);
            for _ in 0..30 {
                let mut changed = bytes.clone();
                let [to, from] = [(); 2].map(|()| chance.below(bytes.len() as u32) as usize);
                changed[to] = bytes[from];
                check(&changed);
                check(&bytes[..to]);
            }
        }
    }
}
