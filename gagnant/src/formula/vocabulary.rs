//! What a game tells the language: its names, and their values.

use super::fault::Outcome;
use super::value::{Memory, Value};
use crate::Text;

/// The ways to write one name: the English first, the French last. Accents may be left out.
pub(crate) type Spellings = &'static [&'static str];

/// The names that formulas on one topic may use.
pub(crate) struct Vocabulary {
    /// What its formulas are about: "a position".
    pub(crate) topic: fn() -> Text,
    /// A sentence that shows a formula.
    pub(crate) example: fn() -> Text,
    /// The names whose values a [`Subject`] gives.
    pub(crate) names: &'static [Spellings],
    /// Answers, each equal to itself and to nothing else.
    pub(crate) constants: &'static [Spellings],
    /// Vocabularies whose names may be typed here by mistake.
    pub(crate) neighbours: &'static [&'static Vocabulary],
}

/// One thing that a formula is evaluated on.
pub(crate) trait Subject {
    /// The value of the name with this index. It is asked at most once, and only when it is needed.
    fn value(&self, name: usize, memory: &mut Memory) -> Outcome<Value>;

    /// The words that open an error: "for the position 2A, B".
    fn describe(&self) -> Text;
}

/// Declares an enum of names, with `ALL` of them and their `SPELLINGS` in the same order.
macro_rules! names {
    ($(#[$meta:meta])* $visibility:vis enum $kind:ident { $($name:ident = $spellings:expr),* $(,)? }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        $visibility enum $kind { $($name),* }

        impl $kind {
            $visibility const ALL: &[Self] = &[$(Self::$name),*];
            $visibility const SPELLINGS: &[&[&str]] = &[$(&$spellings),*];
        }
    };
}
pub(crate) use names;

/// An accent typed as a character of its own.
pub(super) fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

fn without_accents(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| !is_accent(c)).map(|c| match c {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        _ => c,
    })
}

/// The index of the name that `word` spells.
pub(super) fn find(names: &[Spellings], word: &str) -> Option<usize> {
    let spells = |spelling: &&str| without_accents(spelling).eq(without_accents(word));
    names.iter().position(|spellings| spellings.iter().any(spells))
}
