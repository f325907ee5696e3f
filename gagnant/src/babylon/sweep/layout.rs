//! Where each position's bit is within its tier.
//!
//! The colour with the most tablets is the **lead**, and the others are the **rest**. A tier has
//! one bit matrix for each class of lead: a column for each of its partitions, and a row, padded
//! to whole bytes, for each rest. The rows come in **blocks**, one for each sorted list of the
//! rest's classes; within a block the first colour's partition varies fastest.
//!
//! ```text
//!                          lead (7, 3):  511 421 331 322
//! block (4, 2) (3, 2)   rest  31 | 21     .   .   .   .
//!                             22 | 21     .   .   .   .
//! block (4, 3) (3, 1)        211 | 3      .   .   .   .
//! ```
//!
//! Colours that tie for the lead, or share a class, are stored both ways round.

use std::sync::OnceLock;

use super::partitions::{Class, Counts};
use super::rests::Rests;
use super::scope::Scope;
use crate::babylon::{Colour, Position};

/// One matrix of a tier.
#[derive(Debug, Clone, Copy)]
pub(super) struct Matrix {
    pub(super) lead: Class,
    pub(super) rows: usize,
    pub(super) row_bytes: usize,
    /// Its first byte within the tier.
    pub(super) start: usize,
}

pub(super) struct Layout {
    pub(super) scope: Scope,
    pub(super) counts: Counts,
    /// By the lead's tablets, then by the rest's stacks. Exact below 2^53, far past any memory.
    rows: Vec<Vec<f64>>,
    /// Indexed alike. Built when first needed, so that one question to a store stays quick.
    rests: Vec<Vec<OnceLock<Rests>>>,
    /// By tier: each lead, in order, with the first byte of its matrix. Built when first needed too.
    starts: Vec<OnceLock<Vec<(Class, u64)>>>,
}

impl Layout {
    pub(super) fn new(scope: Scope) -> Self {
        let counts = Counts::up_to(scope.tablets);
        let rows = count_rests(scope, |class| counts.of(class) as f64);
        let rests =
            rows.iter().map(|by_stacks| by_stacks.iter().map(|_| OnceLock::new()).collect()).collect();
        Self { scope, counts, rows, rests, starts: vec![OnceLock::new(); scope.stacks + 1] }
    }

    /// Each class that leads in a tier, with its number of rows.
    pub(super) fn leads(&self, stacks: usize) -> impl Iterator<Item = (Class, f64)> {
        (1..=self.scope.tablets).flat_map(move |tablets| {
            let own_stacks = 1..=tablets.min(stacks).min(self.scope.stacks_of_a_colour);
            let with_rows =
                own_stacks.map(move |own| (Class::new(tablets, own), self.rows[tablets][stacks - own]));
            with_rows.filter(|&(_, rows)| rows > 0.0)
        })
    }

    pub(super) fn row_bytes(&self, lead: Class) -> usize {
        self.counts.of(lead).div_ceil(8)
    }

    pub(super) fn tier_bytes(&self, stacks: usize) -> f64 {
        self.leads(stacks).map(|(lead, rows)| rows * self.row_bytes(lead) as f64).sum()
    }

    /// The matrices of a tier that fits in memory, in order.
    pub(super) fn matrices(&self, stacks: usize) -> impl Iterator<Item = Matrix> {
        self.leads(stacks).scan(0, |end, (lead, rows)| {
            let matrix = Matrix { lead, rows: rows as usize, row_bytes: self.row_bytes(lead), start: *end };
            *end += matrix.rows * matrix.row_bytes;
            Some(matrix)
        })
    }

    /// The blocks of the matrix that `lead` has in a tier.
    #[inline]
    pub(super) fn rests(&self, lead: Class, stacks: usize) -> &Rests {
        let (tablets, own) = lead.sizes();
        self.rests[tablets][stacks - own]
            .get_or_init(|| Rests::new(self.scope, &self.counts, tablets, stacks - own))
    }

    /// The byte, within its tier, and the bit that stand for a position of the scope.
    pub(super) fn locate(&self, position: &Position) -> (u64, u8) {
        let (mut colours, mut used) = ([(Class::EMPTY, 0); Colour::COUNT], 0);
        let mut heights = [0; Class::SPAN];
        for own in position.by_colour() {
            let mut stacks = 0;
            for &(stack, count) in own {
                heights[stacks..][..count as usize].fill(stack.height as u8);
                stacks += count as usize;
            }
            (colours[used], used) = (self.counts.rank(&heights[..stacks]), used + 1);
        }
        colours[..used].sort_unstable_by(|a, b| b.cmp(a));
        let ((lead, column), stacks) = (colours[0], position.stacks() as usize);
        let within_block =
            colours[1..used].iter().rev().fold(0, |row, &(class, rank)| row * self.counts.of(class) + rank);
        let row =
            self.rests(lead, stacks).first_row(&colours.map(|(class, _)| class)[1..used]) + within_block;
        let start = self.start(lead, stacks);
        (start + row as u64 * self.row_bytes(lead) as u64 + column as u64 / 8, (column % 8) as u8)
    }

    /// Unlike [`Self::matrices`], this serves a stored tier that is larger than the memory.
    fn start(&self, lead: Class, stacks: usize) -> u64 {
        let starts = self.starts[stacks].get_or_init(|| {
            let place = |end: &mut u64, (lead, rows): (Class, f64)| {
                Some((lead, std::mem::replace(end, *end + rows as u64 * self.row_bytes(lead) as u64)))
            };
            self.leads(stacks).scan(0, place).collect()
        });
        starts[starts.partition_point(|&(other, _)| other < lead)].1
    }
}

/// By the lead's tablets and then by the rest's stacks: the sum, over the blocks, of the product
/// of their classes' weights. A knapsack that admits the classes in order of size, and is read
/// off each time those of one more size of lead are in.
pub(super) fn count_rests(scope: Scope, weight: impl Fn(Class) -> f64) -> Vec<Vec<f64>> {
    let width = scope.stacks;
    let mut by_colours = vec![vec![0.0; scope.tablets * width]; scope.colours];
    for ways in &mut by_colours {
        ways[0] = 1.0;
    }
    let mut counted = vec![Vec::new()];
    for lead in 1..=scope.tablets {
        let rest = scope.tablets - lead;
        for stacks in 1..=lead.min(scope.stacks_of_a_colour).min(width - 1) {
            let weight = weight(Class::new(lead, stacks));
            for colours in 1..scope.colours {
                let [fewer, ways] = by_colours.get_disjoint_mut([colours - 1, colours]).expect("two tables");
                for tablets in lead..=rest {
                    let sources =
                        &fewer[(tablets - lead) * width..][..(tablets - lead + 1).min(width - stacks)];
                    for (sum, source) in ways[tablets * width + stacks..].iter_mut().zip(sources) {
                        *sum += weight * source;
                    }
                }
            }
        }
        counted.push(by_colours[scope.colours - 1][rest * width..][..width].to_vec());
    }
    counted
}
