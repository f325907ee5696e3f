//! Work that does not fit is refused or stopped, and the solver stays usable.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gagnant::babylon::{Method, Position, Solver, Stats, reachable};
use gagnant::{Budget, ErrorKind, Lang, Player};

use super::{REAL, at};

/// Its estimate is small, but sums of these heights never coincide.
const DECEPTIVE: &str = "A1, A3, A9, A27, A81, A243, A729, A2187, A6561, A19683, A59049, B2, B2000, B7";

fn megabytes(count: u64) -> Budget {
    Budget::default().with_memory(count << 20)
}

#[test]
fn hopeless_work_is_refused_with_its_estimate() {
    for position in ["4x100", "23x50", "3x300000000000000000"].map(at) {
        let budget = megabytes(8000);
        let solving = [Method::Auto, Method::Search, Method::Sweep]
            .map(|method| Solver::new(REAL).with_method(method).solve(&position, &budget).err());
        let walking = [
            Solver::new(REAL).grundy(&position, &budget).err(),
            Stats::of(&position, REAL, &budget).err(),
            reachable(&position, REAL, &budget).err(),
        ];
        for error in solving.into_iter().chain(walking).map(Option::unwrap) {
            let report = error.render(Lang::En);
            assert_eq!(error.kind(), ErrorKind::Limit);
            assert!(report.contains("this needs") && report.contains("--memory"), "{report}");
        }
    }
}

#[test]
fn a_search_stops_at_its_budget_and_the_solver_recovers() {
    let budget = Budget::default().with_memory(100_000);
    let mut solver = Solver::new(REAL).with_method(Method::Search);
    for error in [solver.winner(&at(DECEPTIVE), &budget).err(), solver.grundy(&at(DECEPTIVE), &budget).err()]
    {
        assert!(error.unwrap().to_string().contains("filled"));
    }
    assert_eq!(solver.winner(&Position::boxed(), &budget), Ok(Player::Second));
}

#[test]
fn a_search_reports_progress_and_can_be_cancelled() {
    let done = Arc::new(AtomicU64::new(0));
    let seen = Arc::clone(&done);
    let budget = Budget::default()
        .with_progress(move |progress| done.store(progress.done, Ordering::Relaxed))
        .with_cancellation(move || seen.load(Ordering::Relaxed) > 0);
    let error = Solver::new(REAL).with_method(Method::Search).winner(&at("4x7"), &budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn a_hurried_question_is_declined_or_answered() {
    let (mut solver, budget) = (Solver::new(REAL).for_many_questions(), Budget::default());
    assert_eq!(solver.solve_within(&at("4x13"), Duration::from_millis(20), &budget), Ok(None));
    assert_eq!(solver.winner_within(&at("4x100"), Duration::from_secs(60), &budget), Ok(None));
    assert_eq!(solver.winner_within(&at("4x4"), Duration::from_secs(60), &budget), Ok(Some(Player::First)));
}

#[test]
fn a_long_game_needs_no_call_stack() {
    let solve = || Solver::new(REAL).with_method(Method::Search).winner(&at("10001A"), &Budget::default());
    let small = std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap();
    assert_eq!(small.join().unwrap(), Ok(Player::Second));
}
