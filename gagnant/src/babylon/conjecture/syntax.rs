//! Reads a formula, with Python's precedence.

use std::ops::Range;

use num_bigint::BigInt;

use super::number::{Comparison, Operator};
use super::tokens::{Token, is_word, number, tokens};
use crate::wording::formulas as say;
use crate::{Error, Result, Text};

/// The deepest nesting of brackets, signs and powers.
const MOST_NESTING: usize = 100;

/// From the loosest to the tightest.
const ARITHMETIC: [&[(&str, Operator)]; 6] = [
    &[("|", Operator::Or)],
    &[("^", Operator::Xor)],
    &[("&", Operator::And)],
    &[("<<", Operator::ShiftLeft), (">>", Operator::ShiftRight)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("//", Operator::Divide), ("%", Operator::Modulo)],
];

const COMPARISONS: [(&str, Comparison); 6] = [
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
];

pub(super) type Span = Range<usize>;

/// Runs of one precedence are flat, so that only nesting makes a formula deep.
#[derive(Debug, Clone)]
pub(super) enum Expression {
    Number(BigInt),
    Tablets,
    Colours,
    Least,
    Most,
    Count(Box<Self>, Span),
    Negative(Box<Self>),
    Not(Box<Self>),
    Abs(Box<Self>),
    Popcount(Box<Self>, Span),
    /// `min` with `Less`, `max` with `Greater`.
    Extreme(Comparison, Vec<Self>),
    Arithmetic(Box<Self>, Vec<(Operator, Span, Self)>),
    Comparisons(Box<Self>, Vec<(Comparison, Span, Self)>),
    /// Gives the first value with this truth, or else the last: `or` with true, `and` with false.
    FirstThatIs(bool, Vec<Self>),
}

pub(super) fn parse(source: &str) -> Result<Expression> {
    let mut parser = Parser { source, tokens: tokens(source)?, at: 0, nesting: 0 };
    if parser.peek().is_empty() {
        return Err(Error::input(say::empty_formula()).with_hint(say::example()));
    }
    let expression = parser.either()?;
    match parser.peek() {
        "" => Ok(expression),
        closing @ (")" | "]") => Err(parser.fault(say::closes_nothing(closing), say::pair_brackets())),
        _ => Err(parser.missing_sign()),
    }
}

struct Parser<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    at: usize,
    nesting: usize,
}

type Reader<'a> = fn(&mut Parser<'a>) -> Result<Expression>;

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a str {
        self.tokens[self.at].text
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.peek() == text;
        self.at += usize::from(found);
        found
    }

    fn span_from(&self, first: usize) -> Span {
        self.tokens[first].span.start..self.tokens[self.at - 1].span.end
    }

    fn fault_at(&self, span: Span, message: Text, hint: Text) -> Error {
        Error::input(message).at(self.source, span).with_hint(hint)
    }

    fn fault(&self, message: Text, hint: Text) -> Error {
        self.fault_at(self.tokens[self.at].span.clone(), message, hint)
    }

    fn missing_sign(&self) -> Error {
        let hint = match self.peek() {
            "et" => say::write_instead("and"),
            "ou" => say::write_instead("or"),
            "mod" => say::write_instead("%"),
            _ => say::signs(),
        };
        self.fault(say::sign_expected(self.peek()), hint)
    }

    fn nested(&mut self, read: Reader<'a>) -> Result<Box<Expression>> {
        if self.nesting == MOST_NESTING {
            return Err(
                Error::limit(say::too_deep(MOST_NESTING)).at(self.source, self.span_from(self.at - 1))
            );
        }
        self.nesting += 1;
        let expression = read(self)?;
        self.nesting -= 1;
        Ok(Box::new(expression))
    }

    fn either(&mut self) -> Result<Expression> {
        self.logic("or", |parser| parser.logic("and", Self::negation))
    }

    fn logic(&mut self, word: &str, operand: Reader<'a>) -> Result<Expression> {
        let mut operands = vec![operand(self)?];
        while self.eat(word) {
            operands.push(operand(self)?);
        }
        Ok(if operands.len() == 1 {
            operands.remove(0)
        } else {
            Expression::FirstThatIs(word == "or", operands)
        })
    }

    fn negation(&mut self) -> Result<Expression> {
        if self.eat("not") {
            return Ok(Expression::Not(self.nested(Self::negation)?));
        }
        self.run(&COMPARISONS, 0, Expression::Comparisons)
    }

    fn arithmetic(&mut self, level: usize) -> Result<Expression> {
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
        join: impl Fn(Box<Expression>, Vec<(S, Span, Expression)>) -> Expression,
    ) -> Result<Expression> {
        let (begin, first) = (self.at, self.arithmetic(tighter)?);
        let mut rest = Vec::new();
        while let Some(&(_, sign)) = signs.iter().find(|(text, _)| self.eat(text)) {
            let (sign_at, operand) = (self.at - 1, self.arithmetic(tighter)?);
            rest.push((sign, self.span_from(if rest.is_empty() { begin } else { sign_at }), operand));
        }
        Ok(if rest.is_empty() { first } else { join(Box::new(first), rest) })
    }

    fn factor(&mut self) -> Result<Expression> {
        if self.eat("+") {
            return Ok(*self.nested(Self::factor)?);
        }
        if self.eat("-") {
            return Ok(Expression::Negative(self.nested(Self::factor)?));
        }
        let (begin, base) = (self.at, self.atom()?);
        if !self.eat("**") {
            return Ok(base);
        }
        let exponent = *self.nested(Self::factor)?;
        Ok(Expression::Arithmetic(Box::new(base), vec![(Operator::Power, self.span_from(begin), exponent)]))
    }

    fn atom(&mut self) -> Result<Expression> {
        let (begin, word) = (self.at, self.peek());
        if word != "(" && (!is_word(word) || ["and", "or", "not"].contains(&word)) {
            return Err(self.missing_value());
        }
        self.at += 1;
        Ok(match word {
            "(" => {
                let inner = self.nested(Self::either)?;
                self.close(begin, ")")?;
                *inner
            }
            "tablets" => Expression::Tablets,
            "colours" | "colors" => Expression::Colours,
            "least" => Expression::Least,
            "most" => Expression::Most,
            "counts" if self.eat("[") => {
                let index = self.nested(Self::either)?;
                self.close(begin + 1, "]")?;
                Expression::Count(index, self.span_from(begin))
            }
            "min" | "max" | "abs" | "popcount" if self.eat("(") => self.call(word, begin)?,
            _ => Expression::Number(number(word).ok_or_else(|| self.bad_word(word, begin))?),
        })
    }

    fn call(&mut self, name: &str, begin: usize) -> Result<Expression> {
        let whole_list = self.peek() == "counts" && self.tokens[self.at + 1].text == ")";
        if whole_list && matches!(name, "min" | "max") {
            self.at += 2;
            return Ok(if name == "min" { Expression::Least } else { Expression::Most });
        }
        let mut values = Vec::new();
        while self.peek() != ")" && (values.is_empty() || self.eat(",") && self.peek() != ")") {
            values.push(*self.nested(Self::either)?);
        }
        self.close(begin + 1, ")")?;
        let span = self.span_from(begin);
        match (name, values.len()) {
            ("min", 2..) => Ok(Expression::Extreme(Comparison::Less, values)),
            ("max", 2..) => Ok(Expression::Extreme(Comparison::Greater, values)),
            ("abs", 1) => Ok(Expression::Abs(Box::new(values.remove(0)))),
            ("popcount", 1) => Ok(Expression::Popcount(Box::new(values.remove(0)), span)),
            _ => Err(self.fault_at(span, say::wrong_values(name), say::functions())),
        }
    }

    fn close(&mut self, opening: usize, closing: &str) -> Result<()> {
        if self.eat(closing) {
            return Ok(());
        }
        let Token { text, span } = &self.tokens[opening];
        Err(match self.peek() {
            "" | ")" | "]" => self.fault_at(span.clone(), say::never_closed(text), say::pair_brackets()),
            _ => self.missing_sign(),
        })
    }

    fn missing_value(&self) -> Error {
        match self.peek() {
            "" => self.fault(say::ends_too_soon(), say::names()),
            "not" => self.fault(say::value_expected("not"), say::bracket_not()),
            other => self.fault(say::value_expected(other), say::names()),
        }
    }

    fn bad_word(&self, word: &str, at: usize) -> Error {
        let (message, hint) = match word {
            "counts" => (say::counts_is_a_list(), say::count_indices()),
            "min" | "max" | "abs" | "popcount" => (say::needs_brackets(word), say::functions()),
            _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
                (say::not_a_number(word), say::number_form())
            }
            _ => (say::unknown_name(word), say::names()),
        };
        self.fault_at(self.span_from(at), message, hint)
    }
}
