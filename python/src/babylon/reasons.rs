//! Strategies given as properties, and explanations.

use gagnant::babylon::{self, Condition, Explanation, Formula, Game, Position, audit_property};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::game::BabylonGame;
use super::position::{PlainMove, plain_move, read_position};
use super::proof::Proof;
use super::solver::Solver;
use crate::arguments::{Object, at_least, player, quoted, read_seed};
use crate::callback::Callback;
use crate::failure::{Outcome, bad_input, guarded, notes};
use crate::settings::said;
use crate::wording as say;
use crate::work::{json, work};

/// Something that is true or false of a position.
enum Test {
    Formula(Formula),
    Function(Callback),
}

impl Test {
    fn of(test: &Object, wrap: &Object) -> Outcome<Self> {
        match test.cast::<PyString>() {
            Ok(formula) => guarded(|| Ok(Self::Formula(formula.to_string_lossy().parse()?))),
            Err(_) => Ok(Self::Function(Callback::strategy(test, wrap)?)),
        }
    }

    fn holds(&self, position: &Position) -> Outcome<bool> {
        match self {
            Self::Formula(formula) => Ok(formula.holds(position)?),
            // A move or a generator is true in Python, which would pass for a property of every position.
            Self::Function(function) => function.ask(position.to_string(), |answer| {
                let number = answer.extract::<f64>().ok().filter(|number| !number.is_nan());
                number
                    .map(|number| number != 0.0)
                    .ok_or_else(|| bad_input(say::not_true_or_false(quoted(answer))))
            }),
        }
    }
}

#[pyclass(frozen, module = "gagnant._core")]
pub(crate) struct Property {
    leave: Option<Test>,
    prefer: Vec<Test>,
}

impl Property {
    fn rank(&self, position: &Position) -> Outcome<Option<Vec<bool>>> {
        let allowed = self.leave.as_ref().map_or(Ok(true), |leave| leave.holds(position))?;
        allowed.then(|| self.prefer.iter().map(|wish| wish.holds(position)).collect()).transpose()
    }
}

/// The audit, its sentences, and the game that escapes or else the proof.
type Audited = (String, Vec<String>, Option<BabylonGame>, Option<Proof>);

#[pymethods]
impl Property {
    /// The property, and the notes on its formulas.
    #[staticmethod]
    fn of(leave: Option<&Object>, prefer: Vec<Object>, wrap: &Object) -> Outcome<(Self, Vec<String>)> {
        let leave = leave.map(|leave| Test::of(leave, wrap)).transpose()?;
        let prefer: Vec<Test> = prefer.iter().map(|wish| Test::of(wish, wrap)).collect::<Outcome<_>>()?;
        let noted = leave.iter().chain(&prefer).flat_map(|test| match test {
            Test::Formula(formula) => notes(formula.notes()),
            Test::Function(_) => Vec::new(),
        });
        let noted = noted.collect();
        Ok((Self { leave, prefer }, noted))
    }

    /// From the start of `game`; with no seat, for the winner.
    fn audit(&self, py: Python<'_>, game: &BabylonGame, seat: Option<&Object>) -> Outcome<Audited> {
        let (start, rules) = (game.0.start(), game.0.rules());
        let seat = seat.map(|seat| player("seat", seat)).transpose()?;
        work(py, |budget| {
            let seat = seat.map_or_else(|| babylon::Solver::new(rules).winner(start, budget), Ok)?;
            let audit = audit_property(start, rules, seat, budget, |position| self.rank(position))?;
            let mut escape = Game::new(start.clone(), rules);
            audit
                .escape
                .iter()
                .flat_map(|found| &found.moves)
                .try_for_each(|made| escape.play(made.played))?;
            let (escape, proof) =
                ((!audit.holds).then_some(BabylonGame(escape)), audit.proof().cloned().map(Proof));
            Ok((json(&audit), audit.sentences().iter().map(said).collect(), escape, proof))
        })
    }

    fn choose(&self, game: &BabylonGame, seed: &Object) -> Outcome<PlainMove> {
        let (py, seed) = (seed.py(), read_seed(seed)?);
        work(py, |budget| {
            Ok(plain_move(game.0.follow_ranks(seed, budget, |position| self.rank(position))?.played))
        })
    }
}

/// The explanation, and its sentences.
#[pyfunction]
pub(crate) fn explain(solver: &Solver, position: &Object, effort: &Object) -> Outcome<(String, Vec<String>)> {
    let (py, position) = (position.py(), read_position(position)?);
    let effort = at_least::<u64>("effort", 1, effort)?.try_into().unwrap_or(u32::MAX);
    work(py, |budget| {
        let explanation = solver.lend(|solver| Explanation::find(solver, &position, effort, budget))?;
        Ok((json(&explanation), explanation.sentences().iter().map(said).collect()))
    })
}

/// The words and the formula of each.
#[pyfunction]
pub(crate) fn conditions() -> Vec<(String, String)> {
    Condition::all().iter().map(|each| (said(&each.words), each.formula.to_string())).collect()
}
