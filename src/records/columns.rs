//! JSON with its values sorted into columns, which deflate packs to less than half of what it
//! makes of the plain text. That is what lets 5,000 games of six players fit in the store.
//!
//! The text is cut into pairs of a lead, such as `,"score":`, and the number or string after it.
//! Values with the same lead make a column. No field is known here, and any bytes come back whole.

use super::varint;
use std::slice::Iter;

struct Column<'a> {
    lead: &'a [u8],
    /// After a bare comma, the column before: each place in an array has its own.
    after: Option<usize>,
    values: Vec<u8>,
    /// The column that came next the last time, as it mostly does again.
    next: usize,
}

/// Parts that each start with their length: the columns' numbers in the order of the text, and
/// then each column's lead and values.
pub fn split(json: &[u8]) -> Vec<Vec<u8>> {
    let mut columns: Vec<Column> = Vec::new();
    let mut order = Vec::new();
    let (mut rest, mut last) = (json, 0);
    while !rest.is_empty() {
        let (start, end) = find_value(rest);
        let (lead, value) = (&rest[..start], &rest[start..end]);
        rest = &rest[end..];
        let after = (lead == b",").then_some(last);
        let fits = |column: &Column| column.after == after && column.lead == lead;
        let likely = columns.get(last).map(|it| it.next).filter(|&next| fits(&columns[next]));
        let index = likely.or_else(|| columns.iter().position(fits)).unwrap_or_else(|| {
            columns.push(Column { lead, after, values: Vec::new(), next: 0 });
            columns.len() - 1
        });
        columns[last].next = index;
        last = index;
        varint::write(&mut order, index as u64);
        write_value(&mut columns[index].values, value);
    }
    let mut parts = vec![framed(&[&order])];
    parts.extend(columns.iter().map(|column| framed(&[column.lead, &column.values])));
    parts
}

/// Where the next number, or string that is not a key, starts and ends.
fn find_value(text: &[u8]) -> (usize, usize) {
    let mut start = 0;
    while let Some(&byte) = text.get(start) {
        let mut end = start + 1;
        if byte.is_ascii_digit() {
            return (
                start,
                start + text[start..].iter().take_while(|it| it.is_ascii_digit()).count(),
            );
        }
        if byte == b'"' {
            while let Some(&inner) = text.get(end) {
                end += 1 + usize::from(inner == b'\\');
                if inner == b'"' {
                    break;
                }
            }
            if text.get(end) != Some(&b':') {
                return (start, end.min(text.len()));
            }
        }
        start = end;
    }
    (text.len(), text.len())
}

/// Twice a plain number, or twice the length of anything else plus one, and then its bytes.
fn write_value(values: &mut Vec<u8>, value: &[u8]) {
    if matches!(value, [b'0'] | [b'1'..=b'9', ..]) && value.len() <= 18 {
        let number = value.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0'));
        varint::write(values, 2 * number);
    } else {
        varint::write(values, 2 * value.len() as u64 + 1);
        values.extend_from_slice(value);
    }
}

fn framed(pieces: &[&[u8]]) -> Vec<u8> {
    let mut part = Vec::new();
    for piece in pieces {
        varint::write(&mut part, piece.len() as u64);
        part.extend_from_slice(piece);
    }
    part
}

/// The text again, from the parts one after another. `None` if they are damaged or give more than
/// `limit` bytes.
pub fn join(parts: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut parts = parts.iter();
    let mut order = frame(&mut parts)?.iter();
    let mut columns = Vec::new();
    while parts.len() > 0 && columns.len() < limit >> 10 {
        columns.push((frame(&mut parts)?, frame(&mut parts)?.iter()));
    }
    let mut json = Vec::new();
    while order.len() > 0 {
        let (lead, values) = columns.get_mut(usize::try_from(number(&mut order)?).ok()?)?;
        json.extend_from_slice(lead);
        match number(values)? {
            even if even % 2 == 0 => write_digits(&mut json, even / 2),
            odd => json.extend_from_slice(take(values, odd / 2)?),
        }
        if json.len() > limit {
            return None;
        }
    }
    Some(json)
}

fn write_digits(json: &mut Vec<u8>, number: u64) {
    if number >= 10 {
        write_digits(json, number / 10);
    }
    json.push(b'0' + (number % 10) as u8);
}

fn number(bytes: &mut Iter<u8>) -> Option<u64> {
    varint::read(&mut bytes.copied())
}

fn frame<'a>(bytes: &mut Iter<'a, u8>) -> Option<&'a [u8]> {
    let length = number(bytes)?;
    take(bytes, length)
}

fn take<'a>(bytes: &mut Iter<'a, u8>, length: u64) -> Option<&'a [u8]> {
    let (taken, rest) = bytes.as_slice().split_at_checked(usize::try_from(length).ok()?)?;
    *bytes = rest.iter();
    Some(taken)
}
