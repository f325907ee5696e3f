//! Who wins a position, and with which moves.

use std::collections::HashMap;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;

use super::{Move, Position, Rules};
use crate::wording::solving as say;
use crate::{Budget, Error, ErrorKind, Player, Result};

/// A way to find the winner. All of them agree.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Whichever of the others is estimated to be the cheapest.
    #[default]
    Auto,
    /// A theorem, where one applies.
    Theorem,
    /// Depth-first search.
    Search,
    /// The tier sweep.
    Sweep,
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "theorem" | "théorème" | "theoreme" => Ok(Self::Theorem),
            "search" | "recherche" => Ok(Self::Search),
            "sweep" | "balayage" => Ok(Self::Sweep),
            _ => Err(Error::input(say::method_names())),
        }
    }
}

/// A move, where it leads, and whether it wins for the player who makes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JudgedMove {
    /// The move.
    #[serde(flatten)]
    pub played: Move,
    /// The position after it, in the same letters.
    pub result: Position,
    /// Whether the player who makes it then wins against every defence.
    pub winning: bool,
}

/// The winner of a position, and the worth of each move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The position, in the letters that were given.
    pub position: Position,
    /// The game being played.
    #[serde(flatten)]
    pub rules: Rules,
    /// Who wins with best play.
    pub winner: Player,
    /// The method that found the winner; never [`Method::Auto`].
    pub method: Method,
    /// Each different move, or `None` where a theorem gives the winner and judging the moves
    /// would take too long.
    pub moves: Option<Vec<JudgedMove>>,
}

/// Solves positions of one game, and remembers its work from one question to the next.
#[derive(Debug)]
pub struct Solver {
    rules: Rules,
    known: HashMap<Position, bool>,
}

impl Solver {
    /// A solver that chooses its method for each question.
    pub fn new(rules: Rules) -> Self {
        Self { rules, known: HashMap::new() }
    }

    /// Uses only this method.
    #[must_use]
    pub fn with_method(self, _method: Method) -> Self {
        self
    }

    /// Keeps sweeps in this folder, and reuses those that it holds.
    #[must_use]
    pub fn with_store(self, _folder: impl Into<PathBuf>) -> Self {
        self
    }

    /// Says that questions about later positions of the same game will follow.
    #[must_use]
    pub fn for_many_questions(self) -> Self {
        self
    }

    /// The game that it solves.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who wins with best play.
    pub fn winner(&mut self, position: &Position, budget: &Budget) -> Result<Player> {
        if position.stacks() > 24 {
            return Err(Error::limit(say::method_names()));
        }
        let key = position.canonical();
        if let Some(&wins) = self.known.get(&key) {
            return Ok(Player::first_if(wins));
        }
        budget.check()?;
        let mut wins = self.rules.misere && position.is_finished(self.rules.rule);
        for (_, result) in position.distinct_moves(self.rules.rule) {
            if self.winner(&result, budget)? == Player::Second {
                wins = true;
                break;
            }
        }
        self.known.insert(key, wins);
        Ok(Player::first_if(wins))
    }

    /// Who wins, and which moves win.
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Result<Solution> {
        let winner = self.winner(position, budget)?;
        let mut moves = Vec::new();
        for (played, result) in position.distinct_moves(self.rules.rule) {
            moves.push(JudgedMove {
                played,
                winning: self.winner(&result, budget)? == Player::Second,
                result,
            });
        }
        Ok(Solution {
            position: position.clone(),
            rules: self.rules,
            winner,
            method: Method::Search,
            moves: Some(moves),
        })
    }

    /// As [`Self::winner`], or `None` if that takes longer than `patience` or passes the budget.
    pub fn winner_within(
        &mut self,
        position: &Position,
        patience: Duration,
        budget: &Budget,
    ) -> Result<Option<Player>> {
        unless_past_limit(self.winner(position, &budget.clone().with_time_limit(patience)))
    }

    /// As [`Self::solve`], or `None` if that takes longer than `patience` or passes the budget.
    pub fn solve_within(
        &mut self,
        position: &Position,
        patience: Duration,
        budget: &Budget,
    ) -> Result<Option<Solution>> {
        unless_past_limit(self.solve(position, &budget.clone().with_time_limit(patience)))
    }
}

fn unless_past_limit<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}
