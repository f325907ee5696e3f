//! The boxes game: take from either end of a row; the higher total wins.
//!
//! ```
//! use gagnant::Budget;
//! use gagnant::boxes::{Row, Winner, solve};
//!
//! let row: Row = "12 23 54 9 34 45".parse()?;
//! let score = solve(&row, &Budget::default())?.score;
//! assert_eq!((score.winner(), score.first, score.second), (Winner::First, 111, 66));
//! # Ok::<(), gagnant::Error>(())
//! ```

mod audit;
mod census;
pub(crate) mod challenge;
mod circle;
mod contest;
mod digest;
mod extremes;
mod features;
mod formulas;
mod fusion;
mod game;
mod guarantees;
mod lookahead;
mod policy;
mod reading;
mod row;
pub(crate) mod score;
mod solution;
mod state;
mod strategy;
mod survey;
mod thinning;

pub use audit::{Audit, audit};
pub use census::{Census, census};
pub use challenge::{CounterPlay, Sight, audit_with};
pub use contest::{Deal, Standing, contest};
pub use features::{Parity, StrongBox};
pub use formulas::Formula;
pub use game::{Computer, Game, Mistake, Opponent, Review, ReviewedMove};
pub use guarantees::Guarantee;
pub use policy::Policy;
pub use reading::{DecimalMark, Role, RowReader, TableCell};
pub use row::{Row, Shape};
pub use score::{Score, Worth};
pub use solution::{Solution, best_line, solve};
pub use state::State;
pub use strategy::{Choice, Strategy};
pub use survey::{Counterexample, Rows, RowsAudit, Verdict, Wanted, check};

pub use crate::player::Winner;
