//! Tells totals and averages from the values that they sum up.

use super::grid::same_name;

const WORDS: [&str; 14] = [
    "total",
    "totals",
    "totale",
    "totaux",
    "subtotal",
    "subtotals",
    "soustotal",
    "sum",
    "somme",
    "moyenne",
    "moyennes",
    "average",
    "averages",
    "avg",
];
const QUALIFIERS: [&str; 7] = ["grand", "general", "generale", "sous", "sub", "ttc", "ht"];

/// How much a label looks like that of a summary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// `Total for May`.
    Partial,
    /// `Total`, `Grand total`.
    Full,
}

impl Likeness {
    pub(super) fn of(label: &str) -> Self {
        let words = || label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let sums_up = |word: &str| WORDS.iter().any(|name| name.eq_ignore_ascii_case(word));
        if !words().any(sums_up) {
            Self::None
        } else if words().all(|word| sums_up(word) || QUALIFIERS.iter().any(|name| same_name(word, name))) {
            Self::Full
        } else {
            Self::Partial
        }
    }
}

/// How many items come before the closing summaries, and the first summary among those items.
pub(super) fn locate(items: &[Likeness]) -> (usize, Option<usize>) {
    // In `Somme 1`, `Somme 2`… the word marks nothing, since every label has it.
    let least = if items.contains(&Likeness::None) { Likeness::Partial } else { Likeness::Full };
    let kept = items.iter().rposition(|&item| item < least).map_or(items.len(), |last| last + 1);
    (kept, items[..kept].iter().position(|&item| item >= least).filter(|_| kept > 1))
}
