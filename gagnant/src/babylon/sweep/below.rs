//! The finished tier that moves lead to, indexed for finding its blocks.

use std::sync::OnceLock;

use super::directory::Directory;
use super::layout::{Layout, Matrix};
use super::moves::Moves;
use super::partitions::{Class, Counts};
use crate::{Result, parallel};

/// In place of the start of a block that has no lost position: no move to it wins.
pub(super) const NO_LOSS: u32 = u32::MAX;

pub(super) struct Below<'a> {
    pub(super) moves: &'a Moves,
    pub(super) counts: &'a Counts,
    /// By class of lead.
    matrices: Vec<Option<Finished<'a>>>,
}

/// One matrix of a finished tier.
pub(super) struct Finished<'a> {
    directory: &'a Directory,
    /// By slot: the byte where a block starts, or `NO_LOSS`.
    starts: Vec<u32>,
    /// The tier from this matrix onwards.
    pub(super) lost: &'a [u8],
    pub(super) row_bytes: usize,
}

impl<'a> Below<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        moves: &'a Moves,
        stacks: usize,
        lost: &'a [u8],
        threads: usize,
    ) -> Result<Self> {
        let all: Vec<(Matrix, OnceLock<Finished>)> =
            layout.matrices(stacks).map(|matrix| (matrix, OnceLock::new())).collect();
        parallel::share(&mut vec![(); threads], all.len(), |(), index| {
            let (matrix, finished) = &all[index];
            finished.get_or_init(|| Finished::new(layout, stacks, matrix, lost));
            Ok(())
        })?;
        let mut matrices: Vec<_> = (0..(layout.scope.tablets + 1) * Class::SPAN).map(|_| None).collect();
        for (matrix, finished) in all {
            matrices[matrix.lead.index()] = finished.into_inner();
        }
        Ok(Self { moves, counts: &layout.counts, matrices })
    }

    #[inline(always)]
    pub(super) fn matrix(&self, lead: Class) -> &Finished<'a> {
        self.matrices[lead.index()].as_ref().expect("no move leaves the scope")
    }
}

impl<'a> Finished<'a> {
    fn new(
        layout: &'a Layout,
        stacks: usize,
        &Matrix { lead, row_bytes, start, .. }: &Matrix,
        tier: &'a [u8],
    ) -> Self {
        let (rests, lost) = (layout.rests(lead, stacks), &tier[start..]);
        let (directory, slots) = rests.directory();
        let mut starts = vec![NO_LOSS; directory.slots()];
        for (block, &slot) in slots.iter().enumerate() {
            let (start, end) = (rests.start(block) * row_bytes, rests.start(block + 1) * row_bytes);
            if lost[start..end].iter().any(|&byte| byte != 0) {
                starts[slot as usize] = start as u32;
            }
        }
        Self { directory, starts, lost, row_bytes }
    }

    /// The byte where a block starts, or [`NO_LOSS`].
    #[inline(always)]
    pub(super) fn block(&self, key: u64) -> u32 {
        self.starts[self.directory.slot(key)]
    }
}
