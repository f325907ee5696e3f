//! Every move from a block, other than those within the lead.
//!
//! A move changes the class of one or two colours, which names a block of the tier below. The
//! rows that it links are a product of one list of partitions for each colour of the rest.

use std::ops::Range;

use super::below::{Below, Finished, NO_LOSS};
use super::bits::Bits;
use super::kernels::Wins;
use super::links::{Change, Links, Pair};
use super::moves::{Changes, LeadChanges};
use super::partitions::Class;
use super::rests::Rests;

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

/// A move, and the block below that it leads to.
#[derive(Clone, Copy)]
struct Step<'a, const N: usize> {
    rest: [&'a Change; N],
    in_lead: InLead,
    /// The colour that takes the lead, if one does.
    rival: u8,
    matrix: &'a Finished<'a>,
    start: u32,
}

/// All of a block's steps are looked up before any is taken, so that their waits for memory overlap.
#[derive(Default)]
struct Steps<'a, const N: usize> {
    room: Vec<Step<'a, N>>,
    len: usize,
}

impl<'a, const N: usize> Steps<'a, N> {
    /// Drops a step that cannot win, without a branch that would wait for the look-up.
    #[inline(always)]
    fn push(&mut self, step: Step<'a, N>, bits: impl Bits) {
        match self.room.get_mut(self.len) {
            Some(slot) => *slot = step,
            None => self.room.push(step),
        }
        let useful = step.start != NO_LOSS;
        bits.prefetch(step.matrix.lost.as_ptr().wrapping_add(std::hint::select_unpredictable(
            useful,
            step.start as usize,
            0,
        )));
        self.len += usize::from(useful);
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
    /// The present block's moves that keep the lead, and those that pass it on.
    straight: Steps<'a, N>,
    turning: Steps<'a, N>,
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
            straight: Steps::default(),
            turning: Steps::default(),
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
                self.note(&rest, InLead::Nothing);
            }
            for height in shared(&own.heights, &self.leading.heights) {
                rest[colour] = &own.covered[usize::from(height)];
                self.note(&rest, InLead::OnTop(height));
                rest[colour] = &own.on_top[usize::from(height)];
                self.note_growth(&rest, InLead::Covered(height), colour);
            }
            for (other, under) in colours[..classes.len()].iter().enumerate() {
                if other == colour || (other != colour + 1 && repeats(other)) {
                    continue;
                }
                for height in shared(&own.heights, &under.heights) {
                    rest[colour] = &own.on_top[usize::from(height)];
                    rest[other] = &under.covered[usize::from(height)];
                    self.note_growth(&rest, InLead::Nothing, colour);
                }
                rest[other] = &under.unchanged;
            }
            rest[colour] = &own.unchanged;
        }
        for index in 0..std::mem::take(&mut self.straight.len) {
            self.link(&{ self.straight.room[index] });
        }
        for index in 0..std::mem::take(&mut self.turning.len) {
            self.turn(&{ self.turning.room[index] });
        }
    }

    /// For a move in which the colour `grown` gains tablets, so that the lead may change hands.
    #[inline(always)]
    fn note_growth(&mut self, rest: &[&'a Change; N], in_lead: InLead, grown: usize) {
        let rival = if rest[grown].class.tablets > rest[0].class.tablets { grown } else { 0 };
        let lead = in_lead.apply(self.lead);
        if rest[rival].class.tablets <= lead.tablets {
            self.note(rest, in_lead);
        } else {
            let key = key(rest).wrapping_sub(rest[rival].key).wrapping_add(Rests::key([lead]));
            let matrix = self.below.matrix(rest[rival].class);
            self.turning.push(
                Step { rest: *rest, in_lead, rival: rival as u8, matrix, start: matrix.block(key) },
                self.wins.bits,
            );
        }
    }

    #[inline(always)]
    fn note(&mut self, rest: &[&'a Change; N], in_lead: InLead) {
        let matrix = self.below.matrix(in_lead.apply(self.lead));
        self.straight.push(
            Step { rest: *rest, in_lead, rival: 0, matrix, start: matrix.block(key(rest)) },
            self.wins.bits,
        );
    }

    #[inline(always)]
    fn link(&mut self, step: &Step<N>) {
        let links = &mut self.links[step.in_lead.list()];
        let strides = side_by_side(self.strides, strides(&step.rest, step.matrix.row_bytes));
        links.add(&self.below.moves.pairs, &step.rest, &strides, [self.start, step.start]);
        if links.len() >= BATCH {
            self.follow(step.in_lead);
        }
    }

    #[inline(always)]
    fn turn(&mut self, step: &Step<N>) {
        let (class, rival) = (step.in_lead.apply(self.lead), usize::from(step.rival));
        // The old lead takes the rival's place, with the one pair `[0, 0]`: the kernel walks both.
        let single = self.below.moves.behind(Class::EMPTY).unchanged;
        let old_lead = Change { class, partitions: self.below.counts.of(class) as u32, ..single };
        let mut rest = step.rest;
        let new_lead = std::mem::replace(&mut rest[rival], &old_lead);
        let strides = side_by_side(self.strides, strides(&rest, step.matrix.row_bytes));
        let pairs = &self.below.moves.pairs;
        self.links[0].add(pairs, &rest, &strides, [self.start, step.start]);
        self.wins.turn(
            step.matrix.lost,
            self.links[0].take(),
            &pairs[new_lead.first as usize..][..new_lead.count as usize],
            strides[rival],
            &self.leading.overtaken[usize::from(self.lead.tablets - class.tablets)],
        );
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

#[inline(always)]
fn key<const N: usize>(rest: &[&Change; N]) -> u64 {
    let mut key = 0_u64;
    for change in rest {
        key = key.wrapping_add(change.key);
    }
    key
}

#[inline(always)]
fn side_by_side<const N: usize>(above: [u32; N], below: [u32; N]) -> [Pair; N] {
    let mut both = [[0; 2]; N];
    for colour in 0..N {
        both[colour] = [above[colour], below[colour]];
    }
    both
}
