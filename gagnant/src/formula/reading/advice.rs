//! Says what is wrong with a formula's text, and what would be right.

use super::parser::Parser;
use super::tokens::{is_number, is_word};
use crate::formula::syntax::{Expression, Function, Node};
use crate::formula::vocabulary::{Spellings, Vocabulary, find};
use crate::wording::formulas as say;
use crate::wording::rows::not_a_number;
use crate::wording::text::text;
use crate::{Error, Text};

/// What Python writes, after what people type from mathematics, French or other languages.
const SLIPS: [(&str, &str); 24] = [
    ("=== = is", "=="),
    ("&& et AND", "and"),
    ("|| ou OR", "or"),
    ("! non NOT", "not"),
    ("<> ≠", "!="),
    ("=< ≤", "<="),
    ("=> ≥", ">="),
    ("/ ÷ div", "//"),
    ("mod modulo", "%"),
    ("× ·", "*"),
    ("− –", "-"),
    ("²", "** 2"),
    ("³", "** 3"),
    ("pow puissance", "a ** b"),
    ("xor", "^"),
    ("si sinon alors then elif ?", "a if condition else b"),
    ("pour", "for"),
    ("dans ∈", "in"),
    ("∉", "not in"),
    ("true vrai", "True"),
    ("false faux", "False"),
    ("even pair", "n % 2 == 0"),
    ("odd impair", "n % 2 == 1"),
    (";", ","),
];

const ROUNDINGS: &str = "floor ceil int round trunc E ent partie_entiere partie_entière ⌊ ⌈";

/// The signs that have a place somewhere in a formula.
const KNOWN_SIGNS: &str = "** // << >> <= >= == != + - * % & | ^ ~ < > ( ) [ ] { } , :";

fn among(words: &str, word: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn slip(word: &str) -> Option<Text> {
    if among(ROUNDINGS, word) {
        return Some(say::rounding());
    }
    SLIPS.iter().find(|(slips, _)| among(slips, word)).map(|(_, right)| say::write_instead(right))
}

/// Each language lists its own spellings.
fn listed(names: impl Iterator<Item = &'static Spellings> + Clone) -> Text {
    let all = |pick: fn(Spellings) -> &'static str| {
        names.clone().map(|name| pick(name)).collect::<Vec<_>>().join(", ")
    };
    text(all(|spellings| spellings[0]), all(|spellings| spellings[spellings.len() - 1]))
}

fn knows(vocabulary: &Vocabulary, word: &str) -> bool {
    find(vocabulary.names, word).or(find(vocabulary.constants, word)).is_some()
}

impl Parser<'_> {
    fn the_names(&self) -> Text {
        let Vocabulary { topic, names, constants, .. } = self.vocabulary;
        say::names(topic(), listed(names.iter().chain(*constants)))
    }

    /// The error for a next token that no formula may hold.
    fn foreign(&self) -> Option<Error> {
        let found = self.peek();
        let known = found.is_empty() || is_word(found) || among(KNOWN_SIGNS, found);
        let otherwise = || if found == "." { say::whole_numbers_only() } else { say::signs() };
        (!known || among("is lambda", found))
            .then(|| self.fault(say::not_in_formulas(found), slip(found).unwrap_or_else(otherwise)))
    }

    pub(super) fn missing_sign(&self) -> Error {
        let found = self.peek();
        let hint = match found {
            "," => say::commas(),
            "for" => say::loop_form(),
            "else" => say::conditional_form(),
            _ => slip(found).or_else(|| slip(self.text(self.at - 1))).unwrap_or_else(say::signs),
        };
        self.foreign().unwrap_or_else(|| self.fault(say::sign_expected(found), hint))
    }

    pub(super) fn missing_value(&self) -> Error {
        self.foreign().unwrap_or_else(|| match self.peek() {
            "" => self.fault(say::ends_too_soon(), self.the_names()),
            "not" => self.fault(say::value_expected("not"), say::bracket_not()),
            "if" => self.fault(say::value_expected("if"), say::conditional_form()),
            "for" => self.fault(say::value_expected("for"), say::loop_form()),
            other => self.fault(say::value_expected(other), self.the_names()),
        })
    }

    pub(super) fn missing_else(&self) -> Error {
        self.foreign().unwrap_or_else(|| self.fault(say::expected("else"), say::conditional_form()))
    }

    pub(super) fn unclosed(&self, opening: usize) -> Error {
        match self.peek() {
            "" | ")" | "]" | "}" => {
                self.fault_on(opening, say::never_closed(self.text(opening)), say::pair_brackets())
            }
            _ => self.missing_sign(),
        }
    }

    pub(super) fn empty_braces(&self, opening: usize) -> Error {
        self.fault_at(self.span_from(opening), say::not_in_formulas("{}"), say::write_instead("set()"))
    }

    pub(super) fn bad_number(&self, token: usize) -> Error {
        self.fault_on(token, not_a_number(self.text(token)), say::number_form())
    }

    pub(super) fn unknown_name(&self, token: usize) -> Error {
        let word = self.text(token);
        match self.vocabulary.neighbours.iter().find(|other| knows(other, word)) {
            Some(other) => {
                let message = say::other_topic(word, (other.topic)(), (self.vocabulary.topic)());
                self.fault_on(token, message, self.the_names())
            }
            None => {
                self.fault_on(token, say::unknown_name(word), slip(word).unwrap_or_else(|| self.the_names()))
            }
        }
    }

    pub(super) fn unknown_function(&self, token: usize) -> Error {
        let word = self.text(token);
        if knows(self.vocabulary, word) {
            return self.fault_on(token, say::not_a_function(word), say::brackets_after_names());
        }
        let hint = slip(word).unwrap_or_else(|| say::functions(listed(Function::SPELLINGS.iter())));
        self.fault_on(token, say::unknown_function(word), hint)
    }

    /// The `.` has been read.
    pub(super) fn unknown_method(&self) -> Error {
        let dot = self.at - 1;
        if is_number(self.text(dot - 1)) || !is_word(self.peek()) {
            return self.fault_on(dot, say::not_in_formulas("."), say::whole_numbers_only());
        }
        let word = self.peek();
        self.fault(say::not_in_formulas(&format!(".{word}")), slip(word).unwrap_or_else(say::methods))
    }

    pub(super) fn notes(&self, root: &Node) -> Vec<Text> {
        let power = (1..self.tokens.len()).any(|at| self.text(at) == "^" && self.looks_like_power(at));
        let always_true = matches!(root.expression, Expression::Generator(_));
        power.then(say::caret_note).into_iter().chain(always_true.then(say::generator_note)).collect()
    }

    /// `n ^ 2`, `2 ^ n` and `(-1) ^ n` do; `a ^ b`, `a ^ 1` and `a % 2 ^ b % 2` do not.
    fn looks_like_power(&self, caret: usize) -> bool {
        let before = |back: usize| caret.checked_sub(back).map_or("", |at| self.text(at));
        let above_one = |word: &str| word.parse::<u64>().is_ok_and(|number| number > 1);
        above_one(self.text(caret + 1))
            || above_one(before(1)) && !among("% // & << >>", before(2))
            || [before(4), before(3), before(2), before(1)] == ["(", "-", "1", ")"]
    }
}
