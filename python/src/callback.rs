//! Calls a user's function, and blames its faults on the position that caused them.

use gagnant::{ErrorKind, Text};
use pyo3::exceptions::PyException;
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::arguments::{Object, shortened};
use crate::failure::{Failure, Outcome, report};
use crate::settings::said;
use crate::wording as say;

import_exception!(gagnant._errors, StrategyError);
import_exception!(gagnant._errors, ConjectureError);

pub(crate) struct Callback {
    function: Py<PyAny>,
    /// Makes the object that the function is given out of plain values.
    wrap: Py<PyAny>,
    name: String,
    exception: fn(String) -> PyErr,
}

impl Callback {
    pub(crate) fn strategy(function: &Object, wrap: &Object) -> Self {
        Self::new(function, wrap, StrategyError::new_err)
    }

    pub(crate) fn conjecture(function: &Object, wrap: &Object) -> Self {
        Self::new(function, wrap, ConjectureError::new_err)
    }

    fn new(function: &Object, wrap: &Object, exception: fn(String) -> PyErr) -> Self {
        let name =
            function.getattr("__name__").map_or_else(|_| function.get_type().name(), |name| name.str());
        Self {
            function: function.clone().unbind(),
            wrap: wrap.clone().unbind(),
            name: shortened(name),
            exception,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Asks about the object made from `plain`, and has `read` check the answer.
    pub(crate) fn ask<T>(
        &self,
        plain: impl for<'py> IntoPyObject<'py>,
        read: impl FnOnce(&Object) -> Outcome<T>,
    ) -> Outcome<T> {
        Python::attach(|py| {
            let subject = self.wrap.bind(py).call1((plain,))?;
            let shown = || shortened(subject.str());
            let (message, cause) = match self.function.bind(py).call1((&subject,)) {
                Ok(answer) if answer.is_none() => (say::no_answer(&self.name, shown()), None),
                Ok(answer) => match read(&answer) {
                    Err(Failure::Refused(fault)) if fault.kind() == ErrorKind::Input => {
                        (say::bad_answer(&self.name, shown(), report(&fault)), None)
                    }
                    outcome => return outcome,
                },
                // Ctrl-C and `sys.exit` are no faults of the function.
                Err(exit) if !exit.is_instance_of::<PyException>(py) => return Err(exit.into()),
                Err(cause) => (say::raised(&self.name, shown(), cause.to_string()), Some(cause)),
            };
            Err(self.blame(&subject, &message, cause))
        })
    }

    fn blame(&self, subject: &Object, message: &Text, cause: Option<PyErr>) -> Failure {
        let exception = (self.exception)(said(message));
        exception.set_cause(subject.py(), cause);
        exception.value(subject.py()).setattr("position", subject).err().unwrap_or(exception).into()
    }
}

/// The answers of a strategy in one audit, which a second audit must meet again. Without that, a
/// strategy that was only lucky would be said to win against every defence.
pub(crate) struct Answers<M> {
    given: Vec<M>,
    repeated: Option<usize>,
}

impl<M: Copy + PartialEq> Answers<M> {
    pub(crate) fn new() -> Self {
        Self { given: Vec::new(), repeated: None }
    }

    /// The same questions will now come again, in the same order.
    pub(crate) fn rewind(&mut self) {
        self.repeated = Some(0);
    }

    pub(crate) fn ask(
        &mut self,
        strategy: &Callback,
        plain: impl for<'py> IntoPyObject<'py> + Clone,
        read: impl FnOnce(&Object) -> Outcome<M>,
    ) -> Outcome<M> {
        let answer = strategy.ask(plain.clone(), read)?;
        match &mut self.repeated {
            None => self.given.push(answer),
            Some(repeated) if self.given.get(*repeated) == Some(&answer) => *repeated += 1,
            Some(_) => {
                return Python::attach(|py| {
                    let subject = strategy.wrap.bind(py).call1((plain,))?;
                    let message = say::changed_its_mind(&strategy.name, shortened(subject.str()));
                    Err(strategy.blame(&subject, &message, None))
                });
            }
        }
        Ok(answer)
    }
}
