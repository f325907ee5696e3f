//! `gagnant boxes draw`.

use std::path::PathBuf;

use gagnant::boxes::{Game, best_line};
use gagnant::figure::Figure;

use super::arguments::RowArguments;
use crate::context::Context;
use crate::failure::Outcome;
use crate::figures::FigureArguments;
use crate::options::Format;
use crate::playing::read_record;
use crate::wording::boxes::help_parity;
use crate::wording::{explaining as say, general, shown};

#[derive(clap::Args)]
#[command(about = shown(say::about_boxes_draw()), after_help = shown(say::examples_boxes_draw()))]
pub(crate) struct Arguments {
    #[arg(long, value_name = shown(general::value_file()), conflicts_with_all = ["row", "file", "circle"], help = shown(say::help_game()))]
    game: Option<PathBuf>,
    #[arg(long, help = shown(say::help_line()))]
    line: bool,
    #[arg(long, aliases = ["parite", "parité"], help = shown(help_parity()))]
    parity: bool,
    #[command(flatten)]
    figure: FigureArguments,
    #[command(flatten)]
    row: RowArguments,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Svg, Format::Tikz])?;
    let mut game = match &arguments.game {
        Some(path) => read_record::<Game>(path)?.game,
        None => Game::new(arguments.row.row(&context.budget)?),
    };
    let draw = if arguments.parity { Figure::boxes_by_parity } else { Figure::boxes_game };
    // First, so that a row too long to draw is refused before it is played.
    let mut figure = draw(&game)?;
    if arguments.line {
        for place in best_line(game.state(), &context.budget)? {
            game.play(place)?;
        }
        figure = draw(&game)?;
    }
    arguments.figure.write(figure, format, context)
}
