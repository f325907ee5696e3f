//! Everything that needs a solver.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use gagnant::babylon::{self, Formula, Method, Rules, StartWinner, Starts};
use gagnant::tree;
use gagnant::{Budget, Player};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::position::read_position;
use super::proof::Proof;
use super::rules;
use crate::arguments::{Object, Span, player, quoted, read_seed, seconds};
use crate::callback::Callback;
use crate::failure::{Outcome, bad_input, guarded};
use crate::pictures::{Tree, TreeRequest};
use crate::settings::said;
use crate::wording as say;
use crate::work::{json, room, work};

/// A row of a table in Python: a dict, and the lists that it is made from.
pub(super) const BYTES_A_ROW: u64 = 600;

pub(super) type PlainStart = (Vec<u64>, &'static str);

pub(super) fn plain_start(start: &StartWinner) -> PlainStart {
    (start.counts.clone(), start.winner.name())
}

#[pyclass(frozen, module = "gagnant._core")]
pub(crate) struct Solver {
    rules: Rules,
    method: Method,
    store: Option<PathBuf>,
    many_questions: bool,
    /// Empty while it works. A second thread, or a conjecture that itself asks the solver, then
    /// gets a new one instead of waiting.
    idle: Mutex<Option<babylon::Solver>>,
}

impl Solver {
    pub(super) fn lend<T>(&self, job: impl FnOnce(&mut babylon::Solver) -> T) -> T {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = idle().take();
        let mut solver = kept.unwrap_or_else(|| {
            let solver = babylon::Solver::new(self.rules).with_method(self.method);
            let solver = self.store.iter().fold(solver, babylon::Solver::with_store);
            if self.many_questions { solver.for_many_questions() } else { solver }
        });
        let outcome = job(&mut solver);
        *idle() = Some(solver);
        outcome
    }

    fn ask<T: Send>(
        &self,
        position: &Object,
        question: impl FnOnce(&mut babylon::Solver, &babylon::Position, &Budget) -> gagnant::Result<T> + Send,
    ) -> Outcome<T> {
        let (py, position) = (position.py(), read_position(position)?);
        work(py, |budget| Ok(self.lend(|solver| question(solver, &position, budget))?))
    }
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (rule, misere, method, store, many_questions = false))]
    fn new(
        rule: &str,
        misere: bool,
        method: &str,
        store: Option<PathBuf>,
        many_questions: bool,
    ) -> Outcome<Self> {
        Ok(Self {
            rules: rules(rule, misere)?,
            method: method.parse()?,
            store,
            many_questions,
            idle: None.into(),
        })
    }

    fn winners(&self, py: Python<'_>, positions: Vec<Object>) -> Outcome<Vec<&'static str>> {
        let positions = positions.iter().map(read_position).collect::<Outcome<Vec<_>>>()?;
        let winners = work(py, |budget| Ok(self.lend(|solver| solver.winners(&positions, budget))?))?;
        Ok(winners.into_iter().map(Player::name).collect())
    }

    /// The solution, its moves to show, and its sentences.
    fn solve(&self, position: &Object) -> Outcome<(String, String, Vec<String>)> {
        self.ask(position, |solver, position, budget| {
            let solution = solver.solve(position, budget)?;
            let sentences = [solution.verdict()].iter().chain(&solution.reason()).map(said).collect();
            Ok((json(&solution), json(&solution.moves_to_show()), sentences))
        })
    }

    fn grundy(&self, position: &Object) -> Outcome<u64> {
        self.ask(position, babylon::Solver::grundy)
    }

    fn remoteness(&self, position: &Object) -> Outcome<u64> {
        self.ask(position, babylon::Solver::remoteness)
    }

    fn prove(&self, position: &Object) -> Outcome<Proof> {
        self.ask(position, babylon::Proof::find).map(Proof)
    }

    fn prove_smallest(&self, position: &Object, seed: &Object, patience: &Object) -> Outcome<Proof> {
        let (seed, patience) = (read_seed(seed)?, seconds("patience", patience)?);
        self.ask(position, |solver, position, budget| {
            babylon::Proof::smallest(solver, position, seed, patience, budget)
        })
        .map(Proof)
    }

    fn tree(&self, position: &Object, request: &TreeRequest) -> Outcome<Tree> {
        let (py, position) = (position.py(), read_position(position)?);
        request.grow(py, |options, budget| {
            self.lend(|solver| tree::Tree::babylon(solver, &position, options, budget))
        })
    }

    fn table(&self, py: Python<'_>, colours: &Object, tablets: &Object) -> Outcome<Vec<PlainStart>> {
        let grid = Grid::of(colours, tablets)?;
        work(py, |budget| self.lend(|solver| grid.table(solver, budget)))
    }

    /// The verdict, and its sentences.
    fn check(
        &self,
        claim: &Object,
        keep: Option<&Object>,
        colours: &Object,
        tablets: &Object,
        wrap: &Object,
    ) -> Outcome<(String, String)> {
        let (py, grid) = (claim.py(), Grid::of(colours, tablets)?);
        let (claim, keep) =
            (Statement::of(claim, wrap)?, keep.map(|keep| Statement::of(keep, wrap)).transpose()?);
        let keep = |counts: &[u64]| {
            Ok(grid.contains(counts) && keep.as_ref().map_or(Ok(true), |keep| keep.holds(counts))?)
        };
        work(py, |budget| {
            let verdict =
                self.lend(|solver| solver.check(&grid.starts, keep, |counts| claim.holds(counts), budget))?;
            Ok((json(&verdict), said(&verdict.describe())))
        })
    }
}

/// The starts in two of Python's ranges, which may have a step.
struct Grid {
    starts: Starts,
    colours: Span<u64>,
    tablets: Span<u64>,
}

impl Grid {
    fn of(colours: &Object, tablets: &Object) -> Outcome<Self> {
        let (colours, tablets) = (Span::of("colours", colours)?, Span::of("tablets", tablets)?);
        Ok(Self { starts: Starts::new(colours.ends(), tablets.ends())?, colours, tablets })
    }

    fn contains(&self, counts: &[u64]) -> bool {
        self.colours.contains(counts.len() as u64) && self.tablets.contains(counts.iter().sum())
    }

    fn table(&self, solver: &mut babylon::Solver, budget: &Budget) -> Outcome<Vec<PlainStart>> {
        let (most, refusal) = room(BYTES_A_ROW, budget);
        let mut table = Vec::new();
        let mut take = |starts: &[StartWinner]| -> Outcome<()> {
            table.extend(starts.iter().filter(|start| self.contains(&start.counts)).map(plain_start));
            if table.len() > most { Err(refusal().into()) } else { Ok(()) }
        };
        if self.tablets.step == 1 {
            solver.table(&self.starts, budget, take)?;
            return Ok(table);
        }
        // Sizes that the step leaves out are not solved. The largest is first, to be refused at once.
        let sizes = self.tablets.ends().rev().step_by(self.tablets.step);
        for size in sizes.take_while(|&size| size >= self.colours.first.max(1)) {
            solver.table(&Starts::new(self.colours.ends(), size..=size)?, budget, &mut take)?;
        }
        table.sort_by_key(|(counts, _)| counts.iter().sum::<u64>());
        Ok(table)
    }
}

/// Something that is true or false of a start.
enum Statement {
    Formula(Formula),
    Function(Callback),
}

impl Statement {
    fn of(statement: &Object, wrap: &Object) -> Outcome<Self> {
        match statement.cast::<PyString>() {
            Ok(formula) => guarded(|| Ok(Self::Formula(formula.to_string_lossy().parse()?))),
            Err(_) => Ok(Self::Function(Callback::conjecture(statement, wrap)?)),
        }
    }

    fn holds(&self, counts: &[u64]) -> Outcome<bool> {
        match self {
            Self::Formula(formula) => Ok(formula.holds_for(counts)?),
            // Any text or list is true in Python, which would pass for a claim that first always wins.
            Self::Function(function) => function.ask(counts.to_vec(), |answer| {
                let truth = if answer.is_instance_of::<PyString>() {
                    player("", answer).ok().map(|winner| winner == Player::First)
                } else {
                    answer.extract::<f64>().ok().filter(|number| !number.is_nan()).map(|number| number != 0.0)
                };
                truth.ok_or_else(|| bad_input(say::not_a_claim(quoted(answer))))
            }),
        }
    }
}
