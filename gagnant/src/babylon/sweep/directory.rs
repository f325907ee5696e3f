//! Gives each block a slot of its own, found from its key in one read and no branch.
//!
//! This is a perfect hash: keys are split into small buckets, and each bucket is given the first
//! multiplier that sends all its keys to free slots. Two equal keys could not be placed, and only
//! blocks of the list are ever asked for, so a slot names its block exactly.

use std::cmp::Reverse;

pub(super) struct Directory {
    pilots: Vec<u16>,
    slots: usize,
}

/// Scales 32 well-mixed bits to a number below `length`.
#[inline(always)]
fn scale(bits: u64, length: usize) -> usize {
    ((bits * length as u64) >> 32) as usize
}

impl Directory {
    pub(super) fn new(keys: &[u64]) -> Self {
        let mut directory = Self { pilots: vec![0; keys.len() / 2 + 1], slots: keys.len() * 5 / 4 + 2 };
        let mut sorted = keys.to_vec();
        sorted.sort_unstable();
        let mut buckets: Vec<_> =
            sorted.chunk_by(|&a, &b| directory.bucket(a) == directory.bucket(b)).collect();
        buckets.sort_by_key(|bucket| Reverse(bucket.len()));
        let (mut taken, mut wanted) = (vec![false; directory.slots], Vec::new());
        for bucket in buckets {
            let fits = |&pilot: &u16| {
                wanted.clear();
                bucket.iter().all(|&key| {
                    let slot = directory.scatter(key, pilot);
                    let free = !taken[slot] && !wanted.contains(&slot);
                    wanted.push(slot);
                    free
                })
            };
            let index = directory.bucket(bucket[0]);
            directory.pilots[index] = (0..=u16::MAX).find(fits).expect("no two blocks share a key");
            wanted.iter().for_each(|&slot| taken[slot] = true);
        }
        directory
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        scale(key >> 32, self.pilots.len())
    }

    #[inline(always)]
    fn scatter(&self, key: u64, pilot: u16) -> usize {
        scale(
            key.wrapping_mul((2 * u64::from(pilot) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)) >> 32,
            self.slots,
        )
    }

    pub(super) fn slots(&self) -> usize {
        self.slots
    }

    #[inline(always)]
    pub(super) fn slot(&self, key: u64) -> usize {
        self.scatter(key, self.pilots[self.bucket(key)])
    }
}
