//! One sweep under way: the tiers are solved in turn, from one stack upwards.

use std::sync::atomic::{AtomicU64, Ordering};

use super::below::Below;
use super::layout::Layout;
use super::moves::Moves;
use super::tier::{self, Instructions, PADDING, Scratch};
use crate::babylon::{Rule, Rules};
use crate::wording::sweep as say;
use crate::{Budget, Error, Result};

pub(super) struct Climb<'a> {
    layout: &'a Layout,
    rules: Rules,
    budget: &'a Budget,
    moves: Moves,
    pub(super) instructions: Instructions,
    threads: Vec<Scratch>,
    /// The last tier solved, padded: a bit is set where the player to move loses.
    lost: Vec<u8>,
    stacks: usize,
    /// The tier before, kept to be written over: fresh pages cost more than the sweep of them.
    spare: Vec<u8>,
    bytes_done: AtomicU64,
    bytes_in_all: u64,
}

impl<'a> Climb<'a> {
    /// Starts above the tier `lost` of so many `stacks`; from the bottom, that is no tier and 0.
    pub(super) fn above(
        mut lost: Vec<u8>,
        stacks: usize,
        layout: &'a Layout,
        rules: Rules,
        budget: &'a Budget,
    ) -> Result<Self> {
        admit_offsets(layout)?;
        let bytes_up_to = |last| (1..=last).map(|tier| layout.tier_bytes(tier) as u64).sum();
        lost.reserve_exact(PADDING);
        lost.extend([0; PADDING]);
        Ok(Self {
            layout,
            rules,
            budget,
            moves: Moves::new(layout, rules.rule),
            instructions: Instructions::best(),
            threads: (0..budget.threads()).map(|_| Scratch::default()).collect(),
            lost,
            stacks,
            spare: Vec::new(),
            bytes_done: AtomicU64::new(bytes_up_to(stacks)),
            bytes_in_all: bytes_up_to(layout.scope.stacks),
        })
    }

    /// Solves the next tier and gives its number of stacks and its bits, until the scope is done.
    pub(super) fn next_tier(&mut self) -> Result<Option<(usize, &[u8])>> {
        if self.stacks == self.layout.scope.stacks {
            return Ok(None);
        }
        let bytes = self.layout.tier_bytes(self.stacks + 1) as usize;
        let mut lost = std::mem::take(&mut self.spare);
        if lost.capacity() < bytes + PADDING {
            drop(lost);
            lost = vec![0; bytes + PADDING];
        }
        lost.resize(bytes + PADDING, 0);
        let mut below = std::mem::take(&mut self.lost);
        self.pass(&below, &mut lost, 1)?;
        if self.rules.misere && may_be_finished(self.layout, self.rules.rule, self.stacks + 1) {
            // With no move the mover has won. Were all below lost, only those would be unmarked.
            let mut finished = vec![0; lost.len()];
            below.fill(u8::MAX);
            self.pass(&below, &mut finished, 0)?;
            lost.iter_mut().zip(finished).for_each(|(lost, finished)| *lost &= !finished);
        }
        (self.spare, self.lost) = (below, lost);
        self.stacks += 1;
        Ok(Some((self.stacks, &self.lost[..bytes])))
    }

    fn pass(&mut self, below: &[u8], output: &mut [u8], weight: u64) -> Result<()> {
        let below = Below::new(self.layout, &self.moves, self.stacks, below, self.threads.len())?;
        tier::solve(
            self.layout,
            self.stacks + 1,
            &below,
            output,
            self.instructions,
            &mut self.threads,
            |bytes| {
                let more = weight * bytes as u64;
                self.budget.advance(
                    self.bytes_done.fetch_add(more, Ordering::Relaxed) + more,
                    Some(self.bytes_in_all),
                )
            },
        )
    }
}

/// The kernels count a matrix's bytes in 32 bits. Only a machine with
/// hundreds of gigabytes gets this far.
fn admit_offsets(layout: &Layout) -> Result<()> {
    let scope = layout.scope;
    let mut matrices = (1..=scope.stacks).flat_map(|stacks| layout.leads(stacks));
    if matrices.any(|(lead, rows)| rows * layout.row_bytes(lead) as f64 >= f64::from(u32::MAX)) {
        return Err(Error::limit(say::matrix_too_large()));
    }
    Ok(())
}

/// Whether a game can end with so many stacks, which must all differ in what the rule joins.
pub(super) fn may_be_finished(layout: &Layout, rule: Rule, stacks: usize) -> bool {
    (!rule.joins_colours() || stacks <= layout.scope.colours)
        && (!rule.joins_heights() || stacks * (stacks + 1) / 2 <= layout.scope.tablets)
}
