//! Lists, tuples and ranges: their items, slices, sums and repetitions.

use num_traits::Signed;

use crate::formula::fault::{Fault, Outcome};
use crate::formula::syntax::{Comparison, Method, Operator};
use crate::formula::value::{Cells, Kind, Memory, Value};

/// A whole number that counts items.
pub(super) fn whole(value: &Value) -> Outcome<i64> {
    match value {
        Value::Small(number) => Ok(*number),
        Value::Big(_) => Err(Fault::TooMany),
        Value::Float(_) => Err(Fault::NotWhole),
        _ => Err(Fault::NotANumber(value.sort())),
    }
}

/// An index or the bound of a slice. One past every list is as good as another.
pub(super) fn position(value: &Value) -> Outcome<i64> {
    const FAR: i64 = 1 << 40;
    match value {
        Value::Big(big) => Ok(if big.is_negative() { -FAR } else { FAR }),
        _ => Ok(whole(value)?.clamp(-FAR, FAR)),
    }
}

/// The items of a value in which each has a known place.
pub(super) fn ordered(value: &Value) -> Outcome<(Kind, Cells)> {
    match *value {
        Value::Items(Kind::Set | Kind::Shuffled, _) => Err(Fault::SetOrder),
        Value::Items(kind, cells) => Ok((kind, cells)),
        _ => Err(Fault::NotAList(value.sort())),
    }
}

/// The numbers from `start`, by `step`, that come before `stop`.
fn stepping(start: i64, stop: i64, step: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(start), move |at| at.checked_add(step))
        .take_while(move |&at| if step > 0 { at < stop } else { at > stop })
}

impl Memory {
    /// Negative indices count from the end.
    pub(super) fn item(&self, whole: &Value, index: i64) -> Outcome<Value> {
        let items = &self.cells[ordered(whole)?.1.range()];
        let index = if index < 0 { index + items.len() as i64 } else { index };
        let item = usize::try_from(index).ok().and_then(|index| items.get(index));
        item.cloned().ok_or(Fault::NoSuchIndex(items.len() as u32))
    }

    pub(super) fn slice(&mut self, whole: &Value, [start, stop, step]: [Option<i64>; 3]) -> Outcome<Value> {
        let (kind, cells) = ordered(whole)?;
        let (first, length, step) = (cells.range().start, cells.len() as i64, step.unwrap_or(1));
        let (from, to) = match step {
            0 => return Err(Fault::ZeroStep),
            1.. => (0, length),
            _ => (length - 1, -1),
        };
        let within =
            |bound: i64| if bound < 0 { bound + length } else { bound }.clamp(from.min(to), from.max(to));
        let (start, stop) = (start.map_or(from, within), stop.map_or(to, within));
        if step == 1 {
            return Ok(Value::Items(
                kind,
                Cells::of(first + start as usize..first + stop.max(start) as usize),
            ));
        }
        self.copy(kind, stepping(start, stop, step).map(|at| first + at as usize))
    }

    fn copy(&mut self, kind: Kind, places: impl Iterator<Item = usize>) -> Outcome<Value> {
        let start = self.cells.len();
        for at in places {
            self.reserve(1)?;
            self.cells.push(self.cells[at].clone());
        }
        Ok(Value::Items(kind, Cells::of(start..self.cells.len())))
    }

    pub(super) fn range(&mut self, [start, stop, step]: [i64; 3]) -> Outcome<Value> {
        if step == 0 {
            return Err(Fault::ZeroStep);
        }
        let first = self.cells.len();
        self.list(stepping(start, stop, step))?;
        Ok(Value::Items(Kind::Range, Cells::of(first..self.cells.len())))
    }

    pub(super) fn on_sequences(&mut self, operator: Operator, a: &Value, b: &Value) -> Outcome<Value> {
        match (operator, a, b) {
            (_, Value::Items(Kind::Shuffled, _), _) | (_, _, Value::Items(Kind::Shuffled, _)) => {
                Err(Fault::SetOrder)
            }
            (Operator::Add, &Value::Items(kind @ (Kind::List | Kind::Tuple), a), &Value::Items(other, b))
                if kind == other =>
            {
                self.copy(kind, a.range().chain(b.range()))
            }
            (Operator::Multiply, &Value::Items(kind @ (Kind::List | Kind::Tuple), cells), times)
            | (Operator::Multiply, times, &Value::Items(kind @ (Kind::List | Kind::Tuple), cells)) => {
                let times = usize::try_from(whole(times)?.max(0)).unwrap_or(usize::MAX);
                self.copy(kind, cells.range().cycle().take(cells.len().saturating_mul(times)))
            }
            _ => Err(Fault::Mismatch(a.sort(), b.sort())),
        }
    }

    pub(super) fn method(&mut self, method: Method, whole: &Value, wanted: &Value) -> Outcome<Value> {
        let cells = match (method, whole) {
            (Method::Count, &Value::Items(Kind::Shuffled, cells)) => cells,
            (_, Value::Items(Kind::Set, _)) => return Err(Fault::NotAList(whole.sort())),
            _ => ordered(whole)?.1,
        };
        self.spend(cells.len())?;
        let mut count = 0_usize;
        for (index, at) in cells.range().enumerate() {
            if self.holds(Comparison::Equal, &self.cells[at].clone(), wanted)? {
                if method == Method::Index {
                    return Ok(index.into());
                }
                count += 1;
            }
        }
        if method == Method::Index { Err(Fault::NoSuchItem) } else { Ok(count.into()) }
    }
}
