//! The page's calls about Babylon.

mod advice;
mod study;
mod table;

use std::cell::RefCell;

pub(crate) use advice::{branches, choose, review, verdict};
use gagnant::babylon::{Rules, Solver};
pub(crate) use study::{Claim, figure, follow_card, proof, verify, winners};
pub(crate) use table::{Layer, Table, read_position, write_position};

/// Lends the solver that earlier calls used, if the rules are the same: one sweep serves a whole game.
fn with_solver<T>(rules: Rules, work: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local!(static KEPT: RefCell<Option<Solver>> = const { RefCell::new(None) });
    KEPT.with_borrow_mut(|kept| {
        kept.take_if(|solver| solver.rules() != rules);
        work(kept.get_or_insert_with(|| Solver::new(rules).for_many_questions()))
    })
}
