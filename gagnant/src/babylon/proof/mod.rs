//! Proofs: sets of positions to aim for.

mod audit;
mod card;
mod cover;
mod reading;
mod small;
mod verdict;
mod verify;

use std::time::Duration;

use serde::ser::{Serialize, SerializeStruct, Serializer};

pub use audit::{StrategyAudit, audit_strategy};
pub use card::{Card, CardAnswer, CardEntry, CardReply};
pub use reading::ProofReader;
pub use verdict::{Flaw, Verification};

use super::{Move, Position, Rule, Rules, Solver};
use crate::wording::fragments::Grouped;
use crate::wording::proofs as say;
use crate::{Budget, Error, Player, Result};
use small::Effort;

/// The version of the proof file.
const VERSION: u64 = 1;
/// The most different stacks in a position of a proof or a tree: it then has some 5,000 moves.
const MOST_GROUPS: usize = 100;
/// An ordinary proof of up to this many positions gets a short search for a smaller one.
const WORTH_POLISHING: usize = 150;
const POLISHING_ROUNDS: u64 = 40;

/// A claim that a player wins, with the positions to aim for: whatever the opponent plays from
/// one of them, some reply lands on one of them again. It serialises as the proof file.
///
/// ```
/// use gagnant::Budget;
/// use gagnant::babylon::{Proof, Rules, Solver};
///
/// let budget = Budget::default();
/// let proof = Proof::find(&mut Solver::new(Rules::default()), &"3A, 3B".parse()?, &budget)?;
/// assert_eq!(proof.targets.len(), 3);
/// assert!(proof.verify(&budget)?.is_valid());
/// # Ok::<(), gagnant::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The start.
    pub position: Position,
    /// The game being played.
    pub rules: Rules,
    /// The player who is claimed to win.
    pub winner: Player,
    /// The positions that the winner leaves to the opponent, up to the names of colours.
    pub targets: Vec<Position>,
    /// Whether a search has shown that no proof of this start has fewer positions.
    pub minimum: bool,
}

impl Proof {
    /// A claim that has yet to be [verified](Self::verify).
    pub fn new(position: Position, rules: Rules, winner: Player, targets: Vec<Position>) -> Self {
        Self { position, rules, winner, targets, minimum: false }
    }

    /// A reasonably small proof, always the same for a position. It asks the solver
    /// [many questions](Solver::for_many_questions).
    pub fn find(solver: &mut Solver, position: &Position, budget: &Budget) -> Result<Self> {
        let proof = cover::prove(solver, position, budget)?;
        if proof.targets.len() > WORTH_POLISHING {
            return Ok(proof);
        }
        small::shrink(proof, solver, 0, Effort::Rounds(POLISHING_ROUNDS), budget)
    }

    /// The smallest proof found within `patience`, or the budget's time if that is shorter.
    /// The search stops as soon as it knows that it holds a [`minimum`](Self::minimum), and the
    /// result then depends on `seed` alone. Cancelling it, once it has a first proof, gives the best so far.
    pub fn smallest(
        solver: &mut Solver,
        position: &Position,
        seed: u64,
        patience: Duration,
        budget: &Budget,
    ) -> Result<Self> {
        let proof = cover::prove(solver, position, budget)?;
        let time = budget.time_left().map_or(patience, |left| left.min(patience));
        small::shrink(proof, solver, seed, Effort::Time(time), budget)
    }
}

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Proof", 7)?;
        fields.serialize_field("version", &VERSION)?;
        fields.serialize_field("position", &self.position)?;
        fields.serialize_field("rule", &self.rules.rule)?;
        fields.serialize_field("misere", &self.rules.misere)?;
        fields.serialize_field("winner", &self.winner)?;
        fields.serialize_field("minimum", &self.minimum)?;
        fields.serialize_field("targets", &self.targets)?;
        fields.end()
    }
}

/// Refuses a position whose moves are too many to go through.
pub(super) fn manageable(position: &Position) -> Result<()> {
    match position.groups().len() {
        ..=MOST_GROUPS => Ok(()),
        groups => Err(Error::limit(say::too_many_groups(Grouped(groups), MOST_GROUPS))),
    }
}

/// The different moves of a position, if it is manageable and the work may go on.
pub(super) fn moves(position: &Position, rule: Rule, budget: &Budget) -> Result<Vec<(Move, Position)>> {
    manageable(position)?;
    budget.check()?;
    Ok(position.distinct_moves(rule))
}

/// Roughly the memory that a position takes in a list and a hash table.
pub(super) fn footprint(position: &Position) -> f64 {
    (2 * size_of_val(position.groups()) + 200) as f64
}
