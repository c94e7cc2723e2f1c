//! JSON whose values were sorted into columns before it was deflated.
//!
//! The text was cut into pairs of a lead, such as `,"score":`, and the number or string after it.
//! Values with the same lead make a column. Each part starts with its length: first the columns'
//! numbers in the order of the text, and then each column's lead and values. A value is twice a
//! plain number, or twice the length of anything else plus one, and then its bytes.

use std::io::Write;

/// The text again. `None` if the parts are damaged or give more than `limit` bytes.
pub fn join(mut parts: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut order = part(&mut parts)?;
    let mut columns = Vec::new();
    while !parts.is_empty() && columns.len() < limit >> 10 {
        columns.push((part(&mut parts)?, part(&mut parts)?));
    }
    let mut json = Vec::new();
    while !order.is_empty() {
        let (lead, values) = columns.get_mut(usize::try_from(number(&mut order)?).ok()?)?;
        json.extend_from_slice(lead);
        match number(values)? {
            even if even % 2 == 0 => write!(json, "{}", even / 2).ok()?,
            odd => json.extend_from_slice(take(values, odd / 2)?),
        }
        if json.len() > limit {
            return None;
        }
    }
    Some(json)
}

fn number(bytes: &mut &[u8]) -> Option<u64> {
    leb128::read::unsigned(bytes).ok()
}

fn part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = number(bytes)?;
    take(bytes, length)
}

fn take<'a>(bytes: &mut &'a [u8], length: u64) -> Option<&'a [u8]> {
    bytes.split_off(..usize::try_from(length).ok()?)
}
