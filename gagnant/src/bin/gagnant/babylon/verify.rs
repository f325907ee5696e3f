//! `gagnant babylon verify`.

use std::path::PathBuf;

use gagnant::babylon::{Position, ProofReader};

use super::arguments::RulesArguments;
use crate::context::Context;
use crate::failure::{Outcome, Status};
use crate::options::Format;
use crate::wording::{explaining as say, general, shown};
use crate::{input, output};

#[derive(clap::Args)]
#[command(about = shown(say::about_verify()), after_help = shown(say::examples_verify()))]
pub(crate) struct Arguments {
    #[arg(value_name = shown(general::value_file()), help = shown(say::help_proof_file()))]
    file: PathBuf,
    #[arg(long, alias = "position", value_name = "POSITION", help = shown(say::help_start()))]
    start: Option<Position>,
    #[command(flatten)]
    rules: RulesArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json])?;
    let mut reader = ProofReader::default();
    reader.start = arguments.start;
    reader.rule = arguments.rules.given_rule();
    reader.misere = arguments.rules.given_misere();
    let (proof, notes) = reader.read(&input::read_text(&arguments.file)?)?;
    notes.iter().for_each(output::note);
    let verification = proof.verify(&context.budget)?;
    match format {
        Format::Json => context.out.json(&verification)?,
        _ => context.out.say(&verification.explanation())?,
    }
    Ok(if verification.is_valid() { Status::Done } else { Status::Refuted })
}
