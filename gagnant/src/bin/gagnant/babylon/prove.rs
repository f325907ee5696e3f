//! `gagnant babylon prove`.

use std::io::Write;
use std::time::Duration;

use gagnant::babylon::Proof;
use gagnant::figure::Figure;

use super::arguments::{PositionArguments, RulesArguments};
use super::method::SolverArguments;
use super::property::PropertyArguments;
use crate::context::Context;
use crate::failure::{Failure, Outcome, Status};
use crate::figures::FigureArguments;
use crate::options::Format;
use crate::output;
use crate::wording::{explaining as say, shown};

/// How long `--smallest` searches when no time limit is given.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(about = shown(say::about_prove()), after_help = shown(say::examples_prove()))]
pub(crate) struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[arg(long, conflicts_with_all = ["leave", "prefer"], help = shown(say::help_smallest()))]
    smallest: bool,
    #[command(flatten)]
    property: PropertyArguments,
    #[command(flatten)]
    rules: RulesArguments,
    #[command(flatten)]
    solver: SolverArguments,
    #[command(flatten)]
    figure: FigureArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json, Format::Svg, Format::Tikz])?;
    let position = arguments.position.position()?;
    let mut solver = arguments.solver.solver(arguments.rules.rules()).for_many_questions();
    let mut budget = context.budget.clone();
    let proof = if let Some(property) = arguments.property.property()? {
        let audit = property.audit(&position, solver.rules(), solver.winner(&position, &budget)?, &budget)?;
        let Some(proof) = audit.proof() else {
            audit.sentences().iter().for_each(output::note);
            return Err(Failure::Refuted);
        };
        proof.clone()
    } else if arguments.smallest {
        let patience = budget.time_left().unwrap_or(PATIENCE);
        let proof = Proof::smallest(&mut solver, &position, context.seed_or(0), patience, &budget)?;
        // The search may have used all the time, and its result must still be written.
        budget = budget.with_time_limit(Duration::MAX);
        proof
    } else {
        Proof::find(&mut solver, &position, &budget)?
    };
    drop(solver);
    match format {
        Format::Json => context.out.json(&proof)?,
        Format::Text => context.out.write_all(proof.card(&budget)?.text(context.lang).as_bytes())?,
        _ => return arguments.figure.write(Figure::card(&proof.card(&budget)?)?, format, context),
    }
    Ok(Status::Done)
}
