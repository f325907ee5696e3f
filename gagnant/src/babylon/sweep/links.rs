//! Lists of rows that a move links.
//!
//! Most blocks are small, so loops over one block's rows would spend their time in wrong guesses
//! of where they end. Links are instead written a vector at a time, for many blocks, and then
//! followed in one long loop.

use super::partitions::Class;

/// What a move does to one colour behind the lead.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Change {
    /// The class after the move, with its key and its number of partitions.
    pub(super) class: Class,
    pub(super) key: u64,
    pub(super) partitions: u32,
    /// Where `Moves::pairs` lists each partition that allows the move, with what it becomes.
    pub(super) first: u32,
    pub(super) count: u32,
}

/// Something above, and what a move makes of it below: two partitions, or two offsets.
pub(super) type Pair = [u32; 2];

/// The pairs written at once, whether or not that many are wanted.
pub(super) const CHUNK: usize = 8;

/// For each pair of rows: the word where it starts above, and the byte where it starts below.
#[derive(Default)]
pub(super) struct Links {
    room: Vec<Pair>,
    len: usize,
}

#[inline(always)]
fn plus(a: Pair, b: Pair) -> Pair {
    [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
}

#[inline(always)]
fn times(a: Pair, b: Pair) -> Pair {
    [a[0].wrapping_mul(b[0]), a[1].wrapping_mul(b[1])]
}

#[inline(always)]
fn chunk(pairs: &[Pair], at: usize) -> [Pair; CHUNK] {
    pairs[at..at + CHUNK].try_into().expect("a chunk")
}

impl Links {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Empties the list, and gives what it held.
    #[inline(always)]
    pub(super) fn take(&mut self) -> &[Pair] {
        &self.room[..std::mem::take(&mut self.len)]
    }

    /// Adds `origin` plus every combination of one pair of each change, times that colour's strides.
    #[inline(always)]
    pub(super) fn add<const N: usize>(
        &mut self,
        all: &[Pair],
        changes: &[&Change; N],
        strides: &[Pair; N],
        mut origin: Pair,
    ) {
        let pairs = |colour: usize| &all[changes[colour].first as usize..][..changes[colour].count as usize];
        let mut copies = 1;
        for colour in 2..N {
            copies *= changes[colour].count as usize;
            origin = plus(origin, times(all[changes[colour].first as usize], strides[colour]));
        }
        let (first, count) = (changes[0].first as usize, changes[0].count as usize);
        let start = self.len;
        self.len += count * changes[1].count as usize * copies;
        if self.room.len() < self.len + CHUNK {
            self.room.resize(2 * (self.len + CHUNK), [0; 2]);
        }
        let room = &mut self.room[start..];
        let (mut end, mut done) = (0, 0);
        while done < count {
            let mut steps = chunk(all, first + done);
            for step in &mut steps {
                *step = plus(times(*step, strides[0]), origin);
            }
            let wanted = (count - done).min(CHUNK);
            for &pair in pairs(1) {
                let shift = times(pair, strides[1]);
                for (slot, step) in room[end..end + CHUNK].iter_mut().zip(steps) {
                    *slot = plus(step, shift);
                }
                end += wanted;
            }
            done += CHUNK;
        }
        // The smaller colours seldom have a choice.
        if copies > 1 {
            for (colour, &stride) in strides.iter().enumerate().skip(2) {
                let (base, model) = (pairs(colour)[0], end);
                for &pair in &pairs(colour)[1..] {
                    let shift = times([pair[0].wrapping_sub(base[0]), pair[1].wrapping_sub(base[1])], stride);
                    let mut done = 0;
                    while done < model {
                        let steps = chunk(room, done);
                        for (slot, step) in room[end + done..][..CHUNK].iter_mut().zip(steps) {
                            *slot = plus(step, shift);
                        }
                        done += CHUNK;
                    }
                    end += model;
                }
            }
        }
    }
}
