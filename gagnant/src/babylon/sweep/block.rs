//! Every move from one block, other than those within the lead.
//!
//! A move changes the class of one or two colours, which names a block of the tier below. The
//! rows that it links are a product of one [`Pairing`] for each colour of the rest.

use super::bits::{Bits, Piece};
use super::kernels::{Axis, Link};
use super::moves::{Moves, Pairing, Role};
use super::partitions::{Class, Counts};
use super::rests::Rests;
use super::tier::Below;

/// The block being solved, with room for `N` colours behind the lead.
pub(super) struct Block<'a, B, const N: usize> {
    bits: B,
    moves: &'a Moves,
    counts: &'a Counts,
    below: &'a Below<'a>,
    lead: Class,
    pieces: &'a [[Vec<Piece>; 2]],
    words: usize,
    rest: Rest<'a, N>,
    /// For each colour, the words of `won` from one of its partitions to the next.
    strides: [u32; N],
    /// One bit a position, set once some move is known to win.
    won: &'a mut [u64],
    offsets: &'a mut Vec<u64>,
}

/// The colours behind the lead, as some move leaves them.
#[derive(Clone, Copy)]
struct Rest<'a, const N: usize> {
    classes: [Class; N],
    pairings: [Pairing<'a>; N],
    key: u64,
}

impl<'a, const N: usize> Rest<'a, N> {
    #[inline(always)]
    fn with(mut self, colour: usize, class: Class, pairing: Pairing<'a>) -> Self {
        self.key =
            self.key.wrapping_sub(Rests::key([self.classes[colour]])).wrapping_add(Rests::key([class]));
        self.classes[colour] = class;
        self.pairings[colour] = pairing;
        self
    }
}

impl<'a, B: Bits, const N: usize> Block<'a, B, N> {
    #[inline(always)]
    pub(super) fn new(
        bits: B,
        below: &'a Below<'a>,
        lead: Class,
        rest: &[Class],
        won: &'a mut [u64],
        offsets: &'a mut Vec<u64>,
    ) -> Self {
        let (moves, counts) = (below.moves, below.counts);
        let classes: [Class; N] =
            std::array::from_fn(|colour| rest.get(colour).copied().unwrap_or(Class::EMPTY));
        let pairings = std::array::from_fn(|colour| moves.unchanged(counts.of(classes[colour])));
        let words = counts.of(lead).div_ceil(64);
        let rest = Rest { classes, pairings, key: Rests::key(classes) };
        let strides = strides(counts, classes, words);
        Self {
            bits,
            moves,
            counts,
            below,
            lead,
            pieces: moves.pieces(lead),
            words,
            rest,
            strides,
            won,
            offsets,
        }
    }

    #[inline(always)]
    pub(super) fn play_every_move(&mut self) {
        let Rest { classes, .. } = self.rest;
        let colours = classes.iter().take_while(|&&class| class != Class::EMPTY).count();
        for (colour, &class) in classes[..colours].iter().enumerate() {
            // A twin with a single partition has the same moves, to the same positions.
            let is_twin = |colour: usize| {
                colour > 0 && classes[colour] == classes[colour - 1] && self.counts.of(classes[colour]) == 1
            };
            if is_twin(colour) {
                continue;
            }
            let merging = self.moves.merging(class);
            if !merging.before.is_empty() {
                self.follow(self.rest.with(colour, class.merged(), merging), None, colour);
            }
            if !self.moves.rule.joins_heights() {
                continue;
            }
            for height in shared_heights(class, self.lead) {
                let covered = self.rest.with(
                    colour,
                    class.without(height),
                    self.moves.crossing(class, height, Role::Bottom),
                );
                self.follow(covered, Some((height, Role::Top)), colour);
            }
            let (shortest, tallest) = class.heights();
            for height in shortest..tallest.min(self.below.tablets - class.tablets) + 1 {
                let on_top = self.rest.with(
                    colour,
                    class.grown(height),
                    self.moves.crossing(class, height, Role::Top),
                );
                if can_hold(self.lead, height) {
                    self.follow(on_top, Some((height, Role::Bottom)), colour);
                }
                for (other, &covered) in classes[..colours].iter().enumerate() {
                    if other != colour && can_hold(covered, height) {
                        let pairing = self.moves.crossing(covered, height, Role::Bottom);
                        self.follow(on_top.with(other, covered.without(height), pairing), None, colour);
                    }
                }
            }
        }
    }

    /// Marks as won each position from which this move reaches a lost one. `in_lead` is the
    /// lead's part in the move, and only the colour `changed` can have overtaken the first.
    #[inline(always)]
    fn follow(&mut self, rest: Rest<'a, N>, in_lead: Option<(u8, Role)>, changed: usize) {
        let lead = match in_lead {
            None => self.lead,
            Some((height, Role::Top)) => self.lead.grown(height),
            Some((height, Role::Bottom)) => self.lead.without(height),
        };
        let rival = if rest.classes[changed].tablets > rest.classes[0].tablets { changed } else { 0 };
        if rest.classes[rival].tablets <= lead.tablets {
            let (lost, row_bytes) = self.below.block(lead, rest.key);
            let axes = self.axes(&rest, row_bytes);
            let link = Link::new(self.won, lost, &axes, self.offsets);
            match in_lead {
                None => link.copy(self.words),
                Some((height, role)) => {
                    link.transfer(self.bits, &self.pieces[usize::from(height) - 1][role as usize])
                }
            }
        } else {
            let old_lead = match in_lead {
                None => self.moves.unchanged(self.counts.of(lead)),
                Some((height, role)) => self.moves.crossing(self.lead, height, role),
            };
            let swapped = rest.with(rival, lead, rest.pairings[rival]);
            let (lost, row_bytes) = self.below.block(rest.classes[rival], swapped.key);
            let mut axes = self.axes(&swapped, row_bytes);
            let new_lead = axes[rival];
            axes[rival].pairing = self.moves.unchanged(1);
            Link::new(self.won, lost, &axes, self.offsets).turn(old_lead, new_lead);
        }
    }

    #[inline(always)]
    fn axes(&self, rest: &Rest<'a, N>, row_bytes: usize) -> [Axis<'a>; N] {
        let below = strides(self.counts, rest.classes, row_bytes);
        std::array::from_fn(|colour| Axis {
            pairing: rest.pairings[colour],
            words: self.strides[colour],
            bytes: below[colour],
        })
    }
}

#[inline(always)]
fn can_hold(class: Class, height: u8) -> bool {
    let (shortest, tallest) = class.heights();
    (shortest <= height) & (height <= tallest)
}

#[inline(always)]
fn shared_heights(a: Class, b: Class) -> std::ops::Range<u8> {
    a.heights().0.max(b.heights().0)..a.heights().1.min(b.heights().1) + 1
}

/// Each colour's stride in a block whose rows have this length. A block sorts its colours, so a
/// stride is the product of the sizes of greater classes; that takes no sorting and no branch.
#[inline(always)]
fn strides<const N: usize>(counts: &Counts, classes: [Class; N], row: usize) -> [u32; N] {
    let sizes: [u32; N] = std::array::from_fn(|colour| counts.of(classes[colour]) as u32);
    let mut strides = [row as u32; N];
    for later in 1..N {
        for earlier in 0..later {
            let overtakes = classes[later].index() > classes[earlier].index();
            strides[earlier] *= if overtakes { sizes[later] } else { 1 };
            strides[later] *= if overtakes { 1 } else { sizes[earlier] };
        }
    }
    strides
}
