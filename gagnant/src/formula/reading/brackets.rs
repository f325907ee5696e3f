//! What stands between operators: numbers, names, lists, comprehensions and slices.

use super::names::Variables;
use super::parser::Parser;
use super::tokens::{is_name, is_number, number};
use crate::Result;
use crate::formula::syntax::{Comprehension, Expression, Function, Loop, Node, Suffix, Target};
use crate::formula::value::Kind;
use crate::wording::formulas as say;

impl<'a> Parser<'a> {
    pub(super) fn primary(&mut self) -> Result<Node> {
        let (begin, first) = (self.at, self.atom()?);
        let mut suffixes = Vec::new();
        while let opening @ ("[" | ".") = self.peek() {
            self.at += 1;
            let suffix = self.nested(if opening == "[" { Self::subscript } else { Self::method })?;
            suffixes.push((suffix, self.span_from(begin)));
        }
        Ok(if suffixes.is_empty() {
            first
        } else {
            self.node(begin, Expression::Suffixes(Box::new(first), suffixes))
        })
    }

    fn atom(&mut self) -> Result<Node> {
        let (begin, word) = (self.at, self.peek());
        if !(is_name(word) || is_number(word) || ["(", "[", "{"].contains(&word)) {
            return Err(self.missing_value());
        }
        self.at += 1;
        let expression = match word {
            "(" => return self.nested(|parser| parser.bracketed(Kind::Tuple, ")")),
            "[" => return self.nested(|parser| parser.bracketed(Kind::List, "]")),
            "{" => return self.nested(|parser| parser.bracketed(Kind::Set, "}")),
            _ if is_number(word) => {
                Expression::Number(number(word).ok_or_else(|| self.bad_number(begin))?.into())
            }
            _ if self.eat("(") => self.nested(Self::call)?,
            _ => Expression::Name(self.mention(begin)),
        };
        Ok(self.node(begin, expression))
    }

    /// What follows an opening bracket.
    fn bracketed(&mut self, kind: Kind, closing: &str) -> Result<Node> {
        let (opening, mentions, mut items) = (self.at - 1, self.mentions.len(), Vec::new());
        let mut comma = true;
        while comma && self.peek() != closing {
            items.push(self.expression()?);
            comma = self.eat(",");
        }
        let alone = items.len() == 1 && !comma;
        if alone && self.peek() == "for" {
            let generator = self.comprehension(items.remove(0), mentions)?;
            self.close(opening, closing)?;
            let function = match kind {
                Kind::Tuple => return Ok(generator),
                Kind::Set => Function::Set,
                _ => Function::List,
            };
            return Ok(self.node(opening, Expression::Call(function, vec![generator], None)));
        }
        self.close(opening, closing)?;
        match kind {
            Kind::Tuple if alone => Ok(items.remove(0)),
            Kind::Set if items.is_empty() => Err(self.empty_braces(opening)),
            _ => Ok(self.node(opening, Expression::Items(kind, items))),
        }
    }

    pub(super) fn close(&mut self, opening: usize, closing: &str) -> Result<()> {
        if self.eat(closing) { Ok(()) } else { Err(self.unclosed(opening)) }
    }

    /// The loops that follow `element`, which began when there were so many `mentions`.
    pub(super) fn comprehension(&mut self, element: Node, mentions: usize) -> Result<Node> {
        let (mut loops, mut variables, mut outside) = (Vec::new(), Variables::new(), 0..0);
        while self.eat("for") {
            let (begin, target) = (self.at, self.targets(&mut variables, "in")?);
            let span = self.span_from(begin);
            if !self.eat("in") {
                return Err(self.fault(say::expected("in"), say::loop_form()));
            }
            let (before, source) = (self.mentions.len(), self.either()?);
            if loops.is_empty() {
                outside = before..self.mentions.len();
            }
            let mut conditions = Vec::new();
            while self.eat("if") {
                conditions.push(self.either()?);
            }
            loops.push(Loop { target, span, source, conditions });
        }
        self.bind(&variables, (mentions..outside.start).chain(outside.end..self.mentions.len()))?;
        let span = element.span.start..self.span_from(self.at - 1).end;
        self.comprehensions.push(Comprehension { element, loops, variables: variables.len() });
        Ok(Node { span, expression: Expression::Generator(self.comprehensions.len() - 1) })
    }

    fn targets(&mut self, variables: &mut Variables<'a>, end: &str) -> Result<Target> {
        let (mut targets, mut comma) = (Vec::new(), true);
        while comma && (targets.is_empty() || self.peek() != end) {
            let opening = self.at;
            targets.push(if self.eat("(") {
                let inner = self.nested(|parser| parser.targets(variables, ")"))?;
                self.close(opening, ")")?;
                inner
            } else {
                Target::Slot(self.variable(variables)?)
            });
            comma = self.eat(",");
        }
        Ok(if targets.len() == 1 && !comma { targets.remove(0) } else { Target::Several(targets) })
    }

    /// What follows the `[` after a value.
    fn subscript(&mut self) -> Result<Suffix> {
        let (opening, mut parts, mut colons) = (self.at - 1, Box::new([None, None, None]), 0);
        loop {
            if self.peek() != ":" && (colons == 0 || self.peek() != "]") {
                parts[colons] = Some(self.expression()?);
            }
            if colons == 2 || !self.eat(":") {
                break;
            }
            colons += 1;
        }
        self.close(opening, "]")?;
        Ok(match parts[0].take_if(|_| colons == 0) {
            Some(index) => Suffix::Index(index),
            None => Suffix::Slice(parts),
        })
    }
}
