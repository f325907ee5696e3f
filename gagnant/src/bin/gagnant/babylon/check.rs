//! `gagnant babylon check`.

use std::path::PathBuf;

use gagnant::babylon::Formula;

use super::arguments::RulesArguments;
use super::method::{SolverArguments, StartsArguments};
use crate::context::Context;
use crate::failure::{Outcome, Status};
use crate::input;
use crate::options::Format;
use crate::wording::{general, shown, solving as say};

#[derive(clap::Args)]
#[command(about = shown(say::about_check()), after_help = shown(say::examples_check()))]
pub(crate) struct Arguments {
    #[arg(value_name = shown(say::value_formula()), allow_hyphen_values = true, help = shown(say::help_formula()))]
    formula: String,
    #[command(flatten)]
    starts: StartsArguments,
    #[arg(long = "where", value_name = shown(say::value_formula()), allow_hyphen_values = true, help = shown(say::help_where()))]
    condition: Option<String>,
    #[arg(long, value_name = shown(general::value_file()), help = shown(say::help_table()))]
    table: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArguments,
    #[command(flatten)]
    solver: SolverArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json])?;
    let formula: Formula = arguments.formula.parse()?;
    let condition: Option<Formula> = arguments.condition.as_deref().map(str::parse).transpose()?;
    let (mut solver, starts) = (arguments.solver.solver(arguments.rules.rules()), arguments.starts.starts()?);
    let keep = |counts: &[u64]| condition.as_ref().map_or(Ok(true), |condition| condition.holds_for(counts));
    let claim = |counts: &[u64]| formula.holds_for(counts);
    let verdict = match &arguments.table {
        Some(path) => {
            solver.check_table(&input::read_text(path)?.parse()?, &starts, keep, claim, &context.budget)
        }
        None => solver.check(&starts, keep, claim, &context.budget),
    }?;
    if format == Format::Json {
        context.out.json(&verdict)?;
    } else {
        context.out.say(&say::conjecture(&formula))?;
        context.out.say(&verdict.describe())?;
    }
    Ok(if verdict.holds { Status::Done } else { Status::Refuted })
}
