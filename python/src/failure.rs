//! The library's errors and notes as Python's exceptions and warnings.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gagnant::{Error, ErrorKind, Text};
use pyo3::exceptions::{PyOSError, PyRuntimeError, PyValueError};
use pyo3::import_exception;
use pyo3::prelude::*;

use crate::settings::{lang, said};
use crate::wording as say;

import_exception!(gagnant._errors, LimitError);

/// The options that messages name, and how Python spells them. Longer ones come first.
const SPELLINGS: [(&str, &str); 32] = [
    ("--time-limit", "gagnant.configure(time_limit=…)"),
    ("--memory", "gagnant.configure(memory=…)"),
    ("--method search", "method='search'"),
    ("--method auto", "method='auto'"),
    ("--tablets", "tablets=…"),
    ("--colours", "colours=…"),
    ("--where", "where=…"),
    ("--start", "start=…"),
    ("--smallest", "smallest=True"),
    ("--strategy", "strategy=True"),
    ("--merged", "merged=True"),
    ("--stacks", "stacks=True"),
    ("--no-symmetry", "symmetry=False"),
    ("--no-winners", "winners=False"),
    ("--depth ", "depth="),
    ("--depth", "depth"),
    ("--format svg", ".svg()"),
    ("--format text or json", "print() or .json()"),
    ("--format text ou json", "print() ou .json()"),
    ("--count-first yes", "count_first=True"),
    ("--count-first no", "count_first=False"),
    ("--header yes", "header=True"),
    ("--header no", "header=False"),
    ("--decimal comma", "decimal='comma'"),
    ("--decimal point", "decimal='point'"),
    ("--decimal", "decimal=…"),
    ("--column all", "column='all'"),
    ("--column 2", "column=2"),
    ("--column", "column=…"),
    ("--sheet", "sheet=…"),
    ("“gagnant babylon prove”", "babylon.prove()"),
    ("«\u{a0}gagnant babylon prove\u{a0}»", "babylon.prove()"),
];

/// Whatever stops a call: the library's refusal, or an exception on Python's side.
pub(crate) enum Failure {
    Refused(Error),
    Raised(PyErr),
}

pub(crate) type Outcome<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<PyErr> for Failure {
    fn from(exception: PyErr) -> Self {
        Self::Raised(exception)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Raised(exception) => exception,
            Failure::Refused(error) => match error.kind() {
                ErrorKind::Limit | ErrorKind::Cancelled => LimitError::new_err(report(&error)),
                ErrorKind::File => PyOSError::new_err(report(&error)),
                _ => PyValueError::new_err(report(&error)),
            },
        }
    }
}

/// The terminal's message. Options are respelt only where no text of the user's is quoted.
pub(crate) fn report(error: &Error) -> String {
    let whole = error.render(lang());
    if error.kind() == ErrorKind::Limit {
        return respelt(whole);
    }
    let hint = error.hint().map_or_else(String::new, said);
    whole.strip_suffix(&hint).map_or_else(|| whole.clone(), |head| head.to_owned() + &respelt(hint.clone()))
}

/// What a reader passed over or assumed.
pub(crate) fn notes(notes: &[Text]) -> Vec<String> {
    notes.iter().map(said).map(respelt).collect()
}

fn respelt(text: String) -> String {
    SPELLINGS.iter().fold(text, |text, (option, keyword)| text.replace(option, keyword))
}

pub(crate) fn bad_input(message: Text) -> Failure {
    Error::input(message).into()
}

/// Turns a panic into an ordinary exception. PyO3's own would slip through `except Exception`.
pub(crate) fn guarded<T>(call: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let detail = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(PyRuntimeError::new_err(said(&say::bug(detail.unwrap_or_default()))).into())
    })
}
