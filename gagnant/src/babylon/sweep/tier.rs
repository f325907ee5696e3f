//! Solves one tier from the one below, sharing its rows among threads.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::below::{Below, Finished};
use super::bits::{Bits, Portable};
use super::block::Follower;
use super::kernels::Wins;
use super::layout::{Layout, Matrix};
use super::lead::{self, Columns, Rows};
use super::links::Links;
use super::partitions::Class;
use super::rests::Rests;
use crate::babylon::Colour;
use crate::{Result, parallel};

/// Bytes after a tier, so that a whole word can be read at its last row.
pub(super) const PADDING: usize = 8;
/// The words of rows that a thread takes at a time: enough to be worth it, and within its cache.
const JOB_WORDS: usize = 4096;

/// The instructions that the kernels use.
#[derive(Debug, Clone, Copy)]
pub(super) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(super::bits::Avx2),
}

impl Instructions {
    pub(super) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = super::bits::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }
}

/// Some consecutive blocks of one matrix.
struct Job<'a> {
    lead: Class,
    rests: &'a Rests,
    blocks: Range<usize>,
    output: Mutex<&'a mut [u8]>,
}

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Scratch {
    won: Vec<u64>,
    links: Vec<Links>,
    columns: Columns,
}

/// Sets in `output` the bit of each position of a tier that has no move to a set bit of `below`.
/// `progress` hears of the bytes done, and can stop the work.
pub(super) fn solve(
    layout: &Layout,
    stacks: usize,
    below: &Below,
    output: &mut [u8],
    instructions: Instructions,
    threads: &mut [Scratch],
    progress: impl Fn(usize) -> Result<()> + Sync,
) -> Result<()> {
    let matrices: Vec<Matrix> = layout.matrices(stacks).collect();
    parallel::share(threads, matrices.len(), |_, index| {
        layout.rests(matrices[index].lead, stacks);
        progress(0)
    })?;
    let jobs = jobs(layout, stacks, &matrices, output);
    parallel::share(threads, jobs.len(), |scratch, index| {
        let job = &jobs[index];
        let mut output = job.output.lock().unwrap_or_else(PoisonError::into_inner);
        // Loops over colours unroll when their length is known.
        match layout.scope.colours {
            ..=3 => run::<2>(instructions, job, below, scratch),
            4 => run::<3>(instructions, job, below, scratch),
            5 => run::<4>(instructions, job, below, scratch),
            6 => run::<5>(instructions, job, below, scratch),
            7..=9 => run::<8>(instructions, job, below, scratch),
            _ => run::<{ Colour::COUNT - 1 }>(instructions, job, below, scratch),
        }
        pack(&scratch.won, layout.counts.of(job.lead), &mut output);
        progress(output.len())
    })
}

fn jobs<'a>(
    layout: &'a Layout,
    stacks: usize,
    matrices: &[Matrix],
    mut output: &'a mut [u8],
) -> Vec<Job<'a>> {
    let mut jobs = Vec::new();
    for &Matrix { lead, row_bytes, .. } in matrices {
        let rests = layout.rests(lead, stacks);
        let rows_a_job = (JOB_WORDS / row_bytes.div_ceil(8)).max(256);
        let mut first = 0;
        while first < rests.len() {
            let end = rests.block_from(rests.start(first) + rows_a_job);
            let bytes = (rests.start(end) - rests.start(first)) * row_bytes;
            let own = output.split_off_mut(..bytes).expect("the tier holds all its rows");
            jobs.push(Job { lead, rests, blocks: first..end, output: Mutex::new(own) });
            first = end;
        }
    }
    jobs
}

fn run<const N: usize>(instructions: Instructions, job: &Job, below: &Below, scratch: &mut Scratch) {
    match instructions {
        Instructions::Portable => find_wins::<N>(Portable, job, below, scratch),
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2(avx2) => avx2.run(
            #[inline(always)]
            || find_wins::<N>(avx2, job, below, scratch),
        ),
    }
}

#[inline(always)]
fn find_wins<const N: usize>(bits: impl Bits, job: &Job, below: &Below, scratch: &mut Scratch) {
    let Job { lead, rests, ref blocks, .. } = *job;
    let Scratch { won, links, columns } = scratch;
    let words = below.counts.of(lead).div_ceil(64);
    let first_row = rests.start(blocks.start);
    won.clear();
    won.resize((rests.start(blocks.end) - first_row) * words, 0);
    if lead.stacks > 1 {
        let &Finished { lost, row_bytes, .. } = below.matrix(lead.merged());
        let same_rows = Rows { bytes: &lost[first_row * row_bytes..], row_bytes };
        lead::merge(below.moves, lead, same_rows, won, words, columns);
    }
    let mut follower = Follower::<_, N>::new(below, lead, Wins { bits, won, words }, links);
    for block in blocks.clone() {
        follower.play_every_move(rests.classes(block), rests.start(block) - first_row);
    }
    follower.finish();
}

/// Turns rows of whole words of wins into rows of whole bytes of losses.
fn pack(won: &[u64], columns: usize, output: &mut [u8]) {
    let (words, row_bytes) = (columns.div_ceil(64), columns.div_ceil(8));
    let last_mask = u64::MAX >> (words * 64 - columns);
    for (row, won) in won.chunks_exact(words).enumerate() {
        for (word, &bits) in won.iter().enumerate() {
            let lost = (!bits & if word + 1 == words { last_mask } else { u64::MAX }).to_le_bytes();
            // A whole word spills into the next row, which then overwrites the spill.
            match &mut output[row * row_bytes + 8 * word..] {
                roomy if roomy.len() >= 8 => roomy[..8].copy_from_slice(&lost),
                last => last.copy_from_slice(&lost[..last.len()]),
            }
        }
    }
}
