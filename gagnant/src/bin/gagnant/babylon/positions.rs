//! `gagnant babylon positions`.

use std::io::Write;

use gagnant::babylon::{ValuedPosition, Values, reachable};

use super::arguments::{PositionArguments, RulesArguments};
use crate::context::Context;
use crate::failure::{Outcome, Status};
use crate::options::Format;
use crate::wording::{shown, solving as say};

#[derive(clap::Args)]
#[command(about = shown(say::about_positions()), after_help = shown(say::examples_positions()))]
pub(crate) struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    #[command(flatten)]
    rules: RulesArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Csv, Format::Json])?;
    let rows = reachable(&arguments.position.position()?, arguments.rules.rules(), &context.budget)?;
    let out = &mut context.out;
    match format {
        Format::Text => out.say(&say::positions_header())?,
        Format::Csv => writeln!(out, "position,stacks,winner,grundy,remoteness,shortest,longest")?,
        _ => {}
    }
    for row in rows {
        context.budget.check()?;
        let ValuedPosition { position, values, .. } = &row;
        let (stacks, Values { winner, grundy, remoteness, shortest, longest, .. }) =
            (position.stacks(), *values);
        match format {
            Format::Json => out.json(&row)?,
            Format::Csv => {
                writeln!(
                    out,
                    "\"{position}\",{stacks},{},{grundy},{remoteness},{shortest},{longest}",
                    winner.name()
                )?;
            }
            _ => {
                let winner = shown(say::winner(winner));
                writeln!(
                    out,
                    "{stacks:>6}  {winner:7}  {grundy:>6}  {remoteness:>11}  {shortest:>8}  {longest:>7}  {position}"
                )?;
            }
        }
    }
    Ok(Status::Done)
}
