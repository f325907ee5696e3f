//! Babylon: put a stack on another of the same top colour or height. The last to move wins.
//!
//! A [`Position`] is parsed from the notation and changed by a [`Move`]. A [`Solver`] says who
//! wins it, makes tables and checks conjectures; a [`Proof`] shows why, and an [`Explanation`]
//! says it in words; a [`Property`] is a strategy to audit; a [`Game`] is played, saved and reviewed. A
//! [`Certificate`] proves who wins a whole [`Family`] of starts.

mod conjecture;
mod families;
mod formulas;
mod game;
mod graph;
mod join;
mod join_line;
mod moves;
mod notation;
mod position;
pub(crate) mod proof;
mod property;
mod puzzles;
mod reasons;
pub(crate) mod rules;
mod search;
mod sketch;
mod soluna;
mod solver;
pub(crate) mod sweep;
mod symmetry;
mod table;
mod theorems;

pub use conjecture::{Case, Counterexample, Domain, Exception, Exceptions, Verdict};
pub use families::{Certificate, CertificateCheck, Dissent, Family, Parity};
pub use formulas::{Formula, MoveFormula};
pub use game::{Game, Mistake, Review, ReviewedMove};
pub use graph::{Stats, ValuedPosition, Values, reachable};
pub use join::Join;
pub use moves::Move;
pub use position::{Colour, Position, Stack};
pub use proof::{
    Card, CardAnswer, CardEntry, CardReply, Flaw, Proof, ProofReader, StrategyAudit, Verification,
    audit_strategy,
};
pub use property::{BetterMove, Escape, EscapeCause, EscapeMove, Property, PropertyAudit, audit_property};
pub use reasons::{Condition, Explanation};
pub use rules::{Rule, Rules};
pub use soluna::{Soluna, SolunaStart};
pub use solver::{JudgedMove, Method, Solution, Solver};
pub use table::{SavedTable, StartWinner, Starts};
pub use theorems::Theorem;
