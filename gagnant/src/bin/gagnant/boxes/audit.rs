//! `gagnant boxes audit`.

use crate::context::Context;
use crate::failure::Outcome;

/// Not written yet
#[derive(clap::Args)]
pub(crate) struct Arguments {}

pub(super) fn run(_: Arguments, _: &mut Context) -> Outcome {
    todo!()
}
