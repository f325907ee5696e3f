//! What long work may use, and how it reports and stops.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use crate::wording::fragments::Bytes;
use crate::wording::{general as say, solving};
use crate::{Error, ErrorKind, Result, Text, machine};

/// More threads than any machine has cores only exhaust the system.
const MOST_THREADS: usize = 1024;
/// Estimates of time are rough, so work is refused only at this many times the time left.
const TIME_MARGIN: f64 = 4.0;
/// No estimate this close to the budget is quoted, since the two figures would read the same.
const TOO_CLOSE: f64 = 1.2;
/// More memory than the largest computers have, and more time than anyone has.
const HOPELESS: Cost = Cost { seconds: 100.0 * 365.25 * 86_400.0, bytes: (1_u64 << 50) as f64 };

/// What some work should take. Either figure may be astronomical.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) seconds: f64,
    pub(crate) bytes: f64,
}

impl Cost {
    /// The answers are at hand.
    pub(crate) const NONE: Self = Self { seconds: 0.0, bytes: 0.0 };

    pub(crate) fn fits(self, allowed: Self) -> bool {
        !(self.bytes > allowed.bytes || self.seconds > allowed.seconds)
    }
}

/// How far some long work has come, in units of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done so far.
    pub done: u64,
    /// The whole work, when that is known in advance.
    pub total: Option<u64>,
}

/// The memory, time and threads that long work may use, with its progress and cancellation.
///
/// The default is half of the memory that the process may use, every core and no time limit.
#[derive(Clone)]
pub struct Budget {
    memory: Option<u64>,
    threads: usize,
    clock: Option<(Instant, Duration)>,
    cancelled: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    notes: Option<Arc<dyn Fn(Text) + Send + Sync>>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            memory: None,
            threads: machine::cores().min(MOST_THREADS),
            clock: None,
            cancelled: None,
            progress: None,
            notes: None,
        }
    }
}

impl Budget {
    /// Sets the memory, in bytes.
    #[must_use]
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Sets the number of threads, which is kept within 1 to 1,024.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// Sets a time limit, counted from now.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { clock: Some((Instant::now(), limit)), ..self }
    }

    /// Work asks `cancelled` often, from any of its threads, and stops once that says yes.
    #[must_use]
    pub fn with_cancellation(self, cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { cancelled: Some(Arc::new(cancelled)), ..self }
    }

    /// Work calls `progress` as it advances, from any of its threads.
    #[must_use]
    pub fn with_progress(self, progress: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(progress)), ..self }
    }

    /// Work calls `notes` with what its user should know at once: that it will take longer than
    /// was thought, or does without a store.
    #[must_use]
    pub fn with_notes(self, notes: impl Fn(Text) + Send + Sync + 'static) -> Self {
        Self { notes: Some(Arc::new(notes)), ..self }
    }

    /// The memory allowed, in bytes.
    pub fn memory(&self) -> u64 {
        self.memory.unwrap_or_else(|| machine::memory() / 2)
    }

    /// The number of threads allowed.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The time before the limit, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.clock.map(|(start, limit)| limit.saturating_sub(start.elapsed()))
    }

    /// Fails once the work is cancelled or out of time.
    pub fn check(&self) -> Result<()> {
        if self.cancelled.as_ref().is_some_and(|cancelled| cancelled()) {
            return Err(Error::new(ErrorKind::Cancelled, say::cancelled()));
        }
        match self.clock {
            Some((start, limit)) if start.elapsed() >= limit => {
                Err(Error::limit(say::out_of_time(format!("{limit:?}"))).with_hint(say::raise_time_limit()))
            }
            _ => Ok(()),
        }
    }

    /// Reports progress, then fails if the work must stop. Call it every few milliseconds of work.
    pub(crate) fn advance(&self, done: u64, total: Option<u64>) -> Result<()> {
        if let Some(progress) = &self.progress {
            progress(Progress { done, total });
        }
        self.check()
    }

    pub(crate) fn note(&self, note: Text) {
        if let Some(notes) = &self.notes {
            notes(note);
        }
    }

    /// The same budget, with a time limit of `patience` unless its own comes sooner.
    pub(crate) fn hurried(&self, patience: Duration) -> Self {
        match self.time_left() {
            Some(left) if left <= patience => self.clone(),
            _ => self.clone().with_time_limit(patience),
        }
    }

    /// The largest estimate that is admitted.
    pub(crate) fn allowance(&self) -> Cost {
        let seconds = self.time_left().map_or(f64::INFINITY, |left| TIME_MARGIN * left.as_secs_f64());
        Cost { seconds, bytes: self.memory() as f64 }
    }

    /// Refuses work whose estimate, in bytes, is over the budget. Estimates can pass 2^64.
    #[doc(hidden)]
    pub fn admit(&self, bytes: f64) -> Result<()> {
        if bytes > self.memory() as f64 { Err(self.refusal(Cost { bytes, ..Cost::NONE })) } else { Ok(()) }
    }

    /// Refuses work whose estimate of memory or time is over the budget.
    pub(crate) fn admit_cost(&self, cost: Cost) -> Result<()> {
        if cost.fits(self.allowance()) { Ok(()) } else { Err(self.refusal(cost)) }
    }

    /// Stops work that has come to hold more than the budget, and may have far to go.
    pub(crate) fn hold(&self, bytes: f64) -> Result<()> {
        let allowed = self.memory() as f64;
        if bytes > allowed { Err(short_of_memory(say::needs_more(Bytes(allowed)), bytes)) } else { Ok(()) }
    }

    /// Why work that does not fit is refused.
    pub(crate) fn refusal(&self, Cost { seconds, bytes }: Cost) -> Error {
        let allowed = self.memory() as f64;
        if bytes > allowed {
            let message = match bytes {
                _ if bytes < TOO_CLOSE * allowed => say::needs_more(Bytes(allowed)),
                1e21.. => say::needs_power_of_ten(bytes.log10().min(100.0) as u32, Bytes(allowed)),
                _ => say::needs_memory(Bytes(bytes), Bytes(allowed)),
            };
            short_of_memory(message, bytes)
        } else if seconds > HOPELESS.seconds {
            Error::limit(say::needs_centuries()).with_hint(say::ask_for_less())
        } else {
            let message = solving::needs_time(solving::duration(seconds));
            self.check().err().unwrap_or_else(|| Error::limit(message).with_hint(say::raise_time_limit()))
        }
    }
}

/// A refusal that advises a larger budget only where one can be had.
pub(crate) fn short_of_memory(message: Text, needed: f64) -> Error {
    let offered = machine::memory() as f64;
    Error::limit(message).with_hint(match needed {
        _ if needed > HOPELESS.bytes => say::no_such_computer(),
        _ if needed > offered => say::use_larger_machine(Bytes(offered)),
        _ => say::raise_memory(),
    })
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("memory", &self.memory())
            .field("threads", &self.threads)
            .field("time_left", &self.time_left())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_gives_figures_and_advice_that_make_sense() {
        const MIB: f64 = 1024.0 * 1024.0;
        let budget = Budget::default().with_memory(32 << 20).with_time_limit(Duration::from_secs(3600));
        for (seconds, bytes, message, advice) in [
            (0.0, 32.01 * MIB, "more memory than the budget of 32 MiB", "Raise the budget"),
            (0.0, 48.0 * MIB, "about 48 MiB of memory, and the budget is 32 MiB", "Raise the budget"),
            (0.0, 5e8 * MIB, "about 477 TiB", "larger machine"),
            (0.0, 206.0 * MIB * MIB * MIB, "about 206 EiB", "No computer"),
            (0.0, 3e40, "at least 10^40 bytes", "No computer"),
            (0.0, f64::INFINITY, "at least 10^100 bytes", "No computer"),
            (1e5, 0.0, "about 28 hours", "Raise it"),
            (3e8, 0.0, "about 10 years", "Raise it"),
            (f64::INFINITY, 0.0, "more than a century", "something smaller"),
        ] {
            let report = budget.admit_cost(Cost { seconds, bytes }).unwrap_err().to_string();
            assert!(report.contains(message) && report.contains(advice), "{report}");
        }
    }
}
