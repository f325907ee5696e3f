//! Reads a proof: the JSON file, or a card that somebody typed.

mod json;
mod typed;

use super::Proof;
use crate::babylon::{Position, Rule, Rules};
use crate::wording::proofs as say;
use crate::{Error, Result, Text};

/// The most positions in a proof that is read.
const MOST_TARGETS: usize = 5_000_000;

/// Reads proofs. Its fields supply what a typed card leaves out, and must agree with what a file says.
///
/// ```
/// use gagnant::Budget;
/// use gagnant::babylon::ProofReader;
///
/// let (proof, _notes) = ProofReader::default().read("- 3A, 3B\n- 2A₂, 2B\n- A4, B2  # won")?;
/// assert!(proof.verify(&Budget::default())?.is_valid());
/// # Ok::<(), gagnant::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ProofReader {
    /// The start of the game.
    pub start: Option<Position>,
    /// Which stacks may be joined.
    pub rule: Option<Rule>,
    /// Whether the last player able to move loses.
    pub misere: Option<bool>,
}

impl ProofReader {
    /// The claim that a text makes, with a note on each thing that was passed over or assumed.
    pub fn read(&self, text: &str) -> Result<(Proof, Vec<Text>)> {
        let (proof, mut notes) = self.read_either_form(text)?;
        // Whoever gave the rule has seen its notes.
        if let (None, Some(join)) = (self.rule, proof.rules.rule.join()) {
            notes.extend_from_slice(join.notes());
        }
        Ok((proof, notes))
    }

    fn read_either_form(&self, text: &str) -> Result<(Proof, Vec<Text>)> {
        let text = text.trim_start_matches('\u{feff}');
        let opening = text.trim_start().strip_prefix('{').map(str::trim_start);
        // A typed position may stand in braces too.
        let is_object = opening.is_some_and(|rest| rest.is_empty() || rest.starts_with(['"', '}']));
        if is_object || text.contains(r#""targets":"#) {
            // A file copied from a Markdown page comes with its fence.
            let proof = json::read(text.trim_start_matches("```json").trim_end().trim_matches('`'))?;
            let mut settings = self.clone();
            settings.set_start(proof.position.clone())?;
            settings.set_rule(proof.rules.rule)?;
            settings.set_misere(proof.rules.misere)?;
            return Ok((proof, Vec::new()));
        }
        typed::read(text, self.clone())
    }

    fn rules(&self) -> Rules {
        Rules { rule: self.rule.unwrap_or_default(), misere: self.misere.unwrap_or_default() }
    }

    fn set_start(&mut self, start: Position) -> Result<()> {
        match self.start.replace(start.clone()) {
            Some(other) if other.canonical() != start.canonical() => {
                Err(conflict(say::two_starts(&start, &other)))
            }
            _ => Ok(()),
        }
    }

    fn set_rule(&mut self, rule: Rule) -> Result<()> {
        match self.rule.replace(rule) {
            Some(other) if other != rule => Err(conflict(say::two_rules(rule, other))),
            _ => Ok(()),
        }
    }

    fn set_misere(&mut self, misere: bool) -> Result<()> {
        match self.misere.replace(misere) {
            Some(other) if other != misere => Err(conflict(say::two_conventions())),
            _ => Ok(()),
        }
    }
}

fn conflict(message: Text) -> Error {
    Error::input(message).with_hint(say::keep_one())
}

fn known_version(version: u64) -> Result<u64> {
    if !(1..=Rules::NEWEST_VERSION.into()).contains(&version) {
        return Err(
            Error::input(say::other_version(version, Rules::NEWEST_VERSION)).with_hint(say::prove_again())
        );
    }
    Ok(version)
}

fn within_limit(targets: usize) -> Result<()> {
    if targets > MOST_TARGETS {
        return Err(Error::limit(say::too_many_targets(say::targets(MOST_TARGETS))));
    }
    Ok(())
}
