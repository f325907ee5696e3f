//! Babylon.

pub(crate) mod game;
pub(crate) mod position;
pub(crate) mod proof;
pub(crate) mod solver;
pub(crate) mod study;

use gagnant::babylon::Rules;

use crate::failure::Outcome;

fn rules(rule: &str, misere: bool) -> Outcome<Rules> {
    Ok(Rules { rule: rule.parse()?, misere })
}
