//! Computes a formula's value.

mod evaluation;
mod expressions;
mod functions;
mod loops;
mod number;
mod order;
mod sequences;
mod sets;

use std::cell::Cell;

use self::evaluation::{Evaluation, OUTSIDE, Workspace};
use super::fault::Fault;
use super::syntax::{Program, Span};
use super::value::Value;
use super::vocabulary::Subject;

/// A workspace that grew past this many items is given back to the system.
const MOST_KEPT: usize = 1 << 16;

thread_local! {
    static SPARE: Cell<Option<Box<Workspace>>> = const { Cell::new(None) };
}

/// The value, of which a list keeps only its length, or else the fault and its place.
pub(super) fn run(program: &Program, subject: &dyn Subject) -> Result<Value, (Fault, Span)> {
    let mut workspace = SPARE.take().unwrap_or_default();
    let mut evaluation = Evaluation::new(program, subject, &mut workspace);
    let value = evaluation.value(&program.root, OUTSIDE);
    let value = value.map_err(|fault| (fault, evaluation.blamed.unwrap_or(&program.root.span).clone()));
    if workspace.memory.items <= MOST_KEPT {
        SPARE.set(Some(workspace));
    }
    value
}
