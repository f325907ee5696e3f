//! The inner loops: one move, applied to all the rows that it links.

use super::bits::{Bits, Piece, word_at};
use super::moves::Pairing;

/// One colour behind the lead, with its stride in the block above and in the block below.
#[derive(Clone, Copy)]
pub(super) struct Axis<'a> {
    pub(super) pairing: Pairing<'a>,
    pub(super) words: u32,
    pub(super) bytes: u32,
}

impl Axis<'_> {
    /// Both offsets of each pair in one number, so that one addition moves both.
    #[inline(always)]
    fn steps(self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
        let pairs = self.pairing.before.iter().zip(self.pairing.after);
        pairs.map(move |(before, after)| u64::from(before * self.words) | u64::from(after * self.bytes) << 32)
    }
}

/// The rows of a block above, each linked to a row of a block below.
pub(super) struct Link<'a> {
    won: &'a mut [u64],
    lost: &'a [u8],
    /// The first colour, which tends to have the most partitions, is walked as it goes.
    first: Axis<'a>,
    /// Every combination of the others.
    offsets: &'a [u64],
}

impl<'a> Link<'a> {
    #[inline(always)]
    pub(super) fn new(
        won: &'a mut [u64],
        lost: &'a [u8],
        axes: &[Axis<'a>],
        offsets: &'a mut Vec<u64>,
    ) -> Self {
        let total: usize = axes[1..].iter().map(|axis| axis.pairing.before.len()).product();
        if offsets.len() <= total {
            offsets.resize(2 * total + 1, 0);
        }
        offsets[0] = 0;
        let mut filled = usize::from(total > 0);
        for axis in axes[1..].iter().rev() {
            for (copy, step) in axis.steps().enumerate().rev() {
                for index in 0..filled {
                    offsets[copy * filled + index] = offsets[index] + step;
                }
            }
            filled *= axis.pairing.before.len();
        }
        Self { won, lost, first: axes[0], offsets: &offsets[..total] }
    }

    /// Calls `visit` with the word of `won` and the byte of `lost` where each pair of rows starts.
    #[inline(always)]
    fn for_each(&mut self, mut visit: impl FnMut(&mut [u64], usize, usize)) {
        for &offset in self.offsets {
            for step in self.first.steps() {
                let both = offset + step;
                visit(self.won, both as u32 as usize, (both >> 32) as usize);
            }
        }
    }

    /// For a move that leaves the lead alone. Bits past the end of a row are dropped later.
    #[inline(always)]
    pub(super) fn copy(mut self, words: usize) {
        let lost = self.lost;
        for word in 0..words {
            self.for_each(
                #[inline(always)]
                |won, above, below| won[above + word] |= word_at(lost, below + 8 * word),
            );
        }
    }

    /// For a move that changes the lead, which stays the lead.
    #[inline(always)]
    pub(super) fn transfer(mut self, bits: impl Bits, pieces: &[Piece]) {
        let lost = self.lost;
        for &Piece { byte, word, take, put } in pieces {
            self.for_each(
                #[inline(always)]
                |won, above, below| {
                    won[above + word as usize] |=
                        bits.transfer(word_at(lost, below + byte as usize), take, put);
                },
            );
        }
    }

    /// For a move after which another colour leads, so that rows below are columns above.
    /// `new_lead` has that colour's pairing and stride above, and the old lead's stride below.
    /// It works on tiles of up to 8 rows by 32 columns above, one row in each vector lane.
    #[inline(always)]
    pub(super) fn turn(mut self, old_lead: Pairing, new_lead: Axis) {
        let lost = self.lost;
        let Pairing { before: mut rows, after: mut sources } = new_lead.pairing;
        while let Some(first) = sources.first() {
            let byte = first / 8;
            let mut probes = [0_u32; 8];
            let mut lanes = 0;
            while lanes < 8 && lanes < sources.len() && sources[lanes] < byte * 8 + 32 {
                probes[lanes] = 1 << (sources[lanes] - byte * 8);
                lanes += 1;
            }
            let mut done = 0;
            while let Some(first) = old_lead.before.get(done) {
                let half = first / 32;
                let mut end = done + 1;
                while old_lead.before.get(end).is_some_and(|column| column / 32 == half) {
                    end += 1;
                }
                let (columns, source_rows) = (&old_lead.before[done..end], &old_lead.after[done..end]);
                self.for_each(
                    #[inline(always)]
                    |won, above, below| {
                        let mut tile = [0_u32; 8];
                        for (&column, &source_row) in columns.iter().zip(source_rows) {
                            let source =
                                word_at(lost, below + (byte + source_row * new_lead.bytes) as usize) as u32;
                            let bit = 1 << (column % 32);
                            for lane in 0..8 {
                                tile[lane] |= if source & probes[lane] == 0 { 0 } else { bit };
                            }
                        }
                        for (&row, bits) in rows[..lanes].iter().zip(tile) {
                            won[above + (row * new_lead.words + half / 2) as usize] |=
                                u64::from(bits) << (half % 2 * 32);
                        }
                    },
                );
                done = end;
            }
            (rows, sources) = (&rows[lanes..], &sources[lanes..]);
        }
    }
}
