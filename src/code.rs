//! The spelling of share codes: a letter for the kind and its version, one number and a checksum,
//! in Crockford's base 32. Frozen.

use crate::text::is_blank;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use num_bigint::BigUint;
use percent_encoding::percent_decode_str;
use quick_xml::escape::{resolve_xml_entity, unescape_with};
use strum::VariantArray;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 5;
const CHECK_SYMBOLS: usize = 6;
const CHECK_BITS: usize = 5 * CHECK_SYMBOLS;
const CHECK_MASK: u32 = (1 << CHECK_BITS) - 1;
/// The largest board takes 2,014, and each click of a match about three more.
pub const MOST_SYMBOLS: usize = 8_000;
/// A code is looked for among this many words of a message.
const MOST_WORDS: usize = 500;
/// A link inside a mail filter's link, in a page, has been encoded so many times.
const MOST_ENCODINGS: usize = 3;

/// Where the game is on the web, for links. The web build uses its own address.
pub const SITE: Option<&str> = match option_env!("PIPSWEEPER_URL") {
    Some(site) if !site.is_empty() => Some(site),
    _ => None,
};

/// What a code holds. A changed layout takes a new letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[repr(u8)]
pub enum CodeKind {
    Mines = b'M',
    /// One person under one of the first release's rule sets.
    Yatzy = b'Y',
    /// Any rules and seats.
    YatzyTable = b'Z',
    /// Release 2's: someone's whole game, for a friend to beat.
    Challenge = b'C',
    /// A deal, and what people have played of it.
    Match = b'P',
    /// A field or a level of Dice Hunt.
    Hunt = b'H',
    /// What a player sees of a game of Minesweeper.
    Position = b'Q',
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    Letter(char),
    TooLong,
    /// The checksum or the length is wrong.
    Mistyped,
    /// The checksum is right, but this version writes no such code.
    Unknown,
    /// A link leads to the game, and its code is not whole.
    CutLink,
    /// It is a code of another kind than was wanted.
    NoMatch,
    Match,
    Position,
    /// No one could have played a game as a link tells it.
    ImpossibleMoves,
    /// A match of this id is known, with another board or other dice.
    OtherDeal,
    /// A daily game of a day that has not come.
    LaterDay,
    /// Nothing in the text looks like one.
    NoCode,
}

pub fn write(kind: CodeKind, Digits(number): &Digits) -> String {
    let mut symbols = Vec::from_iter(value_of(char::from(kind as u8)));
    if *number != BigUint::ZERO {
        symbols.extend(number.to_radix_be(32));
    }
    symbols.extend(spell(checksum(&symbols)));
    let mut code = String::new();
    for (place, &value) in symbols.iter().enumerate() {
        if place > 0 && place % GROUP == 0 {
            code.push('-');
        }
        code.push(char::from(ALPHABET[usize::from(value)]));
    }
    code
}

/// Reads a code or a link, alone or within a message.
pub fn read(text: &str) -> Result<(CodeKind, Digits), CodeError> {
    read_alone(text).or_else(|error| find(text).ok_or_else(|| likely_cause(text, error)))
}

/// As mail filters and chat apps leave it: encoded once or more, or with letters that take no room.
pub fn unescaped(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into();
        // Text with a bare & was never escaped.
        if let Ok(plain) = unescape_with(&text, |name| resolve_xml_entity(name).or(Some(" "))) {
            text = plain.into();
        }
    }
    // Mail's quoted-printable spells = so.
    text.replace(is_unseen, "").replace("code=3D", "code=").replace("<br>", "\n")
}

/// Finds a code in any text, also one that is wrapped or quoted. Its checksum tells where it ends.
pub fn find(text: &str) -> Option<(CodeKind, Digits)> {
    let text = unescaped(text);
    let in_link = after_links(&text).take(MOST_WORDS).find_map(|text| code_at_start(text, true));
    let words = text.char_indices().filter(|&(place, letter)| {
        value_of(letter).and_then(kind_of).is_some()
            && !text[..place].ends_with(char::is_alphanumeric)
    });
    in_link.or_else(|| {
        words.take(MOST_WORDS).find_map(|(place, _)| code_at_start(&text[place..], false))
    })
}

fn after_links(text: &str) -> impl Iterator<Item = &str> {
    let names_code = |before: &str| {
        before
            .get(before.len().saturating_sub(4)..)
            .is_some_and(|it| it.eq_ignore_ascii_case("code"))
    };
    text.match_indices('=')
        .filter(move |(place, _)| names_code(&text[..*place]))
        .map(|(place, _)| &text[place + 1..])
}

/// A word may be glued to a link. After a bare code it could as well be a slip.
fn code_at_start(text: &str, is_link: bool) -> Option<(CodeKind, Digits)> {
    let mut symbols = Vec::new();
    let mut crc = CHECK_MASK;
    let mut end = None;
    for letter in text.chars().take(2 * MOST_SYMBOLS) {
        match value_of(letter) {
            Some(value) => symbols.push(value),
            None if end == Some(symbols.len()) => break,
            // A mail program quotes a line with `>`, and may end one with `=`.
            None if is_separator(letter) || letter == '>' || letter == '=' => continue,
            None => break,
        }
        if let Some(place) = symbols.len().checked_sub(CHECK_SYMBOLS + 1) {
            crc = add_to_checksum(crc, symbols[place]);
            end = symbols.ends_with(&spell(crc ^ CHECK_MASK)).then_some(symbols.len()).or(end);
        }
    }
    let end = end.filter(|&end| end <= MOST_SYMBOLS && (is_link || end == symbols.len()))?;
    from_symbols(&symbols[..end]).ok()
}

/// The cause is that of the word that was meant as the code.
fn likely_cause(text: &str, of_the_whole: CodeError) -> CodeError {
    let text = unescaped(text);
    let words = || text.split(|letter| is_blank(letter) || "\"'<>()[]“”«»,!;:".contains(letter));
    let words = || words().take(MOST_WORDS).map(|word| word.trim_end_matches(['.', '?']));
    if let Some(link) = after_links(&text).next() {
        let code = link.split(|letter: char| !letter.is_alphanumeric() && letter != '-').next();
        return match read_alone(code.unwrap_or("")) {
            Err(cause @ (CodeError::Unknown | CodeError::TooLong)) => cause,
            _ => CodeError::CutLink,
        };
    }
    let meant = words().find(|word| word.len() > 4 * GROUP && resembles(word));
    match (of_the_whole, meant.map(read_alone)) {
        (CodeError::Letter(_), Some(Err(cause))) => cause,
        _ => of_the_whole,
    }
}

/// Whether a line was probably meant as a code or a link, even if it is not a right one.
pub fn is_meant(line: &str) -> bool {
    resembles(line) || after_links(&unescaped(line)).next().is_some()
}

/// A link to the site, or the bare code where the site is not known. A host never sees what comes
/// after the `#`.
pub fn link(site: Option<&str>, code: &str) -> String {
    site.map_or(code.to_owned(), |site| format!("{site}#code={}", code.replace('-', "")))
}

/// Case, spaces and hyphens do not matter.
pub fn read_alone(text: &str) -> Result<(CodeKind, Digits), CodeError> {
    let mut symbols = Vec::new();
    let code = in_link(text).unwrap_or(text);
    for letter in code.chars().filter(|&letter| !is_separator(letter)).take(MOST_SYMBOLS + 1) {
        symbols.push(value_of(letter).ok_or(CodeError::Letter(letter))?);
    }
    if symbols.is_empty() {
        return Err(CodeError::Empty);
    }
    if symbols.len() > MOST_SYMBOLS {
        return Err(CodeError::TooLong);
    }
    from_symbols(&symbols)
}

fn from_symbols(symbols: &[u8]) -> Result<(CodeKind, Digits), CodeError> {
    let (body, check) = symbols.split_at(symbols.len().saturating_sub(CHECK_SYMBOLS));
    if body.is_empty() || check != spell(checksum(body)) {
        return Err(CodeError::Mistyped);
    }
    match (kind_of(body[0]), &body[1..]) {
        (None, _) | (_, [0, ..]) => Err(CodeError::Unknown),
        (Some(kind), digits) => {
            Ok((kind, Digits(BigUint::from_radix_be(digits, 32).unwrap_or_default())))
        }
    }
}

fn resembles(line: &str) -> bool {
    let symbols = || line.chars().filter(|&letter| !is_separator(letter));
    let groups = line.split('-').filter(|group| group.trim().len() == GROUP).count();
    let starts_right = symbols().next().and_then(value_of).and_then(kind_of).is_some();
    let mixed = line.split(is_separator).any(|word| {
        word.len() >= GROUP - 1
            && word.contains(|letter: char| letter.is_ascii_digit())
            && word.bytes().filter(u8::is_ascii_alphabetic).count() >= 2
    });
    in_link(line).is_some()
        || (symbols().all(|letter| letter.is_ascii_alphanumeric())
            && (groups >= 2 || (starts_right && mixed)))
}

fn in_link(text: &str) -> Option<&str> {
    text.split(['?', '&', '#']).skip(1).find_map(|part| {
        let (name, value) = part.split_at_checked(5)?;
        name.eq_ignore_ascii_case("code=").then_some(value)
    })
}

fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Word processors turn hyphens into dashes.
fn is_separator(letter: char) -> bool {
    is_blank(letter) || matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ad}')
}

fn value_of(letter: char) -> Option<u8> {
    let meant = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&symbol| char::from(symbol) == meant).map(|value| value as u8)
}

fn kind_of(value: u8) -> Option<CodeKind> {
    CodeKind::VARIANTS.iter().copied().find(|&kind| kind as u8 == ALPHABET[usize::from(value)])
}

fn spell(check: u32) -> [u8; CHECK_SYMBOLS] {
    std::array::from_fn(|place| (check >> (5 * (CHECK_SYMBOLS - 1 - place)) & 31) as u8)
}

/// CRC-30/CDMA, five bits a symbol. It catches every change within six neighbouring symbols.
fn checksum(symbols: &[u8]) -> u32 {
    symbols.iter().fold(CHECK_MASK, |crc, &value| add_to_checksum(crc, value)) ^ CHECK_MASK
}

fn add_to_checksum(mut crc: u32, value: u8) -> u32 {
    crc ^= u32::from(value) << (CHECK_BITS - 5);
    for _ in 0..5 {
        crc = (crc << 1 & CHECK_MASK) ^ ((crc >> (CHECK_BITS - 1)) * 0x2030_b9c7);
    }
    crc
}

/// A code's number, as digits that each have a base of their own. The last in is the first out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub BigUint);

impl Digits {
    pub fn push(&mut self, digit: usize, base: usize) {
        self.0 *= base;
        self.0 += digit;
    }

    pub fn pop(&mut self, base: usize) -> usize {
        let digit = &self.0 % base;
        self.0 /= base;
        usize::try_from(digit).unwrap_or(0)
    }

    /// For the store, where nothing is typed and the length has no limit.
    pub fn to_text(&self) -> String {
        BASE64.encode(self.0.to_bytes_le())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Some(Self(BigUint::from_bytes_le(&BASE64.decode(text).ok()?)))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}
