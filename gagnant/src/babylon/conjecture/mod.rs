//! Tests a guess about who wins against a range of starts.

mod formula;
mod number;
mod syntax;
mod tokens;

use std::ops::ControlFlow;

use serde::Serialize;

pub use self::formula::Formula;
use super::solver::unless_past_limit;
use super::{JudgedMove, Position, Solver, StartWinner, Starts};
use crate::wording::{formulas as say, solving};
use crate::{Budget, Error, Player, Text};

/// A range too large to finish is still tried for about this many seconds, since most wrong
/// guesses fail on a small start.
const HEAD_START: f64 = 0.1;

/// What became of a conjecture.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether it was right on every start.
    pub holds: bool,
    /// The starts that it was tried on, the counter-example included.
    pub checked: u64,
    /// A start where it is wrong: of those with the fewest tablets, one with the fewest colours.
    pub counterexample: Option<Counterexample>,
}

/// A start where a conjecture names the wrong winner.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// The tablets of each colour, most first.
    pub counts: Vec<u64>,
    /// Who really wins.
    pub winner: Player,
    /// The start, with the letters that `winning_move` uses.
    pub position: Position,
    /// A move that wins, if the first player has one and finding it is within reach.
    pub winning_move: Option<JudgedMove>,
}

impl Verdict {
    /// The verdict in a few sentences, one a line.
    pub fn describe(&self) -> Text {
        let Some(Counterexample { counts, winner, position, winning_move }) = &self.counterexample else {
            return say::holds(solving::starts(self.checked));
        };
        let start = counts.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let wrong =
            say::fails(&start, position, solving::player(winner.opponent()), solving::player(*winner));
        let how = match winning_move {
            Some(JudgedMove { played, result, .. }) => say::winning_move(played.describe(), result),
            None if *winner == Player::Second => say::no_winning_move(),
            None => say::no_move_to_show(),
        };
        say::counterexample(wrong, how, solving::starts(self.checked))
    }
}

impl Solver {
    /// Tests the conjecture "the first player wins exactly when `claim` is true" on the starts
    /// that `keep` accepts, and stops at the smallest counter-example. Both are given the tablets
    /// of each colour, most first; `keep` may be asked twice about a start.
    ///
    /// ```
    /// use gagnant::Budget;
    /// use gagnant::babylon::{Formula, Rules, Solver, Starts};
    ///
    /// let guess: Formula = "tablets % 2 == 1".parse()?;
    /// let (mut solver, starts) = (Solver::new(Rules::default()), Starts::new(2..=2, 1..=20)?);
    /// let verdict = solver.check(&starts, |_| Ok(true), |counts| guess.holds_for(counts), &Budget::default())?;
    /// assert_eq!(verdict.counterexample.unwrap().counts, [1, 1]);
    /// # Ok::<(), gagnant::Error>(())
    /// ```
    pub fn check<E: From<Error>>(
        &mut self,
        starts: &Starts,
        keep: impl FnMut(&[u64]) -> Result<bool, E>,
        mut claim: impl FnMut(&[u64]) -> Result<bool, E>,
        budget: &Budget,
    ) -> Result<Verdict, E> {
        let (mut checked, mut wrong) = (0, None);
        self.survey(starts, Some(HEAD_START), budget, keep, |rows| {
            for row in rows {
                budget.check()?;
                checked += 1;
                if Player::first_if(claim(&row.counts)?) != row.winner {
                    wrong = Some(row.clone());
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        if checked == 0 {
            return Err(Error::input(say::nothing_kept()).with_hint(say::widen_ranges()).into());
        }
        let counterexample = wrong.map(|row| self.counterexample(row, budget)).transpose()?;
        Ok(Verdict { holds: counterexample.is_none(), checked, counterexample })
    }

    fn counterexample(
        &mut self,
        StartWinner { counts, winner }: StartWinner,
        budget: &Budget,
    ) -> crate::Result<Counterexample> {
        let position = Position::start(&counts)?;
        let solution = match winner {
            Player::First => unless_past_limit(self.solve(&position, budget))?,
            Player::Second => None,
        };
        let winning_move = solution.and_then(|solution| solution.winning_move().cloned());
        Ok(Counterexample { counts, winner, position, winning_move })
    }
}
