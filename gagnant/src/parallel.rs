//! Shares numbered jobs among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::Result;

/// Runs `job` on `0..jobs`, handed out in order, with one thread for each of the `workers`.
/// The first error stops the others. The calling thread is the first worker, so that one worker
/// needs no thread at all, and a system that refuses a thread only makes the work slower.
pub(crate) fn share<W: Send>(
    workers: &mut [W],
    jobs: usize,
    job: impl Fn(&mut W, usize) -> Result<()> + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let work = |worker: &mut W| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        if index >= jobs {
            return Ok(());
        }
        job(worker, index).inspect_err(|_| next.store(jobs, Ordering::Relaxed))?;
    };
    let (own, others) = workers.split_first_mut().expect("a budget has at least one thread");
    thread::scope(|scope| {
        let helpers: Vec<_> = (others.iter_mut().take(jobs.saturating_sub(1)))
            .filter_map(|worker| thread::Builder::new().spawn_scoped(scope, || work(worker)).ok())
            .collect();
        let outcome = work(own);
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        joined.fold(outcome, Result::and)
    })
}
