//! Checks plain arguments, so that a wrong one gets a `ValueError` that names it.

use std::ops::RangeInclusive;
use std::time::Duration;

use gagnant::Player;
use pyo3::prelude::*;
use pyo3::types::{PyRange, PyString};

use crate::failure::{Outcome, bad_input};
use crate::wording as say;

pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// The characters of a value that a message quotes.
const MOST_QUOTED: usize = 120;

/// A value as Python shows it, cut short if it is long.
pub(crate) fn quoted(value: &Object) -> String {
    shortened(value.repr())
}

pub(crate) fn shortened(text: PyResult<Bound<'_, PyString>>) -> String {
    let text = text.as_ref().map_or("…".into(), |text| text.to_string_lossy());
    let cut = text.char_indices().nth(MOST_QUOTED);
    cut.map_or_else(|| text.to_string(), |(end, _)| format!("{}…", &text[..end]))
}

/// An integer of Python or NumPy.
pub(crate) fn integer(value: &Object) -> Option<i128> {
    value.extract::<i64>().map(i128::from).or_else(|_| value.extract::<u64>().map(i128::from)).ok()
}

pub(crate) fn at_least<T: TryFrom<i128>>(name: &str, least: i128, value: &Object) -> Outcome<T> {
    let number = integer(value).filter(|&number| number >= least).and_then(|number| number.try_into().ok());
    number.ok_or_else(|| {
        bad_input(if value.gt(u64::MAX).unwrap_or(false) {
            say::not_whole(name, least, u64::MAX.into(), quoted(value))
        } else {
            say::not_at_least(name, least, quoted(value))
        })
    })
}

/// `value` if it is a whole number from `least` up, for the package's own arguments.
#[pyfunction]
pub(crate) fn whole(name: &str, least: i64, value: &Object) -> Outcome<u64> {
    at_least(name, least.into(), value)
}

/// The text of a formula, where no function can stand for one.
pub(crate) fn formula(name: &str, value: &Object) -> Outcome<String> {
    value.extract().map_err(|_| bad_input(say::not_a_formula(name, quoted(value))))
}

pub(crate) fn read_seed(value: &Object) -> Outcome<u64> {
    at_least("seed", 0, value)
}

/// Infinity, or anything near it, is as good as a century.
pub(crate) fn seconds(name: &str, value: &Object) -> Outcome<Duration> {
    let seconds = value.extract::<f64>().ok().filter(|&seconds| seconds > 0.0);
    let duration = seconds.map(|seconds| Duration::from_secs_f64(seconds.min(u32::MAX.into())));
    duration.ok_or_else(|| bad_input(say::not_seconds(name, quoted(value))))
}

pub(crate) fn one_of<T: Copy>(name: &str, choices: &[(&str, T)], value: &Object) -> Outcome<T> {
    let word = value.extract::<&str>().unwrap_or_default().trim().to_lowercase();
    choices.iter().find(|(choice, _)| *choice == word).map(|&(_, meaning)| meaning).ok_or_else(|| {
        let names: Vec<String> = choices.iter().map(|(choice, _)| format!("'{choice}'")).collect();
        bad_input(say::not_among(name, &names.join(", "), quoted(value)))
    })
}

/// The one of the `choices` that `value` names, for the package's own arguments.
#[pyfunction]
pub(crate) fn choice(name: &str, choices: Vec<String>, value: &Object) -> Outcome<String> {
    let choices: Vec<_> = choices.iter().map(|choice| (choice.as_str(), choice)).collect();
    one_of(name, &choices, value).cloned()
}

pub(crate) fn player(name: &str, value: &Object) -> Outcome<Player> {
    let named = value.extract::<&str>().ok().and_then(Player::named);
    named.map_or_else(|| one_of(name, &[("first", Player::First), ("second", Player::Second)], value), Ok)
}

/// The numbers of a `range` that is not empty, of a list that is spaced like one, or one number alone.
#[derive(Clone, Copy)]
pub(crate) struct Span<T> {
    pub(crate) first: T,
    pub(crate) last: T,
    pub(crate) step: usize,
}

impl<T: TryFrom<i128>> Span<T> {
    pub(crate) fn of(name: &str, value: &Object) -> Outcome<Self> {
        let read = || {
            let [first, last, step] = if value.is_instance_of::<PyRange>() {
                [value.get_item(0), value.get_item(-1), value.getattr("step")]
                    .map(|part| integer(&part.ok()?))
            } else if let Some(number) = integer(value) {
                [number, number, 1].map(Some)
            } else {
                evenly_spaced(value)?.map(Some)
            };
            Some(Self {
                first: first?.try_into().ok()?,
                last: last?.try_into().ok()?,
                step: step?.try_into().ok()?,
            })
        };
        read().ok_or_else(|| bad_input(say::not_a_range(name, quoted(value))))
    }
}

/// The first, the last and the step of a list or an array.
fn evenly_spaced(value: &Object) -> Option<[i128; 3]> {
    value.len().ok()?;
    let numbers: Vec<i128> =
        value.try_iter().ok()?.map(|item| integer(&item.ok()?)).collect::<Option<_>>()?;
    let (&first, &last) = numbers.first().zip(numbers.last())?;
    let step = numbers.get(1).map_or(1, |second| second - first);
    (step > 0 && numbers.array_windows().all(|[one, next]| next - one == step)).then_some([first, last, step])
}

impl Span<u64> {
    pub(crate) fn ends(self) -> RangeInclusive<u64> {
        self.first..=self.last
    }

    pub(crate) fn contains(self, number: u64) -> bool {
        self.ends().contains(&number) && (number - self.first).is_multiple_of(self.step as u64)
    }
}
