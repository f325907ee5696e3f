//! The fast path: ASCII whole numbers and single separators, 64 bytes at a time.
//!
//! It accepts only text that the cell reader takes too, with the same values, and reports no
//! error: whatever it declines goes to that reader.

use super::grid::Source;
use super::layout::Form;
use crate::boxes::digest::{BLOCK, Gather};

const WINDOW: usize = 64;
/// Line ends put before and after a chunk, so that no read near an edge needs a case of its own.
pub(super) const MARGIN: usize = 2 * WINDOW;

/// What may stand between two numbers besides line ends.
#[derive(Debug, Clone, Copy)]
pub(super) struct Separators {
    /// Allowed straight after a digit, and may be followed by one space.
    mark: u8,
    spaces: bool,
}

impl Separators {
    pub(super) fn new(source: Source, form: Form) -> Self {
        match source {
            _ if form == Form::Column => Self { mark: b'\n', spaces: false },
            Source::Delimited(mark) => Self { mark, spaces: false },
            _ => Self { mark: b'\n', spaces: true },
        }
    }
}

/// Reads a chunk that has a [`MARGIN`] on each side. Returns its values and its number of line ends.
pub(super) fn read<G: Gather>(padded: &[u8], separators: Separators) -> Option<(G, usize)> {
    let mut gathered = G::default();
    let (mut values, mut filled) = ([0; BLOCK + WINDOW], 0);
    let (end, mut line_ends) = (padded.len() - MARGIN, 0);
    let mut start = MARGIN;
    while start < end {
        let (mut last_digits, lines) = scan(padded[start - 1..].first_chunk()?, separators)?;
        line_ends += lines;
        let around: &[u8; 2 * WINDOW] = padded[start - WINDOW..].first_chunk()?;
        while last_digits != 0 {
            values[filled] = number(around, WINDOW + last_digits.trailing_zeros() as usize % WINDOW)?;
            filled += 1;
            last_digits &= last_digits - 1;
        }
        if filled > BLOCK - WINDOW / 2 {
            gathered.add(&values[..std::mem::take(&mut filled)]);
        }
        start += WINDOW;
    }
    gathered.add(&values[..filled]);
    // The last window ran into the margin, whose first byte also completes a final `\r`.
    Some((gathered, line_ends + usize::from(padded[end - 1] == b'\r') - (start - end)))
}

/// Checks a window, given with one byte on each side. Returns a bit for the last digit of each
/// number, and the number of line ends. Free of branches, so that it compiles to vector code.
#[inline]
fn scan(bytes: &[u8; WINDOW + 2], Separators { mark, spaces }: Separators) -> Option<(u64, usize)> {
    let is_digit = |byte: u8| byte.wrapping_sub(b'0') < 10;
    let has_mark = mark != b'\n';
    let mut flags = [0_u8; WINDOW];
    let (mut faults, mut lines) = (0_u8, 0_u8);
    for (index, flag) in flags.iter_mut().enumerate() {
        let (before, byte, after) = (bytes[index], bytes[index + 1], bytes[index + 2]);
        let allowed = is_digit(byte)
            | (byte == b'\n')
            | (byte == b'\r')
            | ((byte == b'-') & is_digit(after) & !is_digit(before))
            | ((byte == mark) & is_digit(before))
            | ((byte == b' ') & (spaces | (has_mark & (before == mark))));
        faults |= u8::from(!allowed);
        lines = lines.wrapping_add(u8::from((byte == b'\n') | ((byte == b'\r') & (after != b'\n'))));
        *flag = u8::from(is_digit(byte) & !is_digit(after));
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let packed = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let last_digits = flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | packed(eight));
    (faults == 0).then_some((last_digits, lines.into()))
}

/// The number whose last digit is at `last`.
#[inline]
fn number(bytes: &[u8; 2 * WINDOW], last: usize) -> Option<i64> {
    let (mut size, mut length) = digits_ending_at(bytes, last);
    if length == 8 {
        let (middle, more) = digits_ending_at(bytes, last - 8);
        (size, length) = (size + middle * 100_000_000, 8 + more);
        if more == 8 {
            let (top, more) = digits_ending_at(bytes, last - 16);
            if more > 3 {
                return None;
            }
            let size = i128::from(size + top * 10_u64.pow(16));
            return i64::try_from(if bytes[last - 16 - more] == b'-' { -size } else { size }).ok();
        }
    }
    let size = size as i64;
    Some(std::hint::select_unpredictable(
        bytes[(last - length) % bytes.len()] == b'-',
        size.wrapping_neg(),
        size,
    ))
}

/// The value and the count of up to eight digits that end at `last`.
#[inline]
fn digits_ending_at(bytes: &[u8; 2 * WINDOW], last: usize) -> (u64, usize) {
    const EACH: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(*bytes[last - 7..].first_chunk().expect("a window follows the digit"));
    // Of the bytes that `scan` allows, only digits and a semicolon have bit 4, and only the semicolon bits 3 and 1.
    let others = (!word | (word << 1 & word << 3)) & (0x10 * EACH);
    let length = others.leading_zeros() / 8;
    let digits = word & !u64::MAX.unbounded_shr(8 * length) & (0x0f * EACH);
    let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32, length as usize)
}
