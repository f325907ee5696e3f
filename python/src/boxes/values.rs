//! The values of a row from a list or an array. NumPy is recognised by its methods, never imported.

use gagnant::Error;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyFrozenSet, PyMapping, PySet, PyString};

use crate::arguments::{Object, quoted};
use crate::failure::{Outcome, bad_input};
use crate::settings::budget;
use crate::wording as say;
use crate::work::room;

/// A value, and the copy that is made of it on the way.
const BYTES_A_BOX: u64 = 16;
const BETWEEN_LOOKS_FOR_SIGNALS: usize = 1 << 16;

pub(super) fn read_values(source: &Object) -> Outcome<Vec<i64>> {
    let refusal = || bad_input(say::not_a_row(quoted(source)));
    let unordered = source.is_instance_of::<PySet>()
        || source.is_instance_of::<PyFrozenSet>()
        || source.cast::<PyMapping>().is_ok();
    let binary = source.is_instance_of::<PyBytes>() || source.is_instance_of::<PyByteArray>();
    if unordered || binary || source.getattr("ndim").is_ok_and(|dimensions| dimensions.ne(1).unwrap_or(true))
    {
        return Err(refusal());
    }
    let (most, too_many) = room(BYTES_A_BOX, &budget());
    if source.len().is_ok_and(|length| length > most) {
        return Err(too_many().into());
    }
    if let Some(values) = of_integer_array(source) {
        return Ok(values);
    }
    let mut values = Vec::new();
    for item in source.try_iter().map_err(|_| refusal())? {
        if values.len() == most {
            return Err(too_many().into());
        }
        if values.len().is_multiple_of(BETWEEN_LOOKS_FOR_SIGNALS) {
            source.py().check_signals()?;
        }
        values.push(read_value(&item?, values.len() + 1)?);
    }
    Ok(values)
}

/// Copies a plain array in one go, whatever its strides and byte order. Masked arrays, and types
/// that may not fit such as `uint64`, are left to be read one value at a time.
fn of_integer_array(source: &Object) -> Option<Vec<i64>> {
    if source.get_type().fully_qualified_name().ok()? != "numpy.ndarray" {
        return None;
    }
    let (order, casting, subclasses, copy) = ("C", "safe", false, false);
    let wide = source.call_method1("astype", ("int64", order, casting, subclasses, copy)).ok()?;
    let bytes = wide.call_method0("tobytes").ok()?;
    let (values, _) = bytes.cast::<PyBytes>().ok()?.as_bytes().as_chunks();
    Some(values.iter().copied().map(i64::from_ne_bytes).collect())
}

/// An integer, its digits as `input().split()` gives them, or another number that is exactly whole.
fn read_value(item: &Object, place: usize) -> Outcome<i64> {
    let refusal = || bad_input(say::not_a_value(place, quoted(item)));
    if let Ok(value) = item.extract() {
        return Ok(value);
    }
    if let Ok(digits) = item.cast::<PyString>() {
        return digits.to_string_lossy().trim().parse().map_err(|_| refusal());
    }
    let whole =
        item.hasattr("as_integer_ratio")?.then(|| item.call_method0("as_integer_ratio").ok()).flatten();
    let value = match whole.and_then(|ratio| ratio.extract::<(i64, i64)>().ok()) {
        Some((value, 1)) => value,
        Some(_) => {
            return Err(Error::input(say::not_a_value(place, quoted(item)))
                .with_hint(gagnant::internal::give_cents())
                .into());
        }
        None => return Err(refusal()),
    };
    // Past its last exact integer, a float stands for several, and no longer knows its neighbour.
    let next = item.add(value.signum())?.call_method0("as_integer_ratio").and_then(|ratio| ratio.extract());
    if next.ok() != Some((i128::from(value) + i128::from(value.signum()), 1)) {
        return Err(bad_input(say::inexact_value(place, quoted(item))));
    }
    Ok(value)
}
