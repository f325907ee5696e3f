//! The moves that join two stacks of the lead.
//!
//! They change the column and keep the row, so they are applied to 256 rows at a time, turned on
//! their side: each column is then one vector, and each move one OR.

use super::bits::{Lanes, transpose, word_at};
use super::moves::Moves;
use super::partitions::Class;

const BAND: usize = 256;

/// Rows of the tier below.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) row_bytes: usize,
}

/// One band's columns, before and after the move.
#[derive(Default)]
pub(super) struct Columns {
    before: Vec<[Lanes; 64]>,
    after: Vec<[Lanes; 64]>,
}

/// Sets `won`, rows of `words` words, from the same rows of the merged lead's matrix.
#[inline(always)]
pub(super) fn merge(
    moves: &Moves,
    lead: Class,
    lost: Rows,
    won: &mut [u64],
    words: usize,
    columns: &mut Columns,
) {
    columns.before.resize(words, [[0; 4]; 64]);
    columns.after.resize(lost.row_bytes.div_ceil(8), [[0; 4]; 64]);
    for (band, won) in won.chunks_mut(BAND * words).enumerate() {
        let rows = won.len() / words;
        let bytes = &lost.bytes[band * BAND * lost.row_bytes..];
        for (word, square) in columns.after.iter_mut().enumerate() {
            for (row, slot) in square.as_flattened_mut()[..rows].iter_mut().enumerate() {
                *slot = word_at(bytes, row * lost.row_bytes + 8 * word);
            }
            transpose(square);
        }
        let (before, after) = (columns.before.as_flattened_mut(), columns.after.as_flattened());
        before.fill([0; 4]);
        moves.holders.for_each_merge(
            lead,
            moves.rule.joins_colours(),
            #[inline(always)]
            |from, to| {
                before[from] = std::array::from_fn(|lane| before[from][lane] | after[to][lane]);
            },
        );
        for (word, square) in columns.before.iter_mut().enumerate() {
            transpose(square);
            for (row, &bits) in won.chunks_exact_mut(words).zip(square.as_flattened()) {
                row[word] = bits;
            }
        }
    }
}
