//! `gagnant boxes audit`.

use std::io::Write;

use gagnant::Player;
use gagnant::boxes::{self, Strategy};
use gagnant::internal::Grouped;
use serde::Serialize;

use super::arguments::RowArguments;
use super::moves;
use crate::context::Context;
use crate::failure::{Outcome, Status};
use crate::options::{Format, seat};
use crate::wording::{boxes as say, shown};

#[derive(clap::Args)]
#[command(about = shown(say::about_audit()), after_help = shown(say::examples_audit()))]
pub(crate) struct Arguments {
    #[arg(value_name = shown(say::value_strategy()), help = shown(say::help_audited()))]
    strategy: Strategy,
    #[arg(long = "as", value_name = "first|second", value_parser = seat, default_value = "first", help = shown(say::help_seat()))]
    seat: Player,
    #[command(flatten)]
    row: RowArguments,
}

#[derive(Serialize)]
struct Answer<'a> {
    boxes: usize,
    #[serde(flatten)]
    audit: &'a boxes::Audit,
    optimal_margin: i128,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json])?;
    let row = arguments.row.row(&context.budget)?;
    let audit = boxes::audit(arguments.strategy, &row, arguments.seat, &context.budget)?;
    let best = boxes::solve(&row, &context.budget)?.score;
    if format == Format::Json {
        context.out.json(&Answer {
            boxes: row.values().len(),
            audit: &audit,
            optimal_margin: best.margin(),
        })?;
        return Ok(Status::Done);
    }
    audit.explanation().iter().try_for_each(|sentence| context.out.say(sentence))?;
    writeln!(context.out)?;
    context.out.say(&say::best_counter_play())?;
    moves::write(context, &row, &audit.line)?;
    writeln!(context.out)?;
    context.out.say(&audit.score.verdict())?;
    let (got, optimum) = (audit.score.of(audit.seat), best.of(audit.seat));
    context.out.say(&if got == optimum {
        say::as_good_as_best()
    } else {
        say::short_of_best(Grouped(got), Grouped(optimum))
    })?;
    Ok(Status::Done)
}
