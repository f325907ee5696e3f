//! Tests a guess about who wins against a range of starts.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::Serialize;

use super::solver::unless_past_limit;
use super::{JudgedMove, Position, SavedTable, Solution, Solver, StartWinner, Starts};
use crate::wording::{conjectures as say, solving};
use crate::{Budget, Error, Player, Text};

/// A range too large to finish is still tried for about this many seconds, since most wrong
/// guesses fail on a small start.
const HEAD_START: f64 = 0.1;
/// A saved table spares the solving, so a winning move is not worth more than this.
const MOVE_PATIENCE: Duration = Duration::from_secs(2);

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
        let start = solving::start(counts);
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
        let mut trial = Trial::default();
        self.survey(starts, Some(HEAD_START), budget, keep, |rows| {
            for row in rows {
                budget.check()?;
                if trial.refutes(row, claim(&row.counts)?) {
                    return Ok(ControlFlow::Break(()));
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(trial.verdict(|position| unless_past_limit(self.solve(position, budget)))?)
    }

    /// As [`Self::check`], with the winners taken from `table`, which must hold every start that
    /// `keep` accepts and [be of these rules](SavedTable::confirm). The solver only looks, briefly,
    /// for the counter-example's winning move.
    pub fn check_table<E: From<Error>>(
        &mut self,
        table: &SavedTable,
        starts: &Starts,
        mut keep: impl FnMut(&[u64]) -> Result<bool, E>,
        mut claim: impl FnMut(&[u64]) -> Result<bool, E>,
        budget: &Budget,
    ) -> Result<Verdict, E> {
        starts.admit(budget)?;
        table.confirm(self.rules(), budget)?;
        let mut trial = Trial::default();
        for counts in starts.iter() {
            budget.check()?;
            if !keep(&counts)? {
                continue;
            }
            let missing = || {
                Error::input(solving::not_in_table(solving::start(&counts)))
                    .with_hint(solving::narrow_ranges())
            };
            let (winner, claimed) = (table.winner(&counts).ok_or_else(missing)?, claim(&counts)?);
            if trial.refutes(&StartWinner { counts, winner }, claimed) {
                break;
            }
        }
        Ok(trial.verdict(|position| self.solve_within(position, MOVE_PATIENCE, budget))?)
    }
}

/// A conjecture being tried on one start after another.
#[derive(Default)]
struct Trial {
    checked: u64,
    wrong: Option<StartWinner>,
}

impl Trial {
    fn refutes(&mut self, row: &StartWinner, claims_first: bool) -> bool {
        self.checked += 1;
        self.wrong = (Player::first_if(claims_first) != row.winner).then(|| row.clone());
        self.wrong.is_some()
    }

    fn verdict(
        self,
        solve: impl FnOnce(&Position) -> crate::Result<Option<Solution>>,
    ) -> crate::Result<Verdict> {
        let checked = self.checked;
        if checked == 0 {
            return Err(Error::input(say::nothing_kept()).with_hint(say::widen_ranges()));
        }
        let Some(StartWinner { counts, winner }) = self.wrong else {
            return Ok(Verdict { holds: true, checked, counterexample: None });
        };
        let position = Position::start(&counts)?;
        let solution = if winner == Player::First { solve(&position)? } else { None };
        let winning_move = solution.and_then(|solution| solution.winning_move().cloned());
        let counterexample = Some(Counterexample { counts, winner, position, winning_move });
        Ok(Verdict { holds: false, checked, counterexample })
    }
}
