//! Calls of functions and methods, with the values that each takes.

use std::ops::RangeInclusive;

use super::parser::Parser;
use super::tokens::is_name;
use crate::formula::syntax::{Expression, Function, Method, Node, Suffix};
use crate::formula::vocabulary::{Spellings, find};
use crate::wording::formulas as say;
use crate::{Error, Result};

struct Signature {
    values: RangeInclusive<usize>,
    /// It may follow exactly one value.
    keyword: Spellings,
    /// With `f` for the function's name.
    forms: &'static str,
}

fn signature(function: Function) -> Signature {
    let (values, keyword, forms): (_, Spellings, _) = match function {
        Function::Abs | Function::Popcount => (1..=1, &[], "f(n)"),
        Function::Len | Function::Reversed => (1..=1, &[], "f([1, 2, 3])"),
        Function::All | Function::Any => (1..=1, &[], "f(n > 1 for n in [1, 2, 3])"),
        Function::Set | Function::List | Function::Tuple => (0..=1, &[], "f([1, 2, 3])"),
        Function::Sum | Function::Enumerate => (1..=2, &["start", "début"], "f([1, 2, 3]), f([1, 2, 3], 1)"),
        Function::Min | Function::Max => {
            (1..=usize::MAX, &["default", "défaut"], "f(a, b), f([1, 2, 3]), f([], default=0)")
        }
        Function::Sorted => (1..=1, &["reverse", "décroissant"], "f([1, 2, 3]), f([1, 2, 3], reverse=True)"),
        Function::Range => (1..=3, &[], "f(10), f(1, 10), f(1, 10, 2)"),
        Function::Zip => (1..=usize::MAX, &[], "f([1, 2], [3, 4])"),
    };
    Signature { values, keyword, forms }
}

impl Parser<'_> {
    /// What follows a name and its `(`.
    pub(super) fn call(&mut self) -> Result<Expression> {
        let name = self.at - 2;
        let Some(function) = find(Function::SPELLINGS, self.text(name)).map(|index| Function::ALL[index])
        else {
            return Err(self.unknown_function(name));
        };
        self.mention(name);
        let (values, keyword) = self.arguments(function)?;
        let fits = if keyword.is_some() { 1..=1 } else { signature(function).values };
        if !fits.contains(&values.len()) {
            return Err(self.wrong_values(name, function));
        }
        Ok(Expression::Call(function, values, keyword))
    }

    fn arguments(&mut self, function: Function) -> Result<(Vec<Node>, Option<Box<Node>>)> {
        let (opening, mentions) = (self.at - 1, self.mentions.len());
        let (mut values, mut keyword, mut comma) = (Vec::new(), None, true);
        while comma && keyword.is_none() && self.peek() != ")" {
            if !values.is_empty() && is_name(self.peek()) && self.text(self.at + 1) == "=" {
                if find(&[signature(function).keyword], self.peek()).is_none() {
                    return Err(self.unknown_keyword(opening - 1, function));
                }
                self.at += 2;
                keyword = Some(Box::new(self.expression()?));
            } else {
                let value = self.expression()?;
                if values.is_empty() && self.peek() == "for" {
                    values.push(self.comprehension(value, mentions)?);
                    if self.peek() == "," {
                        return Err(self.bare_generator());
                    }
                    break;
                }
                values.push(value);
            }
            comma = self.eat(",");
        }
        self.close(opening, ")")?;
        Ok((values, keyword))
    }

    /// What follows the `.` after a value.
    pub(super) fn method(&mut self) -> Result<Suffix> {
        let name = self.at;
        let Some(index) = find(Method::SPELLINGS, self.peek()).filter(|_| self.text(name + 1) == "(") else {
            return Err(self.unknown_method());
        };
        self.at += 2;
        let wanted = self.expression()?;
        self.close(name + 1, ")")?;
        Ok(Suffix::Method(Method::ALL[index], wanted))
    }

    fn usage(&self, name: usize, function: Function) -> crate::Text {
        say::usage(&signature(function).forms.replace("f(", &format!("{}(", self.text(name))))
    }

    fn wrong_values(&self, name: usize, function: Function) -> Error {
        self.fault_at(self.span_from(name), say::wrong_values(self.text(name)), self.usage(name, function))
    }

    fn unknown_keyword(&self, name: usize, function: Function) -> Error {
        let hint = if self.peek() == "key" { say::no_key() } else { self.usage(name, function) };
        self.fault(say::unknown_keyword(self.text(name), self.peek()), hint)
    }

    fn bare_generator(&self) -> Error {
        self.fault(say::expected(")"), say::bracket_generator())
    }

    pub(super) fn needs_brackets(&self, name: usize, function: Function) -> Error {
        self.fault_on(name, say::needs_brackets(self.text(name)), self.usage(name, function))
    }
}
