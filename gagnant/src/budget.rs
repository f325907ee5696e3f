//! What long work may use, and how it reports and stops.

use std::fmt;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use web_time::Instant;

use crate::wording::fragments::Bytes;
use crate::wording::{general as say, solving};
use crate::{Error, ErrorKind, Result};

/// More threads than any machine has cores only exhaust the system.
const MOST_THREADS: usize = 1024;
/// Estimates of time are rough, so work is refused only at this many times the time left.
const TIME_MARGIN: f64 = 4.0;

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
}

impl Default for Budget {
    fn default() -> Self {
        static CORES: OnceLock<usize> = OnceLock::new();
        let threads = *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from));
        Self { memory: None, threads, clock: None, cancelled: None, progress: None }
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

    /// The memory allowed, in bytes.
    pub fn memory(&self) -> u64 {
        static USABLE: OnceLock<u64> = OnceLock::new();
        self.memory.unwrap_or_else(|| USABLE.get_or_init(crate::machine::usable_memory) / 2)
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
    pub(crate) fn admit(&self, bytes: f64) -> Result<()> {
        if bytes > self.memory() as f64 { Err(self.refusal(Cost { bytes, ..Cost::NONE })) } else { Ok(()) }
    }

    /// Refuses work whose estimate of memory or time is over the budget.
    pub(crate) fn admit_cost(&self, cost: Cost) -> Result<()> {
        if cost.fits(self.allowance()) { Ok(()) } else { Err(self.refusal(cost)) }
    }

    /// Why work that does not fit is refused.
    pub(crate) fn refusal(&self, Cost { seconds, bytes }: Cost) -> Error {
        let allowed = self.memory() as f64;
        if bytes > 1e100 {
            Error::limit(solving::beyond_counting(Bytes(allowed))).with_hint(say::raise_memory())
        } else if bytes > allowed {
            Error::limit(say::needs_memory(Bytes(bytes), Bytes(allowed))).with_hint(say::raise_memory())
        } else {
            let message = solving::needs_time(solving::duration(seconds));
            self.check().err().unwrap_or_else(|| Error::limit(message).with_hint(say::raise_time_limit()))
        }
    }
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
