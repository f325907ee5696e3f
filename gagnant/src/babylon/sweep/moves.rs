//! What each kind of move does to the partitions of one class, as lists that the kernels read.

use std::ops::Range;
use std::sync::OnceLock;

use super::kernels::{Piece, Strip};
use super::layout::Layout;
use super::links::{CHUNK, Change, Pair};
use super::partitions::{Class, Counts, Holders};
use super::rests::Rests;
use crate::babylon::Rule;

/// Every change of one class.
#[derive(Default)]
pub(super) struct Changes {
    pub(super) unchanged: Change,
    pub(super) merging: Change,
    /// The heights that its stacks can have, if the rule joins colours of equal height.
    pub(super) heights: Range<u8>,
    /// By height: its stack goes on top of another colour's, or is covered by one.
    pub(super) on_top: Vec<Change>,
    pub(super) covered: Vec<Change>,
}

/// How the columns of a lead come from those of the tier below.
pub(super) struct LeadChanges {
    pub(super) heights: Range<u8>,
    /// By height: its stack goes on top, or is covered.
    pub(super) on_top: Vec<Vec<Piece>>,
    pub(super) covered: Vec<Vec<Piece>>,
    /// By the height covered, or 0 if none is, when it loses the lead.
    pub(super) overtaken: Vec<Vec<Strip>>,
}

pub(super) struct Moves {
    pub(super) rule: Rule,
    pub(super) holders: Holders,
    /// Padded, so that a whole chunk can be read from any pair.
    pub(super) pairs: Vec<Pair>,
    /// By class, for those small enough to stand behind a lead.
    behind: Vec<Changes>,
    /// By class.
    leading: Vec<OnceLock<LeadChanges>>,
    tablets: u8,
}

impl Moves {
    pub(super) fn new(layout: &Layout, rule: Rule) -> Self {
        let (tablets, most_stacks) = (layout.scope.tablets, layout.scope.stacks_of_a_colour);
        let mut moves = Self {
            rule,
            holders: Holders::new(&layout.counts, tablets, most_stacks),
            pairs: Vec::new(),
            behind: Vec::new(),
            leading: (0..(tablets + 1) * Class::SPAN).map(|_| OnceLock::new()).collect(),
            tablets: tablets as u8,
        };
        let largest = if layout.scope.colours > 1 { tablets / 2 } else { 0 };
        moves.behind.resize_with((largest + 1) * Class::SPAN, Changes::default);
        let classes = (1..=largest).flat_map(|n| (1..=n.min(most_stacks)).map(move |k| Class::new(n, k)));
        for class in classes.chain([Class::EMPTY]) {
            moves.behind[class.index()] = moves.list_changes(class, &layout.counts);
        }
        moves.pairs.extend([[0; 2]; CHUNK]);
        moves
    }

    fn heights(&self, class: Class) -> Range<u8> {
        let (shortest, tallest) = class.heights();
        let in_use = self.rule.joins_heights() && class != Class::EMPTY;
        if in_use { shortest..tallest.min(self.tablets - class.tablets) + 1 } else { 0..0 }
    }

    /// For a stack of this height that goes on another colour's. Both sides increase.
    fn on_top(&self, class: Class, height: u8) -> Vec<Pair> {
        let doubled = self.holders.of(class.grown(height), 2 * height);
        self.holders.of(class, height).iter().zip(doubled).map(|(&before, &after)| [before, after]).collect()
    }

    /// For a stack of this height that another colour covers. Both sides increase.
    fn covered(&self, class: Class, height: u8) -> Vec<Pair> {
        self.holders.of(class, height).iter().zip(0..).map(|(&before, after)| [before, after]).collect()
    }

    fn list_changes(&mut self, class: Class, counts: &Counts) -> Changes {
        let mut all = std::mem::take(&mut self.pairs);
        let mut change = |class: Class, pairs: Vec<Pair>| {
            let (first, count) = (all.len(), pairs.len() as u32);
            all.extend(pairs);
            let first = u32::try_from(first).expect("partitions of 63 tablets have fewer moves than that");
            Change { class, key: Rests::key([class]), partitions: counts.of(class) as u32, first, count }
        };
        let mut merges = Vec::new();
        self.holders.for_each_merge(class, self.rule.joins_colours(), |before, after| {
            merges.push([before as u32, after as u32])
        });
        let heights = self.heights(class);
        let changes = Changes {
            unchanged: change(class, (0..counts.of(class) as u32).map(|index| [index; 2]).collect()),
            merging: if merges.is_empty() { Change::default() } else { change(class.merged(), merges) },
            on_top: by_height(&heights, |height| change(class.grown(height), self.on_top(class, height))),
            covered: by_height(&heights, |height| change(class.without(height), self.covered(class, height))),
            heights,
        };
        self.pairs = all;
        changes
    }

    #[inline(always)]
    pub(super) fn behind(&self, class: Class) -> &Changes {
        &self.behind[class.index()]
    }

    pub(super) fn leading(&self, lead: Class, counts: &Counts) -> &LeadChanges {
        self.leading[lead.index()].get_or_init(|| {
            let heights = self.heights(lead);
            let mut overtaken =
                by_height(&heights, |height| Strip::cut(self.holders.of(lead, height).iter().copied()));
            overtaken.resize_with(overtaken.len().max(1), Vec::new);
            overtaken[0] = Strip::cut(0..counts.of(lead) as u32);
            LeadChanges {
                on_top: by_height(&heights, |height| Piece::cut(&self.on_top(lead, height))),
                covered: by_height(&heights, |height| Piece::cut(&self.covered(lead, height))),
                overtaken,
                heights,
            }
        })
    }
}

fn by_height<T: Default>(heights: &Range<u8>, mut entry: impl FnMut(u8) -> T) -> Vec<T> {
    (0..heights.end)
        .map(|height| if heights.contains(&height) { entry(height) } else { T::default() })
        .collect()
}
