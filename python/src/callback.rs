//! Calls a user's function, and blames its faults on the position that caused them.

use gagnant::{ErrorKind, Text};
use pyo3::exceptions::PyException;
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::arguments::{Object, quoted, shortened};
use crate::failure::{Failure, Outcome, bad_input, report};
use crate::settings::said;
use crate::wording as say;

import_exception!(gagnant._faults, StrategyError);
import_exception!(gagnant._faults, ConjectureError);

pub(crate) struct Callback {
    function: Py<PyAny>,
    /// Makes the object that the function is given out of plain values.
    wrap: Py<PyAny>,
    name: String,
    exception: fn(String) -> PyErr,
}

impl Callback {
    pub(crate) fn strategy(function: &Object, wrap: &Object) -> Outcome<Self> {
        Self::new(function, wrap, StrategyError::new_err)
    }

    pub(crate) fn conjecture(function: &Object, wrap: &Object) -> Outcome<Self> {
        Self::new(function, wrap, ConjectureError::new_err)
    }

    fn new(function: &Object, wrap: &Object, exception: fn(String) -> PyErr) -> Outcome<Self> {
        if !function.is_callable() {
            return Err(bad_input(say::not_a_function(quoted(function))));
        }
        let name =
            function.getattr("__name__").map_or_else(|_| function.get_type().name(), |name| name.str());
        Ok(Self {
            function: function.clone().unbind(),
            wrap: wrap.clone().unbind(),
            name: shortened(name),
            exception,
        })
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

    /// The refusal of a strategy that gave two answers about the object made from `plain`.
    pub(crate) fn changed_its_mind(&self, plain: impl for<'py> IntoPyObject<'py>) -> Failure {
        Python::attach(|py| match self.wrap.bind(py).call1((plain,)) {
            Ok(subject) => {
                self.blame(&subject, &say::changed_its_mind(&self.name, shortened(subject.str())), None)
            }
            Err(exception) => exception.into(),
        })
    }

    fn blame(&self, subject: &Object, message: &Text, cause: Option<PyErr>) -> Failure {
        let exception = (self.exception)(said(message));
        exception.set_cause(subject.py(), cause);
        exception.value(subject.py()).setattr("position", subject).err().unwrap_or(exception).into()
    }
}
