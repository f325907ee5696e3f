//! Which moves are legal, and what they do.

use std::collections::{BTreeMap, HashSet};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Position, Stack};
use crate::play::words::folded;
use crate::wording::{notation as say, proofs, rules as words};
use crate::{Error, Result, Text};

/// What two stacks must share for one to go on the other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// The top colour or the height: the real game.
    #[default]
    Both,
    /// The top colour.
    #[serde(alias = "color")]
    Colour,
    /// The height.
    Height,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Both, Self::Colour, Self::Height];

    /// Its name in options and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Both => "both",
            Self::Colour => "colour",
            Self::Height => "height",
        }
    }

    /// Whether it joins stacks of the same top colour, and whether those of the same height.
    fn joins(self) -> (bool, bool) {
        match self {
            Self::Both => (true, true),
            Self::Colour => (true, false),
            Self::Height => (false, true),
        }
    }

    pub(crate) fn joins_colours(self) -> bool {
        self.joins().0
    }

    pub(crate) fn joins_heights(self) -> bool {
        self.joins().1
    }

    /// Everything that is said of it.
    #[doc(hidden)]
    pub fn description(self) -> RuleDescription {
        match self {
            Self::Both => RuleDescription {
                setting: words::both(),
                variant: None,
                choice: words::choose_both(),
                partner: words::same_colour_or_height(),
                objection: words::nothing_in_common(),
            },
            Self::Colour => RuleDescription {
                setting: words::colour(),
                variant: Some(words::colour_rule()),
                choice: words::choose_colour(),
                partner: words::same_colour(),
                objection: words::colours_differ(),
            },
            Self::Height => RuleDescription {
                setting: words::height(),
                variant: Some(words::height_rule()),
                choice: words::choose_height(),
                partner: words::same_height(),
                objection: words::heights_differ(),
            },
        }
    }

    /// Whether either of these stacks may go on the other.
    pub fn allows(self, a: Stack, b: Stack) -> bool {
        (self.joins_colours() && a.colour == b.colour) || (self.joins_heights() && a.height == b.height)
    }
}

/// The words for a [`Rule`], in each place where one is spoken of.
#[derive(Debug, Clone)]
pub struct RuleDescription {
    /// Its value on a card's `rule:` line.
    pub setting: Text,
    /// Its name in a heading, after "the"; the real game needs none.
    pub variant: Option<Text>,
    /// Its line in a menu.
    pub choice: Text,
    /// The end of "put a stack on another…".
    pub partner: Text,
    /// Why it refuses a move.
    pub objection: Text,
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match folded(name).as_str() {
            "both" | "les deux" | "les-deux" | "deux" => Ok(Self::Both),
            "colour" | "colours" | "color" | "colors" | "couleur" | "couleurs" => Ok(Self::Colour),
            "height" | "heights" | "hauteur" | "hauteurs" | "etage" | "etages" => Ok(Self::Height),
            _ => Err(Error::input(say::unknown_rule()).at(name, 0..name.len()).with_hint(say::rule_names())),
        }
    }
}

/// The game being played: a rule, and who wins at the end. The default is the real game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// Which stacks may be joined.
    pub rule: Rule,
    /// Whether the last player able to move loses instead of winning.
    pub misere: bool,
}

impl Rules {
    /// Adds to a heading the ways in which these rules differ from the real game's.
    pub(crate) fn qualify(self, heading: Text) -> Text {
        let differences = self.rule.description().variant.into_iter().chain(self.misere.then(words::misere));
        differences.reduce(proofs::both).into_iter().fold(heading, proofs::with_variant)
    }
}

/// One stack put on another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    /// The stack that is picked up. Its colour stays on top.
    pub stack: Stack,
    /// The stack that it covers.
    pub onto: Stack,
}

impl Move {
    /// The move as an instruction: "put A3 on B3".
    pub fn describe(self) -> Text {
        say::put_on(self.stack, self.onto)
    }

    /// "A3 on B3".
    pub(crate) fn words(self) -> Text {
        proofs::stack_on(self.stack, self.onto)
    }
}

impl Position {
    /// One move for each position that can follow, letters included. Of two stacks of one colour
    /// either may go on top with the same result, so only the shorter on the taller is listed.
    pub fn legal_moves(&self, rule: Rule) -> impl Iterator<Item = Move> + '_ {
        let mut by_height: BTreeMap<u64, Vec<Stack>> = BTreeMap::new();
        for &(stack, _) in self.groups() {
            by_height.entry(stack.height).or_default().push(stack);
        }
        let within_colours = self.by_colour().flat_map(move |own| {
            own.iter().enumerate().flat_map(move |(index, &(onto, count))| {
                let partners =
                    index + usize::from(count < 2)..if rule.joins_colours() { own.len() } else { index + 1 };
                own[partners].iter().map(move |&(stack, _)| Move { stack, onto })
            })
        });
        let across_colours =
            by_height.into_values().rev().filter(move |_| rule.joins_heights()).flat_map(|level| {
                let pairs =
                    level.iter().flat_map(|&stack| level.iter().map(move |&onto| Move { stack, onto }));
                pairs.filter(|pair| pair.stack != pair.onto).collect::<Vec<_>>()
            });
        within_colours.chain(across_colours)
    }

    /// One move for each result up to the names of colours, with that result in the letters of
    /// this position. This is enough to solve; a person needs the [`Self::moves_to_show`].
    pub fn distinct_moves(&self, rule: Rule) -> Vec<(Move, Self)> {
        let mut seen = HashSet::new();
        let results = self.legal_moves(rule).map(|played| (played, self.after(played)));
        results.filter(|(_, result)| seen.insert(result.canonical())).collect()
    }

    /// Whether no move is left.
    pub fn is_finished(&self, rule: Rule) -> bool {
        self.legal_moves(rule).next().is_none()
    }

    /// The position after a move, or an error that names the rule which the move breaks.
    pub fn play(&self, played: Move, rule: Rule) -> Result<Self> {
        let Move { stack, onto } = played;
        let refusal = if let Some(&absent) = [stack, onto].iter().find(|&&side| self.count(side) == 0) {
            say::no_such_stack(absent, self)
        } else if stack == onto && self.count(stack) < 2 {
            say::only_one_stack(stack)
        } else if rule.allows(stack, onto) {
            return Ok(self.after(played));
        } else {
            words::cannot_go_on(stack, onto, rule.description().objection)
        };
        Err(Error::input(refusal))
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, Move { stack, onto }: Move) -> Self {
        let left = |&(other, count): &(Stack, u64)| {
            (other, count - u64::from(other == stack) - u64::from(other == onto))
        };
        let joined = Stack { height: stack.height + onto.height, ..stack };
        Self::tidy(self.groups().iter().map(left).chain([(joined, 1)]).collect())
    }
}
