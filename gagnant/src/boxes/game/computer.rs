//! How the computer chooses a box.

use std::cmp::Reverse;
use std::str::FromStr;

use super::{Game, after};
use crate::boxes::score::lead_of;
use crate::boxes::{State, Strategy, Worth};
use crate::play::{Decision, Level, dice};
use crate::wording::fragments::Grouped;
use crate::wording::play as say;
use crate::{Budget, Error, Result, Text};

/// A circle can have thousands of equally good openings; so many are tried as traps.
const MOST_TRAPS_TRIED: usize = 64;

/// What the computer plays by: a level or a strategy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Plays best on the moves that it thinks about, and at random on the others.
    Level(Level),
    /// Follows a strategy.
    Strategy(Strategy),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Level(Level::Perfect)
    }
}

impl Opponent {
    /// Its name in options and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::Strategy(strategy) => strategy.name(),
        }
    }

    /// Its name for people.
    pub fn label(self) -> Text {
        match self {
            Self::Level(level) => level.label(),
            Self::Strategy(Strategy::Strong) => say::strategy_strong(),
            Self::Strategy(Strategy::Parity) => say::strategy_parity(),
            Self::Strategy(Strategy::Greedy) => say::strategy_greedy(),
            Self::Strategy(Strategy::Random) => Level::Random.label(),
            Self::Strategy(Strategy::Optimal) => say::strategy_optimal(),
        }
    }
}

/// Reads the name of a level or of a strategy, in English or French.
impl FromStr for Opponent {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let known = name.parse().map(Self::Level).or_else(|_| name.parse().map(Self::Strategy));
        known.map_err(|_| {
            Error::input(say::unknown_opponent()).at(name, 0..name.len()).with_hint(say::opponent_names())
        })
    }
}

impl Game {
    /// The computer's move, with its reason. The same seed gives the same move. Fails on a finished
    /// game.
    ///
    /// [`Level::Perfect`] never gives up a euro. When it is lost, it chooses among its best moves
    /// the one that leaves the fewest winning replies.
    pub fn decide(&self, opponent: Opponent, seed: u64, budget: &Budget) -> Result<Decision<usize>> {
        let strategy = match opponent {
            Opponent::Strategy(strategy) => strategy,
            Opponent::Level(level) if level.thinks(&mut dice(seed, self.moves.len())) => Strategy::Optimal,
            Opponent::Level(_) => Strategy::Random,
        };
        if strategy == Strategy::Optimal
            && matches!(opponent, Opponent::Level(_))
            && let Some(trap) = trap(&self.state, budget)?
        {
            return Ok(trap);
        }
        let choice = strategy.choose(&self.state, seed, budget)?;
        Ok(Decision::new(choice.place, choice.reason))
    }

    /// The best move, with what it is worth told to the player who asked. Fails on a finished game.
    pub fn hint(&self, budget: &Budget) -> Result<Decision<usize>> {
        let place = self.decide(Opponent::default(), 0, budget)?.played;
        let worths = self.state.worths(budget)?;
        let reason = match best_lead(&self.state, &worths) {
            lead @ 1.. => say::you_win_by(Grouped(lead)),
            0 => say::you_draw(),
            lead => say::you_lose_by(Grouped(-lead)),
        };
        Ok(Decision::new(place, reason))
    }
}

fn best_lead(state: &State, worths: &[Worth]) -> i128 {
    worths.iter().map(|worth| lead_of(state.turn(), worth.margin)).max().unwrap_or(0)
}

/// In a lost game, a best move to which some reply does not win.
fn trap(state: &State, budget: &Budget) -> Result<Option<Decision<usize>>> {
    if state.boxes_left() < 3 {
        return Ok(None);
    }
    let worths = state.worths(budget)?;
    let lead = best_lead(state, &worths);
    if lead >= 0 {
        return Ok(None);
    }
    let mut traps = Vec::new();
    let best = worths.iter().filter(|worth| lead_of(state.turn(), worth.margin) == lead);
    for worth in best.take(MOST_TRAPS_TRIED) {
        let replies = after(state, worth.place).worths(budget)?;
        let leads = replies.iter().map(|reply| lead_of(state.turn(), reply.margin));
        traps.extend(
            leads.max().filter(|&if_missed| if_missed >= 0).map(|if_missed| (worth.place, if_missed)),
        );
    }
    let trap = traps.into_iter().min_by_key(|&(_, if_missed)| Reverse(if_missed));
    Ok(trap.map(|(place, _)| Decision::new(place, say::boxes_trap(Grouped(-lead)))))
}
