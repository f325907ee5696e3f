//! What the commands that draw have in common.

use std::io::Write;

use clap::Args;
use gagnant::figure::Figure;

use crate::context::Context;
use crate::failure::{Outcome, Status};
use crate::options::Format;
use crate::wording::{explaining as say, shown};

#[derive(Args)]
pub(crate) struct FigureArguments {
    #[arg(long, value_name = shown(say::value_text()), help = shown(say::help_title()))]
    title: Option<String>,
}

impl FigureArguments {
    /// Writes TikZ if that is the format, and otherwise SVG.
    pub(crate) fn write(&self, mut figure: Figure, format: Format, context: &mut Context) -> Outcome {
        if let Some(title) = &self.title {
            figure = figure.with_title(title);
        }
        let code = if format == Format::Tikz { figure.tikz(context.lang)? } else { figure.svg(context.lang) };
        context.out.write_all(code.as_bytes())?;
        Ok(Status::Done)
    }
}
