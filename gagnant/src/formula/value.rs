//! Values, and the memory that holds the lists of one evaluation.

use std::ops::Range;
use std::sync::Arc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::fault::{Fault, MOST_DEPTH, MOST_ITEMS, MOST_STEPS, Outcome, Sort};

/// True and false are 1 and 0, as they are to every operation of Python's.
#[derive(Debug, Clone)]
pub(crate) enum Value {
    Small(i64),
    /// Never one that fits `Small`.
    Big(Arc<BigInt>),
    /// Only a negative power gives one, and no list holds one.
    Float(f64),
    Constant(usize),
    Items(Kind, Cells),
    /// The index of something that gives its items once.
    Lazy(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    List,
    Tuple,
    Range,
    /// Its items rise strictly.
    Set,
    /// A list or tuple of several items in the order of a set, which only Python knows.
    Shuffled,
}

/// Neighbouring items in the [`Memory`].
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cells {
    start: u32,
    end: u32,
}

impl Cells {
    pub(super) fn of(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(super) fn len(self) -> usize {
        (self.end - self.start) as usize
    }
}

impl Value {
    pub(super) fn is_true(&self) -> bool {
        match self {
            Self::Small(number) => *number != 0,
            Self::Float(number) => *number != 0.0,
            Self::Items(_, cells) => cells.len() > 0,
            Self::Big(_) | Self::Constant(_) | Self::Lazy(_) => true,
        }
    }

    pub(super) fn sort(&self) -> Sort {
        match self {
            Self::Small(_) | Self::Big(_) | Self::Float(_) => Sort::Number,
            Self::Constant(_) => Sort::Answer,
            Self::Items(Kind::List | Kind::Shuffled, _) => Sort::List,
            Self::Items(Kind::Tuple, _) => Sort::Tuple,
            Self::Items(Kind::Range, _) => Sort::Range,
            Self::Items(Kind::Set, _) => Sort::Set,
            Self::Lazy(_) => Sort::Generator,
        }
    }

    /// Whether its items come in an order that only Python knows.
    pub(super) fn is_unordered(&self) -> bool {
        matches!(self, Self::Items(Kind::Set | Kind::Shuffled, cells) if cells.len() > 1)
    }

    /// The memory that it holds of its own, counted in items.
    pub(super) fn weight(&self) -> usize {
        if let Self::Big(big) = self { 4 + big.bits() as usize / 128 } else { 0 }
    }
}

impl From<BigInt> for Value {
    fn from(number: BigInt) -> Self {
        number.to_i64().map_or_else(|| Self::Big(Arc::new(number)), Self::Small)
    }
}

macro_rules! from_whole {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Value {
            #[inline]
            fn from(number: $whole) -> Self {
                number.to_i64().map_or_else(|| BigInt::from(number).into(), Self::Small)
            }
        }
    )*};
}
from_whole!(i64, i128, u64, u128, usize);

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Small(truth.into())
    }
}

/// Lists never change and all end with the evaluation, so they lie end to end in one vector, which
/// the next evaluation uses again.
#[derive(Default)]
pub(crate) struct Memory {
    pub(super) cells: Vec<Value>,
    /// The items of unfinished lists, the innermost last.
    pub(super) pending: Vec<Value>,
    pub(super) items: usize,
    pub(super) work: u64,
    steps: u64,
    depth: usize,
}

impl Memory {
    /// A list of numbers, or of lists that are already made.
    pub(crate) fn list<T: Into<Value>>(&mut self, items: impl IntoIterator<Item = T>) -> Outcome<Value> {
        let start = self.cells.len();
        for item in items {
            let item = item.into();
            self.reserve(1 + item.weight())?;
            self.cells.push(item);
        }
        Ok(Value::Items(Kind::List, Cells::of(start..self.cells.len())))
    }

    /// A list of lists of numbers.
    pub(crate) fn lists<T: Into<Value>>(
        &mut self,
        lists: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Outcome<Value> {
        let mark = self.pending.len();
        for items in lists {
            let list = self.list(items)?;
            self.push(list)?;
        }
        Ok(self.finish(Kind::List, mark))
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
        self.pending.clear();
        (self.items, self.work, self.steps, self.depth) = (0, 0, 0, 0);
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.steps += steps as u64;
        if self.steps > MOST_STEPS { Err(Fault::TooLong) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn reserve(&mut self, items: usize) -> Outcome<()> {
        self.items = self.items.saturating_add(items);
        if self.items > MOST_ITEMS { Err(Fault::TooMany) } else { Ok(()) }
    }

    /// Begins a call that may recurse. A fault ends the evaluation, so only success has to `leave`.
    #[inline]
    pub(super) fn enter(&mut self) -> Outcome<()> {
        self.depth += 1;
        if self.depth > MOST_DEPTH { Err(Fault::TooDeep) } else { self.spend(1) }
    }

    #[inline]
    pub(super) fn leave(&mut self) {
        self.depth -= 1;
    }

    /// Adds an item to the innermost unfinished list.
    #[inline]
    pub(super) fn push(&mut self, item: Value) -> Outcome<()> {
        if let Value::Float(_) = item {
            return Err(Fault::FloatInList);
        }
        self.reserve(1 + item.weight())?;
        self.pending.push(item);
        Ok(())
    }

    /// Ends the list that began when `mark` items were pending.
    pub(super) fn finish(&mut self, kind: Kind, mark: usize) -> Value {
        let start = self.cells.len();
        self.cells.extend(self.pending.drain(mark..));
        Value::Items(kind, Cells::of(start..self.cells.len()))
    }
}
