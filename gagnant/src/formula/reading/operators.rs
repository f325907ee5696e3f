//! Operators, with Python's precedence.

use super::parser::Parser;
use crate::Result;
use crate::formula::syntax::{Comparison, Expression, Node, Operator, Sign, Span};

/// From the loosest to the tightest.
const ARITHMETIC: [&[(&str, Operator)]; 6] = [
    &[("|", Operator::Or)],
    &[("^", Operator::Xor)],
    &[("&", Operator::And)],
    &[("<<", Operator::ShiftLeft), (">>", Operator::ShiftRight)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("//", Operator::Divide), ("%", Operator::Modulo)],
];

const COMPARISONS: [(&str, Comparison); 8] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
    ("in", Comparison::In),
    ("not in", Comparison::NotIn),
];

const SIGNS: [(&str, Sign); 3] = [("+", Sign::Plus), ("-", Sign::Minus), ("~", Sign::Invert)];

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Node> {
        let (begin, then) = (self.at, self.either()?);
        if !self.eat("if") {
            return Ok(then);
        }
        let condition = self.either()?;
        if !self.eat("else") {
            return Err(self.missing_else());
        }
        let otherwise = self.nested(Self::expression)?;
        Ok(self.node(begin, Expression::Conditional(Box::new([then, condition, otherwise]))))
    }

    pub(super) fn either(&mut self) -> Result<Node> {
        self.logic("or", |parser| parser.logic("and", Self::negation))
    }

    fn logic(&mut self, word: &str, operand: fn(&mut Self) -> Result<Node>) -> Result<Node> {
        let (begin, mut operands) = (self.at, vec![operand(self)?]);
        while self.eat(word) {
            operands.push(operand(self)?);
        }
        Ok(if operands.len() == 1 {
            operands.remove(0)
        } else {
            self.node(begin, Expression::FirstThatIs(word == "or", operands))
        })
    }

    fn negation(&mut self) -> Result<Node> {
        let begin = self.at;
        if self.eat("not") {
            let operand = Box::new(self.nested(Self::negation)?);
            return Ok(self.node(begin, Expression::Not(operand)));
        }
        self.run(&COMPARISONS, 0, Expression::Comparisons)
    }

    fn arithmetic(&mut self, level: usize) -> Result<Node> {
        match ARITHMETIC.get(level) {
            Some(signs) => self.run(signs, level + 1, Expression::Arithmetic),
            None => self.factor(),
        }
    }

    /// Operands of the `tighter` level, joined by any of `signs`.
    fn run<S: Copy>(
        &mut self,
        signs: &[(&str, S)],
        tighter: usize,
        join: impl Fn(Box<Node>, Vec<(S, Span, Node)>) -> Expression,
    ) -> Result<Node> {
        let (begin, first) = (self.at, self.arithmetic(tighter)?);
        let (mut rest, mut from) = (Vec::new(), begin);
        while let Some(&(_, sign)) = signs.iter().find(|(text, _)| self.eat(text)) {
            let operand = self.arithmetic(tighter)?;
            rest.push((sign, self.span_from(from), operand));
            from = self.at;
        }
        Ok(if rest.is_empty() { first } else { self.node(begin, join(Box::new(first), rest)) })
    }

    fn factor(&mut self) -> Result<Node> {
        let begin = self.at;
        if let Some(&(_, sign)) = SIGNS.iter().find(|(text, _)| self.eat(text)) {
            let operand = Box::new(self.nested(Self::factor)?);
            return Ok(self.node(begin, Expression::Sign(sign, operand)));
        }
        let base = self.primary()?;
        if !self.eat("**") {
            return Ok(base);
        }
        let exponent = self.nested(Self::factor)?;
        let power = vec![(Operator::Power, self.span_from(begin), exponent)];
        Ok(self.node(begin, Expression::Arithmetic(Box::new(base), power)))
    }
}
