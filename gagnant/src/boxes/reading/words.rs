//! What labels say. Words only settle what the shape of a table leaves open.

const AVERAGES: &str = "moyenne moyennes average averages avg";
const SUMS: &str = "total totals totale totaux subtotal subtotals soustotal sum sums somme sommes";
const QUALIFIERS: &str = "grand general generale sous sub ttc ht";
/// What heads a column of labels or of values.
const HEADINGS: &str = "nom name prenom eleve pupil student joueur player boite box place rang \
    no numero number id label libelle montant amount valeur value somme prix price gain score points unit";
/// What is written around a row: its circumstances, and remarks.
const ASIDES: &str = "annee year date classe class groupe group niveau grade salle room atelier workshop \
    exercice exercise titre title prof professeur teacher ecole school effectif source remarque remark \
    commentaire comment observation note statut status";

/// How much a label looks like that of a summary: `Total for May` partly, `Grand total` fully.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    Partial,
    Full,
}

impl Likeness {
    pub(super) fn of(label: &str) -> Self {
        let names = || SUMS.split(' ').chain(AVERAGES.split(' '));
        let sums_up = |word: &str| names().any(|name| name.eq_ignore_ascii_case(word));
        match words(label).any(sums_up) {
            false => Self::None,
            true if words(label).all(|word| sums_up(word) || is_among(word, QUALIFIERS)) => Self::Full,
            true => Self::Partial,
        }
    }
}

/// How many items come before the closing summaries, and the first summary among those items.
pub(super) fn locate_summaries(items: impl Iterator<Item = Likeness>) -> (usize, Option<usize>) {
    let items: Vec<_> = items.collect();
    // In `Somme 1`, `Somme 2`… the word marks nothing, since every label has it.
    let least = if items.contains(&Likeness::None) { Likeness::Partial } else { Likeness::Full };
    let kept = items.iter().rposition(|&item| item < least).map_or(items.len(), |last| last + 1);
    (kept, items[..kept].iter().position(|&item| item >= least).filter(|_| kept > 1))
}

pub(super) fn words(label: &str) -> impl Iterator<Item = &str> {
    label.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|name| same_name(word, name) || same_name(word.trim_end_matches(['s', 'S']), name))
}

/// Whether a line is a lone heading such as `Amount (€)`, and so no title.
pub(super) fn names_values(label: &str) -> bool {
    words(label).count() == 1 && opens_with(HEADINGS, label, "")
}

pub(super) fn names_order(label: &str) -> bool {
    words(label).count() == 1 && opens_with("n no num numero number id rang rank", label, "")
}

pub(super) fn is_average(label: &str) -> bool {
    words(label).any(|word| is_among(word, AVERAGES))
}

/// Whether a label opens with a word of a list, unlike that of a `fellow` which names a box.
fn opens_with(list: &str, label: &str, fellow: &str) -> bool {
    let word = words(label).next().unwrap_or_default();
    is_among(word, list) && (word == label || !fellow.starts_with(word))
}

pub(super) fn is_aside(label: &str, fellow: &str) -> bool {
    opens_with(ASIDES, label, fellow)
}

pub(super) fn is_heading(label: &str, fellow: &str) -> bool {
    opens_with(HEADINGS, label, fellow) || is_aside(label, fellow)
}

/// Whether two labels differ only by a number or a letter, as `Box 1` and `Box 2`, or `A` and `B`.
pub(super) fn in_series(one: &str, other: &str) -> bool {
    let parts = |label| words(label).map(|word| word.trim_matches(char::is_numeric));
    let stem = |label| parts(label).filter(|part| part.chars().nth(1).is_some());
    one.is_empty() == other.is_empty() && stem(one).eq(stem(other))
}

/// Whether two names differ at most by case, accents, spaces and punctuation.
pub(super) fn same_name(one: &str, other: &str) -> bool {
    let plain = |c| "àâäéèêëîïôöùûüç".chars().zip("aaaeeeeiioouuuc".chars()).find(|pair| pair.0 == c);
    let lower = |name| str::chars(name).flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric());
    let letters = |name| lower(name).map(|c| plain(c).map_or(c, |pair| pair.1));
    one == other || (letters(one).next().is_some() && letters(one).eq(letters(other)))
}
