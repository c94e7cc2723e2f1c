//! Reads pictures whose positions are known, and counts how it went for each program.

use crate::wear::{as_jpeg, photo_of, scaled};
use pipsweeper::internals::job::finish;
use pipsweeper::internals::mines::screenshot::read;
use pipsweeper::internals::mines::{Position, Positions};
use pipsweeper::internals::photo::Photo;
use pipsweeper::internals::text::Lines;
use resize::Type;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use tiny_skia::Pixmap;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Outcome {
    Right {
        has_doubts: bool,
    },
    Refused,
    /// Each wrong square is marked as doubtful.
    Marked,
    Unmarked,
    WrongSize,
}

#[derive(Default)]
pub struct Tally(BTreeMap<String, Vec<Outcome>>);

impl Tally {
    pub fn add(&mut self, program: &str, name: &str, photo: &Photo, truth: &Position) {
        let size = truth.size();
        let (outcome, detail) = match finish(read(photo, None)) {
            Err(error) => (Outcome::Refused, format!("{error:?}")),
            Ok(reading) if reading.size != size => {
                (Outcome::WrongSize, format!("{:?} for {size:?}", reading.size))
            }
            Ok(reading) => {
                let seen = |square| reading.cells[size.index(square)];
                let wrong: Vec<_> =
                    size.squares().filter(|&it| seen(it) != truth.cell(it)).collect();
                match wrong.iter().find(|it| !reading.doubtful.contains(it)).or(wrong.first()) {
                    None => {
                        (Outcome::Right { has_doubts: !reading.doubtful.is_empty() }, String::new())
                    }
                    Some(&first) => (
                        if reading.doubtful.contains(&first) {
                            Outcome::Marked
                        } else {
                            Outcome::Unmarked
                        },
                        format!(
                            "{} squares, such as {:?} for {:?} at {first:?}",
                            wrong.len(),
                            seen(first),
                            truth.cell(first)
                        ),
                    ),
                }
            }
        };
        if !detail.is_empty() {
            eprintln!("{name}: {outcome:?}: {detail}");
        }
        self.0.entry(program.into()).or_default().push(outcome);
    }

    /// Each `PROGRAM-N.png` that has its position in `PROGRAM-N.txt`: as it is, and worn in four ways.
    pub fn add_folder(&mut self, folder: &Path) {
        for file in
            glob::glob(&folder.join("*.png").to_string_lossy()).expect("a pattern").flatten()
        {
            let name = file.file_stem().expect("a name").to_string_lossy();
            let program = name.rsplit_once('-').map_or(&*name, |(program, _)| program);
            let text =
                File::open(file.with_extension("txt")).expect("a position beside the picture");
            let truth = Positions::new(Lines::new(text)).read().ok().flatten().expect("a position");
            let photo = photo_of(Pixmap::load_png(&file).expect("a PNG file"));
            let worn = [
                ("JPEG 70", as_jpeg(&photo, 70)),
                ("at 85%", scaled(&photo, 0.85, Type::Lanczos3)),
                ("at 125%, JPEG 80", as_jpeg(&scaled(&photo, 1.25, Type::Triangle), 80)),
                ("at 173%", scaled(&photo, 1.73, Type::Catrom)),
            ];
            self.add(program, &name, &photo, &truth);
            for (wear, photo) in worn {
                self.add(program, &format!("{name} {wear}"), &photo, &truth);
            }
        }
    }

    /// Returns whether 95% were wholly right.
    pub fn print(&self) -> bool {
        println!(
            "{:22} pictures  right  (with doubts)  refused  wrong, marked  unmarked  wrong size",
            ""
        );
        let row = |name: &str, outcomes: &[Outcome]| {
            let count = |outcome| outcomes.iter().filter(|&&it| it == outcome).count();
            let doubted = count(Outcome::Right { has_doubts: true });
            let right = count(Outcome::Right { has_doubts: false }) + doubted;
            let [refused, marked, unmarked, size] =
                [Outcome::Refused, Outcome::Marked, Outcome::Unmarked, Outcome::WrongSize]
                    .map(count);
            println!(
                "{name:22} {:8} {right:6} {doubted:14} {refused:8} {marked:14} {unmarked:9} {size:11}",
                outcomes.len()
            );
            100 * right >= 95 * outcomes.len()
        };
        for (program, outcomes) in &self.0 {
            row(program, outcomes);
        }
        row("all", &self.0.values().flatten().copied().collect::<Vec<_>>())
    }
}
