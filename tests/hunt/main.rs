//! Dice Hunt's rules, fields and hints, held against a plain game and a plain solver.

mod fields;
mod hints;
mod plain;
mod plain_solver;
mod rules;

use pipsweeper::internals::hunt::{Field, FieldSize, generate};
use pipsweeper::internals::job::finish;
use strum::VariantArray;

/// So many seeded fields of each size.
fn free_fields(count: u64) -> impl Iterator<Item = Field> {
    let of_size = move |&size| (0..count).map(move |seed| finish(generate(size, seed)));
    FieldSize::VARIANTS.iter().flat_map(of_size)
}
