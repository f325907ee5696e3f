//! `gagnant completions`.

use std::io::Write;

use clap_complete::Shell;

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::Format;
use crate::wording::{general as say, shown};

#[derive(clap::Args)]
#[command(about = shown(say::about_completions()), after_help = shown(say::examples_completions()))]
pub(crate) struct Arguments {
    #[arg(value_name = "SHELL", help = shown(say::help_shell()))]
    shell: Shell,
}

pub(crate) fn run(arguments: Arguments, mut program: clap::Command, context: &mut Context) -> Outcome {
    context.format(&[Format::Text])?;
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut program, "gagnant", &mut script);
    context.out.write_all(&script)?;
    Ok(())
}
