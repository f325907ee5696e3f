//! Comprehensions, and the reading of one item after another.
//!
//! Only Python knows the order of a set. A comprehension may still loop over one if the order cannot
//! show: the call around it reads the whole loop, its turns share no variable and no generator, and
//! a list that it makes is [`Kind::Shuffled`].

use super::evaluation::{Cursor, Evaluation, Frame, Lazy, OpenLoop, Run};
use crate::formula::fault::{Fault, Outcome};
use crate::formula::syntax::{Expression, Node, Target};
use crate::formula::value::{Cells, Kind, Value};

/// The items that a function reads.
pub(super) enum Source {
    Comprehension(Run),
    Value { cursor: Cursor, unordered: bool },
}

impl<'a> Evaluation<'a> {
    pub(super) fn cursor_in_any_order(value: &Value) -> Outcome<Cursor> {
        match *value {
            Value::Items(_, cells) => Ok(Cursor::Forward(cells)),
            Value::Lazy(index) => Ok(Cursor::Lazy(index)),
            _ => Err(Fault::NotAList(value.sort())),
        }
    }

    pub(super) fn cursor(value: &Value) -> Outcome<Cursor> {
        if value.is_unordered() { Err(Fault::SetOrder) } else { Self::cursor_in_any_order(value) }
    }

    pub(super) fn source(&mut self, node: &'a Node, frame: Frame) -> Outcome<Source> {
        if let Expression::Generator(comprehension) = node.expression {
            return self.begin(comprehension, frame, true).map(Source::Comprehension);
        }
        let value = self.value(node, frame)?;
        Ok(Source::Value { cursor: Self::cursor_in_any_order(&value)?, unordered: value.is_unordered() })
    }

    #[inline]
    pub(super) fn pull(&mut self, source: &mut Source) -> Outcome<Option<Value>> {
        match source {
            Source::Comprehension(run) => self.advance(run),
            Source::Value { cursor, .. } => self.next(cursor),
        }
    }

    /// Ends the reading, and says whether the items came in the order of a set. A loop over a set
    /// is finished first, since Python might have met any of its faults.
    pub(super) fn close(&mut self, source: &mut Source) -> Outcome<bool> {
        match source {
            Source::Comprehension(run) => {
                run.stopping = true;
                while run.open_sets > 0 && self.advance(run)?.is_some() {}
                Ok(run.met_set)
            }
            Source::Value { unordered, .. } => Ok(*unordered),
        }
    }

    #[inline]
    pub(super) fn next(&mut self, cursor: &mut Cursor) -> Outcome<Option<Value>> {
        self.memory.spend(1)?;
        let (cells, forward) = match cursor {
            Cursor::Forward(cells) => (cells, true),
            Cursor::Backward(cells) => (cells, false),
            Cursor::Lazy(index) => return self.next_of_lazy(*index),
        };
        let mut rest = cells.range();
        let at = if forward { rest.next() } else { rest.next_back() };
        *cells = Cells::of(rest);
        Ok(at.map(|at| self.memory.cells[at].clone()))
    }

    fn next_of_lazy(&mut self, index: usize) -> Outcome<Option<Value>> {
        if index < self.fence {
            return Err(Fault::SetOrder);
        }
        self.memory.enter()?;
        let mut lazy = std::mem::replace(&mut self.lazies[index], Lazy::Busy);
        let item = match &mut lazy {
            Lazy::Generator(run) => {
                // It takes about twice the stack of the others.
                self.memory.enter()?;
                self.advance(run).inspect(|_| self.memory.leave())?
            }
            Lazy::Reversed(cursor) => self.next(cursor)?,
            Lazy::Enumerate(cursor, count) => self.next_numbered(cursor, count)?,
            Lazy::Zip(first, end) => self.next_zipped(*first, *end)?,
            Lazy::Busy => return Err(Fault::Unset),
        };
        self.lazies[index] = lazy;
        self.memory.leave();
        Ok(item)
    }

    fn next_numbered(&mut self, cursor: &mut Cursor, count: &mut i128) -> Outcome<Option<Value>> {
        let Some(item) = self.next(cursor)? else { return Ok(None) };
        let mark = self.memory.pending.len();
        self.memory.push((*count).into())?;
        self.memory.push(item)?;
        *count += 1;
        Ok(Some(self.memory.finish(Kind::Tuple, mark)))
    }

    fn next_zipped(&mut self, first: usize, end: usize) -> Outcome<Option<Value>> {
        let mark = self.memory.pending.len();
        for at in first..end {
            let Some(item) = self.next_in_loop(at)? else {
                self.memory.pending.truncate(mark);
                return Ok(None);
            };
            self.memory.push(item)?;
        }
        Ok(Some(self.memory.finish(Kind::Tuple, mark)))
    }

    #[inline]
    fn next_in_loop(&mut self, at: usize) -> Outcome<Option<Value>> {
        let mut cursor = self.loops[at].cursor;
        let item = self.next(&mut cursor);
        self.loops[at].cursor = cursor;
        item
    }

    /// As in Python, only the first loop's source is computed now, and outside the comprehension.
    pub(super) fn begin(&mut self, comprehension: usize, around: Frame, private: bool) -> Outcome<Run> {
        let written = &self.program.comprehensions[comprehension];
        let frame = self.new_frame(around, written.variables)?;
        self.memory.reserve(2 * written.loops.len())?;
        let first_loop = self.loops.len();
        let unopened = OpenLoop { cursor: Cursor::Forward(Cells::of(0..0)), outer_fence: None };
        self.loops.resize(first_loop + written.loops.len(), unopened);
        let (open, open_sets, met_set, stopping) = (0, 0, false, false);
        let mut run = Run { comprehension, frame, first_loop, open, private, open_sets, met_set, stopping };
        self.open(&mut run, &written.loops[0].source, around)?;
        Ok(run)
    }

    fn open(&mut self, run: &mut Run, source: &'a Node, frame: Frame) -> Outcome<()> {
        let value = self.value(source, frame)?;
        let cursor = if run.private { Self::cursor_in_any_order(&value) } else { Self::cursor(&value) };
        let cursor = self.blame(&source.span, cursor)?;
        let outer_fence = value.is_unordered().then(|| {
            (run.open_sets, run.met_set) = (run.open_sets + 1, true);
            std::mem::replace(&mut self.fence, self.lazies.len())
        });
        self.loops[run.first_loop + run.open] = OpenLoop { cursor, outer_fence };
        run.open += 1;
        Ok(())
    }

    fn advance(&mut self, run: &mut Run) -> Outcome<Option<Value>> {
        let written = &self.program.comprehensions[run.comprehension];
        'turns: while run.open > 0 && !(run.stopping && run.open_sets == 0) {
            let (level, frame) = (run.open - 1, run.frame);
            let (current, at) = (&written.loops[level], run.first_loop + level);
            let outer_fence = self.loops[at].outer_fence;
            if outer_fence.is_some() {
                written.loops[level..].iter().try_for_each(|inner| self.forget(&inner.target, frame))?;
            }
            let item = self.next_in_loop(at);
            let Some(item) = self.blame(&current.source.span, item)? else {
                if let Some(fence) = outer_fence {
                    (self.fence, run.open_sets) = (fence, run.open_sets - 1);
                }
                run.open -= 1;
                continue;
            };
            let bound = self.bind(&current.target, item, frame);
            self.blame(&current.span, bound)?;
            for condition in &current.conditions {
                if !self.value(condition, frame)?.is_true() {
                    continue 'turns;
                }
            }
            match written.loops.get(level + 1) {
                Some(inner) => self.open(run, &inner.source, frame)?,
                None => return self.value(&written.element, frame).map(Some),
            }
        }
        Ok(None)
    }

    fn forget(&mut self, target: &Target, frame: Frame) -> Outcome<()> {
        match target {
            Target::Slot(slot) => self.variables[frame + slot] = None,
            Target::Several(targets) => targets.iter().try_for_each(|target| self.forget(target, frame))?,
        }
        self.memory.spend(1)
    }

    #[inline]
    fn bind(&mut self, target: &Target, item: Value, frame: Frame) -> Outcome<()> {
        match target {
            Target::Slot(slot) => {
                self.memory.reserve(item.weight())?;
                self.variables[frame + slot] = Some(item);
                Ok(())
            }
            Target::Several(targets) => self.unpack(targets, &item, frame),
        }
    }

    /// Every item is read before any variable changes.
    #[inline(never)]
    fn unpack(&mut self, targets: &[Target], whole: &Value, frame: Frame) -> Outcome<()> {
        self.memory.enter()?;
        let (mut cursor, mark) = (Self::cursor(whole)?, self.memory.pending.len());
        while self.memory.pending.len() <= mark + targets.len()
            && let Some(item) = self.next(&mut cursor)?
        {
            self.memory.push(item)?;
        }
        if self.memory.pending.len() != mark + targets.len() {
            return Err(Fault::Unpacking(targets.len() as u32));
        }
        for (at, target) in (mark..).zip(targets) {
            self.bind(target, self.memory.pending[at].clone(), frame)?;
        }
        self.memory.pending.truncate(mark);
        self.memory.leave();
        Ok(())
    }
}
