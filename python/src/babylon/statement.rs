//! What is true or false of a start or a position: a formula, or a user's function.

use gagnant::Player;
use gagnant::babylon::{Case, Formula};
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::position::read_position;
use crate::arguments::{Object, player, quoted};
use crate::callback::Callback;
use crate::failure::{Outcome, bad_input, guarded};
use crate::wording as say;
use crate::work::warn;

pub(super) enum Statement {
    Formula(Formula),
    Function(Callback),
}

/// Its notes become warnings.
fn read_formula(text: &Bound<'_, PyString>) -> Outcome<Formula> {
    let formula: Formula = guarded(|| Ok(text.to_string_lossy().parse()?))?;
    formula.notes().iter().try_for_each(|note| warn(text.py(), note.clone()))?;
    Ok(formula)
}

impl Statement {
    pub(super) fn of(statement: &Object, wrap: &Object) -> Outcome<Self> {
        match statement.cast::<PyString>() {
            Ok(formula) => read_formula(formula).map(Self::Formula),
            Err(_) => Callback::conjecture(statement, wrap).map(Self::Function),
        }
    }

    pub(super) fn holds(&self, case: Case) -> Outcome<bool> {
        match (self, case) {
            (Self::Formula(formula), _) => Ok(case.satisfies(formula)?),
            (Self::Function(function), Case::Start(counts)) => function.ask(counts.to_vec(), truth),
            (Self::Function(function), Case::Position(position)) => function.ask(position.to_string(), truth),
        }
    }
}

/// Any text or list is true in Python, which would pass for a claim that first always wins.
fn truth(answer: &Object) -> Outcome<bool> {
    let truth = if answer.is_instance_of::<PyString>() {
        player("", answer).ok().map(|winner| winner == Player::First)
    } else {
        answer.extract::<f64>().ok().filter(|number| !number.is_nan()).map(|number| number != 0.0)
    };
    truth.ok_or_else(|| bad_input(say::not_a_claim(quoted(answer))))
}

#[pyfunction]
pub(crate) fn satisfies(position: &Object, formula: &Bound<'_, PyString>) -> Outcome<bool> {
    let (position, formula) = (read_position(position)?, read_formula(formula)?);
    guarded(|| Ok(formula.holds(&position)?))
}
