//! The spelling of share codes: a letter for the kind and its version, one number and a checksum,
//! in Crockford's base 32. Frozen.

use crate::text::is_blank;
use num_bigint::BigUint;
use strum::VariantArray;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 5;
const CHECK_SYMBOLS: usize = 6;
const CHECK_BITS: usize = 5 * CHECK_SYMBOLS;
const CHECK_MASK: u32 = (1 << CHECK_BITS) - 1;
/// The largest board takes 2,014, and each click of a challenge about three more.
pub const MOST_SYMBOLS: usize = 8_000;
/// A code is looked for among this many words of a message.
const MOST_WORDS: usize = 500;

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
    /// Someone's whole game, for a friend to beat.
    Challenge = b'C',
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
    /// It is a code of another kind.
    NoChallenge,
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
    let mut error = match read_alone(text) {
        Ok(code) => return Ok(code),
        Err(error) => error,
    };
    let words = text.split(|letter| is_blank(letter) || "\"'<>()[]“”«»,!;".contains(letter));
    for word in words
        .take(MOST_WORDS)
        .map(|word| word.trim_matches(|it: char| !it.is_alphanumeric() && it != '#' && it != '?'))
    {
        match read_alone(word.trim_end_matches('?').rsplit(':').next().unwrap_or(word)) {
            Ok(code) => return Ok(code),
            // The cause is that of the word that was meant as the code.
            Err(cause)
                if in_link(word).is_some()
                    || (word.len() > 4 * GROUP
                        && resembles(word)
                        && matches!(error, CodeError::Letter(_))) =>
            {
                error = cause
            }
            Err(_) => {}
        }
    }
    Err(error)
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

/// Whether a line was probably meant as a code, even if it is not a right one.
pub fn resembles(line: &str) -> bool {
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
    let mut crc = CHECK_MASK;
    for &value in symbols {
        crc ^= u32::from(value) << (CHECK_BITS - 5);
        for _ in 0..5 {
            crc = (crc << 1 & CHECK_MASK) ^ ((crc >> (CHECK_BITS - 1)) * 0x2030_b9c7);
        }
    }
    crc ^ CHECK_MASK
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

    pub fn is_empty(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}
