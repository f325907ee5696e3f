//! The margin of a line in linear time, by Tomasz Idziaszek's fusion.
//!
//! Three neighbours x ≤ m ≥ y can be replaced by the one box x − m + y without changing the
//! margin, whatever stands on either side. Once no such three are left the row is a valley: it
//! falls, then rises. There, taking the larger end is best.

use crate::{Budget, Result};

/// Adds a box on the right of a valley, and fuses until it is a valley again.
pub(super) fn push(valley: &mut Vec<i128>, mut value: i128) {
    while let [.., before, peak] = valley[..]
        && before <= peak
        && peak >= value
    {
        value += before - peak;
        valley.truncate(valley.len() - 2);
    }
    valley.push(value);
}

/// The mover's lead on a valley when both players take the larger end.
pub(super) fn greedy_margin(mut valley: impl DoubleEndedIterator<Item = i128>) -> i128 {
    let (mut left, mut right) = (valley.next(), valley.next_back());
    let (mut margin, mut sign) = (0, 1);
    // An end that has run out compares as the smaller.
    while let Some(larger) = left.max(right) {
        margin += sign * larger;
        sign = -sign;
        if left >= right {
            left = valley.next();
        } else {
            right = valley.next_back();
        }
    }
    margin
}

/// The mover's lead on a line without its left end, then without its right end.
pub(super) fn margins_without_each_end(values: impl Iterator<Item = i64>, _: &Budget) -> Result<Vec<i128>> {
    let values: Vec<i64> = values.collect();
    let margin = |values: &[i64]| {
        let mut valley = Vec::new();
        values.iter().for_each(|&value| push(&mut valley, value.into()));
        greedy_margin(valley.into_iter())
    };
    Ok(if values.is_empty() {
        vec![]
    } else {
        vec![margin(&values[1..]), margin(&values[..values.len() - 1])]
    })
}
