//! `gagnant babylon check`.

use gagnant::babylon::Formula;

use super::arguments::RulesArguments;
use super::method::{SolverArguments, StartsArguments};
use crate::context::Context;
use crate::failure::{Outcome, Status};
use crate::options::Format;
use crate::wording::{shown, solving as say};

#[derive(clap::Args)]
#[command(about = shown(say::about_check()), after_help = shown(say::examples_check()))]
pub(crate) struct Arguments {
    #[arg(value_name = shown(say::value_formula()), allow_hyphen_values = true, help = shown(say::help_formula()))]
    formula: String,
    #[command(flatten)]
    starts: StartsArguments,
    #[arg(long = "where", value_name = shown(say::value_formula()), allow_hyphen_values = true, help = shown(say::help_where()))]
    condition: Option<String>,
    #[command(flatten)]
    rules: RulesArguments,
    #[command(flatten)]
    solver: SolverArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json])?;
    let formula: Formula = arguments.formula.parse()?;
    let condition: Option<Formula> = arguments.condition.as_deref().map(str::parse).transpose()?;
    let verdict = arguments.solver.solver(arguments.rules.rules()).check(
        &arguments.starts.starts()?,
        |counts| condition.as_ref().map_or(Ok(true), |condition| condition.holds_for(counts)),
        |counts| formula.holds_for(counts),
        &context.budget,
    )?;
    if format == Format::Json {
        context.out.json(&verdict)?;
    } else {
        context.out.say(&say::conjecture(&formula))?;
        context.out.say(&verdict.describe())?;
    }
    Ok(if verdict.holds { Status::Done } else { Status::Refuted })
}
