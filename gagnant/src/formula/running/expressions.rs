//! The value of each form of expression, its parts taken in Python's order.

use super::evaluation::{Evaluation, Frame, Lazy, OUTSIDE};
use super::number::on_small;
use super::sequences::position;
use crate::formula::fault::{Fault, Outcome};
use crate::formula::syntax::{Comparison, Expression, Meaning, Node, Operator, Span, Suffix};
use crate::formula::value::{Kind, Value};

impl<'a> Evaluation<'a> {
    #[inline]
    pub(super) fn value(&mut self, node: &'a Node, frame: Frame) -> Outcome<Value> {
        let value = match &node.expression {
            Expression::Number(number) => self.memory.spend(1).map(|()| number.clone()),
            Expression::Name(word) => self.name(*word, frame),
            compound => self.compound(compound, frame),
        };
        self.blame(&node.span, value)
    }

    fn name(&mut self, word: usize, frame: Frame) -> Outcome<Value> {
        self.memory.spend(1)?;
        match self.program.meanings[word] {
            Meaning::Given(name) => match &self.variables[OUTSIDE + name] {
                Some(known) => Ok(known.clone()),
                None => {
                    let value = self.subject.value(name, self.memory)?;
                    Ok(self.variables[OUTSIDE + name].insert(value).clone())
                }
            },
            Meaning::Constant(index) => Ok(Value::Constant(index)),
            Meaning::Truth(truth) => Ok(truth.into()),
            Meaning::Variable { up, slot } => {
                self.memory.spend(up / 4)?;
                let frame = (0..up).fold(frame, |frame, _| self.frame_around(frame));
                self.variables[frame + slot].clone().ok_or(Fault::Unset)
            }
        }
    }

    fn compound(&mut self, expression: &'a Expression, frame: Frame) -> Outcome<Value> {
        self.memory.enter()?;
        let value = match expression {
            Expression::Number(_) | Expression::Name(_) => unreachable!("`value` knows these"),
            Expression::Sign(sign, operand) => {
                self.value(operand, frame).and_then(|operand| self.memory.signed(*sign, operand))
            }
            Expression::Not(operand) => self.value(operand, frame).map(|value| (!value.is_true()).into()),
            Expression::Arithmetic(first, rest) => self.arithmetic(first, rest, frame),
            Expression::Comparisons(first, rest) => self.comparisons(first, rest, frame).map(Value::from),
            Expression::FirstThatIs(truth, operands) => self.first_that_is(*truth, operands, frame),
            Expression::Conditional(parts) => self.conditional(parts, frame),
            Expression::Items(kind, items) => self.items(*kind, items, frame),
            Expression::Generator(comprehension) => self.generator(*comprehension, frame),
            Expression::Call(function, values, keyword) => {
                self.call(*function, values, keyword.as_deref(), frame)
            }
            Expression::Suffixes(first, suffixes) => self.suffixes(first, suffixes, frame),
        };
        self.memory.leave();
        value
    }

    fn arithmetic(
        &mut self,
        first: &'a Node,
        rest: &'a [(Operator, Span, Node)],
        frame: Frame,
    ) -> Outcome<Value> {
        let mut left = self.value(first, frame)?;
        for (operator, span, operand) in rest {
            let right = self.value(operand, frame)?;
            let result = self.apply(*operator, &left, &right);
            left = self.blame(span, result)?;
        }
        Ok(left)
    }

    #[inline]
    pub(super) fn apply(&mut self, operator: Operator, a: &Value, b: &Value) -> Outcome<Value> {
        match (a, b) {
            (&Value::Small(a), &Value::Small(b)) if let Some(result) = on_small(operator, a, b) => {
                Ok(Value::Small(result))
            }
            (&Value::Items(Kind::Set, a), &Value::Items(Kind::Set, b)) => self.memory.on_sets(operator, a, b),
            (Value::Items(..), _) | (_, Value::Items(..)) => self.memory.on_sequences(operator, a, b),
            _ => self.memory.on_numbers(operator, a, b),
        }
    }

    fn comparisons(
        &mut self,
        first: &'a Node,
        rest: &'a [(Comparison, Span, Node)],
        frame: Frame,
    ) -> Outcome<bool> {
        let mut left = self.value(first, frame)?;
        for (comparison, span, operand) in rest {
            let right = self.value(operand, frame)?;
            let holds = match comparison {
                Comparison::In => self.contains(&right, &left),
                Comparison::NotIn => self.contains(&right, &left).map(|found| !found),
                _ => self.memory.holds(*comparison, &left, &right),
            };
            if !self.blame(span, holds)? {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    fn contains(&mut self, whole: &Value, wanted: &Value) -> Outcome<bool> {
        if let Value::Items(Kind::Set, _) = whole {
            self.memory.admit_to_set(wanted)?;
        }
        let mut cursor = Self::cursor_in_any_order(whole)?;
        while let Some(item) = self.next(&mut cursor)? {
            if let Value::Float(_) = item {
                return Err(Fault::FloatInList);
            }
            if self.memory.holds(Comparison::Equal, &item, wanted)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn first_that_is(&mut self, truth: bool, operands: &'a [Node], frame: Frame) -> Outcome<Value> {
        let (last, others) = operands.split_last().expect("there are several");
        for operand in others {
            let value = self.value(operand, frame)?;
            if value.is_true() == truth {
                return Ok(value);
            }
        }
        self.value(last, frame)
    }

    fn conditional(&mut self, [then, condition, otherwise]: &'a [Node; 3], frame: Frame) -> Outcome<Value> {
        let chosen = if self.value(condition, frame)?.is_true() { then } else { otherwise };
        self.value(chosen, frame)
    }

    fn items(&mut self, kind: Kind, items: &'a [Node], frame: Frame) -> Outcome<Value> {
        let mark = self.memory.pending.len();
        for item in items {
            let value = self.value(item, frame)?;
            self.memory.push(value)?;
        }
        if kind == Kind::Set { self.memory.finish_set(mark) } else { Ok(self.memory.finish(kind, mark)) }
    }

    #[inline(never)]
    fn generator(&mut self, comprehension: usize, frame: Frame) -> Outcome<Value> {
        let run = self.begin(comprehension, frame, false)?;
        self.new_lazy(Lazy::Generator(run))
    }

    #[inline(never)]
    fn suffixes(&mut self, first: &'a Node, suffixes: &'a [(Suffix, Span)], frame: Frame) -> Outcome<Value> {
        let mut value = self.value(first, frame)?;
        for (suffix, span) in suffixes {
            let result = self.suffix(&value, suffix, frame);
            value = self.blame(span, result)?;
        }
        Ok(value)
    }

    fn suffix(&mut self, whole: &Value, suffix: &'a Suffix, frame: Frame) -> Outcome<Value> {
        match suffix {
            Suffix::Index(index) => {
                let index = position(&self.value(index, frame)?)?;
                self.memory.item(whole, index)
            }
            Suffix::Slice(parts) => {
                let mut bounds = [None; 3];
                for (bound, part) in bounds.iter_mut().zip(&**parts) {
                    if let Some(part) = part {
                        *bound = Some(position(&self.value(part, frame)?)?);
                    }
                }
                self.memory.slice(whole, bounds)
            }
            Suffix::Method(method, wanted) => {
                let wanted = self.value(wanted, frame)?;
                self.memory.method(*method, whole, &wanted)
            }
        }
    }
}
