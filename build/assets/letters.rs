//! Accented letters taken apart, for `src/ui/glyphs.rs`. Unicode's whole table would be a tenth of
//! the browser's download.

use unicode_normalization::UnicodeNormalization;

/// A sorted list of the Latin, Greek and Cyrillic letters that have accents, each with its parts.
pub fn decompositions() -> String {
    let mut list = Vec::new();
    for letter in ('À'..='ӿ').chain('Ạ'..='ỹ').filter(|letter| letter.is_alphabetic()) {
        let parts: Vec<char> = letter.nfd().collect();
        if parts.len() > 1 {
            list.push((letter, [parts[0], parts[1], parts.get(2).copied().unwrap_or(' ')]));
        }
    }
    format!("&{list:?}")
}
