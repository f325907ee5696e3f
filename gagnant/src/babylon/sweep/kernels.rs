//! The inner loops: a position is won if a linked position below is lost.

use super::bits::{Bits, word_at};
use super::links::Pair;

/// Eight bytes of a row below, and where some of their bits go in the row above.
#[derive(Debug, Clone, Copy)]
pub(super) struct Piece {
    byte: u32,
    word: u32,
    /// The `t`-th bit of `take` goes to the `t`-th bit of `put`.
    take: u64,
    put: u64,
}

impl Piece {
    /// Cuts pairs of columns, increasing on both sides, into pieces.
    pub(super) fn cut(columns: &[Pair]) -> Vec<Self> {
        let mut pieces: Vec<Self> = Vec::new();
        for &[above, below] in columns {
            if !pieces.last().is_some_and(|last| last.word == above / 64 && below < last.byte * 8 + 64) {
                pieces.push(Self { byte: below / 8, word: above / 64, take: 0, put: 0 });
            }
            let last = pieces.last_mut().expect("one was just added");
            last.take |= 1 << (below - last.byte * 8);
            last.put |= 1 << (above % 64);
        }
        pieces
    }
}

/// Up to 32 consecutive rows below, and the columns above that they become.
#[derive(Debug, Clone, Copy)]
pub(super) struct Strip {
    rows: u32,
    word: u32,
    put: u64,
}

impl Strip {
    /// Cuts increasing columns, one for each row below, into strips.
    pub(super) fn cut(columns: impl Iterator<Item = u32>) -> Vec<Self> {
        let mut strips: Vec<Self> = Vec::new();
        for column in columns {
            if !strips.last().is_some_and(|last| last.word == column / 64 && last.rows < 32) {
                strips.push(Self { rows: 0, word: column / 64, put: 0 });
            }
            let last = strips.last_mut().expect("one was just added");
            last.rows += 1;
            last.put |= 1 << (column % 64);
        }
        strips
    }
}

/// The rows being solved, in whole words: a bit is set once some move is known to win there.
pub(super) struct Wins<'a, B> {
    pub(super) bits: B,
    pub(super) won: &'a mut [u64],
    pub(super) words: usize,
}

impl<B: Bits> Wins<'_, B> {
    /// For moves that leave the lead alone. Bits past the end of a row are dropped later.
    #[inline(always)]
    pub(super) fn copy(&mut self, lost: &[u8], links: &[Pair]) {
        for word in 0..self.words {
            let (won, lost) = (&mut self.won[word..], &lost[8 * word..]);
            for &[above, below] in links {
                won[above as usize] |= word_at(lost, below as usize);
            }
        }
    }

    /// For moves that change the lead, which stays the lead.
    #[inline(always)]
    pub(super) fn transfer(&mut self, lost: &[u8], links: &[Pair], pieces: &[Piece]) {
        for &Piece { byte, word, take, put } in pieces {
            let (won, lost) = (&mut self.won[word as usize..], &lost[byte as usize..]);
            for &[above, below] in links {
                won[above as usize] |= self.bits.transfer(word_at(lost, below as usize), take, put);
            }
        }
    }

    /// For moves after which another colour leads, so that rows below are columns above. `rival`
    /// pairs that colour's partitions, rows above, with columns below; `strides` are its own above
    /// and the old lead's below. A tile is a strip of up to 8 rows above, one in each vector lane.
    #[inline(always)]
    pub(super) fn turn(
        &mut self,
        lost: &[u8],
        links: &[Pair],
        mut rival: &[Pair],
        strides: Pair,
        strips: &[Strip],
    ) {
        let [row_above, row_below] = strides.map(|stride| stride as usize);
        while let Some(&[_, first_column]) = rival.first() {
            let byte = first_column / 8;
            let mut probes = [0_u32; 8];
            let mut lanes = 0;
            while lanes < 8 && lanes < rival.len() && rival[lanes][1] < byte * 8 + 32 {
                probes[lanes] = 1 << (rival[lanes][1] - byte * 8);
                lanes += 1;
            }
            let mut past_strip = byte as usize;
            for &Strip { rows, word, put } in strips {
                past_strip += rows as usize * row_below;
                for &[above, below] in links {
                    let mut tile = [0_u32; 8];
                    let mut source = below as usize + past_strip;
                    for _ in 0..rows {
                        source -= row_below;
                        let row = word_at(lost, source) as u32;
                        for lane in 0..8 {
                            tile[lane] = 2 * tile[lane] + u32::from(row & probes[lane] == probes[lane]);
                        }
                    }
                    for (&[row, _], &bits) in rival[..lanes].iter().zip(&tile) {
                        self.won[(above + word) as usize + row as usize * row_above] |=
                            self.bits.deposit(bits.into(), put);
                    }
                }
            }
            rival = &rival[lanes..];
        }
    }
}
