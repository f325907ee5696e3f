//! The reader's state, and its steps from one token to the next.

use super::tokens::{Token, tokens};
use crate::formula::syntax::{Comprehension, Expression, Meaning, Node, Span};
use crate::formula::vocabulary::Vocabulary;
use crate::wording::formulas as say;
use crate::{Error, Result, Text};

/// The deepest nesting of brackets, signs, powers and `else`.
const MOST_NESTING: usize = 100;

pub(super) struct Parser<'a> {
    source: &'a str,
    pub(super) vocabulary: &'static Vocabulary,
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) at: usize,
    nesting: usize,
    pub(super) mentions: Vec<Mention>,
    pub(super) comprehensions: Vec<Comprehension>,
}

/// A name where it stands in the formula.
pub(super) struct Mention {
    pub(super) token: usize,
    /// How many comprehensions have closed around it without binding it.
    pub(super) up: usize,
    pub(super) variable: Option<Meaning>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(source: &'a str, vocabulary: &'static Vocabulary) -> Self {
        let (mentions, comprehensions) = (Vec::new(), Vec::new());
        Self { source, vocabulary, tokens: tokens(source), at: 0, nesting: 0, mentions, comprehensions }
    }

    pub(super) fn text(&self, token: usize) -> &'a str {
        self.tokens.get(token).map_or("", |token| token.text)
    }

    pub(super) fn peek(&self) -> &'a str {
        self.text(self.at)
    }

    /// Passes over these words, if they come next.
    pub(super) fn eat(&mut self, words: &str) -> bool {
        let found = (self.at..).zip(words.split(' ')).all(|(at, word)| self.text(at) == word);
        if found {
            self.at += words.split(' ').count();
        }
        found
    }

    pub(super) fn span_from(&self, first: usize) -> Span {
        self.tokens[first].span.start..self.tokens[self.at - 1].span.end
    }

    pub(super) fn node(&self, first: usize, expression: Expression) -> Node {
        Node { span: self.span_from(first), expression }
    }

    pub(super) fn fault_at(&self, span: Span, message: Text, hint: Text) -> Error {
        Error::input(message).at(self.source, span).with_hint(hint)
    }

    pub(super) fn fault_on(&self, token: usize, message: Text, hint: Text) -> Error {
        self.fault_at(self.tokens[token].span.clone(), message, hint)
    }

    pub(super) fn fault(&self, message: Text, hint: Text) -> Error {
        self.fault_on(self.at, message, hint)
    }

    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MOST_NESTING {
            return Err(self.too_deep());
        }
        self.nesting += 1;
        let inner = read(self);
        self.nesting -= 1;
        inner
    }

    #[cold]
    fn too_deep(&self) -> Error {
        Error::limit(say::too_deep(MOST_NESTING)).at(self.source, self.span_from(self.at - 1))
    }
}
