//! What playing both games has in common: the computer's levels and the record of a game.
//!
//! The games themselves are [`babylon::Game`](crate::babylon::Game) and
//! [`boxes::Game`](crate::boxes::Game).

pub(crate) mod claims;
pub(crate) mod doubt;
mod level;
pub(crate) mod record;
pub(crate) mod words;

pub use level::Level;
pub use record::Record;

use crate::Text;

/// A move that the computer chose or suggests, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision<M> {
    /// The move.
    pub played: M,
    /// Why, in a sentence.
    pub reason: Text,
    /// Whether the position was too large to solve, so that the move is only a guess.
    pub guess: bool,
}

impl<M> Decision<M> {
    pub(crate) fn new(played: M, reason: Text) -> Self {
        Self { played, reason, guess: false }
    }
}

/// The dice for one turn. They depend on nothing else, so a game that is undone, resumed or opened
/// from a link goes on in the same way.
pub(crate) fn dice(seed: u64, turn: usize) -> fastrand::Rng {
    let mixed = fastrand::Rng::with_seed(seed).u64(..);
    fastrand::Rng::with_seed(mixed.wrapping_add(turn as u64)).fork()
}
