//! The spelling of share codes: a letter for the kind and its version, one number and a checksum,
//! in Crockford's base 32. Frozen.

use crate::text::is_blank;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUP: usize = 5;
/// A limb, and the checksum, is six symbols.
const LIMB_SYMBOLS: usize = 6;
const LIMB_BITS: usize = 5 * LIMB_SYMBOLS;
const LIMB_MASK: u32 = (1 << LIMB_BITS) - 1;
/// The largest board takes 2,014.
const MOST_SYMBOLS: usize = 2_100;

/// What a code holds. A changed layout takes a new letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Mines = b'M',
    Yatzy = b'Y',
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    Letter(char),
    /// The checksum or the length is wrong.
    Mistyped,
    /// The checksum is right, but this version writes no such code.
    Unknown,
}

pub fn write(kind: Kind, number: &Natural) -> String {
    let mut symbols = Vec::from_iter(value_of(char::from(kind as u8)));
    symbols.extend(
        number.0.iter().rev().flat_map(|&limb| spell(limb)).skip_while(|&value| value == 0),
    );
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

/// Reads a code, alone or in a link. Case, spaces and hyphens do not matter.
pub fn read(text: &str) -> Result<(Kind, Natural), CodeError> {
    let mut symbols = Vec::new();
    let code = in_link(text).unwrap_or(text);
    for letter in code.chars().filter(|&letter| !is_separator(letter)).take(MOST_SYMBOLS + 1) {
        symbols.push(value_of(letter).ok_or(CodeError::Letter(letter))?);
    }
    if symbols.is_empty() {
        return Err(CodeError::Empty);
    }
    let (body, check) = symbols.split_at(symbols.len().saturating_sub(LIMB_SYMBOLS));
    if body.is_empty() || symbols.len() > MOST_SYMBOLS || check != spell(checksum(body)) {
        return Err(CodeError::Mistyped);
    }
    let kind = kind_of(body[0]).filter(|_| body.get(1) != Some(&0)).ok_or(CodeError::Unknown)?;
    let limb = |symbols: &[u8]| symbols.iter().fold(0, |limb, &value| limb << 5 | u32::from(value));
    Ok((kind, Natural(body[1..].rchunks(LIMB_SYMBOLS).map(limb).collect())))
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

fn kind_of(value: u8) -> Option<Kind> {
    [Kind::Mines, Kind::Yatzy].into_iter().find(|&kind| kind as u8 == ALPHABET[usize::from(value)])
}

fn spell(limb: u32) -> [u8; LIMB_SYMBOLS] {
    std::array::from_fn(|place| (limb >> (5 * (LIMB_SYMBOLS - 1 - place)) & 31) as u8)
}

/// CRC-30/CDMA, five bits a symbol. It catches every change within six neighbouring symbols.
fn checksum(symbols: &[u8]) -> u32 {
    let mut crc = LIMB_MASK;
    for &value in symbols {
        crc ^= u32::from(value) << (LIMB_BITS - 5);
        for _ in 0..5 {
            crc = (crc << 1 & LIMB_MASK) ^ ((crc >> (LIMB_BITS - 1)) * 0x2030_b9c7);
        }
    }
    crc ^ LIMB_MASK
}

/// A whole number of any size: limbs from the lowest up, with no zero on top. The few operations
/// are here because a general library would weigh too much in the browser.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Natural(Vec<u32>);

impl Natural {
    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Multiplies by `radix` and adds `digit`.
    pub fn push(&mut self, digit: usize, radix: usize) {
        let mut carry = digit as u64;
        for limb in &mut self.0 {
            carry += u64::from(*limb) * radix as u64;
            (*limb, carry) = (carry as u32 & LIMB_MASK, carry >> LIMB_BITS);
        }
        self.0.push(carry as u32);
        self.trim();
    }

    /// Divides by `radix` and returns the remainder: the inverse of [`Natural::push`].
    pub fn pop(&mut self, radix: usize) -> usize {
        let mut rest = 0;
        for limb in self.0.iter_mut().rev() {
            let value = rest << LIMB_BITS | u64::from(*limb);
            (*limb, rest) = ((value / radix as u64) as u32, value % radix as u64);
        }
        self.trim();
        rest as usize
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()) + 1, 0);
        self.add_times(other, 1);
    }

    /// Subtracts `other` unless it is larger, and says whether it did.
    pub fn take(&mut self, other: &Self) -> bool {
        let by_length = self.0.len().cmp(&other.0.len());
        let fits = by_length.then_with(|| self.0.iter().rev().cmp(other.0.iter().rev())).is_ge();
        if fits {
            self.add_times(other, -1);
        }
        fits
    }

    fn add_times(&mut self, other: &Self, sign: i64) {
        let mut carry = 0;
        for (place, limb) in self.0.iter_mut().enumerate() {
            carry += i64::from(*limb) + sign * i64::from(other.0.get(place).copied().unwrap_or(0));
            (*limb, carry) = (carry as u32 & LIMB_MASK, carry >> LIMB_BITS);
        }
        self.trim();
    }

    fn trim(&mut self) {
        while self.0.pop_if(|limb| *limb == 0).is_some() {}
    }
}
