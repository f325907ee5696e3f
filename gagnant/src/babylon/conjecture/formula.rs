//! A formula about starts, and its value.

use std::fmt;
use std::str::FromStr;

use num_traits::ToPrimitive;

use super::number::{Calculator, Fault, MOST_BITS, Number};
use super::syntax::{Expression, Span, parse};
use crate::wording::fragments::Grouped;
use crate::wording::{formulas as say, solving};
use crate::{Error, Result};

/// The longest formula, in bytes.
const MOST_LENGTH: usize = 100_000;

/// A statement about a start, which means exactly what it would in Python.
///
/// It is made of whole numbers, `+ - * // % **`, `& | ^ << >>`, comparisons, `and or not`,
/// `min max abs popcount`, and the names `tablets`, `colours`, `counts[i]`, `least` and `most`.
///
/// ```
/// use gagnant::babylon::Formula;
///
/// let formula: Formula = "tablets % 2 == 1 or least < 3".parse()?;
/// assert!(formula.holds_for(&[6, 2])?);
/// assert!(!formula.holds_for(&[5, 3])?);
/// # Ok::<(), gagnant::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Formula {
    source: String,
    expression: Expression,
}

impl FromStr for Formula {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self> {
        if source.len() > MOST_LENGTH {
            return Err(Error::limit(say::too_long_to_read(Grouped(MOST_LENGTH))));
        }
        Ok(Self { source: source.to_owned(), expression: parse(source)? })
    }
}

/// The formula as it was typed, on one line.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.source.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl Formula {
    /// Whether it is true of the start with these tablets of each colour, most first. Where
    /// Python would raise an exception, the error names the start and points at the operation.
    pub fn holds_for(&self, counts: &[u64]) -> Result<bool> {
        let mut evaluation = Evaluation { counts, calculator: Calculator::default() };
        evaluation.value(&self.expression).map(|value| value.is_true()).map_err(|(fault, span)| {
            let start = solving::start(counts);
            let input = |message, hint| Error::input(say::at_start(&start, message)).with_hint(hint);
            let limit =
                |message| Error::limit(say::at_start(&start, message)).with_hint(say::smaller_numbers());
            let error = match fault {
                Fault::DivisionByZero => input(say::division_by_zero(), say::guard_it()),
                Fault::NegativeShift => input(say::negative_shift(), say::guard_it()),
                Fault::NoSuchCount => {
                    input(say::no_such_count(counts.len().saturating_sub(1)), say::guard_it())
                }
                Fault::NotWhole => input(say::not_whole(), say::negative_powers()),
                Fault::NotReal => input(say::not_real(), say::negative_powers()),
                Fault::FloatOverflow => input(say::float_overflow(), say::negative_powers()),
                Fault::TooLarge => limit(say::too_large(Grouped(MOST_BITS))),
                Fault::TooLong => limit(say::too_much_work()),
            };
            error.at(&self.source, span)
        })
    }
}

struct Evaluation<'a> {
    counts: &'a [u64],
    calculator: Calculator,
}

impl Evaluation<'_> {
    fn value(&mut self, expression: &Expression) -> std::result::Result<Number, (Fault, Span)> {
        let counts = self.counts.iter().copied();
        Ok(match expression {
            Expression::Number(number) => Number::Whole(number.clone()),
            Expression::Tablets => Number::whole(counts.map(u128::from).sum::<u128>()),
            Expression::Colours => Number::whole(counts.len()),
            Expression::Least => Number::whole(counts.min().unwrap_or(0)),
            Expression::Most => Number::whole(counts.max().unwrap_or(0)),
            Expression::Count(index, span) => {
                let index = self.value(index)?;
                Number::whole(self.count(&index).map_err(|fault| (fault, span.clone()))?)
            }
            Expression::Negative(operand) => self.value(operand)?.negated(),
            Expression::Not(operand) => Number::whole(!self.value(operand)?.is_true()),
            Expression::Abs(operand) => self.value(operand)?.abs(),
            Expression::Popcount(operand, span) => {
                let operand = self.value(operand)?;
                Number::whole(
                    operand.as_whole().map_err(|fault| (fault, span.clone()))?.magnitude().count_ones(),
                )
            }
            Expression::Extreme(beats, operands) => {
                let mut best = self.value(&operands[0])?;
                for operand in &operands[1..] {
                    let value = self.value(operand)?;
                    if beats.holds(&value, &best) {
                        best = value;
                    }
                }
                best
            }
            Expression::Arithmetic(first, rest) => {
                let mut left = self.value(first)?;
                for (operator, span, operand) in rest {
                    let right = self.value(operand)?;
                    left = self
                        .calculator
                        .apply(*operator, &left, &right)
                        .map_err(|fault| (fault, span.clone()))?;
                }
                left
            }
            Expression::Comparisons(first, rest) => {
                let mut left = self.value(first)?;
                for (comparison, _, operand) in rest {
                    let right = self.value(operand)?;
                    if !comparison.holds(&left, &right) {
                        return Ok(Number::whole(false));
                    }
                    left = right;
                }
                Number::whole(true)
            }
            Expression::FirstThatIs(truth, operands) => {
                let mut value = self.value(&operands[0])?;
                for operand in &operands[1..] {
                    if value.is_true() != *truth {
                        value = self.value(operand)?;
                    }
                }
                value
            }
        })
    }

    /// Negative indices count from the end.
    fn count(&self, index: &Number) -> std::result::Result<u64, Fault> {
        let index = index.as_whole()?.to_isize().ok_or(Fault::NoSuchCount)?;
        let from = if index < 0 { self.counts.len() } else { 0 };
        from.checked_add_signed(index)
            .and_then(|index| self.counts.get(index).copied())
            .ok_or(Fault::NoSuchCount)
    }
}
