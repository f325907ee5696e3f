//! Which positions one sweep covers.

use crate::babylon::Position;

/// All positions of so many tablets within three bounds. No move leads out of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Scope {
    pub(super) tablets: usize,
    pub(super) colours: usize,
    /// The last tier.
    pub(super) stacks: usize,
    pub(super) stacks_of_a_colour: usize,
}

impl Scope {
    /// Every position of this size.
    pub(super) fn whole(tablets: usize, colours: usize) -> Self {
        Self { tablets, colours, stacks: tablets, stacks_of_a_colour: tablets }
    }

    /// The smallest scope that holds these positions, which have equally many tablets.
    pub(super) fn holding(positions: &[Position]) -> Option<Self> {
        positions.iter().map(Self::of).reduce(Self::union)
    }

    fn of(position: &Position) -> Self {
        let size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let stacks_by_colour = position.by_colour().map(|own| own.iter().map(|&(_, count)| count).sum());
        Self {
            tablets: size(position.tablets()),
            colours: position.colours(),
            stacks: size(position.stacks()),
            stacks_of_a_colour: size(stacks_by_colour.max().unwrap_or(0)),
        }
    }

    pub(super) fn union(self, other: Self) -> Self {
        assert_eq!(self.tablets, other.tablets, "a sweep serves one number of tablets");
        Self {
            tablets: self.tablets,
            colours: self.colours.max(other.colours),
            stacks: self.stacks.max(other.stacks),
            stacks_of_a_colour: self.stacks_of_a_colour.max(other.stacks_of_a_colour),
        }
    }

    pub(super) fn covers(self, other: Self) -> bool {
        self.tablets == other.tablets && self.union(other) == self
    }
}

/// What stays in memory after a sweep.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Nothing: the least memory, for one question.
    Nothing,
    /// Every tier, so that any position that can follow is then answered at once.
    Everything,
}
