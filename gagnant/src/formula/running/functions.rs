//! The functions. The reader has checked how many values each is given.

use super::evaluation::{Cursor, Evaluation, Frame, Lazy, OpenLoop};
use super::sequences::{ordered, whole};
use crate::formula::fault::{Fault, Outcome, Sort};
use crate::formula::syntax::{Comparison, Function, Node, Operator};
use crate::formula::value::{Kind, Value};

impl<'a> Evaluation<'a> {
    #[inline(never)]
    pub(super) fn call(
        &mut self,
        function: Function,
        values: &'a [Node],
        keyword: Option<&'a Node>,
        frame: Frame,
    ) -> Outcome<Value> {
        // A call takes about twice the stack of any other expression.
        self.memory.enter()?;
        let second = values.get(1).or(keyword);
        let value = match function {
            Function::Len | Function::Abs | Function::Popcount | Function::Reversed => {
                self.value(&values[0], frame).and_then(|value| self.of_one(function, value))
            }
            Function::All => self.finds(false, &values[0], frame).map(|found| (!found).into()),
            Function::Any => self.finds(true, &values[0], frame).map(Value::from),
            Function::Sum => self.sum(&values[0], second, frame),
            Function::Min | Function::Max if values.len() > 1 => self.best_of(function, values, frame),
            Function::Min
            | Function::Max
            | Function::Sorted
            | Function::Set
            | Function::List
            | Function::Tuple => self.of_all(function, values.first(), keyword, frame),
            Function::Range => self.range(values, frame),
            Function::Zip => self.zip(values, frame),
            Function::Enumerate => self.enumerate(&values[0], second, frame),
        };
        self.memory.leave();
        value
    }

    fn of_one(&mut self, function: Function, value: Value) -> Outcome<Value> {
        match (function, &value) {
            (Function::Abs, _) => self.memory.abs(value),
            (Function::Popcount, _) => self.memory.popcount(&value),
            (Function::Reversed, _) => self.new_lazy(Lazy::Reversed(Cursor::Backward(ordered(&value)?.1))),
            (_, Value::Items(_, cells)) => Ok(cells.len().into()),
            _ => Err(Fault::NotAList(value.sort())),
        }
    }

    /// Whether some item has this truth.
    fn finds(&mut self, truth: bool, items: &'a Node, frame: Frame) -> Outcome<bool> {
        let mut source = self.source(items, frame)?;
        while let Some(item) = self.pull(&mut source)? {
            if item.is_true() == truth {
                return self.close(&mut source).map(|_| true);
            }
        }
        Ok(false)
    }

    fn optional(&mut self, node: Option<&'a Node>, frame: Frame) -> Outcome<Option<Value>> {
        node.map(|node| self.value(node, frame)).transpose()
    }

    /// Floats are refused: versions of Python round their sum differently.
    #[inline(never)]
    fn sum(&mut self, items: &'a Node, start: Option<&'a Node>, frame: Frame) -> Outcome<Value> {
        let mut source = self.source(items, frame)?;
        let mut total = self.optional(start, frame)?.unwrap_or(Value::Small(0));
        while let Some(item) = self.pull(&mut source)? {
            total = self.apply(Operator::Add, &total, &item)?;
            if let Value::Float(_) = total {
                return Err(Fault::FloatInList);
            }
        }
        if self.close(&mut source)? && total.sort() != Sort::Number {
            Err(Fault::SetOrder)
        } else {
            Ok(total)
        }
    }

    /// Python computes every value before it compares any, which only changes the fault that it meets.
    #[inline(never)]
    fn best_of(&mut self, function: Function, values: &'a [Node], frame: Frame) -> Outcome<Value> {
        let mut best = self.value(&values[0], frame)?;
        for value in &values[1..] {
            let value = self.value(value, frame)?;
            best = self.better(function, best, value)?;
        }
        Ok(best)
    }

    fn better(&mut self, function: Function, best: Value, other: Value) -> Outcome<Value> {
        let beats = if function == Function::Min { Comparison::Less } else { Comparison::Greater };
        Ok(if self.memory.holds(beats, &other, &best)? { other } else { best })
    }

    /// The functions that gather every item first.
    #[inline(never)]
    fn of_all(
        &mut self,
        function: Function,
        items: Option<&'a Node>,
        keyword: Option<&'a Node>,
        frame: Frame,
    ) -> Outcome<Value> {
        let mark = self.memory.pending.len();
        let Some(items) = items else { return self.of_gathered(function, mark, false, None) };
        let mut source = self.source(items, frame)?;
        let keyword = self.optional(keyword, frame)?;
        while let Some(item) = self.pull(&mut source)? {
            self.memory.push(item)?;
        }
        let unordered = self.close(&mut source)? && self.memory.pending.len() > mark + 1;
        self.of_gathered(function, mark, unordered, keyword)
    }

    #[inline(never)]
    fn of_gathered(
        &mut self,
        function: Function,
        mark: usize,
        unordered: bool,
        keyword: Option<Value>,
    ) -> Outcome<Value> {
        match function {
            Function::Set => self.memory.finish_set(mark),
            Function::List | Function::Tuple if unordered => Ok(self.memory.finish(Kind::Shuffled, mark)),
            Function::List => Ok(self.memory.finish(Kind::List, mark)),
            Function::Tuple => Ok(self.memory.finish(Kind::Tuple, mark)),
            Function::Sorted => {
                self.memory.sort_as_python(mark)?;
                if keyword.as_ref().map_or(Ok(0), whole).and_then(flag)? {
                    self.memory.pending[mark..].reverse();
                }
                Ok(self.memory.finish(Kind::List, mark))
            }
            _ => {
                if unordered {
                    // Items that can be sorted have the same extremes in every order.
                    self.memory.sort_as_python(mark)?;
                }
                let Some(mut best) = self.memory.pending.get(mark).cloned() else {
                    return keyword.ok_or(Fault::Empty);
                };
                for at in mark + 1..self.memory.pending.len() {
                    best = self.better(function, best, self.memory.pending[at].clone())?;
                }
                self.memory.pending.truncate(mark);
                Ok(best)
            }
        }
    }

    #[inline(never)]
    fn range(&mut self, values: &'a [Node], frame: Frame) -> Outcome<Value> {
        let mut bounds = [0, 0, 1];
        for (bound, value) in bounds[usize::from(values.len() == 1)..].iter_mut().zip(values) {
            *bound = whole(&self.value(value, frame)?)?;
        }
        self.memory.range(bounds)
    }

    #[inline(never)]
    fn zip(&mut self, values: &'a [Node], frame: Frame) -> Outcome<Value> {
        self.memory.reserve(2 * values.len())?;
        let first = self.loops.len();
        self.loops.resize(first + values.len(), OpenLoop { cursor: Cursor::Lazy(0), outer_fence: None });
        for (at, value) in (first..).zip(values) {
            self.loops[at].cursor = Self::cursor(&self.value(value, frame)?)?;
        }
        self.new_lazy(Lazy::Zip(first, first + values.len()))
    }

    #[inline(never)]
    fn enumerate(&mut self, items: &'a Node, start: Option<&'a Node>, frame: Frame) -> Outcome<Value> {
        let cursor = Self::cursor(&self.value(items, frame)?)?;
        let start = self.optional(start, frame)?.as_ref().map_or(Ok(0), whole)?;
        self.new_lazy(Lazy::Enumerate(cursor, start.into()))
    }
}

/// Some versions of Python read `reverse` as a 32-bit number.
fn flag(number: i64) -> Outcome<bool> {
    i32::try_from(number).map(|number| number != 0).map_err(|_| Fault::TooMany)
}
