//! The search and the sweep, and the choice between them.

use std::path::PathBuf;
use std::time::Duration;

use super::Method;
use crate::babylon::graph::{Values, Valuing};
use crate::babylon::search::walk::Walk;
use crate::babylon::search::{Search, essential, estimate};
use crate::babylon::sweep::{Cost, Keep, Sweeper};
use crate::babylon::{Position, Rules};
use crate::wording::fragments::Bytes;
use crate::wording::{general, solving as say};
use crate::{Budget, Error, ErrorKind, Result};

/// Estimates of time are rough, so work is refused only at this many times the time left.
const TIME_MARGIN: f64 = 4.0;
/// When both would do and the search looks cheaper, it gets this share of the sweep's time.
const SEARCH_SHARE: f64 = 0.25;
const VISITS_A_SECOND: f64 = 1e6;
/// A search this short replaces a faster sweep that does not fit.
const SHORT_SEARCH_SECONDS: f64 = 5.0;
/// A search that looks hopeless still gets a glance, since earlier work may hold the answer or a
/// small proof exist. The glance is at most this long, and a hundredth of the time left.
const GLANCE_SECONDS: f64 = 0.1;
const GLANCE_LEAST_VISITS: u64 = 1000;
const GLANCE_MOST_GROUPS: usize = 64;
/// Whoever names a store wants it filled, so a sweep this short runs even if a search is shorter.
const STORE_SECONDS: f64 = 1.0;
/// How many of a list's positions are estimated.
const SAMPLE: usize = 8;

/// Refuses work whose estimate is over the budget.
pub(in crate::babylon) fn admit(cost: Cost, budget: &Budget) -> Result<()> {
    const BEYOND_COUNTING: f64 = 1e100;
    if cost.bytes > BEYOND_COUNTING {
        let message = say::beyond_counting(Bytes(budget.memory() as f64));
        return Err(Error::limit(message).with_hint(general::raise_memory()));
    }
    budget.admit(cost.bytes)?;
    match budget.time_left() {
        Some(left) if cost.seconds > TIME_MARGIN * left.as_secs_f64() => {
            budget.check()?;
            Err(Error::limit(say::needs_time(say::duration(cost.seconds)))
                .with_hint(general::raise_time_limit()))
        }
        _ => Ok(()),
    }
}

/// The budget, with a time limit of `patience` unless its own comes sooner.
pub(super) fn hurried(budget: &Budget, patience: Duration) -> Budget {
    match budget.time_left() {
        Some(left) if left <= patience => budget.clone(),
        _ => budget.clone().with_time_limit(patience),
    }
}

pub(in crate::babylon) fn unless_past_limit<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        other => other.map(Some),
    }
}

/// The visits granted to a search that looks hopeless.
fn glance(positions: &[Position], budget: &Budget) -> u64 {
    if positions.iter().any(|position| position.groups().len() > GLANCE_MOST_GROUPS) {
        return 0;
    }
    let seconds =
        budget.time_left().map_or(GLANCE_SECONDS, |left| GLANCE_SECONDS.min(left.as_secs_f64() / 100.0));
    GLANCE_LEAST_VISITS.max((seconds * VISITS_A_SECOND) as u64)
}

#[derive(Debug, Clone, Copy)]
enum Plan {
    Search,
    /// After a search of so many visits, if that does not finish.
    Sweep {
        keep: Keep,
        bytes: f64,
        trial: u64,
    },
}

#[derive(Debug)]
pub(super) struct Engines {
    pub(super) rules: Rules,
    pub(super) method: Method,
    pub(super) many_questions: bool,
    has_store: bool,
    sweeper: Sweeper,
    /// The memory that the last sweep kept.
    swept_bytes: u64,
    search: Search,
    walk: Option<Walk<Valuing>>,
}

impl Engines {
    pub(super) fn new(rules: Rules) -> Self {
        Self {
            rules,
            method: Method::Auto,
            many_questions: false,
            has_store: false,
            sweeper: Sweeper::new(rules, None),
            swept_bytes: 0,
            search: Search::new(rules),
            walk: None,
        }
    }

    pub(super) fn use_store(&mut self, folder: PathBuf) {
        (self.sweeper, self.swept_bytes, self.has_store) = (Sweeper::new(self.rules, Some(folder)), 0, true);
    }

    /// The seconds that [`Self::mover_wins`] should take, or its refusal.
    pub(super) fn seconds(&self, positions: &[Position], budget: &Budget) -> Result<f64> {
        self.plan(positions, budget).map(|(_, seconds)| seconds)
    }

    fn plan(&self, positions: &[Position], budget: &Budget) -> Result<(Plan, f64)> {
        let by_search = |cost: Cost| admit(cost, budget).map(|()| (Plan::Search, cost.seconds));
        if self.method == Method::Search {
            return by_search(self.search_cost(positions));
        }
        let (keep, sweep) = self.sweep_cost(positions, budget);
        let by_sweep = |trial: u64| (Plan::Sweep { keep, bytes: sweep.bytes, trial }, sweep.seconds);
        let admitted = admit(sweep, budget);
        let wanted = sweep.seconds == 0.0 || (self.has_store && sweep.seconds < STORE_SECONDS);
        if self.method == Method::Sweep || (wanted && admitted.is_ok()) {
            return admitted.map(|()| by_sweep(0));
        }
        let search = self.search_cost(positions);
        match admitted {
            Ok(()) if search.seconds >= sweep.seconds => Ok(by_sweep(0)),
            Ok(()) => {
                Ok((by_sweep((sweep.seconds * SEARCH_SHARE * VISITS_A_SECOND) as u64).0, search.seconds))
            }
            // The sweep's refusal names the memory that would make it possible.
            Err(refusal) if sweep.seconds < search.seconds => {
                let short = by_search(search).ok().filter(|_| search.seconds <= SHORT_SEARCH_SECONDS);
                short.ok_or(refusal)
            }
            Err(_) => by_search(search),
        }
    }

    /// The time is that on all of the budget's threads.
    fn sweep_cost(&self, positions: &[Position], budget: &Budget) -> (Keep, Cost) {
        let cost = |keep: Keep| {
            let Cost { seconds, bytes } = self.sweeper.cost(positions, keep, budget);
            (keep, Cost { seconds: seconds / budget.threads() as f64, bytes })
        };
        let keeping = self.many_questions.then(|| cost(Keep::Everything));
        keeping
            .filter(|(_, cost)| cost.bytes <= budget.memory() as f64)
            .unwrap_or_else(|| cost(Keep::Nothing))
    }

    /// Searches share their work, so a list costs about as much as its hardest position.
    fn search_cost(&self, positions: &[Position]) -> Cost {
        let most = positions.iter().map(Position::stacks).max();
        let largest: Vec<&Position> =
            positions.iter().filter(|position| Some(position.stacks()) == most).collect();
        let sample = largest.iter().step_by(largest.len().div_ceil(SAMPLE).max(1));
        let costs = sample.map(|position| estimate::search(position, self.rules.rule));
        costs.max_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap_or(Cost { seconds: 0.0, bytes: 0.0 })
    }

    /// Whether the player to move wins each of `positions`, which have the same number of tablets,
    /// and the method that found it.
    pub(super) fn mover_wins(
        &mut self,
        positions: &[Position],
        budget: &Budget,
    ) -> Result<(Vec<bool>, Method)> {
        let searched = match self.plan(positions, budget) {
            Ok((Plan::Search, _)) => self.search(positions, u64::MAX, budget)?.expect("visits are unlimited"),
            Ok((Plan::Sweep { keep, bytes, trial }, _)) => match self.try_search(positions, trial, budget)? {
                Some(wins) => wins,
                None => return Ok((self.sweep(positions, keep, bytes as u64, budget)?, Method::Sweep)),
            },
            Err(refusal) => {
                let visits = if self.method == Method::Sweep { 0 } else { glance(positions, budget) };
                self.try_search(positions, visits, budget)?.ok_or(refusal)?
            }
        };
        Ok((searched, Method::Search))
    }

    fn try_search(
        &mut self,
        positions: &[Position],
        visits: u64,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>> {
        if visits == 0 {
            return Ok(None);
        }
        let outcome = unless_past_limit(self.search(positions, visits, budget))?;
        if outcome.is_none() {
            budget.check()?;
        }
        Ok(outcome.flatten())
    }

    fn search(&mut self, positions: &[Position], visits: u64, budget: &Budget) -> Result<Option<Vec<bool>>> {
        self.with_room(budget, Self::search_bytes, |engines, budget| {
            let mut visits = visits;
            positions
                .iter()
                .map(|position| engines.search.mover_wins(position, &mut visits, budget))
                .collect()
        })
    }

    fn sweep(
        &mut self,
        positions: &[Position],
        keep: Keep,
        bytes: u64,
        budget: &Budget,
    ) -> Result<Vec<bool>> {
        if bytes + self.search_bytes() + self.walk_bytes() > budget.memory() {
            self.forget_searches();
        }
        let wins = self.sweeper.mover_wins(positions, keep, budget)?;
        if keep == Keep::Everything && bytes > 0 {
            self.swept_bytes = bytes;
        }
        Ok(wins)
    }

    /// The values that only a visit to every later position can give.
    pub(super) fn values(&mut self, position: &Position, budget: &Budget) -> Result<Values> {
        let Rules { rule, misere } = self.rules;
        let position = essential(position, rule);
        if let Some(&known) = self.walk.as_ref().and_then(|walk| walk.known(&position)) {
            return Ok(known);
        }
        admit(estimate::walk(&position, rule), budget)?;
        self.with_room(budget, Self::walk_bytes, |engines, budget| {
            let walk = engines.walk.get_or_insert_with(|| Walk::new(rule, Valuing { misere }));
            walk.value(&position, budget).copied()
        })
    }

    /// Runs `work`, which holds `own` bytes, in the memory that the other engines leave. If it
    /// fills that while earlier searches were taking much of it, it runs again without them.
    fn with_room<T>(
        &mut self,
        budget: &Budget,
        own: fn(&Self) -> u64,
        work: impl Fn(&mut Self, &Budget) -> Result<T>,
    ) -> Result<T> {
        let memory = budget.memory() - self.swept_bytes.min(budget.memory() / 2);
        loop {
            let earlier = self.search_bytes() + self.walk_bytes();
            let outcome = work(self, &budget.clone().with_memory(memory.saturating_sub(earlier - own(self))));
            if !outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit)
                || budget.check().is_err()
            {
                return outcome;
            }
            self.forget_searches();
            if earlier <= memory / 8 {
                return outcome;
            }
        }
    }

    fn search_bytes(&self) -> u64 {
        self.search.bytes()
    }

    fn walk_bytes(&self) -> u64 {
        self.walk.as_ref().map_or(0, |walk| walk.bytes() as u64)
    }

    fn forget_searches(&mut self) {
        (self.search, self.walk) = (Search::new(self.rules), None);
    }
}
