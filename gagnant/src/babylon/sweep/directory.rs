//! Finds a block from its key in two reads and no branch.
//!
//! This is a perfect hash: keys are split into small buckets, and each bucket is given the first
//! multiplier that sends all its keys to free slots. Every block thus has a slot of its own, and
//! since only blocks of the list are ever asked for, the answer is exact.

use std::cmp::Reverse;

#[derive(Default)]
pub(super) struct Directory {
    pilots: Vec<u16>,
    values: Vec<usize>,
}

/// Scales 32 well-mixed bits to a number below `length`.
#[inline(always)]
fn scale(bits: u64, length: usize) -> usize {
    ((bits * length as u64) >> 32) as usize
}

impl Directory {
    pub(super) fn new(mut entries: Vec<(u64, usize)>) -> Self {
        const FREE: usize = usize::MAX;
        let mut directory =
            Self { pilots: vec![0; entries.len() / 2 + 1], values: vec![FREE; entries.len() * 5 / 4 + 2] };
        entries.sort_unstable();
        let mut buckets: Vec<_> =
            entries.chunk_by(|a, b| directory.bucket(a.0) == directory.bucket(b.0)).collect();
        buckets.sort_by_key(|bucket| Reverse(bucket.len()));
        let mut slots = Vec::new();
        for bucket in buckets {
            let fits = |&pilot: &u16| {
                slots.clear();
                bucket.iter().all(|&(key, _)| {
                    let slot = directory.slot(key, pilot);
                    let free = directory.values[slot] == FREE && !slots.contains(&slot);
                    slots.push(slot);
                    free
                })
            };
            let pilot = (0..=u16::MAX).find(fits).expect("no two blocks share a key");
            let index = directory.bucket(bucket[0].0);
            directory.pilots[index] = pilot;
            for (&slot, &(_, value)) in slots.iter().zip(bucket) {
                directory.values[slot] = value;
            }
        }
        directory
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        scale(key >> 32, self.pilots.len())
    }

    #[inline(always)]
    fn slot(&self, key: u64, pilot: u16) -> usize {
        scale(
            key.wrapping_mul((2 * u64::from(pilot) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)) >> 32,
            self.values.len(),
        )
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> usize {
        self.values[self.slot(key, self.pilots[self.bucket(key)])]
    }
}
