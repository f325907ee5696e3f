//! Rules, and those of one's own above all.

use gagnant::Result;
use gagnant::babylon::{MoveFormula, Rule};

use super::menus::about_moves;
use crate::limits::admit_text;
use crate::protocol::{NamedRule, OwnRule, Text, text, texts};

const TALLEST_SHOWN: u64 = 6;

/// The end of "put a stack on another…", if the formula is made of ready-made conditions.
fn in_words(formula: &str) -> Option<Text> {
    let menu = about_moves();
    let words = |part: &str| Some(menu.iter().find(|each| each.formula == part)?.words.clone());
    let case = |case: &str| joined(case.split(" and ").map(words), [" and ", " et "]);
    let Text { en, fr } = joined(formula.split(" or ").map(case), [", or when ", ", ou quand "])?;
    Some(Text { en: format!("when {en}"), fr: format!("quand {fr}") })
}

fn joined(parts: impl Iterator<Item = Option<Text>>, [en, fr]: [&str; 2]) -> Option<Text> {
    let parts: Vec<Text> = parts.collect::<Option<_>>()?;
    parts.into_iter().reduce(|one, next| Text { en: one.en + en + &next.en, fr: one.fr + fr + &next.fr })
}

pub(crate) fn named_rule(rule: Rule) -> NamedRule {
    let (words, join) = (rule.description(), rule.join());
    NamedRule {
        name: rule.to_string(),
        label: text(&join.and(words.variant).unwrap_or(words.choice)),
        partner: join.and_then(|join| in_words(join.as_str())).unwrap_or_else(|| text(&words.partner)),
        formula: join.map(|join| join.as_str().to_owned()),
    }
}

pub(crate) fn own_rule(typed: &str) -> Result<OwnRule> {
    let formula: MoveFormula = admit_text(typed)?.parse()?;
    let grid = |same_colour| {
        let row = |moved| (1..=TALLEST_SHOWN).map(|onto| formula.holds(moved, onto, same_colour)).collect();
        (1..=TALLEST_SHOWN).map(row).collect::<Result<_>>()
    };
    let (alike, unlike) = (grid(true)?, grid(false)?);
    Ok(OwnRule { name: Rule::Join(typed.parse()?).to_string(), notes: texts(formula.notes()), alike, unlike })
}
