//! Cuts a formula into numbers, names and signs.

use std::ops::Range;

use num_bigint::BigInt;

use crate::wording::formulas as say;
use crate::{Error, Result};

/// Longer signs come before those that begin them.
const SIGNS: [&str; 22] = [
    "**", "//", "<<", ">>", "<=", ">=", "==", "!=", "+", "-", "*", "%", "&", "|", "^", "<", ">", "(", ")",
    "[", "]", ",",
];

/// What people type from mathematics or other languages, and what Python writes.
const SLIPS: [(&str, &str); 17] = [
    ("===", "=="),
    ("&&", "and"),
    ("||", "or"),
    ("<>", "!="),
    ("=<", "<="),
    ("=>", ">="),
    ("=", "=="),
    ("/", "//"),
    ("÷", "//"),
    ("!", "not"),
    ("≠", "!="),
    ("≤", "<="),
    ("≥", ">="),
    ("×", "*"),
    ("−", "-"),
    ("²", "** 2"),
    ("³", "** 3"),
];

#[derive(Debug)]
pub(super) struct Token<'a> {
    /// Empty at the end of the formula.
    pub(super) text: &'a str,
    pub(super) span: Range<usize>,
}

pub(super) fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c.is_ascii_digit() || c == '_')
}

/// The tokens of `source`, closed by an empty one.
pub(super) fn tokens(source: &str) -> Result<Vec<Token<'_>>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = source.len() - rest.len();
        let sign = SIGNS.iter().find(|sign| rest.starts_with(**sign)).map_or(0, |sign| sign.len());
        let length = if is_word(rest) {
            rest.char_indices().map(|(at, _)| at).find(|&at| !is_word(&rest[at..])).unwrap_or(rest.len())
        } else if let Some((slip, right)) =
            SLIPS.iter().find(|(slip, _)| slip.len() > sign && rest.starts_with(slip))
        {
            let error = Error::input(say::not_in_formulas(slip)).with_hint(say::write_instead(right));
            return Err(error.at(source, start..start + slip.len()));
        } else if sign > 0 {
            sign
        } else {
            let hint = if first == '.' { say::whole_numbers_only() } else { say::signs() };
            let error = Error::input(say::not_in_formulas(&first.to_string())).with_hint(hint);
            return Err(error.at(source, start..start + first.len_utf8()));
        };
        tokens.push(Token { text: &rest[..length], span: start..start + length });
        rest = rest[length..].trim_start();
    }
    let end = source.trim_end().len();
    tokens.push(Token { text: "", span: end..end });
    Ok(tokens)
}

/// A whole number as Python writes it: `12`, `1_000`, `0b101`, `0o17` or `0xff`.
pub(super) fn number(word: &str) -> Option<BigInt> {
    let word = word.to_ascii_lowercase();
    let prefixed = [("0b", 2), ("0o", 8), ("0x", 16)].into_iter().find_map(|(prefix, radix)| {
        word.strip_prefix(prefix).map(|digits| (digits.strip_prefix('_').unwrap_or(digits), radix))
    });
    let leading_zero = prefixed.is_none() && word.starts_with('0') && word.contains(|c| c != '0' && c != '_');
    let (digits, radix) = prefixed.unwrap_or((&word, 10));
    if leading_zero || digits.split('_').any(str::is_empty) {
        return None;
    }
    BigInt::parse_bytes(digits.as_bytes(), radix)
}
