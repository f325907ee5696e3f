//! The arguments that say how to solve.

use std::path::PathBuf;

use clap::Args;
use gagnant::babylon::{Method, Rules, Solver};

use crate::wording::{general, shown, solving as say};

#[derive(Args)]
pub(super) struct SolverArguments {
    #[arg(long, value_name = "auto|theorem|search|sweep", help = shown(say::help_method()))]
    method: Option<Method>,
    #[arg(long, value_name = shown(general::value_folder()), help = shown(say::help_store()))]
    store: Option<PathBuf>,
}

impl SolverArguments {
    pub(super) fn solver(&self, rules: Rules) -> Solver {
        let solver = Solver::new(rules).with_method(self.method.unwrap_or_default());
        match &self.store {
            Some(folder) => solver.with_store(folder),
            None => solver,
        }
    }
}
