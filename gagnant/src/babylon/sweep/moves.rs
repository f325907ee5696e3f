//! What each kind of move does to the partitions of one class, as lists that the kernels read.

use std::sync::OnceLock;

use super::bits::Piece;
use super::layout::Layout;
use super::partitions::{Class, Holders};
use crate::babylon::Rule;

/// Partition `before[t]` of one class becomes partition `after[t]` of another.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pairing<'a> {
    pub(super) before: &'a [u32],
    pub(super) after: &'a [u32],
}

/// The part that a colour plays in a move between two colours.
#[derive(Debug, Clone, Copy)]
pub(super) enum Role {
    /// Its stack goes on top and doubles.
    Top,
    /// Its stack is covered.
    Bottom,
}

pub(super) struct Moves {
    pub(super) rule: Rule,
    pub(super) holders: Holders,
    /// 0, 1, 2…, as long as the largest class.
    in_order: Vec<u32>,
    /// By class, for those small enough to stand behind a lead.
    merges: Vec<[Vec<u32>; 2]>,
    /// By class of lead, then height, then role.
    pieces: Vec<OnceLock<Vec<[Vec<Piece>; 2]>>>,
    tablets: usize,
}

impl Moves {
    pub(super) fn new(layout: &Layout, rule: Rule) -> Self {
        let (tablets, most_stacks) = (layout.scope.tablets, layout.scope.stacks_of_a_colour);
        let holders = Holders::new(&layout.counts, tablets, most_stacks);
        let largest = (1..=most_stacks).map(|stacks| layout.counts.of(Class::new(tablets, stacks))).max();
        let mut merges = vec![[Vec::new(), Vec::new()]; (tablets / 2 + 1) * Class::SPAN];
        for class in (2..=tablets / 2).flat_map(|n| (2..=n.min(most_stacks)).map(move |k| Class::new(n, k))) {
            let [befores, afters] = &mut merges[class.index()];
            holders.for_each_merge(class, rule.joins_colours(), |before, after| {
                befores.push(before as u32);
                afters.push(after as u32);
            });
        }
        let pieces = (0..(tablets + 1) * Class::SPAN).map(|_| OnceLock::new()).collect();
        Self { rule, holders, in_order: (0..largest.unwrap_or(1) as u32).collect(), merges, pieces, tablets }
    }

    /// For a colour of so many partitions that a move leaves alone.
    #[inline(always)]
    pub(super) fn unchanged(&self, partitions: usize) -> Pairing<'_> {
        Pairing { before: &self.in_order[..partitions], after: &self.in_order[..partitions] }
    }

    /// For the moves within a colour behind the lead.
    #[inline(always)]
    pub(super) fn merging(&self, class: Class) -> Pairing<'_> {
        let [before, after] = &self.merges[class.index()];
        Pairing { before, after }
    }

    /// For a colour whose stack of this height meets another colour's. Both lists increase.
    #[inline(always)]
    pub(super) fn crossing(&self, class: Class, height: u8, role: Role) -> Pairing<'_> {
        let before = self.holders.of(class, height);
        let after = match role {
            Role::Top => self.holders.of(class.grown(height), 2 * height),
            Role::Bottom => &self.in_order[..before.len()],
        };
        Pairing { before, after }
    }

    /// [`Self::crossing`] for the lead, whose partitions are bits: by height from 1, then by role.
    pub(super) fn pieces(&self, lead: Class) -> &[[Vec<Piece>; 2]] {
        self.pieces[lead.index()].get_or_init(|| {
            let tallest = lead.heights().1.min(self.tablets as u8 - lead.tablets);
            let cut = |Pairing { before, after }| Piece::cut(before, after);
            (1..=tallest)
                .map(|height| [Role::Top, Role::Bottom].map(|role| cut(self.crossing(lead, height, role))))
                .collect()
        })
    }
}
