//! Python's comparisons, and sorting.

use std::cmp::Ordering;

use super::number::order_of_numbers;
use crate::formula::fault::{Fault, Outcome, Sort};
use crate::formula::syntax::Comparison;
use crate::formula::value::{Cells, Kind, Memory, Value};

/// How two values stand. Among those that a set may hold, `order` is total.
#[derive(Clone, Copy)]
pub(super) struct Relation {
    pub(super) order: Ordering,
    nature: Nature,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Nature {
    Ordered,
    /// The order is that of two sets, one inside the other.
    Inclusion,
    /// Unequal, and neither is the less: two other sets, or a float that is not a number.
    Apart,
    /// Python says whether they are equal, and refuses to order them.
    Clash(Sort, Sort),
}

const APART: Relation = Relation { order: Ordering::Less, nature: Nature::Apart };

impl Memory {
    #[inline]
    pub(super) fn holds(&mut self, comparison: Comparison, a: &Value, b: &Value) -> Outcome<bool> {
        let Relation { order, nature } = self.relation(a, b)?;
        Ok(match (comparison, nature) {
            (Comparison::Equal, _) => order.is_eq(),
            (Comparison::Unequal, _) => order.is_ne(),
            (_, Nature::Clash(a, b)) => return Err(Fault::Mismatch(a, b)),
            (_, Nature::Apart) => false,
            (Comparison::Less, _) => order.is_lt(),
            (Comparison::AtMost, _) => order.is_le(),
            (Comparison::Greater, _) => order.is_gt(),
            (Comparison::AtLeast, _) => order.is_ge(),
            (Comparison::In | Comparison::NotIn, _) => unreachable!("these read items"),
        })
    }

    #[inline]
    pub(super) fn relation(&mut self, a: &Value, b: &Value) -> Outcome<Relation> {
        match (a, b) {
            (Value::Small(a), Value::Small(b)) => Ok(Relation { order: a.cmp(b), nature: Nature::Ordered }),
            _ => self.relation_of_any(a, b),
        }
    }

    fn relation_of_any(&mut self, a: &Value, b: &Value) -> Outcome<Relation> {
        let clash = |order| Relation { order, nature: Nature::Clash(a.sort(), b.sort()) };
        self.enter()?;
        let relation = match (a, b) {
            (Value::Items(Kind::Shuffled, _), _) | (_, Value::Items(Kind::Shuffled, _)) => {
                return Err(Fault::SetOrder);
            }
            _ if a.sort() != b.sort() => clash(a.sort().cmp(&b.sort())),
            (&Value::Items(Kind::Set, a), &Value::Items(_, b)) => self.inclusion(a, b)?,
            (&Value::Items(Kind::Range, a), &Value::Items(_, b)) => clash(self.first_difference(a, b)?.order),
            (&Value::Items(_, a), &Value::Items(_, b)) => self.first_difference(a, b)?,
            (Value::Constant(a), Value::Constant(b)) | (Value::Lazy(a), Value::Lazy(b)) => clash(a.cmp(b)),
            _ => {
                self.spend(a.weight().min(b.weight()) / 8)?;
                order_of_numbers(a, b).map_or(APART, |order| Relation { order, nature: Nature::Ordered })
            }
        };
        self.leave();
        Ok(relation)
    }

    fn first_difference(&mut self, a: Cells, b: Cells) -> Outcome<Relation> {
        for (i, j) in a.range().zip(b.range()) {
            self.spend(1)?;
            let relation = self.relation(&self.cells[i].clone(), &self.cells[j].clone())?;
            if relation.order.is_ne() {
                return Ok(relation);
            }
        }
        Ok(Relation { order: a.len().cmp(&b.len()), nature: Nature::Ordered })
    }

    fn inclusion(&mut self, a: Cells, b: Cells) -> Outcome<Relation> {
        let mut shared = 0;
        self.walk_sets(a, b, |_, side, _| {
            shared += usize::from(side.is_eq());
            Ok(())
        })?;
        let nested = shared == a.len().min(b.len());
        Ok(if nested { Relation { order: a.len().cmp(&b.len()), nature: Nature::Inclusion } } else { APART })
    }

    /// Visits the items of two sets in rising order: `Less` is in `a` alone, `Greater` in `b` alone.
    pub(super) fn walk_sets(
        &mut self,
        a: Cells,
        b: Cells,
        mut visit: impl FnMut(&mut Self, Ordering, Value) -> Outcome<()>,
    ) -> Outcome<()> {
        self.spend(a.len() + b.len())?;
        let (mut a, mut b) = (a.range(), b.range());
        loop {
            let side = match (a.is_empty(), b.is_empty()) {
                (true, true) => return Ok(()),
                (false, true) => Ordering::Less,
                (true, false) => Ordering::Greater,
                _ => self.relation(&self.cells[a.start].clone(), &self.cells[b.start].clone())?.order,
            };
            let item = self.cells[if side.is_gt() { b.start } else { a.start }].clone();
            a.start += usize::from(side.is_le());
            b.start += usize::from(side.is_ge());
            visit(self, side, item)?;
        }
    }

    /// Sorts the items pending since `mark`, if Python orders each with the next. It then orders
    /// any two of them, so that its own way of sorting gives the same list.
    pub(super) fn sort_as_python(&mut self, mark: usize) -> Outcome<()> {
        self.sort(mark)?;
        for at in mark + 1..self.pending.len() {
            let relation = self.relation(&self.pending[at - 1].clone(), &self.pending[at].clone())?;
            match relation.nature {
                Nature::Ordered if relation.order.is_le() => {}
                Nature::Clash(a, b) => return Err(Fault::Mismatch(a, b)),
                _ => return Err(Fault::SetOrder),
            }
        }
        Ok(())
    }

    /// A heap sort: the standard sorts cannot stop at a fault.
    pub(super) fn sort(&mut self, mark: usize) -> Outcome<()> {
        let length = self.pending.len() - mark;
        self.spend(length * (length | 1).ilog2() as usize)?;
        let small = |item: &Value| if let Value::Small(number) = item { Some(*number) } else { None };
        if self.pending[mark..].iter().all(|item| small(item).is_some()) {
            self.pending[mark..].sort_unstable_by_key(small);
            return Ok(());
        }
        (0..length / 2).rev().try_for_each(|root| self.sift(mark, root, length))?;
        (1..length).rev().try_for_each(|end| {
            self.pending.swap(mark, mark + end);
            self.sift(mark, 0, end)
        })
    }

    fn sift(&mut self, mark: usize, mut root: usize, end: usize) -> Outcome<()> {
        loop {
            let mut largest = root;
            for child in 2 * root + 1..end.min(2 * root + 3) {
                let (a, b) = (self.pending[mark + child].clone(), self.pending[mark + largest].clone());
                if self.relation(&a, &b)?.order.is_gt() {
                    largest = child;
                }
            }
            if largest == root {
                return Ok(());
            }
            self.pending.swap(mark + root, mark + largest);
            root = largest;
        }
    }
}
