//! Every move from a block, other than those within the lead.
//!
//! A move changes the class of one or two colours, which names a block of the tier below. The
//! rows that it links are a product of one list of partitions for each colour of the rest.

use std::ops::Range;

use super::bits::Bits;
use super::kernels::Wins;
use super::links::{Links, Pair};
use super::moves::{Change, Changes, LeadChanges};
use super::partitions::Class;
use super::rests::Rests;
use super::below::Below;

/// The links that wait in one list before they are followed, few enough to stay in the cache.
const BATCH: usize = 512;

/// What a move does to the lead.
#[derive(Clone, Copy)]
enum InLead {
    Nothing,
    OnTop(u8),
    Covered(u8),
}

impl InLead {
    /// List 0 is for moves that change which colour leads.
    #[inline(always)]
    fn list(self) -> usize {
        match self {
            Self::Nothing => 1,
            Self::OnTop(height) => 2 * usize::from(height),
            Self::Covered(height) => 2 * usize::from(height) + 1,
        }
    }

    #[inline(always)]
    fn apply(self, lead: Class) -> Class {
        match self {
            Self::Nothing => lead,
            Self::OnTop(height) => lead.grown(height),
            Self::Covered(height) => lead.without(height),
        }
    }
}

/// Follows the moves from blocks of one matrix, which have up to `N` colours behind the lead.
pub(super) struct Follower<'a, B, const N: usize> {
    below: &'a Below<'a>,
    lead: Class,
    leading: &'a LeadChanges,
    wins: Wins<'a, B>,
    /// One list for each thing that can happen to the lead.
    links: &'a mut [Links],
    /// The word where the present block starts, and each of its colours' stride in words.
    start: u32,
    strides: [u32; N],
}

impl<'a, B: Bits, const N: usize> Follower<'a, B, N> {
    #[inline(always)]
    pub(super) fn new(
        below: &'a Below<'a>,
        lead: Class,
        wins: Wins<'a, B>,
        links: &'a mut Vec<Links>,
    ) -> Self {
        links.resize_with(2 * Class::SPAN, Links::default);
        Self {
            below,
            lead,
            leading: below.moves.leading(lead, below.counts),
            wins,
            links,
            start: 0,
            strides: [0; N],
        }
    }

    #[inline(always)]
    pub(super) fn play_every_move(&mut self, classes: &[Class], first_row: usize) {
        let moves = self.below.moves;
        let mut colours: [&Changes; N] = [moves.behind(Class::EMPTY); N];
        let mut rest: [&Change; N] = [&colours[0].unchanged; N];
        for (colour, &class) in classes.iter().enumerate() {
            colours[colour] = moves.behind(class);
            rest[colour] = &colours[colour].unchanged;
        }
        self.start = (first_row * self.wins.words) as u32;
        self.strides = strides(&rest, self.wins.words);
        // Twins with a single partition have the same moves, to the same positions.
        let repeats = |colour: usize| {
            colour > 0 && classes[colour] == classes[colour - 1] && colours[colour].unchanged.count == 1
        };
        for (colour, own) in colours[..classes.len()].iter().enumerate() {
            if repeats(colour) {
                continue;
            }
            if own.merging.count > 0 {
                rest[colour] = &own.merging;
                self.link(&rest, InLead::Nothing);
            }
            for height in shared(&own.heights, &self.leading.heights) {
                rest[colour] = &own.covered[usize::from(height)];
                self.link(&rest, InLead::OnTop(height));
                rest[colour] = &own.on_top[usize::from(height)];
                self.link_or_turn(&rest, InLead::Covered(height), colour);
            }
            for (other, under) in colours[..classes.len()].iter().enumerate() {
                if other == colour || (other != colour + 1 && repeats(other)) {
                    continue;
                }
                for height in shared(&own.heights, &under.heights) {
                    rest[colour] = &own.on_top[usize::from(height)];
                    rest[other] = &under.covered[usize::from(height)];
                    self.link_or_turn(&rest, InLead::Nothing, colour);
                }
                rest[other] = &under.unchanged;
            }
            rest[colour] = &own.unchanged;
        }
    }

    /// For a move in which the colour `grown` gains tablets, so that the lead may change hands.
    #[inline(always)]
    fn link_or_turn(&mut self, rest: &[&Change; N], in_lead: InLead, grown: usize) {
        let rival = if rest[grown].class.tablets > rest[0].class.tablets { grown } else { 0 };
        if rest[rival].class.tablets <= in_lead.apply(self.lead).tablets {
            self.link(rest, in_lead);
        } else {
            self.turn(rest, in_lead, rival);
        }
    }

    #[inline(always)]
    fn link(&mut self, rest: &[&Change; N], in_lead: InLead) {
        let Some((origin, strides)) = self.locate(in_lead.apply(self.lead), rest) else { return };
        let links = &mut self.links[in_lead.list()];
        links.add(&self.below.moves.pairs, rest, &strides, origin);
        if links.len() >= BATCH {
            self.follow(in_lead);
        }
    }

    #[inline(always)]
    fn turn(&mut self, rest: &[&Change; N], in_lead: InLead, rival: usize) {
        let (class, new_lead) = (in_lead.apply(self.lead), rest[rival]);
        // The old lead takes the rival's place, with the one pair `[0, 0]`: the kernel walks both.
        let single = self.below.moves.behind(Class::EMPTY).unchanged;
        let old_lead = Change {
            class,
            key: Rests::key([class]),
            partitions: self.below.counts.of(class) as u32,
            ..single
        };
        let mut swapped = *rest;
        swapped[rival] = &old_lead;
        let Some((origin, strides)) = self.locate(new_lead.class, &swapped) else { return };
        let pairs = &self.below.moves.pairs;
        self.links[0].add(pairs, &swapped, &strides, origin);
        self.wins.turn(
            self.below.matrix(new_lead.class).lost,
            self.links[0].take(),
            &pairs[new_lead.first as usize..][..new_lead.count as usize],
            strides[rival],
            &self.leading.overtaken[usize::from(self.lead.tablets - class.tablets)],
        );
    }

    /// Where the present block and a block below start, and each colour's strides in the two.
    #[inline(always)]
    fn locate(&self, lead: Class, rest: &[&Change; N]) -> Option<(Pair, [Pair; N])> {
        let matrix = self.below.matrix(lead);
        let mut key = 0_u64;
        let mut both = [[0; 2]; N];
        let below = strides(rest, matrix.row_bytes);
        for colour in 0..N {
            key = key.wrapping_add(rest[colour].key);
            both[colour] = [self.strides[colour], below[colour]];
        }
        Some(([self.start, matrix.block(key)?], both))
    }

    #[inline(always)]
    fn follow(&mut self, in_lead: InLead) {
        let links = self.links[in_lead.list()].take();
        if links.is_empty() {
            return;
        }
        let lost = self.below.matrix(in_lead.apply(self.lead)).lost;
        match in_lead {
            InLead::Nothing => self.wins.copy(lost, links),
            InLead::OnTop(height) => {
                self.wins.transfer(lost, links, &self.leading.on_top[usize::from(height)])
            }
            InLead::Covered(height) => {
                self.wins.transfer(lost, links, &self.leading.covered[usize::from(height)])
            }
        }
    }

    /// Follows the links that still wait.
    #[inline(always)]
    pub(super) fn finish(mut self) {
        self.follow(InLead::Nothing);
        for height in self.leading.heights.clone() {
            self.follow(InLead::OnTop(height));
            self.follow(InLead::Covered(height));
        }
    }
}

#[inline(always)]
fn shared(a: &Range<u8>, b: &Range<u8>) -> Range<u8> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// Each colour's stride in a block whose rows have this length. A block sorts its colours, so a
/// stride is the product of the sizes of greater classes; that takes no sorting and no branch.
#[inline(always)]
fn strides<const N: usize>(rest: &[&Change; N], row: usize) -> [u32; N] {
    let mut strides = [row as u32; N];
    for later in 1..N {
        for earlier in 0..later {
            let overtakes = rest[later].class.index() > rest[earlier].class.index();
            strides[earlier] *= std::hint::select_unpredictable(overtakes, rest[later].partitions, 1);
            strides[later] *= std::hint::select_unpredictable(overtakes, 1, rest[earlier].partitions);
        }
    }
    strides
}
