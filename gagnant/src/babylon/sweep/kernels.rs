//! The inner loops: a position is won if a linked position below is lost.

use super::bits::Bits;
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

/// The greatest offset on each side.
#[inline(always)]
fn furthest(links: &[Pair]) -> [usize; 2] {
    let mut most = [0; 2];
    for link in links {
        most = [most[0].max(link[0]), most[1].max(link[1])];
    }
    [most[0] as usize, most[1] as usize]
}

// Checking each access would double the length of these loops, so the furthest is checked first.
#[allow(unsafe_code)]
impl<B: Bits> Wins<'_, B> {
    /// For moves that leave the lead alone. Bits past the end of a row are dropped later.
    #[inline(always)]
    pub(super) fn copy(&mut self, lost: &[u8], links: &[Pair]) {
        let furthest = furthest(links);
        for word in 0..self.words {
            // SAFETY: `furthest` is that of `links`.
            unsafe { or_each(&mut self.won[word..], &lost[8 * word..], links, furthest, |word| word) };
        }
    }

    /// For moves that change the lead, which stays the lead.
    #[inline(always)]
    pub(super) fn transfer(&mut self, lost: &[u8], links: &[Pair], pieces: &[Piece]) {
        let (furthest, bits) = (furthest(links), self.bits);
        for &Piece { byte, word, take, put } in pieces {
            let (won, lost) = (&mut self.won[word as usize..], &lost[byte as usize..]);
            // SAFETY: `furthest` is that of `links`.
            unsafe {
                or_each(
                    won,
                    lost,
                    links,
                    furthest,
                    #[inline(always)]
                    |word| bits.transfer(word, take, put),
                )
            };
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
                    assert!(source - row_below + 4 <= lost.len());
                    for _ in 0..rows {
                        source -= row_below;
                        // SAFETY: the first read is checked above, and the others go back from it
                        // no further than the `rows` strides that were added to `past_strip`.
                        let row =
                            u32::from_le_bytes(unsafe { lost.as_ptr().add(source).cast::<[u8; 4]>().read() });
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

/// ORs into each linked word of `won` what `change` makes of the linked eight bytes of `lost`.
///
/// # Safety
/// No link is past `furthest` on either side.
#[allow(unsafe_code)]
#[inline(always)]
unsafe fn or_each(
    won: &mut [u64],
    lost: &[u8],
    links: &[Pair],
    furthest: [usize; 2],
    change: impl Fn(u64) -> u64,
) {
    assert!(furthest[0] < won.len() && furthest[1] + 8 <= lost.len());
    for &[above, below] in links {
        // SAFETY: both offsets are at most those just checked.
        unsafe {
            let source = lost.as_ptr().add(below as usize).cast::<[u8; 8]>().read();
            *won.get_unchecked_mut(above as usize) |= change(u64::from_le_bytes(source));
        }
    }
}
