//! `gagnant man`: every command's help as one manual page, headings in the user's language too.

use std::io::Write;

use clap::{Arg, Command};
use roff::{Roff, bold, italic, roman};

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::Format;
use crate::wording::{general as say, shown};

#[derive(clap::Args)]
#[command(about = shown(say::about_man()), after_help = shown(say::examples_man()))]
pub(crate) struct Arguments {}

pub(crate) fn run(mut program: Command, context: &mut Context) -> Outcome {
    context.format(&[Format::Text])?;
    program.build();
    let mut page = Roff::new();
    page.control("TH", ["GAGNANT", "1", "\"\"", concat!("gagnant ", env!("CARGO_PKG_VERSION"))]);
    section(&mut page, &shown(say::heading_name()));
    page.text([roman(format!("gagnant - {}", shown(say::about())))]);
    section(&mut page, &shown(say::heading_common()));
    program.get_arguments().for_each(|argument| describe(&mut page, argument));
    section(&mut page, &shown(say::heading_commands()));
    program.get_subcommands_mut().for_each(|command| explain(&mut page, command));
    section(&mut page, &shown(say::heading_status()));
    page.text([roman(shown(say::statuses()))]);
    context.out.write_all(page.render().as_bytes())?;
    Ok(())
}

fn section(page: &mut Roff, heading: &str) {
    page.control("SH", [heading.trim_end().to_uppercase().as_str()]);
}

fn explain(page: &mut Roff, command: &mut Command) {
    let usage = command.render_usage().to_string();
    page.control("SS", [usage.lines().next().unwrap_or_default().trim_start_matches("Usage: ")]);
    page.text(command.get_about().map(|about| roman(about.to_string())).as_slice());
    command
        .get_arguments()
        .filter(|argument| !argument.is_global_set())
        .for_each(|argument| describe(page, argument));
    if let Some(examples) = command.get_after_help() {
        page.control("PP", []).control("nf", []).text([roman(examples.to_string())]).control("fi", []);
    }
    command.get_subcommands_mut().for_each(|inner| explain(page, inner));
}

fn describe(page: &mut Roff, argument: &Arg) {
    let names = [
        argument.get_short().map(|short| format!("-{short}, ")),
        argument.get_long().map(|long| format!("--{long} ")),
    ];
    let value =
        argument.get_value_names().filter(|_| argument.get_action().takes_values()).unwrap_or_default();
    page.control("TP", [])
        .text([bold(names.into_iter().flatten().collect::<String>()), italic(value.join(" "))]);
    page.text(argument.get_help().map(|help| roman(help.to_string())).as_slice());
}
