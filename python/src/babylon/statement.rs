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
    /// With the reader of its answers.
    Function(Callback, fn(&Object) -> Outcome<bool>),
}

/// Its notes become warnings.
fn read_formula(text: &Bound<'_, PyString>) -> Outcome<Formula> {
    let formula: Formula = guarded(|| Ok(text.to_string_lossy().parse()?))?;
    formula.notes().iter().try_for_each(|note| warn(text.py(), note.clone()))?;
    Ok(formula)
}

impl Statement {
    /// A conjecture, or a condition on its cases.
    pub(super) fn of(statement: &Object, wrap: &Object) -> Outcome<Self> {
        Self::formula_or(statement, || Ok(Self::Function(Callback::conjecture(statement, wrap)?, claim)))
    }

    /// A part of a strategy.
    pub(super) fn of_property(statement: &Object, wrap: &Object) -> Outcome<Self> {
        let read =
            |answer: &Object| truth(answer).ok_or_else(|| bad_input(say::not_true_or_false(quoted(answer))));
        Self::formula_or(statement, || Ok(Self::Function(Callback::strategy(statement, wrap)?, read)))
    }

    fn formula_or(statement: &Object, function: impl FnOnce() -> Outcome<Self>) -> Outcome<Self> {
        statement.cast().map_or_else(|_| function(), |formula| read_formula(formula).map(Self::Formula))
    }

    pub(super) fn holds(&self, case: Case) -> Outcome<bool> {
        match (self, case) {
            (Self::Formula(formula), _) => Ok(case.satisfies(formula)?),
            (Self::Function(function, read), Case::Start(counts)) => function.ask(counts.to_vec(), read),
            (Self::Function(function, read), Case::Position(position)) => {
                function.ask(position.to_string(), read)
            }
        }
    }
}

/// Only a number will do: any text, list or generator is true in Python, whatever it holds.
fn truth(answer: &Object) -> Option<bool> {
    answer.extract::<f64>().ok().filter(|number| !number.is_nan()).map(|number| number != 0.0)
}

fn claim(answer: &Object) -> Outcome<bool> {
    let named = || player("", answer).ok().map(|winner| winner == Player::First);
    truth(answer).or_else(named).ok_or_else(|| bad_input(say::not_a_claim(quoted(answer))))
}

#[pyfunction]
pub(crate) fn satisfies(position: &Object, formula: &Bound<'_, PyString>) -> Outcome<bool> {
    let (position, formula) = (read_position(position)?, read_formula(formula)?);
    guarded(|| Ok(formula.holds(&position)?))
}
