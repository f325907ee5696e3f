//! Sets, kept as their items in rising order.

use std::cmp::Ordering;

use crate::formula::fault::{Fault, Outcome, Sort};
use crate::formula::syntax::Operator;
use crate::formula::value::{Cells, Kind, Memory, Value};

impl Memory {
    /// A set holds whole numbers, answers and tuples of those.
    pub(super) fn admit_to_set(&mut self, value: &Value) -> Outcome<()> {
        match value {
            Value::Small(_) | Value::Big(_) | Value::Float(_) | Value::Constant(_) => self.spend(1),
            Value::Items(Kind::Tuple, cells) => {
                self.enter()?;
                cells.range().try_for_each(|at| self.admit_to_set(&self.cells[at].clone()))?;
                self.leave();
                Ok(())
            }
            Value::Items(Kind::Shuffled, _) => Err(Fault::SetOrder),
            _ => Err(Fault::NotInSets(value.sort())),
        }
    }

    /// Ends the set that began when `mark` items were pending.
    pub(super) fn finish_set(&mut self, mark: usize) -> Outcome<Value> {
        (mark..self.pending.len()).try_for_each(|at| self.admit_to_set(&self.pending[at].clone()))?;
        self.sort(mark)?;
        let mut end = self.pending.len().min(mark + 1);
        for at in mark + 1..self.pending.len() {
            if self.relation(&self.pending[end - 1].clone(), &self.pending[at].clone())?.order.is_ne() {
                self.pending.swap(end, at);
                end += 1;
            }
        }
        self.pending.truncate(end);
        Ok(self.finish(Kind::Set, mark))
    }

    pub(super) fn on_sets(&mut self, operator: Operator, a: Cells, b: Cells) -> Outcome<Value> {
        let keeps: fn(Ordering) -> bool = match operator {
            Operator::Or => |_| true,
            Operator::And => Ordering::is_eq,
            Operator::Xor => Ordering::is_ne,
            Operator::Subtract => Ordering::is_lt,
            _ => return Err(Fault::Mismatch(Sort::Set, Sort::Set)),
        };
        let mark = self.pending.len();
        self.walk_sets(a, b, |memory, side, item| if keeps(side) { memory.push(item) } else { Ok(()) })?;
        Ok(self.finish(Kind::Set, mark))
    }
}
