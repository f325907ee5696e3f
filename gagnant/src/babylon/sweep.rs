//! The tier sweep.

use std::path::PathBuf;

use super::{Position, Rules};
use crate::{Budget, Result};

/// What stays in memory after a sweep.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    /// Nothing: the least memory, for one question.
    Nothing,
    /// Every tier, so that positions with as many tablets, no more colours and no more stacks
    /// are then answered at once.
    Everything,
}

/// What a sweep would take. Both are zero when the answers are at hand, and may be astronomical.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cost {
    /// Roughly, on one core.
    pub(crate) seconds: f64,
    pub(crate) bytes: f64,
}

/// Answers by sweeping, and remembers what it was told to keep.
#[derive(Debug)]
pub(crate) struct Sweeper {}

impl Sweeper {
    /// With a `store`, every tier is kept on disk and reused.
    pub(crate) fn new(rules: Rules, store: Option<PathBuf>) -> Self {
        todo!()
    }

    /// The cost of [`Self::mover_wins`], worked out in milliseconds at most.
    pub(crate) fn cost(&self, positions: &[Position], keep: Keep, budget: &Budget) -> Cost {
        todo!()
    }

    /// Whether the player to move wins each of `positions`, which all have the same number of
    /// tablets and share one sweep. A sweep over the budget is refused before it starts.
    pub(crate) fn mover_wins(
        &mut self,
        positions: &[Position],
        keep: Keep,
        budget: &Budget,
    ) -> Result<Vec<bool>> {
        todo!()
    }
}
