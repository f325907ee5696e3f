//! Decides what each name stands for, with Python's scopes.

use std::collections::BTreeMap;

use super::parser::{Mention, Parser};
use super::tokens::is_name;
use crate::Result;
use crate::formula::syntax::{Function, Meaning};
use crate::formula::vocabulary::{Spellings, find};
use crate::wording::formulas as say;

const TRUTHS: [Spellings; 2] = [&["False", "Faux"], &["True", "Vrai"]];

/// The slot of each variable of one comprehension.
pub(super) type Variables<'a> = BTreeMap<&'a str, usize>;

impl<'a> Parser<'a> {
    /// Notes a name, and gives the index that its meaning will have.
    pub(super) fn mention(&mut self, token: usize) -> usize {
        self.mentions.push(Mention { token, up: 0, variable: None });
        self.mentions.len() - 1
    }

    /// Reads the name of a loop's variable, and gives its slot.
    pub(super) fn variable(&mut self, variables: &mut Variables<'a>) -> Result<usize> {
        let word = self.peek();
        // Python takes some other letters for different ways to write the same one.
        let plain = |c: char| c.is_ascii() || ('À'..='ÿ').contains(&c) || ('α'..='ω').contains(&c);
        if !is_name(word)
            || !word.chars().all(plain)
            || ["True", "False", "None", "__debug__"].contains(&word)
        {
            return Err(self.fault(say::variable_expected(), say::loop_form()));
        }
        self.at += 1;
        let next = variables.len();
        Ok(*variables.entry(word).or_insert(next))
    }

    /// Closes a comprehension around these mentions.
    pub(super) fn bind(&mut self, variables: &Variables, inside: impl Iterator<Item = usize>) -> Result<()> {
        for index in inside {
            let Mention { token, up, variable: None } = self.mentions[index] else { continue };
            match variables.get(self.text(token)) {
                Some(_) if self.text(token + 1) == "(" => {
                    return Err(self.fault_on(
                        token,
                        say::hidden_function(self.text(token)),
                        say::rename_it(),
                    ));
                }
                Some(&slot) => self.mentions[index].variable = Some(Meaning::Variable { up, slot }),
                None => self.mentions[index].up += 1,
            }
        }
        Ok(())
    }

    pub(super) fn meanings(&self) -> Result<Vec<Meaning>> {
        self.mentions
            .iter()
            .map(|mention| mention.variable.map_or_else(|| self.meaning(mention.token), Ok))
            .collect()
    }

    fn meaning(&self, token: usize) -> Result<Meaning> {
        let word = self.text(token);
        if self.text(token + 1) == "(" {
            // A function, which its call already names.
            return Ok(Meaning::Truth(true));
        }
        find(self.vocabulary.names, word)
            .map(Meaning::Given)
            .or_else(|| find(self.vocabulary.constants, word).map(Meaning::Constant))
            .or_else(|| find(&TRUTHS, word).map(|truth| Meaning::Truth(truth == 1)))
            .ok_or_else(|| match find(Function::SPELLINGS, word) {
                Some(function) => self.needs_brackets(token, Function::ALL[function]),
                None => self.unknown_name(token),
            })
    }
}
